"""Stages the operands of dots in shared memory.

A tile is staged where it is made, so one made before a loop is written once.
"""

from __future__ import annotations

from ptxtile.ir import Block, Builder, Function, Op, Value, ops
from ptxtile.ir.folding import unviewed
from ptxtile.layouts.conversions import is_rename, plan_warp_move
from ptxtile.layouts.linear import axis_bits, is_transpose
from ptxtile.layouts.registers import Layout
from ptxtile.layouts.shared import PaddedRows, SwizzledLayout
from ptxtile.passes.context import PassContext
from ptxtile.passes.layouts.assign import own_layout
from ptxtile.targets.matrix import instruction_of, rounds_operands


class Stager:
    def __init__(self, function: Function, context: PassContext) -> None:
        analyses = context.analyses(function)
        self.function, self.remat, self.flow = function, analyses.remat, analyses.flow
        self.staged: dict[tuple[Value, int, bool], Value] = {}
        self.after: dict[Value, Block] = {}
        self.copies: dict[Value, Value] = {}

    def run(self) -> dict[Value, Value]:
        """Gives each new value, with the one that it copies."""
        for op in list(self.function.body.walk()):
            if op.kind is ops.DOT:
                layouts = instruction_of(op).operand_layouts(op, op.result.register_layout)
                for side, (wanted, k_index_bits) in enumerate(
                    ((layouts.a, layouts.a_k), (layouts.b, layouts.b_k))
                ):
                    operand = op.operands[side]
                    # Only 16-bit elements can be transposed on their way out of shared memory.
                    for contiguous in (
                        (None, k_index_bits[0]) if operand.element.bits == 16 else (k_index_bits[0],)
                    ):
                        if not self._within_reach(op, side, wanted):
                            op.operands[side] = self._stage(op, operand, contiguous)
        self._insert(self.function.body)
        return self.copies

    def _within_reach(self, dot: Op, side: int, wanted: Layout) -> bool:
        operand = dot.operands[side]
        instruction = instruction_of(dot)
        if instruction.shared_operand(dot, side):
            return True
        if instruction.needs_shared(side):
            return False
        if isinstance(unviewed(operand).layout, SwizzledLayout):
            return True
        for source in self.remat.sources(operand):
            if source.is_shared:
                if operand.op and self.flow.loops_around(operand.op) < self.flow.loops_around(dot):
                    return False  # it would be worked out afresh in each iteration
                if isinstance(source.tile.layout, PaddedRows):
                    # Realign it once, unless each warp reads just its own rows, and along them.
                    along = axis_bits(source.tile.shape)[source.tile.layout.axis][0]
                    if not all(wanted.warps) or source.view.linear(wanted.registers[0]) != along:
                        return False
            elif not source.view.repeats:
                old, new = source.tile.register_layout, wanted.through(source.view)
                if not is_rename(old, new) and (
                    not instruction.uses_tensor_cores or plan_warp_move(old, new) is None
                ):
                    return False
        return True

    def _stage(self, user: Op, tile: Value, contiguous_bit: int | None) -> Value:
        view = tile.made_by(ops.VIEW)
        if view and is_transpose(view["mapping"], view.operands[0].shape, tile.shape):
            # A tile that is used both as it is and transposed is staged once.
            inner = self._stage(
                user, view.operands[0], contiguous_bit and view["mapping"].linear(contiguous_bit)
            )
            turned = Builder(self.after[view.operands[0]], user.span)(ops.VIEW, inner, **view.attributes)
            self.copies[turned] = tile
            return turned
        layout = own_layout(tile, self.remat, self.function.config.thread_bits)
        bit = contiguous_bit or next(iter((*layout.registers, *layout.threads)))
        axis = next(
            (axis for axis, bits in enumerate(axis_bits(tile.shape)) if bit in bits), len(tile.shape) - 1
        )
        rounds = rounds_operands(user) and instruction_of(user).uses_async_proxy  # others round as they read
        if (key := (tile, axis, rounds)) not in self.staged:
            after = Builder(self.after.setdefault(tile, Block()), user.span)
            self.staged[key] = staged = after(
                ops.STAGE, tile, axis=axis, layout=layout, round_to_tf32=rounds or None
            )
            self.copies[staged] = tile
        return self.staged[key]

    def _insert(self, block: Block) -> None:
        def following(values: list[Value]) -> list[Op]:
            return [op for value in values if value in self.after for op in self.after[value].ops]

        operations, block.ops = block.ops, following(block.arguments)
        for op in operations:
            block.ops += [op, *following(op.results)]
            for region in op.regions:
                self._insert(region)
