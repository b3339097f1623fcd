"""A staging session: temporary GPU memory for host data, copies in, launches, and copies out."""

from __future__ import annotations

import collections
import ctypes
import operator
from itertools import repeat
from typing import Any, Final

from ptxedsl.runtime.backend import LEGACY_STREAM
from ptxedsl.runtime.context import RELAXED, GpuContext, relaxed_capture
from ptxedsl.runtime.driver import check, cuda
from ptxedsl.runtime.errors import LaunchError

ALIGNMENT: Final = 256  # of the driver's allocations
SHORTEST_PARALLEL_COPY: Final = 8 << 20  # below this, waking threads costs more than they save
NOT_CAPTURABLE: Final = (
    "a CUDA graph can only capture a launch whose arrays are all on the GPU, on one stream"
)
_ARENA_BYTES: Final = 4 << 20
_BOUNCE_BYTES: Final = 256 << 10
_address_of: Final = operator.itemgetter(1)


class _Workspace:
    """Memory that small calls reuse, one at a time.

    The driver's pool would add a tenth to such a call, and the driver is a few microseconds slower to bring
    a short result to pageable memory than we are through a pinned bounce buffer.
    """

    def __init__(self, gpu: GpuContext) -> None:
        self.arena = gpu.allocate(_ARENA_BYTES, self)
        self.bounce = gpu.allocate(_BOUNCE_BYTES, self, is_pinned=True)


_idle_workspaces: Final[dict[GpuContext, list[_Workspace]]] = collections.defaultdict(list)


class StagingSession:
    """A context manager. All that was queued on the stream has ended when it exits.

    Python raises KeyboardInterrupt only between bytecodes. So a block enters and leaves `_blocks` in the same
    C call, `map`, that allocates or frees it, and no interrupt can lose one.
    """

    __slots__ = ("_blocks", "_bounce", "_capture_mode", "_stream", "_switch", "_used", "_workspace", "gpu")

    def __init__(self, gpu: GpuContext, stream: int = 0) -> None:
        self._blocks: list[tuple[int, Any]] = []  # the driver's status and address
        self.gpu, self._stream = gpu, stream or LEGACY_STREAM
        self._used = 0  # bytes of the arena
        self._bounce: tuple[int, int, int] | None = None  # a result's destination, bounce buffer and size

    def __enter__(self) -> StagingSession:
        gpu = self.gpu
        if gpu.capturing_stream() if self._stream == LEGACY_STREAM else gpu.is_capturing(self._stream):
            raise LaunchError(NOT_CAPTURABLE)
        try:
            self._workspace = _idle_workspaces[gpu].pop()
        except IndexError:
            self._workspace = _Workspace(gpu)
        self._switch = gpu.current()
        self._switch.__enter__()
        # Or our waits would spoil a graph that another thread is capturing.
        self._capture_mode = cuda.cuThreadExchangeStreamCaptureMode(RELAXED)[1]
        return self

    def __exit__(self, error: object, *rest: object) -> None:
        has_ended = False
        try:
            if error is None:
                if self._blocks:  # first, because the pool trims itself when its stream is waited for
                    self._free_blocks()
                self.wait()
                has_ended = True
        finally:
            if not has_ended:
                self._abandon()
            cuda.cuThreadExchangeStreamCaptureMode(self._capture_mode)
            self._switch.__exit__()
            _idle_workspaces[self.gpu].append(self._workspace)

    def __del__(self) -> None:
        if getattr(self, "_blocks", None):  # an interrupt came as `__exit__` began
            with self.gpu.current(), relaxed_capture():
                self._abandon()

    def allocate(self, size: int) -> int:
        """The address of so many bytes, on a 256-byte boundary, until the session ends."""
        start = self._used
        end = start + (size + -size % ALIGNMENT or ALIGNMENT)
        if end > _ARENA_BYTES:
            return self._allocate_block(end - start)
        self._used = end
        return self._workspace.arena + start

    def upload(self, device: int, host: int, size: int) -> None:
        if size >= SHORTEST_PARALLEL_COPY:
            from ptxedsl.runtime import parallel_copy

            parallel_copy.upload(self.gpu, device, host, size, self._stream)
        elif size and (status := cuda.cuMemcpyHtoDAsync(device, host, size, self._stream)[0]):
            check(status, "the copy to the GPU")

    def download(self, host: int, device: int, size: int) -> None:
        """The bytes may not be there until `wait`, or the end of the session."""
        if size >= SHORTEST_PARALLEL_COPY:
            from ptxedsl.runtime import parallel_copy

            return parallel_copy.download(self.gpu, host, device, size, self._stream)
        if 0 < size <= _BOUNCE_BYTES and not self._bounce:
            self._bounce = host, self._workspace.bounce, size
            host = self._workspace.bounce
        if size and (status := cuda.cuMemcpyDtoHAsync(host, device, size, self._stream)[0]):
            check(status, "the copy from the GPU")

    def wait(self) -> None:
        if status := cuda.cuStreamSynchronize(self._stream)[0]:
            check(status, "cuStreamSynchronize")
        if arrived := self._bounce:
            ctypes.memmove(*arrived)
            self._bounce = None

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
