"""Lowers a whole function: its parameters, its body, then its barriers and the plan that launches it."""

from __future__ import annotations

from typing import Final

import attrs

import ptxedsl
from ptxedsl import b32
from ptxtile.analysis.geometry import Geometry, registers_each
from ptxtile.analysis.residence import Residence
from ptxtile.analysis.study import Study
from ptxtile.analysis.units import ROOM_TO_SPILL, fewest_registers, warpgroup_dots
from ptxtile.capabilities import capabilities
from ptxtile.diagnostics import Diagnostic, OutOfResources
from ptxtile.ir import Function, Op
from ptxtile.layouts.linear import round_up
from ptxtile.lowering.barriers import Ordering
from ptxtile.lowering.context import Lowering
from ptxtile.lowering.emitter import Emitter
from ptxtile.lowering.grid import Grid, identifier
from ptxtile.lowering.shared_memory import SWIZZLE_PERIOD, SharedMemory
from ptxtile.passes.assign_layouts import Layouts
from ptxtile.plan import Options, Slot

MOST_ELEMENTS_A_THREAD: Final = 1024


@attrs.frozen
class Lowered:
    module: ptxedsl.Module
    entry: str
    slots: tuple[Slot, ...]
    shared_bytes: int
    remarks: list[Diagnostic]


def _check_sizes(layouts: Layouts) -> None:
    for owner, layout in layouts.items():
        if isinstance(owner, Op) and layout.count > MOST_ELEMENTS_A_THREAD:
            problem = f"this tile gives each thread {layout.count:,} elements"
            limit = f"the limit is {MOST_ELEMENTS_A_THREAD:,}"
            raise OutOfResources(owner.span, f"{problem}; {limit}", "Use a smaller tile, or more num_warps.")


def _register_limit(function: Function, options: Options, geometry: Geometry) -> int | None:
    """The user's, unless the assembler would refuse it, or a producer's share is already settled."""
    if options.maxnreg is None or geometry.producer_warps:
        return None
    fewest = fewest_registers(function, geometry.warps, capabilities(options.target))
    if len(warpgroup_dots(function)) > 1:
        fewest = min(fewest + ROOM_TO_SPILL, registers_each(1, geometry.warps))
    return max(options.maxnreg, fewest)


def _kernel(function: Function, options: Options, geometry: Geometry) -> ptxedsl.Kernel:
    registers = _register_limit(function, options, geometry)
    kernel = ptxedsl.Kernel(
        identifier(function.name),
        geometry.threads,
        max_registers=registers,
        min_blocks=None if registers else geometry.blocks,
        cluster=geometry.cluster if geometry.cluster > 1 else None,
    )
    kernel.location = ptxedsl.Location(function.span.file, function.span.line, 1)
    return kernel


def lower(study: Study, options: Options, geometry: Geometry, layouts: Layouts) -> Lowered:
    function, facts, arrays = study.function, study.facts, study.arrays
    _check_sizes(layouts)
    k, sharing = _kernel(function, options, geometry), geometry.programs_per_block
    e = Emitter(k, capabilities(options.target))
    uses_warpgroups = bool(warpgroup_dots(function))
    grid = Grid(e, geometry, uses_warpgroups)
    limit = e.target.shared_bytes // sharing
    budget = e.target.shared_budget(geometry.blocks or 1) if geometry.producer_warps else limit
    shared = SharedMemory(e, e.register(b32), limit, budget)
    order = Ordering(k, arrays, grid.barrier)
    lowering = Lowering(
        e, shared, order, grid, layouts, facts, Residence(function), arrays, uses_warpgroups, function.span
    )
    for value, argument in zip(function.body.arguments, function.arguments, strict=True):
        if arrays.uses.get(value):
            lowering.scalars[value] = grid.parameter(argument.index, argument.name, value.element)
    entry = k.mark()
    lowering.block(function.body)
    order.finish()
    if lowering.turns:
        from ptxtile.lowering.turns import place_turns

        place_turns(lowering, lowering.consumers_start)
    each = round_up(shared.size, SWIZZLE_PERIOD) if sharing > 1 else shared.size
    if each:
        with k.at(entry):
            e.run(("mov", "u32"), k.dynamic_shared(f"{k.name}$shared", SWIZZLE_PERIOD), out=shared.base)
            if sharing > 1:
                e.run(("mad", "lo", "s32"), grid.warp, each, shared.base, out=shared.base)
    module = ptxedsl.Module.of(k, target=options.target)
    return Lowered(module, k.name, tuple(grid.slots), each * sharing, lowering.remarks)
