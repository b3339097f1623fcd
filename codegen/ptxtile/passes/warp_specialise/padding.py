"""How much of a tile that was padded to powers of two TMA need move."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from ptxtile.ir import Op, Shape, Value, ops
from ptxtile.ir.folding import constant_bits, unviewed
from ptxtile.layouts.linear import is_transpose, round_up
from ptxtile.layouts.shared import SwizzledLayout
from ptxtile.targets.matrix import B, instruction_of


def part_read(load: Op, axis: int, uses: Iterable[tuple[Op, int]], warps: int) -> Shape:
    """Of a tile that arrives in shared memory along `axis`: all, unless only dots read it, in place."""
    tile = load.result
    part: Shape | None = load["unpadded"]
    if part is None or len(tile.shape) != 2 or constant_bits(load.operands[2]) != 0:
        return tile.shape
    stored = SwizzledLayout(tile.shape, axis, tile.element.bytes)
    for op, place in uses:
        if (read := _read_in_place(op, place, stored, warps)) is None:
            return tile.shape
        part = tuple(map(max, part, read))
    return part


def readers(operations: Iterable[Op]) -> dict[Value, list[tuple[Op, int]]]:
    """Each use of each tile or of a view of it, with its place among the operands and then the yields."""
    found = defaultdict(list)
    for op in operations:
        if op.kind is not ops.VIEW or not op.result.shape:
            used = [*op.operands, *(value for region in op.regions for value in region.yields)]
            for place, value in enumerate(used):
                found[unviewed(value)].append((op, place))
    return found


def _read_in_place(op: Op, side: int, stored: SwizzledLayout, warps: int) -> Shape | None:
    if op.kind is not ops.DOT or side > B or not instruction_of(op).descriptor(op, side, stored, warps):
        return None
    operand = op.operands[side]
    view = operand.made_by(ops.VIEW)
    if view and not is_transpose(view["mapping"], stored.shape, operand.shape):
        return None
    terms = round_up(op["unpadded"][2], ops.K_STEP_BYTES // stored.element_bytes)
    read = (terms, instruction_of(op).computed_columns(op, warps)) if side == B else (operand.shape[0], terms)
    return read[::-1] if view else read
