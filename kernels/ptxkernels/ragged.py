# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, disable-error-code="assignment,index"
"""Deals out the tiles of rows that come in *segments*, whose bounds only the GPU knows.

n bounds cut an array's rows into n + 1 segments: the first starts at row 0, and the last ends with the
array. Bounds are clamped, so wrong ones never lead outside it, and no row is in two tiles.
"""

from __future__ import annotations

import ptxtile
import ptxtile.language as tl
from ptxkernels.metadata import Array, TensorMeta
from ptxkernels.plans import Plan, bind_launch
from ptxkernels.tiles import wait_for_previous_kernel

_SLOTS = tl.constexpr(32)
_SEGMENTS = tl.constexpr(128)


@ptxtile.jit
def clamped(index, low, high):
    return tl.minimum(tl.maximum(index, low), high).to(tl.int32)


@ptxtile.jit
def span_of(bounds, count, segment, height):
    """A segment's first row and its length, where there are `count` bounds."""
    start = clamped(tl.load(bounds + segment - 1, (segment > 0) & (segment <= count)), 0, height)
    return start, clamped(tl.load(bounds + segment, segment < count, height), start, height) - start


@ptxtile.jit
def tile_at(schedule, slot):
    """A tile's segment, that one's first row and length, and the tile's first row within it.

    A slot with no tile has a length of zero.
    """
    return [tl.load(schedule + 4 + 4 * slot + field) for field in (0, 1, 2, 3)]


@ptxtile.jit
def _larger_of_each(start, end, other_start, other_end):
    return tl.maximum(start, other_start), tl.maximum(end, other_end)


@ptxtile.jit(do_not_specialize=["count", "segments", "height", "slots", "repeat", "block", "last_first"])
def schedule_kernel(bounds, schedule, count, segments, height, slots, repeat, block, last_first):
    """Writes the number of tiles, and then what `tile_at` reads. Each row counts `repeat` times."""
    wait_for_previous_kernel()
    slot = tl.program_id(0) * _SLOTS + tl.arange(0, _SLOTS)
    segment, start, end = tl.zeros_like(slot), tl.zeros_like(slot), tl.zeros_like(slot) + height
    index, earlier_tiles, earlier_rows = slot, 0, 0
    for first in range(0, segments, _SEGMENTS):
        candidates = first + tl.arange(0, _SEGMENTS)
        starts, lengths = span_of(bounds, count, candidates, height)
        starts, ends = tl.associative_scan((starts, starts + lengths), 0, _larger_of_each)
        starts, ends = tl.maximum(starts, earlier_rows), tl.maximum(ends, earlier_rows)
        tiles = tl.where(candidates < segments, tl.cdiv((ends - starts) * repeat, block), 0)
        is_passed = slot[:, None] >= earlier_tiles + tl.cumsum(tiles, 0)[None, :]
        segment += tl.sum(is_passed.to(tl.int32), 1)
        index -= tl.sum(tl.where(is_passed, tiles[None, :], 0), 1)
        start = tl.maximum(start, tl.max(tl.where(is_passed, ends[None, :], 0), 1))
        end = tl.minimum(end, tl.min(tl.where(is_passed, height, ends[None, :]), 1))
        earlier_tiles, earlier_rows = earlier_tiles + tl.sum(tiles), tl.max(ends)
    index = tl.where(last_first != 0, tl.cdiv((end - start) * repeat, block) - 1 - index, index)
    fields, is_used = (segment, start, end - start, index * block), slot < earlier_tiles
    for field in tl.static_range(4):
        tl.store(schedule + 4 + 4 * slot + field, tl.where(is_used, fields[field], 0), slot < slots)
    tl.store(schedule, earlier_tiles, tl.program_id(0) == 0)


def plan_schedule(
    like: TensorMeta,
    count: int,
    segments: int,
    height: int,
    block: int,
    repeat: int = 1,
    last_first: bool = False,
) -> tuple[int, Plan]:
    """The most tiles that the first `segments` segments can take, and how to list them.

    The plan takes an array of `like`'s kind, and `count` contiguous bounds.
    """
    slots = min(height * repeat // block + segments, height * ptxtile.cdiv(repeat, block))
    allocate = like.new((1 + slots, 4), "int32").allocator()
    sizes = (count, segments, height, slots, repeat, block, int(last_first))
    launch = bind_launch(schedule_kernel, max(1, ptxtile.cdiv(slots, _SLOTS.value)), *sizes)

    def run(like: Array, bounds: Array) -> Array:
        schedule = allocate(like)
        launch(bounds, schedule)
        return schedule

    return slots, run
