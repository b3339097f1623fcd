"""NumPy's basic indexing of tiles, and assignment through it."""

from __future__ import annotations

from typing import Any, Final

import numpy as np

from ptxtile.ir import ops
from ptxtile.language import dtypes, reductions
from ptxtile.language.arithmetic import add, minimum, where
from ptxtile.language.casts import convert, reinterpret
from ptxtile.language.constants import unwrap
from ptxtile.language.context import current, error
from ptxtile.language.debugging import device_assert
from ptxtile.language.promotion import stretch
from ptxtile.language.shapes import arange, coordinate, reshaped, resized
from ptxtile.language.tensors import constant_value, describe, emit, integer, tensor, to_tensor

# A slice that needs more views than this goes through shared memory once, rather than risk a move for each.
_MOST_VIEWS: Final = 5
_WHOLE: Final = slice(None)


def _select(x: tensor, index: Any) -> tuple[tuple[int, ...], list[range | tensor]]:
    """The result's shape, and for each axis of `x` the positions along it: constants, or one run-time one."""
    entries = [unwrap(entry) for entry in (index if isinstance(index, tuple) else (index,))]
    ellipses = [place for place, entry in enumerate(entries) if entry is ...]
    if len(ellipses) > 1:
        raise error("an index can have only one `...`")
    named = sum(entry is not None and entry is not ... for entry in entries)
    place = ellipses[0] if ellipses else len(entries)
    entries[place : place + 1] = [_WHOLE] * (len(x.shape) - named)
    shape: list[int] = []
    positions: list[range | tensor] = []
    for entry in entries:
        if entry is None:
            shape.append(1)
        elif len(positions) == len(x.shape):
            if not _is_whole(entry):  # a `:` past the last axis, as in scalar[None, :], names nothing
                raise error(f"{describe(x)} has fewer axes than this index names")
        elif isinstance(entry, slice):
            positions.append(span := _span(entry, x.shape[len(positions)]))
            shape.append(len(span))
        else:
            positions.append(_position(entry, x.shape[len(positions)]))
    return tuple(shape), positions


def _is_whole(entry: Any) -> bool:
    return isinstance(entry, slice) and entry.start is entry.stop is entry.step is None


def _span(entry: slice, length: int) -> range:
    start, stop, step = (
        None if bound is None else integer(bound, "a bound of a slice")
        for bound in (entry.start, entry.stop, entry.step)
    )
    if step == 0:
        raise error("the step of a slice cannot be 0")
    span = range(length)[start:stop:step]
    if not span:
        raise error(f"this slice of an axis of length {length} is empty, and a tile cannot be")
    return span if len(span) > 1 else range(span[0], span[0] + 1)


def _position(entry: Any, length: int) -> range | tensor:
    if isinstance(entry, int) and not isinstance(entry, bool):
        if not -length <= entry < length:
            raise error(f"the index {entry} is out of range for an axis of length {length}")
        return range(entry % length, entry % length + 1)
    if not isinstance(entry, tensor) or entry.shape or not entry.dtype.is_int() or entry.dtype.is_bool():
        raise error(
            f"a tile is indexed by slices, integer scalars, `None` and `...`, not by {describe(entry)}",
            "Use tl.gather for a tile of indices, and tl.where for a mask.",
        )
    known = constant_value(entry)
    if known is not None and -length <= known < length:
        return _position(known, length)
    at = convert(entry, dtypes.int32) if entry.dtype.int_bitwidth < 32 else entry
    with current().wrapping():
        at = where(at < 0, at + length, at) if at.dtype.is_int_signed() else at
    if current().options.debug:
        device_assert((at >= 0) & (at < length), "index out of range")
    return at


def _padded(length: int) -> int:
    return 1 << (length - 1).bit_length()


def _spacing(span: range) -> int:
    """The largest power of two that divides its step."""
    return span.step & -span.step


def _masks(span: range) -> list[int]:
    """Each value of `span[i] XOR i × spacing`. A view can XOR an index with a constant, but cannot add one.

    An aligned slice has a single mask. Any other has one for each way in which the addition carries.
    """
    count = np.arange(len(span))
    return [int(mask) for mask in np.unique((span.start + count * span.step) ^ (count * _spacing(span)))]


def _butterfly(x: tensor, axis: int, mask: int) -> tensor:
    return emit(ops.BUTTERFLY, x.dtype, x, axis=axis, mask=mask) if mask else x


def _choose(masks: list[int], wanted: tensor, views: list[tensor]) -> tensor:
    chosen = views[0]
    for mask, view in zip(masks[1:], views[1:], strict=True):
        chosen = where(wanted == mask, view, chosen)
    return chosen


def _gathered(x: tensor, axis: int, positions: tensor) -> tensor:
    shape = ops.with_axis(x.shape, axis, positions.shape[axis])
    return emit(ops.GATHER, x.dtype, x, stretch(positions, shape), axis=axis)


