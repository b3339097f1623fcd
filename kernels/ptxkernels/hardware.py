"""Facts about the hardware that configurations are chosen from. Fitted numbers are in tuning.py."""

from __future__ import annotations

from typing import Final

import attrs

from ptxedsl import runtime
from ptxtile.capabilities import capabilities

VECTOR_BYTES: Final = 16
CACHE_LINE_BYTES: Final = 128
REGISTERS_PER_MULTIPROCESSOR: Final = 65536


@attrs.frozen
class DeviceProperties:
    multiprocessors: int
    shared_bytes: int  # for one block
    wgmma: bool  # whether dots run on wgmma, fed by TMA
    fast_float64: bool = False  # whether tensor cores multiply it as fast as plain cores do float32

    @staticmethod
    def of(gpu: int | None) -> DeviceProperties:
        device = runtime.device(gpu)
        target = capabilities(device.target.name)
        shared_bytes = min(device.shared_bytes, target.shared_bytes)
        return DeviceProperties(device.multiprocessors, shared_bytes, target.warpgroups, target.fast_float64)
