"""Arrays of any other library, which say where their memory is by DLPack or `__cuda_array_interface__`."""

from __future__ import annotations

from typing import Any, Final

import numpy as np

from ptxedsl.runtime.errors import LaunchError
from ptxedsl.runtime.frameworks import base, dlpack
from ptxedsl.runtime.frameworks.base import Allocator, ArrayInfo, Framework, Shape
from ptxedsl.runtime.frameworks.numpy import NUMPY
from ptxedsl.runtime.memory import OWN


class _Foreign(Framework):
    def allocator(self, shape: Shape, strides: Shape, dtype: str, gpu: int | None) -> Allocator:
        """Neither protocol can allocate, so new arrays are NumPy's on the host and our own on a GPU."""
        return (NUMPY if gpu is None else OWN).allocator(shape, strides, dtype, gpu)

    def allocation_start(self, array: ArrayInfo) -> int:
        if array.gpu is None or not array.address:
            return array.address
        from ptxedsl.runtime import driver

        return driver.allocation_start(array.address)


class _DLPack(_Foreign):
    name = "DLPack"

    def describe(self, array: Any) -> ArrayInfo:
        return dlpack.read(array, self)


class _ManagedDLPack(_DLPack):
    is_managed = True

    def describe(self, array: Any) -> ArrayInfo:
        info = super().describe(array)
        if info.address:  # DLPack numbers all managed memory 0
            info.gpu = _gpu_holding(info.address)
        return info


class _CudaArrayInterface(_Foreign):
    name = "__cuda_array_interface__"

    def describe(self, array: Any) -> ArrayInfo:
        interface = array.__cuda_array_interface__
        if interface.get("mask") is not None:
            raise LaunchError("a masked array cannot be passed to a kernel")
        dtype, shape = np.dtype(interface["typestr"]), tuple(interface["shape"])
        address, read_only = interface["data"]
        given = interface.get("strides")
        strides = (
            base.row_major(shape) if given is None else base.in_elements(shape, tuple(given), dtype.itemsize)
        )
        gpu = _gpu_holding(address) if address else None
        return ArrayInfo(
            address, shape, strides, base.dtype_name(dtype), dtype.itemsize, gpu, not read_only, self, array
        )

    def stream(self, array: ArrayInfo, gpu: int) -> int | None:
        stream: int | None = array.owner.__cuda_array_interface__.get("stream")
        return stream


def _gpu_holding(address: int) -> int:
    from ptxedsl.runtime import driver  # host arrays need no cuda-bindings

    return driver.gpu_holding(address)


_DLPACK: Final = _DLPack()
_MANAGED_DLPACK: Final = _ManagedDLPack()
_CUDA_ARRAY_INTERFACE: Final = _CudaArrayInterface()


def by_protocol(value: Any) -> Framework:
    if hasattr(value, "__cuda_array_interface__"):
        return _CUDA_ARRAY_INTERFACE
    return _MANAGED_DLPACK if value.__dlpack_device__()[0] == dlpack.MANAGED else _DLPACK
