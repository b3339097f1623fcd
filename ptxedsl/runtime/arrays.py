"""One view of the arrays of NumPy, torch, CuPy, JAX, and whatever else says where its memory is.

No framework is imported here: an array can only be theirs if the user has imported them.
"""

from __future__ import annotations

import ctypes
import functools
import math
import sys
from collections.abc import Sequence
from typing import Any, NoReturn

import attrs
import numpy as np

from ptxedsl.runtime.errors import LaunchError

_word_at, _OBJECT_HEADER = ctypes.c_size_t.from_address, object.__basicsize__


@attrs.define(eq=False)
class ArrayInfo:
    """Where an array's elements are. It can be passed to a kernel in the array's place."""

    address: int  # of the first element
    shape: tuple[int, ...]
    strides: tuple[int, ...]  # in elements
    dtype: str  # as NumPy and ml_dtypes spell it: "float32", "bfloat16", "float8_e4m3fn"
    itemsize: int
    gpu: int | None  # the ordinal of the GPU that holds it, or None in host memory
    writable: bool
    framework: Framework
    owner: Any  # keeps the memory alive

    def __reduce__(self) -> NoReturn:
        raise TypeError("an ArrayInfo only points at memory: copy or pickle the array, and describe that")

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def bounds(self) -> tuple[int, int]:
        """The address of its lowest byte, and the address after its highest."""
        if 0 in self.shape:
            return self.address, self.address
        below, above = 0, 1
        for extent, stride in zip(self.shape, self.strides, strict=True):
            if stride < 0:
                below += (extent - 1) * stride
            else:
                above += (extent - 1) * stride
        return self.address + below * self.itemsize, self.address + above * self.itemsize

    @property
    def span(self) -> int:
        low, high = self.bounds
        return high - low


class Framework:
    """How one family of arrays is read, allocated, and ordered against its owner's other work."""

    name = "NumPy"

    def describe(self, array: Any) -> ArrayInfo:
        dtype = array.dtype
        strides = _in_elements(array.shape, array.strides, dtype.itemsize)
        name, writable = _dtype_name(dtype), array.flags.writeable
        return ArrayInfo(
            numpy_address(array), array.shape, strides, name, dtype.itemsize, None, writable, self, array
        )

    def empty(self, shape: tuple[int, ...], dtype: str, like: ArrayInfo) -> Any:
        if like.gpu is None:
            return np.empty(shape, numpy_dtype(dtype))
        from ptxedsl.runtime.memory import DeviceArray

        return DeviceArray(shape, dtype, like.gpu)

    def stream(self, array: ArrayInfo) -> int | None:
        """The stream that orders work on a GPU array. With None, a launch must wait for its own end."""
        return None


class _Torch(Framework):
    name = "torch"

    def describe(self, array: Any) -> ArrayInfo:
        gpu = array.get_device() if array.is_cuda else None
        if gpu is None and not array.is_cpu:
            raise LaunchError(f"a tensor on the {array.device} device is in neither GPU nor host memory")
        try:
            address, strides = array.data_ptr(), array.stride()
        except RuntimeError as error:
            raise LaunchError(f"this tensor has no plain strided memory: {error}") from None
        name, size = _torch_dtype_name(array.dtype), array.element_size()
        return ArrayInfo(address, tuple(array.shape), strides, name, size, gpu, True, self, array)

    def empty(self, shape: tuple[int, ...], dtype: str, like: ArrayInfo) -> Any:
        return like.owner.new_empty(shape, dtype=getattr(sys.modules["torch"], dtype))

    def stream(self, array: ArrayInfo) -> int:
        stream: int = sys.modules["torch"]._C._cuda_getCurrentRawStream(array.gpu)
        return stream


class _CuPy(Framework):
    name = "CuPy"

    def describe(self, array: Any) -> ArrayInfo:
        size, data = array.itemsize, array.data
        strides = _in_elements(array.shape, array.strides, size)
        name = _dtype_name(array.dtype)
        return ArrayInfo(data.ptr, array.shape, strides, name, size, data.device_id, True, self, array)

    def empty(self, shape: tuple[int, ...], dtype: str, like: ArrayInfo) -> Any:
        with like.owner.device:
            return sys.modules["cupy"].empty(shape, numpy_dtype(dtype))

    def stream(self, array: ArrayInfo) -> int:
        stream: int = sys.modules["cupy"].cuda.get_current_stream(array.gpu).ptr
        return stream


