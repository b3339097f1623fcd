"""Float arithmetic. Sixteen-bit elements go two to an instruction."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from ptxedsl import b32, pred
from ptxtile.ir import Kind, ops, types
from ptxtile.ir.types import Element
from ptxtile.lowering.emitter import Emitter, Spelling
from ptxtile.lowering.scalars import Elements, Reg
from ptxtile.lowering.words import pack, register_type, unpack

PTX_FLOAT: Final = {types.float16: "f16", types.bfloat16: "bf16", types.float32: "f32", types.float64: "f64"}
_RELATIONS: Final = {ops.LT: "lt", ops.LE: "le", ops.EQ: "eq", ops.NE: "neu"}
_ROUNDED: Final = (ops.ADD, ops.SUB, ops.MUL, ops.FMA)
_SIGNS: Final = 0x80008000
_BFLOAT16_ONES: Final = 0x3F803F80


def float_operation(e: Emitter, kind: Kind, element: Element, element_lists: Sequence[Elements]) -> Elements:
    bits = max(32, element.bits)
    rows = zip(
        *([e.in_register(each, bits) for each in pack(e, elements, element)] for elements in element_lists),
        strict=True,
    )
    name = PTX_FLOAT[element]
    if kind in _RELATIONS and element.bits == 16:
        pairs = [e.pure(("setp", _RELATIONS[kind], name + "x2"), (pred, pred), *row) for row in rows]
        return [each for pair in pairs for each in pair][: len(element_lists[0])]
    if kind in _RELATIONS:
        return [e.pure(("setp", _RELATIONS[kind], name), pred, *row) for row in rows]
    if element.bits == 16:
        return unpack(
            [pair_operation(e, kind, element, *row) for row in rows], element, len(element_lists[0])
        )
    spelling = (kind.name, "rn" if kind in _ROUNDED else None, name)
    return [e.pure(spelling, register_type(bits), *row) for row in rows]


def pair_operation(e: Emitter, kind: Kind, element: Element, *pairs: Reg) -> Reg:
    spelling: Spelling
    if kind is ops.NEG or kind is ops.ABS:
        spelling, mask = (
            (("xor", "b32"), _SIGNS) if kind is ops.NEG else (("and", "b32"), _SIGNS ^ 0xFFFFFFFF)
        )
        pairs = (*pairs, e.in_register(mask))
    else:
        if element is types.bfloat16 and not e.target.bfloat16_arithmetic:
            # Only the fused form exists, and these factors and terms leave the result exact.
            if kind is ops.MUL:
                kind, pairs = ops.FMA, (*pairs, e.in_register(_SIGNS))
            elif kind is ops.ADD or kind is ops.SUB:
                sign = e.in_register(_BFLOAT16_ONES | (_SIGNS if kind is ops.SUB else 0))
                kind, pairs = ops.FMA, (pairs[1], sign, pairs[0])
        spelling = (kind.name, "rn" if kind in _ROUNDED else None, PTX_FLOAT[element] + "x2")
    result: Reg = e.pure(spelling, b32, *pairs)
    return result