def _slice(x: tensor, axis: int, span: range) -> tensor:
    masks, spacing, size = _masks(span), _spacing(span), _padded(x.shape[axis])
    count = coordinate(ops.with_axis(x.shape, axis, len(span)), axis)
    positions = count * span.step + span.start
    if len(masks) > _MOST_VIEWS:
        return _gathered(x, axis, positions)

    def view(mask: int) -> tensor:
        moved = _butterfly(resized(x, axis, size), axis, mask)
        if spacing > 1:
            runs = reshaped(moved, ops.with_axis(x.shape, axis, size // spacing, spacing))
            moved = emit(ops.TAKE, x.dtype, runs, axis=axis + 1, index=0)
        return resized(moved, axis, len(span))

    return _choose(masks, positions ^ (count * spacing), list(map(view, masks)))


def _spread(part: tensor, axis: int, span: range, length: int) -> tensor:
    """The inverse of `_slice`. The positions outside `span` hold unspecified values."""
    masks, spacing, size = _masks(span), _spacing(span), _padded(length)
    positions = coordinate(ops.with_axis(part.shape, axis, length), axis)
    count = (positions - span.start) // span.step
    if len(masks) > _MOST_VIEWS:
        return _gathered(part, axis, minimum(count & (size - 1), len(span) - 1))
    rows = size // spacing
    thin = reshaped(resized(part, axis, rows), ops.with_axis(part.shape, axis, rows, 1))
    runs = stretch(thin, ops.with_axis(part.shape, axis, rows, spacing))
    whole = reshaped(runs, ops.with_axis(part.shape, axis, size))
    views = [resized(_butterfly(whole, axis, mask), axis, length) for mask in masks]
    return _choose(masks, positions ^ (count * spacing), views)


def _pick(x: tensor, axis: int, at: tensor) -> tensor:
    """A sum in which all but one term is zero, so it stays in a thread that holds the axis."""
    chosen = coordinate(x.shape, axis) == at
    if x.dtype is dtypes.int1:
        return reductions.reduce_or(chosen & x, axis, keep_dims=True)
    bits = x if x.dtype.is_int() else reinterpret(x, dtypes.get_int_dtype(x.dtype.primitive_bitwidth, True))
    return reinterpret(reductions.reduce(where(chosen, bits, 0), axis, add, keep_dims=True), x.dtype)


def _is_among(shape: tuple[int, ...], axis: int, span: range) -> tensor:
    """Whether each position along `axis` is in `span`, with length 1 on the other axes."""
    positions = arange(0, shape[axis])
    low, high = sorted((span[0], span[-1]))
    # Lowering folds `arange < constant` where all threads agree, and the selection goes with it.
    inside = (positions < high + 1) ^ (positions < low)
    if abs(span.step) > 1:
        inside &= (positions - low) % abs(span.step) == 0
    return reshaped(inside, ops.with_axis((1,) * len(shape), axis, shape[axis]))


def _with_new_axes(shape: tuple[int, ...], index: Any) -> tuple[int, ...] | None:
    """The shape that an index of `None` and `:` alone gives."""
    axis = 0
    for entry in index if isinstance(index, tuple) else (index,):
        if entry is None:
            shape = (*shape[:axis], 1, *shape[axis:])
        elif not _is_whole(entry):
            return None
        axis = min(axis + 1, len(shape))
    return shape


def get_item(x: tensor, index: Any) -> tensor:
    if (shape := _with_new_axes(x.shape, index)) is not None:  # by far the commonest
        return reshaped(x, shape)
    shape, selected = _select(x, index)
    picks = []
    for axis, positions in enumerate(selected):
        if isinstance(positions, tensor):
            picks.append((axis, positions))
        elif positions != range(x.shape[axis]):
            x = _slice(x, axis, positions)
    for axis, at in picks:  # last, since they cost more for each element
        x = _pick(x, axis, at)
    return reshaped(x, shape)


def with_item(x: tensor, index: Any, value: Any) -> tensor:
    """The tile that `x[index] = value` leaves."""
    if x.dtype.is_fp8() and isinstance(value, tensor) and (number := constant_value(value)) is not None:
        value = number  # fp8 takes a literal integer, but no other
    (shape, selected), part = _select(x, index), convert(value, x.dtype)
    if (surplus := len(part.shape) - len(shape)) > 0 and set(part.shape[:surplus]) == {1}:
        part = reshaped(part, part.shape[surplus:])
    is_uniform = not part.shape
    lengths = tuple(1 if isinstance(each, tensor) else len(each) for each in selected)
    part = part if is_uniform else reshaped(stretch(part, shape, "the value"), lengths)
    chosen = to_tensor(True)
    for axis, positions in enumerate(selected):
        if isinstance(positions, tensor):
            chosen &= coordinate(x.shape, axis) == positions
        elif positions != range(x.shape[axis]):
            chosen &= _is_among(x.shape, axis, positions)
            if len(positions) > 1 and not is_uniform:
                part = _spread(part, axis, positions, x.shape[axis])
    return where(chosen, part, x)


tensor.__getitem__ = get_item
