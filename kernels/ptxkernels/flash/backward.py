# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, disable-error-code="assignment,index"
"""The gradients of attention. The weights are computed again from each query's logsumexp.

One kernel owns blocks of queries and the other blocks of keys, so that no sum needs an atomic and
every run gives the same bits. `scale` has its sign here, and includes log₂e.

Packed sequences come as a batch of one, with the bounds of their queries and of their keys. Their results
and gradients are (tokens, heads, size), and their logsumexp is (heads, tokens).
"""

import ptxtile
import ptxtile.language as tl
from ptxkernels.flash.blocks import (
    inner_products,
    load_block,
    longest_first,
    padded,
    query_block,
    store_block,
)
from ptxkernels.flash.masks import is_visible, key_ranges
from ptxkernels.flash.online_softmax import LN_2, LOG2_E, capped
from ptxkernels.ragged import span_of, tile_at
from ptxkernels.tiles import accumulator_type, wait_for_previous_kernel


@ptxtile.constexpr_function
def renormalises(dtype):
    """In wide types the logsumexp's rounding would show, so the weights are divided by their own sum."""
    return dtype.primitive_bitwidth > 16


@ptxtile.jit
def weights_of(scores, scale, logsumexp):
    return tl.exp2(tl.fma(scores, scale, -logsumexp))


@ptxtile.jit
def through_cap(score_grads, scores, cap_scale):
    """`gradient_scale` has the constant factor."""
    return (
        score_grads
        if cap_scale is None
        else score_grads * tl.where(tl.abs(scores) < 1, 1 - scores * scores, 0)
    )


@ptxtile.jit
def gradient_scale(scale, cap_scale):
    return scale * LN_2 if cap_scale is None else scale * LN_2 * tl.cast(cap_scale, scale.dtype)


@ptxtile.jit
def other_side(bounds, sequences, segment, height):
    """The span of a sequence's keys, or of its queries. Rows outside all sequences have none."""
    start, length = span_of(bounds, sequences + 1, segment, height)
    return start, tl.where((segment > 0) & (segment <= sequences), length, 0)


@ptxtile.jit
def result_rows(batch_head, heads, height, start, IS_PACKED: tl.constexpr):
    """The first row of a sequence's head in a contiguous result, and the step between its rows."""
    return (start.to(tl.int64) * heads + batch_head, heads) if IS_PACKED else (batch_head * height, 1)


@ptxtile.jit
def head_start(x, strides, batch, head, start):
    return x + batch * strides[0] + head * strides[1] + tl.cast(start, tl.int64) * strides[2]


@ptxtile.jit
def over_keys(state, own, mask, source, start, stop, scale, cap_scale,
              D: tl.constexpr, DV: tl.constexpr, BN: tl.constexpr):  # fmt: skip
    acc, row_sum = state
    queries, grads, logsumexps, deltas = own
    k, v, k_stride, v_stride, keys = source
    for first in range(start, stop, BN):
        key_block = load_block(k, first, k_stride, keys, BN, D)
        scores = capped(inner_products(queries, key_block), cap_scale)
        weight_grads = inner_products(grads, load_block(v, first, v_stride, keys, BN, DV))
        weights = weights_of(scores, scale, logsumexps[:, None])
        if mask is not None:
            weights = tl.where(
                is_visible(mask[0], first + tl.arange(0, BN), keys, mask[1], mask[2]), weights, 0
            )
        score_grads = through_cap(weights * (weight_grads - deltas[:, None]), scores, cap_scale)
        acc = tl.dot(score_grads.to(key_block.dtype), key_block, acc)
        if renormalises(queries.dtype):
            row_sum += tl.sum(weights, 1)
    return acc, row_sum


