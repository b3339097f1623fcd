"""Where the compiler avoids a slow or faulty instruction, the result is the same."""

import ml_dtypes
import numpy as np
import pytest
from tile_harness import assert_same, evaluate, launch, random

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


def hard_divisions(dtype):
    """Operands of every size, with remainders at both ends of their range, and the type's extremes."""
    info, rng = np.iinfo(dtype), np.random.default_rng(0)
    a, b = (random(256, dtype, seed) >> rng.integers(0, 64, 256).astype(dtype) for seed in (1, 2))
    pairs = [
        (x - x % y + step, y) for x, y in zip(a.tolist(), b.tolist(), strict=True) if y for step in (-1, 0, 1)
    ]
    edges = [info.min, info.min + 1, -3, -1, 0, 1, 2, 3, 2**32, 2**53 + 1, 2**63 - 1, 2**63, info.max]
    pairs += [(x, y) for x in edges for y in edges if y]
    return [pair for pair in pairs if info.min <= min(pair) and max(pair) <= info.max]


@pytest.mark.parametrize("target", ["sm_90a", "sm_86"])
@pytest.mark.parametrize("dtype", [np.int64, np.uint64])
def test_long_division_is_exact(dtype, target):
    pairs = hard_divisions(dtype)
    quotients = [abs(x) // abs(y) * (1 if (x < 0) == (y < 0) else -1) for x, y in pairs]
    rests = [x - q * y for (x, y), q in zip(pairs, quotients, strict=True)]
    got = evaluate(lambda x, y: (x // y, x % y), *np.array(pairs, dtype).T, target=target)
    for result, expected in zip(got, (quotients, rests), strict=True):
        assert_same(result, np.array([each % 2**64 for each in expected], np.uint64).view(dtype))


@ptxtile.jit
def by_constants(x, out, DIVISORS: tl.constexpr):
    at = tl.arange(0, 128)
    dividend = tl.load(x + at)
    for place in tl.static_range(len(DIVISORS)):
        divisor = tl.full((), DIVISORS[place], dividend.dtype)
        tl.store(out + 256 * place + at, dividend // divisor)
        tl.store(out + 256 * place + 128 + at, dividend % divisor)


@pytest.mark.parametrize("dtype", [np.int8, np.uint16, np.int32, np.uint32, np.int64, np.uint64])
def test_division_by_a_constant_is_exact_and_divides_nothing(dtype):
    info = np.iinfo(dtype)
    divisors = (2, 3, 7, 64, 100, info.max // 2 + 1, info.max // 2 + 2, info.max)
    near = [
        info.max // each * each * sign + step for each in divisors for sign in (1, -1) for step in (-1, 0, 1)
    ]
    x, edges = (
        random(128, dtype),
        [each for each in (*near, info.min, -1, 0, 1) if info.min <= each <= info.max],
    )
    x[: len(edges)] = edges
    out = np.zeros((len(divisors), 2, 128), dtype)
    ptx = by_constants[(1,)](x, out, divisors).asm["ptx"]
    for divisor, found in zip(divisors, out.tolist(), strict=True):
        quotients = [abs(each) // divisor * (-1 if each < 0 else 1) for each in x.tolist()]
        assert found == [
            quotients,
            [each - q * divisor for each, q in zip(x.tolist(), quotients, strict=True)],
        ]
    assert "div." not in ptx and "rem." not in ptx


@ptxtile.jit
def by_invariants(x, divisors, out):
    at = tl.arange(0, 32)
    divisor = tl.load(divisors + at)
    for row in range(32):
        dividend = tl.load(x + row * 32 + at)
        tl.store(out + row * 32 + at, dividend // divisor)
        tl.store(out + 1024 + row * 32 + at, dividend % divisor)


@pytest.mark.parametrize("dtype", [np.int16, np.int32, np.uint32])
def test_a_loop_divides_by_an_invariant_with_its_reciprocal(dtype):
    info, divisors, x = np.iinfo(dtype), random(32, dtype, seed=1), random((32, 32), dtype)
    divisors[:10] = np.array([1, 2, 3, 128, 1000, -2, -7, info.min or 5, info.max, info.max // 2 + 1]).astype(
        dtype
    )
    x[:4] = np.array([[info.min], [info.max], [0], [1]], dtype)
    x[4:7] = x[4] // divisors * divisors + np.array([[-1], [0], [1]]).astype(dtype)
    out = np.zeros((2, 32, 32), dtype)
    ptx = by_invariants[(1,)](x, divisors, out).asm["ptx"]
    rest = np.fmod(x.astype(np.int64), divisors)
    np.testing.assert_array_equal(out, [(x - rest) // divisors, rest])
    assert ptx.count("div.") == 1 and "rem." not in ptx


@ptxtile.jit
def unflatten(x, out, length):
    at = tl.arange(0, 1024)
    flat = tl.load(x + at)
    tl.store(out + at, flat // length + flat % length)


@pytest.mark.parametrize(("target", "instruction", "count"), [("sm_90a", "rcp.", 1), ("sm_86", "div.", 8)])
def test_long_divisions_share_their_work(target, instruction, count):
    ptx = unflatten.warmup(tl.int64, tl.int64, 7, target=target).asm["ptx"]
    assert (ptx.count(instruction), ptx.count("rem.")) == (count, 0)


@ptxtile.jit
def rotate(x, out, BOTH: tl.constexpr):
    at = tl.arange(0, 128)
    angles = tl.load(x + at)
    tl.store(out + at, tl.sin(angles * 3) + (tl.cos(angles * 3) if BOTH else 0))


def test_a_sine_and_a_cosine_share_their_reduction():
    one, both = (rotate.warmup(tl.float32, tl.float32, each).asm["ptx"] for each in (False, True))
    assert one.count("ld.const") == both.count("ld.const") > 0


def test_maps_that_differ_are_not_shared():
    x, y = np.arange(32, dtype=np.int32), np.arange(32, 64, dtype=np.int32)
    functions = [lambda a, b: a - b, lambda a, b: b - a, lambda a, b: a - 1, lambda a, b: a - 2]
    functions += [lambda a, b: a + 2, lambda a, b: a, lambda a, b: b]
    got = evaluate(lambda a, b: [tl.map_elementwise(each, a, b) for each in functions], x, y)
    np.testing.assert_array_equal(got, [each(x, y) for each in functions])


@pytest.mark.parametrize("target", ["sm_90a", "sm_75"])
@pytest.mark.parametrize("dtype", [np.float16, ml_dtypes.bfloat16])
@pytest.mark.parametrize("count", [1, 1024])
def test_narrow_floats_are_compared_in_pairs(count, dtype, target):
    tiniest = float(ml_dtypes.finfo(dtype).smallest_subnormal)
    values = np.array([np.nan, -np.inf, -2, -0.0, 0, tiniest, 1, np.inf], np.float32)
    x, y = np.random.default_rng(0).choice(values, (2, count))

    def relations(a, b):
        return [a < b, a <= b, a == b, a != b, a > 0]

    got = evaluate(relations, x.astype(dtype), y.astype(dtype), target=target)
    np.testing.assert_array_equal(got, relations(x, y))


@pytest.mark.parametrize("dtype", [np.int32, np.int64])
def test_the_lowest_integer_is_still_negative_after_abs(dtype, sass):
    """ptxas 13.0 folds `abs(x) >= 0` to true, and then never loads x."""

    def body(x, out):
        tl.store(out, tl.where(tl.abs(tl.load(x)) >= 0, 7, 9))

    out = np.zeros(1, np.int32)
    compiled = launch(body, np.array([np.iinfo(dtype).min], dtype), out)
    assert out[0] == 9 and "LDG" in sass(compiled.asm["ptx"])
