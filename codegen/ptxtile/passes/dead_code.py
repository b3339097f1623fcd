"""Removes operations and carried values that nothing observable depends on."""

from __future__ import annotations

from collections.abc import Iterator

from ptxtile.analysis.dataflow import Dataflow, conditions, is_control
from ptxtile.ir import Block, Effect, Function, Op, Value, ops

_KEPT = Effect.WRITES | Effect.OBSERVABLE


def remove_dead_code(function: Function) -> Function:
    """In place."""
    flow = Dataflow(function)
    live_ops: set[Op] = set()
    live: set[Value] = set()

    def keep(op: Op | None) -> Iterator[Value]:
        while op is not None and op not in live_ops:
            live_ops.add(op)
            if is_control(op):
                yield from conditions(op)
            else:
                yield from op.operands
                for region in op.regions:
                    yield from region.yields
            op = flow.parent.get(op)

    waiting = [
        value
        for op in function.body.walk()
        if (op.kind.effect is not Effect.NONE and op.kind.effect & _KEPT) or op.is_volatile
        for value in keep(op)
    ]
    while waiting:
        value = waiting.pop()
        if value not in live:
            live.add(value)
            if variable := flow.variable.get(value):
                waiting += variable.names + variable.assigned
            waiting += keep(value.op)

    def sweep(block: Block) -> None:
        block.ops = [op for op in block.ops if op in live_ops]
        for op in block.ops:
            for region in op.regions:
                sweep(region)
            if is_control(op):
                _keep_results(op, [result in live for result in op.results])

    sweep(function.body)
    return function


def _keep_results(op: Op, kept: list[bool]) -> None:
    def filtered(values: list[Value]) -> list[Value]:
        fixed = len(values) - len(kept)
        return values[:fixed] + [value for value, keep in zip(values[fixed:], kept, strict=True) if keep]

    if op.kind is not ops.IF:
        op.operands = filtered(op.operands)
        for region in op.regions:
            region.arguments = filtered(region.arguments)
    for region in op.regions if op.kind is ops.IF else op.regions[-1:]:
        region.yields = filtered(region.yields)
    op.results = filtered(op.results)
