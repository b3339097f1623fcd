"""Converts layouts: by choosing among registers, by shuffles, or through shared memory."""

from __future__ import annotations

from collections.abc import Sequence

import attrs

from ptxtile import census
from ptxtile.ir import IllFormed, Op, ops
from ptxtile.layouts.conversions import (
    Exchange,
    WarpMove,
    is_rename,
    plan_warp_move,
    source_lane,
    stays_in_warps,
    with_distinct_copies,
)
from ptxtile.layouts.linear import bits_of, combinations, log2, union
from ptxtile.layouts.registers import Layout
from ptxtile.lowering.barriers import ALWAYS, MemoryAccess
from ptxtile.lowering.context import Lowering, lowers
from ptxtile.lowering.emitter import Emitter
from ptxtile.lowering.fragments import FULL_WARP, Fragment, shuffle
from ptxtile.lowering.scalars import Scalar, Word
from ptxtile.lowering.words import pack, unpack


@lowers(ops.CONVERT_LAYOUT)
def _convert_layout(lowering: Lowering, op: Op) -> None:
    (source,), layout = op.operands, lowering.layout(op)
    (converted,) = convert(lowering, op, [lowering.fragment(source, source.register_layout)], layout)
    lowering.define(op.result, layout, converted.elements)


def convert(lowering: Lowering, op: Op, fragments: Sequence[Fragment], new: Layout) -> list[Fragment]:
    """Tiles that share a layout move together, behind one barrier, through the scratch memory of `op`."""
    old = fragments[0].layout
    if is_rename(old, new):
        census.record(["rename"])
        return [attrs.evolve(fragment, layout=new) for fragment in fragments]
    if move := plan_warp_move(old, new):
        census.record(["register choice" if move.lanes is None else "shuffle"])
        return [_within_warps(lowering.e, fragment, new, move) for fragment in fragments]
    return _through_shared_memory(lowering, op, fragments, new)


def share_among_copies(lowering: Lowering, op: Op, fragment: Fragment) -> Fragment:
    """Where only the first of several threads that hold an element has its value, give it to the rest."""
    layout = fragment.layout
    if not layout.copies:
        return fragment
    return convert(lowering, op, [attrs.evolve(fragment, layout=with_distinct_copies(layout))], layout)[0]


def _within_warps(e: Emitter, fragment: Fragment, new: Layout, move: WarpMove) -> Fragment:
    old, element = fragment.layout, fragment.element
    per_word = log2(4 // element.bytes) if element.bits in (8, 16) else 0
    together = [bit for bit in new.registers if bit in old.registers][:per_word]
    members, in_registers = combinations(together), union(old.registers)
    choosers = [(1 << place, bit) for place, bit in enumerate(move.choices) if bit]
    fetched: dict[tuple[int, int], Word] = {}

    def fetch(register: int, lane: int) -> Word:
        if (register, lane) not in fetched:
            (held,) = pack(e, [fragment.by_index[register ^ member] for member in members], element)
            fetched[register, lane] = (
                held if move.lanes is None else shuffle(e, held, "idx", e.of_thread(move.lanes, lane))
            )
        return fetched[register, lane]

    elements: dict[int, Scalar] = {}
    for start in combinations((bit for bit in new.registers if bit not in together), new.constant):
        registers = combinations((bit for _, bit in choosers), start & in_registers)
        options = [fetch(register, source_lane(old, start)) for register in registers]
        for thread_bit, _ in choosers:
            pairs = zip(options[::2], options[1::2], strict=True)
            options = [
                e.choose(e.bits_clear(thread_bit), *pair, element.bits if not per_word else 32)
                for pair in pairs
            ]
        elements.update(
            zip((start ^ member for member in members), unpack(options, element, len(members)), strict=True)
        )
    return Fragment(new, element, elements)


def _through_shared_memory(
    lowering: Lowering, op: Op, fragments: Sequence[Fragment], new: Layout
) -> list[Fragment]:
    from ptxtile.layouts.transfers import exchange_placement  # the simplest kernels need neither
    from ptxtile.lowering.shared_access import PlacedBuffer

    e, old, scratch = lowering.e, fragments[0].layout, op["scratch"] or range(0)
    exchange = Exchange(old, new, tuple(fragment.element.bytes for fragment in fragments))
    rounds = exchange.rounds(len(scratch), len(scratch))
    if exchange.bytes(rounds) > len(scratch):
        raise IllFormed(op, f"needs {exchange.bytes(rounds)} bytes of scratch memory, and has {len(scratch)}")
    census.record(["in rounds" if rounds else "shared memory"])
    present = union((*old.threads, *old.registers))
    skipped = (1 << present.bit_length()) - 1 & ~present | rounds
    buffers = []
    for fragment, size in zip(fragments, exchange.tile_bytes(rounds), strict=True):
        placement = exchange_placement(old, new, fragment.element.bytes, skipped, e.target.store_matrix, True)
        buffers.append(PlacedBuffer(lowering.shared, scratch[:size], placement, fragment.element))
        scratch = scratch[size:]

    def record(writes: bool) -> None:
        is_private = stays_in_warps(old, new)
        owners = [(buffer, old.warps) if is_private else None for buffer in buffers]
        lowering.barriers.record(
            *(
                MemoryAccess(each.memory, writes, owner, ALWAYS)
                for each, owner in zip(buffers, owners, strict=True)
            )
        )
        if is_private:
            e.run(("bar.warp.sync",), FULL_WARP)

    moved = [Fragment(new, fragment.element, {}) for fragment in fragments]
    for fixed in combinations(bits_of(rounds)):
        writers, readers = (
            Layout(
                side.threads,
                tuple(bit for bit in side.registers if not bit & rounds),
                side.constant & ~rounds | fixed,
            )
            for side in (old, new)
        )
        record(writes=True)
        for buffer, fragment in zip(buffers, fragments, strict=True):
            buffer.write(writers, fragment.by_index)
        record(writes=False)
        for buffer, fragment in zip(buffers, moved, strict=True):
            buffer.read(readers, readers.indices, fragment.by_index)
    return moved
