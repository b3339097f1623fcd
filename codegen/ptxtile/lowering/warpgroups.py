"""Dots by wgmma. `passes.schedule_dots` has decided where each is awaited."""

from __future__ import annotations

from collections.abc import Sequence

from ptxedsl import b32, b64, special
from ptxtile.analysis.factors import instruction_columns, product_of, shared_factor
from ptxtile.analysis.padding import depth_steps, is_padding
from ptxtile.analysis.units import WARPGROUP_ROWS, columns_multiplied
from ptxtile.ir import Op, ops, types
from ptxtile.ir.folding import constant_bits
from ptxtile.layouts.linear import Mapping, axis_bits, combinations, log2, union
from ptxtile.layouts.registers import LANE_BITS, Layout
from ptxtile.lowering.barriers import Touch
from ptxtile.lowering.casts import MATRIX_TYPES, ptx_type
from ptxtile.lowering.context import Lowering, lowers
from ptxtile.lowering.scalars import Column, Reg
from ptxtile.lowering.words import move, pack, word

_WARPGROUP_BITS = LANE_BITS + 2


class _SharedFactor:
    def __init__(self, lowering: Lowering, op: Op, side: int, index_of: Mapping) -> None:
        e, layout = lowering.e, lowering.layout(op)
        found = shared_factor(op, side, layout)
        assert found is not None
        tile, self.descriptor = found
        self.e, self.buffer = e, lowering.buffers[tile]
        warpgroups = [self.descriptor.offsets(index_of(bit)) for bit in layout.threads[_WARPGROUP_BITS:]]
        # From a number known to be the same across a warp, so that the descriptor stays in uniform registers.
        start = lowering.shared.at(
            e.of_thread(warpgroups, number=lowering.grid.warpgroup), self.buffer.slot_offset
        )
        self.low = e.pure(("bfe", "u32"), b32, start, 4, 14)

    def at(self, index: int, copy: int = 0) -> Reg:
        """Each `copy` has the same value, which the assembler cannot prove.

        It merges two wgmma of one group whose operands and accumulators it finds equal, and leaves the
        second's result undefined. Rows of A that are held in registers can be.
        """
        e, fields, low = self.e, self.descriptor.fields, self.low
        if copy:
            zero = e.pure(("shr", "u32"), b32, e.pure(("mov", "u32"), b32, special.dynamic_smem_size), 24)
            low = e.pure(("mad", "lo", "s32"), b32, zero, copy, low)
        offset = self.buffer.room.start + self.descriptor.offsets(index)
        low = e.do(("add", "s32"), b32, low, (offset >> 4) + (fields & 0xFFFFFFFF))
        return e.do(("mov", "b64"), b64, (low, e.held(fields >> 32)))


def _accumulators(lowering: Lowering, op: Op, layout: Layout, starts_at_zero: bool) -> dict[int, Reg]:
    e, addend = lowering.e, op.operands[2]
    initial = [] if starts_at_zero else [word(e, value) for value in lowering.column(addend, layout)]
    if op["accumulator"] is None:
        registers = [e.register(b32) for _ in layout.indices]
    else:
        registers = [e.held(word(e, value)) for value in lowering.column(op["accumulator"], layout)]
        e.forget(registers)
    for register, value in zip(registers, initial, strict=False):
        move(e, register, value)
    return dict(zip(layout.indices, registers, strict=True))


