"""Block pointers and tensor descriptors."""

from __future__ import annotations

import copy
import operator
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Final

import numpy as np

from ptxtile.interpreter.accesses import BlockAccess, load, pointee_of, store
from ptxtile.interpreter.errors import Fault, expect
from ptxtile.interpreter.numbers import BOOL, INT32, INT64, Data
from ptxtile.interpreter.state import running
from ptxtile.interpreter.tiles import FUNCTIONS, Tile, as_tile, convert, define, integers_of, operand, public
from ptxtile.language import dtypes

_ALIGNMENT: Final = 16  # bytes, of a descriptor's base and of every stride but the last


def _sequence(values: Any) -> Sequence[Any]:
    return values if isinstance(values, tuple | list) else (values,)


class BlockedArray:
    """An array in global memory, and the shape of the blocks that are taken from it."""

    def __init__(self, base: Any, shape: Any, strides: Any, block_shape: Any) -> None:
        self.element, self.base, self.block_shape = pointee_of(base), base, integers_of(block_shape)
        extents = map(as_tile, self._each_axis(shape))
        self.shape = tuple(each if each.element is INT32 else convert(each, INT64) for each in extents)
        self.strides = tuple(convert(each, INT64) for each in self._each_axis(strides))
        self._extents, self._steps = (
            [int(each.settled(is_bound=True)) for each in part] for part in (self.shape, self.strides)
        )

    def _each_axis(self, values: Any) -> Sequence[Any]:
        given = _sequence(values)
        expect(len(given) == len(self.block_shape), "expected one number for each axis of the block")
        return given

    @property
    def block_type(self) -> dtypes.block_type:
        return dtypes.block_type(self.element.dtype, self.block_shape)

    def _indices(self, offsets: Any) -> list[Data]:
        lines = np.indices(self.block_shape, np.int64, sparse=True)
        return [line + operator.index(at) for line, at in zip(lines, self._each_axis(offsets), strict=True)]

    def addresses(self, indices: Sequence[Data], checked: Iterable[int]) -> tuple[Tile, Tile | None]:
        """Of each element, and whether it is inside the array on the `checked` axes."""
        data, mask = self.base.data, None
        for index, step in zip(indices, self._steps, strict=True):
            data = data + index * (step * self.element.bytes)
        for axis in checked:
            inside = indices[axis].view(np.uint64) < max(0, self._extents[axis])
            if not inside.all():
                mask = inside if mask is None else mask & inside
        pointer = Tile(data, self.base.element)
        pointer.origin = self.base.origin
        return pointer, None if mask is None else Tile(mask, BOOL)


class BlockPointer(BlockedArray, BlockAccess):
    def __init__(self, base: Any, shape: Any, strides: Any, offsets: Any, block_shape: Any) -> None:
        super().__init__(base, shape, strides, block_shape)
        self.offsets = tuple(operand(each, INT32) for each in self._each_axis(offsets))

    def __repr__(self) -> str:
        offsets = list(map(int, self.offsets))
        return f"block {list(self.block_shape)} at {offsets} of {self._extents} in {self.base}"

    @property
    def dtype(self) -> dtypes.dtype:
        return self.base.dtype  # type: ignore[no-any-return]

    type = dtype
    load = load
    store = store

    def locate(self, boundary_check: Any) -> tuple[Tile, Tile | None]:
        checked = integers_of(() if boundary_check is None else boundary_check)
        return self.addresses(self._indices(self.offsets), checked)

    def advance(self, offsets: Any) -> BlockPointer:
        moved, steps = copy.copy(self), self._each_axis(offsets)
        moved.offsets = tuple(at + operand(step, INT32) for at, step in zip(self.offsets, steps, strict=True))
        return moved


@public
def make_block_ptr(
    base: Any, shape: Any, strides: Any, offsets: Any, block_shape: Any, order: Any = None
) -> BlockPointer:
    return BlockPointer(base, shape, strides, offsets, block_shape)


def _atomic(name: str) -> Callable[[Descriptor, Any, Any], None]:
    def apply(self: Descriptor, offsets: Any, value: Any) -> None:
        pointer, mask = self._block(offsets)
        FUNCTIONS[name](pointer, value, mask)

    return apply


class Descriptor(BlockedArray):
    def __init__(self, base: Any, shape: Any, strides: Any, block_shape: Any, padding: Any = "zero") -> None:
        super().__init__(base, shape, strides, block_shape)
        self.padding, self._other = padding, np.nan if padding == "nan" else None
        expect(self._steps[-1] == 1, f"a descriptor's last stride must be 1, not {self._steps[-1]}")
        starts = [int(base.data), *[step * self.element.bytes for step in self._steps[:-1]]]
        if any(each % _ALIGNMENT for each in starts):
            raise Fault(
                f"the base and the rows of a descriptor must be aligned to {_ALIGNMENT} bytes: {self}"
            )

    def __repr__(self) -> str:
        return (
            f"blocks {list(self.block_shape)} of {self._extents} in {self.base}, with strides {self._steps}"
        )

    @property
    def dtype(self) -> dtypes.dtype:
        return self.element.dtype

    @property
    def type(self) -> dtypes.tensor_descriptor_type:
        shape, strides = (dtypes.tuple_type([x.dtype for x in part]) for part in (self.shape, self.strides))
        return dtypes.tensor_descriptor_type(self.block_type, shape, strides)

    def _block(self, offsets: Any) -> tuple[Tile, Tile | None]:
        if observer := running().observer:
            observer("descriptor", None, self, offsets)
        return self.addresses(self._indices(offsets), range(len(self.shape)))

    def _rows(self, x_offsets: Any, y_offset: Any) -> tuple[Tile, Tile | None]:
        expect(self.block_shape[:-1] == (1,), "gather and scatter need blocks of one row")
        rows = as_tile(x_offsets).data.astype(np.int64)[:, None]
        return self.addresses([rows, self._indices((0, y_offset))[1]], (0, 1))

    def load(self, offsets: Any) -> Tile:
        return load(*self._block(offsets), self._other)

    def store(self, offsets: Any, value: Any) -> None:
        pointer, mask = self._block(offsets)
        store(pointer, value, mask)

    def gather(self, x_offsets: Any, y_offset: Any) -> Tile:
        return load(*self._rows(x_offsets, y_offset), self._other)

    def scatter(self, value: Any, x_offsets: Any, y_offset: Any) -> None:
        pointer, mask = self._rows(x_offsets, y_offset)
        store(pointer, value, mask)

    atomic_add, atomic_min, atomic_max = map(_atomic, ("atomic_add", "atomic_min", "atomic_max"))
    atomic_and, atomic_or, atomic_xor = map(_atomic, ("atomic_and", "atomic_or", "atomic_xor"))


@public
def make_tensor_descriptor(
    base: Any, shape: Any, strides: Any, block_shape: Any, padding_option: Any = "zero"
) -> Descriptor:
    return Descriptor(base, shape, strides, block_shape, padding_option)


define("advance", lambda base, offsets: base.advance(offsets))
define("load_tensor_descriptor", lambda desc, offsets: desc.load(offsets))
define("store_tensor_descriptor", lambda desc, offsets, value: desc.store(offsets, value))
