"""Builds the copies of a tile whose rows start off 16-byte boundaries; see `lowering.skewed`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ptxtile.analysis.boxes import Bound, valid_length
from ptxtile.ir import Builder, Value, ops, types
from ptxtile.layouts.shared import VECTOR_BYTES


def _first_of_each_row(b: Builder, tile: Value, axis: int) -> Value:
    firsts = b(ops.TAKE, tile, axis=axis, index=0)
    return b.reshape(firsts, (firsts.size, 1))


def skew_of(b: Builder, pointer: Value, axis: int) -> Value:
    """How many bytes past a boundary each row starts, as a column."""
    low = b.cast(b.bitcast(_first_of_each_row(b, pointer, axis), types.int64), types.int32)
    return b(ops.AND, low, b.like(low, VECTOR_BYTES - 1))


def copy_skewed(
    b: Builder,
    new: Mapping[Value, Value],
    where: Sequence[Value],
    ring: Value,
    slot: Value,
    bounds: Sequence[Bound],
) -> None:
    """`where` is the pointer and the mask, whose `bounds` along the rows are in terms of `new`."""
    assert ring.op is not None
    axis, size = ring.op["axis"], ring.element.bytes
    starts, unmasked = (_first_of_each_row(b, tile, axis) for tile in where)
    skew = skew_of(b, where[0], axis)
    boundaries = b(
        ops.OFFSET, b.bitcast(starts, types.pointer(types.int8)), b.cast(b(ops.NEG, skew), types.int64)
    )
    length = b(ops.MUL, valid_length(b, new, ring.shape[axis], bounds), b.constant(size, types.int32))
    ends = b(ops.SELECT, unmasked, b(ops.ADD, skew, b.broadcast(length, skew.shape)), b.like(skew, 0))
    chunks = ring.shape[axis] * size // VECTOR_BYTES
    for first, count in ((0, chunks), (chunks, 1)):
        shape = (starts.size, count)
        chunk = b.coordinate(shape, 1)
        offset = b(ops.MUL, b(ops.ADD, chunk, b.like(chunk, first)), b.like(chunk, VECTOR_BYTES))
        left = b(ops.SUB, b.broadcast(ends, shape), offset)
        sizes = b(ops.MIN, b(ops.MAX, left, b.like(left, 0)), b.like(left, VECTOR_BYTES))
        b.add(
            ops.COPY_CHUNKS,
            b(ops.OFFSET, b.broadcast(boundaries, shape), offset),
            sizes,
            ring,
            slot,
            first=first,
        )
