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
from ptxtile.language.shapes import coordinate, resized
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


def _padded(keys: tensor, axis: int, descending: bool) -> tensor:
    """With `axis` made up to a power of two, by keys that sort last."""
    length = keys.shape[axis]
    if length.bit_count() == 1:
        return keys
    keys = resized(keys, axis, 1 << length.bit_length())
    last = keys.dtype.get_int_min_value() if descending else keys.dtype.get_int_max_value()
    is_real = stretch(coordinate(keys.shape, axis) < length, keys.shape)
    return emit(ops.SELECT, keys.dtype, is_real, keys, literal(last, keys.dtype, keys.shape), pads=True)


def _sorting_masks(length: int) -> list[int]:
    # Comparing each run with the mirror image of the next merges them with no change of direction.
    levels = range(length.bit_length() - 1)
    return [mask for level in levels for mask in ((2 << level) - 1, *_halvings(1 << level))]


def _sorted_prefix(x: tensor, axis: int, count: int, descending: bool) -> tensor:
    keys = _padded(_keys(x), axis, descending)
    keys = _network(keys, axis, _sorting_masks(keys.shape[axis]), descending)
    return _values(resized(keys, axis, count), x.dtype)


def _sorted_prefix_with_indices(x: tensor, axis: int, count: int, descending: bool) -> tuple[tensor, tensor]:
    """A stable sort: each key travels with a tag, its index doubled, which settles ties."""
    keys = _padded(_keys(x), axis, descending)
    position = coordinate(keys.shape, axis)
    tags = stretch(position * 2, keys.shape)
    if x.dtype.is_floating():  # -0.0, whose key is -1, ties with 0.0 and leaves its sign in the tag
        tags, keys = where(keys == -1, tags | 1, tags), where(keys == -1, 0, keys)
    for mask in _sorting_masks(keys.shape[axis]):
        other_keys, other_tags = (emit(ops.BUTTERFLY, y.dtype, y, axis=axis, mask=mask) for y in (keys, tags))
        precedes = keys > other_keys if descending else keys < other_keys
        precedes |= (keys == other_keys) & (tags < other_tags)
        stays = precedes ^ (position & (1 << (mask.bit_length() - 1)) != 0)
        keys, tags = where(stays, keys, other_keys), where(stays, tags, other_tags)
    keys, tags = resized(keys, axis, count), resized(tags, axis, count)
    return _values(where(tags & 1, -1, keys) if x.dtype.is_floating() else keys, x.dtype), tags >> 1


@method
def sort(x: Any, dim: Any = None, descending: Any = False) -> tensor:
    """Sort along `dim`, by default the last axis. NaN is above every number."""
    x = to_tensor(x)
    axis = axis_of(x, -1 if dim is None else dim)
    return _sorted_prefix(x, axis, x.shape[axis], flag(descending, "descending"))


@method
def argsort(x: Any, dim: Any = None, descending: Any = False) -> tensor:
    """The int32 positions that sort `x` along `dim`. Equal values keep their order."""
    x = to_tensor(x)
    axis = axis_of(x, -1 if dim is None else dim)
    return _sorted_prefix_with_indices(x, axis, x.shape[axis], flag(descending, "descending"))[1]


@method
def topk(x: Any, k: Any, dim: Any = None, descending: Any = True, return_indices: Any = False) -> Any:
    """The `k` largest values along `dim`, largest first; or the smallest, if not `descending`.

    With `return_indices`, the values and their positions.
    """
    x, count = to_tensor(x), integer(k, "k")
    axis = axis_of(x, -1 if dim is None else dim)
    if not 1 <= count <= x.shape[axis]:
        raise error(f"cannot take the top {count} along axis {axis} of {describe(x)}")
    prefix = _sorted_prefix_with_indices if flag(return_indices, "return_indices") else _sorted_prefix
    return prefix(x, axis, count, flag(descending, "descending"))


@method
def bitonic_merge(x: Any, dim: Any = None, descending: Any = False) -> tensor:
    """Sort values that rise and then fall along `dim`, or a rotation of such."""
    x = to_tensor(x)
    axis = axis_of(x, -1 if dim is None else dim)
    if x.shape[axis].bit_count() != 1:
        return sort(x, axis, descending)
    merged = _network(_keys(x), axis, _halvings(x.shape[axis]), flag(descending, "descending"))
    return _values(merged, x.dtype)
