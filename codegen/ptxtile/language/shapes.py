"""Making tiles, and rearranging their elements."""

from __future__ import annotations

import math
from typing import Any, Final

from ptxtile.ir import Shape, ops
from ptxtile.language.arithmetic import maximum, minimum, where
from ptxtile.language.casts import convert
from ptxtile.language.constants import unwrap
from ptxtile.language.context import error
from ptxtile.language.dtypes import float8e4b15, float32, int1, int32, int64, uint8
from ptxtile.language.promotion import broadcast_all, common_type, promote, result_type, stretch
from ptxtile.language.tensors import (
    axis_of,
    checked_dtype,
    checked_shape,
    choice,
    describe,
    emit,
    integer,
    integers,
    literal,
    method,
    natural_type,
    tensor,
    to_tensor,
    within_limit,
)

MAX_TABLE_BYTES: Final = 1 << 16  # all of a module's constant memory


def program_id(axis: Any) -> tensor:
    return emit(ops.PROGRAM_ID, int32, axis=int(choice(axis, "the axis of the grid", (0, 1, 2))))


def num_programs(axis: Any) -> tensor:
    return emit(ops.NUM_PROGRAMS, int32, axis=int(choice(axis, "the axis of the grid", (0, 1, 2))))


def arange(start: Any, end: Any) -> tensor:
    """The int32 values from `start` up to, but without, `end`."""
    first, stop = integer(start, "the start of tl.arange"), integer(end, "the end of tl.arange")
    if stop <= first:
        raise error(f"tl.arange({first}, {stop}) is empty: its end must be above its start")
    (size,) = within_limit((stop - first,))
    if first < -(1 << 31) or stop > 1 << 31:
        raise error(f"the values of tl.arange({first}, {stop}) do not fit in int32")
    line = emit(ops.ARANGE, int32, size=size)
    return line + first if first else line


def full(shape: Any, value: Any, dtype: Any) -> tensor:
    target, lengths, value = checked_dtype(dtype), checked_shape(shape), unwrap(value)
    if isinstance(value, tensor):
        value = item(value)
    elif isinstance(value, int | float) and target.is_standard_floating():
        return literal(value, target, lengths)
    elif target.is_ptr():
        value = convert(value, int64)
    elif isinstance(value, float) and target.is_int() and not target.is_bool() and math.isfinite(value):
        value = int(value)
    return stretch(convert(value, target), lengths)


def zeros(shape: Any, dtype: Any) -> tensor:
    return full(shape, 0, dtype)


def zeros_like(input: Any) -> tensor:
    x = to_tensor(input)
    return full(x.shape, 0, x.dtype)


def coordinate(shape: Shape, axis: int) -> tensor:
    """Each element's position along `axis`, with length 1 on the other axes."""
    return reshaped(arange(0, shape[axis]), ops.with_axis((1,) * len(shape), axis, shape[axis]))


def reshaped(x: tensor, shape: Shape) -> tensor:
    if x.shape == shape or not x.shape:
        return stretch(x, shape)
    return emit(ops.RESHAPE, x.dtype, x, shape=shape)


@method
def reshape(input: Any, *shape: Any, can_reorder: bool = False, **named: Any) -> tensor:
    """The same elements, in row-major order, under another shape."""
    x, lengths = to_tensor(input), checked_shape(_positional(shape, named, "shape"))
    if math.prod(lengths) != x.numel:
        raise error(f"cannot reshape {describe(x)} to {list(lengths)}: the number of elements differs")
    return reshaped(x, lengths)


def _positional(values: tuple[Any, ...], named: dict[str, Any], name: str) -> Any:
    """The list that a function takes spread out, in one argument, or by the keyword `name`."""
    for keyword in named:
        if keyword != name or values:
            raise error(f"unexpected keyword argument `{keyword}`")
    return named.get(name, values)


@method
def view(input: Any, *shape: Any) -> tensor:
    return reshape(input, *shape)


@method
def ravel(x: Any, can_reorder: bool = False) -> tensor:
    return reshape(x, to_tensor(x).numel)


