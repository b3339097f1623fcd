"""The signs by which a program shows that it wants int32 arithmetic to wrap."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from ptxtile.analysis.integers.linear import constant_factor
from ptxtile.ir import Op, Value, ops, types
from ptxtile.ir.folding import COMPARISONS, constant_integer, unviewed

HALF_A_WORD: Final = 1 << 16  # shifts by this much take words apart
_BYTE: Final = 1 << 8
_LEAST_MULTIPLIER: Final = 1 << 20  # an odd constant from here on is hardly ever a stride


def is_scrambled(value: Value) -> bool:
    """By a constant such as multiplicative hashes and congruential generators have."""
    op = value.made_by(ops.MUL)
    factor = (constant_factor(op) or 0) if op and value.element is types.int32 else 0
    return factor % 2 == 1 and abs(factor) >= _LEAST_MULTIPLIER


def looks_like_a_hash(value: Value) -> bool:
    """It is scrambled, or shifted far, or has had its sign removed."""
    if value.element is not types.int32:
        return False
    shift = value.made_by(ops.SHL)
    count = (constant_integer(shift.operands[1]) or 0) if shift else 0
    return count >= HALF_A_WORD.bit_length() - 1 or value.made_by(ops.ABS) is not None or is_scrambled(value)


def tests_sign(op: Op | None) -> bool:
    return op is not None and op.kind in (ops.LT, ops.LE) and 0 in map(constant_integer, op.operands)


def cuts_down(op: Op, users: Iterable[Op | None]) -> bool:
    """Does it make a usable address of any 32 bits? If not, an operand that had wrapped would spoil it."""
    kind = op.kind
    if kind is ops.DIV or kind is ops.SHR:
        divisor = constant_factor(op)
        return _unpacks(op, divisor) or (kind is ops.SHR and (divisor or HALF_A_WORD) >= HALF_A_WORD)
    if kind is ops.REM:  # nobody reduces 32 bits by a 64-bit modulus without mending the sign
        return op.result.element.bits < 64 or any(user and _mends_sign(user, op) for user in users)
    if kind is ops.AND or kind is ops.XOR:  # unless it changes only low bits, as aligning does
        known = constant_factor(op)
        return known is None or not 0 <= (~known if kind is ops.AND else known) < HALF_A_WORD
    return kind not in (ops.MIN, ops.MAX, ops.OR, ops.ABS, ops.NOT)


def _unpacks(division: Op, divisor: int | None) -> bool:
    """As `x << 8 >> 8` does."""
    raised = unviewed(division.operands[0]).made_by(ops.SHL, ops.MUL)
    if raised is None or raised.kind is ops.SHL:
        return raised is not None
    return divisor is not None and divisor >= _BYTE and constant_factor(raised) == divisor


def _mends_sign(user: Op, remainder: Op) -> bool:
    """As `(h % n + n) % n` does."""
    adds_modulus = user.kind is ops.ADD and remainder.operands[1] in user.operands
    return adds_modulus or user.kind in (ops.ABS, ops.NEG, *COMPARISONS)
