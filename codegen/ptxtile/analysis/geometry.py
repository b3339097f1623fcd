"""How programs map onto blocks, warps and registers. To us `num_warps` is a hint."""

from __future__ import annotations

from typing import Final

import attrs

from ptxtile.analysis.pressure import live_words
from ptxtile.analysis.units import WARPGROUP_WARPS, Unit, fewest_registers
from ptxtile.arithmetic import cdiv
from ptxtile.capabilities import Capabilities
from ptxtile.ir import Function, Op, ops, types
from ptxtile.ir.folding import unviewed
from ptxtile.layouts.registers import WARP_SIZE
from ptxtile.plan import Options

_PROGRAMS_PER_BLOCK: Final = 4
_ONE_WARP: Final = 8 * WARP_SIZE  # elements; with a loop a program is long, and one warp takes fewer
_ONE_WARP_IN_A_LOOP: Final = 2 * WARP_SIZE
_MOST_ELEMENTS_SHARING: Final = 64 * WARP_SIZE
_USUAL_WARPS: Final = 4
_FEWEST_ELEMENTS_A_THREAD: Final = 4
_MOST_ELEMENTS_A_THREAD: Final = 32
_MOST_WORDS_A_THREAD: Final = 72
_MOST_SPLIT_TOTALS: Final = 64
_MOST_WARPS_CHOSEN: Final = 16

_REGISTERS_A_LANE: Final = 512  # in each quarter of a multiprocessor, which takes one warp in four
MOST_REGISTERS: Final = 248
_LIGHT: Final = 64
_HEAVY: Final = 128
_PRODUCER_REGISTERS: Final = 24
# What a thread needs beside its tiles: temporaries; for cp.async addresses too; for mma.sync its factors too.
_BESIDE_TILES: Final = 24
_BESIDE_COPIED_TILES: Final = 40
_BESIDE_WARP_TILES: Final = 96
_MOST_THREADS: Final = 1024  # on one multiprocessor of any target
_MOST_BLOCKS: Final = 16


