# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, disable-error-code="assignment,index"
"""softmax, rms_norm and layer_norm. Each finds a row's statistics, and rescales the row by them."""

import ptxtile
import ptxtile.language as tl
from ptxkernels.rows.partials import UNWRITTEN, poll, publish, unpack, wait
from ptxkernels.rows.segments import count_in, row_offsets, segments_of
from ptxkernels.rows.statistics import measure, merge, partial_of
from ptxkernels.tiles import accumulator_type, wait_for_previous_kernel


@ptxtile.jit
def load_optional(vector, columns, mask):
    return None if vector is None else tl.load(vector + columns, mask)


@ptxtile.jit
def affine(values, weights, biases):
    values = values if weights is None else values * weights
    return values if biases is None else values + biases


@ptxtile.jit
def load_affine(segments, weight, bias):
    return [(load_optional(weight, *each), load_optional(bias, *each)) for each in segments]


@ptxtile.jit
def aligned_copy(vector, misalignment, pitch):
    """`pitch` is -1 for the vector itself, or that of the copies which `prepare_kernel` makes."""
    return None if vector is None else vector + misalignment * pitch


@ptxtile.jit
def scale_of(centre, spread, prescale, statistics, rows, live, width, eps, KIND: tl.constexpr):
    """What the deviations are multiplied by. Also saves the row's mean and 1/σ, for the backward pass."""
    scale = 1 / spread if KIND == "softmax" else tl.rsqrt(spread / width + eps * prescale * prescale)
    if statistics is not None:
        tl.store(statistics + 2 * rows, centre, live)
        tl.store(statistics + 2 * rows + 1, scale * prescale, live)
    return scale


@ptxtile.jit(do_not_specialize=["height"])
def forward_kernel(x, weight, bias, out, statistics, height, width, stride, pitch, eps,
                   KIND: tl.constexpr, ROWS: tl.constexpr, BLOCK: tl.constexpr,
                   VECTOR: tl.constexpr):  # fmt: skip
    """For rows that fit in a program's registers."""
    wait_for_previous_kernel()
    eps = tl.cast(eps, accumulator_type(x.dtype))
    rows = tl.program_id(0) * ROWS + tl.arange(0, ROWS)[:, None]
    live = rows < height
    source, target, misalignment = row_offsets(rows, width, stride, VECTOR)
    segments = segments_of(0, misalignment, width, BLOCK, VECTOR)
    tiles, centre, spread, prescale = measure(x + source, live, segments, width, eps, KIND)
    weight, bias = aligned_copy(weight, misalignment, pitch), aligned_copy(bias, misalignment, pitch)
    vectors = load_affine(segments, weight, bias)
    scale = scale_of(centre, spread, prescale, statistics, rows, live, width, eps, KIND)
    for i in tl.static_range(0 if out is None else len(segments)):
        tl.store(out + target + segments[i][0], affine(tiles[i] * scale, *vectors[i]), live & segments[i][1])


@ptxtile.jit
def publish_part(x, workspace, part, misalignment, width, eps,
                 KIND: tl.constexpr, BLOCK: tl.constexpr, VECTOR: tl.constexpr):  # fmt: skip
    segments = segments_of(part, misalignment, width, BLOCK, VECTOR)
    count = count_in(part, misalignment, width, BLOCK, VECTOR)
    _, centre, spread, prescale = measure(x, tl.full((1, 1), True, tl.int1), segments, count, eps, KIND)
    publish(workspace, part, centre, partial_of(spread, prescale, count, KIND))


@ptxtile.jit
def load_part(x, segments, weight, bias):
    """What is read here must not push the parts that are yet to be written out of L2."""
    tiles = [tl.load(x + each[0], each[1], eviction_policy="evict_first") for each in segments]
    # Held through the wait, two vectors would take the registers of other programs.
    return tiles, load_affine(segments, weight if bias is None else None, None)


@ptxtile.jit(do_not_specialize=["height", "parts", "lag"])
def long_kernel(x, weight, bias, out, statistics, workspace, height, width, stride, pitch, eps, parts, lag,
                KIND: tl.constexpr, BLOCK: tl.constexpr, VECTOR: tl.constexpr,
                PARTS: tl.constexpr):  # fmt: skip
    """For longer rows, in parts. Even programs measure a part, and odd ones write the part `lag` back.

    If blocks start in order, the rest of its row has been measured by then, and it is still in L2.
    """
    wait_for_previous_kernel()
    eps = tl.cast(eps, accumulator_type(x.dtype))
    writes = tl.program_id(0) % 2
    job = tl.program_id(0) // 2 - writes * lag
    if job < 0 or job >= height * parts:
        return
    row, part = job // parts, job % parts
    source, target, misalignment = row_offsets(row, width, stride, VECTOR)
    x += source
    workspace += row * parts * 2
    if not writes:
        publish_part(x, workspace, part, misalignment, width, eps, KIND, BLOCK, VECTOR)
        return
    segments = segments_of(part, misalignment, width, BLOCK, VECTOR)
    weight, bias = aligned_copy(weight, misalignment, pitch), aligned_copy(bias, misalignment, pitch)
    tiles, vectors = load_part(x, segments, weight, bias)
    words, missing = wait(workspace, parts, PARTS)
    while missing < parts:
        publish_part(x, workspace, missing, misalignment, width, eps, KIND, BLOCK, VECTOR)
        words, missing = poll(workspace, parts, PARTS)
        tiles, vectors = load_part(x, segments, weight, bias)  # again, so that they hold no registers above
    counts = count_in(tl.arange(0, PARTS)[None, :], misalignment, width, BLOCK, VECTOR)
    centre, spread, prescale = merge(*unpack(words, eps.dtype), counts, width, eps, KIND)
    rows = tl.full((1, 1), row, tl.int32)
    scale = scale_of(centre, spread, prescale, statistics, rows, part == 0, width, eps, KIND)
    vectors = vectors if bias is None else load_affine(segments, weight, bias)
    for i in tl.static_range(0 if out is None else len(segments)):
        values = tiles[i].to(eps.dtype)
        values = tl.exp(values - centre) if KIND == "softmax" else values * prescale - centre * prescale
        values = affine(values * scale, *vectors[i])
        tl.store(out + target + segments[i][0], values, segments[i][1], eviction_policy="evict_first")


@ptxtile.jit(do_not_specialize=["words"])
def prepare_kernel(workspace, weight, bias, weights, biases, words, width, pitch,
                   VECTOR: tl.constexpr, BLOCK: tl.constexpr):  # fmt: skip
    """Clears the workspace, and copies the weight and the bias once for each misalignment of the rows."""
    wait_for_previous_kernel()
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    if workspace is not None:
        tl.store(workspace + at, UNWRITTEN, at < words)
    columns, live = at % pitch - at // pitch, at < VECTOR * pitch
    inside = live & (columns >= 0) & (columns < width)
    if weights is not None:
        tl.store(weights + at, tl.load(weight + columns, inside), live)
    if biases is not None:
        tl.store(biases + at, tl.load(bias + columns, inside), live)
