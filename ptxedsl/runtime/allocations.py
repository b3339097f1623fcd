"""Which arrays are views of one allocation. A kernel may reach any of those from a pointer into another."""

from __future__ import annotations

import mmap
from typing import Any

import numpy as np

from ptxedsl.runtime.arrays import CUPY, NUMPY, TORCH, ArrayInfo, describe, framework_of, numpy_address


def allocation_start(array: ArrayInfo) -> int:
    """The address at which the array's allocation begins, or its own lowest where that cannot be known."""
    low, owner = array.bounds[0], array.owner
    if owner is None:
        return low
    if array.framework is TORCH:
        return min(low, int(owner.data_ptr() - owner.storage_offset() * owner.element_size()))
    if array.framework is NUMPY:
        return min(low, numpy_allocation_start(owner))
    if array.framework is CUPY:
        return min(low, int(owner.data.mem.ptr))
    if array.gpu is not None and array.framework.name in ("__cuda_array_interface__", "DLPack") and low:
        from ptxedsl.runtime.driver import cuda

        status, start = cuda.cuPointerGetAttribute(
            cuda.CUpointer_attribute.CU_POINTER_ATTRIBUTE_RANGE_START_ADDR, low
        )
        return low if status else min(low, int(start) or low)
    return low


def numpy_allocation_start(array: Any) -> int:
    outermost = array
    while (base := array.obj if type(array) is memoryview else getattr(array, "base", None)) is not None:
        array = base
        outermost = base if isinstance(base, np.ndarray) else outermost
    if array is outermost:
        return numpy_address(array)
    if framework_of(array) is TORCH:
        return allocation_start(describe(array))
    if isinstance(array, bytes | bytearray | mmap.mmap):
        return numpy_address(np.frombuffer(array, np.uint8))
    return numpy_address(outermost)


def share_memory(one: ArrayInfo, other: ArrayInfo) -> bool:
    """Whether they overlap, or are views of one allocation."""
    return allocation_start(one) < other.bounds[1] and allocation_start(other) < one.bounds[1]
