"""`triton.backends.nvidia.driver`."""

from __future__ import annotations

import os

from ptxedsl.runtime import DeviceError, driver_library
from ptxtile.compat.triton.runtime.driver import Driver as CudaDriver
from ptxtile.compat.triton.runtime.driver import Utils as CudaUtils

__all__ = ["CudaDriver", "CudaUtils", "libcuda_dirs"]


def libcuda_dirs() -> list[str]:
    """The folder of the driver's library."""
    if (path := driver_library.path()) is None:
        raise DeviceError(f"this machine has no NVIDIA driver ({driver_library.name()})")
    return [os.path.dirname(path)]
