"""A kernel whose types, constexprs and options were fixed by a signature."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import attrs

from ptxedsl.runtime import LaunchError, describe, is_array
from ptxedsl.runtime.devices import stream_handle
from ptxtile.launch import guards
from ptxtile.launch.arguments import MISSING, Call
from ptxtile.launch.compiled import CompiledKernel
from ptxtile.launch.jit import JITFunction, _as_declared
from ptxtile.launch.options import LaunchOptions
from ptxtile.launch.signature import ArrayType, ScalarType, Signature
from ptxtile.launch.store import Product
from ptxtile.launch.variants import Variant, compile_variant
from ptxtile.launch.wrappers import reinterpret
from ptxtile.plan import MAX_DIVISOR, Options


class DeclaredFunction(JITFunction):
    """Its first variant is for the likely launch: small, separate arrays and indices that do not wrap.

    Launches test that variant's guards like any other's, and compile more where one fails.
    """

    def __init__(
        self, kernel: JITFunction, types: Mapping[str, Any], constexprs: set[str], options: LaunchOptions
    ) -> None:
        super().__init__(kernel.function, launch_metadata=kernel.launch_metadata)
        self.file, self.lines, self.tree = kernel.file, kernel.lines, kernel.tree  # it may have been edited
        self.params = [
            attrs.evolve(_as_declared(each, types.get(each.name)), is_constexpr=each.name in constexprs)
            for each in kernel.params
        ]
        self.values = [
            types.get(each.name, each.default if each.has_default else MISSING) for each in self.params
        ]
        self.options = options
        self._declared = Call(self.__name__, self.params, self.values, ahead=True)

    def likely_signature(self) -> Signature:
        call = self._declared
        signature = call.signature((1, 1, 1))
        # The code relies on what holds of its indices for these numbers, so none may be a corner case.
        sizes = [
            MAX_DIVISOR if isinstance(leaf.given, ScalarType) and leaf.argument.element.bits >= 16 else number
            for leaf, number in zip(call.leaves, signature.numbers, strict=False)
        ]
        return attrs.evolve(signature, numbers=(*sizes, 1, 1, 1))

    def compile_likely(self, options: Options) -> CompiledKernel:
        signature, instances = self.likely_signature(), self._declared.instance_guards
        return self._add(compile_variant(self, signature, options, instances, is_declared=True), options)

    def adopt(self, product: Product, options: Options) -> CompiledKernel:
        """Take what `compile_likely` made in another process."""
        needed = guards.required(product.guards)
        compiled = CompiledKernel(self, product, self.likely_signature(), options, tuple(needed))
        return self._add(Variant(compiled, guards.Conjunction(needed)), options)

    def runner(self) -> Callable[..., None]:
        """A function with the parameters of Triton's launchers. Like those, it ignores the constexprs."""
        scope = guards.Scope(kernel=self)
        passed = [
            f"**{{{scope.refer(each.name)}: {text}}}" if each.is_keyword_only else text
            for each, value in zip(self.params, self.values, strict=True)
            for text in [scope.refer(value) if each.is_constexpr else f"v{each.num}"]
        ]
        names = "".join(f", v{each.num}" for each in self.params)
        exec(
            f"def run(x, y, z, stream, function, packed, metadata, enter_hook, exit_hook{names}):\n"
            f"    kernel.latest({', '.join(['(x, y, z)', *passed, 'stream=stream'])})",
            scope.objects,
        )
        run: Callable[..., None] = scope.objects.pop("run")
        return run

    def _add(self, variant: Variant, options: Options) -> CompiledKernel:
        self._variants[self._declared.key(), options] = [variant]
        return variant.compiled

    def _options(self, call: Call, keywords: Mapping[str, Any]) -> LaunchOptions:
        return attrs.evolve(self.options, stream=stream_handle(keywords.get("stream")))

    def _launch(self, grid: Any, values: Sequence[Any], *rest: Any, **keywords: Any) -> CompiledKernel:
        typed = map(self._with_declared_type, self.arg_names, self.values, values)
        return super()._launch(grid, list(typed), *rest, **keywords)

    def _with_declared_type(self, name: str, declared: Any, value: Any) -> Any:
        """The signature says what a pointer points at, whatever the array's own dtype."""
        if isinstance(declared, ArrayType | ScalarType) and is_array(value) != isinstance(
            declared, ArrayType
        ):
            wanted = "an array" if isinstance(declared, ArrayType) else "a number"
            raise LaunchError(
                f"argument {name} of {self.__name__} was compiled as {wanted}, "
                f"and its type is {type(value).__name__}"
            )
        if isinstance(declared, ArrayType) and describe(value).dtype != declared.dtype.element.name:
            return reinterpret(value, declared.dtype)
        return value
