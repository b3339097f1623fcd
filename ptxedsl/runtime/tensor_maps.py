"""The element type of a tensor map."""

from __future__ import annotations

from typing import Any, Final, Self

import numpy as np

from ptxedsl import types
from ptxedsl.runtime.errors import LaunchError
from ptxedsl.types import Type

# By the name of each as a dtype. TMA rounds float32 to tfloat32 as it loads.
ELEMENTS: Final = {
    "uint8": types.u8,
    "uint16": types.u16,
    "uint32": types.u32,
    "int32": types.s32,
    "uint64": types.u64,
    "int64": types.s64,
    "float16": types.f16,
    "float32": types.f32,
    "float64": types.f64,
    "bfloat16": types.bf16,
    "tfloat32": types.tf32,
}


class TensorMapBytes(bytes):
    """The encoding is opaque, so this remembers what a launch needs to check a reduction through it."""

    address: int
    is_typed: bool

    def __new__(cls, encoded: bytes, address: int = 0, is_typed: bool = False) -> Self:
        self = super().__new__(cls, encoded)
        self.address, self.is_typed = address, is_typed
        return self


def element_type(element_bytes: int, dtype: Any) -> Type | int:
    """The type that `dtype` names, or the size if it is None."""
    if element_bytes not in (1, 2, 4, 8):
        raise LaunchError("not a valid tensor map: elements must have 1, 2, 4 or 8 bytes")
    if dtype is None:
        return int(element_bytes)
    is_scalar_type = isinstance(dtype, type) and issubclass(dtype, np.generic)
    name = np.dtype(dtype).name if is_scalar_type else str(dtype).removeprefix("torch.")
    element = dtype if isinstance(dtype, Type) else ELEMENTS.get(name)
    if element is None or element not in ELEMENTS.values():
        raise LaunchError(
            f"not a valid tensor map: its dtype must be one of {', '.join(ELEMENTS)}, not {name}"
        )
    if element.bits != 8 * element_bytes:
        raise LaunchError(
            f"not a valid tensor map: {name} has {element.bits // 8} bytes, not {element_bytes}"
        )
    return element
