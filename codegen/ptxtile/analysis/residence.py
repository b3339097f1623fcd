"""Which tiles take up registers, and which are worked out on demand in whatever layout is asked for.

Views, index arithmetic, and elementwise work on broadcast or shared-memory tiles are all *lazy*.
So addresses and masks have no layout of their own, and only the few that an access needs are computed.
"""

from __future__ import annotations

from typing import Final

import attrs

from ptxtile.ir import Effect, Function, Op, Value, ops
from ptxtile.layouts.linear import Mapping

_DEEPEST: Final = 100  # lowering recurses through lazy values
_MOST_SOURCES: Final = 12


@attrs.frozen
class Source:
    """A stored tile that a value reads, and where each of the value's elements reads it."""

    tile: Value
    view: Mapping

    @property
    def is_shared(self) -> bool:
        return self.tile.op is not None and Effect.SHARED in self.tile.op.kind.effect


class Residence:
    def __init__(self, function: Function) -> None:
        self._sources: dict[Value, tuple[Source, ...]] = {}
        self._depth: dict[Value, int] = {}
        for op in function.body.walk():
            if len(op.results) == 1 and op.result.shape:
                self._classify(op)

    def is_lazy(self, value: Value) -> bool:
        return value in self._sources

    def sources(self, value: Value) -> tuple[Source, ...]:
        if not value.shape:
            return ()
        if value in self._sources:
            return self._sources[value]
        return (Source(value, Mapping.identity(value.size)),)

    def held_sources(self, value: Value) -> list[Source]:
        return [source for source in self.sources(value) if not source.is_shared]

    def _classify(self, op: Op) -> None:
        depth = 1 + max((self._depth.get(operand, 0) for operand in op.operands), default=0)
        if op.kind is ops.VIEW:
            inner = self.sources(op.operands[0])
            sources = tuple(Source(source.tile, op["mapping"].then(source.view)) for source in inner)
        elif op.kind is ops.ARANGE or (op.kind.elementwise and op.kind not in (ops.MAP, ops.ASSEMBLY)):
            sources = tuple(
                dict.fromkeys(source for operand in op.operands for source in self.sources(operand))
            )
            if depth > _DEEPEST or len(sources) > _MOST_SOURCES:
                return
            if not all(source.view.repeats or source.is_shared for source in sources):
                return
        else:
            return
        self._sources[op.result], self._depth[op.result] = sources, depth
