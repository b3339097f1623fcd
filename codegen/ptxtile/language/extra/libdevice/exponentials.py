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
from ptxtile.language.extra.libdevice.primitives import (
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
    nearest,
    nearest_product,
    normalised,
    odd_polynomial,
    polynomial,
    power_of_two,
    precision,
    product,
    public,
    root,
    select,
    times,
    two_product,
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


def _scaled(x: tensor, n: Any) -> Any:
    """x·2^n. Two factors reach past both ends of the normal range, and round only once."""
    half = n >> 1
    return x * power_of_two(half, x) * power_of_two(n - half, x)


def _assemble(n: Any, r: tensor) -> Any:
    """exp(r)·2^n."""
    return _scaled(fma(fma(polynomial(fits.EXP, r), r, 1), r, 1), n)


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
    high, low = fits.LN2[width(x)]
    bounded = limited(x, (x.dtype.exponent_bias + 1.25) * math.log(2))
    count, n = nearest_product(bounded, 1 / high)
    exact = fma(n, -high, bounded)
    r = fma(n, -low, exact)
    tail = fma(polynomial(fits.EXP, r) * r, r, n * -low)  # exp(r) − 1 = exact + tail
    half = power_of_two(maximum(count, -precision(x) - 4) - 1, x)  # 2^n itself may overflow
    head = fma(exact, half, half - 0.5)
    lost = fma(exact, half, half - 0.5 - head)
    return with_sign(select(count == 0, exact + tail, 2 * (head + fma(tail, half, lost))), x)


def _log_or_limit(x: tensor, result: Any) -> Any:
    """`result`, which is log(x) where x is positive and finite, and C's answer elsewhere."""
    limit = select(x == 0, -math.inf, select(x < 0, math.nan, x))
    return select((x > 0) & (x < math.inf), result, limit)


def _logarithm(x: tensor, combine: Callable[[Any, Any, Any], Any]) -> Any:
    """A logarithm in any base. `combine` gets e, f and t, for which log(x) = e·log(2) + f + t·f."""
    mantissa, exponent = decompose(x, math.sqrt(0.5))
    f = mantissa - 1
    result = combine(convert(exponent, x.dtype), f, polynomial(fits.LOG, f) * f)
    if x.dtype is not float32:
        return _log_or_limit(x, result)
    rough = instruction("lg2.approx.ftz", normalised(x))  # poor near 1, but it knows every special case
    return select(is_finite(rough), result, rough)


def _scaled_log(f: tensor, t: tensor, factor: Table) -> Any:
    high, low = factor[width(f)]
    return fma(f, high, fma(t, high, low) * f)


def _atanh_argument(f: tensor) -> tuple[Any, Any]:
    """u = 2f/(2 + f), as a sum of two floats. log(1 + f) is 2·atanh(u/2)."""
    above = fma(f, 0.5, 1)
    inverse = instruction("rcp.approx.ftz", above)
    if f.dtype is not float32:  # from about 20 bits to all, without the branch that `/` has
        shortfall = fma(-above, inverse, 1)
        inverse = fma(inverse, fma(shortfall, shortfall, shortfall), inverse)
    u = product(f, inverse)
    return u, inverse * fma(u, f * -0.5, f - u)


def _compensated_log(exponent: tensor, f: tensor, extra: Any = None) -> Any:
    """exponent·log(2) + log(1 + f) + a tiny `extra`, with little more than one rounding error."""
    (u, u_low), e, (high, low) = _atanh_argument(f), convert(exponent, f.dtype), fits.LN2[width(f)]
    w = u * u
    tail = fma(fma(polynomial(fits.LOG2_RATIO, w) * high, w, 1 / 12) * w, u, u_low)
    head = fma(e, high, u)
    lost = fma(e, high, -head) + u
    return head + fma(e, low, lost + (tail if extra is None else tail + extra))


@public()
def log(x: tensor) -> Any:
    if x.dtype is float32:
        return _logarithm(x, lambda e, f, t: fma(e, math.log(2), fma(t, f, f)))
    mantissa, exponent = decompose(x, math.sqrt(0.5))
    return _log_or_limit(x, _compensated_log(exponent, mantissa - 1))


@public()
def log2(x: tensor) -> Any:
    return _logarithm(x, lambda e, f, t: e + _scaled_log(f, t, fits.LOG2_E))


@public()
def log10(x: tensor) -> Any:
    return _logarithm(x, lambda e, f, t: times(e, fits.LOG10_2, _scaled_log(f, t, fits.LOG10_E)))


@public()
def log1p(x: tensor) -> Any:
    whole = x + 1
    _, exponent = decompose_normal(whole, 0.75 if x.dtype is float32 else math.sqrt(0.5))
    scale = power_of_two(2 - exponent, x)  # four times too large, so that it is never subnormal
    scaled = fma(x, scale, scale - 4)
    f = scaled * 0.25  # the mantissa of 1 + x, less 1, without rounding the sum first
    if x.dtype is not float32:
        lost = fma(x, scale, scale - 4 - scaled) * fma(f, -0.25, 0.25)
        return _log_or_limit(whole, with_sign(_compensated_log(exponent, f, lost), x))
    result = fma(convert(exponent, x.dtype), math.log(2), fma(polynomial(fits.LOG1P, f) * f, f, f))
    rough = instruction("lg2.approx.ftz", whole)
    return select(is_finite(rough), with_sign(result, x), rough)


def _extended_log2(x: tensor) -> tuple[Any, Any]:
    """log2(x) as a sum of two floats, good to about 11 bits more than one, for positive finite x.

    With s = (m − 1)/(m + 1) and z = s², it is e + 2s·(c + z·c/3 + z²·…), where c is log2(e).
    """
    mantissa, exponent = decompose(x, math.sqrt(0.5))
    u, u_low = _atanh_argument(mantissa - 1)  # u is 2s, and w is 4z
    w, w_low = two_product(u, u)
    (c, c_low), (d, d_low) = fits.LOG2_E[width(x)], fits.LOG2_E_TWELFTH[width(x)]
    factor = fma(w, d, c)
    rest = fma(w, fma(polynomial(fits.LOG2_RATIO, w), w, d_low), fma(w_low, d, c_low))
    factor_low = fma(w, d, c - factor) + rest
    e = convert(exponent, x.dtype)
    high = fma(u, factor, e)
    slope = fma(w, c / 4 if x.dtype is float32 else fma(w, c / 16, c / 4), c)
    return high, fma(u, factor_low, fma(u_low, slope, fma(u, factor, e - high)))


@public("ff dd fi di")
def pow(x: tensor, exponent: tensor) -> Any:
    y, size = convert(exponent, x.dtype), magnitude(x)
    high, low = _extended_log2(size)
    if x.dtype is float32:  # the hardware's logarithm adds only its infinities and NaN
        logarithm = fma(instruction("lg2.approx.ftz", normalised(size)), 2.0**-100, high + low)
    else:
        logarithm = _log_or_limit(size, high + low)
    power = product(logarithm, y)
    count, n = nearest_product(power, 1)
    r = fma(low, y, fma(high, y, -n))
    result = _scaled(fma(polynomial(fits.EXP2, r), r, 1), count)
    result = select(magnitude(power) < _range(x), result, select(power < 0, 0, power * math.inf))
    # 0 for an even y and 1 for an odd one. An infinity counts as even, though it gives NaN.
    parity = (
        convert(exponent & 1, x.dtype) if exponent.dtype is int32 else magnitude(fma(nearest(y * 0.5), -2, y))
    )
    result = select((size == 1) & (y == y) | (x == 1) | (y == 0), 1, result)
    result = select((parity == 1) & (bits_of(x) < 0), -result, result)
    return select((x < 0) & (x > -math.inf) & (parity > 0) & (parity < 1), math.nan, result)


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


def _cube_root_estimate(x: tensor) -> tuple[Any, Any, Any]:
    """m, an int32 q with |x| = m·8^q, and an estimate of 1/∛m that is good to over half the precision."""
    mantissa, exponent = decompose(magnitude(x), 1)
    q = (exponent + 3 * 400) // 3 - 400  # rounded down
    m = mantissa * power_of_two(exponent - 3 * q, x)
    logarithm = instruction("lg2.approx.ftz", convert(m, float32))
    z = convert(instruction("ex2.approx.ftz", logarithm * (-1 / 3)), x.dtype)
    return m, q, z if x.dtype is float32 else fma(fma(m * z, -(z * z), 1), z * (1 / 3), z)


@public()
def cbrt(x: tensor) -> Any:
    m, q, z = _cube_root_estimate(x)
    y = m * (z * z)
    square, lost = two_product(y, y)
    y = fma(fma(-lost, y, fma(-square, y, m)), z * z * (1 / 3), y)  # Newton's step, with an exact residual
    return select((x != 0) & is_finite(x), with_sign(y * power_of_two(q, x), x), x)


@public()
def rcbrt(x: tensor) -> Any:
    m, q, z = _cube_root_estimate(x)
    (square, square_lost), (linear, linear_lost) = two_product(z, z), two_product(m, z)
    residual = fma(-square_lost, linear, fma(-linear_lost, square, fma(-square, linear, 1)))
    z = fma(residual, z * (1 / 3), z) * power_of_two(-q, x)
    limit = select(x == 0, math.inf, select(x == x, 0, x))
    return with_sign(select((x != 0) & is_finite(x), z, limit), x)
