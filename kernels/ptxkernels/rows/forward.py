# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, disable-error-code="assignment,index"
"""softmax, rms_norm and layer_norm. Each finds a row's centre and spread, and rescales the row by them.

With VECTOR > 1 the rows follow one another and start anywhere. Columns then count from the multiple
of VECTOR below a row's start, `skew` elements early, and the row is two *pieces*: its whole vectors,
and the two at its ends that it shares with its neighbours. Otherwise it is one piece.
"""

import ptxtile
import ptxtile.language as tl
from ptxkernels.rows.exchange import BLANK, look, post, posted
from ptxkernels.tiles import wait_for_previous_kernel, accumulator_type


@ptxtile.jit
def pieces_of(part, misalignment, width, BLOCK: tl.constexpr, VECTOR: tl.constexpr):
    """For each piece: its columns, and which of them are the row's."""
    columns = part * BLOCK + tl.arange(0, BLOCK)[None, :]
    if VECTOR == 1:
        return ((columns, columns < width),)
    tail, places = (misalignment + width) // VECTOR * VECTOR, tl.arange(0, 2 * VECTOR)[None, :]
    ends = places % VECTOR + places // VECTOR * tail
    in_ends = (part == 0) & (ends >= misalignment) & (ends < misalignment + width)
    return (columns, (columns >= VECTOR) & (columns < tail)), (ends, in_ends)


