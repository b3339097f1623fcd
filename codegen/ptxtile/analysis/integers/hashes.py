"""The signs by which a program shows that it wants int32 arithmetic to wrap."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from ptxtile.analysis.integers.linear import constant_factor
from ptxtile.ir import Op, Value, ops, types
from ptxtile.ir.folding import COMPARISONS, constant_integer, unviewed

HALF_A_WORD: Final = 1 << 16  # shifts by this much take words apart
_BYTE: Final = 1 << 8
LEAST_MULTIPLIER: Final = 1 << 20  # an odd constant from here on is hardly ever a stride


def is_scrambled(value: Value) -> bool:
    """By a constant such as multiplicative hashes and congruential generators have."""
    op = value.made_by(ops.MUL)
    factor = (constant_factor(op) or 0) if op and value.element is types.int32 else 0
    return factor % 2 == 1 and abs(factor) >= LEAST_MULTIPLIER


def looks_like_a_hash(value: Value) -> bool:
    """It is scrambled, mixed with itself or shifted far."""
    if value.element is not types.int32:
        return False
    shift = value.made_by(ops.SHL)
    count = (constant_integer(shift.operands[1]) or 0) if shift else 0
    return count >= HALF_A_WORD.bit_length() - 1 or _is_xorshift(value) or is_scrambled(value)


def removes_sign(value: Value) -> bool:
    """Of an int32, which may be converted first so that -2³¹ loses its sign too."""
    op = value.made_by(ops.ABS)
    return op is not None and _before_widening(op.operands[0]).element is types.int32


def _is_xorshift(value: Value) -> bool:
    op = value.made_by(ops.XOR)
    shifts = (operand.made_by(ops.SHL, ops.SHR) for operand in op.operands) if op else ()
    return any(op and shift and shift.operands[0] in op.operands for shift in shifts)


def _before_widening(value: Value) -> Value:
    cast = unviewed(value).made_by(ops.CAST)
    return cast.operands[0] if cast and cast.operands[0].element.is_integer else value


def is_remainder(value: Value) -> bool:
    """Written out, as `h - h // n * n`."""
    op = value.made_by(ops.SUB)
    if op is None or value.element is not types.int32:
        return False
    whole, multiple = op.operands
    if aligned := multiple.made_by(ops.AND):
        return whole in aligned.operands
    return rounded_down(multiple) is whole


def rounded_down(value: Value) -> Value | None:
    """The `x` of `x // n * n` or `x >> n << n`, which is no larger than `x`."""
    if (product := value.made_by(ops.MUL, ops.SHL)) is None:
        return None
    for factor, divisor in (product.operands, product.operands[::-1]):
        quotient = factor.made_by(ops.DIV if product.kind is ops.MUL else ops.SHR)
        if quotient and quotient.operands[1] is divisor:
            return quotient.operands[0]
    return None


def tests_sign(op: Op | None) -> bool:
    return op is not None and op.kind in (ops.LT, ops.LE) and 0 in map(constant_integer, op.operands)


def cuts_down(op: Op, users: Iterable[Op | None]) -> bool:
    """Does it make a usable address of any 32 bits? If not, an operand that had wrapped would spoil it."""
    kind = op.kind
    if kind is ops.DIV or kind is ops.SHR:
        divisor = constant_factor(op)
        is_far = kind is ops.SHR if divisor is None else divisor >= HALF_A_WORD
        return is_far or _unpacks(op, divisor)
    if kind is ops.REM:  # nobody reduces 32 bits by a 64-bit modulus without mending the sign
        return _fits_int32(op.operands[1]) or mends_sign(op, users)
    if kind is ops.AND or kind is ops.XOR:  # unless it changes only low bits, as aligning does
        known = constant_factor(op)
        if known is None:
            return kind is ops.XOR or not any(map(_is_alignment_mask, op.operands))
        return not 0 <= (~known if kind is ops.AND else known) < HALF_A_WORD
    return kind not in (ops.MIN, ops.MAX, ops.OR, ops.ABS, ops.NOT)


def _fits_int32(value: Value) -> bool:
    known = constant_integer(value)
    return _before_widening(value).element.bits < 64 or (known is not None and abs(known) < 1 << 31)


def _unpacks(division: Op, divisor: int | None) -> bool:
    """As `x << 8 >> 8` does."""
    raised = unviewed(division.operands[0]).made_by(ops.SHL, ops.MUL)
    if raised is None or raised.kind is ops.SHL:
        return raised is not None
    return divisor is not None and divisor >= _BYTE and constant_factor(raised) == divisor


def _is_alignment_mask(value: Value) -> bool:
    """`-size` or `~(size - 1)`, for a size that the whole tile shares."""
    return not unviewed(value).shape and unviewed(value).made_by(ops.NEG, ops.NOT) is not None


def mends_sign(op: Op, users: Iterable[Op | None]) -> bool:
    """Does the program expect a negative result, as `(h % n + n) % n` does?"""
    return any(
        user.kind in (ops.ABS, ops.NEG, *COMPARISONS)
        or (user.kind is ops.ADD and op.operands[1] in user.operands)
        for user in filter(None, users)
    )
