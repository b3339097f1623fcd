"""Programs that the back end once got wrong."""

import numpy as np
import pytest

import ptxtile
import ptxtile.language as tl

POSITIONS = np.arange(1024, dtype=np.int32)


@ptxtile.jit
def masked_copy(x, out, n, keeps: tl.constexpr):
    at = tl.arange(0, 1024)
    tl.store(out + at, tl.load(x + at, mask=keeps(at, n)))


@ptxtile.jit
def hashed(at, n):
    return at * 1103515245 < n


@ptxtile.jit
def in_window(at, n):
    return (at - n).to(tl.uint32).to(tl.int64) < 100


@ptxtile.jit
def sign_extended(at, n):
    return (at << 30) >> 30 < n - 5


@ptxtile.jit
def hashed_start(at, n):
    return (n * 0x20000000 + at) // 4 % 2 == 0


@ptxtile.jit
def past_the_largest(at, n):
    return at + (2**31 - 1 - n) < 0


@pytest.mark.parametrize(
    ("keeps", "expected"),
    [
        (hashed, POSITIONS * np.int32(1103515245) < 5),
        (in_window, (POSITIONS >= 5) & (POSITIONS < 105)),
        (sign_extended, POSITIONS % 4 >= 2),
        (past_the_largest, POSITIONS > 5),
        (hashed_start, (POSITIONS + 3) // 4 % 2 == 0),
    ],
)
def test_a_mask_whose_arithmetic_wraps_is_not_taken_for_a_bound(keeps, expected):
    out = np.zeros_like(POSITIONS)
    masked_copy[(1,)](POSITIONS + 1, out, 5, keeps)
    np.testing.assert_array_equal(out, np.where(expected, POSITIONS + 1, 0))


@ptxtile.jit
def overlapping_tiles(a, b, out, tiles):
    rows, columns, terms = tl.arange(0, 128)[:, None], tl.arange(0, 16)[None, :], tl.arange(0, 32)
    for tile in range(tiles):
        tl.debug_barrier()  # which comes before the wait for the last stores, and so does not order them
        total = tl.zeros((128, 16), tl.float32)
        for k in range(0, 96, 32):
            left = tl.load(a + rows * 96 + k + terms[None, :])
            right = tl.load(b + (k + terms[:, None]) * 16 + columns) + tile.to(tl.float16)
            total = tl.dot(left, right, total)
        tl.store(out + (tile * 8 + rows) * 16 + columns, total)


def test_tiles_stored_by_the_copy_engine_land_in_program_order():
    rng = np.random.default_rng(0)
    a, b = (rng.integers(-3, 4, shape).astype(np.float16) for shape in ((128, 96), (96, 16)))
    out, expected = np.zeros((2, 144, 16), np.float32)
    overlapping_tiles[(1,)](a, b, out, 3, num_warps=8, num_stages=2)
    for tile in range(3):
        expected[8 * tile :][:128] = a.astype(np.float32) @ (b + tile)
    np.testing.assert_array_equal(out, expected)


@ptxtile.jit
def striped_product(a, b, out, n, keeps: tl.constexpr):
    at, total = tl.arange(0, 64), tl.zeros((64, 64), tl.float32)
    square = at[:, None] * 64 + at[None, :]
    for k in range(2):
        total += tl.dot(tl.load(a + square), tl.load(b + k * 4096 + square, mask=keeps(at, n)[None, :]))
    tl.store(out + square, total)


@ptxtile.jit
def half_of_each_four(at, n):
    return (at % 4 < 2) & (at < n)


@ptxtile.jit
def evens_then_odds(at, n):
    return at % 2 * 32 + at // 2 < n


@pytest.mark.parametrize("keeps", [half_of_each_four, evens_then_odds])
def test_an_asynchronous_copy_honours_a_mask_that_comes_back_inside_a_vector(keeps):
    b = np.arange(2 * 64 * 64).reshape(2, 64, 64) % 7 + 1
    out = np.zeros((64, 64), np.float32)
    striped_product[(1,)](np.eye(64, dtype=np.float16), b.astype(np.float16), out, 45, keeps)
    np.testing.assert_array_equal(out, b.sum(0) * keeps.fn(np.arange(64), 45))
