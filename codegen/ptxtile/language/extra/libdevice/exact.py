"""Functions of a float's sign, exponent and digits, remainders, and lengths of vectors."""

from __future__ import annotations

import functools
import math
from typing import Any

from ptxtile.language.arithmetic import maximum, minimum
from ptxtile.language.casts import convert, reinterpret
from ptxtile.language.dtypes import int32, int64
from ptxtile.language.extra.libdevice.primitives import (
    bits_of,
    decompose,
    define,
    fma,
    instruction,
    is_finite,
    like,
    magnitude,
    power_of_two,
    precision,
    product,
    public,
    reciprocal_root,
    root,
    select,
    truncate,
    two_product,
    with_sign,
)
from ptxtile.language.regions import loop, map_scalars
from ptxtile.language.tensors import tensor

define("copysign", "ff dd", with_sign)
define("isnan", "f d", lambda x: x != x)
define("isinf", "f d", lambda x: magnitude(x) == math.inf)
define("finitef", "f", is_finite)
define("isfinited", "d", is_finite)
define("signbit", "f d", lambda x: convert(bits_of(x) < 0, int32))
define("fdim", "ff dd", lambda x, y: select(x <= y, 0, x - y))


@public()
def round(x: tensor) -> Any:
    """To the nearest integer, with halves away from zero."""
    return truncate(instruction("add.rz", x, with_sign(0.5, x)))


@public()
def llround(x: tensor) -> Any:
    return convert(round(x), int64)


@public()
def ilogb(x: tensor) -> Any:
    size, lowest = magnitude(x), int32.get_int_min_value()
    return select(size > 0, select(is_finite(x), decompose(size, 1)[1], int32.get_int_max_value()), lowest)


@public()
def logb(x: tensor) -> Any:
    return select(x == 0, -math.inf, select(is_finite(x), convert(ilogb(x), x.dtype), magnitude(x)))


@public("fi di")
def ldexp(x: tensor, n: Any) -> Any:
    highest = x.dtype.exponent_bias
    lowest = 1 - highest
    for _ in range(2):
        # A step down stops well short, so that only the last product can round.
        step = select(n > highest, highest, select(n < lowest, lowest + precision(x), 0))
        x, n = product(x, power_of_two(step, x)), n - step
    return product(x, power_of_two(minimum(maximum(n, lowest), highest), x))


define("scalbn", "fi di", ldexp)


@public("ff dd")
def nextafter(x: tensor, toward: tensor) -> Any:
    moved = reinterpret(bits_of(x) + select((x < toward) == (x > 0), 1, -1), x.dtype)
    smallest = with_sign(x.dtype.element.decode(1), toward)
    result = select(x == toward, toward, select(x == 0, smallest, moved))
    return select((x == x) & (toward == toward), result, math.nan)


def _leftover(size: tensor, unit: tensor) -> Any:
    """What is left of one magnitude after taking away as many of another as fit, exactly."""
    most = 2.0 ** (precision(size) - 1)

    def divide_out(size: tensor, unit: tensor) -> tensor:
        def step(rest: tensor, chunk: tensor) -> list[Any]:
            # A quotient too long to be exact waits for a larger multiple of the unit.
            count = truncate(instruction("div.rz", rest, chunk))
            fits = count < most
            return [select(fits, fma(-count, chunk, rest), rest), select(fits, unit, chunk * (most / 2))]

        return loop(lambda rest, _: rest >= unit, step, size, unit)[0]

    return map_scalars(divide_out, select(is_finite(size) & (unit > 0), size, math.nan), unit)[0]


@public("ff dd")
def fmod(x: tensor, y: tensor) -> Any:
    return with_sign(_leftover(magnitude(x), magnitude(y)), x)


@public("ff dd")
def remainder(x: tensor, y: tensor) -> Any:
    unit = magnitude(y)
    rest = _leftover(magnitude(x), unit + unit)
    is_odd = rest >= unit
    rest = select(is_odd, rest - unit, rest)
    rest = select((rest + rest > unit) | ((rest + rest == unit) & is_odd), rest - unit, rest)
    return select(bits_of(x) < 0, -rest, rest)


def _length(*sides: tensor, inverse: bool) -> Any:
    """Scales by a power of two first, so that no square overflows or vanishes."""
    sizes = [magnitude(side) for side in sides]
    largest, bias = functools.reduce(maximum, sizes), sides[0].dtype.exponent_bias
    edge, factor = 2.0 ** (bias * 5 // 16), 2.0 ** (bias * 45 // 64)
    down, up = (
        select(largest > edge, 1 / by, select(largest < 1 / edge, by, like(largest, 1)))
        for by in (factor, 1 / factor)
    )
    total = like(largest, 0)
    if inverse:
        low = total
        for size in sizes:
            square, lost = two_product(size * down, size * down)
            before, total = total, total + square
            low += lost + (minimum(before, square) - (total - maximum(before, square)))
        return select(largest == math.inf, 0, product(reciprocal_root(total, low), down))
    for size in sizes:
        total = fma(size * down, size * down, total)
    return select(largest == math.inf, largest, product(root(total), up))  # infinite even beside a NaN


for _name, _count in (("hypot", 2), ("norm3d", 3), ("norm4d", 4)):
    _signatures = f"{'f' * _count} {'d' * _count}"
    define(_name, _signatures, functools.partial(_length, inverse=False))
    define(f"r{_name}", _signatures, functools.partial(_length, inverse=True))
