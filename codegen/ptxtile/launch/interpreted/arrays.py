"""A launch's arrays where the interpreter can reach them: the host's in place, and a GPU's as copies."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from ptxedsl.runtime import ArrayInfo, DeviceError, LaunchError, devices
from ptxedsl.runtime.allocations import allocation_start
from ptxedsl.runtime.pointer_tables import ArraySearch
from ptxedsl.runtime.staging import host_bytes, regions
from ptxtile.interpreter.memory import Array
from ptxtile.interpreter.numbers import Data
from ptxtile.launch.arguments import Leaf

if TYPE_CHECKING:
    from ptxedsl.runtime.gpu import Gpu

_NO_BYTES = np.zeros(0, np.uint8)


class HostCopies:
    """On leaving it, what the kernel wrote goes back to the GPU."""

    def __init__(self, leaves: Sequence[Leaf]) -> None:
        on_gpu = [leaf.value for leaf in leaves if leaf.value.gpu is not None]
        if len({each.gpu for each in on_gpu}) > 1:
            raise LaunchError("the interpreter takes arrays on one GPU at most")
        self.gpu: Gpu | None = devices.gpu_opener()(on_gpu[0].gpu) if on_gpu else None
        self._copies: dict[range, Data] = {}  # by their addresses on the GPU
        self._copied: list[Array] = []
        self._found: list[ArrayInfo] = []  # kept alive
        if self.gpu:
            if self.gpu.capturing_stream():
                raise LaunchError("a CUDA graph cannot capture a launch under TRITON_INTERPRET=1")
            self.gpu.synchronize()
            for region in regions(on_gpu):
                self._download(range(region.low, region.high))
        self.arrays = {leaf: self._array(leaf.place.name, leaf.value, leaf.argument.large) for leaf in leaves}

    def __enter__(self) -> HostCopies:
        return self

    def __exit__(self, *exception: object) -> None:
        if self.gpu:
            for array in self._copied:
                if array.is_written:
                    self.gpu.call("cuMemcpyHtoD", array.low, array.contents.ctypes.data, len(array.contents))
            self.gpu.synchronize()

    def _download(self, addresses: range) -> Data:
        assert self.gpu is not None
        lead = addresses.start % 256  # inline assembly may rely on the alignment
        room = np.empty(len(addresses) + 512, np.uint8)
        copy = self._copies[addresses] = room[-room.ctypes.data % 256 + lead :][: len(addresses)]
        self.gpu.call("cuMemcpyDtoH", copy.ctypes.data, addresses.start, len(addresses))
        return copy

    def _array(self, name: str, info: ArrayInfo, is_large: bool) -> Array:
        low, high = info.bounds
        if low == high:
            contents = _NO_BYTES
        elif info.gpu is None:
            contents = host_bytes(low, high - low)
        else:
            addresses = next(each for each in self._copies if low in each)
            contents = self._copies[addresses][low - addresses.start : high - addresses.start]
        holds = None if info.size * info.itemsize >= high - low else _holder(info)
        array = Array(
            name,
            info.address,
            low,
            contents,
            info.shape,
            allocation_start(info),
            info.writable,
            is_large,
            holds,
        )
        if info.gpu is not None:
            self._copied.append(array)
        return array

    def find(self, addresses: Data) -> Iterator[Array]:
        """The arrays that the kernel was given only the addresses of."""
        if self.gpu is None:
            search = ArraySearch(np.unique(addresses).tolist())
            for found in itertools.chain(search.quickly(), search.thoroughly()):
                if found.gpu is None:
                    self._found.append(found)
                    yield self._array("an array", found, True)
            return
        while len(addresses):
            address = int(addresses[0])
            if any(address in each for each in self._copies):
                return
            try:
                start, size = map(int, self.gpu.call("cuMemGetAddressRange", address))
            except (DeviceError, OverflowError):
                return
            # The part of the driver's allocation that lies between the copies that there are.
            low = max([start, *(each.stop for each in self._copies if each.stop <= address)])
            high = min([start + size, *(each.start for each in self._copies if each.start > address)])
            self._copied.append(
                Array("an array", low, low, self._download(range(low, high)), (high - low,), start)
            )
            yield self._copied[-1]
            addresses = addresses[(addresses < low) | (addresses >= high)]


def _holder(info: ArrayInfo) -> Callable[[Data], Data]:
    @functools.cache
    def emulated() -> Any:
        from ptxedsl import emulator  # slow to import, and needed only for a store

        strides = tuple(stride * info.itemsize for stride in info.strides)
        return emulator.Array("", info.address, info.shape, strides, info.itemsize)

    return lambda addresses: emulated().holds(addresses)
