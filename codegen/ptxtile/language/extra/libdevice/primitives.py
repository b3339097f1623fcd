"""The primitives of the maths library: signatures, float formats and error-free arithmetic."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final, TypeVar

from ptxtile.language import arithmetic, dtypes
from ptxtile.language.arithmetic import native, where
from ptxtile.language.casts import convert, reinterpret
from ptxtile.language.context import current, error
from ptxtile.language.dtypes import float32, float64, int32
from ptxtile.language.promotion import broadcast_all, promote, type_of
from ptxtile.language.tensors import literal, tensor

_Function = TypeVar("_Function", bound=Callable[..., Any])
Table = Mapping[int, Sequence[float]]  # by the width of the float type

FUNCTIONS: Final[dict[str, Callable[..., Any]]] = {}
TYPES: Final = {
    "f": float32,
    "d": float64,
    "i": int32,
    "u": dtypes.uint32,
    "l": dtypes.int64,
    "w": dtypes.uint64,
}


def define(name: str, signatures: str, body: Callable[..., Any]) -> None:
    """Offer a function. A signature has a letter of TYPES for each argument; spaces part signatures."""
    accepted = [[TYPES[letter] for letter in signature] for signature in signatures.split()]

    def function(*args: Any) -> Any:
        given = list(map(type_of, args))
        matches = (types for types in accepted if len(types) == len(args) and all(map(_fits, args, types)))
        chosen = given if given in accepted else next(matches, None)
        narrow = [each for each in given if each in (dtypes.float16, dtypes.bfloat16)]
        if chosen is None and narrow and not _needs_own_format(name):
            wide = [convert(x, float32) if each in narrow else x for x, each in zip(args, given, strict=True)]
            result = function(*wide)
            floats = [x.dtype for x in args if isinstance(x, tensor) and x.dtype.is_floating()]
            is_rounded = result.dtype is float32 and len(set(floats)) == 1
            return convert(result, narrow[0]) if is_rounded else result
        if chosen is None:
            forms = " or ".join(f"({', '.join(map(str, types))})" for types in accepted)
            raise error(
                f"libdevice.{name} takes {forms}, not ({', '.join(map(str, given))})",
                "Convert the arguments with `.to`.",
            )
        with current().wrapping():
            return body(*broadcast_all(*map(convert, args, chosen)))

    function.__name__ = function.__qualname__ = name
    function.__doc__ = body.__doc__
    FUNCTIONS[name] = function


def _needs_own_format(name: str) -> bool:
    """Whether it speaks of the bits or the rounding of a format, and so means nothing for a narrower one."""
    return name == "nextafter" or "_as_" in name or name.endswith(("_rn", "_rz", "_ru", "_rd"))


def _fits(argument: Any, wanted: dtypes.dtype) -> bool:
    if isinstance(argument, tensor):
        return argument.dtype is wanted or (wanted is float64 and argument.exact is not None)
    return wanted.is_floating() or not isinstance(argument, float)


def public(signatures: str = "f d", *, in_float64: bool = False) -> Callable[[_Function], _Function]:
    """`define`, as a decorator. With `in_float64`, float32 is computed in that type and rounded."""

    def decorate(body: _Function) -> _Function:
        @functools.wraps(body)
        def widened(*args: tensor) -> tensor:
            wide = [convert(tensor(x.handle, x.dtype), float64) if x.dtype is float32 else x for x in args]
            return convert(body(*wide), args[-1].dtype)

        define(body.__name__, signatures, widened if in_float64 else body)
        return body

    return decorate


def width(x: tensor) -> int:
    return x.dtype.primitive_bitwidth


def precision(x: tensor) -> int:
    return x.dtype.fp_mantissa_width + 1


def like(x: tensor, number: float) -> tensor:
    return literal(number, x.dtype, x.shape)


def instruction(name: str, *operands: Any) -> Any:
    """A PTX instruction whose type, and whose result's, is that of its tensor operands."""
    dtype = next(x.dtype for x in operands if isinstance(x, tensor))
    suffix = f".f{dtype.primitive_bitwidth}" * (2 if name.startswith("cvt") else 1)
    return native(name + suffix, dtype, *promote(dtype, *operands))


