"""Refuses wrong arguments, in the words of the function that was called."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from ptxedsl.runtime import LaunchError
from ptxkernels.metadata import TensorMeta


def require(function: str, dtypes: Collection[str], **named: object) -> None:
    """Refuse arguments that are not arrays of one type among `dtypes`."""
    first_name, first = next(iter(named.items()))
    for name, meta in named.items():
        if not isinstance(meta, TensorMeta):
            kind = type(meta).__name__
            raise LaunchError(f"{function}: {name} must be a NumPy, torch, CuPy or JAX array, not {kind}")
        if isinstance(first, TensorMeta) and meta.dtype != first.dtype:
            raise LaunchError(
                f"{function}: {first_name} is {first.dtype} and {name} is {meta.dtype}: they must be one type"
            )
        if meta.dtype not in dtypes:
            raise LaunchError(f"{function}: {name} is {meta.dtype}, and must be {' or '.join(dtypes)}")


def require_number(function: str, name: str, value: Any) -> float:
    if isinstance(value, TensorMeta | str) or not hasattr(value, "__float__"):
        raise LaunchError(f"{function}: {name} must be a number, not {value}")
    return float(value)


def require_indices(function: str, name: str, meta: Any, *shape: int | None) -> None:
    """Refuse all but an array of integers of this shape, in which None is any extent."""
    require(function, ("int32", "int64"), **{name: meta})
    if len(meta.shape) != len(shape) or any(
        wanted not in (None, extent) for wanted, extent in zip(shape, meta.shape, strict=True)
    ):
        raise LaunchError(
            f"{function}: {name} has shape {meta.shape}, and needs {shape}".replace("None", "any")
        )
