# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls
"""Copies between any two layouts: how an operand that a kernel cannot read quickly is repacked."""

from __future__ import annotations

import math

import ptxtile
import ptxtile.language as tl
from ptxkernels import tuning
from ptxkernels.hardware import CACHE_LINE_BYTES
from ptxkernels.metadata import Array, TensorMeta, merge_axes
from ptxkernels.plans import Plan, bind_launch, cached_plan, no_launch
from ptxkernels.tiles import batch_offset, tile_mask, tile_pointers, wait_for_previous_kernel
from ptxtile import cdiv, next_power_of_2

_LARGEST_TF32 = tl.constexpr((2 - 2.0**-10) * 2.0**127)


@ptxtile.jit
def tf32_parts(x):
    """Two numbers that add up to a float32, of which the first is a tf32 and the second nearly one.

    An infinity is all in its low part, beside a high part of ±1: low parts never meet in a product,
    so it is not multiplied by the other operand's zero or opposite-signed remainder.
    """
    safe = tl.clamp(x, -_LARGEST_TF32, _LARGEST_TF32)
    high = ((safe.to(tl.int32, bitcast=True) + 0x1000) & -0x2000).to(tl.float32, bitcast=True)
    high = tl.where(tl.abs(x) < float("inf"), high, tl.clamp(x, -1.0, 1.0))
    return high, x - high


@ptxtile.jit(do_not_specialize=["batch"])
def copy_kernel(source, target, batch, height, width, padded_width, low_offset, source_strides,
                target_strides, ROWS: tl.constexpr, COLUMNS: tl.constexpr):  # fmt: skip
    wait_for_previous_kernel()
    across, down = tl.cdiv(padded_width, COLUMNS), tl.cdiv(height, ROWS)
    tile = tl.program_id(0)
    columns = tile % across * COLUMNS + tl.arange(0, COLUMNS)
    rows = tile // across % down * ROWS + tl.arange(0, ROWS)
    source += batch_offset(tile // across // down, batch, source_strides)
    target += batch_offset(tile // across // down, batch, target_strides)
    values = tl.load(
        tile_pointers(source, rows, columns, source_strides), tile_mask(rows, columns, height, width)
    )
    places, inside = (
        tile_pointers(target, rows, columns, target_strides),
        tile_mask(rows, columns, height, padded_width),
    )
    if low_offset is not None:
        values, rest = tf32_parts(values)
        tl.store(places + low_offset, rest, inside)
    tl.store(places, values, inside)


def plan_copy(source: TensorMeta, target: TensorMeta, low_offset: int | None = None) -> Plan:
    """Copies and casts. The target's last axis may be the longer, and then ends in zeros.

    With `low_offset`, a float32 is stored as its two `tf32_parts`, that many elements apart.
    """
    if not target.size:
        return no_launch
    source, target = (meta if meta.shape else meta.view((1,), (1,)) for meta in (source, target))
    width, padded = source.shape[-1], target.shape[-1]
    shape, (reads, writes) = merge_axes(source.shape[:-1], source.strides[:-1], target.strides[:-1])
    axes = list(zip(shape, reads, writes, strict=True)) or [(1, 0, 0)]
    # A tile spans the last axis and the one along which the source is closest to contiguous.
    height, read, write = axes.pop(min(range(len(axes)), key=lambda axis: abs(axes[axis][1]) or math.inf))
    batch, reads, writes = (tuple(axis[part] for axis in axes) for part in range(3))
    elements = tuning.COPY_TILE_BYTES // max(2, source.itemsize)
    if 0 < abs(read) < abs(source.strides[-1]):
        columns = min(
            next_power_of_2(padded), elements // min(next_power_of_2(height), tuning.TRANSPOSE_TILE_SIDE)
        )
    else:
        columns = min(next_power_of_2(padded), 256)
    columns = max(columns, 4)
    rows = elements // columns
    strides = ((*reads, read, source.strides[-1]), (*writes, write, target.strides[-1]))
    return bind_launch(
        copy_kernel,
        math.prod(batch) * cdiv(height, rows) * cdiv(padded, columns),
        *(batch, height, width, padded, low_offset, *strides),
        ROWS=rows,
        COLUMNS=columns,
    )


def unchanged(array: Array) -> Array:
    return array


def into_new(allocate: Plan, copy: Plan) -> Plan:
    def make(array: Array) -> Array:
        result = allocate(array)
        copy(array, result)
        return result

    return make


def copied(source: TensorMeta, target: TensorMeta) -> tuple[TensorMeta, Plan]:
    """The metadata of a new row-major array, and how to make that from the source."""
    return target, into_new(target.allocator(), plan_copy(source, target))


def repacked(source: TensorMeta, presplit: bool = False) -> tuple[TensorMeta, Plan, int | None]:
    """A copy whose last axis is contiguous, and padded with zeros to whole vectors.

    Axes that are broadcast stay so. With `presplit` it holds `tf32_parts`, and the last result says how
    far apart.
    """
    pairs = zip(source.shape[:-1], source.strides, strict=False)
    leading = [extent if stride else min(extent, 1) for extent, stride in pairs]
    width = cdiv(source.shape[-1], source.vector_length) * source.vector_length
    # Long rows start on a cache line, so that no tile's row straddles one more than it must.
    line = CACHE_LINE_BYTES // source.itemsize
    pitch = cdiv(width, line) * line if width >= 16 * line else width
    whole = source.new([1 + presplit, *leading, pitch])
    target, low_offset = (
        whole.view([*leading, width], whole.strides[1:]),
        whole.strides[0] if presplit else None,
    )
    copy = plan_copy(source.view([*leading, source.shape[-1]], source.strides), target, low_offset)
    return target.broadcast_to((*source.shape[:-1], width)), into_new(whole.allocator(), copy), low_offset


def as_vectorisable(source: TensorMeta) -> tuple[TensorMeta, Plan]:
    """The array itself if its rows move in 16-byte vectors, or else a copy whose rows do."""
    if source.is_vectorisable():
        return source.broadcast_to(source.shape), unchanged
    meta, pack, _ = repacked(source)
    return meta.view(source.shape, meta.strides), pack


def as_row_major(source: TensorMeta, dtype: str | None = None) -> tuple[TensorMeta, Plan]:
    """The array itself if it is contiguous and of this type, or else such a copy."""
    target = source.new(source.shape, dtype)
    if target.dtype == source.dtype and merge_axes(source.shape, source.strides)[1] in ([()], [(1,)]):
        return source.view(target.shape, target.strides), unchanged
    return copied(source, target)


def packer_of(source: TensorMeta | None) -> Plan:
    """How to make an optional array contiguous."""
    return unchanged if source is None else as_row_major(source)[1]


_as_row_major = cached_plan(as_row_major)


def contiguous(array: Array, dtype: str | None = None) -> Array:
    return _as_row_major(array, dtype)[1](array)
