"""From tile IR to a PTX module and the plan that launches it."""

from __future__ import annotations

from collections.abc import Sequence

import attrs

import ptxedsl
from ptxtile import census
from ptxtile.analysis.arrays import ELSEWHERE
from ptxtile.analysis.claims import prove_ranges
from ptxtile.analysis.geometry import MOST_REGISTERS, Geometry, choose_geometry, registers_each, with_blocks
from ptxtile.analysis.guards import keep_useful_facts
from ptxtile.analysis.study import Study
from ptxtile.capabilities import capabilities
from ptxtile.diagnostics import Diagnostic, OutOfResources
from ptxtile.ir import Function, ops
from ptxtile.lowering.kernel import lower
from ptxtile.passes.assign_layouts import assign_layouts
from ptxtile.passes.fuse import Fuse
from ptxtile.passes.induction import carry_offsets
from ptxtile.passes.legalise import Legalise
from ptxtile.passes.pad import Pad
from ptxtile.passes.warm_cache import warm_narrow_loads, warm_next_programs
from ptxtile.passes.widen import widen_offsets
from ptxtile.plan import LaunchPlan, Options

_MOST_CONSUMER_WARPS = 16


@attrs.frozen
class Compilation:
    module: ptxedsl.Module
    plan: LaunchPlan
    function: Function  # as it was lowered
    remarks: tuple[Diagnostic, ...]  # what became of each load and store, and why nothing better


def compile_function(function: Function, options: Options, numbers: Sequence[int]) -> Compilation:
    """`numbers` are the launch's arguments, then its grid. The plan says which others the code serves."""
    census.note(op.kind.name for op in function.body.walk())
    target = capabilities(options.target)
    function = widen_offsets(Pad(function).run())
    carry_offsets(function.body)
    function = Fuse(function, options.enable_fp_fusion and not options.strict_floats).run()
    geometry = choose_geometry(function, options)
    registers = min(options.maxnreg or MOST_REGISTERS, registers_each(1, geometry.warps))
    function, specialised, fine = keep_useful_facts(
        Legalise(function, target, geometry.warps, registers).run(), target
    )
    ranges, facts = prove_ranges(function, target, numbers)
    refusals = []
    for producer, spare_stages in _strategies(function, options):
        study = Study(function, facts, target, options.overlapping)
        try:
            compilation = _finish(
                study, options, _run_ahead(study, options, geometry, producer, spare_stages), not spare_stages
            )
        except OutOfResources as too_big:
            refusals.append(too_big)
        else:
            plan = attrs.evolve(
                compilation.plan,
                specialised=specialised,
                finely_specialised=fine,
                ranges=ranges,
                doubts=ranges.doubts_of(numbers),
            )
            return attrs.evolve(compilation, plan=plan)
    raise refusals[0]


def _strategies(function: Function, options: Options) -> list[tuple[bool, int]]:
    """Whether to use a producer warp, and how many stages to do without: fastest first, smallest last."""
    if not function.contains(ops.FOR):
        return [(False, 0), (False, 1)] if function.contains(ops.DOT) else [(False, 0)]
    has_producer = capabilities(options.target).warpgroups and function.contains(ops.DOT)
    producers = (
        (True, False)
        if has_producer and options.num_warps <= _MOST_CONSUMER_WARPS and not options.cooperative
        else (False,)
    )
    # Triton keeps one buffer fewer than num_stages on most targets, so programs are sized for that.
    return [(producer, spare) for producer in producers for spare in range(3)]


def _run_ahead(
    study: Study, options: Options, geometry: Geometry, producer: bool, spare_stages: int
) -> Geometry:
    """Start loads before their iteration. What only some kernels need is imported as they need it."""
    if producer:
        from ptxtile.analysis.producer import plan_producer
        from ptxtile.passes.specialise import specialise

        in_pairs = options.num_ctas > 1
        if fetches := plan_producer(study, geometry.warps, options.num_stages, spare_stages, in_pairs):
            geometry = fetches.geometry
            study.move_to(specialise(study.function, fetches))
    if study.function.contains(ops.FOR):
        from ptxtile.analysis.prefetch import Prefetcher
        from ptxtile.passes.pipeline import Pipeline

        plans = Prefetcher(study, options.num_stages, spare_stages).plan()
        # A dot's passes work in place, and another strategy may need the function as it is.
        if plans or (study.function.contains(ops.DOT) and not geometry.producer_warps):
            study.move_to(Pipeline(study.function, plans).run())
    else:
        warm_next_programs(study)
    if not study.function.contains(ops.DOT):
        warm_narrow_loads(study)
    return geometry if geometry.producer_warps else with_blocks(study.function, geometry, study.target)


def _finish(study: Study, options: Options, geometry: Geometry, has_room: bool) -> Compilation:
    function, arrays = study.function, study.arrays
    layouts = assign_layouts(function, study.facts, study.target, geometry.warps)
    if function.contains(ops.DOT):
        from ptxtile.passes.schedule_dots import schedule_dots
        from ptxtile.passes.stage import stage_operands

        stage_operands(function, layouts)
        schedule_dots(function, layouts, geometry, has_room)
    lowered = lower(study, options, geometry, layouts)
    census.note(op.kind.name for op in function.body.walk())
    plan = LaunchPlan(
        entry=lowered.entry,
        threads=geometry.threads,
        shared_bytes=lowered.shared_bytes,
        slots=lowered.slots,
        programs_per_block=geometry.programs_per_block,
        specialised=frozenset(),
        disjoint=tuple(sorted(arrays.assumed_disjoint)),
        written=arrays.written - {ELSEWHERE},
        writes_elsewhere=ELSEWHERE in arrays.written,
        cluster=geometry.cluster,
        persistent=geometry.persistent,
    )
    remarks = sorted(dict.fromkeys(lowered.remarks + study.remarks), key=lambda each: each.where.line)
    return Compilation(lowered.module, plan, function, tuple(remarks))
