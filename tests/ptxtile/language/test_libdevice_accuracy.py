"""Each function of the maths library against mpmath, within the bound that the manual states."""

import math
import os

import mpmath as mp
import numpy as np
import pytest
from tile_harness import assert_same, evaluate

import ptxtile.language as tl
from ptxtile.language.extra import libdevice

SAMPLES = int(os.environ.get("PTXEDSL_ULP_SAMPLES", "128"))  # for each range of each function
inf, nan = math.inf, math.nan


def even(low, high):
    return lambda rng, info: rng.uniform(low, high, SAMPLES)


def powers(low=-inf, high=inf, signed=True):
    """Spread over the exponents from `low` to `high`, as far as the type has them."""

    def draw(rng, info):
        exponents = rng.uniform(max(low, info.minexp - info.nmant), min(high, info.maxexp - 1e-3), SAMPLES)
        return np.exp2(exponents) * (rng.choice([-1, 1], SAMPLES) if signed else 1)

    return draw


def until_overflow(base):
    return lambda rng, info: rng.uniform(info.minexp - 26, info.maxexp + 1, SAMPLES) * math.log(2, base)


def near_one(rng, info):
    return 1 - np.exp2(rng.uniform(-info.nmant, 0, SAMPLES))


def around(*points):
    return lambda rng, info: rng.choice(points, SAMPLES) + powers(-info.nmant, -2)(rng, info)


def near_right_angles(rng, info):
    return np.rint(np.exp2(rng.uniform(0, 40, SAMPLES))) * (math.pi / 2)


def erfcx(x):
    return mp.hyperu(0.5, 0.5, x * x) / mp.sqrt(mp.pi) if x > 30 else mp.erfc(x) * mp.exp(x * x)


def erfcinv(y):
    if y > 1e-5:
        return mp.erfinv(1 - y)
    return mp.findroot(lambda z: mp.log(mp.erfc(z) / y), mp.sqrt(-mp.log(y)))


TINY, POSITIVE = powers(high=0), powers(signed=False)


def positive_unless_flushed(rng, info):
    return powers(-126 if info.bits == 32 else -inf, signed=False)(rng, info)


