"""IEEE arithmetic in every format and rounding mode, to the bit.

Narrow results are worked out in float64 and rounded once. Where float64 itself is inexact the result is
rounded to odd, which keeps enough of the lost tail for any later, shorter rounding to come out right.
"""

from __future__ import annotations

import functools
import math
import sys
from collections.abc import Callable
from fractions import Fraction

import attrs
import numpy as np

from ptxedsl.emulator.values import F16, F32, F64, S64, U8, U16, U32, U64, Values

TO_INTEGER = {"rn": np.rint, "rz": np.trunc, "rm": np.floor, "rp": np.ceil}


@attrs.frozen(eq=False)
class Format:
    precision: int  # significant bits, the hidden one included
    lowest_exponent: int  # of a normal number
    largest: float
    decode: Callable[[Values], Values]  # a register's content as float32 or float64
    store: Callable[[Values], Values]  # the inverse, for values that the format holds exactly
    rounds_from: tuple[np.dtype[np.floating], ...] = ()  # what `store` also rounds to nearest correctly

    def encode(self, values: Values, mode: str = "rn") -> Values:
        if mode == "rn" and values.dtype in self.rounds_from:
            return self.store(values)
        return self.store(self.round(values.astype(F64, copy=False), mode))

    def round(self, values: Values, mode: str) -> Values:
        shift = np.maximum(np.frexp(values)[1], self.lowest_exponent + 1) - self.precision
        scaled = np.ldexp(values, -shift)
        whole = np.trunc(scaled + np.copysign(0.5, scaled)) if mode == "rna" else TO_INTEGER[mode](scaled)
        rounded = np.ldexp(whole, shift)
        overflows = (np.abs(rounded) > self.largest) & np.isfinite(values)
        if not overflows.any():
            return rounded
        top = self.largest if mode in ("rz", "rm") else np.inf
        bottom = -self.largest if mode in ("rz", "rp") else -np.inf
        return np.where(overflows, np.where(values > 0, top, bottom), rounded)

    def round_at_random(self, singles: Values, random: Values) -> Values:
        """`.rs`: away from zero if adding the random bits to those that are dropped carries."""
        dropped = SINGLE.precision - self.precision
        wide = singles.astype(F64)
        unit = np.maximum(np.frexp(wide)[1], self.lowest_exponent + 1) - self.precision
        nudged = np.abs(np.ldexp(wide, -unit)) + (random & ((1 << dropped) - 1)) * 2.0**-dropped
        return np.copysign(np.ldexp(np.trunc(nudged), unit), wide)

    def flush(self, values: Values) -> Values:
        """Subnormal numbers become zeros of their sign."""
        return values * (np.abs(values) >= 2.0**self.lowest_exponent)


def _store_bfloat16(values: Values) -> Values:
    bits = values.astype(F32, copy=False).view(U32)
    rounded = ((bits + 0x7FFF + ((bits >> 16) & 1)) >> 16).astype(U16)
    rounded[values != values] = 0x7FFF
    return rounded


def _small(bits: int, precision: int, lowest_exponent: int, largest: float) -> Format:
    """Of 8 bits or fewer. The largest code stands for NaN, even where the format has none."""
    half = 1 << (bits - 1)

    @functools.cache
    def table() -> Values:
        exponent, fraction = np.divmod(np.arange(half), 1 << (precision - 1))
        significand = fraction + (exponent > 0) * (1 << (precision - 1))
        magnitudes = np.ldexp(significand, np.maximum(exponent, 1) + lowest_exponent - precision)
        magnitudes[magnitudes > largest] = np.nan
        if (bits, precision) == (8, 3):  # only e5m2 has infinities
            magnitudes[0x7C] = np.inf
        return np.resize(np.concatenate([magnitudes, -magnitudes]).astype(F32), 256)

    def store(values: Values) -> Values:
        codes = np.searchsorted(table()[:half], np.abs(values)) | (np.signbit(values) * half)
        return np.where(values != values, half - 1, codes).astype(U8)

    return Format(precision, lowest_exponent, largest, lambda codes: table()[codes], store)


def _decode_scale(codes: Values) -> Values:
    return np.where(codes == 0xFF, np.nan, np.ldexp(1.0, codes.astype(S64) - 127)).astype(F32)


