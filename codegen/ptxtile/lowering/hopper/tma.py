"""Boxes as TMA addresses them, and stores through it.

A tensor map is exactly as large as its tile. Starting as far into it as there are masked columns and
rows makes just those fall outside, and the address moves back by as much to make up for it. That
address travels in two extra coordinates, so one map serves every array and offset. It is counted
from the map's base and may be negative: TMA's sums wrap at 64 bits.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from typing import Final

from ptxedsl import Address, b32, b64
from ptxedsl.operands import Coordinates
from ptxtile.analysis.integers.affine import Polynomial
from ptxtile.ir import Op, Value, ops
from ptxtile.ir.tma import TmaTile
from ptxtile.layouts.linear import combinations, round_up
from ptxtile.layouts.matrix import WARP_ROWS
from ptxtile.layouts.registers import WARP_SIZE
from ptxtile.lowering.barriers import ALWAYS, MemoryAccess
from ptxtile.lowering.context import Lowering, lowers
from ptxtile.lowering.integers import add, multiply, subtract
from ptxtile.lowering.scalars import Word
from ptxtile.lowering.shared_access import PlacedBuffer
from ptxtile.lowering.words import word
from ptxtile.plan import TensorMap, Term
from ptxtile.targets.hardware import WARPGROUP_WARPS
from ptxtile.targets.wgmma import WARPGROUP_ROWS

_COLUMNS_WRITTEN_TOGETHER: Final = 16  # by stmatrix
_DIGIT_BITS: Final = 30
_DIGIT_SHIFTS: Final = (4, 4 + _DIGIT_BITS)


class TmaAddress:
    """A tile at some place in global memory, to be moved in boxes of `height` rows."""

    def __init__(
        self, lowering: Lowering, tile: TmaTile, stride: Polynomial, place: Sequence[Value], height: int
    ) -> None:
        e, size = lowering.e, tile.element.bytes
        self.e, self.tile = e, tile
        address, valid_columns, valid_rows, row_step = map(lowering.word, place)
        extents = (tile.columns, tile.rows, 1 << _DIGIT_BITS, 1 << _DIGIT_BITS)
        strides = (stride, *((Term(1 << shift),) for shift in _DIGIT_SHIFTS))
        self.map = lowering.grid.tensor_map(
            TensorMap(
                size,
                extents,
                strides,
                (tile.panel_columns, height, 1, 1),
                tile.layout.swizzle_bytes,
                tile.rounds_to_tf32,
            )
        )
        self.x, self.y = (
            word(e, subtract(e, tile.columns, valid_columns)),
            word(e, subtract(e, tile.rows, valid_rows)),
        )
        start = subtract(e, address, lowering.grid.map_base, 64)
        for skipped, step in ((self.x, size), (self.y, row_step)):
            wide = skipped if isinstance(skipped, int) else e.pure(("cvt", "u64", "u32"), b64, skipped)
            start = subtract(e, start, multiply(e, wide, step, 64), 64)
        whole = e.in_register(word(e, start, 64), 64)
        fields = (e.pure(("bfe", "u64"), b64, whole, shift, _DIGIT_BITS) for shift in _DIGIT_SHIFTS)
        self.digits = [e.pure(("cvt", "u32", "u64"), b32, field) for field in fields]

    def boxes(
        self, columns: Sequence[int], rows: Sequence[int], across: Word = 0, down: Word = 0
    ) -> Iterator[tuple[int, Coordinates]]:
        """Where each of these is in the tile and, so much further across and down, in memory."""
        e, tile = self.e, self.tile
        for column, row in itertools.product(columns, rows):
            corner = (add(e, add(e, self.x, across), column), add(e, add(e, self.y, down), row))
            coordinates = (*(e.in_register(word(e, each)) for each in corner), *self.digits)
            yield tile.offset(column, row), Coordinates(self.map, coordinates)


@lowers(ops.TMA_STORE)
def _tma_store(lowering: Lowering, op: Op) -> None:
    """Each group writes its own rows to shared memory and has them stored, so none waits for another.

    A group is a warp, or a warpgroup if it is the accumulator's columns that are contiguous in memory.
    """
    e, shared, (*place, value), buffer = lowering.e, lowering.shared, op.operands, op["buffer"]
    tile, layout = buffer.tile, lowering.layout(op)
    is_transposed, width = tile.axis == 0, tile.shape[1]
    kept = round_up(tile.kept[1], _COLUMNS_WRITTEN_TOGETHER)
    indices = [index for index in layout.indices if index % width < kept]
    elements = dict(zip(indices, lowering.elements(value, layout, indices), strict=True))
    memory = buffer.memory
    group = WARPGROUP_WARPS if is_transposed else 1
    address = TmaAddress(lowering, tile, buffer.stride, place, tile.rows if is_transposed else WARP_ROWS)
    issues = e.bits_clear(group * WARP_SIZE - 1)
    if buffer.repeats:
        # Another iteration may write the same addresses, and another program only reuses the buffer.
        e.run(("cp.async.bulk.wait_group", None if buffer.is_ordered else "read"), 0)
    if buffer.is_ordered:
        lowering.barriers.barrier()  # each group has waited for its own stores only: no earlier one will do
    lowering.barriers.record(MemoryAccess(memory, True, buffer, ALWAYS))
    lowering.grid.synchronise(group)
    PlacedBuffer(shared, memory, tile.layout.placement, tile.element).write(layout, elements)
    lowering.shared.proxy_fence()
    lowering.grid.synchronise(group)
    # The first row of this group: what a warp's number adds within a group is left out.
    warp_rows = [bit // width for bit in layout.warps]
    first = e.of_thread(
        [row if row >= WARP_ROWS * group else 0 for row in warp_rows], number=lowering.grid.warp
    )
    subtiles = combinations(bit // width for bit in layout.registers if bit // width >= WARP_ROWS)
    if is_transposed:
        panels = range(0, WARPGROUP_ROWS, tile.panel_columns)
        boxes = address.boxes(
            [subtile + panel for subtile in subtiles for panel in panels], [0], across=first
        )
    else:
        boxes = address.boxes(range(0, tile.columns, tile.panel_columns), subtiles, down=first)
    start = shared.at(word(e, multiply(e, first, tile.offset(1, 0) if is_transposed else tile.offset(0, 1))))
    with e.only_if(issues):
        for offset, coordinates in boxes:
            spelling = ("cp.async.bulk.tensor", "4d", "global", "shared::cta", "bulk_group")
            e.run(spelling, coordinates, Address(start, memory.start + offset))
        e.run(("cp.async.bulk.commit_group",))
