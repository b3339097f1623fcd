"""Reductions, scans, sorts and histograms."""

from __future__ import annotations

import functools
import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from ptxtile.interpreter import numbers
from ptxtile.interpreter.elementwise import applied, quiet
from ptxtile.interpreter.errors import expect
from ptxtile.interpreter.numbers import BFLOAT16, FLOAT32, FLOAT64, INT32, Data
from ptxtile.interpreter.state import running
from ptxtile.interpreter.tiles import (
    Tile,
    as_tile,
    axis_of,
    chosen,
    convert,
    define,
    describe,
    overflowed,
    public,
    widened,
)

Combiner = Callable[..., Any]


def _along(tile: Tile, axis: Any) -> int | None:
    return None if axis is None else axis_of(tile, axis)


def _summed(input: Any, dtype: Any) -> Tile:
    """In the type that its sum has."""
    tile = as_tile(input)
    if dtype is not None:
        return convert(tile, numbers.named_type(dtype))
    return tile if tile.element.is_float else widened(tile)


def _accumulated(function: Any, tile: Tile, axis: int | None, **keywords: Any) -> Tile:
    wide = widened(tile) if tile.element.is_float else tile
    total = Tile(function(wide.data, axis, dtype=wide.element.stored, **keywords), wide.element)
    if not running().tracks or not (total.element is INT32 or wide.wide):
        return total
    # A total of lengths may be an offset, and then it does not wrap.
    return overflowed(total, function(wide.unwrapped, axis, dtype=np.int64, **keywords), [wide])


@public
def sum_(input: Any, axis: Any = None, keep_dims: Any = False, dtype: Any = None) -> Tile:
    tile = _summed(input, dtype)
    total = _accumulated(np.add.reduce, tile, _along(tile, axis), keepdims=bool(keep_dims))
    return convert(total, tile.element) if tile.element.is_float else total


def _running(function: Any, tile: Tile, axis: Any, reverse: Any, keeps_type: bool) -> Tile:
    along = axis_of(tile, axis)
    flip = functools.partial(np.flip, axis=along if reverse else ())
    totals = _accumulated(function.accumulate, tile.moved(flip), along).moved(flip)
    narrows = tile.element.is_float and (keeps_type or tile.element is not BFLOAT16)
    return convert(totals, tile.element) if narrows else totals


@public
def cumsum(input: Any, axis: Any = 0, reverse: Any = False, dtype: Any = None) -> Tile:
    return _running(np.add, _summed(input, dtype), axis, reverse, keeps_type=dtype is not None)


@public
def cumprod(input: Any, axis: Any = 0, reverse: Any = False) -> Tile:
    return _running(np.multiply, as_tile(input), axis, reverse, keeps_type=False)


def _position(function: Any, tile: Tile, axis: Any, tie_break_left: Any, keep_dims: Any) -> Tile:
    """Of the extreme value, or of a NaN."""
    expect(
        axis is not None or tile.data.ndim == 1, f"the index of an extreme of {describe(tile)} needs an axis"
    )
    along, data = axis_of(tile, axis or 0), widened(tile.settled()).data
    found = function(data if tie_break_left else np.flip(data, along), along, keepdims=bool(keep_dims))
    return Tile((found if tie_break_left else data.shape[along] - 1 - found).astype(np.int32), INT32)


def _extremum(propagating: Any, ignoring: Any, position: Any) -> Callable[..., Any]:
    def extremum(
        input: Any,
        axis: Any = None,
        return_indices: Any = False,
        return_indices_tie_break_left: Any = True,
        keep_dims: Any = False,
    ) -> Any:
        tile = as_tile(input)
        along, keepdims = _along(tile, axis), bool(keep_dims)
        if return_indices:
            index = _position(position, tile, axis, return_indices_tie_break_left, True)
            value = tile.moved(lambda data: np.take_along_axis(data, index.data, along or 0))
            pair = convert(value, FLOAT32) if tile.element is BFLOAT16 else value, index
            return pair if keepdims else tuple(each.squeeze(along or 0) for each in pair)
        tile = widened(tile, unsigned=INT32)
        result = chosen(lambda data: propagating.reduce(data, along, keepdims=keepdims), tile)
        if tile.element.is_float and np.isnan(result.data).any():
            return Tile(ignoring.reduce(quiet(tile.data), along, keepdims=keepdims), tile.element)
        return result

    return extremum


