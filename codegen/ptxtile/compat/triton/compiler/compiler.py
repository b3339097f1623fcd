"""`triton.compiler.compiler`."""

from typing import Any, NoReturn

from ptxtile.launch.compiled import CompiledKernel

__all__ = ["ASTSource", "CompiledKernel", "compile", "make_backend"]


def compile(*arguments: Any, **keywords: Any) -> NoReturn:
    raise NotImplementedError(
        "ptxtile stands in for Triton here, and has none of its compiler's internals (triton.compile, "
        "ASTSource, back ends), which torch.compile's Inductor uses for the kernels that it generates. "
        'Use torch.compile(backend="aot_eager"), or do not call install_as_triton(): ptxtile and a real '
        "Triton work side by side."
    )


ASTSource = make_backend = compile
