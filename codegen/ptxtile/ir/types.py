"""Element types, and how Python numbers become their bits."""

from __future__ import annotations

import enum
import math
from typing import Any, Final

import attrs

MANTISSA_BITS: Final = {
    "float8_e4m3fn": 3,
    "float8_e5m2": 2,
    "float16": 10,
    "bfloat16": 7,
    "float32": 23,
    "float64": 52,
}


class Family(enum.Flag):
    BOOL = enum.auto()
    SIGNED = enum.auto()
    UNSIGNED = enum.auto()
    FLOAT = enum.auto()
    FLOAT8 = enum.auto()  # can be moved, converted and multiplied in a dot, but has no arithmetic
    POINTER = enum.auto()
    INTEGER = SIGNED | UNSIGNED
    NUMBER = INTEGER | FLOAT


@attrs.frozen(eq=False, repr=False)
class Element:
    """There is one object for each type, so compare with `is`."""

    name: str  # as NumPy and ml_dtypes spell it
    family: Family
    bits: int
    pointee: Element | None = None

    def __repr__(self) -> str:
        return self.name

    @property
    def bytes(self) -> int:
        return (self.bits + 7) // 8

    @property
    def is_integer(self) -> bool:
        return self.family is Family.SIGNED or self.family is Family.UNSIGNED

    @property
    def is_signed(self) -> bool:
        return self.family is Family.SIGNED

    @property
    def is_float(self) -> bool:
        return self.family is Family.FLOAT or self.family is Family.FLOAT8

    @property
    def is_pointer(self) -> bool:
        return self.pointee is not None

    @property
    def target(self) -> Element:
        """What a pointer points at."""
        assert self.pointee is not None
        return self.pointee

    def encode(self, number: float) -> int:
        """The bits of `number` in this type: integers wrap, and floats round to nearest even."""
        if not self.is_float:
            return int(number) & ((1 << self.bits) - 1)
        mantissa, bias, beyond = self._format
        sign = (math.copysign(1, number) < 0) << (self.bits - 1)
        if math.isnan(number):
            return sign | beyond | 1 << (mantissa - 1)
        if math.isinf(number) or not number:
            return sign | (beyond if number else 0)
        exponent = max(math.frexp(number)[1] - 1, 1 - bias)
        digits = round(
            math.ldexp(abs(number), mantissa - exponent)
        )  # with the leading 1, which carries upward
        return sign | min(beyond, ((exponent + bias - 1) << mantissa) + digits)

    def decode(self, bits: int) -> Any:
        if not self.is_float:
            return signed(bits, self.bits) if self.is_signed else bits
        mantissa, bias, beyond = self._format
        negative, size = divmod(bits, 1 << (self.bits - 1))
        if size >= beyond:
            magnitude = math.nan if size % (1 << mantissa) else math.inf
        else:
            exponent = max(1, size >> mantissa)
            magnitude = math.ldexp(size - ((exponent - 1) << mantissa), exponent - bias - mantissa)
        return -magnitude if negative else magnitude

    @property
    def _format(self) -> tuple[int, int, int]:
        """Mantissa bits, exponent bias, and the first pattern past the finite ones: infinity, or else NaN."""
        mantissa, top = MANTISSA_BITS[self.name], (1 << (self.bits - 1)) - 1
        return (
            mantissa,
            top >> (mantissa + 1),
            top if self.name.endswith("fn") else top >> mantissa << mantissa,
        )


def signed(bits: int, width: int) -> int:
    """The low `width` bits of an integer, read as two's complement."""
    half = 1 << (width - 1)
    return ((bits + half) & (2 * half - 1)) - half


bool_: Final = Element("bool", Family.BOOL, 1)
int8: Final = Element("int8", Family.SIGNED, 8)
int16: Final = Element("int16", Family.SIGNED, 16)
int32: Final = Element("int32", Family.SIGNED, 32)
int64: Final = Element("int64", Family.SIGNED, 64)
uint8: Final = Element("uint8", Family.UNSIGNED, 8)
uint16: Final = Element("uint16", Family.UNSIGNED, 16)
uint32: Final = Element("uint32", Family.UNSIGNED, 32)
uint64: Final = Element("uint64", Family.UNSIGNED, 64)
float8e4: Final = Element("float8_e4m3fn", Family.FLOAT8, 8)
float8e5: Final = Element("float8_e5m2", Family.FLOAT8, 8)
float16: Final = Element("float16", Family.FLOAT, 16)
bfloat16: Final = Element("bfloat16", Family.FLOAT, 16)
float32: Final = Element("float32", Family.FLOAT, 32)
float64: Final = Element("float64", Family.FLOAT, 64)

SIGNED: Final = {element.bits: element for element in (int8, int16, int32, int64)}
UNSIGNED: Final = {element.bits: element for element in (uint8, uint16, uint32, uint64)}
FLOATS: Final = (float8e4, float8e5, float16, bfloat16, float32, float64)
BY_NAME: Final = {element.name: element for element in (bool_, *SIGNED.values(), *UNSIGNED.values(), *FLOATS)}
_POINTERS: Final[dict[Element, Element]] = {}


def pointer(pointee: Element) -> Element:
    # setdefault keeps the type unique when two threads get here at once.
    return _POINTERS.setdefault(pointee, Element(f"*{pointee.name}", Family.POINTER, 64, pointee))
