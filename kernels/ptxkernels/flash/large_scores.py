# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, disable-error-code="assignment,index"
"""The gradients of the rare heads whose scores are too large for backward.py.

A large logsumexp is too coarse to give the weights back, and one last bit in which a recomputed score
differs from the forward pass's can overflow the exponential. So one program does such a head again,
from nothing but its inputs. Its three passes compute each tile of scores in the same way.
"""

import ptxtile
import ptxtile.language as tl
from ptxkernels.flash.backward import LN_2
from ptxkernels.flash.blocks import load_block, padded, store_block
from ptxkernels.tiles import accumulator_type, wait_for_previous_kernel

_SCAN_BLOCK = tl.constexpr(4096)


@ptxtile.constexpr_function
def largest_logsumexp(dtype):
    """Up to here, its rounding changes a weight by under 2⁻¹¹, or under 2⁻¹⁵ in float32."""
    return 2.0 ** (14 if dtype.primitive_bitwidth == 16 else 10)


@ptxtile.jit
def largest_magnitude(x, size):
    largest = tl.zeros((_SCAN_BLOCK,), x.dtype.element_ty)
    for first in range(0, size, _SCAN_BLOCK):
        at = first + tl.arange(0, _SCAN_BLOCK)
        largest = tl.maximum(largest, tl.abs(tl.load(x + at, at < size)))
    return tl.max(largest)


@ptxtile.jit
def recompute(head, rows, columns, scale, D: tl.constexpr, DV: tl.constexpr, CAUSAL: tl.constexpr):
    """Scores with the scale's sign, -inf where masked; the weights' gradients; and the blocks loaded."""
    (grad, q, k, v), (grad_stride, q_stride, k_stride, v_stride), length, keys = head
    queries, key_block = load_block(q, rows, q_stride, length, D), load_block(k, columns, k_stride, keys, D)
    grads, values = (
        load_block(grad, rows, grad_stride, length, DV),
        load_block(v, columns, v_stride, keys, DV),
    )
    scores = tl.dot(queries, tl.trans(key_block)) * tl.where(scale < 0, -1.0, 1.0)
    last_visible = tl.minimum(rows[:, None], keys - 1) if CAUSAL else keys - 1
    scores = tl.where(columns[None, :] <= last_visible, scores, float("-inf"))
    return scores, tl.dot(grads, tl.trans(values)), (queries, key_block, grads)


@ptxtile.jit
def exponentials(scores, row_max, scale):
    return tl.where(scores == float("-inf"), 0, tl.exp2((scores - row_max) * tl.abs(scale)))


@ptxtile.jit
def gradients(scores, weight_grads, statistics, scale):
    """The weights, and the gradients of the scaled scores."""
    row_max, inverse_sum, delta = statistics
    weights = exponentials(scores, row_max[:, None], scale) * inverse_sum[:, None]
    return weights, weights * (weight_grads - delta[:, None])


@ptxtile.jit
def for_queries(head, rows, stop, scale, D: tl.constexpr, DV: tl.constexpr, CAUSAL: tl.constexpr):
    """Each query's largest score, the inverse of its sum of weights, and its delta; and its gradient."""
    BLOCK: tl.constexpr = rows.shape[0]
    row_max = tl.full((BLOCK,), float("-inf"), scale.dtype)
    row_sum, delta = tl.zeros_like(row_max), tl.zeros_like(row_max)
    for first in range(0, stop, BLOCK):
        scores, weight_grads, _ = recompute(head, rows, first + tl.arange(0, BLOCK), scale, D, DV, CAUSAL)
        new_max = tl.maximum(row_max, tl.max(scores, 1))
        weights = exponentials(scores, new_max[:, None], scale)
        correction = exponentials(row_max, new_max, scale)
        row_sum = row_sum * correction + tl.sum(weights, 1)
        delta = delta * correction + tl.sum(weights * weight_grads, 1)
        row_max = new_max
    inverse_sum = tl.div_rn(1.0, row_sum)
    statistics = (row_max, inverse_sum, delta * inverse_sum)
    acc = tl.zeros((BLOCK, padded(D)), scale.dtype)
    for first in range(0, stop, BLOCK):
        scores, weight_grads, blocks = recompute(
            head, rows, first + tl.arange(0, BLOCK), scale, D, DV, CAUSAL
        )
        _, score_grads = gradients(scores, weight_grads, statistics, scale)
        acc = tl.dot(score_grads.to(blocks[1].dtype), blocks[1], acc)
    return statistics, acc * (scale * LN_2)


