"""What Python's statements, containers and builtins mean in a kernel."""

from __future__ import annotations

import builtins
import copy
import functools
import inspect
import operator
import types
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Final, SupportsIndex

import numpy as np

from ptxtile.interpreter import shapes
from ptxtile.interpreter.blocks import BlockedArray
from ptxtile.interpreter.debugging import device_assert
from ptxtile.interpreter.elementwise import maximum, minimum
from ptxtile.interpreter.errors import expect
from ptxtile.interpreter.numbers import BOOL, INT32, Type, literal
from ptxtile.interpreter.operators import logical_and, logical_or
from ptxtile.interpreter.state import running
from ptxtile.interpreter.tiles import (
    FUNCTIONS,
    Tile,
    as_tile,
    common_type,
    convert,
    overflowed,
    public,
    type_of,
)
from ptxtile.language import dtypes
from ptxtile.language.constants import constexpr_type, same_sequence


class Items(list[Any]):
    """A list, which also passes for the tuple of its items, as in `x.shape == [4, 8]`."""

    def __init__(self, values: Iterable[Any] = ()) -> None:
        super().__init__(unrolled(values))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, tuple | list) and list.__eq__(self, list(other))

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __add__(self, other: Iterable[Any]) -> Items:
        return Items([*self, *other])

    def __radd__(self, other: Iterable[Any]) -> Items:
        return Items([*other, *self])

    def __mul__(self, count: SupportsIndex) -> Items:
        return Items(list.__mul__(self, count))

    __rmul__ = __mul__

    def __getitem__(self, index: Any) -> Any:
        found = list.__getitem__(self, index)
        return Items(found) if isinstance(index, slice) else found

    def append(self, value: Any) -> None:
        list.append(self, held(value))

    def extend(self, values: Iterable[Any]) -> None:
        list.extend(self, [held(each) for each in unrolled(values)])

    def insert(self, index: SupportsIndex, value: Any) -> None:
        list.insert(self, index, held(value))


class Range:
    """`range` and `tl.range`, whose index is a run-time integer."""

    _last: Tile | None = None

    def __init__(
        self, arg1: Any, arg2: Any = None, step: Any = None, *hints: Any, **named_hints: Any
    ) -> None:
        start, end = (0, arg1) if arg2 is None else (arg1, arg2)
        self.given = (start, end, 1 if step is None else step)

    @property
    def element(self) -> Type:
        return functools.reduce(common_type, map(type_of, self.given))

    @property
    def numbers(self) -> range:
        expect(not self.element.is_float, "the bounds of a range must be integers")
        start, end, step = (int(as_tile(each).settled(is_bound=True)) for each in self.given)
        expect(step, "the step of a range cannot be 0")
        return range(start, end, step)

    def __iter__(self) -> Iterator[Any]:
        if observer := running().observer:
            observer("range", None, self)
        element, bounds = self.element, list(map(as_tile, self.given))
        is_exact = any(each.wide for each in bounds)
        for number in self.numbers:
            self._last = Tile(literal(number, element), element)
            if is_exact:
                self._last = overflowed(self._last, np.int64(number), [x for x in bounds if x.is_index])
            self._last.is_counter = True
            yield self._last

    @property
    def start(self) -> Tile:
        return convert(self.given[0], self.element)

    def after(self, value: Any) -> Any:
        """What the index's name holds after the loop, though the body may have reused it for a tile."""
        last = self._last
        is_alike = isinstance(value, Tile) and last is not None and value.element is last.element
        return value if last is None or (is_alike and not value.shape) else last

    def __reversed__(self) -> Iterator[int]:
        return reversed(self.numbers)


class StaticRange(Range):
    def __iter__(self) -> Iterator[Any]:
        return iter(self.numbers)


class _ConstantKind(type):
    def __instancecheck__(cls, value: Any) -> bool:
        return not has_tiles(value)

    def __call__(cls, value: Any) -> Any:
        return value


