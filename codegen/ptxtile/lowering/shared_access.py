"""Moves tiles between registers and shared memory, with the widest instructions that their layouts allow."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

import attrs

from ptxedsl import Address, b32, pred
from ptxtile.ir import types
from ptxtile.ir.types import Element
from ptxtile.layouts.linear import LinearMap, combinations, union
from ptxtile.layouts.registers import ALL_BANKS_BYTES, Layout
from ptxtile.layouts.transfers import Transfer, plan_transfer, transfer_starts
from ptxtile.lowering.emitter import Emitter
from ptxtile.lowering.scalars import Scalar, Word
from ptxtile.lowering.shared_memory import SharedMemory
from ptxtile.lowering.words import fresh_words, memory_type, operand_of, pack, unpack, word


@attrs.frozen
class PlacedBuffer:
    """A tile whose place in shared memory is a linear map of its index."""

    shared: SharedMemory
    memory: range  # for a slot, the whole ring
    placement: LinearMap
    element: Element
    slot_offset: Word = 0

    def address(self, threads: tuple[int, ...], index: int) -> Address:
        """Of the element at `index`, XOR the bytes that the thread's number adds."""
        e, varying, offset = self.shared.e, union(threads), self.placement(index)
        swizzled = offset & varying
        at = self.shared.at(e.of_thread(threads, swizzled & -ALL_BANKS_BYTES), self.slot_offset)
        # Buffers are aligned to the banks, so a swizzle can come last: one XOR serves every slot.
        return Address(
            e.in_register(e.xor(at, swizzled % ALL_BANKS_BYTES)), self.memory.start + (offset & ~varying)
        )

    def write(self, layout: Layout, elements: Mapping[int, Scalar], when: Word = 1) -> None:
        """`elements` may leave out all those of an instruction."""
        e, element = self.shared.e, stored_type(self.element)
        whole_warps = all(layout.lanes) and when == 1
        transfer = plan_transfer(self.placement, layout, element.bytes, e.target.store_matrix and whole_warps)
        when = e.both(when, e.bits_clear(layout.copies))
        members = combinations(transfer.vector)
        for start in filter(elements.__contains__, transfer_starts(layout, transfer)):
            ordered = [elements[start ^ member] for member in members]
            if self.element is types.bool_:
                ordered = [_as_byte(e, value) for value in ordered]
            words = [e.in_register(each, max(32, element.bits)) for each in pack(e, ordered, element)]
            address = self.address(transfer.threads, start)
            if transfer.matrices:
                e.run(("stmatrix", *_matrix_modifiers(transfer)), address, tuple(words), when=when)
            else:
                e.run(
                    ("st", "shared", *memory_type(element, len(members))),
                    address,
                    operand_of(words),
                    when=when,
                )

    def read(self, layout: Layout, indices: Iterable[int], into: dict[int, Scalar]) -> None:
        """Add those elements to `into`, with any that the same instructions bring."""
        e, element = self.shared.e, stored_type(self.element)
        transfer = plan_transfer(self.placement, layout, element.bytes, True)
        members, within = combinations(transfer.vector), union(transfer.vector)
        for index in indices:
            if index in into:
                continue
            start = index & ~within | layout.constant & within
            address = self.address(transfer.threads, start)
            words = fresh_words(e, element, len(members))
            if transfer.matrices:
                e.run(("ldmatrix", *_matrix_modifiers(transfer)), address, out=tuple(words))
            else:
                e.run(("ld", "shared", *memory_type(element, len(members))), address, out=operand_of(words))
            ordered = unpack(words, element, len(members))
            if self.element is types.bool_:
                ordered = [from_byte(e, value) for value in ordered]
            into.update(zip((start ^ member for member in members), ordered, strict=True))


def _matrix_modifiers(transfer: Transfer) -> tuple[str | None, ...]:
    return (
        "sync",
        "aligned",
        "m8n8",
        f"x{transfer.matrices}",
        "trans" if transfer.transposed else None,
        "shared",
        "b16",
    )


def stored_type(element: Element) -> Element:
    return types.uint8 if element is types.bool_ else element


def _as_byte(e: Emitter, flag: Scalar) -> Scalar:
    return unpack([e.choose(word(e, flag), 1, 0)], types.uint8, 1)[0]


def from_byte(e: Emitter, byte: Scalar) -> Scalar:
    flag: Scalar = e.pure(("setp", "ne", "b32"), pred, e.pure(("and", "b32"), b32, word(e, byte), 1), 0)
    return flag
