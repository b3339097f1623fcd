"""Element types and their conversions. Floats of every type are held as float64."""

from __future__ import annotations

import functools
from typing import Any, Final, TypeAlias

import attrs
import ml_dtypes
import numpy as np

Data: TypeAlias = Any  # a NumPy array
_limits: Final[Any] = ml_dtypes.finfo


class Undefined(Exception):
    """The program has no single right result."""


def require(holds: object, otherwise: str) -> None:
    if not np.all(np.asarray(holds)):
        raise Undefined(otherwise)


@attrs.frozen(eq=False)
class Type:
    name: str
    kind: str  # "bool", "int", "uint", "float" or "pointer"
    bits: int
    stored: Any  # the NumPy type of an array of them
    pointee: Type | None = None

    def __str__(self) -> str:
        return f"tl.{self.name}"

    @property
    def held(self) -> Any:
        return np.float64 if self.is_float else self.stored

    @property
    def bytes(self) -> int:
        return max(1, self.bits // 8)

    @property
    def is_float(self) -> bool:
        return self.kind == "float"

    @property
    def is_float8(self) -> bool:
        return self.is_float and self.bits == 8

    @property
    def is_integer(self) -> bool:
        return self.kind in ("int", "uint")

    @property
    def digits(self) -> int:
        """A float's significant bits."""
        return int(_limits(self.stored).nmant) + 1


_FLOATS: Final = {
    "float8e4nv": ml_dtypes.float8_e4m3fn,
    "float8e5": ml_dtypes.float8_e5m2,
    "float16": np.float16,
    "bfloat16": ml_dtypes.bfloat16,
    "float32": np.float32,
    "float64": np.float64,
}
TYPES: Final = {
    "int1": Type("int1", "bool", 1, np.bool_),
    **{
        f"{kind}{bits}": Type(f"{kind}{bits}", kind, bits, np.dtype(f"{kind}{bits}").type)
        for kind in ("int", "uint")
        for bits in (8, 16, 32, 64)
    },
    **{name: Type(name, "float", 8 * np.dtype(each).itemsize, each) for name, each in _FLOATS.items()},
}
BOOL, INT8, INT32, INT64, UINT32 = (TYPES[name] for name in ("int1", "int8", "int32", "int64", "uint32"))
FLOAT16, BFLOAT16, FLOAT32, FLOAT64 = (TYPES[name] for name in ("float16", "bfloat16", "float32", "float64"))


@functools.cache
def pointer_type(pointee: Type) -> Type:
    return Type(f"pointer_type({pointee})", "pointer", 64, np.int64, pointee)


def rounded(exact: Data, new: Type, toward_zero: bool = False) -> Data:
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
    require(
        old.is_float == new.is_float or not (old.is_float8 or new.is_float8), "fp8 converts to floats only"
    )
    if new is BOOL:
        return data != 0
    if new.is_float:
        if old.is_integer and old.bits == 64 and new is not FLOAT64:
            # One sticky bit stands for those that float64 would round off.
            sticky = (data >> 11 | (data & 0x7FF != 0).astype(data.dtype)) << 11
            data = np.where(abs(data.astype(np.float64)) >= 2.0**53, sticky, data)
        return rounded(data.astype(np.float64), new, toward_zero)
    if old.is_float:
        limits = np.iinfo(new.stored)
        data = np.trunc(data)
        require(
            (data >= limits.min) & (data < float(limits.max + 1)), "a float is out of the integer's range"
        )
    return data.astype(new.stored)


def grain(data: Data) -> float:
    """The largest power of two, up to 1, that divides every finite element."""
    fractions, exponents = np.frexp(data[np.isfinite(data) & (data != 0)])
    whole = np.ldexp(fractions, 53).astype(np.int64)
    return float(np.ldexp((whole & -whole).astype(np.float64), exponents - 53).min(initial=1.0))


def require_exact(magnitude: Data, unit: float, digits: int) -> None:
    """That multiples of `unit` add up exactly, in any order, if their sizes add up to `magnitude`."""
    require(unit >= 2.0**-14 and np.all(magnitude < unit * 2.0**digits), "a sum depends on its order")


def is_exact_sum(first: Data, second: Data, total: Data) -> Data:
    return (
        ((total - first == second) & (total - second == first)) | ~np.isfinite(first) | ~np.isfinite(second)
    )


def is_exact_product(first: Data, second: Data, product: Data) -> Data:
    """Factors that fit float32 have a product that float64 holds exactly."""
    short = (rounded(first, FLOAT32) == first) & (rounded(second, FLOAT32) == second)
    return (short & (first * second == product)) | ~np.isfinite(first) | ~np.isfinite(second)
