"""Division by a constant or a loop invariant, by multiplying. The assembler finds a reciprocal each time."""

from __future__ import annotations

from typing import Final

from ptxedsl import b32, pred
from ptxtile.ir import Kind, Op, ops
from ptxtile.ir.folding import constant_bits
from ptxtile.ir.types import Element, float32
from ptxtile.lowering.emitter import Emitter
from ptxtile.lowering.scalars import Elements, Reg, Word
from ptxtile.lowering.words import magnitude, register_type

FAST_DIVISION: Final = ("div", "full", "f32")


def divide_by_constant(
    e: Emitter, kind: Kind, element: Element, dividend: Reg, divisor: int, nonnegative: bool = False
) -> Reg:
    """The quotient, toward zero, or the remainder. The divisor is 2 or more."""
    bits = element.bits
    signed, unsigned, places = f"s{bits}", f"u{bits}", (divisor - 1).bit_length()

    def of(*spelling: str, on: tuple[Word, ...]) -> Reg:
        result: Reg = e.pure(spelling, register_type(bits), *on)
        return result

    if divisor.bit_count() == 1 and element.is_signed and not nonnegative:
        bias = of("shr", unsigned, on=(of("shr", signed, on=(dividend, bits - 1)), bits - places))
        quotient = of("shr", signed, on=(of("add", signed, on=(dividend, bias)), places))
    elif divisor.bit_count() == 1:
        quotient = of("shr", unsigned, on=(dividend, places))
    elif nonnegative:  # with a bit to spare in the dividend, the multiplier fits in a register
        high = of("mul", "hi", unsigned, on=(dividend, (1 << bits + places - 1) // divisor + 1))
        quotient = of("shr", unsigned, on=(high, places - 1))
    elif element.is_signed:
        # The multiplier has its top bit set. Read as signed it is 2ᵇⁱᵗˢ short, which the addend makes up.
        high = of("mad", "hi", signed, on=(dividend, (1 << bits + places - 1) // divisor + 1, dividend))
        floor = of("shr", signed, on=(high, places - 1))
        quotient = of("sub", signed, on=(floor, of("shr", signed, on=(dividend, bits - 1))))
    else:
        # The multiplier has one bit too many, and the dividend is added for it without a carry.
        high = of("mul", "hi", unsigned, on=(dividend, (1 << bits + places) // divisor + 1 - (1 << bits)))
        half = of("shr", unsigned, on=(of("sub", signed, on=(dividend, high)), 1))
        quotient = of("shr", unsigned, on=(of("add", signed, on=(half, high)), places - 1))
    if kind is ops.DIV:
        return quotient
    return of("mad", "lo", signed, on=(quotient, element.encode(-divisor), dividend))


def divide_by_invariant(e: Emitter, kind: Kind, element: Element, dividend: Reg, divisor: Reg) -> Reg:
    """Of 32 bits. The reciprocal, found before the loop, makes a quotient that is short by 0 or 1."""

    def of(*spelling: str, on: tuple[Word, ...]) -> Reg:
        result: Reg = e.pure(spelling, pred if spelling[0] == "setp" else b32, *on)
        return result

    top, bottom = dividend, divisor
    if element.is_signed:  # nothing below depends on the sign of `top`
        top, bottom = of("abs", "s32", on=(dividend,)), magnitude(e, divisor, 32)
    estimate = of("mul", "hi", "u32", on=(top, of("div", "u32", on=(e.in_register(0xFFFFFFFF), bottom))))
    negated = of("neg", "s32", on=(bottom,))
    rest = of("mad", "lo", "s32", on=(estimate, negated, top))
    is_short = of("setp", "ge", "u32", on=(rest, bottom))
    if kind is ops.DIV:
        size = of("add", "s32", on=(estimate, e.choose(is_short, 1, 0)))
    else:
        size = of("add", "s32", on=(rest, e.choose(is_short, negated, 0)))
    if not element.is_signed:
        return size
    signs = of("xor", "b32", on=(dividend, divisor)) if kind is ops.DIV else dividend
    return of("selp", "b32", on=(of("neg", "s32", on=(size,)), size, of("setp", "lt", "s32", on=(signs, 0))))


def shares_divisors(op: Op, divisors: Elements) -> bool:
    """Is each of them used often enough for `divide_by_shared`? The assembler folds a constant by itself."""
    return 4 * len(set(divisors)) <= len(divisors) and constant_bits(op.operands[1]) is None


def divide_by_shared(e: Emitter, dividend: Word, divisor: Word) -> Reg:
    """The bits of `div.full.f32`, in two instructions for each dividend where the assembler takes three.

    Both are first scaled by a power of two that keeps the divisor's reciprocal a normal number.
    """

    def of(*spelling: str, on: tuple[Word, ...]) -> Reg:
        result: Reg = e.pure(
            (*spelling, "f32"), pred if spelling[0] == "setp" else b32, *map(e.in_register, on)
        )
        return result

    size, number = of("abs", on=(divisor,)), float32.encode
    scale = e.choose(of("setp", "lt", on=(size, number(2.0**-126))), number(2.0**24), number(1))
    scale = e.choose(of("setp", "gt", on=(size, number(2.0**126))), number(0.25), scale)
    inverse = of("rcp", "approx", "ftz", on=(of("mul", "rn", on=(divisor, scale)),))
    return of("mul", "rn", on=(of("mul", "rn", on=(dividend, scale)), inverse))
