"""How rows are divided among programs."""

from __future__ import annotations

from typing import Final

import attrs

from ptxkernels import tuning
from ptxkernels.hardware import REGISTERS_PER_MULTIPROCESSOR, DeviceProperties
from ptxtile import cdiv, next_power_of_2

_SHARED_BESIDE_STAGES: Final = 4096


@attrs.frozen
class RowConfig:
    rows: int
    block: int  # columns; a longer row is divided among several programs
    warps: int
    resident: int = 1  # programs on each multiprocessor, where they stay or where one trails another

    @property
    def registers(self) -> int:
        """The most that a thread can have, if all the resident programs are to fit."""
        return REGISTERS_PER_MULTIPROCESSOR // (32 * self.warps * self.resident) // 8 * 8


def forward(width: int, itemsize: int, prefers_parts: bool = False) -> RowConfig:
    per_thread = 32 if itemsize < 8 else 16
    block = max(8, next_power_of_2(width))
    if block > (512 if prefers_parts else 1024) * per_thread:
        # Every part reads what all the others publish, so a very long row gets larger ones.
        warps = min(32, max(2 if block <= 65536 else 4, block // (tuning.MOST_ROW_PARTS * 32 * per_thread)))
        part = 32 * warps * per_thread
        return RowConfig(1, part, warps, max(1, tuning.LONG_ROW_LAG_BYTES // (part * itemsize)))
    rows = cdiv(tuning.SMALLEST_ROW_TILE, block)
    return RowConfig(rows, block, max(4, rows * block // (32 * per_thread)))


def forward_registers(config: RowConfig, parts: int, itemsize: int, has_bias: bool) -> int | None:
    """Left alone, the assembler spends registers on the rare cases, and fewer blocks fit."""
    if parts == 1:
        return tuning.ROW_REGISTERS if itemsize < 8 and config.block > tuning.SMALLEST_ROW_TILE else None
    if itemsize > 2:
        return None
    return tuning.ROW_REGISTERS if has_bias else tuning.LONG_ROW_REGISTERS


def backward(width: int, itemsize: int, vectors: int) -> RowConfig:
    """A thread holds, for each element, the row, its gradient, and a running sum for each vector."""
    per_thread = 16 if itemsize < 8 else 8
    block = max(8, next_power_of_2(width))
    block = block if block <= 512 * per_thread else 256 * per_thread
    rows = cdiv(128 * per_thread, block)
    warps = rows * block // (32 * per_thread)
    return RowConfig(rows, block, warps, max(1, (16 if vectors else 24) // warps))


def backward_stages(config: RowConfig, itemsize: int, device: DeviceProperties) -> int:
    """Two, if every resident program has the shared memory for that many of x and of its gradient."""
    shared_bytes = 4 * config.rows * config.block * itemsize + _SHARED_BESIDE_STAGES
    return 2 if config.resident * shared_bytes <= device.target.shared_bytes else 1
