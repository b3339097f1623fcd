"""Accesses that run off the end of one array and land in another, which their addresses alone do not show."""

from __future__ import annotations

import collections
from typing import TYPE_CHECKING, TypeAlias

import attrs

from ptxedsl.emulator.checks import Check
from ptxedsl.emulator.faults import Fault, Site
from ptxedsl.emulator.memory import Piece, Region
from ptxedsl.emulator.steps import Step
from ptxedsl.operands import Variable

if TYPE_CHECKING:
    from ptxedsl.emulator.launch import EmulatedLaunch


@attrs.frozen
class Parameter:
    """Eight bytes of a kernel's parameter, which may be a pointer."""

    variable: Variable
    offset: int


@attrs.frozen
class LocalArray:
    start: int  # within the variable that holds all of a function's


Origin: TypeAlias = Parameter | LocalArray


_Sighting: TypeAlias = tuple[Step, Region, int, int, int]  # with an index into it, a size and a thread


class Overruns:
    """A pointer into one view may be used to reach another, so the fault is an expression that does both."""

    def __init__(self, launch: EmulatedLaunch) -> None:
        self._launch = launch
        self.seen: set[tuple[Step, Region]] = set()
        self._by_expression: dict[object, list[_Sighting]] = collections.defaultdict(list)

    def note_global(self, piece: Piece, verb: str) -> None:
        """At an instruction's first access to each region."""
        threads, region = piece.threads, piece.region
        step, instruction = threads.step, threads.step.instruction
        self.seen.add((step, region))
        if instruction is None or threads.frame.parent:
            return
        thread = threads.batch.first_thread + threads.lanes.item(0)
        new = step, region, piece.index.item(0), piece.size, thread
        earlier = self._by_expression[instruction.location or instruction, verb]
        others = [each for each in earlier if each[1] is not region] if earlier else []
        home = self.home(step) if others else None
        for other in others:
            if home and home in (region, other[1]) and self.home(other[0]) is home:
                self._report(home, other if region is home else new, verb)
        if home or not others:
            earlier.append(new)

    def _report(self, home: Region, stray: _Sighting, verb: str) -> None:
        step, region, index, size, thread = stray
        problem = home.describe_overrun(
            f"{size}-byte {verb}", region.start - region.lead + index - home.start
        )
        site = Site("in", thread, step.instruction)
        self._launch.report(Fault(f"{problem}; it lands in {region.name}", site, check=Check.BOUNDS))

    def home(self, step: Step) -> Region | None:
        """The array that its address comes from, if there is just one."""
        launch, homes = self._launch, set()
        for origin in launch.routine.address_origins.get(step, ()):
            if isinstance(origin, Parameter):
                address = launch.parameter_word(origin.variable, origin.offset)
                if (region := launch.memory.near(address)) and not region.distance(address):
                    homes.add(region)
        return homes.pop() if len(homes) == 1 else None

    def check_local(self, piece: Piece, verb: str) -> None:
        threads, region = piece.threads, piece.region
        routine = threads.frame.routine
        if "__local_depot" not in region.name:
            return
        arrays = [
            each for each in routine.address_origins.get(threads.step, ()) if isinstance(each, LocalArray)
        ]
        if len(arrays) != 1:
            return
        start = arrays[0].start
        size = min((each for each in routine.local_array_starts if each > start), default=region.size) - start
        offsets = piece.index % region.pitch - region.lead - start
        if (outside := (offsets < 0) | (offsets + piece.size > size)).any():
            problem = (
                f"out of bounds: {piece.size}-byte {verb} at byte {offsets[outside.argmax()]} of a local "
                f"array of {size} bytes; it lands in another one"
            )
            self._launch.report(threads.fault(outside, problem, Check.BOUNDS))
