"""`triton.experimental.gluon`. Packages import it and define its kernels whether or not they run any.

So all of that works, and only launching such a kernel is refused.
"""

from __future__ import annotations

import functools
import types
from collections.abc import Callable
from typing import Any, NoReturn

from ptxtile import language as tl
from ptxtile.diagnostics import CompilationError
from ptxtile.frontend import aggregate, constexpr_function
from ptxtile.language.context import ACTIVE, error
from ptxtile.launch.jit import JITFunction

__all__ = ["GluonJITFunction", "aggregate", "constexpr_function", "jit"]
__path__: list[str] = []  # the finder makes its modules


class GluonJITFunction(JITFunction):
    def is_gluon(self) -> bool:
        return True

    def _launch(self, *arguments: Any, **keywords: Any) -> NoReturn:
        raise CompilationError(
            self.span,
            f"{self.__name__} is written in Gluon, which ptxtile does not compile",
            "Choose the library's Triton kernel for this operation, or run this program with Triton itself.",
        )


def jit(fn: Callable[..., Any] | None = None, **options: Any) -> Any:
    return functools.partial(jit, **options) if fn is None else GluonJITFunction(fn, **options)


class Unsupported(types.ModuleType):
    """Any module, class, function or value of Gluon's. It can be named, called, subclassed and annotated."""

    __path__: list[str] = []  # noqa: RUF012

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        shared = vars(tl).get(name)
        if name in ("constexpr", "dtype", "pointer_type") or isinstance(shared, tl.dtype):
            return shared
        return vars(self).setdefault(name, Unsupported(f"{self.__name__}.{name}"))

    def __call__(self, *args: Any, **kwargs: Any) -> Unsupported:
        if ACTIVE.get(None):
            raise error(f"{self.__name__} is part of Gluon, which ptxtile does not compile")
        return self

    def __mro_entries__(self, bases: object) -> tuple[()]:
        return ()

    def __instancecheck__(self, value: object) -> bool:
        return value is self

    __getitem__ = __or__ = __ror__ = __call__
    __iter__ = None


def __getattr__(name: str) -> Any:
    if name not in ("amd", "language", "nvidia"):
        raise AttributeError(f"ptxtile lacks triton.experimental.gluon.{name}")
    return module(f"triton.experimental.gluon.{name}")


@functools.cache
def module(name: str) -> Unsupported:
    return Unsupported(name)
