"""Splits a program into a producer warp, which has the copy engine fetch tiles, and the warps that use them.

Both run the same control flow. The producer keeps only what addresses need, and runs ahead as far
as the channels have room: across loops, and into the next program where blocks are persistent.
"""

from __future__ import annotations

from collections.abc import Sequence

import attrs

from ptxtile.analysis.boxes import Box, Polynomial
from ptxtile.analysis.channels import Fetches
from ptxtile.ir import Block, Effect, Function, Op, Value, ops, types
from ptxtile.ir.folding import constant_bits
from ptxtile.layouts.linear import Mapping
from ptxtile.passes.dead_code import remove_dead_code
from ptxtile.passes.rewriter import Rewriter


def specialise(function: Function, fetches: Fetches) -> Function:
    regions = [role(function, fetches).region() for role in (_Producer, _Consumer)]
    body = Block(function.body.arguments)
    body.ops.append(Op(ops.ROLES, [], {"channels": fetches.channels}, regions, function.span))
    return remove_dead_code(attrs.evolve(function, body=body))


class _Role(Rewriter):
    def __init__(self, function: Function, fetches: Fetches) -> None:
        super().__init__(function)
        self.fetches = fetches
        self.program: list[Value] = []

    def region(self) -> Block:
        b, body = self.b, self.function.body
        with b.region() as region:
            if not self.fetches.geometry.persistent:
                self.visit(body.ops)
                return region
            x, y, z = (b(ops.NUM_PROGRAMS, axis=axis) for axis in range(3))
            bounds = (
                b(ops.BLOCK_ID, count=False),
                b(ops.MUL, b(ops.MUL, x, y), z),
                b(ops.BLOCK_ID, count=True),
            )
            with b.region([(types.int32, ())]) as loop:
                (number,) = loop.arguments
                row = b(ops.DIV, number, x)
                self.program = [b(ops.REM, number, x), b(ops.REM, row, y), b(ops.DIV, row, y)]
                self.visit(body.ops)
            b.span = self.function.span
            b.add(ops.FOR, *bounds, regions=[loop], unroll=1)
        return region

    def rewrite(self, op: Op, operands: list[Value]) -> Sequence[Value]:
        if op.kind is ops.PROGRAM_ID and self.program:
            return [self.program[op["axis"]]]
        return super().rewrite(op, operands)


class _Consumer(_Role):
    def __init__(self, function: Function, fetches: Fetches) -> None:
        super().__init__(function, fetches)
        self.arrived: dict[Op, Value] = {}

    def rewrite(self, op: Op, operands: list[Value]) -> Sequence[Value]:
        fetch = self.fetches.of.get(op)
        if fetch is None:
            return super().rewrite(op, operands)
        if op is next(iter(fetch.boxes)):
            self.arrived.update(zip(fetch.boxes, self.b.add(ops.POP, channel=fetch.channel), strict=True))
        _, mask, other = operands
        return [
            self.arrived[op]
            if constant_bits(other) == 0
            else self.b(ops.SELECT, mask, self.arrived[op], other)
        ]


class _Producer(_Role):
    def rewrite(self, op: Op, operands: list[Value]) -> Sequence[Value]:
        fetch = self.fetches.of.get(op)
        if fetch and op is next(reversed(fetch.boxes)):
            places = [value for load, box in fetch.boxes.items() for value in self._place(load, box)]
            self.b.add(
                ops.PUSH,
                *places,
                channel=fetch.channel,
                strides=tuple(box.stride for box in fetch.boxes.values()),
            )
        if op.kind.effect & (Effect.WRITES | Effect.OBSERVABLE):
            return [
                self.b.like(result, 0) for result in op.results
            ]  # nothing that the producer keeps reads them
        return super().rewrite(op, operands)

    def _element(self, tile: Value, index: int) -> Value:
        return self.b.view(self.new[tile], (), Mapping((), index))

    def _place(self, load: Op, box: Box) -> list[Value]:
        b, shape = self.b, load.result.shape
        zero = b.constant(0, types.int64)
        valid = {axis: b.constant(shape[axis], types.int64) for axis in (box.inner, box.outer)}
        for bound in box.bounds:
            if bound.axis is None:
                valid[box.outer] = b(
                    ops.SELECT, self._element(bound.comparison, bound.corner), valid[box.outer], zero
                )
                continue
            comparison = bound.comparison.op
            assert comparison is not None
            left, right = (
                b.cast(self._element(side, bound.corner), types.int64) for side in comparison.operands
            )
            room = b(ops.ADD, b(ops.SUB, right, left), b.like(zero, comparison.kind is ops.LE))
            valid[bound.axis] = b(ops.MIN, valid[bound.axis], b(ops.MAX, room, zero))
        counts = [b.cast(count, types.int32) for count in valid.values()]
        return [self._element(load.operands[0], 0), *counts, self._evaluate(box.stride)]

    def _evaluate(self, polynomial: Polynomial) -> Value:
        b, function = self.b, self.function
        arguments = dict(
            zip((argument.index for argument in function.arguments), function.body.arguments, strict=True)
        )
        total = b.constant(0, types.int64)
        for term in polynomial:
            product = b.constant(term.factor, types.int64)
            for index in term.arguments:
                product = b(ops.MUL, product, b.cast(arguments[index], types.int64))
            total = b(ops.ADD, total, product)
        return total
