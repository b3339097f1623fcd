"""Computes a later iteration's addresses inside a loop, for software pipelining and for L2 prefetches."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Callable, Iterable, Sequence

import attrs

from ptxtile.analysis.dataflow import reachable, values_read
from ptxtile.analysis.integers.marks import counts_upward
from ptxtile.ir import Op, Value, ops, types
from ptxtile.ir.folding import constant_integer
from ptxtile.passes.rewriter import Rewriter


def has_known_direction(loop: Op) -> bool:
    return constant_integer(loop.operands[2]) is not None or counts_upward(loop)


def backward_slice(loop: Op, values: Sequence[Value]) -> set[Value]:
    """All that the loop computes on the way to these values, in earlier iterations too."""
    (body,) = loop.regions
    updates = dict(zip(body.arguments[1:], body.yields, strict=True))
    own = set(body.ops)

    def inputs(value: Value) -> Sequence[Value]:
        if value in updates:
            return [updates[value]]
        return [*values_read(value.op), *value.op.results] if value.op in own and value.op else ()

    return {value for value in reachable(values, inputs) if value in updates or value.op in own}


@attrs.frozen(eq=False, repr=False)
class Cursor:
    """The iteration that a Lookahead has reached."""

    alive: Value  # is it still one of the loop's?
    index: Value
    carried: Sequence[Value]

    @staticmethod
    def of(values: Sequence[Value]) -> Cursor:
        return Cursor(values[0], values[1], values[2:])

    @property
    def values(self) -> list[Value]:
        return [self.alive, self.index, *self.carried]


class Lookahead:
    """A second copy of the part of a loop that some loads' addresses and masks need."""

    def __init__(self, loop: Op, loads: Iterable[Op]) -> None:
        self.loop, (self.body,), self.loads = loop, loop.regions, list(loads)
        needed = backward_slice(loop, [value for load in self.loads for value in load.operands[:2]])
        self.carried = [place for place, value in enumerate(self.body.arguments[1:]) if value in needed]
        self.operations = [op for op in self.body.ops if needed.intersection(op.results)]
        self.descends = (constant_integer(loop.operands[2]) or 0) < 0

    def start(self, rewriter: Rewriter) -> Cursor:
        start, stop, _, *initial = rewriter.all_new(self.loop.operands)
        alive = rewriter.b(ops.LT, *((stop, start) if self.descends else (start, stop)))
        return Cursor(alive, start, [initial[place] for place in self.carried])

    def step(self, rewriter: Rewriter, at: Cursor, issue: Callable[[Op, Value, Value], object]) -> Cursor:
        """Gives `issue` each load with its pointer and mask at the cursor, and moves on one iteration."""
        b, body = rewriter.b, self.body
        stop, step = rewriter.all_new(self.loop.operands[1:3])
        carried = {
            body.arguments[1 + place]: value for place, value in zip(self.carried, at.carried, strict=True)
        }
        present = rewriter.new
        rewriter.new = new = ChainMap({body.arguments[0]: at.index, **carried}, present)

        def while_alive(mask: Value) -> Value:
            return b(ops.AND, new[mask], b.broadcast(at.alive, mask.shape))

        for op in self.operations:
            if op.kind is ops.LOAD:
                b.span, (pointer, mask, other) = op.span, op.operands
                new[op.result] = b(ops.LOAD, new[pointer], while_alive(mask), new[other], **op.attributes)
            else:
                rewriter.visit([op])
        for load in self.loads:
            b.span, (pointer, mask, _) = load.span, load.operands
            issue(load, new[pointer], while_alive(mask))
        b.span = self.loop.span
        following = [new[body.yields[place]] for place in self.carried]
        rewriter.new = present
        # Compare distances, as the index itself may wrap on the step past the end.
        unsigned = types.UNSIGNED[step.element.bits]
        left = b(ops.SUB, *((at.index, stop) if self.descends else (stop, at.index)))
        more = b(ops.LT, b.bitcast(b(ops.ABS, step), unsigned), b.bitcast(left, unsigned))
        return Cursor(b(ops.AND, at.alive, more), b(ops.ADD, at.index, step), following)
