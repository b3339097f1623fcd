"""Faults as the checks raise them, and as the user reads them."""

from __future__ import annotations

import linecache
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import attrs

from ptxedsl.emulator.values import Undefined
from ptxedsl.errors import KernelFault, Location
from ptxedsl.instruction import Instruction
from ptxedsl.module import Module
from ptxedsl.statements import Loc

if TYPE_CHECKING:
    from ptxedsl.emulator.launch import EmulatedLaunch
    from ptxedsl.emulator.threads import Threads


@attrs.frozen
class Site:
    """An instruction that a fault's message points to, with its thread and its role: "earlier write by"."""

    role: str
    thread: int | None  # numbered across the grid
    instruction: Instruction | None
    callers: Sequence[Instruction] = ()


class Fault(Exception):
    """Becomes a KernelFault at the launch, which can name blocks, threads and lines."""

    def __init__(self, problem: str, *sites: Site) -> None:
        super().__init__(problem)
        self.problem = problem
        self.sites = sites

    def explained(self, launch: EmulatedLaunch) -> KernelFault:
        lines = [f"kernel {launch.kernel.name}: {self.problem}"]
        for site in self.sites:
            who = "" if site.thread is None else f" {launch.name_thread(site.thread)}"
            lines.append(f"  {site.role}{who}")
            if site.instruction is not None:
                lines += _place(launch.program.module, site.instruction, "")
            for caller in site.callers[:8]:
                lines += _place(launch.program.module, caller, "called from ")
        return KernelFault("\n".join(lines))


def undefined_use(threads: Threads, undefined: Undefined, use: str) -> Fault:
    position = int(undefined.bits.nonzero()[0][0])
    return Fault(
        f"uninitialised data reaches {use}: {undefined.cause}",
        threads.site(position),
        Site("the data comes from", None, undefined.origin),
    )


def ptx_line(module: Module, instruction: Instruction) -> int:
    return instruction.line if instruction.line is not None else module.line_of(instruction)


def _place(module: Module, instruction: Instruction, relation: str) -> Iterator[str]:
    yield f"    {relation}PTX line {ptx_line(module, instruction)}: {instruction.mnemonic}"
    for depth, location in enumerate(source_lines(module).get(instruction, ())):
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
