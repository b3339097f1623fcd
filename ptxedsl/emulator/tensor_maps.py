"""Tensor maps. Their 128 bytes are opaque to kernels, so the emulator has an encoding of its own."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from ptxedsl import types
from ptxedsl.emulator.values import BOOL, S64, Values
from ptxedsl.types import Type

SIZE = 128
MAGIC = 0x50414D54
# As `tensormap.replace` numbers them. Some have a second form, which flushes subnormals.
ELEMENTS = tuple(
    types.TYPES[name]
    for name in ("u8", "u16", "u32", "s32", "u64", "s64", "f16", "f32", "f32", "f64", "bf16", "tf32", "tf32")
)
SWIZZLES = (0, 32, 64, 128)
# The fields are named as `tensormap.replace` names them. Axes go innermost first.
RECORD = np.dtype(
    [
        ("global_address", "<i8"),
        ("global_stride", "<i8", 5),  # in bytes, from the second axis on
        ("global_dim", "<u4", 5),  # 0 stands for 2**32
        ("box_dim", "<u4", 5),
        ("element_stride", "<u4", 5),
        ("rank", "u1"),  # less one
        ("elemtype", "u1"),
        ("interleave_layout", "u1"),
        ("swizzle_mode", "u1"),
        ("fill_mode", "u1"),
        ("untyped", "u1"),  # whether its maker gave only a size for the elements
        ("unused", "u1", 10),
        ("magic", "<u4"),
    ]
)


def encode_tensor_map(
    address: int,
    element: Type | int,
    extents: Sequence[int],
    strides: Sequence[int],
    box: Sequence[int],
    swizzle: int = 0,
    *,
    element_strides: Sequence[int] | None = None,
    fill_nan: bool = False,
) -> bytes:
    """As `cuTensorMapEncodeTiled`: axes go innermost first, and `strides`, in bytes, leaves out that axis.

    `element` is a type or a size in bytes. `swizzle` is 0, 32, 64 or 128 bytes.
    Raises ValueError for a map that the driver would refuse.
    """
    untyped = isinstance(element, int)
    element = types.TYPES[f"u{8 * element}"] if isinstance(element, int) else element
    rank, size = len(extents), element.bits // 8
    steps = element_strides or [1] * rank
    rules = {
        "the rank must be 1 to 5": 1 <= rank <= 5,
        "each axis needs a box side, and each but the first a stride": len(box)
        == len(steps)
        == len(strides) + 1
        == rank,
        "the address must be a multiple of 16": address % 16 == 0,
        "strides must be multiples of 16, below 2**40": all(
            x % 16 == 0 and 0 <= x < 1 << 40 for x in strides
        ),
        "extents must be 1 to 2**32": all(1 <= x <= 1 << 32 for x in extents),
        "box sides must be 1 to 256": all(1 <= x <= 256 for x in box),
        "element strides must be 1 to 8": all(1 <= x <= 8 for x in steps),
        "the swizzle must be 0, 32, 64 or 128": swizzle in SWIZZLES,
        "the box's inner side must be a multiple of 16 bytes": math.prod(box[:1]) * size % 16 == 0,
        "the box's inner side must not exceed the swizzle": not swizzle
        or math.prod(box[:1]) * size <= swizzle,
        "only floats can be filled with NaN": not fill_nan or element.kind is types.Kind.FLOAT,
    }
    for rule, holds in rules.items():
        if not holds:
            raise ValueError(f"not a valid tensor map: {rule}")
    record = np.zeros((), RECORD)
    record["global_address"], record["rank"], record["magic"] = address, rank - 1, MAGIC
    record["global_stride"][: rank - 1] = strides
    record["global_dim"][:rank] = [extent % (1 << 32) for extent in extents]
    record["box_dim"][:rank], record["element_stride"][:rank] = box, steps
    record["elemtype"] = ELEMENTS.index(element if element in ELEMENTS else types.TYPES[f"u{element.bits}"])
    record["swizzle_mode"], record["fill_mode"] = SWIZZLES.index(swizzle), fill_nan
    record["untyped"] = untyped
    return record.tobytes()


class Box:
    """The part of a tensor that one copy moves, as rows along the innermost axis."""

    def __init__(self, record: Values, corner: Sequence[int]) -> None:
        self.element = ELEMENTS[record["elemtype"]]
        self.untyped = bool(record["untyped"])
        self.size = size = self.element.bits // 8
        self.swizzle = SWIZZLES[record["swizzle_mode"]]
        self.fills_nan = bool(record["fill_mode"])
        extents = [extent or 1 << 32 for extent in record["global_dim"].tolist()]
        sides, steps = record["box_dim"].tolist(), record["element_stride"].tolist()
        self.row_bytes = sides[0] * size
        self.starts = np.array([int(record["global_address"]) + corner[0] * size], S64)  # of each row
        self.inside = np.ones(1, BOOL)
        for axis in range(1, len(corner)):
            along = corner[axis] + np.arange(0, sides[axis], steps[axis])[:, None]
            self.starts = (self.starts + along * record["global_stride"][axis - 1]).ravel()
            self.inside = (self.inside & (along >= 0) & (along < extents[axis])).ravel()
        # The bytes of a row that lie within the tensor.
        self.first, self.last = (
            min(max((edge - corner[0]) * size, 0), self.row_bytes) for edge in (0, extents[0])
        )
