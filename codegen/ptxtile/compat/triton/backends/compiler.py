"""`triton.backends.compiler`."""

from ptxtile.compat.target import GPUTarget

__all__ = ["GPUTarget"]