class _WarpgroupDot:
    """A *piece* is the part of the accumulator that one instruction covers, named by its first index."""

    def __init__(self, lowering: Lowering, op: Op) -> None:
        self.lowering, self.op = lowering, op
        e, layout, a = lowering.e, lowering.layout(op), op.operands[0]
        product, size = product_of(op, layout), a.element.bytes
        self.layout, self.product = layout, product
        depth_bits, word_bits = log2(ops.DEPTH_BYTES // size), log2(4 // size)
        columns, lower_rows = instruction_columns(op, layout), axis_bits(op.result.shape)[0][3]
        members = combinations((columns[0], lower_rows, *columns[3:]))
        pieces = combinations(bit for bit in layout.registers if not bit & union(members))
        self.steps, reach = (
            depth_steps(op, product, depth_bits),
            columns_multiplied(op, 1 << len(layout.warps)),
        )
        widths = {piece: min(1 << len(columns), reach - piece % op.result.shape[1]) for piece in pieces}
        self.pieces = {
            piece: [piece | member for member in members[: widths[piece] // 2]]
            for piece in pieces
            if widths[piece] > 0 and not is_padding(op, piece)
        }
        self.rows = list(dict.fromkeys(map(product.a_of, self.pieces)))
        self.right = _SharedFactor(lowering, op, 1, product.b_of)
        self.left = _SharedFactor(lowering, op, 0, product.a_of) if shared_factor(op, 0, layout) else None
        self.shared = [factor for factor in (self.left, self.right) if factor]
        self.in_registers: dict[int, tuple[Reg, ...]] = {}
        if self.left is None:
            bits = (*product.a_depth[:word_bits], product.a_of(lower_rows), product.a_depth[depth_bits - 1])
            for start in (row | step for step, _ in self.steps for row in self.rows):
                words = pack(e, lowering.column(a, product.a, combinations(bits, start)), a.element)
                # Copies, which nothing else writes while the dot is in flight.
                self.in_registers[start] = tuple(e.do(("mov", "b32"), b32, each) for each in words)

    def _multiply(self, piece: int, step: tuple[int, int], into: Sequence[Reg], accumulates: bool) -> None:
        a, b, _ = self.op.operands
        row, flags = self.product.a_of(piece), [] if a.element is types.int8 else [1, 1]
        flags += [int(factor.descriptor.transposed) for factor in self.shared if a.element.bytes == 2]
        shape = f"m{WARPGROUP_ROWS}n{2 * len(into)}k{ops.DEPTH_BYTES // a.element.bytes}"
        kinds = (ptx_type(self.op.result.element), MATRIX_TYPES[a.element], MATRIX_TYPES[b.element])
        self.lowering.e.run(
            ("wgmma.mma_async", "sync", "aligned", shape, *kinds),
            self.left.at(row | step[0]) if self.left else self.in_registers[row | step[0]],
            self.right.at(self.product.b_of(piece) | step[1], 0 if self.left else self.rows.index(row)),
            int(accumulates),
            *flags,
            out=tuple(into),
        )

    def _note_reads(self) -> None:
        self.lowering.order.touch(*(Touch(factor.buffer.room, writes=False) for factor in self.shared))

    def start(self) -> Column:
        """Leaves the dot in flight."""
        lowering, op, e = self.lowering, self.op, self.lowering.e
        starts_at_zero = constant_bits(op.operands[2]) == 0
        totals = _accumulators(lowering, op, self.layout, starts_at_zero)
        for index in sorted(totals.keys() - set().union(*self.pieces.values())) if starts_at_zero else ():
            move(e, totals[index], 0)
        self._note_reads()
        if op.attributes.get("takes_turn"):
            lowering.turns[-1].takes.append(e.k.mark())
        e.run(("wgmma.fence", "sync", "aligned"))
        for place, step in enumerate(self.steps):
            for piece, indices in self.pieces.items():
                self._multiply(
                    piece, step, [totals[index] for index in indices], place > 0 or not starts_at_zero
                )
        e.run(("wgmma.commit_group", "sync", "aligned"))
        if op.attributes.get("passes_turn"):
            lowering.turns[-1].passes.append(e.k.mark())
        return list(totals.values())

    def promote(self, terms: int) -> Column:
        """Sums so many terms of one piece at a time, and adds each partial sum in float32."""
        e, addend = self.lowering.e, self.op.operands[2]
        totals = dict(zip(self.layout.indices, self.lowering.column(addend, self.layout), strict=True))
        together = terms // ops.DEPTH_BYTES
        self._note_reads()
        for piece, indices in self.pieces.items():
            for first in range(0, len(self.steps), together):
                partial = [e.register(b32) for _ in indices]
                e.run(("wgmma.fence", "sync", "aligned"))
                for place, step in enumerate(self.steps[first : first + together]):
                    self._multiply(piece, step, partial, place > 0)
                e.run(("wgmma.commit_group", "sync", "aligned"))
                e.run(("wgmma.wait_group", "sync", "aligned"), 0)
                for index, part in zip(indices, partial, strict=True):
                    totals[index] = e.do(("add", "rn", "f32"), b32, e.held(word(e, totals[index])), part)
        return list(totals.values())


def lower_warpgroup_dot(lowering: Lowering, op: Op) -> None:
    dot, terms = _WarpgroupDot(lowering, op), op["promote_every"]
    lowering.define(op.result, dot.layout, dot.promote(terms) if terms else dot.start())


@lowers(ops.AWAIT)
def _await(lowering: Lowering, op: Op) -> None:
    # The reads have lasted until now, past any barrier since the dot began.
    lowering.order.touch(*(Touch(lowering.buffers[tile].room, writes=False) for tile in op.operands))
    lowering.e.run(("wgmma.wait_group", "sync", "aligned"), op["pending"])
