"""Compiled PTX that the driver turns into machine code in the background, as soon as it exists.

A compile worker has no context on the GPU, so this half of the work falls to the program.
"""

from __future__ import annotations

import os
import threading

from ptxedsl.runtime import devices
from ptxedsl.runtime.frameworks import torch
from ptxedsl.runtime.futures import Future
from ptxtile.compat.target import uses_emulator
from ptxtile.launch import store
from ptxtile.launch.store import Product
from ptxtile.plan import Options

_CORES = threading.Semaphore(os.cpu_count() or 1)


class Assembly:
    def __init__(self, product: Product, options: Options) -> None:
        self.product, self.options = product, options
        self._future = Future(_assemble, product.ptx)
        if torch.uses_gpu() and not uses_emulator():
            self._future.start()

    def __reduce__(self) -> tuple[object, ...]:
        product = self.product
        parts = (product.key, product.ptx, product.plan, product.remarks, product.guards)
        return _restore, (store.to_json(parts), self.options)

    def wait(self) -> None:
        """Loading the code does whatever is left, and reports whatever went wrong."""
        self._future.cancel()


def _restore(parts: object, options: Options) -> Assembly:
    return Assembly(Product(*store.from_json(parts)), options)


def _assemble(ptx: str) -> None:
    """Into the disk cache. This thread has no current GPU, and must open none that the program has not."""
    from ptxedsl.runtime.driver import call, cuda

    for ordinal in range(call("cuDeviceGetCount")):
        if cuda.cuDevicePrimaryCtxGetState(call("cuDeviceGet", ordinal))[2]:
            with _CORES:
                devices.device(ordinal).machine_code(ptx)
            return
