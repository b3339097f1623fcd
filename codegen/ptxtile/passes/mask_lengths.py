"""Builds the scalars that describe a masked tile: its first element, and how much of an axis is unmasked."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from ptxtile.analysis.tma_boxes import Bound
from ptxtile.ir import Builder, Value, ops, types
from ptxtile.layouts.linear import LinearMap


def element_at(b: Builder, tile: Value, index: int = 0) -> Value:
    return b(ops.VIEW, tile, shape=(), mapping=LinearMap((), index))


def valid_length(b: Builder, new: Mapping[Value, Value], length: int, bounds: Iterable[Bound]) -> Value:
    """How much of an axis these bounds leave unmasked. `new` gives what their values have become."""
    valid = b.constant(length, types.int32)
    for bound in bounds:
        if bound.axis is not None and (comparison := bound.comparison.op):
            left, right = (element_at(b, new[side]) for side in comparison.operands)
            # Where the first element is unmasked this is not negative, so unsigned it cannot overflow.
            gap = b.bitcast(b(ops.SUB, right, left), types.UNSIGNED[left.element.bits])
            clamped = b.cast(b(ops.MIN, gap, b.like(gap, length)), types.int32)
            valid = b(ops.MIN, valid, b(ops.ADD, clamped, b.like(clamped, comparison.kind is ops.LE)))
        valid = b(ops.SELECT, element_at(b, new[bound.comparison], bound.corner), valid, b.like(valid, 0))
    return valid
