# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, disable-error-code="assignment,index"
"""The gradients of attention. The weights are computed again from each query's logsumexp.

One kernel owns blocks of queries and the other blocks of keys, so that no sum needs an atomic and
every run gives the same bits. `scale` has its sign here, and includes log₂e.
"""

import math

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
from ptxkernels.tiles import accumulator_type, wait_for_previous_kernel

LN_2 = tl.constexpr(math.log(2))


@ptxtile.constexpr_function
def renormalises(dtype):
    """In wide types the logsumexp's rounding would show, so the weights are divided by their own sum."""
    return dtype.primitive_bitwidth > 16


@ptxtile.jit
def weights_of(scores, scale, logsumexp):
    return tl.exp2(tl.fma(scores, scale, -logsumexp))


@ptxtile.jit
def over_keys(state, own, last_visible, source, start, stop, scale,
              D: tl.constexpr, DV: tl.constexpr, BN: tl.constexpr):  # fmt: skip
    acc, row_sum = state
    queries, grads, logsumexps, deltas = own
    k, v, k_stride, v_stride, keys = source
    for first in range(start, stop, BN):
        columns = first + tl.arange(0, BN)
        key_block = load_block(k, columns, k_stride, keys, D)
        scores = inner_products(queries, key_block)
        weight_grads = inner_products(grads, load_block(v, columns, v_stride, keys, DV))
        weights = weights_of(scores, scale, logsumexps[:, None])
        if last_visible is not None:
            weights = tl.where(columns[None, :] <= last_visible, weights, 0)
        acc = tl.dot((weights * (weight_grads - deltas[:, None])).to(key_block.dtype), key_block, acc)
        if renormalises(queries.dtype):
            row_sum += tl.sum(weights, 1)
    return acc, row_sum


@ptxtile.jit(do_not_specialize=["batch_heads", "heads", "group", "length", "keys"])
def query_kernel(grad, q, k, v, out, logsumexp, delta, q_grad, batch_heads, heads, group, length, keys,
                 grad_strides, q_strides, k_strides, v_strides, scale,
                 D: tl.constexpr, DV: tl.constexpr, CAUSAL: tl.constexpr,
                 BM: tl.constexpr, BN: tl.constexpr, RAGGED: tl.constexpr):  # fmt: skip
    """Also writes each query's `delta`, grad · out, and after those the inverse sums, for key_kernel."""
    wait_for_previous_kernel()
    scale = tl.cast(scale, accumulator_type(q.dtype))
    batch_head, batch, head, first_row = query_block(batch_heads, heads, length, BM, CAUSAL)
    rows = first_row + tl.arange(0, BM)
    queries = load_block(q + batch * q_strides[0] + head * q_strides[1], rows, q_strides[2], length, D)
    grad += batch * grad_strides[0] + head * grad_strides[1]
    grads = load_block(grad, rows, grad_strides[2], length, DV)
    deltas = tl.sum(
        grads.to(scale.dtype) * load_block(out + batch_head * length * DV, rows, DV, length, DV), 1
    )
    tl.store(delta + batch_head * length + rows, deltas, rows < length)
    own = (queries, grads, tl.load(logsumexp + batch_head * length + rows, rows < length), deltas)
    k += batch * k_strides[0] + head // group * k_strides[1]
    v += batch * v_strides[0] + head // group * v_strides[1]
    source = (k, v, k_strides[2], v_strides[2], keys)
    unmasked = (min(first_row, keys) if CAUSAL else keys) // BN * BN
    state = tl.zeros((BM, padded(D)), scale.dtype), tl.zeros((BM,), scale.dtype)
    state = over_keys(state, own, None, source, 0, unmasked, scale, D, DV, BN)
    if CAUSAL or RAGGED:
        last_visible = tl.minimum(rows[:, None], keys - 1) if CAUSAL else keys - 1
        stop = min(first_row + BM, keys) if CAUSAL else keys
        state = over_keys(state, own, last_visible, source, unmasked, stop, scale, D, DV, BN)
    acc, row_sum = state
    if renormalises(queries.dtype):
        inverse_sum = tl.where(row_sum == 0, 0, tl.div_rn(1.0, row_sum))
        acc *= inverse_sum[:, None]
        tl.store(delta + (batch_heads + batch_head) * length + rows, inverse_sum, rows < length)
    store_block(q_grad + batch_head * length * D + rows * D, rows < length, acc * (scale * LN_2), D)


