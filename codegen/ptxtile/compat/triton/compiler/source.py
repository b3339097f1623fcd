"""A kernel with a signature, which is what `triton.compile` takes."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import attrs

from ptxedsl.runtime import LaunchError, cache
from ptxtile import frontend
from ptxtile.compat.signatures import Path, declared_type
from ptxtile.compat.target import GPUTarget, target_name
from ptxtile.compat.triton.backends.nvidia.compiler import CUDAOptions
from ptxtile.compat.triton.compiler.declared import DeclaredFunction
from ptxtile.compat.triton.compiler.detached import attached
from ptxtile.launch.options import LaunchOptions, read_options

if TYPE_CHECKING:
    from ptxtile.compat.triton.compiler.accesses import Module


class ASTSource:
    ext = "ttir"

    def __init__(
        self,
        fn: Any,
        signature: Mapping[str, Any],
        constexprs: Mapping[str | Path, Any] | None = None,
        attrs: Mapping[Path, Any] | None = None,
    ) -> None:
        self.fn, self.name, self.signature, self.attrs = fn, fn.__name__, signature, attrs or {}
        named = [*signature, *[key for key in constexprs or () if not isinstance(key, tuple)]]
        if unknown := [name for name in named if name not in fn.arg_names]:
            raise LaunchError(f"{self.name} has no parameter {unknown[0]!r}")
        self.constants = {
            key if isinstance(key, tuple) else (fn.arg_names.index(key),): value
            for key, value in (constexprs or {}).items()
        }

    def hash(self) -> str:
        parts = (self.signature, self.constants, self.attrs)
        return cache.key("source", self.fn.cache_key, *[repr(sorted(each.items())) for each in parts])[:32]

    def declare(self, options: LaunchOptions, constants_win: bool = True) -> DeclaredFunction:
        """`constants_win` decides for a parameter that has both a run-time type and a constant."""
        kernel, types, constexprs = attached(self.fn), {}, set()
        for each in kernel.params:
            path, spelling = (each.num,), self.signature.get(each.name, "constexpr")
            if spelling == "constexpr" or each.is_constexpr or (constants_win and path in self.constants):
                constexprs.add(each.name)
                if path in self.constants:
                    types[each.name] = self.constants[path]
                elif each.name in self.signature and not each.has_default:
                    types[each.name] = None
            else:
                types[each.name] = declared_type(spelling, path, self.constants, self.attrs)
        return DeclaredFunction(kernel, types, constexprs, options)

    def make_ir(
        self,
        target: GPUTarget,
        options: CUDAOptions,
        codegen_fns: object,
        module_map: object,
        context: object,
    ) -> Module:
        """Only the accesses to the kernel's parameters, which is what torch asks for."""
        from ptxtile.compat.triton.compiler.accesses import summarise
        from ptxtile.launch import torch_internals

        torch_internals.mend_kernel_sources()
        # torch gives example numbers as constants, and a store must not vanish with a branch on one.
        kernel = self.declare(launch_options(options, target), constants_win=False)
        signature, firsts, count = kernel.likely_signature(), {}, 0
        for each in kernel.params:
            if not each.is_constexpr and (each.num,) not in self.constants:
                value, firsts[each.num] = signature.values[each.name], count
                count += 1 + (2 * len(value.shape) if isinstance(value, frontend.DescriptorArgument) else 0)
        places = {
            argument.index: firsts[parameter.num]
            for argument, parameter in zip(signature.arguments, signature.parameters, strict=True)
            if argument.element.is_pointer
        }
        function = frontend.build(kernel, signature.values, kernel.options.for_compiler(None))
        return summarise(function, places, count)


def launch_options(options: CUDAOptions, target: GPUTarget | None) -> LaunchOptions:
    return read_options({**attrs.asdict(options), "target": target_name(target)}, "triton.compile", [])
