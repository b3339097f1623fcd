"""Waiting on mbarriers, and going round a ring of them, for the kit and compilers alike."""

from __future__ import annotations

from typing import Any

from ptxedsl.operands import Address, Not, Register, Variable
from ptxedsl.types import b32


def wait_for_phase(k: Any, mbarrier: Address | Register | Variable, parity: Register | int) -> None:
    """Wait until the phase of this parity is complete. To a fresh mbarrier, that of parity 1 is."""
    k.place(again := k.label())
    done = k.mbarrier.try_wait.parity.shared__cta.b64(mbarrier, parity)
    k.bra(again, when=k.not_.pred(done))


class RingCursor:
    """Goes round the stages of a ring of buffers, flipping its parity each time it wraps."""

    def __init__(self, k: Any, stages: int, parity: int) -> None:
        self._k, self._stages = k, stages
        self._stage, self._parity = k.mov.b32(0), k.mov.b32(parity)

    def take(self, when: Register | Not | int = 1) -> tuple[Register, Register]:
        """The present stage and parity. Moves on to the next, if `when` holds."""
        k = self._k
        stage, parity = k.mov.b32(self._stage), k.mov.b32(self._parity)
        wraps = k.setp.eq.b32(stage, self._stages - 1)
        following = k.add.s32(stage, 1, out=k.register(b32))
        if not isinstance(when, int):
            k.selp.b32(0, following, wraps, out=self._stage, when=when)
            k.xor.b32(parity, 1, out=self._parity, when=k.and_.pred(wraps, when))
        elif when:
            k.selp.b32(0, following, wraps, out=self._stage)
            k.xor.b32(parity, 1, out=self._parity, when=wraps)
        return stage, parity
