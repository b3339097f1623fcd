"""Dots on a warp's tensor cores, or by multiply-adds where those cannot do it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

import attrs

from ptxedsl import b32, pred
from ptxtile.analysis.units import Unit, product_of
from ptxtile.diagnostics import OutOfResources
from ptxtile.ir import Op, ops, types
from ptxtile.ir.types import Element
from ptxtile.layouts.linear import axis_bits, combinations, log2, union
from ptxtile.layouts.matrix import Product
from ptxtile.layouts.registers import Layout
from ptxtile.lowering.casts import MATRIX_TYPES, ptx_type
from ptxtile.lowering.context import Lowering, lowers
from ptxtile.lowering.emitter import Emitter, Spelling
from ptxtile.lowering.scalars import Reg
from ptxtile.lowering.warpgroups import lower_warpgroup_dot
from ptxtile.lowering.words import pack, register_type

MOST_INSTRUCTIONS: Final = 1 << 15
_TF32_BITS: Final = 0xFFFFE000
_LARGEST_ROUNDABLE: Final = 0x7F7FF000  # from here on, rounding to tf32 gives infinity
_INFINITY: Final = 0x7F800000


@attrs.frozen
class _Instruction:
    """One instruction, with the index bits that run through each operand's registers, lowest first."""

    spelling: Spelling
    depth_bits: int
    a: Sequence[int]
    b: Sequence[int]
    c: Sequence[int]


