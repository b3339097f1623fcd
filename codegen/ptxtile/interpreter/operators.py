"""Python's operators on tiles."""

from __future__ import annotations

import functools
import operator
from collections.abc import Callable
from typing import Any, Final

import attrs
import numpy as np

from ptxtile.interpreter import numbers
from ptxtile.interpreter.errors import Fault, Mistake, expect
from ptxtile.interpreter.numbers import BOOL, FLOAT16, FLOAT32, FLOAT64, INT32, INT64, UINT32, Data, Type
from ptxtile.interpreter.overflows import UNCLEAR
from ptxtile.interpreter.state import running
from ptxtile.interpreter.tiles import (
    Tile,
    as_tile,
    common_type,
    convert,
    define,
    describe,
    observed,
    operand,
    overflowed,
    promoted,
    reinterpret,
    result_type,
    type_of,
    widened,
)

_SYMBOLS: Final[dict[Any, str]] = {operator.add: "+", operator.sub: "-", operator.mul: "*"}
_ON_BOOLS: Final[dict[Any, Any]] = {
    operator.add: np.logical_or,
    operator.sub: np.logical_xor,
    operator.mul: np.logical_and,
}
_MULTIPLIED_POWERS: Final = range(-2, 9)
_HALF_A_WORD: Final = 1 << 16
_SMALL: Final = 1 << 24
_SMALL_FACTOR: Final = 16  # a multiple of an index is one too, up to this


def computable(element: Type) -> Type:
    if element.pointee or element.is_float8:
        raise Mistake(f"there is no arithmetic on {element}")
    return element


def integers(function: Callable[..., Data], *operands: Tile, **signs: bool) -> Tile:
    """Of integers or bools of one type. `signs` are those of an Overflow."""
    element, run = operands[0].element, running()
    if element.is_float or element.pointee:
        raise Mistake(f"expected integers, not {element}")
    result = Tile(function(*[each.data for each in operands]), element)
    if not (run.tracks or run.debug) or element is BOOL:
        return result
    has_overflowed = any(each.wide for each in operands)
    if element.bits == 64 and not has_overflowed:
        return result
    exact = function(*(each.unwrapped for each in operands))
    if run.debug and element.bits < 64:
        if run.observer:
            run.observer("overflow", result, exact)
        if function in _SYMBOLS and not run.wraps and (exact != result.data).any():
            raise Fault(f"{element.name} overflow in {_SYMBOLS[function]}")
    if function in _SYMBOLS or function is np.left_shift:
        return overflowed(result, exact, operands, **signs)
    if has_overflowed and all(each.is_index for each in operands if each.wide):
        result = Tile(exact.astype(element.stored), element)
    return overflowed(result, exact, operands) if has_overflowed else result


def keeping_size(function: Callable[..., Data], *operands: Tile, is_clear: bool = True) -> Tile:
    """Such as a quotient. Its operands are indices if it is one, unless they look like a hash."""
    result = integers(function, *operands)
    wide = result.wide
    if wide and not result.is_index and (not is_clear or any(each.is_mixing for each in wide.overflows)):
        result.wide = attrs.evolve(wide, overflows=wide.overflows | {UNCLEAR})
    return result


def _cutting_down(function: Callable[..., Data], left: Tile, right: Tile, matters: bool = True) -> Tile:
    """Such as a remainder. What it is computed from wraps, unless that is an index already."""
    if left.wide is None and right.wide is None:
        return integers(function, left, right)
    pairs = [(each, each.settled(matters=matters)) for each in (left, right)]
    return integers(function, *(each if each.is_index else settled for each, settled in pairs))


def _is_large(tile: Tile) -> bool:
    return tile.wide is None and bool((abs(tile.unwrapped) >= _SMALL).any())


def _grown(function: Any, left: Tile, right: Tile, by_literal: bool) -> Tile:
    """A sum, product or left shift."""
    run = running()
    if not run.tracks:
        return (
            integers(function, left, right)
            if run.debug
            else Tile(function(left.data, right.data), left.element)
        )
    factor = int(right.data.flat[0]) if right.element is INT32 else 0
    is_product, is_sum = function is operator.mul, function is operator.add or function is operator.sub
    is_mixing = (
        factor % 2 == 1 and abs(factor) >> 20 > 0
        if is_product
        else function is np.left_shift and factor >= 16
    )
    if left.is_index or right.is_index:
        if is_mixing:  # a hash of an index starts from its low half
            return integers(function, left.low_half(), right.low_half(), is_mixing=True, is_hash=by_literal)
        if run.observer:
            run.observer("index grows", None, function, left, right)
        if not is_sum and left.element is INT32 and (right.shape or abs(factor) > _SMALL_FACTOR):
            # Only its own use can tell whether this is an index too.
            exact = function(left.unwrapped, right.unwrapped)
            return overflowed(Tile(exact.astype(np.int32), INT32), exact, ())
    if function is operator.sub and not run.debug and _is_large(left) and _is_large(right):
        return Tile(left.data - right.data, left.element)  # as of a ring's counters, which wrap
    starts_tile = is_product and left.is_counter and 0 < factor < _HALF_A_WORD and factor.bit_count() == 1
    signs = {"is_mixing": is_mixing, "is_hash": is_mixing and by_literal, "starts_tile": starts_tile}
    result = integers(function, left, right, is_scrambled=is_mixing and is_product, **signs)
    result.is_counter = is_sum and not result.shape and (left.is_counter or right.is_counter)
    return result


