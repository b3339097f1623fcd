"""Checked calls into the NVIDIA driver."""

from __future__ import annotations

import functools
import os
from typing import Any

from cuda.bindings import driver as cuda

from ptxedsl.errors import KernelFault
from ptxedsl.runtime.errors import DeviceError, LaunchError

__all__ = ["call", "check", "cuda", "gpu_holding", "initialise", "is_forked"]

# Illegal address, failed assertion, stack error, illegal instruction, misaligned address,
# wrong address space, bad program counter, and a trap.
_FAULTS = {700, 710, 714, 715, 716, 717, 718, 719}
_NOT_INITIALISED = 3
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
    if is_forked() or (doing == "cuInit" and status == _NOT_INITIALISED):
        raise DeviceError(_FORKED)
    code = cuda.CUresult(status)
    meaning = (cuda.cuGetErrorString(code)[1] or b"").decode()
    if status in _FAULTS:
        raise KernelFault(
            f"a kernel failed on the GPU: {meaning} ({code.name}). The GPU is lost to this process. "
            "Run with PTXEDSL_DEVICE=emulator and host arrays to see the thread and the line."
        )
    raise DeviceError(f"{doing} failed: {meaning} ({code.name})")


@functools.cache
def _first_user() -> int:
    """The process that initialised the driver."""
    call("cuInit", 0)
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
    if status:
        raise LaunchError(f"address {address:#x} is not in the memory of any GPU")
    return int(ordinal)
