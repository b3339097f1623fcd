"""`triton.runtime.autotuner`."""

from ptxtile.diagnostics import OutOfResources
from ptxtile.launch.autotune import Autotuner, Config, Heuristics, autotune, heuristics
from ptxtile.launch.jit import JITFunction, KernelInterface

__all__ = [
    "Autotuner",
    "Config",
    "Heuristics",
    "JITFunction",
    "KernelInterface",
    "OutOfResources",
    "autotune",
    "heuristics",
]
