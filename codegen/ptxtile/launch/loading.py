"""Compiled kernels on their way through the driver's compiler, which works on many at once."""

from __future__ import annotations

import threading

from ptxedsl.runtime import Device
from ptxedsl.runtime.futures import Future
from ptxedsl.runtime.processes import cores
from ptxtile.launch.compiled import CompiledKernel


class Loader:
    def __init__(self, device: Device) -> None:
        self._device, self._cores = device, threading.Semaphore(max(2, cores()))
        self._first: dict[str, Future] = {}  # by the code's hash

    def start(self, compiled: CompiledKernel) -> Future:
        """Kernels with the same code wait for the first of them, and share its result."""
        if (first := self._first.get(compiled.hash)) is not None:
            return Future(self._follow, first, compiled)
        first = self._first[compiled.hash] = Future(self._load, compiled)
        if self._device.gpu is not None:
            first.start()
        return first

    def _load(self, compiled: CompiledKernel) -> None:
        with self._cores:
            compiled.entry(self._device)

    def _follow(self, first: Future, compiled: CompiledKernel) -> None:
        first.run()
        compiled.entry(self._device)
