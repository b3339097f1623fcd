"""Exponentials, logarithms, powers and hyperbolic functions."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

from ptxtile.language import math as common
from ptxtile.language.arithmetic import maximum, minimum
from ptxtile.language.casts import convert
from ptxtile.language.dtypes import float32, int32
from ptxtile.language.extra.libdevice import fits
from ptxtile.language.extra.libdevice.kit import (
    Table,
    bits_of,
    decompose,
    decompose_normal,
    divide,
    fma,
    instruction,
    is_finite,
    like,
    limited,
    magnitude,
    nearest_product,
    odd_polynomial,
    polynomial,
    power_of_two,
    precision,
    public,
    root,
    select,
    times,
    truncate,
    two_product,
    two_sum,
    width,
    with_sign,
)
from ptxtile.language.tensors import tensor


def _range(x: tensor) -> int:
    """A power of two beyond which, either way, nothing but infinity or zero is left."""
    return x.dtype.exponent_bias + precision(x) + 4


def _reduce(x: tensor, unit: Table) -> tuple[Any, Any]:
    """An int32 n and a small r with x = n·unit + r."""
    high, low = unit[width(x)]
    count, n = nearest_product(x, 1 / high)
    return count, fma(n, -low, fma(n, -high, x))


def _expm1_near_zero(r: tensor) -> Any:
    return fma(polynomial(fits.EXP, r) * r, r, r)


def _assemble(n: Any, r: tensor) -> Any:
    """exp(r)·2^n. Two factors reach past both ends of the normal range, and round only once."""
    half = n >> 1
    return fma(fma(polynomial(fits.EXP, r), r, 1), r, 1) * power_of_two(half, r) * power_of_two(n - half, r)


def extended_exp(high: tensor, low: Any = None, halvings: int = 0) -> Any:
    """exp(high + low) / 2^halvings, for a `low` far below `high`."""
    limit = _range(high) * math.log(2)
    n, r = _reduce(limited(high, limit), fits.LN2)
    if low is not None:
        r += select(magnitude(high) < limit, low, 0)
    return _assemble(n - halvings if halvings else n, r)


@public()
def exp(x: tensor) -> Any:
    if x.dtype is not float32:
        return extended_exp(x)
    # Only the power of two is kept in range: what it leaves makes the hardware's result 0 or infinite.
    high, low = fits.LOG2_E[32]
    count, n = nearest_product(minimum(maximum(x, -87), 88), high)
    return instruction("ex2.approx.ftz", fma(x, low, fma(x, high, -n))) * power_of_two(count, x)


@public()
def exp2(x: tensor) -> Any:
    if x.dtype is float32:
        return common.exp2(x)
    x = limited(x, _range(x))
    count, n = nearest_product(x, 1)
    return _assemble(count, times(x - n, fits.LN2))


@public()
def exp10(x: tensor) -> Any:
    n, r = _reduce(limited(x, _range(x) * math.log10(2)), fits.LOG10_2)
    return _assemble(n, times(r, fits.LN10))


@public()
def expm1(x: tensor) -> Any:
    n, r = _reduce(limited(x, (x.dtype.exponent_bias + 1.25) * math.log(2)), fits.LN2)
    small = _expm1_near_zero(r)
    half = power_of_two(maximum(n, -precision(x) - 4) - 1, x)  # 2^n itself may overflow
    return select(n == 0, with_sign(small, x), 2 * fma(small, half, half - 0.5))


def _log_or_limit(x: tensor, result: Any) -> Any:
    """`result`, which is log(x) where x is positive and finite, and C's answer elsewhere."""
    limit = select(x == 0, -math.inf, select(x < 0, math.nan, x))
    return select((x > 0) & (x < math.inf), result, limit)


def _logarithm(x: tensor, of_two: float, combine: Callable[[Any, Any, Any], Any]) -> Any:
    """A logarithm whose value at 2 is `of_two`. `combine` gets e, f and t: log(x) = e·log(2) + f + t·f."""
    mantissa, exponent = (decompose_normal if x.dtype is float32 else decompose)(x, math.sqrt(0.5))
    f = mantissa - 1
    result = combine(convert(exponent, x.dtype), f, polynomial(fits.LOG, f) * f)
    if x.dtype is not float32:
        return _log_or_limit(x, result)
    # The hardware's logarithm is poor near 1, but knows every special case, and is good far from 1.
    unusual = fma(instruction("lg2.approx.ftz", x * 2.0**24), of_two, -24 * of_two)
    return select((x >= 2.0**-126) & (x < math.inf), result, unusual)


def _scaled_log(f: tensor, t: tensor, factor: Table) -> Any:
    high, low = factor[width(f)]
    return fma(f, high, fma(t, high, low) * f)


@public()
def log(x: tensor) -> Any:
    return _logarithm(x, math.log(2), lambda e, f, t: fma(e, math.log(2), fma(t, f, f)))


@public()
def log2(x: tensor) -> Any:
    return _logarithm(x, 1, lambda e, f, t: e + _scaled_log(f, t, fits.LOG2_E))


