"""The choice of warps, and of how many blocks share the registers."""

import numpy as np
import pytest
from pass_harness import after

import ptxtile.language as tl
from kernels import ordinary


def config(name, block, kernel=ordinary.add_kernel, **options):
    return after(name, kernel, *[np.float32] * 3, 1 << 20, block, **options).config


def test_a_small_program_takes_one_warp_and_shares_its_block():
    chosen = config("choose_warps", 128)
    assert (chosen.warps, chosen.programs_per_block) == (1, 4)


def test_a_large_tile_takes_more_warps():
    assert config("choose_warps", 16384).warps == 16


@pytest.mark.parametrize("block, options", [(1024, {}), (128, {"launch_cooperative_grid": True})])
def test_a_usual_tile_or_a_cooperative_launch_keeps_its_warps(block, options):
    chosen = config("choose_warps", block, **options)
    assert (chosen.warps, chosen.programs_per_block) == (4, 1)


def outer_products(x, y, out, STORES: tl.constexpr):
    columns, rows = tl.arange(0, 2048)[None, :], tl.arange(0, 4)[:, None]
    total = tl.load(x + rows * 2048 + columns) + tl.load(y + columns) * tl.load(y + 2048 + columns)
    for store in tl.static_range(STORES):
        tl.store(out + (4 * store + rows) * 2048 + columns, total)


@pytest.mark.parametrize("stores, warps", [(1, 16), (2, 8)])
def test_a_streaming_kernel_takes_the_warps_that_make_it_light(stores, warps):
    assert after("choose_warps", outer_products, *[np.float32] * 3, stores).config.warps == warps


def test_a_streaming_kernel_is_given_64_registers():
    assert config("limit_registers", 1024).blocks == 8


def test_a_light_reduction_is_left_to_the_assembler():
    arguments = np.float32, np.float32, 1024, 1024, 1024, 1024
    assert after("limit_registers", ordinary.softmax_kernel, *arguments).config.blocks is None
