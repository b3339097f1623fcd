"""Call frames. Threads that came through the same chain of calls share one, and can run together."""

from __future__ import annotations

import bisect
from typing import TYPE_CHECKING, TypeAlias

import numpy as np

from ptxedsl.emulator.addresses import BEST_ALIGNMENT, MOST_LOCAL_BYTES, STACK, WINDOWS, rounded_up
from ptxedsl.emulator.memory import Region
from ptxedsl.emulator.threads import Threads
from ptxedsl.emulator.values import Values
from ptxedsl.instruction import Instruction
from ptxedsl.operands import Signature, Variable
from ptxedsl.spaces import Space

if TYPE_CHECKING:
    from ptxedsl.emulator.batch import Batch
    from ptxedsl.emulator.decoding.control import CallStep
    from ptxedsl.emulator.decoding.decoder import Routine

ProgramPoint: TypeAlias = "tuple[Frame, int]"  # a frame and the number of a step
ALLOCATIONS = 1 << 30  # the local address from which `alloca` hands out memory
_ALLOCATION_GAP = 1024


class Frame:
    def __init__(
        self, batch: Batch, routine: Routine, parent: Frame | None = None, call: CallStep | None = None
    ):
        self.batch = batch
        self.routine = routine
        self.parent = parent
        self.call = call
        self.depth: int = parent.depth + 1 if parent else 0
        self.local_bytes: int = routine.stack.total + (parent.local_bytes if parent else 0)
        self._base: int = parent._base + parent.routine.stack.end if parent else STACK
        self.everyone = Threads(self, batch.lanes)  # holds the registers of threads that are not running
        self._regions: dict[Variable, Region] = {}
        self._children: dict[tuple[CallStep, Routine], Frame] = {}
        self._live_threads = 0
        self._allocated: list[Region] = []
        self._rank: tuple[int, ...] | None = None

    def open(self, lanes: Values) -> Threads:
        if len(lanes) == self.everyone.count:
            self.everyone.private.clear()  # they are about to share arrays between registers again
            return self.everyone
        return Threads(self, lanes, self.everyone, lanes)

    def enter(self, call: CallStep, routine: Routine, lanes: Values) -> Threads:
        child = self._children.get((call, routine))
        if child is None:
            child = self._children[call, routine] = Frame(self.batch, routine, self, call)
        for region in child._regions.values() if self.batch.launch.checks_definedness else ():
            region.undefine_rows(lanes)
        child._live_threads += len(lanes)
        return child.open(lanes)

    def leave(self, lanes: Values) -> Threads:
        assert self.parent is not None and self.call is not None
        self._live_threads -= len(lanes)
        if not self._live_threads:
            del self.parent._children[self.call, self.routine]
            self.discard()
        return self.parent.open(lanes)

    def discard(self) -> None:
        self.everyone.registers.clear()
        self.everyone.undefined.clear()
        self._regions.clear()
        self._allocated.clear()

    def state_hash(self) -> int:
        registers = frozenset((key, values.tobytes()) for key, values in self.everyone.registers.items())
        return hash(
            (registers, *(region.data.tobytes() for region in (*self._regions.values(), *self._allocated)))
        )

    def with_callees(self) -> list[Frame]:
        """This frame and all that it has called."""
        found = [self]
        for frame in found:
            found += frame._children.values()
        return found

    def callers(self) -> list[Instruction]:
        """The calls that led here, innermost first."""
        found, frame = [], self
        while frame.parent and frame.call and frame.call.instruction:
            found.append(frame.call.instruction)
            frame = frame.parent
        return found

    def path(self, step: int) -> list[tuple[Routine, int]]:
        """The place in each routine, from the kernel inwards."""
        found, frame = [(self.routine, step)], self
        while frame.parent and frame.call:
            found.append((frame.parent.routine, frame.call.number))
            frame = frame.parent
        return found[::-1]

    def rank(self, step: int) -> tuple[int, ...]:
        if self._rank is None:
            self._rank = tuple(n for routine, at in self.path(step)[:-1] for n in routine.flow.rank(at))
        return self._rank + self.routine.flow.rank(step)

    def address_of(self, symbol: Variable | Signature) -> int:
        """Within the symbol's own state space."""
        offset = self.routine.stack.starts.get(symbol)
        return self.batch.launch.address_of(symbol) if offset is None else self._base + offset

    def region_of(self, variable: Variable) -> Region:
        region = self._regions.get(variable)
        if region is None:
            start = WINDOWS[Space.LOCAL] + self.address_of(variable)
            region = Region.blank(
                f"local variable {variable.name}", Space.LOCAL, start, variable.size, self.batch
            )
            self._regions[variable] = region
        return region

    def allocate(self, threads: Threads, sizes: Values, alignment: int) -> int:
        """The local address of `alloca`'s memory."""
        start = rounded_up(self.batch.next_allocation, alignment) + alignment % BEST_ALIGNMENT
        size = int(sizes.max())
        self.batch.next_allocation = rounded_up(start + size, _ALLOCATION_GAP) + _ALLOCATION_GAP
        if self.local_bytes + size > MOST_LOCAL_BYTES or self.batch.next_allocation >> 32:
            raise threads.fault(sizes == size, f"stack overflow: no room for an alloca of {size} bytes")
        region = Region.blank(
            "memory from alloca", Space.LOCAL, WINDOWS[Space.LOCAL] + start, size, self.batch
        )
        region.sizes = np.zeros(len(self.batch.lanes), int)
        region.sizes[threads.lanes] = sizes
        self._allocated.append(region)
        return start

    def region_near(self, address: int) -> Region | None:
        frame = self
        if address >= ALLOCATIONS - _ALLOCATION_GAP:
            generic = WINDOWS[Space.LOCAL] + address + _ALLOCATION_GAP // 2
            while frame.parent and not (frame._allocated and frame._allocated[0].start <= generic):
                frame = frame.parent
            at = bisect.bisect(frame._allocated, generic, key=lambda region: region.start)
            return frame._allocated[at - 1] if at else None
        while frame.parent and (address < frame._base or not frame.routine.stack.starts):
            frame = frame.parent
        variable = frame.routine.stack.nearest(address - frame._base)
        return frame.region_of(variable) if variable else None


class Queue(dict[ProgramPoint, list[Values]]):
    """Threads that are not running, by the place where they will go on."""

    def add(self, place: ProgramPoint, lanes: Values) -> None:
        if len(lanes):
            self.setdefault(place, []).append(lanes)

    def lanes_at(self, place: ProgramPoint) -> Values:
        pieces = self[place]
        if len(pieces) > 1:
            pieces[:] = [np.sort(np.concatenate(pieces), kind="stable")]
        return pieces[0]

    def take(self, place: ProgramPoint) -> Values:
        lanes = self.lanes_at(place)
        del self[place]
        return lanes
