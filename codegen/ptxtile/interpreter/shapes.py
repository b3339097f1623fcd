"""Making tiles, and rearranging their elements."""

from __future__ import annotations

import math
import operator
from typing import Any

import numpy as np

from ptxtile.interpreter import numbers
from ptxtile.interpreter.elementwise import minimum
from ptxtile.interpreter.errors import Fault, Mistake, expect
from ptxtile.interpreter.numbers import INT32, INT64, Data, Type
from ptxtile.interpreter.state import running
from ptxtile.interpreter.tiles import (
    Tile,
    as_tile,
    axis_of,
    chosen,
    convert,
    define,
    describe,
    integers_of,
    observed,
    promoted,
    public,
    stretched,
)


@public
def program_id(axis: Any) -> Tile:
    made = Tile(np.int32(running().program[axis]), INT32)
    made.is_counter = True
    return made


@public
def num_programs(axis: Any) -> Tile:
    return Tile(np.int32(running().grid[axis]), INT32)


@public
def swizzle2d(i: Any, j: Any, size_i: Any, size_j: Any, size_g: Any) -> tuple[Any, Any]:
    position, band = as_tile(i) * size_j + j, as_tile(size_g) * size_j
    top = position // band * size_g
    rows, within = minimum(as_tile(size_i) - top, size_g), position % band
    return top + within % rows, within // rows


@public
def arange(start: Any, end: Any) -> Tile:
    first, stop = operator.index(start), operator.index(end)
    if stop <= first:
        raise Mistake(f"tl.arange({first}, {stop}) is empty: its end must be above its start")
    return Tile(np.arange(first, stop, dtype=np.int32), INT32)


def _filled(shape: Any, value: Any, element: Type) -> Tile:
    if isinstance(value, int | float) and not element.pointee and (element.is_float or math.isfinite(value)):
        one = Tile(numbers.literal(value, element), element)
    else:
        one = convert(
            value if isinstance(value, Tile) or not element.pointee else convert(value, INT64), element
        )
    lengths = integers_of(shape)
    return one.moved(lambda data: stretched(data.reshape(()), lengths))


@public
def full(shape: Any, value: Any, dtype: Any) -> Tile:
    return _filled(shape, value, numbers.named_type(dtype))


@public
def zeros(shape: Any, dtype: Any) -> Tile:
    element = numbers.named_type(dtype)
    return Tile(np.zeros(integers_of(shape), element.stored), element)


@public
def zeros_like(input: Any) -> Tile:
    x = as_tile(input)
    return Tile(np.zeros(x.shape, x.element.stored), x.element)


@public
def reshape(input: Any, *lengths: Any, shape: Any = None, can_reorder: bool = False) -> Tile:
    x, new = as_tile(input), integers_of(lengths if shape is None else shape)
    if math.prod(new) != x.numel:
        raise Mistake(f"cannot reshape {describe(x)} to {list(new)}: the number of elements differs")
    return x.moved(lambda data: data.reshape(new))


define("view", lambda input, *shape: reshape(input, *shape))
define("ravel", lambda x, can_reorder=False: as_tile(x).moved(np.ravel))
define("item", lambda input: reshape(input, ()) if as_tile(input).shape else as_tile(input))
define("unsqueeze", lambda x, dim: expand_dims(x, dim))
define("squeeze", lambda x, dim: x.moved(lambda data: data.squeeze(axis_of(x, dim))))


@public
def expand_dims(input: Any, axis: Any) -> Tile:
    return as_tile(input).moved(lambda data: np.expand_dims(data, integers_of(axis)))


