"""Printing, assertions, and what a kernel can ask of the GPU."""

from __future__ import annotations

import time
from typing import Any, Final

import numpy as np

from ptxtile.interpreter.errors import Fault, StaticAssertion
from ptxtile.interpreter.numbers import BOOL, INT32, INT64
from ptxtile.interpreter.state import running
from ptxtile.interpreter.tiles import Tile, as_tile, convert, define, public

_SMALLEST_IN_FULL: Final = 1e-3


@public
def static_print(*values: Any, **options: Any) -> None:
    if not any(running().program):
        print(*values, **options)


@public
def static_assert(cond: Any, msg: Any = "") -> None:
    if not cond:
        raise StaticAssertion(f"static assertion failed{': ' * bool(msg)}{msg}")


@public
def device_assert(cond: Any, msg: Any = "", mask: Any = None) -> None:
    if running().debug:
        fails = ~convert(cond, BOOL).data & (True if mask is None else convert(mask, BOOL).data)
        if fails.any():
            place = f" at element {np.argwhere(fails)[0].tolist()}" if fails.shape else ""
            raise Fault(f"assertion failed{place}{': ' * bool(msg)}{msg}")


@public
def expect_zero(x: Any, mask: Any) -> Any:
    device_assert(as_tile(x) == 0, "tl.expect_zero was given a value that is not zero", mask)
    return x


@public
def device_print(prefix: Any, *args: Any, hex: Any = False) -> None:
    """A line for each element, as from the GPU."""
    program, text = f"pid {running().program}", str(prefix).strip(" ")
    if not args:
        print(program, text)
    for number, tile in enumerate(map(as_tile, args)):
        label = f"{text.removesuffix(':')}:{f' (operand {number})' * (len(args) > 1)}"
        size = tile.element.bytes
        in_hex = hex or tile.element.pointee
        values = np.asarray(tile.data).view(f"u{size}") if in_hex else np.asarray(tile)
        for place in np.ndindex(tile.shape):
            position = ", ".join(f"{at:{len(str(n))}}" for at, n in zip(place, tile.shape, strict=True))
            value = values[place].item()
            print(
                program, f"idx ({position})", label, f"0x{value:0{2 * size}x}" if in_hex else _spelled(value)
            )


def _spelled(number: float) -> str:
    if not isinstance(number, float):
        return f"{number:d}"
    return f"{number:e}" if 0 < abs(number) < _SMALLEST_IN_FULL else f"{number:f}"


define("globaltimer", lambda: Tile(np.int64(time.monotonic_ns()), INT64))
define("smid", lambda: Tile(np.int32(0), INT32))
# A program's accesses are in order anyway, and no other kernel is running.
for _name in ("debug_barrier", "gdc_wait", "gdc_launch_dependents"):
    define(_name, lambda: None)
