"""A warpgroup's matrix product, and the way out for its accumulator."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from ptxedsl import special
from ptxedsl.builder import Builder
from ptxedsl.errors import PtxError
from ptxedsl.kit.fragments import first_row_of_warp, fragment_coordinates
from ptxedsl.kit.tiles import SharedTile
from ptxedsl.operands import Address, Register
from ptxedsl.types import bf16, f16, f32, s32

_ROWS: Final = 64
_STEP_BYTES: Final = 32  # of K, in one instruction
_A_REGISTERS: Final = 4  # for one step


def wgmma(
    k: Builder,
    accumulator: Sequence[Register],
    a: SharedTile | Sequence[Register],
    b: SharedTile,
    accumulate: Register | bool = True,
) -> None:
    """Start `accumulator += a @ b`, or `=` unless `accumulate`, as one fenced and committed group.

    `a` is 64×K, in a tile or in four registers for each 32 bytes of K. `b` is K×N. The accumulator is N / 2
    registers of `.f32`, or of `.s32` for integers. Await it with `wgmma.wait_group`.
    """
    (depth, columns), size = b.shape, b.layout.element_bytes
    step, is_integer = _STEP_BYTES // size, b.layout.type.is_integer
    if isinstance(a, SharedTile):
        a_type, a_shape = a.layout.type, a.shape
    else:
        a_type, a_shape = b.layout.type, (_ROWS, len(a) * step // _A_REGISTERS)
    if a_shape != (_ROWS, depth) or depth % step or 2 * len(accumulator) != columns:
        raise PtxError(
            f"wgmma cannot multiply {a_shape} by {b.shape} into {len(accumulator)} registers: "
            f"it takes (64, K) and (K, N), with K a multiple of {step}, and N / 2 registers"
        )
    a_major = [not a.is_transposed] if isinstance(a, SharedTile) else []
    k_major = [*a_major, b.is_transposed]
    if size != 2 and not all(k_major):
        raise PtxError(
            f"wgmma needs K to run along memory for {b.layout.type}: give a tile as a, and tile.T as b"
        )
    flags = ([] if is_integer else [1, 1]) + ([int(not each) for each in k_major] if size == 2 else [])
    types = (s32 if is_integer else f32, a_type, b.layout.type)
    multiply = k.op("wgmma")[("mma_async.sync.aligned", f"m{_ROWS}n{columns}k{step}", *types)]
    k.wgmma.fence.sync.aligned()
    for index, first in enumerate(range(0, depth, step)):
        if isinstance(a, SharedTile):
            left: Register | Sequence[Register] = a.descriptor(0, first, k_major=k_major[0])
        else:
            left = a[_A_REGISTERS * index : _A_REGISTERS * (index + 1)]
        right = b.descriptor(first, 0, k_major=k_major[-1])
        multiply(left, right, 1 if index else accumulate, *flags, out=tuple(accumulator))
    k.wgmma.commit_group.sync.aligned()


def store_accumulator(k: Builder, tile: SharedTile, accumulator: Sequence[Register]) -> None:
    """Write a warpgroup's accumulator to a tile of 64 rows, rounded if that is `.f16` or `.bf16`."""
    type, columns = tile.layout.type, 2 * len(accumulator)
    if tile.shape != (_ROWS, columns) or columns % 8 or tile.is_transposed:
        raise PtxError(
            f"{len(accumulator)} registers need a tile of shape (64, {columns}) that is not transposed, "
            f"with a multiple of 8 columns; this has shape {tile.shape}"
        )
    if type.bits == 32:
        places = fragment_coordinates(k, "accumulator", type, len(accumulator), warpgroup=True)
        for index in range(0, len(accumulator), 2):
            k.op("st")["shared.v2", type.register_type](
                tile.address(*places[index]), accumulator[index : index + 2]
            )
        return
    if type not in (f16, bf16):
        raise PtxError(f"an accumulator is stored as .f16, .bf16 or a type of 32 bits, not as {type}")
    # Each lane gives stmatrix one row of one 8×8 matrix.
    lane, layout = k.mov.u32(special.laneid), tile.layout
    row = k.add.u32(first_row_of_warp(k), k.and_.b32(lane, 15))
    base = tile.address(row, k.shl.b32(k.shr.u32(lane, 4), 3)).base
    assert isinstance(base, Register)
    for column in range(0, columns, 16):
        held = accumulator[column // 2 :][:8]
        pairs = [
            k.op("cvt")["rn", f"{type.name}x2", f32](held[i + 1], held[i]) for i in range(0, len(held), 2)
        ]
        slab, within = divmod(2 * column, layout.row_bytes)
        moved = k.xor.b32(base, within) if layout.swizzle_bytes else k.add.u32(base, within)
        k.op("stmatrix")["sync.aligned.m8n8", f"x{len(pairs)}", "shared.b16"](
            Address(moved, slab * layout.slab_bytes), pairs
        )
