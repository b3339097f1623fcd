"""Global memory: the host's own arrays, used in place."""

from __future__ import annotations

import bisect
import ctypes
import functools
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Protocol

import attrs
import numpy as np

from ptxedsl.emulator.addresses import ALIGNMENT
from ptxedsl.emulator.checks import Check
from ptxedsl.emulator.memory import Piece, Region
from ptxedsl.emulator.values import BOOL, S64, U8, Values, groups
from ptxedsl.spaces import Space


@attrs.frozen(slots=False)
class Array:
    """Host memory that a kernel may touch. Whoever launches keeps it alive. Strides are in bytes."""

    name: str
    address: int
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    itemsize: int
    writable: bool = True
    holds_floats: bool = False
    # For an array that is not in host memory: given an address and a buffer, it fills the buffer from there.
    fetch: Callable[[int, Values], None] | None = None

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

    @functools.cached_property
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

    def index_at(self, address: int) -> list[int] | None:
        """Of the element there, if it has several axes. Past its end, the outermost index is too large."""
        offset, index = address - self.address, [0] * len(self.shape)
        axes = [axis for axis, extent in enumerate(self.shape) if extent > 1 and self.strides[axis]]
        if len(self.shape) < 2 or not axes or min(self.strides) < 0:
            return None
        for axis in sorted(axes, key=self.strides.__getitem__, reverse=True):
            index[axis], offset = divmod(offset, self.strides[axis])
        return index if offset < self.itemsize else None

    def holds(self, addresses: Values) -> Values:
        offsets = addresses - self.span[0]
        inside = offsets >= 0
        for stride, extent in self.axes:
            steps, offsets = np.divmod(offsets, stride)
            inside &= steps < extent
        return inside


class Finder(Protocol):
    """Finds the arrays that a launch is given only the addresses of. Each takes longer than the last."""

    def around(self, address: int) -> Iterator[Array]: ...

    def pointed_to(self) -> Iterator[Array]:
        """By the launch's integer parameters, and by the integers in its arrays."""


class HostRegion(Region):
    """Arrays whose spans overlap. Reading the gaps of a strided view does no harm; writing there does."""

    def __init__(self, arrays: Sequence[Array], start: int, end: int) -> None:
        lead = start % ALIGNMENT
        length = math.ceil((lead + end - start) / ALIGNMENT) * ALIGNMENT
        if fetch := arrays[0].fetch:
            data = np.zeros(length, U8)
            fetch(start, data[lead : lead + end - start])
        else:
            data = np.frombuffer(memoryview((ctypes.c_char * length).from_address(start - lead)), U8)
        names = " and ".join(dict.fromkeys(array.name for array in arrays))
        super().__init__(f"array {names}", Space.GLOBAL, start, end - start, data)
        self._arrays = arrays
        self._writable = [array for array in arrays if array.writable]
        self._solid: bool | None = None
        self.writable = bool(self._writable)
        self.holds_floats = all(array.holds_floats for array in arrays)

    def describe_offset(self, offset: int) -> str:
        array = self._arrays[0]
        index = array.index_at(self.start + offset)
        facts = [f"element {offset // array.itemsize}"] * (array.itemsize > 1) + [f"index {index}"] * bool(
            index
        )
        return f"byte {offset}{_in_brackets(facts)} of {self.name}"

    def describe_overrun(self, access: str, offset: int) -> str:
        array, text = self._arrays[0], super().describe_overrun(access, offset)
        facts = [f"{self.size // array.itemsize} elements"] * (array.itemsize > 1)
        return text + _in_brackets(facts + [f"shape {array.shape}"] * (len(array.shape) > 1))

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
                if read_only or not self.writable:
                    raise piece.threads.fault(~allowed, f"write to {where}, which is read-only")
                problem = f"out of bounds: write to {where}, in a gap between the elements of a strided view"
                piece.threads.batch.launch.report(piece.threads.fault(~allowed, problem, Check.BOUNDS))


def _in_brackets(facts: Sequence[str]) -> str:
    return f" ({', '.join(facts)})" if facts else ""


class GlobalMemory:
    def __init__(self, arrays: Iterable[Array], find: Finder | None) -> None:
        self._find = find
        self._pointed_to = find.pointed_to() if find else iter(())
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

    def add(self, region: Region) -> None:
        """In place of any that starts at the same address."""
        at = bisect.bisect_left(self._starts, region.start)
        replaced = slice(at, at + (self._starts[at : at + 1] == [region.start]))
        self._starts[replaced], self._regions[replaced] = [region.start], [region]

    def _add_the_rest_of(self, array: Array) -> None:
        """Views of parts of it may be there already."""
        start, end = array.span
        inside = self._regions[
            max(bisect.bisect(self._starts, start) - 1, 0) : bisect.bisect(self._starts, end)
        ]
        for low, high in [*((each.start, each.start + each.size) for each in inside), (end, end)]:
            if start < min(low, end):
                self.add(HostRegion([array], start, min(low, end)))
            start = max(start, high)

    def discover(self, base: int, wanted: int) -> None:
        """Before a tensor map with this base is used to reach `wanted`: the launch may know of neither."""
        if self._find is None or base in self._sought or self._knows(wanted) or self._knows(base):
            return
        self._sought.add(base)
        for array in self._find.around(base):
            # A map's base may lie before its array, and so by chance in an unrelated one.
            if array.span[0] <= wanted < array.span[1]:
                return self._add_the_rest_of(array)

    def discover_pointed_to(self, address: int) -> bool:
        """Whether an address outside the known arrays is in one that the launch has a pointer into."""
        if not self._knows(address):
            for array in self._pointed_to:
                self._add_the_rest_of(array)
                if self._knows(address):
                    return True
        return False

    def _knows(self, address: int) -> bool:
        region = self.near(address)
        return region is not None and 0 <= address - region.start < region.size

    def _numbers(self, addresses: Values, size: int) -> Values:
        """Of the regions that hold these accesses, or -1."""
        numbers = np.searchsorted(np.array(self._starts, S64), addresses, "right") - 1
        ends = np.array([*(region.start + region.size for region in self._regions), 0], S64)
        return np.where(addresses <= ends[numbers] - size, numbers, -1)

    def holds(self, addresses: Values, size: int) -> Values:
        return self._numbers(addresses, size) >= 0

    def split(self, addresses: Values) -> Iterator[tuple[Region, Values]]:
        """Each region that some of these bytes are in, with their positions."""
        return (
            (self._regions[number], at) for number, at in groups(self._numbers(addresses, 1)) if number >= 0
        )

    def release(self) -> None:
        """The launch is in cycles that outlive it. Shadows are large, and `data` must not dangle."""
        for region in self._regions:
            region.shadow = region.data = None

    def near(self, address: int) -> Region | None:
        at = bisect.bisect(self._starts, address)
        if at and address - self._starts[at - 1] < self._regions[at - 1].size:
            return self._regions[at - 1]
        neighbours = self._regions[max(at - 1, 0) : at + 1]
        return min(neighbours, key=lambda region: region.distance(address), default=None)
