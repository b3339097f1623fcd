"""The launches that make one product: repacking, multiplying, and adding up the results of a split K."""

from __future__ import annotations

import math
from typing import Any

import attrs

from ptxkernels import tuning
from ptxkernels.copying import repacked, unchanged
from ptxkernels.gemm import tiling
from ptxkernels.gemm.kernel import matmul_kernel, split_k_reduce_kernel
from ptxkernels.hardware import CACHE_LINE_BYTES, DeviceProperties
from ptxkernels.metadata import Array, Shape, TensorMeta, merge_axes
from ptxkernels.plans import Plan, bind_launch, no_launch
from ptxtile import cdiv


@attrs.frozen
class Epilogue:
    """What is done to the accumulator before it is stored."""

    strides: Shape  # the strides of the bias and the two scales
    activation: str | None


@attrs.frozen
class _Operand:
    meta: TensorMeta  # as the kernel reads it, with any padding
    pack: Plan = unchanged
    low_offset: int | None = None

    @property
    def is_vectorisable(self) -> bool:
        return self.meta.is_vectorisable(-1) or self.meta.is_vectorisable(-2)

    @property
    def transposed(self) -> _Operand:
        return attrs.evolve(self, meta=self.meta.transposed)

    def repeated(self, times: int) -> _Operand:
        """With one more batch axis, along which nothing changes."""
        shape, strides = self.meta.shape, self.meta.strides
        meta = self.meta.view((*shape[:-2], times, *shape[-2:]), (*strides[:-2], 0, *strides[-2:]))
        return attrs.evolve(self, meta=meta)


def plan_gemm(a: TensorMeta, b: TensorMeta, c: TensorMeta, precision: str | None, epilogue: Epilogue) -> Plan:
    """A function of a, b, c, the bias and the scales. The three matrices have the same batch axes.

    `precision` is that of `multiply_add`, or None for a type that has only one.
    """
    if not c.size:
        return no_launch
    device = DeviceProperties.of(a.gpu)
    a, b, c = _fewest_axes(a, b, c, rows_are_alike=not epilogue.strides[1])
    (*batch, m, n), k = c.shape, a.shape[-1]
    # wgmma takes its left operand through registers in any layout, and its right one only with K contiguous.
    may_swap = device.target.wgmma and precision == "tf32" and not any(epilogue.strides)
    if may_swap and a.is_vectorisable(-1) and b.is_vectorisable(-1) and not b.is_vectorisable(-2):
        swapped = plan_gemm(b.transposed, a.transposed, c.transposed, precision, epilogue)
        return lambda a, b, *rest: swapped(b, a, *rest)
    # A small or skinny float32 product has time to be exact.
    is_light = c.size * k < tuning.FLOAT64_WORK or min(m, n) <= tuning.FLOAT64_SIDE
    if precision in ("tf32x3", "ieee") and device.target.fast_float64 and is_light:
        precision = "float64"
    in_float64 = "float64" in (precision, a.dtype)
    is_large, passes = c.size * k >= tuning.REPACK_WORK, 3 if precision in ("tf32x3", "ieee") else 1
    is_broad = min(m, n) >= tuning.PRESPLIT_SIDE and c.size >= 4 * tuning.PRESPLIT_SIDE**2
    presplit = precision == "tf32x3" and device.target.wgmma and is_broad
    if presplit:
        left, right = (_Operand(*repacked(meta, presplit)) for meta in (a, b.transposed))
    else:
        # Only 16-bit operands can be transposed on the way in; for float32 that matters to wgmma alone.
        needs_k_major = a.itemsize == 1 or (a.itemsize == 4 and device.target.wgmma and not in_float64)
        left = _operand(a, a.itemsize == 1, is_large and n > tuning.REPACK_REUSE)
        right = _operand(b.transposed, needs_k_major, is_large and m > tuning.REPACK_REUSE)
    k_major = (left.meta.is_vectorisable(-1), right.meta.is_vectorisable(-1))
    sizes = (math.prod(batch), m, n, k, a.itemsize, passes, presplit, in_float64)
    problem = tiling.GemmProblem(
        *sizes,
        promotes=precision == "fp8",
        k_major=k_major if left.is_vectorisable and right.is_vectorisable else None,
    )
    config = tiling.choose(problem, device)
    multiply = (_plan_kernel if config.splits == 1 else _plan_split_k)(
        left, right.transposed, c, k, precision, epilogue, config
    )
    pack_a, pack_b = left.pack, right.pack
    if pack_a is pack_b is unchanged:
        return multiply
    return lambda a, b, *rest: multiply(pack_a(a), pack_b(b), *rest)


