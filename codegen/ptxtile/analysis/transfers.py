"""What the copy engine moves: tiles, the channels that they arrive in, and the outboxes they leave by."""

from __future__ import annotations

import math
from typing import Final

import attrs

from ptxtile.analysis.boxes import FEWEST_BOX_ROWS, Box
from ptxtile.analysis.geometry import Geometry
from ptxtile.diagnostics import Span
from ptxtile.ir import Op, Shape
from ptxtile.ir.types import Element
from ptxtile.layouts.linear import round_up
from ptxtile.layouts.shared import Slabs

LONGEST_BOX_SIDE: Final = 256


@attrs.frozen
class Tile:
    element: Element
    shape: Shape
    axis: int  # the contiguous one
    kept: Shape  # the rest is padding that nothing reads

    @property
    def columns(self) -> int:
        """That the copy engine moves: whole slabs."""
        return round_up(self.kept[self.axis], self.slab_columns)

    @property
    def slab_columns(self) -> int:
        return self.slabs.row_bytes // self.element.bytes

    @property
    def slab_rows(self) -> int:
        return math.prod(self.shape) // self.shape[self.axis]

    @property
    def rows(self) -> int:
        """That the copy engine moves: whole boxes, or halves of one that end where the swizzle repeats."""
        unit = LONGEST_BOX_SIDE if self.slab_rows > LONGEST_BOX_SIDE else 2 * FEWEST_BOX_ROWS
        return min(self.slab_rows, round_up(math.prod(self.kept) // self.kept[self.axis], unit))

    @property
    def moved_bytes(self) -> int:
        return self.rows * self.columns * self.element.bytes

    @property
    def bytes(self) -> int:
        """Of shared memory, up to the last row of the last slab."""
        return self.offset(self.columns - self.slab_columns, self.rows)

    def offset(self, column: int, row: int) -> int:
        """In shared memory, of a row of the slab that starts at this column."""
        return column * self.element.bytes * self.slab_rows + row * self.slabs.row_bytes

    @property
    def slabs(self) -> Slabs:
        return Slabs(self.shape, self.axis, self.element.bytes, is_swizzled=self.slab_rows > 1)


@attrs.frozen(eq=False, repr=False)
class Outbox:
    """Where a tile waits for the copy engine to store it."""

    tile: Tile
    box: Box
    repeats: bool
    is_ordered: bool  # its repeats are one program's, and may write the same addresses

    def __repr__(self) -> str:
        return "<outbox>"


@attrs.define(eq=False)
class Channel:
    tiles: tuple[Tile, ...]  # that arrive, and are handed back, together
    stages: int
    span: Span

    @property
    def stage_bytes(self) -> int:
        return sum(tile.bytes for tile in self.tiles)

    def __repr__(self) -> str:
        return f"<{self.stages} stages, from line {self.span.line}>"


@attrs.frozen
class Fetch:
    channel: Channel
    boxes: dict[Op, Box]


@attrs.frozen
class Fetches:
    of: dict[Op, Fetch]
    channels: tuple[Channel, ...]
    outboxes: dict[Op, Outbox]
    geometry: Geometry
