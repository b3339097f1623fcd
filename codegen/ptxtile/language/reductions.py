"""Reductions, scans and histograms."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ptxtile.analysis.combiners import commutes
from ptxtile.ir import Kind, ops
from ptxtile.language import dtypes
from ptxtile.language.arithmetic import add, logical_and, maximum, minimum, mul, where
from ptxtile.language.casts import convert
from ptxtile.language.context import current, error
from ptxtile.language.dtypes import bfloat16, float16, float32, int32, uint32
from ptxtile.language.promotion import stretch
from ptxtile.language.regions import drop_assertions, map_scalars, scalar_region
from ptxtile.language.shapes import coordinate, gather, reshaped
from ptxtile.language.tensors import (
    axis_of,
    checked_dtype,
    describe,
    emit,
    flag,
    integer,
    method,
    tensor,
    to_tensor,
    within_limit,
)


def _inputs(input: Any) -> list[tensor]:
    tiles = [to_tensor(tile) for tile in (input if isinstance(input, tuple) else (input,))]
    if not tiles or any(tile.shape != tiles[0].shape for tile in tiles):
        raise error(f"tiles that are combined together must have one shape, but these are {tiles}")
    return tiles


def _combine(kind: Kind, tiles: list[tensor], combine_fn: Any, **attributes: Any) -> list[tensor]:
    expected = [tile.dtype for tile in tiles]
    block, results = scalar_region(combine_fn, expected * 2)
    returned = [result.dtype for result in results]
    if returned != expected:
        raise error(
            f"the combining function must return {', '.join(map(str, expected))}, "
            f"but it returns {', '.join(map(str, returned))}"
        )
    if current().options.debug and drop_assertions(block):
        _check_each_step(tiles, combine_fn, attributes["axis"], attributes.get("reverse", False))
    if kind is ops.REDUCE:
        attributes["commutative"] = attributes["commutative"] or commutes(block)
    values = current().add(kind, *[tile.handle for tile in tiles], regions=[block], **attributes)
    return list(map(tensor, values, expected))


def _check_each_step(tiles: list[tensor], combine_fn: Any, axis: int, reverse: bool) -> None:
    """Run a combiner's assertions on each prefix and the element after it.

    A parallel reduction or scan also combines padding and values that it then discards, which must not fail.
    """
    shape = ops.with_axis(tiles[0].shape, axis, tiles[0].shape[axis] - 1)
    if not shape[axis]:
        return
    block, _ = scalar_region(combine_fn, [tile.dtype for tile in tiles] * 2)
    drop_assertions(block)
    scanned = current().add(ops.SCAN, *[x.handle for x in tiles], regions=[block], axis=axis, reverse=reverse)
    positions = stretch(coordinate(shape, axis), shape)
    done, following = (positions + 1, positions) if reverse else (positions, positions + 1)
    prefixes = [gather(tensor(value, x.dtype), done, axis) for value, x in zip(scanned, tiles, strict=True)]
    map_scalars(combine_fn, *prefixes, *[gather(x, following, axis) for x in tiles])


@method
def reduce(input: Any, axis: Any, combine_fn: Any, keep_dims: Any = False) -> Any:
    """Fold a tile, or a tuple of tiles, along `axis`; along all axes if that is None.

    The function must be associative. It gets its operands in order, so it need not be commutative.
    """
    return fold(input, axis, combine_fn, keep_dims, commutative=False)


def fold(input: Any, axis: Any, combine_fn: Any, keep_dims: Any, *, commutative: bool) -> Any:
    """`reduce`, for a caller who may know that the function commutes where that cannot be proved."""
    tiles = _inputs(input)
    shape = tiles[0].shape
    if axis is None:
        kept, size = (1,) * len(shape), tiles[0].numel
        if shape and size.bit_count() == 1:  # flattening costs nothing when no axis is padded
            tiles = [reshaped(tile, (size,)) for tile in tiles]
        axes = list(reversed(range(len(tiles[0].shape))))
    else:
        axes = [axis_of(tiles[0], axis)]
        kept = ops.with_axis(shape, axes[0], 1)
    for along in axes:
        tiles = _combine(ops.REDUCE, tiles, combine_fn, axis=along, commutative=commutative)
    if flag(keep_dims, "keep_dims"):
        tiles = [reshaped(tile, kept) for tile in tiles]
    return tuple(tiles) if isinstance(input, tuple) else tiles[0]


@method
def associative_scan(input: Any, axis: Any, combine_fn: Any, reverse: Any = False) -> Any:
    """The running combination of a tile, or a tuple of tiles, along `axis`."""
    tiles = _inputs(input)
    along = axis_of(tiles[0], axis)
    tiles = _combine(ops.SCAN, tiles, combine_fn, axis=along, reverse=flag(reverse, "reverse"))
    return tuple(tiles) if isinstance(input, tuple) else tiles[0]


def _numbers(input: Any, name: str) -> tensor:
    x = to_tensor(input)
    if x.dtype.is_ptr():
        raise error(f"tl.{name} cannot take pointers")
    return x


def _summed(x: tensor, dtype: Any) -> tensor:
    """`x` in the type that its sum has."""
    if dtype is not None:
        return convert(x, checked_dtype(dtype))
    if x.dtype.is_int() and x.dtype.int_bitwidth < 32:
        return convert(x, int32 if x.dtype.is_int_signed() else uint32)
    return x


def _widened(x: tensor) -> tensor:
    return convert(x, float32) if x.dtype.is_floating() and x.dtype.primitive_bitwidth < 32 else x


@method
def sum(input: Any, axis: Any = None, keep_dims: Any = False, dtype: Any = None) -> tensor:
    x = _summed(_numbers(input, "sum"), dtype)
    return convert(reduce(_widened(x), axis, add, keep_dims), x.dtype)


@method
def cumsum(input: Any, axis: Any = 0, reverse: Any = False, dtype: Any = None) -> tensor:
    x = _summed(_numbers(input, "cumsum"), dtype)
    result = float32 if x.dtype is bfloat16 and dtype is None else x.dtype
    return convert(associative_scan(_widened(x), axis, add, reverse), result)


@method
def cumprod(input: Any, axis: Any = 0, reverse: Any = False) -> tensor:
    x = _numbers(input, "cumprod")
    result = float32 if x.dtype is bfloat16 else x.dtype
    return convert(associative_scan(_widened(x), axis, mul, reverse), result)


def _bitwise_reduction(name: str, input: Any, axis: Any, keep_dims: Any, combine: Any) -> tensor:
    x = to_tensor(input)
    if not x.dtype.is_int():
        raise error(f"tl.{name} takes integers, not {x.dtype}")
    return to_tensor(reduce(x, axis, combine, keep_dims))


@method
def xor_sum(input: Any, axis: Any = None, keep_dims: Any = False) -> tensor:
    return _bitwise_reduction("xor_sum", input, axis, keep_dims, tensor.__xor__)


@method
def reduce_or(input: Any, axis: Any = None, keep_dims: Any = False) -> tensor:
    return _bitwise_reduction("reduce_or", input, axis, keep_dims, tensor.__or__)


def indexed_combiner(
    better: Callable[[tensor, tensor], tensor], ties_go_left: bool = True
) -> Callable[..., tuple[tensor, tensor]]:
    """Keeps the `better` of two (value, index) pairs: a NaN before a number, and then by index."""

    def combine(a: tensor, i: tensor, b: tensor, j: tensor) -> tuple[tensor, tensor]:
        wins_tie = i < j if ties_go_left else j < i
        keep = better(a, b) | ((a == b) & wins_tie)
        if a.dtype.is_floating():
            keep |= (a != a) & ((b == b) | wins_tie)
        return where(keep, a, b), where(keep, i, j)

    return combine


def _extreme(name: str, input: Any, axis: Any, with_indices: Any, tie_break_left: Any, keep_dims: Any) -> Any:
    x = _numbers(input, name)
    if not flag(with_indices, "return_indices"):
        x = convert(x, int32) if x.dtype.is_int() and x.dtype.int_bitwidth < 32 else _widened(x)
        return reduce(x, axis, maximum if name == "max" else minimum, keep_dims)
    if axis is None and len(x.shape) != 1:
        raise error(f"the index of the {name}imum of {describe(x)} needs an axis")
    along = axis_of(x, 0 if axis is None else axis)
    result: dtypes.dtype = float32 if x.dtype is bfloat16 else x.dtype
    x = convert(x, float16 if result.is_fp8() else result)
    better = tensor.__gt__ if name == "max" else tensor.__lt__
    combine = indexed_combiner(better, flag(tie_break_left, "tie_break_left"))
    indices = stretch(coordinate(x.shape, along), x.shape)
    value, index = fold((x, indices), along, combine, keep_dims, commutative=True)
    return convert(value, result), index


@method
def max(
    input: Any,
    axis: Any = None,
    return_indices: Any = False,
    return_indices_tie_break_left: Any = True,
    keep_dims: Any = False,
) -> Any:
    return _extreme("max", input, axis, return_indices, return_indices_tie_break_left, keep_dims)


@method
def min(
    input: Any,
    axis: Any = None,
    return_indices: Any = False,
    return_indices_tie_break_left: Any = True,
    keep_dims: Any = False,
) -> Any:
    return _extreme("min", input, axis, return_indices, return_indices_tie_break_left, keep_dims)


@method
def argmax(input: Any, axis: Any, tie_break_left: Any = True, keep_dims: Any = False) -> tensor:
    return to_tensor(_extreme("max", input, axis, True, tie_break_left, keep_dims)[1])


@method
def argmin(input: Any, axis: Any, tie_break_left: Any = True, keep_dims: Any = False) -> tensor:
    return to_tensor(_extreme("min", input, axis, True, tie_break_left, keep_dims)[1])


@method
def histogram(input: Any, num_bins: Any, mask: Any = None) -> tensor:
    """How often each of 0 to `num_bins` − 1 occurs. Other values are not counted."""
    x, bins = to_tensor(input), integer(num_bins, "num_bins")
    if len(x.shape) != 1 or not x.dtype.is_int():
        raise error(f"tl.histogram takes a 1-D tile of integers, not {describe(x)}")
    if bins < 1:
        raise error(f"a histogram needs at least one bin, not {bins}")
    within_limit((bins,))
    if x.dtype.int_bitwidth == 64:
        mask = logical_and((x >= 0) & (x < bins), True if mask is None else mask)
    values = convert(x, int32)
    if mask is not None:
        values = where(stretch(to_tensor(mask), x.shape, "the mask"), values, -1)
    return emit(ops.HISTOGRAM, int32, values, bins=bins)
