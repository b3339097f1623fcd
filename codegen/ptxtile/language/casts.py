"""Conversions between element types."""

from __future__ import annotations

from typing import Any

from ptxtile.ir import Value, ops
from ptxtile.language import dtypes
from ptxtile.language.context import current, error
from ptxtile.language.dtypes import float8e4b15, float16, float32, float64, int1, int32, int64, uint8, uint16
from ptxtile.language.tensors import checked_dtype, choice, emit, flag, literal, method, tensor, to_tensor


@method
def cast(input: Any, dtype: Any, fp_downcast_rounding: str | None = None, bitcast: bool = False) -> tensor:
    """Convert to `dtype`, or with `bitcast` read the same bits as one."""
    x, target = to_tensor(input), checked_dtype(dtype)
    rounding = choice(fp_downcast_rounding, "fp_downcast_rounding", (None, "rtne", "rtz"))
    if flag(bitcast, "bitcast"):
        if x.dtype.primitive_bitwidth != target.primitive_bitwidth:
            raise error(f"cannot bitcast {x.dtype} to {target}: their widths differ")
        return reinterpret(x, target)
    if x.dtype is target:
        # The back end may widen int32 arithmetic that feeds an address; this tells it not to.
        return emit(ops.CAST, int32, x, element=int32.element) if target is int32 else x
    narrows = x.dtype.is_floating() and target.is_floating() and target.itemsize < x.dtype.itemsize
    if rounding and not narrows:
        raise error(f"fp_downcast_rounding is for narrowing a float, not for {x.dtype} to {target}")
    if rounding == "rtz" and target is not float8e4b15:
        return emit(ops.CAST, target, x, element=target.element, toward_zero=True)
    return convert(x, target)


tensor.to = tensor.cast


def reinterpret(x: tensor, target: dtypes.dtype) -> tensor:
    return tensor(current().bitcast(x.handle, target.element), target)


def convert(value: Any, target: dtypes.dtype) -> tensor:
    """The conversion that promotion, stores and `.to` share."""
    x = to_tensor(value)
    source = x.dtype
    if source is target:
        return x
    if target is float64 and x.exact is not None:
        return tensor(x.exact, float64) if isinstance(x.exact, Value) else literal(x.exact, float64)
    if source.is_ptr() or target.is_ptr():
        return _convert_pointer(x, target)
    if source.is_fp8() or target.is_fp8():
        if not (source.is_floating() and target.is_floating()):
            # Filling or padding with the literal 0 is common, and means the same in every type.
            if not isinstance(value, tensor):
                return convert(convert(x, float32), target)
            raise error(f"cannot convert {source} to {target}", "fp8 converts to and from floats only.")
        if source is float8e4b15:
            bits = convert(reinterpret(x, uint8), uint16)
            return convert(reinterpret((bits & 0x80) << 8 | (bits & 0x7F) << 7, float16), target)
        if target is float8e4b15:
            return _to_float8e4b15(convert(x, float16))
    return emit(ops.CAST, target, x, element=target.element)


def _convert_pointer(x: tensor, target: dtypes.dtype) -> tensor:
    if target is int1:
        return convert(reinterpret(x, int64), int1)
    if any(side is float64 or side.primitive_bitwidth != 64 for side in (x.dtype, target)):
        raise error(
            f"cannot convert {x.dtype} to {target}",
            "A pointer converts to and from 64-bit integers and other pointers only.",
        )
    return reinterpret(x, target)


def _to_float8e4b15(x: tensor) -> tensor:
    """The format is a float16 without the top exponent bit and the low seven mantissa bits."""
    bits = convert(reinterpret(x, uint16), int32)
    magnitude = emit(ops.MIN, int32, bits & 0x7FFF, literal(0x3F80, int32, x.shape))
    rounded = (magnitude + 0x3F + (magnitude >> 7 & 1)) >> 7
    return reinterpret(convert(bits >> 8 & 0x80 | rounded, uint8), float8e4b15)
