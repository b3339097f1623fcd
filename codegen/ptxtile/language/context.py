"""The kernel that is being compiled in this thread, which every function of the language adds to."""

from __future__ import annotations

import contextlib
import contextvars
from collections.abc import Callable, Iterator
from typing import Any, Final

from ptxtile.diagnostics import CompilationError, Span
from ptxtile.ir import Block, Builder, Value
from ptxtile.plan import Options


class Context(Builder):
    def __init__(self, block: Block, span: Span, options: Options, inline: Callable[..., Any]) -> None:
        super().__init__(block, span)
        self.options = options
        self.inline = inline  # (jit function, args, kwargs) -> its result
        self.checks_overflow = options.debug
        # Run-time constants that are also accepted where a constexpr is required.
        self.known: dict[Value, Any] = {}

    @property
    def capability(self) -> int:
        """The target's compute capability: 90 for sm_90a."""
        return int(self.options.target.removeprefix("sm_").rstrip("af"))

    @contextlib.contextmanager
    def wrapping(self) -> Iterator[None]:
        """Let integers overflow unchecked, even when debugging."""
        before, self.checks_overflow = self.checks_overflow, False
        try:
            yield
        finally:
            self.checks_overflow = before


ACTIVE: Final[contextvars.ContextVar[Context | None]] = contextvars.ContextVar("kernel", default=None)


def current(otherwise: str = "the tile language can only be used inside a jit function") -> Context:
    context = ACTIVE.get()
    if context is None:
        raise RuntimeError(otherwise)
    return context


def error(problem: str, remedy: str = "") -> CompilationError:
    """The user's mistake, placed at the expression being compiled."""
    return CompilationError(current().span, problem, remedy)
