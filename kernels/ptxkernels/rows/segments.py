# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, disable-error-code="assignment,index"
"""How a row that starts anywhere is still read and written in 16-byte vectors.

With VECTOR > 1 the rows follow one another in memory. Columns then count from the multiple of VECTOR
below a row's start, `misalignment` elements early, and the row is two *segments*: its whole vectors,
and the two at its ends that it shares with its neighbours. Otherwise it is one segment.
"""

import ptxtile
import ptxtile.language as tl

# Rare cases loop over a part in this many chunks, so that they need fewer registers than the usual case.
CHUNKS = tl.constexpr(8)


@ptxtile.jit
def row_offsets(rows, width, stride, VECTOR: tl.constexpr):
    """Where rows' columns count from in x and in the result, and their misalignments."""
    if VECTOR == 1:
        return rows * stride, rows * width, 0
    start = rows * width & -VECTOR
    return start, start, rows % VECTOR * (width % VECTOR) % VECTOR


@ptxtile.jit
def segments_of(part, misalignment, width, BLOCK: tl.constexpr, VECTOR: tl.constexpr):
    """For each segment of a part of BLOCK columns: its columns, and which of them are the row's."""
    columns = part * BLOCK + tl.arange(0, BLOCK)[None, :]
    if VECTOR == 1:
        return ((columns, columns < width),)
    tail, places = (misalignment + width) // VECTOR * VECTOR, tl.arange(0, 2 * VECTOR)[None, :]
    ends = places % VECTOR + places // VECTOR * tail
    in_ends = (part == 0) & (ends >= misalignment) & (ends < misalignment + width)
    return (columns, (columns >= VECTOR) & (columns < tail)), (ends, in_ends)


@ptxtile.jit
def count_in(part, misalignment, width, BLOCK: tl.constexpr, VECTOR: tl.constexpr):
    """How many of the row's elements a part has."""
    start, stop = (VECTOR, (misalignment + width) // VECTOR * VECTOR) if VECTOR > 1 else (0, width)
    count = tl.maximum(tl.minimum(stop, (part + 1) * BLOCK) - tl.maximum(start, part * BLOCK), 0)
    return count + tl.where(part == 0, width - (stop - start), 0)


@ptxtile.jit
def row_sum(tiles):
    """The sum over all segments."""
    first = tl.sum(tiles[0], 1, keep_dims=True)
    return first + tl.sum(tiles[1], 1, keep_dims=True) if len(tiles) > 1 else first


@ptxtile.jit
def row_max(tiles):
    first = tl.max(tiles[0], 1, keep_dims=True)
    return tl.maximum(first, tl.max(tiles[1], 1, keep_dims=True)) if len(tiles) > 1 else first


@ptxtile.jit
def add_pairs(first, second, other_first, other_second):
    return first + other_first, second + other_second


@ptxtile.jit
def sums_and_squares(tiles):
    """Two row sums, in one exchange among the warps."""
    pairs = [tl.reduce((tile, tile * tile), 1, add_pairs, keep_dims=True) for tile in tiles]
    return add_pairs(*pairs[0], *pairs[1]) if len(pairs) > 1 else pairs[0]
