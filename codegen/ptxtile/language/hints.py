"""What a kernel may tell the compiler, and the ranges that its loops run over."""

from __future__ import annotations

import builtins
from typing import Any, Final

from ptxtile.ir import ops
from ptxtile.language.context import error
from ptxtile.language.tensors import describe, emit, integer, integers, tensor

_MOST_ITEMS: Final = 1 << 16


def _hint(x: Any, values: Any, fact: str) -> Any:
    if not isinstance(x, tensor):
        return x
    numbers = integers(values, "each promised number")
    if len(numbers) != max(1, len(x.shape)) or min(numbers) < 1:
        raise error(f"expected a positive number for each axis of {describe(x)}, not {list(numbers)}")
    if not (x.dtype.is_int() or x.dtype.is_ptr()) or x.dtype.is_bool():
        return x
    facts = {"divisor": None, "contiguous": None, "constant": None, fact: numbers}
    return emit(ops.PROMISE, x.dtype, x, **facts)


def multiple_of(input: Any, values: Any) -> Any:
    """Promise that each run of consecutive values starts at a multiple of `values`."""
    return _hint(input, values, "divisor")


def max_contiguous(input: Any, values: Any) -> Any:
    """Promise that the tile is made of runs of `values` consecutive numbers."""
    return _hint(input, values, "contiguous")


def max_constancy(input: Any, values: Any) -> Any:
    """Promise that the tile is made of runs of `values` equal numbers."""
    return _hint(input, values, "constant")


def assume(cond: Any) -> None:
    """Promise that `cond` holds. The launch already tells the compiler what this could."""


class range:
    """Python's range as a run-time loop, with hints."""

    def __init__(
        self,
        arg1: Any,
        arg2: Any = None,
        step: Any = None,
        num_stages: Any = None,
        loop_unroll_factor: Any = None,
        disallow_acc_multi_buffer: Any = False,
        flatten: Any = False,
        warp_specialize: Any = False,
        disable_licm: Any = False,
    ) -> None:
        start, end = (0, arg1) if arg2 is None else (arg1, arg2)
        self.bounds = (start, end, 1 if step is None else step)
        self.num_stages, self.loop_unroll_factor = num_stages, loop_unroll_factor

    def __iter__(self) -> Any:
        values = self.as_constant()
        if values[_MOST_ITEMS:]:
            raise error(f"this range is over the limit of {_MOST_ITEMS:,} items")
        return iter(values)

    def as_constant(self) -> builtins.range:
        start, end, step = (integer(bound, "a bound of an unrolled range") for bound in self.bounds)
        if step == 0:
            raise error("the step of a range cannot be 0")
        return builtins.range(start, end, step)


class static_range(range):
    """A range that is unrolled, so that its index is a constexpr."""

    def __init__(self, arg1: Any, arg2: Any = None, step: Any = None) -> None:
        super().__init__(arg1, arg2, step)


def condition(arg1: Any, disable_licm: Any = False) -> Any:
    """The test of a `while` loop, with a hint that this compiler has no use for."""
    return arg1
