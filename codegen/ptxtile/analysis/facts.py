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
# Attributes that `claims` gives an operation: the places of the operands of which it has proved this.
NONNEGATIVE: Final = "nonnegative"  # even when read as signed
UNWRAPPED: Final = "unwrapped"  # its steps are its elements' true differences, as they are if nonnegative
COUNTED_UP: Final = "counted_up"  # it is negative only by passing 2³¹, and then far from zero
SHORT_STRIDES: Final = "short_strides"  # of pointers: each is under 2³¹ elements, so has not wrapped


def _divisor_of(number: int) -> int:
    return min(lowest_bit(number) or _ANY_DIVISOR, _ANY_DIVISOR)


@attrs.frozen
class Facts:
    """A tile is some multiple of `divisor`, plus a step for each set bit of the flat index.

    The multiple may depend on the bits whose step is None. `pid * 64 + arange(0, 8)` has steps
    (1, 2, 4) and divisor 64. Pointers count in bytes. The sum wraps as the tile's type does, so all
    of this stays true when arithmetic overflows.
    """

    steps: tuple[int | None, ...]
    divisor: int = 1
    jumps: int = 0  # index bits along which it may have wrapped in 32 bits, before it was widened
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
                return union(1 << place for place, _ in low) & ~self.jumps
            modulus //= 2
        return 0

    def keeping(self, steps: Iterable[int | None]) -> Facts:
        """Forget the steps that are None in `steps`."""
        steps = tuple(steps)
        kept = union(1 << place for place, step in enumerate(steps) if step is not None)
        return Facts(steps, self.divisor_without(kept), self.jumps & kept)

    def steady(self) -> int:
        """Index bits along which it cannot wrap: it is constant, or stays inside an aligned run."""
        return self.remainders(_ANY_DIVISOR) | self.bits_where(0)

    def unwrapped(self) -> Facts:
        """With only the steps that are true differences whatever its values."""
        steady = self.steady()
        return self.keeping(step if steady >> place & 1 else None for place, step in enumerate(self.steps))

    def widened(self) -> Facts:
        moving = union(1 << place for place, step in enumerate(self.steps) if step)
        return Facts(self.steps, self.divisor, moving and moving & ~self.remainders(_ANY_DIVISOR))

    def scaled(self, factor: int) -> Facts:
        steps = tuple(step and step * factor for step in self.steps)
        return Facts(steps, min(_ANY_DIVISOR, self.divisor * _divisor_of(factor)), factor and self.jumps)

    def plus(self, other: Facts) -> Facts:
        jumps = self.jumps | other.jumps
        # Steps that cancel would hide a jump.
        steps = tuple(
            None
            if mine is None or theirs is None or (mine * theirs < 0 and jumps >> place & 1)
            else mine + theirs
            for place, (mine, theirs) in enumerate(zip(self.steps, other.steps, strict=True))
        )
        return self._merged(other, steps)

    def either(self, other: Facts) -> Facts:
        pairs = zip(self.steps, other.steps, strict=True)
        both = self._merged(other, tuple(mine if mine == theirs else None for mine, theirs in pairs))
        return Facts(
            both.steps, both.divisor, both.jumps, self.falling & other.falling, self.ramps | other.ramps
        )

    def _merged(self, other: Facts, steps: tuple[int | None, ...]) -> Facts:
        mine, theirs = self.keeping(steps), other.keeping(steps)
        return Facts(steps, min(mine.divisor, theirs.divisor), mine.jumps | theirs.jumps)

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
    """With `hopeful`, the facts are those that would hold if every claim were proved."""

    def __init__(self, function: Function, hopeful: bool = False) -> None:
        super().__init__()
        self._hopeful = hopeful
        self.hopes: set[Op] = set()  # the divisions whose facts then need a proof
        for value, argument in zip(function.body.arguments, function.arguments, strict=True):
            least = value.element.target.bytes if value.element.is_pointer else 1
            self[value] = Facts((), max(least, argument.divisor))
        self._block(function.body)

    def is_borne_out(self) -> bool:
        return all(is_proven(op, 0, needed_sign(op)) for op in self.hopes)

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
            start, _, step = (self[bound] for bound in op.operands[:3])
            self[op.regions[0].arguments[0]] = Facts((), min(start.divisor, step.divisor))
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
            return Facts((), _divisor_of(op["bits"]))
        if kind is ops.ARANGE:
            return Facts(axis_bits(result.shape)[0], _ANY_DIVISOR)
        if not (kind.elementwise or kind is ops.LOAD) or kind is ops.ASSEMBLY:
            return _opaque(result.size)
        opaque = _opaque(result.size, inputs)
        if element is types.bool_:
            return _mask(op, inputs, opaque)
        if element.is_pointer or (element.is_integer and element.bits >= 32):
            facts = self._integer(op, inputs, opaque)
            reach = sum(abs(step or 0) for step in facts.steps)
            return facts.keeping(opaque.steps) if reach >> element.bits - 2 else facts
        return opaque

    def _integer(self, op: Op, inputs: list[Facts], opaque: Facts) -> Facts:
        kind, element = op.kind, op.result.element
        if kind is ops.NATIVE or kind is ops.LOAD or kind is ops.LOOKUP:
            return opaque
        first, last = inputs[0], inputs[-1]
        if kind is ops.CAST or kind is ops.BITCAST:
            source = op.operands[0].element
            if source.is_float or source.bits < 32:
                return opaque
            if element.bits > source.bits:
                # Only a large array has addresses on both sides of a signed wrap. An unsigned one is at zero.
                may_wrap = op.attributes.get("may_wrap") or not source.is_signed
                return first.unwrapped() if may_wrap else first.widened()
            return first if element.bits == source.bits else Facts(first.steps, first.divisor)
        if kind is ops.PROMISE:
            fold = folded_index(op)
            return self._between_folds(fold) if fold else _promised(op, first)
        if kind is ops.OFFSET:
            count = last.widened() if op.operands[1].element.bits == 32 else last
            return first.plus(count.scaled(element.target.bytes))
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
        if kind in (ops.DIV, ops.REM, ops.SHR):
            facts = _divided(op, first, last, self._hopeful or is_proven(op, 0, needed_sign(op)))
            if self._hopeful and facts != _divided(op, first, last, has_sign=False):
                self.hopes.add(op)
            return facts
        known = _constant_operand(op)
        if known is not None and kind in (ops.MUL, ops.SHL):
            return first.scaled(known)
        divisors = first.divisor_without(), last.divisor_without()
        if kind is ops.MUL:
            return Facts(opaque.steps, min(_ANY_DIVISOR, divisors[0] * divisors[1]))
        if kind is ops.MIN or kind is ops.MAX:
            return Facts(opaque.steps, min(divisors))
        if kind is ops.AND:
            if known is not None and known > 0 and (known + 1).bit_count() == 1:
                return _remainder(first, Facts(last.steps, known + 1), known + 1)
            return Facts(opaque.steps, max(divisors))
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


