# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, disable-error-code="assignment,index"
"""The gradients of attention. The weights are computed again from each query's `log_mass`.

One kernel owns blocks of queries and the other blocks of keys, so that no sum needs an atomic and
every run gives the same bits.
"""

import math

import ptxtile
import ptxtile.language as tl
from ptxkernels.flash.forward import fetch, longest_first, own_queries, padded, put
from ptxkernels.tiles import wait_for_previous_kernel, accumulator_type

_LN_2 = tl.constexpr(math.log(2))


@ptxtile.jit
def over_keys(acc, own, last_seen, source, start, stop, scale,
              D: tl.constexpr, DV: tl.constexpr, BN: tl.constexpr, EDGE: tl.constexpr):  # fmt: skip
    queries, slopes, logs, baselines = own
    k, v, k_stride, v_stride, keys = source
    for first in range(start, stop, BN):
        columns = first + tl.arange(0, BN)
        block = fetch(k, columns, k_stride, keys, D)
        scores = tl.dot(queries, tl.trans(block))
        gains = tl.dot(slopes, tl.trans(fetch(v, columns, v_stride, keys, DV)))
        weights = tl.exp2(scores * scale - logs[:, None])
        if EDGE:
            weights = tl.where(columns[None, :] <= last_seen, weights, 0)
        acc = tl.dot((weights * (gains - baselines[:, None])).to(block.dtype), block, acc)
    return acc


@ptxtile.jit(do_not_specialize=["stacks", "heads", "group", "length", "keys"])
def query_kernel(grad, q, k, v, out, logsumexp, baseline, q_grad, stacks, heads, group, length, keys,
                 grad_strides, q_strides, k_strides, v_strides, scale,
                 D: tl.constexpr, DV: tl.constexpr, CAUSAL: tl.constexpr,
                 BM: tl.constexpr, BN: tl.constexpr, RAGGED: tl.constexpr):  # fmt: skip
    """Also writes each query's `baseline`, grad · out, for the other kernel."""
    wait_for_previous_kernel()
    scale = tl.cast(scale, accumulator_type(q.dtype))
    stack, batch, head, first_row = own_queries(stacks, heads, length, BM, CAUSAL)
    rows = first_row + tl.arange(0, BM)
    queries = fetch(q + batch * q_strides[0] + head * q_strides[1], rows, q_strides[2], length, D)
    slopes = fetch(grad + batch * grad_strides[0] + head * grad_strides[1], rows, grad_strides[2], length, DV)
    baselines = tl.sum(slopes.to(scale.dtype) * fetch(out + stack * length * DV, rows, DV, length, DV), 1)
    tl.store(baseline + stack * length + rows, baselines, rows < length)
    own = (queries, slopes, tl.load(logsumexp + stack * length + rows, rows < length), baselines)
    k += batch * k_strides[0] + head // group * k_strides[1]
    v += batch * v_strides[0] + head // group * v_strides[1]
    source = (k, v, k_strides[2], v_strides[2], keys)
    whole = (min(first_row, keys) if CAUSAL else keys) // BN * BN
    acc = over_keys(
        tl.zeros((BM, padded(D)), scale.dtype), own, None, source, 0, whole, scale, D, DV, BN, False
    )
    if CAUSAL or RAGGED:
        last_seen = tl.minimum(rows[:, None], keys - 1) if CAUSAL else keys - 1
        stop = min(first_row + BM, keys) if CAUSAL else keys
        acc = over_keys(acc, own, last_seen, source, whole, stop, scale, D, DV, BN, True)
    put(q_grad + stack * length * D + rows * D, rows < length, acc * (scale * _LN_2), D)


@ptxtile.jit
def over_queries(totals, own, source, start, stop, scale,
                 D: tl.constexpr, DV: tl.constexpr, BN: tl.constexpr, EDGE: tl.constexpr):  # fmt: skip
    """Scores are transposed here: a row is a key. Queries past the end load as zeros, and add nothing."""
    k_total, v_total = totals
    block, values, rows = own
    q, grad, logsumexp, baseline, q_stride, grad_stride, length = source
    for first in range(start, stop, BN):
        columns = first + tl.arange(0, BN)
        queries = fetch(q, columns, q_stride, length, D)
        slopes = fetch(grad, columns, grad_stride, length, DV)
        scores = tl.dot(block, tl.trans(queries))
        weights = tl.exp2(scores * scale - tl.load(logsumexp + columns, columns < length)[None, :])
        if EDGE:
            weights = tl.where(rows[:, None] <= columns[None, :], weights, 0)
        gains = tl.dot(values, tl.trans(slopes))
        v_total = tl.dot(weights.to(slopes.dtype), slopes, v_total)
        gains = weights * (gains - tl.load(baseline + columns, columns < length)[None, :])
        k_total = tl.dot(gains.to(queries.dtype), queries, k_total)
    return k_total, v_total


@ptxtile.jit(do_not_specialize=["stacks", "key_heads", "keys"])
def key_kernel(grad, q, k, v, logsumexp, baseline, k_grad, v_grad, stacks, key_heads, group, length, keys,
               grad_strides, q_strides, k_strides, v_strides, scale,
               D: tl.constexpr, DV: tl.constexpr, CAUSAL: tl.constexpr,
               BM: tl.constexpr, BN: tl.constexpr):  # fmt: skip
    wait_for_previous_kernel()
    scale = tl.cast(scale, accumulator_type(q.dtype))
    stack, block = longest_first(tl.program_id(0), tl.cdiv(keys, BM), stacks, 8 if CAUSAL else 1)
    batch, key_head = stack // key_heads, stack % key_heads
    rows = block * BM + tl.arange(0, BM)
    own = (
        fetch(k + batch * k_strides[0] + key_head * k_strides[1], rows, k_strides[2], keys, D),
        fetch(v + batch * v_strides[0] + key_head * v_strides[1], rows, v_strides[2], keys, DV),
        rows,
    )
    totals = (tl.zeros((BM, padded(D)), scale.dtype), tl.zeros((BM, padded(DV)), scale.dtype))
    for member in range(group):
        head, first_query = key_head * group + member, (stack * group + member) * length
        source = (
            q + batch * q_strides[0] + head * q_strides[1],
            grad + batch * grad_strides[0] + head * grad_strides[1],
            logsumexp + first_query,
            baseline + first_query,
            q_strides[2],
            grad_strides[2],
            length,
        )
        whole = tl.cdiv((block + 1) * BM, BN) * BN if CAUSAL else 0
        if CAUSAL:
            totals = over_queries(
                totals, own, source, block * BM // BN * BN, min(whole, length), scale, D, DV, BN, True
            )
        totals = over_queries(totals, own, source, whole, length, scale, D, DV, BN, False)
    put(k_grad + stack * keys * D + rows * D, rows < keys, totals[0] * (scale * _LN_2), D)
    put(v_grad + stack * keys * DV + rows * DV, rows < keys, totals[1], DV)
