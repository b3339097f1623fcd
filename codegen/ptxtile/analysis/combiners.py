"""What can be proved of the combiner of a reduction or scan: that it commutes, and its identity."""

from __future__ import annotations

import math

from ptxtile.ir import Block, Kind, Value, ops


def single_operation(combiner: Block) -> Kind | None:
    if len(combiner.ops) != 1:
        return None
    (op,) = combiner.ops
    whole = op.results == combiner.yields and set(op.operands) == set(combiner.arguments)
    return op.kind if whole and op.kind.commutative else None


def commutes(combiner: Block) -> bool:
    """Is it the same expression with its left and right operands swapped? Found by value numbering."""
    if any(op.regions or op.kind is ops.ASSEMBLY for op in combiner.ops):
        return False
    numbers: dict[object, int] = {}

    def number(key: object) -> int:
        return numbers.setdefault(key, len(numbers))

    def results(arguments: list[Value]) -> list[int]:
        known = dict(zip(combiner.arguments, map(number, arguments), strict=True))
        for op in combiner.ops:
            operands = [known.get(value, number(value)) for value in op.operands]
            if op.kind.commutative:
                operands.sort()
            known[op.result] = number((op.kind, *operands, *op.attributes.items()))
        return [known.get(value, number(value)) for value in combiner.yields]

    arguments, side = combiner.arguments, len(combiner.yields)
    return results(arguments) == results(arguments[side:] + arguments[:side])


def identity_of(combiner: Block) -> float | None:
    """A value that the combiner ignores, if we know of one."""
    kind, element = single_operation(combiner), combiner.yields[0].element
    if kind is ops.ADD:
        return -0.0
    if kind is ops.OR or kind is ops.XOR:
        return 0
    if kind is ops.MUL:
        return 1
    if kind is ops.AND:
        return -1
    if kind is not ops.MIN and kind is not ops.MAX:
        return None
    if element.is_float:
        return math.nan
    lowest = -(1 << (element.bits - 1)) if element.is_signed else 0
    return lowest if kind is ops.MAX else lowest - 1  # which wraps to the highest
