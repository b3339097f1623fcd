"""`triton.runtime.jit`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ptxtile.compat.signatures import mangle_type, native_specialize_impl
from ptxtile.frontend import constexpr_function
from ptxtile.launch.arguments import reinterpret
from ptxtile.launch.interface import KernelParam
from ptxtile.launch.jit import JITFunction, KernelInterface, jit

__all__ = [
    "ConstexprFunction",
    "JITFunction",
    "KernelInterface",
    "KernelParam",
    "constexpr_function",
    "jit",
    "mangle_type",
    "native_specialize_impl",
    "reinterpret",
]


class _ConstexprFunctions(type):
    def __call__(cls, fn: Callable[..., Any]) -> Any:
        return constexpr_function(fn)

    def __instancecheck__(cls, value: object) -> bool:
        return hasattr(value, "runs_at_compile_time")


class ConstexprFunction(metaclass=_ConstexprFunctions):
    """What `constexpr_function` returns counts as an instance."""
