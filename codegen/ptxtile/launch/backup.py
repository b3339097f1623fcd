"""Saves arrays before an autotuner's trials, and puts them back afterwards.

Only an array's own elements are put back: the gaps in a view may belong to another thread or stream.
It all works on raw memory, so no framework sees a change.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, cast

import attrs
import numpy as np

import ptxtile.language as tl
from ptxedsl.runtime import ArrayInfo, Device, describe, empty, host_bytes, row_major
from ptxtile.arithmetic import cdiv
from ptxtile.launch.jit import jit

if TYPE_CHECKING:
    from ptxedsl.runtime.gpu import Gpu

_BLOCK = 1024


class Backup:
    def __init__(self, arrays: Iterable[ArrayInfo], device: Device, stream: int) -> None:
        self._gpu = None if device.gpu is None else cast("Gpu", device)
        self._stream = stream
        self._copies = [
            (array, describe(empty((array.size * array.itemsize,), "uint8", like=array)))
            for array in _distinct(arrays)
        ]
        if self._gpu is not None:
            # Queued work may yet write these arrays, or read the memory that the allocator has just reused.
            self._gpu.synchronize()
        for array, copy in self._copies:
            self._move(_packed(array, copy), array)

    def restore(self) -> None:
        for array, copy in self._copies:
            self._move(array, _packed(array, copy))

    def zero(self, arrays: Iterable[ArrayInfo]) -> None:
        for array in _distinct(arrays):
            self._move(array, None)

    def finish(self) -> None:
        self.restore()
        if self._gpu is not None:
            self._gpu.wait_for(self._stream)

    def _move(self, destination: ArrayInfo, source: ArrayInfo | None) -> None:
        gpu, size = self._gpu, destination.size * destination.itemsize
        if gpu is None or destination.gpu is None:
            if gpu is not None:
                gpu.wait_for(self._stream)  # a trial may still be using pinned memory
            _on_host(destination)[...] = 0 if source is None else _on_host(source)
        elif any(array and array.strides != row_major(array.shape) for array in (destination, source)):
            strides = destination.strides, source.strides if source else ()
            grid = (cdiv(destination.size, _BLOCK),)
            _copy_elements[grid](
                destination,
                source,
                destination.size,
                destination.shape,
                *strides,
                _BLOCK,
                stream=self._stream,
            )
        elif source is None:
            gpu.call("cuMemsetD8Async", destination.address, 0, size, self._stream)
        else:
            gpu.call("cuMemcpyDtoDAsync", destination.address, source.address, size, self._stream)


def _distinct(arrays: Iterable[ArrayInfo]) -> list[ArrayInfo]:
    simplified = [_in_memory_order(array) for array in arrays if array.writable and array.size]
    return list(
        {(each.address, each.shape, each.strides, each.itemsize): each for each in simplified}.values()
    )


def _in_memory_order(array: ArrayInfo) -> ArrayInfo:
    """The same elements as plain bits, each once, on as few axes as will do."""
    pairs = zip(array.shape, array.strides, strict=True)
    shape, strides = [1], [1]
    for stride, extent in sorted((abs(stride), extent) for extent, stride in pairs if stride and extent > 1):
        if stride % strides[-1] == 0 and stride <= shape[-1] * strides[-1]:
            shape[-1] += (extent - 1) * stride // strides[-1]
        else:
            shape.append(extent)
            strides.append(stride)
    return attrs.evolve(
        array,
        address=array.bounds[0],
        shape=tuple(reversed(shape)),
        strides=tuple(reversed(strides)),
        dtype=f"uint{8 * array.itemsize}",
    )


def _packed(array: ArrayInfo, memory: ArrayInfo) -> ArrayInfo:
    return attrs.evolve(
        memory, shape=array.shape, strides=row_major(array.shape), dtype=array.dtype, itemsize=array.itemsize
    )


def _on_host(array: ArrayInfo) -> np.ndarray[Any, Any]:
    memory = host_bytes(array.address, array.span)
    strides = [stride * array.itemsize for stride in array.strides]
    return np.ndarray(array.shape, array.dtype, memory, strides=strides)


@jit(do_not_specialize=["count", "shape", "to_strides", "from_strides"])
def _copy_elements(
    destination: Any,
    source: Any,
    count: Any,
    shape: Any,
    to_strides: Any,
    from_strides: Any,
    BLOCK: tl.constexpr,
) -> None:
    rest = tl.program_id(0).to(tl.int64) * BLOCK + tl.arange(0, BLOCK)
    inside, to, origin = rest < count, tl.zeros_like(rest), tl.zeros_like(rest)
    for axis in tl.static_range(len(shape) - 1, -1, -1):
        to += rest % shape[axis] * to_strides[axis]
        if source is not None:
            origin += rest % shape[axis] * from_strides[axis]
        rest //= shape[axis]
    tl.store(destination + to, 0 if source is None else tl.load(source + origin, mask=inside), mask=inside)
