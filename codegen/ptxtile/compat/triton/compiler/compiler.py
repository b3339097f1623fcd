"""`triton.compiler.compiler`: compiling from a signature, and launching with Triton's arguments."""

from __future__ import annotations

import abc
import collections
import functools
from collections.abc import Callable, Mapping
from typing import Any

import attrs

from ptxedsl.runtime import LaunchError, devices
from ptxedsl.runtime.backend import MAX_GRID
from ptxtile.compat.target import GPUTarget, target_name
from ptxtile.compat.triton.backends.nvidia.compiler import CUDABackend
from ptxtile.compat.triton.compiler.assembling import Assembly
from ptxtile.compat.triton.compiler.declared import DeclaredFunction
from ptxtile.compat.triton.compiler.source import ASTSource, launch_options
from ptxtile.launch import compiled
from ptxtile.launch.options import LaunchOptions

__all__ = ["ASTSource", "CompiledKernel", "compile", "make_backend"]


def make_backend(target: GPUTarget) -> CUDABackend:
    return CUDABackend(target)


def compile(
    src: ASTSource, target: GPUTarget | None = None, options: Mapping[str, Any] | None = None
) -> CompiledKernel:
    if not isinstance(src, ASTSource):
        raise LaunchError(
            f"triton.compile takes an ASTSource here, not {src!r}: ptxtile cannot read Triton's IR, "
            "and PTX runs through ptxedsl.parse(text).load()"
        )
    target = target or GPUTarget("cuda", devices.device().target.number, 32)
    chosen = make_backend(target).parse_options(options or {})
    kernel = src.declare(launch_options(chosen, target))
    first = kernel.compile_likely(kernel.options.for_compiler(None))
    fields = {"name": first.name, "hash": first.hash, "target": target, "shared": first.shared}
    fields["cluster_dims"] = (1, 1, 1)  # of the grid that the caller gives
    return CompiledKernel(src, _metadata(**attrs.asdict(chosen), **fields), first)


def _metadata(**fields: Any) -> Any:
    """Inductor pickles a named tuple as a dict, and makes a new one of that."""
    return _metadata_type(tuple(fields))(**fields)


@functools.cache
def _metadata_type(names: tuple[str, ...]) -> Any:
    return collections.namedtuple("KernelMetadata", names)


class CompiledKernel(abc.ABC):  # noqa: B024
    """What `triton.compile` returns.

    Only `run` launches it. The code has its own parameters, block size and guards, so neither its machine
    code nor the driver's handle is given to callers, who would launch it as Triton's.

    Inductor pickles `__dict__` with `module`, `function` and `run` set to None, and then calls
    `_init_handles`. So all that cannot be pickled is in `module` and `run`.
    """

    def __init__(self, src: ASTSource, metadata: Any, first: compiled.CompiledKernel) -> None:
        assert isinstance(first.kernel, DeclaredFunction)
        self.src, self.metadata, self.packed_metadata = src, metadata, ()
        self.name, self.hash = first.name, first.hash
        self.module: compiled.CompiledKernel | None = first
        self.function = None
        self.run: Callable[..., None] | None = first.kernel.runner()
        self._options: LaunchOptions = first.kernel.options
        self._assembly = Assembly(first.product, first.options)

    def __getitem__(self, grid: Any) -> Callable[..., None]:
        def launch(*arguments: Any, stream: Any = None) -> None:
            self._init_handles()
            kernel = self._first().kernel
            varying = [each.num for each in kernel.params if not each.is_constexpr]
            if len(arguments) not in (len(varying), len(kernel.params)):
                raise LaunchError(
                    f"{self.name} takes {len(kernel.params)} arguments, or {len(varying)} without its "
                    f"constexprs, and was given {len(arguments)}"
                )
            if len(arguments) < len(kernel.params):
                arguments = tuple(
                    map(dict(zip(varying, arguments, strict=True)).get, range(len(kernel.params)))
                )
            assert self.run is not None
            self.run(*devices.extents(grid, "grid", MAX_GRID), stream, *[None] * 5, *arguments)

        return launch

    @property
    def asm(self) -> Mapping[str, Any]:
        forms = self._first().asm
        readable = {name: functools.partial(forms.__getitem__, name) for name in ("ptx", "ttir", "ttgir")}
        return _Listings(**readable)

    def explain(self) -> str:
        return self._first().explain()

    def launch_metadata(self, grid: Any, stream: Any, *arguments: Any) -> None:
        return None  # `run` is an ordinary launch, which describes itself to the hooks

    def _init_handles(self) -> None:
        """Load the code on the current device."""
        if "n_regs" in vars(self) and self.module is not None:
            return
        first, device = self._first(), devices.device()
        kernel = first.kernel
        assert isinstance(kernel, DeclaredFunction)
        self._assembly.wait()
        # The compiler was told of neither the driver's version nor, in a worker, our environment.
        if self._options.target == target_name(GPUTarget("cuda", device.native_target.number, 32)):
            kernel.options = attrs.evolve(self._options, target=device.target.name)
        if (options := kernel.options.for_compiler(device)) != first.options:
            self.module = first = kernel.compile_likely(options)
        self.n_regs, self.n_spills, self.n_max_threads = first.n_regs, first.n_spills, first.plan.threads

    def _first(self) -> compiled.CompiledKernel:
        if self.module is None:
            vars(self).pop("n_regs", None)
            kernel = self.src.declare(self._options)
            self.module, self.run = (
                kernel.adopt(self._assembly.product, self._assembly.options),
                kernel.runner(),
            )
        return self.module


CompiledKernel.register(compiled.CompiledKernel)  # what a launch returns passes for one too


class _Listings(compiled.Listings):
    def __getitem__(self, name: str) -> Any:
        if name == "cubin":
            raise _Withheld(
                "ptxtile gives out no cubin for a kernel of triton.compile: its code has its own parameters "
                "and guards, so only CompiledKernel.run can launch it. AOTInductor and Inductor's "
                "cpp_wrapper launch cubins from C++, and need a real Triton."
            )
        return super().__getitem__(name)


class _Withheld(KeyError):
    __str__ = Exception.__str__  # KeyError would quote the sentence
