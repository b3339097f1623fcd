# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, disable-error-code="assignment,index"
"""softmax, rms_norm and layer_norm. Each finds a row's statistics, and rescales the row by them.

The rare cases come last in each kernel, and overwrite what the usual path wrote. A branch any earlier
would cost that path registers. They loop with `while`, because the compiler prefetches the next programs'
rows only in a kernel that has no `for` loop.
"""

import ptxtile
import ptxtile.language as tl
from ptxkernels.rows.partials import UNWRITTEN, poll, publish, unpack, wait
from ptxkernels.rows.segments import CHUNKS, count_in, row_offsets, segments_of
from ptxkernels.rows.statistics import (
    load_segments,
    measure,
    measure_prescaled,
    merge,
    partial_of,
    residual_of,
    second_pass,
)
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
def scale_of(centre, residual, spread, prescale, statistics, rows, live, width, eps, KIND: tl.constexpr):
    """What the deviations are multiplied by. Also saves the row's statistics, for the backward pass."""
    prescale = 1.0 if prescale is None else prescale
    scale = 1 / spread if KIND == "softmax" else tl.rsqrt(spread / width + eps * prescale * prescale)
    if statistics is not None:
        tl.store(statistics + 3 * rows, centre, live)
        tl.store(statistics + 3 * rows + 1, scale * prescale, live)
        tl.store(statistics + 3 * rows + 2, residual / width * scale, live)
    return scale


@ptxtile.jit
def write_segments(tiles, vectors, segments, out, live, scale, EVICTION: tl.constexpr = ""):
    for i in tl.static_range(len(segments)):
        values = affine(tiles[i] * scale, *vectors[i])
        tl.store(out + segments[i][0], values, live & segments[i][1], eviction_policy=EVICTION)


@ptxtile.jit
def centred(tile, centre, KIND: tl.constexpr):
    """What `measure` gives for a tile, once the row's centre is known."""
    return tl.exp(tile - centre) if KIND == "softmax" else tile - centre if KIND == "layer_norm" else tile


@ptxtile.jit
def write_again(x, weight, bias, out, live, part, misalignment, width, centre, scale, prescale,
                KIND: tl.constexpr, BLOCK: tl.constexpr, VECTOR: tl.constexpr):  # fmt: skip
    prescale = 1.0 if prescale is None else prescale
    chunk = part * CHUNKS
    while chunk < (part + 1) * CHUNKS:
        segments = segments_of(chunk, misalignment, width, BLOCK // CHUNKS, VECTOR)
        tiles = [
            centred(tile * prescale, centre * prescale, KIND) for tile in load_segments(x, live, segments)
        ]
        write_segments(tiles, load_affine(segments, weight, bias), segments, out, live, scale)
        chunk += 1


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
    tiles, centre, spread, residual = measure(x + source, live, segments, width, KIND)
    weight, bias = aligned_copy(weight, misalignment, pitch), aligned_copy(bias, misalignment, pitch)
    vectors = load_affine(segments, weight, bias)
    scale = scale_of(centre, residual, spread, None, statistics, rows, live, width, eps, KIND)
    if out is not None:
        write_segments(tiles, vectors, segments, out + target, live, scale)
    is_needed, prescale = second_pass(x, centre, spread, width, eps, KIND)
    if is_needed:
        tl.debug_barrier()  # or the compiler orders the two passes' stores before the branch
        place = (live, 0, misalignment, width)
        centre, spread, prescale = measure_prescaled(x + source, *place, width, prescale, KIND, BLOCK, VECTOR)
        scale = scale_of(centre, 0.0, spread, prescale, statistics, rows, live, width, eps, KIND)
        if out is not None:
            write_again(
                x + source, weight, bias, out + target, *place, centre, scale, prescale, KIND, BLOCK, VECTOR
            )


@ptxtile.jit
def publish_part(x, workspace, live, part, misalignment, width, eps,
                 KIND: tl.constexpr, BLOCK: tl.constexpr, VECTOR: tl.constexpr):  # fmt: skip
    count = count_in(part, misalignment, width, BLOCK, VECTOR)
    centre, spread = measure(x, live, segments_of(part, misalignment, width, BLOCK, VECTOR), count, KIND)[1:3]
    partial = partial_of(spread, None, count, KIND)
    is_needed, prescale = second_pass(x, centre, spread, count, eps, KIND)
    if is_needed:
        place = (live, part, misalignment, width)
        centre, spread, prescale = measure_prescaled(x, *place, count, prescale, KIND, BLOCK, VECTOR)
        partial = partial_of(spread, prescale, count, KIND)
    publish(workspace, part, centre, partial)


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
    row, part, live = job // parts, job % parts, tl.full((1, 1), True, tl.int1)
    source, target, misalignment = row_offsets(row, width, stride, VECTOR)
    x += source
    workspace += row * parts * 2
    if not writes:
        publish_part(x, workspace, live, part, misalignment, width, eps, KIND, BLOCK, VECTOR)
        return
    segments = segments_of(part, misalignment, width, BLOCK, VECTOR)
    # What is read or written here must not push the parts that are yet to be written out of L2.
    tiles = [tl.load(x + each[0], each[1], eviction_policy="evict_first") for each in segments]
    weight, bias = aligned_copy(weight, misalignment, pitch), aligned_copy(bias, misalignment, pitch)
    # Held through the wait, two vectors would take the registers of other programs.
    vectors = load_affine(segments, weight, bias) if bias is None else None
    words, missing = wait(workspace, parts, PARTS)
    counts = count_in(tl.arange(0, PARTS)[None, :], misalignment, width, BLOCK, VECTOR)
    saving = (statistics, tl.full((1, 1), row, tl.int32), part == 0, width, eps)
    partials = unpack(words, eps.dtype)
    centre, spread = merge(*partials, counts, width, None, KIND)[:2]
    scale = scale_of(
        centre, residual_of(x, partials[0], counts, centre, None, KIND), spread, None, *saving, KIND
    )
    is_redone = second_pass(x, centre, spread, width, eps, KIND)[0] or missing < parts
    if out is not None:
        vectors = load_affine(segments, weight, bias) if vectors is None else vectors
        tiles = [centred(tile.to(eps.dtype), centre, KIND) for tile in tiles]
        write_segments(tiles, vectors, segments, out + target, live, scale, "evict_first")
    if not is_redone:
        return
    tl.debug_barrier()
    while missing < parts:
        publish_part(x, workspace, live, missing, misalignment, width, eps, KIND, BLOCK, VECTOR)
        missing = poll(workspace, parts, PARTS)[1]
    partials = unpack(poll(workspace, parts, PARTS)[0], eps.dtype)
    prescale = second_pass(x, *merge(*partials, counts, width, None, KIND)[:2], width, eps, KIND)[1]
    centre, spread, prescale = merge(*partials, counts, width, prescale, KIND)
    scale = scale_of(
        centre, residual_of(x, partials[0], counts, centre, prescale, KIND), spread, prescale, *saving, KIND
    )
    if out is not None:
        place = (live, part, misalignment, width)
        write_again(x, weight, bias, out + target, *place, centre, scale, prescale, KIND, BLOCK, VECTOR)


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
