"""Tells the int32 indices into large arrays, which must not wrap, from hashes, which must.

An *index* is added to a pointer that may lie in a large array, or is what an index is computed from by
arithmetic that keeps its size, or is an index's bound. It has its exact value in every use. A hash fills
its type, so a program must cut it down before it can be an address: the search for indices stops there.
"""

from __future__ import annotations

import enum
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Final

from ptxtile.analysis.dataflow import Dataflow, conditions, is_control, reachable
from ptxtile.analysis.integers import IntegerAnalysis
from ptxtile.analysis.integers.hashes import (
    HALF_A_WORD,
    cuts_down,
    is_remainder,
    is_scrambled,
    looks_like_a_hash,
    mends_sign,
    removes_sign,
    rounded_down,
    tests_sign,
)
from ptxtile.analysis.integers.linear import constant_factor
from ptxtile.ir import Op, Value, ops, types
from ptxtile.ir.folding import COMPARISONS, constant_integer, unviewed

_SUMS: Final = (ops.ADD, ops.SUB)
_PRODUCTS: Final = (ops.MUL, ops.SHL)
_MOVES: Final = (ops.VIEW, ops.PROMISE, ops.SELECT, ops.GATHER, ops.NEG)
_QUOTIENTS: Final = (ops.DIV, ops.REM, ops.SHR)
_CANNOT_OVERFLOW: Final = (*_MOVES, *_QUOTIENTS, ops.MIN, ops.MAX, ops.ABS, ops.AND, ops.OR, ops.XOR, ops.NOT)
_SMALL_FACTOR: Final = 16  # what nobody multiplies an index by to make it wrap


class _Origin(enum.IntEnum):
    """What a value that is no index is made of. A sum is as bad as its worst term."""

    INDICES = 0  # and small numbers: exact
    DATA = 1  # wraps, unless an index in it is past 32 bits already
    WRAPPED = 2  # a product that wraps, which only a sum that wraps too can cancel


