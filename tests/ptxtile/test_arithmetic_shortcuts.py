"""Where the compiler avoids a slow or faulty instruction, the result is the same."""

import ml_dtypes
import numpy as np
import pytest

import ptxtile
import ptxtile.language as tl


@ptxtile.jit
def divide(out, first, DIVISOR: tl.constexpr):
    at = tl.arange(0, 1024)
    tl.store(out + at, (first + at) // DIVISOR)
    tl.store(out + 1024 + at, (first + at) % DIVISOR)


@pytest.mark.parametrize("first", [-2048, -512, -7, 0, 2**31 - 512])
@pytest.mark.parametrize("divisor", [2, 64])
def test_division_by_a_power_of_two_rounds_toward_zero(first, divisor):
    out = np.zeros((2, 1024), np.int32)
    divide[(1,)](out, first, divisor)
    dividend = (first + np.arange(1024)).astype(np.int32).astype(np.int64)
    remainder = np.fmod(dividend, divisor)
    np.testing.assert_array_equal(out, [(dividend - remainder) // divisor, remainder])


@ptxtile.jit
def to_floats(x, out):
    at = tl.arange(0, 256)
    small = tl.load(x + at)
    tl.store(out + at, small)
    tl.store(out + 256 + at, ((small.to(tl.int32) >> 4) & 15) - 8)


@pytest.mark.parametrize("source", [np.int8, np.uint8, np.int16, np.uint16])
@pytest.mark.parametrize("result", [np.float32, ml_dtypes.bfloat16])
def test_small_integers_become_floats_exactly(source, result):
    x = np.linspace(np.iinfo(source).min, np.iinfo(source).max, 256).astype(source)
    out = np.zeros((2, 256), result)
    to_floats[(1,)](x, out)
    expected = np.array([x, (x.astype(np.int32) >> 4 & 15) - 8], np.float32).astype(result)
    np.testing.assert_array_equal(out.view(f"u{out.itemsize}"), expected.view(f"u{out.itemsize}"))


@ptxtile.jit
def shift_by_bits(counts, out):
    at = tl.arange(0, 64)
    tl.store(out + at, 0x5A5A5A5A >> (tl.load(counts + at) * 2.0).to(tl.int32, bitcast=True))


def test_a_shift_count_may_be_the_bits_of_a_float():
    out = np.zeros(64, np.int32)
    shift_by_bits[(1,)](np.arange(64, dtype=np.int32).view(np.float32), out)
    np.testing.assert_array_equal(out, [0x5A5A5A5A >> 2 * count for count in range(64)])