def _instruction(e: Emitter, op: Op, product: Product) -> _Instruction:
    element, total = op.operands[0].element, ptx_type(op.result.element)
    if op["unit"] is Unit.SCALAR:
        if element is types.int8:
            return _Instruction(("dp4a", "s32", "s32"), 2, product.a_depth[:2], product.b_depth[:2], ())
        return _Instruction(("fma", "rn", total), 0, (), (), ())
    *_, rows, columns = axis_bits(op.result.shape)
    lower_rows, next_column = (*rows[3:4], 0)[0], (*columns, 0)[0]
    word_bits = log2(max(1, 4 // element.bytes))
    a, b = list(product.a_depth[:word_bits]), list(product.b_depth[:word_bits])
    c, depth_bits, height = [next_column], word_bits + 2, 8
    if element is not types.float64:
        a, c, height = [*a, product.a_of(lower_rows)], [*c, lower_rows], 16
        if e.target.wide_mma:
            a, b, depth_bits = (
                [*a, product.a_depth[depth_bits]],
                [*b, product.b_depth[depth_bits]],
                depth_bits + 1,
            )
    name = MATRIX_TYPES[element]
    spelling = (
        "mma",
        "sync",
        "aligned",
        f"m{height}n8k{1 << depth_bits}",
        "row",
        "col",
        total,
        name,
        name,
        total,
    )
    return _Instruction(spelling, depth_bits, a, b, c)


def round_to_tf32(e: Emitter, value: Reg) -> Reg:
    """Tensor cores would cut the low bits off, which doubles the error and gives it a sign."""
    rounded: Reg = e.pure(("cvt", "rn" if e.target.warpgroups else "rna", "tf32", "f32"), b32, value)
    return rounded


def split_float32(e: Emitter, value: Reg) -> tuple[Reg, Reg]:
    """Two tf32 numbers whose sum is the value, to within 2⁻²² of it."""
    roundable = e.pure(
        ("setp", "lt", "f32"), pred, e.pure(("abs", "f32"), b32, value), e.held(_LARGEST_ROUNDABLE)
    )
    nudged = e.choose(roundable, e.pure(("add", "s32"), b32, value, 0x1000), value)
    high = e.pure(("and", "b32"), b32, nudged, _TF32_BITS)
    return high, e.pure(("sub", "rn", "f32"), b32, value, high)


def finite_or_zero(e: Emitter, value: Reg) -> Reg:
    finite = e.pure(("setp", "lt", "f32"), pred, e.pure(("abs", "f32"), b32, value), e.held(_INFINITY))
    return e.held(e.choose(finite, value, 0))


class _Multiplier:
    def __init__(self, lowering: Lowering, op: Op) -> None:
        self.lowering, self.op, self.e = lowering, op, lowering.e
        self.layout = lowering.layout(op)
        self.product = product_of(op, self.layout)
        self.instruction = _instruction(self.e, op, self.product)
        inside = union(self.instruction.c)
        self.pieces = combinations(bit for bit in self.layout.registers if not bit & inside)
        depth = self.instruction.depth_bits
        self.steps = list(
            zip(
                combinations(self.product.a_depth[depth:]),
                combinations(self.product.b_depth[depth:]),
                strict=True,
            )
        )

    def words(self, operand: int, layout: Layout, start: int, bits: Sequence[int]) -> tuple[Reg, ...]:
        element: Element = self.op.operands[operand].element
        column = self.lowering.column(self.op.operands[operand], layout, combinations(bits, start))
        return tuple(self.e.held(each, max(32, element.bits)) for each in pack(self.e, column, element))

    def multiply(self, a: tuple[Reg, ...], b: tuple[Reg, ...], c: tuple[Reg, ...]) -> tuple[Reg, ...]:
        e, kind = self.e, register_type(self.op.result.element.bits)
        if self.op["unit"] is Unit.SCALAR:
            return (e.do(self.instruction.spelling, kind, *a, *b, *c),)
        total = tuple(e.register(kind) for _ in c)
        e.run(self.instruction.spelling, a, b, c, out=total)
        return total

    def accumulate(self, a: tuple[Reg, ...], b: tuple[Reg, ...], c: tuple[Reg, ...]) -> tuple[Reg, ...]:
        e = self.e
        if self.op["unit"] is Unit.SCALAR or self.op["precision"] is None:
            return self.multiply(a, b, c)
        if self.op["precision"] == "tf32":
            a, b = (tuple(round_to_tf32(e, each) for each in side) for side in (a, b))
            return self.multiply(a, b, c)
        (a_high, a_low), (b_high, b_low) = (
            zip(*(split_float32(e, each) for each in side), strict=True) for side in (a, b)
        )
        small = self.multiply(a_high, b_low, self.multiply(a_low, b_high, (e.held(0),) * len(c)))
        # An infinite factor makes the small terms NaN. And tensor cores round toward zero, so the
        # running sum stays out of them.
        term = self.multiply(a_high, b_high, tuple(finite_or_zero(e, each) for each in small))
        return tuple(e.do(("add", "rn", "f32"), b32, *pair) for pair in zip(c, term, strict=True))

    def run(self) -> None:
        instruction, product = self.instruction, self.product
        if (count := len(self.pieces) * len(self.steps)) > MOST_INSTRUCTIONS:
            raise OutOfResources(
                self.op.span,
                f"this dot takes {count:,} instructions a thread; the limit is {MOST_INSTRUCTIONS:,}",
                "Use smaller tiles, or more num_warps.",
            )
        totals = {piece: self.words(2, self.layout, piece, instruction.c) for piece in self.pieces}
        rows, columns = (
            {piece: side(piece) for piece in self.pieces} for side in (product.a_of, product.b_of)
        )
        for a_step, b_step in self.steps:
            a = {
                row: self.words(0, product.a, row | a_step, instruction.a)
                for row in dict.fromkeys(rows.values())
            }
            b = {
                column: self.words(1, product.b, column | b_step, instruction.b)
                for column in dict.fromkeys(columns.values())
            }
            for piece in self.pieces:
                totals[piece] = self.accumulate(a[rows[piece]], b[columns[piece]], totals[piece])
        members = combinations(instruction.c)
        elements = {
            piece ^ member: total
            for piece in self.pieces
            for member, total in zip(members, totals[piece], strict=True)
        }
        self.lowering.define(self.op.result, self.layout, [elements[index] for index in self.layout.indices])


@lowers(ops.DOT)
def _dot(lowering: Lowering, op: Op) -> None:
    if op["unit"] is Unit.WARPGROUP:
        lower_warpgroup_dot(lowering, op)
    else:
        _Multiplier(lowering, op).run()
