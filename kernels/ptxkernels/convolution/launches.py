"""The launches of a convolution: repacking the images and the filters, and the product."""

from __future__ import annotations

import math
from typing import Final

import attrs

from ptxkernels.convolution import tiling
from ptxkernels.convolution.kernel import border_kernel, conv_kernel
from ptxkernels.copying import copied, in_row_major, making, unchanged
from ptxkernels.forms import Form, Shape
from ptxkernels.gemm.tiling import float32_precision
from ptxkernels.plans import Machine, Plan, bind
from ptxtile import cdiv, next_power_of_2

_BORDER_TILE: Final = 64


@attrs.frozen
class Geometry:
    """Each along the height and then the width."""

    stride: Shape
    padding: Shape  # before the image
    dilation: Shape
    result: Shape


def _bordered(x: Form, grid: Shape, padding: Shape) -> tuple[Form, Plan]:
    target = x.new((x.shape[0], *grid, x.shape[3]))
    places = math.prod(target.shape[:3])
    copy = bind(
        border_kernel,
        cdiv(places, _BORDER_TILE) * (x.shape[3] // _BORDER_TILE),
        *(places, math.prod(grid), grid[1], x.shape[1:3], padding, x.strides),
        CHANNELS=x.shape[3],
        PLACES=_BORDER_TILE,
        DEPTH=_BORDER_TILE,
    )
    return target, making(target.allocator(), copy)


def convolver(x: Form, weight: Form, bias: Form | None, out: Form, geometry: Geometry) -> Plan:
    """A function of x, weight, the result and bias. In the forms, channels are the last of four axes."""
    (images, *image, channels), (filters, *window, _) = x.shape, weight.shape
    # A pixel is padded to whole vectors, or to a power of two if it is smaller than one.
    stored = min(next_power_of_2(max(1, channels)), cdiv(max(1, channels), x.vector) * x.vector)
    is_dense = x.aligned and x.strides[2:] == (stored, 1)
    is_ready = stored == channels and (channels == 1 or is_dense or x.moves_in_vectors())
    grid = tuple(max(image[axis] + geometry.padding[axis], geometry.result[axis]) for axis in (0, 1))
    reach = [(window[axis] - 1) * geometry.dilation[axis] + geometry.result[axis] for axis in (0, 1)]
    # A window that runs off the grid must find only the next row's or image's zeros.
    can_border = all(reach[axis] <= grid[axis] + geometry.padding[axis] for axis in (0, 1))
    can_border &= geometry.stride == (1, 1) and stored == channels and math.prod(grid) <= 2 * math.prod(image)
    layer = tiling.Layer(
        images=images,
        area=math.prod(geometry.result),
        bordered_area=math.prod(grid) if can_border else None,
        filters=filters,
        taps=math.prod(window),
        channels=stored,
        itemsize=x.itemsize,
        channels_last=out.strides[3] == 1,
        is_ready=is_ready,
    )
    tiles, rows = tiling.choose(layer, Machine.holding(x))
    if rows == "bordered":
        x, pack_x = _bordered(x, grid, geometry.padding)
    else:
        grid = geometry.result
        x, pack_x = (x, unchanged) if is_ready else copied(x, x.new((images, *image, stored)))
    if stored == channels and weight.aligned:
        _, pack_weight = in_row_major(weight)
    else:
        _, pack_weight = copied(weight, weight.new((filters, *window, stored)))
    area = math.prod(grid)
    blocks = cdiv(images, tiles.rows) * area if rows == "images" else cdiv(images * area, tiles.rows)
    convolve = bind(
        conv_kernel,
        blocks * cdiv(filters, tiles.columns),
        *(images, filters, tuple(image), geometry.result, area, grid[1]),
        *(x.strides[:3], (out.strides[0], *out.strides[2:]), bias.strides[0] if bias else 0),
        CHANNELS=stored,
        WINDOW=tuple(window),
        STRIDE=geometry.stride,
        PADDING=geometry.padding,
        DILATION=geometry.dilation,
        BM=tiles.rows,
        BN=tiles.columns,
        BK=tiles.depth,
        ROWS=rows,
        CHANNELS_LAST=layer.channels_last,
        FLIPPED=tiles.flipped,
        PRECISION=float32_precision(layer.taps * channels),
        num_warps=tiles.warps,
        num_stages=tiles.stages,
    )
    if pack_x is pack_weight is unchanged:
        return convolve
    return lambda x, weight, *rest: convolve(pack_x(x), pack_weight(weight), *rest)
