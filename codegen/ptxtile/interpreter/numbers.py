"""Element types and their conversions."""

from __future__ import annotations

import functools
from typing import Any, Final, TypeAlias

import attrs
import ml_dtypes
import numpy as np

from ptxtile.interpreter.errors import Mistake, expect
from ptxtile.language import dtypes
from ptxtile.language.constants import constexpr

Data: TypeAlias = Any  # a NumPy array or scalar
_limits: Final[Any] = ml_dtypes.finfo


@attrs.frozen(eq=False, slots=False)
class Type:
    name: str
    kind: str  # "bool", "int", "uint", "float" or "pointer"
    bits: int
    stored: Any  # the NumPy type of an array of them
    pointee: Type | None = None

    def __str__(self) -> str:
        return f"tl.{self.name}"

    @functools.cached_property
    def dtype(self) -> dtypes.dtype:
        """The object by which a kernel names it."""
        return dtypes.pointer_type(self.pointee.dtype) if self.pointee else getattr(dtypes, self.name)

    @functools.cached_property
    def bytes(self) -> int:
        return max(1, self.bits // 8)

    @functools.cached_property
    def is_float(self) -> bool:
        return self.kind == "float"

    @functools.cached_property
    def is_float8(self) -> bool:
        return self.is_float and self.bits == 8

    @functools.cached_property
    def is_integer(self) -> bool:
        return self.kind in ("int", "uint")

    @functools.cached_property
    def digits(self) -> int:
        """A float's significant bits."""
        return int(_limits(self.stored).nmant) + 1

    @functools.cached_property
    def range(self) -> range:
        """An integer's values."""
        lowest = -(1 << self.bits - 1) if self.kind == "int" else 0
        return range(lowest, lowest + (1 << self.bits))


_FLOATS: Final = {
    "float8e4nv": ml_dtypes.float8_e4m3fn,
    "float8e5": ml_dtypes.float8_e5m2,
    "float16": np.float16,
    "bfloat16": ml_dtypes.bfloat16,
    "float32": np.float32,
    "float64": np.float64,
}
# The types that an array can have.
TYPES: Final = {
    "int1": Type("int1", "bool", 1, np.bool_),
    **{
        f"{kind}{bits}": Type(f"{kind}{bits}", kind, bits, np.dtype(f"{kind}{bits}").type)
        for kind in ("int", "uint")
        for bits in (8, 16, 32, 64)
    },
    **{name: Type(name, "float", 8 * np.dtype(each).itemsize, each) for name, each in _FLOATS.items()},
}
BOOL, INT8, INT32, INT64 = (TYPES[name] for name in ("int1", "int8", "int32", "int64"))
UINT8, UINT32, UINT64 = (TYPES[name] for name in ("uint8", "uint32", "uint64"))
FLOAT16, BFLOAT16, FLOAT32, FLOAT64 = (TYPES[name] for name in ("float16", "bfloat16", "float32", "float64"))
# A float16 without its top exponent bit and its low seven bits. NumPy lacks it, so it is held as bytes.
FLOAT8E4B15: Final = Type("float8e4b15", "float", 8, np.uint8)
_BY_DTYPE: Final = {each.dtype: each for each in (*TYPES.values(), FLOAT8E4B15)}
_FLOAT32_NORMAL: Final = (2.0**-126, (2 - 2.0**-23) * 2.0**127)


@functools.cache
def pointer_type(pointee: Type) -> Type:
    return Type(f"pointer_type({pointee})", "pointer", 64, np.int64, pointee)


def integer_type(bits: int, is_signed: bool) -> Type:
    return TYPES[f"{'int' if is_signed else 'uint'}{bits}"]


def named_type(dtype: Any) -> Type:
    """The type that a kernel means by `tl.float32`, `x.dtype` or `x.type`."""
    if isinstance(dtype, dtypes.dtype):
        if found := _BY_DTYPE.get(dtype.scalar):
            return found
        if dtype.scalar.is_ptr():
            return pointer_type(named_type(dtype.scalar.element_ty))
    raise Mistake(f"expected a type such as tl.float32, not {dtype!r}")


def natural_type(number: Any) -> Type:
    """The type that a Python number takes when it becomes a run-time value."""
    if isinstance(number, bool):
        return BOOL
    if isinstance(number, int):
        for each in (INT32, UINT32, INT64, UINT64):
            if each.range.start <= number < each.range.stop:
                return each
        raise Mistake(f"an integer of {number.bit_length()} bits and a sign does not fit in 64")
    if isinstance(number, constexpr):
        return natural_type(number.value)
    if not isinstance(number, float):
        raise Mistake(f"expected a number or a tensor, not {number!r}")
    low, high = _FLOAT32_NORMAL
    return FLOAT64 if 0 < abs(number) < low or high < abs(number) < np.inf else FLOAT32


def literal(number: Any, element: Type) -> Data:
    """A Python number in a type: an integer wraps, and a float is rounded once."""
    if element.is_float:
        if element is BFLOAT16 or element.is_float8:
            return converted(np.float64(number), FLOAT64, element)
        return element.stored(float(number))
    if element is BOOL:
        return np.bool_(number)
    values = element.range
    return element.stored((int(number) - values.start) % (1 << element.bits) + values.start)


def rounded(exact: Data, new: Type, toward_zero: bool = False) -> Data:
    """The nearest values that `new` has, from float64 and as float64."""
    if new is FLOAT64:
        return exact
    limits = _limits(new.stored)
    unit = np.ldexp(1.0, np.maximum(np.frexp(exact)[1] - 1, limits.minexp) - limits.nmant)
    near, largest = (np.trunc if toward_zero else np.rint)(exact / unit) * unit, float(limits.max)
    beyond = largest if new.is_float8 else np.where(toward_zero & np.isfinite(exact), largest, np.inf)
    return np.where(abs(near) > largest, np.copysign(beyond, near), near)


def converted(data: Data, old: Type, new: Type, toward_zero: bool = False) -> Data:
    if old is new:
        return data
    if old.is_float8 or new.is_float8:
        expect(old.is_float and new.is_float, f"cannot convert {old} to {new}: fp8 converts to floats only")
        if old is FLOAT8E4B15:
            bits = data.astype(np.uint16)
            return converted(((bits & 0x80) << 8 | (bits & 0x7F) << 7).view(np.float16), FLOAT16, new)
        if new is FLOAT8E4B15:
            bits = converted(data, old, FLOAT16).view(np.uint16)
            size = np.minimum(bits & 0x7FFF, 0x3F80)
            return (bits >> 8 & 0x80 | (size + 0x3F + (size >> 7 & 1)) >> 7).astype(np.uint8)
    if new is BOOL:
        return data != 0
    if not new.is_float:
        return _truncated(data.astype(np.float64), new) if old.is_float else data.astype(new.stored)
    is_numpys = new is not BFLOAT16 and not new.is_float8
    if not toward_zero and (is_numpys or (old is FLOAT32 and new is BFLOAT16)):
        return (data.astype(np.float32) if old.is_float8 else data).astype(new.stored)
    if old.is_integer and old.bits == 64:
        # One sticky bit stands for those that float64 would round off.
        sticky = (data >> 11 | (data & 0x7FF != 0).astype(data.dtype)) << 11
        data = np.where(abs(data.astype(np.float64)) >= 2.0**53, sticky, data)
    return rounded(data.astype(np.float64), new, toward_zero).astype(new.stored)


def _truncated(data: Data, new: Type) -> Data:
    """As the hardware does it: NaN gives 0, and the rest saturates, at 16 bits or more."""
    wide = integer_type(max(16, new.bits), new.kind == "int")
    low, stop = float(wide.range.start), float(wide.range.stop)
    inside = np.where(data == data, np.maximum(data, low), 0).astype(wide.stored)
    return np.where(data >= stop, wide.stored(wide.range.stop - 1), inside).astype(new.stored)
