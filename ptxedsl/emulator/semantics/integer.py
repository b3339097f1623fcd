"""Integer arithmetic."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from ptxedsl.emulator.steps import CARRY, Pure, chosen, implements
from ptxedsl.emulator.undefined import in_halves
from ptxedsl.emulator.values import (
    S16,
    S32,
    S64,
    SIGNED,
    U16,
    U32,
    U64,
    UNSIGNED,
    DType,
    Values,
    bits_of,
    dtype_of,
    unpack,
)
from ptxedsl.instruction import Instruction
from ptxedsl.types import Kind


def saturated(values: Values, dtype: DType = S32) -> Values:
    limits = np.iinfo(dtype)
    return np.clip(values, limits.min, limits.max).astype(dtype)


def _lanewise(instruction: Instruction, operation: Callable[..., Values]) -> Pure:
    type = instruction.types[0]
    if type.lanes == 1:
        return Pure(operation)
    half = S16 if type.kind is Kind.SIGNED else U16
    return Pure(
        lambda *xs: operation(*(x.view(half).reshape(-1, 2) for x in xs)).view(U32).ravel(), in_halves
    )


def _carrying(instruction: Instruction, terms: Callable[..., tuple[Values, Values]], subtracts: bool) -> Pure:
    """`terms` gives the two numbers to add, from the operands."""
    takes, gives = instruction.opcode in ("addc", "subc", "madc"), "cc" in instruction.modifiers

    def compute(*inputs: Values) -> Values:
        a, b = map(bits_of, terms(*inputs[: len(inputs) - takes]))
        result = a - b if subtracts else a + b
        carry = a < b if subtracts else result < a
        if takes:
            # As in the hardware, the flag after a subtraction is the absence of a borrow.
            extra = ~inputs[-1] if subtracts else inputs[-1]
            whole = result - extra if subtracts else result + extra
            result, carry = whole, carry | (whole > result if subtracts else whole < result)
        return (result, ~carry if subtracts else carry) if gives else result

    return Pure(compute, also_reads=(CARRY,) * takes, also_writes=(CARRY,) * gives)


@implements("add sub addc subc", floats=False)
def _add(instruction: Instruction) -> Pure:
    subtracts = instruction.opcode.startswith("sub")
    operation = np.subtract if subtracts else np.add
    if "cc" in instruction.modifiers or instruction.opcode.endswith("c"):
        return _carrying(instruction, lambda a, b: (a, b), subtracts)
    if "sat" in instruction.modifiers:
        return Pure(lambda a, b: saturated(operation(a, b, dtype=S64)))
    return _lanewise(instruction, operation)


def _high_64(a: Values, b: Values) -> Values:
    (a_low, a_high), (b_low, b_high) = ((x.view(U64) & 0xFFFFFFFF, x.view(U64) >> 32) for x in (a, b))
    middle = a_high * b_low + ((a_low * b_low) >> 32)
    high = (a_high * b_high + (middle >> 32) + ((a_low * b_high + (middle & 0xFFFFFFFF)) >> 32)).view(a.dtype)
    return high - (a < 0) * b - (b < 0) * a if a.dtype == S64 else high


def _product(instruction: Instruction) -> Callable[[Values, Values], Values]:
    dtype, part = dtype_of(instruction.types[0]), chosen(instruction, ("lo", "hi", "wide"), "lo")
    if "24" in instruction.opcode:
        shift = 16 if part == "hi" else 0
        return lambda a, b: (np.multiply((a << 8) >> 8, (b << 8) >> 8, dtype=S64) >> shift).astype(dtype)
    if part == "lo":
        return np.multiply
    if dtype.itemsize == 8:
        return _high_64
    wide = (SIGNED if dtype.kind == "i" else UNSIGNED)[2 * dtype.itemsize]
    if part == "wide":
        return lambda a, b: a.astype(wide) * b.astype(wide)
    return lambda a, b: ((a.astype(wide) * b.astype(wide)) >> (8 * dtype.itemsize)).astype(dtype)


@implements("mul mul24", floats=False)
def _mul(instruction: Instruction) -> Pure:
    return Pure(_product(instruction))


@implements("mad mad24 madc", floats=False)
def _mad(instruction: Instruction) -> Pure:
    product = _product(instruction)
    if "cc" in instruction.modifiers or instruction.opcode == "madc":
        return _carrying(instruction, lambda a, b, c: (product(a, b), c), False)
    if "sat" in instruction.modifiers:
        return Pure(lambda a, b, c: saturated(np.add(product(a, b), c, dtype=S64)))
    return Pure(lambda a, b, c: product(a, b) + c)


@implements("sad")
def _sad(instruction: Instruction) -> Pure:
    return Pure(lambda a, b, c: np.maximum(a, b) - np.minimum(a, b) + c)


@implements("div rem", floats=False)
def _divide(instruction: Instruction) -> Pure:
    """PTX leaves division by zero open. An H100 gives all ones."""
    signed = instruction.types[0].kind is Kind.SIGNED

    def compute(a: Values, b: Values) -> Values:
        if instruction.opcode == "rem":
            result = np.fmod(a, b)
        else:
            result = (a - np.fmod(a, b) if signed and min(a.min(), b.min()) < 0 else a) // b
        return result if np.count_nonzero(b) == len(b) else result | -(b == 0).astype(b.dtype)

    return Pure(compute)


@implements("abs neg", floats=False)
def _sign(instruction: Instruction) -> Pure:
    return Pure(np.abs if instruction.opcode == "abs" else np.negative)


@implements("min max", floats=False)
def _extreme(instruction: Instruction) -> Pure:
    choose = np.minimum if instruction.opcode == "min" else np.maximum
    if "relu" in instruction.modifiers:
        return _lanewise(instruction, lambda a, b: np.maximum(choose(a, b), 0))
    return _lanewise(instruction, choose)


def elements(packed: Values, count: int) -> list[Values]:
    """The parts of a register, extended as its own sign says."""
    kinds = SIGNED if packed.dtype.kind == "i" else UNSIGNED
    return [part.view(kinds[part.itemsize]).astype(S64) for part in unpack(packed, count)]


@implements("dp4a dp2a")
def _dot(instruction: Instruction) -> Pure:
    count, first = 4 if instruction.opcode == "dp4a" else 2, 2 * ("hi" in instruction.modifiers)
    a_type, b_type = map(dtype_of, instruction.types)

    def compute(a: Values, b: Values, c: Values) -> Values:
        pairs = zip(elements(a.view(a_type), count), elements(b.view(b_type), 4)[first:], strict=False)
        return sum((x * y for x, y in pairs), c.astype(S64)).astype(U32)

    return Pure(compute)
