# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, disable-error-code="assignment,index"
"""softmax, rms_norm and layer_norm. Each finds a row's centre and spread, and rescales the row by them.

With VECTOR > 1 the rows follow one another and start anywhere. Columns then count from the multiple
of VECTOR below a row's start, `skew` elements early, and the row is two *pieces*: its whole vectors,
and the two at its ends that it shares with its neighbours. Otherwise it is one piece.
"""

import ptxtile
import ptxtile.language as tl
from ptxkernels.rows.exchange import exchange, post
from ptxkernels.tiles import wide_type


@ptxtile.jit
def pieces_of(part, skew, width, BLOCK: tl.constexpr, VECTOR: tl.constexpr):
    """For each piece: its columns, those that are the row's, and those that may be read."""
    columns = part * BLOCK + tl.arange(0, BLOCK)[None, :]
    if VECTOR == 1:
        return ((columns, columns < width, columns < width),)
    tail, places = (skew + width) // VECTOR * VECTOR, tl.arange(0, 2 * VECTOR)[None, :]
    whole, ends = (columns >= VECTOR) & (columns < tail), places % VECTOR + places // VECTOR * tail
    readable = (part == 0) & (ends < skew + width)
    return (columns, whole, whole), (ends, readable & (ends >= skew), readable)


@ptxtile.jit
def count_in(part, skew, width, BLOCK: tl.constexpr, VECTOR: tl.constexpr):
    start, stop = (VECTOR, (skew + width) // VECTOR * VECTOR) if VECTOR > 1 else (0, width)
    count = tl.maximum(tl.minimum(stop, (part + 1) * BLOCK) - tl.maximum(start, part * BLOCK), 0)
    return count + tl.where(part == 0, width - (stop - start), 0)


@ptxtile.jit
def row_sum(tiles):
    total = tl.sum(tiles[0], 1, keep_dims=True)
    return total + tl.sum(tiles[1], 1, keep_dims=True) if len(tiles) > 1 else total


@ptxtile.jit
def masked(tiles, pieces, outside):
    return [tl.where(pieces[i][1], tiles[i], outside) for i in (0, 1)[: len(pieces)]]


@ptxtile.jit
def measure(part, x, live, skew, width, KIND: tl.constexpr, BLOCK: tl.constexpr, VECTOR: tl.constexpr):
    """A part of each row, with its centre and spread. For softmax the part is kept as exp(x - centre)."""
    pieces = pieces_of(part, skew, width, BLOCK, VECTOR)
    tiles = [tl.load(x + piece[0], live & piece[2]).to(wide_type(x.dtype)) for piece in pieces]
    if KIND == "softmax":
        tiles = masked(tiles, pieces, float("-inf"))
        top = tl.max(tiles[0], 1, keep_dims=True)
        top = tl.maximum(top, tl.max(tiles[1], 1, keep_dims=True)) if VECTOR > 1 else top
        weights = [tl.exp(tile - tl.where(top == float("-inf"), 0, top)) for tile in tiles]
        return (*weights, top), top, row_sum(weights)
    if VECTOR > 1:
        tiles = (tiles[0], tl.where(pieces[1][1], tiles[1], 0))
    mean, deviations = tl.zeros(live.shape, tiles[0].dtype), tiles
    if KIND == "layer_norm":
        share = 1 / tl.maximum(count_in(part, skew, width, BLOCK, VECTOR), 1).to(mean.dtype)
        mean = row_sum(tiles) * share
        if x.dtype.element_ty == mean.dtype:  # the sum's rounding would show beside a large mean
            mean += row_sum(masked([tile - mean for tile in tiles], pieces, 0)) * share
        deviations = masked([tile - mean for tile in tiles], pieces, 0)
    return (*tiles, mean), mean, row_sum([each * each for each in deviations])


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
def fetch(vector, columns, inside):
    return None if vector is None else tl.load(vector + columns, inside)


@ptxtile.jit
def affine(values, gains, shifts):
    values = values if gains is None else values * gains
    return values if shifts is None else values + shifts


@ptxtile.jit
def gains_and_shifts(weight, bias, piece, skew):
    return fetch(weight, piece[0] - skew, piece[1]), fetch(bias, piece[0] - skew, piece[1])


@ptxtile.jit(do_not_specialize=["height", "parts"])
def forward_kernel(x, weight, bias, out, moments, board, height, width, stride, parts, eps,
                   KIND: tl.constexpr, ROWS: tl.constexpr, BLOCK: tl.constexpr, PARTS: tl.constexpr,
                   VECTOR: tl.constexpr, STAGES: tl.constexpr, POST_ONLY: tl.constexpr):  # fmt: skip
    """A program takes ROWS whole rows or, if PARTS > 1, one part of a row.

    If STAGES > 1 it stays for the same part of further rows, which the launch chooses to have the same
    skews. Their loads run ahead, and the weights are read once.
    """
    group, part = (
        (tl.program_id(0) // parts, tl.program_id(0) % parts) if PARTS > 1 else (tl.program_id(0), 0)
    )
    lanes = tl.arange(0, ROWS)[:, None]
    skew = (group * ROWS + lanes) % VECTOR * (width % VECTOR) % VECTOR if VECTOR > 1 else 0
    pieces = pieces_of(part, skew, width, BLOCK, VECTOR)
    held = [gains_and_shifts(weight, bias, piece, skew) for piece in pieces]
    step = tl.num_programs(0) // parts * ROWS
    for turn in tl.range(tl.cdiv(height - group * ROWS, step) if STAGES > 1 else 1, num_stages=STAGES):
        first = group * ROWS + turn * step
        rows = first + lanes
        live = rows < height
        start = rows * width // VECTOR * VECTOR
        row = (x + (start if VECTOR > 1 else rows * stride), live, skew, width)
        kept, centre, spread = measure(part, *row, KIND, BLOCK, VECTOR)
        if PARTS > 1:
            posts = board + first * parts * 2
            post(posts, part, centre, spread)
        if PARTS > 1 and not POST_ONLY:
            kept, centres, spreads = exchange(
                measure, row, (KIND, BLOCK, VECTOR), kept, posts, part, parts, PARTS
            )
            counts = count_in(tl.arange(0, PARTS)[None, :], skew, width, BLOCK, VECTOR)
            centre, spread = merge(centres, spreads, counts, width, KIND)
        scale = 1 / spread if KIND == "softmax" else tl.rsqrt(spread / width + tl.cast(eps, spread.dtype))
        if moments is not None and not POST_ONLY:
            tl.store(moments + 2 * rows, centre, live & (part == 0))
            tl.store(moments + 2 * rows + 1, scale, live & (part == 0))
        if KIND == "softmax" and PARTS > 1:
            scale *= tl.exp(kept[-1] - centre)
        for i in tl.static_range(len(pieces) if out is not None and not POST_ONLY else 0):
            values = (kept[i] - centre if KIND == "layer_norm" else kept[i]) * scale
            vectors = held[i] if STAGES > 1 else gains_and_shifts(weight, bias, pieces[i], skew)
            tl.store(out + start + pieces[i][0], affine(values, *vectors), live & pieces[i][1])
