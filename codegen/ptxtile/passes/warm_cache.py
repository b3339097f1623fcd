"""Asks the L2 cache for data before straight-line code loads it.

A program that loads a row, reduces it and stores it leaves the memory idle for most of its life, and
too few such programs fit on a multiprocessor to cover for one another: so each warms the row of one
that starts a little later. And narrow loads need a register each, so few are in flight at a time.
"""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Sequence
from typing import Final

from ptxtile.analysis.access import Access
from ptxtile.analysis.flow import is_arithmetic, reachable
from ptxtile.analysis.study import Study
from ptxtile.analysis.warming import MOST_WARMED, emit_prefetch, warming_axis
from ptxtile.ir import Function, Op, Value, ops, types
from ptxtile.passes.rewriter import Rewriter

_BYTES_AHEAD: Final = 6 << 20  # more than the running programs hold, and a small part of the cache
_LEAST_BYTES: Final = 4096


def warm_narrow_loads(study: Study) -> None:
    loads = {
        op: axis
        for op in study.function.body.walk()
        if op.kind is ops.LOAD and op.result.size >= _LEAST_BYTES and op.result.element.bits <= 16
        if (axis := warming_axis(op, study)) is not None
        and not Access.of(op, study.facts, study.target).vector()
    }
    if loads:
        study.move_to(_WarmOwn(study.function, loads).run())


class _WarmOwn(Rewriter):
    def __init__(self, function: Function, loads: dict[Op, int]) -> None:
        super().__init__(function)
        self.loads = loads

    def rewrite(self, op: Op, operands: list[Value]) -> Sequence[Value]:
        if op in self.loads:
            emit_prefetch(self.b, operands[0], operands[1], self.loads[op])
        return super().rewrite(op, operands)


def warm_next_programs(study: Study) -> None:
    body = study.function.body
    if not any(op.kind is ops.REDUCE for op in body.ops):
        return
    loads: dict[Op, int] = {}
    needed: set[Value] = set()
    for load in (op for op in body.ops if op.kind is ops.LOAD):
        needs = reachable(load.operands[:2], lambda value: value.op.operands if value.op else ())
        axis = warming_axis(load, study)
        if axis is not None and is_arithmetic(needs) and _follows_program(load.operands[0]):
            loads[load] = axis
            needed.update(needs)
    size = sum(load.result.size * load.result.element.bytes for load in loads)
    if size >= _LEAST_BYTES and len(loads) <= MOST_WARMED:
        study.move_to(_WarmNext(study.function, loads, needed, _BYTES_AHEAD // size).run())


def _follows_program(pointer: Value) -> bool:
    """Does it move on with each program? What is divided down is shared by many, and cached already."""

    def inputs(value: Value) -> Sequence[Value]:
        return value.op.operands if value.op and value.op.kind not in (ops.DIV, ops.REM, ops.SHR) else ()

    return any(
        (op := value.made_by(ops.PROGRAM_ID)) and op["axis"] == 0 for value in reachable([pointer], inputs)
    )


class _WarmNext(Rewriter):
    def __init__(self, function: Function, loads: dict[Op, int], needed: set[Value], distance: int) -> None:
        super().__init__(function)
        self.loads, self.needed, self.distance = loads, needed, distance

    def rewrite(self, op: Op, operands: list[Value]) -> Sequence[Value]:
        results = super().rewrite(op, operands)
        if op in self.loads:
            self._warm(op)
        return results

    def _warm(self, load: Op) -> None:
        b = self.b
        program, distance = b(ops.PROGRAM_ID, axis=0), b.constant(self.distance, types.int32)
        exists = b(ops.LT, distance, b(ops.SUB, b(ops.NUM_PROGRAMS, axis=0), program))
        present, self.new = self.new, ChainMap({}, self.new)
        earlier = self.function.body.ops[: self.function.body.ops.index(load)]
        for op in (op for op in earlier if self.needed.intersection(op.results)):
            if op.kind is ops.PROGRAM_ID and op["axis"] == 0:
                self.new[op.result] = b(ops.ADD, program, distance)
            else:
                self.visit([op])
        pointer, mask = self.all_new(load.operands[:2])
        b.span, self.new = load.span, present
        emit_prefetch(b, pointer, b(ops.AND, mask, b.broadcast(exists, mask.shape)), self.loads[load])
