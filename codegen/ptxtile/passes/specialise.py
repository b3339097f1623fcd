"""Splits a program into a producer warp, which has the copy engine fetch tiles, and the warps that use them.

Both run the same control flow. The producer keeps only what addresses need, and runs ahead as far
as the channels have room: across loops, and into the next program where blocks are persistent.
"""

from __future__ import annotations

from collections.abc import Sequence

import attrs

from ptxtile.analysis.boxes import Box, Polynomial, element_at, valid_length
from ptxtile.analysis.channels import Fetches
from ptxtile.ir import Block, Effect, Function, Op, Value, ops, types
from ptxtile.ir.folding import constant_bits
from ptxtile.passes.dead_code import remove_dead_code
from ptxtile.passes.rewriter import Rewriter


def specialise(function: Function, fetches: Fetches) -> Function:
    regions = [role(function, fetches).region() for role in (_Producer, _Consumer)]
    attributes = {"channels": fetches.channels, "outboxes": tuple(fetches.outboxes.values())}
    body = Block(function.body.arguments, [Op(ops.ROLES, [], attributes, regions, function.span)])
    return remove_dead_code(attrs.evolve(function, body=body))


class _Role(Rewriter):
    def __init__(self, function: Function, fetches: Fetches) -> None:
        super().__init__(function)
        self.fetches = fetches
        self.program: list[Value] = []
        self.is_real: Value | None = None  # false where a cluster's second block repeats the last program

    def region(self) -> Block:
        with self.b.region() as region:
            if self.fetches.geometry.persistent:
                self._loop_over_programs()
            else:
                self.visit(self.function.body.ops)
        return region

    def _loop_over_programs(self) -> None:
        b, in_pairs = self.b, self.fetches.geometry.cluster > 1
        x, y, z = (b(ops.NUM_PROGRAMS, axis=axis) for axis in range(3))
        first, total = b(ops.BLOCK_ID, part="number"), b(ops.MUL, b(ops.MUL, x, y), z)
        bounds = (
            b(ops.AND, first, b.like(first, -2)) if in_pairs else first,
            total,
            b(ops.BLOCK_ID, part="count"),
        )
        with b.region([(types.int32, ())]) as loop:
            (number,) = loop.arguments
            if in_pairs:
                own = b(ops.ADD, number, b(ops.BLOCK_ID, part="rank"))
                self.is_real = b(ops.LT, own, total)
                number = b(ops.SELECT, self.is_real, own, number)
            row = b(ops.DIV, number, x)
            self.program = [b(ops.REM, number, x), b(ops.REM, row, y), b(ops.DIV, row, y)]
            self.visit(self.function.body.ops)
        b.span = self.function.span
        b.add(ops.FOR, *bounds, regions=[loop], unroll=1)

    def rewrite(self, op: Op, operands: list[Value]) -> Sequence[Value]:
        if op.kind is ops.PROGRAM_ID and self.program:
            return [self.program[op["axis"]]]
        return super().rewrite(op, operands)

    def place(self, access: Op, box: Box) -> list[Value]:
        """The first element's pointer, the unmasked columns and rows, and the bytes between rows."""
        b, pointer = self.b, access.operands[0]
        columns, rows = (
            valid_length(
                b,
                self.new,
                pointer.shape[axis],
                (each for each in box.bounds if (each.axis == box.inner) == (axis == box.inner)),
            )
            for axis in (box.inner, box.outer)
        )
        return [element_at(b, self.new[pointer]), columns, rows, self._evaluate(box.stride)]

    def _evaluate(self, polynomial: Polynomial) -> Value:
        b, pairs = self.b, zip(self.function.arguments, self.function.body.arguments, strict=True)
        arguments = {argument.index: value for argument, value in pairs}
        total = b.constant(0, types.int64)
        for term in polynomial:
            product = b.constant(term.factor, types.int64)
            for index in term.arguments:
                product = b(ops.MUL, product, b.cast(arguments[index], types.int64))
            total = b(ops.ADD, total, product)
        return total


class _Consumer(_Role):
    def __init__(self, function: Function, fetches: Fetches) -> None:
        super().__init__(function, fetches)
        self.arrived: dict[Op, Value] = {}

    def rewrite(self, op: Op, operands: list[Value]) -> Sequence[Value]:
        b = self.b
        if fetch := self.fetches.of.get(op):
            if op is next(iter(fetch.boxes)):
                self.arrived.update(zip(fetch.boxes, b.add(ops.POP, channel=fetch.channel), strict=True))
            tile, (_, mask, other) = self.arrived[op], operands
            return [tile if constant_bits(other) == 0 else b(ops.SELECT, mask, tile, other)]
        if outbox := self.fetches.outboxes.get(op):
            pointer, columns, rows, stride = self.place(op, outbox.box)
            rows = b(ops.SELECT, self.is_real, rows, b.like(rows, 0)) if self.is_real else rows
            return b.add(
                ops.SEND,
                pointer,
                columns,
                rows,
                stride,
                b.reshape(operands[2], outbox.tile.shape),
                outbox=outbox,
            )
        if self.is_real and op.kind in (ops.STORE, ops.ATOMIC, ops.PRINT):
            mask_at = 0 if op.kind is ops.PRINT else 1
            operands[mask_at] = b(
                ops.AND, operands[mask_at], b.broadcast(self.is_real, operands[mask_at].shape)
            )
        return super().rewrite(op, operands)


class _Producer(_Role):
    def rewrite(self, op: Op, operands: list[Value]) -> Sequence[Value]:
        fetch = self.fetches.of.get(op)
        if fetch and op is next(reversed(fetch.boxes)):
            places = [value for load, box in fetch.boxes.items() for value in self.place(load, box)]
            strides = tuple(box.stride for box in fetch.boxes.values())
            self.b.add(ops.PUSH, *places, channel=fetch.channel, strides=strides)
        if op.kind.effect & (Effect.WRITES | Effect.OBSERVABLE):
            # Nothing that the producer keeps reads these results.
            return [self.b.like(result, 0) for result in op.results]
        return super().rewrite(op, operands)
