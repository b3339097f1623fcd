"""Which registers and literals may stand for an operand of a given type."""

from __future__ import annotations

import functools
from collections.abc import Iterable

from ptxedsl.types import TYPES, Kind, Type, b32, f16x2, f32, f64, pred

REGISTER_TYPES = tuple(t for t in TYPES.values() if t.declarable and t.kind is not Kind.OPAQUE)


@functools.cache
def agrees(wanted: Type, held: Type, relaxed: bool = False) -> bool:
    """Strict agreement needs the same width. Relaxed, as in `ld`, `st` and `cvt`, takes wider too."""
    if wanted is pred or held is pred:
        return wanted is held
    if not wanted.declarable:
        packed_integers = wanted.is_integer and held is f16x2
        return held.bits == max(wanted.bits, 8) and (held.kind is Kind.BITS or packed_integers)
    if held.bits < wanted.bits or (held.bits > wanted.bits and not relaxed):
        return False
    if Kind.BITS in (wanted.kind, held.kind):
        return True
    return (held.is_integer or held is f16x2) if wanted.is_integer else held is wanted


def takes_integer_literal(wanted: Type) -> bool:
    return wanted.declarable and wanted.kind is not Kind.FLOAT


def takes_float_literal(wanted: Type, width: int) -> bool:
    return wanted is f32 or wanted is f64 or (wanted.kind is Kind.BITS and wanted.bits == width)


def element_type(types: Iterable[Type]) -> Type | None:
    """The one type that a vector's registers count as, or None if they cannot share a vector."""
    distinct = set(types)
    if len(distinct) == 1:
        return distinct.pop()
    widths = {b32.bits if t is pred else t.bits for t in distinct}
    floats = {t for t in distinct if t.kind is Kind.FLOAT or t is pred}
    if len(widths) > 1 or len(floats) > 1 or (floats and any(t.is_integer for t in distinct)):
        return None
    return TYPES[f"b{widths.pop()}"]
