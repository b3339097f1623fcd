"""Derives the constants and minimax polynomials of the maths library.

python tools/dev/fit_polynomials.py > codegen/ptxtile/language/extra/libdevice/fits.py
"""

import functools
import itertools
import textwrap

import mpmath as mp
import numpy as np

mp.mp.dps = 70
PRECISION = {32: 24, 64: 53}
GRID = 360


def rounded(value, bits):
    return float(np.float32(float(value))) if bits == 32 else float(value)


def parts(value, bits, count):
    """Floats whose exact sum is ever closer to `value`."""
    found = []
    for _ in range(count):
        found.append(rounded(value - mp.fsum(found), bits))
    return found


def peaks(errors, count):
    """The largest error of each run of one sign, cut down to `count` at the ends."""
    runs = itertools.groupby(range(len(errors)), key=lambda i: errors[i] > 0)
    found = [max(run, key=lambda i: abs(errors[i])) for _, run in runs]
    while len(found) > count:
        found.pop(0 if abs(errors[found[0]]) < abs(errors[found[-1]]) else -1)
    return found


def remez(function, low, high, weight, tolerance):
    """The shortest polynomial, constant first, whose weighted error is within the tolerance."""
    low, high = mp.mpf(low), mp.mpf(high)
    xs = [(low + high) / 2 - (high - low) / 2 * mp.cospi((i + 0.5) / mp.mpf(GRID)) for i in range(GRID)]
    ys = [function(x) for x in xs]
    weights = [abs(weight(x, y)) for x, y in zip(xs, ys, strict=True)]
    for size in range(2, 40):
        reference = [int((i + 0.5) * GRID / (size + 1)) for i in range(size + 1)]
        for _ in range(8):
            rows = [
                [xs[i] ** k for k in range(size)] + [(-1) ** n / weights[i]] for n, i in enumerate(reference)
            ]
            *coefficients, level = mp.lu_solve(mp.matrix(rows), mp.matrix([ys[i] for i in reference]))
            if abs(level) > tolerance:  # a lower bound on what this degree can do
                break
            errors = [
                (y - mp.polyval(coefficients[::-1], x)) * w for x, y, w in zip(xs, ys, weights, strict=True)
            ]
            if max(map(abs, errors)) <= tolerance:
                return coefficients
            if len(moved := peaks(errors, size + 1)) == size + 1:
                reference = moved
    raise ArithmeticError("no polynomial fits")


def relative(x, y):
    return 1 / y


def absolute(x, y):
    return 1


def odd_tail(function):
    """P in f(x) = x + x³·P(x²)."""
    return lambda z: (function(mp.sqrt(z)) / mp.sqrt(z) - 1) / z


def of_tail(z, y):
    return z / (1 + z * y)


def erfcx(x):
    if x > 1000:
        return (
            mp.fsum((-1) ** k * mp.fac2(2 * k - 1) / (2 * x * x) ** k for k in range(12)) / x / mp.sqrt(mp.pi)
        )
    return mp.erfc(x) * mp.exp(x * x)


def scaled_erfcx(t):
    x = 4 * (1 + t) / (1 - t)
    return (x + 0.5) * erfcx(x)


def near_origin(function):
    """As a function of x²."""
    return lambda z: function(mp.sqrt(z))


def bessel_centres(function, zero, order):
    """For each quarter of [½, 8), a point to expand about, then the values there, then the slopes.

    Near a zero the point is the float closest to it, which keeps the relative error small.
    """
    zeros = [float(zero(order, count)) for count in (1, 2, 3)]
    middles = [(quarter + 0.5) / 4 for quarter in range(2, 32)]
    points = [next((each for each in zeros if abs(each - middle) < 0.2), middle) for middle in middles]
    return [*points, *(float(function(order, x, derivative=times)) for times in (0, 1) for x in points)]


@functools.cache
def hankel(order, z):
    """P and x·Q at x = 8/√z, where J + iY = √(2/πx)·(P + iQ)·exp(i(x − (2·order + 1)π/4))."""
    x = 8 / mp.sqrt(z)
    wave = mp.mpc(mp.besselj(order, x), mp.bessely(order, x))
    factor = wave * mp.sqrt(mp.pi * x / 2) * mp.expj((2 * order + 1) * mp.pi / 4 - x)
    return factor.real, factor.imag * x


