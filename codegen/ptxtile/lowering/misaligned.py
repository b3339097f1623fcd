"""Rows that start off a 16-byte boundary. They are copied as they lie, and realigned as they are read.

A row takes 16 bytes more than its length. Its *misalignment* is the number of bytes between the boundary
below the row and its first element.
"""

from __future__ import annotations

from collections.abc import Iterable

import attrs

from ptxedsl import Address, b32, pred
from ptxtile.analysis.operand_layouts import misalignment_layout
from ptxtile.ir import Op, ops
from ptxtile.layouts.linear import bits_of, combinations, log2, union
from ptxtile.layouts.registers import VECTOR_BYTES, Layout
from ptxtile.layouts.shared import PaddedRows
from ptxtile.lowering.buffers import ring_memory
from ptxtile.lowering.context import Lowering, lowers
from ptxtile.lowering.integers import add, multiply
from ptxtile.lowering.scalars import Reg, Scalar, Word
from ptxtile.lowering.words import address_parts, memory_type, unpack, word


def _start(lowering: Lowering, rows: PaddedRows, row: Word, byte: Word, slot: Word) -> Reg:
    e = lowering.e
    return lowering.shared.at(
        word(e, add(e, multiply(e, row, rows.pitch), byte)), word(e, multiply(e, slot, rows.bytes))
    )


@lowers(ops.CP_ASYNC_CHUNKS)
def _copy_chunks(lowering: Lowering, op: Op) -> None:
    e, (pointer, size, ring, slot) = lowering.e, op.operands
    rows, count, layout = ring.layout, pointer.shape[1], lowering.layout(op)
    assert isinstance(rows, PaddedRows)
    row = e.of_thread([bit // count for bit in layout.threads])
    start = _start(
        lowering,
        rows,
        row,
        e.of_thread([bit % count * VECTOR_BYTES for bit in layout.threads]),
        lowering.word(slot),
    )
    first = ring_memory(ring).start + op["first"] * VECTOR_BYTES
    for index, source, valid in zip(
        layout.indices, lowering.elements(pointer, layout), lowering.elements(size, layout), strict=True
    ):
        destination = Address(start, first + index // count * rows.pitch + index % count * VECTOR_BYTES)
        operands = (
            destination,
            Address(*address_parts(e, source)),
            VECTOR_BYTES,
            e.in_register(word(e, valid)),
        )
        e.run(
            ("cp.async", "cg", "shared", "global"),
            *operands,
            when=e.bits_clear(layout.copies),
        )


@lowers(ops.MISALIGNED_SLOT)
def _skewed_slot(lowering: Lowering, op: Op) -> None:
    lowering.buffers[op.result] = _MisalignedBuffer(lowering, op, ring_memory(op.operands[0]))


@attrs.frozen
class _MisalignedBuffer:
    lowering: Lowering
    op: Op
    memory: range

    def read(self, layout: Layout, indices: Iterable[int], into: dict[int, Scalar]) -> None:
        lowering, e, (ring, slot, misalignments) = self.lowering, self.lowering.e, self.op.operands
        rows, element = ring.layout, ring.element
        assert isinstance(rows, PaddedRows)
        in_word = [bit for bit in bits_of(ring.size - 1) if 0 < rows.byte(bit) < 4]
        by_words = set(in_word) <= set(layout.registers)
        members = combinations(in_word if by_words else ())
        starts = list(dict.fromkeys(index & ~union(members) for index in indices))
        late = lowering.elements(
            misalignments, misalignment_layout(self.op.result, layout), [rows.row(start) for start in starts]
        )
        varying = union(layout.threads)

        def load(at: Address, needed: Word = 1) -> Reg:
            found = e.register(b32) if needed == 1 else e.do(("mov", "b32"), b32, 0)
            e.run(("ld", "shared", *memory_type(element, len(members))), at, out=found, when=needed)
            return found

        for start, bytes_in in zip(starts, (e.in_register(word(e, each)) for each in late), strict=True):
            row, byte = (
                e.of_thread(list(map(part, layout.threads)), part(start & varying))
                for part in (rows.row, rows.byte)
            )
            whole = e.pure(("and", "b32"), b32, bytes_in, -4) if by_words else bytes_in
            base = e.pure(("add", "s32"), b32, _start(lowering, rows, row, byte, lowering.word(slot)), whole)
            offset = self.memory.start + rows.row(start & ~varying) * rows.pitch + rows.byte(start & ~varying)
            found = load(Address(base, offset))
            if by_words:
                bits_in = e.pure(("shl", "b32"), b32, bytes_in, log2(8))
                straddles = e.pure(("setp", "ne", "b32"), pred, e.pure(("and", "b32"), b32, bytes_in, 3), 0)
                found = e.do(
                    ("shf.r", "wrap", "b32"), b32, found, load(Address(base, offset + 4), straddles), bits_in
                )
            into.update(
                zip(
                    (start | member for member in members),
                    unpack([found], element, len(members)),
                    strict=True,
                )
            )
