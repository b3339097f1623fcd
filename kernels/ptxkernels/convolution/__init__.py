"""`conv2d`."""

from __future__ import annotations

import functools
import operator
from collections.abc import Sequence
from typing import Any

from ptxedsl.runtime import LaunchError
from ptxkernels.checks import require
from ptxkernels.convolution.launches import ConvParameters, plan_conv
from ptxkernels.metadata import FLOATS, Array, Shape, TensorMeta
from ptxkernels.plans import Plan, entry_point, without_derivatives

Pair = int | Sequence[int]


def conv2d(
    x: Array,
    weight: Array,
    bias: Array | None = None,
    stride: Pair = 1,
    padding: Pair | str = 0,
    dilation: Pair = 1,
) -> Array:
    """Cross-correlates x, of (batch, channels, height, width), with (filters, channels, height, width).

    The result is channels-last if x is. int8 gives int32, and takes an int32 bias. `padding` may also
    be "valid" or "same". There is no backward pass.
    """
    return _plan(x, weight, bias, stride, padding, dilation)(x, weight, bias)


def _pair(name: str, value: Any, least: int) -> Shape:
    try:
        pair = (
            tuple(map(operator.index, value)) if isinstance(value, tuple | list) else (operator.index(value),)
        )
    except TypeError:
        pair = ()
    if len(pair) not in (1, 2) or min(pair) < least:
        raise LaunchError(f"conv2d: {name} must be one or two integers of at least {least}, not {value!r}")
    return pair[0], pair[-1]


def _parameters(
    x: TensorMeta, weight: TensorMeta, stride: Any, padding: Any, dilation: Any
) -> ConvParameters:
    stride, dilation = _pair("stride", stride, 1), _pair("dilation", dilation, 1)
    extent = [(taps - 1) * gap + 1 for taps, gap in zip(weight.shape[2:], dilation, strict=True)]
    if padding == "same":
        if stride != (1, 1):
            raise LaunchError(f'conv2d: padding="same" needs a stride of 1, not {stride}')
        added = [each - 1 for each in extent]
    else:
        added = [2 * each for each in _pair("padding", 0 if padding == "valid" else padding, 0)]
    image = tuple((x.shape[axis - 2] + added[axis] - extent[axis]) // stride[axis] + 1 for axis in (0, 1))
    if min(*image, *weight.shape[2:]) < 1:
        raise LaunchError(
            f"conv2d: filters of shape {weight.shape} with dilation {dilation} "
            f"do not fit in x of shape {x.shape} with padding {padding}"
        )
    return ConvParameters(stride, (added[0] // 2, added[1] // 2), dilation, image)


def _result(x: TensorMeta, filters: int, image: Shape, dtype: str) -> TensorMeta:
    channels_last = x.shape[-3] > 1 and x.strides[-3] == 1 and x.shape[-2] * x.shape[-1] > 1
    if channels_last and x.may_be_permuted:
        return x.new((*x.shape[:-3], *image, filters), dtype).permuted(*range(len(x.shape) - 3), -1, -3, -2)
    return x.new((*x.shape[:-3], filters, *image), dtype)


def _by_pixel(meta: TensorMeta) -> TensorMeta:
    """With a batch axis, and channels last."""
    return meta.view((1, *meta.shape)[-4:], (0, *meta.strides)[-4:]).permuted(0, 2, 3, 1)


@functools.partial(entry_point, operator="conv2d")
def _plan(
    x: TensorMeta, weight: TensorMeta, bias: TensorMeta | None, stride: Any, padding: Any, dilation: Any
) -> Plan:
    require("conv2d", (*FLOATS, "int8"), x=x, weight=weight)
    if len(x.shape) not in (3, 4) or len(weight.shape) != 4 or x.shape[-3] != weight.shape[1]:
        raise LaunchError(
            f"conv2d: x has shape {x.shape} and weight {weight.shape}: they must be "
            "(batch, channels, height, width) and (filters, channels, height, width), with the same channels"
        )
    filters = weight.shape[0]
    dtype = "int32" if x.dtype == "int8" else x.dtype
    if bias is not None:
        require("conv2d", [dtype], bias=bias)
        if bias.shape != (filters,):
            raise LaunchError(
                f"conv2d: bias has shape {bias.shape}, and weight of shape {weight.shape} needs {(filters,)}"
            )
    parameters = _parameters(x, weight, stride, padding, dilation)
    result = _result(x, filters, parameters.result, dtype)
    allocate = result.allocator()
    convolve = plan_conv(_by_pixel(x), _by_pixel(weight), bias, _by_pixel(result), parameters)

    def run(x: Array, weight: Array, bias: Array | None) -> Array:
        out = allocate(x)
        convolve(x, weight, out, bias)
        return out

    return without_derivatives(run, (x, weight, bias), "conv2d has no backward pass")
