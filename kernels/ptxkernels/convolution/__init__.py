"""`conv2d`."""

from __future__ import annotations

import math
import operator
from collections.abc import Sequence
from typing import Any

from ptxedsl.runtime import LaunchError, arrays
from ptxkernels.convolution import tiling
from ptxkernels.convolution.kernel import conv_kernel
from ptxkernels.copying import copied, in_row_major, unchanged
from ptxkernels.forms import FLOATS, Array, Form, Shape, require
from ptxkernels.gemm.tiling import float32_precision
from ptxkernels.plans import Machine, Plan, bind, differentiable, planned
from ptxtile import cdiv, next_power_of_2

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


def _geometry(
    x: Form, weight: Form, stride: Any, padding: Any, dilation: Any
) -> tuple[Shape, dict[str, Any]]:
    """The height and width of the result, and the kernel's constants that place its windows."""
    stride, dilation = _pair("stride", stride, 1), _pair("dilation", dilation, 1)
    reach = [(taps - 1) * gap + 1 for taps, gap in zip(weight.shape[2:], dilation, strict=True)]
    if padding == "same":
        if stride != (1, 1):
            raise LaunchError(f'conv2d: padding="same" needs a stride of 1, not {stride}')
        added = [each - 1 for each in reach]
    else:
        added = [2 * each for each in _pair("padding", 0 if padding == "valid" else padding, 0)]
    image = tuple((x.shape[axis - 2] + added[axis] - reach[axis]) // stride[axis] + 1 for axis in (0, 1))
    if min(*image, *weight.shape[2:]) < 1:
        raise LaunchError(
            f"conv2d: filters of shape {weight.shape} with dilation {dilation} "
            f"do not fit in x of shape {x.shape} with padding {padding}"
        )
    before = (added[0] // 2, added[1] // 2)
    return image, {"WINDOW": weight.shape[2:], "STRIDE": stride, "PADDING": before, "DILATION": dilation}


def _result(x: Form, shape: Shape, dtype: str) -> tuple[Shape, Plan]:
    """The strides of image, pixel and filter in the result, and how to allocate it."""
    *batch, filters, height, width = shape
    channels_last = x.shape[-3] > 1 and x.strides[-3] == 1 and x.shape[-2] * x.shape[-1] > 1
    if not channels_last or x.framework not in (arrays.NUMPY, arrays.TORCH, arrays.CUPY):
        return (filters * height * width, 1, height * width), x.new(shape, dtype).allocator()
    allocate = x.new((*batch, height, width, filters), dtype).allocator()
    axes = (0, 3, 1, 2) if batch else (2, 0, 1)
    permute = operator.methodcaller("permute" if x.framework is arrays.TORCH else "transpose", axes)
    return (filters * height * width, filters, 1), lambda like: permute(allocate(like))


@planned
def _plan(x: Form, weight: Form, bias: Form | None, stride: Any, padding: Any, dilation: Any) -> Plan:
    require("conv2d", (*FLOATS, "int8"), x=x, weight=weight)
    if len(x.shape) not in (3, 4) or len(weight.shape) != 4 or x.shape[-3] != weight.shape[1]:
        raise LaunchError(
            f"conv2d: x has shape {x.shape} and weight {weight.shape}: they must be "
            "(batch, channels, height, width) and (filters, channels, height, width), with the same channels"
        )
    filters, channels = weight.shape[:2]
    dtype = "int32" if x.dtype == "int8" else x.dtype
    if bias is not None:
        require("conv2d", [dtype], bias=bias)
        if bias.shape != (filters,):
            raise LaunchError(
                f"conv2d: bias has shape {bias.shape}, and weight of shape {weight.shape} needs {(filters,)}"
            )
    image, constants = _geometry(x, weight, stride, padding, dilation)
    out_strides, allocate = _result(x, (*x.shape[:-3], filters, *image), dtype)

    # A pixel is padded to whole vectors, or to a power of two if it is smaller than one.
    stored = min(next_power_of_2(max(1, channels)), cdiv(max(1, channels), x.vector) * x.vector)
    source = x.broadcast_to((1, *x.shape)[-4:]).permuted(0, 2, 3, 1)
    is_dense = x.aligned and source.strides[2:] == (stored, 1)
    is_ready = stored == channels and (channels == 1 or is_dense or source.moves_in_vectors())
    source, pack_x = (source, unchanged) if is_ready else copied(source, x.new((*source.shape[:3], stored)))
    taps = weight.permuted(0, 2, 3, 1)
    packed = weight.new((*taps.shape[:3], stored))
    _, pack_weight = in_row_major(taps) if stored == channels and taps.aligned else copied(taps, packed)

    images, area = source.shape[0], image[0] * image[1]
    layer = tiling.Layer(
        images, area, filters, math.prod(weight.shape[2:]), stored, x.itemsize, out_strides[2] == 1
    )
    tiles, across_images = tiling.choose(layer, Machine.holding(x))
    blocks = cdiv(images, tiles.rows) * area if across_images else cdiv(images * area, tiles.rows)
    convolve = bind(
        conv_kernel,
        blocks * cdiv(filters, tiles.columns),
        *(images, filters, x.shape[-2:], area, image[1], source.strides[:3], out_strides),
        bias.strides[0] if bias else 0,
        CHANNELS=stored,
        BM=tiles.rows,
        BN=tiles.columns,
        BK=tiles.depth,
        ACROSS_IMAGES=across_images,
        CHANNELS_LAST=layer.channels_last,
        PRECISION=float32_precision(layer.taps * channels),
        num_warps=tiles.warps,
        num_stages=tiles.stages,
        **constants,
    )

    def run(x: Array, weight: Array, bias: Array | None) -> Array:
        out = allocate(x)
        convolve(pack_x(x), pack_weight(weight), out, bias)
        return out

    return differentiable(
        run, (x, weight, bias), lambda autograd: autograd.refusal("conv2d has no backward pass")
    )
