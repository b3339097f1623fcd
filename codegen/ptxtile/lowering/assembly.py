"""The user's own PTX, checked by ptxedsl and applied to each thread's elements."""

from __future__ import annotations

from typing import Final

from ptxedsl import PtxError, b16, b32, b64, pred
from ptxtile.diagnostics import CompilationError
from ptxtile.ir import Op, ops
from ptxtile.lowering.barriers import Touch
from ptxtile.lowering.context import Lowering, lowers
from ptxtile.lowering.emitter import Emitter
from ptxtile.lowering.scalars import Column, Reg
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


@lowers(ops.ASSEMBLY)
def _assembly(lowering: Lowering, op: Op) -> None:
    e, layout, size = lowering.e, lowering.layout(op), op["pack"]
    columns = [lowering.column(operand, layout) for operand in op.operands]
    results: list[Column] = [[] for _ in op.results]
    if op["volatile"] and any(operand.element.is_pointer for operand in op.operands):
        lowering.order.touch(Touch(lowering.arrays.everything, writes=True))
    for start in range(0, layout.count, size):
        letters = iter(op["constraints"])
        outputs = [
            [e.register(_TYPES[_WIDTHS[next(letters)]]) for _ in range(word_count(result.element, size))]
            for result in op.results
        ]
        arguments = [register for registers in outputs for register in registers]
        for register in arguments:
            move(e, register, 0)  # the text need not write them
        for operand, column in zip(op.operands, columns, strict=True):
            group = (column[start : start + size] * size)[:size]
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
            e.k.inline(op["text"], arguments)
        except PtxError as error:
            raise CompilationError(
                op.span, f"this inline assembly is not valid PTX: {error.message}"
            ) from None
        for result, column, registers in zip(op.results, results, outputs, strict=True):
            words = [_resized(e, register, _word_bits(result.element.bits)) for register in registers]
            column += unpack(words, result.element, size)
    for result, column in zip(op.results, results, strict=True):
        lowering.define(result, layout, column[: layout.count])