ANGLES = [even(-7, 7), powers(0, 33), powers(), near_right_angles]
UNIT = [even(-1, 1), TINY, near_one]
# name: (the true function, ranges, the bound in ulps for float32 and for float64)
ONE_ARGUMENT = {
    "exp": (mp.exp, [until_overflow(math.e), even(-2, 2), TINY], 2.5, 1),
    "exp2": (lambda x: 2**x, [even(-126, 129), even(-2, 2)], 2.5, 1),
    "exp10": (lambda x: 10**x, [until_overflow(10), even(-2, 2)], 2, 2),
    "expm1": (mp.expm1, [until_overflow(math.e), even(-2, 2), TINY], 1.5, 1.5),
    "log": (mp.log, [POSITIVE, even(0.3, 3)], 1, 0.6),
    "log2": (lambda x: mp.log(x, 2), [POSITIVE, even(0.3, 3)], 1, 1.1),
    "log10": (mp.log10, [POSITIVE, even(0.3, 3)], 1.1, 1.1),
    "log1p": (mp.log1p, [POSITIVE, even(-1, 3), TINY], 1, 0.6),
    "sinh": (mp.sinh, [until_overflow(math.e), even(-3, 3), TINY], 2, 2),
    "cosh": (mp.cosh, [until_overflow(math.e), even(-3, 3)], 2, 2),
    "tanh": (mp.tanh, [even(-20, 20), even(-1.5, 1.5), TINY], 2.5, 1.5),
    "asinh": (mp.asinh, [powers(), even(-4, 4)], 2, 2),
    "acosh": (mp.acosh, [powers(0, signed=False), even(1, 3), even(1, 1.001)], 2.5, 2.5),
    "atanh": (mp.atanh, UNIT, 2.5, 2),
    "cbrt": (lambda x: mp.sign(x) * mp.cbrt(abs(x)), [powers()], 0.6, 0.6),
    "rcbrt": (lambda x: mp.sign(x) / mp.cbrt(abs(x)), [powers()], 0.6, 0.6),
    "sqrt": (mp.sqrt, [POSITIVE], 0.5, 0.5),
    "rsqrt": (lambda x: 1 / mp.sqrt(x), [positive_unless_flushed], 2.5, 0.6),
    "sin": (mp.sin, ANGLES, 2, 2),
    "cos": (mp.cos, ANGLES, 2, 2),
    "tan": (mp.tan, ANGLES, 4, 2),
    "sinpi": (mp.sinpi, ANGLES[:3], 2, 2),
    "cospi": (mp.cospi, ANGLES[:3], 2, 2),
    "asin": (mp.asin, UNIT, 2.5, 2),
    "acos": (mp.acos, UNIT, 2, 2),
    "atan": (mp.atan, [powers(), even(-4, 4)], 2, 2),
    "erf": (mp.erf, [even(-7, 7), even(-1.5, 1.5), TINY], 2, 2),
    "erfc": (mp.erfc, [even(-6, 28), even(-2, 5)], 1, 5),
    "erfcx": (erfcx, [even(-27, 30), even(-2, 5), POSITIVE], 1, 4),
    "normcdf": (mp.ncdf, [even(-39, 9), even(-4, 4)], 1, 5),
    "erfinv": (mp.erfinv, UNIT, 1, 5),
    "erfcinv": (erfcinv, [even(0, 2), powers(high=0, signed=False)], 1, 6),
    "normcdfinv": (lambda p: -mp.sqrt(2) * erfcinv(2 * p), [even(0, 1), powers(high=-1, signed=False)], 1, 8),
    "tgamma": (mp.gamma, [even(-190, 175), even(-6, 6), TINY], 1, 4),
    "lgamma": (lambda x: mp.loggamma(x).real, [POSITIVE, even(-0.5, 3), even(3, 14), TINY], 1, 4),
    "j0": (mp.j0, [even(-8, 8), TINY, around(2.404825557695773, 5.520078110286311)], 1, 4),
    "j1": (mp.j1, [even(-8, 8), TINY, around(3.831705970207512, 7.015586669815619)], 1, 4),
    "y0": (lambda x: mp.bessely(0, x), [even(0, 8), around(0.893576966279167, 3.957678419314858)], 1, 4),
    "y1": (lambda x: mp.bessely(1, x), [even(0, 8), around(2.197141326031017, 5.429681040794135)], 1, 4),
    "cyl_bessel_i0": (lambda x: mp.besseli(0, x), [even(-720, 720), even(-12, 12)], 1, 5),
    "cyl_bessel_i1": (lambda x: mp.besseli(1, x), [even(-720, 720), even(-12, 12), TINY], 1, 5),
}
# These have zeros that no float hits, so their errors count in ulps of the result or of 1, the larger.
AROUND_ZEROS = {
    "j0": (mp.j0, [even(-12, 12), powers(3, 60)], 1, 4),
    "j1": (mp.j1, [even(-12, 12), powers(3, 60)], 1, 4),
    "y0": (lambda x: mp.bessely(0, x), [even(0, 12), powers(-60, 60, signed=False)], 1, 4),
    "y1": (lambda x: mp.bessely(1, x), [even(0, 12), powers(-60, 60, signed=False)], 1, 4),
    "lgamma": (lambda x: mp.loggamma(x).real, [even(-40, 0), even(-6, 0)], 1, 6),
}


def length(*sides):
    return mp.sqrt(mp.fsum(side * side for side in sides))


def inverse_length(*sides):
    return 1 / length(*sides)


def vectors(count):
    return [(even(-3, 3),) * count, (powers(),) * count]


SEVERAL_ARGUMENTS = {
    "pow": (
        mp.power,
        [(even(0, 4), even(-60, 60)), (POSITIVE, even(-1, 1)), (even(0.69, 1.43), powers(6, 11))],
        2,
        2,
    ),
    "atan2": (mp.atan2, vectors(2), 2.5, 2.5),
    "hypot": (length, vectors(2), 1.5, 1.5),
    "norm3d": (length, vectors(3), 2, 2),
    "norm4d": (length, vectors(4), 2, 2),
    "rhypot": (inverse_length, vectors(2), 1, 1),
    "rnorm3d": (inverse_length, vectors(3), 1, 1),
    "rnorm4d": (inverse_length, vectors(4), 1, 1),
}


def worst_error(got, truth, arguments, floor=0):
    """In units of the last place, and where it is."""
    info, worst = np.finfo(got.dtype), (0, None)
    with mp.workprec(120):
        for value, *point in zip(got.tolist(), *[column.tolist() for column in arguments], strict=True):
            true = truth(*map(mp.mpf, point))
            if math.isinf(value) and true * mp.sign(value) > float(info.max):
                continue
            exponent = max(mp.frexp(max(abs(true), floor, float(info.tiny)))[1] - 1, info.minexp)
            error = (
                inf if math.isnan(value) else float(abs(value - true) / mp.ldexp(1, exponent - info.nmant))
            )
            worst = max(worst, (error, point), key=lambda pair: pair[0])
    return worst


