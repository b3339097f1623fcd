"""Chooses how programs map onto blocks, warps and registers. `num_warps` is taken as a hint."""

from __future__ import annotations

import itertools

import attrs

from ptxtile.analysis.chains import is_chained
from ptxtile.analysis.liveness import live_words, registers_needed
from ptxtile.ir import Function, LaunchConfig, Op, ops, types
from ptxtile.layouts.linear import LinearMap
from ptxtile.layouts.registers import WARP_SIZE
from ptxtile.passes.context import PassContext
from ptxtile.passes.realign import rows_to_realign
from ptxtile.targets import tuning
from ptxtile.targets.hardware import MOST_BLOCKS, MOST_THREADS, WARPGROUP_WARPS, registers_each
from ptxtile.targets.matrix import dots_of, fewest_registers, instruction_of


def choose_warps(function: Function, context: PassContext) -> Function:
    """A small tile spread over many warps moves a few bytes a thread and pays for barriers, and a GPU
    starts only so many blocks a microsecond: a warp a program mends all three. A large tile in few
    warps spills, and takes long to assemble."""
    return context.reconfigured(function, **attrs.asdict(_config(function, context)))


def _splits_float32(dot: Op) -> bool:
    return bool(dot["precision"] == "split" and dot.operands[0].element is types.float32)


def _splitting_registers(dots: list[Op]) -> int:
    return 2 * tuning.TEMPORARY_REGISTERS * any(map(_splits_float32, dots))


def operand_registers(function: Function) -> int:
    """That a thread needs to bring the operands of mma.sync from shared memory."""
    return tuning.OPERAND_REGISTERS_OF_MMA_SYNC + _splitting_registers(dots_of(function))


def _crowds_a_warpgroup(dots: list[Op], context: PassContext) -> bool:
    """Would attention's scores and results leave one warpgroup no registers to overlap anything with?"""
    if (
        context.options.num_warps != WARPGROUP_WARPS
        or not context.target.wgmma
        or not any(map(is_chained, dots))
    ):
        return False
    if any(
        len(dot.result.shape) > 2 or dot.result.shape[0] < 128 or dot.operands[0].element.bits > 16
        for dot in dots
    ):
        return False
    held = max(first.result.size + second.result.size for first, second in itertools.pairwise(dots))
    return held > tuning.MOST_CHAINED_ACCUMULATORS_A_THREAD * WARP_SIZE * WARPGROUP_WARPS


