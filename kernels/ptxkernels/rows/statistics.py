# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, disable-error-code="assignment,index"
"""A row's *centre* and *spread*, by which it is normalised.

    softmax     the maximum     the sum of exp(x - centre)
    rms_norm    zero            the sum of squares
    layer_norm  the mean        the sum of squared deviations

Where squares overflow or vanish, the row is summed a second time, multiplied by a power of two, its
`prescale`. The spread and the deviations are then those of the prescaled row.
"""

import ptxtile
import ptxtile.language as tl
from ptxkernels.rows.segments import row_max, row_sum
from ptxkernels.tiles import accumulator_type


@ptxtile.constexpr_function
def limits(dtype):
    """The smallest variance that is accurate, and the prescales for rows that overflow and that vanish."""
    return (2.0**-900, 2.0**-540, 2.0**600) if dtype.is_fp64() else (2.0**-100, 2.0**-80, 2.0**96)


@ptxtile.jit
def prescale_for(centre, spread, count, eps):
    least, down, up = [tl.full((1, 1), each, spread.dtype) for each in limits(spread.dtype)]
    # Round a larger mean, a deviation is either zero or large enough.
    vanishes = (spread < (least - eps) * count) & (tl.abs(centre) < 2.0**-10)
    return tl.where(spread < float("inf"), tl.where(vanishes, up, 1), down)


@ptxtile.jit
def unscaled(centre, spread, prescale):
    """The row's own centre, and the prescale. A constant row needs none, and it would wipe out eps."""
    return centre * tl.div_rn(1.0, prescale), tl.where(spread == 0, 1, prescale)


@ptxtile.jit
def anywhere(condition):
    return tl.max(condition.to(tl.int32)) != 0


@ptxtile.jit
def deviations(tiles, segments, mean):
    return [tl.where(segments[i][1], tiles[i] - mean, 0) for i in (0, 1)[: len(segments)]]


@ptxtile.jit
def sum_squares(tiles, segments, count, KIND: tl.constexpr, REFINED: tl.constexpr):
    """REFINED corrects the mean for the rounding of its sum."""
    mean = tl.zeros((tiles[0].shape[0], 1), tiles[0].dtype)
    if KIND == "layer_norm":
        inverse_count = 1 / tl.maximum(count, 1).to(mean.dtype)
        mean = row_sum(tiles) * inverse_count
        if REFINED:
            mean += row_sum(deviations(tiles, segments, mean)) * inverse_count
        tiles = deviations(tiles, segments, mean)
    return tiles, mean, row_sum([tile * tile for tile in tiles])


@ptxtile.jit
def load_segments(x, live, segments, OTHER: tl.constexpr, EVICTION: tl.constexpr):
    return [
        tl.load(x + each[0], live & each[1], OTHER, eviction_policy=EVICTION).to(accumulator_type(x.dtype))
        for each in segments
    ]


@ptxtile.jit
def measure(x, live, segments, count, eps, KIND: tl.constexpr):
    """The segments' deviations, or for softmax their exponentials; and the centre, spread and prescale."""
    if KIND == "softmax":
        tiles = load_segments(x, live, segments, float("-inf"), "")
        centre = row_max(tiles)
        weights = [tl.exp(tile - tl.where(centre == float("-inf"), 0, centre)) for tile in tiles]
        return weights, centre, row_sum(weights), 1.0
    IS_NARROW: tl.constexpr = x.dtype.element_ty.primitive_bitwidth == 16
    tiles, centre, spread = sum_squares(
        load_segments(x, live, segments, 0.0, ""), segments, count, KIND, not IS_NARROW
    )
    # The squares of float16 numbers are well inside float32's range.
    prescale = (
        tl.full(spread.shape, 1, spread.dtype)
        if x.dtype.element_ty.is_fp16()
        else prescale_for(centre, spread, count, eps)
    )
    again = prescale != 1
    if KIND == "layer_norm" and IS_NARROW:  # the mean's rounding shows only in a nearly constant row
        again |= spread < (centre * centre * 2.0**-20 - eps) * count
    if anywhere(again):
        # Reading the row again, in a way that is not merged with the first, saves registers for keeping it.
        scaled = [tile * prescale for tile in load_segments(x, live, segments, 0.0, "evict_last")]
        tiles, centre, spread = sum_squares(scaled, segments, count, KIND, True)
        centre, prescale = unscaled(centre, spread, prescale)
    return tiles, centre, spread, prescale


@ptxtile.jit
def partial_of(spread, prescale, count, KIND: tl.constexpr):
    """What a part publishes for its spread. A norm's is the root of its mean, which needs no prescale."""
    return (
        spread if KIND == "softmax" else tl.sqrt_rn(spread / tl.maximum(count, 1)) * tl.div_rn(1.0, prescale)
    )


@ptxtile.jit
def pooled(centres, roots, counts, width, KIND: tl.constexpr):
    mean, squares = tl.zeros((1, 1), centres.dtype), roots * roots
    if KIND == "layer_norm":
        fractions = counts.to(centres.dtype) / width
        mean = tl.sum(centres * fractions, 1, keep_dims=True)
        mean += tl.sum((centres - mean) * fractions, 1, keep_dims=True)
        squares += (centres - mean) * (centres - mean)
    return mean, tl.sum(tl.where(counts > 0, squares * counts, 0), 1, keep_dims=True)


@ptxtile.jit
def merge(centres, partials, counts, width, eps, KIND: tl.constexpr):
    """A row's centre, spread and prescale, from what its parts published."""
    if KIND == "softmax":
        centres = tl.where(counts > 0, centres, float("-inf"))
        centre = tl.max(centres, 1, keep_dims=True)
        return centre, tl.sum(partials * tl.exp(centres - centre), 1, keep_dims=True), 1.0
    centre, spread = pooled(centres, partials, counts, width, KIND)
    prescale = prescale_for(centre, spread, width, eps)
    if anywhere(prescale != 1):
        centre, spread = pooled(centres * prescale, partials * prescale, counts, width, KIND)
        centre, prescale = unscaled(centre, spread, prescale)
    return centre, spread, prescale
