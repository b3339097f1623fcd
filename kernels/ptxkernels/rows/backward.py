# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, disable-error-code="assignment,index"
"""The gradients of softmax, rms_norm and layer_norm. Each needs one or two sums along the row."""

import ptxtile
import ptxtile.language as tl
from ptxkernels.rows.exchange import exchange, post
from ptxkernels.rows.forward import affine, fetch
from ptxkernels.tiles import wait_for_previous_kernel, accumulator_type


@ptxtile.jit
def measure(part, gains, grad, x, centre, scale, live, width, KIND: tl.constexpr, BLOCK: tl.constexpr):
    """A part of the gradient and of the normalised row, and the two sums over that part."""
    columns = part * BLOCK + tl.arange(0, BLOCK)[None, :]
    inside = live & (columns < width)
    slopes = tl.load(grad + columns, inside).to(accumulator_type(x.dtype))
    normal = tl.load(x + columns, inside).to(slopes.dtype)
    if KIND != "softmax":
        normal = (normal - centre if KIND == "layer_norm" else normal) * scale
    inner = affine(slopes, gains, None)
    along = tl.sum(inner * normal, 1, keep_dims=True)
    return (slopes, normal), along, tl.sum(inner, 1, keep_dims=True) if KIND == "layer_norm" else along


@ptxtile.jit
def measure_any(part, weight, grad, x, centre, scale, live, width, KIND: tl.constexpr, BLOCK: tl.constexpr):
    columns = part * BLOCK + tl.arange(0, BLOCK)[None, :]
    return measure(
        part, fetch(weight, columns, columns < width), grad, x, centre, scale, live, width, KIND, BLOCK
    )


@ptxtile.jit(do_not_specialize=["height", "parts"])
def backward_kernel(grad, x, weight, statistics, out, weight_sums, bias_sums, workspace,
                    height, width, grad_stride, stride, parts,
                    KIND: tl.constexpr, ROWS: tl.constexpr, BLOCK: tl.constexpr, PARTS: tl.constexpr,
                    STAGES: tl.constexpr, POST_ONLY: tl.constexpr):  # fmt: skip
    """For softmax, x is its result. A program stays with its columns, and sums down them for the weights."""
    wait_for_previous_kernel()
    group, part = (
        (tl.program_id(0) // parts, tl.program_id(0) % parts) if PARTS > 1 else (tl.program_id(0), 0)
    )
    columns = part * BLOCK + tl.arange(0, BLOCK)[None, :]
    gains = fetch(weight, columns, columns < width)
    weight_total = tl.zeros((ROWS, BLOCK), accumulator_type(x.dtype))
    bias_total = weight_total
    step = tl.num_programs(0) // parts * ROWS
    for turn in tl.range(tl.cdiv(height - group * ROWS, step), num_stages=STAGES):
        first = group * ROWS + turn * step
        rows = first + tl.arange(0, ROWS)[:, None]
        live = rows < height
        centre, scale = 0.0, 1.0
        if KIND != "softmax":
            centre, scale = tl.load(statistics + 2 * rows, live), tl.load(statistics + 2 * rows + 1, live)
        row = (grad + rows * grad_stride, x + rows * stride, centre, scale, live, width)
        kept, along, plain = measure(part, gains, *row, KIND, BLOCK)
        if PARTS > 1:
            posts = workspace + first * parts * 2
            post(posts, part, along, plain)
        if PARTS > 1 and not POST_ONLY:
            kept, along, plain = exchange(
                measure_any, (weight, *row), (KIND, BLOCK), kept, posts, part, parts, PARTS
            )
            along, plain = tl.sum(along, 1, keep_dims=True), tl.sum(plain, 1, keep_dims=True)
        slopes, normal = kept
        if KIND == "softmax":
            result = normal * (slopes - along)
        else:
            weight_total += slopes * normal
            bias_total += slopes
            result = affine(slopes, gains, None) - normal * (along / width)
            result = (result - plain / width if KIND == "layer_norm" else result) * scale
        if not POST_ONLY:
            tl.store(out + rows * width + columns, result, live & (columns < width))
    if weight_sums is not None and not POST_ONLY:
        tl.store(
            weight_sums + group * width + columns, tl.sum(weight_total, 0, keep_dims=True), columns < width
        )
    if bias_sums is not None and not POST_ONLY:
        tl.store(bias_sums + group * width + columns, tl.sum(bias_total, 0, keep_dims=True), columns < width)