def _arithmetic(function: Any, first: Any, second: Any, sanitize_overflow: bool = True) -> Tile:
    if not sanitize_overflow:
        with running().wrapping():
            return _arithmetic(function, first, second)
    if first.__class__ is Tile and first.element.pointee and function is not operator.mul:
        return _offset(first, as_tile(second), -1 if function is operator.sub else 1)
    if second.__class__ is Tile and second.element.pointee and function is operator.add:
        return _offset(second, as_tile(first), 1)
    left, right = promoted(first, second)
    element = left.element
    if element.is_integer:
        if function is operator.mul and first.__class__ is not Tile:
            return _grown(function, right, left, True)
        return _grown(function, left, right, second.__class__ is not Tile)
    return Tile(
        (_ON_BOOLS[function] if element is BOOL else function)(left.data, right.data), computable(element)
    )


def _offset(pointer: Tile, count: Tile, sign: int) -> Tile:
    assert pointer.element.pointee is not None
    if count.element.is_float or count.element.pointee:
        raise Mistake(f"a pointer moves by an integer, not by {describe(count)}")
    steps, origin = count.data, pointer.origin
    if count.wide and ((origin.is_large if origin else running().widens) or count.is_index):
        running().verdicts.use_as_index(count.wide)
        steps = count.wide.exact
    result = Tile(
        pointer.data + steps.astype(np.int64) * (sign * pointer.element.pointee.bytes), pointer.element
    )
    result.origin = origin
    return result


def _dividing(first: Any, second: Any) -> Type:
    if first.__class__ is Tile is second.__class__ and {first.element.kind, second.element.kind} == {
        "int",
        "uint",
    }:
        raise Mistake(f"cannot divide {first.element} by {second.element}: only one is signed")
    return result_type(first, second)


def _true_quotient(first: Any, second: Any) -> Tile:
    element = FLOAT64 if _dividing(first, second) is FLOAT64 else FLOAT32
    return Tile(operand(first, element).data / operand(second, element).data, element)


def _quotient(dividend: Data, divisor: Data) -> Data:
    return (dividend - np.fmod(dividend, divisor)) // divisor


def _division(function: Any, first: Any, second: Any) -> Tile:
    element = _dividing(first, second)
    if element.is_float and function is np.fmod:
        element = FLOAT64 if element is FLOAT64 else FLOAT32
        return Tile(np.fmod(operand(first, element).data, operand(second, element).data), element)
    if element is BOOL:
        return convert(_division(function, operand(first, UINT32), operand(second, UINT32)), BOOL)
    left, right = operand(first, element), operand(second, element)
    if right.wide and not right.is_index:
        running().verdicts.presume(right.wide, is_bound=True)
    is_exact = left.is_index or function is np.fmod
    return _cutting_down(function, left, right) if is_exact else keeping_size(function, left, right)


def _shift(function: Any, first: Any, second: Any) -> Tile:
    """NumPy too gives zero, or the sign, for a count that is negative or past the width."""
    left, right = promoted(first, second)
    element = left.element
    if element is BOOL:
        return convert(_shift(function, widened(left), widened(right)), BOOL)
    expect(element.is_integer, "a shift takes integers")
    if right.wide:
        right = convert(right.settled(), element)
    if function is np.left_shift:
        return _grown(function, left, right, not isinstance(second, Tile))
    if element.kind == "uint" and isinstance(first, Tile) and first.element.kind == "int":
        signed = numbers.integer_type(element.bits, True)
        return reinterpret(_shift(function, operand(first, signed), operand(second, signed)), element)
    if left.wide and (right.data >= 16).all():
        return _cutting_down(function, left, right)
    return keeping_size(function, left, right, is_clear=isinstance(second, int))


def _bitwise(function: Any, first: Any, second: Any) -> Tile:
    left, right = promoted(first, second)
    if left.wide is None and right.wide is None:
        return integers(function, left, right)
    changed = ~right.data if function is np.bitwise_and else right.data
    if function is np.bitwise_or or (right.element is INT32 and (changed >> 16 == 0).all()):
        return keeping_size(function, left, right, is_clear=isinstance(second, int))
    if function is np.bitwise_xor and (left.is_index or right.is_index):
        if observer := running().observer:
            observer("index is scrambled", None)
        if left.element is INT32 and isinstance(first, Tile) and isinstance(second, Tile):
            left, right = (each.low_half() if each.is_index else each for each in (left, right))
    # A compiled xor of two tensors wraps, and a mask that is not negative keeps only the low half.
    is_mask = any(not each.wide and (each.data >= 0).all() for each in (left, right))
    is_mixed = isinstance(first, Tile) and isinstance(second, Tile)
    return _cutting_down(function, left, right, not (is_mask if function is np.bitwise_and else is_mixed))


