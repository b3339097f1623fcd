"""The launches that make one product: repacking, multiplying, and joining the parts of a split K."""

from __future__ import annotations

import math
from typing import Any, Final

import attrs

from ptxkernels.copying import repacked, unchanged
from ptxkernels.forms import LINE_BYTES, Array, Form, Shape, merge_axes
from ptxkernels.gemm import tiling
from ptxkernels.gemm.kernel import join_kernel, matmul_kernel
from ptxkernels.plans import Machine, Plan, bind, nothing
from ptxtile import cdiv

_BAND_ROWS: Final = 2048
# A copy costs a launch and a trip through memory: it pays for an operand that several tiles will read,
# in a product of at least this many multiply-adds.
_REPACK_REUSE: Final = 128
_REPACK_WORK: Final = 2**24
_LIGHT_WORK: Final = 2**28
_PAIRED_TILE: Final = 64 * 128
_PARTS_SIDE: Final = 512  # splitting float32 in a copy moves more, and needs that much more reuse


@attrs.frozen
class Ending:
    """What a product does besides multiplying."""

    steps: Shape  # the strides of the bias and the two scales
    activation: str | None
    precision: str | None


@attrs.frozen
class _Factor:
    form: Form  # as the kernel reads it, with any padding
    pack: Plan = unchanged
    low_part: int | None = None

    @property
    def in_vectors(self) -> bool:
        return self.form.moves_in_vectors(-1) or self.form.moves_in_vectors(-2)

    @property
    def transposed(self) -> _Factor:
        return attrs.evolve(self, form=self.form.transposed)

    def repeated(self, times: int) -> _Factor:
        """With one more batch axis, along which nothing changes."""
        shape, strides = self.form.shape, self.form.strides
        form = self.form.view((*shape[:-2], times, *shape[-2:]), (*strides[:-2], 0, *strides[-2:]))
        return attrs.evolve(self, form=form)


def multiplier(a: Form, b: Form, c: Form, ending: Ending) -> Plan:
    """A function of a, b, c, the bias and the scales. The forms have the same batch axes."""
    if not c.size:
        return nothing
    machine = Machine.holding(a)
    a, b, c = _fewest_axes(a, b, c, rows_are_alike=not ending.steps[1])
    (*batch, m, n), k = c.shape, a.shape[-1]
    # wgmma takes its left factor through registers in any layout, and its right one only with K contiguous.
    turns_left = machine.warpgroups and ending.precision == "tf32" and not any(ending.steps)
    if turns_left and a.moves_in_vectors(-1) and b.moves_in_vectors(-1) and not b.moves_in_vectors(-2):
        flipped = multiplier(b.transposed, a.transposed, c.transposed, ending)
        return lambda a, b, *rest: flipped(b, a, *rest)
    # A small or skinny float32 product has time to be exact.
    is_light = c.size * k < _LIGHT_WORK or min(m, n) <= 32
    if ending.precision in ("tf32x3", "ieee") and machine.float64_cores and is_light:
        ending = attrs.evolve(ending, precision="float64")
    in_float64 = "float64" in (ending.precision, a.dtype)
    is_large, passes = c.size * k >= _REPACK_WORK, 3 if ending.precision in ("tf32x3", "ieee") else 1
    is_broad = min(m, n) >= _PARTS_SIDE and c.size >= 4 * _PARTS_SIDE**2
    in_parts = ending.precision == "tf32x3" and machine.warpgroups and is_broad
    if in_parts:
        left, right = (_Factor(*repacked(form, in_parts)) for form in (a, b.transposed))
    else:
        # Only 16-bit factors can be transposed on the way in; for float32 that matters to wgmma alone.
        needs_k_last = a.itemsize == 1 or (a.itemsize == 4 and machine.warpgroups and not in_float64)
        left = _factor(a, a.itemsize == 1, is_large and n > _REPACK_REUSE)
        right = _factor(b.transposed, needs_k_last, is_large and m > _REPACK_REUSE)
    k_last = (left.form.moves_in_vectors(-1), right.form.moves_in_vectors(-1))
    sizes = (math.prod(batch), m, n, k, a.itemsize, passes, in_parts, in_float64)
    product = tiling.Product(*sizes, k_last=k_last if left.in_vectors and right.in_vectors else None)
    tiles = tiling.choose(product, machine)
    multiply = (_whole if tiles.splits == 1 else _split)(left, right.transposed, c, k, ending, tiles)
    pack_a, pack_b = left.pack, right.pack
    if pack_a is pack_b is unchanged:
        return multiply
    return lambda a, b, *rest: multiply(pack_a(a), pack_b(b), *rest)