def _arg(function: Any) -> Callable[..., Tile]:
    return lambda input, axis, tie_break_left=True, keep_dims=False: _position(
        function, as_tile(input), axis, tie_break_left, keep_dims
    )


def _bitwise(function: Any) -> Callable[..., Tile]:
    def reduction(input: Any, axis: Any = None, keep_dims: Any = False) -> Tile:
        tile = as_tile(input)
        expect(not tile.element.is_float, f"expected integers, not {tile.element}")
        return Tile(function.reduce(tile.data, _along(tile, axis), keepdims=bool(keep_dims)), tile.element)

    return reduction


_max = define("max", _extremum(np.maximum, np.fmax, np.argmax))
define("min", _extremum(np.minimum, np.fmin, np.argmin))
define("argmax", _arg(np.argmax))
define("argmin", _arg(np.argmin))
define("xor_sum", _bitwise(np.bitwise_xor))
define("reduce_or", _bitwise(np.bitwise_or))


@public
def softmax(x: Any, dim: Any = None, keep_dims: Any = False, ieee_rounding: Any = False) -> Any:
    axis = 0 if dim is None else dim
    weights = (x - _max(x, axis, keep_dims=True)).exp()
    return weights / sum_(weights, axis, keep_dims=True)


def _slices(input: Any, axis: Any) -> list[Tile]:
    """With the axis to combine along as their first."""
    tiles = [as_tile(each).untracked() for each in (input if isinstance(input, tuple | list) else (input,))]
    expect(all(each.shape == tiles[0].shape for each in tiles), "tiles that are combined must have one shape")
    along = _along(tiles[0], axis)
    return [
        Tile(each.data.ravel() if along is None else np.moveaxis(each.data, along, 0), each.element)
        for each in tiles
    ]


def _rows(tiles: list[Tile], rows: slice) -> list[Tile]:
    return [Tile(each.data[rows], each.element) for each in tiles]


def _combined(combine: Combiner, left: list[Tile], right: list[Tile]) -> list[Tile]:
    results = applied(combine, left + right)
    expected = [each.element for each in left]
    if [each.element for each in results] != expected:
        expect(False, f"the combining function must return {', '.join(map(str, expected))}")
    return results


def _pairs(tiles: list[Tile], combine: Combiner) -> list[Tile]:
    return _combined(
        combine, _rows(tiles, slice(0, len(tiles[0].data) - 1, 2)), _rows(tiles, slice(1, None, 2))
    )