def in_pieces(function, *arguments):
    pieces = [[column[i : i + 4096] for column in arguments] for i in range(0, len(arguments[0]), 4096)]
    return np.concatenate([evaluate(function, *piece, num_warps=16) for piece in pieces])


def measure(name, entry, dtype, floor=0):
    truth, ranges, *_ = entry
    rng, info = np.random.default_rng(0), np.finfo(dtype)
    columns = zip(*[one if isinstance(one, tuple) else (one,) for one in ranges], strict=True)
    arguments = [np.concatenate([draw(rng, info) for draw in column]).astype(dtype) for column in columns]
    return worst_error(in_pieces(getattr(libdevice, name), *arguments), truth, arguments, floor)


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize(
    ("name", "entry", "floor"),
    [
        pytest.param(name, entry, floor, id=name + " around zeros" * floor)
        for table, floor in ((ONE_ARGUMENT | SEVERAL_ARGUMENTS, 0), (AROUND_ZEROS, 1))
        for name, entry in table.items()
    ],
)
def test_error_is_within_the_stated_bound(name, entry, floor, dtype):
    error, where = measure(name, entry, dtype, floor)
    print(f"{name} {dtype.__name__}: {error:.2f} ulp at {where}")
    assert error <= entry[2 if dtype is np.float32 else 3]


@pytest.mark.parametrize(("name", "truth"), [("jn", mp.besselj), ("yn", mp.bessely)])
def test_bessel_functions_of_any_order(name, truth):
    rng = np.random.default_rng(0)
    orders, x = rng.integers(0, 40, 64).astype(np.int32), rng.uniform(0.1, 50, 64)
    got = evaluate(getattr(libdevice, name), orders, x)
    expected = [float(truth(int(n), one)) for n, one in zip(orders, x, strict=True)]
    np.testing.assert_allclose(got[orders > x], np.array(expected)[orders > x], rtol=1e-13)
    np.testing.assert_allclose(got, expected, rtol=1e-13, atol=1e-14)


@pytest.mark.parametrize(
    ("x", "dtype"), [(16367173 * 2.0**72, np.float32), (6381956970095103 * 2.0**797, np.float64)]
)
def test_the_floats_closest_to_a_multiple_of_a_right_angle(x, dtype):
    points = np.array([x, -x], dtype)
    assert worst_error(evaluate(libdevice.cos, points), mp.cos, [points])[0] <= 2


