"""Fused and directed arithmetic against exact fractions, on the operands that double rounding gets wrong."""

from fractions import Fraction

import numpy as np
import pytest

from ptxedsl.emulator import floats


def nearest(exact, dtype):
    """Ties go to the neighbour whose last bit is 0."""
    guess = dtype(float(exact))
    neighbours = (np.nextafter(guess, dtype(-np.inf)), guess, np.nextafter(guess, dtype(np.inf)))
    return min(neighbours, key=lambda x: (abs(Fraction(float(x)) - exact), x.view(f"u{x.itemsize}") & 1))


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize("subnormal", [False, True])
def test_fma_rounds_once(dtype, subnormal):
    info, random = np.finfo(dtype), np.random.default_rng(0)
    steps = random.integers(-3, 4, (2, 400))
    c = (
        random.uniform(1, 2, 400) * random.choice([-1, 1], 400) * (info.tiny / 2 if subnormal else 1)
    ).astype(dtype)
    # The product is a hair from half of c's last place.
    a = ((1 + steps[0] * info.eps) * 2.0**-70).astype(dtype)
    b = ((1 + steps[1] * info.eps) * (np.spacing(abs(c)).astype(np.float64) * 2.0**69)).astype(dtype)
    with np.errstate(all="ignore"):
        got = floats.fma_single(a, b, c) if dtype is np.float32 else floats.fma_double(a, b, c, "rn")
    exact = [
        Fraction(x) * Fraction(y) + Fraction(z)
        for x, y, z in zip(a.tolist(), b.tolist(), c.tolist(), strict=True)
    ]
    assert got.tolist() == [nearest(value, dtype) for value in exact]
