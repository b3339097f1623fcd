"""Dots on a warp's tensor cores, or by multiply-adds where those cannot do it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

import attrs

from ptxedsl import b32, pred
from ptxtile.analysis.factors import product_of
from ptxtile.analysis.padding import depth_steps, is_padding
from ptxtile.analysis.units import Unit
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
_A_LITTLE_OVER_ONE: Final = types.float32.encode(1 + 2**-11.5)
_SPLIT_WORDS_OF_A: Final = 32  # that are kept while a split product goes through its columns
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
    if element is not types.float64 or e.target.tall_float64_mma:
        a, c, height = [*a, product.a_of(lower_rows)], [*c, lower_rows], 16
        if e.target.wide_mma and element is not types.float64:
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
    """A tf32 number close to the value, and what is left over.

    Scaling up a little and cutting off rounds nearly to nearest, and toward zero it cannot overflow.
    """
    nudged = e.pure(("mul", "rz", "f32"), b32, value, e.held(_A_LITTLE_OVER_ONE))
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
        self.all_pieces = combinations(bit for bit in self.layout.registers if not bit & inside)
        self.pieces = [piece for piece in self.all_pieces if not is_padding(op, piece)]
        self.steps = depth_steps(op, self.product, self.instruction.depth_bits)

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

    def factors(self, side: int, start: int) -> tuple[Reg, ...]:
        layout, bits = ((self.product.a, self.instruction.a), (self.product.b, self.instruction.b))[side]
        words = self.words(side, layout, start, bits)
        rounds = self.op["precision"] == "tf32" and self.op["unit"] is not Unit.SCALAR
        return tuple(round_to_tf32(self.e, each) for each in words) if rounds else words

    def accumulate(self, totals: dict[int, tuple[Reg, ...]]) -> None:
        rows, columns = (
            {piece: side(piece) for piece in self.pieces} for side in (self.product.a_of, self.product.b_of)
        )
        for a_step, b_step in self.steps:
            a = {row: self.factors(0, row | a_step) for row in dict.fromkeys(rows.values())}
            b = {column: self.factors(1, column | b_step) for column in dict.fromkeys(columns.values())}
            for piece in self.pieces:
                totals[piece] = self.multiply(a[rows[piece]], b[columns[piece]], totals[piece])

    def accumulate_split(self, totals: dict[int, tuple[Reg, ...]]) -> None:
        """Three tf32 products a term. Tensor cores round toward zero, so the running sum stays out."""
        e, product = self.e, self.product
        rows = {product.a_of(piece) for piece in self.pieces}
        together = max(1, _SPLIT_WORDS_OF_A // (4 * len(rows)))

        def halves(side: int, start: int) -> list[tuple[Reg, ...]]:
            return list(zip(*(split_float32(e, each) for each in self.factors(side, start)), strict=True))

        for first in range(0, len(self.steps), together):
            for piece in sorted(self.pieces, key=product.b_of):
                terms = [
                    (*halves(0, product.a_of(piece) | a_step), *halves(1, product.b_of(piece) | b_step))
                    for a_step, b_step in self.steps[first : first + together]
                ]
                total = (e.held(0),) * len(totals[piece])
                for a_high, a_low, b_high, b_low in terms:
                    total = self.multiply(a_high, b_low, self.multiply(a_low, b_high, total))
                total = tuple(finite_or_zero(e, each) for each in total)  # an infinite factor makes these NaN
                for a_high, _, b_high, _ in terms:
                    total = self.multiply(a_high, b_high, total)
                totals[piece] = tuple(
                    e.do(("add", "rn", "f32"), b32, *pair) for pair in zip(totals[piece], total, strict=True)
                )

    def run(self) -> None:
        instruction = self.instruction
        if (count := len(self.pieces) * len(self.steps)) > MOST_INSTRUCTIONS:
            raise OutOfResources(
                self.op.span,
                f"this dot takes {count:,} instructions a thread; the limit is {MOST_INSTRUCTIONS:,}",
                "Use smaller tiles, or more num_warps.",
            )
        totals = {piece: self.words(2, self.layout, piece, instruction.c) for piece in self.all_pieces}
        is_split = self.op["precision"] == "split" and self.op["unit"] is not Unit.SCALAR
        with self.lowering.region(keep=True):  # another dot is better off reading its factors again
            (self.accumulate_split if is_split else self.accumulate)(totals)
        members = combinations(instruction.c)
        elements = {
            piece ^ member: total
            for piece in self.all_pieces
            for member, total in zip(members, totals[piece], strict=True)
        }
        self.lowering.define(self.op.result, self.layout, [elements[index] for index in self.layout.indices])


@lowers(ops.DOT)
def _dot(lowering: Lowering, op: Op) -> None:
    if op["unit"] is Unit.WARPGROUP:
        lower_warpgroup_dot(lowering, op)
    else:
        _Multiplier(lowering, op).run()
