"""How a matrix is spread over the registers of a warp or a warpgroup."""

from __future__ import annotations

import re
from typing import Any

from ptxedsl.isa.forms import Spelling
from ptxedsl.isa.slots import Value
from ptxedsl.types import TYPES, Type, b32, f16, f16x2, f32, f64, s32


def extents(spelling: Spelling) -> tuple[int, ...]:
    """(16, 8, 16) for `.m16n8k16`."""
    return tuple(map(int, re.findall(r"\d+", spelling["shape"])))


def fragment(name: str, element: str, count: int, bits: int | None = None, **options: Any) -> Value:
    """The registers in which one thread holds `count` elements, each `bits` wide if not the type's width."""
    held = TYPES[element]
    register: Type = f16x2 if held is f16 else held if held in (f32, f64, s32) else b32
    if element in ("bf16", "tf32"):
        register = TYPES["bf16x2" if element == "bf16" else element]
    return Value(name, register, length=count * (bits or held.bits) // register.bits, **options)
