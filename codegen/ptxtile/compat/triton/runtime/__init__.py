"""The classes that libraries subclass or test for, where Triton keeps them."""

from ptxtile.compat import lazy
from ptxtile.diagnostics import OutOfResources
from ptxtile.launch.autotune import Autotuner, Config, Heuristics, autotune, heuristics
from ptxtile.launch.jit import JITFunction, KernelInterface
from ptxtile.launch.wrappers import MockTensor, TensorWrapper, reinterpret

__all__ = [
    "Autotuner",
    "Config",
    "Heuristics",
    "JITFunction",
    "KernelInterface",
    "MockTensor",
    "OutOfResources",
    "TensorWrapper",
    "autotune",
    "heuristics",
    "reinterpret",
]
__getattr__ = lazy.attributes(__name__)