def scaled_i(order):
    """At t = 16/x − 1."""
    return lambda t: mp.besseli(order, 16 / (t + 1)) * mp.exp(-16 / (t + 1)) * mp.sqrt(16 / (t + 1))


def stirling(z):
    x = 1 / mp.sqrt(z)
    return (mp.loggamma(x) - (x - 0.5) * mp.log(x) + x - mp.log(2 * mp.pi) / 2) * x


def y0_rest(x):
    return mp.bessely(0, x) - 2 / mp.pi * mp.log(x) * mp.besselj(0, x)


def y1_rest(x):
    return (mp.bessely(1, x) - 2 / mp.pi * (mp.log(x) * mp.besselj(1, x) - 1 / x)) / x


BOTH, SINGLE, DOUBLE = (32, 64), (32,), (64,)
QUARTER = (mp.pi / 4 * 1.02) ** 2  # a rounded quotient can leave a remainder just past π/4
# name: (what it is, widths, function, interval, weight of an error)
FITS = {
    "EXP": ("(exp(r) − 1 − r) / r²", BOTH, lambda r: (mp.expm1(r) - r) / r**2, (-0.3468, 0.3469), of_tail),
    "LOG": ("(log(1 + f) − f) / f²", BOTH, lambda f: (mp.log1p(f) - f) / f**2, (-0.2930, 0.4143), of_tail),
    "LOG1P": (
        "the same, for 1 + f in [¾, 1½]",
        SINGLE,
        lambda f: (mp.log1p(f) - f) / f**2,
        (-0.2501, 0.5),
        of_tail,
    ),
    "EXP2": ("(2^r − 1) / r", BOTH, lambda r: mp.expm1(r * mp.ln2) / r, (-0.5001, 0.5002), of_tail),
    "LOG2_RATIO": (
        "log2(e)·(2·atanh(u/2) − u − u³/12) / u⁵, in u²",
        BOTH,
        lambda w: (odd_tail(mp.atanh)(w / 4) / 4 - mp.mpf(1) / 12) / w / mp.ln2,
        (0, 0.1178),
        lambda w, y: w * w * 256,
    ),
    "SIN": ("(sin(r) − r) / r³, in r²", BOTH, odd_tail(mp.sin), (0, QUARTER), of_tail),
    "COS": ("(cos(r) − 1) / r², in r²", BOTH, lambda z: (mp.cos(mp.sqrt(z)) - 1) / z, (0, QUARTER), of_tail),
    "ATAN": ("(atan(t) − t) / t³, in t²", BOTH, odd_tail(mp.atan), (0, 1), of_tail),
    "ASIN": ("(asin(t) − t) / t³, in t²", BOTH, odd_tail(mp.asin), (0, 0.25), of_tail),
    "SINH": ("(sinh(x) − x) / x³, in x²", BOTH, odd_tail(mp.sinh), (0, 1), of_tail),
    "TANH": ("(tanh(x) − x) / x³, in x²", BOTH, odd_tail(mp.tanh), (0, 0.4225), of_tail),
    "ERF": ("erf(x)/x − 1, in x²", BOTH, lambda z: mp.erf(mp.sqrt(z)) / mp.sqrt(z) - 1, (0, 1), absolute),
    "ERF_TAIL": (
        "log2(erfc(1 + t))",
        SINGLE,
        lambda t: mp.log(mp.erfc(1 + t), 2),
        (0, 3),
        lambda t, y: 2**y,
    ),
    "ERFCX": ("(x + ½)·erfcx(x), in (x − 4)/(x + 4)", DOUBLE, scaled_erfcx, (-1, 1), relative),
    "ERFINV": (
        "erfinv(x)/x, in x²",
        DOUBLE,
        lambda z: mp.erfinv(mp.sqrt(z)) / mp.sqrt(z),
        (0, 0.25),
        relative,
    ),
    "RGAMMA": ("(1/Γ(1 + f) − 1) / f", DOUBLE, lambda f: (mp.rgamma(1 + f) - 1) / f, (-0.5, 0.5), of_tail),
    "LGAMMA1": ("log(Γ(1 + f)) / f", DOUBLE, lambda f: mp.loggamma(1 + f) / f, (-0.5, 0.5), relative),
    "LGAMMA": ("log(Γ(2 + f)) / f", DOUBLE, lambda f: mp.loggamma(2 + f) / f, (-0.5, 0.5), relative),
    "STIRLING": (
        "x times what Stirling's formula omits, in 1/x²",
        DOUBLE,
        stirling,
        (0, 0.0111),
        lambda z, y: 0.01,
    ),
    "J0": ("J0(x), in x²", DOUBLE, near_origin(lambda x: mp.besselj(0, x)), (0, 0.25), absolute),
    "J1": ("J1(x)/x, likewise", DOUBLE, near_origin(lambda x: mp.besselj(1, x) / x), (0, 0.25), relative),
    "Y0": ("Y0(x) − (2/π)·log(x)·J0(x), likewise", DOUBLE, near_origin(y0_rest), (0, 0.25), relative),
    "Y1": (
        "(Y1(x) − (2/π)·(log(x)·J1(x) − 1/x)) / x, likewise",
        DOUBLE,
        near_origin(y1_rest),
        (0, 0.25),
        absolute,
    ),
    "P0": ("Hankel's P of order 0, in (8/x)²", DOUBLE, lambda z: hankel(0, z)[0], (0, 1), absolute),
    "Q0": (
        "x times Hankel's Q of order 0, likewise",
        DOUBLE,
        lambda z: hankel(0, z)[1],
        (0, 1),
        lambda z, y: 0.125,
    ),
    "P1": ("P of order 1", DOUBLE, lambda z: hankel(1, z)[0], (0, 1), absolute),
    "Q1": ("x·Q of order 1", DOUBLE, lambda z: hankel(1, z)[1], (0, 1), lambda z, y: 0.125),
    "I0": ("I0(x), in x²", DOUBLE, lambda z: mp.besseli(0, mp.sqrt(z)), (0, 64), relative),
    "I1": ("I1(x)/x, in x²", DOUBLE, lambda z: mp.besseli(1, mp.sqrt(z)) / mp.sqrt(z), (0, 64), relative),
    "I0_FAR": ("I0(x)·√x·exp(−x), in 16/x − 1", DOUBLE, scaled_i(0), (-1, 1), relative),
    "I1_FAR": ("I1(x)·√x·exp(−x), likewise", DOUBLE, scaled_i(1), (-1, 1), relative),
}
# name: (value, in how many parts)
CONSTANTS = {
    "LN2": (mp.ln2, 2),
    "LN10": (mp.ln10, 2),
    "LOG2_E": (1 / mp.ln2, 2),
    "LOG10_E": (1 / mp.ln10, 2),
    "LOG10_2": (mp.ln2 / mp.ln10, 2),
    "HALF_PI": (mp.pi / 2, 3),
    "LOG2_E_TWELFTH": (1 / mp.ln2 / 12, 2),
}


