"""Bessel functions, computed in float64."""

from __future__ import annotations

import math
from typing import Any, Final

from ptxtile.language.casts import convert
from ptxtile.language.dtypes import float64, int32
from ptxtile.language.extra.libdevice import fits
from ptxtile.language.extra.libdevice.exponentials import exp, log
from ptxtile.language.extra.libdevice.primitives import (
    bits_of,
    fma,
    is_finite,
    like,
    magnitude,
    polynomial,
    public,
    root,
    select,
)
from ptxtile.language.extra.libdevice.trigonometry import sine_and_cosine
from ptxtile.language.regions import branch, loop, map_scalars
from ptxtile.language.tensors import tensor

_FAR: Final = 8  # from here on, the asymptotic forms hold


def _near(table: Any, x: tensor) -> Any:
    return polynomial(table, fma(x, x * (2 / _FAR**2), -1))


def _asymptotic(order: int, x: tensor) -> tuple[Any, Any]:
    """J and Y for large x, from Hankel's expansion."""
    inverse = 1 / x
    z = inverse * inverse * _FAR**2
    p = polynomial((fits.P0, fits.P1)[order], z)
    q = polynomial((fits.Q0, fits.Q1)[order], z) * inverse
    sine, cosine = sine_and_cosine(x)
    # √2 times the cosine and the sine of x − (2·order + 1)·π/4
    c, s = (sine - cosine, -sine - cosine) if order else (cosine + sine, sine - cosine)
    amplitude = (1 / math.sqrt(math.pi)) / root(x)
    first, second = (select(x == math.inf, 0, amplitude * wave) for wave in (p * c - q * s, p * s + q * c))
    return first, second


@public(in_float64=True)
def j0(x: tensor) -> Any:
    size = magnitude(x)
    return select(size < _FAR, select(x == 0, 1, _near(fits.J0, x)), _asymptotic(0, size)[0])


@public(in_float64=True)
def j1(x: tensor) -> Any:
    size = magnitude(x)
    far = _asymptotic(1, size)[0]
    return select(size < _FAR, x * _near(fits.J1, x), select(x < 0, -far, far))


@public(in_float64=True)
def y0(x: tensor) -> Any:
    near = fma(log(x) * (2 / math.pi), _near(fits.J0, x), _near(fits.Y0, x))
    return select(x < _FAR, near, _asymptotic(0, x)[1])


@public(in_float64=True)
def y1(x: tensor) -> Any:
    near = x * fma(log(x) * (2 / math.pi), _near(fits.J1, x), _near(fits.Y1, x)) - (2 / math.pi) / x
    return select(x == 0, -math.inf, select(x < _FAR, near, _asymptotic(1, x)[1]))


def _forward_recurrence(n: tensor, x: tensor, zeroth: tensor, first: tensor) -> Any:
    """Order n from orders 0 and 1, by the recurrence that J and Y share."""

    def step(k: tensor, before: tensor, now: tensor) -> list[Any]:
        return [k + 1, now, fma(2 * convert(k, float64) / x, now, -before)]

    _, _, last = loop(lambda k, _, now: (k < n) & is_finite(now), step, 1, zeroth, first)
    return select(n == 0, zeroth, last)


def _backward_recurrence(n: tensor, x: tensor, zeroth: tensor, first: tensor) -> Any:
    """J of an order above x, where only this direction is stable. It runs on the ratios J[k]/J[k − 1]."""

    def step(k: tensor, ratio: tensor, total: tensor) -> list[Any]:
        ratio = x / fma(-x, ratio, 2 * convert(k, float64))
        return [k - 1, ratio, select(k <= n, total * ratio, total)]

    start = n + 20 + convert(root(40 * convert(n, float64)), int32)
    _, ratio, total = loop(lambda k, *_: k > 1, step, start, like(x, 0), like(x, 1))
    # Of J0 and J1, start from the one that is further from a zero.
    return total * select(magnitude(first) > magnitude(zeroth), first, zeroth * x / fma(-x, ratio, 2))


@public("if id", in_float64=True)
def jn(n: tensor, x: tensor) -> Any:
    def one(*args: tensor) -> tensor:
        n, x = args[:2]
        return branch(
            (n < 2) | (convert(n, float64) < x),
            lambda: [_forward_recurrence(*args)],
            lambda: [_backward_recurrence(*args)],
        )[0]

    size = magnitude(x)
    (value,) = map_scalars(one, n, size, j0(size), j1(size))
    return select(n < 0, math.nan, select((bits_of(x) < 0) & (n & 1 == 1), -value, value))


@public("if id", in_float64=True)
def yn(n: tensor, x: tensor) -> Any:
    return select(n < 0, math.nan, map_scalars(_forward_recurrence, n, x, y0(x), y1(x))[0])


def _asymptotic_modified(table: Any, size: tensor) -> Any:
    half = exp(size * 0.5)  # squared last, since exp(size) overflows before the result does
    return select(size == math.inf, size, half * (polynomial(table, 2 * _FAR / size - 1) / root(size)) * half)


@public(in_float64=True)
def cyl_bessel_i0(x: tensor) -> Any:
    size = magnitude(x)
    return select(size < _FAR, polynomial(fits.I0, x * x), _asymptotic_modified(fits.I0_FAR, size))


@public(in_float64=True)
def cyl_bessel_i1(x: tensor) -> Any:
    size = magnitude(x)
    far = _asymptotic_modified(fits.I1_FAR, size)
    return select(size < _FAR, x * polynomial(fits.I1, x * x), select(x < 0, -far, far))