def _prefixes(tiles: list[Tile], combine: Combiner) -> list[Tile]:
    """Along the first axis: each odd place from the scan of the pairs, and each even one from that."""
    length = tiles[0].shape[0]
    if length == 1:
        return tiles
    odd = _prefixes(_pairs(tiles, combine), combine)
    results = [Tile(each.data.copy(), each.element) for each in tiles]
    for result, values in zip(results, odd, strict=True):
        result.data[1::2] = values.data
    if length > 2:
        even = _combined(combine, _rows(odd, slice((length - 1) // 2)), _rows(tiles, slice(2, None, 2)))
        for result, values in zip(results, even, strict=True):
            result.data[2::2] = values.data
    return results


@public
def associative_scan(input: Any, axis: Any, combine_fn: Combiner, reverse: Any = False) -> Any:
    way = slice(None, None, -1 if reverse else 1)
    scanned = _prefixes(_rows(_slices(input, axis), way), combine_fn)
    results = [Tile(np.moveaxis(each.data[way], 0, axis), each.element) for each in scanned]
    return tuple(results) if isinstance(input, tuple | list) else results[0]


@public
def reduce(input: Any, axis: Any, combine_fn: Combiner, keep_dims: Any = False) -> Any:
    tiles = _slices(input, axis)
    while (length := tiles[0].shape[0]) > 1:
        pairs = _pairs(tiles, combine_fn)
        tiles = [
            Tile(np.concatenate([pair.data, each.data[-1:]]), each.element) if length % 2 else pair
            for pair, each in zip(pairs, tiles, strict=True)
        ]
    results = [each[0] for each in tiles]
    if keep_dims:
        rank = as_tile(input[0] if isinstance(input, tuple | list) else input).data.ndim
        results = [each.expand_dims(tuple(range(rank)) if axis is None else axis) for each in results]
    return tuple(results) if isinstance(input, tuple | list) else results[0]


def _order(tile: Tile, axis: int, descending: Any, zeros_tie: bool) -> Data:
    """The positions in sorted order. Equal values keep their order, and NaN is above all."""
    keys = tile.unwrapped if tile.is_index else tile.data
    if tile.element.is_float:
        values = numbers.converted(keys, tile.element, FLOAT64)
        bits, top = (values + 0.0 if zeros_tie else values).view(np.int64), np.iinfo(np.int64).max
        keys = np.where(values == values, bits ^ (bits >> 63 & top), top)
    return np.argsort(~keys if descending else keys, axis, kind="stable")


@public
def sort(x: Any, dim: Any = None, descending: Any = False) -> Tile:
    tile = as_tile(x)
    axis = axis_of(tile, -1 if dim is None else dim)
    if tile.wide:
        return chosen(lambda data: np.flip(np.sort(data, axis), axis if descending else ()), tile)
    return Tile(
        np.take_along_axis(tile.data, _order(tile, axis, descending, zeros_tie=False), axis), tile.element
    )


@public
def argsort(x: Any, dim: Any = None, descending: Any = False) -> Tile:
    tile = as_tile(x).settled()
    return Tile(
        _order(tile, axis_of(tile, -1 if dim is None else dim), descending, zeros_tie=True).astype(np.int32),
        INT32,
    )


@public
def topk(x: Any, k: Any, dim: Any = None, descending: Any = True, return_indices: Any = False) -> Any:
    tile, count = as_tile(x), operator.index(k)
    axis = axis_of(tile, -1 if dim is None else dim)
    expect(
        1 <= count <= tile.shape[axis], f"cannot take the top {count} along axis {axis} of {describe(tile)}"
    )
    first = (*[slice(None)] * axis, slice(count))
    if not return_indices:
        return sort(tile, axis, descending)[first]
    indices = argsort(tile, axis, descending)[first]
    return tile.moved(lambda data: np.take_along_axis(data, indices.data, axis)), indices


@public
def bitonic_merge(x: Any, dim: Any = None, descending: Any = False) -> Tile:
    """The network itself, since kernels also use it on values that are not bitonic."""
    tile = as_tile(x)
    axis = axis_of(tile, -1 if dim is None else dim)
    shape, length = tile.shape, tile.shape[axis]
    if length.bit_count() != 1:
        return sort(tile, axis, descending)
    for step in range(1, length.bit_length()):
        pairs = tile.reshape(*shape[:axis], 1 << step - 1, 2, length >> step, *shape[axis + 1 :])
        tile = sort(pairs, axis + 1, descending).reshape(shape)
    return tile


@public
def histogram(input: Any, num_bins: Any, mask: Any = None) -> Tile:
    tile, bins = as_tile(input), operator.index(num_bins)
    expect(tile.data.ndim == 1 and not tile.element.is_float, "tl.histogram takes a 1-D tile of integers")
    values = tile.unwrapped if tile.is_index else tile.data
    counted = (values >= 0) & (values < bins) & (True if mask is None else as_tile(mask).data)
    return Tile(np.bincount(values[counted].astype(np.int64), minlength=bins).astype(np.int32), INT32)
