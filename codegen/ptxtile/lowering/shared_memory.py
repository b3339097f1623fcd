"""Hands out shared memory, and works out addresses in it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

import attrs

from ptxedsl import Address, b32
from ptxtile.diagnostics import OutOfResources, Span
from ptxtile.ir.types import Element
from ptxtile.layouts.linear import Mapping, log2, round_up, union
from ptxtile.layouts.registers import ALL_BANKS_BYTES
from ptxtile.lowering.emitter import Emitter
from ptxtile.lowering.scalars import Reg, Word

SWIZZLE_PERIOD: Final = 1024
# A scratch area this small is not reused by the next, which then needs no barrier before it writes.
_LINGERING_BYTES: Final = 2048


@attrs.frozen
class Buffer:
    """A tile in shared memory."""

    room: range  # all that it was allotted: for a slot, the whole ring
    placement: Mapping
    element: Element
    slot_offset: Word = 0


class SharedMemory:
    def __init__(self, e: Emitter, base: Reg, limit: int, budget: int) -> None:
        """Past `budget`, fewer blocks than were planned would fit a multiprocessor."""
        self.e, self.base, self.limit, self.budget = e, base, limit, budget
        self.size = 0
        self._live: list[range] = []
        self._lingering: list[range] = []

    def _gaps(self, end: int, alignment: int) -> Iterable[range]:
        start = 0
        for taken in sorted((*self._live, *self._lingering), key=lambda room: room.start):
            yield range(start, taken.start)
            start = round_up(taken.stop, alignment)
        yield range(start, end)

    def roomiest(self, end: int) -> int:
        """The most that could be allotted without passing `end`."""
        return max(map(len, self._gaps(end, SWIZZLE_PERIOD)))

    def allot(self, size: int, where: Span, what: str) -> range:
        if size > _LINGERING_BYTES:
            self._lingering = []
        alignment = min(SWIZZLE_PERIOD, max(ALL_BANKS_BYTES, 1 << log2(size)))
        start = next(gap.start for gap in self._gaps(1 << 62, alignment) if len(gap) >= size)
        if start + size > self.limit:
            raise OutOfResources(
                where,
                f"{what} needs {size:,} bytes of shared memory, which makes {start + size:,} in all,"
                f" and {self.e.target.target} has {self.limit:,}",
                "Use smaller tiles, or fewer num_stages.",
            )
        self.size = max(self.size, start + size)
        self._live.append(room := range(start, start + size))
        return room

    def release(self, *rooms: range) -> None:
        self._live = [room for room in self._live if room not in rooms]
        self._lingering = [room for room in rooms if len(room) <= _LINGERING_BYTES]

    def address(self, buffer: Buffer, threads: tuple[int, ...], offset: int) -> Address:
        """Of the byte at `offset`, XOR what the thread's number adds."""
        e, varying = self.e, union(threads)
        swizzled = offset & varying
        at = self.at(e.of_thread(threads, swizzled & -ALL_BANKS_BYTES), buffer.slot_offset)
        # Buffers are aligned to the banks, so a swizzle can come last: one XOR serves every slot.
        return Address(e.held(e.xor(at, swizzled % ALL_BANKS_BYTES)), buffer.room.start + (offset & ~varying))

    def at(self, *offsets: Word) -> Reg:
        total = self.base
        for offset in offsets:
            total = total if offset == 0 else self.e.pure(("add", "s32"), b32, total, offset)
        return total
