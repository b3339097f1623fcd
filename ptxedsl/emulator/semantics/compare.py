"""Comparison and selection."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from ptxedsl.emulator.semantics.floating import decoder, format_of
from ptxedsl.emulator.steps import Pure, chosen, implements
from ptxedsl.emulator.undefined import moves
from ptxedsl.emulator.values import F32, UNSIGNED, Values, bits_of, pack, unpack
from ptxedsl.instruction import Instruction
from ptxedsl.operands import Pair
from ptxedsl.types import Kind, Type

Test = Callable[[Values, Values], Values]

INTEGER_TESTS: dict[str, Test] = {
    "eq": np.equal,
    "ne": np.not_equal,
    **dict.fromkeys(("lt", "lo"), np.less),
    **dict.fromkeys(("le", "ls"), np.less_equal),
    **dict.fromkeys(("gt", "hi"), np.greater),
    **dict.fromkeys(("ge", "hs"), np.greater_equal),
}
_FLOAT_TESTS: dict[str, Test] = INTEGER_TESTS | {
    "ne": lambda a, b: (a < b) | (a > b),
    "equ": lambda a, b: ~((a < b) | (a > b)),
    "neu": np.not_equal,
    "ltu": lambda a, b: ~(a >= b),
    "leu": lambda a, b: ~(a > b),
    "gtu": lambda a, b: ~(a <= b),
    "geu": lambda a, b: ~(a < b),
    "num": lambda a, b: (a == a) & (b == b),
    "nan": lambda a, b: (a != a) | (b != b),
}
_COMBINE = {"and": np.logical_and, "or": np.logical_or, "xor": np.logical_xor}


def _test(instruction: Instruction, type: Type) -> Test:
    if type.kind is not Kind.FLOAT:
        return INTEGER_TESTS[chosen(instruction, INTEGER_TESTS)]
    test = _FLOAT_TESTS[chosen(instruction, _FLOAT_TESTS)]
    if type.name in ("f32", "f64") and "ftz" not in instruction.modifiers:
        return test
    decode = decoder(instruction, type)
    return lambda a, b: test(decode(a), decode(b))


def _comparisons(instruction: Instruction, type: Type, both: bool) -> Callable[..., list[Values]]:
    """One for each half of a packed type; or else the test's, and if `both` its opposite's."""
    test, combine = _test(instruction, type), _COMBINE.get(chosen(instruction, _COMBINE))

    def compute(a: Values, b: Values, other: Values = None) -> list[Values]:
        if type.lanes == 2:
            found = list(map(test, unpack(a, 2), unpack(b, 2)))
        else:
            holds = test(a, b)
            found = [holds, ~holds] if both else [holds]
        return [combine(verdict, other) for verdict in found] if combine else found

    return compute


@implements("setp")
def _setp(instruction: Instruction) -> Pure:
    type, both = instruction.types[0], isinstance(instruction.operands[0], Pair)
    if type.lanes == 1 and not both and not chosen(instruction, _COMBINE):
        return Pure(_test(instruction, type))
    reductions = _comparisons(instruction, type, both)
    return Pure(reductions if both else lambda *inputs: reductions(*inputs)[0])


@implements("set")
def _set(instruction: Instruction) -> Pure:
    result, source = instruction.types
    reductions = _comparisons(instruction, source, both=False)
    if result.kind is Kind.FLOAT:
        true = bits_of(format_of(result).encode(np.ones(1, F32)))
    else:
        true = ~np.zeros(1, UNSIGNED[result.bits // source.lanes // 8])
    return Pure(lambda *inputs: pack([verdict * true for verdict in reductions(*inputs)]))


@implements("slct")
def _slct(instruction: Instruction) -> Pure:
    type = instruction.types[1]
    decode = decoder(instruction, type) if type.kind is Kind.FLOAT else np.positive
    return Pure(lambda a, b, sign: np.where(decode(sign) >= 0, a, b), moves(2))