fma: Final[Callable[[Any, Any, Any], Any]] = arithmetic.fma
magnitude: Final[Callable[[Any], Any]] = arithmetic.abs
select: Final[Callable[[Any, Any, Any], Any]] = where
divide: Final = functools.partial(instruction, "div.rn")
root: Final = functools.partial(instruction, "sqrt.rn")
nearest: Final = functools.partial(instruction, "cvt.rni")
truncate: Final = functools.partial(instruction, "cvt.rzi")
product: Final = functools.partial(instruction, "mul.rn")  # which, unlike `*`, is never fused into a sum


def with_sign(value: Any, sign: Any) -> Any:
    return instruction("copysign", sign, value)


def bits_of(x: tensor) -> Any:
    return reinterpret(x, dtypes.get_int_dtype(width(x), True))


def is_finite(x: tensor) -> Any:
    return magnitude(x) < math.inf


def limited(x: tensor, limit: float) -> Any:
    """`x`, cut to ±`limit`. NaN stays."""
    return select(magnitude(x) > limit, with_sign(limit, x), x)


def polynomial(table: Table, x: Any) -> Any:
    *lower, highest = table[width(x)]
    total = like(x, highest)
    for coefficient in reversed(lower):
        total = fma(total, x, like(x, coefficient))
    return total


def odd_polynomial(table: Table, x: tensor) -> Any:
    """x + x³·P(x²)."""
    square = x * x
    return fma(polynomial(table, square) * square, x, x)


def times(x: tensor, constant: Table, plus: Any = None) -> Any:
    """x·constant + plus, with the constant held to twice the precision."""
    high, low = constant[width(x)][:2]
    return fma(x, high, x * low if plus is None else fma(x, low, plus))


def two_product(a: Any, b: Any) -> tuple[Any, Any]:
    """The rounded product, and what the rounding lost."""
    high = product(a, b)
    return high, fma(a, b, -high)


def reciprocal_root(x: tensor, low: Any = None) -> Any:
    """1/√(x + low), with little more than one rounding error, for x that is not subnormal."""
    estimate = instruction("rsqrt.approx.ftz", x)
    scaled, lost = two_product(x, estimate)
    lost = lost if low is None else fma(low, estimate, lost)
    residual = fma(-lost, estimate, fma(-scaled, estimate, 1))
    refined = fma(fma(residual, 0.375, 0.5) * residual, estimate, estimate)
    return select(is_finite(refined), refined, estimate)


def power_of_two(exponent: Any, model: tensor) -> Any:
    """In the type of `model`, in whose normal range it must lie."""
    integer = dtypes.get_int_dtype(width(model), True)
    biased = convert(exponent + model.dtype.exponent_bias, integer)
    return reinterpret(biased << model.dtype.fp_mantissa_width, model.dtype)


def nearest_product(x: tensor, factor: float) -> tuple[Any, Any]:
    """The whole number nearest to x·factor, as an int32 and as a float, if it is small.

    Adding a float whose last place is 1 does the rounding, at a quarter of a conversion's cost.
    """
    shifter = like(x, 1.5 * 2.0**x.dtype.fp_mantissa_width)
    shifted = fma(x, factor, shifter)
    return convert(bits_of(shifted) - bits_of(shifter), int32), shifted - shifter


def decompose_normal(x: tensor, lowest: float) -> tuple[Any, Any]:
    """m and an int32 e with x = m·2^e and lowest ≤ m < 2·lowest, for positive normal x."""
    bits = bits_of(x)
    exponent = (bits - x.dtype.element.encode(lowest)) >> x.dtype.fp_mantissa_width
    mantissa = reinterpret(exponent * -(1 << x.dtype.fp_mantissa_width) + bits, x.dtype)
    return mantissa, convert(exponent, int32)


def _is_subnormal(x: tensor) -> Any:
    return x < 2.0 ** (1 - x.dtype.exponent_bias)


def normalised(x: tensor) -> Any:
    """A positive x, times 2^precision if it is subnormal."""
    return select(_is_subnormal(x), x * 2.0 ** precision(x), x)


def decompose(x: tensor, lowest: float) -> tuple[Any, Any]:
    """`decompose_normal`, for subnormal x too."""
    mantissa, exponent = decompose_normal(normalised(x), lowest)
    return mantissa, exponent - select(_is_subnormal(x), precision(x), 0)
