"""From tile IR to a PTX module and the plan that launches it."""

from __future__ import annotations

from collections.abc import Iterator

import attrs

import ptxedsl
from ptxtile.analysis.arrays import ELSEWHERE, Arrays
from ptxtile.analysis.channels import MOST_CONSUMER_WARPS, ChannelPlanner
from ptxtile.analysis.facts import Analysis
from ptxtile.analysis.flow import Flow
from ptxtile.analysis.geometry import Geometry, choose_geometry, with_producer
from ptxtile.analysis.guards import limit_divisors, specialised_arguments
from ptxtile.analysis.prefetch import Prefetcher
from ptxtile.capabilities import capabilities
from ptxtile.diagnostics import Diagnostic, OutOfResources
from ptxtile.ir import Function, ops
from ptxtile.lowering.kernel import lower
from ptxtile.passes.assign_layouts import assign_layouts
from ptxtile.passes.fuse import Fuse
from ptxtile.passes.induction import carry_offsets
from ptxtile.passes.legalise import Legalise
from ptxtile.passes.pad import Pad
from ptxtile.passes.pipeline import Pipeline
from ptxtile.passes.rewriter import Rewriter
from ptxtile.passes.schedule_dots import schedule_dots
from ptxtile.passes.specialise import specialise
from ptxtile.passes.stage import stage_operands
from ptxtile.passes.widen import widen_offsets
from ptxtile.plan import LaunchPlan, Options


@attrs.frozen
class Compilation:
    module: ptxedsl.Module
    plan: LaunchPlan
    function: Function  # as it was lowered
    remarks: tuple[Diagnostic, ...]  # what became of each load and store, and why nothing better


@attrs.frozen
class _Strategy:
    producer: bool
    spare_stages: int


def compile_function(function: Function, options: Options) -> Compilation:
    function = widen_offsets(Pad(function).run())
    carry_offsets(function.body)
    function = Fuse(function, options.enable_fp_fusion and not options.strict_floats).run()
    geometry = choose_geometry(function, options)
    function = Legalise(function, capabilities(options.target), geometry.warps).run()
    refusals = []
    for strategy in _strategies(function, options):
        try:
            return _schedule(function, options, geometry, strategy)
        except OutOfResources as too_big:
            refusals.append(too_big)
    raise refusals[0]


def _strategies(function: Function, options: Options) -> Iterator[_Strategy]:
    """Fastest first, then those that take less shared memory."""
    if not function.contains(ops.FOR):
        yield _Strategy(False, 0)
        return
    can_specialise = capabilities(options.target).warpgroups and options.num_warps <= MOST_CONSUMER_WARPS
    for producer in (True, False) if can_specialise and not options.cooperative else (False,):
        # Triton keeps one buffer fewer than num_stages on most targets, so programs are sized for that.
        yield from (_Strategy(producer, spare) for spare in (0, 1))


def _schedule(function: Function, options: Options, geometry: Geometry, strategy: _Strategy) -> Compilation:
    target, stages, spare = capabilities(options.target), options.num_stages, strategy.spare_stages
    function, fine = limit_divisors(function)
    facts, arrays = Analysis(function), Arrays(function, Flow(function), options.overlapping)
    specialised = specialised_arguments(function, facts, target)
    remarks: list[Diagnostic] = []
    if strategy.producer:
        planner = ChannelPlanner(function, facts, arrays, target, stages, spare)
        if fetches := planner.plan():
            geometry = with_producer(function, geometry.warps, fetches, target)
            function = specialise(function, fetches)
            facts, arrays = Analysis(function), arrays.for_rewritten(function)
        remarks += planner.remarks
    prefetcher = Prefetcher(function, facts, arrays, target, stages, spare)
    if rings := prefetcher.plan():
        function = Pipeline(function, rings).run()
        facts, arrays = Analysis(function), arrays.for_rewritten(function)
    elif function.contains(ops.DOT):
        function = Rewriter(
            function
        ).run()  # what follows works in place, and the next strategy needs it untouched
        facts, arrays = Analysis(function), arrays.for_rewritten(function)
    layouts = assign_layouts(function, facts, target, geometry.warps)
    if function.contains(ops.DOT):
        stage_operands(function, layouts)
        schedule_dots(function, layouts)
    lowered = lower(function, options, geometry, layouts, facts, arrays)
    plan = LaunchPlan(
        entry=lowered.entry,
        threads=geometry.threads,
        shared_bytes=lowered.shared_bytes,
        slots=lowered.slots,
        programs_per_block=geometry.programs_per_block,
        specialised=specialised,
        disjoint=tuple(sorted(arrays.assumed_disjoint)),
        written=arrays.written - {ELSEWHERE},
        writes_elsewhere=ELSEWHERE in arrays.written,
        persistent=geometry.persistent,
        finely_specialised=fine & specialised,
    )
    remarks = list(dict.fromkeys(lowered.remarks + remarks + prefetcher.remarks))
    return Compilation(
        lowered.module, plan, function, tuple(sorted(remarks, key=lambda each: each.where.line))
    )
