"""Run-time values, with their operators."""

from __future__ import annotations

import contextvars
from collections.abc import Callable
from typing import Any, Final

import attrs
import numpy as np

from ptxtools.tilefuzz.oracle import numbers
from ptxtools.tilefuzz.oracle.numbers import (
    BFLOAT16,
    BOOL,
    FLOAT16,
    FLOAT32,
    FLOAT64,
    GUARD,
    INT32,
    INT64,
    TYPES,
    Data,
    Type,
    Undefined,
    require,
)


@attrs.define
class Rules:
    """What a launch leaves the compiler free to do."""

    fuses: bool  # a product into a sum
    widens: bool  # offsets to 64 bits
    traps: bool  # on integer overflow
    has_dot: bool = False  # and so may take a sum into its accumulator
    branches_left: int = 0


RULES: Final[contextvars.ContextVar[Rules]] = contextvars.ContextVar("rules")
_RANKS: Final = {"bool": 0, "int": 1, "uint": 1, "float": 2}


class Diverges(Undefined):
    """An `if` on a whole tile."""


class Tile:
    __slots__ = ("data", "dtype", "wide")

    def __init__(self, data: Any, dtype: Type, wide: Data | None = None) -> None:
        self.data: Data = np.asarray(data, dtype.held)
        self.dtype = dtype
        self.wide = wide  # of an int32 that has wrapped: its value in 64-bit arithmetic

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(self.data.shape)

    @property
    def unwrapped(self) -> Data:
        return self.data.astype(np.int64) if self.wide is None else self.wide

    def moved(self, move: Callable[[Data], Data]) -> Tile:
        return Tile(move(self.data), self.dtype, None if self.wide is None else move(np.asarray(self.wide)))

    def __getitem__(self, index: Any) -> Tile:
        return self.moved(lambda data: data[index])

    def __bool__(self) -> bool:
        if self.shape:
            raise Diverges("a branch on a tile")
        rules = RULES.get()
        rules.branches_left -= 1
        require(rules.branches_left > 0, "a loop does not end")
        return bool(self.to(BOOL).data)

    def __index__(self) -> int:
        require(self.dtype.is_integer and not self.shape and not self.is_ambiguous, "not a loop's bound")
        return int(self.data)

    @property
    def is_ambiguous(self) -> bool:
        return self.wide is not None and RULES.get().widens

    def to(self, dtype: Type, fp_downcast_rounding: str | None = None, bitcast: bool = False) -> Tile:
        if bitcast:
            require(dtype.bits == self.dtype.bits, "the widths differ")
            if self.dtype.is_float:
                require(abs(self.data) > 0, "the bits of a NaN and the sign of a zero are open")
            return Tile(self.data.astype(self.dtype.stored).view(dtype.stored).astype(dtype.held), dtype)
        require(dtype is not INT64 or not self.is_ambiguous, "a wrapped offset is widened")
        return Tile(numbers.converted(self.data, self.dtype, dtype, fp_downcast_rounding == "rtz"), dtype)

    def __neg__(self) -> Tile:
        require(self.dtype is not BOOL, "a bool has no sign")
        return Tile(-self.data, self.dtype) if self.dtype.is_float else integers(np.negative, self)

    def __invert__(self) -> Tile:
        return integers(np.invert, self)


def as_tile(value: Any) -> Tile:
    if isinstance(value, Tile):
        return value
    require(isinstance(value, int | float), "not a number")
    if isinstance(value, bool | float):
        return Tile(value, BOOL) if isinstance(value, bool) else Tile(np.float32(value), FLOAT32)
    require(abs(value) < 2**63, "a number is too large")
    return Tile(value, INT32 if -(2**31) <= value < 2**31 else INT64)


def common_type(first: Type, second: Type) -> Type:
    if first is second:
        return first
    pair = (first, second)
    require(all(each.kind in _RANKS and not each.is_float8 for each in pair), "the types do not mix")
    for winner in (FLOAT64, FLOAT32, FLOAT16):
        if winner in pair:
            return winner
    if BFLOAT16 in pair:
        return FLOAT32
    return max(pair, key=lambda each: (each.bits, each.kind == "uint"))


def promoted(first: Any, second: Any, weak: bool = True) -> tuple[Tile, Tile]:
    pair = as_tile(first), as_tile(second)
    dtype = None
    for number, own, other in ((first, *pair), (second, *pair[::-1])):
        if (
            weak
            and not isinstance(number, Tile)
            and _RANKS[own.dtype.kind] <= _RANKS.get(other.dtype.kind, -1)
        ):
            dtype = other.dtype
            require(not dtype.is_integer or own.to(dtype).data.item() == number, "a literal does not fit")
    dtype = dtype or common_type(pair[0].dtype, pair[1].dtype)
    left, right = (each if each.dtype is dtype else each.to(dtype) for each in pair)
    return left, right


