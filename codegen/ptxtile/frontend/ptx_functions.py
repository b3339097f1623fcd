"""`@ptx_function`. The builder is imported only when a kernel first calls one."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any, overload

from ptxtile.language.constants import unwrap

_Function = Callable[..., Any]


@overload
def ptx_function(fn: _Function, *, dtype: Any = None, pack: int = 1, is_pure: bool = True) -> _Function: ...
@overload
def ptx_function(
    *, dtype: Any = None, pack: int = 1, is_pure: bool = True
) -> Callable[[_Function], _Function]: ...
def ptx_function(
    fn: _Function | None = None, *, dtype: Any = None, pack: int = 1, is_pure: bool = True
) -> Any:
    """Let kernels call `fn(k, *registers)` on tiles, where `k` is ptxedsl's builder.

    It gets `pack` elements of each tile at a time, and returns registers that hold results of `dtype`, which
    a call may give too. Unless `is_pure`, it may access memory, and runs once for each element.
    """
    if fn is None:
        return functools.partial(ptx_function, dtype=dtype, pack=pack, is_pure=is_pure)
    if not callable(fn):
        raise TypeError(f"@ptx_function goes on a Python function, not on {fn!r}")

    @functools.wraps(fn)
    def call(*args: Any, dtype: Any = dtype, **kwargs: Any) -> Any:
        from ptxtile.language import ptx

        return ptx.call(fn, args, kwargs, unwrap(dtype), unwrap(pack), bool(is_pure))

    vars(call).update(fn=fn, runs_at_compile_time=True, is_ptx_function=True)
    return call
