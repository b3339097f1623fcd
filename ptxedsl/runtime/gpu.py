"""An NVIDIA GPU as a device."""

from __future__ import annotations

import ctypes
import functools
import math
import re
import struct
import threading
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from ptxedsl.runtime import driver, driver_library, jit, keepalive, placement
from ptxedsl.runtime.backend import Device, Entry, Extents, Launch, Program
from ptxedsl.runtime.context import GpuContext
from ptxedsl.runtime.driver import call, check, cuda, function
from ptxedsl.runtime.errors import LaunchError
from ptxedsl.runtime.frameworks import torch
from ptxedsl.runtime.futures import Future
from ptxedsl.runtime.sessions import StagingSession
from ptxedsl.targets import TARGETS, Target
from ptxedsl.types import Type

if TYPE_CHECKING:
    from ptxedsl.module import Module

# CUlaunchConfig: the grid, the block with its dynamic shared bytes, the stream, and the attributes.
CONFIG_FORMAT = "3I20sQ24s"
_CONFIG = struct.Struct(CONFIG_FORMAT)
_ATTRIBUTE = struct.Struct("<I4x3I52x")
_COOPERATIVE, _CLUSTER, _PROGRAMMATIC_LAUNCH = 2, 4, 6
# Never run. It has what every kernel has, so that compiling it pages in those parts of the driver's compiler.
_WARM_UP = """
.version 6.3
.target sm_75
.address_size 64
.visible .entry warm_up(.param .u64 array) {
    .reg .pred %inside; .reg .b32 %index, %value; .reg .b64 %at;
    ld.param.u64 %at, [array]; mov.u32 %index, %tid.x; mad.wide.u32 %at, %index, 4, %at;
    setp.lt.u32 %inside, %index, 32;
    @%inside ld.global.f32 %value, [%at]; add.f32 %value, %value, %value;
    @%inside st.global.f32 [%at], %value;
}
"""
# An access that the host can see, or answer, while the kernel runs.
_HOST_VISIBLE = r"(?m)^\s*(?:@\S+ )?(?:ld|st|atom|red|fence|membar)\S*\.(?:volatile|sys|cv)\b(?!\.shared)"
_MAP_BYTES = 128
_ANCHOR_BYTES = 128 * 1024
_MAP_TYPES = ("u8", "u16", "u32", "s32", "u64", "s64", "f16", "f32", "f64", "bf16", "f32.ftz", "tf32")
_SWIZZLES = {0: 0, 32: 1, 64: 2, 128: 3}
_PROMOTE_128_BYTES = 2
_STRAY_MAP_BIT, _LAST_WITH_STRAY_BIT = 1 << 21, 13_010  # drivers up to CUDA 13.1 can set it by mistake


