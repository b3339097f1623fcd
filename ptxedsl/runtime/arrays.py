"""One view of the arrays of NumPy, torch, CuPy, JAX, and whatever else says where its memory is."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import Any

import numpy as np

from ptxedsl.runtime.errors import LaunchError
from ptxedsl.runtime.frameworks.base import ArrayInfo, Framework, KeyReader, numpy_dtype, row_major
from ptxedsl.runtime.frameworks.cupy import CUPY
from ptxedsl.runtime.frameworks.numpy import NUMPY
from ptxedsl.runtime.frameworks.torch import TORCH
from ptxedsl.runtime.memory import OWN, DeviceArray, StagedArray

__all__ = [
    "FRAMEWORKS",
    "describe",
    "empty",
    "framework_of",
    "is_array",
    "key_reader",
    "numpy_dtype",
]

# Only array types are remembered: an instance may offer an interface that its class lacks.
FRAMEWORKS: dict[type, Framework] = {np.ndarray: NUMPY, DeviceArray: OWN, StagedArray: OWN}
_BASE_CLASSES = (("numpy", "ndarray", NUMPY), ("torch", "Tensor", TORCH), ("cupy", "ndarray", CUPY))


def _framework_of_type(kind: type) -> Framework | None:
    for module, name, framework in _BASE_CLASSES:
        if issubclass(kind, getattr(sys.modules.get(module), name, ())):
            return FRAMEWORKS.setdefault(kind, framework)
    return None


def framework_of(value: object) -> Framework | None:
    """The framework of an array, or None for anything else."""
    if found := FRAMEWORKS.get(type(value)):
        return found
    if isinstance(value, ArrayInfo):
        return value.framework
    if found := _framework_of_type(value.__class__):
        return found
    if isinstance(value, getattr(sys.modules.get("jax"), "Array", ())):
        from ptxedsl.runtime.frameworks.jax import JAX

        return FRAMEWORKS.setdefault(type(value), JAX)
    if isinstance(value, type | np.generic):
        return None
    if hasattr(value, "__cuda_array_interface__") or hasattr(value, "__dlpack__"):
        from ptxedsl.runtime.frameworks.foreign import by_protocol

        return by_protocol(value)
    if hasattr(value, "data_ptr") and hasattr(value, "dtype"):
        from ptxedsl.runtime.frameworks.pointers import POINTERS

        return POINTERS
    return None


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
    return model.framework.allocator(tuple(shape), row_major(shape), dtype or model.dtype, model.gpu)(
        model.owner
    )


def key_reader(kind: type) -> KeyReader | None:
    """The `Framework.key` for arrays of this type, if they have one."""
    framework = _framework_of_type(kind)
    return None if framework is None else framework.key