def _config(function: Function, context: PassContext) -> LaunchConfig:
    warps, operations, analyses = (
        context.options.num_warps,
        list(function.body.walk()),
        context.analyses(function),
    )
    # Such a program was tuned for its warps, may look at its block, or may wait on another.
    waits = analyses.has(ops.WHILE) and any(op.kind is ops.ATOMIC or op.is_volatile for op in operations)
    if analyses.has(ops.ASSEMBLY) or waits or context.options.cooperative:
        return LaunchConfig(warps)
    if dots := dots_of(function):
        # A configuration that was sized for tf32 has no registers to spare for the halves of its operands.
        accumulators = sum(dot.result.size for dot in dots if not dot.operands[2].made_by(ops.DOT))
        is_crowded = accumulators > tuning.MOST_SPLIT_ACCUMULATORS_A_THREAD * WARP_SIZE * warps
        doubles = is_crowded and warps <= WARPGROUP_WARPS and any(map(_splits_float32, dots))
        # Tiles that were sized for tensor memory come to registers whole.
        largest = max(dot.result.size for dot in dots) // (tuning.MOST_ACCUMULATORS_A_THREAD * WARP_SIZE)
        doubles |= context.target.tcgen05 and WARPGROUP_WARPS == warps < largest
        return LaunchConfig(2 * warps if doubles or _crowds_a_warpgroup(dots, context) else warps)
    largest = max((result.size for op in operations for result in op.results), default=1)
    few = tuning.ONE_WARP_ELEMENTS_IN_A_LOOP if analyses.has(ops.FOR, ops.WHILE) else tuning.ONE_WARP_ELEMENTS
    if largest <= (few if warps > 1 else tuning.ONE_WARP_ELEMENTS_IF_ASKED):
        return LaunchConfig(1, tuning.PROGRAMS_PER_BLOCK)
    # Realigning costs each warp about a hundred instructions, however much of the row it has.
    fewer = min(max(2, largest // (tuning.MOST_ELEMENTS_A_THREAD * WARP_SIZE)), tuning.MOST_WARPS_CHOSEN)
    is_one_pass = analyses.has(ops.REDUCE) and not analyses.has(ops.FOR, ops.WHILE)
    if fewer < warps and is_one_pass and rows_to_realign(function, context, fewer):
        warps = fewer
    with_a_vector_each = largest // tuning.ONE_WARP_ELEMENTS
    if largest < tuning.FEWEST_ELEMENTS_A_THREAD * WARP_SIZE * warps:
        warps = min(warps, max(tuning.USUAL_WARPS, with_a_vector_each))
    # More threads would have to exchange the elements that one thread now rearranges by itself.
    is_streaming = _streamed_store(function, context) and not any(map(_rearranges, operations))
    most_words = tuning.MOST_WORDS_A_STREAMING_THREAD if is_streaming else tuning.MOST_WORDS_A_THREAD
    threads = max(
        largest // tuning.MOST_ELEMENTS_A_THREAD,
        1 << (live_words(function, analyses.remat) // most_words).bit_length(),
    )
    enough = min(tuning.MOST_WARPS_CHOSEN, threads // WARP_SIZE, with_a_vector_each)
    return LaunchConfig(min(max(warps, enough), largest // WARP_SIZE))


def _rearranges(op: Op) -> bool:
    """Does it drop elements or change their order? A broadcast or a reshape does neither."""
    if op.kind is not ops.VIEW:
        return op.kind is ops.GATHER
    unrepeated = LinearMap(tuple(filter(None, op["mapping"].bases)), op["mapping"].constant)
    return not unrepeated.keeps(op.operands[0].size)


def limit_registers(function: Function, context: PassContext) -> Function:
    """Says how many blocks should share a multiprocessor's registers, where ptxas would choose badly."""
    # A producer's planner, or the merging of programs, may have settled it already.
    blocks = None if function.config.blocks else blocks_by_registers(function, context)
    return context.reconfigured(function, blocks=blocks) if blocks else function


def blocks_by_registers(function: Function, context: PassContext) -> int | None:
    config, dots = function.config, dots_of(function)
    temporaries = max(
        (instruction_of(dot).temporary_registers for dot in dots), default=tuning.TEMPORARY_REGISTERS
    )
    temporaries += _splitting_registers(dots)
    words = live_words(function, context.analyses(function).remat)
    needed = max(
        tuning.LIGHT_KERNEL_REGISTERS,
        registers_needed(words, config.warps, temporaries),
        fewest_registers(function, config.warps, context.target),
    )
    if not dots and (store := _streamed_store(function, context)) and len(store.operands[0].shape) == 1:
        # The assembler takes a long calculation a few elements at a time, so the estimate is far too high.
        is_told = needed == tuning.LIGHT_KERNEL_REGISTERS
    else:
        is_told = bool(dots) or needed >= tuning.HEAVY_KERNEL_REGISTERS
    return blocks_with_registers(needed, config) if is_told else None


def blocks_with_registers(needed: int, config: LaunchConfig) -> int:
    """The most that fit a multiprocessor, if each thread needs so many."""
    counts = range(min(MOST_BLOCKS, MOST_THREADS // config.threads), 0, -1)
    return next((each for each in counts if registers_each(each, config.threads // WARP_SIZE) >= needed), 1)


def _streamed_store(function: Function, context: PassContext) -> Op | None:
    """If the program is only loads, arithmetic and one store. Others need more blocks, or more registers."""
    stores = [op for op in function.body.walk() if op.kind in (ops.STORE, ops.REALIGNED_STORE)]
    is_streaming = len(stores) == 1 and not context.analyses(function).has(ops.REDUCE, ops.SCAN)
    return stores[0] if is_streaming else None
