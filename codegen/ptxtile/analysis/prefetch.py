"""Decides which of a loop's loads can start some iterations early, and says why the others cannot."""

from __future__ import annotations

from collections.abc import Sequence

import attrs

from ptxtile.analysis.access import Access
from ptxtile.analysis.arrays import Arrays, may_wait
from ptxtile.analysis.boxes import Boxes, Rows
from ptxtile.analysis.facts import rises
from ptxtile.analysis.flow import is_arithmetic, reachable, values_read
from ptxtile.analysis.study import Study
from ptxtile.analysis.warming import MOST_WARMED, warming_axis
from ptxtile.diagnostics import Diagnostic
from ptxtile.ir import Block, Effect, Function, Op, Value, ops
from ptxtile.ir.folding import constant_integer
from ptxtile.layouts.linear import axis_bits
from ptxtile.layouts.registers import VECTOR_BYTES

_NARROWEST_COPY = 4
_SMALL_STAGE_BYTES = 16 * 1024
_ENOUGH_IN_FLIGHT = 8192  # bytes an iteration
# More than these keep the memory busy by themselves, and would crowd the cache.
_MOST_BYTES_WARMED = 24 * 1024
_MOST_BESIDE_A_REDUCTION = 64 * 1024


@attrs.frozen
class Prefetch:
    loads: dict[Op, int]  # each with the axis that is contiguous in memory
    slice: Sequence[Op]  # the body's operations that their addresses and masks need
    carried: Sequence[int]  # and which of the carried values
    stages: int
    copies: bool = True  # into shared memory; if not, only into the L2 cache
    skewed: dict[Op, Rows] = attrs.field(factory=dict)  # the loads whose rows are not aligned


def derived_from(tiles: Sequence[Value]) -> dict[Value, None]:
    """These, and the tiles that reach them through views and elementwise work alone."""

    def inputs(value: Value) -> Sequence[Value]:
        op = value.op
        return op.operands if op and value.shape and (op.kind.elementwise or op.kind is ops.VIEW) else ()

    return reachable(tiles, inputs)


def factor_loads(function: Function) -> set[Op]:
    factors = [factor for op in function.body.walk() if op.kind is ops.DOT for factor in op.operands[:2]]
    return {
        load for value in derived_from(factors) if len(value.shape) > 1 and (load := value.made_by(ops.LOAD))
    }


def reordering_obstacle(load: Op, past: Sequence[Op], arrays: Arrays) -> str | None:
    """Why a load cannot happen before these operations, if it cannot."""
    if load.attributes.get("volatile") or load.attributes.get("cache") == "cv":
        return "it is volatile"
    for op in past:
        if may_wait(op, arrays.uses):
            return f"line {op.span.line} may wait for another program to write its data"
    if not arrays.assume_disjoint(arrays.of(load.operands[0]), arrays.written_by(past)):
        return "the same memory may be written meanwhile"
    return None


def _operands(value: Value) -> Sequence[Value]:
    return value.op.operands if value.op else ()


def _with_slice(
    body: Block, loads: dict[Op, int], needed: set[Value], stages: int, copies: bool
) -> Prefetch | None:
    carried = [place for place, value in enumerate(body.arguments[1:]) if value in needed]
    operations = [op for op in body.ops if needed.intersection(op.results)]
    return Prefetch(loads, operations, carried, stages, copies) if loads else None


