"""Offsets never wrap, and one program's accesses happen in order."""

import numpy as np
import pytest

import ptxtile
import ptxtile.language as tl
from kernels import ordinary as sources

GIB = 1 << 30


@ptxtile.jit
def far_rows(x, out, hashes, stride, n, BLOCK: tl.constexpr):
    row = tl.program_id(0)
    at = row * stride + tl.arange(0, BLOCK)
    tl.store(out + row * BLOCK + tl.arange(0, BLOCK), tl.load(x + at, mask=at < n, other=-1))
    tl.store(hashes + row, tl.max(at))


@ptxtile.jit
def far_steps(x, out, start, stride, BLOCK: tl.constexpr):
    at, total = tl.arange(0, BLOCK), tl.zeros((BLOCK,), tl.int32)
    for _ in range(3):
        total += tl.load(x + at)
        at += stride
    for first in range(start * 2, start * 2 + 2 * BLOCK, BLOCK):
        total += tl.load(x + first + tl.arange(0, BLOCK))
    tl.store(out + tl.arange(0, BLOCK), total)


@pytest.fixture(scope="module")
def huge():
    array = np.zeros(2 * (GIB + 16) + 64, np.int8)  # untouched pages cost nothing
    for row in range(3):
        array[row * (GIB + 16) :][:32] = np.arange(32) + 40 * row
    return array


def test_an_offset_past_two_gibibytes_is_wide_for_the_address_and_wraps_as_a_value(huge):
    out, hashes = np.zeros((3, 16), np.int8), np.zeros(3, np.int32)
    far_rows[(3,)](huge, out, hashes, GIB + 16, 2 * (GIB + 16) + 5, 16)
    expected = np.arange(16) + 40 * np.arange(3)[:, None]
    expected[2, 5:] = -1
    np.testing.assert_array_equal(out, expected)
    np.testing.assert_array_equal(hashes, (np.arange(3) * (GIB + 16) + 15).astype(np.int32))


def test_carried_offsets_and_loop_bounds_are_wide_too(huge):
    out = np.zeros(16, np.int32)
    far_steps[(1,)](huge, out, GIB + 16, GIB + 16, 16)
    np.testing.assert_array_equal(out, 5 * np.arange(16) + (0 + 40 + 80) + (80 + 96))


@ptxtile.jit
def after_lengths(x, out, lengths):
    row = tl.arange(0, 3)
    length = tl.load(lengths + row)
    tl.store(out + row, tl.load(x + tl.cumsum(length) + 1))
    tl.store(out + 3, tl.load(x + tl.sum(length)))


def test_an_offset_that_is_a_sum_of_lengths_is_wide(huge):
    out = np.zeros(4, np.int8)
    after_lengths[(1,)](huge, out, np.array([0, GIB + 16, GIB + 16], np.int32))
    assert out.tolist() == [1, 41, 81, 80]


@ptxtile.jit
def count_trips(out, start, stop, step):
    trips = 0
    for _ in range(start, stop, step):
        trips += 1
    tl.store(out, trips)


@pytest.mark.parametrize(
    "bounds", [(2**31 - 9, 2**31 - 1, 5), (9 - 2**31, -(2**31), -5), (-(2**31), 2**31 - 1, 2**30), (5, 5, 3)]
)
def test_a_loop_ends_even_where_its_index_would_wrap(bounds):
    out = np.full(1, -1, np.int32)
    count_trips[(1,)](out, *bounds)
    assert out[0] == len(range(*bounds))


@ptxtile.jit
def reverse_and_add(source, destination, rounds, BLOCK: tl.constexpr):
    at = tl.arange(0, BLOCK)
    for _ in range(rounds):
        tl.store(destination + at, tl.load(source + BLOCK - 1 - at) + at)


@pytest.mark.parametrize("warps", [1, 8])
def test_two_arguments_may_be_one_array(warps):
    x, apart = np.arange(512, dtype=np.int32), np.zeros(512, np.int32)
    at = expected = x.copy()
    first = reverse_and_add[(1,)](x, apart, 3, 512, num_warps=warps)
    assert first.plan.disjoint == ((0, 1),)
    reverse_and_add[(1,)](x, x, 3, 512, num_warps=warps)
    for _ in range(3):
        expected = expected[::-1] + at
    np.testing.assert_array_equal(x, expected)


@ptxtile.jit
def recurrence(previous, following, weights, steps, SIDE: tl.constexpr):
    at = tl.arange(0, SIDE)[:, None] * SIDE + tl.arange(0, SIDE)[None, :]
    for step in range(steps):
        state = tl.dot(tl.load(previous + step * SIDE * SIDE + at), tl.load(weights + at))
        tl.store(following + step * SIDE * SIDE + at, state)


@pytest.mark.parametrize("target", ["sm_80", "sm_90a"])
def test_a_load_is_not_pipelined_past_the_store_that_feeds_it(target):
    rng = np.random.default_rng(0)
    states, weights = np.zeros((5, 64, 64), np.float16), np.eye(64, dtype=np.float16)[rng.permutation(64)]
    states[0] = rng.integers(-8, 8, (64, 64))
    kernel = recurrence[(1,)](states[:-1], states[1:], weights, 4, 64, target=target)
    np.testing.assert_array_equal(states[4], states[0] @ np.linalg.matrix_power(weights, 4))
    assert "the same memory may be written meanwhile" in kernel.explain()
    apart = recurrence[(1,)](states[:-1], np.zeros_like(states), weights, 4, 64, target=target)
    assert "may be written" not in apart.explain()


@pytest.mark.parametrize("row_stride", [0, 16, -64])
def test_rows_of_a_factor_may_repeat_overlap_or_run_backward(row_stride):
    rng = np.random.default_rng(0)
    memory, b = (
        rng.integers(-3, 4, 8192).astype(np.float16),
        rng.integers(-3, 4, (128, 64)).astype(np.float16),
    )
    a = np.lib.stride_tricks.as_strided(memory[4096:], (64, 128), (2 * row_stride, 2), writeable=False)
    out, strides = np.full((64, 64), np.nan, np.float16), (row_stride, 1, 64, 1, 64, 1)
    sources.matmul_kernel[(1,)](a, b, out, 64, 64, 128, *strides, 64, 64, 32)
    np.testing.assert_array_equal(out, a.astype(np.float32) @ b.astype(np.float32))
