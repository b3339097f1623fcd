"""When arithmetic on floats is exact. The oracle looks at floats of every type as float64."""

from __future__ import annotations

from typing import Any

import numpy as np

from ptxtile.interpreter.numbers import (
    BFLOAT16,
    BOOL,
    FLOAT16,
    FLOAT32,
    FLOAT64,
    INT8,
    INT32,
    INT64,
    TYPES,
    Data,
    Type,
)

__all__ = [
    "BFLOAT16", "BOOL", "FLOAT16", "FLOAT32", "FLOAT64", "INT8", "INT32", "INT64", "TYPES", "Data", "Type",
    "Undefined", "grain", "held", "is_exact_product", "is_exact_sum", "require", "require_exact",
]  # fmt: skip


class Undefined(Exception):
    """The program has no single right result."""


def require(holds: Any, otherwise: str) -> None:
    if not (holds.all() if isinstance(holds, np.ndarray) else holds):
        raise Undefined(otherwise)


def held(data: Data, dtype: Type) -> Data:
    return np.asarray(data, np.float64 if dtype.is_float else None)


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
    short = (first.astype(np.float32) == first) & (second.astype(np.float32) == second)
    return (short & (first * second == product)) | ~np.isfinite(first) | ~np.isfinite(second)