EDGES = [0.0, -0.0, inf, -inf, nan]
# name: (its values at EDGES, others that C fixes)
LIMITS = {
    "exp": ([1, 1, inf, 0, nan], {1e30: inf, -1e30: 0}),
    "exp2": ([1, 1, inf, 0, nan], {1e30: inf, -1e30: 0}),
    "exp10": ([1, 1, inf, 0, nan], {1e30: inf, -1e30: 0}),
    "expm1": ([0, -0.0, inf, -1, nan], {1e30: inf, -1e30: -1}),
    "log": ([-inf, -inf, inf, nan, nan], {1: 0, -1: nan}),
    "log2": ([-inf, -inf, inf, nan, nan], {1: 0, 1024: 10, 2.0**-120: -120}),
    "log10": ([-inf, -inf, inf, nan, nan], {1: 0, 1000: 3}),
    "log1p": ([0, -0.0, inf, nan, nan], {-1: -inf, -2: nan}),
    "sinh": ([0, -0.0, inf, -inf, nan], {}),
    "cosh": ([1, 1, inf, inf, nan], {}),
    "tanh": ([0, -0.0, 1, -1, nan], {1e30: 1}),
    "asinh": ([0, -0.0, inf, -inf, nan], {}),
    "acosh": ([nan, nan, inf, nan, nan], {1: 0, -1e30: nan}),
    "atanh": ([0, -0.0, nan, nan, nan], {1: inf, -1: -inf, 2: nan, 1e30: nan}),
    "cbrt": ([0, -0.0, inf, -inf, nan], {-27: -3}),
    "rcbrt": ([inf, -inf, 0, -0.0, nan], {8: 0.5}),
    "sqrt": ([0, -0.0, inf, nan, nan], {-1: nan}),
    "rsqrt": ([inf, -inf, 0, nan, nan], {-1: nan}),
    "sin": ([0, -0.0, nan, nan, nan], {}),
    "cos": ([1, 1, nan, nan, nan], {}),
    "tan": ([0, -0.0, nan, nan, nan], {}),
    "sinpi": ([0, -0.0, nan, nan, nan], {3: 0, -3: -0.0, 1.5: -1}),
    "cospi": ([1, 1, nan, nan, nan], {0.5: 0, -1.5: 0, 1e30: 1}),
    "asin": ([0, -0.0, nan, nan, nan], {2: nan, -1: -math.pi / 2}),
    "acos": ([math.pi / 2, math.pi / 2, nan, nan, nan], {1: 0, -1: math.pi}),
    "atan": ([0, -0.0, math.pi / 2, -math.pi / 2, nan], {}),
    "erf": ([0, -0.0, 1, -1, nan], {1e30: 1, -30: -1}),
    "erfc": ([1, 1, 0, 2, nan], {1e30: 0}),
    "erfcx": ([1, 1, 0, inf, nan], {-1e30: inf}),
    "normcdf": ([0.5, 0.5, 1, 0, nan], {}),
    "erfinv": ([0, -0.0, nan, nan, nan], {1: inf, -1: -inf, 2: nan}),
    "erfcinv": ([inf, inf, nan, nan, nan], {1: 0, 2: -inf, 3: nan}),
    "normcdfinv": ([-inf, -inf, nan, nan, nan], {0.5: 0, 1: inf}),
    "tgamma": ([inf, -inf, inf, nan, nan], {-2: nan, 5: 24, 1000: inf, -300.5: -0.0, -301.5: 0}),
    "lgamma": ([inf, inf, inf, inf, nan], {1: 0, 2: 0, -2: inf}),
    "j0": ([1, 1, 0, 0, nan], {}),
    "j1": ([0, -0.0, 0, -0.0, nan], {}),
    "y0": ([-inf, -inf, 0, nan, nan], {-1: nan}),
    "y1": ([-inf, -inf, 0, nan, nan], {-1: nan}),
    "cyl_bessel_i0": ([1, 1, inf, inf, nan], {}),
    "cyl_bessel_i1": ([0, -0.0, inf, -inf, nan], {}),
    "logb": ([-inf, -inf, inf, inf, nan], {-12: 3, 2.0**-140: -140}),
    "round": ([0, -0.0, inf, -inf, nan], {0.5: 1, -2.5: -3, -0.25: -0.0, 0.5 - 2.0**-25: 0}),
}


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize("name", LIMITS)
def test_zeros_infinities_and_nan_follow_c(name, dtype):
    at_edges, others = LIMITS[name]
    got = evaluate(getattr(libdevice, name), np.array([*EDGES, *others], dtype), num_warps=1)
    assert_same(got, np.array([*at_edges, *others.values()], dtype))


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_logarithms_of_subnormals(dtype):
    x = np.finfo(dtype).tiny * np.exp2(np.linspace(-23, 0, 64)).astype(dtype)
    results = evaluate(lambda x: [libdevice.log(x), libdevice.log2(x), libdevice.log10(x)], x)
    for got, name in zip(results, ("log", "log2", "log10"), strict=True):
        assert worst_error(got, ONE_ARGUMENT[name][0], [x])[0] <= 1.1


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_pairs_of_special_values_follow_c(dtype):
    values = np.array([*EDGES, 1, -1, 2, -2, 0.5, -0.5, 3, -3, 2.0**60, -(2.0**60), 0.25], dtype)
    x, y = (side.ravel() for side in np.meshgrid(values, values))
    functions = {"pow": math_pow, "atan2": math.atan2, "hypot": math.hypot}
    results = evaluate(lambda a, b: [getattr(libdevice, name)(a, b) for name in functions], x, y)
    for got, function in zip(results, functions.values(), strict=True):
        with np.errstate(over="ignore"):
            expected = np.array(list(map(function, x.tolist(), y.tolist()))).astype(dtype)
        np.testing.assert_allclose(got, expected, rtol=2 * np.finfo(dtype).eps)
        assert_same(np.signbit(got[got == got]), np.signbit(expected[got == got]))


def math_pow(x, y):
    try:
        return math.pow(x, y)
    except (ValueError, OverflowError):  # where C gives an infinity or NaN
        with np.errstate(all="ignore"):
            return float(np.power([x], [y])[0])


def test_sigmoid_and_reciprocal_reach_subnormal_results():
    x = np.float32([-88.5, -87.5, -87, -20, 0, 20, 100, -200, inf, -inf])
    expected = 1 / (1 + np.exp(-x.astype(np.float64)))
    np.testing.assert_allclose(evaluate(tl.sigmoid, x), expected.astype(np.float32), rtol=1e-5)
    x = np.float32([3e38, -1e38, 4e-39, 1e-38])
    np.testing.assert_allclose(evaluate(lambda x: 1 / x, x), 1 / x.astype(np.float64), rtol=1e-6)