@public()
def log10(x: tensor) -> Any:
    return _logarithm(
        x, math.log10(2), lambda e, f, t: times(e, fits.LOG10_2, _scaled_log(f, t, fits.LOG10_E))
    )


@public()
def log1p(x: tensor) -> Any:
    whole = x + 1
    _, exponent = decompose_normal(whole, math.sqrt(0.5))
    scale = power_of_two(2 - exponent, x)  # four times too large, so that it is never subnormal
    f = fma(x, scale, scale - 4) * 0.25  # the mantissa of 1 + x, less 1, without rounding the sum first
    result = with_sign(
        fma(convert(exponent, x.dtype), math.log(2), fma(polynomial(fits.LOG, f) * f, f, f)), x
    )
    if x.dtype is not float32:
        return _log_or_limit(whole, result)
    rough = instruction("lg2.approx.ftz", whole)
    return select(is_finite(rough), result, rough)


def _extended_log(x: tensor) -> tuple[Any, Any]:
    """The logarithm as a sum of two floats, good to about 11 bits more than one.

    With s = (m − 1)/(m + 1) it is e·log(2) + 2s + s³·(2/3 + …), each term kept in two parts.
    """
    mantissa, exponent = decompose(x, math.sqrt(0.5))
    above, below = mantissa + 1, mantissa - 1
    inverse = 1 / above
    s, _ = two_product(below, inverse)
    s_low = inverse * fma(-s, mantissa - (above - 1), fma(-s, above, below))
    square, square_low = two_product(s, s)
    cube, cube_low = two_product(square, s)
    cube_low = fma(3 * square, s_low, fma(square_low, s, cube_low))
    factor, factor_low = fits.TWO_THIRDS[width(x)]
    rest = fma(polynomial(fits.LOG_RATIO, square), square, factor_low)
    term, term_low = two_product(cube, factor)
    term_low = fma(cube, rest, fma(cube_low, factor + rest, term_low))
    e, (ln2, ln2_low) = convert(exponent, x.dtype), fits.LN2[width(x)]
    whole, whole_low = two_product(e, ln2)
    high, lost = two_sum(whole, s + s)
    high, more_lost = two_sum(high, term)
    return two_sum(high, term_low + (fma(2, s_low, fma(e, ln2_low, whole_low)) + (lost + more_lost)))


@public("ff dd fi di")
def pow(x: tensor, exponent: tensor) -> Any:
    y, size = convert(exponent, x.dtype), magnitude(x)
    is_whole = truncate(y) == y
    is_odd = exponent & 1 == 1 if exponent.dtype is int32 else is_whole & (truncate(y * 0.5) * 2 != y)
    high, low = _extended_log(size)
    power, lost = two_product(_log_or_limit(size, high), y)
    result = extended_exp(power, fma(low, y, lost))
    result = select(size == 1, select(y == y, 1, y), result)
    result = select(is_odd & (bits_of(x) < 0), -result, result)
    result = select((x < 0) & is_finite(x) & ~is_whole, math.nan, result)
    return select((y == 0) | (x == 1), 1, result)


@public()
def cosh(x: tensor) -> Any:
    half = extended_exp(magnitude(x), halvings=1)
    return half + divide(0.25, half)


@public()
def sinh(x: tensor) -> Any:
    size = magnitude(x)
    half = extended_exp(size, halvings=1)
    return with_sign(select(size < 1, odd_polynomial(fits.SINH, size), half - divide(0.25, half)), x)


@public()
def tanh(x: tensor) -> Any:
    size = magnitude(x)
    if x.dtype is float32:  # activations use it, so it takes the hardware's approximations
        inverse = instruction("rcp.approx.ftz", instruction("ex2.approx.ftz", size * (2 / math.log(2))) + 1)
    else:
        inverse = 1 / (exp(size + size) + 1)
    return with_sign(select(size < 0.65, odd_polynomial(fits.TANH, size), fma(inverse, -2, 1)), x)


def _area(x: tensor, excess: Any) -> Any:
    """log(1 + excess), or log(2x) where x is so large that they agree and its square may overflow."""
    is_large = x > 2.0 ** (precision(x) // 2 + 2)
    return log1p(select(is_large, x - 1, excess)) + select(is_large, like(x, math.log(2)), 0)


@public()
def asinh(x: tensor) -> Any:
    size = magnitude(x)
    return with_sign(_area(size, fma(size, divide(size, 1 + root(fma(size, size, 1))), size)), x)


@public()
def acosh(x: tensor) -> Any:
    t = x - 1
    return select(x < 1, math.nan, _area(x, t + root(fma(t, t, t + t))))


@public()
def atanh(x: tensor) -> Any:
    size = magnitude(x)
    return with_sign(0.5 * log1p(divide(size + size, 1 - size)), x)


@public(in_float64=True)
def cbrt(x: tensor) -> Any:
    size = magnitude(x)
    guess = exp(log(size) * (1 / 3))
    refined = fma(size / (guess * guess) - guess, 1 / 3, guess)  # one step of Newton's method
    return select((x != 0) & is_finite(x), with_sign(refined, x), x)


@public(in_float64=True)
def rcbrt(x: tensor) -> Any:
    return 1 / cbrt(x)
