"""Promotion, operators and casts."""

import math
import operator

import numpy as np
import pytest
from tile_harness import (
    assert_same,
    bfloat16,
    check,
    evaluate,
    float8_e4m3,
    float8_e5m2,
    launch,
    random,
    small,
)

import ptxtile.language as tl

INTEGERS = [np.int8, np.uint8, np.int16, np.uint16, np.int32, np.uint32, np.int64, np.uint64]
FLOATS = [np.float16, bfloat16, np.float32, np.float64]
SPECIAL = [0.0, -0.0, 1.5, -2.25, math.inf, -math.inf, math.nan]


def of(dtype):
    return tl.zeros([2], dtype)


RESULT_TYPES = [
    (lambda: of(tl.float16) * 2.5, tl.float16),
    (lambda: 2 * of(tl.bfloat16), tl.bfloat16),
    (lambda: of(tl.int8) + 1, tl.int8),
    (lambda: of(tl.uint8) + True, tl.uint8),
    (lambda: of(tl.int1) + 1, tl.int32),
    (lambda: of(tl.int64) * 0.5, tl.float32),
    (lambda: of(tl.int32) * 1e300, tl.float64),
    (lambda: of(tl.float32) + of(tl.float64), tl.float64),
    (lambda: of(tl.float16) + of(tl.bfloat16), tl.float16),
    (lambda: of(tl.float16) + of(tl.int64), tl.float16),
    (lambda: of(tl.bfloat16) + of(tl.int8), tl.float32),
    (lambda: of(tl.bfloat16) + of(tl.float8e5), tl.float32),
    (lambda: of(tl.float8e4nv) + of(tl.float8e5), tl.float16),
    (lambda: of(tl.int8) + of(tl.int64), tl.int64),
    (lambda: of(tl.int32) + of(tl.uint32), tl.uint32),
    (lambda: of(tl.int32) + of(tl.uint16), tl.int32),
    (lambda: of(tl.int8) + of(tl.int1), tl.int8),
    (lambda: of(tl.int64) / of(tl.int64), tl.float32),
    (lambda: of(tl.float16) / 2, tl.float32),
    (lambda: of(tl.bfloat16) % of(tl.bfloat16), tl.float32),
    (lambda: of(tl.bfloat16) * tl.to_tensor(2.0), tl.float32),
    (lambda: tl.where(of(tl.int1), of(tl.float16), 0.0), tl.float16),
    (lambda: tl.where(of(tl.int1), 1, 0.5), tl.float32),
    (lambda: tl.maximum(of(tl.float16), 0.0), tl.float32),
    (lambda: tl.maximum(of(tl.float16), 0), tl.float16),
    (lambda: tl.minimum(of(tl.bfloat16), of(tl.bfloat16)), tl.float32),
    (lambda: tl.minimum(of(tl.int8), 3), tl.int32),
    (lambda: tl.fma(of(tl.float16), of(tl.float16), 1.0), tl.float32),
    (lambda: 1 << of(tl.uint8), tl.uint8),
    (lambda: tl.to_tensor(2**31), tl.uint32),
    (lambda: tl.to_tensor(-(2**31) - 1), tl.int64),
    (lambda: tl.to_tensor(2**63), tl.uint64),
    (lambda: tl.to_tensor(1e-40), tl.float64),
    (lambda: tl.to_tensor(math.inf), tl.float32),
]


def test_result_types():
    found = []
    launch(lambda: found.extend(make().dtype for make, _ in RESULT_TYPES))
    assert found == [expected for _, expected in RESULT_TYPES]


def both_ways(names, a, b):
    return {name: (getattr(operator, name), getattr(operator, name)(a, b)) for name in names.split()}