@ptxtile.jit
def count_in(part, misalignment, width, BLOCK: tl.constexpr, VECTOR: tl.constexpr):
    start, stop = (VECTOR, (misalignment + width) // VECTOR * VECTOR) if VECTOR > 1 else (0, width)
    count = tl.maximum(tl.minimum(stop, (part + 1) * BLOCK) - tl.maximum(start, part * BLOCK), 0)
    return count + tl.where(part == 0, width - (stop - start), 0)


@ptxtile.jit
def row_sum(tiles):
    acc = tl.sum(tiles[0], 1, keep_dims=True)
    return acc + tl.sum(tiles[1], 1, keep_dims=True) if len(tiles) > 1 else acc


@ptxtile.jit
def deviations(tiles, pieces, mean):
    return [tl.where(pieces[i][1], tiles[i] - mean, 0) for i in (0, 1)[: len(pieces)]]


@ptxtile.jit
def measure(x, live, pieces, count, KIND: tl.constexpr):
    """The pieces' values, centre and spread. For softmax the values are exp(x - centre)."""
    nothing: tl.constexpr = float("-inf") if KIND == "softmax" else 0.0
    tiles = [
        tl.load(x + piece[0], live & piece[1], nothing).to(accumulator_type(x.dtype)) for piece in pieces
    ]
    if KIND == "softmax":
        top = tl.max(tiles[0], 1, keep_dims=True)
        top = tl.maximum(top, tl.max(tiles[1], 1, keep_dims=True)) if len(tiles) > 1 else top
        weights = [tl.exp(tile - tl.where(top == nothing, 0, top)) for tile in tiles]
        return weights, top, row_sum(weights)
    mean = tl.zeros(live.shape, tiles[0].dtype)
    if KIND == "layer_norm":
        share = 1 / tl.maximum(count, 1).to(mean.dtype)
        mean = row_sum(tiles) * share
        if x.dtype.element_ty == mean.dtype:  # the sum's rounding would show beside a large mean
            mean += row_sum(deviations(tiles, pieces, mean)) * share
        tiles = deviations(tiles, pieces, mean)
    return tiles, mean, row_sum([tile * tile for tile in tiles])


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
def place(rows, width, stride, VECTOR: tl.constexpr):
    """Where rows' columns count from in x and in the result, and their skews."""
    if VECTOR == 1:
        return rows * stride, rows * width, 0
    start = rows * width & -VECTOR
    return start, start, rows % VECTOR * (width % VECTOR) % VECTOR


@ptxtile.jit
def scale_of(centre, spread, statistics, rows, live, width, eps, KIND: tl.constexpr):
    scale = 1 / spread if KIND == "softmax" else tl.rsqrt(spread / width + tl.cast(eps, spread.dtype))
    if statistics is not None:
        tl.store(statistics + 2 * rows, centre, live)
        tl.store(statistics + 2 * rows + 1, scale, live)
    return scale


@ptxtile.jit
def vectors_for(pieces, weight, bias):
    return [(fetch(weight, *piece), fetch(bias, *piece)) for piece in pieces]


@ptxtile.jit
def lined_up(vector, misalignment, pitch):
    """`pitch` is -1 for the vector itself, or that of the copies which `prepare_kernel` makes."""
    return None if vector is None else vector + misalignment * pitch


@ptxtile.jit(do_not_specialize=["height"])
def forward_kernel(x, weight, bias, out, statistics, height, width, stride, pitch, eps,
                   KIND: tl.constexpr, ROWS: tl.constexpr, BLOCK: tl.constexpr,
                   VECTOR: tl.constexpr):  # fmt: skip
    """For rows that fit in a program's registers."""
    wait_for_previous_kernel()
    rows = tl.program_id(0) * ROWS + tl.arange(0, ROWS)[:, None]
    live = rows < height
    source, target, misalignment = place(rows, width, stride, VECTOR)
    pieces = pieces_of(0, misalignment, width, BLOCK, VECTOR)
    tiles, centre, spread = measure(x + source, live, pieces, width, KIND)
    vectors = vectors_for(pieces, lined_up(weight, misalignment, pitch), lined_up(bias, misalignment, pitch))
    scale = scale_of(centre, spread, statistics, rows, live, width, eps, KIND)
    for i in tl.static_range(0 if out is None else len(pieces)):
        tl.store(out + target + pieces[i][0], affine(tiles[i] * scale, *vectors[i]), live & pieces[i][1])


@ptxtile.jit(do_not_specialize=["height", "parts", "lag"])
def long_kernel(x, weight, bias, out, statistics, workspace, height, width, stride, pitch, eps, parts, lag,
                KIND: tl.constexpr, BLOCK: tl.constexpr, VECTOR: tl.constexpr,
                PARTS: tl.constexpr):  # fmt: skip
    """For longer rows, in parts. Even programs measure a part, and odd ones write the part `lag` back.

    By then the rest of its row has been measured, and it is still in L2. A program waits only for
    earlier ones, which never wait.
    """
    wait_for_previous_kernel()
    writes = tl.program_id(0) % 2
    job = tl.program_id(0) // 2 - writes * lag
    if job < 0 or job >= height * parts:
        return
    row, part = job // parts, job % parts
    source, target, misalignment = place(row, width, stride, VECTOR)
    pieces = pieces_of(part, misalignment, width, BLOCK, VECTOR)
    workspace += row * parts * 2
    if not writes:
        count = count_in(part, misalignment, width, BLOCK, VECTOR)
        _, centre, spread = measure(x + source, tl.full((1, 1), True, tl.int1), pieces, count, KIND)
        post(workspace, part, centre, spread)
        return
    # What is read or written here must not push the parts that are waiting their turn out of L2.
    tiles = [tl.load(x + source + piece[0], piece[1], eviction_policy="evict_first") for piece in pieces]
    weight, bias = lined_up(weight, misalignment, pitch), lined_up(bias, misalignment, pitch)
    # Held through the wait, two vectors would take the registers of other programs.
    vectors = vectors_for(pieces, weight, bias) if bias is None else None
    words, missing = look(workspace, parts, PARTS)
    while missing < parts:
        words, missing = look(workspace, parts, PARTS)
    counts = count_in(tl.arange(0, PARTS)[None, :], misalignment, width, BLOCK, VECTOR)
    centre, spread = merge(*posted(words, accumulator_type(x.dtype)), counts, width, KIND)
    scale = scale_of(centre, spread, statistics, tl.full((1, 1), row, tl.int32), part == 0, width, eps, KIND)
    vectors = vectors_for(pieces, weight, bias) if vectors is None else vectors
    for i in tl.static_range(0 if out is None else len(pieces)):
        values = tiles[i] if KIND == "rms_norm" else tiles[i] - centre
        values = affine((tl.exp(values) if KIND == "softmax" else values) * scale, *vectors[i])
        tl.store(out + target + pieces[i][0], values, pieces[i][1], eviction_policy="evict_first")


@ptxtile.jit(do_not_specialize=["words"])
def prepare_kernel(workspace, weight, bias, weights, biases, words, width, pitch,
                   VECTOR: tl.constexpr, BLOCK: tl.constexpr):  # fmt: skip
    """Wipes a board, and copies the weight and the bias once for each skew, to line up with the rows."""
    wait_for_previous_kernel()
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    if workspace is not None:
        tl.store(workspace + at, BLANK, at < words)
    columns, live = at % pitch - at // pitch, at < VECTOR * pitch
    inside = live & (columns >= 0) & (columns < width)
    if weights is not None:
        tl.store(weights + at, tl.load(weight + columns, inside), live)
    if biases is not None:
        tl.store(biases + at, tl.load(bias + columns, inside), live)
