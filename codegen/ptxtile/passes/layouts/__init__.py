"""The passes that decide where each tile is held, and make every move between layouts an operation."""

from __future__ import annotations

from ptxtile.ir import Function, ops
from ptxtile.passes.context import PassContext
from ptxtile.passes.layouts.assign import assign_layouts
from ptxtile.passes.layouts.conversions import hoist_conversions, insert_conversions

__all__ = ["assign_layouts", "hoist_conversions", "insert_conversions", "stage_operands"]


def stage_operands(function: Function, context: PassContext) -> Function:
    """Puts in shared memory those operands of dots that are held far from where they are needed."""
    if not context.analyses(function).has(ops.DOT):
        return function
    from ptxtile.passes.layouts.staging import Stager

    copies = Stager(function, context).run()
    return context.edited(function, copies) if copies else function
