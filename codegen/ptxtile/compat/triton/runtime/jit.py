"""`triton.runtime.jit`."""

from ptxtile.frontend import constexpr_function
from ptxtile.launch.arguments import reinterpret
from ptxtile.launch.interface import KernelParam
from ptxtile.launch.jit import JITFunction, KernelInterface, jit

__all__ = ["JITFunction", "KernelInterface", "KernelParam", "constexpr_function", "jit", "reinterpret"]
