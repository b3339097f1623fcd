"""Bringing operands to one type and one shape."""

from __future__ import annotations

from typing import Any

from ptxtile.ir import Shape
from ptxtile.language.casts import convert
from ptxtile.language.constants import unwrap
from ptxtile.language.context import current, error
from ptxtile.language.dtypes import Category, bfloat16, dtype, float16, float32, float64, int1
from ptxtile.language.tensors import describe, literal, natural_type, spell, tensor, within_limit


def common_shape(*shapes: Shape) -> Shape:
    result = shapes[0]
    for shape in shapes[1:]:
        if not result or not shape or shape == result:
            result = result or shape
            continue
        rank = max(len(result), len(shape))
        left, right = ((1,) * (rank - len(side)) + side for side in (result, shape))
        if any(a != b and a != 1 and b != 1 for a, b in zip(left, right, strict=True)):
            raise error(
                f"cannot broadcast a {spell(result)} tile with a {spell(shape)} tile",
                "Counting axes from the last, two lengths must be equal, or one of them 1.",
            )
        result = within_limit(tuple(map(max, left, right)))
    return result


def stretch(x: tensor, shape: Shape, what: str = "") -> tensor:
    """`x` broadcast to `shape`. Name it with `what` if the user may have given one that is too big."""
    if x.shape == shape:
        return x
    if what and common_shape(x.shape, shape) != shape:
        raise error(f"{what} is {describe(x)}, which does not broadcast to shape {list(shape)}")
    return tensor(current().broadcast(x.handle, shape), x.dtype)


def broadcast_all(*values: tensor) -> list[tensor]:
    shape = common_shape(*[value.shape for value in values])
    return [stretch(value, shape) for value in values]


def common_type(a: dtype, b: dtype, *, dividing: bool = False) -> dtype:
    if a is b:
        return a
    if a.is_ptr() or b.is_ptr():
        raise error(f"{a} and {b} have no common type")
    if (a.is_fp8() and b.is_int()) or (b.is_fp8() and a.is_int()):
        raise error(f"{a} and {b} have no common type", "Convert the fp8 value to a wider float first.")
    for wide in (float64, float32, float16):
        if a is wide or b is wide:
            return wide
    if a is bfloat16 or b is bfloat16:
        return float32
    if a.is_fp8():
        return float16
    if a.int_signedness is b.int_signedness or a is int1 or b is int1:
        return a if a.int_bitwidth > b.int_bitwidth else b
    if dividing:
        raise error(f"cannot divide {a} by {b}: only one is signed", "Convert one of them with `.to`.")
    signed, unsigned = (a, b) if a.is_int_signed() else (b, a)
    return unsigned if unsigned.int_bitwidth >= signed.int_bitwidth else signed


def _with_weak(strong: dtype, number: Any, dividing: bool) -> dtype:
    natural, kind = natural_type(number), strong.kind()
    if strong.is_ptr() or (natural is not strong and natural.kind().value > kind.value):
        return common_type(strong, natural, dividing=dividing)
    if kind is Category.INTEGRAL and not strong.get_int_min_value() <= number <= strong.get_int_max_value():
        raise error(
            f"{number} does not fit in {strong}, the type of the other operand",
            "Convert that operand with `.to`, or make the number a tensor with tl.full.",
        )
    return strong


def type_of(value: Any) -> dtype:
    return value.dtype if isinstance(value, tensor) else natural_type(unwrap(value))


def result_type(a: Any, b: Any, *, weak: bool = True, dividing: bool = False) -> dtype:
    """The type in which two operands meet. A weak Python number takes the tensor's type."""
    if isinstance(a, tensor):
        if isinstance(b, tensor):
            return common_type(a.dtype, b.dtype, dividing=dividing)
        if weak:
            return _with_weak(a.dtype, unwrap(b), dividing)
    elif weak and isinstance(b, tensor):
        return _with_weak(b.dtype, unwrap(a), dividing)
    return common_type(type_of(a), type_of(b), dividing=dividing)


def promote(target: dtype, *values: Any) -> list[tensor]:
    """Operands in their common type `target`, and in their common shape."""
    shape: Shape = ()
    for value in values:
        if isinstance(value, tensor) and value.shape != shape:
            shape = common_shape(shape, value.shape) if shape else value.shape
    return [
        stretch(convert(value, target), shape)
        if isinstance(value, tensor) or target.is_fp8()
        else literal(unwrap(value), target, shape)
        for value in values
    ]
