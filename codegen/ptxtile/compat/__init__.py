"""Standing in for Triton, under its own module paths."""

from __future__ import annotations

import importlib
import importlib.machinery
import importlib.util
import sys
import types
from collections.abc import Iterator, Sequence
from typing import Any, NoReturn

import ptxtile
from ptxtile import diagnostics, runtime
from ptxtile.launch import store
from ptxtile.launch.arguments import KernelParam
from ptxtile.launch.compiled import CompiledKernel
from ptxtile.runtime.driver import Driver, GPUTarget

TRITON_VERSION = "3.9.0"  # some libraries refuse older ones on Hopper


def install() -> None:
    sys.modules["triton"] = ptxtile
    if any(isinstance(finder, _Finder) for finder in sys.meta_path):
        return
    for name in [name for name in sys.modules if name.startswith("triton.")]:
        del sys.modules[name]
    vars(ptxtile).update(
        __version__=TRITON_VERSION, compile=_refuse_compiling, TritonError=diagnostics.CompilationError
    )
    sys.meta_path.insert(0, _Finder())
    ptxtile.__class__ = _AsTriton
    for path, names in _modules().items():
        spec = importlib.machinery.ModuleSpec(f"triton.{path}", None, is_package=True)
        module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
        vars(module).update(names, __getattr__=_fallback(path))
        parent, _, child = spec.name.rpartition(".")
        setattr(importlib.import_module(parent), child, module)


class _AsTriton(types.ModuleType):
    """Keeps `triton.compiler` in place when our own module of that name is first imported."""

    compiler = property(lambda self: sys.modules["triton.compiler"], lambda self, module: None)


def _lacking(name: str) -> str:
    return f"{name} does not exist in ptxtile, which stands in for Triton here"


def _refuse_compiling(*arguments: Any, **keywords: Any) -> NoReturn:
    raise NotImplementedError(
        "ptxtile stands in for Triton here, and has none of its compiler's internals (triton.compile, "
        "ASTSource, back ends), which torch.compile's Inductor uses for the kernels that it generates. "
        'Use torch.compile(backend="aot_eager"), or do not call install_as_triton(): ptxtile and a real '
        "Triton work side by side."
    )


def _modules() -> dict[str, dict[str, Any]]:
    """The modules of Triton that have no namesake here, parents first."""

    def named(*objects: Any) -> dict[str, Any]:
        return {each.__name__: each for each in objects}

    errors = named(
        diagnostics.CompilationError, diagnostics.CompileTimeAssertionFailure, diagnostics.OutOfResources
    )
    errors["TritonError"] = diagnostics.CompilationError
    internals = dict.fromkeys(("compile", "make_backend", "ASTSource"), _refuse_compiling)
    compiler = errors | internals | named(CompiledKernel)
    wrappers = {name: getattr(runtime, name) for name in runtime.__all__}
    return {
        "errors": errors,
        "runtime.errors": errors,
        "runtime.jit": wrappers | named(ptxtile.jit, ptxtile.constexpr_function, KernelParam),
        "runtime.autotuner": wrappers,
        "runtime.cache": {"triton_key": store.compiler_version},
        "runtime.interpreter": named(type("InterpretedFunction", (), {})),  # only ever tested for
        "compiler": compiler,
        "compiler.compiler": compiler,
        "compiler.errors": errors,
        "backends": {"backends": {"nvidia": types.SimpleNamespace(driver=Driver)}},
        "backends.compiler": named(GPUTarget),
    }


def _fallback(path: str) -> Any:
    def attribute(name: str) -> Any:
        # The attribute `ptxtile.compiler` now leads here, and still serves our own module's names.
        if path == "compiler" and name in ("compile_function", "Compilation"):
            return getattr(importlib.import_module("ptxtile.compiler"), name)
        raise AttributeError(_lacking(f"triton.{path}.{name}"))

    return attribute


class _Finder:
    """Makes `triton.language.math` the very module `ptxtile.language.math`, and so on."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> importlib.machinery.ModuleSpec | None:
        if not name.startswith("triton."):
            return None
        try:
            exists = importlib.util.find_spec(_ours(name)) is not None
        except ModuleNotFoundError:
            exists = False
        if exists:
            return importlib.machinery.ModuleSpec(name, self)  # type: ignore[arg-type]
        if sys._getframe(2).f_code.co_name == "find_spec":  # a probe, which expects None
            return None
        raise ModuleNotFoundError(_lacking(f"the module {name}"), name=name)

    def create_module(self, spec: object) -> None:
        return None

    def exec_module(self, module: types.ModuleType) -> None:
        sys.modules[module.__name__] = importlib.import_module(_ours(module.__name__))

    def find_distributions(self, context: Any) -> Iterator[Any]:
        """So that `importlib.metadata.version("triton")` agrees with `triton.__version__`."""
        if context.name == "triton":
            from ptxtile.compat.distribution import TritonDistribution

            yield TritonDistribution()


def _ours(name: str) -> str:
    return "ptxtile" + name.removeprefix("triton")
