"""Circular functions and their inverses."""

from __future__ import annotations

import functools
import math
from typing import Any, Final

from ptxtile.language import dtypes
from ptxtile.language.arithmetic import maximum, minimum, umulhi
from ptxtile.language.casts import convert, reinterpret
from ptxtile.language.dtypes import int32
from ptxtile.language.extra.libdevice import fits
from ptxtile.language.extra.libdevice.primitives import (
    bits_of,
    divide,
    fma,
    instruction,
    like,
    magnitude,
    nearest,
    nearest_product,
    odd_polynomial,
    polynomial,
    public,
    root,
    select,
    times,
    truncate,
    two_product,
    width,
    with_sign,
)
from ptxtile.language.regions import branch, map_scalars
from ptxtile.language.shapes import lookup
from ptxtile.language.tensors import tensor

# Up to here, three parts of π/2 give the remainder, and the quotient is at most slightly misrounded.
_NEAR: Final = {32: 2.0**17, 64: 2.0**30}


@functools.cache
def _words_of_two_over_pi(bits: int) -> tuple[int, ...]:
    """Its binary digits in words, after one word of zeros."""
    count = {32: 8, 64: 20}[bits]
    return tuple(
        fits.TWO_OVER_PI >> (fits.TWO_OVER_PI_BITS - bits * i) & ((1 << bits) - 1) for i in range(count)
    )


def _reduce_far(x: tensor) -> list[tensor]:
    """Payne and Hanek's reduction. For x = m·2^e, the digits of 2/π above 2^(2−e) make only whole
    turns, so three words from there on, times the integer m, give the quadrant and the remainder."""
    bits, fraction_bits = width(x), x.dtype.fp_mantissa_width
    word, signed = (dtypes.get_int_dtype(bits, sign) for sign in (False, True))
    raw = reinterpret(magnitude(x), word)
    m = raw & ((1 << fraction_bits) - 1) | 1 << fraction_bits
    skipped = convert(raw >> fraction_bits, int32) + (bits - 2 - x.dtype.exponent_bias - fraction_bits)
    first, shift = skipped >> (bits.bit_length() - 1), convert(skipped & (bits - 1), word)
    digits = _words_of_two_over_pi(bits)
    words = [lookup(digits[i : len(digits) - 3 + i], first, word) for i in range(4)]  # one index for all
    top, middle, bottom = (words[i] << shift | words[i + 1] >> (bits - shift) for i in range(3))
    partial = m * middle
    low = partial + umulhi(m, bottom)
    high = m * top + umulhi(m, middle) + convert(low < partial, word)
    quadrant = convert((high + (1 << (bits - 3))) >> (bits - 2), int32)
    # The fraction of a quarter turn, in two signed words so that nothing cancels when they are added.
    lower = reinterpret(low << 2, signed)
    upper = reinterpret(high << 2 | low >> (bits - 2), signed)
    leading = convert(upper, x.dtype) + convert(lower < 0, x.dtype)
    dropped = upper - convert(leading, signed) + convert(lower < 0, signed)
    trailing = fma(convert(lower, x.dtype), 2.0**-bits, convert(dropped, x.dtype))
    r = times(leading, fits.HALF_PI, trailing * (math.pi / 2))
    scale = fma(x, 0, with_sign(2.0**-bits, x))  # NaN for an infinity
    return [select(x < 0, -quadrant, quadrant), r * scale]


def _reduce_near(x: tensor) -> tuple[tensor, tensor]:
    """An int32 q and an r within about π/4 of zero, with x = q·π/2 + r, for x up to `_NEAR`."""
    (quadrant, n), r = nearest_product(x, 2 / math.pi), x
    for part in fits.HALF_PI[width(x)]:
        r = fma(n, -part, r)
    return quadrant, r


def _reduce(x: tensor) -> list[tensor]:
    """The same for any x, up to whole turns."""

    def redo_if_far(x: tensor, *near: tensor) -> tuple[tensor, ...]:
        return tuple(branch(magnitude(x) > _NEAR[width(x)], lambda: _reduce_far(x), lambda: near))

    return map_scalars(redo_if_far, x, *_reduce_near(x))


def _cosine_near_zero(r: tensor) -> Any:
    square = r * r
    return fma(polynomial(fits.COS, square), square, 1)


def _sine(quadrant: tensor, r: tensor) -> Any:
    value = select(quadrant & 1 == 0, odd_polynomial(fits.SIN, r), _cosine_near_zero(r))
    return select(quadrant & 2 == 0, value, -value)


