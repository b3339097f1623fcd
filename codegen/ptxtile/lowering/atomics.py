"""Atomics. Their ordering is paid for once a tile, with fences, and not once an element."""

from __future__ import annotations

from collections.abc import Sequence

from ptxedsl import Address, b16, b32, pred
from ptxtile.ir import Op, ops, types
from ptxtile.ir.types import Element
from ptxtile.lowering.barriers import MemoryAccess
from ptxtile.lowering.casts import ptx_type
from ptxtile.lowering.context import Lowering, lowers
from ptxtile.lowering.conversions import share_among_copies
from ptxtile.lowering.emitter import Emitter, Spelling
from ptxtile.lowering.floats import pair_operation
from ptxtile.lowering.memory import vectorise
from ptxtile.lowering.scalars import Part, Reg, Word
from ptxtile.lowering.words import fresh_words, half, memory_type, move, operand_of


def _type_modifiers(operation: str, element: Element, length: int) -> Spelling:
    if operation in ("load", "store"):
        return memory_type(element, 1)
    if operation not in ("add", "min", "max"):
        return operation, f"b{element.bits}"
    if not element.is_float:
        return operation, f"u{element.bits}" if operation == "add" else ptx_type(element)
    vector = memory_type(element, length)[0]
    if element.bits == 16:
        return operation, "noftz", vector, ptx_type(element) + ("x2" if length > 1 else "")
    return operation, vector, ptx_type(element)


@lowers(ops.ATOMIC)
def _atomic(lowering: Lowering, op: Op) -> None:
    e, vectorised = lowering.e, vectorise(lowering, op)
    element, operation, scope = vectorised.element, op["operation"], op["scope"]
    used = bool(lowering.analyses.arrays.uses.get(op.result)) and operation != "store"
    releases = op["order"] in ("release", "acq_rel") and operation != "load"
    acquires = op["order"] in ("acquire", "acq_rel") and operation != "store"
    actor = e.bits_clear(vectorised.layout.copies)
    values = [vectorised.words(operand) for operand in range(2, len(op.operands))]
    old = [fresh_words(e, element, vectorised.length) for _ in vectorised.vectors]
    for register in (register for registers in old for register in registers if used):
        move(e, register, 0)

    commutes = not used and operation not in ("exch", "cas", "store")
    reads = acquires or not commutes  # `red` does not count as a read, so no fence makes it acquire
    recorded = vectorised.memory_access(writes=operation != "load", owner=operation if commutes else None)
    if releases:
        lowering.barriers.record(
            MemoryAccess(lowering.analyses.arrays.everything, writes=True), stays_pending=False
        )
        e.run(("fence", "acq_rel", scope), when=actor)
    lowering.barriers.record(recorded)
    spelling = ("relaxed", scope, "global", *_type_modifiers(operation, element, vectorised.length))
    for vector, result, *operands in zip(vectorised.vectors, old, *values, strict=True):
        when = e.both(vector.whole, actor)
        if operation == "load":
            e.run(("ld", *spelling), vector.address, out=result[0], when=when)
        elif operation == "store":
            e.run(("st", *spelling), vector.address, operands[0][0], when=when)
        elif element is types.bfloat16 and operation == "add" and not e.target.vector_atomics:
            _add_by_swapping(e, op, vector.address, operands[0][0], result[0], when)
        else:
            size = element.bytes * vectorised.length
            _update(e, spelling, vector.address, operands, result if reads else None, when, size)
    if acquires:
        e.run(("fence", "acq_rel", scope), when=actor)
        lowering.barriers.barrier()
    if used:
        lowering.define(
            op.result, vectorised.layout, share_among_copies(lowering, op, vectorised.fragment(old)).elements
        )
    else:
        layout = lowering.layout(op.result)
        lowering.define(op.result, layout, [0] * layout.count)


def _update(
    e: Emitter,
    spelling: Spelling,
    at: Address,
    operands: Sequence[Sequence[Reg]],
    old: Sequence[Reg] | None,
    when: Word,
    size: int,
) -> None:
    sources = [half(e, Part(words[0], 0)) if size == 2 else operand_of(words) for words in operands]
    if old is None:
        e.run(("red", *spelling), at, *sources, when=when)
    elif size == 2:
        e.run(("atom", *spelling), at, *sources, out=(narrow := e.register(b16)), when=when)
        e.run(("cvt", "u32", "u16"), narrow, out=old[0], when=when)
    else:
        e.run(("atom", *spelling), at, *sources, out=operand_of(old), when=when)


def _add_by_swapping(e: Emitter, op: Op, at: Address, value: Reg, old: Reg, when: Word) -> None:
    order = ("relaxed", op["scope"], "global")
    with e.only_if(when):
        e.run(("ld", *order, "b16"), at, out=old)
        e.k.place(retry := e.k.label())
        expected = e.do(("mov", "b32"), b32, old)
        total = _bfloat16_sum(e, expected, value)
        _update(e, (*order, "cas", "b16"), at, [[expected], [total]], [old], 1, 2)
        e.run(("bra",), retry, when=e.do(("setp", "ne", "b32"), pred, old, expected))


def _bfloat16_sum(e: Emitter, first: Reg, second: Reg) -> Reg:
    if e.target.bfloat16:
        return pair_operation(e, ops.ADD, types.bfloat16, first, second)
    total = e.do(("add", "rn", "f32"), b32, *(e.do(("shl", "b32"), b32, x, 16) for x in (first, second)))
    bias = e.do(("add", "u32"), b32, e.do(("bfe", "u32"), b32, total, 16, 1), 0x7FFF)  # ties go to even
    rounded = e.do(("shr", "u32"), b32, e.do(("add", "u32"), b32, total, bias), 16)
    return e.do(("selp", "b32"), b32, 0x7FFF, rounded, e.do(("setp", "nan", "f32"), pred, total, total))
