"""Moves, logic, shifts and bit fields."""

from __future__ import annotations

import numpy as np

from ptxedsl.emulator.steps import Pure, chosen, implements
from ptxedsl.emulator.undefined import bitwise, moves
from ptxedsl.emulator.values import F64, S32, S64, U8, U32, U64, Values, bits_of, pack, unpack
from ptxedsl.instruction import Instruction
from ptxedsl.operands import Operand, Register, SpecialRegister, VectorRegister
from ptxedsl.types import Kind

_REVERSED_BYTES = np.packbits(np.unpackbits(np.arange(256, dtype=U8)), bitorder="little")
_BYTE_SELECTORS = {
    "f4e": (0x3210, 0x4321, 0x5432, 0x6543),
    "b4e": (0x5670, 0x6701, 0x7012, 0x0123),
    "rc8": (0x0000, 0x1111, 0x2222, 0x3333),
    "ecl": (0x3210, 0x3211, 0x3222, 0x3333),
    "ecr": (0x0000, 0x1110, 0x2210, 0x3210),
    "rc16": (0x1010, 0x3232, 0x1010, 0x3232),
}


def count_of(operand: Operand) -> int:
    """How many sources or targets an operand becomes."""
    if isinstance(operand, tuple):
        return sum(map(count_of, operand))
    if isinstance(operand, VectorRegister):
        return operand.length
    if isinstance(operand, SpecialRegister):
        return len(operand.components) or 1
    return 2 if isinstance(operand, Register) and operand.type.bits == 128 else 1


