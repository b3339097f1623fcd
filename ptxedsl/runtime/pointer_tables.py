"""Finds the host arrays that a kernel is given only the addresses of, as a grouped matmul is.

The emulator touches no memory that it does not know to be an array's, so it needs the arrays themselves.
"""

from __future__ import annotations

import bisect
import contextlib
import ctypes
import gc
import sys
from collections.abc import Iterator, Sequence
from types import FrameType
from typing import Final

import numpy as np

from ptxedsl.runtime.arrays import ArrayInfo, describe
from ptxedsl.runtime.errors import LaunchError

_HEAP: Final = (1 << 22, 1 << 47)  # where a process's arrays can lie


def pointed_to(arrays: Sequence[ArrayInfo]) -> list[ArrayInfo]:
    """The living arrays, other than these, that a 64-bit integer in one of these points into."""
    addresses = [_addresses_in(array) for array in arrays if array.dtype in ("int64", "uint64")]
    if not addresses:
        return []
    unknown = np.concatenate(addresses)
    for low, high in (array.bounds for array in arrays):
        unknown = unknown[(unknown < low) | (unknown >= high)]
    sought, found = np.sort(unknown).tolist(), []
    for array in _living_arrays() if sought else ():
        low, high = array.bounds
        if bisect.bisect_left(sought, low) < bisect.bisect_left(sought, high):
            found.append(array)
    return found


def _addresses_in(table: ArrayInfo) -> np.ndarray[tuple[int], np.dtype[np.int64]]:
    low, high = table.bounds
    words = np.frombuffer((ctypes.c_char * (high - low)).from_address(low), np.int64)
    return words[(words >= _HEAP[0]) & (words < _HEAP[1])]


def _living_arrays() -> Iterator[ArrayInfo]:
    objects = gc.get_objects()
    frame: FrameType | None = sys._getframe(1)
    while frame := frame and frame.f_back:
        objects += frame.f_locals.values()
    # The collector lists neither NumPy's arrays, nor the tuples and dicts that hold nothing else.
    reached = {id(each): each for each in objects}
    while objects:
        unlisted = [each for each in gc.get_referents(*objects) if not gc.is_tracked(each)]
        objects = [each for each in unlisted if id(each) not in reached]
        reached.update((id(each), each) for each in objects)
    kinds = (np.ndarray, getattr(sys.modules.get("torch"), "Tensor", np.ndarray))
    for each in reached.values():
        if issubclass(type(each), kinds):
            with contextlib.suppress(LaunchError):  # not of a kind that a kernel can use
                if (array := describe(each)).gpu is None and array.address:
                    yield array
