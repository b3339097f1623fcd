# mypy: allow-untyped-decorators
"""What the operators share. A schema holds only tensors, numbers, strings and lists of those."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from ptxedsl.runtime import TORCH, LaunchError
from ptxkernels.metadata import TensorMeta
from ptxkernels.quantization import QuantizedWeight
from ptxkernels.quantization.formats import Format


def operator(function: Any) -> Any:
    return torch.library.custom_op(f"ptxkernels::{function.__name__}", function, mutates_args=())


def is_recorded(*tensors: Any) -> bool:
    return torch.is_grad_enabled() and any(
        isinstance(each, Tensor) and each.requires_grad for each in tensors
    )


def present(tensors: Sequence[Tensor | None]) -> list[Tensor]:
    """An operator cannot return None."""
    return [each for each in tensors if each is not None]


def spread(tensors: Sequence[Tensor], wanted: Sequence[bool]) -> tuple[Tensor | None, ...]:
    """The inverse of `present`."""
    return tuple([tensors[sum(wanted[:at])] if is_wanted else None for at, is_wanted in enumerate(wanted)])


def like(*tensors: Tensor | None) -> list[Tensor]:
    return [each.new_empty(each.shape) for each in present(tensors)]


def example(x: Tensor) -> TensorMeta:
    """For the rules that depend only on a tensor's type and rank. Its real extents may be symbols."""
    ones = (1,) * x.ndim
    return TensorMeta(ones, ones, str(x.dtype).removeprefix("torch."), x.itemsize, True, None, TORCH)


def refuse_gradients(problem: str, *tensors: Any) -> None:
    if is_recorded(*tensors):
        raise LaunchError(f"{problem}: detach its arguments, or use torch.no_grad()")


def split_scales(scales: Sequence[Any]) -> list[Any]:
    """Each may be a tensor or a number. First come the tensors, and then the numbers."""
    arrays = [each if isinstance(each, Tensor) else None for each in scales]
    return [*arrays, *[None if each is None or isinstance(each, Tensor) else float(each) for each in scales]]


def either(array: Tensor | None, number: float | None) -> Any:
    return number if array is None else array


def pack_format(format: Format | None) -> tuple[str, list[int]]:
    if format is None:
        return "", [0, 0]  # autograd would take an empty list for one of tensors
    return f"{format.kind} {format.dtype}", [format.group, format.scale_columns, *format.shape]


def weight_of(stored: Tensor, scales: Tensor | None, names: str, sizes: Sequence[int]) -> Any:
    """From the results of `pack_format`."""
    if not names:
        return stored
    (kind, dtype), (group, scale_columns, *shape) = names.split(), sizes
    return QuantizedWeight(Format(kind, tuple(shape), dtype, group, scale_columns), stored, scales)


def weight_shape(stored: Tensor, sizes: Sequence[int]) -> Sequence[int]:
    return sizes[2:] or stored.shape
