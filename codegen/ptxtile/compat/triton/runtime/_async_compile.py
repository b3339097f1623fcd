"""`triton.runtime._async_compile`."""

from __future__ import annotations

import contextlib
from typing import Any

from ptxtile.launch import batches
from ptxtile.launch.batches import FutureKernel

__all__ = ["AsyncCompileMode", "FutureKernel"]


class AsyncCompileMode(batches.Batch):
    """Warm-ups inside it compile on all cores, and have ended when it does.

    The executor is not used: threads cannot share the work of a compiler that is written in Python.
    """

    def __init__(self, executor: object = None, *, ignore_errors: bool = False) -> None:
        super().__init__()
        self.executor, self.ignore_errors = executor, ignore_errors

    def __exit__(self, *exception: Any) -> None:
        try:
            for kernel, _ in self.warmed_up if exception[0] is None else ():
                with contextlib.suppress(*[Exception] * self.ignore_errors):
                    batches.resolved(kernel)
        finally:
            super().__exit__(*exception)
