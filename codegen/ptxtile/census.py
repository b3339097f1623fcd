"""Records the operations and lowering paths that a compile reaches, for the fuzzer's coverage report."""

from __future__ import annotations

import contextlib
import contextvars
from collections.abc import Iterable, Iterator
from typing import Final

_REACHED: Final[contextvars.ContextVar[set[str] | None]] = contextvars.ContextVar("coverage", default=None)


def record(names: Iterable[str]) -> None:
    if (reached := _REACHED.get()) is not None:
        reached.update(names)


@contextlib.contextmanager
def recording() -> Iterator[set[str]]:
    token = _REACHED.set(reached := set[str]())
    try:
        yield reached
    finally:
        _REACHED.reset(token)
