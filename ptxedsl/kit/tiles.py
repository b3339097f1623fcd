"""Tiles in shared memory: the addresses of their elements, and their wgmma descriptors."""

from __future__ import annotations

import attrs

from ptxedsl import swizzles
from ptxedsl.builder import Builder
from ptxedsl.errors import PtxError
from ptxedsl.kit.layouts import TileLayout
from ptxedsl.kit.threads import Index
from ptxedsl.operands import Address, Register
from ptxedsl.types import b8


@attrs.frozen(eq=False)
class SharedTile:
    """A tile at a 32-bit shared address, which must be a multiple of `layout.alignment`."""

    k: Builder
    layout: TileLayout
    start: Register
    rows: int = attrs.field(default=attrs.Factory(lambda self: self.layout.shape[0], takes_self=True))
    is_transposed: bool = False

    @property
    def shape(self) -> tuple[int, int]:
        columns = self.layout.shape[1]
        return (columns, self.rows) if self.is_transposed else (self.rows, columns)

    @property
    def T(self) -> SharedTile:
        """The same memory with its axes swapped."""
        return attrs.evolve(self, is_transposed=not self.is_transposed)

    def row_block(self, index: Index, rows: int) -> SharedTile:
        """The `index`th block of so many rows, such as one warpgroup's 64."""
        if self.is_transposed:
            raise PtxError("take a row_block before .T, not after it")
        if rows < 1 or self.rows % rows or (self.layout.swizzle_bytes and rows % swizzles.SWIZZLE_ROWS):
            raise PtxError(f"blocks of {rows} rows must divide {self.rows}, in eights if they are swizzled")
        check_index(index, self.rows // rows, "block")
        start = self.k.mad.lo.u32(index, rows * self.layout.row_bytes, self.start)
        return attrs.evolve(self, start=start, rows=rows)

    def address(self, row: Index, column: Index) -> Address:
        """Of an element, for `ld.shared`, `ldmatrix` and the like. Each aligned 16 bytes are contiguous."""
        k, layout = self.k, self.layout
        row, column = self._as_stored(row, column)
        if not isinstance(row, Register) and not isinstance(column, Register):
            return Address(self.start, layout.offset(row, column))
        within = k.mul.lo.u32(column, layout.element_bytes)
        if not layout.swizzle_bytes:
            return Address(k.add.u32(self.start, k.mad.lo.u32(row, layout.row_bytes, within)))
        slab = k.shr.u32(within, layout.row_bytes.bit_length() - 1)
        plain = k.mad.lo.u32(row, layout.row_bytes, k.and_.b32(within, layout.row_bytes - 1))
        flipped = k.and_.b32(
            k.shr.u32(plain, swizzles.SWIZZLE_SHIFT), swizzles.swizzle_mask(layout.swizzle_bytes)
        )
        return Address(
            k.add.u32(k.mad.lo.u32(slab, layout.slab_bytes, self.start), k.xor.b32(plain, flipped))
        )

    def descriptor(self, row: int = 0, column: int = 0, *, k_major: bool = True) -> Register:
        """For the wgmma operand whose first element this is. It is K-major if K runs along memory."""
        k, layout = self.k, self.layout
        if not layout.swizzle_bytes:
            raise PtxError(
                "a wgmma descriptor needs a swizzled tile: rows of a multiple of 32 bytes, in eights"
            )
        stored_row, stored_column = self._as_stored(row, column)
        unit = 2 * swizzles.CHUNK_BYTES if k_major else layout.row_bytes
        if not isinstance(stored_row, int) or not isinstance(stored_column, int):
            raise PtxError("a descriptor's row and column are integers: use row_block for a register")
        if stored_row % swizzles.SWIZZLE_ROWS or stored_column * layout.element_bytes % unit:
            raise PtxError(
                f"a wgmma operand cannot start at ({row}, {column}): "
                f"it starts at a multiple of 8 rows in memory, and of {unit} bytes along them"
            )
        fields = swizzles.descriptor_fields(
            layout.swizzle_bytes, swizzles.CHUNK_BYTES if k_major else layout.slab_bytes
        )
        fields += layout.offset(stored_row, stored_column) // swizzles.CHUNK_BYTES
        low = k.add.u32(k.bfe.u32(self.start, *swizzles.DESCRIPTOR_ADDRESS_BITS), fields & 0xFFFF_FFFF)
        return k.mov.b64((low, k.mov.u32(fields >> 32)))

    def _as_stored(self, row: Index, column: Index) -> tuple[Index, Index]:
        check_index(row, self.shape[0], "row")
        check_index(column, self.shape[1], "column")
        return (column, row) if self.is_transposed else (row, column)


@attrs.frozen(eq=False)
class SharedTiles:
    """Tiles of one layout. A register may index them, as a pipeline's stage does."""

    first: SharedTile
    count: int
    pitch: int

    def __getitem__(self, index: Index) -> SharedTile:
        check_index(index, self.count, "tile")
        return attrs.evolve(self.first, start=self.first.k.mad.lo.u32(index, self.pitch, self.first.start))


def check_index(index: Index, count: int, what: str) -> None:
    if not isinstance(index, Register) and not 0 <= index < count:
        raise PtxError(f"there is no {what} {index}: there are {count}")


def shared_tiles(k: Builder, name: str, layout: TileLayout, count: int) -> SharedTiles:
    """Declare so many tiles in static shared memory."""
    pitch = layout.bytes + -layout.bytes % layout.alignment
    variable = k.shared(name, b8, (count - 1) * pitch + layout.bytes, layout.alignment)
    with k.at_entry():
        return SharedTiles(SharedTile(k, layout, k.mov.u32(variable)), count, pitch)


def shared_tile(k: Builder, name: str, layout: TileLayout) -> SharedTile:
    """Declare one tile in static shared memory."""
    return shared_tiles(k, name, layout, 1).first
