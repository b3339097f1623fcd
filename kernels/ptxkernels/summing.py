# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls
"""Adds up the rows of a matrix, always in the same order."""

from __future__ import annotations

import ptxtile
import ptxtile.language as tl
from ptxkernels.metadata import Array, TensorMeta
from ptxkernels.plans import Plan, bind_launch
from ptxkernels.tiles import accumulator_type, wait_for_previous_kernel


@ptxtile.jit(do_not_specialize=["height"])
def sum_kernel(x, out, height, width, ROWS: tl.constexpr, COLUMNS: tl.constexpr):
    wait_for_previous_kernel()
    columns = tl.program_id(0) * COLUMNS + tl.arange(0, COLUMNS)
    acc = tl.zeros((ROWS, COLUMNS), accumulator_type(x.dtype))
    for first in range(0, height, ROWS):
        rows = first + tl.arange(0, ROWS)[:, None]
        acc += tl.load(x + rows * width + columns[None, :], (rows < height) & (columns[None, :] < width))
    tl.store(out + columns, tl.sum(acc, 0), columns < width)


def plan_column_sum(height: int, result: TensorMeta) -> Plan:
    """Sums `height` contiguous arrays of the result's shape, which lie one after another."""
    rows, columns = (128, 32) if height > 8 else (4, 512)
    programs, allocate = ptxtile.cdiv(result.size, columns), result.allocator()
    add = bind_launch(sum_kernel, programs, height, result.size, ROWS=rows, COLUMNS=columns, num_warps=8)

    def run(x: Array) -> Array:
        acc = allocate(x)
        add(x, acc)
        return acc

    return run
