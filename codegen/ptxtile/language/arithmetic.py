"""Python's operators on tensors, and the functions that are their kin."""

from __future__ import annotations

import importlib
import math
from collections.abc import Callable
from typing import Any, Final

from ptxtile.ir import Kind, ops
from ptxtile.language import dtypes
from ptxtile.language.casts import convert, reinterpret
from ptxtile.language.constants import PropagateNan
from ptxtile.language.context import current, error
from ptxtile.language.dtypes import bfloat16, float16, float32, float64, int1, int32, int64, uint8, uint32
from ptxtile.language.promotion import broadcast_all, common_type, promote, result_type, type_of
from ptxtile.language.tensors import choice, describe, emit, integer, literal, method, tensor, to_tensor

# Each result is true exactly where Python's result is not zero.
_ON_BOOLS: Final = {ops.ADD: ops.OR, ops.SUB: ops.XOR, ops.MUL: ops.AND, ops.MIN: ops.AND, ops.MAX: ops.OR}


def computable(target: dtypes.dtype, symbol: str) -> dtypes.dtype:
    if target.is_ptr():
        raise error(f"{symbol} cannot take pointers")
    if target.is_fp8():
        raise error(f"{symbol} cannot take {target}", "Convert it to a wider float with `.to`.")
    return target


def _integral(target: dtypes.dtype, symbol: str) -> dtypes.dtype:
    if not target.is_int():
        raise error(f"{symbol} takes integers, not {target}")
    return target


def _arithmetic(kind: Kind, symbol: str, x: Any, y: Any, checked: bool) -> tensor:
    target = computable(result_type(x, y), symbol)
    operands = promote(target, x, y)
    if target is int1:
        return emit(_ON_BOOLS[kind], int1, *operands)
    result = emit(kind, target, *operands)
    if checked and current().checks_overflow and target.is_int() and target.int_bitwidth < 64:
        exact = emit(kind, int64, *[convert(operand, int64) for operand in operands])
        fits = (exact >= target.get_int_min_value()) & (exact <= target.get_int_max_value())
        current().add(ops.ASSERT, fits.handle, message=f"{target} overflow in {symbol}")
    return result


def is_pointer(value: Any) -> bool:
    return isinstance(value, tensor) and value.handle.element.pointee is not None


def _move(pointer: tensor, count: Any, *, back: bool = False) -> tensor:
    given = type_of(count)
    if not given.is_int():
        remedy = "Convert both with `.to(tl.int64)` to work on their addresses." if given.is_ptr() else ""
        raise error(f"a pointer moves by an integer, not by {describe(count)}", remedy)
    steps = convert(count, int64 if given is uint32 or given.int_bitwidth == 64 else int32)
    return emit(ops.OFFSET, pointer.dtype, *broadcast_all(pointer, negate(steps) if back else steps))


def add(x: Any, y: Any, sanitize_overflow: bool = True) -> tensor:
    if is_pointer(x):
        return _move(x, y)
    return _move(y, x) if is_pointer(y) else _arithmetic(ops.ADD, "+", x, y, sanitize_overflow)


def sub(x: Any, y: Any, sanitize_overflow: bool = True) -> tensor:
    return _move(x, y, back=True) if is_pointer(x) else _arithmetic(ops.SUB, "-", x, y, sanitize_overflow)


def mul(x: Any, y: Any, sanitize_overflow: bool = True) -> tensor:
    return _arithmetic(ops.MUL, "*", x, y, sanitize_overflow)


def native(instruction: str, result: dtypes.dtype, *operands: tensor) -> tensor:
    """One PTX instruction, such as "ex2.approx.f32", on each element."""
    spelled = tuple(instruction.split("."))
    return emit(ops.NATIVE, result, *operands, instruction=spelled, element=result.element)


def from_libdevice(name: str, *operands: tensor) -> tensor:
    """Call the maths library, which is built on this module and is loaded only when it is needed."""
    return to_tensor(getattr(importlib.import_module("ptxtile.language.extra.libdevice"), name)(*operands))


