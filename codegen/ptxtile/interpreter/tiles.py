"""Run-time values, their conversions, and the table of the functions that take them."""

from __future__ import annotations

import functools
import operator
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Final, NoReturn, TypeVar, cast

import attrs
import numpy as np

from ptxtile.interpreter import numbers
from ptxtile.interpreter.errors import Diverges, Mistake, expect
from ptxtile.interpreter.numbers import (
    BFLOAT16,
    BOOL,
    FLOAT16,
    FLOAT32,
    FLOAT64,
    INT32,
    INT64,
    Data,
    Type,
    literal,
    natural_type,
)
from ptxtile.interpreter.overflows import Overflow, Overflowed, is_huge
from ptxtile.interpreter.state import running
from ptxtile.language import dtypes
from ptxtile.language.constants import Open, constexpr, plain

if TYPE_CHECKING:
    from ptxtile.interpreter.memory import Array

_Function = TypeVar("_Function", bound=Callable[..., Any])
FUNCTIONS: Final[dict[str, Callable[..., Any]]] = {}  # by their names in `tl`
_RANKS: Final = {"bool": 0, "int": 1, "uint": 1, "float": 2, "pointer": -1}


class Tile(Open):
    """A tile or a run-time scalar. It never changes, and `data` is its value in NumPy."""

    wide: Overflowed | None = None  # of an int32 that has overflowed, where it may be an index
    exact: float | None = None  # all 64 bits of the Python float that a float32 scalar stands for
    origin: Array | None = None  # the argument that a pointer was made from
    is_counter = False  # a program's id or a loop's index, or a sum with one
    __hash__ = object.__hash__
    __array_ufunc__ = None  # so that a NumPy scalar on the left leaves the operator to the tile

    def __init__(self, data: Data, element: Type) -> None:
        self.data, self.element = data, element

    @property
    def shape(self) -> tuple[int, ...]:
        return cast(tuple[int, ...], self.data.shape)

    @property
    def numel(self) -> int:
        return int(self.data.size)

    @property
    def dtype(self) -> dtypes.dtype:
        return self.element.dtype

    @property
    def type(self) -> dtypes.dtype:
        return dtypes.block_type(self.dtype, self.shape) if self.shape else self.dtype

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Data:
        """A copy of its values, with the floats that NumPy lacks as float32."""
        is_foreign = self.element.is_float8 or self.element is BFLOAT16
        data = numbers.converted(self.data, self.element, FLOAT32) if is_foreign else self.data
        return np.array(
            self.wide.exact
            if self.wide and running().widens and (self.is_index or not self.wide.is_hash)
            else data,
            dtype,
        )

    def __str__(self) -> str:
        if self.origin and self.element.pointee:
            return f"{self.origin.name} + {(self.data - self.origin.address) // self.element.pointee.bytes}"
        return str(np.asarray(self))

    def __repr__(self) -> str:
        return f"{self.element.name}{list(self.shape) or ''}{chr(10) if len(self.shape) > 1 else ' '}{self}"

    def __format__(self, spec: str) -> str:
        if not spec:
            return str(self)
        return np.array2string(np.asarray(self), formatter={"all": lambda each: format(each, spec)})

    def __bool__(self) -> bool:
        if self.data.size != 1:
            raise Diverges(f"a condition must be a single value, but this is {describe(self)}")
        if observer := running().observer:
            observer("branch", self)
        return bool(self.settled().data)

    def __index__(self) -> int:
        expect(not self.element.is_float and self.numel == 1, f"expected an integer, not {describe(self)}")
        return int(self.settled().data.item())

    def __int__(self) -> int:
        return int(np.asarray(self).item())

    def __float__(self) -> float:
        return float(np.asarray(self).item())

    def __iter__(self) -> NoReturn:
        raise Mistake(f"{describe(self)} cannot be unpacked or iterated over")

    def moved(self, move: Callable[[Data], Data]) -> Tile:
        """With its elements in other places."""
        result = Tile(move(np.asarray(self.data)), self.element)
        if self.origin:
            result.origin = self.origin
        elif self.wide:
            result.wide = attrs.evolve(self.wide, exact=move(np.asarray(self.wide.exact)))
        return result

    @property
    def unwrapped(self) -> Data:
        return self.data.astype(np.int64) if self.wide is None else self.wide.exact

    @property
    def is_index(self) -> bool:
        """That has overflowed."""
        return self.wide is not None and running().verdicts.is_index(self.wide)

    def untracked(self) -> Tile:
        """Its value to a function that does not follow overflows."""
        if self.wide is None:
            return self
        if (self.wide.exact != self.data).any():
            running().verdicts.lose_track(self.wide)
        return Tile(self.data, self.element)

    def low_half(self) -> Tile:
        """Its value to a use that wraps in any case."""
        if self.is_index:
            return Tile(self.unwrapped.astype(np.int32), INT32)
        return Tile(self.data, self.element)

    def settled(self, is_bound: bool = False, matters: bool = True) -> Tile:
        """Its value to a use that would show a wrap: an index is an int64, and anything else has wrapped."""
        if self.wide is None:
            return self
        verdicts = running().verdicts
        if not self.is_index and running().widens:
            verdicts.presume(self.wide, is_bound)
        if self.is_index:
            return Tile(self.wide.exact, INT64)
        verdicts.use_as_hash(self.wide, matters and bool((self.wide.exact != self.data).any()))
        return Tile(self.data, self.element)