class _Jax(Framework):
    name = "JAX"

    def describe(self, array: Any) -> ArrayInfo:
        if isinstance(array, sys.modules["jax"].core.Tracer):
            raise LaunchError("a traced JAX value has no memory yet: launch outside jax.jit")
        if len(array.devices()) != 1:
            raise LaunchError("this JAX array is spread over several devices: pass one shard")
        (device,) = array.devices()
        gpu = None if device.platform == "cpu" else device.local_hardware_id
        address = array.block_until_ready().unsafe_buffer_pointer()
        # JAX keeps the host copy of a GPU array that has been read, and would go on showing that.
        writable = gpu is None or array._npy_value is None
        shape, dtype = array.shape, array.dtype
        return ArrayInfo(
            address, shape, row_major(shape), dtype.name, dtype.itemsize, gpu, writable, self, array
        )

    def empty(self, shape: tuple[int, ...], dtype: str, like: ArrayInfo) -> Any:
        return sys.modules["jax"].numpy.empty(shape, dtype, device=like.owner.device)


class _CudaArrayInterface(Framework):
    name = "__cuda_array_interface__"

    def describe(self, array: Any) -> ArrayInfo:
        from ptxedsl.runtime import driver

        interface = array.__cuda_array_interface__
        if interface.get("mask") is not None:
            raise LaunchError("a masked array cannot be passed to a kernel")
        dtype, shape = np.dtype(interface["typestr"]), tuple(interface["shape"])
        address, read_only = interface["data"]
        given = interface.get("strides")
        strides = row_major(shape) if given is None else _in_elements(shape, given, dtype.itemsize)
        gpu = driver.gpu_holding(address) if address else None
        return ArrayInfo(
            address, shape, strides, _dtype_name(dtype), dtype.itemsize, gpu, not read_only, self, array
        )

    def stream(self, array: ArrayInfo) -> int | None:
        stream: int | None = array.owner.__cuda_array_interface__.get("stream")
        return stream


NUMPY, TORCH, CUPY, JAX = Framework(), _Torch(), _CuPy(), _Jax()
_GUESTS = (("torch", "Tensor", TORCH), ("cupy", "ndarray", CUPY), ("jax", "Array", JAX))
# Only array types are remembered: an instance may offer an interface that its class lacks.
FRAMEWORKS: dict[type, Framework] = {np.ndarray: NUMPY}


def framework_of(value: object) -> Framework | None:
    """The framework of an array, or None for anything else."""
    found = FRAMEWORKS.get(type(value))
    if found is not None:
        return found
    if isinstance(value, ArrayInfo):
        return value.framework
    for module, name, framework in (("numpy", "ndarray", NUMPY), *_GUESTS):
        if isinstance(value, getattr(sys.modules.get(module), name, ())):
            return FRAMEWORKS.setdefault(type(value), framework)
    if isinstance(value, type | np.generic):
        return None
    if hasattr(value, "__cuda_array_interface__"):
        return _CUDA_ARRAY_INTERFACE
    if hasattr(value, "__dlpack__"):
        from ptxedsl.runtime.dlpack import DLPACK

        return DLPACK
    return None


_CUDA_ARRAY_INTERFACE = _CudaArrayInterface()


def is_array(value: object) -> bool:
    return framework_of(value) is not None


def describe(array: Any) -> ArrayInfo:
    """The shape, strides in elements, dtype name and place of any kind of array."""
    if type(array) is ArrayInfo:
        return array
    framework = framework_of(array)
    if framework is None:
        raise LaunchError(f"expected a NumPy, torch, CuPy or JAX array, not {type(array).__name__}")
    return framework.describe(array)


def empty(shape: Sequence[int], dtype: str | None = None, *, like: Any) -> Any:
    """A new row-major array of the kind, device and, by default, dtype of an array or its ArrayInfo."""
    model = describe(like)
    return model.framework.empty(tuple(shape), dtype or model.dtype, model)


def numpy_address(array: Any) -> int:
    if type(array) is not np.ndarray:
        return int(array.address if type(array) is ArrayInfo else array.ctypes.data)
    # NumPy's C interface puts it right after the object's header. `array.ctypes.data` takes a microsecond.
    return _word_at(id(array) + _OBJECT_HEADER).value


def numpy_dtype(name: str) -> np.dtype[Any]:
    if not hasattr(np, name):
        import ml_dtypes  # noqa: F401  (teaches NumPy the names of bfloat16 and the 8-bit floats)
    return np.dtype(name)


def row_major(shape: Sequence[int]) -> tuple[int, ...]:
    return tuple(math.prod(shape[axis + 1 :]) for axis in range(len(shape)))


def _in_elements(shape: Sequence[int], strides: Sequence[int], itemsize: int) -> tuple[int, ...]:
    if not itemsize or any(
        stride % itemsize and extent > 1 for extent, stride in zip(shape, strides, strict=True)
    ):
        raise LaunchError(f"byte strides {tuple(strides)} are not multiples of the element size, {itemsize}")
    return tuple([stride // itemsize for stride in strides])


@functools.cache
def _dtype_name(dtype: np.dtype[Any]) -> str:
    if dtype.hasobject or not dtype.isnative:
        raise LaunchError(f"a kernel cannot read dtype {dtype}: it needs plain numbers in native byte order")
    return dtype.name


@functools.cache
def _torch_dtype_name(dtype: object) -> str:
    return str(dtype).removeprefix("torch.")
