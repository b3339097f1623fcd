# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, disable-error-code="assignment,index"
"""Attention without the matrix of scores: a running softmax over one block of keys after another.

Strides are those of batch, head and position. `scale` includes log₂e, so exponentials are base 2.
"""

import ptxtile
import ptxtile.language as tl
from ptxkernels.tiles import wait_for_previous_kernel, accumulator_type


@ptxtile.constexpr_function
def padded(size):
    """Tensor cores take 16 terms at a time."""
    return max(1, ptxtile.cdiv(size, 16)) * 16


@ptxtile.jit
def vectors(starts, live, SIZE: tl.constexpr):
    """Pointers to a vector of SIZE at each of `starts`, and the mask of those that exist."""
    features = tl.arange(0, padded(SIZE))[None, :]
    return starts[:, None] + features, live[:, None] if padded(SIZE) == SIZE else live[:, None] & (
        features < SIZE
    )


@ptxtile.jit
def fetch(head, positions, stride, length, SIZE: tl.constexpr):
    pointers, inside = vectors(head + positions * stride, positions < length, SIZE)
    return tl.load(pointers, inside)


@ptxtile.jit
def put(starts, live, values, SIZE: tl.constexpr):
    pointers, inside = vectors(starts, live, SIZE)
    tl.store(pointers, values, inside)


@ptxtile.jit
def attend(state, queries, last_seen, source, start, stop, scale,
           D: tl.constexpr, DV: tl.constexpr, BN: tl.constexpr, EDGE: tl.constexpr):  # fmt: skip
    """Take in the keys from start to stop. At an EDGE, each query sees only those up to `last_seen`."""
    top, mass, acc = state
    k, v, k_stride, v_stride, keys = source
    for first in range(start, stop, BN):
        columns = first + tl.arange(0, BN)
        scores = tl.dot(queries, tl.trans(fetch(k, columns, k_stride, keys, D)))
        if EDGE:
            scores = tl.where(columns[None, :] <= last_seen, scores * scale, float("-inf"))
            new_top = tl.maximum(top, tl.max(scores, 1))
            weights = tl.exp2(scores - new_top[:, None])
        else:
            new_top = tl.maximum(top, tl.max(scores, 1) * scale)
            weights = tl.exp2(scores * scale - new_top[:, None])
        decay = tl.exp2(top - new_top)
        values = fetch(v, columns, v_stride, keys, DV)
        acc = tl.dot(weights.to(values.dtype), values, acc * decay[:, None])
        mass = mass * decay + tl.sum(weights, 1)
        top = new_top
    return top, mass, acc


@ptxtile.jit
def nothing_seen(WIDE: tl.constexpr, BM: tl.constexpr, DV: tl.constexpr):
    """The top starts finite, so that a block with no visible key leaves no NaN."""
    return tl.full((BM,), -3e38, WIDE), tl.zeros((BM,), WIDE), tl.zeros((BM, padded(DV)), WIDE)


@ptxtile.jit
def averaged(state):
    """The output and the log₂ of the softmax's denominator. A query that saw no key gives zeros."""
    top, mass, acc = state
    return acc * tl.where(mass == 0, 0, 1 / mass)[:, None], top + tl.log2(mass)


@ptxtile.jit
def longest_first(tile, blocks, stacks, TEAM: tl.constexpr):
    """Which head and block a tile is. Under a causal mask the low blocks should be the long ones.

    TEAM heads run together: few enough that their keys stay in L2, and enough that the short blocks
    at the end even out the long ones.
    """
    first = tile // (TEAM * blocks) * TEAM
    within = tile % (TEAM * blocks)
    size = min(stacks - first, TEAM)
    return first + within % size, within // size


@ptxtile.jit
def own_queries(stacks, heads, length, BM: tl.constexpr, CAUSAL: tl.constexpr):
    """This program's head, among all and within its batch, and its first query."""
    blocks = tl.cdiv(length, BM)
    stack, block = longest_first(tl.program_id(0), blocks, stacks, 8 if CAUSAL else 1)
    return stack, stack // heads, stack % heads, (blocks - 1 - block if CAUSAL else block) * BM


