"""Lets long rows that start off a 16-byte boundary move in vectors.

Each such load or store is told where its rows start and how long they are. Lowering then moves the aligned
vectors that lie wholly inside a row, and shifts their bytes between registers.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ptxtile.analysis.access import Access
from ptxtile.ir import Function, Op, Value, ops
from ptxtile.ir.folding import uniform
from ptxtile.layouts.linear import LinearMap, axis_bits, union
from ptxtile.layouts.registers import WARP_SIZE
from ptxtile.passes.context import PassContext
from ptxtile.passes.mask_lengths import valid_length
from ptxtile.passes.rewriter import Rewriter
from ptxtile.targets import tuning

if TYPE_CHECKING:
    from ptxtile.analysis.integers import IntegerAnalysis
    from ptxtile.analysis.tma_boxes import Rows


def realign_rows(function: Function, context: PassContext) -> Function:
    plans = rows_to_realign(function, context, function.config.warps)
    return _Realigner(function, plans).run() if plans else function


def rows_to_realign(function: Function, context: PassContext, warps: int) -> dict[Op, tuple[int, Rows]]:
    """The loads and stores, each with the axis of its rows."""
    analyses = context.analyses(function)
    if analyses.has(ops.DOT):  # whose operands are realigned in shared memory
        return {}
    accesses = [op for op in function.body.walk() if op.kind is ops.LOAD or op.kind is ops.STORE]
    if sum(op.result.bytes for op in accesses if op.results) > tuning.MOST_BYTES_LOADED_WHEN_REALIGNING:
        return {}
    plans: dict[Op, tuple[int, Rows]] = {}
    for op in accesses:
        if not _is_worth_realigning(op, warps):
            continue
        if (axis := _misaligned_axis(Access.of(op, analyses.integers, context.target))) is not None:
            from ptxtile.analysis.tma_boxes import Boxes

            if rows := Boxes(analyses.integers).rows(op.operands[0], op.operands[1], axis):
                plans[op] = axis, rows
    if not any(op.operands[2].element.bytes <= tuning.WIDEST_REALIGNED_ALONE for op in plans):
        return {}
    # The assembler drops the arithmetic of single elements that are always masked off, but not of vectors.
    # That matters in an elementwise kernel with exp or log, and in a loop that reduces.
    has_costly_elements = analyses.has(ops.FOR if analyses.has(ops.REDUCE, ops.SCAN) else ops.NATIVE)
    if has_costly_elements and all(_is_padded(op, *plan, analyses.integers) for op, plan in plans.items()):
        return {}
    return plans


def _is_padded(op: Op, axis: int, rows: Rows, integers: IntegerAnalysis) -> bool:
    """Is much of its tile masked off in every launch?"""
    enough = op.operands[0].shape[axis] * tuning.LEAST_PERCENT_UNMASKED // 100
    tests = (bound.comparison.op for bound in rows.bounds if bound.axis is not None)
    ranges = (map(integers.intervals.bounds, test.operands) for test in tests if test)
    return any(highest_end - lowest_index < enough for (lowest_index, _), (_, highest_end) in ranges)


def _is_worth_realigning(op: Op, warps: int) -> bool:
    tile = op.operands[2]
    # It reads each vector twice, and so needs L1.
    if op.kind is ops.LOAD and (op["volatile"] or op["cache"] in ("cg", "cv")):
        return False
    if op.kind is ops.STORE and tile.bytes > tuning.MOST_BYTES_REALIGNED_FOR_A_STORE:
        return False
    threads = WARP_SIZE * warps
    return tile.element.bytes <= 4 and tile.size >= tuning.FEWEST_REALIGNED_ELEMENTS_A_THREAD * threads


def _misaligned_axis(access: Access) -> int | None:
    """One that is contiguous throughout, fills a warp with vectors, and may start anywhere."""
    axis, shape = access.contiguous_axis(), access.op.operands[0].shape
    if axis is None or shape[axis] < WARP_SIZE * ops.realigned_length(access.element_bytes):
        return None
    along = axis_bits(shape)[axis]
    is_contiguous = tuple(access.consecutive())[: len(along)] == along
    is_misaligned = access.address.divisibility_without(union(along)) < tuning.LEAST_ALIGNMENT_KEPT
    return axis if is_contiguous and is_misaligned else None


class _Realigner(Rewriter):
    def __init__(self, function: Function, plans: dict[Op, tuple[int, Rows]]) -> None:
        super().__init__(function)
        self.plans = plans

    def rewrite(self, op: Op, operands: list[Value]) -> Sequence[Value]:
        if op not in self.plans:
            return super().rewrite(op, operands)
        b, (pointer, mask, tile), (axis, rows) = self.b, operands, self.plans[op]
        shape = pointer.shape
        axes = [(0,) * len(bits) if each == axis else bits for each, bits in enumerate(axis_bits(shape))]
        first, is_live = (
            b(ops.VIEW, each, shape=shape, mapping=LinearMap.from_axes(axes)) for each in (pointer, mask)
        )
        length = b.broadcast(valid_length(b, self.new, shape[axis], rows.bounds), shape)
        place = (first, b(ops.SELECT, is_live, length, b.like(length, 0)))
        hints = {"axis": axis, "cache": op["cache"], "eviction": op["eviction"]}
        if op.kind is ops.STORE:
            return b.add(ops.REALIGNED_STORE, *place, tile, **hints)
        if uniform(tile):
            return [b(ops.REALIGNED_LOAD, *place, tile, **hints)]
        return [b(ops.SELECT, mask, b(ops.REALIGNED_LOAD, *place, b.like(tile, 0), **hints), tile)]
