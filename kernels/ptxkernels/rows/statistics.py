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
from ptxkernels.rows.segments import CHUNKS, row_max, row_sum, segments_of, sums_and_squares
from ptxkernels.tiles import accumulator_type


@ptxtile.constexpr_function
def limits(dtype):
    """The smallest variance that is accurate, and the prescales for rows that overflow and that vanish."""
    return (2.0**-900, 2.0**-540, 2.0**600) if dtype.is_fp64() else (2.0**-100, 2.0**-80, 2.0**96)


@ptxtile.constexpr_function
def refines_mean(pointer_type, kind):
    """Where sums are no wider than the elements, their rounding would show beside a large mean."""
    return kind == "layer_norm" and pointer_type.element_ty.primitive_bitwidth >= 32


@ptxtile.jit
def prescale_for(centre, spread, count, eps):
    least, down, up = [tl.full((1, 1), each, spread.dtype) for each in limits(spread.dtype)]
    # Round a larger mean, a deviation is either zero or large enough.
    vanishes = (spread < (least - eps) * count) & (tl.abs(centre) < 2.0**-10)
    return tl.where(spread < float("inf"), tl.where(vanishes, up, 1), down)


@ptxtile.jit
def unscaled(centre, spread, prescale):
    """The row's own centre, and the prescale. A constant row needs none, and it would wipe out eps."""
    return centre * (1 / prescale), tl.where(spread == 0, 1, prescale)


@ptxtile.jit
def deviations(tiles, segments, mean):
    return [tl.where(segments[i][1], tiles[i] - mean, 0) for i in (0, 1)[: len(segments)]]


@ptxtile.jit
def load_segments(x, live, segments, OTHER: tl.constexpr = 0.0):
    return [tl.load(x + each[0], live & each[1], OTHER).to(accumulator_type(x.dtype)) for each in segments]


@ptxtile.jit
def measure(x, live, segments, count, KIND: tl.constexpr):
    """The segments' deviations, or for softmax their exponentials; the centre; the spread; the residual.

    The residual is the sum of the deviations from the centre, which its rounding keeps from being zero.
    """
    if KIND == "softmax":
        tiles = load_segments(x, live, segments, float("-inf"))
        centre = row_max(tiles)
        weights = [tl.exp(tile - tl.where(centre == float("-inf"), 0, centre)) for tile in tiles]
        return weights, centre, row_sum(weights), 0.0
    tiles = load_segments(x, live, segments)
    mean = tl.zeros(live.shape, tiles[0].dtype)
    if KIND == "layer_norm":
        inverse_count = 1 / tl.maximum(count, 1).to(mean.dtype)
        mean = row_sum(tiles) * inverse_count
        tiles = deviations(tiles, segments, mean)
    if not refines_mean(x.dtype, KIND):
        return tiles, mean, row_sum([tile * tile for tile in tiles]), 0.0
    error, squares = sums_and_squares(tiles)
    step = error * inverse_count
    refined, spread = mean + step, tl.abs(squares - error * step)
    return [tile - step for tile in tiles], refined, spread, error - (refined - mean) * count


@ptxtile.jit
def measure_prescaled(x, live, part, misalignment, width, count, prescale,
                      KIND: tl.constexpr, BLOCK: tl.constexpr, VECTOR: tl.constexpr):  # fmt: skip
    """The second pass. layer_norm sweeps thrice: for the mean, for its rounding error, and for the spread."""
    mean, spread = tl.zeros_like(prescale), tl.zeros_like(prescale)
    sweep = 0 if KIND == "layer_norm" else 2
    while sweep < 3:
        error, spread, chunk = tl.zeros_like(mean), tl.zeros_like(mean), part * CHUNKS
        while chunk < (part + 1) * CHUNKS:
            segments = segments_of(chunk, misalignment, width, BLOCK // CHUNKS, VECTOR)
            tiles = deviations([tile * prescale for tile in load_segments(x, live, segments)], segments, mean)
            error += row_sum(tiles)
            spread += row_sum([tile * tile for tile in tiles])
            chunk += 1
        if KIND == "layer_norm":
            mean += tl.where(sweep < 2, error / tl.maximum(count, 1), 0)
        sweep += 1
    mean, prescale = unscaled(mean, spread, prescale)
    return mean, spread, prescale


@ptxtile.jit
def second_pass(x, centre, spread, count, eps, KIND: tl.constexpr):
    """Whether any of these rows needs one, and their prescales."""
    TYPE: tl.constexpr = x.dtype.element_ty
    # The squares of float16 numbers are well inside float32's range.
    if KIND == "softmax" or (KIND == "rms_norm" and TYPE.is_fp16()):
        return False, None
    prescale = prescale_for(centre, spread, count, eps)
    is_needed = prescale != 1
    if KIND == "layer_norm":  # the mean's rounding shows in a nearly constant row
        least: tl.constexpr = 2.0 ** (-96 if TYPE.is_fp64() else -38 if TYPE.is_fp32() else -20)
        is_needed |= spread < (centre * least * centre - eps) * count
    return tl.max(is_needed.to(tl.int32)) != 0, prescale


@ptxtile.jit
def partial_of(spread, prescale, count, KIND: tl.constexpr):
    """What a part publishes for its spread. A norm's is the root of its mean, which needs no prescale."""
    if KIND == "softmax":
        return spread
    root = tl.sqrt(spread / tl.maximum(count, 1))
    return root if prescale is None else root * (1 / prescale)


@ptxtile.jit
def merge(centres, partials, counts, width, prescale, KIND: tl.constexpr):
    """A row's centre, spread and prescale, from what its parts published."""
    if KIND == "softmax":
        centres = tl.where(counts > 0, centres, float("-inf"))
        centre = tl.max(centres, 1, keep_dims=True)
        return centre, tl.sum(partials * tl.exp(centres - centre), 1, keep_dims=True), None
    if prescale is not None:
        centres, partials = centres * prescale, partials * prescale
    mean, squares = tl.zeros((1, 1), centres.dtype), partials * partials
    if KIND == "layer_norm":
        fractions = counts.to(centres.dtype) / width
        mean = tl.sum(centres * fractions, 1, keep_dims=True)
        mean += tl.sum((centres - mean) * fractions, 1, keep_dims=True)
        squares += (centres - mean) * (centres - mean)
    spread = tl.sum(tl.where(counts > 0, squares * counts, 0), 1, keep_dims=True)
    if prescale is not None:
        mean, prescale = unscaled(mean, spread, prescale)
    return mean, spread, prescale


@ptxtile.jit
def residual_of(x, centres, counts, mean, prescale, KIND: tl.constexpr):
    """The sum of a long row's deviations from its rounded mean."""
    if not refines_mean(x.dtype, KIND):
        return 0.0
    prescale = 1.0 if prescale is None else prescale
    offsets = tl.where(counts > 0, centres * prescale - mean * prescale, 0)
    return tl.sum(offsets * counts, 1, keep_dims=True)
