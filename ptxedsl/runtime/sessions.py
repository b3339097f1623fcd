"""A staging session: temporary GPU memory for host data, copies in, launches, and copies out."""

from __future__ import annotations

import ctypes
import operator
from itertools import repeat
from typing import Any, Final

from ptxedsl.runtime.backend import LEGACY_STREAM
from ptxedsl.runtime.context import RELAXED, GpuContext
from ptxedsl.runtime.driver import allocate_pinned, call, check, cuda
from ptxedsl.runtime.errors import LaunchError

ALIGNMENT: Final = 256  # of the driver's allocations
SHORTEST_PARALLEL_COPY: Final = 8 << 20  # below this, waking threads costs more than they save
NOT_CAPTURABLE: Final = (
    "a CUDA graph can only capture a launch whose arrays are all on the GPU, on one stream"
)
_SMALLEST_BLOCK: Final = 1 << 20  # so that a small call asks the driver's pool only once
# The driver is a few microseconds slower to bring a short result to pageable memory than we are.
_BOUNCE_BYTES: Final = 256 << 10
_idle_bounce_buffers: Final[list[int]] = []
_address_of: Final = operator.itemgetter(1)


class StagingSession:
    """A context manager. All that was queued on the stream has ended when it exits.

    Python raises KeyboardInterrupt only between bytecodes. So a block enters and leaves `_blocks` in the same
    C call, `map`, that allocates or frees it, and no interrupt can lose one.
    """

    __slots__ = ("_blocks", "_bounce", "_capture_mode", "_end", "_next", "_stream", "_switch", "gpu")

    def __init__(self, gpu: GpuContext, stream: int = 0) -> None:
        self._blocks: list[tuple[int, Any]] = []  # the driver's status and address
        self.gpu, self._stream = gpu, stream or LEGACY_STREAM
        self._next = self._end = 0  # the unused part of the last small block
        self._bounce: tuple[int, int, int] | None = None  # a result's destination, bounce buffer and size

    def __enter__(self) -> StagingSession:
        if (
            self.gpu.capturing_stream()
            if self._stream == LEGACY_STREAM
            else self.gpu.is_capturing(self._stream)
        ):
            raise LaunchError(NOT_CAPTURABLE)
        self._switch = self.gpu.current()
        self._switch.__enter__()
        # Or our waits would spoil a graph that another thread is capturing.
        self._capture_mode = call("cuThreadExchangeStreamCaptureMode", RELAXED)
        return self

    def __exit__(self, error: object, *rest: object) -> None:
        has_ended = False
        try:
            if error is None:
                self._free_blocks()  # first, because the pool trims itself when its stream is waited for
                self.wait()
                has_ended = True
        finally:
            if not has_ended:
                self._abandon()
            cuda.cuThreadExchangeStreamCaptureMode(self._capture_mode)
            self._switch.__exit__()

    def __del__(self) -> None:
        if getattr(self, "_blocks", None):  # an interrupt came as `__exit__` began
            with self.gpu.current():
                self._abandon()

    def allocate(self, size: int) -> int:
        """The address of so many bytes, on a 256-byte boundary, until the session ends."""
        size += -size % ALIGNMENT if size else ALIGNMENT
        if size >= _SMALLEST_BLOCK:
            return self._allocate_block(size)
        if self._next + size > self._end:
            self._next = self._allocate_block(_SMALLEST_BLOCK)
            self._end = self._next + _SMALLEST_BLOCK
        self._next += size
        return self._next - size

    borrow = allocate

    def upload(self, device: int, host: int, size: int) -> None:
        if size >= SHORTEST_PARALLEL_COPY:
            from ptxedsl.runtime import parallel_copy

            parallel_copy.upload(device, host, size, self._stream)
        elif size and (status := cuda.cuMemcpyHtoDAsync(device, host, size, self._stream)[0]):
            check(status, "the copy to the GPU")

    def download(self, host: int, device: int, size: int) -> None:
        """The bytes may not be there until `wait`, or the end of the session."""
        if size >= SHORTEST_PARALLEL_COPY:
            from ptxedsl.runtime import parallel_copy

            return parallel_copy.download(host, device, size, self._stream)
        if 0 < size <= _BOUNCE_BYTES and not self._bounce:
            try:
                buffer = _idle_bounce_buffers.pop()
            except IndexError:
                with self.gpu.primary():
                    buffer = allocate_pinned(_BOUNCE_BYTES)
            self._bounce, host = (host, buffer, size), buffer
        if size and (status := cuda.cuMemcpyDtoHAsync(host, device, size, self._stream)[0]):
            check(status, "the copy from the GPU")

    def wait(self) -> None:
        if status := cuda.cuStreamSynchronize(self._stream)[0]:
            check(status, "cuStreamSynchronize")
        if arrived := self._bounce:
            ctypes.memmove(*arrived)
            self._bounce = None
            _idle_bounce_buffers.append(arrived[1])

    def _allocate_block(self, size: int) -> int:
        if (pool := self.gpu.memory_pool) is None:
            self._blocks += map(cuda.cuMemAlloc, (size,))
        else:
            self._blocks += map(cuda.cuMemAllocFromPoolAsync, (size,), (pool,), (self._stream,))
        if self._blocks[-1][0]:
            check(self._blocks.pop()[0], f"allocating {size:,} bytes for host arrays")
        return int(self._blocks[-1][1])

    def _free_blocks(self) -> None:
        """Work that is already queued may still use them. The wait that follows reports any failure."""
        if blocks := self._blocks:
            addresses = map(_address_of, map(list.pop, repeat(blocks, len(blocks))))
            if self.gpu.memory_pool is None:
                list(map(cuda.cuMemFree, addresses))
            else:
                list(map(cuda.cuMemFreeAsync, addresses, repeat(self._stream)))

    def _abandon(self) -> None:
        self._free_blocks()
        cuda.cuStreamSynchronize(self._stream)  # the host memory of a queued copy may be about to go
        if unwanted := self._bounce:
            self._bounce = None
            _idle_bounce_buffers.append(unwanted[1])
