"""Tensor maps that are made from arrays, and passed to a kernel as arguments."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Final

import attrs

from ptxedsl.runtime import arrays, tensor_maps
from ptxedsl.runtime.backend import Device
from ptxedsl.runtime.errors import LaunchError
from ptxedsl.runtime.frameworks.base import ArrayInfo
from ptxedsl.types import Type

MAP_BYTES: Final = 128
MAP_ALIGNMENT: Final = 64
_STRIDE_UNIT: Final = 16


@attrs.define(eq=False)
class TensorMap:
    """It keeps its array alive. The launch encodes it, since only that knows where a host array will be."""

    array: ArrayInfo
    box: tuple[int, ...]
    swizzle_bytes: int
    element: Type | int  # a size in bytes, for a dtype that TMA can only copy
    _encoded: tuple[Device, int, bytes] | None = attrs.field(default=None, init=False, repr=False)

    def encode(self, device: Device, address: int) -> bytes:
        known = self._encoded
        if known is None or known[:2] != (device, address):
            array = self.array
            # An axis of one element may have any stride, and TMA wants a legal one.
            strides = [
                stride * array.itemsize if extent > 1 else _STRIDE_UNIT
                for extent, stride in zip(array.shape[:-1], array.strides, strict=False)
            ]
            encoded = device.encode_tensor_map(
                address, self.element, array.shape[::-1], strides[::-1], self.box[::-1], self.swizzle_bytes
            )
            known = self._encoded = device, address, encoded
        return known[2]


def tensor_map(array: Any, box: Sequence[int], swizzle_bytes: int = 0, *, dtype: Any = None) -> TensorMap:
    """Describe boxes of an array to TMA. `box` has the array's order of axes, and `dtype` is the array's."""
    info, box = arrays.describe(array), tuple(map(int, box))
    if len(box) != len(info.shape) or not box:
        raise LaunchError(f"not a valid tensor map: the array has shape {info.shape}, and the box is {box}")
    if (info.shape[-1] > 1 and info.strides[-1] != 1) or min(info.strides) < 0:
        raise LaunchError(
            "not a valid tensor map: the last axis must be contiguous, and no stride negative, "
            f"but the strides are {info.strides}"
        )
    if dtype is None and info.dtype in tensor_maps.ELEMENTS:
        dtype = info.dtype
    return TensorMap(info, box, swizzle_bytes, tensor_maps.element_type(info.itemsize, dtype))