class Constant(metaclass=_ConstantKind):
    """`tl.constexpr`. In a kernel, such a value is the bare Python object."""


FUNCTIONS.update(range=Range, static_range=StaticRange, constexpr=Constant, tensor=Tile)


@public
def aggregate_replace(obj: Any, **fields: Any) -> Any:
    unknown = fields.keys() - {*getattr(obj, "aggregate_fields", ())}
    expect(not unknown, f"{type(obj).__name__} has no field {min(unknown, default='')}")
    made = copy.copy(obj)
    vars(made).update(fields)
    return made


def has_tiles(value: Any) -> bool:
    if isinstance(value, tuple | list):
        return any(map(has_tiles, value))
    if hasattr(type(value), "aggregate_fields"):
        return any(map(has_tiles, vars(value).values()))
    return isinstance(value, Tile | BlockedArray)


def held(value: Any) -> Any:
    """With its Python numbers made into run-time scalars, as assignment does."""
    if value.__class__ is Tile:
        return value
    if isinstance(value, int | float):
        return as_tile(value)
    if not isinstance(value, tuple | list):
        return value
    parts = list(map(held, value))
    if all(map(operator.is_, parts, value)):
        return value
    return Items(parts) if isinstance(value, list) else same_sequence(value, parts)


def unrolled(values: Any) -> Any:
    return values.numbers if isinstance(values, Range) else values


def _declared(value: Any, annotation: Callable[[], Any]) -> Any:
    try:
        return value if annotation() is Constant else held(value)
    except NameError:  # Python does not evaluate a local's annotation
        return held(value)


def _with_item(container: Any, index: Any, value: Any) -> Any:
    if isinstance(container, Tile):
        return shapes.with_item(container, index, value)
    if not (isinstance(container, tuple) and container[index] is value):  # a list in it has changed
        container[index] = held(value)
    return container


def _item(container: Any, index: Any) -> Any:
    if hasattr(type(container), "aggregate_fields"):
        return attribute(container, "__getitem__")(index)
    found = container[index]
    return found if isinstance(container, Tile | Items) else running().translate(found)


def _changed_in_place(container: Any) -> None:
    expect(isinstance(container, list), "an item of a tile can be assigned only through the tile's name")


def attribute(owner: Any, name: str, *default: Any) -> Any:
    if owner.__class__ is Tile:
        return getattr(owner, name, *default)
    if not hasattr(owner, name):  # a compile-time value answers as the tl.constexpr that would wrap it
        if name == "value":
            return owner
        if name == "type" and isinstance(owner, tuple | list):
            parts = [attribute(each, name) for each in owner]
            return dtypes.tuple_type(parts, getattr(owner, "_fields", None))
        if name == "type":
            return constexpr_type(owner)
        if isinstance(owner, int | float) and name in ("to", "cast", "logical_and", "logical_or"):
            return getattr(as_tile(owner), name)
    given = getattr(owner, name, *default)
    value = running().translate(given)
    if hasattr(type(owner), "aggregate_fields") and name not in vars(owner):
        is_jit = isinstance(value, types.FunctionType) and not isinstance(given, types.FunctionType)
        if is_jit and not isinstance(inspect.getattr_static(owner, name), staticmethod):
            return types.MethodType(value, owner)
    return value


def _joined(is_or: bool, values: Iterable[Any]) -> Any:
    """A constexpr operand short-circuits, and tiles combine element by element."""
    tiles, value = [], None
    for value in values:
        if isinstance(value, Tile):
            tiles.append(value)
        elif bool(value) == is_or:
            return value
    return functools.reduce(logical_or if is_or else logical_and, tiles) if tiles else value


def _negated(value: Any) -> Any:
    return value == 0 if isinstance(value, Tile) else not value


def _contains(value: Any, container: Any) -> Any:
    if isinstance(container, Tile):
        return (container == value).reduce_or()
    if isinstance(container, Range) and isinstance(value, Tile):
        numbers = container.numbers
        return Tile(
            np.asarray(np.frompyfunc(numbers.__contains__, 1, 1)(value.settled().data), np.bool_), BOOL
        )
    if not has_tiles((value, container)):
        return value in unrolled(container)
    return _joined(True, [False, *(value == each for each in container)])


