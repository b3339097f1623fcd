# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, disable-error-code="assignment,index"
"""Flash attention: an online softmax over one block of keys after another.

Strides are those of batch, head and position. Exponentials are in base 2, and the softmax's scale times
log₂e arrives as SIGN (1, 0 or -1) and a positive `scale`.

A weight is exp2(score × scale - shift), by one fused multiply-add, where `shift` is the row's largest
score × scale. The shift is rounded and the product is not, so all of a row's weights carry a factor of
2 ^ (the rounding error). That factor cancels, but would overflow for huge scores. Such a row uses
`exact_scale`, the next power of two, whose products are exact. Neighbouring floats are so far apart there
that only the largest score has any weight, under either scale.
"""

import sys

import ptxtile
import ptxtile.language as tl
from ptxkernels.flash.blocks import inner_products, load_block, padded, query_block, row_pointers, store_block
from ptxkernels.tiles import accumulator_type, wait_for_previous_kernel
from ptxtile.language.extra import libdevice


@ptxtile.constexpr_function
def huge_shift(dtype):
    """Below this, the rounding error is at most 8, 16 or 32. Above it, scores differ by twice that."""
    return 2.0 ** (28 if dtype.is_fp16() else 59 if dtype.is_fp64() else 29)


@ptxtile.constexpr_function
def lowest(dtype):
    return -sys.float_info.max if dtype.is_fp64() else -(2 - 2.0**-23) * 2.0**127


@ptxtile.jit
def scales_of(q, scale, exact_scale):
    """Both scales in the accumulator's type, and the score from which the second applies."""
    scale, exact_scale = (
        tl.cast(scale, accumulator_type(q.dtype)),
        tl.cast(exact_scale, accumulator_type(q.dtype)),
    )
    return scale, exact_scale, huge_shift(q.dtype.element_ty) / scale


@ptxtile.jit
def initial_state(scales, BM: tl.constexpr, DV: tl.constexpr):
    """The maximum starts finite, so that a block whose scores are all -inf leaves no NaN."""
    dtype: tl.constexpr = scales[0].dtype
    row_max = tl.zeros((BM,), dtype) + lowest(dtype) / tl.maximum(scales[1], 1)
    return (
        row_max,
        tl.full((BM,), float("-inf"), dtype),
        tl.zeros((BM, 4), dtype),
        tl.zeros((BM, padded(DV)), dtype),
    )


