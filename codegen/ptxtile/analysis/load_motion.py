"""Which loads feed dots, and whether a load may happen earlier than it was written."""

from __future__ import annotations

from collections.abc import Sequence

from ptxtile.analysis.alias import AliasAnalysis, may_wait
from ptxtile.analysis.dataflow import reachable
from ptxtile.ir import Function, Op, Value, ops


def derived_from(tiles: Sequence[Value]) -> dict[Value, None]:
    """These, and the tiles that reach them through views and elementwise work alone."""

    def inputs(value: Value) -> Sequence[Value]:
        op = value.op
        return op.operands if op and value.shape and (op.kind.elementwise or op.kind is ops.VIEW) else ()

    return reachable(tiles, inputs)


def operand_loads(function: Function) -> set[Op]:
    """Of the matrices that dots multiply."""
    operands = [value for op in function.body.walk() if op.kind is ops.DOT for value in op.operands[:2]]
    return {
        load for value in derived_from(operands) if len(value.shape) > 1 and (load := value.made_by(ops.LOAD))
    }


def reordering_obstacle(load: Op, past: Sequence[Op], arrays: AliasAnalysis) -> str | None:
    """Why a load cannot happen before these operations. If it can, a guard tests what that rests on."""
    if ops.is_racy_load(load):
        return "it is volatile"
    for op in past:
        if may_wait(op, arrays.uses):
            return f"line {op.span.line} may wait for another program to write its data"
    if not arrays.assume_disjoint(arrays.of(load.operands[0]), arrays.written_by(past)):
        return "the same memory may be written meanwhile"
    return None
