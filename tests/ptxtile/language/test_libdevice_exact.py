"""The functions of libdevice whose results are exact, and its fast approximations."""

import math
from fractions import Fraction

import numpy as np
import pytest
from tile_harness import assert_same, check, evaluate, random, small

import ptxtile.language as tl
from ptxtile.language.extra import libdevice as ld

ROUNDINGS = {"rn": round, "rz": math.trunc, "rd": math.floor, "ru": math.ceil}


def wide_range(dtype, seed):
    """Any bits at all, after the special values."""
    x = random(120, np.dtype(f"u{np.dtype(dtype).itemsize}"), seed).view(dtype).copy()
    special = [0, -0.0, math.inf, -math.inf, math.nan, np.finfo(dtype).smallest_subnormal]
    x[:36] = np.tile(special, 6) if seed else np.repeat(special, 6)
    x[36:60] = small(24, dtype, seed) / 2
    return x


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_signs_exponents_and_remainders(dtype):
    a, b = wide_range(dtype, 0), wide_range(dtype, 1)
    n = small(120, np.int32, low=-3 * np.finfo(dtype).maxexp, high=3 * np.finfo(dtype).maxexp)
    n[::2] //= 4

    def ieee_remainder(x, y):
        return math.remainder(x, y) if math.isfinite(x) and y != 0 else math.nan

    with np.errstate(all="ignore"):
        binary = {"copysign": np.copysign(a, b), "nextafter": np.nextafter(a, b), "fmod": np.fmod(a, b)}
        binary |= {"remainder": dtype(list(map(ieee_remainder, a, b))), "fdim": np.where(a <= b, 0, a - b)}
        unary = {
            name: getattr(np, name)(a) for name in ("floor", "ceil", "trunc", "rint", "abs", "isnan", "isinf")
        }
        unary |= {"nearbyint": np.rint(a), "signbit": np.int32(np.signbit(a))}
        unary |= {"finitef" if dtype is np.float32 else "isfinited": np.isfinite(a)}
        limits = np.where(np.isinf(a), 2**31 - 1, -(2**31))
        unary |= {"ilogb": np.int32(np.where(np.isfinite(a) & (a != 0), np.frexp(a)[1] - 1, limits))}
        cases = {name: (lambda a, b, n, f=name: getattr(ld, f)(a, b), true) for name, true in binary.items()}
        cases |= {name: (lambda a, b, n, f=name: getattr(ld, f)(a), true) for name, true in unary.items()}
        cases["ldexp"] = (lambda a, b, n: ld.ldexp(a, n), np.ldexp(a, n))
        cases["scalbn"] = (lambda a, b, n: ld.scalbn(a, -3), np.ldexp(a, -3))
    check(cases, a, b, n)


def to_float(exact, mode, dtype):
    """An exact number, rounded as the mode says."""
    if not exact:
        return dtype(0)
    exponent = math.frexp(exact)[1]
    exponent -= abs(exact) < Fraction(2) ** (exponent - 1)
    unit = Fraction(2) ** (exponent - np.finfo(dtype).nmant - 1)
    return dtype(ROUNDINGS[mode](exact / unit) * unit)


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize("mode", ROUNDINGS)
def test_directed_arithmetic(mode, dtype):
    columns = [random(32, dtype, seed) * dtype(10.0**seed) for seed in range(3)]
    points = [[Fraction(float(value)) for value in point] for point in zip(*columns, strict=True)]
    exact = {
        "add": (2, lambda a, b, c: a + b),
        "sub": (2, lambda a, b, c: a - b),
        "mul": (2, lambda a, b, c: a * b),
        "div": (2, lambda a, b, c: a / b),
        "fma": (3, lambda a, b, c: a * b + c),
        "rcp": (1, lambda a, b, c: 1 / a),
    }
    cases = {
        name: (
            lambda *tiles, name=name, count=count: getattr(ld, f"{name}_{mode}")(*tiles[:count]),
            dtype([to_float(truth(*point), mode, dtype) for point in points]),
        )
        for name, (count, truth) in exact.items()
    }
    roots = [Fraction(math.isqrt(int(abs(a) * 2**400)), 2**200) for a, _, _ in points]
    cases["sqrt"] = (
        lambda a, b, c: getattr(ld, f"sqrt_{mode}")(tl.abs(a)),
        dtype([to_float(root, mode, dtype) for root in roots]),
    )
    check(cases, *columns)


@pytest.mark.parametrize("mode", ROUNDINGS)
def test_directed_conversions(mode):
    integers = {"int": np.int32, "uint": np.uint32, "ll": np.int64, "ull": np.uint64}
    floats = {"float": np.float32, "double": np.float64}
    inputs = {name: random(32, dtype) for name, dtype in integers.items()}
    inputs |= {name: random(32, dtype) * 9 for name, dtype in floats.items()}
    cases = {}
    for position, (source, x) in enumerate(inputs.items()):
        for target, dtype in (integers | floats).items():
            if not hasattr(ld, name := f"{source}2{target}_{mode}"):
                continue
            if target in floats:
                expected = dtype([to_float(Fraction(value), mode, dtype) for value in x.tolist()])
            else:
                whole = [max(ROUNDINGS[mode](value), np.iinfo(dtype).min) for value in x.tolist()]
                expected = np.array(whole, f"i{np.dtype(dtype).itemsize}")
            cases[name] = (
                lambda *tiles, name=name, position=position: getattr(ld, name)(tiles[position]),
                expected,
            )
    assert len(cases) == (17 if mode == "rn" else 15)
    check(cases, *inputs.values())