def observed(name: str, body: _Function) -> _Function:
    @functools.wraps(body)
    def function(*args: Any, **kwargs: Any) -> Any:
        if kwargs and kwargs.pop("_semantic", body) is not body:  # which Triton's extensions hand on
            args, kwargs = plain(args), {key: plain(value) for key, value in kwargs.items()}
        result = body(*args, **kwargs)
        if observer := running().observer:
            observer(name, result, *args, **kwargs)
        return result

    function.__name__ = body.__qualname__ = name
    return cast(_Function, function)


def define(name: str, body: _Function) -> _Function:
    """Offer a function under its name in `tl`, and as a method of its first argument."""
    function = FUNCTIONS[name] = observed(name, body)
    setattr(Tile, name, function)
    return function


def public(body: _Function) -> _Function:
    return define(body.__name__.removesuffix("_"), body)


def describe(value: Any) -> str:
    if not isinstance(value, Tile):
        return repr(value)
    name = value.element.name
    return f"a {'×'.join(map(str, value.shape))} tile of {name}" if value.shape else f"a run-time {name}"


@public
def to_tensor(x: Any) -> Tile:
    return as_tile(x)


def as_tile(value: Any) -> Tile:
    if value.__class__ is Tile:
        return value
    if isinstance(value, constexpr):
        return as_tile(value.value)
    element = natural_type(value)
    made = Tile(element.stored(value), element)
    if element is FLOAT32:
        made.exact = value
    return made


def type_of(value: Any) -> Type:
    return value.element if value.__class__ is Tile else natural_type(value)


def axis_of(tile: Tile, axis: Any, extra: int = 0) -> int:
    """An axis, counted from 0, once `extra` axes have been added."""
    number, rank = operator.index(axis), tile.data.ndim + extra
    if not -rank <= number < rank:
        raise Mistake(f"there is no axis {number} in {describe(tile)}")
    return int(number % rank)


def integers_of(values: Any) -> tuple[int, ...]:
    """Integers that were given singly or, as `*values` leaves them, in one tuple."""
    if not isinstance(values, tuple | list):
        values = (values,)
    elif len(values) == 1 and isinstance(values[0], tuple | list):
        values = values[0]
    return tuple(map(operator.index, values))


def stretched(data: Data, shape: tuple[int, ...]) -> Data:
    if data.shape == shape:
        return data
    try:
        result = np.empty(shape, data.dtype)
        np.copyto(result, data)
        if data.ndim <= len(shape):
            return result
    except ValueError:
        pass
    raise Mistake(f"a tile of shape {list(data.shape)} does not broadcast to {list(shape)}")


def convert(value: Any, element: Type, toward_zero: bool = False) -> Tile:
    """The conversion that promotion, stores and `.to` share."""
    source = as_tile(value)
    old = source.element
    if old is element and (source.wide is None or old is INT64):
        return source
    if observer := running().observer:
        observer("convert", None, source, element)
    if source.exact is not None and element is FLOAT64:
        return Tile(np.float64(source.exact), FLOAT64)
    if old.pointee or element.pointee:
        return _convert_pointer(source, element)
    if source.wide:
        if element is INT64 and not source.is_index:  # it may yet be an offset
            return with_overflows(Tile(source.data.astype(np.int64), INT64), source.wide)
        source = source.low_half() if element.is_integer and element.bits < 64 else source.settled()
    elif element.is_float8 and source is not value:  # a literal means the same in every type
        source = convert(source, FLOAT32)
    return Tile(numbers.converted(source.data, source.element, element, toward_zero), element)


def _convert_pointer(source: Tile, element: Type) -> Tile:
    if element is BOOL:
        return Tile(source.data != 0, BOOL)
    if any(each.is_float or each.bits != 64 for each in (source.element, element)):
        raise Mistake(f"cannot convert {source.element} to {element}: a pointer needs 64 integer bits")
    return reinterpret(source, element)