class Indices:
    SMALL: Final = 1 << 24  # what nobody adds to an index to make it wrap

    def __init__(self, integers: IntegerAnalysis, moves: Sequence[Op], accesses: Iterable[Op]) -> None:
        """`moves` make pointers that may lie in a large array, and `accesses` use them."""
        function, flow = integers.function, integers.flow
        self._flow, self._intervals = flow, integers.intervals
        self._arguments = set(function.body.arguments)
        operations = list(function.body.walk())
        self._sources = dict(pair for op in operations for pair in _region_sources(op, flow))
        self._users: dict[Value, list[Value]] = defaultdict(list)
        self._values = [*self._sources, *(op.result for op in operations if _is_plain(op))]
        for value in self._values:
            for source in self._inputs(value):
                self._users[source].append(value)
        loaded = [op.results[0] for op in operations if op.kind is ops.LOAD]
        self._flattened = self._flattened_positions(loaded)
        mixed = (value for value in self._values if looks_like_a_hash(value) or self._is_fed_back(value))
        self._hashes = reachable(mixed, self._keeping_size)
        self._hashes |= reachable(filter(removes_sign, self._values), self._unless_scaled)
        scrambled = reachable(filter(is_scrambled, self._values), self._keeping_size).keys() - self._flattened
        # What is scrambled and then tested for its sign is a hash, even where it is added to a pointer.
        self._never = {
            side for op in operations if tests_sign(op) for side in op.operands if side in scrambled
        }
        self._never.update(filter(is_remainder, self._values))  # the low halves give the right one

        inputs = (each for each in (*function.body.arguments, *loaded) if each.element is types.int32)
        # What has an argument or a loaded number as a term. That may be a counter which has wrapped.
        self.sums_of_inputs = reachable(
            inputs, lambda value: (each for each in self._summed_into(value) if not self._is_counter(each))
        )

        offsets = [op.operands[-1] for op in moves]
        self._from_the_start = _offsets_from_the_start(moves, self._arguments)
        around = reachable(accesses, lambda op: [flow.parent[op]] if op in flow.parent else [])
        guards = [value for op in around for value in (conditions(op) if op.regions else op.operands[1:2])]
        self.addressing = reachable([*offsets, *guards], self._integer_inputs)
        counts = [value for op in around if op.kind is ops.FOR for value in conditions(op)]
        starts = [*offsets, *self._unless_hashes(counts), *filter(self._is_tile_start, self.addressing)]
        self._classify(starts)
        # A bound is made of sizes and indices, so nothing that comes from a tile of other data is one.
        data = (tile for tile in loaded if tile.shape and tile not in self.indices)
        self._data = reachable(data, self._keeping_size)
        if bounds := [bound for op in operations for bound in self._bounds(op) if bound not in self.indices]:
            self._classify([*starts, *bounds])

    def wraps_while_it_fits(self, value: Value) -> bool:
        """Of a value in `exact`: must it still wrap wherever its operands fit in 32 bits?"""
        return self._origins[value] is _Origin.DATA and value.made_by(*_SUMS, ops.NEG, ops.ABS) is not None

    def added_data(self, value: Value) -> Value | None:
        """Of a sum that `wraps_while_it_fits`: the other term, if one is an index. A small one is no seed."""
        op = value.made_by(*_SUMS)
        orders = (op.operands, op.operands[::-1]) if op else ()
        return next((other for term, other in orders if self._is_position(term)), None)

    def multiplier(self, division: Op) -> Value | None:
        """The argument in `(key * argument + c) // n`, whose value says whether that is a hash."""
        value = division.operands[0]
        while len(self._users[value]) == 1 and value not in self._flattened:
            if (op := value.made_by(ops.MUL, *_SUMS)) is None:
                break
            if op.kind is ops.MUL:
                return next((each for each in op.operands[::-1] if unviewed(each) in self._arguments), None)
            value = op.operands[0]
        return None

    def _classify(self, starts: Iterable[Value]) -> None:
        def allowed(values: Iterable[Value]) -> Iterator[Value]:
            return (value for value in values if value not in self._never)

        self.indices = reachable(allowed(starts), lambda value: allowed(self._index_inputs(value)))
        self._origins = dict.fromkeys(self._values, _Origin.INDICES)
        self._origins.update(
            (value, self._leaf_origin(value)) for value in self._users if value not in self._origins
        )
        waiting = self._values[::-1]
        while waiting:
            value = waiting.pop()
            if (origin := self._origin(value)) > self._origins[value]:
                self._origins[value] = origin
                waiting += self._users.get(value, ())
        # The int32 values that need 64 bits.
        self.exact = reachable(
            filter(self._may_pass_32_bits, self.indices),
            lambda value: filter(self._stays_exact, self._users.get(value, ())),
        )

    def _may_pass_32_bits(self, index: Value) -> bool:
        """Though its operands fit. A difference of two large numbers does so only if they have wrapped."""
        op = index.made_by(*_SUMS, *_PRODUCTS)
        if op is None or index.element is not types.int32:
            return False
        return op.kind is not ops.SUB or any(map(self._is_small, op.operands))

    def _inputs(self, value: Value) -> Sequence[Value]:
        """What it takes its size from, which leaves out conditions and positions."""
        if value in self._sources:
            return self._sources[value]
        op = value.op
        if op is None or not _is_plain(op):
            return ()
        return (
            op.operands[1:] if op.kind is ops.SELECT else op.operands[: 1 if op.kind is ops.GATHER else None]
        )

    def _integer_inputs(self, value: Value) -> Sequence[Value]:
        if value.element.is_float:
            return ()
        return value.op.operands if value.op and _is_plain(value.op) else self._inputs(value)

    # Backward, from the addresses

    def _index_inputs(self, value: Value) -> Iterable[Value]:
        op, element, inputs = value.op, value.element, self._inputs(value)
        if element is not types.int32 and (element.bits != 64 or not element.is_integer):
            return ()
        if op is None or value in self._sources or op.kind in (*_SUMS, *_MOVES, ops.MUL):
            return inputs
        if op.kind is ops.OR and value in self._flattened:
            return inputs
        if op.kind is ops.SHL or (op.kind in (ops.CAST, ops.BITCAST) and element.bits == 64):
            return inputs[:1]
        if op.kind in (ops.MIN, ops.MAX) and not any(map(self._is_given, inputs)):
            return inputs  # it chooses among its like, as a reduction does, and is no clamp
        users = [user.op for user in self._users.get(value, ())]
        if not cuts_down(op, users):
            return [each for each in inputs if each in self._flattened or each not in self._hashes]
        # These keep the sign, so a position that had wrapped would lie before the start of the array.
        if op.kind is ops.DIV or (op.kind in (*_QUOTIENTS, ops.XOR) and value in self._from_the_start):
            is_position = inputs[0] in self._flattened and not mends_sign(op, users)
            return self._unless_hashes(inputs[:1]) if is_position else ()
        return ()

    def _is_given(self, value: Value) -> bool:
        return constant_integer(value) is not None or unviewed(value) in self._arguments

    def _unless_hashes(self, values: Iterable[Value]) -> list[Value]:
        return [value for value in values if value not in self._hashes]

    def _keeping_size(self, value: Value) -> Iterator[Value]:
        for user in self._users.get(value, ()):
            if user in self._sources or user.made_by(*_SUMS, *_PRODUCTS, *_MOVES, ops.CAST, ops.OR, ops.NOT):
                yield user

    def _summed_into(self, value: Value) -> Iterator[Value]:
        for user in self._users.get(value, ()):
            if user in self._sources or user.made_by(*_SUMS, *_MOVES, ops.CAST, ops.OR):
                yield user

    def _unless_scaled(self, value: Value) -> Iterator[Value]:
        """An int32 has no room to scale a hash, so `abs(i - j) * stride` is none."""
        return self._summed_into(value) if value.element is types.int32 else self._keeping_size(value)

    def _flattened_positions(self, loaded: Iterable[Value]) -> set[Value]:
        """Each `row * stride + column` that is made of program ids, loop counters and `arange`."""

        def users(value: Value) -> Sequence[Value]:
            return self._users.get(value, ())

        counters = [value for value in self._users if self._is_counter(value) or value.made_by(ops.ARANGE)]
        counted = reachable(counters, users)
        rows = reachable((each for each in counted if each.made_by(*_PRODUCTS)), self._summed_into)
        parts = (each for each in counted if each.made_by(ops.REM))
        columns = reachable([*counters, *parts], self._summed_into)
        data = reachable([*loaded, *filter(self._is_fed_back, counted)], users)
        return (rows.keys() & columns).difference(data)

    def _is_fed_back(self, value: Value) -> bool:
        """Is it the product in a loop's `h = h * 31 + x`?"""
        op = value.made_by(ops.MUL)
        if op is None or value.element is not types.int32 or op.operands[0] not in self._sources:
            return False
        factor = constant_factor(op) or 0
        is_odd = factor % 2 == 1 and factor > _SMALL_FACTOR
        return is_odd and value in reachable(self._sources[op.operands[0]], _terms)

    def _is_tile_start(self, value: Value) -> bool:
        """`pid * BLOCK` is an index even if only its quotient and remainder are added to a pointer."""
        op = value.made_by(ops.MUL)
        if op is None or value.shape or value in self._hashes:
            return False
        size, count = constant_factor(op) or 0, op.operands[0]
        terms = total.operands if (total := count.made_by(*_SUMS)) else [count]
        return 0 < size < HALF_A_WORD and size.bit_count() == 1 and any(map(self._is_counter, terms))

    def _is_counter(self, value: Value) -> bool:
        loop = self._flow.owner.get(value)
        return bool(
            value.made_by(ops.PROGRAM_ID)
            or (loop and loop.kind is ops.FOR and value is loop.regions[0].arguments[0])
        )

    def _bounds(self, op: Op) -> list[Value]:
        """What an index is compared with, subtracted from or divided by, as `M * N` may be."""
        if op.kind in (ops.DIV, ops.REM):
            is_bound = self._is_position(op.operands[0]) and op.operands[1] not in self._data
            return self._unless_hashes(op.operands[1:]) if is_bound else []
        if op.kind not in COMPARISONS and op.kind is not ops.SUB:
            return []
        if not self._tests_a_size(op) and not any(map(self._is_position, op.operands)):
            return []
        others = [side for side in op.operands if side not in self.indices and not self._is_position(side)]
        return [] if any(side in self._hashes or side in self._data for side in others) else others

    def _tests_a_size(self, op: Op) -> bool:
        """Does it guard an access by a size that may pass 2³¹: an int64 argument, or a product of two?"""

        def is_size(value: Value) -> bool:
            if product := value.made_by(ops.MUL):
                return not value.shape and all(factor in self._arguments for factor in product.operands)
            return value.element is types.int64 and value in self._arguments

        count, size = map(unviewed, op.operands)
        is_guard = op.kind in (ops.LT, ops.LE) and op.result in self.addressing
        is_int32 = count.element is types.int32 or count.made_by(ops.CAST) is not None
        return is_guard and is_int32 and is_size(size) and not self._is_given(count)

    def _is_position(self, value: Value) -> bool:
        """Is it made of indices alone, and perhaps large?"""
        return value in self.exact and self._origins[value] is _Origin.INDICES and not self._is_small(value)

    # Forward, to the other uses

    def _is_small(self, value: Value) -> bool:
        low, high = self._intervals.bounds(value)
        return low > -self.SMALL and high < self.SMALL

    def _is_near_index(self, value: Value) -> bool:
        terms = total.operands if (total := value.made_by(*_SUMS)) else [value]
        return value in self.indices or (terms[0] in self.indices and self._is_small(terms[-1]))

    def _leaf_origin(self, value: Value) -> _Origin:
        is_plain = (
            value.element is not types.int32
            or value in self.indices
            or value.made_by(ops.PROGRAM_ID, ops.NUM_PROGRAMS)
        )
        return _Origin.INDICES if is_plain or self._is_small(value) else _Origin.DATA

    def _origin(self, value: Value) -> _Origin:
        if self._leaf_origin(value) is _Origin.INDICES:
            return _Origin.INDICES
        op, inputs = value.op, self._inputs(value)
        worst = max((self._origins[each] for each in inputs), default=_Origin.DATA)
        if op is None or value in self._sources or op.kind in _MOVES:
            return worst
        if op.kind in _PRODUCTS:
            if (whole := rounded_down(value)) is not None:
                return min(self._origins[whole], _Origin.DATA)
            factor = constant_factor(op)
            is_scaled = factor is not None and abs(factor) <= _SMALL_FACTOR and self._is_near_index(inputs[0])
            return _Origin.INDICES if is_scaled else _Origin.WRAPPED
        if op.kind in _SUMS:
            if any(outer.kind in (ops.REDUCE, ops.SCAN) for outer in self._flow.around(op)):
                return _Origin.WRAPPED if worst else worst  # it must be the same in any order
            compounds = all(self._leaf_origin(each) for each in inputs)
            return max(worst, _Origin.DATA) if compounds else worst
        if op.kind in _CANNOT_OVERFLOW:
            return min(self._origins[inputs[0]] if op.kind in _QUOTIENTS else worst, _Origin.DATA)
        return _Origin.DATA

    def _stays_exact(self, value: Value) -> bool:
        """Given that one of its inputs is."""
        op = value.op
        if value.element is not types.int32:
            return False
        if op is None or value in self._sources:
            return True
        if op.kind in _SUMS or op.kind in _PRODUCTS:
            return self._origins[value] is not _Origin.WRAPPED
        if op.kind is ops.OR and value not in self.indices:  # as in a rotation
            return all(self._origins[each] is not _Origin.WRAPPED for each in op.operands)
        if op.kind is ops.NEG:
            return self._origins[value] is not _Origin.WRAPPED
        if op.kind is ops.XOR:
            return value in self.indices or any(map(self._is_given, op.operands))
        return op.kind in _CANNOT_OVERFLOW


