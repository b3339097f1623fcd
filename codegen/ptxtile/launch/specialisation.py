"""Compiled code, with the conditions under which it serves a call."""

from __future__ import annotations

from collections.abc import Sequence

import attrs

from ptxtile.frontend import Binding
from ptxtile.launch.arguments import Call
from ptxtile.launch.compiled import CompiledKernel
from ptxtile.plan import Argument


@attrs.define(eq=False, repr=False)
class Specialisation:
    compiled: CompiledKernel
    bindings: tuple[Binding, ...]
    launches: int = 0  # that took the general path
    launchers: int = 0

    @property
    def is_stale(self) -> bool:
        return not all(binding.holds() for binding in self.bindings)

    @property
    def overlaps(self) -> dict[tuple[int, int], bool]:
        """Pairs of arrays, and whether they must overlap.

        Code for arrays that overlap is right for any, but slower, so it serves only where they do.
        """
        plan = self.compiled.plan
        slowed_by = [pair for pair in self.compiled.options.overlapping if not plan.written.isdisjoint(pair)]
        return dict.fromkeys(sorted(slowed_by), True) | dict.fromkeys(plan.disjoint, False)

    def serves(self, call: Call, numbers: Sequence[int], overlapping: frozenset[tuple[int, int]]) -> bool:
        """For a call with the signature that it was compiled for. `launcher.py` tests the same, faster."""
        specialised = self.compiled.plan.specialised
        for assumed, leaf in zip(self.compiled.arguments, call.leaves, strict=True):
            cap, given = self.compiled.divisor_cap(assumed.index), leaf.argument
            if (assumed.is_one or assumed.index in specialised) and _facts(assumed, cap) != _facts(
                given, cap
            ):
                return False
        return (
            all((pair in overlapping) == must for pair, must in self.overlaps.items())
            and self.compiled.plan.suits(numbers)
            and not self.is_stale
        )


def _facts(argument: Argument, cap: int) -> tuple[int, bool, bool]:
    return min(argument.divisor, cap), argument.nonnegative, argument.is_one