def _compared(names: tuple[str, ...], left: Any, *others: Callable[[], Any]) -> Any:
    def links(left: Any) -> Iterator[Any]:
        for name, other in zip(names, others, strict=True):
            right = other()
            if name in ("in", "not in"):
                yield _contains(left, right) if name == "in" else _negated(_contains(left, right))
            else:
                yield getattr(operator, name)(left, right)
            left = right

    return _joined(False, links(left))


def _chosen(condition: Any, first: Callable[[], Any], second: Callable[[], Any]) -> Any:
    value = first() if condition else second()
    return held(value) if isinstance(condition, Tile) else value


def _looping(condition: Any) -> bool:
    if holds := bool(condition):
        running().loop_again()
    return holds


def _extreme(of_constants: Callable[..., Any], of_tiles: Callable[..., Any]) -> Callable[..., Any]:
    def extreme(*values: Any, **options: Any) -> Any:
        given = tuple(unrolled(values[0])) if len(values) == 1 and not isinstance(values[0], Tile) else values
        if not has_tiles(given):
            return of_constants(given)
        return functools.reduce(functools.partial(of_tiles, **options), given)

    return extreme


def _quantifier(is_any: bool) -> Callable[[Any], Any]:
    def truth(value: Any) -> Any:
        return convert(value, BOOL) if isinstance(value, Tile) else bool(value)

    return lambda values: _joined(is_any, [not is_any, *map(truth, unrolled(values))])


def _enumerate(values: Any, start: Any = 0) -> Any:
    if type(values) is not Range:
        return tuple(enumerate(values, start))
    return ((convert(start, INT32) + count, index) for count, index in enumerate(values))


def _tuple(values: Iterable[Any] = ()) -> tuple[Any, ...]:
    return tuple(unrolled(values))


def _isinstance(value: Any, classes: Any) -> bool:
    if isinstance(classes, tuple):
        return any(_isinstance(value, each) for each in classes)
    return isinstance(value, tuple | list if classes in (tuple, _tuple, Items) else classes)


_ABSENT: Final = object()
_RULES: Final[dict[str, Any]] = {
    "attribute": attribute,
    "both": lambda *operands: _joined(False, map(operator.call, operands)),
    "changed_in_place": _changed_in_place,
    "check": lambda holds, message="": device_assert(
        holds if isinstance(holds, Tile) else bool(holds), message
    ),
    "chosen": _chosen,
    "compared": _compared,
    "declared": _declared,
    "either": lambda *operands: _joined(True, map(operator.call, operands)),
    "held": held,
    "index": np.s_,
    "is_debugging": lambda: running().debug,
    "is_range": lambda steps: type(steps) is Range,
    "item": _item,
    "list": Items,
    "looping": _looping,
    "negated": _negated,
    "unrolled": unrolled,
    "with_item": _with_item,
}
# The builtins of a function that `syntax` has rewritten.
BUILTINS: Final[dict[str, Any]] = {
    **vars(builtins),
    **{f"_tile_{name}": rule for name, rule in _RULES.items()},
    "all": _quantifier(is_any=False),
    "len": lambda value: len(value.data if isinstance(value, Tile) else value),
    "any": _quantifier(is_any=True),
    "enumerate": _enumerate,
    "getattr": attribute,
    "hasattr": lambda owner, name: attribute(owner, name, _ABSENT) is not _ABSENT,
    "isinstance": _isinstance,
    "list": Items,
    "max": _extreme(max, maximum),
    "min": _extreme(min, minimum),
    "range": Range,
    "reversed": lambda values: tuple(reversed(values)),
    "sum": lambda values, start=0: sum(unrolled(values), start),
    "tuple": _tuple,
    "zip": lambda *columns, strict=False: tuple(zip(*map(unrolled, columns), strict=strict)),
}
