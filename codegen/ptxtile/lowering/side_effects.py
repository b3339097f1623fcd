"""Runs code with side effects exactly once for each element of a tile.

A layout may give one element to several threads, and a padded tile has elements that the user's has not.
Only the first holder of each of the user's elements runs the code, and it shares the results with the rest.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence

from ptxedsl import pred
from ptxtile.analysis.side_effects import impure_assembly
from ptxtile.arithmetic import next_power_of_2
from ptxtile.ir import Op, Shape
from ptxtile.layouts.linear import axis_bits, union
from ptxtile.layouts.registers import Layout
from ptxtile.lowering.barriers import MemoryAccess
from ptxtile.lowering.context import Lowering
from ptxtile.lowering.conversions import share_among_copies
from ptxtile.lowering.emitter import Emitter
from ptxtile.lowering.fragments import Fragment
from ptxtile.lowering.scalars import Elements, Word
from ptxtile.lowering.words import fresh_words, move, pack, unpack


def record_accesses(lowering: Lowering, op: Op) -> None:
    """Impure assembly with an address in it may read or write any array, in program order."""
    if not lowering.divergent and any("[" in each["text"] for each in impure_assembly(op)):
        lowering.barriers.record(MemoryAccess(lowering.analyses.arrays.everything, writes=True))


def run_once_per_element(
    lowering: Lowering,
    op: Op,
    group: int,
    run: Callable[[Sequence[Elements]], Sequence[Elements]],
) -> None:
    """Define `op`'s results as `run` of its operands, taken `group` neighbours at a time."""
    e, stride = lowering.e, next_power_of_2(group)
    layout = lowering.layout(op)
    element_lists = [lowering.elements(operand, layout) for operand in op.operands]
    record_accesses(lowering, op)
    results: list[Elements] = [[] for _ in op.results]
    for start in range(0, layout.count, stride):
        outputs = [fresh_words(e, result.element, group) for result in op.results]
        for register in (register for registers in outputs for register in registers):
            move(e, register, 0)
        is_unpadded = _is_unpadded(e, layout, layout.indices[start], op["unpadded"] or ())
        with e.only_if(e.both(is_unpadded, e.bits_clear(layout.copies))), lowering.barriers.apart():
            made = run([elements[start : start + group] for elements in element_lists])
            for result, registers, elements in zip(op.results, outputs, made, strict=True):
                for register, value in zip(registers, pack(e, elements, result.element), strict=True):
                    move(e, register, value)
        for result, registers, elements in zip(op.results, outputs, results, strict=True):
            elements += [*unpack(registers, result.element, group), *[0] * (stride - group)]
    for result, elements in zip(op.results, results, strict=True):
        fragment = Fragment.of(layout, result.element, elements)
        if lowering.analyses.arrays.uses.get(result):
            fragment = share_among_copies(lowering, op, fragment)
        lowering.define(result, fragment.layout, fragment.elements)


def _is_unpadded(e: Emitter, layout: Layout, index: int, unpadded: Shape) -> Word:
    """Does a thread's element lie inside the tile that the user made?"""
    inside: list[Word] = [1]
    for length, bits in zip(unpadded, axis_bits(tuple(map(next_power_of_2, unpadded))), strict=True):
        if length.bit_count() > 1:
            axis = union(bits)
            at = e.of_thread([basis & axis for basis in layout.threads], index & axis)
            end = length * bits[0]
            inside.append(
                int(at < end) if isinstance(at, int) else e.pure(("setp", "lt", "u32"), pred, at, end)
            )
    return functools.reduce(e.both, inside)