def _offsets_from_the_start(moves: Sequence[Op], arguments: Collection[Value]) -> Collection[Value]:
    """The whole offsets of pointers that nothing else moves, and the coordinates that they are made of."""

    def is_start(pointer: Value) -> bool:
        return pointer in arguments or pointer.made_by(ops.LOAD, ops.BITCAST) is not None

    bases = {unviewed(op.operands[0]) for op in moves}
    whole = (
        op.operands[1]
        for op in moves
        if op.kind is ops.OFFSET and op.result not in bases and is_start(unviewed(op.operands[0]))
    )

    def parts(value: Value) -> Sequence[Value]:
        op = value.made_by(ops.VIEW, ops.MUL, ops.ADD)
        is_biased = op and op.kind is ops.ADD and not all(map(_is_coordinate, op.operands))
        return () if op is None or is_biased else op.operands

    return reachable(whole, parts)


def _is_coordinate(value: Value) -> bool:
    source = unviewed(value)
    return bool(source.shape) and source.made_by(ops.MUL, ops.AND, *_QUOTIENTS) is not None


def _terms(value: Value) -> Sequence[Value]:
    return op.operands if (op := value.made_by(*_SUMS, ops.XOR)) else ()


def _is_plain(op: Op) -> bool:
    """Does it compute or move one value, with no region and no memory?"""
    is_pure = op.kind.elementwise or op.kind is ops.VIEW or op.kind is ops.GATHER
    return is_pure and not op.regions and op.kind is not ops.ASSEMBLY


def _region_sources(op: Op, flow: Dataflow) -> Iterator[tuple[Value, Sequence[Value]]]:
    """Each result and region argument, with the values that it may be a copy of."""
    if is_control(op):
        for variable in (flow.variable[result] for result in op.results):
            yield from ((name, variable.assigned) for name in variable.names)
        if op.kind is ops.FOR:
            yield op.regions[0].arguments[0], conditions(op)
    elif op.kind is ops.MAP:
        (region,) = op.regions
        pairs = zip((*region.arguments, *op.results), (*op.operands, *region.yields), strict=True)
        yield from ((name, [source]) for name, source in pairs)
    elif op.kind is ops.REDUCE or op.kind is ops.SCAN:
        (region,), count = op.regions, len(op.results)
        for place, result in enumerate(op.results):
            sources = op.operands[place], region.yields[place]
            yield from ((name, sources) for name in (result, *region.arguments[place::count]))
