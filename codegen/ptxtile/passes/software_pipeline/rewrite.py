"""Turns a loop's loads into a ring of asynchronous copies that runs some iterations ahead.

ring = …                       the copies' addresses come from a second set of the loop's
for slot in range(stages - 1): carried values, which is kept stages - 1 iterations ahead
    copy(slot); commit
for …:
    wait for the oldest; use(this slot); copy(the slot before it); commit
wait for all
"""

from __future__ import annotations

from collections.abc import Sequence

from ptxtile.analysis.dataflow import reachable, values_read
from ptxtile.ir import Block, Function, Op, Value, ops, types
from ptxtile.ir.folding import constant_bits
from ptxtile.passes.lookahead import Cursor, Lookahead
from ptxtile.passes.rewriter import Rewriter
from ptxtile.passes.software_pipeline.misaligned import copy_misaligned, misalignments
from ptxtile.passes.software_pipeline.plan import PipelinePlan


class Pipeliner(Rewriter):
    def __init__(self, function: Function, plans: dict[Op, PipelinePlan]) -> None:
        super().__init__(function)
        self.plans = plans
        self.arrived: dict[Op, tuple[PipelinePlan, Value, Value]] = {}  # with a ring and its slot

    def rewrite(self, op: Op, operands: list[Value]) -> Sequence[Value]:
        b = self.b
        if op in self.arrived:
            (pointer, mask, other), (plan, ring, slot) = operands, self.arrived[op]
            if rows := plan.misaligned.get(op):
                tile = b(
                    ops.MISALIGNED_SLOT,
                    ring,
                    slot,
                    misalignments(b, pointer, plan.loads[op].axis, rows.is_even),
                )
            else:
                tile = b(ops.SLOT, ring, slot)
            return [tile if constant_bits(other) == 0 else b(ops.SELECT, mask, tile, other)]
        return (
            self._pipeline(op, operands, self.plans[op])
            if op in self.plans
            else super().rewrite(op, operands)
        )

    def _pipeline(self, loop: Op, operands: list[Value], plan: PipelinePlan) -> Sequence[Value]:
        b, (body,), count, lookahead = self.b, loop.regions, len(loop.results), Lookahead(loop, plan.loads)
        b.span = next(iter(plan.loads)).span
        tiles = tuple((load.result.element, layout) for load, layout in plan.loads.items())
        rings = dict(zip(plan.loads, b.add(ops.RING, tiles=tiles, stages=plan.stages), strict=True))

        def copy(slot: Value, state: Sequence[Value]) -> list[Value]:
            def issue(load: Op, *where: Value) -> None:
                if load in plan.misaligned:
                    copy_misaligned(b, self.new, where, rings[load], slot, plan.misaligned[load])
                else:
                    b.add(ops.CP_ASYNC, *where, rings[load], slot)

            following = lookahead.step(self, Cursor.of(state), issue)
            b.add(ops.CP_ASYNC_COMMIT)
            return following.values

        b.span = loop.span
        zero, one = (b.constant(number, types.int32) for number in (0, 1))
        last, first = b(ops.LAST_SLOT, next(iter(rings.values()))), lookahead.start(self).values
        with b.region((value.element, value.shape) for value in (zero, *first)) as prologue:
            prologue.yields = copy(prologue.arguments[0], prologue.arguments[1:])
        extra = [zero, last, *b.add(ops.FOR, zero, last, one, *first, regions=[prologue], unroll=1)]
        with b.region((value.element, value.shape) for value in (*body.arguments, *extra)) as steady:
            reading, filling, *state = steady.arguments[1 + count :]
            self.new.update(zip(body.arguments, steady.arguments, strict=False))
            b.add(ops.CP_ASYNC_WAIT, *rings.values(), drains=False)
            self.arrived.update({load: (plan, ring, reading) for load, ring in rings.items()})
            # With a stage to spare, the first product is issued before the copies and hides their cost.
            dots = [place + 1 for place, op in enumerate(body.ops) if op.kind is ops.DOT]
            split = dots[0] if dots and (plan.stages > 2 or len(dots) > 1) else 0
            self.visit(body.ops[:split])
            before = len(steady.ops)
            ahead = copy(filling, state)
            _hoist_index_loads(steady, before)
            self.visit(body.ops[split:])
            following = b(ops.SELECT, b(ops.EQ, reading, last), zero, b(ops.ADD, reading, one))
            steady.yields = [*self.all_new(body.yields), following, reading, *ahead]
        b.span = loop.span
        results = b.add(ops.FOR, *operands, *extra, regions=[steady], **loop.attributes)
        b.add(ops.CP_ASYNC_WAIT, *rings.values(), drains=True)
        return results[:count]


def _hoist_index_loads(body: Block, start: int) -> None:
    """Move the loads from `start` on to the top, with what they need, so that the dot hides their latency."""
    loads = [op.result for op in body.ops[start:] if op.kind is ops.LOAD]
    inside = set(body.ops)
    needed = reachable(
        loads, lambda value: list(values_read(value.op)) if value.op and value.op in inside else ()
    )
    body.ops.sort(key=lambda op: needed.keys().isdisjoint(op.results))
