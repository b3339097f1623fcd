"""Recognises the combiners of reductions and scans that are a single commutative operation."""

from __future__ import annotations

import math

from ptxtile.ir import Block, Kind, ops


def single_operation(combiner: Block) -> Kind | None:
    if len(combiner.ops) != 1:
        return None
    (op,) = combiner.ops
    whole = op.results == combiner.yields and set(op.operands) == set(combiner.arguments)
    return op.kind if whole and op.kind.commutative else None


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
