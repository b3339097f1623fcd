# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls
"""Puts a worker process's device under stress: scattered stores in every kernel, and a busy second stream."""

from __future__ import annotations

import functools
import random
import time
from collections.abc import Iterator
from typing import Any, Final

import ptxedsl
import ptxtile
import ptxtile.language as tl
from ptxedsl import Module, Space, Variable, runtime
from ptxtools.tilefuzz.soak.scatter import LINE_BYTES, STORES, Scratch, with_scattered_stores

_GPU_LINES: Final = 1 << 19  # 64 MiB, which is more than the L2 cache holds
_EMULATOR_LINES: Final = 1 << 8
_CHURN_WORDS: Final = 1 << 24
_CHURN_STEPS: Final = 200
_FEWEST_LAUNCHES: Final = 2


@ptxtile.jit(do_not_specialize=["steps"])
def churn(words, steps, WORDS: tl.constexpr):
    at = (tl.program_id(0) * 128 + tl.arange(0, 128)).to(tl.uint32)
    for step in range(steps):
        at = at * 1664525 + 1013904223
        tl.store(words + at // 256 % WORDS, step)


class Stress:
    """Lasts as long as the process, as the kernels that it has edited stay loaded."""

    def __init__(self) -> None:
        self._device, self.launched = runtime.device(), 0
        self._scratch = self._emulator_scratch() if self._device.gpu is None else self._prepare_gpu()
        load = type(self._device).load

        def load_with_stores(device: runtime.Device, code: Module | str) -> Any:
            module = ptxedsl.parse(code) if isinstance(code, str) else code
            return load(device, with_scattered_stores(module, self._scratch))

        type(self._device).load = load_with_stores  # type: ignore[method-assign, assignment]

    @staticmethod
    def _emulator_scratch() -> Scratch:
        size = (_EMULATOR_LINES + STORES) * LINE_BYTES
        lines = Variable("soak_scratch", Space.GLOBAL, ptxedsl.b8, (size,), align=LINE_BYTES)
        return Scratch(lines, lines, _EMULATOR_LINES)

    def _prepare_gpu(self) -> Scratch:
        from ptxedsl.runtime.driver import cuda

        gpu: Any = self._device
        self._stream = int(gpu.call("cuStreamCreate", cuda.CUstream_flags.CU_STREAM_NON_BLOCKING))
        self._words = runtime.DeviceArray(_CHURN_WORDS, "int32")
        self._keep_busy()  # which loads `churn` unedited
        size = (_GPU_LINES + STORES) * LINE_BYTES
        self._near = runtime.DeviceArray(size, "uint8")
        pinned = int(gpu.call("cuMemHostAlloc", size, cuda.CU_MEMHOSTALLOC_DEVICEMAP))
        return Scratch(self._near.address, pinned, _GPU_LINES)

    def _keep_busy(self) -> None:
        gpu: Any = self._device
        gpu.wait_for(self._stream)  # or its queue would grow without end
        blocks = random.randint(1, gpu.multiprocessors)
        churn[(blocks,)](self._words, _CHURN_STEPS, _CHURN_WORDS, stream=self._stream)

    def launches(self, seconds: float) -> Iterator[int]:
        """Numbers the launches to make. The clock starts after the first, which compiles."""
        self.launched, end = 0, 0.0
        while self.launched < _FEWEST_LAUNCHES or time.monotonic() < end:
            if self._device.gpu is not None:
                self._keep_busy()
            self.launched += 1
            yield self.launched
            end = end or time.monotonic() + seconds


stress = functools.cache(Stress)
