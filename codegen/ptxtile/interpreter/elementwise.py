"""Functions of each element by itself. Those of floats are NumPy's, so their last bits are not the GPU's."""

from __future__ import annotations

import fractions
import math
import operator
from collections.abc import Callable, Sequence
from typing import Any, Final

import numpy as np

from ptxtile.interpreter import numbers
from ptxtile.interpreter.errors import Diverges, expect
from ptxtile.interpreter.numbers import BFLOAT16, BOOL, FLOAT32, FLOAT64, Data
from ptxtile.interpreter.operators import computable, keeping_size
from ptxtile.interpreter.state import running
from ptxtile.interpreter.tiles import (
    Tile,
    as_tile,
    chosen,
    common_type,
    convert,
    define,
    describe,
    operand,
    promoted,
    public,
    result_type,
    stretched,
    type_of,
    widened,
)
from ptxtile.language.constants import PropagateNan


@public
def cdiv(x: Any, div: Any) -> Any:
    return (x + (div - 1)) // div


@public
def where(condition: Any, x: Any, y: Any) -> Tile:
    holds = convert(condition, BOOL).data
    return chosen(lambda first, second: np.where(holds, first, second), *promoted(x, y))


def quiet(data: Data) -> Data:
    """NumPy's fmin and fmax ignore only a quiet NaN."""
    return data * data.dtype.type(1)


def _extreme(ignoring: Any, propagating: Any) -> Callable[..., Tile]:
    def extreme(x: Any, y: Any, propagate_nan: PropagateNan = PropagateNan.NONE) -> Tile:
        sides = [FLOAT32 if each is BFLOAT16 else each for each in (type_of(x), type_of(y))]
        element = computable(common_type(*sides))
        left, right = operand(x, element), operand(y, element)
        if not element.is_float:
            return keeping_size(propagating, left, right)
        result = propagating(left.data, right.data)
        if not propagate_nan.value and np.isnan(result).any():
            result = ignoring(quiet(left.data), quiet(right.data))
        return Tile(result, element)

    return extreme


minimum: Final = define("minimum", _extreme(np.fmin, np.minimum))
maximum: Final = define("maximum", _extreme(np.fmax, np.maximum))


@public
def clamp(x: Any, min: Any, max: Any, propagate_nan: PropagateNan = PropagateNan.NONE) -> Tile:
    return minimum(maximum(x, min, propagate_nan), max, propagate_nan)


@public
def abs_(x: Any) -> Tile:
    tile = as_tile(x)
    if tile.element.is_float8:
        return Tile((tile.data.view(np.uint8) & 0x7F).view(tile.element.stored), tile.element)
    return (
        Tile(abs(tile.data), tile.element)
        if tile.element.is_float
        else keeping_size(np.abs, tile, is_clear=False)
    )


Tile.__abs__ = abs_


def _exact_fma(x: float, y: float, z: float) -> float:
    if not (math.isfinite(x) and math.isfinite(y)):
        return x * y + z
    if not math.isfinite(z):
        return z
    total = fractions.Fraction(x) * fractions.Fraction(y) + fractions.Fraction(z)
    try:
        return float(total) if total else x * y + z
    except OverflowError:
        return math.inf if total > 0 else -math.inf


@public
def fma(x: Any, y: Any, z: Any) -> Tile:
    element = computable(common_type(common_type(type_of(x), type_of(y)), type_of(z)))
    expect(element.is_float, f"tl.fma takes floats, not {element}")
    a, b, c = (operand(each, element).data.astype(np.float64) for each in (x, y, z))
    product = a * b  # exact, of factors that fit float32
    total = product + c
    if element is FLOAT64:
        are_short = all((each.astype(np.float32) == each).all() for each in (a, b))
        return Tile(total if are_short else _each(_exact_fma)(a, b, c), FLOAT64)
    # An inexact sum takes the neighbour whose last bit is odd, which the second rounding cannot mistake.
    part = total - product
    lost = (product - (total - part)) + (c - part)
    moves = (abs(lost) > 0) & (total.view(np.int64) & 1 == 0)
    total = np.where(moves, np.nextafter(total, np.copysign(np.inf, lost)), total)
    return Tile(numbers.converted(total, FLOAT64, element), element)


def high_product(first: Data, second: Data) -> Data:
    """Of unsigned integers of 32 or 64 bits."""
    a, b = first.astype(np.uint64), second.astype(np.uint64)
    if first.itemsize == 4:
        return (a * b >> 32).astype(np.uint32)
    (a1, a0), (b1, b0) = divmod(a, 1 << 32), divmod(b, 1 << 32)
    middle = a1 * b0 + (a0 * b0 >> 32)
    return a1 * b1 + (middle >> 32) + ((middle & 0xFFFFFFFF) + a0 * b1 >> 32)


@public
def umulhi(x: Any, y: Any) -> Tile:
    left, right = promoted(x, y)
    element = left.element
    expect(
        element.is_integer and element.bits >= 32, f"tl.umulhi takes 32- and 64-bit integers, not {element}"
    )
    unsigned = numbers.integer_type(element.bits, False).stored
    return Tile(
        high_product(left.data.view(unsigned), right.data.view(unsigned)).view(element.stored), element
    )


def _each(function: Callable[..., float]) -> Callable[..., Data]:
    """One of Python's functions of floats, for arrays."""
    return lambda *data: np.asarray(np.frompyfunc(function, len(data), 1)(*data), data[0].dtype)


def _exponential(data: Data) -> Data:
    """In float32 the GPU has only powers of two, and the rounding of their exponent shows."""
    return np.exp2(data * math.log2(math.e)) if data.itemsize == 4 else np.exp(data)


def _reciprocal_root(data: Data) -> Data:
    return (1 / np.sqrt(data.astype(np.float64))).astype(data.dtype)