def reinterpret(source: Tile, element: Type) -> Tile:
    if source.wide and element.pointee:
        running().verdicts.use_as_index(source.wide)
    if source.wide and source.element is INT64:
        source = source.settled()
    result = Tile(source.data.view(element.stored), element)
    if element.pointee and source.origin:
        result.origin = source.origin
    elif element.pointee:
        running().widen()
    return result


@public
def cast_(input: Any, dtype: Any, fp_downcast_rounding: str | None = None, bitcast: bool = False) -> Tile:
    source, element = as_tile(input), numbers.named_type(dtype)
    if not bitcast:
        return convert(source, element, fp_downcast_rounding == "rtz")
    expect(source.element.bits == element.bits, f"cannot bitcast {source.element} to {element}")
    return reinterpret(source, element)


Tile.to = cast_


def common_type(first: Type, second: Type) -> Type:
    if first is second:
        return first
    pair = (first, second)
    if first.pointee or second.pointee or (first.is_float != second.is_float and _has_float8(pair)):
        raise Mistake(f"{first} and {second} have no common type")
    for winner in (FLOAT64, FLOAT32, FLOAT16):
        if winner in pair:
            return winner
    if BFLOAT16 in pair:
        return FLOAT32
    return FLOAT16 if first.is_float8 else max(pair, key=lambda each: (each.bits, each.kind == "uint"))


def _has_float8(types: Sequence[Type]) -> bool:
    return any(each.is_float8 for each in types)


def result_type(first: Any, second: Any) -> Type:
    """The type in which two operands meet. A Python number takes that of a tensor of its kind, or higher."""
    tile, other = (first, second) if first.__class__ is Tile else (second, first)
    if other.__class__ is Tile or tile.__class__ is not Tile:
        return common_type(type_of(first), type_of(second))
    element: Type = tile.element
    natural = natural_type(other)
    if _RANKS[natural.kind] > _RANKS[element.kind]:
        return common_type(element, natural)
    if element.is_integer and not element.range.start <= other < element.range.stop:
        raise Mistake(f"{other} does not fit in {element}, the type of the other operand")
    return element


def operand(value: Any, element: Type) -> Tile:
    if value.__class__ is not Tile:
        return Tile(literal(value, element), element)
    return value if value.element is element else convert(value, element)


def promoted(first: Any, second: Any) -> tuple[Tile, Tile]:
    if first.__class__ is Tile and second.__class__ is Tile and first.element is second.element:
        return first, second
    element = result_type(first, second)
    return operand(first, element), operand(second, element)


def widened(tile: Tile, unsigned: Type = numbers.UINT32) -> Tile:
    """At 32 bits or more, as reductions work."""
    if tile.element.bits >= 32:
        return tile
    kind = tile.element.kind
    return convert(tile, FLOAT32 if kind == "float" else INT32 if kind == "int" else unsigned)


def with_overflows(tile: Tile, wide: Overflowed) -> Tile:
    result = Tile(tile.data, tile.element)
    result.wide = wide
    return result


def overflowed(wrapped: Tile, exact: Data, operands: Sequence[Tile], **signs: bool) -> Tile:
    """The result of arithmetic, which is `exact` if it turns out to be an index.

    `signs` are those of an Overflow.
    """
    overflows = frozenset[Overflow]().union(*(each.wide.overflows for each in operands if each.wide))
    if not overflows and (wrapped.element is not INT32 or not running().tracks):
        return wrapped
    if (signs.get("is_mixing") or not overflows) and (exact != wrapped.data).any():
        overflows |= {Overflow(hash(exact.tobytes()), is_scalar=not exact.shape, **signs)}
    if not overflows:
        return wrapped
    was_huge = is_huge(exact) or any(each.wide.was_huge for each in operands if each.wide)
    return with_overflows(wrapped, Overflowed(exact, overflows, was_huge))


def chosen(choose: Callable[..., Data], *tiles: Tile) -> Tile:
    """From among the elements of tiles of one type."""
    first = tiles[0]
    result = Tile(choose(*[each.data for each in tiles]), first.element)
    if first.origin and all(each.origin is first.origin for each in tiles):
        result.origin = first.origin
    if not any([each.wide for each in tiles]):  # noqa: C419 (a list is quicker)
        return result
    exact = np.asarray(choose(*(each.unwrapped for each in tiles)))
    if all(each.is_index for each in tiles if each.wide):
        result = Tile(exact.astype(first.element.stored), first.element)
    return overflowed(result, exact, tiles)
