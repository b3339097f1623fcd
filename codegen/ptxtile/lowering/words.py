"""Packs elements into registers, and takes them out again."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ptxedsl import b16, b32, b64, pred
from ptxedsl.types import Type
from ptxtile.ir.types import Element, signed
from ptxtile.lowering.emitter import Emitter
from ptxtile.lowering.scalars import Elements, Part, Pointer, Reg, Scalar, Shifted, Word


def register_type(bits: int) -> Type[Any]:
    return pred if bits == 1 else b64 if bits == 64 else b32


def split_constant(value: Scalar, bits: int) -> tuple[Reg | None, int]:
    if isinstance(value, int):
        return None, signed(value, bits)
    if isinstance(value, Shifted):
        return value.register, value.constant
    assert not isinstance(value, Part | Pointer)
    return value, 0


def address_parts(e: Emitter, pointer: Scalar) -> tuple[Reg, int]:
    """A register and an immediate whose sum is the address."""
    if not isinstance(pointer, Pointer):
        pointer = Pointer(pointer, 0, 1)
    base, immediate = split_constant(pointer.base, 64)
    offset, elements = split_constant(pointer.offset, 32)
    if abs(elements) >> 28:  # so large that the register alone may have wrapped
        offset, elements = e.in_register(word(e, pointer.offset, 32)), 0
    register = e.in_register(0, 64) if base is None else base
    if offset is not None:
        register = e.pure(("mad", "wide", "s32"), b64, offset, pointer.scale, register)
    immediate += elements * pointer.scale
    if abs(immediate) >> 30:
        return e.pure(("add", "s64"), b64, register, signed(immediate, 64)), 0
    return register, immediate


def word(e: Emitter, value: Scalar, bits: int = 32) -> Word:
    """As one operand. A narrow element comes in the low bits, with anything above them."""
    if isinstance(value, Shifted):
        result: Reg = e.pure(("add", f"s{bits}"), register_type(bits), value.register, value.constant)
        return result
    if isinstance(value, Part):
        return e.pure(("shr", "u32"), b32, value.word, 8 * value.byte) if value.byte else value.word
    if isinstance(value, Pointer):
        register, immediate = address_parts(e, value)
        return e.pure(("add", "s64"), b64, register, immediate) if immediate else register
    return value


def extended(e: Emitter, value: Scalar, element: Element) -> Word:
    """A narrow integer, extended to 32 bits by its sign or by zeros."""
    if isinstance(value, int):
        return element.decode(value) & 0xFFFFFFFF if element.is_signed else value
    assert isinstance(value, Part)
    kept = [value.byte + place for place in range(element.bytes)]
    # In a selector, 8 + n spreads the sign of byte n, and 4 is a byte of the zero operand.
    filler = 8 + kept[-1] if element.is_signed else 4
    result: Reg = e.pure(("prmt", "b32"), b32, value.word, 0, _selector([*kept, filler, filler, filler][:4]))
    return result


def magnitude(e: Emitter, value: Reg, bits: int) -> Reg:
    """Not by `abs`, whose result ptxas 13.0 takes to be positive, though that of the lowest integer wraps."""
    negated = e.pure(("neg", f"s{bits}"), register_type(bits), value)
    result: Reg = e.pure(("min", f"u{bits}"), register_type(bits), value, negated)
    return result


def narrowed(value: Word, element: Element) -> Scalar:
    """The element in a word's low bits."""
    if element.bits in (1, 32, 64):
        return value
    return value & ((1 << element.bits) - 1) if isinstance(value, int) else Part(value, 0)


def half(e: Emitter, value: Scalar) -> Reg:
    """A 16-bit element in a register of its own width."""
    if isinstance(value, Part):
        halves: tuple[Reg, Reg] = e.pure(("mov", "b32"), (b16, b16), value.word)
        return halves[value.byte // 2]
    result: Reg = e.pure(("mov", "b16"), b16, value)
    return result


def _selector(picks: Sequence[int]) -> int:
    return sum(pick << 4 * place for place, pick in enumerate(picks))


def _before_shifting(e: Emitter, source: Word, byte: int) -> tuple[Word, int]:
    """So halves that were split by a shift, and are joined again, cost nothing."""
    whole, dropped = e.byte_shifts.get(source, (source, 0))
    return (whole, byte + dropped) if byte + dropped < 4 else (source, byte)


def gather_bytes(e: Emitter, places: list[tuple[Word, int]]) -> Word:
    """One word from up to four (word, byte) places."""
    places = [_before_shifting(e, *place) for place in places]
    sources = list(dict.fromkeys(source for source, _ in places))
    if len(sources) > 2:
        low, high = gather_bytes(e, places[:2]), gather_bytes(e, places[2:])
        return gather_bytes(e, [(low, 0), (low, 1), (high, 0), (high, 1)])
    picks = [4 * sources.index(source) + byte for source, byte in places]
    if picks == list(range(len(picks))):
        return sources[0]
    if isinstance(sources[0], int) and isinstance(sources[-1], int):
        both = sources[0] | sources[-1] << 32
        return sum((both >> 8 * pick & 0xFF) << 8 * place for place, pick in enumerate(picks))
    result: Reg = e.pure(("prmt", "b32"), b32, sources[0], sources[-1], _selector(picks))
    return result


def pack(e: Emitter, elements: Sequence[Scalar], element: Element) -> list[Word]:
    """A word for each element, or for narrow ones as few words as hold them, first element lowest."""
    size = element.bytes
    if element.bits in (1, 32, 64):
        return [word(e, value, element.bits) for value in elements]
    places: list[tuple[Any, int]] = []
    for value in elements:
        source, first = (value.word, value.byte) if isinstance(value, Part) else (value, 0)
        places += [(source, first + byte) for byte in range(size)]
    return [gather_bytes(e, places[start : start + 4]) for start in range(0, len(places), 4)]


def unpack(words: Sequence[Word], element: Element, count: int) -> Elements:
    if element.bits in (1, 32, 64):
        return list(words)
    mask = (1 << element.bits) - 1
    elements: Elements = [
        source >> 8 * byte & mask if isinstance(source, int) else Part(source, byte)
        for source in words
        for byte in range(0, 4, element.bytes)
    ]
    return elements[:count]


def word_count(element: Element, count: int) -> int:
    return count if element.bits in (1, 32, 64) else -(-count * element.bytes // 4)


def fresh_words(e: Emitter, element: Element, count: int) -> list[Reg]:
    return [e.register(register_type(element.bits)) for _ in range(word_count(element, count))]


def move(e: Emitter, destination: Reg, source: Word) -> None:
    if source is not destination:
        e.run(("mov", destination.type.name), source, out=destination)


def memory_type(element: Element, count: int) -> tuple[str | None, str]:
    """The vector and type modifiers that load or store `count` neighbouring elements."""
    words = word_count(element, count)
    return f"v{words}" if words > 1 else None, f"b{min(8 * element.bytes * count, max(32, element.bits))}"


def operand_of(registers: Sequence[Any]) -> Any:
    return tuple(registers) if len(registers) > 1 else registers[0]
