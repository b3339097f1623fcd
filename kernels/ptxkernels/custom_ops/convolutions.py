# mypy: allow-untyped-decorators
"""`conv2d` as an operator."""

from __future__ import annotations

from typing import Any

import torch
from torch import Tensor

from ptxkernels import convolution
from ptxkernels.custom_ops.shared import (
    operator,
    refuse_gradients,
)


def traced_conv2d(x: Tensor, weight: Tensor, bias: Any, stride: Any, padding: Any, dilation: Any) -> Tensor:
    refuse_gradients("conv2d has no backward pass", x, weight, bias)
    is_same = padding == "same"
    pairs = [_pair(each) for each in (stride, 0 if is_same or padding == "valid" else padding, dilation)]
    return conv2d(x, weight, bias, *pairs, is_same)


def _pair(value: Any) -> list[int]:
    return list(value) if isinstance(value, (tuple, list)) else [value]


@operator
def conv2d(
    x: Tensor,
    weight: Tensor,
    bias: Tensor | None,
    stride: list[int],
    padding: list[int],
    dilation: list[int],
    is_same: bool,
) -> Tensor:
    return convolution.conv2d(
        x, weight, bias, tuple(stride), "same" if is_same else tuple(padding), tuple(dilation)
    )


@conv2d.register_fake
def _(
    x: Tensor, weight: Tensor, bias: Any, stride: Any, padding: Any, dilation: Any, is_same: bool
) -> Tensor:
    image = [
        size if is_same else (size + 2 * padding[at] - (taps - 1) * dilation[at] - 1) // stride[at] + 1
        for at, size, taps in zip((0, -1), x.shape[-2:], weight.shape[2:], strict=True)
    ]
    dtype, batch, filters = torch.int32 if x.dtype == torch.int8 else x.dtype, x.shape[:-3], weight.shape[0]
    if x.shape[-3] > 1 and x.stride(-3) == 1 and x.shape[-2] * x.shape[-1] > 1:  # channels last
        return x.new_empty((*batch, *image, filters), dtype=dtype).movedim(-1, -3)
    return x.new_empty((*batch, filters, *image), dtype=dtype)
