"""Carries out changes of layout: by choosing registers, by shuffles, or through shared memory."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

import attrs

from ptxedsl import b32, b64, pred
from ptxtile import census
from ptxtile.ir.types import Element
from ptxtile.layouts.linear import combinations, log2, union
from ptxtile.layouts.moves import WarpMove, is_rename, plan_warp_move, source_lane
from ptxtile.layouts.registers import WARP_SIZE, Layout
from ptxtile.lowering.emitter import Emitter
from ptxtile.lowering.scalars import Reg, Scalar, Word
from ptxtile.lowering.words import pack, unpack

if TYPE_CHECKING:
    from ptxtile.lowering.context import Lowering

FULL_WARP: Final = 0xFFFFFFFF


@attrs.frozen
class Fragment:
    """The elements of a tile that one thread holds, by the index they have in thread 0."""

    layout: Layout
    element: Element
    elements: dict[int, Scalar]

    @staticmethod
    def of(layout: Layout, element: Element, column: Sequence[Scalar]) -> Fragment:
        return Fragment(layout, element, dict(zip(layout.indices, column, strict=True)))

    @property
    def column(self) -> list[Scalar]:
        return [self.elements[index] for index in self.layout.indices]


def shuffle(e: Emitter, value: Word, mode: str, lane: Word) -> Word:
    if isinstance(value, int):
        return value
    result: Reg
    if value.type is pred:
        result = e.pure(("setp", "ne", "b32"), pred, shuffle(e, e.choose(value, 1, 0), mode, lane), 0)
    elif value.type.bits == 64:
        halves = e.pure(("mov", "b64"), (b32, b32), value)
        result = e.pure(("mov", "b64"), b64, tuple(shuffle(e, half, mode, lane) for half in halves))
    else:
        result = e.do(("shfl", "sync", mode, "b32"), b32, value, lane, WARP_SIZE - 1, FULL_WARP)
    return result


def convert(lowering: Lowering, fragments: Sequence[Fragment], new: Layout) -> list[Fragment]:
    """Tiles that share a layout move together, behind one barrier."""
    old = fragments[0].layout
    if is_rename(old, new):
        census.note(["rename"])
        return [attrs.evolve(fragment, layout=new) for fragment in fragments]
    if move := plan_warp_move(old, new):
        census.note(["register choice" if move.lanes is None else "shuffle"])
        return [_within_warps(lowering.e, fragment, new, move) for fragment in fragments]
    from ptxtile.lowering.exchanges import exchange

    return exchange(lowering, fragments, new)


def _within_warps(e: Emitter, fragment: Fragment, new: Layout, move: WarpMove) -> Fragment:
    old, element = fragment.layout, fragment.element
    per_word = log2(4 // element.bytes) if element.bits in (8, 16) else 0
    together = [bit for bit in new.registers if bit in old.registers][:per_word]
    members, in_registers = combinations(together), union(old.registers)
    choosers = [(1 << place, bit) for place, bit in enumerate(move.choices) if bit]
    fetched: dict[tuple[int, int], Word] = {}

    def fetch(register: int, lane: int) -> Word:
        if (register, lane) not in fetched:
            (held,) = pack(e, [fragment.elements[register ^ member] for member in members], element)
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
