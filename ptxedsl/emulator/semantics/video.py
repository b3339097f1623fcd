"""The video instructions, on bytes, half words and words.

No GPU since Kepler has the scalar ones: ptxas spells them out, and in places not as the manual says. Where
the two differ, these follow what an H100 was seen to do.
"""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from ptxedsl.emulator.semantics.compare import INTEGER_TESTS
from ptxedsl.emulator.semantics.integer import elements
from ptxedsl.emulator.steps import Pure, chosen, implements
from ptxedsl.emulator.values import COMBINERS, S32, S64, U32, U64, Values, dtype_of
from ptxedsl.instruction import Instruction
from ptxedsl.operands import Minus, Operand, Part
from ptxedsl.types import Kind, Type, u32

Operation = Callable[[Values, Values], Values]

_OPERATIONS: dict[str, Operation] = {
    "vadd": np.add,
    "vsub": np.subtract,
    "vabsdiff": lambda a, b: np.abs(a - b),
    "vmin": np.minimum,
    "vmax": np.maximum,
    "vavrg": lambda a, b: (a + b + (a + b >= 0)) >> 1,
}


def _selector(operand: Operand) -> str:
    operand = operand.value if isinstance(operand, Minus) else operand
    return operand.selector if isinstance(operand, Part) else ""


def _part(operand: Operand, type: Type) -> Callable[[Values], Values]:
    selector = _selector(operand)
    count, index = {"b": 4, "h": 2, "": 1}[selector[:1]], int(selector[1:] or 0)
    return lambda value: elements(value.view(dtype_of(type)), count)[index]


def _clamped(values: Values, type: Type, bits: int) -> Values:
    low = -(1 << (bits - 1)) if type.kind is Kind.SIGNED else 0
    return np.clip(values, low, low + (1 << bits) - 1)


def _operation(instruction: Instruction) -> tuple[Operation, Type, Type, Type]:
    name = instruction.opcode.rstrip("24")
    if name == "vset":
        test = INTEGER_TESTS[chosen(instruction, INTEGER_TESTS)]
        return lambda a, b: test(a, b).astype(S64), u32, instruction.types[0], instruction.types[1]
    result, first, second = instruction.types
    if name in _OPERATIONS:
        return _OPERATIONS[name], result, first, second
    clamps = "clamp" in instruction.modifiers

    def shift(a: Values, amount: Values) -> Values:
        amount = np.minimum(amount, 32) if clamps else amount & 31
        return a >> amount if name == "vshr" else a << amount

    return shift, result, first, second


@implements("vadd vsub vabsdiff vmin vmax vshl vshr vset")
def _scalar(instruction: Instruction) -> Pure:
    operation, type, a_type, b_type = _operation(instruction)
    first, second = _part(instruction.operands[1], a_type), _part(instruction.operands[2], b_type)
    selector, secondary = _selector(instruction.operands[0]), COMBINERS.get(chosen(instruction, COMBINERS))
    bits = {"b": 8, "h": 16, "": 32}[selector[:1]]
    shift = bits * int(selector[1:] or 0)
    mask = ((1 << bits) - 1) << shift
    saturates, shifts = "sat" in instruction.modifiers, instruction.opcode.startswith("vsh")
    sums = instruction.opcode in ("vadd", "vsub", "vabsdiff")
    wraps = sums and saturates and type is u32 and not selector and any(map(_selector, instruction.operands))

    def compute(a: Values, b: Values, c: Values = None) -> Values:
        result = operation(first(a), second(b))
        if saturates and selector and not shifts:
            result = np.minimum(result.view(U64), (1 << (bits - (type.kind is Kind.SIGNED))) - 1).astype(S64)
        elif wraps:
            result = np.maximum(result, 0)
        elif saturates:
            result = _clamped((result << 30) >> 30, type, 32)  # it has 34 bits
        if secondary:
            if instruction.opcode in ("vadd", "vsub") or (saturates and shifts):
                result = result.astype(S32).astype(S64)
            compared = dtype_of(a_type if instruction.opcode == "vset" else type)
            wide = S64 if compared == S32 else U64
            result = secondary(result.view(wide), c.view(compared).astype(wide))
        elif selector:
            result = ((result << (shift * (selector != "h1"))) & mask) | (c.astype(S64) & ~mask)
        return result.astype(U32)

    return Pure(compute)


@implements("vmad")
def _vmad(instruction: Instruction) -> Pure:
    _, a_type, b_type = instruction.types
    _, a_operand, b_operand, c_operand = instruction.operands
    first, second = _part(a_operand, a_type), _part(b_operand, b_type)
    negates = isinstance(a_operand, Minus) != isinstance(b_operand, Minus)
    subtracts = isinstance(c_operand, Minus)
    signed = Kind.SIGNED in (a_type.kind, b_type.kind) or negates or subtracts
    scale = {"shr7": 7, "shr15": 15, "": 0}[chosen(instruction, ("shr7", "shr15"))]

    def compute(a: Values, b: Values, c: Values) -> Values:
        x, y = (part.astype(S32).astype(S64) for part in (first(a), second(b)))
        product, addend = x * y, c.view(S32).astype(S64)
        total = (-product if negates else product) + (-addend if subtracts else addend)
        total = ((total + ("po" in instruction.modifiers)).view(S64 if signed else U64) >> scale).view(S64)
        if "sat" in instruction.modifiers:
            total = np.clip(total, -(1 << 31) * signed, (1 << (32 - signed)) - 1)
        return (total & 0xFFFFFFFF).astype(U32)

    return Pure(compute)


@implements(" ".join(name + lanes for name in (*_OPERATIONS, "vset") for lanes in "24"))
def _packed(instruction: Instruction) -> Pure:
    operation, type, a_type, b_type = _operation(instruction)
    count = int(instruction.opcode[-1])
    bits = 32 // count
    defaults = (range(count), range(count), range(count, 2 * count))
    written, from_a, from_b = (
        [int(digit) for digit in _selector(operand)[:0:-1]] or default
        for operand, default in zip(instruction.operands, defaults, strict=False)
    )

    def compute(a: Values, b: Values, c: Values) -> Values:
        a_parts, b_parts = (
            elements(a.view(dtype_of(own)), count) + elements(b.view(dtype_of(own)), count)
            for own in (a_type, b_type)
        )
        total = c.astype(S64)
        for lane in written:
            result = operation(a_parts[from_a[lane]], b_parts[from_b[lane]])
            if "sat" in instruction.modifiers:
                result = _clamped(result, type, bits)
            mask = ((1 << bits) - 1) << (bits * lane)
            total = (
                total + result
                if "add" in instruction.modifiers
                else (total & ~mask) | ((result << (bits * lane)) & mask)
            )
        return total.astype(U32)

    return Pure(compute)