class Gpu(GpuContext, Device):
    gpu: int

    def __init__(self, ordinal: int) -> None:
        super().__init__(ordinal)
        self._is_warming_up = False
        self._anchor = 0
        self.name = call("cuDeviceGetName", 256, self.handle).partition(b"\0")[0].decode().strip()
        self.shared_bytes = self.attribute("MAX_SHARED_MEMORY_PER_BLOCK_OPTIN")
        self.multiprocessors = self.attribute("MULTIPROCESSOR_COUNT")
        self._number = 10 * self.attribute("COMPUTE_CAPABILITY_MAJOR") + self.attribute(
            "COMPUTE_CAPABILITY_MINOR"
        )
        self.newest_ptx = min(jit.newest_ptx(self.driver_version), Device.newest_ptx)
        self.native_target = best_target(self._number, self.driver_version)
        # Called through ctypes, the launch takes a quarter of the time in Python that its binding does.
        self.launch_function = function("cuLaunchKernelEx")

    @property
    def tensor_map_base(self) -> int:
        if not self._anchor:
            self._anchor = self.allocate(_ANCHOR_BYTES, self)
        return self._anchor

    @functools.cached_property
    def machine(self) -> str:
        """What machine code depends on."""
        return f"sm_{self._number} driver {self.driver_version} {driver_library.build()}"

    def expect_code(self) -> None:
        """The driver takes long to make its context and load its compiler. It can while we compile."""

        def warm_up() -> None:
            with self.primary():
                jit.link(_WARM_UP)

        if not self._is_warming_up:
            self._is_warming_up = True
            Future(warm_up).start()  # the real module will report whatever goes wrong

    def load(self, module: Module | str) -> GpuProgram:
        """Text is what a compiler of ours has stored, and its machine code is worth caching too."""
        text = str(module)
        with self.primary():
            find = jit.load_cached(text, self.machine) if isinstance(module, str) else jit.load(text)
        return GpuProgram(self, find, text)

    def machine_code(self, text: str) -> bytes | None:
        with self.primary():
            return jit.machine_code(text, self.machine)

    def encode_tensor_map(
        self,
        address: int,
        element: Type | int,
        extents: Sequence[int],
        strides: Sequence[int],
        box: Sequence[int],
        swizzle_bytes: int,
    ) -> bytes:
        code = _MAP_TYPES.index(element.name if isinstance(element, Type) else f"u{8 * element}")
        space = ctypes.create_string_buffer(2 * _MAP_BYTES)
        at = ctypes.addressof(space) + -ctypes.addressof(space) % _MAP_BYTES
        rank = len(extents)
        try:
            place = (ctypes.c_void_p(at), code, rank, ctypes.c_void_p(address))
            shape = (_array("Q", rank, extents), _array("Q", rank - 1, strides), _array("I", rank, box))
            options = (_array("I", rank, [1] * rank), 0, _SWIZZLES[swizzle_bytes], _PROMOTE_128_BYTES, 0)
        except (KeyError, struct.error):
            status = cuda.CUresult.CUDA_ERROR_INVALID_VALUE
        else:
            with self.primary():
                status = function("cuTensorMapEncodeTiled")(*place, *shape, *options)
        if status:  # the driver does not say which of its rules is broken, and the emulator does
            from ptxedsl import emulator

            try:
                emulator.encode_tensor_map(address, element, extents, strides, box, swizzle_bytes)
            except ValueError as broken:
                raise LaunchError(str(broken)) from None
        check(status, f"making a tensor map of extents {extents}, strides {strides} and box {box}")
        if self.driver_version <= _LAST_WITH_STRAY_BIT:
            ctypes.c_uint64.from_address(at + 8).value &= ~_STRAY_MAP_BIT
        return ctypes.string_at(at, _MAP_BYTES)

    def allocate(self, size: int, owner: object, is_pinned: bool = False) -> int:
        keepalive.release_finished()
        return super().allocate(size, owner, is_pinned)

    def staging_session(self) -> StagingSession:
        return StagingSession(self)

    def synchronize(self) -> None:
        with self.current(), self.primary():  # the primary context waits for its green contexts too
            call("cuCtxSynchronize")
        keepalive.release_finished()


def _array(code: str, count: int, values: Sequence[int]) -> bytes:
    """Unlike an array of ctypes, this neither wraps a value nor pads a short list."""
    return struct.pack(f"{count}{code}", *values)


def best_target(number: int, driver_version: int) -> Target:
    """The newest target that both this GPU and its driver take."""
    usable = [
        target
        for target in TARGETS.values()
        if target.number <= number
        and target.lowest_version <= jit.newest_ptx(driver_version)
        and (not target.suffix or (target.name, number) == ("sm_90a", 90))
    ]
    return max(usable, key=lambda target: (target.number, target.suffix))


_OPENED: dict[int, Gpu] = {}


def open_gpu(ordinal: int | None) -> Gpu:
    driver.initialise()
    if ordinal is None:
        ordinal = torch.current_gpu()
    if ordinal is None:
        ordinal = int(call("cuCtxGetDevice")) if int(call("cuCtxGetCurrent")) else 0
    return _OPENED.get(ordinal) or _OPENED.setdefault(ordinal, Gpu(ordinal))


class GpuProgram(Program):
    """Stays loaded while the process lives: a captured graph may still point at its code."""

    def __init__(self, gpu: Gpu, find: jit.Symbols, text: str) -> None:
        self.gpu, self._find = gpu, find
        self.signals_host = functools.cache(lambda: re.search(_HOST_VISIBLE, text) is not None)

    def entry(self, name: str, offsets: Sequence[int], size: int) -> GpuEntry:
        with self.gpu.primary():
            return GpuEntry(self, self._find.kernel(name.encode()), offsets, size)

    def read(self, variable: str, size: int) -> bytes:
        data = ctypes.create_string_buffer(size)
        self.gpu.synchronize()
        with self.gpu.primary():
            call("cuMemcpyDtoH", ctypes.addressof(data), self._find.variable(variable.encode())[0], size)
        return data.raw

    def write(self, variable: str, data: bytes) -> None:
        self.gpu.synchronize()
        with self.gpu.primary():
            call("cuMemcpyHtoD", self._find.variable(variable.encode())[0], data, len(data))
        self.gpu.synchronize()  # a copy from pageable memory may return before it has arrived


