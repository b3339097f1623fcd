"""The strides of integers and pointers that are affine in a tile's coordinates, or in a loop's count."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Final, TypeAlias

import attrs

from ptxtile.analysis.dataflow import is_arithmetic
from ptxtile.analysis.integers.axis_info import AxisInfo
from ptxtile.analysis.integers.intervals import Intervals
from ptxtile.analysis.integers.linear import linear_terms
from ptxtile.analysis.integers.on_demand import OnDemand, Rule
from ptxtile.ir import Function, Op, Value, ops, types
from ptxtile.ir.folding import constant_integer, uniform
from ptxtile.layouts import linear
from ptxtile.layouts.linear import log2, lowest_bit
from ptxtile.plan import Term

Polynomial: TypeAlias = tuple[Term, ...]  # in the launch's integer arguments, so the host can work it out
Slopes: TypeAlias = tuple[Polynomial, ...]  # what each bit of the flat index adds
# A launch evaluates these, and multiplying out can double their size at each step. Real strides have 1 to 4.
MOST_FACTORS: Final = 64


def _sum(*polynomials: Iterable[Term]) -> Polynomial:
    factors: dict[tuple[int, ...], int] = {}
    for term in (term for polynomial in polynomials for term in polynomial):
        factors[term.arguments] = factors.get(term.arguments, 0) + term.factor
    return tuple(Term(factor, arguments) for arguments, factor in sorted(factors.items()) if factor)


def _product(first: Polynomial, second: Polynomial) -> Polynomial:
    return _sum(
        Term(a.factor * b.factor, tuple(sorted(a.arguments + b.arguments))) for a in first for b in second
    )


def _is_short(polynomial: Polynomial) -> bool:
    return sum(len(term.arguments) for term in polynomial) <= MOST_FACTORS


def constant(number: int) -> Polynomial:
    return (Term(number),) if number else ()


def slope_along(slopes: Slopes, bits: Sequence[int]) -> Polynomial | None:
    """What one step along an axis adds, if every step adds the same."""
    first = slopes[log2(bits[0])] if bits else ()
    even = all(slopes[log2(bit)] == _product(first, constant(1 << place)) for place, bit in enumerate(bits))
    return first if even else None


def viewed(slopes: Slopes, view: linear.LinearMap) -> Slopes:
    return tuple(slopes[log2(basis)] if basis else () for basis in view.bases)


def _scaled(slopes: Slopes, factor: Polynomial) -> Slopes:
    return tuple(_product(slope, factor) for slope in slopes)


@attrs.frozen
class LoopStride:
    """What each iteration adds, give or take multiples of `period` where a part of it may wrap."""

    step: int
    period: int = 0


class Affine:
    def __init__(self, function: Function, axis_info: Mapping[Value, AxisInfo], intervals: Intervals) -> None:
        self._axis_info, self._intervals = axis_info, intervals
        self._arguments = dict(zip(function.body.arguments, function.arguments, strict=True))
        self._slopes, self._polynomials = OnDemand(self._slopes_of), OnDemand(self._polynomial_of)
        self._loops: dict[Op, OnDemand[LoopStride]] = {}

    def slopes(self, value: Value) -> Slopes | None:
        """They are true modulo 2³² elements; `SHORT_STRIDES` and `UNWRAPPED` say when they are exact."""
        return self._slopes[value]

    def difference(self, left: Value, right: Value) -> Slopes | None:
        """The slopes of `left - right`."""
        first, second = self._slopes[left], self._slopes[right]
        if first is None or second is None:
            return None
        return tuple(map(_sum, first, _scaled(second, constant(-1))))

    def strides(self, pointer: Value) -> list[Polynomial]:
        """Of a matrix, in bytes, if they are known."""
        axes = [bits for bits in linear.axis_bits(pointer.shape) if bits]
        slopes = self._slopes[pointer] if len(axes) == 2 else None
        return [slopes[log2(bits[0])] for bits in axes] if slopes else []

    def loop_stride(self, loop: Op, value: Value) -> LoopStride | None:
        """How a value changes from one iteration of a counted loop to the next, if by a constant."""
        if loop not in self._loops:
            (body,) = loop.regions
            inside = dict.fromkeys(value for op in body.walk() for value in _defined(op))
            updates = dict(zip(body.arguments[1:], body.yields, strict=True))
            self._loops[loop] = OnDemand(lambda value: self._loop_stride_of(value, loop, inside, updates))
        return self._loops[loop][value]

    def iterations_are_disjoint(self, loop: Op, pointer: Value) -> bool:
        """Do two iterations reach one address only through the same element of a tile of known steps?"""
        stride = self.loop_stride(loop, pointer)
        if stride is None or not stride.step:
            return False
        extent = sum(abs(step or 0) for step in self._axis_info[pointer].steps) + pointer.element.target.bytes
        # An offset that wraps may come round to any multiple of its step's lowest bit.
        return (min(lowest_bit(stride.step), stride.period) if stride.period else abs(stride.step)) >= extent

    def _slopes_of(self, value: Value) -> Rule[Slopes]:
        op, steps = value.op, self._axis_info[value].steps
        if None not in steps:
            return tuple(constant(step or 0) for step in steps)
        if op is None or not (value.element.is_pointer or value.element in (types.int32, types.int64)):
            return None
        if op.kind is ops.VIEW:
            source = yield op.operands[0]
            return None if source is None or op["mapping"].constant else viewed(source, op["mapping"])
        if op.kind is ops.PROMISE or (op.kind is ops.CAST and op.operands[0].element is types.int32):
            return None if op.kind is ops.CAST and op["may_wrap"] else (yield op.operands[0])
        terms = [(operand, constant(factor)) for operand, factor in linear_terms(op) or ()]
        if not terms and op.kind is ops.MUL:
            for tile, factor in (op.operands, op.operands[::-1]):
                if (scalar := uniform(factor)) and (known := self._polynomials[scalar]) is not None:
                    terms = [(tile, known)]
                    break
        parts = []
        for operand, coefficient in terms:
            if (slopes := (yield operand)) is None:
                return None
            parts.append(_scaled(slopes, coefficient))
        total = tuple(_sum(*column) for column in zip(*parts, strict=True))
        return total if parts and all(map(_is_short, total)) else None

    def _polynomial_of(self, scalar: Value) -> Rule[Polynomial]:
        if scalar in self._arguments:
            return (Term(1, (self._arguments[scalar].index,)),)
        if (known := constant_integer(scalar)) is not None:
            return constant(known)
        op = scalar.made_by(ops.ADD, ops.MUL, ops.CAST, ops.PROMISE)
        if (
            op is None
            or not (source := op.operands[0].element).is_signed
            or source.bits > scalar.element.bits
        ):
            return None
        first, last = (yield op.operands[0]), (yield op.operands[-1])
        if first is None or last is None:
            return None
        total = (
            _product(first, last)
            if op.kind is ops.MUL
            else _sum(first, last)
            if op.kind is ops.ADD
            else first
        )
        return total if _is_short(total) else None

    def _loop_stride_of(
        self, value: Value, loop: Op, inside: Mapping[Value, None], updates: Mapping[Value, Value]
    ) -> Rule[LoopStride]:
        op = value.op
        if value is loop.regions[0].arguments[0]:  # which stays between its bounds
            step = constant_integer(loop.operands[2])
            return None if step is None else LoopStride(step)
        if value in updates:
            update = updates[value].made_by(ops.ADD)
            step = constant_integer(update.operands[1]) if update and update.operands[0] is value else None
            return None if step is None else self._wrapping(value, step, 0)
        if value not in inside or value.made_by(ops.CONSTANT, ops.ARANGE, ops.PROGRAM_ID, ops.NUM_PROGRAMS):
            return LoopStride(0)
        if op is None or not op.operands or not is_arithmetic([value]):
            return None
        strides: dict[Value, LoopStride] = {}
        for operand in op.operands:
            if (stride := (yield operand)) is None:
                return None
            strides[operand] = stride
        if all(stride == LoopStride(0) for stride in strides.values()):
            return LoopStride(0)
        if any(each.element.bits < 32 or each.element.is_float for each in (value, op.operands[0])):
            return None
        if op.kind is ops.VIEW or op.kind is ops.PROMISE:
            return strides[op.operands[0]]
        terms = [(op.operands[0], 1)] if op.kind is ops.CAST else linear_terms(op)
        if terms is None:
            return None
        periods = (lowest_bit(strides[operand].period * factor) for operand, factor in terms)
        step = sum(strides[operand].step * factor for operand, factor in terms)
        return self._wrapping(value, step, min(filter(None, periods), default=0))

    def _wrapping(self, value: Value, step: int, period: int) -> LoopStride:
        """Allow for the value's own overflow. Addresses are too sparse for a 64-bit one to come round."""
        bits = value.element.bits
        if bits < 64 and self._intervals.may_overflow(value):
            period = min(period or 1 << bits, 1 << bits)
        return LoopStride(types.signed(step, 64), period)


def _defined(op: Op) -> list[Value]:
    return [*op.results, *(value for region in op.regions for value in region.arguments)]
