"""Dots on tiles whose sides are not powers of two: right, and no more work than their real size."""

import re

import ml_dtypes
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ptxtile
import ptxtile.language as tl
from ptxkernels.tiles import accumulator_type


@pytest.fixture(autouse=True)
def own_targets(monkeypatch):
    monkeypatch.delenv("PTXEDSL_TARGET", raising=False)


@ptxtile.jit
def product(a, b, c, sums, M, N, K, strides, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr):
    rows = tl.program_id(0) * BM + tl.arange(0, BM)[:, None]
    columns = tl.program_id(1) * BN + tl.arange(0, BN)[None, :]
    total = tl.zeros((BM, BN), accumulator_type(a.dtype))
    column_sums = tl.zeros((1, BN), tl.float32)
    for first in range(0, K, BK):
        inner = first + tl.arange(0, BK)
        left = tl.load(a + rows * K + inner[None, :], (rows < M) & (inner[None, :] < K))
        at = b + inner[:, None] * strides[0] + columns * strides[1]
        right = tl.load(at, (inner[:, None] < K) & (columns < N))
        total = tl.dot(left, right, total, input_precision="tf32", out_dtype=total.dtype)
        if sums is not None:
            column_sums += tl.sum(right.to(tl.float32), 0, keep_dims=True)
    tl.store(c + rows * strides[2] + columns * strides[3], total, (rows < M) & (columns < N))
    if sums is not None:
        tl.store(sums + columns, column_sums, (columns < N) & (tl.program_id(0) == 0))


