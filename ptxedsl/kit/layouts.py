"""How a tile lies in shared memory, known to the host and to the kernel alike."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

import attrs

from ptxedsl import swizzles
from ptxedsl.errors import PtxError
from ptxedsl.types import Kind, Type

if TYPE_CHECKING:
    from ptxedsl.runtime.array_maps import TensorMap

_TMA_ALIGNMENT: Final = 128
_DTYPES: Final = {"bf16": "bfloat16", "tf32": "float32", "e4m3": "float8_e4m3fn", "e5m2": "float8_e5m2"}
_DTYPE_STEMS: Final = {Kind.FLOAT: "float", Kind.SIGNED: "int", Kind.UNSIGNED: "uint"}


@attrs.frozen(init=False)
class TileLayout:
    """A row-major tile, swizzled as TMA and wgmma expect: by default as widely as its rows allow.

    Rows that are longer than the swizzle are cut into slabs of that width, which follow one another.
    """

    type: Type
    shape: tuple[int, int]
    swizzle_bytes: int  # 32, 64 or 128, or 0 for plain rows

    def __init__(self, type: Type, shape: tuple[int, int], swizzle_bytes: int | None = None) -> None:
        if not isinstance(type, Type) or type.bits not in (8, 16, 32, 64) or type.lanes > 1:
            raise PtxError(
                f"a tile's elements are scalars of 8 to 64 bits, such as ptxedsl.f16, not {type!r}"
            )
        if len(shape) != 2 or min(shape) < 1:
            raise PtxError(f"a tile's shape is its rows and its columns, not {shape}")
        rows, columns = map(int, shape)
        width = columns * type.bits // 8
        possible = [
            size for size in swizzles.SWIZZLE_CODES if not width % size + rows % swizzles.SWIZZLE_ROWS
        ]
        if swizzle_bytes is None:
            swizzle_bytes = max(possible, default=0)
        elif swizzle_bytes not in (0, *possible):
            raise PtxError(
                f"{rows} rows of {width} bytes cannot have a swizzle of {swizzle_bytes}: "
                "it is 32, 64 or 128, must divide a row, and needs a multiple of 8 rows"
            )
        self.__attrs_init__(type, (rows, columns), swizzle_bytes)

    @property
    def element_bytes(self) -> int:
        return self.type.bits // 8

    @property
    def bytes(self) -> int:
        return self.shape[0] * self.shape[1] * self.element_bytes

    @property
    def alignment(self) -> int:
        return max(_TMA_ALIGNMENT, swizzles.SWIZZLE_ROWS * self.swizzle_bytes)

    @property
    def row_bytes(self) -> int:
        """Of one slab."""
        return self.swizzle_bytes or self.shape[1] * self.element_bytes

    @property
    def slab_bytes(self) -> int:
        return self.shape[0] * self.row_bytes

    @property
    def box(self) -> tuple[int, int]:
        """The rows and columns of a slab, which is what one TMA instruction moves."""
        return self.shape[0], self.row_bytes // self.element_bytes

    def offset(self, row: int, column: int) -> int:
        """In bytes from the tile's start."""
        slab, within = divmod(column * self.element_bytes, self.row_bytes)
        return swizzles.swizzled(slab * self.slab_bytes + row * self.row_bytes + within, self.swizzle_bytes)

    def tensor_map(self, array: Any) -> TensorMap:
        """The launch argument that lets a kernel move such tiles of an array's last two axes."""
        from ptxedsl import runtime

        info, type = runtime.describe(array), self.type
        if type.kind is Kind.BITS:
            fits = info.itemsize == self.element_bytes
        else:
            fits = info.dtype == _DTYPES.get(type.name, f"{_DTYPE_STEMS[type.kind]}{type.bits}")
        if not fits or len(info.shape) < 2:
            raise runtime.LaunchError(
                f"an array of {info.dtype} and shape {info.shape} has no {type} tiles of shape {self.shape}"
            )
        box = (1,) * (len(info.shape) - 2) + self.box
        return runtime.tensor_map(info, box, self.swizzle_bytes, dtype=type if type.name == "tf32" else None)