def _cosine(quadrant: tensor, r: tensor) -> Any:
    value = select(quadrant & 1 == 0, _cosine_near_zero(r), odd_polynomial(fits.SIN, r))
    return select((quadrant + 1) & 2 == 0, value, -value)


def sine_and_cosine(x: tensor, *, is_near: bool = False) -> tuple[Any, Any]:
    """With `is_near`, x is known to be within `_NEAR` of zero."""
    quadrant, r = _reduce_near(x) if is_near else _reduce(x)
    return _sine(quadrant, r), _cosine(quadrant, r)


@public()
def sin(x: tensor) -> Any:
    return select(x == 0, x, _sine(*_reduce(x)))


@public()
def cos(x: tensor) -> Any:
    return _cosine(*_reduce(x))


@public()
def tan(x: tensor) -> Any:
    quadrant, r = _reduce(x)
    sine, cosine, is_even = odd_polynomial(fits.SIN, r), _cosine_near_zero(r), quadrant & 1 == 0
    above, below = select(is_even, sine, -cosine), select(is_even, cosine, sine)
    if width(x) == 32:
        return select(x == 0, x, divide(above, below))
    # Correct the quotient for what was lost in rounding the sine and the cosine.
    square, square_lost = two_product(r, r)
    sine_lost = fma(polynomial(fits.SIN, square) * square, r, r - sine)
    cosine_lost = fma(square_lost, -0.5, fma(polynomial(fits.COS, square), square, 1 - cosine))
    inverse = instruction("rcp.rn", below)
    quotient = above * inverse
    residual = fma(-quotient, below, above) + select(is_even, sine_lost, -cosine_lost)
    residual = fma(-quotient, select(is_even, cosine_lost, sine_lost), residual)
    return select(x == 0, x, fma(residual, inverse, quotient))


def _reduce_half_turns(x: tensor) -> tuple[Any, Any]:
    doubled = 2 * fma(nearest(x * 0.5), -2, x)
    n = nearest(doubled)
    return convert(n, int32), times(doubled - n, fits.HALF_PI)


@public()
def sinpi(x: tensor) -> Any:
    return select(truncate(x) == x, x * 0, _sine(*_reduce_half_turns(x)))


@public()
def cospi(x: tensor) -> Any:
    value = _cosine(*_reduce_half_turns(x))
    return select(value == 0, 0, value)


def _from_right_angles(count: int, angle: tensor) -> Any:
    """count·π/2 − angle."""
    high, low, _ = fits.HALF_PI[width(angle)]
    return count * high - (angle - count * low)


@public()
def atan(x: tensor) -> Any:
    size = magnitude(x)
    angle = odd_polynomial(fits.ATAN, select(size > 1, divide(1, size), size))
    return with_sign(select(size > 1, _from_right_angles(1, angle), angle), x)


@public("ff dd")
def atan2(y: tensor, x: tensor) -> Any:
    rise, run = magnitude(y), magnitude(x)
    slope = divide(minimum(rise, run), maximum(rise, run))
    slope = select(rise == run, select(run == 0, 0, like(x, 1)), slope)  # two zeros, or two infinities
    angle = odd_polynomial(fits.ATAN, slope)
    is_left = bits_of(x) < 0
    steep = _from_right_angles(1, select(is_left, -angle, angle))
    angle = select(rise > run, steep, select(is_left, _from_right_angles(2, angle), angle))
    return select((x == x) & (y == y), with_sign(angle, y), math.nan)


def _arcsine(x: tensor) -> tuple[Any, Any, Any]:
    """Whether |x| is above ½, then t and p. t + p·t is asin(|x|) if it is not, else acos(|x|)/2."""
    size = magnitude(x)
    is_far = size > 0.5
    square = select(is_far, fma(size, -0.5, 0.5), size * size)
    return is_far, select(is_far, root(square), size), polynomial(fits.ASIN, square) * square


@public()
def asin(x: tensor) -> Any:
    (is_far, t, p), (high, low, _) = _arcsine(x), fits.HALF_PI[width(x)]
    return with_sign(select(is_far, fma(t, -2, high) + fma(p, -2 * t, low), fma(p, t, t)), x)


@public()
def acos(x: tensor) -> Any:
    is_far, t, p = _arcsine(x)
    angle = fma(p, t, t)
    far = select(x < 0, _from_right_angles(2, angle + angle), angle + angle)
    return select(is_far, far, _from_right_angles(1, with_sign(angle, x)))