def run(tile, dtype, target, k_major=False, with_sums=False, order="C", **options):
    """Small integers, so that every type gives the exact product."""
    (m, n, k), chance = (tile[0] + 8, 2 * tile[1] + 16, 2 * tile[2] + 16), np.random.default_rng(0)
    a, b = (chance.integers(-1, 2, shape).astype(dtype) for shape in ((m, k), (k, n)))
    b = np.asfortranarray(b) if k_major else b
    c = np.full((m, n), 99, np.int32 if dtype is np.int8 else dtype, order)
    sums = np.full(n, np.nan, np.float32) if with_sums else None
    strides = tuple(step // each.itemsize for each in (b, c) for step in each.strides)
    compiled = product[2, 3](a, b, c, sums, m, n, k, strides, *tile, target=target, **options)
    np.testing.assert_array_equal(c.astype(np.float64), a.astype(np.float64) @ b.astype(np.float64))
    if with_sums:
        np.testing.assert_array_equal(sums, b.astype(np.float64).sum(0))
    return compiled


@pytest.mark.parametrize("target", ["sm_80", "sm_90a"])
@pytest.mark.parametrize("k_major", [False, True])
@pytest.mark.parametrize(
    ("tile", "dtype", "options"),
    [
        ((128, 192, 64), ml_dtypes.bfloat16, {"num_warps": 8}),
        ((128, 144, 64), np.float16, {"num_warps": 8, "num_ctas": 2}),
        ((64, 80, 48), np.float16, {}),
        ((64, 160, 96), np.float16, {"num_warps": 8, "num_stages": 2}),
        ((96, 40, 72), np.float16, {}),
        ((64, 48, 96), np.int8, {}),
        ((64, 96, 24), np.float32, {}),
        ((48, 24, 12), np.float64, {}),
    ],
)
def test_products_are_exact(tile, dtype, options, k_major, target):
    run(tile, dtype, target, k_major, **options)


@pytest.mark.parametrize("k_major", [False, True])
def test_a_factor_that_is_also_summed_arrives_whole(k_major):
    run((64, 80, 48), np.float16, "sm_90a", k_major, with_sums=True)


def test_padding_is_neither_multiplied_nor_fetched():
    ptx = run((128, 192, 48), np.float16, "sm_90a", num_warps=8).asm["ptx"]
    assert re.findall(r"m64n\d+k16", ptx) == ["m64n192k16"] * 3
    assert re.findall(r"expect_tx.*, (\d+);", ptx) == [str(2 * (128 * 64 + 48 * 192))]
    assert run((16, 24, 48), np.float16, "sm_80", num_warps=1).asm["ptx"].count("mma.sync") == 3 * 3


@pytest.mark.parametrize(
    ("tile", "dtype", "warps"),
    [((128, 208, 32), np.float16, 8), ((128, 64, 64), np.float16, 4), ((64, 48, 32), np.float32, 4)],
)
def test_the_copy_engine_stores_a_result_by_columns(tile, dtype, warps):
    compiled = run(tile, dtype, "sm_90a", k_major=True, order="F", num_warps=warps)
    assert "TMA stores it" in compiled.explain()


@pytest.mark.parametrize("pitch", [1024, 1023])
@pytest.mark.parametrize(
    ("rows", "columns", "warps"), [(64, 80, 4), (64, 136, 8), (128, 144, 8), (64, 208, 4), (256, 80, 16)]
)
def test_the_assembler_has_registers_for_the_widest_product(ptxas, rows, columns, warps, pitch):
    arguments = (*[np.float16] * 3, None, 1024, 1024, 1024, (1, pitch, 1024, 1), rows, columns, 32)
    compiled = product.warmup(*arguments, grid=(1,), target="sm_90a", num_warps=warps)
    assert "C75" not in ptxas.assemble(compiled.asm["ptx"], "sm_90a").log


@pytest.mark.parametrize(
    ("target", "dtype", "asked", "granted"),
    [
        ("sm_80", np.float16, 16, 28),
        ("sm_80", np.float64, 40, 40),
        ("sm_90a", np.float16, 32, 38),
        ("sm_90a", np.float16, 48, 48),
        ("sm_90a", np.float64, 48, 64),
    ],
)
def test_maxnreg_yields_to_what_one_matrix_instruction_needs(ptxas, target, dtype, asked, granted):
    ptx = run((64, 48, 16), dtype, target, num_stages=1, maxnreg=asked).asm["ptx"]
    assert f".maxnreg {granted}" in ptx
    assert ptxas.assemble(ptx, target).registers <= granted


@ptxtile.jit
def load_block(matrix, rows, columns):
    start, height, width, row_step, column_step = matrix
    inside = (rows[:, None] < height) & (columns[None, :] < width)
    return tl.load(start + rows[:, None] * row_step + columns[None, :] * column_step, inside)


@ptxtile.jit
def varied_product(a, b, scales, c, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr, WAY: tl.constexpr):
    out, M, N, row_step, column_step = c
    rows, columns = tl.program_id(0) * BM + tl.arange(0, BM), tl.program_id(1) * BN + tl.arange(0, BN)
    total, last_scale = tl.zeros((BM, BN), tl.float32), tl.zeros((BN,), tl.float32)
    for step in range(tl.cdiv(a[2], BK)):
        inner = step * BK + tl.arange(0, BK)
        left, right = load_block(a, rows, inner), load_block(b, inner, columns)
        if WAY == "chained":  # the padding of one product lies along the next one's terms
            weights = tl.dot(left, right, input_precision="tf32")
            left = tl.where(weights == tl.max(weights, 1, keep_dims=True), 1.0, 0.0).to(left.dtype)
            right = tl.dot(tl.trans(right), right, input_precision="tf32")
            right = tl.where(right > 0, 1.0, 0.0).to(left.dtype)
        part = tl.dot(left, right, input_precision="tf32")
        scale = tl.load(scales + step * N + columns, columns < N)
        total += part if WAY == "plain" else part * (last_scale if WAY == "carried" else scale)[None, :]
        last_scale = scale + 1
    inside = (rows[:, None] < M) & (columns[None, :] < N)
    tl.store(out + rows[:, None] * row_step + columns[None, :] * column_step, total, inside)


@pytest.mark.parametrize(
    ("tile", "options"),
    [((256, 80, 48), {"maxnreg": 64, "num_warps": 8}), ((1024, 72, 16), {"num_warps": 32})],
)
def test_the_assembler_takes_chained_products_that_spill(ptxas, tile, options):
    a, b, c = ((np.zeros(16, np.float16), 1024, 1024, 1024, 1) for _ in range(3))
    compiled = varied_product.warmup(
        a, b, np.float32, c, *tile, "chained", grid=(1,), target="sm_90a", num_stages=1, **options
    )
    assert ptxas.assemble(compiled.asm["ptx"], "sm_90a").spill_bytes > 0


def framed(values, dtype, order):
    """As a kernel's argument, in the corner of an array of something that would spoil any sum."""
    frame = np.full(
        [length + 16 for length in values.shape], 77 if dtype is np.int8 else np.nan, dtype, order
    )
    frame[: values.shape[0], : values.shape[1]] = values.astype(dtype)
    return frame, *values.shape, *(step // frame.itemsize for step in frame.strides)


@settings(max_examples=30)
@given(st.randoms(use_true_random=True))
def test_any_tile_gives_the_exact_product_and_touches_nothing_beside_it(chance):
    pick, numbers = chance.choice, np.random.default_rng(chance.getrandbits(32))
    tile = pick([1, 40, 64, 64, 96, 128]), pick([1, 9, 24, 48, 72, 80, 136]), pick([1, 24, 32, 40, 48, 96])
    way, unit = pick(["plain", "scaled", "carried", "chained"]), pick([16, 16, 16, 1])
    dtype = pick([np.float16, ml_dtypes.bfloat16, ml_dtypes.float8_e4m3fn, np.int8, np.float32])
    m, n, k = (ptxtile.cdiv(length, unit) * unit for length in (tile[0], tile[1] + 3, 2 * tile[2] + 3))
    steps, blocks = ptxtile.cdiv(k, tile[2]), ptxtile.cdiv(n, tile[1])
    a, b, scales = (
        numbers.integers(-1, 2, shape).astype(np.float32) for shape in ((m, k), (k, n), (steps, n))
    )

    expected = np.zeros((m, blocks * tile[1]))
    wide_b, wide_scales = (np.pad(each, ((0, 0), (0, expected.shape[1] - n))) for each in (b, scales))
    for step, block in np.ndindex(steps, blocks):
        inner, columns = np.s_[step * tile[2] : (step + 1) * tile[2], block * tile[1] : (block + 1) * tile[1]]
        left, right = a[:, inner], wide_b[inner, columns]
        if way == "chained":
            weights = left @ right
            left, right = 1.0 * (weights == weights.max(1, keepdims=True)), right.T @ right > 0
        carried = wide_scales[step - 1, columns] + 1 if step else 0
        expected[:, columns] += (
            left @ right * {"plain": 1, "carried": carried}.get(way, wide_scales[step, columns])
        )

    result_type, order = pick([np.float16, np.float32]), pick("CF")
    c = framed(np.zeros((m, n)), result_type, order)
    varied_product[ptxtile.cdiv(m, tile[0]), blocks](
        *(framed(each, dtype, pick("CF")) for each in (a, b)),
        *(scales, c, *tile, way),
        target=pick(["sm_90a", "sm_90a", "sm_90a", "sm_80"]),
        num_warps=pick([4, 8, 16]),
        num_stages=pick([1, 2, 3]),
        num_ctas=pick([1, 1, 2]),
    )
    np.testing.assert_array_equal(c[0], framed(expected[:, :n], result_type, order)[0])
