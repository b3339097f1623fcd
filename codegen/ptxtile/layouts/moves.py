"""Decides how elements get from one layout to another without leaving their warp, if they can."""

from __future__ import annotations

import attrs

from ptxtile.layouts.linear import union
from ptxtile.layouts.registers import LANE_BITS, Layout

# Shuffles that cost no more than a trip through shared memory and its barrier.
_SPARE_SHUFFLES = 8


@attrs.frozen
class WarpMove:
    """Each thread fetches some registers from a lane of its own warp, then chooses among them."""

    choices: tuple[int, ...]  # for each bit of the thread's number, the source register bit it picks
    lanes: tuple[int, ...] | None  # and what it XORs into the source lane; None if that is its own


def is_rename(old: Layout, new: Layout) -> bool:
    return old.threads == new.threads and not new.constant & union(old.threads)


def stays_in_warps(old: Layout, new: Layout) -> bool:
    """Does each warp have a part of its own, the same in both?"""
    return old.warps == new.warps and all(old.warps) and not new.constant & union(old.warps)


def source_lane(old: Layout, index: int) -> int:
    return union(1 << place for place, basis in enumerate(old.lanes) if basis & index)


def plan_warp_move(old: Layout, new: Layout) -> WarpMove | None:
    varying = union((*new.registers, new.constant))
    for held, wanted in zip(old.warps, new.warps, strict=True):
        if held and (held != wanted or held & varying):
            return None
    in_registers = union(old.registers)
    choices = tuple(basis & in_registers for basis in new.threads)
    fetches = new.count << union(choices).bit_count()
    own = tuple(1 << place if place < LANE_BITS else 0 for place in range(len(old.threads)))
    lanes = tuple(
        source_lane(old, wanted) | (0 if held else lane)
        for held, wanted, lane in zip(old.threads, new.threads, own, strict=True)
    )
    if lanes == own and not source_lane(old, varying):
        return WarpMove(choices, None)
    return WarpMove(choices, lanes) if fetches <= old.count + new.count + _SPARE_SHUFFLES else None