def _fewest_axes(a: TensorMeta, b: TensorMeta, c: TensorMeta, rows_are_alike: bool) -> list[TensorMeta]:
    """Merge batch axes, with each other and, where one b serves them all, with the rows of a."""
    metas = [meta.broadcast_to(meta.shape) for meta in (a, b, c)]
    if rows_are_alike and not any(metas[1].strides[:-2]):
        rows, (a_rows, c_rows) = merge_axes(c.shape[:-1], a.strides[:-1], c.strides[:-1])
        if len(rows) == 1:
            return [
                a.view((*rows, a.shape[-1]), (*a_rows, metas[0].strides[-1])),
                b.view(b.shape[-2:], metas[1].strides[-2:]),
                c.view((*rows, c.shape[-1]), (*c_rows, metas[2].strides[-1])),
            ]
    batch, strides = merge_axes(c.shape[:-2], *(meta.strides[:-2] for meta in metas))
    pairs = zip(metas, strides, strict=True)
    return [meta.view(batch + meta.shape[-2:], leading + meta.strides[-2:]) for meta, leading in pairs]


def _operand(meta: TensorMeta, needs_k_major: bool, may_repack: bool) -> _Operand:
    """An operand with K as its last axis, in a layout that the tensor cores can be fed from."""
    if not may_repack or meta.is_vectorisable(-1) or (meta.is_vectorisable(-2) and not needs_k_major):
        return _Operand(meta)
    if needs_k_major or abs(meta.strides[-1]) <= abs(meta.strides[-2]):
        return _Operand(*repacked(meta))
    return _Operand(*repacked(meta.transposed)).transposed


def _plan_kernel(
    a: _Operand,
    b: _Operand,
    c: TensorMeta,
    k: int,
    precision: str | None,
    epilogue: Epilogue,
    config: tiling.GemmConfig,
    steps_per_split: int | None = None,
) -> Plan:
    *batch, m, n = c.shape
    padded_sizes = a.meta.shape[-2:] + b.meta.shape[-2:]
    # Rows that straddle cache lines cost L2 twice the requests. Pairs of blocks then share their loads.
    straddles = any(max(each.meta.strides[-2:]) * each.meta.itemsize % CACHE_LINE_BYTES for each in (a, b))
    is_broad = (
        m > config.block_m
        and n > config.block_n
        and config.block_m * config.block_n >= tuning.SMALLEST_PAIRED_TILE
    )
    is_paired = straddles and a.is_vectorisable and b.is_vectorisable and is_broad and not batch
    return bind_launch(
        matmul_kernel,
        math.prod(batch) * cdiv(m, config.block_m) * cdiv(n, config.block_n),
        *(tuple(batch), m, n, k, None if padded_sizes == (m, k, k, n) else padded_sizes, steps_per_split),
        None if a.low_offset is None else (a.low_offset, b.low_offset),
        *(a.meta.strides, b.meta.strides, c.strides, epilogue.strides),
        BM=config.block_m,
        BN=config.block_n,
        BK=config.block_k,
        GROUP=tuning.GROUP_ROWS // max(128, min(config.block_m, config.block_n)),
        SWAP_AB=config.swap_ab,
        PRECISION=precision,
        ACTIVATION=epilogue.activation,
        num_warps=config.warps,
        num_stages=config.stages,
        num_ctas=2 if is_paired else 1,
    )


def _plan_split_k(
    a: _Operand,
    b: _Operand,
    c: TensorMeta,
    k: int,
    precision: str | None,
    epilogue: Epilogue,
    config: tiling.GemmConfig,
) -> Plan:
    *batch, m, n = c.shape
    steps_per_split = cdiv(k, config.block_k * config.splits)
    splits = cdiv(k, config.block_k * steps_per_split)
    partials = c.new((*batch, splits, m, n), a.meta.accumulator_dtype)
    allocate, bare = partials.allocator(), Epilogue((0, 0, 0), None)
    multiply = _plan_kernel(
        a.repeated(splits), b.repeated(splits), partials, k, precision, bare, config, steps_per_split
    )
    reduce = plan_split_k_reduce(c, splits, epilogue)

    def run(a: Array, b: Array, *rest: Any) -> None:
        sums = allocate(a)
        multiply(a, b, sums, None, None, None)
        reduce(sums, *rest)

    return run


def plan_split_k_reduce(c: TensorMeta, splits: int, epilogue: Epilogue) -> Plan:
    """A function of the partial results, c, the bias and the scales."""
    *batch, m, n = c.shape
    rows, columns = (4, 128) if n > 32 else (32, 16)
    return bind_launch(
        split_k_reduce_kernel,
        math.prod(batch) * cdiv(m, rows) * cdiv(n, columns),
        *(tuple(batch), splits, m, n, c.strides, epilogue.strides),
        BM=rows,
        BN=columns,
        ACTIVATION=epilogue.activation,
    )
