"""Rows that start off 16 bytes move in vectors, and nothing outside them is read or written."""

import numpy as np
import pytest
from kernels.ordinary import softmax_kernel
from pass_harness import after, count
from tile_harness import random

import ptxtile
import ptxtile.language as tl
from ptxtile.ir import ops


@ptxtile.jit
def copy_rows(x, out, skip, width, BLOCK: tl.constexpr, STYLE: tl.constexpr = ""):
    columns = tl.arange(0, BLOCK)
    mask = columns % 3 < width if STYLE == "holes" else columns < width
    row = tl.load(x + tl.program_id(0) * width + columns, mask, 7, volatile=STYLE == "volatile")
    tl.store(out + skip + tl.program_id(0) * (width + 2) + columns, row + tl.sum(row, dtype=row.dtype), mask)


@pytest.mark.parametrize("dtype", [np.uint8, np.uint16])
@pytest.mark.parametrize("width", [3, 9, 17, 255, 263, 1023, 1025, 2041, 2047])
def test_every_misalignment_of_both_ends(dtype, width):
    x, out = random((8, width), dtype), np.full(3 + 8 * (width + 2), 99, dtype)
    expected = out.copy()
    totals = (x.sum(1, keepdims=True) + 7 * (2048 - width)).astype(dtype)
    expected[3:].reshape(8, -1)[:, :width] = x + totals
    assert "realigns" in copy_rows[(8,)](x, out, 3, width, 2048).explain()
    np.testing.assert_array_equal(out, expected)


@pytest.mark.parametrize(
    ("dtype", "skip", "width", "block", "style", "realigned"),
    [
        (np.int16, 3, 1001, 1024, "", (1, 1)),
        (np.int16, 3, 1008, 1024, "", (0, 1)),
        (np.int16, 3, 1001, 1024, "volatile", (0, 1)),
        (np.int16, 3, 1001, 1024, "holes", (0, 0)),
        (np.int16, 3, 101, 128, "", (0, 0)),
        (np.int64, 3, 1001, 1024, "", (0, 0)),
    ],
)
def test_only_long_misaligned_rows_are_realigned(dtype, skip, width, block, style, realigned):
    function = after("realign_rows", copy_rows, dtype, dtype, skip, width, block, style)
    assert (count(function, ops.REALIGNED_LOAD), count(function, ops.REALIGNED_STORE)) == realigned


@pytest.mark.parametrize(("width", "warps"), [(4099, 8), (4112, 16)])
def test_a_realigned_row_gets_fewer_warps(width, warps):
    function = after("choose_warps", softmax_kernel, *[np.float16] * 2, *[width] * 3, 8192, num_warps=16)
    assert function.config.warps == warps


def test_equal_rows_give_equal_bits_wherever_they_start():
    x = np.tile(random(1027, np.float16), (8, 1))
    out = np.zeros_like(x)
    assert "realigns" in softmax_kernel[8,](x, out, 1027, 1027, 1027, 2048).explain()
    assert out.any() and (out == out[0]).all()


def gated(x, out, width, WIDTH: tl.constexpr, STYLE: tl.constexpr):
    columns, width = tl.arange(0, 8192), WIDTH or width
    row = tl.load(x + tl.program_id(0) * width + columns, columns < width).to(tl.float32)
    gate = row if STYLE == "light" else tl.sigmoid(row)
    gate = gate / tl.sum(gate) if STYLE == "reduced" else gate
    tl.store(out + tl.program_id(0) * width + columns, row * gate, columns < width)


@pytest.mark.parametrize(
    ("constant_width", "style", "realigned"),
    [(4099, "", 0), (8001, "", 1), (0, "", 1), (4099, "light", 1), (4099, "reduced", 1)],
)
def test_costly_arithmetic_is_not_spent_on_known_padding(constant_width, style, realigned):
    function = after("realign_rows", gated, np.float16, np.float16, 4099, constant_width, style)
    assert count(function, ops.REALIGNED_LOAD) == count(function, ops.REALIGNED_STORE) == realigned


def sum_rows(x, out, rows, WIDTH: tl.constexpr):
    columns = tl.arange(0, 8192)
    for row in range(rows):
        tl.store(out + row, tl.sum(tl.load(x + row * WIDTH + columns, columns < WIDTH, 0.0).to(tl.float32)))


@pytest.mark.parametrize("width, realigned", [(4099, 0), (8001, 1)])
def test_a_loop_does_not_reduce_known_padding(width, realigned):
    function = after("realign_rows", sum_rows, np.float16, np.float32, 100, width)
    assert count(function, ops.REALIGNED_LOAD) == realigned


@pytest.mark.parametrize(("width", "prefetches"), [(8001, 1), (8000, 0), (4099, 0)])
def test_a_realigned_row_prefetches_for_a_later_program(width, prefetches):
    function = after("prefetch_next_programs", gated, np.float16, np.float16, width, width, "")
    assert count(function, ops.PREFETCH) == prefetches


def add_rows(x, out, width, ROWS: tl.constexpr):
    columns = tl.arange(0, 32768)
    at, total = tl.program_id(0) * ROWS * width + columns, tl.zeros((32768,), tl.float16)
    for row in tl.static_range(ROWS):
        total += tl.load(x + at + row * width, columns < width)
    tl.store(out + at, total, columns < width)


@pytest.mark.parametrize(("rows", "prefetches"), [(2, 2), (3, 0)])
def test_a_program_that_fills_the_registers_does_not_prefetch(rows, prefetches):
    function = after("realign_rows", add_rows, np.float16, np.float16, 31001, rows)
    assert (count(function, ops.REALIGNED_LOAD), count(function, ops.PREFETCH)) == (rows, prefetches)
