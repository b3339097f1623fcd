# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, disable-error-code="assignment,index"
"""softmax, rms_norm and layer_norm. Each finds a row's centre and spread, and rescales the row by them."""

import ptxtile
import ptxtile.language as tl
from ptxkernels.rows.exchange import exchange, post
from ptxkernels.tiles import wide_type


@ptxtile.jit
def count_in(part, skew, width, BLOCK: tl.constexpr):
    return tl.maximum(tl.minimum(skew + width, (part + 1) * BLOCK) - tl.maximum(skew, part * BLOCK), 0)


@ptxtile.jit
def measure(part, x, live, skew, width, KIND: tl.constexpr, BLOCK: tl.constexpr, VECTOR: tl.constexpr):
    """A part of each row, with its centre and spread. For softmax the part is kept as exp(x - centre)."""
    nothing: tl.constexpr = float("-inf") if KIND == "softmax" else 0.0
    columns = part * BLOCK + tl.arange(0, BLOCK)[None, :]
    inside = live & (columns < skew + width)
    values = tl.load(x + columns, inside, nothing).to(wide_type(x.dtype))
    if VECTOR > 1:
        inside &= columns >= skew
        values = tl.where(columns >= skew, values, nothing)
    if KIND == "softmax":
        top = tl.max(values, 1, keep_dims=True)
        weights = tl.exp(values - tl.where(top == nothing, 0, top))
        return (weights, top), top, tl.sum(weights, 1, keep_dims=True)
    mean = tl.zeros(live.shape, values.dtype)
    deviations = values
    if KIND == "layer_norm":
        share = 1 / tl.maximum(count_in(part, skew, width, BLOCK), 1).to(values.dtype)
        mean = tl.sum(values, 1, keep_dims=True) * share
        if x.dtype.element_ty == values.dtype:  # the sum's rounding would show beside a large mean
            mean += tl.sum(tl.where(inside, values - mean, 0), 1, keep_dims=True) * share
        deviations = tl.where(inside, values - mean, 0)
    return (values, mean), mean, tl.sum(deviations * deviations, 1, keep_dims=True)


@ptxtile.jit
def merge(centres, spreads, counts, width, KIND: tl.constexpr):
    """A row's centre and spread, from those of its parts."""
    if KIND == "softmax":
        centres = tl.where(counts > 0, centres, float("-inf"))
        top = tl.max(centres, 1, keep_dims=True)
        return top, tl.sum(spreads * tl.exp(centres - top), 1, keep_dims=True)
    mean = tl.zeros((1, 1), centres.dtype)
    if KIND == "layer_norm":
        shares = counts.to(centres.dtype) / width
        mean = tl.sum(centres * shares, 1, keep_dims=True)
        mean += tl.sum((centres - mean) * shares, 1, keep_dims=True)
        spreads += (centres - mean) * (centres - mean) * counts
    return mean, tl.sum(spreads, 1, keep_dims=True)


@ptxtile.jit
def affine(values, weight, bias, columns, inside):
    if weight is not None:
        values *= tl.load(weight + columns, inside)
    if bias is not None:
        values += tl.load(bias + columns, inside)
    return values


@ptxtile.jit(do_not_specialize=["height", "parts"])
def forward_kernel(x, weight, bias, out, moments, board, height, width, stride, parts, eps,
                   KIND: tl.constexpr, ROWS: tl.constexpr, BLOCK: tl.constexpr, PARTS: tl.constexpr,
                   VECTOR: tl.constexpr, POST_ONLY: tl.constexpr):  # fmt: skip
    """A program takes ROWS whole rows or, if PARTS > 1, one part of one row.

    With VECTOR > 1 the rows follow one another and start anywhere. Columns then count from the
    multiple of VECTOR below a row's start, `skew` elements early, so that whole vectors move.
    """
    group, part = (
        (tl.program_id(0) // parts, tl.program_id(0) % parts) if PARTS > 1 else (tl.program_id(0), 0)
    )
    rows = group * ROWS + tl.arange(0, ROWS)[:, None]
    live = rows < height
    start = rows * width // VECTOR * VECTOR if VECTOR > 1 else rows * width
    skew = rows * width % VECTOR if VECTOR > 1 else 0
    x += start if VECTOR > 1 else rows * stride
    if PARTS > 1:
        board += group * parts * 2
    if PARTS == 1 or POST_ONLY:
        kept, centre, spread = measure(part, x, live, skew, width, KIND, BLOCK, VECTOR)
        if POST_ONLY:
            post(board, part, centre, spread)
            return
    else:
        kept = (tl.zeros((1, BLOCK), wide_type(x.dtype)), tl.zeros((1, 1), wide_type(x.dtype)))
        kept, centres, spreads = exchange(
            measure, (x, live, skew, width), (KIND, BLOCK, VECTOR), kept, board, part, parts, PARTS
        )
        counts = count_in(tl.arange(0, PARTS)[None, :], skew, width, BLOCK)
        centre, spread = merge(centres, spreads, counts, width, KIND)

    values, own_centre = kept
    scale = 1 / spread if KIND == "softmax" else tl.rsqrt(spread / width + tl.cast(eps, spread.dtype))
    if moments is not None:
        tl.store(moments + 2 * rows, centre, live & (part == 0))
        tl.store(moments + 2 * rows + 1, scale, live & (part == 0))
    if out is None:
        return
    columns = part * BLOCK + tl.arange(0, BLOCK)[None, :]
    inside = columns < skew + width
    if VECTOR > 1:
        inside &= columns >= VECTOR
    if KIND == "softmax":
        values *= scale * tl.exp(own_centre - centre) if PARTS > 1 else scale
    else:
        values = affine((values - centre) * scale, weight, bias, columns - skew, inside)
    tl.store(out + start + columns, values, live & inside)
    if VECTOR > 1:  # the first vector is shared with the row before
        columns = tl.arange(0, VECTOR)[None, :]
        inside = live & (part == 0) & (columns >= skew) & (columns < skew + width)
        values = tl.load(x + columns, inside) - centre
        values = tl.exp(values) if KIND == "softmax" else values
        tl.store(out + start + columns, affine(values * scale, weight, bias, columns - skew, inside), inside)
