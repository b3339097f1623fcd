"""Turns a loop's loads into a ring of asynchronous copies that runs some iterations ahead.

ring = …                       the copies' addresses come from a second set of the loop's
for slot in range(stages - 1): carried values, which is kept stages - 1 iterations ahead
    copy(slot); commit
for …:
    wait(stages - 2); use(this slot); copy(the slot before it); commit
wait(0)
"""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Callable, Sequence

import attrs

from ptxtile.analysis.flow import reachable, values_read
from ptxtile.analysis.prefetch import Prefetch
from ptxtile.analysis.warming import emit_prefetch
from ptxtile.ir import Block, Function, Op, Value, ops, types
from ptxtile.ir.folding import constant_bits, constant_integer
from ptxtile.passes.rewriter import Rewriter
from ptxtile.passes.skewed import copy_skewed, skew_of

_Issue = Callable[[Op, Value, Value], object]  # given a load, and a later iteration's pointer and mask


@attrs.frozen
class _Ahead:
    """Where the copies have got to."""

    alive: Value  # is this still one of the loop's iterations?
    index: Value
    carried: Sequence[Value]

    @staticmethod
    def of(values: Sequence[Value]) -> _Ahead:
        return _Ahead(values[0], values[1], values[2:])

    @property
    def values(self) -> list[Value]:
        return [self.alive, self.index, *self.carried]


