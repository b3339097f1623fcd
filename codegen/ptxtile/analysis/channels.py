"""Decides which loads a producer warp fetches, and through which channels."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

import attrs

from ptxtile.analysis.access import Access
from ptxtile.analysis.arrays import ELSEWHERE, Arrays
from ptxtile.analysis.boxes import Box, Boxes
from ptxtile.analysis.facts import Analysis
from ptxtile.analysis.flow import Flow, conditions, is_control, reachable
from ptxtile.analysis.prefetch import derived_from, factor_loads, reordering_obstacle
from ptxtile.analysis.residence import Residence
from ptxtile.analysis.units import Unit
from ptxtile.capabilities import Capabilities
from ptxtile.diagnostics import Diagnostic, Span
from ptxtile.ir import Block, Effect, Function, Op, Shape, Value, ops
from ptxtile.ir.types import Element

MOST_CONSUMER_WARPS: Final = 16


@attrs.frozen
class Tile:
    element: Element
    shape: Shape
    axis: int  # the contiguous one


@attrs.frozen(eq=False)
class Channel:
    tiles: tuple[Tile, ...]  # that arrive, and are handed back, together
    stages: int
    span: Span

    def __repr__(self) -> str:
        return f"<{self.stages} stages, from line {self.span.line}>"


@attrs.frozen
class Fetch:
    channel: Channel
    boxes: dict[Op, Box]


@attrs.frozen
class Fetches:
    of: dict[Op, Fetch]
    channels: tuple[Channel, ...]
    persistent: bool


class ChannelPlanner:
    def __init__(
        self,
        function: Function,
        facts: Analysis,
        arrays: Arrays,
        target: Capabilities,
        stages: int,
        spare: int,
    ) -> None:
        self.function, self.facts, self.arrays, self.target = function, facts, arrays, target
        self.stages, self.spare = stages, spare
        self.flow, self.residence, self.boxes = Flow(function), Residence(function), Boxes(function, facts)
        self.operations = list(function.body.walk())
        self.factors = factor_loads(function)
        self.fetches: dict[Op, Fetch] = {}
        self.channels: list[Channel] = []
        self.remarks: list[Diagnostic] = []

    def plan(self) -> Fetches | None:
        if not any(op.kind is ops.DOT and op["unit"] is Unit.WARPGROUP for op in self.operations):
            return None
        self._plan_block(self.function.body, None, ())
        if all(channel.stages == 1 for channel in self.channels):
            return None  # there would be nothing to run ahead with
        for fetch in self.fetches.values():
            self.remarks += [
                Diagnostic(load.span, "this load is asynchronous: the copy engine (TMA) fetches it")
                for load in fetch.boxes
            ]
        return Fetches(self.fetches, tuple(self.channels), self._takes_equal_turns())

    def _plan_block(self, block: Block, loop: Op | None, busy: tuple[Channel, ...]) -> None:
        """`busy` are the channels whose tiles the enclosing blocks may be holding."""
        yielded = derived_from(block.yields)
        innermost = loop is not None and not any(op.kind is ops.FOR for op in loop.regions[0].walk())
        asked = loop.attributes.get("num_stages") if loop else None
        stages = (self.stages if asked is None else asked) if innermost else 1
        groups: list[dict[Op, Box]] = [{}]
        for op in block.ops:
            if op.kind is ops.DOT or op.regions:
                groups.append({})
            elif op in self.factors and op.result not in yielded and (innermost or self._is_whole_factor(op)):
                box = self._box(op)
                if isinstance(box, str):
                    self.remarks.append(
                        Diagnostic(op.span, f"the copy engine (TMA) cannot fetch this load: {box}")
                    )
                elif groups[-1] and self._dots_fed(op) != self._dots_fed(next(iter(groups[-1]))):
                    groups.append({op: box})
                else:
                    groups[-1][op] = box
        for boxes in filter(None, groups):
            tiles = tuple(
                Tile(load.result.element, load.result.shape, box.inner) for load, box in boxes.items()
            )
            wanted = Channel(tiles, max(1, stages - self.spare * (stages > 2)), next(iter(boxes)).span)
            free = (
                each
                for each in self.channels
                if each not in busy and (each.tiles, each.stages) == (tiles, wanted.stages)
            )
            channel = next(free, wanted)
            self.channels += [wanted] * (channel is wanted)
            busy += (channel,)
            self.fetches.update(dict.fromkeys(boxes, Fetch(channel, boxes)))
        for op in filter(is_control, block.ops):
            for region in op.regions if op.kind is not ops.WHILE else op.regions[1:]:
                self._plan_block(region, op if op.kind is ops.FOR else loop, busy)

    def _dots_fed(self, load: Op) -> list[Op]:
        return [
            op
            for op in self.operations
            if op.kind is ops.DOT and load.result in derived_from(op.operands[:2])
        ]

    def _is_whole_factor(self, load: Op) -> bool:
        """Do tensor cores read it just as it is? Otherwise it is as well loaded into registers."""
        factors = [
            factor
            for dot in self._dots_fed(load)
            if dot["unit"] is Unit.WARPGROUP
            for factor in dot.operands[:2]
        ]
        return any(
            (view.operands[0] if (view := factor.made_by(ops.VIEW)) else factor) is load.result
            for factor in factors
        )

    def _box(self, load: Op) -> Box | str:
        box = self.boxes.of(Access.of(load, self.facts, self.target))
        if isinstance(box, str):
            return box
        for value in self._needs([*load.operands[:2], *self._conditions_around(load)]):
            op = value.op
            if op is None:
                if value.shape:
                    return "its address is carried round a loop element by element"
            elif op.kind is ops.LOAD and not value.shape:
                if obstacle := reordering_obstacle(op, self.operations, self.arrays):
                    return f"its address comes from the load on line {op.span.line}, and {obstacle}"
            elif (
                self.residence.sources(value) or op.kind.effect is not Effect.NONE or op.kind is ops.ASSEMBLY
            ):
                return f"its address, or whether it runs, depends on the tile on line {op.span.line}"
        return reordering_obstacle(load, self.operations, self.arrays) or box

    def _conditions_around(self, op: Op) -> list[Value]:
        return [value for outer in self.flow.around(op) if is_control(outer) for value in conditions(outer)]

    def _needs(self, values: Sequence[Value]) -> dict[Value, None]:
        def inputs(value: Value) -> Sequence[Value]:
            maker = value.op or self.flow.owner.get(value)
            if maker is None:
                return ()
            own = conditions(maker) if is_control(maker) else ()
            direct = self.flow.inputs(value) if value in self.flow.variable or not is_control(maker) else ()
            return [*direct, *own, *self._conditions_around(maker)]

        return reachable(values, inputs)

    def _takes_equal_turns(self) -> bool:
        """Do all programs take as long, so that they can be dealt out to blocks in advance?"""
        loops = [op for op in self.operations if op.kind is ops.FOR or op.kind is ops.WHILE]
        needs = self._needs(
            [value for loop in loops for value in (*conditions(loop), *self._conditions_around(loop))]
        )
        varies = any(value.made_by(ops.PROGRAM_ID) for value in needs)
        return not varies and ELSEWHERE not in self.arrays.written_by(self.operations)
