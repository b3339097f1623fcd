"""A kernel's compiled variants, and the choice among them by their guards."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import attrs

from ptxedsl.runtime import Device
from ptxtile import frontend
from ptxtile.launch import guards, store
from ptxtile.launch.compiled import CompiledKernel
from ptxtile.launch.guards import Conjunction, Guard, Unchanged
from ptxtile.launch.interface import Kernel
from ptxtile.launch.signature import Signature
from ptxtile.plan import Options


@attrs.define(eq=False, repr=False)
class Variant:
    compiled: CompiledKernel
    guards: Conjunction
    launches: int = 0  # that took the general path
    launchers: int = 0

    @property
    def is_stale(self) -> bool:
        """Whether something that the kernel read from outside itself has changed."""
        return not Conjunction(each for each in self.guards.guards if isinstance(each, Unchanged)).holds({})


def compile_variant(
    kernel: Kernel,
    signature: Signature,
    options: Options,
    instance_guards: Callable[[tuple[object, ...]], list[Guard]],
    device: Device | None = None,
    others: Sequence[Variant] = (),
    is_declared: bool = False,
) -> Variant:
    """Code for a declared signature serves every call that it is right for, and other code only its like."""
    options = attrs.evolve(options, overlapping=signature.overlapping)
    translation = frontend.translate(kernel, signature.values, options)
    known = [each.compiled.product for each in others]
    product = store.produce(translation.function, options, signature, device, known)
    listed = [
        *(guards.required(product.guards) if is_declared else product.guards),
        *instance_guards(translation.lookalikes),
        *map(Unchanged, translation.bindings),
    ]
    return Variant(CompiledKernel(kernel, product, signature, options, tuple(listed)), Conjunction(listed))
