"""Decides whether a producer warp pays, and how blocks, stages and TMA stores share a multiprocessor."""

from __future__ import annotations

import functools
from collections.abc import Iterator, Mapping, Sequence

import attrs

from ptxtile.analysis.access import Access, accesses_memory
from ptxtile.analysis.alias import UNKNOWN_MEMORY, may_wait
from ptxtile.analysis.dataflow import conditions
from ptxtile.analysis.liveness import fits_registers, live_words, registers_needed
from ptxtile.analysis.load_motion import derived_from
from ptxtile.analysis.tma_boxes import Box
from ptxtile.ir import Function, LaunchConfig, Op, Shape, Value, ops
from ptxtile.ir.folding import unviewed
from ptxtile.ir.tma import LONGEST_BOX_SIDE, Channel, StoreBuffer, TmaTile
from ptxtile.layouts.linear import round_up
from ptxtile.layouts.matrix import WARP_ROWS
from ptxtile.layouts.registers import WARP_SIZE
from ptxtile.layouts.shared import SwizzledLayout
from ptxtile.passes.context import Buffering, PassContext
from ptxtile.passes.launch_config import blocks_by_registers, operand_registers
from ptxtile.passes.shared_memory.estimate import MBARRIERS_BYTES, SharedMemoryEstimate
from ptxtile.passes.warp_specialise.channels import Channels, LoadGroup
from ptxtile.ranges import RangeAssumption
from ptxtile.targets import tuning
from ptxtile.targets.hardware import FEWEST_REGISTERS, MOST_REGISTERS, WARPGROUP_WARPS, registers_each
from ptxtile.targets.matrix import A, B, async_proxy_dots, dots_of, fewest_registers, instruction_of
from ptxtile.targets.wgmma import WARPGROUP_ROWS

_Stores = dict[Op, tuple[StoreBuffer, Box]]


@attrs.frozen
class ProducerPlan:
    loads: dict[Op, LoadGroup]
    channels: tuple[Channel, ...]
    stores: _Stores
    config: LaunchConfig


def plan_producer(function: Function, context: PassContext) -> ProducerPlan | str:
    """With threads that gather what TMA cannot load, or failing that with TMA alone. Or else why not."""
    refusals: dict[Op, str] = {}
    for may_gather in (True, False):
        for with_vectors in (True, False):
            channels = Channels(function, context, with_vectors, may_gather)
            if all(channel.stages == 1 for channel in channels.all):
                return "no innermost loop has both a load for the producer and two stages or more"
            planner = _Planner(function, context, channels)
            if not planner.vectors_cost_a_block():
                break
            refusals |= dict.fromkeys(channels.loads, "its stages would cost a block")
        if isinstance(plan := planner.plan(), ProducerPlan) or not channels.gathers:
            break
        refusals |= dict.fromkeys(channels.loads, plan)
    for load in (each for each in refusals if each not in channels.loads):
        context.remark(load.span, f"the producer does not load this: {refusals[load]}")
    return plan