@ptxtile.jit(do_not_specialize=["batch_heads", "heads", "group", "slots", "sequences", "height", "keys"])
def query_kernel(grad, q, k, v, out, logsumexp, lse_grad, sinks, delta, q_grad, schedule, key_bounds,
                 batch_heads, heads, slots, sequences, group, height, keys,
                 grad_strides, q_strides, k_strides, v_strides, scale, cap_scale,
                 D: tl.constexpr, DV: tl.constexpr, LEFT: tl.constexpr, RIGHT: tl.constexpr,
                 BM: tl.constexpr, BN: tl.constexpr, RAGGED: tl.constexpr):  # fmt: skip
    """Also writes each query's `delta`, grad · out, and after those the inverse sums, for key_kernel."""
    wait_for_previous_kernel()
    scale = tl.cast(scale, accumulator_type(q.dtype))
    if schedule is None:
        batch_head, batch, head, first_row = query_block(batch_heads, heads, height, BM, RIGHT is not None)
        start, length, key_start, position = 0, height, 0, first_row
    else:
        head, slot = longest_first(tl.program_id(0), slots, heads, 8)
        segment, start, length, first_row = tile_at(schedule, slot)
        key_start, keys = other_side(key_bounds, sequences, segment, keys)
        batch_head, batch, position = head, 0, first_row + keys - length
    rows = first_row + tl.arange(0, BM)
    live, places = rows < length, batch_head * height + start + rows
    first_result, step = result_rows(batch_head, heads, height, start, schedule is not None)
    queries = load_block(head_start(q, q_strides, batch, head, start), first_row, q_strides[2], length, BM, D)
    grad = head_start(grad, grad_strides, batch, head, start)
    grads = load_block(grad, first_row, grad_strides[2], length, BM, DV)
    results = load_block(out + first_result * DV, first_row, step * DV, length, BM, DV)
    deltas = tl.sum(grads.to(scale.dtype) * results, 1)
    if lse_grad is not None:
        deltas -= tl.load(lse_grad + places, live)
    tl.store(delta + places, deltas, live)
    own = (queries, grads, tl.load(logsumexp + places, live), deltas)
    k = head_start(k, k_strides, batch, head // group, key_start)
    v = head_start(v, v_strides, batch, head // group, key_start)
    source, mask = (k, v, k_strides[2], v_strides[2], keys), (position + tl.arange(0, BM), LEFT, RIGHT)
    low, unmasked_start, unmasked_stop, high = key_ranges(position, position + BM - 1, keys, LEFT, RIGHT, BN)
    state = tl.zeros((BM, padded(D)), scale.dtype), tl.zeros((BM,), scale.dtype)
    if LEFT is not None:
        stop = min(unmasked_start, high)
        state = over_keys(state, own, mask, source, low // BN * BN, stop, scale, cap_scale, D, DV, BN)
    state = over_keys(state, own, None, source, unmasked_start, unmasked_stop, scale, cap_scale, D, DV, BN)
    if RIGHT is not None or RAGGED:
        state = over_keys(state, own, mask, source, unmasked_stop, high, scale, cap_scale, D, DV, BN)
    acc, row_sum = state
    if renormalises(queries.dtype):
        if sinks is not None:
            row_sum += tl.exp2(tl.load(sinks + head).to(scale.dtype) * LOG2_E - own[2])
        inverse_sum = tl.where(row_sum > 0, tl.div_rn(1.0, row_sum), 0)
        acc *= inverse_sum[:, None]
        tl.store(delta + batch_heads * height + places, inverse_sum, live)
    store_block(
        q_grad + first_result * D + rows * (step * D), live, acc * gradient_scale(scale, cap_scale), D
    )


@ptxtile.jit
def over_queries(accs, own, mask, source, start, stop, scale, cap_scale,
                 D: tl.constexpr, DV: tl.constexpr, BN: tl.constexpr):  # fmt: skip
    """Scores are transposed here: a row is a key. Queries past the end load as zeros, and add nothing."""
    k_acc, v_acc = accs
    key_block, values = own
    q, grad, logsumexp, delta, inverse_sum, q_stride, grad_stride, length = source
    for first in range(start, stop, BN):
        columns = first + tl.arange(0, BN)
        queries = load_block(q, first, q_stride, length, BN, D)
        grads = load_block(grad, first, grad_stride, length, BN, DV)
        scores = capped(inner_products(key_block, queries), cap_scale)
        weights = weights_of(scores, scale, tl.load(logsumexp + columns, columns < length)[None, :])
        if renormalises(queries.dtype):
            weights *= tl.load(inverse_sum + columns, columns < length)[None, :]
        if mask is not None:
            weights = tl.where(is_visible(mask[0], columns, None, mask[1], mask[2]), weights, 0)
        weight_grads = inner_products(values, grads)
        v_acc = tl.dot(weights.to(grads.dtype), grads, v_acc)
        score_grads = weights * (weight_grads - tl.load(delta + columns, columns < length)[None, :])
        k_acc = tl.dot(through_cap(score_grads, scores, cap_scale).to(queries.dtype), queries, k_acc)
    return k_acc, v_acc


@ptxtile.jit(do_not_specialize=["batch_heads", "key_heads", "slots", "sequences", "key_height"])
def key_kernel(grad, q, k, v, logsumexp, delta, k_grad, v_grad, schedule, query_bounds,
               batch_heads, key_heads, slots, sequences, group, height, key_height,
               grad_strides, q_strides, k_strides, v_strides, scale, cap_scale,
               D: tl.constexpr, DV: tl.constexpr, LEFT: tl.constexpr, RIGHT: tl.constexpr,
               BM: tl.constexpr, BN: tl.constexpr):  # fmt: skip
    wait_for_previous_kernel()
    scale = tl.cast(scale, accumulator_type(q.dtype))
    together: tl.constexpr = 1 if RIGHT is None and schedule is None else 8
    batch_head, slot = longest_first(tl.program_id(0), slots, batch_heads, together)
    batch, key_head = batch_head // key_heads, batch_head % key_heads
    if schedule is None:
        key_start, keys, first_row, start, length, position = 0, key_height, slot * BM, 0, height, slot * BM
    else:
        segment, key_start, keys, first_row = tile_at(schedule, slot)
        start, length = other_side(query_bounds, sequences, segment, height)
        position = first_row + length - keys
    own = (
        load_block(
            head_start(k, k_strides, batch, key_head, key_start), first_row, k_strides[2], keys, BM, D
        ),
        load_block(
            head_start(v, v_strides, batch, key_head, key_start), first_row, v_strides[2], keys, BM, DV
        ),
    )
    # Seen from the keys, the window's sides change places.
    mask = (position + tl.arange(0, BM), RIGHT, LEFT)
    low, unmasked_start, unmasked_stop, high = key_ranges(
        position, position + BM - 1, length, RIGHT, LEFT, BN
    )
    accs = (tl.zeros((BM, padded(D)), scale.dtype), tl.zeros((BM, padded(DV)), scale.dtype))
    for member in range(group):
        head, first_query = key_head * group + member, (batch_head * group + member) * height + start
        source = (
            head_start(q, q_strides, batch, head, start),
            head_start(grad, grad_strides, batch, head, start),
            logsumexp + first_query,
            delta + first_query,
            delta + batch_heads * group * height + first_query,
            q_strides[2],
            grad_strides[2],
            length,
        )
        if RIGHT is not None:
            stop = min(unmasked_start, high)
            accs = over_queries(accs, own, mask, source, low // BN * BN, stop, scale, cap_scale, D, DV, BN)
        stop = high if LEFT is None else unmasked_stop
        accs = over_queries(accs, own, None, source, unmasked_start, stop, scale, cap_scale, D, DV, BN)
        if LEFT is not None:
            accs = over_queries(accs, own, mask, source, unmasked_stop, high, scale, cap_scale, D, DV, BN)
    rows = first_row + tl.arange(0, BM)
    first_result, step = result_rows(batch_head, key_heads, key_height, key_start, schedule is not None)
    k_acc = accs[0] * gradient_scale(scale, cap_scale)
    store_block(k_grad + first_result * D + rows * (step * D), rows < keys, k_acc, D)
    store_block(v_grad + first_result * DV + rows * (step * DV), rows < keys, accs[1], DV)
