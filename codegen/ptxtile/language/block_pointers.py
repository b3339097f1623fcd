"""Block pointers and tensor descriptors: blocks of an array, as plain addresses and masks."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Final

from ptxtile.ir import Shape
from ptxtile.language import dtypes, memory
from ptxtile.language.arithmetic import is_pointer
from ptxtile.language.casts import convert
from ptxtile.language.constants import must_use_result
from ptxtile.language.context import error
from ptxtile.language.dtypes import int32, int64
from ptxtile.language.hints import multiple_of
from ptxtile.language.promotion import type_of
from ptxtile.language.shapes import coordinate, item, reshaped
from ptxtile.language.tensors import (
    checked_shape,
    choice,
    describe,
    integers,
    known_value,
    method,
    tensor,
    to_tensor,
)

_ALIGNMENT: Final = 16  # bytes, of a descriptor's base and of every stride but the last

_ASSIGN_IT: Final = "It makes a new block pointer. Write `p = tl.advance(p, …)`."


def _scalars(values: Any, rank: int, what: str) -> tuple[tensor, ...]:
    values = values if isinstance(values, tuple | list) else (values,)
    if len(values) != rank:
        raise error(f"expected {rank} {what}, one for each axis of the block, not {len(values)}")
    for value in values:
        if not type_of(value).is_int():
            raise error(f"the {what} must be integers, but one is {describe(value)}")
    return tuple(map(item, values))


def _offsets(values: Any, rank: int) -> tuple[tensor, ...]:
    offsets = _scalars(values, rank, "offsets")
    if any(offset.dtype.int_bitwidth > 32 for offset in offsets):
        raise error("the offsets of a block are 32 bits wide", "Convert them with `.to(tl.int32)`.")
    return tuple(convert(offset, int32) for offset in offsets)


class _BlockedArray:
    """An array in global memory, and the shape of the blocks that are taken from it."""

    aggregate_fields: tuple[str, ...] = ("base", "shape", "strides", "block_shape")

    def __init__(self, base: Any, shape: Any, strides: Any, block_shape: Any) -> None:
        if not is_pointer(base) or base.shape:
            raise error(f"the base must be a single pointer, not {describe(base)}")
        self.base: tensor = base
        self.block_shape = checked_shape(block_shape)
        rank = len(self.block_shape)
        if not rank:
            raise error("a block needs at least one axis")
        # An extent stays narrow if it came so, which keeps the bounds checks in 32 bits.
        extents = _scalars(shape, rank, "extents")
        self.shape = tuple(x if x.dtype is int32 else convert(x, int64) for x in extents)
        self.strides = tuple(convert(x, int64) for x in _scalars(strides, rank, "strides"))

    @property
    def block_type(self) -> dtypes.block_type:
        return dtypes.block_type(self.base.dtype.element_ty, self.block_shape)

    def __repr__(self) -> str:
        return f"a {type(self).__name__.replace('_', ' ')} to {self.block_type}"

    def _indices(self, offsets: Sequence[tensor]) -> list[tensor]:
        return [offset + coordinate(self.block_shape, axis) for axis, offset in enumerate(offsets)]

    def _locate(self, indices: Sequence[tensor], checked: Iterable[int]) -> tuple[tensor, tensor | None]:
        """The address of each element, and whether it is inside the array on the `checked` axes."""
        pointer, mask = self.base, None
        for index, stride in zip(indices, self.strides, strict=True):
            pointer = pointer + convert(index, int64) * stride
        for axis in checked:
            inside = (indices[axis] >= 0) & (indices[axis] < self.shape[axis])
            mask = inside if mask is None else mask & inside
        return pointer, mask

    def _padding(self, option: Any) -> Any:
        if choice(option or "zero", "padding_option", ("zero", "nan")) == "zero":
            return None
        if not self.base.dtype.element_ty.is_floating():
            raise error(f"a block of {self.base.dtype.element_ty} cannot be padded with NaN")
        return math.nan


def _block(value: Any, shape: Shape) -> Any:
    if isinstance(value, tensor) and value.shape not in ((), shape):
        raise error(f"cannot write {describe(value)} to a block of shape {list(shape)}")
    return value


class block_pointer(_BlockedArray, memory.BlockAccess):
    aggregate_fields = (*_BlockedArray.aggregate_fields, "offsets")

    def __init__(self, base: Any, shape: Any, strides: Any, offsets: Any, block_shape: Any) -> None:
        super().__init__(base, shape, strides, block_shape)
        self.offsets = _offsets(offsets, len(self.block_shape))

    @property
    def dtype(self) -> dtypes.dtype:
        return self.base.dtype

    type = dtype
    store = memory.store
    load = memory.load

    def _access(self, boundary_check: Any) -> tuple[tensor, tensor | None]:
        axes = integers(() if boundary_check is None else boundary_check, "each axis of boundary_check")
        if not all(0 <= axis < len(self.shape) for axis in axes):
            raise error(f"boundary_check names axes {list(axes)}, but the block has {len(self.shape)}")
        return self._locate(self._indices(self.offsets), axes)

    def read(self, boundary_check: Any, padding_option: Any, **hints: Any) -> tensor:
        (pointer, mask), padding = self._access(boundary_check), self._padding(padding_option)
        return memory.load(pointer, mask, None if mask is None else padding, **hints)

    def write(self, value: Any, boundary_check: Any, **hints: Any) -> None:
        if isinstance(value, tensor) and value.dtype is not self.dtype.element_ty:
            raise error(
                f"cannot store {value.dtype} through a block pointer to {self.dtype.element_ty}",
                "Convert it with `.to(pointer.dtype.element_ty)`.",
            )
        pointer, mask = self._access(boundary_check)
        memory.store(pointer, _block(value, self.block_shape), mask, **hints)

    @must_use_result(_ASSIGN_IT)
    def advance(self, offsets: Any) -> block_pointer:
        steps = _offsets(offsets, len(self.offsets))
        given = offsets if isinstance(offsets, tuple | list) else (offsets,)
        moved = [
            offset if isinstance(written, int) and not written else offset + step
            for offset, step, written in zip(self.offsets, steps, given, strict=True)
        ]
        return block_pointer(self.base, self.shape, self.strides, moved, self.block_shape)


def make_block_ptr(
    base: Any, shape: Any, strides: Any, offsets: Any, block_shape: Any, order: Any = None
) -> block_pointer:
    """A pointer to the block at `offsets` of an array. `order` is a hint that the strides make needless."""
    made = block_pointer(base, shape, strides, offsets, block_shape)
    if order is not None and sorted(integers(order, "the order")) != list(range(len(made.shape))):
        raise error(f"the order {order} does not name each axis of the block once")
    return made


@method
@must_use_result(_ASSIGN_IT)
def advance(base: Any, offsets: Any) -> block_pointer:
    """A copy of a block pointer, moved by `offsets`."""
    if not isinstance(base, block_pointer):
        raise error(f"tl.advance needs a block pointer, not {describe(base)}")
    return base.advance(offsets)


def _descriptor_atomic(atomic: Callable[..., tensor]) -> Callable[[tensor_descriptor, Any, Any], None]:
    def apply(self: tensor_descriptor, offsets: Any, value: Any) -> None:
        pointer, mask = self._access(offsets)
        atomic(pointer, _block(value, self.block_shape), mask, sem="relaxed")

    return apply


class tensor_descriptor(_BlockedArray):
    """An array with aligned rows, read and written a block at a time and never past its edges."""

    aggregate_fields = (*_BlockedArray.aggregate_fields, "padding")

    def __init__(self, base: Any, shape: Any, strides: Any, block_shape: Any, padding: Any = "zero") -> None:
        super().__init__(base, shape, strides, block_shape)
        last = strides[-1] if isinstance(strides, tuple | list) else strides
        if (known_value(last) if isinstance(last, tensor) else last) != 1:
            raise error(f"a descriptor's last stride must be 1 at compile time, but it is {describe(last)}")
        if len(self.shape) > 5:
            raise error(f"a descriptor has at most 5 axes, not {len(self.shape)}")
        self._padding(padding)
        self.padding = padding
        self.base = multiple_of(self.base, _ALIGNMENT)
        elements = _ALIGNMENT // self.dtype.element.bytes
        self.strides = (*[multiple_of(stride, elements) for stride in self.strides[:-1]], self.strides[-1])

    @property
    def dtype(self) -> dtypes.dtype:
        return self.base.dtype.element_ty

    @property
    def type(self) -> dtypes.tensor_descriptor_type:
        shape, strides = (dtypes.tuple_type([x.dtype for x in part]) for part in (self.shape, self.strides))
        return dtypes.tensor_descriptor_type(self.block_type, shape, strides)

    def _access(self, offsets: Any) -> tuple[tensor, tensor | None]:
        starts = [convert(offset, int32) for offset in _scalars(offsets, len(self.shape), "offsets")]
        return self._locate(self._indices(starts), range(len(self.shape)))

    def _rows(self, x_offsets: Any, y_offset: Any) -> tuple[tensor, tensor | None]:
        rows = to_tensor(x_offsets)
        if len(self.shape) != 2 or self.block_shape[0] != 1:
            raise error(f"gather and scatter need blocks of one row, not of shape {list(self.block_shape)}")
        if len(rows.shape) != 1 or not rows.dtype.is_int():
            raise error(f"the rows must be a 1-D tile of integers, not {describe(rows)}")
        (start,) = _offsets(y_offset, 1)
        columns = start + coordinate(self.block_shape, 1)
        return self._locate([reshaped(rows, (*rows.shape, 1)), columns], (0, 1))

    def load(self, offsets: Any) -> tensor:
        return memory.load(*self._access(offsets), self._padding(self.padding))

    def store(self, offsets: Any, value: Any) -> None:
        pointer, mask = self._access(offsets)
        memory.store(pointer, _block(value, self.block_shape), mask)

    def gather(self, x_offsets: Any, y_offset: Any) -> tensor:
        """The block at column `y_offset` of each of the rows `x_offsets`."""
        return memory.load(*self._rows(x_offsets, y_offset), self._padding(self.padding))

    def scatter(self, value: Any, x_offsets: Any, y_offset: Any) -> None:
        pointer, mask = self._rows(x_offsets, y_offset)
        memory.store(pointer, _block(value, pointer.shape), mask)

    atomic_add = _descriptor_atomic(memory.atomic_add)
    atomic_min = _descriptor_atomic(memory.atomic_min)
    atomic_max = _descriptor_atomic(memory.atomic_max)
    atomic_and = _descriptor_atomic(memory.atomic_and)
    atomic_or = _descriptor_atomic(memory.atomic_or)
    atomic_xor = _descriptor_atomic(memory.atomic_xor)


def make_tensor_descriptor(
    base: Any, shape: Any, strides: Any, block_shape: Any, padding_option: Any = "zero"
) -> tensor_descriptor:
    """Describe an array whose base and rows are aligned to 16 bytes, and whose last stride is 1."""
    return tensor_descriptor(base, shape, strides, block_shape, padding_option)


def _descriptor(value: Any) -> tensor_descriptor:
    if not isinstance(value, tensor_descriptor):
        raise error(f"expected a tensor descriptor, not {describe(value)}")
    return value


def load_tensor_descriptor(desc: Any, offsets: Any) -> tensor:
    return _descriptor(desc).load(offsets)


def store_tensor_descriptor(desc: Any, offsets: Any, value: Any) -> None:
    _descriptor(desc).store(offsets, value)
