"""Shared memory is allocated, reused and, where it does not fit, taken from pipelines."""

import re

import numpy as np
import pytest
from kernels.products import product, types, unrolled
from pass_harness import after, before, find

import ptxtile
import ptxtile.language as tl
from kernels import ordinary
from ptxtile.ir import ops


def allocated(kernel, *arguments, **options):
    return after("allocate_shared_memory", kernel, *arguments, **options)


def test_an_elementwise_kernel_takes_none():
    assert allocated(ordinary.add_kernel, *[np.float32] * 3, 4096, 1024).config.shared_bytes == 0


def test_the_epilogue_reuses_the_rings():
    function = allocated(product, *types(), target="sm_80")
    (ring,), (conversion,) = find(function, ops.RING), find(function, ops.CONVERT_LAYOUT)
    assert ring["memory"] == (range(49152), range(49152, 98304))
    assert conversion["scratch"].stop <= function.config.shared_bytes == 98304


@pytest.mark.parametrize("side, depth, step", [(128, 512, 64), (64, 1024, 64), (256, 512, 128)])
def test_a_chain_of_dots_frees_its_operands_as_it_goes(side, depth, step):
    function = allocated(
        unrolled, np.float16, np.float16, np.float32, depth, side, step, num_warps=side // 16
    )
    assert function.config.shared_bytes <= 2 * (2 * side * step * 2)


def gathers(a, b, c, K):
    at = tl.arange(0, 128)[:, None] * 64 + tl.arange(0, 64)[None, :]
    total, table = tl.zeros((128, 128), tl.float32), tl.arange(0, 128)[:, None] ^ tl.arange(0, 128)[None, :]
    for done in range(K):
        total = tl.dot(tl.load(a + done * 8192 + at), tl.trans(tl.load(b + done * 8192 + at)), total)
        total = tl.gather(total, table, 0)
    tl.store(c + table + 128 * tl.arange(0, 128)[:, None], total)


@pytest.mark.parametrize("target, planned, kept", [("sm_80", 5, 3), ("sm_90a", 6, 5)])
def test_a_pipeline_loses_stages_to_what_its_planner_did_not_foresee(target, planned, kept):
    def stages(function):
        rings = [op["stages"] for op in find(function, ops.RING)]
        return rings + [each.stages for op in find(function, ops.WARP_SPECIALISE) for each in op["channels"]]

    arguments = "allocate_shared_memory", gathers, np.float16, np.float16, np.float32, 3
    options = {"target": target, "num_warps": 8, "num_stages": 5}
    assert (stages(before(*arguments, **options)), stages(after(*arguments, **options))) == (
        [planned],
        [kept],
    )
    a, b = np.random.default_rng(0).integers(-2, 3, (2, 7, 128, 64)).astype(np.float16)
    c, expected, table = np.zeros((128, 128), np.float32), 0, np.arange(128)[:, None] ^ np.arange(128)
    ptxtile.jit(gathers)[1,](a, b, c, 7, **options)
    for left, right in zip(a, b, strict=True):
        expected = np.take_along_axis(expected + left.astype(np.float32) @ right.T, table, 0)
    assert np.array_equal(np.take_along_axis(c, table, 1), expected)


@pytest.mark.parametrize("stages, blocks", [(2, 2), (4, 1)])
def test_shared_memory_lowers_the_blocks_only_where_it_is_the_limit(stages, blocks):
    arguments, options = ("limit_occupancy", product, *types()), {"target": "sm_80", "num_stages": stages}
    assert before(*arguments, **options).config.blocks == 2
    assert after(*arguments, **options).config.blocks == blocks


def reversing(a, b, c, K, M: tl.constexpr, DEPTH: tl.constexpr, IN_LOOP: tl.constexpr):
    rows, columns, inner = tl.arange(0, M)[:, None], tl.arange(0, 128)[None, :], tl.arange(0, DEPTH)
    total, backward = tl.zeros((M, 128), tl.float32), tl.broadcast_to(127 - columns, (M, 128))
    for done in range(0, K, DEPTH):
        left, right = tl.load(a + rows * K + done + inner), tl.load(b + columns * K + done + inner[:, None])
        total = tl.dot(left, right, total)
        if IN_LOOP:
            total = tl.gather(total, backward, 1)
    tl.store(c + rows * 128 + columns, total if IN_LOOP else tl.gather(total, backward, 1))


@pytest.mark.parametrize(
    "target, rows, depth, in_loop, given_up",
    [
        ("sm_90a", 256, 32, False, ["TMA stores"]),
        ("sm_90a", 256, 128, False, ["TMA loads"]),
        ("sm_89", 128, 64, True, ["cp.async"]),
        ("sm_90a", 128, 32, False, []),
    ],
)
def test_a_kernel_does_without_the_buffers_that_leave_it_no_room(target, rows, depth, in_loop, given_up):
    b = np.random.default_rng(0).integers(-2, 3, (rows, 2 * depth)).astype(np.float16)
    c, options = np.zeros((rows, 128), np.float32), {"target": target, "num_warps": 8, "num_stages": 2}
    compiled = ptxtile.jit(reversing)[1,](b, b[:128], c, 2 * depth, rows, depth, in_loop, **options)
    assert re.findall("no shared memory for (.*)", str(compiled.explain())) == given_up
    first, second = (half.astype(np.float32) @ half[:128].T for half in np.hsplit(b, 2))
    assert np.array_equal(c, (first if in_loop else first[:, ::-1]) + second[:, ::-1])


def test_a_kernel_that_does_not_fit_even_so_is_refused():
    with pytest.raises(ptxtile.OutOfResources, match="gathering from") as refusal:
        ptxtile.jit(reversing).warmup(
            np.float16, np.float16, np.float32, 64, 256, 32, True, grid=(1,), target="sm_89", num_warps=8
        )
    assert refusal.type is ptxtile.OutOfResources
