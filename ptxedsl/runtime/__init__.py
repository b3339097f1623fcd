"""Runs modules on a GPU, or on the emulator where there is no driver.

A kernel library needs only the names here. `Framework` reads and allocates each kind of array, and
`staging_session` lends GPU memory to a call on host arrays.
"""

import importlib
from typing import TYPE_CHECKING

from ptxedsl.runtime.arrays import describe, empty, is_array, key_reader
from ptxedsl.runtime.backend import Device
from ptxedsl.runtime.devices import device, synchronize
from ptxedsl.runtime.errors import DeviceError, LaunchError
from ptxedsl.runtime.frameworks.base import ArrayInfo, Framework, numpy_dtype, row_major
from ptxedsl.runtime.frameworks.cupy import CUPY
from ptxedsl.runtime.frameworks.numpy import NUMPY
from ptxedsl.runtime.frameworks.torch import TORCH
from ptxedsl.runtime.memory import OWN, DeviceArray, StagedArray, staging_session, to_device
from ptxedsl.runtime.staging import host_bytes

__all__ = [
    "CUPY",
    "NUMPY",
    "OWN",
    "TORCH",
    "ArrayInfo",
    "Device",
    "DeviceArray",
    "DeviceError",
    "Framework",
    "LaunchError",
    "LoadedKernel",
    "LoadedModule",
    "StagedArray",
    "TensorMap",
    "describe",
    "device",
    "empty",
    "host_bytes",
    "is_array",
    "key_reader",
    "load",
    "numpy_dtype",
    "row_major",
    "staging_session",
    "synchronize",
    "tensor_map",
    "to_device",
]

if TYPE_CHECKING:
    from ptxedsl.runtime.array_maps import TensorMap, tensor_map
    from ptxedsl.runtime.loading import LoadedKernel, LoadedModule, load
    from ptxedsl.runtime.sessions import StagingSession as StagingSession
else:
    # A tile kernel's first launch does not wait for these, and the last needs cuda-bindings.
    _LOADED_ON_USE = {
        "LoadedKernel": "loading",
        "LoadedModule": "loading",
        "load": "loading",
        "TensorMap": "array_maps",
        "tensor_map": "array_maps",
        "StagingSession": "sessions",
    }

    def __getattr__(name):
        if name not in _LOADED_ON_USE:
            raise AttributeError(f"module 'ptxedsl.runtime' has no attribute {name!r}")
        return getattr(importlib.import_module(f"{__name__}.{_LOADED_ON_USE[name]}"), name)
