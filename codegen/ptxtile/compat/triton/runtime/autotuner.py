"""`triton.runtime.autotuner`."""

from ptxtile.compat.triton.runtime.errors import CompileTimeAssertionFailure, OutOfResources, PTXASError
from ptxtile.launch.autotune import Autotuner, Config, Heuristics, autotune, heuristics
from ptxtile.launch.jit import JITFunction, KernelInterface

__all__ = [
    "Autotuner",
    "CompileTimeAssertionFailure",
    "Config",
    "Heuristics",
    "JITFunction",
    "KernelInterface",
    "OutOfResources",
    "PTXASError",
    "autotune",
    "heuristics",
]