@attrs.frozen
class Geometry:
    warps: int  # that hold one program's tiles
    programs_per_block: int = 1
    producer_warps: int = 0
    persistent: bool = False
    cluster: int = 1  # blocks
    blocks: int | None = None  # that should fit one multiprocessor
    role_registers: tuple[int, int] | None = None  # the producer's and a consumer's, where they differ

    @property
    def threads(self) -> int:
        return WARP_SIZE * (self.warps * self.programs_per_block + self.producer_warps)

    def holds(self, words: int) -> bool:
        """Do tiles of that many 32-bit words fit the registers of a program's warps?"""
        even_share = registers_each(self.blocks or 1, self.threads // WARP_SIZE)
        each = self.role_registers[1] if self.role_registers else min(MOST_REGISTERS, even_share)
        return _registers_needed(words, self.warps) <= each


def _splits(op: Op) -> bool:
    return op.kind is ops.DOT and op["precision"] == "split" and op.operands[0].element is types.float32


def choose_geometry(function: Function, options: Options) -> Geometry:
    """A small tile spread over many warps moves a few bytes a thread and pays for barriers, and a GPU
    starts only so many blocks a microsecond: a warp a program mends all three. A large tile in few
    warps spills, and takes long to assemble."""
    warps, operations = options.num_warps, list(function.body.walk())
    kinds = {op.kind for op in operations}
    # Such a program was tuned for its warps, may look at its block, or may wait on another.
    waits = ops.WHILE in kinds and any(
        op.kind is ops.ATOMIC or op.attributes.get("volatile") for op in operations
    )
    if ops.ASSEMBLY in kinds or waits or options.cooperative:
        return Geometry(warps)
    if ops.DOT in kinds:
        # A configuration that was sized for tf32 has no registers to spare for the halves of its factors.
        splits = any(map(_splits, operations))
        totals = sum(
            op.result.size for op in operations if op.kind is ops.DOT and not op.operands[2].made_by(ops.DOT)
        )
        return Geometry(
            2 * warps
            if splits and warps <= WARPGROUP_WARPS and totals > _MOST_SPLIT_TOTALS * WARP_SIZE * warps
            else warps
        )
    largest = max((result.size for op in operations for result in op.results), default=1)
    few = _ONE_WARP_IN_A_LOOP if ops.FOR in kinds or ops.WHILE in kinds else _ONE_WARP
    if largest <= (few if warps > 1 else _MOST_ELEMENTS_SHARING):
        return Geometry(1, _PROGRAMS_PER_BLOCK)
    if largest < _FEWEST_ELEMENTS_A_THREAD * WARP_SIZE * warps:
        warps = min(warps, max(_USUAL_WARPS, largest // _ONE_WARP))  # which gives each thread a vector
    crowding = max(
        largest // _MOST_ELEMENTS_A_THREAD,
        1 << (live_words(function, warps) // _MOST_WORDS_A_THREAD).bit_length(),
    )
    enough = min(_MOST_WARPS_CHOSEN, crowding // WARP_SIZE, largest // _ONE_WARP)
    return Geometry(min(max(warps, enough), largest // WARP_SIZE))


def _registers_needed(words: int, warps: int, beside: int = _BESIDE_TILES) -> int:
    return beside + words // (WARP_SIZE * warps)


def registers_each(blocks: int, warps: int) -> int:
    in_a_quarter: int = cdiv(blocks * warps, 4)
    return _REGISTERS_A_LANE // in_a_quarter // 8 * 8


def with_blocks(function: Function, geometry: Geometry, target: Capabilities) -> Geometry:
    """Say how many registers the assembler may use, where it would choose badly by itself.

    For a light kernel it aims at 32 and issues one load at a time; a heavy one it may cut down and spill.
    """
    units = {op["unit"] for op in function.body.walk() if op.kind is ops.DOT}
    beside = (
        _BESIDE_WARP_TILES if units - {Unit.WARPGROUP} else _BESIDE_COPIED_TILES if units else _BESIDE_TILES
    )
    beside += _BESIDE_TILES * 2 * any(map(_splits, function.body.walk()))
    needed = _registers_needed(live_words(function, geometry.warps), geometry.warps, beside)
    needed = max(_LIGHT, needed, fewest_registers(function, geometry.warps, target))
    if not units and needed < _HEAVY and (needed > _LIGHT or not _streams(function)):
        return geometry
    warps = geometry.threads // WARP_SIZE
    counts = range(
        min(_MOST_BLOCKS, _MOST_THREADS // geometry.threads, target.blocks_fitting(_buffer_bytes(function))),
        0,
        -1,
    )
    return attrs.evolve(
        geometry, blocks=next((each for each in counts if registers_each(each, warps) >= needed), 1)
    )


def _buffer_bytes(function: Function) -> int:
    """The rings of the loop that has most, and the largest right factor that must be staged beside them."""
    rings, staged = 0, 0
    for op in function.body.walk():
        if op.kind is ops.WAIT:
            from ptxtile.analysis.factors import slot_bytes

            rings = max(
                rings, sum(ring.op["stages"] * slot_bytes(ring.op) for ring in op.operands if ring.op)
            )
        elif (
            op.kind is ops.DOT
            and op["unit"] is Unit.WARPGROUP
            and not unviewed(op.operands[1]).made_by(ops.SLOT, ops.LOAD)
        ):
            staged = max(staged, op.operands[1].size * op.operands[1].element.bytes)
    return rings + staged


def _streams(function: Function) -> bool:
    """Is it loads, arithmetic and the store of one row? Others need more blocks, or more registers."""
    stores = [op for op in function.body.walk() if op.kind is ops.STORE]
    is_one_row = len(stores) == 1 and len(stores[0].operands[0].shape) == 1
    return is_one_row and not function.contains(ops.REDUCE) and not function.contains(ops.SCAN)


def with_producer(warps: int, blocks: int, words: int, fewest: int) -> Geometry | None:
    """One more warp if the consumers' registers fit beside it; else a warpgroup that gives them its own.

    None if that many blocks cannot share a multiprocessor's registers, and launch with `fewest` each.
    """
    needed, groups = _registers_needed(words, warps), warps // WARPGROUP_WARPS
    # With a single block there is nothing to lose by the warpgroup, so leave a wide margin for the epilogue.
    if max(fewest, needed + _BESIDE_TILES * (blocks == 1)) <= registers_each(blocks, warps + 1):
        return Geometry(warps, producer_warps=1, blocks=blocks)
    pool = registers_each(blocks, warps + WARPGROUP_WARPS) * (groups + 1)
    each = min(MOST_REGISTERS, (pool - _PRODUCER_REGISTERS) // groups // 8 * 8)
    if blocks > 1 and (needed > each or pool // (groups + 1) < fewest):
        return None
    # What the consumers can do without goes to the producer.
    spare = _PRODUCER_REGISTERS + 8 * groups * min(2, max(0, (each - needed - 2 * _BESIDE_TILES) // 8))
    each = min(each, (pool - spare) // groups // 8 * 8)
    if groups == blocks == 1:
        return Geometry(warps, producer_warps=1, blocks=1)
    return Geometry(warps, producer_warps=WARPGROUP_WARPS, blocks=blocks, role_registers=(spare, each))