def _store_scale(values: Values) -> Values:
    """There is no zero: whatever is too small becomes the least power of two."""
    codes = np.frexp(np.maximum(np.abs(values), 2.0**-127))[1] + 126
    return np.where(np.isfinite(values), codes, 0xFF).astype(U8)


def _same(values: Values) -> Values:
    return values


HALF = Format(
    11, -14, 65504.0, lambda bits: bits.view(F16).astype(F32), lambda x: x.astype(F16).view(U16), (F32, F64)
)
BFLOAT = Format(
    8, -126, 255 * 2.0**120, lambda bits: (bits.astype(U32) << 16).view(F32), _store_bfloat16, (F32,)
)
TENSOR_FLOAT = Format(
    11, -126, 2047 * 2.0**117, lambda bits: (bits & 0xFFFFE000).view(F32), lambda x: x.astype(F32).view(U32)
)
SINGLE = Format(24, -126, (2**24 - 1) * 2.0**104, _same, lambda x: x.astype(F32, copy=False), (F32, F64))
DOUBLE = Format(53, -1022, sys.float_info.max, _same, lambda x: x.astype(F64, copy=False), (F32, F64))
SCALE = Format(1, -127, 2.0**127, _decode_scale, _store_scale)
_E4M3 = _small(8, 4, -6, 448.0)
FORMATS = {
    "f16": HALF,
    "bf16": BFLOAT,
    "tf32": TENSOR_FLOAT,
    "f32": SINGLE,
    "f64": DOUBLE,
    "e4m3": _E4M3,
    "e5m2": _small(8, 3, -14, 57344.0),
    "e2m3": _small(6, 4, 0, 7.5),
    "e3m2": _small(6, 3, -2, 28.0),
    "e2m1": _small(4, 2, 0, 6.0),
    "ue4m3": attrs.evolve(_E4M3, decode=lambda codes: _E4M3.decode(codes & 0x7F)),
    "ue8m0": SCALE,
}


def saturate(values: Values) -> Values:
    """`.sat`: into [0, 1], with NaN and −0 as +0."""
    return np.where(values > 0, np.minimum(values, 1), 0)


def rectify(values: Values) -> Values:
    """`.relu`: NaN stays."""
    return np.where(values <= 0, 0, values)


def _two_sum(a: Values, b: Values) -> tuple[Values, Values]:
    """The rounded sum, and exactly what the rounding lost."""
    total = a + b
    from_b = total - a
    return total, (a - (total - from_b)) + (b - from_b)


def _sign_zero(total: Values, a: Values, b: Values, mode: str) -> Values:
    """Terms that cancel give −0 when rounding down."""
    if mode != "rm":
        return total
    return np.where((total == 0) & (np.signbit(a) | np.signbit(b)), -0.0, total)


def sum_to_odd(a: Values, b: Values, mode: str = "rn") -> Values:
    """The float64 sum, made odd if inexact, ready to be rounded in `mode` to a shorter format."""
    total, lost = _two_sum(a, b)
    bits = total.view(S64)
    nudge = (np.abs(lost) > 0) & ((bits & 1) == 0)
    return _sign_zero((bits + nudge * np.where((lost > 0) == (total > 0), 1, -1)).view(F64), a, b, mode)


def fma_single(a: Values, b: Values, c: Values) -> Values:
    product = np.multiply(a, b, dtype=F64)
    total = product + c
    rounded = total.astype(F32)
    # Rounding twice goes wrong only if the first rounding lands halfway between two float32 values.
    if np.count_nonzero(((total.view(U64) & 0x0FFFFFFF) == 0) & (rounded != total)):
        return sum_to_odd(product, c.astype(F64)).astype(F32)
    return rounded


def add_double(a: Values, b: Values, mode: str) -> Values:
    """In a directed rounding mode."""
    total = a + b
    larger = np.abs(a) >= np.abs(b)
    lost = np.where(larger, b - (total - a), a - (total - b))  # an overflow loses an infinity, as it should
    lower = (lost < 0) & ((mode == "rm") | ((mode == "rz") & (total > 0)))
    higher = (lost > 0) & ((mode == "rp") | ((mode == "rz") & (total < 0)))
    total = np.where(lower | higher, np.nextafter(total, np.where(lower, -np.inf, np.inf)), total)
    return _sign_zero(total, a, b, mode)


