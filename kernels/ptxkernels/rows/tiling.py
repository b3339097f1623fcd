"""How rows are dealt to programs."""

from __future__ import annotations

from typing import Final

import attrs

from ptxtile import cdiv, next_power_of_2

_SMALLEST_TILE: Final = 2048


@attrs.frozen
class Tiling:
    rows: int
    block: int  # columns; a longer row is dealt to several programs
    warps: int
    resident: int = 4  # programs that a multiprocessor should get, where they loop over rows


def forward(width: int, itemsize: int) -> Tiling:
    longest, part, per_thread = (32768, 8192, 32) if itemsize < 8 else (8192, 4096, 16)
    block = max(8, next_power_of_2(width)) if width <= longest else part
    return _tiling(block, per_thread)


def backward(width: int, itemsize: int) -> Tiling:
    """A thread holds up to four values for each element: the row, its gradient and two running sums."""
    longest, part, per_thread = (8192, 4096, 16) if itemsize < 8 else (4096, 2048, 8)
    block = max(8, next_power_of_2(width)) if width <= longest else part
    tiling = _tiling(block, per_thread)
    return attrs.evolve(tiling, resident=max(1, 16 // tiling.warps))


def _tiling(block: int, per_thread: int) -> Tiling:
    rows = cdiv(_SMALLEST_TILE, block)
    return Tiling(rows, block, max(4, rows * block // (32 * per_thread)))
