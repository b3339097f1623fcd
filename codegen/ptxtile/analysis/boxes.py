"""Proves that a load reads a box of a strided matrix, which is what the copy engine can fetch."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from collections.abc import Mapping as MappingOf
from typing import Final, TypeAlias

import attrs

from ptxtile.analysis.access import Access
from ptxtile.analysis.facts import COUNTED_UP, NONNEGATIVE, SHORT_STRIDES, UNWRAPPED, Analysis, is_proven
from ptxtile.ir import Builder, Function, Op, Value, ops, types
from ptxtile.ir.folding import constant_bits, constant_integer, uniform
from ptxtile.layouts.linear import Mapping, axis_bits, log2, union
from ptxtile.layouts.registers import VECTOR_BYTES
from ptxtile.plan import Term

Polynomial: TypeAlias = tuple[Term, ...]  # in the launch's integer arguments, so the host can work it out
Slopes: TypeAlias = "tuple[Polynomial, ...] | None"  # what each bit of the flat index adds
FEWEST_BOX_ROWS: Final = 8
_DEEPEST: Final = 40


def _sum(*polynomials: Polynomial) -> Polynomial:
    factors: dict[tuple[int, ...], int] = {}
    for term in (term for polynomial in polynomials for term in polynomial):
        factors[term.arguments] = factors.get(term.arguments, 0) + term.factor
    return tuple(Term(factor, arguments) for arguments, factor in sorted(factors.items()) if factor)


def _product(first: Polynomial, second: Polynomial) -> Polynomial:
    return _sum(
        tuple(
            Term(a.factor * b.factor, tuple(sorted(a.arguments + b.arguments))) for a in first for b in second
        )
    )


def _number(number: int) -> Polynomial:
    return _sum((Term(number),))


@attrs.frozen
class Bound:
    """Part of a mask, which holds for a leading stretch of `axis`, or with None for all or nothing."""

    comparison: Value
    corner: int  # the index in it of the tile's first element
    axis: int | None


@attrs.frozen
class Box:
    inner: int  # the axis that is contiguous
    outer: int | None  # a vector has none
    stride: Polynomial  # of the outer axis, in bytes
    bounds: Sequence[Bound]

    @property
    def is_row_major(self) -> bool:
        return self.outer is None or self.inner > self.outer


@attrs.frozen
class Rows:
    """Rows that are each masked off, or else as long as the others."""

    bounds: Sequence[Bound]  # what ends them
    is_even: bool  # are they one stride apart?


class Boxes:
    def __init__(self, function: Function, facts: Analysis) -> None:
        self.facts = facts
        self.arguments = dict(zip(function.body.arguments, function.arguments, strict=True))
        self._slopes: dict[Value, Slopes] = {}

    def of(self, access: Access) -> Box | str:
        """The box, or why there is none."""
        pointer, mask = access.op.operands[:2]
        axes = axis_bits(pointer.shape)
        inner, outers = access.contiguous_axis(), [axis for axis, bits in enumerate(axes) if bits]
        if len(outers) > 2 or inner is None:
            return "it is not a matrix with one contiguous axis"
        outer = next((axis for axis in outers if axis != inner), None)
        vector = access.vector(axes[inner])
        if access.element_bytes << len(vector) < VECTOR_BYTES or access.is_ragged(vector):
            return f"its rows are not known to start and end on multiples of {VECTOR_BYTES} bytes"
        slopes = self.slopes(pointer)
        stride = _number(VECTOR_BYTES) if outer is None else slopes and _slope_along(slopes, axes[outer])
        if not slopes or not stride or _slope_along(slopes, axes[inner]) != _number(access.element_bytes):
            return "its rows are gathered or wrapped, or their stride is not made of the launch's arguments"
        if outer is not None and not is_proven(access.op, 0, SHORT_STRIDES):
            return "its stride may be negative, or 2³¹ elements or more"
        rows = pointer.size // pointer.shape[inner]
        if 1 < rows < FEWEST_BOX_ROWS or not all(map(self._is_aligned_step, stride)):
            return f"it has under {FEWEST_BOX_ROWS} rows, or a stride that may be negative or unaligned"
        bounds = self._bounds(_conjuncts(mask, Mapping.identity(mask.size)), axes)
        if bounds is None:
            return (
                "its mask is not of the form `index < bound` on each axis, or its index may wrap, "
                "which that of `tl.arange(0, n) < end - start` cannot"
            )
        return Box(inner, outer, stride, bounds)

    def rows(self, pointer: Value, mask: Value, axis: int) -> Rows | None:
        axes, slopes = axis_bits(mask.shape), self.slopes(pointer)
        across = sorted(bit for bits in axes for bit in bits if bit not in axes[axis])
        is_even = slopes is not None and _slope_along(slopes, across) is not None
        terms = (
            (term, view)
            for term, view in _conjuncts(mask, Mapping.identity(mask.size))
            if view.linear(union(axes[axis])) & ~self.facts[term].bits_where(0)
        )
        bounds = self._bounds(terms, axes)
        return None if bounds is None else Rows(bounds, is_even)

    def strides(self, pointer: Value) -> list[Polynomial]:
        """Of a matrix, in bytes, if they are known."""
        axes = [bits for bits in axis_bits(pointer.shape) if bits]
        slopes = self.slopes(pointer) if len(axes) == 2 else None
        return [slopes[log2(bits[0])] for bits in axes] if slopes else []

    def _is_aligned_step(self, term: Term) -> bool:
        arguments = [
            each for index in term.arguments for each in self.arguments.values() if each.index == index
        ]
        divisor = term.factor * math.prod(each.divisor for each in arguments)
        return term.factor > 0 and divisor % VECTOR_BYTES == 0 and all(each.nonnegative for each in arguments)

    def _bounds(
        self, terms: Iterable[tuple[Value, Mapping]], axes: Sequence[Sequence[int]]
    ) -> list[Bound] | None:
        terms = list(terms)
        tests = [(test, view) for term, view in terms if (test := term.made_by(ops.LT, ops.LE))]
        # In `0 <= index < bound`, what has passed 2³¹ is masked off just as if it had not wrapped.
        floored = {(test.operands[1], view) for test, view in tests if is_proven(test, 1, COUNTED_UP)}
        windows = floored & {(test.operands[0], view) for test, view in tests if uniform(test.operands[1])}
        bounds = [self._bound(term, view, axes, windows) for term, view in terms]
        return None if None in bounds else [each for each in bounds if isinstance(each, Bound)]

    def _bound(
        self, term: Value, view: Mapping, axes: Sequence[Sequence[int]], windows: set[tuple[Value, Mapping]]
    ) -> Bound | bool | None:
        """True for a term that always holds."""
        if constant_bits(term) == 1:
            return True
        if not union(view.bases) & ~self.facts[term].bits_where(0):
            return Bound(term, view.constant, None)
        comparison = term.made_by(ops.LT, ops.LE)
        if comparison is None or not comparison.operands[0].element.is_signed or view.constant:
            return None
        left, right = comparison.operands
        if is_proven(comparison, 1, NONNEGATIVE):  # which is asked only of `0 <= index`
            return True
        if is_proven(comparison, 1, COUNTED_UP) and (right, view) in windows:
            return Bound(term, 0, None)
        for place, side in enumerate(comparison.operands):
            # Past the end of its type an index would be below the bound again.
            may_wrap = union(view.bases) & ~self.facts[side].steady() and (side, view) not in windows
            if may_wrap and not is_proven(comparison, place, UNWRAPPED):
                return None
        gaps = _added(self.slopes(left), _scaled(self.slopes(right), _number(-1)))
        if gaps is None:
            return None
        along = [_slope_along(_viewed(gaps, view), bits) for bits in axes]
        varying = [axis for axis, slope in enumerate(along) if slope != ()]
        return Bound(term, 0, varying[0]) if len(varying) == 1 and along[varying[0]] == _number(1) else None

    def slopes(self, value: Value, depth: int = 0) -> Slopes:
        if value not in self._slopes:
            steps = self.facts[value].steps
            if None not in steps:
                self._slopes[value] = tuple(_number(step or 0) for step in steps)
            else:
                self._slopes[value] = (
                    self._derive(value.op, depth + 1) if value.op and depth < _DEEPEST else None
                )
        return self._slopes[value]

    def _derive(self, op: Op, depth: int) -> Slopes:
        kind, element = op.kind, op.results[0].element
        if not (element.is_pointer or element in (types.int32, types.int64)) or not op.operands:
            return None
        first = self.slopes(op.operands[0], depth)
        if kind is ops.VIEW:
            return None if first is None or op["mapping"].constant else _viewed(first, op["mapping"])
        if kind is ops.PROMISE or (kind is ops.CAST and op.operands[0].element is types.int32):
            return None if op.attributes.get("may_wrap") else first
        if kind is ops.MUL:
            for tile, factor in (op.operands, op.operands[::-1]):
                if (scalar := uniform(factor)) and (known := self._on_host(scalar, depth)) is not None:
                    return _scaled(self.slopes(tile, depth), known)
        if kind is ops.ADD or kind is ops.SUB or kind is ops.OFFSET:
            unit = element.target.bytes if kind is ops.OFFSET else -1 if kind is ops.SUB else 1
            return _added(first, _scaled(self.slopes(op.operands[1], depth), _number(unit)))
        return None

    def _on_host(self, scalar: Value, depth: int) -> Polynomial | None:
        if scalar in self.arguments:
            return (Term(1, (self.arguments[scalar].index,)),)
        if (known := constant_integer(scalar)) is not None:
            return _number(known)
        op = scalar.made_by(ops.ADD, ops.MUL, ops.CAST, ops.PROMISE)
        if (
            op is None
            or depth > _DEEPEST
            or not op.operands[0].element.is_signed
            or op.operands[0].element.bits > scalar.element.bits
        ):
            return None
        first, last = (self._on_host(operand, depth + 4) for operand in (op.operands[0], op.operands[-1]))
        if first is None or last is None:
            return None
        if op.kind is ops.MUL:
            return _product(first, last)
        return _sum(first, last) if op.kind is ops.ADD else first


def element_at(b: Builder, tile: Value, index: int = 0) -> Value:
    return b(ops.VIEW, tile, shape=(), mapping=Mapping((), index))


def valid_length(b: Builder, new: MappingOf[Value, Value], length: int, bounds: Iterable[Bound]) -> Value:
    """How much of an axis these bounds leave unmasked. `new` gives what their values have become."""
    valid = b.constant(length, types.int32)
    for bound in bounds:
        if bound.axis is not None and (comparison := bound.comparison.op):
            left, right = (element_at(b, new[side]) for side in comparison.operands)
            # Where the first element is unmasked this is not negative, so unsigned it cannot overflow.
            gap = b.bitcast(b(ops.SUB, right, left), types.UNSIGNED[left.element.bits])
            room = b.cast(b(ops.MIN, gap, b.like(gap, length)), types.int32)
            valid = b(ops.MIN, valid, b(ops.ADD, room, b.like(room, comparison.kind is ops.LE)))
        valid = b(ops.SELECT, element_at(b, new[bound.comparison], bound.corner), valid, b.like(valid, 0))
    return valid


def _conjuncts(mask: Value, view: Mapping) -> Iterator[tuple[Value, Mapping]]:
    if op := mask.made_by(ops.VIEW):
        yield from _conjuncts(op.operands[0], view.then(op["mapping"]))
    elif op := mask.made_by(ops.AND):
        for operand in op.operands:
            yield from _conjuncts(operand, view)
    else:
        yield mask, view


def _slope_along(slopes: Sequence[Polynomial], bits: Sequence[int]) -> Polynomial | None:
    """What one step along an axis adds, if every step adds the same."""
    first = slopes[log2(bits[0])] if bits else ()
    even = all(slopes[log2(bit)] == _product(first, _number(1 << place)) for place, bit in enumerate(bits))
    return first if even else None


def _viewed(slopes: Sequence[Polynomial], view: Mapping) -> tuple[Polynomial, ...]:
    return tuple(slopes[log2(basis)] if basis else () for basis in view.bases)


def _scaled(slopes: Slopes, factor: Polynomial) -> Slopes:
    return slopes and tuple(_product(slope, factor) for slope in slopes)


def _added(first: Slopes, second: Slopes) -> Slopes:
    return None if first is None or second is None else tuple(map(_sum, first, second))