def _comparison(function: Any, first: Any, second: Any) -> Any:
    if second is None and function in (operator.eq, operator.ne):
        return function is operator.ne
    is_bound = not (isinstance(first, int) and abs(first) < 2**31) and not (
        isinstance(second, int) and abs(second) < 2**31
    )
    for side, bound in ((first, second), (second, first)):
        if side.__class__ is Tile and side.wide and side.is_index and isinstance(bound, int) and bound == 0:
            running().verdicts.test_sign(side.wide)
    sides = [each.settled(is_bound) if each.__class__ is Tile else each for each in (first, second)]
    one, other = type_of(sides[0]), type_of(sides[1])
    element = INT64 if one.pointee or other.pointee else common_type(one, other)
    element = FLOAT16 if element.is_float8 else element
    return Tile(function(operand(sides[0], element).data, operand(sides[1], element).data), BOOL)


def _power(first: Any, second: Any) -> Tile:
    element = computable(result_type(first, second))
    element = INT32 if element is BOOL else element
    base, exponent = operand(first, element), operand(second, element)
    if not element.is_float:
        expect(isinstance(second, Tile) or second >= 0, "an integer cannot be raised to a negative power")
        is_negative = exponent.data < 0
        powers = np.power(base.data, np.where(is_negative, exponent.data & 1, exponent.data))
        return Tile(powers * (~is_negative | (abs(base.data) == 1)), element)
    working = FLOAT64 if element is FLOAT64 else FLOAT32
    x = operand(first, working).data
    if not isinstance(second, Tile) and second in _MULTIPLIED_POWERS:
        result = _multiplied(x, abs(int(second)))
        result = 1 / result if second < 0 else result
    elif not isinstance(second, Tile) and second == 0.5:
        result = np.sqrt(x)
    else:
        result = np.power(x, operand(second, working).data, dtype=np.float64).astype(working.stored)
    return convert(Tile(result, working), element)


def _multiplied(x: Data, count: int) -> Data:
    if count < 2:
        return x if count else np.ones_like(x)
    half = _multiplied(x, count // 2)
    return half * half * x if count % 2 else half * half


def _negated(x: Tile) -> Tile:
    if x.element.is_float8:
        return Tile((x.data.view(np.uint8) ^ 0x80).view(x.element.stored), x.element)
    if x.element.is_float:
        return Tile(-x.data, x.element)
    return x if x.element is BOOL else integers(np.negative, x)


def _logical(function: Any, x: Any, y: Any) -> Tile:
    left, right = as_tile(x), as_tile(y)
    expect(left.element is right.element is BOOL, "`and` and `or` take bools: compare with 0 first")
    return Tile(function(left.data, right.data), BOOL)


def _attach(name: str, rule: Callable[..., Any]) -> None:
    def apply(first: Any, second: Any) -> Any:
        try:
            result = rule(first, second)
        except ValueError:
            raise Mistake(f"cannot broadcast {describe(first)} with {describe(second)}") from None
        if observer := running().observer:
            observer(name, result, first, second)
        return result

    setattr(Tile, f"__{name}__", apply)
    if hasattr(int, f"__r{name}__"):
        setattr(Tile, f"__r{name}__", lambda self, other: apply(other, self))


_OPERATORS: Final[dict[Callable[[Any, Any, Any], Any], dict[str, Any]]] = {
    _arithmetic: {"add": operator.add, "sub": operator.sub, "mul": operator.mul},
    _division: {"floordiv": _quotient, "mod": np.fmod},
    _shift: {"lshift": np.left_shift, "rshift": np.right_shift},
    _bitwise: {"and": np.bitwise_and, "or": np.bitwise_or, "xor": np.bitwise_xor},
    _comparison: {name: getattr(operator, name) for name in ("lt", "le", "gt", "ge", "eq", "ne")},
}
for _rule, _functions in _OPERATORS.items():
    for _name, _function in _functions.items():
        _attach(_name, functools.partial(_rule, _function))
_attach("truediv", _true_quotient)
_attach("pow", _power)
Tile.__neg__, Tile.__pos__ = observed("neg", _negated), as_tile
Tile.__invert__ = lambda x: keeping_size(np.invert, x, is_clear=False)


def _named(function: Any) -> Callable[..., Tile]:
    return lambda x, y, sanitize_overflow=True: _arithmetic(function, x, y, sanitize_overflow)


for _function in _SYMBOLS:
    define(_function.__name__, _named(_function))
logical_and: Final = define("logical_and", lambda x, y: _logical(np.logical_and, x, y))
logical_or: Final = define("logical_or", lambda x, y: _logical(np.logical_or, x, y))
div_rn: Final = define("div_rn", lambda x, y: _true_quotient(x, y))
define("fdiv", lambda x, y, ieee_rounding=False: _true_quotient(x, y))
