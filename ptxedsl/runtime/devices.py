"""What a GPU and the emulator have in common, and the choice between them."""

from __future__ import annotations

import abc
import ctypes
import functools
import math
import operator
import os
import sys
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import attrs

from ptxedsl.errors import PtxError
from ptxedsl.runtime.arrays import TORCH, ArrayInfo
from ptxedsl.runtime.errors import DeviceError, LaunchError
from ptxedsl.targets import Target

if TYPE_CHECKING:
    from ptxedsl.module import Module

Extents = tuple[int, int, int]
MAX_GRID: Extents = (2**31 - 1, 65_535, 65_535)
MAX_BLOCK: Extents = (1024, 1024, 64)
MAX_THREADS = 1024
MAX_CLUSTER = 16
# What stream 0 means in a launch. To cuda-bindings, by an environment variable, 0 may be each thread's own.
LEGACY_STREAM = 1


@attrs.define(eq=False, repr=False)
class Operand:
    """An array as one launch uses it."""

    name: str
    array: ArrayInfo
    written: bool  # whether the kernel may write it


@attrs.define(eq=False, repr=False)
class Launch:
    grid: Extents
    block: Extents
    shared_bytes: int
    operands: Sequence[Operand]
    pack: Callable[[Sequence[int]], bytes]  # the parameters, given where the device sees each operand
    stream: int | None = None  # by default that of the arrays
    cooperative: bool = False
    early_start: bool = False  # programmatic dependent launch, for code of sm_90 or later


class Entry(abc.ABC):
    """A kernel that is ready to run on one device."""

    static_shared_bytes: int
    max_threads = MAX_THREADS
    registers = 0
    local_bytes = 0

    @abc.abstractmethod
    def run(self, launch: Launch) -> None: ...

    @abc.abstractmethod
    def resident_blocks(self, threads: int, shared_bytes: int, cluster: int) -> int:
        """How many blocks the whole device holds at once, in whole clusters of this many."""


class Program(abc.ABC):
    """A module that is loaded on one device."""

    @abc.abstractmethod
    def entry(self, name: str, offsets: Sequence[int], size: int) -> Entry:
        """A kernel whose parameters lie at these offsets in a buffer of this size."""


class Device(abc.ABC):
    name: str
    gpu: int | None  # the ordinal, or None for the emulator
    native_target: Target
    shared_bytes: int  # the most that one block can have
    multiprocessors: int
    anchor = 0  # the base of a tensor map that describes no one array; the copy engine may touch it

    @property
    def target(self) -> Target:
        """What to compile for."""
        return chosen_target() or self.native_target

    @abc.abstractmethod
    def load(self, module: Module | str) -> Program: ...

    @abc.abstractmethod
    def tensor_map(
        self,
        address: int,
        element_bytes: int,
        extents: Sequence[int],
        strides: Sequence[int],
        box: Sequence[int],
        swizzle_bytes: int = 0,
    ) -> bytes:
        """The 128 bytes that describe tiles to the copy engine, with zeros outside the extents.

        Axes run from the innermost out. Strides are in bytes, for each axis but the first.
        Raises LaunchError, with the rule that is broken, for a map that the hardware does not take.
        """

    @abc.abstractmethod
    def synchronize(self) -> None:
        """Wait for all work on the device. Raises KernelFault if a kernel failed."""

    def machine_code(self, text: str) -> bytes | None:
        """The cubin that the device runs for this PTX, if it has one to give."""
        return None

    def expect_code(self) -> None:  # noqa: B027
        """A hint that a module will soon be loaded."""

    def launch(self, name: str, entry: Entry, launch: Launch) -> None:
        threads, shared = math.prod(launch.block), launch.shared_bytes + entry.static_shared_bytes
        if not 0 < threads <= entry.max_threads:
            raise LaunchError(f"a block of {name} can have 1 to {entry.max_threads} threads, not {threads}")
        if shared > self.shared_bytes:
            limit = f"{self.name} gives a block {self.shared_bytes:,}"
            raise LaunchError(f"{name} needs {shared:,} bytes of shared memory, and {limit}")
        if all(launch.grid):
            entry.run(launch)


