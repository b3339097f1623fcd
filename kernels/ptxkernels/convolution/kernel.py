# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, disable-error-code="assignment,index"
"""Convolution as a matrix product whose left operand is never stored.

A row is an output pixel, a column a filter, and the inner axis runs over taps and then channels.
Channels are contiguous in x, and each filter is contiguous. A tile's ROWS are one of:

"pixels"    consecutive pixels, whose windows are gathered. This serves any layer.
"images"    one pixel of many images. At each tap that is a strided matrix, which TMA can load.
"padded"  consecutive places in a copy of x that has its padding written out, at a stride of 1. A tap
            is then the same matrix some rows further down. Places in the padding give no output.
"""

import ptxtile
import ptxtile.language as tl
from ptxkernels.tiles import (
    accumulator_type,
    multiply_add,
    store_tile,
    transposed_if,
    wait_for_previous_kernel,
)


@ptxtile.jit(do_not_specialize=["images", "image", "result"])
def conv_kernel(x, weight, out, bias, images, filters, image, result, area, width,
                x_strides, out_strides, bias_stride,
                CHANNELS: tl.constexpr, WINDOW: tl.constexpr, STRIDE: tl.constexpr, PADDING: tl.constexpr,
                DILATION: tl.constexpr, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr,
                ROWS: tl.constexpr, CHANNELS_LAST: tl.constexpr, SWAP_AB: tl.constexpr,
                PRECISION: tl.constexpr):  # fmt: skip
    """`area` and `width` are of the grid that rows count through: the result's, or the padded image's.

    The strides of x are of image, row and column; those of out are of image, pixel and filter.
    """
    wait_for_previous_kernel()
    K: tl.constexpr = WINDOW[0] * WINDOW[1] * CHANNELS
    across = tl.cdiv(filters, BN)
    block, lanes = tl.program_id(0) // across, tl.arange(0, BM)[:, None]
    columns = tl.program_id(0) % across * BN + tl.arange(0, BN)[None, :]
    rows = block * BM + lanes
    which, pixel = (
        (block // area * BM + lanes, block % area) if ROWS == "images" else (rows // area, rows % area)
    )
    top, left = pixel // width * STRIDE[0] - PADDING[0], pixel % width * STRIDE[1] - PADDING[1]
    corners = x + which * x_strides[0] + top * x_strides[1] + left * x_strides[2]
    if ROWS == "pixels":  # rows past the end get windows below the image, which saves the loop a test
        top = tl.where(which < images, top, image[0])
    acc = transposed_if(tl.zeros((BM, BN), accumulator_type(x.dtype)), SWAP_AB)
    for first in range(0, K, BK):
        steps = tl.arange(0, BK)
        if CHANNELS % BK == 0:
            tap, channels = first // CHANNELS, first % CHANNELS + steps[None, :]
        else:
            tap, channels = (first + steps[None, :]) // CHANNELS, (first + steps[None, :]) % CHANNELS
        down, right = tap // WINDOW[1] * DILATION[0], tap % WINDOW[1] * DILATION[1]
        if ROWS == "padded":
            places = rows + (down * width + right)
            patches = tl.load(x + places * CHANNELS + channels, places < images * area)
        else:
            # As unsigned numbers, places before the image compare as beyond it.
            inside = ((top + down).to(tl.uint32) < image[0]) & ((left + right).to(tl.uint32) < image[1])
            if ROWS == "images":
                inside &= which < images
            if K % BK:
                inside &= tap < WINDOW[0] * WINDOW[1]
            patches = tl.load(corners + (down * x_strides[1] + right * x_strides[2] + channels), inside)
        inner = first + steps[:, None]
        taps = tl.load(weight + columns * K + inner, (inner < K) & (columns < filters))
        acc = multiply_add(patches, taps, acc, PRECISION, SWAP_AB)
    acc = transposed_if(acc, SWAP_AB)
    if bias is not None:
        acc += tl.load(bias + columns * bias_stride, columns < filters)
    live = which < images
    if ROWS == "padded":
        live &= (pixel // width < result[0]) & (pixel % width < result[1])
        pixel = pixel // width * result[1] + pixel % width
    out += which * out_strides[0] + pixel * out_strides[1] + columns * out_strides[2]
    # Where it cannot tell, the compiler takes the last axis for the nearest in memory.
    store_tile(out, acc, live & (columns < filters), SWAP_AB or not CHANNELS_LAST)


@ptxtile.jit(do_not_specialize=["places", "area", "width", "image", "padding"])
def pad_kernel(x, out, places, area, width, image, padding, x_strides,
                  CHANNELS: tl.constexpr, PLACES: tl.constexpr, BLOCK_CHANNELS: tl.constexpr):  # fmt: skip
    """Copies x to channels-last, with zeros above and to the left of each image.

    Those of the next row and the next image serve as the padding to the right and below.
    """
    wait_for_previous_kernel()
    across: tl.constexpr = CHANNELS // BLOCK_CHANNELS
    at = tl.program_id(0) // across * PLACES + tl.arange(0, PLACES)[None, :]
    channels = tl.program_id(0) % across * BLOCK_CHANNELS + tl.arange(0, BLOCK_CHANNELS)[:, None]
    row, column = at % area // width - padding[0], at % width - padding[1]
    inside = (at < places) & (row >= 0) & (row < image[0]) & (column >= 0) & (column < image[1])
    x += at // area * x_strides[0] + row * x_strides[1] + column * x_strides[2] + channels * x_strides[3]
    tl.store(out + at * CHANNELS + channels, tl.load(x, inside), at < places)
