"""The memory that kernels get from `malloc`. It lasts from one launch to the next."""

from __future__ import annotations

import collections
from collections.abc import Iterator

import attrs
import numpy as np

from ptxedsl.emulator.addresses import ALIGNMENT, rounded_up
from ptxedsl.emulator.memory import Region
from ptxedsl.emulator.values import U8, Values
from ptxedsl.spaces import Space

_HEAP_BYTES = 8 << 20  # the driver's default
_QUARANTINED = 1024  # freed blocks whose addresses are not reused, so that a use after free shows as one


@attrs.frozen(eq=False)
class _Block:
    size: int
    data: Values
    defined: Values | None

    @property
    def start(self) -> int:
        return int(self.data.ctypes.data)

    def region(self) -> Region:
        region = Region("a block from malloc", Space.GLOBAL, self.start, self.size, self.data)
        region.defined = self.defined
        return region


class _FreedRegion(Region):
    """It has no bytes, but is the nearest region to those that it had."""

    def __init__(self, block: _Block) -> None:
        super().__init__("a block from malloc", Space.GLOBAL, block.start, 0, block.data[:0])
        self._former_size = block.size

    def distance(self, address: int) -> int:
        return max(self.start - address, address - self.start - self._former_size + 1, 0)

    def describe_overrun(self, access: str, offset: int) -> str:
        if self.distance(self.start + offset):
            return f"out of bounds: {access} at address {self.start + offset:#x}, where there is no array"
        return f"use after free: {access} at {self.describe_offset(offset)}, of {self._former_size} bytes"


class Heap:
    def __init__(self) -> None:
        self._blocks: dict[int, _Block] = {}
        self._freed: collections.deque[_Block] = collections.deque()
        self._used = self._quarantined = 0  # bytes

    def regions(self) -> Iterator[Region]:
        yield from (block.region() for block in self._blocks.values())
        yield from map(_FreedRegion, self._freed)

    def allocate(self, size: int, starts_undefined: bool) -> Region | None:
        if self._used + size > _HEAP_BYTES:
            return None
        length = rounded_up(max(size, 1), ALIGNMENT)
        spaced = np.zeros(length + 3 * ALIGNMENT, U8)  # so that no other array lies right beside it
        data = spaced[ALIGNMENT + -spaced.ctypes.data % ALIGNMENT :][:length]
        block = _Block(size, data, np.zeros(length, U8) if starts_undefined else None)
        self._blocks[block.start] = block
        self._used += size
        return block.region()

    def free(self, address: int) -> Region | None:
        """What takes the block's place, or None if there is no such block."""
        block = self._blocks.pop(address, None)
        if block is None:
            return None
        self._used -= block.size
        self._freed.append(block)
        self._quarantined += block.size
        while len(self._freed) > _QUARANTINED or self._quarantined > _HEAP_BYTES:
            self._quarantined -= self._freed.popleft().size
        return _FreedRegion(block)
