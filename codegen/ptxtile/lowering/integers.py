"""Integer and bool arithmetic. Constants are carried along, for addresses to take as immediates."""

from __future__ import annotations

from typing import Final, cast

from ptxedsl import b32, b64, pred
from ptxtile.ir import Kind, ops, types
from ptxtile.ir.folding import COMPARISONS, fold_integers
from ptxtile.ir.types import Element, signed
from ptxtile.lowering.division import divide_by_constant, divide_by_invariant
from ptxtile.lowering.emitter import Emitter
from ptxtile.lowering.scalars import Pointer, Reg, Scalar, Shifted, Word
from ptxtile.lowering.words import extended, magnitude, narrowed, register_type, split_constant, word

_BITWISE: Final = (ops.AND, ops.OR, ops.XOR, ops.NOT)
# The low bits of these results depend on the low bits of their operands alone.
_LOW_BITS_SUFFICE: Final = (ops.ADD, ops.SUB, ops.MUL, ops.NEG, *_BITWISE)
_SHORTFALL: Final = 2.0**-48  # of a reciprocal: more than four roundings can make up


def shifted(register: Reg | None, constant: int, bits: int) -> Scalar:
    if register is None:
        return constant & ((1 << bits) - 1)
    constant = signed(constant, bits)
    return Shifted(register, constant) if constant else register


def add(e: Emitter, first: Scalar, second: Scalar, bits: int = 32) -> Scalar:
    (left, a), (right, b) = split_constant(first, bits), split_constant(second, bits)
    if left is None or right is None:
        return shifted(right if left is None else left, a + b, bits)
    return shifted(e.pure(("add", f"s{bits}"), register_type(bits), left, right), a + b, bits)


def subtract(e: Emitter, first: Scalar, second: Scalar, bits: int = 32) -> Scalar:
    (left, a), (right, b) = split_constant(first, bits), split_constant(second, bits)
    if right is not None:
        left = e.pure(("sub", f"s{bits}"), register_type(bits), 0 if left is None else left, right)
    return shifted(left, a - b, bits)


def multiply(e: Emitter, first: Scalar, second: Scalar, bits: int = 32) -> Scalar:
    (left, a), (right, b) = split_constant(first, bits), split_constant(second, bits)
    if right is not None and (left is None or (b and not a)):
        (left, a), (right, b) = (right, b), (left, a)

    def times(register: Reg, factor: Word) -> Reg | None:
        if factor == 0 or factor == 1:
            return register if factor == 1 else None
        if bits == 64 and isinstance(factor, int) and factor > 0 and factor.bit_count() == 1:
            # The assembler would repeat a 64-bit multiplication inside each sum that uses it.
            doubled: Reg = e.pure(("shl", "b64"), b64, register, factor.bit_length() - 1)
            return doubled
        product: Reg = e.pure(("mul", "lo", f"s{bits}"), register_type(bits), register, factor)
        return product

    if left is None or right is None:
        return shifted(None if left is None else times(left, b), a * b, bits)
    # (row + k) × stride: the rows that one thread holds share the first term.
    factor = e.in_register(word(e, shifted(right, b, bits), bits), bits)
    if a and bits == 32:  # in one instruction, so that no register holds k × stride all through a loop
        row: Reg = e.pure(("mad", "lo", "s32"), b32, factor, a, times(left, factor))
        return row
    return add(e, shifted(times(left, factor), 0, bits), shifted(times(factor, a), 0, bits), bits)


def offset_pointer(e: Emitter, pointer: Scalar, count: Scalar, count_bits: int, scale: int) -> Scalar:
    if isinstance(pointer, Pointer) and pointer.scale != scale:
        pointer = word(e, pointer, 64)
    base, offset = (pointer.base, pointer.offset) if isinstance(pointer, Pointer) else (pointer, 0)
    if count_bits == 32:
        return Pointer(base, add(e, offset, count), scale)
    return Pointer(add(e, base, multiply(e, count, scale, 64), 64), offset, scale)


def divide_run(e: Emitter, kind: Kind, start: Scalar, step: int, divisor: int, has_sign: bool) -> Scalar:
    """The quotient or remainder, by a power of two, of the int32 `start + step` with `start`'s sign."""

    def of(operation: Kind, value: Scalar, number: int) -> Word:
        return word(e, integer_operation(e, operation, types.int32, value, number))

    whole, part = divmod(step, divisor)
    dividend = add(e, start, part)
    low = of(ops.AND, dividend, divisor - 1)
    # A shift rounds down, and division toward zero.
    is_short = e.both(of(ops.LT, start, 0), of(ops.NE, low, 0)) if has_sign else 0
    if kind is ops.REM:
        return subtract(e, low, e.choose(is_short, divisor, 0))
    return add(e, add(e, of(ops.SHR, dividend, divisor.bit_length() - 1), e.choose(is_short, 1, 0)), whole)


def _long_division(e: Emitter, kind: Kind, element: Element, dividend: Reg, divisor: Reg) -> Reg:
    """Of 64 bits, which the assembler does in a subroutine, once for a quotient and again for a remainder."""
    quotient: Reg
    if e.target.fast_float64:
        quotient = _quotient_by_reciprocal(e, element, dividend, divisor)
    else:
        quotient = e.pure(("div", "s64" if element.is_signed else "u64"), b64, dividend, divisor)
    return quotient if kind is ops.DIV else _less_product(e, dividend, quotient, divisor)


def _less_product(e: Emitter, total: Reg, count: Reg, each: Reg) -> Reg:
    rest: Reg = e.pure(("mad", "lo", "s64"), b64, count, e.pure(("neg", "s64"), b64, each), total)
    return rest


