"""`triton.compiler`."""

from ptxtile.compat import lazy
from ptxtile.compat.triton.compiler.compiler import ASTSource, CompiledKernel, compile, make_backend
from ptxtile.diagnostics import CompilationError

__all__ = ["ASTSource", "CompilationError", "CompiledKernel", "compile", "make_backend"]
__getattr__ = lazy.attributes(__name__)
