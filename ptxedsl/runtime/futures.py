"""Work that another thread may do, and that otherwise falls to the thread that needs it.

`concurrent.futures` cannot serve. Its executors refuse work once the main thread has ended, though other
threads and `atexit` handlers may still launch kernels, and one that fails to start a thread raises with the
work still queued.
"""

from __future__ import annotations

import contextlib
import functools
import threading
from collections.abc import Callable
from typing import Any

_NAME = "ptxedsl"


class Future:
    def __init__(self, work: Callable[..., object], *arguments: Any) -> None:
        self._work: Callable[[], object] | None = functools.partial(work, *arguments)
        self._error: Exception | None = None
        self._lock = threading.Lock()

    def start(self) -> None:
        """On a thread of its own, which the interpreter's exit waits for."""
        start_thread(self.run, daemon=False)

    def run(self) -> None:
        """Returns when the work has been done, by this thread unless another has begun it."""
        with self._lock:
            work, self._work = self._work, None
            try:
                if work:
                    work()
            except Exception as error:
                self._error = error

    def result(self) -> None:
        """As `run`, and raises what the work raised."""
        self.run()
        if self._error:
            raise self._error

    def cancel(self) -> None:
        """Returns when no thread is doing the work, or ever will."""
        with self._lock:
            self._work = None


def has_other_threads() -> bool:
    """Whether the program has any thread but this one, not counting ours."""
    this = threading.current_thread()
    return any(thread is not this and thread.name != _NAME for thread in threading.enumerate())


def start_thread(work: Callable[[], object], daemon: bool) -> bool:
    """False if the process has all the threads that it may have, or is ending."""
    with contextlib.suppress(RuntimeError):
        threading.Thread(target=work, name=_NAME, daemon=daemon).start()
        return True
    return False
