"""Keeps addresses symbolic through loops and branches.

A tile of pointers or integers that only ever moves as a whole becomes its first value plus one
carried scalar. It then costs no registers, and can be worked out for any iteration in any layout.
"""

from __future__ import annotations

import attrs

from ptxtile.analysis.dataflow import is_control
from ptxtile.ir import Block, Builder, Function, Op, Value, ops, types
from ptxtile.ir.folding import uniform
from ptxtile.ir.types import Element
from ptxtile.layouts.linear import LinearMap, log2
from ptxtile.passes.context import PassContext

_Steps = list[tuple[bool, Value]]  # scalars, and whether each is subtracted


def _peel(tile: Value, until: Value | None = None) -> tuple[Value, _Steps]:
    """Split off the scalars that were added to a tile."""
    steps: _Steps = []
    while tile is not until and (op := tile.made_by(ops.OFFSET, ops.ADD, ops.SUB)):
        moved, step = op.operands
        if op.kind is ops.ADD and uniform(step) is None:
            moved, step = step, moved
        if (scalar := uniform(step)) is None:
            break
        steps.append((op.kind is ops.SUB, scalar))
        tile = moved
    return tile, steps


def _distance_type(tile: Value) -> Element:
    return types.int64 if tile.element.is_pointer else tile.element


def _total(b: Builder, start: Value, steps: _Steps) -> Value:
    for subtracted, step in steps:
        start = b(ops.SUB if subtracted else ops.ADD, start, b.cast(step, start.element))
    return start


def _redefine(b: Builder, tile: Value, base: Value, distance: Value) -> None:
    """Make `tile`, which may have users already, the result of moving `base` by `distance`."""
    everywhere = b(ops.VIEW, distance, shape=tile.shape, mapping=LinearMap((0,) * log2(tile.size)))
    op = b(ops.OFFSET if tile.element.is_pointer else ops.ADD, base, everywhere).op
    assert op is not None
    op.results, tile.op = [tile], op


def carry_offsets(function: Function, context: PassContext) -> Function:
    return attrs.evolve(function) if _carry(function.body) else function


def _carry(block: Block) -> bool:
    """In place; inner regions first, so that their results are sums already."""
    has_changed, operations, block.ops = False, block.ops, []
    for op in operations:
        for region in op.regions:
            has_changed |= _carry(region)
        after = Block()
        if is_control(op):
            for place, tile in enumerate(op.results):
                if tile.shape and (tile.element.is_pointer or tile.element.is_integer):
                    carry = _through_branch if op.kind is ops.IF else _through_loop
                    if base := carry(op, place, block):
                        op.results[place] = Value(_distance_type(tile), (), op=op)
                        _redefine(Builder(after, op.span), tile, base, op.results[place])
        block.ops += [op, *after.ops]
        has_changed |= bool(after.ops)
    return has_changed


def _through_loop(op: Op, place: int, outer: Block) -> Value | None:
    body, at = op.regions[-1], place - len(op.results)
    tile, first = body.arguments[at], op.operands[at]
    base, steps = _peel(body.yields[place], until=tile)
    if base is not tile:
        return None
    element = _distance_type(tile)
    op.operands[at] = Builder(outer, op.span).constant(0, element)
    for region in op.regions:
        prologue = Block()
        tile, region.arguments[at] = region.arguments[at], Value(element, ())
        _redefine(Builder(prologue, op.span), tile, first, region.arguments[at])
        region.ops[:0] = prologue.ops
    body.yields[place] = _total(Builder(body, op.span), body.arguments[at], steps)
    return first


def _through_branch(op: Op, place: int, outer: Block) -> Value | None:
    peeled = [_peel(region.yields[place]) for region in op.regions]
    base = peeled[0][0]
    if base is not peeled[1][0]:
        return None
    for region, (_, steps) in zip(op.regions, peeled, strict=True):
        b = Builder(region, op.span)
        region.yields[place] = _total(b, b.constant(0, _distance_type(base)), steps)
    return base
