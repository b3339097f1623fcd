"""Appends checked operations to a block."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from ptxtile.diagnostics import Span
from ptxtile.ir import ops, types
from ptxtile.ir.nodes import Block, IllFormed, Kind, Op, Shape, Value
from ptxtile.ir.types import Element


class Builder:
    def __init__(self, block: Block, span: Span) -> None:
        self.block = block
        self.span = span  # stamped on what is built next

    def add(
        self, kind: Kind, *operands: Value, regions: Sequence[Block] = (), **attributes: Any
    ) -> list[Value]:
        """Append an operation, whose regions are complete, and give its results."""
        op = Op(kind, list(operands), attributes, regions, self.span)
        if attributes and not attributes.keys() <= kind.attributes.keys():
            raise IllFormed(op, f"has no attribute `{min(attributes.keys() - kind.attributes.keys())}`")
        op.results = [Value(*result_type, op=op) for result_type in kind.rule(op)]
        self.block.ops.append(op)
        return op.results

    def __call__(self, kind: Kind, *operands: Value, **attributes: Any) -> Value:
        """`add`, for an operation with one result."""
        (result,) = self.add(kind, *operands, **attributes)
        return result

    @contextlib.contextmanager
    def region(self, arguments: Iterable[tuple[Element, Shape]] = ()) -> Iterator[Block]:
        """Build into a new block. The caller sets its `yields`, and passes it to `add`."""
        with self.inside(Block([Value(element, shape) for element, shape in arguments])) as block:
            yield block

    @contextlib.contextmanager
    def inside(self, block: Block) -> Iterator[Block]:
        """Go on building at the end of `block`."""
        outer, self.block = self.block, block
        try:
            yield block
        finally:
            self.block = outer

    def constant(self, number: float, element: Element, shape: Shape = ()) -> Value:
        return self.broadcast(self(ops.CONSTANT, element=element, bits=element.encode(number)), shape)

    def like(self, model: Value, number: float) -> Value:
        return self.constant(number, model.element, model.shape)

    def cast(self, value: Value, element: Element) -> Value:
        return value if value.element is element else self(ops.CAST, value, element=element)

    def bitcast(self, value: Value, element: Element) -> Value:
        return value if value.element is element else self(ops.BITCAST, value, element=element)

    def reshape(self, value: Value, shape: Shape) -> Value:
        return value if value.shape == shape else self(ops.RESHAPE, value, shape=shape)

    def broadcast(self, value: Value, shape: Shape) -> Value:
        """As NumPy's broadcast_to."""
        if value.shape:
            value = self.reshape(value, (1,) * (len(shape) - len(value.shape)) + value.shape)
        return value if value.shape == shape else self(ops.BROADCAST, value, shape=shape)

    def coordinate(self, shape: Shape, axis: int) -> Value:
        """A tile in which each element is its own position along `axis`."""
        line = self(ops.ARANGE, size=shape[axis])
        return self.broadcast(self.reshape(line, ops.with_axis((1,) * len(shape), axis, shape[axis])), shape)

    def true(self, shape: Shape = ()) -> Value:
        return self.constant(1, types.bool_, shape)
