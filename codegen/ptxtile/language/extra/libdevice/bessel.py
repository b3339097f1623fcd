"""Bessel functions, computed in float64."""

from __future__ import annotations

import math
from typing import Any, Final

from ptxtile.language.casts import convert
from ptxtile.language.dtypes import float64, int32
from ptxtile.language.extra.libdevice import fits
from ptxtile.language.extra.libdevice.exponentials import exp, log
from ptxtile.language.extra.libdevice.primitives import (
    Table,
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
from ptxtile.language.shapes import lookup
from ptxtile.language.tensors import tensor

_SMALL: Final = 0.5  # below this, series about the origin serve
_FAR: Final = 8  # from here on, the asymptotic forms hold
_TAYLOR_TERMS: Final = 24


def _taylor(table: Table, order: int, x: tensor) -> Any:
    """J or Y between `_SMALL` and `_FAR`, as a Taylor series about a tabulated point.

    The table gives the first two terms, and Bessel's equation gives each other from the four before it.
    """
    entries, index = table[64], convert((x - _SMALL) * 4, int32)
    count = len(entries) // 3
    centre, value, slope = (
        lookup(entries[at : at + count], index, float64) for at in range(0, 3 * count, count)
    )
    d = x - centre
    h, square = d / centre, d * d
    terms = [like(x, 0), like(x, 0), value, slope * d]
    for k in range(_TAYLOR_TERMS - 2):
        first, second, third, fourth = terms[-4:]
        of_square = square * fma(fma(first, h, 2 * second), h, third)
        of_ratio = fma((k * k - order * order) * h, third, (k + 1) * (2 * k + 1) * fourth)
        terms.append(fma(of_ratio, h, of_square) * (-1 / ((k + 1) * (k + 2))))
    return value + fma(slope, d, sum(reversed(terms[4:])))


def _piecewise(x: tensor, small: Any, table: Table, order: int, far: Any) -> Any:
    return select(x < _SMALL, small, select(x < _FAR, _taylor(table, order, x), far))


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
    return _piecewise(size, polynomial(fits.J0, x * x), fits.J0_CENTRES, 0, _asymptotic(0, size)[0])


@public(in_float64=True)
def j1(x: tensor) -> Any:
    size = magnitude(x)
    value = _piecewise(size, size * polynomial(fits.J1, x * x), fits.J1_CENTRES, 1, _asymptotic(1, size)[0])
    return select(bits_of(x) < 0, -value, value)


@public(in_float64=True)
def y0(x: tensor) -> Any:
    small = fma(log(x) * (2 / math.pi), polynomial(fits.J0, x * x), polynomial(fits.Y0, x * x))
    return _piecewise(x, small, fits.Y0_CENTRES, 0, _asymptotic(0, x)[1])


@public(in_float64=True)
def y1(x: tensor) -> Any:
    regular = fma(log(x) * (2 / math.pi), polynomial(fits.J1, x * x), polynomial(fits.Y1, x * x))
    small = select(x == 0, -math.inf, x * regular - (2 / math.pi) / x)
    return _piecewise(x, small, fits.Y1_CENTRES, 1, _asymptotic(1, x)[1])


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