@implements("mov")
def _mov(instruction: Instruction) -> Pure:
    targets, sources = map(count_of, instruction.operands)
    if targets == 1:
        return Pure((lambda a: a) if sources == 1 else lambda *parts: pack(parts), moves())
    if targets >= sources:
        return Pure(lambda *xs: [part for x in xs for part in unpack(x, targets // sources)], moves())
    return Pure(lambda *xs: [pack(xs[:2]), pack(xs[2:])], moves())


@implements("and or xor not")
def _logic(instruction: Instruction) -> Pure:
    operations = {"and": np.bitwise_and, "or": np.bitwise_or, "xor": np.bitwise_xor, "not": np.invert}
    return Pure(operations[instruction.opcode], bitwise)


@implements("cnot")
def _cnot(instruction: Instruction) -> Pure:
    return Pure(lambda a: (a == 0).astype(a.dtype))


def _look_up(table: int, *inputs: Values) -> Values:
    """Any function of the inputs' bits, by Shannon's expansion."""
    first, half = inputs[0], 1 << (len(inputs) - 1)
    high, low = divmod(table, 1 << half)
    if len(inputs) == 1:
        return (first if high else ~first) if high != low else np.full(1, low * 0xFFFFFFFF, U32)
    otherwise = _look_up(low, *inputs[1:])
    return otherwise if high == low else otherwise ^ (first & (otherwise ^ _look_up(high, *inputs[1:])))


@implements("lop3")
def _lop3(instruction: Instruction) -> Pure:
    def compute(a: Values, b: Values, c: Values, table: Values) -> Values:
        return _look_up(int(table[0]) & 0xFF, a, b, c)

    combine = {"or": np.logical_or, "and": np.logical_and}.get(chosen(instruction, ("or", "and")))
    if combine is None:
        return Pure(compute, bitwise)
    return Pure(lambda a, b, c, table, q: (d := compute(a, b, c, table), combine(d != 0, q)))


@implements("shl shr")
def _shift(instruction: Instruction) -> Pure:
    """NumPy, like PTX, shifts everything out when the amount is the width or more."""
    shift = np.left_shift if instruction.opcode == "shl" else np.right_shift
    if instruction.types[0].bits == 32 and instruction.types[0].kind is not Kind.SIGNED:
        return Pure(shift, moves(1))
    return Pure(lambda a, amount: shift(a, np.minimum(amount, 64).astype(a.dtype)), moves(1))


@implements("shf")
def _funnel(instruction: Instruction) -> Pure:
    left, clamps = "l" in instruction.modifiers, "clamp" in instruction.modifiers

    def compute(low: Values, high: Values, amount: Values) -> Values:
        amount = np.minimum(amount, 32) if clamps else amount & 31
        return (
            (high << amount) | (low >> (32 - amount)) if left else (high << (32 - amount)) | (low >> amount)
        )

    return Pure(compute, moves(2))


@implements("prmt")
def _prmt(instruction: Instruction) -> Pure:
    selectors = np.array(_BYTE_SELECTORS.get(chosen(instruction, _BYTE_SELECTORS), ()), U32)

    def compute(a: Values, b: Values, selector: Values) -> Values:
        selector = selectors[selector & 3] if len(selectors) else selector
        both, chosen_bytes = pack((a, b)), []
        for shift in (0, 4, 8, 12):
            byte, signs = (both >> (8 * ((selector >> shift) & 7))).astype(U8), (selector >> shift) & 8
            chosen_bytes.append(np.where(signs, -(byte >> 7), byte) if signs.any() else byte)
        return pack(chosen_bytes)

    return Pure(compute, moves(2))


def _low_bits(count: Values, like: Values) -> Values:
    return ~(~np.zeros(1, bits_of(like).dtype) << count.astype(bits_of(like).dtype))


def _field(start: Values, length: Values, width: int) -> tuple[Values, Values]:
    """PTX restricts both to 0..255. Beyond that an H100 wraps them for 32 bits, and not for 64."""
    return (start & 0xFF, length & 0xFF) if width == 32 else (start, length)


@implements("bfe")
def _bfe(instruction: Instruction) -> Pure:
    width, signed = instruction.types[0].bits, instruction.types[0].kind is Kind.SIGNED

    def compute(a: Values, start: Values, length: Values) -> Values:
        start, length = _field(start, length, width)
        shifted, mask = a >> start.astype(a.dtype), _low_bits(length, a).view(a.dtype)
        if not signed:
            return shifted & mask
        negative = ((shifted >> np.minimum(length - 1, width - 1).astype(a.dtype)) & 1) * (length != 0)
        return (shifted & mask) | (-negative & ~mask)

    return Pure(compute, moves(1, 2))


@implements("bfi")
def _bfi(instruction: Instruction) -> Pure:
    def compute(field: Values, into: Values, start: Values, length: Values) -> Values:
        start, length = (x.astype(into.dtype) for x in _field(start, length, 8 * into.itemsize))
        mask = _low_bits(length, into) << start
        return (into & ~mask) | ((field << start) & mask)

    return Pure(compute, moves(2, 3))


@implements("szext")
def _szext(instruction: Instruction) -> Pure:
    clamps = "clamp" in instruction.modifiers

    def compute(a: Values, width: Values) -> Values:
        spare = (32 - (np.minimum(width, 32) if clamps else width & 31)).view(a.dtype)
        return (a << spare) >> spare

    return Pure(compute, moves(1))


@implements("bmsk")
def _bmsk(instruction: Instruction) -> Pure:
    if "clamp" in instruction.modifiers:
        return Pure(lambda start, length: _low_bits(length, length) << start)
    return Pure(lambda start, length: _low_bits(length & 31, length) << (start & 31))


@implements("popc")
def _popc(instruction: Instruction) -> Pure:
    return Pure(lambda a: np.bitwise_count(a).astype(U32))


def bit_length(a: Values) -> Values:
    bits = bits_of(a)
    # Clearing the bit below each set one keeps float64 from rounding up to the next power of two.
    return np.frexp((bits & ~(bits >> 1)).astype(F64))[1].astype(S32)


@implements("clz")
def _clz(instruction: Instruction) -> Pure:
    return Pure(lambda a: 8 * a.itemsize - bit_length(a))


@implements("bfind")
def _bfind(instruction: Instruction) -> Pure:
    as_shift = "shiftamt" in instruction.modifiers

    def compute(a: Values) -> Values:
        length = bit_length(np.where(a < 0, ~a, a))
        return np.where(length > 0, 8 * a.itemsize - length, -1) if as_shift else length - 1

    return Pure(compute)


@implements("brev")
def _brev(instruction: Instruction) -> Pure:
    return Pure(lambda a: _REVERSED_BYTES[a.view(U8)].view(a.dtype).byteswap(), moves())


@implements("fns")
def _fns(instruction: Instruction) -> Pure:
    def compute(mask: Values, base: Values, offset: Values) -> Values:
        positions = np.arange(32)
        base, offset = base.astype(S64)[:, None], offset.view(S32).astype(S64)[:, None]
        is_set = ((mask.astype(U64)[:, None] >> positions.astype(U64)) & 1) != 0
        upward = (is_set & (positions >= base)).cumsum(axis=1)
        downward = (is_set & (positions <= base))[:, ::-1].cumsum(axis=1)[:, ::-1]
        wanted = np.where(
            offset > 0, upward == offset, np.where(offset < 0, downward == -offset, positions == base)
        )
        found = is_set & wanted & (base < 32)
        missing = np.where(offset[:, 0] == -(2**31), 0, -1)  # an H100 gives 0 for the offset it cannot negate
        return np.where(found.any(axis=1), found.argmax(axis=1), missing).astype(S32)

    return Pure(compute)


@implements("selp")
def _selp(instruction: Instruction) -> Pure:
    def compute(a: Values, b: Values, first: Values) -> Values:
        return np.where(first, a, b) if len(first) > 1 else a if first[0] else b

    return Pure(compute, moves(2))