class _Planner:
    def __init__(self, function: Function, context: PassContext, channels: Channels) -> None:
        self.function, self.context, self.channels = function, context, channels
        self.analyses, self.target, self.warps = (
            context.analyses(function),
            context.target,
            function.config.warps,
        )
        self.arrays, self.operations, self.loads = self.analyses.arrays, channels.operations, channels.loads
        self.gathers = channels.gathers
        self.most_asked = max(channel.stages for channel in channels.all)
        self.least_stages = max(tuning.FEWEST_TMA_STAGES, self.most_asked)
        self.words = live_words(function, self.analyses.remat, self.loads)
        self.feeds_mma_sync = not async_proxy_dots(function)
        if self.feeds_mma_sync:
            self.words += operand_registers(function) * WARP_SIZE * self.warps
        self.fewest_registers = fewest_registers(function, self.warps, self.target)

    @functools.cached_property
    def estimate(self) -> SharedMemoryEstimate:
        channels = self.channels
        arriving: dict[Value, SwizzledLayout | None] = {load.result: None for load in channels.operands}
        for group in self.loads.values():
            arriving |= {
                load.result: tile.layout
                for load, tile in zip(group.sources, group.channel.tiles, strict=True)
            }
        return SharedMemoryEstimate(
            sum(channel.stage_bytes for channel in channels.all if channel.stages > 1),
            MBARRIERS_BYTES
            + self._single_stage_bytes()
            + self._copied_bytes(self.context.options.num_stages),
            _staged_bytes(dots_of(self.function), self.warps, arriving),
        )

    def _single_stage_bytes(self) -> int:
        return sum(channel.stage_bytes for channel in self.channels.all if channel.stages == 1)

    def _copied_bytes(self, stages: int) -> int:
        """Of the operands that TMA does not load, which a ring or a plain buffer will hold."""
        return sum(
            load.result.bytes * (stages if self.channels.in_innermost_loop(load) else 1)
            for load in self.channels.operands - self.loads.keys()
        )

    def vectors_cost_a_block(self) -> bool:
        taken = sum(
            each.stages * tile.bytes
            for each in self.channels.all
            for tile in each.boxes.values()
            if tile.rows == 1
        )
        return taken > 0 and bool(self._share_registers(1)) and self._fit(0)[0] != self._fit(-taken)[0]

    def plan(self) -> ProducerPlan | str:
        """The plan, or why there is none."""
        if self.gathers and self.channels.is_mixed:
            return "the consumers must copy another operand themselves"
        if self.gathers and not self._share_registers(1):
            return "their addresses would take too many registers"
        stages = self.context.options.num_stages
        at_two_stages = self.estimate.beside(self._copied_bytes(min(2, stages)) - self._copied_bytes(stages))
        if at_two_stages.stages_fitting(self.target) < 2:
            return "two stages do not fit in shared memory"
        persistent, (config, stages) = False, self._fit(0)
        if self._should_persist(config):
            # An epilogue then needs memory of its own, which is not worth a block.
            with_epilogue, fewer = self._fit(tuning.EPILOGUE_BYTES_A_WARP * self.warps)
            if with_epilogue.blocks == config.blocks:
                persistent, config, stages = True, with_epilogue, fewer
        if self._wants_more_warps(config):
            return "a producer warp would leave room for fewer blocks"
        if self.feeds_mma_sync and not fits_registers(self.words, config):
            return "a producer warp would leave too few registers"
        stores = dict(self._stores(persistent))
        if stores:
            # A TMA store is worth a stage that we added, but not a block, nor a stage that was asked for.
            beside, fewer = self._fit(sum(each.tile.bytes for each, _ in stores.values() if each.repeats))
            if beside == config and fewer >= self.least_stages and self._last_stores_fit(stores, fewer):
                stages = fewer
            else:
                for store in stores:
                    self.context.remark(store.span, "TMA does not store this tile: it would cost a stage")
                stores = {}
        for channel in (each for each in self.channels.all if each.stages > 1):
            possible = self.target.shared_bytes // channel.stage_bytes
            channel.stages = max(min(channel.stages, possible), min(stages, tuning.MOST_TMA_STAGES_CHOSEN))
        for load, group in self.loads.items():
            how = "TMA loads" if isinstance(group.sources[load], Box) else "the producer's threads copy"
            self.context.remark(load.span, f"this load is asynchronous: {how} it")
        for store in stores:
            self.context.remark(store.span, "this store is asynchronous: TMA stores it")
        # Multicast is fast only on the cards whose tensor cores read shared memory.
        may_pair = self.context.options.num_ctas > 1 and persistent and not self.feeds_mma_sync
        cluster = 2 if may_pair and self._runs_in_step() else 1
        has_tail = persistent and not self.context.options.standalone
        halves = has_tail and self.may_leave
        config = attrs.evolve(
            config,
            persistent=persistent,
            tail_blocks=has_tail and not halves,
            halving_shares=halves,
            cluster=cluster,
        )
        return ProducerPlan(self.loads, tuple(self.channels.all), stores, config)

    def _wants_more_warps(self, config: LaunchConfig) -> bool:
        """Other warps hide the work between chained dots, or on copies that TMA does not make."""
        dots = dots_of(self.function)
        is_chained = any(value.made_by(ops.DOT) for dot in dots for value in derived_from(dot.operands[:1]))
        if not (is_chained or self.channels.is_mixed or self._consumers_gather_as_well()):
            return False
        loaded = self.estimate.beside(-MBARRIERS_BYTES - self.estimate.staged_bytes)
        fitting = loaded.blocks_fitting(self.target, self.most_asked)
        blocks = blocks_by_registers(self.function, self.context) or 1
        if self.feeds_mma_sync and registers_each(2, self.warps) >= MOST_REGISTERS:
            blocks = max(2, blocks)  # however many it would like, a thread can have no more
        return min(blocks, fitting) > (config.blocks or 1)

    def _consumers_gather_as_well(self) -> bool:
        """A loop of two stages was tuned for many blocks. Scales would stall those, however many."""
        only_rows = bool(self.gathers) and all(gather.tile.is_matrix for gather in self.gathers)
        return only_rows and self.most_asked == 2 and not self.feeds_mma_sync

    def _fit(self, other_bytes: int) -> tuple[LaunchConfig, int]:
        """As many blocks a multiprocessor as leave each enough stages, and how many stages that is."""
        estimate = self.estimate.beside(other_bytes)
        for blocks in range(tuning.MOST_BLOCKS_WITH_A_PRODUCER, 0, -1):
            stages = estimate.stages_fitting(self.target, blocks, double_buffered=blocks == 1)
            config = self._share_registers(blocks)
            # A lone warpgroup leaves the tensor cores idle whenever it does anything else.
            needs_second = blocks == 2 and self.warps == WARPGROUP_WARPS and stages >= self.most_asked
            if config and (stages >= self.least_stages or blocks == 1 or needs_second):
                return config, stages
        raise AssertionError("one block always fits the registers")

    def _share_registers(self, blocks: int) -> LaunchConfig | None:
        """One more warp if the consumers' registers fit beside it; else a warpgroup that gives them its own.

        None if that many blocks cannot share a multiprocessor's registers.
        """
        warps, fewest, margin = self.warps, self.fewest_registers, tuning.TEMPORARY_REGISTERS
        needed, groups = registers_needed(self.words, warps), warps // WARPGROUP_WARPS
        if self.gathers:
            return self._share_with_gatherers(blocks, needed)
        one_warp = LaunchConfig(warps, producer_warps=1, blocks=blocks)
        # A single block loses nothing by the warpgroup, so it leaves a wide margin for the epilogue.
        if max(fewest, needed + margin * (blocks == 1)) <= registers_each(blocks, warps + 1):
            return one_warp
        if not self.target.setmaxnreg or groups == blocks == 1:
            return one_warp if blocks == 1 else None
        pool = registers_each(blocks, warps + WARPGROUP_WARPS) * (groups + 1)
        each = min(MOST_REGISTERS, (pool - FEWEST_REGISTERS) // groups // 8 * 8)
        if blocks > 1 and (needed > each or pool // (groups + 1) < fewest):
            return None
        # What the consumers can do without goes to the producer.
        spare = FEWEST_REGISTERS + 8 * groups * min(2, max(0, (each - needed - 2 * margin) // 8))
        each = min(each, (pool - spare) // groups // 8 * 8)
        return attrs.evolve(one_warp, producer_warps=WARPGROUP_WARPS, role_registers=(spare, each))

    def _share_with_gatherers(self, blocks: int, needed: int) -> LaunchConfig | None:
        """The fewest warps that keep up with the copies, or else a warpgroup that gives up registers."""
        warps, fewest, margin = self.warps, self.fewest_registers, tuning.TEMPORARY_REGISTERS

        def for_producer(producers: int) -> int:
            pointers = sum(gather.pointers(producers) for gather in self.gathers)
            return round_up(tuning.GATHERING_REGISTERS + 2 * pointers, 8)

        def shared_evenly(producers: int) -> LaunchConfig | None:
            most = max(fewest, needed + margin * (blocks == 1), for_producer(producers))
            fits = most <= registers_each(blocks, warps + producers)
            return LaunchConfig(warps, producer_warps=producers, blocks=blocks) if fits else None

        vectors = sum(gather.vectors for gather in self.gathers)
        enough = next(
            (each for each in (1, 2) if vectors <= each * tuning.MOST_COPIES_A_WARP), WARPGROUP_WARPS
        )
        if config := shared_evenly(enough):
            return config
        even, own = registers_each(blocks, warps + WARPGROUP_WARPS), for_producer(WARPGROUP_WARPS)
        groups = warps // WARPGROUP_WARPS
        pool = even * (groups + 1)
        spare = max(own, min(even, (pool - groups * (needed + 2 * margin)) // 8 * 8))
        each = min(MOST_REGISTERS, (pool - spare) // groups // 8 * 8)
        if self.target.setmaxnreg and max(fewest, own) <= even < each and needed <= each:
            return LaunchConfig(
                warps, producer_warps=WARPGROUP_WARPS, blocks=blocks, role_registers=(spare, each)
            )
        return shared_evenly(WARPGROUP_WARPS // 2)

    def _stores(self, persistent: bool) -> Iterator[tuple[Op, tuple[StoreBuffer, Box]]]:
        """Of accumulators, to an array that nothing else in the program touches or signals."""
        shapes = {dot.result.shape for dot in async_proxy_dots(self.function)}
        for store in self.operations:
            if store.kind is not ops.STORE or _squeezed(store.operands[0].shape) not in shapes:
                continue
            if isinstance(found := self._store(store, persistent), str):
                self.context.remark(store.span, f"TMA cannot store this tile: {found}")
            else:
                yield store, found

    def _store(self, store: Op, persistent: bool) -> tuple[StoreBuffer, Box] | str:
        pointer = store.operands[0]
        shape = _squeezed(pointer.shape)
        if self.context.buffering < Buffering.TMA_STORES:
            return "its buffer would leave too little shared memory"
        if signal := next(filter(_may_signal, self.operations), None):
            return f"line {signal.span.line} may tell another program that it is done"
        if shape[0] < WARP_ROWS * self.warps:
            return f"it has under {WARP_ROWS} rows for each warp"
        box = self.channels.boxes.of(Access.of(store, self.analyses.integers, self.target))
        if not isinstance(box, Box):
            return box
        columns = _squeezed(store["unpadded"] or shape)[-1]
        tile = TmaTile(pointer.element.target, shape, int(box.is_row_major), (shape[0], columns))
        # Stored by columns, each panel must be one warpgroup's, and one box.
        if not box.is_row_major and (
            tile.panel_columns > WARPGROUP_ROWS or tile.panel_rows > LONGEST_BOX_SIDE
        ):
            return "it is stored by columns, and is too wide or its elements too narrow for that"
        others = (op.operands[0] for op in self.operations if accesses_memory(op) and op is not store)
        if not self.arrays.assume_disjoint(
            self.arrays.of(pointer), frozenset().union(*map(self.arrays.of, others))
        ):
            return "another access may be to the same array"
        in_loop = self.analyses.flow.loops_around(store) > 0
        return StoreBuffer(tile, box.stride, in_loop or persistent, in_loop), box

    def _last_stores_fit(self, stores: _Stores, stages: int) -> bool:
        """A store that runs once goes beside the channels, or after the last load takes their memory."""
        once = {store: buffer.tile.bytes for store, (buffer, _) in stores.items() if not buffer.repeats}
        stages = max(self.most_asked, min(stages, tuning.MOST_TMA_STAGES_CHOSEN))
        repeating = sum(buffer.tile.bytes for buffer, _ in stores.values() if buffer.repeats)
        if self.estimate.beside(repeating + sum(once.values())).stages_fitting(self.target) >= stages:
            return True
        last_load = max(map(self.operations.index, self.loads))
        is_last = all(self.operations.index(store) > last_load for store in once)
        return is_last and sum(once.values()) <= stages * self.estimate.stage_bytes

    def _runs_in_step(self) -> bool:
        """Do two programs load equally often, and is it harmless to run one twice but for its writes?"""
        tests = [value for load in self.loads for value in self.channels.conditions_around(load)]
        pointers = (op.operands[0] for op in self.operations if op.kind is ops.LOAD)
        return not self._varies(tests) and all(map(self.arrays.assume_unchanging, pointers))

    @functools.cached_property
    def may_leave(self) -> bool:
        """Do some programs skip a loop that others run?"""
        loops = (op for op in self.operations if op.kind is ops.FOR or op.kind is ops.WHILE)
        return self._varies([value for loop in loops for value in self.channels.conditions_around(loop)])

    def _should_persist(self, config: LaunchConfig) -> bool:
        """Should programs be dealt out to blocks in advance? They must all make as many iterations."""
        loops = [op for op in self.operations if op.kind is ops.FOR or op.kind is ops.WHILE]
        uses = self.arrays.uses
        polls = any(
            op.kind is ops.ATOMIC and (uses.get(op.result) or may_wait(op, uses)) for op in self.operations
        )
        bounds = [value for loop in loops for value in conditions(loop)]
        if polls or UNKNOWN_MEMORY in self.arrays.written or self._varies(bounds, wherever_run=True):
            return False
        if self.may_leave and self.context.options.standalone:
            return False
        if not self.gathers or (config.blocks == 1 and not self.may_leave):
            return True
        # These wait for memory. Long ones would drift apart in their blocks, and stop sharing tiles in L2.
        return len(loops) == 1 and loops[0].kind is ops.FOR and self._assume_short(loops[0])

    def _assume_short(self, loop: Op) -> bool:
        """Is it short in this launch? A launch for which the answer differs gets other code."""
        intervals = self.analyses.integers.intervals
        formula = intervals.few_trips(loop, tuning.SHORT_PROGRAM_BYTES // self.estimate.stage_bytes)
        if formula is None or not intervals.varies[formula]:
            return formula is not None and intervals.always[formula][0] >= 0
        ranges = intervals.for_launch([RangeAssumption(formula, 0, loop.span.line)])
        self.context.assume(ranges)
        return not ranges.failures_for(self.context.numbers)

    def _varies(self, values: Sequence[Value], wherever_run: bool = False) -> bool:
        """From one program to another, or only among those that get as far as working them out."""
        inputs = self.channels.needs(values, with_branches_around=not wherever_run)
        return any(value.made_by(ops.PROGRAM_ID) for value in inputs)


def _staged_bytes(dots: list[Op], warps: int, arriving: Mapping[Value, SwizzledLayout | None]) -> int:
    """Of the operands that must be in shared memory and do not arrive there in a form that can be read.

    A tile that `arriving` maps to None is one that the caller has counted already.
    """
    total = 0
    for dot in dots:
        instruction = instruction_of(dot)
        for side in filter(instruction.needs_shared, (A, B)):
            operand = dot.operands[side]
            tile = unviewed(operand)
            stored = arriving.get(tile)
            if tile not in arriving or (stored and not instruction.descriptor(dot, side, stored, warps)):
                total += operand.bytes
    return total


def _may_signal(op: Op) -> bool:
    """Can it tell another program that earlier stores are done? A TMA store might not be."""
    return op.kind in (ops.ATOMIC, ops.BARRIER) or (op.kind is ops.ASSEMBLY and bool(op["volatile"]))


def _squeezed(shape: Shape) -> Shape:
    return tuple(length for length in shape if length > 1)