@ptxtile.jit
def sum_by_lane(weights):
    """Four sums a row. Tensor cores deal pairs of columns to four lanes, so these need no shuffle."""
    return tl.sum(tl.sum(tl.reshape(weights, (weights.shape[0], weights.shape[1] // 8, 4, 2)), 3), 1)


@ptxtile.jit
def attend(state, queries, last_visible, source, start, stop, scales, SIGN: tl.constexpr,
           D: tl.constexpr, DV: tl.constexpr, BN: tl.constexpr):  # fmt: skip
    """Takes in the keys from start to stop. Unless it is None, a query sees none past `last_visible`."""
    row_max, shift, lane_sums, acc = state
    k, v, k_stride, v_stride, keys = source
    scale, exact_scale, huge_score = scales
    for first in range(start, stop, BN):
        columns = first + tl.arange(0, BN)
        scores = inner_products(queries, load_block(k, columns, k_stride, keys, D))
        if SIGN != 1:
            scores *= SIGN
        if last_visible is not None:
            scores = tl.where(columns[None, :] <= last_visible, scores, float("-inf"))
        row_max = tl.maximum(row_max, tl.max(scores, 1))
        row_scale = tl.where(tl.abs(row_max) < huge_score, scale, exact_scale)
        new_shift = libdevice.mul_rn(row_max, row_scale)  # never fused: every use must see one value
        weights = tl.exp2(tl.fma(scores, row_scale[:, None], -new_shift[:, None]))
        correction = tl.exp2(shift - new_shift)
        values = load_block(v, columns, v_stride, keys, DV)
        acc = tl.dot(weights.to(values.dtype), values, acc * correction[:, None])
        lane_sums = lane_sums * correction[:, None] + sum_by_lane(weights)
        shift = new_shift
    return row_max, shift, lane_sums, acc


@ptxtile.jit
def reciprocal_or_zero(row_sum):
    """A query that saw no key gives zeros."""
    return tl.where(row_sum == 0, 0, 1 / row_sum)


@ptxtile.jit(do_not_specialize=["batch_heads", "heads", "group", "length", "keys"])
def forward_kernel(q, k, v, out, logsumexp, batch_heads, heads, group, length, keys,
                   q_strides, k_strides, v_strides, scale, exact_scale, SIGN: tl.constexpr,
                   D: tl.constexpr, DV: tl.constexpr, CAUSAL: tl.constexpr,
                   BM: tl.constexpr, BN: tl.constexpr, RAGGED: tl.constexpr):  # fmt: skip
    """`group` query heads share each key head. RAGGED says that BN does not divide `keys`."""
    wait_for_previous_kernel()
    scales = scales_of(q, scale, exact_scale)
    batch_head, batch, head, first_row = query_block(batch_heads, heads, length, BM, CAUSAL)
    rows = first_row + tl.arange(0, BM)
    queries = load_block(q + batch * q_strides[0] + head * q_strides[1], rows, q_strides[2], length, D)
    k += batch * k_strides[0] + head // group * k_strides[1]
    v += batch * v_strides[0] + head // group * v_strides[1]
    source = (k, v, k_strides[2], v_strides[2], keys)
    unmasked = (min(first_row, keys) if CAUSAL else keys) // BN * BN  # keys that every query sees
    state = attend(initial_state(scales, BM, DV), queries, None, source, 0, unmasked, scales, SIGN, D, DV, BN)
    if CAUSAL or RAGGED:
        last_visible = tl.minimum(rows[:, None], keys - 1) if CAUSAL else keys - 1
        stop = min(first_row + BM, keys) if CAUSAL else keys
        state = attend(state, queries, last_visible, source, unmasked, stop, scales, SIGN, D, DV, BN)
    _, shift, lane_sums, acc = state
    row_sum = tl.sum(lane_sums, 1)
    result = acc * reciprocal_or_zero(row_sum)[:, None]
    store_block(out + batch_head * length * DV + rows * DV, rows < length, result, DV)
    if logsumexp is not None:
        tl.store(logsumexp + batch_head * length + rows, shift + tl.log2(row_sum), rows < length)


@ptxtile.jit(do_not_specialize=["key_heads", "group", "length", "keys", "splits", "blocks_per_split"])
def decode_kernel(q, k, v, out, logsumexp, split_sums, key_heads, group, length, keys, splits,
                  blocks_per_split, q_strides, k_strides, v_strides, scale, exact_scale, SIGN: tl.constexpr,
                  D: tl.constexpr, DV: tl.constexpr, BM: tl.constexpr, BN: tl.constexpr):  # fmt: skip
    """For few queries: all that share a key head make one tile, and the keys are split among programs.

    With several splits, `out` takes each one's result, and `split_sums` its shift and its sum of weights.
    Added up into a logsumexp, a large shift would swallow the sum.
    """
    wait_for_previous_kernel()
    scales = scales_of(q, scale, exact_scale)
    batch_head, split = tl.program_id(0) // splits, tl.program_id(0) % splits
    batch, head = batch_head // key_heads, batch_head % key_heads
    rows = tl.arange(0, BM)
    live = rows < group * length
    q += batch * q_strides[0] + (head * group + rows // length) * q_strides[1] + rows % length * q_strides[2]
    pointers, mask = row_pointers(q, live, D)
    k += batch * k_strides[0] + head * k_strides[1]
    v += batch * v_strides[0] + head * v_strides[1]
    source = (k, v, k_strides[2], v_strides[2], keys)
    start, stop = split * blocks_per_split * BN, min((split + 1) * blocks_per_split * BN, keys)
    state = initial_state(scales, BM, DV)
    state = attend(state, tl.load(pointers, mask), keys - 1, source, start, stop, scales, SIGN, D, DV, BN)
    _, shift, lane_sums, acc = state
    row_sum = tl.sum(lane_sums, 1)
    slots = (batch_head * group * length + rows) * splits + split
    store_block(out + slots * DV, live, acc * reciprocal_or_zero(row_sum)[:, None], DV)
    if logsumexp is not None:
        tl.store(logsumexp + slots, shift + tl.log2(row_sum), live)
    if split_sums is not None:
        tl.store(split_sums + 2 * slots, shift, live)
        tl.store(split_sums + 2 * slots + 1, row_sum, live)


@ptxtile.jit(do_not_specialize=["splits"])
def combine_kernel(split_results, split_sums, out, logsumexp, splits, DV: tl.constexpr, SPLITS: tl.constexpr):
    """One query's output, from its outputs over each split of the keys."""
    wait_for_previous_kernel()
    query, split = tl.program_id(0), tl.arange(0, SPLITS)
    split_sums += 2 * (query * splits + split)
    shifts, sums = tl.load(split_sums, split < splits, float("-inf")), tl.load(split_sums + 1, split < splits)
    values = load_block(split_results + query * splits * DV, split, DV, splits, DV)
    shift = tl.max(shifts)
    weights = sums * tl.exp2(shifts - shift)
    row_sum = tl.sum(weights)
    features = tl.arange(0, padded(DV))
    result = tl.sum(values * weights[:, None], 0) * reciprocal_or_zero(row_sum)
    tl.store(out + query * DV + features, result, features < DV)
    if logsumexp is not None:
        tl.store(logsumexp + query, shift + tl.log2(row_sum))
