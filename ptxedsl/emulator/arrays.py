"""Global memory: the host's own arrays, used in place."""

from __future__ import annotations

import bisect
import ctypes
import math
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias

import attrs
import numpy as np

from ptxedsl.emulator.addresses import ALIGNMENT
from ptxedsl.emulator.memory import Piece, Region
from ptxedsl.emulator.values import BOOL, U8, Values
from ptxedsl.spaces import Space


@attrs.frozen
class Array:
    """Host memory that a kernel may touch. Whoever launches keeps it alive. Strides are in bytes."""

    name: str
    address: int
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    itemsize: int
    writable: bool = True
    holds_floats: bool = False

    @staticmethod
    def of(name: str, array: np.ndarray[Any, Any]) -> Array:
        return Array(
            name,
            array.ctypes.data,
            array.shape,
            array.strides,
            array.itemsize,
            array.flags.writeable,
            array.dtype.kind == "f",
        )

    @property
    def span(self) -> tuple[int, int]:
        """Its lowest address, and the one after its highest."""
        if 0 in self.shape:
            return self.address, self.address
        reaches = [(extent - 1) * stride for extent, stride in zip(self.shape, self.strides, strict=True)]
        low = self.address + sum(reach for reach in reaches if reach < 0)
        return low, low + sum(map(abs, reaches)) + self.itemsize

    @property
    def axes(self) -> list[tuple[int, int]]:
        """(stride, extent), outermost first. Axes that overlap or leave no gap are merged."""
        axes = [(1, self.itemsize)]
        for stride, extent in sorted(zip(map(abs, self.strides), self.shape, strict=True)):
            reach = sum((n - 1) * step for step, n in axes) + 1
            if extent == 1 or not stride:
                continue
            if stride < reach or (stride == reach and len(axes) == 1):
                axes = [(1, reach + stride * (extent - 1))]
            else:
                axes.append((stride, extent))
        return axes[::-1]

    def holds(self, addresses: Values) -> Values:
        offsets = addresses - self.span[0]
        inside = offsets >= 0
        for stride, extent in self.axes:
            steps, offsets = np.divmod(offsets, stride)
            inside &= steps < extent
        return inside


Finder: TypeAlias = Callable[[int], Iterable[Array]]  # the arrays that an address lies in


class HostRegion(Region):
    """Arrays whose spans overlap. Reading the gaps of a strided view does no harm; writing there does."""

    def __init__(self, arrays: Sequence[Array], start: int, end: int) -> None:
        lead = start % ALIGNMENT
        length = math.ceil((lead + end - start) / ALIGNMENT) * ALIGNMENT
        data = np.frombuffer(memoryview((ctypes.c_char * length).from_address(start - lead)), U8)
        names = " and ".join(dict.fromkeys(array.name for array in arrays))
        super().__init__(f"array {names}", Space.GLOBAL, start, end - start, data)
        self._arrays = arrays
        self._writable = [array for array in arrays if array.writable]
        self._solid: bool | None = None
        self.itemsize = arrays[0].itemsize
        self.holds_floats = all(array.holds_floats for array in arrays)

    def check_writable(self, piece: Piece) -> None:
        if self._solid is None:
            whole = (self.start, self.start + self.size)
            self._solid = any(array.span == whole and len(array.axes) == 1 for array in self._writable)
        if self._solid:
            return
        for byte in range(0, piece.size, min(array.itemsize for array in self._arrays)):
            addresses = piece.index + (self.start - self.lead + byte)
            allowed = np.zeros(len(addresses), BOOL)
            for array in self._writable:
                allowed |= array.holds(addresses)
            if not allowed.all():
                address = addresses[allowed.argmin()]
                read_only = any(array.holds(address) for array in self._arrays)
                where = self.describe(int(address) - self.start + self.lead)
                raise piece.threads.fault(
                    ~allowed,
                    f"write to {where}, which is read-only"
                    if read_only
                    else f"out of bounds: write to {where}, in a gap between the elements of a strided view",
                )


class GlobalMemory:
    def __init__(self, arrays: Iterable[Array], find: Finder | None = None) -> None:
        self._find = find
        self._sought: set[int] = set()
        self._regions: list[Region] = []
        spans = sorted(((*array.span, array) for array in arrays), key=lambda item: item[:2])
        while spans:
            start, end, first = spans.pop(0)
            together = [first]
            while spans and spans[0][0] < end:
                _, other_end, other = spans.pop(0)
                end = max(end, other_end)
                together.append(other)
            self._regions.append(HostRegion(together, start, end))
        self._starts = [region.start for region in self._regions]

    def add(self, array: Array) -> None:
        region = HostRegion([array], *array.span)
        at = bisect.bisect(self._starts, region.start)
        self._starts.insert(at, region.start)
        self._regions.insert(at, region)

    def discover(self, base: int, wanted: int) -> None:
        """Before a tensor map with this base is used to reach `wanted`: the launch may know of neither."""
        if self._find is None or base in self._sought or self._knows(wanted) or self._knows(base):
            return
        self._sought.add(base)
        # A map's base may lie before its array, and so by chance in an unrelated one.
        if found := [array for array in self._find(base) if array.span[0] <= wanted < array.span[1]]:
            at = bisect.bisect(self._starts, base)  # a view of the same array may lie on either side
            low = [region.start + region.size for region in self._regions[:at][-1:]]
            start = max([min(array.span[0] for array in found), *low])
            end = min([max(array.span[1] for array in found), *self._starts[at : at + 1]])
            self._starts.insert(at, start)
            self._regions.insert(at, HostRegion(found, start, end))

    def _knows(self, address: int) -> bool:
        region = self.near(address)
        return region is not None and not region.distance(address)

    def remove(self, start: int) -> None:
        at = self._starts.index(start)
        del self._starts[at], self._regions[at]

    def release(self) -> None:
        """The launch is in cycles that outlive it. Shadows are large, and `data` must not dangle."""
        for region in self._regions:
            region.shadow = region.data = None

    def near(self, address: int) -> Region | None:
        at = bisect.bisect(self._starts, address)
        neighbours = self._regions[max(at - 1, 0) : at + 1]
        return min(neighbours, key=lambda region: region.distance(address), default=None)
