"""The user's own PTX, checked by ptxedsl and applied to each thread's elements."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import Final

from ptxedsl import PtxError, b16, b32, b64, pred
from ptxtile.analysis.side_effects import runs_once_per_element
from ptxtile.diagnostics import CompilationError
from ptxtile.ir import Op, ops
from ptxtile.lowering.context import Lowering, lowers
from ptxtile.lowering.emitter import Emitter
from ptxtile.lowering.scalars import Elements, Reg
from ptxtile.lowering.side_effects import record_accesses, run_once_per_element
from ptxtile.lowering.words import move, pack, unpack, word_count

_WIDTHS: Final = {"b": 1, "c": 16, "h": 16, "r": 32, "f": 32, "l": 64, "d": 64}
_TYPES: Final = {1: pred, 16: b16, 32: b32, 64: b64}


def _resized(e: Emitter, register: Reg, bits: int) -> Reg:
    old = register.type.bits
    if old == bits:
        return register
    if bits == 1:
        return e.do(("setp", "ne", f"b{old}"), pred, register, 0)
    if old == 1:
        return e.do(("selp", f"b{bits}"), _TYPES[bits], 1, 0, register)
    return e.do(("cvt", f"u{bits}", f"u{old}"), _TYPES[bits], register)


def _word_bits(element_bits: int) -> int:
    return element_bits if element_bits in (1, 64) else 32


def _inline(e: Emitter, op: Op, groups: Sequence[Elements]) -> list[Elements]:
    """One copy of the text, on `pack` elements of each operand."""
    size, letters = op["pack"], iter(op["constraints"])
    outputs = [
        [e.register(_TYPES[_WIDTHS[next(letters)]]) for _ in range(word_count(result.element, size))]
        for result in op.results
    ]
    arguments = [register for registers in outputs for register in registers]
    for register in arguments:
        move(e, register, 0)  # the text need not write them
    for operand, group in zip(op.operands, groups, strict=True):
        for each in pack(e, group, operand.element):
            # A copy, since some texts use their inputs as scratch.
            copy = e.register(_TYPES[_word_bits(operand.element.bits)])
            move(e, copy, each)
            if (letter := next(letters)) in _WIDTHS:
                arguments.append(_resized(e, copy, _WIDTHS[letter]))
            else:
                arguments.append(tied := arguments[int(letter)])
                move(e, tied, _resized(e, copy, tied.type.bits))
    try:
        if op.attributes.get("function"):
            from ptxtile.lowering.ptx_functions import inline_function

            inline_function(e, op, arguments)
        else:
            e.k.inline(op["text"], arguments)
    except PtxError as error:
        raise CompilationError(op.span, f"this inline assembly is not valid PTX: {error.message}") from None
    return [
        unpack(
            [_resized(e, each, _word_bits(result.element.bits)) for each in registers], result.element, size
        )
        for result, registers in zip(op.results, outputs, strict=True)
    ]


@lowers(ops.ASSEMBLY)
def _assembly(lowering: Lowering, op: Op) -> None:
    e, layout, size = lowering.e, lowering.layout(op), op["pack"]
    if runs_once_per_element(op) and not lowering.divergent:
        run_once_per_element(lowering, op, size, functools.partial(_inline, e, op))
        return
    element_lists = [lowering.elements(operand, layout) for operand in op.operands]
    results: list[Elements] = [[] for _ in op.results]
    record_accesses(lowering, op)
    for start in range(0, layout.count, size):
        groups = [(elements[start : start + size] * size)[:size] for elements in element_lists]
        for elements, made in zip(results, _inline(e, op, groups), strict=True):
            elements += made
    for result, elements in zip(op.results, results, strict=True):
        lowering.define(result, layout, elements[: layout.count])