class _Buffers(threading.local):
    """One thread's launch configuration and parameters, side by side so that one `pack_into` fills both."""

    def __init__(self, offsets: Sequence[int], size: int) -> None:
        buffer = bytearray(_CONFIG.size + size)
        config = (ctypes.c_char * len(buffer)).from_buffer(buffer)
        start = ctypes.addressof(config) + _CONFIG.size
        pointers = (ctypes.c_void_p * len(offsets))(*[start + offset for offset in offsets])
        self.parts = buffer, ctypes.byref(config), ctypes.byref(pointers)


class GpuEntry(Entry):
    """A launch is `gpu.launch_function(config, handle, pointers, None)` on a filled `buffers.parts`."""

    def __init__(self, program: GpuProgram, kernel: Any, offsets: Sequence[int], size: int) -> None:
        self.gpu = gpu = program.gpu
        self._kernel, self._signals_host = kernel, program.signals_host
        self.handle = ctypes.c_void_p.from_param(int(kernel))
        self.buffers = _Buffers(offsets, size)
        codes = cuda.CUfunction_attribute
        self.static_shared_bytes, self.max_threads, self.registers, self.local_bytes = (
            call("cuFuncGetAttribute", getattr(codes, f"CU_FUNC_ATTRIBUTE_{name}"), kernel)
            for name in ("SHARED_SIZE_BYTES", "MAX_THREADS_PER_BLOCK", "NUM_REGS", "LOCAL_SIZE_BYTES")
        )
        spare = gpu.shared_bytes - self.static_shared_bytes
        call("cuFuncSetAttribute", kernel, codes.CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, spare)
        if gpu.native_target.number >= 90:  # or a cluster could have only 8 blocks
            call("cuFuncSetAttribute", kernel, codes.CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED, 1)

    def resident_blocks(self, threads: int, shared_bytes: int, cluster: int) -> int:
        with self.gpu.primary():
            if cluster == 1:
                each = call(
                    "cuOccupancyMaxActiveBlocksPerMultiprocessor", self._kernel, threads, shared_bytes
                )
                return max(1, int(each)) * self.gpu.multiprocessors
            count = ctypes.c_int()
            config = _CONFIG.pack(cluster, 1, 1, struct.pack("<4I", threads, 1, 1, shared_bytes), 0, b"")
            status = function("cuOccupancyMaxActiveClusters")(ctypes.byref(count), self.handle, config)
        check(status, "counting the clusters that fit")
        return max(1, count.value) * cluster

    def fixed_config(self, launch: Launch) -> tuple[bytes, bytes]:
        """The two parts of the configuration that stay the same from launch to launch."""
        table, count = _attributes(launch.cooperative, launch.programmatic_launch, launch.cluster)
        block = struct.pack("<4I", *launch.block, launch.shared_bytes)
        return block, struct.pack("<QI", ctypes.addressof(table), count)

    def send(self) -> int:
        """Launch what this thread has packed, whichever context is current. Returns the status."""
        _, config, pointers = self.buffers.parts
        with self.gpu.current():
            return int(self.gpu.launch_function(config, self.handle, pointers, None))

    def run(self, launch: Launch) -> None:
        def send(addresses: list[int], stream: int) -> None:
            block, attributes = self.fixed_config(launch)
            config = _CONFIG.pack(*launch.grid, block, stream, attributes)
            self.buffers.parts[0][:] = config + launch.pack(addresses)
            if status := self.send():
                self._refuse(status, launch)

        placement.run(self.gpu, launch, send, self._signals_host)

    def _refuse(self, status: int, launch: Launch) -> None:
        if status == cuda.CUresult.CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE:
            most = self.resident_blocks(math.prod(launch.block), launch.shared_bytes, 1)
            raise LaunchError(
                f"a cooperative launch needs all its {math.prod(launch.grid):,} blocks resident at once, "
                f"and {self.gpu.name} holds {most:,} of this kernel's"
            )
        if status == cuda.CUresult.CUDA_ERROR_INVALID_CLUSTER_SIZE:
            raise LaunchError(
                f"{self.gpu.name} cannot hold one cluster of this kernel: use fewer blocks in it"
            )
        check(status, "the launch")


@functools.cache
def _attributes(cooperative: bool, programmatic_launch: bool, cluster: Extents | None) -> tuple[Any, int]:
    codes = [_COOPERATIVE] * cooperative + [_PROGRAMMATIC_LAUNCH] * programmatic_launch
    packed = [_ATTRIBUTE.pack(code, 1, 0, 0) for code in codes]
    if cluster:
        packed.append(_ATTRIBUTE.pack(_CLUSTER, *cluster))
    return ctypes.create_string_buffer(b"".join(packed)), len(packed)
