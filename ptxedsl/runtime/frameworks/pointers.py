"""Objects that have `data_ptr()` and `dtype`, which is all that Triton asks of an array.

Most wrap a torch tensor. What one does not tell about its memory is assumed at its worst.
"""

from __future__ import annotations

import functools
import operator
from typing import Any, Final

from ptxedsl.runtime import devices
from ptxedsl.runtime.errors import LaunchError
from ptxedsl.runtime.frameworks import base, cupy, torch
from ptxedsl.runtime.frameworks.base import Allocator, ArrayInfo, Framework, Reader, Shape
from ptxedsl.runtime.frameworks.numpy import NUMPY
from ptxedsl.runtime.memory import OWN


@functools.cache
def element_of(dtype: Any) -> tuple[str, int]:
    """The name and size of a dtype of torch, NumPy or the tile language."""
    if (element := getattr(dtype, "element", None)) is not None:
        if dtype.name == "fp8e4b15":
            raise LaunchError(
                "no array holds fp8e4b15: load uint8, then use .to(tl.float8e4b15, bitcast=True)"
            )
        if dtype.name in ("fp8e4b8", "fp8e5b16"):
            raise LaunchError(f"{dtype.name} is a type of AMD's GPUs")
        return element.name, element.bytes
    name = getattr(dtype, "__name__", str(dtype)).rpartition(".")[2]
    try:
        return name, base.numpy_dtype(name).itemsize
    except TypeError:
        raise LaunchError(f"a kernel cannot read an array whose dtype is {dtype!r}") from None


def _stated_gpu(pointer: Any) -> int | None:
    """The ordinal that it gives, which is -1 for the host."""
    place = getattr(pointer, "device", None)
    kind = getattr(place, "type", None)
    return -1 if kind == "cpu" else getattr(place, "index", None) if kind == "cuda" else None


def _gpu(pointer: Any) -> int | None:
    stated = _stated_gpu(pointer) if devices.driver_is_installed() else -1
    if stated is not None:
        return None if stated < 0 else stated
    current = devices.device().gpu
    return current if current is None or pointer.data_ptr() < base.LOWEST_ADDRESS else _holder(pointer)


def _holder(pointer: Any) -> int:
    """As `_gpu`, for a launcher, which has a GPU."""
    stated = _stated_gpu(pointer)
    return _driver().gpu_holding(pointer.data_ptr()) if stated is None else stated


@functools.cache
def _driver() -> Any:
    from ptxedsl.runtime import driver  # host arrays need no cuda-bindings

    return driver


def _has_layout(pointer: Any) -> bool:
    return callable(getattr(pointer, "stride", None)) and hasattr(pointer, "shape")


def _layout(pointer: Any, gpu: int | None) -> tuple[Shape, Shape]:
    address, size = pointer.data_ptr(), element_of(pointer.dtype)[1]
    if address < base.LOWEST_ADDRESS:
        return (0,), (1,)
    if not _has_layout(pointer):
        return ((_host_allocation_end(address) - address if gpu is None else _span(pointer)) // size,), (1,)
    shape, strides, span = tuple(pointer.shape), tuple(pointer.stride()), _span(pointer)
    if span == _extent(shape, strides) * size:
        return shape, strides
    return (-(-span // size),), (1,)  # they count elements of another width


def _extent(shape: Shape, strides: Shape) -> int:
    if strides and min(strides) < 0:
        raise LaunchError("an object with data_ptr() cannot have negative strides")
    return 0 if 0 in shape else sum(map(operator.mul, shape, strides)) - sum(strides) + 1


def _host_allocation_end(address: int) -> int:
    from ptxedsl.runtime.pointer_tables import ArraySearch

    search = ArraySearch([address])
    if (array := next(search.quickly(), None) or next(search.thoroughly(), None)) is None:
        raise LaunchError(f"its data_ptr(), {address:#x}, is in no living NumPy array or torch tensor")
    return array.bounds[1]


def _span(pointer: Any) -> int:
    stride, shape = getattr(pointer, "stride", None), getattr(pointer, "shape", None)
    if shape is None or not callable(stride):
        address = pointer.data_ptr()
        return int(_driver().allocation_end(address) - address)
    counted = getattr(pointer, "element_size", None)
    size: int = counted() if counted else element_of(pointer.dtype)[1]
    return _extent(shape, stride()) * size


def _allocation_start(pointer: Any) -> int:
    """With nothing to go by, it may share an allocation with any array below it."""
    tensor = getattr(pointer, "base", None)
    return min(torch.storage_start(tensor), pointer.data_ptr()) if torch.is_tensor(tensor) else 0


def _current_stream(gpu: int) -> int:
    return torch.current_stream(gpu) or cupy.current_stream(gpu)


class _Pointers(Framework):
    name = "data_ptr()"
    has_current_stream = True
    copies_to_gpu = False
    reader = Reader(
        "{0}.data_ptr()",
        "pointer_gpu({0})",
        "pointer_span({0})",
        "pointer_allocation_start({0})",
        lambda refer, gpu: f"{refer(_current_stream)}({gpu})",
        {"pointer_gpu": _holder, "pointer_span": _span, "pointer_allocation_start": _allocation_start},
    )

    def describe(self, array: Any) -> ArrayInfo:
        address, gpu = operator.index(array.data_ptr()), _gpu(array)
        return ArrayInfo(address, *_layout(array, gpu), *element_of(array.dtype), gpu, True, self, array)

    def allocator(self, shape: Shape, strides: Shape, dtype: str, gpu: int | None) -> Allocator:
        return (NUMPY if gpu is None else OWN).allocator(shape, strides, dtype, gpu)

    def stream(self, array: ArrayInfo, gpu: int) -> int:
        return _current_stream(gpu)

    def allocation_start(self, array: ArrayInfo) -> int:
        return _allocation_start(array.owner)

    def knows_extent(self, array: ArrayInfo) -> bool:
        return _has_layout(array.owner)

    def is_pinned(self, array: ArrayInfo) -> bool:
        tensor: Any = getattr(array.owner, "base", None)
        return torch.is_tensor(tensor) and tensor.is_pinned()


POINTERS: Final = _Pointers()
