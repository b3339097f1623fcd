"""One line on a terminal that says what a long wait is for."""

from __future__ import annotations

import sys
import time
from typing import Final, Self

_QUIET_SECONDS: Final = 0.5


class Progress:
    """A context manager, which erases its line at the end. A short wait shows nothing."""

    def __init__(self) -> None:
        self._started, self._is_shown = time.monotonic(), False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if self._is_shown:
            self._write("")

    def show(self, doing: str, done: int, total: int) -> None:
        waited = time.monotonic() - self._started
        if total > 1 and waited >= _QUIET_SECONDS and sys.stderr is not None and sys.stderr.isatty():
            self._write(f"{doing}: {done} of {total}, {waited:.0f} s")

    def _write(self, text: str) -> None:
        print(f"\r\033[K{text}", end="", file=sys.stderr, flush=True)
        self._is_shown = bool(text)
