"""Putting a launch's arrays where a GPU can reach them, in order with their owners' other work."""

from __future__ import annotations

import contextlib
import ctypes
import operator
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

import attrs
import numpy as np

from ptxedsl.errors import KernelFault
from ptxedsl.runtime.arrays import ArrayInfo
from ptxedsl.runtime.devices import Operand
from ptxedsl.runtime.errors import LaunchError

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from ptxedsl.runtime.gpu import Gpu

_ALIGNMENT = 256  # of the driver's allocations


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


def streams_of(operands: Sequence[Operand]) -> list[int | None]:
    """The streams that order the GPU arrays, each once."""
    arrays = [operand.array for operand in operands if operand.array.gpu is not None]
    return list(dict.fromkeys(array.framework.stream(array) for array in arrays))


@contextlib.contextmanager
def on_gpu(gpu: Gpu, operands: Sequence[Operand], chosen: int | None) -> Iterator[tuple[list[int], int]]:
    """Gives each operand's address on the GPU, and the stream to launch on.

    The launch is left to run in the background only if one stream orders all of its arrays.
    """
    streams = streams_of(operands)
    if chosen is not None:  # it stands in for the streams that are known, but cannot order the others
        streams = [chosen, None] if None in streams else [chosen]
    known = [stream for stream in streams if stream is not None]
    stream = known[0] if known else 0 if operands else gpu.current_stream()
    on_host = regions(operand.array for operand in operands if operand.array.gpu is None)
    if not on_host and streams in ([], [stream]):
        yield [operand.array.address for operand in operands], stream
        return
    if gpu.is_capturing(stream):
        raise LaunchError(
            "a CUDA graph can only capture a launch whose arrays are all on the GPU, on one stream"
        )
    for other in known[1:] + [0] * (stream and None in streams):
        gpu.wait_for(other)
    from ptxedsl.runtime.visits import Visit

    written = [operand.array for operand in operands if operand.written]
    with Visit(gpu, stream) as visit:
        shifts: dict[ArrayInfo, int] = {}
        results = []
        for region in on_host:
            lead = region.low % _ALIGNMENT  # the code was specialised on the host's alignment
            copy = visit.borrow(lead + region.size) + lead
            shifts |= dict.fromkeys(region.arrays, copy - region.low)
            changing = [array for array in region.arrays if array in written]
            for part in [region] if changing == region.arrays else regions(changing):
                has_gaps = not any(array.writable and _fills(array, part) for array in part.arrays)
                before = host_bytes(part.low, part.size).copy() if has_gaps else None
                results.append((part, copy + part.low - region.low, before))
            visit.upload(copy, region.low, region.size)
        yield [operand.array.address + shifts.get(operand.array, 0) for operand in operands], stream
        for part, copy, before in results:
            if before is None:
                visit.download(part.low, copy, part.size)
                continue
            after = np.empty_like(before)
            visit.download(after.ctypes.data, copy, part.size)
            visit.wait()
            if any(array.writable for array in part.arrays):
                # The gaps in a view may belong to another thread, so only what changed goes back.
                np.copyto(host_bytes(part.low, part.size), after, where=after != before)
            elif not np.array_equal(after, before):
                name = next(operand.name for operand in operands if operand.array in part.arrays)
                raise KernelFault(f"the kernel wrote to {name}, and that array is read-only")


def _fills(array: ArrayInfo, region: Region) -> bool:
    return 0 not in array.strides and array.size * array.itemsize == region.size