@ptxtile.jit
def over_queries(accs, own, source, start, stop, scale,
                 D: tl.constexpr, DV: tl.constexpr, BN: tl.constexpr, MASKED: tl.constexpr):  # fmt: skip
    """Scores are transposed here: a row is a key. Queries past the end load as zeros, and add nothing."""
    k_acc, v_acc = accs
    key_block, values, rows = own
    q, grad, logsumexp, delta, inverse_sum, q_stride, grad_stride, length = source
    for first in range(start, stop, BN):
        columns = first + tl.arange(0, BN)
        queries = load_block(q, columns, q_stride, length, D)
        grads = load_block(grad, columns, grad_stride, length, DV)
        scores = inner_products(key_block, queries)
        weights = weights_of(scores, scale, tl.load(logsumexp + columns, columns < length)[None, :])
        if renormalises(queries.dtype):
            weights *= tl.load(inverse_sum + columns, columns < length)[None, :]
        if MASKED:
            weights = tl.where(rows[:, None] <= columns[None, :], weights, 0)
        weight_grads = inner_products(values, grads)
        v_acc = tl.dot(weights.to(grads.dtype), grads, v_acc)
        score_grads = weights * (weight_grads - tl.load(delta + columns, columns < length)[None, :])
        k_acc = tl.dot(score_grads.to(queries.dtype), queries, k_acc)
    return k_acc, v_acc


@ptxtile.jit(do_not_specialize=["batch_heads", "key_heads", "keys"])
def key_kernel(grad, q, k, v, logsumexp, delta, k_grad, v_grad, batch_heads, key_heads, group, length, keys,
               grad_strides, q_strides, k_strides, v_strides, scale,
               D: tl.constexpr, DV: tl.constexpr, CAUSAL: tl.constexpr,
               BM: tl.constexpr, BN: tl.constexpr):  # fmt: skip
    wait_for_previous_kernel()
    scale = tl.cast(scale, accumulator_type(q.dtype))
    batch_head, block = longest_first(tl.program_id(0), tl.cdiv(keys, BM), batch_heads, 8 if CAUSAL else 1)
    batch, key_head = batch_head // key_heads, batch_head % key_heads
    rows = block * BM + tl.arange(0, BM)
    own = (
        load_block(k + batch * k_strides[0] + key_head * k_strides[1], rows, k_strides[2], keys, D),
        load_block(v + batch * v_strides[0] + key_head * v_strides[1], rows, v_strides[2], keys, DV),
        rows,
    )
    accs = (tl.zeros((BM, padded(D)), scale.dtype), tl.zeros((BM, padded(DV)), scale.dtype))
    for member in range(group):
        head, first_query = key_head * group + member, (batch_head * group + member) * length
        source = (
            q + batch * q_strides[0] + head * q_strides[1],
            grad + batch * grad_strides[0] + head * grad_strides[1],
            logsumexp + first_query,
            delta + first_query,
            delta + batch_heads * group * length + first_query,
            q_strides[2],
            grad_strides[2],
            length,
        )
        unmasked = tl.cdiv((block + 1) * BM, BN) * BN if CAUSAL else 0  # from here, queries see every key
        if CAUSAL:
            diagonal = block * BM // BN * BN
            accs = over_queries(accs, own, source, diagonal, min(unmasked, length), scale, D, DV, BN, True)
        accs = over_queries(accs, own, source, unmasked, length, scale, D, DV, BN, False)
    store_block(k_grad + batch_head * keys * D + rows * D, rows < keys, accs[0] * (scale * LN_2), D)
    store_block(v_grad + batch_head * keys * DV + rows * DV, rows < keys, accs[1], DV)
