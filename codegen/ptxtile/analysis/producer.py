"""Decides whether a producer warp pays, and how blocks, stages and outboxes share a multiprocessor."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Final

import attrs

from ptxtile.analysis.access import Access, accesses_memory
from ptxtile.analysis.arrays import ELSEWHERE
from ptxtile.analysis.boxes import Box
from ptxtile.analysis.channels import Channels
from ptxtile.analysis.flow import conditions
from ptxtile.analysis.geometry import Geometry, with_blocks, with_producer
from ptxtile.analysis.prefetch import derived_from
from ptxtile.analysis.pressure import live_words
from ptxtile.analysis.study import Study
from ptxtile.analysis.transfers import LONGEST_BOX_SIDE, Fetches, Outbox, Tile
from ptxtile.analysis.units import WARPGROUP_ROWS, WARPGROUP_WARPS, fewest_registers, warpgroup_dots
from ptxtile.diagnostics import Diagnostic
from ptxtile.ir import Op, Shape, Value, ops
from ptxtile.ir.folding import unviewed
from ptxtile.layouts.matrix import WARP_ROWS

_MOST_BLOCKS: Final = 3
_FEWEST_STAGES: Final = 3  # that hide the memory's latency
_MOST_STAGES_CHOSEN: Final = 6
_EXCHANGE_BYTES_A_WARP: Final = 2048  # for an epilogue that stores from registers
_OVERHEAD_BYTES: Final = 1024  # the mbarriers, and what aligning past them wastes


def plan_producer(study: Study, warps: int, stages: int, spare: int, in_pairs: bool) -> Fetches | None:
    """With `spare` 0 it may take more stages than were asked for, with 1 as many, and with 2 one fewer."""
    if not warpgroup_dots(study.function):
        return None
    for with_vectors in (True, False):
        channels = Channels(study, warps, stages, spare > 1, with_vectors)
        if all(channel.stages == 1 for channel in channels.all):
            return None  # there would be nothing to run ahead with
        planner = _Planner(study, channels)
        if not planner.vectors_cost_a_block():
            break
    return planner.plan(in_pairs, has_room=not spare)


class _Planner:
    def __init__(self, study: Study, channels: Channels) -> None:
        self.study, self.channels, self.warps = study, channels, channels.warps
        self.function, self.arrays, self.target = study.function, study.arrays, study.target
        self.operations, self.fetches = channels.operations, channels.fetches
        self.most_asked = max(channel.stages for channel in channels.all)
        self.least_stages = max(_FEWEST_STAGES, self.most_asked)

    def vectors_cost_a_block(self) -> bool:
        taken = sum(
            each.stages * tile.bytes for each in self.channels.all for tile in each.tiles if tile.rows == 1
        )
        return taken > 0 and self._fit(0)[0] != self._fit(-taken)[0]

    def plan(self, in_pairs: bool, has_room: bool) -> Fetches | None:
        persistent, (geometry, stages) = False, self._fit(0)
        if self._takes_equal_turns():
            # An epilogue then needs memory of its own, which is not worth a block.
            lasting, fewer = self._fit(_EXCHANGE_BYTES_A_WARP * self.warps)
            if lasting.blocks == geometry.blocks:
                persistent, geometry, stages = True, lasting, fewer
        if self._wants_more_warps(geometry):
            return None
        outboxes = dict(self._outboxes(persistent)) if has_room else {}
        if outboxes:
            # They are worth a stage, but not a block, nor a stage that was asked for.
            beside, fewer = self._fit(sum(each.tile.bytes for each in outboxes.values() if each.repeats))
            if beside == geometry and fewer >= self.least_stages:
                stages = fewer
            else:
                outboxes = {}
        for channel in self.channels.all:
            if has_room and channel.stages > 1:
                channel.stages = max(channel.stages, min(stages, _MOST_STAGES_CHOSEN))
        for accesses, verb in ((self.fetches, "fetches"), (outboxes, "stores")):
            for access in accesses:
                what = f"this {access.kind.name} is asynchronous: the copy engine (TMA) {verb} it"
                self.study.remarks.append(Diagnostic(access.span, what))
        cluster = 2 if in_pairs and persistent and self._runs_in_step() else 1
        geometry = attrs.evolve(geometry, persistent=persistent, cluster=cluster)
        return Fetches(self.fetches, tuple(self.channels.all), outboxes, geometry)

    def _wants_more_warps(self, geometry: Geometry) -> bool:
        """Other warps hide the work between chained dots, or on copies that the producer does not make.

        A producer's registers can cost a block.
        """
        channels, dots = self.channels, [op for op in self.operations if op.kind is ops.DOT]
        is_chained = any(value.made_by(ops.DOT) for dot in dots for value in derived_from(dot.operands[:1]))
        without = with_blocks(self.function, Geometry(geometry.warps), self.target).blocks
        is_mixed = any(map(channels.in_innermost_loop, channels.matrices - self.fetches.keys()))
        needed = sum(channel.stages * channel.stage_bytes for channel in channels.all) + self._copied_bytes()
        more = min(without or 1, self.target.blocks_fitting(needed)) > (geometry.blocks or 1)
        return more and (is_chained or is_mixed)

    def _copied_bytes(self) -> int:
        """Of the factors that a ring or a plain buffer will hold."""
        channels = self.channels
        return sum(
            _bytes(load.result) * (channels.stages if channels.in_innermost_loop(load) else 1)
            for load in channels.factors - self.fetches.keys()
        )

    def _is_staged(self, right: Value) -> bool:
        """Is a right factor computed, or of a type that tensor cores cannot transpose?"""
        load = unviewed(right).made_by(ops.LOAD)
        if load is None or load not in self.fetches:
            return load is None
        box = self.fetches[load].boxes[load]
        return right.element.bits != 16 and box.is_row_major == (load.result is right)

    def _fit(self, other_bytes: int) -> tuple[Geometry, int]:
        """As many blocks a multiprocessor as leave each enough stages, and how many stages that is."""
        words = live_words(self.function, self.warps, self.fetches)
        fewest = fewest_registers(self.function, self.warps, self.target)
        each_stage = sum(channel.stage_bytes for channel in self.channels.all if channel.stages > 1)
        single = sum(channel.stage_bytes for channel in self.channels.all if channel.stages == 1)
        fixed = other_bytes + _OVERHEAD_BYTES + single + self._copied_bytes()
        rights = (dot.operands[1] for dot in warpgroup_dots(self.function))
        staged = sum(map(_bytes, filter(self._is_staged, rights)))
        for blocks in range(_MOST_BLOCKS, 0, -1):
            room = self.target.shared_budget(blocks) - fixed - staged * (2 if blocks == 1 else 1)
            stages, geometry = room // each_stage, with_producer(self.warps, blocks, words, fewest)
            # A lone warpgroup leaves the tensor cores idle whenever it does anything else.
            needs_company = blocks == 2 and self.warps == WARPGROUP_WARPS and stages >= self.most_asked
            if geometry and (stages >= self.least_stages or blocks == 1 or needs_company):
                return geometry, stages
        raise AssertionError("one block always fits the registers")

    def _outboxes(self, persistent: bool) -> Iterator[tuple[Op, Outbox]]:
        """For stores of accumulators to an array that nothing else in the program touches or signals."""
        accesses = [op for op in self.operations if accesses_memory(op)]
        if any(map(_may_signal, self.operations)):
            return
        shapes = {dot.result.shape for dot in warpgroup_dots(self.function)}
        for store in (op for op in accesses if op.kind is ops.STORE):
            pointer = store.operands[0]
            shape = _squeezed(pointer.shape)
            if shape not in shapes or shape[0] < WARP_ROWS * self.warps:
                continue
            box = self.channels.boxes.of(Access.of(store, self.study.facts, self.target))
            if not isinstance(box, Box):
                continue
            columns = _squeezed(store.attributes.get("real", shape))[-1]
            tile = Tile(pointer.element.target, shape, int(box.is_row_major), (shape[0], columns))
            # Stored by columns, each slab must be one warpgroup's, and one box.
            is_whole = tile.slab_columns <= WARPGROUP_ROWS and tile.slab_rows <= LONGEST_BOX_SIDE
            others = frozenset().union(
                *(self.arrays.of(op.operands[0]) for op in accesses if op is not store)
            )
            if (box.is_row_major or is_whole) and self.arrays.assume_disjoint(
                self.arrays.of(pointer), others
            ):
                in_loop = self.channels.flow.loops_around(store) > 0
                yield store, Outbox(tile, box, in_loop or persistent, in_loop)

    def _runs_in_step(self) -> bool:
        """Do two programs fetch equally often, and is it harmless to run one twice but for its writes?"""
        tests = [value for load in self.fetches for value in self.channels.conditions_around(load)]
        loads = (op for op in self.operations if op.kind is ops.LOAD)
        return not self._varies(tests) and all(
            self.arrays.assume_unchanging(each.operands[0]) for each in loads
        )

    def _takes_equal_turns(self) -> bool:
        """Do all programs take as long, so that they can be dealt out to blocks in advance?"""
        loops = [op for op in self.operations if op.kind is ops.FOR or op.kind is ops.WHILE]
        tests = [
            value for loop in loops for value in (*conditions(loop), *self.channels.conditions_around(loop))
        ]
        polls = any(op.kind is ops.ATOMIC and self.arrays.uses.get(op.result) for op in self.operations)
        return not self._varies(tests) and not polls and ELSEWHERE not in self.arrays.written

    def _varies(self, values: Sequence[Value]) -> bool:
        """From one program to another."""
        return any(value.made_by(ops.PROGRAM_ID) for value in self.channels.needs(values))


def _may_signal(op: Op) -> bool:
    """Can it tell another program that earlier stores are done? A TMA store might not be."""
    return op.kind in (ops.ATOMIC, ops.BARRIER) or (op.kind is ops.ASSEMBLY and bool(op["volatile"]))


def _bytes(tile: Value) -> int:
    return tile.size * tile.element.bytes


def _squeezed(shape: Shape) -> Shape:
    return tuple(length for length in shape if length > 1)
