"""Run-time values, with their operators."""

from __future__ import annotations

import contextvars
from collections.abc import Callable, Sequence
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
    INT32,
    INT64,
    TYPES,
    Data,
    Type,
    Undefined,
    require,
)
from ptxtools.tilefuzz.oracle.overflows import UNCLEAR, Overflow, Overflowed, Verdicts


@attrs.define
class Rules:
    """What a launch leaves the compiler free to do."""

    fuses: bool  # a product into a sum
    widens: bool  # offsets to 64 bits
    traps: bool  # on integer overflow
    has_dot: bool = False  # and so may take a sum into its accumulator
    branches_left: int = 0
    verdicts: Verdicts = attrs.field(factory=Verdicts)


RULES: Final[contextvars.ContextVar[Rules]] = contextvars.ContextVar("rules")
_GROWING: Final = (np.add, np.subtract, np.multiply, np.left_shift)
_RANKS: Final = {"bool": 0, "int": 1, "uint": 1, "float": 2}


class Diverges(Undefined):
    """An `if` on a whole tile."""


class Tile:
    __slots__ = ("data", "dtype", "wide")

    def __init__(self, data: Any, dtype: Type, wide: Overflowed | None = None) -> None:
        self.data: Data = np.asarray(data, dtype.held)
        self.dtype = dtype
        self.wide = wide  # of an int32 that has overflowed, where the launch has 64-bit offsets

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(self.data.shape)

    @property
    def unwrapped(self) -> Data:
        return self.data.astype(np.int64) if self.wide is None else self.wide.exact

    def moved(self, move: Callable[[Data], Data]) -> Tile:
        wide = self.wide and Overflowed(move(np.asarray(self.wide.exact)), self.wide.overflows)
        return Tile(move(self.data), self.dtype, wide)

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
        require(self.dtype.is_integer and not self.shape and not self.wide, "not a loop's bound")
        return int(self.data)

    @property
    def is_index(self) -> bool:
        """That has overflowed."""
        return self.wide is not None and RULES.get().verdicts.is_index(self.wide)

    def low_half(self) -> Tile:
        """Its value to a use that wraps in any case."""
        return Tile(self.unwrapped.astype(np.int32), INT32) if self.is_index else Tile(self.data, self.dtype)

    def settled(self) -> Tile:
        """Its value to a use that would show a wrap: an index is an int64, and anything else has wrapped."""
        if self.wide is None:
            return self
        if self.is_index:
            return Tile(self.wide.exact, INT64)
        RULES.get().verdicts.use_as_hash(self.wide)
        return Tile(self.data, self.dtype)

    def to(self, dtype: Type, fp_downcast_rounding: str | None = None, bitcast: bool = False) -> Tile:
        if bitcast:
            require(dtype.bits == self.dtype.bits, "the widths differ")
            if self.dtype.is_float:
                require(abs(self.data) > 0, "the bits of a NaN and the sign of a zero are open")
            return Tile(self.data.astype(self.dtype.stored).view(dtype.stored).astype(dtype.held), dtype)
        is_wide = dtype.is_integer and dtype.bits == 64
        require(
            not is_wide or not self.wide or self.is_index, "an overflow is widened, and may yet be an offset"
        )
        source = self.low_half() if dtype.is_integer and not is_wide else self.settled()
        return Tile(numbers.converted(source.data, source.dtype, dtype, fp_downcast_rounding == "rtz"), dtype)

    def __neg__(self) -> Tile:
        require(self.dtype is not BOOL, "a bool has no sign")
        return Tile(-self.data, self.dtype) if self.dtype.is_float else integers(np.negative, self)

    def __invert__(self) -> Tile:
        return keeping_size(np.invert, self, is_clear=False)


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


def overflowed(wrapped: Tile, exact: Data, operands: Sequence[Tile], is_mixing: bool = False) -> Tile:
    """The result of arithmetic, which is `exact` if it turns out to be an index."""
    if wrapped.dtype is not INT32 or not RULES.get().widens:
        return wrapped
    overflows = frozenset[Overflow]().union(*(each.wide.overflows for each in operands if each.wide))
    if is_mixing or not overflows:
        is_new = np.any(exact != wrapped.data)
        overflows |= {Overflow(hash(np.asarray(exact).tobytes()), is_mixing)} if is_new else set()
    return Tile(wrapped.data, INT32, Overflowed(exact, overflows)) if overflows else wrapped


def integers(function: Callable[..., Data], *operands: Tile, is_mixing: bool = False) -> Tile:
    """Of integers or bools of one type."""
    dtype = operands[0].dtype
    require(dtype.is_integer or dtype is BOOL, "not integers")
    result = Tile(function(*(each.data for each in operands)), dtype)
    if not dtype.is_integer or dtype.bits == 64:
        return result
    exact = function(*(each.unwrapped for each in operands))
    require(not RULES.get().traps or exact == result.data, "an overflow traps")
    if function in _GROWING:
        return overflowed(result, exact, operands, is_mixing)
    if all(each.is_index for each in operands if each.wide) and any(each.wide for each in operands):
        result = Tile(np.asarray(exact).astype(np.int32), INT32)
    return overflowed(result, exact, operands) if any(each.wide for each in operands) else result


