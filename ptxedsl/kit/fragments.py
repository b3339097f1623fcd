"""Which elements of a matrix each thread's registers hold, for `mma.m16n8` and `wgmma`."""

from __future__ import annotations

from typing import Literal

from ptxedsl import special
from ptxedsl.builder import Builder
from ptxedsl.errors import PtxError
from ptxedsl.kit.threads import thread_index
from ptxedsl.operands import Register
from ptxedsl.types import Type


def first_row_of_warp(k: Builder) -> Register:
    """Each warp of a warpgroup has 16 of wgmma's 64 rows."""
    return k.shl.b32(k.bfe.u32(thread_index(k), 5, 2), 4)


def fragment_coordinates(
    k: Builder,
    operand: Literal["a", "b", "accumulator"],
    type: Type,
    registers: int,
    *,
    warpgroup: bool = False,
) -> list[tuple[Register, Register]]:
    """The row and column of the first element in each register. Any others follow it along K, or along N.

    A is M×K, B is K×N and the accumulator M×N. With `warpgroup`, rows count through wgmma's 64.
    """
    if operand not in ("a", "b", "accumulator") or (warpgroup and operand == "b"):
        raise PtxError(f'a fragment is of "a", "accumulator" or, but for wgmma, "b"; not of {operand!r}')
    lane, packed = k.mov.u32(special.laneid), max(1, 32 * type.lanes // type.bits)
    group: Register = k.shr.u32(lane, 2)
    if warpgroup:
        group = k.add.u32(group, first_row_of_warp(k))
    run = 2 if operand == "accumulator" else packed  # the neighbours that one thread holds
    along = k.mul.lo.u32(k.and_.b32(lane, 3), run)
    if operand == "b":
        return [(k.add.u32(along, 4 * run * index), group) for index in range(registers)]
    places = [divmod(index * packed, run) for index in range(registers)]
    return [
        (k.add.u32(group, 8 * (which & 1)), k.add.u32(along, 4 * run * (which >> 1) + within))
        for which, within in places
    ]