_OF_ONE_FLOAT: Final[dict[str, Callable[[Data], Data]]] = {
    **{name: getattr(np, name) for name in ("exp2", "log", "log2", "sqrt", "sin", "cos", "tanh")},
    **{"floor": np.floor, "ceil": np.ceil, "sqrt_rn": np.sqrt, "rsqrt": _reciprocal_root},
    **{"erf": _each(math.erf), "exp": _exponential, "sigmoid": lambda data: 1 / (1 + _exponential(-data))},
}
_ONE_TYPE: Final = ({FLOAT32}, {FLOAT64}, {numbers.FLOAT16}, {BFLOAT16})
# The common part of libdevice, with each function's number of arguments. The emulator runs the rest.
LIBDEVICE: Final[dict[str, tuple[int, Callable[..., Data]]]] = {
    **{name: (1, function) for name, function in _OF_ONE_FLOAT.items() if name != "sigmoid"},
    **{name: (1, getattr(np, name)) for name in ("expm1", "log1p", "log10", "tan", "sinh", "cosh", "cbrt")},
    **{name: (1, getattr(np, name)) for name in ("asin", "acos", "atan", "asinh", "acosh", "atanh")},
    **{name: (1, getattr(np, name)) for name in ("rint", "trunc", "abs")},
    **{name: (2, getattr(np, name)) for name in ("pow", "atan2", "hypot", "fmod", "copysign")},
    **{"erfc": (1, _each(math.erfc)), "div_rn": (2, np.divide), "nearbyint": (1, np.rint)},
    **{"fast_expf": (1, np.exp), "fast_logf": (1, np.log), "fast_dividef": (2, np.divide)},
}


def _of_one_float(name: str, meaning: Callable[[Data], Data]) -> Callable[..., Tile]:
    def function(x: Any) -> Tile:
        tile = as_tile(x)
        if not tile.element.is_float:
            expect(False, f"tl.{name} takes floats, not {tile.element}")
        wide = widened(tile)
        return convert(Tile(meaning(wide.data), wide.element), tile.element)

    return function


for _name, _meaning in _OF_ONE_FLOAT.items():
    define(_name, _of_one_float(_name, _meaning))


def from_libdevice(name: str, args: Sequence[Any]) -> Tile | None:
    """The result, if NumPy has the function for these arguments."""
    count, meaning = LIBDEVICE.get(name, (-1, None))
    types = {each.element for each in args if isinstance(each, Tile)}
    if meaning is None or len(args) != count or types not in _ONE_TYPE[: 2 if name.endswith("_rn") else None]:
        return None
    (element,) = types
    working = FLOAT64 if element is FLOAT64 else FLOAT32
    result = meaning(*(operand(each, working).data.astype(np.float64) for each in args))
    return convert(Tile(result.astype(working.stored), working), element)


@public
def lookup(table: Sequence[float], index: Any, dtype: Any = None) -> Tile:
    if dtype is not None:
        element = numbers.named_type(dtype)
    else:
        has_floats = any(isinstance(each, float) for each in table)
        element = FLOAT32 if has_floats else result_type(min(table), max(table))
    entries = np.array([numbers.literal(each, element) for each in table], element.stored)
    return Tile(
        entries[np.clip(as_tile(index).data.astype(np.float64), 0, len(table) - 1).astype(int)], element
    )


def applied(function: Callable[..., Any], tiles: Sequence[Tile]) -> list[Tile]:
    """A function of scalars: on whole tiles if it does not branch, and else on one element after another."""

    def results(*arguments: Tile) -> list[Tile]:
        returned = function(*arguments)
        parts = map(as_tile, returned if isinstance(returned, tuple | list) else [returned])
        return [each.untracked() for each in parts]

    shape, tiles = np.broadcast_shapes(*[each.shape for each in tiles]), [each.untracked() for each in tiles]
    run = running()
    accesses = run.polls, run.memory.changes
    with run.wrapping():
        try:
            return [
                each.moved(lambda data: stretched(data if shape else data.reshape(()), shape))
                for each in results(*tiles)
            ]
        except Diverges:
            is_repeatable = accesses == (run.polls, run.memory.changes)
            expect(
                is_repeatable,
                "the interpreter cannot apply a function that accesses memory and then branches",
            )
        columns = [each.broadcast_to(shape) for each in tiles]
        rows = [
            results(*(each.moved(operator.itemgetter(at)) for each in columns)) for at in np.ndindex(shape)
        ]
    return [
        Tile(np.reshape([each.data for each in column], shape), column[0].element)
        for column in zip(*rows, strict=True)
    ]


@public
def map_elementwise(scalar_fn: Callable[..., Any], *args: Any, pack: Any = 1) -> Any:
    tiles, count = [as_tile(each).untracked() for each in args], operator.index(pack)
    if count == 1:
        results = applied(scalar_fn, tiles)
    else:
        shape = np.broadcast_shapes(*[each.shape for each in tiles])
        expect(math.prod(shape) % count == 0, f"pack={count} does not divide {describe(tiles[0])}")
        lines = [(stretched(each.data, shape).ravel(), each.element) for each in tiles]
        made = applied(
            scalar_fn, [Tile(line[at::count], element) for line, element in lines for at in range(count)]
        )
        results = [
            Tile(np.stack([each.data for each in made[at : at + count]], -1).reshape(shape), made[at].element)
            for at in range(0, len(made), count)
        ]
    return results[0] if len(results) == 1 else tuple(results)


# Hints, which change no result.
for _name in ("multiple_of", "max_contiguous", "max_constancy"):
    define(_name, lambda input, values: input)
define("assume", lambda cond: None)
define("condition", lambda arg1, disable_licm=False: arg1)
