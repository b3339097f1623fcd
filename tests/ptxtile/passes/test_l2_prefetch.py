"""The four passes that ask L2 for data early."""

import numpy as np
import pytest
from pass_harness import after, count, find

import ptxtile
import ptxtile.language as tl
from kernels import ordinary
from ptxtile.ir import ops
from ptxtile.ir import types as elements


def row_sum(x, out, n, BLOCK: tl.constexpr):
    total = 0.0
    for start in range(0, n, BLOCK):
        total += tl.sum(tl.load(x + start + tl.arange(0, BLOCK)))
    tl.store(out, total)


@pytest.mark.parametrize("block, prefetches", [(2048, 2), (32, 0), (32768, 0)])
def test_a_loop_prefetches_unless_its_tile_is_tiny_or_huge(block, prefetches):
    assert (
        count(after("prefetch_in_loops", row_sum, np.float32, np.float32, 1 << 20, block), ops.PREFETCH)
        == prefetches
    )


@pytest.mark.parametrize("block, asks_the_grid", [(1024, False), (4096, True)])
def test_only_large_tiles_let_the_grid_decide_how_far_ahead(block, asks_the_grid):
    function = after("prefetch_in_loops", row_sum, np.float32, np.float32, 1 << 20, block)
    assert bool(count(function, ops.NUM_PROGRAMS)) == asks_the_grid


@ptxtile.jit
def walking_sum(x, out, n):
    total, at = 0.0, x + tl.arange(0, 16384)
    for step in range(n):
        total += tl.sum(tl.load(at))
        at += 16384 * (step + 1)
    tl.store(out + tl.program_id(0), total)


@pytest.mark.parametrize("programs", [1, 65])
@pytest.mark.parametrize("trips", [0, 1, 2, 4])
def test_a_loop_of_any_length_is_right_at_either_distance(programs, trips):
    x, out = np.arange(7, dtype=np.float32).repeat(16384), np.full(programs, np.nan, np.float32)
    assert "prefetch" in walking_sum[(programs,)](x, out, trips).asm["ptx"]
    assert (out == 16384 * sum([0, 1, 3, 6][:trips])).all()


def softmax(name, width, block, **options):
    return after(name, ordinary.softmax_kernel, np.float16, np.float16, width, width, width, block, **options)


@pytest.mark.parametrize("width, prefetches", [(4096, 1), (512, 0)])
def test_a_long_row_prefetches_for_a_later_program(width, prefetches):
    assert count(softmax("prefetch_next_programs", width, width), ops.PREFETCH) == prefetches


def test_a_small_cache_is_not_flooded():
    def distance(target):
        function = softmax("prefetch_next_programs", 4096, 4096, target=target)
        return max(op["bits"] for op in find(function, ops.CONSTANT) if op.result.element is elements.int32)

    assert distance("sm_90a") * 8192 == 6 << 20 and distance("sm_86") * 8192 <= 1 << 20


def shifted(x, out, shift):
    at = tl.arange(0, 4096)
    tl.store(out + at, tl.load(x + shift + at, cache_modifier=".cg"))  # which is never realigned


@pytest.mark.parametrize("shift, prefetches", [(3, 1), (16, 0)])
def test_only_loads_of_single_elements_are_prefetched(shift, prefetches):
    assert (
        count(after("prefetch_narrow_loads", shifted, np.float16, np.float16, shift), ops.PREFETCH)
        == prefetches
    )


def add_product(a, out, table, K, STYLE: tl.constexpr):
    lines, total = tl.arange(0, 32), tl.zeros((32, 32), tl.float32)
    square = lines[:, None] * 32 + lines[None, :]
    for k in range(K):
        total += tl.dot(tl.load(a + k * 1024 + square), tl.load(a + square))
        if STYLE == "written":
            tl.store(table, k)
    first = (
        tl.sum(total).to(tl.int32) if STYLE == "computed" else tl.load(table, volatile=STYLE == "volatile")
    )
    tl.store(out + square, total + tl.load(out + first + square))


@pytest.mark.parametrize("style", [None, "written", "computed", "volatile"])
def test_what_is_added_to_a_product_is_prefetched_if_its_address_can_be_had_early(style):
    function = after("prefetch_epilogues", add_product, np.float16, np.float16, np.int32, 8, style)
    order = [op.kind for op in find(function, ops.PREFETCH, ops.FOR)]
    assert order == [ops.PREFETCH] * (style is None) + [ops.FOR]


def test_programs_of_one_warp_do_not_prefetch_for_later_ones():
    assert not count(softmax("prefetch_next_programs", 2048, 2048, num_warps=1), ops.PREFETCH)