def integers(function: Callable[..., Data], *operands: Tile) -> Tile:
    """Of integers or bools of one type."""
    dtype = operands[0].dtype
    require(dtype.is_integer or dtype is BOOL, "not integers")
    result = Tile(function(*(each.data for each in operands)), dtype)
    if dtype.is_integer and dtype.bits < 64:
        wide = function(*(each.unwrapped for each in operands))
        if np.any(wide != result.data):
            require(not RULES.get().traps, "an overflow traps")
            result.wide = wide if dtype is INT32 else None
    return result


def _arithmetic(function: Any, first: Any, second: Any) -> Tile:
    if as_tile(first).dtype.pointee:
        return _offset(first, as_tile(second), -1 if function is np.subtract else 1)
    left, right = promoted(first, second)
    dtype, rules = left.dtype, RULES.get()
    if dtype is BOOL:
        return integers(np.logical_and if function is np.multiply else np.logical_xor, left, right)
    if not dtype.is_float:
        return integers(function, left, right)
    require(not dtype.is_float8, "fp8 has no arithmetic")
    result = numbers.rounded(function(left.data, right.data), dtype)
    if function is np.multiply and rules.fuses:
        require(numbers.is_exact_product(left.data, right.data, result), "a product may or may not round")
    elif function is np.add and rules.has_dot and dtype.bits >= 32:
        terms = np.stack(np.broadcast_arrays(left.data, right.data))
        numbers.require_exact(abs(np.nan_to_num(terms, posinf=0, neginf=0)).sum(0), numbers.grain(terms), 22)
    return Tile(result, dtype)


def _offset(pointer: Tile, count: Tile, sign: int) -> Tile:
    assert pointer.dtype.pointee is not None
    require(count.dtype.is_integer, "a pointer moves by an integer")
    steps = count.unwrapped if count.is_ambiguous else count.data.astype(np.int64)
    moved = Tile(pointer.data + sign * steps * pointer.dtype.pointee.bytes, pointer.dtype)
    if count.is_ambiguous or pointer.wide is not None:
        moved.wide = moved.data  # it may be used on a far array only
    return moved


def _quotient(dividend: Data, divisor: Data) -> Data:
    return (dividend - np.fmod(dividend, divisor)) // divisor


def _division(function: Any, first: Any, second: Any) -> Tile:
    left, right = promoted(first, second)
    signs = {each.dtype.kind for each in (first, second) if isinstance(each, Tile)}
    require(left.dtype.is_integer and len(signs) == 1, "not integers of one signedness")
    overflows = (left.data == np.iinfo(left.dtype.stored).min) & (right.unwrapped == -1)
    require((right.data != 0) & ~overflows, "a division has no result")
    return integers(function, left, right)


def _shift(function: Any, first: Any, second: Any) -> Tile:
    """NumPy too gives zero, or the sign, for a count that is negative or past the width."""
    left, right = promoted(first, second)
    require(left.dtype.is_integer and left.dtype is as_tile(first).dtype, "the shifted type changes")
    return integers(function, left, right)


def _bitwise(function: Any, first: Any, second: Any) -> Tile:
    return integers(function, *promoted(first, second))


def _comparison(function: Any, first: Any, second: Any) -> Tile:
    pair = as_tile(first), as_tile(second)
    if any(each.is_ambiguous for each in pair):
        require(all(each.dtype in (INT32, INT64) for each in pair), "a wrapped offset is compared")
        return Tile(function(pair[0].unwrapped, pair[1].unwrapped), GUARD)
    left, right = promoted(*pair)
    return Tile(function(left.data, right.data), BOOL)


def _define(name: str, rule: Callable[[Any, Any, Any], Tile], function: Any) -> None:
    setattr(Tile, f"__{name}__", lambda self, other: rule(function, self, other))
    setattr(Tile, f"__r{name}__", lambda self, other: rule(function, other, self))


_OPERATORS: Final[dict[Callable[[Any, Any, Any], Tile], dict[str, Any]]] = {
    _arithmetic: {"add": np.add, "sub": np.subtract, "mul": np.multiply},
    _division: {"floordiv": _quotient, "mod": np.fmod},
    _shift: {"lshift": np.left_shift, "rshift": np.right_shift},
    _bitwise: {"and": np.bitwise_and, "or": np.bitwise_or, "xor": np.bitwise_xor},
    _comparison: {
        **{"lt": np.less, "le": np.less_equal, "gt": np.greater, "ge": np.greater_equal},
        **{"eq": np.equal, "ne": np.not_equal},
    },
}
for _rule, _functions in _OPERATORS.items():
    for _name, _function in _functions.items():
        _define(_name, _rule, _function)


def widened(tile: Tile, unsigned: Type = TYPES["uint32"]) -> Tile:
    """At 32 bits or more, as reductions work."""
    if tile.dtype.bits >= 32:
        return tile
    return tile.to(FLOAT32 if tile.dtype.is_float else INT32 if tile.dtype.kind == "int" else unsigned)
