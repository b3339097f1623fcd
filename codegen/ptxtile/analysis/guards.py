"""Finds the arguments whose alignment and sign can change the code, so that no other recompiles it."""

from __future__ import annotations

from collections.abc import Sequence

import attrs

from ptxtile.analysis.access import Access, accesses_memory
from ptxtile.analysis.facts import Analysis
from ptxtile.analysis.flow import Flow, reachable
from ptxtile.capabilities import Capabilities
from ptxtile.ir import Function, Value, ops, types
from ptxtile.ir.folding import uniform
from ptxtile.plan import COMMON_DIVISOR


def limit_divisors(function: Function) -> tuple[Function, frozenset[int]]:
    """Forget large divisors, except of what a tile is wrapped by: a multiple of the tile never splits it.

    Also gives those exceptions.
    """
    moduli = {op.operands[1] for op in function.body.walk() if op.kind is ops.REM and op.result.shape}
    scalars = {uniform(modulus) for modulus in moduli} if function.contains(ops.DOT) else set()
    pairs = zip(function.body.arguments, function.arguments, strict=True)
    fine = frozenset(argument.index for value, argument in pairs if value in scalars)
    arguments = [
        each if each.index in fine else attrs.evolve(each, divisor=min(each.divisor, COMMON_DIVISOR))
        for each in function.arguments
    ]
    return attrs.evolve(function, arguments=arguments), fine


def specialised_arguments(function: Function, facts: Analysis, target: Capabilities) -> frozenset[int]:
    flow = Flow(function)
    starts: list[Value] = []

    def along(mask: Value, bit: int, seen: set[tuple[Value, int]]) -> None:
        """Gather the parts of a mask that vary along a vector."""
        waiting = [(mask, bit)]
        while waiting:
            mask, bit = item = waiting.pop()
            if item in seen or not bit:
                continue
            seen.add(item)
            if view := mask.made_by(ops.VIEW):
                waiting.append((view.operands[0], view["mapping"].linear(bit)))
            elif logic := mask.made_by(ops.AND, ops.OR, ops.NOT):
                waiting += [(operand, bit) for operand in logic.operands]
            else:
                starts.append(mask)

    seen: set[tuple[Value, int]] = set()
    for op in function.body.walk():
        if accesses_memory(op) and op.operands[0].shape:
            starts.append(op.operands[0])
            along(op.operands[1], next(Access.of(op, facts, target).consecutive(), 1), seen)
        elif op.kind is ops.CAST and op.result.shape and op.result.element in (types.int64, types.uint64):
            starts.append(op.operands[0])  # lowering moves constants out of a widening where it cannot wrap

    def inputs(value: Value) -> Sequence[Value]:
        return () if value.element.is_float else flow.inputs(value)

    found = reachable(starts, inputs)
    pairs = zip(function.body.arguments, function.arguments, strict=True)
    return frozenset(
        argument.index for value, argument in pairs if value in found and not value.element.is_float
    )
