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


@pytest.mark.parametrize(
    ("keeps", "expected"),
    [
        (hashed, POSITIONS * np.int32(1103515245) < 5),
        (in_window, (POSITIONS >= 5) & (POSITIONS < 105)),
        (sign_extended, POSITIONS % 4 >= 2),
        (hashed_start, (POSITIONS + 3) // 4 % 2 == 0),
    ],
)
def test_a_mask_whose_arithmetic_wraps_is_not_taken_for_a_bound(keeps, expected):
    out = np.zeros_like(POSITIONS)
    masked_copy[(1,)](POSITIONS + 1, out, 5, keeps)
    np.testing.assert_array_equal(out, np.where(expected, POSITIONS + 1, 0))