def keeping_size(function: Callable[..., Data], *operands: Tile, is_clear: bool = True) -> Tile:
    """Such as a quotient. Its operands are indices if it is one, unless they look like a hash."""
    result = integers(function, *operands)
    wide = result.wide
    if wide and not result.is_index and (not is_clear or any(each.is_mixing for each in wide.overflows)):
        result.wide = Overflowed(wide.exact, wide.overflows | {UNCLEAR})
    return result


def cutting_down(function: Callable[..., Data], *operands: Tile) -> Tile:
    """Such as a remainder. What it is computed from wraps, unless that is an index already."""
    return integers(function, *(each if each.is_index else each.settled() for each in operands))


def _grown(function: Any, left: Tile, right: Tile) -> Tile:
    """A sum, product or left shift."""
    last = int(right.data.flat[0]) if right.dtype is INT32 else 0
    is_mixing = {np.multiply: last % 2 == 1 and abs(last) >> 20 > 0, np.left_shift: last >= 16}.get(
        function, False
    )
    indices = [each for each in (left, right) if each.is_index]
    if indices and is_mixing:  # a hash of an index starts from its low half
        return integers(function, left.low_half(), right.low_half(), is_mixing=True)
    if indices:
        is_small = all(each.is_index or np.all(abs(each.data) < 1 << 16) for each in (left, right))
        require(function in (np.add, np.subtract) and is_small, "an index grows, and may not stay one")
    return integers(function, left, right, is_mixing=is_mixing)


def _arithmetic(function: Any, first: Any, second: Any) -> Tile:
    if as_tile(first).dtype.pointee:
        return _offset(first, as_tile(second), -1 if function is np.subtract else 1)
    left, right = promoted(first, second)
    dtype, rules = left.dtype, RULES.get()
    if dtype is BOOL:
        return integers(
            {np.multiply: np.logical_and, np.add: np.logical_or}.get(function, np.logical_xor), left, right
        )
    if not dtype.is_float:
        return _grown(function, left, right)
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
    if count.wide:
        RULES.get().verdicts.use_as_index(count.wide)
    steps = count.unwrapped if count.wide else count.data.astype(np.int64)
    return Tile(pointer.data + sign * steps * pointer.dtype.pointee.bytes, pointer.dtype)


def _quotient(dividend: Data, divisor: Data) -> Data:
    return (dividend - np.fmod(dividend, divisor)) // divisor


def _division(function: Any, first: Any, second: Any) -> Tile:
    left, right = promoted(first, second)
    signs = {each.dtype.kind for each in (first, second) if isinstance(each, Tile)}
    require(left.dtype.is_integer and len(signs) == 1, "not integers of one signedness")
    overflows = (left.data == np.iinfo(left.dtype.stored).min) & (right.unwrapped == -1)
    require((right.data != 0) & ~overflows, "a division has no result")
    require(not right.wide, "a divisor has overflowed")
    is_exact = left.is_index or function is np.fmod
    return cutting_down(function, left, right) if is_exact else keeping_size(function, left, right)


def _shift(function: Any, first: Any, second: Any) -> Tile:
    """NumPy too gives zero, or the sign, for a count that is negative or past the width."""
    left, right = promoted(first, second)
    require(left.dtype.is_integer and left.dtype is as_tile(first).dtype, "the shifted type changes")
    right = right.settled().to(right.dtype)
    if function is np.left_shift:
        return _grown(function, left, right)
    if np.all(right.data >= 16):
        return cutting_down(function, left, right)
    return keeping_size(function, left, right, is_clear=isinstance(second, int))


def _bitwise(function: Any, first: Any, second: Any) -> Tile:
    left, right = promoted(first, second)
    changed = ~right.data if function is np.bitwise_and else right.data
    if function is np.bitwise_or or (right.dtype is INT32 and np.all(changed >> 16 == 0)):
        return keeping_size(function, left, right, is_clear=isinstance(second, int))
    require(function is np.bitwise_and or not (left.is_index or right.is_index), "an index is scrambled")
    return cutting_down(function, left, right)


def _comparison(function: Any, first: Any, second: Any) -> Tile:
    pair = as_tile(first), as_tile(second)
    has_literal = any(isinstance(each, int) and abs(each) < 2**31 for each in (first, second))
    for each in pair:
        require(not each.wide or each.is_index or has_literal, "an overflow may be an index's bound")
        require(
            not each.is_index or {pair[0].dtype, pair[1].dtype} <= {INT32, INT64}, "an index is converted"
        )
    left, right = promoted(pair[0].settled(), pair[1].settled())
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
