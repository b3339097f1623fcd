"""Loads, stores and atomics."""

from __future__ import annotations

import abc
import time
from collections.abc import Callable
from typing import Any, Final

import numpy as np

from ptxtile.interpreter.elementwise import quiet
from ptxtile.interpreter.errors import Mistake, expect
from ptxtile.interpreter.numbers import BOOL, Data, Type
from ptxtile.interpreter.state import running
from ptxtile.interpreter.tiles import Tile, as_tile, convert, define, describe, public, stretched


class BlockAccess(abc.ABC):
    """What `load` and `store` need of a block pointer."""

    @abc.abstractmethod
    def locate(self, boundary_check: Any) -> tuple[Tile, Tile | None]: ...


def pointee_of(pointer: Any) -> Type:
    if pointer.__class__ is not Tile or pointer.element.pointee is None:
        raise Mistake(f"expected a pointer, not {describe(pointer)}")
    return pointer.element.pointee


def _active(mask: Any, shape: tuple[int, ...]) -> Data:
    """None if that is every element."""
    if mask is None:
        return None
    tile = as_tile(mask)
    if tile.element is not BOOL:
        raise Mistake(f"a mask must be bool, but this is {describe(tile)}")
    data = stretched(tile.data, shape)
    return None if np.count_nonzero(tile.data) == tile.data.size else np.asarray(data)


def _spread(value: Any, pointer: Tile) -> Data:
    return np.asarray(stretched(convert(value, pointee_of(pointer)).settled().data, pointer.shape))


@public
def load(
    pointer: Any,
    mask: Any = None,
    other: Any = None,
    boundary_check: Any = (),
    padding_option: Any = "",
    cache_modifier: Any = "",
    eviction_policy: Any = "",
    volatile: Any = False,
) -> Tile:
    if pointer.__class__ is not Tile and isinstance(pointer, BlockAccess):
        pointer, mask = pointer.locate(boundary_check)
        other = np.nan if padding_option == "nan" else None
    element, run = pointee_of(pointer), running()
    fill = None if other is None else convert(other, element).settled().data
    shapes = [each.shape for each in (mask, other) if each.__class__ is Tile]
    if pointer.shape and any(each and each != pointer.shape for each in shapes):
        pointer = pointer.broadcast_to(np.broadcast_shapes(pointer.shape, *shapes))
    run.polls += bool(volatile) or cache_modifier == ".cv"
    if element.pointee:
        run.widen()
    values = None
    for cells, chosen, places in run.memory.locate(pointer, _active(mask, pointer.shape), "load"):
        if chosen is None:
            return Tile(cells[places], element)
        values = _unloaded(pointer, fill) if values is None else values
        values[chosen] = cells[places]
    return Tile(_unloaded(pointer, fill) if values is None else values, element)


def _unloaded(pointer: Tile, fill: Data) -> Data:
    if fill is None:
        return np.zeros(pointer.shape, pointee_of(pointer).stored)
    return np.array(stretched(fill, pointer.shape))


@public
def store(
    pointer: Any,
    value: Any,
    mask: Any = None,
    boundary_check: Any = (),
    cache_modifier: Any = "",
    eviction_policy: Any = "",
) -> None:
    if pointer.__class__ is not Tile and isinstance(pointer, BlockAccess):
        pointer, mask = pointer.locate(boundary_check)
    values, memory = _spread(value, pointer), running().memory
    for cells, chosen, places in memory.locate(pointer, _active(mask, pointer.shape), "store"):
        cells[places] = values if chosen is None else values[chosen]
    memory.changes += 1


def _bits(data: Data) -> Data:
    return data.view(f"u{data.itemsize}")


def _extreme(of_integers: Any, of_narrow_floats: Any) -> Callable[[Data, Data], Data]:
    """Floats of 32 and 64 bits are ordered by their bits, so a NaN is beyond the infinity of its sign."""

    def mirrored(bits: Data) -> Data:
        return bits ^ (bits >> 8 * bits.itemsize - 1 & np.iinfo(bits.dtype).max)

    def extreme(old: Data, new: Data) -> Data:
        if old.dtype.kind in "iu":
            return of_integers(old, new)
        if old.itemsize == 2:
            return of_narrow_floats(quiet(old), quiet(new))
        keys = (mirrored(each.view(f"i{each.itemsize}")) for each in (old, new))
        return mirrored(of_integers(*keys)).view(old.dtype)

    return extreme


