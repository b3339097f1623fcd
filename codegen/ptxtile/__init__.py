"""A tile compiler with the names and meaning of Triton's."""

from __future__ import annotations

import importlib
from typing import TYPE_CHECKING, Any

from ptxedsl.runtime import LaunchError
from ptxtile import language
from ptxtile.arithmetic import cdiv, next_power_of_2
from ptxtile.diagnostics import CompilationError, OutOfResources
from ptxtile.frontend import aggregate, constexpr_function
from ptxtile.frontend.ptx_functions import ptx_function
from ptxtile.launch.autotune import Config, autotune, heuristics
from ptxtile.launch.descriptors import set_allocator
from ptxtile.launch.jit import JITFunction, KernelInterface, jit
from ptxtile.launch.signature import ArrayType, ScalarType
from ptxtile.launch.wrappers import reinterpret

__all__ = [
    "ArrayType",
    "CompilationError",
    "Config",
    "JITFunction",
    "KernelInterface",
    "LaunchError",
    "OutOfResources",
    "ScalarType",
    "aggregate",
    "autotune",
    "cdiv",
    "constexpr_function",
    "heuristics",
    "install_as_triton",
    "jit",
    "language",
    "next_power_of_2",
    "ptx_function",
    "reinterpret",
    "set_allocator",
]


def install_as_triton() -> None:
    """From here on, `import triton` gives ptxtile. Modules that have imported the real one keep it."""
    from ptxtile.compat import finder

    finder.install()


if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name in ("testing", "tools"):
            return importlib.import_module(f"{__name__}.{name}")
        if name in ("knobs", "runtime"):  # for `import ptxtile as triton`
            return importlib.import_module(f"{__name__}.compat.triton.{name}")
        if name == "__version__":
            return importlib.import_module("importlib.metadata").version("ptxedsl")
        raise AttributeError(f"ptxtile has no {name!r}: if Triton has, it is a name that ptxtile lacks")
