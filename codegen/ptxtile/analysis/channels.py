"""Decides which loads a producer warp fetches, and through which channels."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Final

import attrs

from ptxtile.analysis.access import Access
from ptxtile.analysis.arrays import ELSEWHERE
from ptxtile.analysis.boxes import Box, Boxes
from ptxtile.analysis.flow import Flow, conditions, is_control, reachable
from ptxtile.analysis.geometry import Geometry, with_producer
from ptxtile.analysis.prefetch import derived_from, factor_loads, reordering_obstacle
from ptxtile.analysis.pressure import live_words
from ptxtile.analysis.residence import Residence
from ptxtile.analysis.study import Study
from ptxtile.analysis.units import Unit
from ptxtile.diagnostics import Diagnostic, Span
from ptxtile.exp import X
from ptxtile.ir import Block, Effect, Op, Shape, Value, ops
from ptxtile.ir.types import Element

_MOST_BLOCKS: Final = 3
_FEWEST_STAGES: Final = 3  # that hide the memory's latency
_MOST_STAGES_CHOSEN: Final = 6
_OTHER_BYTES: Final = (
    17 * 1024 + 512
)  # an epilogue's exchange, the mbarriers, and what the driver keeps of each block


@attrs.frozen
class Tile:
    element: Element
    shape: Shape
    axis: int  # the contiguous one

    @property
    def bytes(self) -> int:
        return math.prod(self.shape) * self.element.bytes


@attrs.define(eq=False)
class Channel:
    tiles: tuple[Tile, ...]  # that arrive, and are handed back, together
    stages: int
    span: Span

    @property
    def stage_bytes(self) -> int:
        return sum(tile.bytes for tile in self.tiles)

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
    geometry: Geometry


class ChannelPlanner:
    def __init__(self, study: Study, stages: int, spare: int) -> None:
        function, facts = study.function, study.facts
        self.function, self.facts, self.arrays, self.target = function, facts, study.arrays, study.target
        self.stages, self.spare = (
            stages,
            spare,
        )  # 0 may take more stages than were asked for, 1 as many, 2 one fewer
        self.flow, self.residence, self.boxes = Flow(function), Residence(function), Boxes(function, facts)
        self.operations = list(function.body.walk())
        self.factors = factor_loads(function)
        self.fetches: dict[Op, Fetch] = {}
        self.channels: list[Channel] = []
        self.remarks = study.remarks

    def plan(self, warps: int) -> Fetches | None:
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
        geometry = attrs.evolve(self._fit(warps), persistent=self._takes_equal_turns())
        return Fetches(self.fetches, tuple(self.channels), geometry)

    def _fit(self, warps: int) -> Geometry:
        """Choose how many blocks share a multiprocessor, and deepen the channels into the room that is left."""
        words = live_words(self.function, self.fetches)
        columns = max(min(op["widest"], op.result.shape[-1]) for op in self.operations if op.kind is ops.DOT)
        deep = [channel for channel in self.channels if channel.stages > 1]
        fixed = _OTHER_BYTES + sum(channel.stage_bytes for channel in self.channels if channel not in deep)
        least = max(_FEWEST_STAGES, *(channel.stages for channel in deep))
        for blocks in range(X.get("blocks", _MOST_BLOCKS), 0, -1):
            stages = (self.target.shared_bytes // blocks - fixed) // sum(
                channel.stage_bytes for channel in deep
            )
            if (stages >= least or blocks == 1) and (
                geometry := with_producer(warps, blocks, words, columns)
            ):
                break
        for channel in deep if not self.spare else ():
            channel.stages = max(channel.stages, min(stages, X.get("deep", _MOST_STAGES_CHOSEN)))
        assert geometry is not None
        return geometry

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
            wanted = Channel(tiles, max(1, stages - (self.spare > 1) * (stages > 2)), next(iter(boxes)).span)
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
        return X.get("persist", 1) and not varies and ELSEWHERE not in self.arrays.written_by(self.operations)