def _numpy_index(x: Tile, index: Any) -> tuple[tuple[Any, ...], bool]:
    """And whether its run-time positions are inside the tile. Any that is not is replaced."""
    entries, axis, is_inside = [], 0, True
    given = index if isinstance(index, tuple) else (index,)
    for entry in given:
        if entry is Ellipsis:
            axis += x.data.ndim - sum(each is not None for each in given) + 1
        elif isinstance(entry, slice):
            axis += 1
            if axis > x.data.ndim:
                continue  # a `:` past the last axis, as in scalar[None, :], names nothing
        elif entry is not None:
            length, axis = x.shape[axis_of(x, axis)], axis + 1
            is_constant, entry = not isinstance(entry, Tile), operator.index(entry)
            if not -length <= entry < length:
                if is_constant or running().debug:
                    raise (Mistake if is_constant else Fault)(f"index out of range: {entry} in {describe(x)}")
                entry, is_inside = 0, False
        entries.append(entry)
    return tuple(entries), is_inside


def _indexed(x: Tile, index: Any) -> Tile:
    entries, is_inside = _numpy_index(x, index)
    result = x.moved(operator.itemgetter(entries))
    expect(result.data.size, "this slice is empty")
    return result if is_inside else zeros_like(result)


def _with_item(x: Tile, index: Any, value: Any) -> Tile:
    """What `x` holds after `x[index] = value`."""
    entries, is_inside = _numpy_index(x, index)

    def replaced(whole: Data, part: Data) -> Data:
        whole = np.array(whole)
        whole[entries] = stretched(part, whole[entries].shape)
        return whole

    part = value if isinstance(value, Tile) and value.element is x.element else convert(value, x.element)
    return chosen(replaced, x, part) if is_inside else x


Tile.__getitem__ = observed("getitem", _indexed)
with_item = observed("setitem", _with_item)


@public
def broadcast_to(input: Any, *lengths: Any, shape: Any = None) -> Tile:
    new = integers_of(lengths if shape is None else shape)
    return as_tile(input).moved(lambda data: stretched(data, new))


@public
def broadcast(input: Any, other: Any) -> tuple[Tile, Tile]:
    shape = np.broadcast_shapes(as_tile(input).shape, as_tile(other).shape)
    return broadcast_to(input, shape), broadcast_to(other, shape)


@public
def permute(input: Any, *order: Any, dims: Any = None) -> Tile:
    return as_tile(input).moved(lambda data: data.transpose(integers_of(order if dims is None else dims)))


@public
def trans(input: Any, *dims: Any) -> Tile:
    return permute(input, *dims) if dims else as_tile(input).moved(operator.attrgetter("mT"))


Tile.T = property(trans)


@public
def join(a: Any, b: Any) -> Tile:
    return chosen(lambda *sides: np.stack(np.broadcast_arrays(*sides), -1), *promoted(a, b))


@public
def interleave(a: Any, b: Any) -> Tile:
    return join(a, b).moved(lambda data: data.reshape(*data.shape[:-2], -1))


@public
def split(a: Any) -> tuple[Tile, Tile]:
    x = as_tile(a)
    expect(x.shape[-1:] == (2,), f"cannot split {describe(x)}: its last axis must have length 2")
    return x[..., 0], x[..., 1]


@public
def cat(input: Any, other: Any, can_reorder: bool = False, dim: Any = 0) -> Tile:
    left, right = promoted(as_tile(input), as_tile(other))
    return chosen(lambda *sides: np.concatenate(sides, axis_of(left, dim)), left, right)


@public
def flip(x: Any, dim: Any = None) -> Tile:
    tile = as_tile(x)
    return tile.moved(lambda data: np.flip(data, axis_of(tile, -1 if dim is None else dim)))


@public
def gather(src: Any, index: Any, axis: Any) -> Tile:
    """An index that is out of range gives some element or other, which a kernel may well discard."""
    source, positions = as_tile(src), as_tile(index)
    along = axis_of(source, axis)
    expect(
        not positions.element.is_float, f"the indices of tl.gather must be integers, not {positions.element}"
    )
    places = positions.data.astype(np.int64) % source.shape[along]
    return source.moved(lambda data: np.take_along_axis(data, places, along))
