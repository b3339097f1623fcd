"""The conversions that are left once casts have been legalised."""

from __future__ import annotations

from typing import Final

from ptxedsl import b16, b32
from ptxtile.ir import types
from ptxtile.ir.types import Element, Family
from ptxtile.lowering.emitter import Emitter
from ptxtile.lowering.floats import PTX_FLOAT
from ptxtile.lowering.scalars import Elements, Part, Reg, Scalar, Word
from ptxtile.lowering.words import extended, half, narrowed, pack, register_type, unpack, word

MATRIX_TYPES: Final = PTX_FLOAT | {
    types.float32: "tf32",
    types.int8: "s8",
    types.float8e4: "e4m3",
    types.float8e5: "e5m2",
}


def ptx_type(element: Element, least_bits: int = 32) -> str:
    return PTX_FLOAT.get(element) or f"{'s' if element.is_signed else 'u'}{max(least_bits, element.bits)}"


def cast(e: Emitter, elements: Elements, old: Element, new: Element, toward_zero: bool) -> Elements:
    rounding = "rz" if toward_zero else "rn"
    if old.family is Family.FLOAT8:
        pairs = [
            half(e, narrowed(pack(e, elements[at : at + 2], old)[0], types.uint16))
            for at in range(0, len(elements), 2)
        ]
        words = [e.pure(("cvt", "rn", "f16x2", MATRIX_TYPES[old] + "x2"), b32, pair) for pair in pairs]
        return unpack(words, new, len(elements))
    if old is types.float32 and new.is_float and new.bits < 32 and e.target.bfloat16:
        return _narrow_in_pairs(e, [e.in_register(word(e, value)) for value in elements], new, rounding)
    return [_cast_one(e, value, old, new, rounding) for value in elements]


def _narrow_in_pairs(e: Emitter, values: list[Reg], new: Element, rounding: str) -> Elements:
    pairs = list(zip([*values[1::2], values[-1]], values[::2], strict=False))  # the high half comes first
    if new.bits == 16:
        words = [e.pure(("cvt", rounding, PTX_FLOAT[new] + "x2", "f32"), b32, *pair) for pair in pairs]
    else:
        halves = [
            e.pure(("cvt", "rn", "satfinite", MATRIX_TYPES[new] + "x2", "f32"), b16, *pair) for pair in pairs
        ]
        words = [
            e.pure(("mov", "b32"), b32, pair)
            for pair in zip(halves[::2], [*halves[1::2], halves[-1]], strict=False)
        ]
    return unpack(words, new, len(values))


def _cast_one(e: Emitter, value: Scalar, old: Element, new: Element, rounding: str) -> Scalar:
    if old.is_integer and new.is_integer:
        return _resize_integer(e, value, old, new)
    if old is types.bfloat16:
        return _widen_bfloat16(e, value)
    if isinstance(value, Part) and old.is_integer and old.bits == 8 and new is types.float32:
        return _byte_to_float(e, value, old.is_signed)
    source: Word
    if old is types.float16:
        source = half(e, value)
    else:
        source = e.in_register(
            extended(e, value, old) if old.bits < 32 else word(e, value, old.bits), max(32, old.bits)
        )
    exact = old.is_float and old.bits < new.bits
    spelling = (
        "cvt",
        "rzi" if new.is_integer else None if exact else rounding,
        ptx_type(new, 16),
        ptx_type(old),
    )
    if new.is_float and new.bits == 16:
        low = e.pure(spelling, b16, source)
        return Part(e.pure(("cvt", "u32", "u16"), b32, low), 0)
    return narrowed(e.pure(spelling, register_type(max(32, new.bits)), source), new)


def _byte_to_float(e: Emitter, byte: Part, is_signed: bool) -> Reg:
    """The conversion unit is slow. As the lowest byte of 2²³, a byte is added to it."""
    biased = e.pure(("xor", "b32"), b32, byte.word, 0x80808080) if is_signed else byte.word
    joined = e.pure(("prmt", "b32"), b32, biased, types.float32.encode(2**23), 0x7650 + byte.byte)
    result: Reg = e.pure(
        ("sub", "rn", "f32"), b32, joined, e.in_register(types.float32.encode(2**23 + 128 * is_signed))
    )
    return result


def _widen_bfloat16(e: Emitter, value: Scalar) -> Word:
    if isinstance(value, int):
        return value << 16
    assert isinstance(value, Part)
    spelling, operand = (("and", "b32"), 0xFFFF0000) if value.byte else (("shl", "b32"), 16)
    widened: Reg = e.pure(spelling, b32, value.word, operand)
    return widened


def _resize_integer(e: Emitter, value: Scalar, old: Element, new: Element) -> Scalar:
    if isinstance(value, int):
        return new.encode(old.decode(value))
    if old.bits == new.bits or (isinstance(value, Part) and new.bits < old.bits):
        return value
    full = extended(e, value, old) if old.bits < 32 else word(e, value, old.bits)
    if 64 in (old.bits, new.bits):
        sign = "s" if old.is_signed else "u"
        spelling = ("cvt", f"{sign}{max(32, new.bits)}", f"{sign}{max(32, old.bits)}")
        full = e.pure(spelling, register_type(new.bits), full)
    return narrowed(full, new)


def round_to_tf32(e: Emitter, value: Reg) -> Reg:
    rounded: Reg = e.pure(("cvt", "rn" if e.target.round_tf32_to_even else "rna", "tf32", "f32"), b32, value)
    return rounded
