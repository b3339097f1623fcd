"""One GPU's context, memory and streams.

Code and memory live in the primary context, which torch, CuPy and JAX also use. Work is queued there too,
unless the thread has a green context of this GPU current: that shares both, but has its own default stream.
"""

from __future__ import annotations

import contextlib
import ctypes
import functools
import sys
import weakref
from collections.abc import Iterator
from typing import Any, Final

from ptxedsl.errors import KernelFault
from ptxedsl.runtime.backend import LEGACY_STREAM
from ptxedsl.runtime.driver import call, check, cuda, function, is_forked, is_sticky
from ptxedsl.runtime.frameworks import cupy, torch
from ptxedsl.runtime.futures import has_other_threads

MOST_IDLE_BYTES: Final = 256 << 20  # that the memory pool keeps
RELAXED: Final = cuda.CUstreamCaptureMode.CU_STREAM_CAPTURE_MODE_RELAXED
_FIRST_WITH_GREEN_CONTEXTS: Final = 12_040


class GpuContext:
    """Asking about the GPU creates no context on it. That takes hundreds of MiB, and waits for first use."""

    def __init__(self, ordinal: int) -> None:
        self.gpu = ordinal
        self.handle = call("cuDeviceGet", ordinal)
        self.driver_version: int = call("cuDriverGetVersion")

    def attribute(self, name: str) -> int:
        code = getattr(cuda.CUdevice_attribute, f"CU_DEVICE_ATTRIBUTE_{name}")
        return int(call("cuDeviceGetAttribute", code, self.handle))

    @functools.cached_property
    def primary_handle(self) -> int:
        return int(call("cuDevicePrimaryCtxRetain", self.handle))

    def current(self) -> ContextSwitch:
        """A context manager for work on this GPU's streams."""
        return ContextSwitch(self, for_streams=True)

    def primary(self) -> ContextSwitch:
        """A context manager for making what must outlive any green context."""
        return ContextSwitch(self, for_streams=False)

    def make_current(self) -> None:
        call("cuCtxSetCurrent", self.primary_handle)
        torch.set_current_gpu(self.gpu)

    def call(self, name: str, *arguments: Any) -> Any:
        with self.current():
            return call(name, *arguments)

    def allocate(self, size: int, owner: object, is_pinned: bool = False) -> int:
        """The address of GPU memory, or pinned host memory, that is freed with its owner."""
        results: list[tuple[int, Any]] = []
        weakref.finalize(owner, self._free, results, is_pinned).atexit = False
        with self.primary(), relaxed_capture():
            # `map` stores the result before Python can raise KeyboardInterrupt, so none can lose it.
            if is_pinned:
                results += map(cuda.cuMemHostAlloc, (size,), (cuda.CU_MEMHOSTALLOC_PORTABLE,))
            else:
                results += map(cuda.cuMemAlloc, (size,))
        check(results[0][0], f"allocating {size:,} bytes")
        return int(results[0][1])

    def _free(self, results: list[tuple[int, Any]], is_pinned: bool) -> None:
        if not results or results[0][0] or is_forked():
            return
        # After a sticky error the memory is gone already, and the next call that waits reports it.
        with contextlib.suppress(KernelFault), self.primary(), relaxed_capture():
            (status,) = (cuda.cuMemFreeHost if is_pinned else cuda.cuMemFree)(results[0][1])
            if not is_sticky(status):
                check(status, "freeing memory")

    @functools.cached_property
    def memory_pool(self) -> Any:
        """For stream-ordered allocation, or None on the virtual GPUs that have no such thing.

        It is not the default pool, whose release threshold belongs to the application.
        """
        if not self.attribute("MEMORY_POOLS_SUPPORTED"):
            return None
        properties = cuda.CUmemPoolProps()
        properties.allocType = cuda.CUmemAllocationType.CU_MEM_ALLOCATION_TYPE_PINNED
        properties.location.type = cuda.CUmemLocationType.CU_MEM_LOCATION_TYPE_DEVICE
        properties.location.id = self.gpu
        threshold = cuda.CUmemPool_attribute.CU_MEMPOOL_ATTR_RELEASE_THRESHOLD
        with self.primary():
            pool = call("cuMemPoolCreate", properties)
            call("cuMemPoolSetAttribute", pool, threshold, cuda.cuuint64_t(MOST_IDLE_BYTES))
        return pool

    def wait_for(self, stream: int) -> None:
        with self.current(), relaxed_capture():
            call("cuStreamSynchronize", stream or LEGACY_STREAM)

    def elapsed_ms(self, start: Any, end: Any) -> float:
        """The time between two events that have happened."""
        elapsed, events = ctypes.c_float(), [ctypes.c_void_p(int(each)) for each in (start, end)]
        check(function("cuEventElapsedTime")(ctypes.byref(elapsed), *events), "cuEventElapsedTime")
        return elapsed.value

    def current_stream(self) -> int:
        """That of torch or CuPy, if either is at work on a stream of its own."""
        return torch.current_stream(self.gpu) or cupy.current_stream(self.gpu)

    def is_capturing(self, stream: int) -> bool:
        return stream > LEGACY_STREAM and bool(self.call("cuStreamIsCapturing", stream))

    def is_any_capturing(self) -> bool:
        """Whether any thread is capturing a graph, on one of torch's streams or on a blocking stream."""
        if self.capturing_stream():
            return True
        with self.current():
            status = cuda.cuStreamIsCapturing(LEGACY_STREAM)[0]
            if status == cuda.CUresult.CUDA_ERROR_STREAM_CAPTURE_IMPLICIT:
                return True
            pooled = torch.pooled_streams(self.gpu) if torch.uses_gpu() and has_other_threads() else ()
            return any(call("cuStreamIsCapturing", stream) for stream in pooled)

    def capturing_stream(self) -> int:
        """The stream on which torch or CuPy is capturing a graph in this thread, or 0."""
        if "torch" not in sys.modules and "cupy" not in sys.modules:
            return 0
        if (stream := torch.current_stream(self.gpu)) and self.is_capturing(stream):
            return stream
        if (stream := cupy.current_stream(self.gpu)) and self.is_capturing(stream):
            return stream
        return 0


