"""How programs map onto blocks, warps and registers."""

from __future__ import annotations

import math
from typing import Final

import attrs

from ptxtile.analysis.channels import Fetches
from ptxtile.analysis.units import WARPGROUP_WARPS
from ptxtile.capabilities import Capabilities
from ptxtile.ir import Function, ops
from ptxtile.layouts.registers import WARP_SIZE
from ptxtile.plan import Options

_PROGRAMS_PER_BLOCK: Final = 4
_FEW_ELEMENTS: Final = 8 * WARP_SIZE
_MOST_ELEMENTS_SHARING: Final = 64 * WARP_SIZE
# With any of these a program may be long, wait on another, or look at its block.
_NEEDS_ITS_BLOCK: Final = (ops.FOR, ops.WHILE, ops.DOT, ops.ASSEMBLY)

_REGISTERS_A_LANE: Final = 512  # in each quarter of a multiprocessor, which takes one warp in four
_MOST_REGISTERS: Final = 248
_PRODUCER_REGISTERS: Final = 40
_BESIDE_ACCUMULATORS: Final = 32
_RESERVED_SHARED_BYTES: Final = 4096


@attrs.frozen
class Geometry:
    warps: int  # that hold one program's tiles
    programs_per_block: int = 1
    producer_warps: int = 0
    persistent: bool = False
    blocks: int | None = None  # that should fit one multiprocessor
    role_registers: tuple[int, int] | None = None  # the producer's and a consumer's, where they differ

    @property
    def threads(self) -> int:
        return WARP_SIZE * (self.warps * self.programs_per_block + self.producer_warps)


def choose_geometry(function: Function, options: Options) -> Geometry:
    """`num_warps` is a hint. A small tile spread over many warps moves a few bytes a thread and pays
    for barriers, and a GPU starts only so many blocks a microsecond. A warp a program mends all three."""
    largest = 1
    for op in function.body.walk():
        if op.kind in _NEEDS_ITS_BLOCK:
            return Geometry(options.num_warps)
        largest = max([largest, *(result.size for result in op.results)])
    if options.cooperative or largest > (_FEW_ELEMENTS if options.num_warps > 1 else _MOST_ELEMENTS_SHARING):
        return Geometry(options.num_warps)
    return Geometry(1, _PROGRAMS_PER_BLOCK)


def with_producer(function: Function, warps: int, fetches: Fetches, target: Capabilities) -> Geometry:
    """One more warp if the consumers' registers fit beside it; else a warpgroup that gives them its own."""
    needed = _BESIDE_ACCUMULATORS + _accumulator_words(function) // (WARP_SIZE * warps)
    tiles = ((channel.stages, tile) for channel in fetches.channels for tile in channel.tiles)
    shared = sum(stages * math.prod(tile.shape) * tile.element.bytes for stages, tile in tiles)
    groups = warps // WARPGROUP_WARPS
    for blocks in range(max(1, min(3, target.shared_bytes // (shared + _RESERVED_SHARED_BYTES))), 0, -1):
        if needed <= _REGISTERS_A_LANE // -(-blocks * (warps + 1) // 4) // 8 * 8:
            return Geometry(warps, 1, 1, fetches.persistent, blocks)
        pool = _REGISTERS_A_LANE // (blocks * (groups + 1)) // 8 * 8 * (groups + 1)
        each = min(_MOST_REGISTERS, (pool - _PRODUCER_REGISTERS) // groups // 8 * 8)
        if needed <= each or blocks == 1:
            return Geometry(
                warps, 1, WARPGROUP_WARPS, fetches.persistent, blocks, (_PRODUCER_REGISTERS, each)
            )
    raise AssertionError("one block always fits")


def _accumulator_words(function: Function) -> int:
    """In the busiest block of code: the dots' results, and left factors that are computed from others."""
    most = 0
    for block in (region for op in function.body.walk() for region in op.regions):
        dots = [op for op in block.ops if op.kind is ops.DOT]
        words = sum(dot.result.size for dot in dots if not dot.operands[2].made_by(ops.DOT))
        computed = [dot.operands[0] for dot in dots if not dot.operands[0].made_by(ops.LOAD, ops.VIEW)]
        most = max(most, words + sum(factor.size * factor.element.bytes // 4 for factor in computed))
    return most