def show(name, by_width):
    print(f"{name}: Final = {{")
    for bits, numbers in by_width.items():
        words = [str(np.float32(number)) if bits == 32 else repr(number) for number in numbers]
        print(
            textwrap.fill(
                f"({', '.join(words)}),", 108, initial_indent=f"    {bits}: ", subsequent_indent=" " * 9
            )
        )
    print("}")


def show_bessel_centres():
    print("\n# Points to expand the Bessel functions about, then the values there, then the slopes.")
    for letter, function, zero in (("J", mp.besselj, mp.besseljzero), ("Y", mp.bessely, mp.besselyzero)):
        for order in (0, 1):
            show(f"{letter}{order}_CENTRES", {64: bessel_centres(function, zero, order)})


def main():
    print('"""Generated by tools/dev/fit_polynomials.py. Each table is keyed by float width."""')
    print("\nfrom typing import Final\n\n# fmt: off\n# Constants, as sums of ever smaller floats.")
    for name, (value, count) in CONSTANTS.items():
        show(name, {bits: parts(+value, bits, count) for bits in BOTH})
    with mp.workprec(1400):
        digits = f"{int(mp.ldexp(2 / mp.pi, 1280)):x}"
    print("TWO_OVER_PI_BITS: Final = 1280\nTWO_OVER_PI: Final = int(")
    print("\n".join(f'    "{line}"' for line in textwrap.wrap(digits, 80)) + ", 16)")
    print("\n# Minimax polynomials, the constant term first.")
    for name, (meaning, widths, function, interval, weight) in FITS.items():
        print(f"# {meaning}")
        fits = {bits: remez(function, *interval, weight, 0.35 / 2 ** PRECISION[bits]) for bits in widths}
        show(name, {bits: [rounded(c, bits) for c in fit] for bits, fit in fits.items()})
    show_bessel_centres()


if __name__ == "__main__":
    main()
