"""The one statement of which integer operations are linear, modulo the width of their type."""

from __future__ import annotations

from ptxtile.ir import Op, Value, ops
from ptxtile.ir.folding import constant_integer


def constant_factor(op: Op) -> int | None:
    """The last operand, if it is known. A shift's count is given as the power of two that it stands for."""
    known = constant_integer(op.operands[-1])
    if known is None or op.kind not in (ops.SHL, ops.SHR):
        return known
    return 1 << known if 0 <= known < 31 else None


def linear_terms(op: Op) -> list[tuple[Value, int]] | None:
    """The operands and their coefficients, if the result is their sum. Pointers count in bytes.

    A term that is narrower than the result wraps at its own width first.
    """
    kind, operands = op.kind, op.operands
    if kind is ops.ADD or kind is ops.SUB:
        return [(operands[0], 1), (operands[1], 1 if kind is ops.ADD else -1)]
    if kind is ops.OFFSET:
        return [(operands[0], 1), (operands[1], op.result.element.target.bytes)]
    if kind is ops.CONVERT_LAYOUT:
        return [(operands[0], 1)]
    if kind is ops.NEG:
        return [(operands[0], -1)]
    if (kind is ops.MUL or kind is ops.SHL) and (factor := constant_factor(op)) is not None:
        return [(operands[0], factor)]
    return None