def divide(x: Any, y: Any) -> tensor:
    if result_type(x, y, dividing=True) is float64:
        return native("div.rn.f64", float64, *promote(float64, x, y))
    if current().options.strict_floats:
        return native("div.rn.f32", float32, *promote(float32, x, y))
    if isinstance(x, int | float) and x == 1:
        return native("rcp.approx.f32", float32, *promote(float32, y))
    return native("div.full.f32", float32, *promote(float32, x, y))


def _on_integers(kind: Kind, target: dtypes.dtype, x: Any, y: Any) -> tensor:
    working = uint32 if target is int1 else target
    return convert(emit(kind, working, *promote(working, x, y)), target)


def floor_divide(x: Any, y: Any) -> tensor:
    return _on_integers(ops.DIV, _integral(result_type(x, y, dividing=True), "//"), x, y)


def remainder(x: Any, y: Any) -> tensor:
    target = computable(result_type(x, y, dividing=True), "%")
    if target.is_int():
        return _on_integers(ops.REM, target, x, y)
    return from_libdevice("fmod", *promote(float64 if target is float64 else float32, x, y))


def _bitwise(kind: Kind, symbol: str) -> Callable[[Any, Any], tensor]:
    def apply(x: Any, y: Any) -> tensor:
        target = _integral(result_type(x, y), symbol)
        return emit(kind, target, *promote(target, x, y))

    return apply


def shift_left(x: Any, y: Any) -> tensor:
    return _on_integers(ops.SHL, _integral(result_type(x, y), "<<"), x, y)


def shift_right(x: Any, y: Any) -> tensor:
    target = _integral(result_type(x, y), ">>")
    if isinstance(x, tensor) and x.dtype.is_int_signed() and not target.is_int_signed():
        signed = dtypes.get_int_dtype(target.int_bitwidth, True)
        return reinterpret(_on_integers(ops.SHR, signed, x, y), target)
    return _on_integers(ops.SHR, target, x, y)


def _comparison(kind: Kind, *, swapped: bool = False) -> Callable[[Any, Any], Any]:
    def compare(x: Any, y: Any) -> Any:
        if y is None and kind in (ops.EQ, ops.NE):
            return kind is ops.NE
        if (is_pointer(x) or is_pointer(y)) and type_of(x) is not type_of(y):
            if not all(is_pointer(side) or (isinstance(side, int) and side == 0) for side in (x, y)):
                raise error(
                    f"cannot compare {describe(x)} with {describe(y)}",
                    "An array argument is a pointer, even if it has one element: read it with tl.load.",
                )
            x, y = (reinterpret(side, int64) if is_pointer(side) else side for side in (x, y))
        target = result_type(x, y, weak=False)
        target = uint32 if target is int1 else float16 if target.is_fp8() else target
        return emit(kind, int1, *promote(target, *((y, x) if swapped else (x, y))))

    return compare


def negate(x: tensor) -> tensor:
    if x.dtype.is_fp8():
        return reinterpret(reinterpret(x, uint8) ^ 0x80, x.dtype)
    return x if x.dtype is int1 else emit(ops.NEG, computable(x.dtype, "-"), x)


def invert(x: tensor) -> tensor:
    return emit(ops.NOT, _integral(x.dtype, "~"), x)


def _bools(kind: Kind, word: str, *sides: Any) -> tensor:
    for side in sides:
        if type_of(side) is not int1:
            raise error(f"`{word}` takes bools, not {describe(side)}", "Compare it with 0 first.")
    return emit(kind, int1, *promote(int1, *sides))


@method
def logical_and(x: Any, y: Any) -> tensor:
    return _bools(ops.AND, "and", x, y)


@method
def logical_or(x: Any, y: Any) -> tensor:
    return _bools(ops.OR, "or", x, y)


def attach_operator(name: str, function: Callable[[Any, Any], Any]) -> None:
    setattr(tensor, f"__{name}__", function)
    if hasattr(int, f"__r{name}__"):
        setattr(tensor, f"__r{name}__", lambda self, other: function(other, self))


