"""Which thread this is."""

from __future__ import annotations

from typing import Final, TypeAlias

from ptxedsl import special
from ptxedsl.builder import Builder, Kernel
from ptxedsl.operands import SINK, Register
from ptxedsl.types import pred

Index: TypeAlias = Register | int  # of 32 bits

FULL_WARP: Final = 0xFFFF_FFFF


def thread_index(k: Builder) -> Register:
    """The thread's number in its block, of any shape."""
    x = k.mov.u32(special.tid.x)
    if isinstance(k, Kernel) and len(k.directives.get("reqntid", ())) == 1:
        return x
    row = k.mad.lo.u32(k.mov.u32(special.tid.z), k.mov.u32(special.ntid.y), k.mov.u32(special.tid.y))
    return k.mad.lo.u32(row, k.mov.u32(special.ntid.x), x)


def warpgroup_index(k: Builder) -> Register:
    """It comes through a shuffle, so that ptxas knows it for uniform. The whole warp must call it."""
    index: Register = k.shfl.sync.idx.b32(k.shr.u32(thread_index(k), 7), 0, 31, FULL_WARP)
    return index


def elect(k: Builder) -> Register:
    """A predicate that holds in one thread of each warp. The whole warp must call it."""
    chosen = k.register(pred)
    k.elect.sync(FULL_WARP, out=(SINK, chosen))
    return chosen


def plus(k: Builder, index: Index, constant: int) -> Index:
    if isinstance(index, Register):
        return k.add.s32(index, constant) if constant else index
    return index + constant