@pytest.mark.parametrize("dtype", [np.int32, np.int64])
def test_counting_bits(dtype):
    x = random(40, dtype) >> np.arange(40, dtype=dtype) % 30 << np.arange(40, dtype=dtype) % 7
    x[0] = 0
    texts = [np.binary_repr(value, 8 * x.itemsize) for value in x]
    cases = {
        "clz": (ld.clz, np.int32([(text + "1").index("1") for text in texts])),
        "ffs": (ld.ffs, np.int32([text[::-1].find("1") + 1 for text in texts])),
        "popc": (ld.popc, np.int32([text.count("1") for text in texts])),
        "brev": (ld.brev, np.array([int(text[::-1], 2) for text in texts], f"u{x.itemsize}").view(dtype)),
    }
    check(cases, x)


@pytest.mark.parametrize("dtype", [np.int32, np.uint32])
def test_integer_intrinsics(dtype):
    a, b = random(40, dtype), random(40, dtype, 1)
    x, y = a.astype(object), b.astype(object)
    truths = {"mulhi": x * y >> 32, "hadd": (x + y) >> 1, "rhadd": (x + y + 1) >> 1}
    cases = {name: (getattr(ld, name), truth.astype(dtype)) for name, truth in truths.items()}
    cases["mul24"] = (ld.mul24, (a << 8 >> 8) * (b << 8 >> 8))
    cases["sad"] = (lambda a, b: ld.sad(a, b, 5), (abs(x - y) + 5).astype(np.int64).astype(dtype))
    check(cases, a, b)


def test_moving_bits():
    d, f = random(8, np.float64) * 3, random(8)
    words, bits = d.view(np.int32), f.view(np.int32)
    cases = {
        "low": (lambda d, f: ld.double2loint(d), words[0::2]),
        "halves": (lambda d, f: ld.hiloint2double(ld.double2hiint(d), ld.double2loint(d)), d),
        "long": (
            lambda d, f: ld.longlong_as_double(ld.double_as_longlong(d) + 1),
            (d.view(np.int64) + 1).view(float),
        ),
        "int": (lambda d, f: ld.int_as_float(ld.float_as_int(f) ^ 1), (bits ^ 1).view(np.float32)),
        "uint": (lambda d, f: ld.uint_as_float(ld.float_as_uint(f).to(tl.uint32)), f),
        "byte_perm": (lambda d, f: ld.byte_perm(ld.float_as_int(f), 0, 0x8123), bits.byteswap()),
        "saturatef": (lambda d, f: ld.saturatef(f), np.clip(f, 0, 1)),
        "llrint": (lambda d, f: ld.llrint(d), np.int64(np.rint(d))),
        "llround": (lambda d, f: ld.llround(-2.5), np.int64(-3)),
        "fma": (lambda d, f: ld.fma(d, 2, 0.1), d * 2 + 0.1),
        "whole powers": (lambda d, f: ld.pow(tl.full([], -2, tl.float32), -3), np.float32(-0.125)),
        "rsqrt_rn": (lambda d, f: ld.rsqrt_rn(tl.abs(f)), np.float32(np.abs(f).astype(float) ** -0.5)),
    }
    check(cases, d, f)


def test_fast_approximations():
    x = np.linspace(0.1, 1.4, 32, dtype=np.float32)
    truths = {
        name: getattr(np, name)(x) for name in ("sin", "cos", "tan", "tanh", "log", "log2", "log10", "exp")
    }
    truths["exp10"] = 10**x

    def run(x):
        unary = [getattr(ld, f"fast_{name}f")(x) for name in truths]
        return [*unary, ld.fast_powf(x, 2.5), ld.fast_dividef(3.0, x), ld.rcp64h(x.to(tl.float64))]

    for got, expected in zip(evaluate(run, x), [*truths.values(), x**2.5, 3 / x, 1 / x], strict=True):
        np.testing.assert_allclose(got, expected, rtol=1e-5, atol=1e-6)


def test_a_library_can_declare_a_libdevice_symbol():
    @tl.core.extern
    def lowest(x, _semantic=None):
        symbols = {(tl.core.dtype("fp32"),): ("__nv_floorf", tl.float32)}
        return tl.core.extern_elementwise("", "", [x], symbols, is_pure=True, _semantic=_semantic)

    assert_same(evaluate(lowest, np.float32([1.5, -1.5])), np.float32([1, -2]))


def test_both_import_paths_give_every_function():
    from ptxtile.language.extra.cuda import libdevice

    assert libdevice is ld and len(dir(ld)) == 198 and not hasattr(ld, "sincos")
