# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, disable-error-code="assignment,index"
"""The gradients of softmax, rms_norm and layer_norm. Each needs one or two sums along the row."""

import ptxtile
import ptxtile.language as tl
from ptxkernels.rows.exchange import exchange, post
from ptxkernels.tiles import wide_type


@ptxtile.jit
def measure(part, grad, x, weight, centre, scale, live, width, KIND: tl.constexpr, BLOCK: tl.constexpr):
    """A part of the gradient and of the normalised row, and the two sums over that part."""
    columns = part * BLOCK + tl.arange(0, BLOCK)[None, :]
    inside = live & (columns < width)
    slopes = tl.load(grad + columns, inside).to(wide_type(x.dtype))
    normal = tl.load(x + columns, inside).to(slopes.dtype)
    if KIND != "softmax":
        normal = (normal - centre if KIND == "layer_norm" else normal) * scale
    inner = slopes if weight is None else slopes * tl.load(weight + columns, columns < width)
    along = tl.sum(inner * normal, 1, keep_dims=True)
    return (slopes, normal), along, tl.sum(inner, 1, keep_dims=True) if KIND == "layer_norm" else along


@ptxtile.jit(do_not_specialize=["height", "parts"])
def backward_kernel(grad, x, weight, moments, out, weight_sums, bias_sums, board,
                    height, width, grad_stride, stride, parts,
                    KIND: tl.constexpr, ROWS: tl.constexpr, BLOCK: tl.constexpr, PARTS: tl.constexpr,
                    POST_ONLY: tl.constexpr):  # fmt: skip
    """For softmax, x is its result. A program stays with its columns, and sums down them for the weights."""
    group, part = (
        (tl.program_id(0) // parts, tl.program_id(0) % parts) if PARTS > 1 else (tl.program_id(0), 0)
    )
    columns = part * BLOCK + tl.arange(0, BLOCK)[None, :]
    zeros = tl.zeros((ROWS, BLOCK), wide_type(x.dtype))
    weight_total, bias_total = zeros, zeros
    for first in range(group * ROWS, height, tl.num_programs(0) // parts * ROWS):
        rows = first + tl.arange(0, ROWS)[:, None]
        live = rows < height
        centre, scale = 0.0, 1.0
        if KIND != "softmax":
            centre, scale = tl.load(moments + 2 * rows, live), tl.load(moments + 2 * rows + 1, live)
        arguments = (grad + rows * grad_stride, x + rows * stride, weight, centre, scale, live, width)
        if PARTS == 1 or POST_ONLY:
            kept, along, plain = measure(part, *arguments, KIND, BLOCK)
        else:
            kept, along, plain = exchange(
                measure,
                arguments,
                (KIND, BLOCK),
                (zeros, zeros),
                board + first * parts * 2,
                part,
                parts,
                PARTS,
            )
            along, plain = tl.sum(along, 1, keep_dims=True), tl.sum(plain, 1, keep_dims=True)
        slopes, normal = kept
        if POST_ONLY:
            post(board + first * parts * 2, part, along, plain)
        elif KIND == "softmax":
            tl.store(out + rows * width + columns, normal * (slopes - along), live & (columns < width))
        else:
            weight_total += slopes * normal
            bias_total += slopes
            if weight is not None:
                slopes *= tl.load(weight + columns, columns < width)
            slopes -= normal * (along / width)
            if KIND == "layer_norm":
                slopes -= plain / width
            tl.store(out + rows * width + columns, slopes * scale, live & (columns < width))
    if weight_sums is not None and not POST_ONLY:
        tl.store(
            weight_sums + group * width + columns, tl.sum(weight_total, 0, keep_dims=True), columns < width
        )
    if bias_sums is not None and not POST_ONLY:
        tl.store(bias_sums + group * width + columns, tl.sum(bias_total, 0, keep_dims=True), columns < width)