def _fewest_axes(a: Form, b: Form, c: Form, rows_are_alike: bool) -> list[Form]:
    """Merge batch axes, with each other and, where one b serves them all, with the rows of a."""
    forms = [form.broadcast_to(form.shape) for form in (a, b, c)]
    if rows_are_alike and not any(forms[1].strides[:-2]):
        rows, (a_rows, c_rows) = merge_axes(c.shape[:-1], a.strides[:-1], c.strides[:-1])
        if len(rows) == 1:
            return [
                a.view((*rows, a.shape[-1]), (*a_rows, forms[0].strides[-1])),
                b.view(b.shape[-2:], forms[1].strides[-2:]),
                c.view((*rows, c.shape[-1]), (*c_rows, forms[2].strides[-1])),
            ]
    batch, strides = merge_axes(c.shape[:-2], *(form.strides[:-2] for form in forms))
    pairs = zip(forms, strides, strict=True)
    return [form.view(batch + form.shape[-2:], leading + form.strides[-2:]) for form, leading in pairs]


def _factor(form: Form, needs_k_last: bool, may_repack: bool) -> _Factor:
    """An operand with K as its last axis, in a layout that the tensor cores can be fed from."""
    if not may_repack or form.moves_in_vectors(-1) or (form.moves_in_vectors(-2) and not needs_k_last):
        return _Factor(form)
    if needs_k_last or abs(form.strides[-1]) <= abs(form.strides[-2]):
        return _Factor(*repacked(form))
    return _Factor(*repacked(form.transposed)).transposed


def _whole(
    a: _Factor, b: _Factor, c: Form, k: int, ending: Ending, tiles: tiling.Tiling, share: int | None = None
) -> Plan:
    *batch, m, n = c.shape
    stored = a.form.shape[-2:] + b.form.shape[-2:]
    # Rows that straddle cache lines cost L2 twice the requests. Pairs of blocks then share their loads.
    straddles = any(max(each.form.strides[-2:]) * each.form.itemsize % LINE_BYTES for each in (a, b))
    is_broad = m > tiles.rows and n > tiles.columns and tiles.rows * tiles.columns >= _PAIRED_TILE
    is_paired = straddles and a.in_vectors and b.in_vectors and is_broad and not batch
    return bind(
        matmul_kernel,
        math.prod(batch) * cdiv(m, tiles.rows) * cdiv(n, tiles.columns),
        *(tuple(batch), m, n, k, None if stored == (m, k, k, n) else stored, share),
        None if a.low_part is None else (a.low_part, b.low_part),
        *(a.form.strides, b.form.strides, c.strides, ending.steps),
        BM=tiles.rows,
        BN=tiles.columns,
        BK=tiles.depth,
        BAND=_BAND_ROWS // max(128, min(tiles.rows, tiles.columns)),
        FLIPPED=tiles.flipped,
        PRECISION=ending.precision,
        ACTIVATION=ending.activation,
        num_warps=tiles.warps,
        num_stages=tiles.stages,
        num_ctas=2 if is_paired else 1,
    )


def _split(a: _Factor, b: _Factor, c: Form, k: int, ending: Ending, tiles: tiling.Tiling) -> Plan:
    *batch, m, n = c.shape
    share = cdiv(k, tiles.depth * tiles.splits)
    splits = cdiv(k, tiles.depth * share)
    parts = c.new((*batch, splits, m, n), a.form.wide)
    allocate, bare = parts.allocator(), Ending((0, 0, 0), None, ending.precision)
    multiply = _whole(a.repeated(splits), b.repeated(splits), parts, k, bare, tiles, share)
    rows, columns = (4, 128) if n > 32 else (32, 16)
    join = bind(
        join_kernel,
        math.prod(batch) * cdiv(m, rows) * cdiv(n, columns),
        *(tuple(batch), splits, m, n, c.strides, ending.steps),
        BM=rows,
        BN=columns,
        ACTIVATION=ending.activation,
    )

    def run(a: Array, b: Array, *rest: Any) -> None:
        sums = allocate(a)
        multiply(a, b, sums, None, None, None)
        join(sums, *rest)

    return run