@ptxtile.jit(do_not_specialize=["stacks", "heads", "group", "length", "keys"])
def forward_kernel(q, k, v, out, logsumexp, stacks, heads, group, length, keys,
                   q_strides, k_strides, v_strides, scale,
                   D: tl.constexpr, DV: tl.constexpr, CAUSAL: tl.constexpr,
                   BM: tl.constexpr, BN: tl.constexpr, RAGGED: tl.constexpr):  # fmt: skip
    """`stacks` is batch × heads, and `group` query heads share each key head."""
    wait_for_previous_kernel()
    scale = tl.cast(scale, accumulator_type(q.dtype))
    stack, batch, head, first_row = own_queries(stacks, heads, length, BM, CAUSAL)
    rows = first_row + tl.arange(0, BM)
    queries = fetch(q + batch * q_strides[0] + head * q_strides[1], rows, q_strides[2], length, D)
    k += batch * k_strides[0] + head // group * k_strides[1]
    v += batch * v_strides[0] + head // group * v_strides[1]
    source = (k, v, k_strides[2], v_strides[2], keys)
    stop = min(first_row + BM, keys) if CAUSAL else keys
    # Every query sees all the keys before `whole`. The loop over those also needs a positive scale.
    whole = (min(first_row, keys) if CAUSAL else keys) // BN * BN if scale > 0 else 0
    state = attend(
        nothing_seen(scale.dtype, BM, DV), queries, None, source, 0, whole, scale, D, DV, BN, False
    )
    if CAUSAL or RAGGED:
        last_seen = tl.minimum(rows[:, None], keys - 1) if CAUSAL else keys - 1
        state = attend(state, queries, last_seen, source, whole, stop, scale, D, DV, BN, True)
    result, logarithm = averaged(state)
    put(out + stack * length * DV + rows * DV, rows < length, result, DV)
    if logsumexp is not None:
        tl.store(logsumexp + stack * length + rows, logarithm, rows < length)


@ptxtile.jit(do_not_specialize=["key_heads", "group", "length", "keys", "splits", "share"])
def decode_kernel(q, k, v, out, logsumexp, key_heads, group, length, keys, splits, share,
                  q_strides, k_strides, v_strides, scale,
                  D: tl.constexpr, DV: tl.constexpr, BM: tl.constexpr, BN: tl.constexpr):  # fmt: skip
    """For few queries: all that share a key head make one tile, and each program takes `share` key blocks."""
    wait_for_previous_kernel()
    scale = tl.cast(scale, accumulator_type(q.dtype))
    stack, split = tl.program_id(0) // splits, tl.program_id(0) % splits
    batch, head = stack // key_heads, stack % key_heads
    rows = tl.arange(0, BM)
    live = rows < group * length
    q += batch * q_strides[0] + (head * group + rows // length) * q_strides[1] + rows % length * q_strides[2]
    pointers, inside = vectors(q, live, D)
    k += batch * k_strides[0] + head * k_strides[1]
    v += batch * v_strides[0] + head * v_strides[1]
    source = (k, v, k_strides[2], v_strides[2], keys)
    start, stop = split * share * BN, min((split + 1) * share * BN, keys)
    state = nothing_seen(scale.dtype, BM, DV)
    state = attend(state, tl.load(pointers, inside), keys - 1, source, start, stop, scale, D, DV, BN, True)
    result, logarithm = averaged(state)
    slots = (stack * group * length + rows) * splits + split
    put(out + slots * DV, live, result, DV)
    if logsumexp is not None:
        tl.store(logsumexp + slots, logarithm, live)


@ptxtile.jit(do_not_specialize=["splits"])
def join_kernel(parts, part_logs, out, logsumexp, splits, DV: tl.constexpr, SPLITS: tl.constexpr):
    """One query's output, from its outputs over each share of the keys."""
    wait_for_previous_kernel()
    query, split = tl.program_id(0), tl.arange(0, SPLITS)
    logs = tl.load(part_logs + query * splits + split, split < splits, float("-inf"))
    values = fetch(parts + query * splits * DV, split, DV, splits, DV)
    top = tl.max(logs)
    weights = tl.exp2(logs - top)
    mass = tl.sum(weights)
    features = tl.arange(0, padded(DV))
    tl.store(out + query * DV + features, tl.sum(values * weights[:, None], 0) / mass, features < DV)
    if logsumexp is not None:
        tl.store(logsumexp + query, top + tl.log2(mass))
