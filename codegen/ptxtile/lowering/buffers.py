"""Tiles in shared memory: staged from registers, copied in asynchronously, gathered from, counted into."""

from __future__ import annotations

import functools
from typing import Final

import attrs

from ptxedsl import Address, b32, pred
from ptxtile.analysis.factors import slot_bytes
from ptxtile.ir import Op, Value, ops, types
from ptxtile.layouts.linear import Mapping, axis_bits, log2
from ptxtile.layouts.shared import Slabs
from ptxtile.lowering.barriers import Touch
from ptxtile.lowering.context import Lowering, lowers
from ptxtile.lowering.exchanges import from_byte, read_shared, stored_type, write_shared
from ptxtile.lowering.integers import multiply
from ptxtile.lowering.memory import plan_access
from ptxtile.lowering.scalars import Column, Scalar
from ptxtile.lowering.shared_memory import Buffer
from ptxtile.lowering.words import fresh_words, memory_type, unpack, word

_CACHE_BYPASS_BYTES: Final = 16  # cp.async.cg takes no other size


def _allot(lowering: Lowering, op: Op, size: int, what: str) -> Buffer:
    tile = op.result
    room = lowering.shared.allot(size, op.span, what.format(tile))
    lowering.order.touch(Touch(room, writes=True), lingers=op.kind is ops.STAGE)
    buffer = Buffer(room, Slabs(tile.shape, op["axis"], tile.element.bytes).placement, tile.element)
    lowering.buffers[tile] = buffer
    return buffer


@lowers(ops.STAGE, ops.FILL)
def _stage(lowering: Lowering, op: Op) -> None:
    tile = lowering.fragment(op.operands[0], lowering.layout(op))
    if op.kind is ops.FILL:
        buffer = lowering.buffers[op.result] = _slot_buffer(lowering, *op.operands[1:])
    else:
        buffer = _allot(lowering, op, op.result.size * tile.element.bytes, "this {} tile")
    write_shared(lowering.shared, buffer, tile.layout, tile.elements)
    lowering.publish_shared()


@lowers(ops.RING)
def _ring(lowering: Lowering, op: Op) -> None:
    _allot(lowering, op, op["stages"] * slot_bytes(op), f"keeping {op['stages']} stages of this {{}} tile")


def _slot_buffer(lowering: Lowering, ring: Value, slot: Value) -> Buffer:
    assert ring.op is not None
    offset = word(lowering.e, multiply(lowering.e, lowering.word(slot), slot_bytes(ring.op)))
    return attrs.evolve(lowering.buffers[ring], slot_offset=offset)


@lowers(ops.SLOT)
def _slot(lowering: Lowering, op: Op) -> None:
    lowering.buffers[op.result] = _slot_buffer(lowering, *op.operands)


@lowers(ops.COPY)
def _copy(lowering: Lowering, op: Op) -> None:
    e, (_, mask, ring, slot) = lowering.e, op.operands
    assert ring.op is not None
    buffer = _slot_buffer(lowering, ring, slot)
    plan = plan_access(lowering, op, among=axis_bits(ring.shape)[ring.op["axis"]])
    threads = tuple(map(buffer.placement.linear, plan.layout.threads))
    size = plan.length * ring.element.bytes
    spelling = ("cp.async", "cg" if size == _CACHE_BYPASS_BYTES else "ca", "shared", "global")
    lowering.order.touch(plan.touch(writes=False))
    for vector in plan.vectors:
        valid = e.choose(vector.whole, size, 0)
        if vector.whole is not vector.some:
            masks = lowering.column(mask, plan.layout, vector.indices)
            counts = (e.choose(word(e, each), ring.element.bytes, 0) for each in masks)
            valid = functools.reduce(lambda total, count: e.pure(("add", "s32"), b32, total, count), counts)
        destination = lowering.shared.address(buffer, threads, buffer.placement(vector.indices[0]))
        sizes = (size,) if valid == size else (size, valid)
        e.run(spelling, destination, vector.address, *sizes, when=e.bits_clear(plan.layout.copies))


@lowers(ops.COMMIT)
def _commit(lowering: Lowering, op: Op) -> None:
    lowering.e.run(("cp.async.commit_group",))


@lowers(ops.WAIT)
def _wait(lowering: Lowering, op: Op) -> None:
    lowering.e.run(("cp.async.wait_group",), op["pending"])
    lowering.publish_shared()
    # Others' copies have now arrived too, and all have finished with the slot that is filled next.
    lowering.order.barrier()


@lowers(ops.GATHER)
def _gather(lowering: Lowering, op: Op) -> None:
    e, shared, (table, indices), axis = lowering.e, lowering.shared, op.operands, op["axis"]
    layout, element = lowering.layout(op), stored_type(table.element)
    source = lowering.fragment(table, lowering.own_layout(table))
    chosen = lowering.column(indices, layout)
    room = shared.allot(table.size * element.bytes, op.span, f"gathering from this {table} tile")
    buffer = Buffer(room, _row_major(table.size, element.bytes), table.element)
    lowering.order.touch(Touch(room, writes=True))
    write_shared(shared, buffer, source.layout, source.elements)
    lowering.order.touch(Touch(room, writes=False))
    axes = list(axis_bits(table.shape))
    stride = (axes[axis] or (0,))[0] * element.bytes
    axes[axis] = (0,) * log2(indices.shape[axis])
    across = Mapping.from_axes(axes).then(buffer.placement)
    start = shared.at(e.of_thread(tuple(map(across.linear, layout.threads))))
    column: Column = []
    for index, choice in zip(layout.indices, chosen, strict=True):
        within = e.pure(("and", "b32"), b32, word(e, choice), table.shape[axis] - 1)
        at = Address(e.pure(("mad", "lo", "s32"), b32, within, stride, start), room.start + across(index))
        words = fresh_words(e, element, 1)
        e.run(("ld", "shared", *memory_type(element, 1)), at, out=words[0])
        (value,) = unpack(words, element, 1)
        column.append(from_byte(e, value) if table.element is types.bool_ else value)
    shared.release(room)
    lowering.define(op.result, layout, column)


def _row_major(size: int, element_bytes: int) -> Mapping:
    return Mapping(tuple(bit * element_bytes for bit in Mapping.identity(size).bases))


@lowers(ops.HISTOGRAM)
def _histogram(lowering: Lowering, op: Op) -> None:
    e, shared, order, bins = lowering.e, lowering.shared, lowering.order, op["bins"]
    layout, result = lowering.layout(op), lowering.layout(op.result)
    values = lowering.column(op.operands[0], layout)
    room = shared.allot(4 * bins, op.span, f"counting into {bins} bins")
    buffer = Buffer(room, _row_major(bins, 4), types.int32)
    order.touch(Touch(room, writes=True))
    write_shared(shared, buffer, result, dict.fromkeys(result.indices, 0))
    order.touch(Touch(room, writes=True))
    for value in (e.held(word(e, value)) for value in values):
        counted = e.both(e.pure(("setp", "lt", "u32"), pred, value, bins), e.bits_clear(layout.copies))
        at = Address(e.pure(("mad", "lo", "s32"), b32, value, 4, shared.base), room.start)
        e.run(("red", "relaxed", "cta", "shared", "add", "u32"), at, 1, when=counted)
    order.touch(Touch(room, writes=False))
    counts: dict[int, Scalar] = {}
    read_shared(shared, buffer, result, result.indices, counts)
    shared.release(room)
    lowering.define(op.result, result, [counts[index] for index in result.indices])
