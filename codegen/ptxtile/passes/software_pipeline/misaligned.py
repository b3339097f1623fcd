"""Builds the copies of a tile whose rows start off 16-byte boundaries; see `lowering.misaligned`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ptxtile.analysis.tma_boxes import Rows
from ptxtile.ir import Builder, Value, ops, types
from ptxtile.layouts.linear import log2
from ptxtile.layouts.registers import VECTOR_BYTES
from ptxtile.passes.mask_lengths import valid_length


def _first_of_each_row(b: Builder, tile: Value, axis: int) -> Value:
    firsts = b(ops.TAKE, tile, axis=axis, index=0)
    return b.reshape(firsts, (firsts.size, 1))


def misalignments(b: Builder, pointer: Value, axis: int, is_even: bool) -> Value:
    """How many bytes past a boundary each row starts, as a column. Evenly spaced rows soon repeat it."""
    starts = _first_of_each_row(b, pointer, axis)
    period = min(starts.size, VECTOR_BYTES // pointer.element.target.bytes) if is_even else starts.size
    low = b.cast(b.bitcast(b(ops.RESIZE, starts, axis=0, size=period), types.int64), types.int32)
    remainders = b.reshape(b(ops.AND, low, b.like(low, VECTOR_BYTES - 1)), (1, period))
    return b.reshape(b.broadcast(remainders, (starts.size // period, period)), starts.shape)


def copy_misaligned(
    b: Builder, new: Mapping[Value, Value], where: Sequence[Value], ring: Value, slot: Value, rows: Rows
) -> None:
    """`where` is the pointer and the mask. `new` gives what the values in the rows' bounds have become."""
    axis, size = ring.shared_layout.axis, ring.element.bytes
    chunks, misalignment = (
        ring.shape[axis] * size // VECTOR_BYTES,
        misalignments(b, where[0], axis, rows.is_even),
    )
    length = b(ops.MUL, valid_length(b, new, ring.shape[axis], rows.bounds), b.constant(size, types.int32))
    for first, count in ((0, chunks), (chunks, 1)):
        shape = (misalignment.size, count)
        starts, unmasked = (b.broadcast(_first_of_each_row(b, tile, axis), shape) for tile in where)
        chunk = b.coordinate(shape, 1)
        offset = b(ops.MUL, b(ops.ADD, chunk, b.like(chunk, first)), b.like(chunk, VECTOR_BYTES))
        offset = b(ops.SUB, offset, b.broadcast(misalignment, shape))
        left = b(ops.SUB, b.broadcast(length, shape), offset)
        sizes = b(ops.MIN, b(ops.MAX, left, b.like(left, 0)), b.like(left, VECTOR_BYTES))
        pointers = b(ops.OFFSET, starts, b.cast(b(ops.SHR, offset, b.like(offset, log2(size))), types.int64))
        b.add(
            ops.CP_ASYNC_CHUNKS,
            pointers,
            b(ops.SELECT, unmasked, sizes, b.like(sizes, 0)),
            ring,
            slot,
            first=first,
        )
