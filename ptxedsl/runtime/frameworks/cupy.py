"""CuPy's arrays and streams."""

from __future__ import annotations

import sys
from collections.abc import Hashable
from typing import Any, Final

from ptxedsl.runtime.frameworks import base
from ptxedsl.runtime.frameworks.base import (
    KEY_ALIGNMENT,
    Allocator,
    ArrayInfo,
    Framework,
    KeyReader,
    Reader,
    Shape,
)


def current_stream(gpu: int) -> int:
    cuda = getattr(sys.modules.get("cupy"), "cuda", None)
    return 0 if cuda is None else int(cuda.get_current_stream(gpu).ptr)


def _key(array: Any) -> Hashable:
    data = array.data
    return array.shape, array.strides, array.dtype, data.device_id, data.ptr % KEY_ALIGNMENT


class _CuPy(Framework):
    name = "CuPy"
    allocates_strided = has_current_stream = True

    def __init__(self) -> None:
        self.reader = Reader(
            "{0}.data.ptr",
            "{0}.data.device_id",
            "{0}.nbytes if {0}.flags.c_contiguous else cupy_span({0})",
            "{0}.data.mem.ptr",
            lambda refer, gpu: f"{refer(sys.modules['cupy'].cuda.get_current_stream)}({gpu}).ptr",
            {"cupy_span": self.forward_span},
        )

    def describe(self, array: Any) -> ArrayInfo:
        size, data = array.itemsize, array.data
        strides = base.in_elements(array.shape, array.strides, size)
        name = base.dtype_name(array.dtype)
        return ArrayInfo(data.ptr, array.shape, strides, name, size, data.device_id, True, self, array)

    @property
    def key(self) -> KeyReader:
        return _key

    def allocator(self, shape: Shape, strides: Shape, dtype: str, gpu: int | None) -> Allocator:
        empty, element = sys.modules["cupy"].empty, base.numpy_dtype(dtype)

        def allocate(stored: Shape, like: Any) -> Any:
            with base.owner_of(like).device:
                return empty(stored, element)

        return base.permuting(shape, strides, allocate)

    def allocation_start(self, array: ArrayInfo) -> int:
        return int(array.owner.data.mem.ptr)

    def stream(self, array: ArrayInfo, gpu: int) -> int:
        return current_stream(gpu)


CUPY: Final = _CuPy()
