"""Arrays on the device that belong to no framework."""

from __future__ import annotations

import math
import operator
import sys
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Final, Protocol

import numpy as np

from ptxedsl.runtime.backend import LEGACY_STREAM
from ptxedsl.runtime.devices import device, gpu_opener
from ptxedsl.runtime.errors import LaunchError
from ptxedsl.runtime.frameworks.base import (
    Allocator,
    ArrayInfo,
    Framework,
    Reader,
    Refer,
    Shape,
    numpy_dtype,
    row_major,
)

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, DTypeLike, NDArray

    from ptxedsl.runtime.gpu import Gpu
    from ptxedsl.runtime.sessions import StagingSession


class DeviceArray:
    """Uninitialised row-major memory on the device.

    Its launches and copies use the default stream. While torch or CuPy captures a graph, its launches join
    that graph, which then keeps it alive.
    """

    def __init__(self, shape: int | Sequence[int], dtype: DTypeLike, gpu: int | None = None) -> None:
        self.shape = tuple(map(operator.index, shape if isinstance(shape, Sequence) else (shape,)))
        self.dtype = numpy_dtype(dtype) if isinstance(dtype, str) else np.dtype(dtype)
        if min(self.shape, default=0) < 0 or self.dtype.hasobject:
            raise ValueError(f"a device array cannot have shape {self.shape} and dtype {self.dtype}")
        self.size = math.prod(self.shape)
        self.nbytes = self.size * self.dtype.itemsize
        self.gpu = device(gpu).gpu
        if self.gpu is None:
            self._host = np.empty(self.shape, self.dtype)
            self.address: int = self._host.ctypes.data
        else:
            self.address = _open(self.gpu).allocate(max(1, self.nbytes), self)

    def __repr__(self) -> str:
        place = "the emulator" if self.gpu is None else f"GPU {self.gpu}"
        return f"<DeviceArray {self.dtype}{list(self.shape)} on {place}>"

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy, or a pickle, has the values in memory of its own."""
        return to_device, (self.to_host(), self.gpu)

    def copy_from(self, values: ArrayLike) -> None:
        source = np.ascontiguousarray(np.broadcast_to(np.asarray(values, self.dtype), self.shape))
        if self.gpu is None:
            self._host[...] = source.reshape(self.shape)
        elif self.nbytes:
            gpu = _open_for_copy(self.gpu)
            gpu.call("cuMemcpyHtoD", self.address, source.ctypes.data, self.nbytes)
            gpu.wait_for(0)  # that call returns while the bytes are still on their way

    def to_host(self) -> NDArray[Any]:
        """A NumPy copy, once the launches before it have ended."""
        if self.gpu is None:
            return self._host.copy()
        result = np.empty(self.shape, self.dtype)
        gpu = _open_for_copy(self.gpu)
        gpu.synchronize()
        if self.nbytes:
            gpu.call("cuMemcpyDtoH", result.ctypes.data, self.address, self.nbytes)
        return result

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise ValueError("a device array reaches NumPy only as a copy")
        return np.asarray(self.to_host(), dtype)

    @property
    def __cuda_array_interface__(self) -> dict[str, Any]:
        if self.gpu is None:
            raise AttributeError("an array of the emulator is not in GPU memory")
        data, typestr = (self.address if self.size else 0, False), self.dtype.str
        stream = _open(self.gpu).capturing_stream() or LEGACY_STREAM
        return {"shape": self.shape, "typestr": typestr, "data": data, "stream": stream, "version": 3}


def to_device(values: ArrayLike, gpu: int | None = None) -> DeviceArray:
    source = np.asarray(values)
    array = DeviceArray(source.shape, source.dtype, gpu)
    array.copy_from(source)
    return array


class Layout(Protocol):
    @property
    def shape(self) -> tuple[int, ...]: ...
    @property
    def strides(self) -> tuple[int, ...]: ...
    @property
    def dtype(self) -> str: ...
    @property
    def itemsize(self) -> int: ...


class StagedArray:
    """An array with any strides, in GPU memory that lasts as long as a session on the default stream."""

    __slots__ = ("address", "dtype", "gpu", "layout", "nbytes", "session")

    def __init__(self, address: int, span: int, layout: Layout, session: StagingSession) -> None:
        self.address, self.nbytes, self.layout, self.session = address, span, layout, session
        self.dtype, self.gpu = layout.dtype, session.gpu.gpu

    @staticmethod
    def allocator(layout: Layout, span: int) -> Allocator:
        """Makes arrays with no negative stride, in the session of the one that it is given."""
        return lambda like: StagedArray(like.session.allocate(span), span, layout, like.session)


def staging_session(gpu: int | None = None) -> StagingSession:
    """Temporary memory and copies for one call on host arrays, by default on the current GPU."""
    return _open(gpu).staging_session()


def _open(ordinal: int | None) -> Gpu:
    return gpu_opener()(ordinal)


def _open_for_copy(ordinal: int) -> Gpu:
    gpu = _open(ordinal)
    if gpu.capturing_stream():
        raise LaunchError("a CUDA graph cannot capture a copy between the host and a DeviceArray")
    return gpu


def _default_stream(refer: Refer, ordinal: int) -> str:
    capturing_stream = _open(ordinal).capturing_stream

    def stream() -> int:
        if capturing_stream():
            raise ValueError("only the general launch gives a graph its arrays to keep")
        return 0

    modules = refer(sys.modules)
    return f"({refer(stream)}() if 'torch' in {modules} or 'cupy' in {modules} else 0)"


class _Own(Framework):
    name = "ptxedsl"
    reader = Reader("{0}.address", "{0}.gpu", "{0}.nbytes", "{address}", _default_stream, {})

    def describe(self, array: DeviceArray | StagedArray) -> ArrayInfo:
        if isinstance(array, StagedArray):
            layout = array.layout
            elements = layout.shape, layout.strides, layout.dtype, layout.itemsize
            return ArrayInfo(array.address, *elements, array.gpu, True, self, array)
        shape, dtype = array.shape, array.dtype
        return ArrayInfo(
            array.address, shape, row_major(shape), dtype.name, dtype.itemsize, array.gpu, True, self, array
        )

    @property
    def address(self) -> Callable[[Any], int]:
        return operator.attrgetter("address")

    def allocator(self, shape: Shape, strides: Shape, dtype: str, gpu: int | None) -> Allocator:
        return lambda like: DeviceArray(shape, dtype, gpu)

    def stream(self, array: ArrayInfo, gpu: int) -> int:
        return _open(gpu).capturing_stream()


OWN: Final = _Own()
