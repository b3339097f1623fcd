"""Float constants get the bits that NumPy and ml_dtypes give them."""

import math

import ml_dtypes
import numpy as np
import pytest

from ptxtile.ir import types


def numpy_type(element):
    return getattr(ml_dtypes, element.name, None) or getattr(np, element.name)


@pytest.mark.parametrize("element", types.FLOATS[:4], ids=str)
def test_every_narrow_pattern_decodes_and_encodes_again(element):
    patterns = np.arange(0, 1 << element.bits, 1 if element.bits == 8 else 7).astype(f"u{element.bytes}")
    with np.errstate(invalid="ignore"):
        expected = patterns.view(numpy_type(element)).astype(np.float64)
    decoded = [element.decode(int(bits)) for bits in patterns]
    np.testing.assert_array_equal(decoded, expected)
    for bits, number in zip(patterns, decoded, strict=True):
        assert element.encode(number) == bits or math.isnan(element.decode(element.encode(number)))


@pytest.mark.parametrize("element", types.FLOATS, ids=str)
def test_numbers_round_to_nearest_even(element):
    rng = np.random.default_rng(0)
    # Few digits, so that many are ties, and that ml_dtypes's path through float32 is exact.
    digits = 53 if element.bits >= 32 else types.MANTISSA_BITS[element.name] + 3
    reach = {8: 20, 16: 30, 32: 160, 64: 1000}[element.bits]
    numbers = np.ldexp(
        rng.integers(-(2**digits), 2**digits, 3000), rng.integers(-reach, reach, 3000) - digits
    )
    with np.errstate(over="ignore"):
        expected = numbers.astype(numpy_type(element)).astype(np.float64)
    np.testing.assert_array_equal([element.decode(element.encode(number)) for number in numbers], expected)