def extents(value: Any, what: str, limits: Extents) -> Extents:
    """A grid or a block as three checked integers."""
    given = value if isinstance(value, tuple | list) else (value,)
    try:
        x, y, z = [operator.index(extent) for extent in given] + [1] * min(2, 3 - len(given))
    except (TypeError, ValueError):
        raise LaunchError(f"the {what} must be 1 to 3 integers, not {value!r}") from None
    for axis, (extent, limit) in enumerate(zip((x, y, z), limits, strict=True)):
        if not 0 <= extent <= limit:
            raise LaunchError(f"axis {axis} of the {what} is {extent:,}, and must be from 0 to {limit:,}")
    return x, y, z


def stream_handle(stream: Any) -> int | None:
    """The driver's handle for a stream of torch, CuPy or cuda-bindings, or one with `__cuda_stream__`."""
    if hasattr(stream, "__cuda_stream__"):
        return int(stream.__cuda_stream__()[1])
    if hasattr(stream, "getPtr"):  # a stream of cuda-bindings
        return int(stream)
    handle = getattr(stream, "cuda_stream", getattr(stream, "ptr", stream))
    if handle is not None and not (type(handle) is int and 0 <= handle < 1 << 64):
        raise LaunchError(f"stream must be a torch or CuPy stream or a driver handle, not {stream!r}")
    return handle


def chosen_target() -> Target | None:
    name = os.environ.get("PTXEDSL_TARGET")
    try:
        return Target.parse(name) if name else None
    except PtxError as error:
        raise DeviceError(f"PTXEDSL_TARGET names an {error}") from None


def device(gpu: int | None = None) -> Device:
    """The device that kernels run on: the emulator, or the GPU with this ordinal, or the current one."""
    choice = os.environ.get("PTXEDSL_DEVICE") or ("cuda" if driver_is_installed() else _say_no_driver())
    if choice == "emulator":
        from ptxedsl.runtime.emulation import emulator_for

        return emulator_for(chosen_target())
    if choice != "cuda":
        raise DeviceError(f"PTXEDSL_DEVICE must be cuda or emulator, not {choice!r}")
    if not driver_is_installed():
        raise DeviceError("PTXEDSL_DEVICE is cuda, but this machine has no NVIDIA driver (libcuda.so.1)")
    from ptxedsl.runtime.gpu import open_gpu

    return open_gpu(gpu)


def device_for(operands: Sequence[Operand]) -> Device:
    """The device that holds these arrays."""
    on_gpu = [operand for operand in operands if operand.array.gpu is not None]
    if not on_gpu:
        return device()
    first = on_gpu[0]
    for other in operands:
        array = other.array
        # Host arrays are copied, but in torch a forgotten .cuda() is an error, and it stays one here.
        stray = array.framework is TORCH and array.gpu is None and array.size and not array.owner.is_pinned()
        if stray or array.gpu not in (None, first.array.gpu):
            place = "the CPU" if stray else f"GPU {array.gpu}"
            raise LaunchError(
                f"{first.name} is on GPU {first.array.gpu} and {other.name} on {place}: "
                "a launch takes arrays on one device"
            )
    chosen = device(first.array.gpu)
    if chosen.gpu is None:
        raise LaunchError(f"{first.name} is on GPU {first.array.gpu}, and the emulator runs on host arrays")
    return chosen


def synchronize() -> None:
    """Wait for all work on the current device. Raises KernelFault if a kernel failed."""
    device().synchronize()


@functools.cache
def driver_is_installed() -> bool:
    try:
        ctypes.CDLL("libcuda.so.1")
    except OSError as error:
        if str(error).startswith("libcuda.so.1: cannot open") or sys.platform != "linux":
            return False
        raise DeviceError(f"the NVIDIA driver is installed but cannot be loaded: {error}") from None
    return True


@functools.cache
def _say_no_driver() -> str:
    print("ptxedsl: no NVIDIA driver found, so kernels run on the emulator", file=sys.stderr)
    return "emulator"
