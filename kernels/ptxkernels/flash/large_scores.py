# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, disable-error-code="assignment,index"
"""The gradients of the rare heads whose scores are too large for backward.py.

A large logsumexp is too coarse to give the weights back, and one last bit in which a recomputed score
differs from the forward pass's can overflow the exponential. So one program does such a head again,
from nothing but its inputs. Its three passes compute each tile of scores in the same way.
"""

import ptxtile
import ptxtile.language as tl
from ptxkernels.flash.backward import gradient_scale, head_start, other_side, result_rows, through_cap
from ptxkernels.flash.blocks import load_block, padded, store_block
from ptxkernels.flash.masks import is_visible, key_ranges
from ptxkernels.flash.online_softmax import LOG2_E, capped
from ptxkernels.tiles import accumulator_type, wait_for_previous_kernel

_SCAN_BLOCK = tl.constexpr(4096)


@ptxtile.constexpr_function
def largest_logsumexp(dtype):
    """Up to here, its rounding changes a weight by under 2⁻¹¹, or under 2⁻¹⁵ in float32."""
    return 2.0 ** (14 if dtype.primitive_bitwidth == 16 else 10)


@ptxtile.jit
def largest_magnitude(x, heads, stride, length):
    """A logsumexp of -inf is that of a query with no keys, which needs nothing more."""
    largest = tl.zeros((_SCAN_BLOCK,), x.dtype.element_ty)
    for first in range(0, heads * length, _SCAN_BLOCK):
        at = first + tl.arange(0, _SCAN_BLOCK)
        found = tl.load(
            x + (at if stride is None else at // length * stride + at % length), at < heads * length
        )
        largest = tl.maximum(largest, tl.where(found == float("-inf"), 0, tl.abs(found)))
    return tl.max(largest)


@ptxtile.jit
def recompute(head, first_row, first_key, scale, D: tl.constexpr, DV: tl.constexpr, BLOCK: tl.constexpr):
    """Scores with the scale's sign, -inf where masked; the weights' gradients; and the blocks loaded."""
    (grad, q, k, v), strides, (length, keys, position, LEFT, RIGHT, cap_scale) = head
    grads = load_block(grad, first_row, strides[0], length, BLOCK, DV)
    queries = load_block(q, first_row, strides[1], length, BLOCK, D)
    key_block = load_block(k, first_key, strides[2], keys, BLOCK, D)
    values = load_block(v, first_key, strides[3], keys, BLOCK, DV)
    scores = capped(tl.dot(queries, tl.trans(key_block)), cap_scale) * tl.where(scale < 0, -1.0, 1.0)
    within = tl.arange(0, BLOCK)
    visible = is_visible(position + first_row + within, first_key + within, keys, LEFT, RIGHT)
    return (
        tl.where(visible, scores, float("-inf")),
        tl.dot(grads, tl.trans(values)),
        (queries, key_block, grads),
    )


@ptxtile.jit
def exponentials(scores, row_max, scale):
    return tl.where(scores == float("-inf"), 0, tl.exp2((scores - row_max) * tl.abs(scale)))


@ptxtile.jit
def gradients(scores, weight_grads, statistics, scale, cap_scale):
    """The weights, and the gradients of the scaled scores."""
    row_max, inverse_sum, delta = statistics
    weights = exponentials(scores, row_max[:, None], scale) * inverse_sum[:, None]
    return weights, through_cap(weights * (weight_grads - delta[:, None]), scores, cap_scale)


@ptxtile.jit
def for_queries(
    head, first_row, sink, lse_grads, scale, D: tl.constexpr, DV: tl.constexpr, BLOCK: tl.constexpr
):
    """Each query's largest score, the inverse of its sum of weights, and its delta; and its gradient."""
    keys, position, LEFT, RIGHT, cap_scale = head[2][1:]
    start, _unused, _unused, stop = key_ranges(
        position + first_row, position + first_row + BLOCK - 1, keys, LEFT, RIGHT, BLOCK
    )
    row_max = tl.full((BLOCK,), float("-inf"), scale.dtype)
    row_sum, delta = tl.zeros_like(row_max), tl.zeros_like(row_max)
    for first in range(start // BLOCK * BLOCK, stop, BLOCK):
        scores, weight_grads, _ = recompute(head, first_row, first, scale, D, DV, BLOCK)
        new_max = tl.maximum(row_max, tl.max(scores, 1))
        weights = exponentials(scores, new_max[:, None], scale)
        correction = exponentials(row_max, new_max, scale)
        row_sum = row_sum * correction + tl.sum(weights, 1)
        delta = delta * correction + tl.sum(weights * weight_grads, 1)
        row_max = new_max
    if sink is not None:
        row_sum += tl.exp2(sink.to(scale.dtype) * LOG2_E - row_max * tl.abs(scale))
    inverse_sum = tl.where(row_sum > 0, tl.div_rn(1.0, row_sum), 0)
    statistics = (row_max, inverse_sum, delta * inverse_sum - lse_grads)
    acc = tl.zeros((BLOCK, padded(D)), scale.dtype)
    for first in range(start // BLOCK * BLOCK, stop, BLOCK):
        scores, weight_grads, blocks = recompute(head, first_row, first, scale, D, DV, BLOCK)
        _, score_grads = gradients(scores, weight_grads, statistics, scale, cap_scale)
        acc = tl.dot(score_grads.to(blocks[1].dtype), blocks[1], acc)
    return statistics, acc * gradient_scale(scale, cap_scale)


@ptxtile.jit
def head_of(inputs, strides, batch, key_head, head, starts, sequence):
    heads = (head, head, key_head, key_head)
    arrays = [head_start(inputs[i], strides[i], batch, heads[i], starts[i // 2]) for i in (0, 1, 2, 3)]
    return arrays, [each[2] for each in strides], sequence


@ptxtile.jit(do_not_specialize=["key_heads", "sequences", "group", "height", "key_height"])
def large_scores_kernel(grad, q, k, v, logsumexp, lse_grad, sinks, workspace, q_grad, k_grad, v_grad,
                        query_bounds, key_bounds, key_heads, sequences, group, height, key_height,
                        grad_strides, q_strides, k_strides, v_strides, scale, cap_scale, D: tl.constexpr,
                        DV: tl.constexpr, LEFT: tl.constexpr, RIGHT: tl.constexpr,
                        BLOCK: tl.constexpr):  # fmt: skip
    """A program has one key head of one sequence. It overwrites the results of backward.py's kernels."""
    IS_PACKED: tl.constexpr = query_bounds is not None
    batch, key_head = tl.program_id(0) // key_heads, tl.program_id(0) % key_heads
    start, length, key_start, keys, position = 0, height, 0, key_height, 0
    if IS_PACKED:
        start, length = other_side(query_bounds, sequences, batch + 1, height)
        key_start, keys = other_side(key_bounds, sequences, batch + 1, key_height)
        batch, position = 0, keys - length
    batch_head = batch * key_heads + key_head
    first_query = batch_head * group * height + start
    # The two kernels before this one have waited for the logsumexp, so reading it overlaps their work.
    largest = largest_magnitude(logsumexp + first_query, group, height if IS_PACKED else None, length)
    wait_for_previous_kernel()
    if largest < largest_logsumexp(q.dtype.element_ty):
        return
    scale = tl.cast(scale, accumulator_type(q.dtype))
    arrays = ((grad, q, k, v), (grad_strides, q_strides, k_strides, v_strides), batch, key_head)
    starts, sequence = (start, key_start), (length, keys, position, LEFT, RIGHT, cap_scale)
    blocks = tl.cdiv(length, BLOCK)
    for step in range(group * blocks):
        member, first_row = step // blocks, step % blocks * BLOCK
        head, rows = key_head * group + member, first_row + tl.arange(0, BLOCK)
        places, live = first_query + member * height + rows, rows < length
        sink = None if sinks is None else tl.load(sinks + head)
        lse_grads = 0.0 if lse_grad is None else tl.load(lse_grad + places, live)
        inputs = head_of(*arrays, head, starts, sequence)
        statistics, result = for_queries(inputs, first_row, sink, lse_grads, scale, D, DV, BLOCK)
        first_result, pitch = result_rows(
            batch_head * group + member, key_heads * group, height, start, IS_PACKED
        )
        store_block(q_grad + (first_result + rows * pitch) * D, live, result, D)
        for i in tl.static_range(3):
            tl.store(workspace + 3 * places + i, statistics[i], live)
    tl.debug_barrier()
    for first_key in range(0, keys, BLOCK):
        k_acc, v_acc = tl.zeros((BLOCK, padded(D)), scale.dtype), tl.zeros((BLOCK, padded(DV)), scale.dtype)
        for step in range(group * blocks):
            member, first_row = step // blocks, step % blocks * BLOCK
            inputs = head_of(*arrays, key_head * group + member, starts, sequence)
            scores, weight_grads, loaded = recompute(inputs, first_row, first_key, scale, D, DV, BLOCK)
            rows = first_row + tl.arange(0, BLOCK)
            saved = workspace + 3 * (first_query + member * height + rows)
            statistics = [tl.load(saved + i, rows < length) for i in (0, 1, 2)]
            scores = tl.where(rows[:, None] < length, scores, float("-inf"))
            weights, score_grads = gradients(scores, weight_grads, statistics, scale, cap_scale)
            v_acc = tl.dot(tl.trans(weights.to(q.dtype.element_ty)), loaded[2], v_acc)
            k_acc = tl.dot(tl.trans(score_grads.to(q.dtype.element_ty)), loaded[0], k_acc)
        columns = first_key + tl.arange(0, BLOCK)
        first_result, pitch = result_rows(batch_head, key_heads, key_height, key_start, IS_PACKED)
        places = first_result + columns * pitch
        store_block(k_grad + places * D, columns < keys, k_acc * gradient_scale(scale, cap_scale), D)
        store_block(v_grad + places * DV, columns < keys, v_acc, DV)