def _split(values: Values) -> tuple[Values, Values]:
    scaled = values * (2.0**27 + 1)
    high = scaled - (scaled - values)
    return high, values - high


def _fma_in_range(a: Values, b: Values, c: Values) -> tuple[Values, Values]:
    """By Boldo and Melquiond's method, and where that holds: nothing may overflow or underflow."""
    product, (a_high, a_low), (b_high, b_low) = a * b, _split(a), _split(b)
    tail = ((a_high * b_high - product) + a_high * b_low + a_low * b_high) + a_low * b_low
    total, lost = _two_sum(product, c)
    fused = total + sum_to_odd(lost, tail)
    return fused, np.isfinite(fused) & (np.abs(product) > 2.0**-900) & np.isfinite(tail + lost)


def _fma_rescaled(a: Values, b: Values, c: Values) -> tuple[Values, Values]:
    """The same with the product scaled to about 1. Scaling back would round a subnormal result twice."""
    (a, a_exponent), (b, b_exponent) = np.frexp(a), np.frexp(b)
    addend = np.ldexp(c, -a_exponent - b_exponent)
    fused = np.ldexp(_fma_in_range(a, b, addend)[0], a_exponent + b_exponent)
    swamps, is_whole = np.abs(addend) > 2.0**60, (c == 0) | (np.abs(addend) > sys.float_info.min)
    return np.where(swamps, c, fused), swamps | (is_whole & (np.abs(fused) > sys.float_info.min))


def fma_double(a: Values, b: Values, c: Values, mode: str) -> Values:
    a, b, c = np.broadcast_arrays(a, b, c)
    product = a * b
    result: Values
    plain = (a == 0) | (b == 0) | ~(np.isfinite(a) & np.isfinite(b) & np.isfinite(c))
    result = np.where(
        np.isfinite(a) & np.isfinite(b) & np.isinf(c), c, _sign_zero(product + c, product, c, mode)
    )
    hard = ~plain
    for method in (_fma_in_range, _fma_rescaled) if mode == "rn" else ():
        if hard.any():
            fused, holds = method(a, b, c)
            result = np.where(hard & holds, fused, result)
            hard &= ~holds
    return _redo_exactly(result, hard, lambda x, y, z: x * y + z, (a, b, c), mode)


def _root(value: Fraction) -> Fraction:
    """The square root, or a fraction that rounds to float64 as the root does."""
    scaled = int(value * (1 << 2400))
    root = math.isqrt(scaled)
    return Fraction(2 * root + (root * root != scaled), 2 << 1200)


_EXACT: dict[np.ufunc, Callable[..., Fraction]] = {
    np.multiply: Fraction.__mul__,
    np.divide: Fraction.__truediv__,
    np.reciprocal: lambda value: 1 / value,
    np.sqrt: _root,
}


def directed_double(operation: np.ufunc, mode: str, *operands: Values) -> Values:
    """A float64 product, quotient or root in a directed rounding mode."""
    operands = tuple(np.broadcast_arrays(*operands))
    result = operation(*operands)
    ordinary = np.logical_and.reduce([np.isfinite(x) & (x != 0) for x in operands]) & (result == result)
    return _redo_exactly(result, ordinary, _EXACT[operation], operands, mode)


def _redo_exactly(
    result: Values, where: Values, exact: Callable[..., Fraction], operands: tuple[Values, ...], mode: str
) -> Values:
    for lane in where.nonzero()[0].tolist():
        result[lane] = _round_fraction(exact(*(Fraction(x[lane]) for x in operands)), mode)
    return result


def _round_fraction(value: Fraction, mode: str) -> float:
    if not value:
        return -0.0 if mode == "rm" else 0.0
    try:
        nearest = float(value)
    except OverflowError:
        nearest = math.inf if value > 0 else -math.inf
    if mode == "rn" or nearest == value:
        return nearest
    if mode == "rm" or (mode == "rz" and value > 0):
        return math.nextafter(nearest, -math.inf) if nearest > value else nearest
    return math.nextafter(nearest, math.inf) if nearest < value else nearest
