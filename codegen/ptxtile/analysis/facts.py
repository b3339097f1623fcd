"""How integers, addresses and masks vary across a tile: what vector accesses are proved from."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Final

import attrs

from ptxtile.analysis.flow import is_control, variables
from ptxtile.ir import Block, Function, Op, Value, ops, types
from ptxtile.ir.folding import constant_integer, uniform
from ptxtile.layouts.linear import axis_bits, log2, lowest_bit, union

_ANY_DIVISOR: Final = 1 << 30  # stands for that of zero
# Index arithmetic is taken not to overflow. With a constant past this it is a hash, and may.
_LARGEST_TAME_CONSTANT: Final = 1 << 24


def _divisor_of(number: int) -> int:
    return min(lowest_bit(number) or _ANY_DIVISOR, _ANY_DIVISOR)


@attrs.frozen
class Facts:
    """A tile is some multiple of `divisor`, plus a step for each set bit of the flat index.

    The multiple may depend on the bits whose step is None. `pid * 64 + arange(0, 8)` has steps
    (1, 2, 4) and divisor 64. Pointers count in bytes.
    """

    steps: tuple[int | None, ...]
    divisor: int = 1
    nonnegative: bool = False
    falling: int = 0  # of a mask: index bits whose setting can only turn it from true to false
    # For each of a mask's comparisons, how far each of those bits takes it toward false.
    ramps: frozenset[tuple[int, ...]] = frozenset()

    def divisor_without(self, bits: int = 0) -> int:
        """What divides every element in which these index bits are clear."""
        steps = (step for place, step in enumerate(self.steps) if step and not bits >> place & 1)
        return min(self.divisor, _divisor_of(union(steps)))

    def bits_where(self, step: int | None) -> int:
        return union(1 << place for place, each in enumerate(self.steps) if each == step)

    def remainders(self, modulus: int) -> int:
        """Index bits that never carry a value past a multiple of `modulus`, a power of two."""
        modulus = min(modulus, self.divisor)
        while modulus > 1:
            low = [(place, step) for place, step in enumerate(self.steps) if step and step % modulus]
            if all(step > 0 for _, step in low) and sum(step for _, step in low) < modulus:
                return union(1 << place for place, _ in low)
            modulus //= 2
        return 0

    def keeping(self, steps: Iterable[int | None]) -> Facts:
        """Forget the steps that are None in `steps`."""
        steps = tuple(steps)
        kept = union(1 << place for place, step in enumerate(steps) if step is not None)
        return Facts(steps, self.divisor_without(kept), self.nonnegative)

    def scaled(self, factor: int) -> Facts:
        steps = tuple(step and step * factor for step in self.steps)
        divisor = min(_ANY_DIVISOR, self.divisor * _divisor_of(factor))
        return Facts(steps, divisor, self.nonnegative and factor >= 0)

    def plus(self, other: Facts) -> Facts:
        pairs = zip(self.steps, other.steps, strict=True)
        steps = tuple(None if mine is None or theirs is None else mine + theirs for mine, theirs in pairs)
        divisor = min(self.keeping(steps).divisor, other.keeping(steps).divisor)
        return Facts(steps, divisor, self.nonnegative and other.nonnegative)

    def either(self, other: Facts) -> Facts:
        steps = [
            mine if mine == theirs else None for mine, theirs in zip(self.steps, other.steps, strict=True)
        ]
        divisor = min(self.keeping(steps).divisor, other.keeping(steps).divisor)
        nonnegative, falling = self.nonnegative and other.nonnegative, self.falling & other.falling
        return Facts(tuple(steps), divisor, nonnegative, falling, self.ramps | other.ramps)

    def stays_false(self, bit: int, below: Sequence[int]) -> bool:
        """Once a mask has turned false along the bits `below`, can the carry into `bit` not undo that?"""
        return all(ramp[log2(bit)] >= sum(ramp[log2(each)] for each in below) for ramp in self.ramps)


def _opaque(size: int, operands: Sequence[Facts] = ()) -> Facts:
    """Of any function of the operands: it is constant wherever they all are."""
    if not operands:
        return Facts((None,) * log2(size))
    return Facts(
        tuple(
            None if any(step != 0 for step in steps) else 0
            for steps in zip(*(each.steps for each in operands), strict=True)
        )
    )


def _with_steps(facts: Facts, bits: int, source: Facts | None = None) -> tuple[int | None, ...]:
    """The steps of `facts`, with those at `bits` taken from `source`, or else 0."""
    return tuple(
        (source.steps[place] if source else 0) if bits >> place & 1 else step
        for place, step in enumerate(facts.steps)
    )


class Analysis(dict[Value, Facts]):
    def __init__(self, function: Function) -> None:
        super().__init__()
        for value, argument in zip(function.body.arguments, function.arguments, strict=True):
            least = value.element.target.bytes if value.element.is_pointer else 1
            self[value] = Facts((), max(least, argument.divisor), argument.nonnegative)
        self._block(function.body)

    def _block(self, block: Block) -> None:
        for op in block.ops:
            if is_control(op):
                self._control(op)
            elif len(op.results) == 1 and not op.regions:
                self[op.result] = self._result(op, [self[operand] for operand in op.operands])
            else:
                for region in op.regions:
                    self.update(dict.fromkeys(region.arguments, Facts(())))
                    self._block(region)
                self.update({result: _opaque(result.size) for result in op.results})

    def _control(self, op: Op) -> None:
        carried = variables(op)
        if op.kind is ops.FOR:
            start, stop, step = (self[bound] for bound in op.operands[:3])
            nonnegative = start.nonnegative and (step.nonnegative or stop.nonnegative)
            self[op.regions[0].arguments[0]] = Facts((), min(start.divisor, step.divisor), nonnegative)
        if op.kind is not ops.IF:
            for variable in carried:
                self.update(dict.fromkeys(variable.names, self[variable.assigned[0]]))
        while True:
            for region in op.regions:
                self._block(region)
            if op.kind is ops.IF:
                self.update(
                    {each.names[0]: self[each.assigned[0]].either(self[each.assigned[1]]) for each in carried}
                )
                return
            merged = [self[each.names[0]].either(self[each.assigned[1]]) for each in carried]
            if merged == [self[each.names[0]] for each in carried]:
                return
            for variable, facts in zip(carried, merged, strict=True):
                self.update(dict.fromkeys(variable.names, facts))

    def _result(self, op: Op, inputs: list[Facts]) -> Facts:
        kind, result = op.kind, op.results[0]
        element = result.element
        if kind is ops.VIEW:
            return _viewed(op, inputs[0])
        if kind is ops.CONSTANT:
            return Facts(
                (), _divisor_of(op["bits"]), not element.is_float and element.decode(op["bits"]) >= 0
            )
        if kind is ops.ARANGE:
            return Facts(axis_bits(result.shape)[0], _ANY_DIVISOR, nonnegative=True)
        if kind in (ops.PROGRAM_ID, ops.NUM_PROGRAMS, ops.BLOCK_ID):
            return Facts((), nonnegative=True)
        if not (kind.elementwise or kind is ops.LOAD) or kind is ops.ASSEMBLY:
            return _opaque(result.size)
        opaque = _opaque(result.size, inputs)
        if element is types.bool_:
            return _mask(op, inputs, opaque)
        if element.is_pointer or (element.is_integer and element.bits >= 32):
            facts = self._integer(op, inputs, opaque)
            if element.bits == 32 and _may_wrap(op, facts):
                reach = sum(abs(step or 0) for step in facts.steps)
                kept = facts if reach < _LARGEST_TAME_CONSTANT else facts.keeping(opaque.steps)
                return attrs.evolve(kept, nonnegative=False)
            return facts
        return opaque

    def _integer(self, op: Op, inputs: list[Facts], opaque: Facts) -> Facts:
        kind, element = op.kind, op.result.element
        if kind is ops.NATIVE or kind is ops.LOAD or kind is ops.LOOKUP:
            return opaque
        first, last = inputs[0], inputs[-1]
        if kind is ops.CAST or kind is ops.BITCAST:
            source = op.operands[0].element
            if source.is_float or source.bits < 32:
                return attrs.evolve(opaque, nonnegative=source.family is types.Family.UNSIGNED)
            if element.bits > source.bits and not source.is_signed and not first.nonnegative:
                # Where it has wrapped below zero it jumps, though never inside an aligned run.
                first = first.keeping(_with_steps(opaque, first.remainders(_ANY_DIVISOR), first))
            keeps_sign = element.bits > source.bits or element.is_signed == source.is_signed
            return attrs.evolve(
                first, nonnegative=first.nonnegative and keeps_sign and element.bits >= source.bits
            )
        if kind is ops.PROMISE:
            fold = folded_index(op)
            return self._between_folds(fold) if fold else _promised(op, first)
        if kind is ops.OFFSET:
            return first.plus(last.scaled(element.target.bytes))
        if kind is ops.ADD:
            return first.plus(last)
        if kind is ops.SUB:
            return first.plus(last.scaled(-1))
        if kind is ops.NEG:
            return first.scaled(-1)
        if kind is ops.SELECT:
            both = inputs[1].either(last)
            return both.keeping(
                step if choice == 0 else None for step, choice in zip(both.steps, first.steps, strict=True)
            )
        known = constant_integer(op.operands[-1])
        if known is not None and kind in (ops.SHL, ops.SHR):
            if not 0 <= known < 31:
                return opaque
            known = 1 << known
        if known is not None and kind in (ops.MUL, ops.SHL):
            return first.scaled(known)
        divisors = first.divisor_without(), last.divisor_without()
        both_nonnegative = first.nonnegative and last.nonnegative
        if kind is ops.MUL:
            return Facts(opaque.steps, min(_ANY_DIVISOR, divisors[0] * divisors[1]), both_nonnegative)
        if kind is ops.MIN:
            return Facts(opaque.steps, min(divisors), both_nonnegative)
        if kind is ops.MAX:
            return Facts(opaque.steps, min(divisors), first.nonnegative or last.nonnegative)
        if kind is ops.AND:
            if known is not None and known > 0 and (known + 1).bit_count() == 1:
                return _remainder(first, Facts(last.steps, known + 1), known + 1)
            return Facts(opaque.steps, max(divisors), first.nonnegative or last.nonnegative)
        if kind is ops.SHR and known is not None:
            return _quotient(first, Facts(last.steps, known), known, first.nonnegative)
        if kind is ops.REM and first.nonnegative:
            return _remainder(first, last, known)
        if kind is ops.DIV and first.nonnegative:
            return _quotient(first, last, known, last.nonnegative or self._numbers_programs(op))
        return opaque

    def _between_folds(self, fold: Op) -> Facts:
        """Believe a promise of runs only between the places where its index can fold back."""
        first, *others = (self[operand] for operand in fold.operands)
        if fold.kind is ops.REM:
            return _remainder(first, others[0], constant_integer(fold.operands[1]))
        if fold.kind is ops.MIN or constant_integer(fold.operands[2]) != 0:
            return self[fold.result]
        # A run that is replaced by zeros is read as the first run, and then discarded.
        pairs = zip(others[0].steps, first.steps, strict=True)
        return others[0].keeping(step if choice == 0 else None for step, choice in pairs)

    @staticmethod
    def _numbers_programs(division: Op) -> bool:
        """Is this the grouped order of programs, `pid % group // rows`? `rows` is what is left of the
        grid, so it is positive in every program that has a tile to work on."""
        dividend, divisor = division.operands
        return not dividend.shape and bool(dividend.made_by(ops.REM) and divisor.made_by(ops.MIN))


def folded_index(promise: Op) -> Op | None:
    """What wraps or clamps an index, as `% n` and `where(i < n, i, 0)` do, that is promised to run on.

    Matrix kernels promise this whatever `n` is. It is false of their last tile, where Triton, which
    believes it only within a vector, comes to no harm.
    """
    value, runs = promise.result, False
    while step := value.made_by(ops.PROMISE, ops.CAST):
        runs |= bool(step.attributes.get("contiguous"))
        value = step.operands[0]
    if not runs or not value.shape or not value.element.is_integer:
        return None
    choice = value.made_by(ops.SELECT)
    return choice if choice and any(map(uniform, choice.operands[1:])) else value.made_by(ops.REM, ops.MIN)


def _may_wrap(op: Op, facts: Facts) -> bool:
    """Does this 32-bit arithmetic look meant to overflow?"""
    if op.kind not in (ops.ADD, ops.SUB, ops.MUL, ops.SHL, ops.CAST):
        return False
    known = constant_integer(op.operands[-1]) or 0
    size = 1 << min(known % 64, 32) if op.kind is ops.SHL else abs(known)
    return size > _LARGEST_TAME_CONSTANT or sum(abs(step or 0) for step in facts.steps) >= _ANY_DIVISOR


def _viewed(op: Op, source: Facts) -> Facts:
    mapping = op["mapping"]
    steps: list[int | None] = []
    for basis in mapping.bases:
        step = source.steps[log2(basis)] if basis else 0
        steps.append(-step if step and basis & mapping.constant else step)
    falling = union(
        1 << place for place, basis in enumerate(mapping.bases) if basis & source.falling & ~mapping.constant
    )
    ramps = frozenset(
        tuple(ramp[log2(basis)] if basis else 0 for basis in mapping.bases) for ramp in source.ramps
    )
    return Facts(tuple(steps), source.divisor_without(~mapping.constant), source.nonnegative, falling, ramps)


def _remainder(dividend: Facts, modulus: Facts, known: int | None) -> Facts:
    low = dividend.remainders(modulus.divisor_without()) & modulus.bits_where(0)
    steps = _with_steps(_opaque(1 << len(dividend.steps), [dividend, modulus]), low, dividend)
    if known:
        pairs = zip(steps, dividend.steps, strict=True)
        steps = tuple(0 if old is not None and old % known == 0 else new for new, old in pairs)
    return Facts(steps, min(dividend.divisor_without(low), modulus.divisor_without()), nonnegative=True)


def _quotient(dividend: Facts, divisor: Facts, known: int | None, nonnegative: bool) -> Facts:
    low = dividend.remainders(divisor.divisor_without()) & divisor.bits_where(0)
    steps = _with_steps(_opaque(1 << len(dividend.steps), [dividend, divisor]), low)
    if not known or known < 0:
        return Facts(steps, 1, nonnegative)
    pairs = zip(steps, dividend.steps, strict=True)
    steps = tuple(old // known if old is not None and old % known == 0 else new for new, old in pairs)
    whole = dividend.keeping(steps).divisor // known if known.bit_count() == 1 else 1
    return Facts(steps, max(1, whole), nonnegative)


def _mask(op: Op, inputs: list[Facts], opaque: Facts) -> Facts:
    if op.kind is ops.AND or op.kind is ops.OR:
        first, second = (each.falling | each.bits_where(0) for each in inputs)
        return attrs.evolve(opaque, falling=first & second, ramps=inputs[0].ramps | inputs[1].ramps)
    if (op.kind is not ops.LT and op.kind is not ops.LE) or op.operands[0].element.is_float:
        return opaque
    left, right = inputs
    # a < b is the same all through a run of a that stops short of a multiple that b is; a <= b is not b < a.
    run, bound = (left, right) if op.kind is ops.LT else (right, left)
    constant = run.remainders(bound.divisor_without()) & bound.bits_where(0)
    if not op.operands[0].element.is_signed and not left.nonnegative:
        return Facts(_with_steps(opaque, constant))
    gaps = left.plus(right.scaled(-1)).steps
    # Only inside an aligned run is an integer sure not to wrap from one element to the next.
    steady = (left.remainders(_ANY_DIVISOR) | left.bits_where(0)) & (
        right.remainders(_ANY_DIVISOR) | right.bits_where(0)
    )
    falling = steady & union(1 << place for place, step in enumerate(gaps) if step and step > 0)
    ramp = tuple(gap if gap and (falling & ~constant) >> place & 1 else 0 for place, gap in enumerate(gaps))
    return Facts(_with_steps(opaque, constant), falling=falling, ramps=frozenset([ramp]))


def _promised(op: Op, facts: Facts) -> Facts:
    value = op.result
    unit = value.element.target.bytes if value.element.is_pointer else 1
    axes, steps = axis_bits(value.shape), list(facts.steps)
    for name, size in (("contiguous", unit), ("constant", 0)):
        for bits, run in zip(axes, op.attributes.get(name) or (), strict=False):
            for place, bit in enumerate(bits[: log2(_divisor_of(run))]):
                if steps[log2(bit)] is None:
                    steps[log2(bit)] = size << place
    divisor = facts.divisor
    if promised := op.attributes.get("divisor"):
        runs = [
            each for bits, each in zip(axes, promised, strict=False) if bits and steps[log2(bits[0])] == unit
        ]
        divisor = max(divisor, _divisor_of(runs[0] if runs else min(promised, key=_divisor_of)))
    return Facts(tuple(steps), divisor, facts.nonnegative)
