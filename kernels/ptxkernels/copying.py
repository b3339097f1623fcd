# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls
"""Copies between any two layouts: how an operand that a kernel cannot read quickly is repacked."""

from __future__ import annotations

import math
from typing import Final

import ptxtile
import ptxtile.language as tl
from ptxkernels.forms import Array, Form, merge_axes
from ptxkernels.plans import Plan, bind, planned
from ptxkernels.tiles import locate, matrix
from ptxtile import cdiv, next_power_of_2

_TILE_BYTES: Final = 8192
_TRANSPOSED_SIDE: Final = 64


@ptxtile.jit(do_not_specialize=["batch"])
def copy_kernel(source, target, batch, height, width, padded_width, source_strides, target_strides,
                ROWS: tl.constexpr, COLUMNS: tl.constexpr):  # fmt: skip
    across, down = tl.cdiv(padded_width, COLUMNS), tl.cdiv(height, ROWS)
    tile = tl.program_id(0)
    columns = tile % across * COLUMNS + tl.arange(0, COLUMNS)
    rows = tile // across % down * ROWS + tl.arange(0, ROWS)
    source += locate(tile // across // down, batch, source_strides)
    target += locate(tile // across // down, batch, target_strides)
    live = rows[:, None] < height
    values = tl.load(matrix(source, rows, columns, source_strides), live & (columns[None, :] < width))
    tl.store(matrix(target, rows, columns, target_strides), values, live & (columns[None, :] < padded_width))


def copier(source: Form, target: Form) -> Plan:
    """Copies and casts. The target's last axis may be the longer, and then ends in zeros."""
    width, padded = source.shape[-1], target.shape[-1]
    shape, (reads, writes) = merge_axes(source.shape[:-1], source.strides[:-1], target.strides[:-1])
    axes = list(zip(shape, reads, writes, strict=True)) or [(1, 0, 0)]
    # A tile spans the last axis and the one along which the source is closest to contiguous.
    height, read, write = axes.pop(min(range(len(axes)), key=lambda axis: abs(axes[axis][1]) or math.inf))
    batch, reads, writes = (tuple(axis[part] for axis in axes) for part in range(3))
    elements = _TILE_BYTES // max(2, source.itemsize)
    if 0 < abs(read) < abs(source.strides[-1]):
        columns = min(next_power_of_2(padded), elements // min(next_power_of_2(height), _TRANSPOSED_SIDE))
    else:
        columns = min(next_power_of_2(padded), 256)
    columns = max(columns, 4)
    rows = elements // columns
    return bind(
        copy_kernel,
        math.prod(batch) * cdiv(height, rows) * cdiv(padded, columns),
        *(
            batch,
            height,
            width,
            padded,
            (*reads, read, source.strides[-1]),
            (*writes, write, target.strides[-1]),
        ),
        ROWS=rows,
        COLUMNS=columns,
    )


def unchanged(array: Array) -> Array:
    return array


def repacked(source: Form, multiple: int = 1, dtype: str | None = None) -> tuple[Form, Plan]:
    """A row-major copy whose last axis is padded with zeros to a multiple, and how to make it.

    The form keeps the source's shape. Axes that are broadcast stay so.
    """
    pairs = zip(source.shape[:-1], source.strides, strict=False)
    stored = [extent if stride else min(extent, 1) for extent, stride in pairs]
    target = source.new([*stored, cdiv(source.shape[-1], multiple) * multiple], dtype)
    allocate, copy = (
        target.allocator(),
        copier(source.view([*stored, source.shape[-1]], source.strides), target),
    )

    def repack(array: Array) -> Array:
        packed = allocate(array)
        copy(array, packed)
        return packed

    return target.view(source.shape, [*target.broadcast_to(source.shape).strides[:-1], 1]), repack


def in_vectors(source: Form) -> tuple[Form, Plan]:
    """The array itself if its rows move in 16-byte vectors, or else a copy whose rows do."""
    if source.moves_in_vectors():
        return source.view(source.shape, [*source.broadcast_to(source.shape).strides[:-1], 1]), unchanged
    return repacked(source, source.vector)


def in_row_major(source: Form, dtype: str | None = None) -> tuple[Form, Plan]:
    """The array itself if it is contiguous and of this type, or else such a copy."""
    target = source.new(source.shape, dtype)
    if target.dtype == source.dtype and merge_axes(source.shape, source.strides)[1] in ([()], [(1,)]):
        return source.view(target.shape, target.strides), unchanged
    allocate = target.allocator()
    copy = copier(*(form if form.shape else form.view((1,), (1,)) for form in (source, target)))

    def gather(array: Array) -> Array:
        result = allocate(array)
        copy(array, result)
        return result

    return target, gather


_in_row_major = planned(in_row_major)


def contiguous(array: Array, dtype: str | None = None) -> Array:
    return _in_row_major(array, dtype)[1](array)
