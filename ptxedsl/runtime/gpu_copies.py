"""The copies of GPU arrays on which the emulator runs a launch. Kernels still see the GPU's addresses."""

from __future__ import annotations

import contextlib
import functools
from typing import TYPE_CHECKING, Any

import numpy as np

from ptxedsl.runtime.errors import LaunchError

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from ptxedsl.runtime.context import GpuContext
    from ptxedsl.runtime.frameworks.base import ArrayInfo


@functools.cache
def _context(ordinal: int) -> GpuContext:
    from ptxedsl.runtime import driver
    from ptxedsl.runtime.context import GpuContext

    driver.initialise()
    return GpuContext(ordinal)


def download(ordinal: int, address: int, into: NDArray[Any]) -> None:
    """After all the work that is queued on the GPU, on any stream."""
    gpu = _context(ordinal)
    if gpu.capturing_stream():
        raise LaunchError("the emulator cannot check a launch while a CUDA graph is being captured")
    with gpu.current(), gpu.primary():
        gpu.call("cuCtxSynchronize")
        if into.nbytes:
            gpu.call("cuMemcpyDtoH", into.ctypes.data, address, into.nbytes)


def _upload_changes(ordinal: int, address: int, before: NDArray[np.uint8], after: NDArray[np.uint8]) -> None:
    changed = before != after
    if changed.any():
        first, end = int(changed.argmax()), len(changed) - int(changed[::-1].argmax())
        gpu = _context(ordinal)
        with gpu.current(), gpu.primary():
            gpu.call("cuMemcpyHtoD", address + first, after.ctypes.data + first, end - first)
            gpu.call("cuCtxSynchronize")  # the copy may return early, and other streams do not wait for it


class GpuCopies(contextlib.ExitStack):
    """What the kernel changed goes back at the end, after a fault too."""

    def fetch(self, array: ArrayInfo, address: int, into: NDArray[np.uint8]) -> None:
        assert array.gpu is not None
        download(array.gpu, address, into)
        self.callback(_upload_changes, array.gpu, address, into.copy(), into)
