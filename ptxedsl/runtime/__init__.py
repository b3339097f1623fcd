"""Runs modules on a GPU, or on the emulator where there is no driver."""

from ptxedsl.runtime.arrays import ArrayInfo, describe, empty, is_array
from ptxedsl.runtime.devices import Device, device, synchronize
from ptxedsl.runtime.errors import DeviceError, LaunchError
from ptxedsl.runtime.loading import LoadedKernel, LoadedModule, load
from ptxedsl.runtime.memory import DeviceArray, to_device

__all__ = [
    "ArrayInfo",
    "Device",
    "DeviceArray",
    "DeviceError",
    "LaunchError",
    "LoadedKernel",
    "LoadedModule",
    "describe",
    "device",
    "empty",
    "is_array",
    "load",
    "synchronize",
    "to_device",
]
