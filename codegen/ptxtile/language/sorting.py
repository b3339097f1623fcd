"""Sorting, as bitonic networks over integer keys."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from ptxtile.ir import ops
from ptxtile.language import dtypes
from ptxtile.language.arithmetic import maximum, minimum, where
from ptxtile.language.casts import convert, reinterpret
from ptxtile.language.context import error
from ptxtile.language.promotion import stretch
from ptxtile.language.shapes import coordinate
from ptxtile.language.tensors import (
    axis_of,
    describe,
    emit,
    flag,
    integer,
    literal,
    method,
    tensor,
    to_tensor,
)


def _mirror_negatives(bits: tensor) -> tensor:
    """Makes a float's bits order as the float does, and turns them back."""
    return to_tensor(bits ^ (bits >> (bits.dtype.int_bitwidth - 1) & bits.dtype.get_int_max_value()))


def _keys(x: tensor) -> tensor:
    """Integers of at least 32 bits in the order of `x`, with NaN above everything."""
    if x.dtype.is_ptr():
        raise error("pointers cannot be sorted")
    if x.dtype.is_int():
        return convert(x, dtypes.int32) if x.dtype.int_bitwidth < 32 else x
    signed = dtypes.get_int_dtype(x.dtype.primitive_bitwidth, True)
    return _keys(where(x != x, signed.get_int_max_value(), _mirror_negatives(reinterpret(x, signed))))


def _values(keys: tensor, dtype: dtypes.dtype) -> tensor:
    if dtype.is_int():
        return convert(keys, dtype)
    signed = dtypes.get_int_dtype(dtype.primitive_bitwidth, True)
    return reinterpret(_mirror_negatives(convert(keys, signed)), dtype)


def _network(keys: tensor, axis: int, masks: Iterable[int], descending: bool) -> tensor:
    """For each mask in turn, put in order the elements whose positions differ by it."""
    position = coordinate(keys.shape, axis)
    for mask in masks:
        partner = emit(ops.BUTTERFLY, keys.dtype, keys, axis=axis, mask=mask)
        ordered = minimum(keys, partner), maximum(keys, partner)
        is_earlier = position & (1 << (mask.bit_length() - 1)) == 0
        keys = where(is_earlier, *(reversed(ordered) if descending else ordered))
    return keys


def _halvings(length: int) -> list[int]:
    return [length >> step for step in range(1, length.bit_length())]


def _resize(x: tensor, axis: int, size: int) -> tensor:
    return x if x.shape[axis] == size else emit(ops.RESIZE, x.dtype, x, axis=axis, size=size)


def _sorted_prefix(x: tensor, axis: int, count: int, descending: bool) -> tensor:
    length = x.shape[axis]
    levels = (length - 1).bit_length()
    keys = _resize(_keys(x), axis, 1 << levels)
    if length != 1 << levels:
        last = keys.dtype.get_int_min_value() if descending else keys.dtype.get_int_max_value()
        is_real = stretch(coordinate(keys.shape, axis) < length, keys.shape)
        filler = literal(last, keys.dtype, keys.shape)
        keys = emit(ops.SELECT, keys.dtype, is_real, keys, filler, pads=True)
    # Comparing each run with the mirror image of the next merges them with no change of direction.
    masks = [mask for level in range(levels) for mask in ((2 << level) - 1, *_halvings(1 << level))]
    return _values(_resize(_network(keys, axis, masks, descending), axis, count), x.dtype)


@method
def sort(x: Any, dim: Any = None, descending: Any = False) -> tensor:
    """Sort along `dim`, by default the last axis. NaN is above every number."""
    x = to_tensor(x)
    axis = axis_of(x, -1 if dim is None else dim)
    return _sorted_prefix(x, axis, x.shape[axis], flag(descending, "descending"))


@method
def topk(x: Any, k: Any, dim: Any = None, descending: Any = True) -> tensor:
    """The `k` largest values along `dim`, largest first; or the smallest, if not `descending`."""
    x, count = to_tensor(x), integer(k, "k")
    axis = axis_of(x, -1 if dim is None else dim)
    if not 1 <= count <= x.shape[axis]:
        raise error(f"cannot take the top {count} along axis {axis} of {describe(x)}")
    return _sorted_prefix(x, axis, count, flag(descending, "descending"))


@method
def bitonic_merge(x: Any, dim: Any = None, descending: Any = False) -> tensor:
    """Sort values that rise and then fall along `dim`, or a rotation of such."""
    x = to_tensor(x)
    axis = axis_of(x, -1 if dim is None else dim)
    if x.shape[axis].bit_count() != 1:
        return sort(x, axis, descending)
    merged = _network(_keys(x), axis, _halvings(x.shape[axis]), flag(descending, "descending"))
    return _values(merged, x.dtype)
