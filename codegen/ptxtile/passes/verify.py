"""The verifier: a function's structure and types, and once it has layouts, those too."""

from __future__ import annotations

from ptxtile.analysis.dataflow import is_control, variables
from ptxtile.analysis.operand_layouts import missing_sources, operand_layouts, yield_layouts
from ptxtile.analysis.rematerialisation import Rematerialisation
from ptxtile.ir import Function, IllFormed, Op, Space, Stage, Value, ops
from ptxtile.ir.verify import verify_structure
from ptxtile.layouts.linear import union, without_axis
from ptxtile.layouts.registers import Layout


def verify(function: Function) -> None:
    verify_structure(function)
    if function.stage < Stage.LAYOUTS:
        return
    remat = Rematerialisation(function)
    for op in function.body.walk():
        _verify_layouts(op, function, remat)
        if function.stage >= Stage.CONVERSIONS and not remat.is_rematerialised_op(op):
            reads = list(zip(op.operands, operand_layouts(op, function.config), strict=True))
            for region in op.regions:
                reads += zip(region.yields, yield_layouts(op, region), strict=True)
            for value, layout in reads:
                if layout is not None and any(missing_sources(value, layout, remat)):
                    raise IllFormed(op, f"reads a {value} in a layout that it does not have")


def _verify_layouts(op: Op, function: Function, remat: Rematerialisation) -> None:
    for value in (*op.results, *(value for region in op.regions for value in region.arguments)):
        if (value.layout is not None) != (bool(value.shape) and not remat.is_rematerialised(value)):
            raise IllFormed(op, f"gives a {value} {'with a' if value.layout else 'with no'} layout")
        if value.space is Space.REGISTERS and not _fits(
            value, function, is_part=op.kind is ops.CONVERT_LAYOUT
        ):
            raise IllFormed(op, f"gives a {value} a layout that does not fit it")
    if (
        "layout" in op.kind.attributes
        and op.operands
        and op.operands[-1 if op.kind is ops.TMA_STORE else 0].shape
    ):
        if op.layout is None:
            raise IllFormed(op, "has no layout")
        if op.kind is ops.REDUCE and op.results[0].shape:
            reduced = op.layout.through(without_axis(op.operands[0].shape, op["axis"]))
            if any(result.layout != reduced for result in op.results):
                raise IllFormed(op, "does not give its operand's layout without the axis")
    if is_control(op) and any(len({name.layout for name in each.names}) > 1 for each in variables(op)):
        raise IllFormed(op, "carries a value in two layouts")


def _fits(value: Value, function: Function, is_part: bool) -> bool:
    """A conversion may give just the part of a tile that a view reads."""
    layout: Layout = value.register_layout
    bases = [basis for basis in (*layout.threads, *layout.registers) if basis]
    is_covered = union(bases) < value.size if is_part else union(bases) == value.size - 1
    return is_covered and len(set(bases)) == len(bases) and len(layout.threads) == function.config.thread_bits