class Pipeline(Rewriter):
    def __init__(self, function: Function, plans: dict[Op, Prefetch]) -> None:
        super().__init__(function)
        self.plans = plans
        self.arrived: dict[Op, tuple[Prefetch, Value, Value]] = {}  # with a ring and its slot

    def rewrite(self, op: Op, operands: list[Value]) -> Sequence[Value]:
        if op in self.arrived:
            (pointer, mask, other), (plan, ring, slot) = operands, self.arrived[op]
            if rows := plan.skewed.get(op):
                tile = self.b(
                    ops.SKEWED_SLOT, ring, slot, skew_of(self.b, pointer, plan.loads[op], rows.is_even)
                )
            else:
                tile = self.b(ops.SLOT, ring, slot)
            return [tile if constant_bits(other) == 0 else self.b(ops.SELECT, mask, tile, other)]
        if op in self.plans:
            return (self._pipeline if self.plans[op].copies else self._warm_cache)(
                op, operands, self.plans[op]
            )
        return super().rewrite(op, operands)

    def _start(self, loop: Op, operands: list[Value], plan: Prefetch) -> _Ahead:
        start, stop, _, *initial = operands
        alive = self.b(ops.LT, *((stop, start) if _descends(loop) else (start, stop)))
        return _Ahead(alive, start, [initial[place] for place in plan.carried])

    def _warm_cache(self, loop: Op, operands: list[Value], plan: Prefetch) -> Sequence[Value]:
        """Only ask the L2 cache for a later iteration's data."""
        b, (body,), count = self.b, loop.regions, len(loop.results)
        ahead = self._start(loop, operands, plan)
        for _ in range(plan.stages - 1):
            ahead = self._step(loop, plan, ahead, lambda *_: None)
        with b.region((value.element, value.shape) for value in (*body.arguments, *ahead.values)) as steady:
            self.new.update(zip(body.arguments, steady.arguments, strict=False))
            split = 1 + max(map(body.ops.index, plan.loads))
            self.visit(body.ops[:split])
            at = _Ahead.of(steady.arguments[1 + count :])
            following = self._step(
                loop, plan, at, lambda load, pointer, mask: emit_prefetch(b, pointer, mask, plan.loads[load])
            )
            self.visit(body.ops[split:])
            steady.yields = [*self.all_new(body.yields), *following.values]
        b.span = loop.span
        return b.add(ops.FOR, *operands, *ahead.values, regions=[steady], **loop.attributes)[:count]

    def _pipeline(self, loop: Op, operands: list[Value], plan: Prefetch) -> Sequence[Value]:
        b, (body,), count = self.b, loop.regions, len(loop.results)
        rings = []
        for load, axis in plan.loads.items():
            b.span, tile = load.span, load.result
            rings.append(
                b(
                    ops.RING,
                    element=tile.element,
                    shape=tile.shape,
                    stages=plan.stages,
                    axis=axis,
                    skewed=load in plan.skewed,
                )
            )
        b.span = loop.span
        zero, one, last = (b.constant(number, types.int32) for number in (0, 1, plan.stages - 1))
        first = self._start(loop, operands, plan).values
        with b.region((value.element, value.shape) for value in (zero, *first)) as prologue:
            slot, *state = prologue.arguments
            prologue.yields = self._copy(loop, plan, rings, slot, _Ahead.of(state)).values
        primed = b.add(ops.FOR, zero, last, one, *first, regions=[prologue], unroll=1)
        extra = [zero, last, *primed]
        with b.region((value.element, value.shape) for value in (*body.arguments, *extra)) as steady:
            reading, filling, *state = steady.arguments[1 + count :]
            self.new.update(zip(body.arguments, steady.arguments, strict=False))
            b.add(ops.WAIT, *rings, pending=plan.stages - 2)
            self.arrived.update(
                {load: (plan, ring, reading) for load, ring in zip(plan.loads, rings, strict=True)}
            )
            # With a stage to spare, the first product is issued before the copies and hides their cost.
            dots = [place + 1 for place, op in enumerate(body.ops) if op.kind is ops.DOT]
            split = dots[0] if dots and (plan.stages > 2 or len(dots) > 1) else 0
            self.visit(body.ops[:split])
            before = len(steady.ops)
            ahead = self._copy(loop, plan, rings, filling, _Ahead.of(state))
            _hoist_index_loads(steady, before)
            self.visit(body.ops[split:])
            following = b(ops.SELECT, b(ops.EQ, reading, last), zero, b(ops.ADD, reading, one))
            steady.yields = [*self.all_new(body.yields), following, reading, *ahead.values]
        b.span = loop.span
        results = b.add(ops.FOR, *operands, *extra, regions=[steady], **loop.attributes)
        b.add(ops.WAIT, *rings, pending=0)
        return results[:count]

    def _copy(self, loop: Op, plan: Prefetch, rings: Sequence[Value], slot: Value, at: _Ahead) -> _Ahead:
        ring_of = dict(zip(plan.loads, rings, strict=True))

        def issue(load: Op, *where: Value) -> None:
            if load in plan.skewed:
                copy_skewed(self.b, self.new, where, ring_of[load], slot, plan.skewed[load])
            else:
                self.b.add(ops.COPY, *where, ring_of[load], slot)

        following = self._step(loop, plan, at, issue)
        self.b.add(ops.COMMIT)
        return following

    def _step(self, loop: Op, plan: Prefetch, at: _Ahead, issue: _Issue) -> _Ahead:
        """Work out one iteration's addresses and masks for `issue`, and step to the next."""
        b, (body,) = self.b, loop.regions
        stop, step = self.all_new(loop.operands[1:3])
        carried = {
            body.arguments[1 + place]: value for place, value in zip(plan.carried, at.carried, strict=True)
        }
        present, self.new = self.new, ChainMap({body.arguments[0]: at.index, **carried}, self.new)

        def while_alive(mask: Value) -> Value:
            return b(ops.AND, self.new[mask], b.broadcast(at.alive, mask.shape))

        for op in plan.slice:
            if op.kind is ops.LOAD:
                b.span, (pointer, mask, other) = op.span, op.operands
                self.new[op.result] = b(
                    ops.LOAD, self.new[pointer], while_alive(mask), self.new[other], **op.attributes
                )
            else:
                self.visit([op])
        for load in plan.loads:
            b.span, (pointer, mask, _) = load.span, load.operands
            issue(load, self.new[pointer], while_alive(mask))
        b.span = loop.span
        following = [self.new[body.yields[place]] for place in plan.carried]
        self.new = present
        # Compare distances, as the index itself may wrap on the step past the end.
        unsigned = types.UNSIGNED[step.element.bits]
        left = b(ops.SUB, *((at.index, stop) if _descends(loop) else (stop, at.index)))
        more = b(ops.LT, b.bitcast(b(ops.ABS, step), unsigned), b.bitcast(left, unsigned))
        return _Ahead(b(ops.AND, at.alive, more), b(ops.ADD, at.index, step), following)


def _hoist_index_loads(body: Block, start: int) -> None:
    """Move the loads from `start` on to the top, with what they need, so that the dot hides their latency."""
    loads = [op.result for op in body.ops[start:] if op.kind is ops.LOAD]
    inside = set(body.ops)
    needed = reachable(
        loads, lambda value: list(values_read(value.op)) if value.op and value.op in inside else ()
    )
    body.ops.sort(key=lambda op: needed.keys().isdisjoint(op.results))


def _descends(loop: Op) -> bool:
    return (constant_integer(loop.operands[2]) or 0) < 0
