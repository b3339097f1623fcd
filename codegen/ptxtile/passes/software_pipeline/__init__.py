"""Software pipelining: a loop's loads become cp.async copies that run some iterations ahead."""

from __future__ import annotations

from ptxtile.ir import Function, ops
from ptxtile.passes.context import Buffering, PassContext


def pipeline_loops(function: Function, context: PassContext) -> Function:
    """Takes the loads that feed a dot, and all those of a loop that asks for `num_stages`."""
    if context.buffering < Buffering.CP_ASYNC:
        return function
    loops = [op for op in function.body.walk() if op.kind is ops.FOR]
    has_dot = context.analyses(function).has(ops.DOT)
    if not context.target.async_copy or not any(has_dot or loop["num_stages"] for loop in loops):
        return function
    from ptxtile.passes.software_pipeline.plan import Planner
    from ptxtile.passes.software_pipeline.rewrite import Pipeliner

    planner = Planner(function, context)
    plans = {loop: plan for loop in loops if (plan := planner.plan(loop))}
    return Pipeliner(function, plans).run() if plans else function
