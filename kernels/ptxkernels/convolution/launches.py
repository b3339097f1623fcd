"""The launches of a convolution: repacking the images and the filters, and the product."""

from __future__ import annotations

import math
from typing import Final

import attrs

from ptxkernels.convolution import tiling
from ptxkernels.convolution.kernel import conv_kernel, pad_kernel
from ptxkernels.copying import as_row_major, copied, into_new, unchanged
from ptxkernels.gemm.tiling import float32_precision
from ptxkernels.hardware import DeviceProperties
from ptxkernels.metadata import Shape, TensorMeta
from ptxkernels.plans import Plan, bind_launch
from ptxtile import cdiv, next_power_of_2

_PAD_TILE: Final = 64


@attrs.frozen
class ConvParameters:
    """Each along the height and then the width."""

    stride: Shape
    padding: Shape  # before the image
    dilation: Shape
    result: Shape


def _padded(x: TensorMeta, grid: Shape, padding: Shape) -> tuple[TensorMeta, Plan]:
    target = x.new((x.shape[0], *grid, x.shape[3]))
    places, block_channels = math.prod(target.shape[:3]), math.gcd(x.shape[3], _PAD_TILE)
    copy = bind_launch(
        pad_kernel,
        cdiv(places, _PAD_TILE) * (x.shape[3] // block_channels),
        *(places, math.prod(grid), grid[1], x.shape[1:3], padding, x.strides),
        CHANNELS=x.shape[3],
        PLACES=_PAD_TILE,
        BLOCK_CHANNELS=block_channels,
    )
    return target, into_new(target.allocator(), copy)


def plan_conv(
    x: TensorMeta, weight: TensorMeta, bias: TensorMeta | None, out: TensorMeta, parameters: ConvParameters
) -> Plan:
    """A function of x, weight, the result and bias. In the metadata, channels are the last of four axes."""
    (images, *image, channels), (filters, *window, _) = x.shape, weight.shape
    # A pixel is padded to whole vectors, or to a power of two if it is smaller than one.
    stored = min(next_power_of_2(max(1, channels)), cdiv(max(1, channels), x.vector_length) * x.vector_length)
    is_dense = x.aligned and x.strides[2:] == (stored, 1)
    is_ready = stored == channels and (channels == 1 or is_dense or x.is_vectorisable())
    grid = tuple(max(image[axis] + parameters.padding[axis], parameters.result[axis]) for axis in (0, 1))
    extent = [(window[axis] - 1) * parameters.dilation[axis] + parameters.result[axis] for axis in (0, 1)]
    # A window that runs off the grid must find only the next row's or image's zeros.
    can_pad = all(extent[axis] <= grid[axis] + parameters.padding[axis] for axis in (0, 1))
    can_pad &= parameters.stride == (1, 1) and stored == channels and math.prod(grid) <= 2 * math.prod(image)
    conv = tiling.ConvProblem(
        images=images,
        area=math.prod(parameters.result),
        padded_area=math.prod(grid) if can_pad else None,
        filters=filters,
        taps=math.prod(window),
        channels=stored,
        itemsize=x.itemsize,
        channels_last=out.strides[3] == 1,
        is_ready=is_ready,
    )
    config, rows = tiling.choose(conv, DeviceProperties.of(x.gpu))
    if rows == "padded":
        x, pack_x = _padded(x, grid, parameters.padding)
    else:
        grid = parameters.result
        x, pack_x = (x, unchanged) if is_ready else copied(x, x.new((images, *image, stored)))
    if stored == channels and weight.aligned:
        _, pack_weight = as_row_major(weight)
    else:
        _, pack_weight = copied(weight, weight.new((filters, *window, stored)))
    area = math.prod(grid)
    blocks = cdiv(images, config.block_m) * area if rows == "images" else cdiv(images * area, config.block_m)
    convolve = bind_launch(
        conv_kernel,
        blocks * cdiv(filters, config.block_n),
        *(images, filters, tuple(image), parameters.result, area, grid[1]),
        *(x.strides[:3], (out.strides[0], *out.strides[2:]), bias.strides[0] if bias else 0),
        CHANNELS=stored,
        WINDOW=tuple(window),
        STRIDE=parameters.stride,
        PADDING=parameters.padding,
        DILATION=parameters.dilation,
        BM=config.block_m,
        BN=config.block_n,
        BK=config.block_k,
        ROWS=rows,
        CHANNELS_LAST=conv.channels_last,
        SWAP_AB=config.swap_ab,
        PRECISION=float32_precision(conv.taps * channels),
        num_warps=config.warps,
        num_stages=config.stages,
    )
    if pack_x is pack_weight is unchanged:
        return convolve
    return lambda x, weight, *rest: convolve(pack_x(x), pack_weight(weight), *rest)