def is_proven(op: Op, place: int, mark: str) -> bool:
    return place in op.attributes.get(mark, ())


def needed_sign(division: Op) -> str:
    """What must be proved of a dividend before all its steps can be followed."""
    return NONNEGATIVE if division.kind is not ops.SHR and division.result.element.is_signed else UNWRAPPED


def rises(loop: Op) -> bool:
    """Is a counted loop's step known not to be negative?"""
    step = loop.operands[2]
    if (known := constant_integer(step)) is not None:
        return known >= 0
    return is_proven(loop, 2, NONNEGATIVE) or bool(step.made_by(ops.BLOCK_ID))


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


def _constant_operand(op: Op) -> int | None:
    """The last, if it is known. A shift's count is given as the power of two that it stands for."""
    known = constant_integer(op.operands[-1])
    if known is None or op.kind not in (ops.SHL, ops.SHR):
        return known
    return 1 << known if 0 <= known < 31 else None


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
    jumps = union(1 << place for place, basis in enumerate(mapping.bases) if basis & source.jumps)
    return Facts(tuple(steps), source.divisor_without(~mapping.constant), jumps, falling, ramps)


def _divided(op: Op, dividend: Facts, divisor: Facts, has_sign: bool) -> Facts:
    """Of a quotient, remainder or right shift, with or without its `needed_sign`."""
    opaque, known = _opaque(op.result.size, [dividend, divisor]), _constant_operand(op)
    if op.kind is ops.SHR:
        if known is None:
            return opaque
        divisor = Facts(divisor.steps, known)
    if has_sign:
        dividend = Facts(dividend.steps, dividend.divisor)
    elif needed_sign(op) == UNWRAPPED or not op.result.shape:
        dividend = dividend.unwrapped()
    else:  # below zero, rounding toward it breaks a run after its first element
        common = min(dividend.divisor_without(), divisor.divisor_without())
        return Facts(opaque.steps, common if op.kind is ops.REM else 1)
    return (_remainder if op.kind is ops.REM else _quotient)(dividend, divisor, known)


def _remainder(dividend: Facts, modulus: Facts, known: int | None) -> Facts:
    low = dividend.remainders(modulus.divisor_without()) & modulus.bits_where(0)
    steps = _with_steps(_opaque(1 << len(dividend.steps), [dividend, modulus]), low, dividend)
    if known:
        pairs = zip(steps, dividend.steps, strict=True)
        steps = tuple(0 if old is not None and old % known == 0 else new for new, old in pairs)
    return Facts(steps, min(dividend.divisor_without(low), modulus.divisor_without()))


def _quotient(dividend: Facts, divisor: Facts, known: int | None) -> Facts:
    low = dividend.remainders(divisor.divisor_without()) & divisor.bits_where(0)
    steps = _with_steps(_opaque(1 << len(dividend.steps), [dividend, divisor]), low)
    if not known or known < 0:
        return Facts(steps)
    pairs = zip(steps, dividend.steps, strict=True)
    steps = tuple(old // known if old is not None and old % known == 0 else new for new, old in pairs)
    whole = dividend.keeping(steps).divisor // known if known.bit_count() == 1 else 1
    return Facts(steps, max(1, whole))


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
    gaps = left.plus(right.scaled(-1)).steps
    rising = union(1 << place for place, step in enumerate(gaps) if step and step > 0)
    falling = left.steady() & right.steady() & rising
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
    if multiples := op.attributes.get("divisor"):
        runs = [
            each for bits, each in zip(axes, multiples, strict=False) if bits and steps[log2(bits[0])] == unit
        ]
        divisor = max(divisor, _divisor_of(runs[0] if runs else min(multiples, key=_divisor_of)))
    promised = Facts(tuple(steps), divisor)
    return Facts(promised.steps, divisor, facts.jumps & ~promised.remainders(divisor))