# The new value, from the old one and the operands; and the widths of the floats that it takes.
_UPDATES: Final[dict[str, tuple[Callable[..., Data], tuple[int, ...]]]] = {
    "atomic_add": (np.add, (16, 32, 64)),
    "atomic_max": (_extreme(np.maximum, np.fmax), (16, 32, 64)),
    "atomic_min": (_extreme(np.minimum, np.fmin), (16, 32, 64)),
    "atomic_and": (np.bitwise_and, ()),
    "atomic_or": (np.bitwise_or, ()),
    "atomic_xor": (np.bitwise_xor, ()),
    "atomic_xchg": (lambda old, new: new, (32, 64)),
    "atomic_cas": (
        lambda old, expected, new: np.where(_bits(old) == _bits(expected), new, old),
        (16, 32, 64),
    ),
}


def _turns(which: Data, count: int) -> list[Data]:
    """The elements in groups, in order, so that no two of a group have the same address."""
    if count == len(which):
        return [slice(None)]
    order = np.argsort(which, kind="stable")
    ranks = np.arange(len(which)) - np.searchsorted(which[order], which[order])
    return np.split(order[np.argsort(ranks, kind="stable")], np.cumsum(np.bincount(ranks))[:-1])


def _atomic(name: str, pointer: Any, mask: Any, *operands: Any) -> Tile:
    (update, float_bits), element, run = _UPDATES[name], pointee_of(pointer), running()
    widths = float_bits if element.is_float else (16, 32, 64) if name == "atomic_cas" else (32, 64)
    expect(element.bits in widths, f"tl.{name} cannot act on {element}")
    spread = [_spread(each, pointer) for each in operands]
    olds = _unloaded(pointer, None)
    for cells, chosen, places in run.memory.locate(pointer, _active(mask, pointer.shape), name):
        chosen = ... if chosen is None else chosen
        distinct, which = np.unique(np.ravel(places), return_inverse=True)
        values = [each[chosen].ravel() for each in spread]
        before = cells[distinct]
        after, seen = before.copy(), np.empty_like(values[0])
        for turn in _turns(which, len(distinct)):
            seen[turn] = after[which[turn]]
            after[which[turn]] = update(seen[turn], *[each[turn] for each in values])
        cells[distinct], olds[chosen] = after, seen.reshape(np.shape(places))
        if run.observer:
            run.observer("update", after, name, element, before, values[-1])
        if after.tobytes() == before.tobytes():
            run.polls += 1
        else:
            run.memory.changes += 1
    return Tile(olds, element)


def _read_modify_write(name: str) -> Callable[..., Tile]:
    return lambda pointer, val, mask=None, sem=None, scope=None: _atomic(name, pointer, mask, val)


for _name in _UPDATES.keys() - {"atomic_cas"}:
    define(_name, _read_modify_write(_name))
define(
    "atomic_cas",
    lambda pointer, cmp, val, sem=None, scope=None: _atomic("atomic_cas", pointer, None, cmp, val),
)
define("atomic_load", lambda pointer, mask=None, sem=None, scope=None: load(pointer, mask, volatile=True))
define("atomic_store", lambda pointer, val, mask=None, sem=None, scope=None: store(pointer, val, mask))


@public
def atomic_poll(
    pointer: Any, expected_value: Any, sem: Any = None, scope: Any = None, timeout_ns: Any = None
) -> Tile:
    expected, run, start = _spread(expected_value, pointer), running(), time.monotonic_ns()
    seen = np.zeros(pointer.shape, np.bool_)
    while True:
        seen |= load(pointer, volatile=True).data == expected
        is_late = timeout_ns is not None and time.monotonic_ns() - start >= int(timeout_ns)
        if seen.all() or is_late:
            return Tile(seen, BOOL)
        run.memory.changes += timeout_ns is not None  # it will end, so this is no deadlock
        run.give_way()
