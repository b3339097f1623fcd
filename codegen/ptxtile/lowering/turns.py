"""Has two warpgroups take turns at the tensor cores, so that one's softmax runs under the other's dots.

Left alone they fall into step: both multiply, then both leave the tensor cores idle. A token goes
back and forth on two named barriers. A turn lasts from a loop's last dot round to its first.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

import attrs

from ptxedsl import b32, pred
from ptxtile.layouts.registers import WARP_SIZE

if TYPE_CHECKING:
    from ptxtile.lowering.context import Lowering

_FIRST_BARRIER: Final = 2


@attrs.define
class Turns:
    """The places in one loop where a warpgroup takes the token, and where it passes it on."""

    nest: Any
    takes: list[Any] = attrs.field(factory=list)
    passes: list[Any] = attrs.field(factory=list)


def place_turns(lowering: Lowering, start: Any) -> None:
    """Once barriers are placed: to wait at one while holding the token would be a deadlock."""
    e, threads = lowering.e, WARP_SIZE * lowering.grid.geometry.warps
    loops = [turns for turns in lowering.turns if not turns.nest.has_barrier]
    if not loops:
        return
    with e.k.at(start):
        own = e.do(("add", "s32"), b32, lowering.grid.warpgroup, _FIRST_BARRIER)
        other, is_first = (
            e.do(("xor", "b32"), b32, own, 1),
            e.do(("setp", "eq", "b32"), pred, own, _FIRST_BARRIER),
        )
        e.run(("bar", "arrive"), other, threads, when=e.do(("not", "pred"), pred, is_first))
    for turns in loops:
        for places, mode, barrier in ((turns.takes, "sync", own), (turns.passes, "arrive", other)):
            for place in places:
                with e.k.at(place):
                    e.run(("bar", mode), barrier, threads)
    e.run(("bar", "sync"), own, threads, when=is_first)  # so that no barrier is left half arrived at
