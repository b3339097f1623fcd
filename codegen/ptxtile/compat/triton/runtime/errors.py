"""`triton.runtime.errors`."""

from ptxedsl.errors import PtxError
from ptxtile.compat.triton.errors import TritonError
from ptxtile.diagnostics import CompilationError, CompileTimeAssertionFailure, OutOfResources

__all__ = ["CompilationError", "CompileTimeAssertionFailure", "OutOfResources", "PTXASError", "TritonError"]

PTXASError = PtxError  # what the driver's assembler raises
