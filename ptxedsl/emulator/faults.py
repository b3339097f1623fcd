"""Faults as the checks raise them, and as the user reads them."""

from __future__ import annotations

import linecache
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import attrs

from ptxedsl.emulator.checks import Check
from ptxedsl.emulator.findings import Finding
from ptxedsl.emulator.values import Undefined
from ptxedsl.errors import Location
from ptxedsl.instruction import Instruction
from ptxedsl.module import Module
from ptxedsl.statements import Loc

if TYPE_CHECKING:
    from ptxedsl.emulator.launch import EmulatedLaunch
    from ptxedsl.emulator.program import Program
    from ptxedsl.emulator.threads import Threads


@attrs.frozen
class Site:
    """An instruction that a fault's message points to, with its thread and its role: "earlier write by"."""

    role: str
    thread: int | None  # numbered across the grid
    instruction: Instruction | None
    callers: Sequence[Instruction] = ()
    time: int | None = None  # of an earlier access


class Fault(Exception):
    """Becomes a KernelFault at the launch, which can name blocks, threads and lines.

    One with a `check` is given to the launch's `report`, which may return. Any other is raised.
    """

    def __init__(self, problem: str, *sites: Site, check: Check | None = None) -> None:
        super().__init__(problem)
        self.problem = problem
        self.sites = sites
        self.check = check

    def locations(self, launch: EmulatedLaunch) -> list[Location]:
        instructions = [each for site in self.sites for each in (site.instruction, *site.callers) if each]
        return [location for each in instructions for location in launch.program.source_lines.get(each, ())]

    def finding(self, launch: EmulatedLaunch) -> Finding:
        program, kernel = launch.program, launch.kernel.name
        lines = [
            f"{each.location.file}:{each.location.line}" if each.location else ptx_line(program.module, each)
            for site in self.sites
            if (each := site.instruction)
        ]
        kind = self.check or self.problem.partition(":")[0]
        place = lines[0] if lines and isinstance(lines[0], str) else kernel
        site = f"{kernel} {kind} {sorted(map(str, lines))}"
        return Finding(site, self.message(launch), f"{self.check}@{place}" if self.check else "")

    def message(self, launch: EmulatedLaunch) -> str:
        """Of a tile kernel it names programs, and threads and PTX only if two accesses are in one program."""
        tiles, problem = launch.tile_programs, self.problem
        named = [(site.thread, site.time) for site in self.sites if site.thread is not None]
        in_detail = tiles is None or len({tiles.program(*each) for each in named}) < len(named)
        if not in_detail:
            problem = problem.replace("another thread", "another program")
        lines = [f"kernel {launch.kernel.name}: {problem}"]
        for site in self.sites:
            if site.thread is None:
                who = ""
            elif tiles is None:
                who = f" {launch.name_thread(site.thread)}"
            else:
                who = f" program {tiles.program(site.thread, site.time)}"
                who += f", thread {tiles.thread(site.thread)}" * in_detail
            lines.append(f"  {site.role}{who}")
            if site.instruction is not None:
                lines += _place(launch.program, site.instruction, "", in_detail)
            for caller in site.callers[:8]:
                lines += _place(launch.program, caller, "called from ", True)
        return "\n".join(lines)


def report_undefined_use(threads: Threads, undefined: Undefined, use: str) -> None:
    position = int(undefined.bits.nonzero()[0][0])
    fault = Fault(
        f"uninitialised data reaches {use}: {undefined.cause}",
        threads.site(position),
        Site("the data comes from", None, undefined.origin),
        check=Check.UNINITIALISED,
    )
    threads.batch.launch.report(fault)


def ptx_line(module: Module, instruction: Instruction) -> int:
    return instruction.line if instruction.line is not None else module.line_of(instruction)


def _place(program: Program, instruction: Instruction, relation: str, with_ptx: bool) -> Iterator[str]:
    locations = program.source_lines.get(instruction, ())
    if with_ptx or not locations:
        yield f"    {relation}PTX line {ptx_line(program.module, instruction)}: {instruction.mnemonic}"
    for depth, location in enumerate(locations):
        text = linecache.getline(location.file, location.line).strip()
        yield f"    {'inlined at ' if depth else ''}{location}" + (f": {text}" if text else "")


def source_lines(module: Module) -> dict[Instruction, tuple[Location, ...]]:
    """Each instruction's source line, followed by the lines that it was inlined into."""
    found: dict[Instruction, tuple[Location, ...]] = {}
    for function in module.functions.values():
        outer: dict[Location | None, tuple[Location, ...]] = {}
        for statement in function.statements():
            if isinstance(statement, Loc):
                site = statement.inlined_at
                outer[statement.location] = (site, *outer.get(site, ())[:16]) if site else ()
            elif isinstance(statement, Instruction) and (location := statement.location):
                found[statement] = (location, *outer.get(location, ()))
    return found
