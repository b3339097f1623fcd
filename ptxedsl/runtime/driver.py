"""Checked calls into the NVIDIA driver."""

from __future__ import annotations

import ctypes
import functools
import os
from typing import Any

from cuda.bindings import driver as cuda

from ptxedsl.errors import KernelFault
from ptxedsl.runtime.errors import DeviceError, LaunchError

__all__ = [
    "allocation_start",
    "call",
    "check",
    "cuda",
    "function",
    "gpu_holding",
    "initialise",
    "is_forked",
    "is_sticky",
]

# What a kernel did wrong. After one of these, every call in the process gives the same status.
_FAULTS = {
    *("ILLEGAL_ADDRESS", "MISALIGNED_ADDRESS", "INVALID_ADDRESS_SPACE", "CONTAINED"),
    *("ILLEGAL_INSTRUCTION", "INVALID_PC", "HARDWARE_STACK_ERROR", "TENSOR_MEMORY_LEAK"),
    *("ASSERT", "LAUNCH_FAILED", "LAUNCH_TIMEOUT"),
}
# As lasting, but no kernel's doing.
_LOSSES = {
    "MPS_CLIENT_TERMINATED",
    "EXTERNAL_DEVICE",
    "ECC_UNCORRECTABLE",
    "NVLINK_UNCORRECTABLE",
    "DEINITIALIZED",
}
_STICKY = {int(code) for code in cuda.CUresult if code.name.removeprefix("CUDA_ERROR_") in _FAULTS | _LOSSES}
OLDEST_VERSION = 12_000
_FORKED = (
    "the GPU cannot be used after fork() from a process that had already used it: "
    'start the process with multiprocessing\'s "spawn" method, or fork first'
)


def call(name: str, *arguments: Any) -> Any:
    """Call a function of the driver. Gives what it returns beside its status: one value, or a list."""
    status, *results = getattr(cuda, name)(*arguments)
    check(status, name)
    return results[0] if len(results) == 1 else results


def check(status: int, doing: str) -> None:
    if not status:
        return
    if is_forked() or (doing == "cuInit" and status == cuda.CUresult.CUDA_ERROR_NOT_INITIALIZED):
        raise DeviceError(_FORKED)
    try:
        code = cuda.CUresult(status)
    except ValueError:
        raise DeviceError(f"{doing} failed with error {status}, which is newer than cuda-bindings") from None
    meaning = (cuda.cuGetErrorString(code)[1] or b"").decode()
    if code.name.removeprefix("CUDA_ERROR_") in _FAULTS:
        raise KernelFault(
            f"a kernel failed on the GPU: {meaning} ({code.name}). The GPU is lost to this process. "
            "Run with PTXEDSL_DEVICE=emulator and host arrays to see the thread and the line."
        )
    lost = ". The GPU is lost to this process." * is_sticky(status)
    raise DeviceError(f"{doing} failed: {meaning} ({code.name}){lost}")


def is_sticky(status: int) -> bool:
    """Whether every later call in the process will give this status too."""
    return status in _STICKY


@functools.cache
def function(name: str) -> Any:
    """A function of the driver as CUDA 12.0 defined it, through ctypes. It returns only its status.

    cuda-bindings binds each name to its newest version, which an older driver may lack.
    """
    address, _ = call("cuGetProcAddress", name.encode(), OLDEST_VERSION, 0)
    return ctypes.CFUNCTYPE(ctypes.c_int)(int(address))


@functools.cache
def _first_user() -> int:
    """The process that initialised the driver."""
    call("cuInit", 0)
    if (version := call("cuDriverGetVersion")) < OLDEST_VERSION:
        found = f"{version // 1000}.{version % 1000 // 10}"
        raise DeviceError(f"the NVIDIA driver is for CUDA {found}, and ptxedsl needs one for 12.0 or later")
    return os.getpid()


def is_forked() -> bool:
    return bool(_first_user.cache_info().currsize) and _first_user() != os.getpid()


def initialise() -> None:
    if _first_user() != os.getpid():
        raise DeviceError(_FORKED)


def gpu_holding(address: int) -> int:
    initialise()
    status, ordinal = cuda.cuPointerGetAttribute(
        cuda.CUpointer_attribute.CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL, address
    )
    if status == cuda.CUresult.CUDA_ERROR_INVALID_VALUE:
        raise LaunchError(f"address {address:#x} is not in the memory of any GPU")
    check(status, "cuPointerGetAttribute")
    return int(ordinal)


def allocation_start(address: int) -> int:
    """Where the driver's allocation that holds this address begins, or the address if it does not know."""
    attribute = cuda.CUpointer_attribute.CU_POINTER_ATTRIBUTE_RANGE_START_ADDR
    status, start = cuda.cuPointerGetAttribute(attribute, address)
    return address if status else int(start) or address


def allocation_end(address: int) -> int:
    size = call("cuPointerGetAttribute", cuda.CUpointer_attribute.CU_POINTER_ATTRIBUTE_RANGE_SIZE, address)
    return allocation_start(address) + int(size)