@ptxtile.jit
def head_of(inputs, strides, batch, key_head, head, length, keys):
    heads = (head, head, key_head, key_head)
    starts = [inputs[i] + batch * strides[i][0] + heads[i] * strides[i][1] for i in (0, 1, 2, 3)]
    return starts, [each[2] for each in strides], length, keys


@ptxtile.jit(do_not_specialize=["key_heads", "group", "length", "keys"])
def large_scores_kernel(grad, q, k, v, logsumexp, workspace, q_grad, k_grad, v_grad, key_heads, group, length,
                        keys, grad_strides, q_strides, k_strides, v_strides, scale, D: tl.constexpr,
                        DV: tl.constexpr, CAUSAL: tl.constexpr, BLOCK: tl.constexpr):  # fmt: skip
    """A program has one key head. It follows backward.py's kernels, and overwrites their results."""
    first_query = tl.program_id(0) * group * length
    # The two kernels before this one have waited for the logsumexp, so reading it overlaps their work.
    largest = largest_magnitude(logsumexp + first_query, group * length)
    wait_for_previous_kernel()
    if largest < largest_logsumexp(q.dtype.element_ty):
        return
    scale = tl.cast(scale, accumulator_type(q.dtype))
    batch, key_head = tl.program_id(0) // key_heads, tl.program_id(0) % key_heads
    inputs, strides = (grad, q, k, v), (grad_strides, q_strides, k_strides, v_strides)
    blocks = tl.cdiv(length, BLOCK)
    for step in range(group * blocks):
        member, first_row = step // blocks, step % blocks * BLOCK
        head = head_of(inputs, strides, batch, key_head, key_head * group + member, length, keys)
        rows = first_row + tl.arange(0, BLOCK)
        stop = min(first_row + BLOCK, keys) if CAUSAL else keys
        statistics, result = for_queries(head, rows, stop, scale, D, DV, CAUSAL)
        queries = first_query + member * length + rows
        store_block(q_grad + queries * D, rows < length, result, D)
        for i in tl.static_range(3):
            tl.store(workspace + 3 * queries + i, statistics[i], rows < length)
    tl.debug_barrier()
    for first_key in range(0, keys, BLOCK):
        columns = first_key + tl.arange(0, BLOCK)
        k_acc, v_acc = tl.zeros((BLOCK, padded(D)), scale.dtype), tl.zeros((BLOCK, padded(DV)), scale.dtype)
        for step in range(group * blocks):
            member, rows = step // blocks, step % blocks * BLOCK + tl.arange(0, BLOCK)
            head = head_of(inputs, strides, batch, key_head, key_head * group + member, length, keys)
            scores, weight_grads, loaded = recompute(head, rows, columns, scale, D, DV, CAUSAL)
            saved = workspace + 3 * (first_query + member * length + rows)
            statistics = [tl.load(saved + i, rows < length) for i in (0, 1, 2)]
            weights, score_grads = gradients(scores, weight_grads, statistics, scale)
            v_acc = tl.dot(tl.trans(weights.to(q.dtype.element_ty)), loaded[2], v_acc)
            k_acc = tl.dot(tl.trans(score_grads.to(q.dtype.element_ty)), loaded[0], k_acc)
        positions = tl.program_id(0) * keys + columns
        store_block(k_grad + positions * D, columns < keys, k_acc * (scale * LN_2), D)
        store_block(v_grad + positions * DV, columns < keys, v_acc, DV)
