"""JAX's arrays."""

from __future__ import annotations

import sys
import weakref
from typing import Any, Final

from ptxedsl.runtime.errors import LaunchError
from ptxedsl.runtime.frameworks import dlpack
from ptxedsl.runtime.frameworks.base import Allocator, ArrayInfo, Framework, Shape, owner_of, row_major

_HOST_COPY = "_npy_value"  # private to JAX
_allocated_here: Final[weakref.WeakValueDictionary[int, Any]] = weakref.WeakValueDictionary()


def may_have_host_copy(array: Any) -> bool:
    """JAX keeps the host copy of a GPU array that has been read, and would go on showing that."""
    try:
        return getattr(array, _HOST_COPY) is not None
    except AttributeError:  # then only an array that was made to be written counts as unread
        return id(array) not in _allocated_here


def _strides(array: Any) -> Shape:
    """An array from DLPack, or from `device_put` with a layout, may have its axes in any order."""
    layout = getattr(getattr(array, "format", None), "layout", None)
    if layout is None:  # an older JAX, or a back end that does not say
        return dlpack.read(array, JAX).strides if array.ndim > 1 else row_major(array.shape)
    if layout.tiling:
        raise LaunchError(f"this JAX array has a tiled layout, {layout.tiling}, which no strides describe")
    order = list(layout.major_to_minor)
    stored = row_major([array.shape[axis] for axis in order])
    return tuple(stored[order.index(axis)] for axis in range(array.ndim))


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
        writable, dtype = gpu is None or not may_have_host_copy(array), array.dtype
        return ArrayInfo(
            address, array.shape, _strides(array), dtype.name, dtype.itemsize, gpu, writable, self, array
        )

    def allocator(self, shape: Shape, strides: Shape, dtype: str, gpu: int | None) -> Allocator:
        def allocate(like: Any) -> Any:
            array = sys.modules["jax"].numpy.empty(shape, dtype, device=owner_of(like).device)
            _allocated_here[id(array)] = array
            return array

        return allocate


JAX: Final = _Jax()
