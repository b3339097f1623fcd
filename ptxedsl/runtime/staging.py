"""The memory and the streams of a launch's arrays."""

from __future__ import annotations

import ctypes
import operator
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import attrs
import numpy as np

from ptxedsl.runtime.backend import Operand
from ptxedsl.runtime.frameworks.base import ArrayInfo

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from ptxedsl.runtime.context import GpuContext


@attrs.define(eq=False, repr=False)
class Region:
    """Memory that one array spans, or several that overlap."""

    low: int
    high: int
    arrays: list[ArrayInfo]

    @property
    def size(self) -> int:
        return self.high - self.low


def regions(arrays: Iterable[ArrayInfo]) -> list[Region]:
    merged: list[Region] = []
    for (low, high), array in sorted([(array.bounds, array) for array in arrays], key=operator.itemgetter(0)):
        if low == high:
            continue
        if not merged or low >= merged[-1].high:
            merged.append(Region(low, high, []))
        merged[-1].high = max(merged[-1].high, high)
        merged[-1].arrays.append(array)
    return merged


def host_bytes(address: int, size: int) -> NDArray[np.uint8]:
    return np.frombuffer(memoryview((ctypes.c_char * size).from_address(address)), np.uint8)


def is_pinned(array: ArrayInfo) -> bool:
    return array.gpu is None and array.framework.is_pinned(array)


def streams_of(operands: Sequence[Operand], gpu: int) -> list[int | None]:
    """The streams that order the GPU arrays and the pinned ones in a launch on this GPU, each once."""
    streams: dict[int | None, None] = {}
    for operand in operands:
        array = operand.array
        if array.gpu is not None:
            streams[array.framework.stream(array, array.gpu)] = None
        elif array.framework.is_pinned(array):
            streams[array.framework.stream(array, gpu)] = None
    return list(streams)


def launch_stream(gpu: GpuContext, operands: Sequence[Operand], chosen: int | None) -> int:
    """The stream that a launch with these arrays goes to."""
    return first_stream(gpu, operands, streams_of(operands, gpu.gpu)) if chosen is None else chosen


def first_stream(gpu: GpuContext, operands: Sequence[Operand], streams: Sequence[int | None]) -> int:
    for stream in streams:
        if stream is not None:
            return stream
    return 0 if operands else gpu.current_stream()
