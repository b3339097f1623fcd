"""A compiled kernel whose module the user has replaced."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NoReturn, cast

import attrs

import ptxedsl
from ptxedsl.runtime import Device, LaunchError
from ptxedsl.runtime.backend import Extents
from ptxtile.launch import guards
from ptxtile.launch.arguments import Call
from ptxtile.launch.guards import Conjunction
from ptxtile.launch.jit import JITFunction
from ptxtile.launch.variants import Variant
from ptxtile.plan import Options

if TYPE_CHECKING:
    from ptxtile.launch.compiled import CompiledKernel

_LAUNCH_DIRECTIVES = ("reqntid", "reqnctapercluster")


class _EditedFunction(JITFunction):
    """It has one variant, and never compiles another, which would silently lack the edit."""

    def _draft(self, call: Call, grid: Extents, options: Options, device: Device | None) -> NoReturn:
        raise LaunchError(
            f"this edited {self.__name__} was compiled for other types, constexprs, options, sizes, "
            "alignments or globals: compile the original for these, and edit that"
        )


def _interface(function: ptxedsl.Function) -> Any:
    parameters = cast("tuple[ptxedsl.Variable, ...]", function.parameters)
    shapes = [(*function.directives.get(name, ()), 1, 1, 1)[:3] for name in _LAUNCH_DIRECTIVES]
    return [(each.size, each.alignment) for each in parameters], shapes


def with_module(compiled: CompiledKernel, module: ptxedsl.Module) -> CompiledKernel:
    name, original = compiled.name, cast(JITFunction, compiled.kernel)
    if not isinstance(module, ptxedsl.Module):
        raise LaunchError(
            f"with_module takes a Module, not {type(module).__name__}: use ptxedsl.parse for text"
        )
    if name not in module.kernels or _interface(module[name]) != _interface(compiled.module[name]):
        raise LaunchError(f"the module must keep the kernel {name}, with its parameters, block and cluster")
    keys = [
        key
        for key, variants in original._variants.items()
        if any(each.compiled.guards is compiled.guards for each in variants)
    ]
    if not keys:
        raise LaunchError(f"a global that {name} read has changed since it was compiled: compile it again")

    # The edit may store to any array, so all host arrays are copied back from a GPU.
    plan = attrs.evolve(compiled.plan, writes_unknown_memory=True)
    product = attrs.evolve(compiled.product, ptx=str(module), module=module, plan=plan)
    relied_on = [*guards.required(product.guards), *(g for g in compiled.guards if g not in product.guards)]
    function = _EditedFunction(original.fn, debug=original.debug)
    function.params = original.params
    edited = type(compiled)(function, product, compiled.signature, compiled.options, tuple(relied_on))
    edited._keywords = compiled._keywords
    function._variants[keys[0]] = [Variant(edited, Conjunction(relied_on))]
    return edited
