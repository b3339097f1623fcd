"""How a tile is spread over the registers of a program's threads."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Sequence
from typing import Final

import attrs

from ptxtile.layouts.linear import LinearMap, bits_of, combinations, union

LANE_BITS: Final = 5
WARP_SIZE: Final = 1 << LANE_BITS
VECTOR_BYTES: Final = 16  # the most that a thread moves at once
K_STEP_BYTES: Final = 32  # along K, that one matrix instruction takes of each row at most
ALL_BANKS_BYTES: Final = 128  # and that a warp moves in one trip to shared memory


@attrs.frozen(cache_hash=True)
class Layout:
    """Each bit of a thread's number, and of a register's, XORs its basis into a flat index.

    A basis is one bit of the index, or 0 where threads hold copies. Registers go by the index of
    the element that thread 0 keeps in them, so layouts with equal `threads` need no move at all.

    `Layout(threads=(4, 8, 16, 32, 64, 0), registers=(1, 2))` gives each lane four neighbours of a
    128-element row, and has a second warp repeat the first.
    """

    threads: tuple[int, ...]  # five lane bits, then the warp bits
    registers: tuple[int, ...]
    constant: int = 0

    @staticmethod
    def covering(size: int, threads: Sequence[int], first: Iterable[int] = ()) -> Layout:
        """All that the threads do not tell apart goes in registers, starting with `first`."""
        rest = (size - 1) & ~union(threads)
        registers = dict.fromkeys(basis for basis in (*first, *bits_of(rest)) if basis & rest)
        return Layout(tuple(threads), tuple(registers))

    @staticmethod
    def dealt(order: Sequence[int], vector_bits: int, thread_bits: int) -> Layout:
        """Deal out index bits in `order`: a vector's worth to registers, then to threads."""
        threads = tuple(order[vector_bits : vector_bits + thread_bits])
        registers = (*order[:vector_bits], *order[vector_bits + thread_bits :])
        return Layout(threads + (0,) * (thread_bits - len(threads)), registers)

    @property
    def lanes(self) -> tuple[int, ...]:
        return self.threads[:LANE_BITS]

    @property
    def warps(self) -> tuple[int, ...]:
        return self.threads[LANE_BITS:]

    @property
    def count(self) -> int:
        """Elements in each thread."""
        return 1 << len(self.registers)

    @property
    def copies(self) -> int:
        """The bits of a thread's number that make no difference to what it holds."""
        return union(1 << place for place, basis in enumerate(self.threads) if not basis)

    @property
    def indices(self) -> tuple[int, ...]:
        return _indices(self.registers, self.constant)

    def holds(self, other: Layout) -> bool:
        """Does each thread already have all the elements that `other` gives it?"""
        wanted = union(other.registers) | other.constant ^ self.constant
        return self.threads == other.threads and not wanted & ~union(self.registers)

    def through(self, view: LinearMap) -> Layout:
        """What each thread needs of a source, to hold this layout of a view of it."""
        return _through(self, view)

    def behind(self, view: LinearMap) -> Layout:
        """A layout for a view that moves least, when its source has this one."""
        origin = {basis: 1 << place for place, basis in enumerate(view.bases) if basis}
        spare = [1 << place for place, basis in enumerate(view.bases) if not basis]
        threads = [origin.get(basis) or (spare.pop(0) if spare else 0) for basis in self.threads]
        return Layout.covering(1 << len(view.bases), threads, (origin.get(bit, 0) for bit in self.registers))


@functools.lru_cache(maxsize=1024)
def _indices(registers: tuple[int, ...], constant: int) -> tuple[int, ...]:
    return tuple(combinations(registers, constant))


@functools.lru_cache(maxsize=4096)
def _through(layout: Layout, view: LinearMap) -> Layout:
    registers = tuple(filter(None, map(view.linear, layout.registers)))
    return Layout(tuple(map(view.linear, layout.threads)), registers, view(layout.constant))