@pytest.mark.parametrize("dtype", INTEGERS)
def test_integers_wrap_and_divide_toward_zero(dtype):
    a, b = random(70, dtype), random(70, dtype, 1) >> (np.arange(70) % 7).astype(dtype) | 2
    bits = 8 * a.itemsize
    rest, count = np.fmod(a, b), b & (2 * bits - 1)
    cases = both_ways("add sub mul and_ or_ xor lt le gt ge eq ne", a, b) | {
        "//": (operator.floordiv, (a - rest) // b),
        "%": (operator.mod, rest),
        "-": (lambda x, y: -x, -a),
        "~": (lambda x, y: ~x, ~a),
        "abs": (lambda x, y: tl.abs(x), np.abs(a)),
        "<<": (lambda x, y: x << (y & (2 * bits - 1)), a << count),
        ">>": (lambda x, y: x >> (y & (2 * bits - 1)), a >> count),
        "<< by the width": (lambda x, y: x << bits, np.zeros_like(a)),
        "minimum": (tl.minimum, np.minimum(a, b)),
        "maximum": (tl.maximum, np.maximum(a, b)),
        "named": (lambda x, y: tl.sub(tl.mul(x, y), tl.add(x, 3)), a * b - (a + 3)),
    }
    if bits >= 32:
        high = [(x % 2**bits) * (y % 2**bits) >> bits for x, y in zip(a.tolist(), b.tolist(), strict=True)]
        cases["umulhi"] = (tl.umulhi, np.array(high, f"u{a.itemsize}").view(dtype))
    check(cases, a, b)


def test_known_run_time_values_fold_by_the_rules_of_c():
    check(
        {
            "//": (lambda: tl.to_tensor(-7) // 2, np.int32(-3)),
            "%": (lambda: tl.to_tensor(-7) % 2, np.int32(-1)),
            "<<": (lambda: tl.to_tensor(1) << 40, np.int32(0)),
            ">>": (lambda: tl.to_tensor(-8) >> 40, np.int32(-1)),
            "cdiv": (lambda: tl.cdiv(tl.to_tensor(7), 2), np.int32(4)),
            "-0.0": (lambda: tl.full([], -0.0, tl.float16), np.float16(-0.0)),
        }
    )


def test_mixed_signedness_and_bools():
    signed, unsigned = np.array([-8, 8, -1, 0], np.int32), np.array([1, 2, 2**32 - 1, 3], np.uint32)
    p, q = np.array([0, 0, 1, 1], bool), np.array([0, 1, 0, 1], bool)
    cases = {
        "a signed left side shifts its sign in": (
            lambda s, u, p, q: s >> u,
            np.array([-4, 2, -1, 0]).astype(np.uint32),
        ),
        "-1 compares as unsigned": (lambda s, u, p, q: u == -1, unsigned == 2**32 - 1),
        "+": (lambda s, u, p, q: p + q, p | q),
        "*": (lambda s, u, p, q: p * q, p & q),
        "<": (lambda s, u, p, q: p < q, p < q),
        "==": (lambda s, u, p, q: p == q, p == q),
        "~": (lambda s, u, p, q: ~p, ~p),
        "maximum": (lambda s, u, p, q: tl.maximum(p, q), p | q),
        "logical": (lambda s, u, p, q: p.logical_and(q).logical_or(s < 0), p & q | (signed < 0)),
        "where on integers": (lambda s, u, p, q: tl.where(s, p, q), np.where(signed, p, q)),
    }
    check(cases, signed, unsigned, p, q)


@pytest.mark.parametrize("dtype", FLOATS)
def test_floats(dtype):
    left, right = (side.ravel() for side in np.meshgrid(SPECIAL, SPECIAL[1:]))
    a = np.concatenate([left, random(30, np.float64) * 100]).astype(dtype)
    b = np.concatenate([right, random(30, np.float64, 1)]).astype(dtype)
    wide = np.float64 if dtype is np.float64 else np.float32
    extreme = np.float32 if dtype is bfloat16 else dtype
    everywhere = tl.PropagateNan.ALL
    with np.errstate(all="ignore"):
        cases = both_ways("add sub mul lt le gt ge eq ne", a, b) | {
            "-": (lambda x, y: -x, -a),
            "abs": (lambda x, y: x.abs(), np.abs(a)),
            "%": (operator.mod, np.fmod(a.astype(wide), b.astype(wide))),
            "div_rn": (tl.div_rn, a.astype(wide) / b.astype(wide)),
            "minimum": (lambda x, y: tl.minimum(x, y) + 1, np.fmin(a, b).astype(extreme) + 1),
            "maximum": (lambda x, y: tl.maximum(x, y, everywhere) + 1, np.maximum(a, b).astype(extreme) + 1),
            "clamp": (lambda x, y: tl.clamp(x, -1.0, 2.0), np.fmin(np.fmax(a.astype(wide), -1), 2)),
            "clamp NaN": (lambda x, y: tl.clamp(x, -1.0, 2.0, everywhere), np.clip(a.astype(wide), -1, 2)),
            "0.1 is not weak in a comparison": (
                lambda x, y: x * 0 + 0.1 == 0.1,
                (a * 0 == 0) & (dtype is wide),
            ),
        }
        check(cases, a, b, enable_fp_fusion=False)


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_common_functions(dtype):
    x = np.linspace(0.05, 9, 60).astype(dtype)
    exact = x.astype(np.float64)
    truths = {name: getattr(np, name)(exact) for name in ("exp", "exp2", "log", "log2", "sin", "cos", "sqrt")}
    truths |= {"floor": np.floor(exact), "ceil": np.ceil(exact), "sqrt_rn": np.sqrt(exact)}
    truths |= {"rsqrt": exact**-0.5, "sigmoid": 1 / (1 + np.exp(-exact)), "erf": list(map(math.erf, exact))}
    results = evaluate(lambda x: [getattr(tl, name)(x) for name in truths] + [tl.fdiv(x, 3.0), x.exp()], x)
    for got, expected in zip(results, [*truths.values(), exact / 3, truths["exp"]], strict=True):
        assert got.dtype == dtype
        np.testing.assert_allclose(got, expected, rtol=12 * np.finfo(dtype).eps)


def test_methods_take_narrow_floats():
    x = np.linspace(0.5, 3, 8).astype(np.float16)
    got = evaluate(lambda x: x.exp(), x)
    assert got.dtype == np.float16
    np.testing.assert_allclose(got, np.exp(x.astype(np.float64)), rtol=1e-3)


def test_fma_rounds_once():
    x = np.float32([1 + 2.0**-12])
    assert_same(evaluate(lambda x: tl.math.fma(x, x, -1.0), x), np.float32([2.0**-11 + 2.0**-24]))


def test_strict_floats_round_correctly_and_keep_subnormals():
    a, b = np.abs(random(200)) * np.float32(1e-38), random(200, seed=1)
    cases = {"/": (operator.truediv, a / b), "sqrt": (lambda x, y: tl.sqrt(x), np.sqrt(a))}
    check(cases, a, b, strict_floats=True)


def language_type(dtype):
    special = {bool: tl.int1, float8_e4m3: tl.float8e4nv, float8_e5m2: tl.float8e5}
    return special.get(dtype) or getattr(tl, np.dtype(dtype).name)


@pytest.mark.parametrize("source", [bool, *INTEGERS, *FLOATS])
def test_every_cast(source):
    is_float = source in FLOATS
    x = (np.abs(random(40, np.float64)) * 30).astype(source) if is_float else random(40, source)
    x[0] = 0
    if not is_float and x.itemsize > 2:  # NumPy rounds twice on the way to bfloat16, which shows in ties only
        x[1:8] = np.arange(7)
    with np.errstate(over="ignore"):
        cases = {
            str(target): (lambda x, target=target: x.to(language_type(target)), x.astype(target))
            for target in (bool, *INTEGERS, *FLOATS)
        }
    check(cases, x)


@pytest.mark.parametrize("target", ["sm_80", "sm_89"])
@pytest.mark.parametrize(("dtype", "largest"), [(float8_e4m3, 448), (float8_e5m2, 57344)])
def test_fp8_rounds_to_nearest_and_saturates(dtype, largest, target, monkeypatch):
    monkeypatch.setenv("PTXEDSL_TARGET", target)
    x = np.concatenate([random(249) * np.exp2(small(249, np.float32, low=-18, high=18)), np.float32(SPECIAL)])
    every = np.arange(256, dtype=np.uint8).view(dtype)
    cases = {
        "to": (lambda x, e: x.to(language_type(dtype)), np.clip(x, -largest, largest).astype(dtype)),
        "from": (lambda x, e: e.to(tl.float32), every.astype(np.float32)),
        "abs of -": (lambda x, e: tl.abs(-e).to(tl.float16), np.abs(every.astype(np.float16))),
    }
    check(cases, x, every)


def test_special_casts():
    x = np.float32([1 + 2.0**-8 + 2.0**-9, -1 - 2.0**-8 - 2.0**-9, math.nan, -0.0])
    cases = {
        "toward zero": (
            lambda x: x.to(tl.bfloat16, fp_downcast_rounding="rtz"),
            np.array([1, -1, math.nan, -0.0], bfloat16),
        ),
        "bitcast": (lambda x: tl.cast(x, tl.uint32, bitcast=True), x.view(np.uint32)),
        "NaN is true": (lambda x: x.to(tl.int1), np.array([1, 1, 1, 0], bool)),
        "to an integer": (lambda x: tl.where(x == x, x * 2.9, 0).to(tl.int8), np.int8([2, -2, 0, 0])),
        "e4b15": (
            lambda x: tl.where(x == x, x * 0.75, 9).to(tl.float8e4b15).to(tl.float32),
            np.float32([0.75, -0.75, 1.875, -0.0]),
        ),
    }
    check(cases, x)


def test_python_floats_keep_their_bits_on_the_way_to_float64():
    def body(out, scale):
        named = tl.to_tensor(0.1)
        values = [scale, named, 0.1, tl.full([], scale, tl.float64), tl.full([], 1, tl.float64) * scale]
        values += [tl.load(out, mask=False, other=0.1), scale * 1.0, scale.to(tl.float64) == 0.1]
        for position, value in enumerate(values):
            tl.store(out + position, value)

    out = np.zeros(8)
    launch(body, out, 0.1)
    assert out.tolist() == [0.1] * 6 + [float(np.float32(0.1)), 1]


def test_types_answer_queries():
    assert [d.primitive_bitwidth for d in (tl.int1, tl.float8e5, tl.bfloat16, tl.pi32_t)] == [1, 8, 16, 64]
    assert tl.int1.is_int_unsigned() and tl.int8.is_int_signed() and not tl.float32.is_int()
    assert tl.bfloat16.is_bf16() and tl.float8e4nv.is_fp8() and not tl.float16.is_fp32()
    assert tl.pointer_type(tl.int32) is tl.pi32_t and tl.pi32_t.element_ty == tl.constexpr(tl.int32)
    assert tl.dtype("fp16") is tl.float16 and tl.core.get_int_dtype(16, signed=False) is tl.uint16
    assert tl.str_to_ty("*kbf16") == tl.pointer_type(tl.bfloat16, const=True)
    assert (tl.constexpr(6) // 4 + 1).value == 2 and [0, 1, 2][tl.constexpr(2)] == 2
