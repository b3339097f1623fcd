"""Inserts a `convert_layout` wherever a tile is read in a layout that it does not have, and hoists them."""

from __future__ import annotations

from ptxtile.analysis.operand_layouts import (
    misalignment_layout,
    missing_sources,
    operand_layouts,
    yield_layouts,
)
from ptxtile.ir import Block, Builder, Function, Op, Space, Stage, Value, ops
from ptxtile.layouts.registers import Layout
from ptxtile.passes.context import PassContext
from ptxtile.targets import tuning


def insert_conversions(function: Function, context: PassContext) -> Function:
    copies: dict[Value, Value] = {}
    _Converter(function, context, function.body, copies).run(None)
    return context.edited(function, copies, stage=Stage.CONVERSIONS)


class _Converter:
    """Rebuilds one block. To reuse an enclosing block's conversion would keep that in registers."""

    def __init__(
        self, function: Function, context: PassContext, block: Block, copies: dict[Value, Value]
    ) -> None:
        self.function, self.context, self.block, self.copies = function, context, block, copies
        self.remat, self.b = context.analyses(function).remat, Builder(block, function.span)
        self.converted: dict[Value, list[Value]] = {}
        self.provided: dict[tuple[Value, Layout], Value] = {}
        self.rebuilt: dict[tuple[Value, ...], Value] = {}

    def run(self, owner: Op | None) -> None:
        block = self.block
        operations, block.ops = block.ops, []
        for op in operations:
            if op.operands and not self.remat.is_rematerialised_op(op):
                self.b.span = op.span
                op.operands = list(map(self.provide, op.operands, operand_layouts(op, self.function.config)))
            for region in op.regions:
                _Converter(self.function, self.context, region, self.copies).run(op)
            block.ops.append(op)
        if owner is not None:
            self.b.span = owner.span
            block.yields = list(map(self.provide, block.yields, yield_layouts(owner, block)))

    def provide(self, value: Value, layout: Layout | None) -> Value:
        """The same elements, where threads can have them in `layout` with no further move."""
        if layout is None or not any(missing_sources(value, layout, self.remat)):
            return value
        if (value, layout) not in self.provided:
            make = self._convert if value.space is Space.REGISTERS else self._rebuild
            self.provided[value, layout] = make(value, layout)
        return self.provided[value, layout]

    def _convert(self, tile: Value, layout: Layout) -> Value:
        earlier = self.converted.setdefault(tile, [])
        found = next((each for each in earlier if each.register_layout.holds(layout)), None)
        if found is None:
            earlier.append(found := self.b(ops.CONVERT_LAYOUT, tile))
            found.layout, self.copies[found] = layout, tile
        return found

    def _rebuild(self, value: Value, layout: Layout) -> Value:
        """A value that is computed where it is used gets a copy, which reads the converted tiles."""
        op = value.op
        assert op is not None
        if op.kind is ops.MISALIGNED_SLOT:
            wanted = [None, None, misalignment_layout(value, layout)]
        else:
            wanted = [layout.through(op["mapping"]) if op.kind is ops.VIEW else layout] * len(op.operands)
        operands = list(map(self.provide, op.operands, wanted))
        if (key := (value, *operands)) not in self.rebuilt:
            self.rebuilt[key] = copy = Builder(self.block, op.span)(op.kind, *operands, **op.attributes)
            self.copies[copy] = value
        return self.rebuilt[key]


def hoist_conversions(function: Function, context: PassContext) -> Function:
    """Moves a loop-invariant conversion out of its loops, if its result takes few registers."""
    if not context.analyses(function).has(ops.CONVERT_LAYOUT):
        return function
    return context.edited(function, {}) if _hoist(function.body) else function


def _hoist(block: Block) -> bool:
    has_moved, operations, block.ops = False, block.ops, []
    for op in operations:
        for region in op.regions:
            has_moved |= _hoist(region)
        if op.kind is ops.FOR or op.kind is ops.WHILE:
            varying = {value for region in op.regions for value in _defined_in(region)}
            for region in op.regions:
                invariant = dict.fromkeys(each for each in region.ops if _can_hoist(each, varying))
                region.ops = [each for each in region.ops if each not in invariant]
                block.ops += invariant
                has_moved |= bool(invariant)
        block.ops.append(op)
    return has_moved


def _defined_in(block: Block) -> list[Value]:
    return [*block.arguments, *(result for op in block.ops for result in op.results)]


def _can_hoist(op: Op, varying: set[Value]) -> bool:
    if op.kind is not ops.CONVERT_LAYOUT or op.operands[0] in varying:
        return False
    return op.result.register_layout.count * op.result.element.bytes <= 4 * tuning.WORDS_KEPT_ACROSS_A_LOOP
