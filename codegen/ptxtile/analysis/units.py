"""Chooses the hardware that computes a dot."""

from __future__ import annotations

import enum

from ptxtile.capabilities import Capabilities
from ptxtile.ir import Function, Op, ops, types
from ptxtile.ir.folding import constant_bits
from ptxtile.ir.types import Element, Family
from ptxtile.layouts.linear import log2, round_up
from ptxtile.layouts.registers import WARP_SIZE

WARPGROUP_ROWS = 64
WARPGROUP_WARPS = 4
_FEWEST_COLUMNS = 16
_MOST_COLUMNS = 256
# Registers, as the assembler asks for them.
_BESIDE_ONE_PRODUCT = 30
_FOR_A_WARP_PRODUCT = 28
_FOR_TALL_FLOAT64 = 64
# It cannot always spill around several wgmma dots, and then refuses the kernel. These many more suffice.
ROOM_TO_SPILL = 48
_MOST_WARPS_WITH_ROOM = 16
# Of 8-bit floats summed in wgmma's short accumulator: these many lose 0.1% of a sum of positive terms.
DEFAULT_IMPRECISE_TERMS = 256
NEVER_PROMOTE = 1 << 30
_MOST_COLUMNS_PROMOTED = 128


class Unit(enum.Enum):
    SCALAR = "multiply-adds"
    WARP = "mma.sync"
    WARPGROUP = "wgmma"

    def __repr__(self) -> str:
        return self.value


def choose_unit(dot: Op, target: Capabilities, warps: int, is_only_dot: bool) -> Unit:
    element = dot.operands[0].element
    if element is types.float32 and dot["precision"] == "ieee":
        return Unit.SCALAR
    if not target.wide_mma:
        return Unit.WARP if element is types.float16 or element.family is Family.FLOAT8 else Unit.SCALAR
    shape = dot.result.shape
    warps_suit = warps >= WARPGROUP_WARPS and (is_only_dot or warps <= _MOST_WARPS_WITH_ROOM)
    if target.warpgroups and len(shape) == 2 and warps_suit and shape[0] >= WARPGROUP_ROWS:
        native = element is not types.float64 and (element is not types.float32 or dot["precision"] == "tf32")
        if native and shape[1] >= _FEWEST_COLUMNS * sharing_columns(dot, warps):
            return Unit.WARPGROUP
    return Unit.WARP


def sharing_columns(dot: Op, warps: int) -> int:
    """How many warpgroups hold parts of one row."""
    return max(1, warps // WARPGROUP_WARPS * WARPGROUP_ROWS // dot.result.shape[0])


def columns_multiplied(dot: Op, warps: int) -> int:
    """A wgmma can stop short of the padding, unless warpgroups share out the columns."""
    is_shared_out = sharing_columns(dot, warps) > 1
    return dot.result.shape[1] if is_shared_out else round_up(dot["real"][1], _FEWEST_COLUMNS)


def fewest_registers(function: Function, warps: int, target: Capabilities) -> int:
    """That a thread must be launched with, for the assembler to take every matrix instruction."""

    def needed(dot: Op) -> int:
        if dot["unit"] is Unit.WARPGROUP:
            widest: int = dot["widest"]
            width = min(widest, columns_multiplied(dot, warps) // sharing_columns(dot, warps))
            return width // 2 + _BESIDE_ONE_PRODUCT
        is_tall = dot.result.element is types.float64 and target.tall_float64_mma
        return _FOR_TALL_FLOAT64 if is_tall else _FOR_A_WARP_PRODUCT

    dots = (op for op in function.body.walk() if op.kind is ops.DOT and op["unit"] is not Unit.SCALAR)
    return max(map(needed, dots), default=0)


def warpgroup_dots(function: Function) -> list[Op]:
    return [op for op in function.body.walk() if op.attributes.get("unit") is Unit.WARPGROUP]


def widest_product(registers: int) -> int:
    """The most columns of one wgmma. The assembler cannot spill inside one, and refuses the kernel."""
    return min(_MOST_COLUMNS, 1 << log2(max(_FEWEST_COLUMNS, 2 * (registers - _BESIDE_ONE_PRODUCT))))


def promotion_interval(dot: Op) -> int | None:
    """How many terms a wgmma dot sums before each float32 addition; None if it needs no such addition."""
    limit = dot.attributes.get("imprecise_terms")
    if dot.operands[0].element.family is not Family.FLOAT8 or (limit or 0) >= NEVER_PROMOTE:
        return None
    terms = max(ops.DEPTH_BYTES, DEFAULT_IMPRECISE_TERMS if limit is None else limit)
    return None if constant_bits(dot.operands[2]) == 0 and dot["real"][2] <= terms else terms


def widest_promoted_product(dot: Op, warps: int, registers: int) -> int:
    """The partial sums of one wgmma need registers beside the whole accumulator's."""
    accumulator = dot.result.shape[0] * columns_multiplied(dot, warps) // (WARP_SIZE * warps)
    fitting = widest_product(registers - accumulator)
    return min(widest_product(registers), _MOST_COLUMNS_PROMOTED, max(fitting, _MOST_COLUMNS_PROMOTED // 4))


def partial_sum_words(dot: Op, warps: int) -> int:
    """That all threads together hold while a dot promotes."""
    if not dot.attributes.get("promote_every"):
        return 0
    widest: int = dot["widest"]
    return WARP_SIZE * warps * min(widest, columns_multiplied(dot, warps) // sharing_columns(dot, warps)) // 2


def factor_type(element: Element, unit: Unit) -> Element:
    """What a unit multiplies, given factors of this type."""
    if element.family is Family.FLOAT8 and unit is not Unit.WARPGROUP:
        return types.float16
    return types.float32 if unit is Unit.SCALAR and element.is_float and element.bits < 32 else element
