"""NumPy's arrays."""

from __future__ import annotations

import ctypes
import mmap
from collections.abc import Callable, Hashable
from typing import Any, Final

import numpy as np

from ptxedsl.runtime.frameworks import base, torch
from ptxedsl.runtime.frameworks.base import (
    KEY_ALIGNMENT,
    Allocator,
    ArrayInfo,
    Framework,
    KeyReader,
    Reader,
    Shape,
)

_word_at = ctypes.c_size_t.from_address


def _public_address(array: Any) -> int:
    return int(array.address if type(array) is ArrayInfo else array.ctypes.data)


def address_reader(offset: int) -> Callable[[Any], int]:
    """Reads the data pointer at this offset in the object, if it is there. `ctypes.data` takes 1 µs."""

    def address(array: Any) -> int:
        return _word_at(id(array) + offset).value if type(array) is np.ndarray else _public_address(array)

    probe = np.empty(1)
    return address if address(probe) == _public_address(probe) else _public_address


numpy_address: Final = address_reader(object.__basicsize__)  # where NumPy's C interface puts it


def _allocation_start(array: Any) -> int:
    outermost = array
    while (parent := array.obj if type(array) is memoryview else getattr(array, "base", None)) is not None:
        array = parent
        outermost = parent if isinstance(parent, np.ndarray) else outermost
    if array is outermost:
        return numpy_address(array)
    if torch.is_tensor(array):
        return torch.storage_start(array)
    if isinstance(array, bytes | bytearray | mmap.mmap):
        return numpy_address(np.frombuffer(array, np.uint8))
    return numpy_address(outermost)


def _key(array: Any) -> Hashable:
    return array.shape, array.strides, array.dtype, numpy_address(array) % KEY_ALIGNMENT


class _NumPy(Framework):
    name = "NumPy"
    allocates_strided = True

    def __init__(self) -> None:
        self.reader = Reader(
            "numpy_address({0})",
            "device().gpu",
            "{0}.nbytes if {0}.flags.c_contiguous else numpy_span({0})",
            "{address} if {0}.base is None else numpy_allocation_start({0})",
            None,
            {
                "numpy_address": numpy_address,
                "numpy_span": self.forward_span,
                "numpy_allocation_start": _allocation_start,
            },
        )

    def describe(self, array: Any) -> ArrayInfo:
        dtype = array.dtype
        strides = base.in_elements(array.shape, array.strides, dtype.itemsize)
        name, writable = base.dtype_name(dtype), array.flags.writeable
        return ArrayInfo(
            numpy_address(array), array.shape, strides, name, dtype.itemsize, None, writable, self, array
        )

    @property
    def address(self) -> Callable[[Any], int]:
        return numpy_address

    def allocation_start(self, array: ArrayInfo) -> int:
        return _allocation_start(array.owner)

    @property
    def key(self) -> KeyReader:
        return _key

    def allocator(self, shape: Shape, strides: Shape, dtype: str, gpu: int | None) -> Allocator:
        element = base.numpy_dtype(dtype)
        return base.permuting(shape, strides, lambda stored, like: np.empty(stored, element))


NUMPY: Final = _NumPy()