@method
def item(input: Any) -> tensor:
    """The only element of a tile, as a scalar."""
    x = to_tensor(input)
    if x.numel != 1:
        raise error(f"expected a single value, not {describe(x)}")
    return reshaped(x, ())


@method
def expand_dims(input: Any, axis: Any) -> tensor:
    x, given = to_tensor(input), integers(axis, "the axis")
    added = {axis_of(x, one, len(given)) for one in given}
    if len(added) != len(given):
        raise error(f"tl.expand_dims is given one axis twice in {list(given)}")
    lengths = iter(x.shape)
    return reshaped(x, tuple(1 if i in added else next(lengths) for i in range(len(x.shape) + len(added))))


@method
def unsqueeze(x: Any, dim: Any) -> tensor:
    return expand_dims(x, dim)


@method
def squeeze(x: Any, dim: Any) -> tensor:
    x = to_tensor(x)
    axis = axis_of(x, dim)
    if x.shape[axis] != 1:
        raise error(f"cannot squeeze axis {axis} of {describe(x)}: its length is not 1")
    return reshaped(x, ops.with_axis(x.shape, axis))


def resized(x: tensor, axis: int, size: int) -> tensor:
    """With the end of `axis` cut off, or extended by unspecified values."""
    return x if x.shape[axis] == size else emit(ops.RESIZE, x.dtype, x, axis=axis, size=size)


@method
def broadcast_to(input: Any, *shape: Any, **named: Any) -> tensor:
    return stretch(to_tensor(input), checked_shape(_positional(shape, named, "shape")), "the input")


def broadcast(input: Any, other: Any) -> tuple[tensor, ...]:
    return tuple(broadcast_all(to_tensor(input), to_tensor(other)))


@method
def permute(input: Any, *dims: Any, **named: Any) -> tensor:
    x = to_tensor(input)
    order = tuple(axis_of(x, axis) for axis in integers(_positional(dims, named, "dims"), "the axis"))
    if sorted(order) != list(range(len(x.shape))):
        raise error(f"{list(order)} does not name each axis of {describe(x)} once")
    return emit(ops.PERMUTE, x.dtype, x, order=order) if x.shape else x


@method
def trans(input: Any, *dims: Any) -> tensor:
    """Permute the axes; if none are given, swap the last two."""
    x = to_tensor(input)
    rank = len(x.shape)
    if not dims and rank < 2:
        raise error(f"cannot transpose {describe(x)}: it needs two axes")
    return permute(x, *(dims or (*range(rank - 2), rank - 1, rank - 2)))


tensor.T = property(trans)


def _stack(a: tensor, b: tensor, axis: int) -> tensor:
    """Two tiles of one shape, side by side along a new axis."""
    thin, shape = ((*a.shape[:axis], length, *a.shape[axis:]) for length in (1, 2))
    return where(coordinate(within_limit(shape), axis) == 0, reshaped(a, thin), reshaped(b, thin))


def join(a: Any, b: Any) -> tensor:
    """Pair the elements of two tiles along a new last axis."""
    first, second = promote(result_type(a, b), a, b)
    return _stack(first, second, len(first.shape))


@method
def split(a: Any) -> tuple[tensor, tensor]:
    """The inverse of `join`."""
    x = to_tensor(a)
    if x.shape[-1:] != (2,):
        raise error(f"cannot split {describe(x)}: its last axis must have length 2")
    first, second = (emit(ops.TAKE, x.dtype, x, axis=len(x.shape) - 1, index=index) for index in (0, 1))
    return first, second


def interleave(a: Any, b: Any) -> tensor:
    pairs = join(a, b)
    return reshaped(pairs, (*pairs.shape[:-2], math.prod(pairs.shape[-2:])))


