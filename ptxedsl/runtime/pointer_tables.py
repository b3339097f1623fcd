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
from typing import Any, Final

import numpy as np

from ptxedsl.runtime.errors import LaunchError
from ptxedsl.runtime.frameworks.base import ArrayInfo
from ptxedsl.runtime.frameworks.numpy import NUMPY
from ptxedsl.runtime.frameworks.torch import TORCH

# Searching is slow, so an integer counts as an address only near the heaps of C and of Python.
_HEAPS: Final = (np.empty(1).ctypes.data, id(object()))
_NEAR: Final = 1 << 40
_LOWEST: Final = 1 << 22
_LONGEST_TABLE: Final = 1 << 17  # a longer array is data, and reading all of it would slow every launch


def pointed_to(arrays: Sequence[ArrayInfo], numbers: Sequence[int]) -> list[ArrayInfo]:
    """The other living arrays that `numbers`, or the 64-bit integers in these arrays, point into."""
    own = {array.address for array in arrays}
    integers = (_words(array) for array in arrays if array.dtype in ("int64", "uint64"))
    tables = [words for words in integers if len(words) <= _LONGEST_TABLE]
    given = [number for number in numbers if number >= _LOWEST and number not in own]
    if not tables and not given:
        return []
    words = np.concatenate([np.array(given, np.int64), *tables])
    words = words[words >= _LOWEST]
    words = words[np.any([abs(words - heap) < _NEAR for heap in (*_HEAPS, *own - {0})], axis=0)]
    for low, high in (array.bounds for array in arrays):
        words = words[(words < low) | (words >= high)]
    return arrays_at(words.tolist())


def arrays_at(addresses: Sequence[int]) -> list[ArrayInfo]:
    """The living arrays that any of these addresses lies in."""
    sought, found = sorted(addresses), []
    for array in _living_arrays() if sought else ():
        low, high = array.bounds
        if bisect.bisect_left(sought, low) < bisect.bisect_left(sought, high):
            found.append(array)
    return found


def _words(table: ArrayInfo) -> np.ndarray[Any, Any]:
    low, high = table.bounds
    return np.frombuffer(memoryview((ctypes.c_char * (high - low)).from_address(low)), np.int64)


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
    torch = sys.modules.get("torch")
    kinds = (np.ndarray, torch.Tensor, torch.nn.Parameter) if torch else (np.ndarray,)
    for each in reached.values():
        if type(each) in kinds:  # a subclass may only pretend to have memory
            with contextlib.suppress(LaunchError):  # not of a kind that a kernel can use
                array = (NUMPY if type(each) is np.ndarray else TORCH).describe(each)
                if array.gpu is None and array.address:
                    yield array