_OPERATORS: Final[dict[str, Callable[[Any, Any], Any]]] = {
    "add": add,
    "sub": sub,
    "mul": mul,
    "truediv": divide,
    "floordiv": floor_divide,
    "mod": remainder,
    "and": _bitwise(ops.AND, "&"),
    "or": _bitwise(ops.OR, "|"),
    "xor": _bitwise(ops.XOR, "^"),
    "lshift": shift_left,
    "rshift": shift_right,
    "lt": _comparison(ops.LT),
    "le": _comparison(ops.LE),
    "gt": _comparison(ops.LT, swapped=True),
    "ge": _comparison(ops.LE, swapped=True),
    "eq": _comparison(ops.EQ),
    "ne": _comparison(ops.NE),
}
for _name, _function in _OPERATORS.items():
    attach_operator(_name, _function)
tensor.__neg__, tensor.__pos__, tensor.__invert__ = negate, to_tensor, invert


@method
def cdiv(x: Any, div: Any) -> Any:
    """The quotient of two positive integers, rounded up."""
    if not isinstance(x, tensor) and not isinstance(div, tensor):
        x, div = integer(x, "the dividend"), integer(div, "the divisor")
        if not div:
            raise error("tl.cdiv cannot divide by 0")
    elif not (type_of(x).is_int() and type_of(div).is_int()):
        raise error(f"tl.cdiv takes integers, not {describe(x)} and {describe(div)}")
    return (x + (div - 1)) // div


def where(condition: Any, x: Any, y: Any) -> tensor:
    """`x` where the condition holds, else `y`. Both are computed."""
    target = result_type(x, y)
    return emit(ops.SELECT, target, *broadcast_all(convert(condition, int1), *promote(target, x, y)))


def _extreme(kind: Kind, name: str, x: Any, y: Any, propagate_nan: Any) -> tensor:
    sides = [float32 if side is bfloat16 else side for side in (type_of(x), type_of(y))]
    target = computable(common_type(*sides), name)
    a, b = promote(target, x, y)
    result = emit(_ON_BOOLS[kind] if target is int1 else kind, target, a, b)
    if choice(propagate_nan, "propagate_nan", tuple(PropagateNan)).value and target.is_floating():
        return where((a != a) | (b != b), literal(math.nan, target), result)
    return result


def minimum(x: Any, y: Any, propagate_nan: PropagateNan = PropagateNan.NONE) -> tensor:
    return _extreme(ops.MIN, "tl.minimum", x, y, propagate_nan)


def maximum(x: Any, y: Any, propagate_nan: PropagateNan = PropagateNan.NONE) -> tensor:
    return _extreme(ops.MAX, "tl.maximum", x, y, propagate_nan)


def clamp(x: Any, min: Any, max: Any, propagate_nan: PropagateNan = PropagateNan.NONE) -> tensor:
    result = minimum(maximum(x, min, propagate_nan), max, propagate_nan)
    if not result.dtype.is_floating():
        raise error(f"tl.clamp takes floats, not {result.dtype}", "Use tl.minimum and tl.maximum.")
    return result


@method
def abs(x: Any) -> tensor:
    x = to_tensor(x)
    if x.dtype.is_fp8():
        return reinterpret(reinterpret(x, uint8) & 0x7F, x.dtype)
    return x if x.dtype.is_int_unsigned() else emit(ops.ABS, computable(x.dtype, "tl.abs"), x)


def fma(x: Any, y: Any, z: Any) -> tensor:
    """x × y + z, rounded once."""
    target = computable(common_type(result_type(x, y, weak=False), type_of(z)), "tl.fma")
    if not target.is_floating():
        raise error(f"tl.fma takes floats, not {target}")
    return emit(ops.FMA, target, *promote(target, x, y, z))


def umulhi(x: Any, y: Any) -> tensor:
    """The high half of the product of two integers, read as unsigned."""
    target = _integral(result_type(x, y), "tl.umulhi")
    if target.int_bitwidth < 32:
        raise error(f"tl.umulhi takes 32- and 64-bit integers, not {target}")
    unsigned = dtypes.get_int_dtype(target.int_bitwidth, False)
    sides = [reinterpret(side, unsigned) for side in promote(target, x, y)]
    return reinterpret(emit(ops.MUL_HIGH, unsigned, *sides), target)
