"""Ping-pong: two warpgroups alternate at the tensor cores, so that one's softmax runs under the other's dots.

Left alone they fall into step: both multiply, then both leave the tensor cores idle. A token goes back
and forth on two named barriers. A warpgroup holds it from a loop's last dot round to its first.
"""

from __future__ import annotations

from typing import Any

import attrs

from ptxedsl import b32, pred
from ptxtile.layouts.registers import WARP_SIZE
from ptxtile.lowering.grid import Grid, NamedBarrier


@attrs.define
class _Loop:
    nest: Any
    acquires: list[Any] = attrs.field(factory=list)  # places in the code
    releases: list[Any] = attrs.field(factory=list)


class PingPong:
    def __init__(self, grid: Grid) -> None:
        self.grid, self.e = grid, grid.e
        self.start: Any = None  # of the consumers' code
        self._loops: list[_Loop] = []

    def enter_loop(self, nest: Any) -> None:
        self._loops.append(_Loop(nest))
        self.acquire()

    def acquire(self) -> None:
        self._loops[-1].acquires.append(self.e.k.mark())

    def release(self) -> None:
        self._loops[-1].releases.append(self.e.k.mark())

    def emit(self) -> None:
        """Once barriers are placed: to wait at one while holding the token would be a deadlock."""
        e, threads, first = self.e, WARP_SIZE * self.grid.config.warps, int(NamedBarrier.PING_PONG)
        loops = [loop for loop in self._loops if not loop.nest.has_barrier]
        if not loops:
            return
        with e.k.at(self.start):
            own = e.do(("add", "s32"), b32, self.grid.warpgroup, first)
            other, is_first = e.do(("xor", "b32"), b32, own, 1), e.do(("setp", "eq", "b32"), pred, own, first)
            e.run(("bar", "arrive"), other, threads, when=e.do(("not", "pred"), pred, is_first))
        for loop in loops:
            for places, mode, barrier in ((loop.acquires, "sync", own), (loop.releases, "arrive", other)):
                for place in places:
                    with e.k.at(place):
                        e.run(("bar", mode), barrier, threads)
        e.run(("bar", "sync"), own, threads, when=is_first)  # so that no barrier is left half arrived at
