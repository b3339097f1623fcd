"""Fused and directed arithmetic against exact fractions, on the operands that double rounding gets wrong."""

from fractions import Fraction

import numpy as np
import pytest

from ptxedsl.emulator.numerics import floats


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


@pytest.mark.parametrize(
    ("type", "k", "one", "reached"), [("e4m3", 32, 0x38383838, 2**14), ("f16", 16, 0x3C003C00, 2**14 + 64)]
)
def test_wgmma_drops_8_bit_products_that_are_small_beside_the_accumulator(run, type, k, one, reached):
    product = (
        f"wgmma.mma_async.sync.aligned.m64n8k{k}.f32.{type}.{type} {{r0, r1, r2, r3}}, {{r8, r8, r8, r8}}, "
        f"d0, 1, 1, 1{', 0' * (type == 'f16')};"
    )
    start = " ".join(f"mov.f32 r{n}, {2.0**14 - 32};" for n in range(4))
    x = run(
        f"""mov.b32 r8, {one}; st.shared.b32 [mine], r8; fence.proxy.async; bar.sync 0; {start}
        shr.u32 r9, s, 4; cvt.u64.u32 d0, r9; or.b64 d0, d0, 0x80000; wgmma.fence.sync.aligned;
        {product * (96 // k)}
        wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 0; st.global.b32 [at], r3;""",
        threads=128,
    )
    assert (x.view(np.float32)[:128] == reached).all()


@pytest.mark.parametrize("exponent", [-2100, -1090, -1060, -1022, -1000, -930, 1000, 1024, 1030])
def test_a_float64_fma_of_a_tiny_or_huge_product_rounds_once(exponent):
    random, count = np.random.default_rng(abs(exponent)), 1500
    mantissas = random.uniform(-1, 1, (3, count))
    mantissas[:2, ::2] = np.round(mantissas[:2, ::2] * 2**27) / 2**27  # products that lie halfway
    gaps = random.choice([-1200, -1030, -106, -54, -1, 0, 0, 1, 53, 54, 55, 61, 1100], count)
    with np.errstate(all="ignore"):
        a, b = np.ldexp(mantissas[0], exponent // 2), np.ldexp(mantissas[1], exponent - exponent // 2)
        c = np.ldexp(mantissas[2], np.minimum(exponent + gaps, 1024))
        c[::7] = np.nan_to_num(-a * b)[::7]
        found = floats.fma_double(a, b, c, "rn")
    exact = [Fraction(x) * Fraction(y) + Fraction(z) for x, y, z in zip(a, b, c, strict=True)]
    overflow = 2**1024 - 2**970
    expected = [float(x) if abs(x) < overflow else np.inf if x > 0 else -np.inf for x in exact]
    np.testing.assert_array_equal(found.view(np.int64), np.array(expected).view(np.int64))