def cat(input: Any, other: Any, can_reorder: bool = False, dim: Any = 0) -> tensor:
    """One tile after the other along `dim`. The order is always kept."""
    a, b = to_tensor(input), to_tensor(other)
    axis = axis_of(a, dim)
    if len(a.shape) != len(b.shape) or ops.with_axis(a.shape, axis) != ops.with_axis(b.shape, axis):
        raise error(f"cannot concatenate {describe(a)} and {describe(b)} along axis {axis}")
    a, b = (convert(side, common_type(a.dtype, b.dtype)) for side in (a, b))
    length = a.shape[axis]
    shape = within_limit(ops.with_axis(a.shape, axis, length + b.shape[axis]))
    if a.shape == b.shape:
        return reshaped(_stack(a, b, axis), shape)
    position = stretch(coordinate(shape, axis), shape)
    first = gather(a, minimum(position, length - 1), axis)
    return where(position < length, first, gather(b, maximum(position - length, 0), axis))


@method
def flip(x: Any, dim: Any = None) -> tensor:
    """Reverse one axis, by default the last."""
    x = to_tensor(x)
    axis = axis_of(x, -1 if dim is None else dim)
    last = x.shape[axis] - 1
    if last & (last + 1) == 0:
        return emit(ops.BUTTERFLY, x.dtype, x, axis=axis, mask=last)
    return gather(x, stretch(last - coordinate(x.shape, axis), x.shape), axis)


@method
def gather(src: Any, index: Any, axis: Any) -> tensor:
    """The elements of `src` at the positions `index` along `axis`, as NumPy's take_along_axis."""
    source, positions = to_tensor(src), to_tensor(index)
    along = axis_of(source, axis)
    if not positions.dtype.is_int():
        raise error(f"the indices of tl.gather must be integers, not {positions.dtype}")
    others = [ops.with_axis(side.shape, along, 0) for side in (source, positions)]
    if len(source.shape) != len(positions.shape) or others[0] != others[1]:
        raise error(
            f"cannot gather from {describe(source)} with {describe(positions)}",
            f"Their shapes may differ on axis {along} only.",
        )
    return emit(ops.GATHER, source.dtype, source, convert(positions, int32), axis=along)


def lookup(table: Any, index: Any, dtype: Any = None) -> tensor:
    """Entries of a compile-time `table` of numbers, kept in constant memory. Indices are clamped."""
    positions, entries = to_tensor(index), unwrap(table)
    if not isinstance(entries, tuple | list) or not entries or not all(map(_is_number, entries)):
        raise error("the table of tl.lookup must be a list or tuple of compile-time numbers")
    if not positions.dtype.is_int():
        raise error(f"the indices of tl.lookup must be integers, not {positions.dtype}")
    has_floats = any(isinstance(entry, float) for entry in entries)
    if dtype is None:
        dtype = float32 if has_floats else result_type(min(entries), max(entries))
    target = checked_dtype(dtype)
    if target.is_ptr() or target is float8e4b15 or (has_floats and target.is_int()):
        raise error(f"this table cannot be held as {target}")
    for entry in entries:
        natural_type(entry)  # which refuses an integer over 64 bits
    size = len(entries) * target.element.bytes
    if size > MAX_TABLE_BYTES:
        raise error(f"a table of {size:,} bytes is over the limit of {MAX_TABLE_BYTES:,}")
    if positions.dtype.int_bitwidth >= 32 and positions.dtype is not int32:
        positions = minimum(maximum(positions, 0), len(entries) - 1)
    stored = uint8 if target is int1 else target
    bits = tuple(map(stored.element.encode, entries))
    found = emit(ops.LOOKUP, stored, convert(positions, int32), table=bits, element=stored.element)
    return convert(found, target)


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float)


def swizzle2d(i: Any, j: Any, size_i: Any, size_j: Any, size_g: Any) -> tuple[Any, Any]:
    """Renumber a row-major grid so that each band of `size_g` rows is walked column by column."""
    position, band = to_tensor(i) * size_j + j, to_tensor(size_g) * size_j
    top = position // band * size_g
    rows = minimum(to_tensor(size_i) - top, size_g)
    within = position % band
    return top + within % rows, within // rows
