"""The launches of the row kernels."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable
from typing import Any, Final

from ptxkernels.copying import in_row_major, unchanged
from ptxkernels.forms import Array, Form, merge_axes
from ptxkernels.plans import Machine, Plan, bind, planned
from ptxkernels.rows import tiling
from ptxkernels.rows.backward import backward_kernel
from ptxkernels.rows.exchange import wipe_kernel
from ptxkernels.rows.forward import forward_kernel
from ptxkernels.summing import row_sum
from ptxtile import cdiv, next_power_of_2

_WIPE_BLOCK: Final = 1024
_SHORTEST_SKEWED_ROW: Final = 128


def _as_rows(x: Form) -> tuple[Form, Plan]:
    """The array as a matrix with contiguous rows, and how to make it one."""
    width = x.shape[-1]
    heights, (strides,) = merge_axes(x.shape[:-1], x.strides[:-1])
    if len(heights) <= 1 and (x.strides[-1] == 1 or width <= 1):
        return x.view((math.prod(heights), width), (strides[0] if strides else width, 1)), unchanged
    return x.new((math.prod(heights), width)), in_row_major(x)[1]


def _packer(vector: Form | None) -> Plan:
    return unchanged if vector is None else in_row_major(vector)[1]


def _in_parts(x: Form, parts: int, tiles: tiling.Tiling, launch: Callable[..., Plan]) -> Plan:
    """Runs a kernel whose last array is the board on which the parts of a row post their sums."""
    launch = functools.partial(
        launch,
        ROWS=tiles.rows,
        BLOCK=tiles.block,
        STAGES=tiles.stages,
        num_warps=tiles.warps,
        maxnreg=tiles.registers if tiles.stages > 1 else 255,
    )
    if parts == 1:
        whole = launch(PARTS=1, POST_ONLY=False)
        return lambda *arrays: whole(*arrays, None)
    board = x.new((x.shape[0], parts, 2), "int64" if x.itemsize == 8 else "int32")
    allocate, finish = board.allocator(), launch(PARTS=max(16, next_power_of_2(parts)), POST_ONLY=False)
    wipe = bind(wipe_kernel, cdiv(board.size, _WIPE_BLOCK), board.size, BLOCK=_WIPE_BLOCK)
    # With more parts than can run at once, waiting is hopeless: a first pass posts them all.
    post = (
        launch(PARTS=2, POST_ONLY=True)
        if parts > tiles.resident * Machine.holding(x).multiprocessors
        else None
    )

    def run(*arrays: Array) -> None:
        words = allocate(arrays[0])
        if post:
            post(*arrays, words)
        else:
            wipe(words)
        finish(*arrays, words)

    return run


def normaliser(kind: str, x: Form, weight: Form | None, bias: Form | None, eps: float) -> Plan:
    """A function of x, weight, bias, the result and the rows' moments. The last two may be None."""
    x, pack = _as_rows(x)
    height, width = x.shape
    skewed = width % x.vector and x.strides[0] == width and x.aligned and width >= _SHORTEST_SKEWED_ROW
    vector = x.vector if skewed else 1
    machine, vectors = Machine.holding(x), (weight is not None) + (bias is not None)
    tiles = tiling.forward(width + vector - 1, x.itemsize, vectors, vector > 1)
    tiles = tiles.fitted(x.itemsize, machine.shared_bytes)
    parts, groups = max(1, cdiv(width + vector - 1, tiles.block)), cdiv(height, tiles.rows)
    if tiles.stages > 1:
        period = vector // math.gcd(vector, tiles.rows * width)  # in groups of rows, of their skews
        groups = min(groups, max(1, tiles.resident * machine.multiprocessors // (parts * period)) * period)
    launch = functools.partial(
        bind,
        forward_kernel,
        groups * parts if x.size else 0,
        *(height, width, x.strides[0], parts, eps),
        KIND=kind,
        VECTOR=vector,
    )
    run, pack_weight, pack_bias = _in_parts(x, parts, tiles, launch), _packer(weight), _packer(bias)
    if pack is pack_weight is pack_bias is unchanged:
        return run
    return lambda x, weight, bias, *rest: run(pack(x), pack_weight(weight), pack_bias(bias), *rest)


def moments_of(x: Form) -> Form:
    """Each row's centre and scale, which a norm keeps for its backward pass."""
    return x.new((*x.shape[:-1], 2), x.wide)


@planned
def differentiator(
    kind: str, grad: Form, x: Form, weight: Form | None, for_weight: bool, for_bias: bool
) -> Plan:
    """A function of grad, x, weight and the moments, which returns the gradients of x, weight and bias."""
    allocate = x.new(x.shape).allocator()
    (grad, pack_grad), (x, pack), pack_weight = _as_rows(grad), _as_rows(x), _packer(weight)
    height, width = x.shape
    machine = Machine.holding(x)
    tiles = tiling.backward(width, x.itemsize, for_weight + for_bias).fitted(
        2 * x.itemsize, machine.shared_bytes
    )
    parts = max(1, cdiv(width, tiles.block))
    # At least two rows a group, so that the groups' sums take less room than the rows.
    groups = min(cdiv(height, max(2, tiles.rows)), max(1, tiles.resident * machine.multiprocessors // parts))
    launch = functools.partial(
        bind,
        backward_kernel,
        groups * parts if x.size else 0,
        *(height, width, grad.strides[0], x.strides[0], parts),
        KIND=kind,
    )
    differentiate = _in_parts(x, parts, tiles, launch)
    allocate_sums, add_up = x.new((groups, width), x.wide).allocator(), row_sum(groups, x.new((width,)))

    def run(grad: Array, x: Array, weight: Array | None, moments: Array | None) -> tuple[Any, ...]:
        out = allocate(x)
        sums = [allocate_sums(x) if wanted else None for wanted in (for_weight, for_bias)]
        differentiate(pack_grad(grad), pack(x), pack_weight(weight), moments, out, *sums)
        return out, *[None if each is None else add_up(each) for each in sums]

    return run