class ContextSwitch:
    """Makes a GPU's primary context current if it must, and gives the thread back any other that it had."""

    __slots__ = ("_before", "_for_streams", "_gpu", "_waits")

    def __init__(self, gpu: GpuContext, for_streams: bool) -> None:
        self._gpu, self._for_streams, self._before, self._waits = gpu, for_streams, None, False

    def __enter__(self) -> None:
        gpu = self._gpu
        status, before = cuda.cuCtxGetCurrent()
        if status:
            check(status, "cuCtxGetCurrent")
        if int(before) == gpu.primary_handle:
            return
        if self._for_streams and int(before) and int(call("cuCtxGetDevice")) == int(gpu.handle):
            if gpu.driver_version >= _FIRST_WITH_GREEN_CONTEXTS and int(
                call("cuStreamGetGreenCtx", LEGACY_STREAM)
            ):
                return
            # Our code cannot run in this context, and no stream orders its work against the primary one's.
            call("cuCtxSynchronize")
            self._waits = True
        # A thread with no context is on GPU 0, so it may keep that one, which spares later launches.
        if int(before) or gpu.gpu:
            self._before = before
        call("cuCtxSetCurrent", gpu.primary_handle)

    def __exit__(self, *exception: object) -> None:
        if self._before is not None:
            try:
                if self._waits:
                    call("cuCtxSynchronize")
            finally:
                call("cuCtxSetCurrent", self._before)


@contextlib.contextmanager
def relaxed_capture() -> Iterator[None]:
    """Without this, allocating, freeing or waiting spoils a graph that any thread is capturing."""
    status, mode = cuda.cuThreadExchangeStreamCaptureMode(RELAXED)
    try:
        yield
    finally:
        if not status:
            cuda.cuThreadExchangeStreamCaptureMode(mode)
