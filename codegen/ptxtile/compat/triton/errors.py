"""`triton.errors`."""

from ptxtile.diagnostics import CompilationError

TritonError = CompilationError
