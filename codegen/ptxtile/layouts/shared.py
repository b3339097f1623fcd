"""How a tile lies in shared memory.

A tile's placement is a LinearMap from its flat index to a byte offset.
"""

from __future__ import annotations

import math
from typing import Final

import attrs

from ptxedsl.swizzles import swizzled
from ptxtile.layouts.linear import LinearMap, axis_bits, bits_of, log2, without_axis
from ptxtile.layouts.registers import ALL_BANKS_BYTES, VECTOR_BYTES

SWIZZLE_PERIOD: Final = 1024  # bytes


@attrs.frozen
class SwizzledLayout:
    """Rows of up to 128 bytes along `axis`, swizzled as TMA and tensor cores expect.

    Longer rows are cut into panels, which follow one another.
    """

    shape: tuple[int, ...]
    axis: int
    element_bytes: int
    is_swizzled: bool = True  # if not, rows are not cut either

    @property
    def bytes(self) -> int:
        return max(ALL_BANKS_BYTES, math.prod(self.shape) * self.element_bytes)

    @property
    def row_bytes(self) -> int:
        whole = self.shape[self.axis] * self.element_bytes
        return min(ALL_BANKS_BYTES, whole) if self.is_swizzled else whole

    @property
    def swizzle_bytes(self) -> int:
        return self.row_bytes if self.is_swizzled and self.row_bytes > VECTOR_BYTES else 0

    @property
    def plain(self) -> LinearMap:
        """The placement before its swizzle."""
        axes = axis_bits(self.shape)
        in_row = log2(self.row_bytes // self.element_bytes)
        across = [bit for axis in reversed(range(len(axes))) if axis != self.axis for bit in axes[axis]]
        order = [*axes[self.axis][:in_row], *across, *axes[self.axis][in_row:]]
        return LinearMap(tuple(self.element_bytes << order.index(bit) for bit in sorted(order)))

    @property
    def placement(self) -> LinearMap:
        return LinearMap(tuple(swizzled(offset, self.swizzle_bytes) for offset in self.plain.bases))


@attrs.frozen
class PaddedRows:
    """Plain rows along `axis`, each 16 bytes longer than its data, so that it can start misaligned."""

    shape: tuple[int, ...]
    axis: int
    element_bytes: int

    @property
    def pitch(self) -> int:
        return self.shape[self.axis] * self.element_bytes + VECTOR_BYTES

    @property
    def bytes(self) -> int:
        return self.pitch * math.prod(self.shape) // self.shape[self.axis]

    @property
    def row(self) -> LinearMap:
        return without_axis(self.shape, self.axis)

    @property
    def byte(self) -> LinearMap:
        """From an index to its place in its row."""
        along = bits_of((self.shape[self.axis] - 1) * self.element_bytes)
        axes = enumerate(axis_bits(self.shape))
        return LinearMap.from_axes([along if axis == self.axis else (0,) * len(bits) for axis, bits in axes])


SharedLayout = SwizzledLayout | PaddedRows