def _quotient_by_reciprocal(e: Emitter, element: Element, dividend: Reg, divisor: Reg) -> Reg:
    """The reciprocal is a little small, so no estimate overshoots. The first is short by under 2¹⁷,
    and with that of what it leaves, by at most 1. Elements with one divisor share the reciprocal."""
    typed = "s64" if element.is_signed else "u64"

    def of(*spelling: str, on: tuple[Word, ...]) -> Reg:
        result: Reg = e.pure(spelling, pred if spelling[0] == "setp" else b64, *on)
        return result

    size = of("cvt", "rn", "f64", typed, on=(divisor,))
    rough = of("rcp", "approx", "ftz", "f64", on=(size,))  # good to about 20 bits
    almost_one = e.in_register(types.float64.encode(1 - _SHORTFALL), 64)
    error = of("fma", "rn", "f64", on=(of("neg", "f64", on=(size,)), rough, almost_one))
    inverse = of("fma", "rn", "f64", on=(rough, of("fma", "rn", "f64", on=(error, error, error)), rough))
    rest, parts = dividend, []
    for _ in range(2):
        estimate = of("mul", "rn", "f64", on=(of("cvt", "rn", "f64", typed, on=(rest,)), inverse))
        parts.append(of("cvt", "rzi", typed, "f64", on=(estimate,)))
        rest = _less_product(e, rest, parts[-1], divisor)
    step: Word = 1
    if element.is_signed:
        signs = of("shr", "s64", on=(of("xor", "b64", on=(dividend, divisor)), 63))
        step = of("or", "b64", on=(signs, 1))
        rest, divisor = of("abs", "s64", on=(rest,)), magnitude(e, divisor, 64)
    last = e.choose(of("setp", "ge", "u64", on=(rest, divisor)), step, 0, 64)
    return of("add", "s64", on=(of("add", "s64", on=tuple(parts)), last))


def integer_operation(e: Emitter, kind: Kind, element: Element, *values: Scalar) -> Scalar:
    known = [value for value in values if isinstance(value, int)]
    if len(known) == len(values) and (folded := fold_integers(kind, element, known)) is not None:
        return folded
    bits = element.bits
    if bits == 1:
        return _logic(e, kind, *(word(e, value) for value in values))
    if bits < 32:
        full = [
            word(e, value) if kind in _LOW_BITS_SUFFICE else extended(e, value, element) for value in values
        ]
        result = integer_operation(e, kind, types.int32 if element.is_signed else types.uint32, *full)
        return result if kind in COMPARISONS else narrowed(word(e, result), element)
    if kind is ops.ADD:
        return add(e, values[0], values[1], bits)
    if kind is ops.SUB:
        return subtract(e, values[0], values[1], bits)
    if kind is ops.MUL:
        return multiply(e, values[0], values[1], bits)
    if kind is ops.NEG:
        return subtract(e, 0, values[0], bits)
    if kind is ops.SHL and isinstance(values[1], int) and isinstance(values[0], Shifted):
        return multiply(e, values[0], element.encode(1 << min(values[1], bits)), bits)
    return _instruction(e, kind, element, [word(e, value, bits) for value in values])


def _logic(e: Emitter, kind: Kind, first: Word, second: Word = 1) -> Word:
    if kind is ops.AND:
        return e.both(first, second)
    if kind is ops.OR:
        return e.either(first, second)
    if isinstance(first, int):
        first, second = second, first
    if isinstance(second, int):
        return e.negate(first) if second else first
    result: Reg = e.pure(("xor", "pred"), pred, first, second)
    return result


def _instruction(e: Emitter, kind: Kind, element: Element, operands: list[Word]) -> Word:
    bits = element.bits
    typed = f"{'s' if element.is_signed else 'u'}{bits}"
    if kind is ops.ABS:
        return magnitude(e, e.in_register(operands[0], bits), bits) if element.is_signed else operands[0]
    if kind is ops.SHL or kind is ops.SHR:
        count = operands[1]
        if isinstance(count, int):
            operands[1] = min(count, bits)
        elif bits == 64:
            operands[1] = e.pure(("cvt", "u32", "u64"), b32, e.pure(("min", "u64"), b64, count, bits))
    if kind is ops.DIV or kind is ops.REM:
        if isinstance(operands[1], int) and element.decode(operands[1]) > 1:
            return divide_by_constant(e, kind, element, e.in_register(operands[0], bits), operands[1])
        if bits == 64 and not isinstance(operands[1], int):
            return _long_division(e, kind, element, e.in_register(operands[0], 64), operands[1])
        if (
            e.is_invariant(operands[1])
            and not e.is_invariant(operands[0])
            and not isinstance(operands[1], int)
        ):
            return divide_by_invariant(e, kind, element, e.in_register(operands[0]), operands[1])
        operands[1] = e.in_register(0, bits) if operands[1] == 0 else operands[1]
    if kind in COMPARISONS:
        spelling: tuple[str, ...] = ("setp", kind.name, typed)
    elif kind is ops.MUL_HIGH:
        spelling = ("mul", "hi", typed)
    else:
        spelling = (kind.name, f"b{bits}" if kind in _BITWISE or kind is ops.SHL else typed)
    result: Reg = e.pure(spelling, pred if kind in COMPARISONS else register_type(bits), *operands)
    if kind is ops.SHR and bits == 32 and operands[1] in (8, 16, 24):
        e.byte_shifts[result] = operands[0], cast(int, operands[1]) // 8
    return result
