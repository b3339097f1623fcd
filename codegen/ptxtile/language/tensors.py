"""Run-time values, and the passage between them and compile-time ones."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from typing import Any, Final, NoReturn, TypeVar

from ptxtile.ir import Kind, Shape, Value, ops
from ptxtile.language import dtypes
from ptxtile.language.constants import (
    TRITON_MAX_TENSOR_NUMEL,
    KernelList,
    Open,
    constexpr,
    ignoring_semantic,
    unwrap,
)
from ptxtile.language.context import current, error

_Function = TypeVar("_Function", bound=Callable[..., Any])
_FLOAT32_NORMAL: Final = (2.0**-126, (2 - 2.0**-23) * 2.0**127)


class tensor(Open):
    """A tile or a run-time scalar. The modules that define operations attach them as methods."""

    __slots__ = ("dtype", "exact", "handle", "shape")
    __hash__ = object.__hash__

    def __init__(self, handle: Value, type: dtypes.dtype, exact: Value | float | None = None) -> None:
        self.handle = handle
        self.shape = handle.shape
        self.dtype = type.scalar
        self.exact = exact  # all 64 bits of the Python float that this float32 scalar stands for

    @property
    def numel(self) -> int:
        return self.handle.size

    @property
    def type(self) -> dtypes.dtype:
        return dtypes.block_type(self.dtype, self.shape) if self.shape else self.dtype

    def __repr__(self) -> str:
        return f"{self.dtype}[{', '.join(map(str, self.shape))}]" if self.shape else str(self.dtype)

    def __bool__(self) -> NoReturn:
        raise error(f"a run-time value ({self}) is used where its truth must be known at compile time")

    def __index__(self) -> int:
        return integer(self, "a number that Python itself computes with")

    def __iter__(self) -> NoReturn:
        raise error(f"{describe(self)} cannot be unpacked or iterated over")


def method(function: _Function) -> _Function:
    """Also offer a function as a method of its first argument."""
    setattr(tensor, function.__name__, ignoring_semantic(function))
    return function


def emit(kind: Kind, dtype: dtypes.dtype, *operands: tensor, **attributes: Any) -> tensor:
    """The result, of type `dtype`, of one operation whose operands already agree."""
    return tensor(current().add(kind, *[operand.handle for operand in operands], **attributes)[0], dtype)


def literal(number: float, dtype: dtypes.dtype, shape: Shape = ()) -> tensor:
    return tensor(current().constant(number, dtype.element, shape), dtype)


def natural_type(number: Any) -> dtypes.dtype:
    """The type that a Python number takes when it becomes a run-time value."""
    if isinstance(number, bool):
        return dtypes.int1
    if isinstance(number, int):
        if -(1 << 31) <= number < 1 << 32:
            return dtypes.int32 if number < 1 << 31 else dtypes.uint32
        if -(1 << 63) <= number < 1 << 64:
            return dtypes.int64 if number < 1 << 63 else dtypes.uint64
        raise error(f"an integer of {number.bit_length()} bits and a sign does not fit in 64")
    if isinstance(number, float):
        low, high = _FLOAT32_NORMAL
        fits = low <= abs(number) <= high or number == 0 or not math.isfinite(number)
        return dtypes.float32 if fits else dtypes.float64
    raise error(f"expected a number or a tensor, not {describe(number)}")


def to_tensor(x: Any) -> tensor:
    if isinstance(x, tensor):
        return x
    if isinstance(x, constexpr):
        return to_tensor(x.value)
    made = literal(x, natural_type(x))
    if made.dtype is dtypes.float32:
        made.exact = x
    return made


def describe(value: Any) -> str:
    """A value as error messages speak of it."""
    if isinstance(value, tensor):
        return f"a {spell(value.shape)} tile of {value.dtype}" if value.shape else f"a run-time {value.dtype}"
    if isinstance(value, tuple):
        return f"a {'list' if type(value) is KernelList else 'tuple'} of {len(value)}"
    return repr(value)


def spell(shape: Shape) -> str:
    return "×".join(map(str, shape)) if len(shape) > 1 else f"{shape[0]}-element" if shape else "scalar"


_FOLDS: Final[dict[Kind, Callable[..., Any]]] = {
    ops.ADD: operator.add,
    ops.SUB: operator.sub,
    ops.MUL: operator.mul,
    ops.DIV: lambda a, b: abs(a) // abs(b) * (1 if a * b > 0 else -1) if b else None,
    ops.REM: lambda a, b: abs(a) % abs(b) * (1 if a > 0 else -1) if b else None,
    ops.MIN: min,
    ops.MAX: max,
    ops.AND: operator.and_,
    ops.OR: operator.or_,
    ops.NOT: operator.invert,
    ops.NEG: operator.neg,
    ops.SHL: lambda a, b: a << b if 0 <= b < 64 else None,
    ops.SHR: lambda a, b: a >> b if 0 <= b < 64 else None,
    ops.LT: operator.lt,
    ops.LE: operator.le,
    ops.EQ: operator.eq,
    ops.NE: operator.ne,
}


def known_value(x: tensor) -> Any:
    """The value of a scalar made from literals and arguments equal to 1, or else None.

    Literals alone do not count, since Triton compiles both sides of an `if` on a name that was set to one.
    """
    known = current().known
    return _evaluated(x, known, literals_count=False) if known else None


def constant_value(x: tensor) -> Any:
    """As `known_value`, but also of an integer or a bool made from literals alone."""
    known = known_value(x)
    if known is None and x.dtype.is_int():
        settled = {value: number for value, number in current().known.items() if number is not None}
        return _evaluated(x, settled, literals_count=True)
    return known


def _evaluated(x: tensor, known: dict[Value, Any], literals_count: bool) -> Any:
    def evaluate(value: Value, depth: int) -> Any:
        op = value.op
        if value in known or op is None or op.kind not in _FOLDS or value.element.is_float or not depth:
            return _literal_of(value) if literals_count and value not in known else known.get(value)
        found = [evaluate(operand, depth - 1) for operand in op.operands]
        numbers = [_literal_of(o) if n is None else n for o, n in zip(op.operands, found, strict=True)]
        all_literal = all(number is None for number in found)
        result = None if all_literal or None in numbers else _FOLDS[op.kind](*numbers)
        known[value] = None if result is None else value.element.decode(value.element.encode(result))
        return known[value]

    number = None if x.shape else evaluate(x.handle, 32)
    return bool(number) if number is not None and x.dtype is dtypes.int1 else number


def _literal_of(value: Value) -> Any:
    op = value.made_by(ops.CONSTANT)
    return op and value.element.decode(op["bits"])


def compile_time(value: Any, what: str) -> Any:
    """`value`, which must be known now. `what` names it in the error."""
    if not isinstance(value, tensor):
        return unwrap(value)
    number = constant_value(value)
    if number is None:
        raise error(
            f"{what} must be known at compile time, but it is {describe(value)}",
            "Annotate the parameter, or the name that holds it, with `: tl.constexpr`.",
        )
    return number


def integer(value: Any, what: str) -> int:
    number = compile_time(value, what)
    if not isinstance(number, int):
        raise error(f"{what} must be an integer, not {describe(number)}")
    return int(number)


def choice(value: Any, what: str, choices: tuple[Any, ...]) -> Any:
    """`value`, which must be one of `choices`."""
    value = compile_time(value, what)
    if value not in choices:
        raise error(f"{what} cannot be {value!r}", f"It may be {', '.join(map(repr, choices))}.")
    return value


def flag(value: Any, what: str) -> bool:
    return bool(compile_time(value, what))


def axis_of(x: tensor, axis: Any, extra: int = 0) -> int:
    """An axis of `x`, counted from 0, once `extra` axes have been added to it."""
    number, rank = integer(axis, "the axis"), len(x.shape) + extra
    if not -rank <= number < rank:
        raise error(f"there is no axis {number} in {describe(x)}")
    return number % rank


def integers(values: Any, what: str) -> tuple[int, ...]:
    """Integers that were given singly or, as `*values` leaves them, in one list."""
    values = unwrap(values)
    if not isinstance(values, tuple | list):
        values = (values,)
    elif len(values) == 1 and isinstance(unwrap(values[0]), tuple | list):
        values = unwrap(values[0])
    return tuple([integer(value, what) for value in values])


def checked_shape(lengths: Any) -> Shape:
    shape = integers(lengths, "each length of a shape")
    if any(length < 1 for length in shape):
        raise error(f"every length of a shape must be positive, but the shape is {list(shape)}")
    return within_limit(shape)


def within_limit(shape: Shape) -> Shape:
    if math.prod(shape) > TRITON_MAX_TENSOR_NUMEL:
        raise error(
            f"a {spell(shape)} tile is over the limit of {TRITON_MAX_TENSOR_NUMEL:,} elements",
            "Use smaller tiles, and loop over them.",
        )
    return shape


def checked_dtype(value: Any) -> dtypes.dtype:
    value = unwrap(value)
    if not isinstance(value, dtypes.dtype):
        raise error(f"expected a type such as tl.float32, not {describe(value)}")
    if not value.has_values:
        raise error(f"NVIDIA GPUs have no values of type {value}")
    return value.scalar
