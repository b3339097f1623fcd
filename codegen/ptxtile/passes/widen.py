"""Computes indices into large arrays in 64 bits. `analysis/integers/indices.py` says which they are."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from ptxtile.analysis.alias import UNKNOWN_MEMORY, AliasAnalysis
from ptxtile.analysis.integers import IntegerAnalysis
from ptxtile.ir import Block, Effect, Function, Op, Value, ops, types
from ptxtile.ir.folding import COMPARISONS, constant_integer, unviewed
from ptxtile.passes.context import PassContext
from ptxtile.passes.rewriter import Rewriter

if TYPE_CHECKING:
    from ptxtile.analysis.integers.indices import Indices

_POINTER_SOURCES: Final = (ops.BITCAST, ops.LOAD, ops.ASSEMBLY)
_SUMS: Final = (ops.ADD, ops.SUB, ops.PROMISE)  # a promise passes its one term on
_WIDE_FILLERS: Final[dict[int | None, int]] = {-(1 << 31): -(1 << 63), (1 << 31) - 1: (1 << 63) - 1}


def widen_offsets(function: Function, context: PassContext) -> Function:
    large = {argument.index for argument in function.arguments if argument.large}
    operations = list(function.body.walk())
    untraced = (result for op in operations if op.kind in _POINTER_SOURCES for result in op.results)
    if not large and not any(value.element.is_pointer for value in untraced):
        return function
    from ptxtile.analysis.integers.indices import Indices  # few kernels need it

    integers = IntegerAnalysis(function)
    arrays = AliasAnalysis(function, integers.flow, frozenset())

    def is_large(pointer: Value) -> bool:
        return pointer.element.is_pointer and bool(arrays.of(pointer) & {*large, UNKNOWN_MEMORY})

    moves = [op for op in operations if op.kind in (ops.OFFSET, ops.BITCAST) and is_large(op.result)]
    accesses = [
        op
        for op in operations
        if op.kind.effect & (Effect.READS | Effect.WRITES) and is_large(op.operands[0])
    ]
    return _Widen(function, Indices(integers, moves, accesses), set(moves)).run() if moves else function


class _Widen(Rewriter):
    """An exact value becomes an int64, and each use that must wrap takes its low half."""

    def __init__(self, function: Function, indices: Indices, moves: set[Op]) -> None:
        super().__init__(function)
        self.indices, self.exact, self.moves = indices, indices.exact, moves
        self._input_terms: dict[Value, Value] = {}  # of a sum, added up, if they are all scalars

    def wide(self, value: Value) -> Value:
        if value.element is not types.int32 or value in self.exact:
            return self.new[value]
        marks = {"may_wrap": True} if value.shape else {}  # between two of its elements
        return self.b(ops.CAST, self.new[value], element=types.int64, **marks)

    def narrow(self, value: Value) -> Value:
        return self.b.cast(self.new[value], value.element)

    def typed_like(self, value: Value, model: Value) -> Value:
        return self.wide(value) if model in self.exact else self.narrow(value)

    def rewrite(self, op: Op, operands: list[Value]) -> Sequence[Value]:
        b, kind = self.b, op.kind
        if op.regions:
            return self._with_regions(op)
        if len(op.results) == 1 and op.result in self.exact:
            return [self._exact(op)]
        has_exact = any(operand in self.exact for operand in op.operands)
        if kind is ops.CAST and op.operands[0].element is types.int32 and op["element"].bits == 64:
            if has_exact or op.result in self.indices.addressing:
                return [b.cast(self.wide(op.operands[0]), op["element"])]
        elif kind is ops.CAST and has_exact:
            return [b(kind, operands[0], **op.attributes)]
        elif (kind is ops.OFFSET and (has_exact or op in self.moves)) or (kind in COMPARISONS and has_exact):
            return [b(kind, *map(self.wide, op.operands))]
        elif kind is ops.XOR and has_exact:
            return [b(kind, *map(self._mixed, op.operands))]
        elif kind is ops.PRINT and op.operands[-1] in self.exact and op["format"].endswith("%i\n"):
            wide_format = op["format"].removesuffix("i\n") + "lli\n"
            return b.add(kind, *map(self.narrow, op.operands[:-1]), operands[-1], format=wide_format)
        elif kind is ops.HISTOGRAM and has_exact:
            clamped = b(
                ops.MAX, b(ops.MIN, operands[0], b.like(operands[0], op["bins"])), b.like(operands[0], -1)
            )
            return b.add(kind, b.cast(clamped, types.int32), **op.attributes)
        return super().rewrite(op, list(map(self.narrow, op.operands)))

    def _mixed(self, value: Value) -> Value:
        """`h ^ h >> 16` is a hash of 32 bits, even if `h` is an index."""
        shift = value.made_by(ops.SHR)
        return self.b(ops.SHR, *map(self.narrow, shift.operands)) if shift else self.narrow(value)

    def _exact(self, op: Op) -> Value:
        b, kind = self.b, op.kind
        if kind is ops.GATHER:
            return b(kind, self.wide(op.operands[0]), self.narrow(op.operands[1]), **op.attributes)
        operands = list(map(self.wide, op.operands))
        if (
            kind is ops.SELECT
            and op["pads"]
            and (filler := _WIDE_FILLERS.get(constant_integer(op.operands[2])))
        ):
            operands[2] = b.like(operands[2], filler)
        if kind is ops.DIV and constant_integer(op.operands[1]) is None:
            operands[0] = self._dividend(op, *operands)
        exact = b(kind, *operands, **op.attributes)
        if not self.indices.wraps_while_it_fits(op.result):
            is_sum = kind in _SUMS and op.result in self.indices.sums_of_inputs
            return self._sum_of_inputs(op, exact) if is_sum else exact
        fits = b.true(exact.shape)
        for operand in (self.new[each] for each in op.operands if each in self.exact):
            fits = b(ops.AND, fits, self._fits(operand))
        if (data := self.indices.added_data(op.result)) is not None:
            fits = b(ops.AND, fits, self._is_large(self.wide(data)))
        return b(ops.SELECT, fits, self._wrapped(exact), exact)

    def _sum_of_inputs(self, op: Op, exact: Value) -> Value:
        """`head + lane - tail` wraps as `head - tail` does. Scalars decide, to keep the tile contiguous."""
        b, sides = self.b, [each for each in op.operands if each in self.indices.sums_of_inputs]
        terms = [term for side in sides if (term := self._scalar_input_terms(side)) is not None]
        subtracts = op.kind is ops.SUB and len(sides) == 2
        if len(terms) < len(sides):
            return b(ops.ADD, exact, self._wrap_around(*map(self.wide, sides))) if subtracts else exact
        if len(terms) == 2:
            total = b(op.kind, *terms)
        else:
            total = b(ops.NEG, terms[0]) if op.kind is ops.SUB and sides[0] is op.operands[1] else terms[0]
        if subtracts:
            step = self._wrap_around(*terms)
            total, exact = b(ops.ADD, total, step), b(ops.ADD, exact, b.broadcast(step, exact.shape))
        self._input_terms[op.result] = total
        return exact

    def _scalar_input_terms(self, value: Value) -> Value | None:
        source = unviewed(value)
        if source in self._input_terms:
            return self._input_terms[source]
        return None if source.shape else self.wide(source)

    def _wrap_around(self, head: Value, tail: Value) -> Value:
        """What wrapping adds to the difference of two large int32 values: 0, or 2³² either way."""
        b = self.b
        difference = b(ops.SUB, head, tail)
        wraps = b(ops.NOT, self._fits(difference))
        for side in (head, tail):
            wraps = b(ops.AND, wraps, b(ops.AND, self._fits(side), self._is_large(side)))
        zero, up, down = (b.like(difference, each << 32) for each in (0, 1, -1))
        return b(ops.SELECT, wraps, b(ops.SELECT, b(ops.LT, difference, zero), up, down), zero)

    def _fits(self, value: Value) -> Value:
        return self.b(ops.EQ, value, self._wrapped(value))

    def _is_large(self, value: Value) -> Value:
        return self.b(ops.LE, self.b.like(value, self.indices.SMALL), self.b(ops.ABS, value))

    def _dividend(self, division: Op, exact: Value, divisor: Value) -> Value:
        """It wraps if the multiplier and the divisor turn out to be those of a hash."""
        from ptxtile.analysis.integers.hashes import HALF_A_WORD, LEAST_MULTIPLIER

        b, multiplier = self.b, self.indices.multiplier(division)
        if multiplier is None:
            return exact
        factor, one = b(ops.ABS, self.wide(multiplier)), b.like(exact, 1)
        is_odd = b(ops.EQ, b(ops.AND, factor, one), one)
        scrambles = b(ops.AND, is_odd, b(ops.LE, b.like(factor, LEAST_MULTIPLIER), factor))
        cuts_down = b(ops.LE, b.like(divisor, HALF_A_WORD), divisor)
        return b(ops.SELECT, b(ops.AND, scrambles, cuts_down), self._wrapped(exact), exact)

    def _wrapped(self, value: Value) -> Value:
        marks = {"may_wrap": True} if value.shape else {}
        return self.b(ops.CAST, self.b.cast(value, types.int32), element=types.int64, **marks)

    def _with_regions(self, op: Op) -> Sequence[Value]:
        b, arguments = self.b, op.regions[0].arguments
        # The region arguments that the operands are copied to. A branch's condition has none.
        models = [*arguments[:1] * 3, *arguments[1:]] if op.kind is ops.FOR else arguments or op.operands
        operands = list(map(self.typed_like, op.operands, models))

        def copy(region: Block) -> Block:
            kinds = [
                (types.int64 if each in self.exact else each.element, each.shape) for each in region.arguments
            ]
            with b.region(kinds) as block:
                self.inline(region, block.arguments)
                is_test = op.kind is ops.WHILE and region is op.regions[0]
                block.yields = list(
                    map(self.typed_like, region.yields, region.yields if is_test else op.results)
                )
            return block

        regions = list(map(copy, op.regions))
        b.span = op.span
        return b.add(op.kind, *operands, regions=regions, **op.attributes)
