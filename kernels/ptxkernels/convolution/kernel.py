# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls
"""Convolution as a matrix product whose left factor is gathered, never stored.

A row is an output pixel, a column a filter, and the inner axis runs over taps and then channels.
Channels are contiguous in x, and each filter is contiguous.
"""

import ptxtile
import ptxtile.language as tl
from ptxkernels.tiles import wide_type


@ptxtile.jit(do_not_specialize=["images", "image"])
def conv_kernel(x, weight, out, bias, images, filters, image, area, out_width,
                x_strides, out_strides, bias_stride,
                CHANNELS: tl.constexpr, WINDOW: tl.constexpr, STRIDE: tl.constexpr, PADDING: tl.constexpr,
                DILATION: tl.constexpr, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr,
                ACROSS_IMAGES: tl.constexpr, CHANNELS_LAST: tl.constexpr,
                PRECISION: tl.constexpr):  # fmt: skip
    """The strides of x are of image, row and column; those of out are of image, pixel and filter.

    A tile is a run of pixels or, ACROSS_IMAGES, one pixel of BM images. The second kind is a plain
    strided matrix at every tap, which the copy engine can fetch.
    """
    K: tl.constexpr = WINDOW[0] * WINDOW[1] * CHANNELS
    across = tl.cdiv(filters, BN)
    block, lanes = tl.program_id(0) // across, tl.arange(0, BM)[:, None]
    columns = tl.program_id(0) % across * BN + tl.arange(0, BN)[None, :]
    if ACROSS_IMAGES:
        which, pixel = block // area * BM + lanes, block % area
    else:
        which, pixel = (block * BM + lanes) // area, (block * BM + lanes) % area
    top, left = pixel // out_width * STRIDE[0] - PADDING[0], pixel % out_width * STRIDE[1] - PADDING[1]
    corners = x + which * x_strides[0] + top * x_strides[1] + left * x_strides[2]
    if not ACROSS_IMAGES:  # rows past the end get windows below the image, which saves the loop a test
        top = tl.where(which < images, top, image[0])
    total = tl.zeros((BM, BN), wide_type(x.dtype))
    for first in range(0, K, BK):
        steps = tl.arange(0, BK)
        if CHANNELS % BK == 0:
            tap, channels = first // CHANNELS, first % CHANNELS + steps[None, :]
        else:
            tap, channels = (first + steps[None, :]) // CHANNELS, (first + steps[None, :]) % CHANNELS
        down, right = tap // WINDOW[1] * DILATION[0], tap % WINDOW[1] * DILATION[1]
        # As unsigned numbers, places before the image compare as beyond it.
        inside = ((top + down).to(tl.uint32) < image[0]) & ((left + right).to(tl.uint32) < image[1])
        if ACROSS_IMAGES:
            inside &= which < images
        if K % BK:
            inside &= tap < WINDOW[0] * WINDOW[1]
        patches = tl.load(corners + (down * x_strides[1] + right * x_strides[2] + channels), inside)
        inner = first + steps[:, None]
        taps = tl.load(weight + columns * K + inner, (inner < K) & (columns < filters))
        total = tl.dot(patches, taps, total, input_precision=PRECISION)
    if bias is not None:
        total += tl.load(bias + columns * bias_stride, columns < filters)
    out += which * out_strides[0] + pixel * out_strides[1] + columns * out_strides[2]
    inside = (which < images) & (columns < filters)
    if CHANNELS_LAST:
        tl.store(out, total, inside)
    else:  # the compiler takes the last axis for the nearest in memory, where it cannot tell
        tl.store(tl.trans(out), tl.trans(total), tl.trans(inside))
