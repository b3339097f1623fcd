"""Places the barriers that keep one program's threads from overtaking one another's accesses.

Lowering records the accesses to shared and global memory, in order and with its loops and branches.
Once it is done, a barrier goes before each access that conflicts with one made since the last.
"""

from __future__ import annotations

import contextlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeAlias

import attrs

from ptxtile.analysis.alias import AliasAnalysis

ALWAYS = 1 << 30


@attrs.frozen
class MemoryAccess:
    memory: range | frozenset[int]  # bytes of shared memory, or the launch's arrays
    writes: bool
    # Accesses with one owner cannot race: each address is one thread's in both, or they commute.
    owner: object = None
    owner_lasts: int = 0  # from one iteration to the next, of this many of the enclosing loops
    byte_range: tuple[object, range] | None = None  # bytes around what a register holds in the first thread

    def races(self, other: MemoryAccess) -> bool:
        """Given that they are to the same memory, and that one writes."""
        if self.owner is not None and self.owner == other.owner:
            return False
        mine, theirs = self.byte_range, other.byte_range
        return mine is None or theirs is None or mine[0] is not theirs[0] or _intersect(mine[1], theirs[1])

    def next_iteration(self) -> MemoryAccess:
        return MemoryAccess(self.memory, self.writes, self.owner if self.owner_lasts else None)

    def outside_loop(self) -> MemoryAccess:
        return MemoryAccess(
            self.memory, self.writes, self.owner if self.owner_lasts > 1 else None, self.owner_lasts - 1
        )


def _intersect(one: range, other: range) -> bool:
    return max(one.start, other.start) < min(one.stop, other.stop)


@attrs.define(eq=False, repr=False)
class _Step:
    """Straight-line code, or a whole branch or loop, seen from outside."""

    place: Any
    exposed: frozenset[MemoryAccess] = frozenset()  # what it may do before its first barrier
    left: frozenset[MemoryAccess] = frozenset()  # and after its last
    synchronises: bool = False  # whichever way it goes
    has_barrier: bool = False  # on any way
    leaves: bool = False  # may jump to the end of the enclosing loop


@attrs.define(eq=False, repr=False)
class _Nest:
    place: Any
    paths: list[list[_Event]]
    repeats: bool
    has_barrier: bool = False  # known once barriers are placed


_Event: TypeAlias = "_Step | _Nest"
_Pending: TypeAlias = dict[
    tuple[range | frozenset[int], bool], set[MemoryAccess]
]  # by memory, and whether they write


class BarrierAnalysis:
    def __init__(self, kernel: Any, arrays: AliasAnalysis, barrier: Callable[[], None]) -> None:
        self._k, self._arrays, self._barrier = kernel, arrays, barrier
        self._events: list[_Event] = []

    def record(self, *accesses: MemoryAccess, stays_pending: bool = True) -> None:
        """Call before emitting the accesses. One that a barrier is sure to follow need not stay pending."""
        self._events.append(
            _Step(self._k.mark(), frozenset(accesses), frozenset(accesses if stays_pending else ()))
        )

    def barrier(self) -> None:
        self._barrier()
        self._events.append(_Step(None, synchronises=True, has_barrier=True))

    def may_leave(self) -> None:
        self._events.append(_Step(None, leaves=True))

    def nest(self, repeats: bool) -> _Nest:
        """Call before emitting a branch or loop; then record each of its paths."""
        self._events.append(nest := _Nest(self._k.mark(), [], repeats))
        return nest

    @contextlib.contextmanager
    def path(self, nest: _Nest) -> Iterator[None]:
        outer, self._events = self._events, []
        nest.paths.append(self._events)
        yield
        self._events = outer

    def apart(self) -> contextlib.AbstractContextManager[None]:
        """For code that one thread runs by itself, on memory that no other writes."""
        return self.path(_Nest(None, [], repeats=False))

    def finish(self) -> None:
        self._order(self._events, repeats=False)

    def _conflicts(self, pending: _Pending, later: MemoryAccess) -> bool:
        return any(
            (writes or later.writes)
            and any(map(later.races, accesses))
            and self._overlap(memory, later.memory)
            for (memory, writes), accesses in pending.items()
        )

    def _overlap(self, one: range | frozenset[int], other: range | frozenset[int]) -> bool:
        if isinstance(one, range) and isinstance(other, range):
            return _intersect(one, other)
        return (
            isinstance(one, frozenset)
            and isinstance(other, frozenset)
            and not self._arrays.assume_disjoint(one, other)
        )

    def _summarise(self, event: _Event) -> _Step:
        if isinstance(event, _Step):
            return event
        paths = [self._order(path, event.repeats) for path in event.paths]
        exposed = frozenset().union(*(path.exposed for path in paths))
        left = frozenset().union(*(path.left for path in paths))
        if event.repeats:
            exposed, left = (
                frozenset(map(MemoryAccess.outside_loop, accesses)) for accesses in (exposed, left)
            )
        synchronises = not event.repeats and all(path.synchronises for path in paths)
        event.has_barrier = any(path.has_barrier for path in paths)
        return _Step(event.place, exposed, left, synchronises, event.has_barrier)

    def _order(self, events: list[_Event], repeats: bool) -> _Step:
        steps = [self._summarise(event) for event in events]
        whole = self._sweep(steps, set())
        if repeats:
            self._sweep(
                steps,
                {access.next_iteration() for access in whole.left},
            )
            whole = self._sweep(steps, set())
        return whole

    def _sweep(self, steps: list[_Step], before: Iterable[MemoryAccess]) -> _Step:
        pending: _Pending = defaultdict(set)
        exposed: set[MemoryAccess] = set()
        escaped: set[MemoryAccess] = set()
        synchronised = False
        for step in (_Step(None, left=frozenset(before)), *steps):
            if any(self._conflicts(pending, later) for later in step.exposed):
                with self._k.at(step.place):
                    self._barrier()
                step.exposed, step.synchronises, step.has_barrier = frozenset(), True, True
            if not synchronised:
                exposed |= step.exposed
            if step.synchronises:
                pending.clear()
                synchronised = True
            for access in step.left:
                pending[access.memory, access.writes].add(access)
            if step.leaves:
                escaped.update(*pending.values())
        left = frozenset(escaped.union(*pending.values()))
        return _Step(None, frozenset(exposed), left, synchronised, any(step.has_barrier for step in steps))