class Prefetcher:
    def __init__(self, study: Study, stages: int, spare: int) -> None:
        self.function, self.facts, self.arrays, self.target = (
            study.function,
            study.facts,
            study.arrays,
            study.target,
        )
        self.stages, self.spare, self.remarks = stages, spare, study.remarks
        self.study, self.factors = study, factor_loads(self.function)

    def plan(self) -> dict[Op, Prefetch]:
        loops = (op for op in self.function.body.walk() if op.kind is ops.FOR)
        return {loop: plan for loop in loops if (plan := self._plan_loop(loop) or self._plan_warming(loop))}

    def _plan_loop(self, loop: Op) -> Prefetch | None:
        (body,) = loop.regions
        asked = loop.attributes.get("num_stages")
        stages = self.stages if asked is None else asked
        if stages > 2:
            stages -= self.spare > 1
        if stages < 2 or not self.target.async_copy:
            return None
        wanted = [
            op for op in body.ops if op.kind is ops.LOAD and op.result.shape and (asked or op in self.factors)
        ]
        inside = list(body.walk()) if wanted else []
        if not asked and any(op.kind is ops.FOR for op in inside):
            return None  # the inner loop is where the time goes, and it needs the room
        needs = {load: self._needs(loop, load.operands[:2]) for load in wanted}
        # A load that another's address needs has to reach registers early; it is not copied.
        indices = {value.op for needed in needs.values() for value in needed}
        loads, skewed, needed = {}, {}, set()
        for load in wanted:
            if load in indices:
                continue
            axis = Access.of(load, self.facts, self.target).contiguous_axis()
            is_wide = axis is not None and self._is_wide(load, axis)
            rows = None if is_wide or axis is None else self._skewed_rows(load, axis)
            obstacle = (
                self._obstacle(loop, load, needs[load], inside)
                if is_wide or rows is not None
                else f"it cannot move {_NARROWEST_COPY} bytes or more at a time"
            )
            if obstacle is None and axis is not None:
                loads[load] = axis
                needed |= needs[load]
                if rows is not None:
                    skewed[load] = rows
                    what = "this load is asynchronous, but its rows must be realigned in shared memory"
                    self.remarks.append(Diagnostic(load.span, what, "Align its stride to 16 bytes."))
            else:
                self.remarks.append(Diagnostic(load.span, f"this load is not asynchronous: {obstacle}"))
        each = sum(load.result.size * load.result.element.bytes for load in loads)
        if stages == 2 and not self.spare and each <= _SMALL_STAGE_BYTES and self.factors.issuperset(loads):
            stages = 3  # a product this small is over long before the next tiles can arrive
        if skewed:
            # Realigning waits on shared memory, which a second block hides better than a third stage.
            each = each * 9 // 8
            fitting = [self.target.blocks_fitting(count * each + each // 2) for count in (2, stages)]
            stages = 2 if fitting[0] > 1 >= fitting[1] else stages
        plan = _with_slice(body, loads, needed, stages, copies=True)
        return plan and attrs.evolve(plan, skewed=skewed)

    def _is_wide(self, load: Op, axis: int) -> bool:
        access = Access.of(load, self.facts, self.target)
        return (
            access.element_bytes << len(access.vector(axis_bits(load.result.shape)[axis])) >= _NARROWEST_COPY
        )

    def _skewed_rows(self, load: Op, axis: int) -> Rows | None:
        """Whole chunks are read, so the array must start on one, and its other bytes must not be changing."""
        access, (pointer, mask, _) = Access.of(load, self.facts, self.target), load.operands
        along, roots = axis_bits(pointer.shape)[axis], self.arrays.of(pointer)
        starts = [each.divisor for each in self.function.arguments if each.index in roots]
        is_run = (
            tuple(access.consecutive())[: len(along)] == along
            and access.element_bytes << len(along) > VECTOR_BYTES
        )
        if not is_run or min(starts, default=0) < VECTOR_BYTES or not self.arrays.assume_unchanging(pointer):
            return None
        return Boxes(self.function, self.facts).rows(pointer, mask, axis)

    def _plan_warming(self, loop: Op) -> Prefetch | None:
        """A loop that loads, reduces and stores leaves the memory idle between its loads."""
        (body,) = loop.regions
        if not self._has_known_direction(loop):
            return None
        loads, needed = {}, set()
        for load in (op for op in body.ops if op.kind is ops.LOAD):
            if (axis := warming_axis(load, self.study)) is not None:
                needs = self._needs(loop, load.operands[:2])
                if is_arithmetic(needs) and not reachable(load.operands[:1], _operands).keys().isdisjoint(
                    body.arguments
                ):
                    loads[load] = axis
                    needed |= needs
        size = sum(load.result.size * load.result.element.bytes for load in loads)
        most = (
            _MOST_BESIDE_A_REDUCTION if any(op.kind is ops.REDUCE for op in body.ops) else _MOST_BYTES_WARMED
        )
        if size > most or len(loads) > MOST_WARMED:
            return None
        return _with_slice(body, loads, needed, 2 if size >= _ENOUGH_IN_FLIGHT else 3, copies=False)

    def _has_known_direction(self, loop: Op) -> bool:
        return constant_integer(loop.operands[2]) is not None or rises(loop)

    def _needs(self, loop: Op, values: Sequence[Value]) -> set[Value]:
        """All that the loop computes on the way to these values, in earlier iterations too."""
        (body,) = loop.regions
        updates = dict(zip(body.arguments[1:], body.yields, strict=True))
        own = set(body.ops)

        def inputs(value: Value) -> Sequence[Value]:
            if value in updates:
                return [updates[value]]
            return [*values_read(value.op), *value.op.results] if value.op in own and value.op else ()

        return {value for value in reachable(values, inputs) if value in updates or value.op in own}

    def _obstacle(self, loop: Op, load: Op, needs: set[Value], inside: list[Op]) -> str | None:
        if not self._has_known_direction(loop):
            return "the sign of the loop's step is not known"
        for op in sorted({value.op for value in needs if value.op}, key=inside.index):
            if op.kind is ops.LOAD:
                if obstacle := reordering_obstacle(op, inside, self.arrays):
                    return f"its address comes from the load on line {op.span.line}, and {obstacle}"
            elif op.effect is not Effect.NONE or op.kind in (ops.DOT, ops.FOR, ops.WHILE, ops.MAP):
                return f"its address depends on line {op.span.line}, which cannot run early"
        return reordering_obstacle(load, inside, self.arrays)
