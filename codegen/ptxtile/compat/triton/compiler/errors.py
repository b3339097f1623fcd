"""`triton.compiler.errors`."""

from ptxtile.compat.triton.errors import TritonError
from ptxtile.diagnostics import CompilationError, CompileTimeAssertionFailure, OutOfResources

__all__ = ["CompilationError", "CompileTimeAssertionFailure", "OutOfResources", "TritonError"]
