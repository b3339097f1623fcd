"""Fuses a product into the sum that is its only use, so that every device rounds alike."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ptxtile.analysis.dataflow import count_uses
from ptxtile.ir import Function, Op, Value, ops
from ptxtile.ir.folding import constant_bits
from ptxtile.ir.types import Family
from ptxtile.passes.context import PassContext
from ptxtile.passes.rewriter import Rewriter
from ptxtile.targets.matrix import DEFAULT_IMPRECISE_TERMS


def fuse(function: Function, context: PassContext) -> Function:
    options = context.options
    if not any(map(_may_change, function.body.walk())):
        return function
    return _Fuser(function, options.enable_fp_fusion and not options.strict_floats).run()


def _may_change(op: Op) -> bool:
    if op.kind is ops.ADD or op.kind is ops.SUB:
        return any(
            term.made_by(ops.DOT) or (term.made_by(ops.MUL) and term.element.is_float) for term in op.operands
        )
    # The copy also simplifies what `carry_offsets` has left in loops.
    return op.kind is ops.FOR or op.kind is ops.WHILE or _is_wrapping_mark(op)


def _is_wrapping_mark(op: Op) -> bool:
    return op.kind is ops.CAST and op.result.element is op.operands[0].element


class _Fuser(Rewriter):
    def __init__(self, function: Function, multiply_add: bool) -> None:
        super().__init__(function)
        self.multiply_add = multiply_add
        self.uses = count_uses(function.body)
        self.block_of = {
            op: region
            for region in (function.body, *(region for op in function.body.walk() for region in op.regions))
            for op in region.ops
        }

    def rewrite(self, op: Op, operands: list[Value]) -> Sequence[Value]:
        b = self.b
        if _is_wrapping_mark(op):
            return operands  # it has done its work of stopping offsets from being widened
        if op.kind is ops.ADD or op.kind is ops.SUB:
            for side in (1, 0):
                term, other = op.operands[side], operands[1 - side]
                product = term.op
                if product is None or self.uses[term] > 1 or self.block_of[product] is not self.block_of[op]:
                    continue
                inputs = self.all_new(product.operands)
                if product.kind is ops.DOT and op.kind is ops.ADD and constant_bits(inputs[2]) == 0:
                    if (attributes := _when_accumulating(product)) is None:
                        continue
                    b.span = product.span
                    return [b(ops.DOT, inputs[0], inputs[1], other, **attributes)]
                if product.kind is ops.MUL and term.element.is_float and self.multiply_add:
                    if op.kind is ops.SUB and side:
                        inputs[1] = b(ops.NEG, inputs[1])
                    elif op.kind is ops.SUB:
                        other = b(ops.NEG, other)
                    return [b(ops.FMA, *inputs, other)]
        return super().rewrite(op, operands)


def _when_accumulating(dot: Op) -> dict[str, Any] | None:
    """Its attributes once it takes over the addition that follows, which must stay as accurate."""
    limit = dot["imprecise_terms"]
    if dot.operands[0].element.family is not Family.FLOAT8:
        return None if limit else dot.attributes
    limit = DEFAULT_IMPRECISE_TERMS if limit is None else limit
    return dot.attributes | {"imprecise_terms": min(limit, dot.operands[0].shape[-1])}
