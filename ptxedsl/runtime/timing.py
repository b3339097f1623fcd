"""How long the device takes over a function's work."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Self, cast

from ptxedsl.runtime.arrays import describe, empty
from ptxedsl.runtime.backend import Device
from ptxedsl.runtime.frameworks.base import ArrayInfo
from ptxedsl.runtime.memory import DeviceArray

if TYPE_CHECKING:
    from ptxedsl.runtime.gpu import Gpu

# Clearing this much empties the L2 cache, and keeps the GPU busy while the host queues the timed work.
_FLUSH_BYTES = 256 << 20


class Stopwatch:
    """Times by events on a GPU's stream, from a cold L2 cache; on the emulator, by the clock."""

    def __init__(self, device: Device, stream: int | None = None, like: ArrayInfo | None = None) -> None:
        """Its own memory comes from the framework of `like`, whose allocator may hold all the rest."""
        self._gpu = None if device.gpu is None else cast("Gpu", device)
        self._events: list[Any] = []
        self.host_ms = 0.0  # that the last call of `work` took to queue, for which the GPU may have been idle
        if self._gpu is not None:
            self._stream = self._gpu.current_stream() if stream is None else stream
            size = (_FLUSH_BYTES,)
            self._flush = describe(
                empty(size, "uint8", like=like) if like else DeviceArray(size, "uint8", device.gpu)
            )
            if like and like.gpu is not None:
                # A framework reuses freed memory at once, which is safe only on the stream that freed it.
                self._gpu.wait_for(like.framework.stream(like, like.gpu) or 0)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        while self._gpu is not None and self._events and exception[0] is None:
            self._gpu.call("cuEventDestroy", self._events.pop())

    def time(
        self, work: Callable[[], object], count: int, prepare: Callable[[], object] = tuple
    ) -> list[float]:
        """Milliseconds for each of `count` calls of `work`. `prepare` runs before each, untimed."""
        if self._gpu is None:
            return [_by_clock(work, prepare) for _ in range(count)]
        from ptxedsl.runtime.driver import call

        with self._gpu.current():
            self._events += [call("cuEventCreate", 0) for _ in range(2 * count - len(self._events))]
            pairs = list(zip(self._events[: 2 * count : 2], self._events[1::2], strict=False))
            for start, end in pairs:
                prepare()
                call("cuMemsetD32Async", self._flush.address, 0, _FLUSH_BYTES // 4, self._stream)
                call("cuEventRecord", start, self._stream)
                self.host_ms = _by_clock(work, tuple)
                call("cuEventRecord", end, self._stream)
            self._gpu.wait_for(self._stream)
            return [self._gpu.elapsed_ms(start, end) for start, end in pairs]


def _by_clock(work: Callable[[], object], prepare: Callable[[], object]) -> float:
    prepare()
    start = time.perf_counter()
    work()
    return 1e3 * (time.perf_counter() - start)
