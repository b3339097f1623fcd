"""Finds the arrays that a kernel is given only the addresses of, as a grouped matmul is.

The emulator touches no memory that it does not know to be an array's, so it needs the arrays themselves.
"""

from __future__ import annotations

import bisect
import ctypes
import gc
import itertools
import sys
import weakref
from collections.abc import Iterable, Iterator, Sequence
from types import BuiltinFunctionType, CodeType, FrameType, FunctionType, ModuleType
from typing import Any, Final

import attrs
import numpy as np

from ptxedsl.runtime.errors import LaunchError
from ptxedsl.runtime.frameworks.base import ArrayInfo
from ptxedsl.runtime.frameworks.numpy import NUMPY
from ptxedsl.runtime.frameworks.torch import TORCH
from ptxedsl.runtime.gpu_copies import download

# Searching is slow, so an integer counts as an address only near the heaps of C and of Python.
_HEAPS: Final = (np.empty(1).ctypes.data, id(object()))
_NEAR: Final = 1 << 40
_LOWEST: Final = 1 << 22
_LONGEST_TABLE: Final = 1 << 17  # a longer array is data, and reading all of it would slow every launch
_QUICK_OBJECTS: Final = 10_000  # that the quick search looks at
_NOT_CONTAINERS: Final = (type, ModuleType, FunctionType, BuiltinFunctionType, CodeType, FrameType, str)
_found_before: weakref.WeakValueDictionary[int, Any] = weakref.WeakValueDictionary()


def addresses_in(arrays: Sequence[ArrayInfo], numbers: Sequence[int]) -> list[int]:
    """Those of `numbers`, and of the 64-bit integers in these arrays, that may point into other arrays."""
    own = {array.address for array in arrays}
    integers = (array for array in arrays if array.dtype in ("int64", "uint64"))
    tables = [_words(array) for array in integers if 0 < array.span <= 8 * _LONGEST_TABLE]
    given = [number for number in numbers if number >= _LOWEST and number not in own]
    if not tables and not given:
        return []
    words = np.concatenate([np.array(given, np.int64), *tables])
    words = words[words >= _LOWEST]
    words = words[np.any([abs(words - heap) < _NEAR for heap in (*_HEAPS, *own - {0})], axis=0)]
    for low, high in (array.bounds for array in arrays):
        words = words[(words < low) | (words >= high)]
    return sorted(set(words.tolist()))


class ArraySearch:
    """For the living arrays that some sorted addresses lie in. A view counts as its whole base."""

    def __init__(self, addresses: Sequence[int]) -> None:
        self._sought = list(addresses)

    def quickly(self) -> Iterator[ArrayInfo]:
        """Among the arrays found before, and those within a few references of the callers' variables."""
        return self._among(_near_at_hand())

    def thoroughly(self) -> Iterator[ArrayInfo]:
        """Among all of Python's objects, which takes a tenth of a second or more."""
        return self._among(_living_objects())

    def _among(self, objects: Iterable[object]) -> Iterator[ArrayInfo]:
        if not self._sought:
            return
        torch = sys.modules.get("torch")
        # A subclass may only pretend to have memory.
        kinds = {np.ndarray, torch.Tensor, torch.nn.Parameter} if torch else {np.ndarray}
        for each in objects:
            if type(each) in kinds and (array := _allocation(each)):
                first, end = (bisect.bisect_left(self._sought, bound) for bound in array.bounds)
                if first < end:
                    del self._sought[first:end]
                    _found_before[id(each)] = each
                    yield array
                    if not self._sought:
                        return


def _allocation(view: Any) -> ArrayInfo | None:
    try:
        if type(view) is np.ndarray:
            while type(view.base) is np.ndarray:
                view = view.base
            return NUMPY.describe(view)
        array, storage = TORCH.describe(view), view.untyped_storage()
    except LaunchError:  # not of a kind that a kernel can use
        return None
    if not array.address:
        return None
    shape = (storage.nbytes() // array.itemsize,)
    return attrs.evolve(array, address=storage.data_ptr(), shape=shape, strides=(1,))


def _words(table: ArrayInfo) -> np.ndarray[Any, Any]:
    low, high = table.bounds
    if table.gpu is None:
        return np.frombuffer(memoryview((ctypes.c_char * (high - low)).from_address(low)), np.int64)
    download(table.gpu, low, words := np.empty((high - low) // 8, np.int64))
    return words


def _frames() -> Iterator[FrameType]:
    frame: FrameType | None = sys._getframe(1)
    while frame := frame and frame.f_back:
        if not frame.f_globals.get("__name__", "").startswith("ptxedsl."):
            yield frame


def _near_at_hand() -> Iterator[object]:
    yield from list(_found_before.values())
    frames, seen = list(_frames()), set[int]()
    level: list[Any] = [each for frame in frames for each in frame.f_locals.values()]
    level += [frame.f_globals for frame in frames]
    while level and len(seen) < _QUICK_OBJECTS:
        fresh = {id(each): each for each in level[:_QUICK_OBJECTS] if id(each) not in seen}
        seen.update(fresh)
        yield from fresh.values()
        # `isinstance` would ask a lazy proxy for its class, and so run its code.
        level = gc.get_referents(*[x for x in fresh.values() if not issubclass(type(x), _NOT_CONTAINERS)])


def _living_objects() -> Iterator[object]:
    objects = gc.get_objects() + [each for frame in _frames() for each in frame.f_locals.values()]
    yield from objects
    # The collector lists neither NumPy's arrays, nor the tuples and dicts that hold nothing else.
    seen: set[int] = set()
    while objects:
        unlisted = {
            id(each): each for each in itertools.filterfalse(gc.is_tracked, gc.get_referents(*objects))
        }
        objects = [each for key, each in unlisted.items() if key not in seen]
        seen.update(unlisted)
        yield from objects
