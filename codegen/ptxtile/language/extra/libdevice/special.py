"""The error function and its kin, and the gamma function."""

from __future__ import annotations

import math
from typing import Any, Final

from ptxtile.language.arithmetic import minimum
from ptxtile.language.dtypes import float32
from ptxtile.language.extra.libdevice import fits
from ptxtile.language.extra.libdevice.exponentials import extended_exp, log
from ptxtile.language.extra.libdevice.primitives import (
    fma,
    instruction,
    is_finite,
    like,
    limited,
    magnitude,
    nearest,
    polynomial,
    public,
    root,
    select,
    two_product,
    with_sign,
)
from ptxtile.language.extra.libdevice.trigonometry import sinpi
from ptxtile.language.regions import loop, map_scalars
from ptxtile.language.tensors import tensor

_NEWTON_STEPS: Final = 6
_STIRLING_FROM: Final = 9.5


def _scaled_tail(size: tensor) -> Any:
    """erfcx, for size ≥ 0."""
    finite = minimum(size, 2.0**100)
    return polynomial(fits.ERFCX, fma(finite / (finite + 4), 2, -1)) / (size + 0.5)


def _tail(size: tensor) -> Any:
    """erfc, for size ≥ 0."""
    return _scaled_tail(size) * extended_exp(*two_product(-size, size))


@public()
def erf(x: tensor) -> Any:
    size = magnitude(x)
    if x.dtype is float32:  # GELU uses it, so it takes the hardware's exponential
        tail = instruction("ex2.approx.ftz", polynomial(fits.ERF_TAIL, minimum(size, 4) - 1))
    else:
        tail = _tail(size)
    return select(size >= 1, with_sign(1 - tail, x), fma(polynomial(fits.ERF, x * x), x, x))


@public(in_float64=True)
def erfc(x: tensor) -> Any:
    tail = _tail(magnitude(x))
    return select(x < 0, 2 - tail, tail)


@public(in_float64=True)
def erfcx(x: tensor) -> Any:
    tail = _scaled_tail(magnitude(x))
    return select(x < 0, 2 * extended_exp(*two_product(x, x)) - tail, tail)


@public(in_float64=True)
def normcdf(x: tensor) -> Any:
    # The exponent comes from x itself: rounding x/√2 first would cost hundreds of ulps in the tail.
    tail = _scaled_tail(magnitude(x) * math.sqrt(0.5)) * extended_exp(*two_product(x * -0.5, x), halvings=1)
    return select(x > 0, 1 - tail, tail)


def _inverse(x: Any, tail: Any) -> Any:
    """erfinv(x), given also tail = 1 − |x|, which is the more exact of the two when it is small."""

    def solve(target: tensor) -> tensor:
        # log(erfc(z)) is concave and below −z², so Newton's method closes in from above.
        def step(count: tensor, z: tensor) -> list[Any]:
            scaled = _scaled_tail(z)
            return [count + 1, fma(log(scaled) - fma(z, z, target), scaled * (math.sqrt(math.pi) / 2), z)]

        return loop(lambda count, _: count < _NEWTON_STEPS, step, 0, root(-target))[1]

    far = select(tail == 0, math.inf, map_scalars(solve, log(tail))[0])
    return select(tail > 0.5, x * polynomial(fits.ERFINV, x * x), with_sign(far, x))


@public(in_float64=True)
def erfinv(x: tensor) -> Any:
    return _inverse(x, 1 - magnitude(x))


@public(in_float64=True)
def erfcinv(y: tensor) -> Any:
    return _inverse(1 - y, minimum(y, 2 - y))


@public(in_float64=True)
def normcdfinv(p: tensor) -> Any:
    return math.sqrt(2) * _inverse(p + p - 1, 2 * minimum(p, 1 - p))


@public(in_float64=True)
def tgamma(x: tensor) -> Any:
    """With x = n + f, the recurrence Γ(x + 1) = x·Γ(x) leads to Γ(1 + f)."""
    bounded = limited(x, 200.5)  # beyond which it has overflowed, or vanished
    n = nearest(bounded)
    f, rises = bounded - n, n > 0
    scale = select(magnitude(n) > 100, 2.0**-400, like(x, 1))  # keeps the long products finite

    def multiply(first: tensor, last: tensor, f: tensor, scale: tensor) -> tensor:
        def step(k: tensor, high: tensor, low: tensor) -> list[Any]:
            high, lost = two_product(high, f + k)
            return [k + 1, high, fma(low, f + k, lost)]

        _, high, low = loop(lambda k, *_: k <= last, step, first, scale, like(f, 0))
        return high + low  # type: ignore[no-any-return]

    (factors,) = map_scalars(multiply, select(rises, 1, n), select(rises, n - 1, 0), f, scale)
    reciprocal = fma(polynomial(fits.RGAMMA, f), f, 1)
    result = select(rises, factors / reciprocal / scale, scale / (factors * reciprocal))
    far = with_sign(0, sinpi(x))
    result = select(x < -200, far, result)
    return select(x == 0, 1 / x, select((x < 0) & (nearest(x) == x), math.nan, result))


def _log_gamma(x: tensor) -> Any:
    """For x ≥ −½. Near zero it steps to Γ(1 + f) or Γ(2 + f); further out it takes Stirling's series."""
    n = nearest(x)
    f, factors = x - n, like(x, 1)
    for k in range(2, math.ceil(_STIRLING_FROM) - 1):
        factors = select(n > k, factors * (f + k), factors)
    is_far = x >= _STIRLING_FROM
    logarithm = log(select(is_far | (n == 0), magnitude(x), factors))
    slope = select(n < 2, polynomial(fits.LGAMMA1, f), polynomial(fits.LGAMMA, f))
    near = fma(f, slope, select(n == 0, -logarithm, logarithm))
    inverse = 1 / x
    rest = fma(polynomial(fits.STIRLING, inverse * inverse), inverse, (math.log(math.tau) - 1) / 2)
    return select(is_far, fma(x - 0.5, logarithm - 1, rest), near)


@public(in_float64=True)
def lgamma(x: tensor) -> Any:
    reflects = x < -0.5
    direct = _log_gamma(select(reflects, -x, x))
    result = select(reflects, log(math.pi / magnitude(x * sinpi(x))) - direct, direct)
    is_pole = (x <= 0) & (nearest(x) == x)
    return select(is_pole, math.inf, select(is_finite(x), result, magnitude(x)))
