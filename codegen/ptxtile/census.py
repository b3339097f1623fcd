"""Tells whoever asks, such as the fuzzer, which of its ways the compiler took."""

from __future__ import annotations

import contextlib
import contextvars
from collections.abc import Iterable, Iterator
from typing import Final

_TAKEN: Final[contextvars.ContextVar[set[str] | None]] = contextvars.ContextVar("census", default=None)


def note(names: Iterable[str]) -> None:
    if (taken := _TAKEN.get()) is not None:
        taken.update(names)


@contextlib.contextmanager
def taking() -> Iterator[set[str]]:
    token = _TAKEN.set(taken := set[str]())
    try:
        yield taken
    finally:
        _TAKEN.reset(token)
