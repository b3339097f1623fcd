"""The inline assembly that generated programs use, with its meaning."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Final

import numpy as np

from ptxtile.interpreter import FUNCTIONS
from ptxtile.interpreter.tiles import Tile
from ptxtools.tilefuzz.oracle.accesses import COUNTING_ASSEMBLY
from ptxtools.tilefuzz.oracle.numbers import Data, require

# Inline assembly: its constraints, its type, how many elements it takes at a time, and its meaning.
ASSEMBLY: Final[dict[str, tuple[str, str, int, Callable[[Data, Data], Data]]]] = {
    "mad.lo.s32 $0, $1, $2, $1;": ("=r,r,r", "int32", 1, lambda a, b: a * b + a),
    "xor.b32 $0, $1, $2;": ("=r,r,r", "uint8", 4, np.bitwise_xor),
    "lop3.b32 $0, $1, $2, 0, 0x30;": ("=r,r,r", "int16", 2, lambda a, b: a & ~b),
    "{ .reg .pred p; setp.lt.s64 p, $1, $2; selp.b64 $0, $1, $2, p; }": ("=l,l,l", "int64", 1, np.minimum),
}


def inline_asm_elementwise(text: str, constraints: str, args: Sequence[Tile], dtype: Any, **_: Any) -> Any:
    if text == COUNTING_ASSEMBLY:
        return FUNCTIONS["atomic_add"](*args)
    require(all(each.dtype is dtype for each in args), "the operands have the wrong type")
    return Tile(ASSEMBLY[text][3](*(each.data for each in args)), args[0].element)
