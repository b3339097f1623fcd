"""A producer of several warps copies the rows and scales that TMA cannot load."""

import ml_dtypes
import numpy as np
import pytest
from pass_harness import after, count, find

import ptxtile
import ptxtile.language as tl
from ptxtile.ir import ops
from ptxtile.ir.tma import CopiedTile, TmaTile

FLOAT8 = ml_dtypes.float8_e4m3fn


@ptxtile.jit
def experts(a, w, a_scales, w_scales, out, rows, owners, M, K, group, STYLE: tl.constexpr = "gathered"):
    """Each program takes 64 rows of a by their numbers, and one expert's 128 columns."""
    places, columns, inner = tl.program_id(0) * 64 + tl.arange(0, 64), tl.arange(0, 128), tl.arange(0, 128)
    row, expert = tl.load(rows + places).to(tl.int64), tl.load(owners + tl.program_id(0))
    if expert < 0:
        return
    if STYLE == "summed":
        row = tl.cumsum(row, 0)
    total, steps = tl.zeros((64, 128), tl.float32), K // 128
    for step in range(steps):
        source = tl.load(rows + places + step * 64) if STYLE == "paged" else row
        left = tl.load(a + source[:, None] * K + step * 128 + inner[None, :], (source < M)[:, None], 0.0)
        right = tl.load(w + (expert * 128 + columns[None, :]) * K + step * 128 + inner[:, None])
        a_scale = tl.load(a_scales + source * steps + step, source < M, 0.0)
        w_scale = tl.load(w_scales + (expert * (128 // group) + columns // group) * steps + step)
        total += tl.dot(left, right) * a_scale[:, None] * w_scale[None, :]
        if STYLE == "chased":
            row = tl.load(rows + row).to(tl.int64)
    tl.store(out + places[:, None] * 128 + columns[None, :], total)


def types(K=1024, group=128):
    return FLOAT8, FLOAT8, *[np.float32] * 3, np.int32, np.int32, 1000, K, group


@pytest.mark.parametrize("style", ["gathered", "paged", "chased"])
def test_rows_and_scales_arrive_in_one_stage_with_the_weights(style):
    function = after("read_scales_early", experts, *types(), style)
    (roles,) = find(function, ops.WARP_SPECIALISE)
    (channel,) = roles["channels"]
    assert [type(tile) for tile in channel.tiles] == [CopiedTile, TmaTile, CopiedTile, CopiedTile]
    assert not count(function, ops.CP_ASYNC) and count(function, ops.MATERIALISE) == 2


@pytest.mark.parametrize("style", ["gathered", "chased"])
def test_indices_are_loaded_in_the_layout_of_each_copy(style):
    function = after("lay_out_producer", experts, *types(), style)
    producer = list(find(function, ops.WARP_SPECIALISE)[0].regions[0].walk())
    held = {result.layout for op in producer for result in op.results if result.layout}
    assert len(held) == 2 and not any(op.kind is ops.CONVERT_LAYOUT for op in producer)


@pytest.mark.parametrize("K, persistent", [(256, True), (7168, False)])
def test_only_short_programs_get_persistent_blocks(K, persistent):
    assert after("specialise_warps", experts, *types(K)).config.persistent == persistent


def test_a_scale_that_all_columns_share_is_copied_once():
    copies = find(after("specialise_warps", experts, *types()), ops.PRODUCER_COPY)
    assert [op.operands[0].shape for op in copies] == [(64, 128), (64,), (1,)]


@pytest.mark.parametrize(
    "arguments, options",
    [(types(), {"STYLE": "summed"}), (types(K=1028), {}), (types(), {"num_stages": 1})],
)
def test_it_declines(arguments, options):
    assert not count(after("specialise_warps", experts, *arguments, **options), ops.PRODUCER_COPY)


def gathered_product(a, w, out, rows, K):
    places, inner, total = tl.arange(0, 64), tl.arange(0, 32), tl.zeros((64, 64), tl.float32)
    row = tl.load(rows + tl.program_id(0) * 64 + places).to(tl.int64)
    for k in range(0, K, 32):
        left = tl.load(a + row[:, None] * K + k + inner[None, :])
        total += tl.dot(left, tl.load(w + places[None, :] * K + k + inner[:, None]))
    tl.store(out + (tl.program_id(0) * 64 + places[:, None]) * 64 + places[None, :], total)


@pytest.mark.parametrize("stages, copies", [(2, 0), (3, 1)])
def test_small_blocks_of_two_stages_gather_their_own_rows(stages, copies):
    arguments = np.float16, np.float16, np.float32, np.int32, 1024
    function = after("specialise_warps", gathered_product, *arguments, num_stages=stages)
    assert count(function, ops.PRODUCER_COPY) == copies


def test_scales_keep_their_producer_at_two_stages():
    assert count(after("specialise_warps", experts, *types(), num_stages=2), ops.PRODUCER_COPY) == 3


@pytest.mark.parametrize("style, group", [("gathered", 128), ("paged", 32), ("chased", 128)])
def test_the_result_is_exact(style, group):
    rng, owners, steps = np.random.default_rng(0), np.int32([1, -1, 0]), 6
    a, w = (rng.integers(-2, 3, (height, steps, 128)).astype(np.float32) for height in (50, 256))
    a_scales, w_scales = (
        rng.integers(1, 4, (height, steps)).astype(np.float32) for height in (50, 256 // group)
    )
    rows, out = rng.integers(0, 60, 64 * 9).astype(np.int32), np.full((3, 64, 128), 7, np.float32)
    operands = a.astype(FLOAT8), w.astype(FLOAT8), a_scales, w_scales
    experts[(3,)](*operands, out, rows, owners, 50, steps * 128, group, style)
    left = np.concatenate([a * a_scales[..., None], np.zeros((10, steps, 128))])
    right, expected = w * w_scales.repeat(group, 0)[..., None], np.zeros_like(out)
    for program in (0, 2):
        source = rows[64 * program :][:64]
        for step in range(steps):
            source = rows[64 * (program + step) :][:64] if style == "paged" else source
            expected[program] += left[source, step] @ right[128 * owners[program] :][:128, step].T
            source = rows[source] if style == "chased" else source
    expected[1] = 7
    np.testing.assert_array_equal(out, expected)
