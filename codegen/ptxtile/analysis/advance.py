"""Proves that a loop's iterations touch different memory through one pointer."""

from __future__ import annotations

from ptxtile.analysis.facts import Facts
from ptxtile.ir import Op, Value, ops
from ptxtile.ir.folding import constant_integer

_DEEPEST = 24


def moves_clear(pointer: Value, facts: Facts, loop: Op) -> bool:
    """Does a tile of known steps move, in each iteration, by at least its own extent?"""
    (body,) = loop.regions
    inside = {*body.arguments, *(result for op in body.walk() for result in op.results)}

    def advance(value: Value, depth: int) -> int | None:
        op = value.op
        if value not in inside or value.made_by(ops.CONSTANT, ops.ARANGE, ops.PROGRAM_ID, ops.NUM_PROGRAMS):
            return 0
        if value is body.arguments[0]:
            return constant_integer(loop.operands[2])
        if value in body.arguments:
            update = body.yields[body.arguments.index(value) - 1].made_by(ops.ADD)
            return constant_integer(update.operands[1]) if update and update.operands[0] is value else None
        if (
            op is None
            or depth > _DEEPEST
            or not (op.kind.elementwise or op.kind is ops.VIEW)
            or not op.operands
        ):
            return None
        if op.kind is ops.ASSEMBLY or op.kind is ops.MAP:
            return None
        moves = [advance(operand, depth + 1) for operand in op.operands]
        first, last = moves[0], moves[-1]
        if first is None or last is None or not any(moves):
            return None if None in moves else 0
        if op.operands[0].element.bits < 32 or value.element.bits < 32 or value.element.is_float:
            return None
        if op.kind in (ops.VIEW, ops.PROMISE, ops.CAST):
            return first
        if op.kind is ops.MUL and (factor := constant_integer(op.operands[1])) is not None:
            return first * factor
        unit = {ops.ADD: 1, ops.SUB: -1, ops.OFFSET: value.element.is_pointer and value.element.target.bytes}
        return first + unit[op.kind] * last if op.kind in unit else None

    extent = sum(abs(step or 0) for step in facts.steps) + pointer.element.target.bytes
    return abs(advance(pointer, 0) or 0) >= extent
