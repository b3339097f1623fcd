"""The launches of attention."""

from __future__ import annotations

import math
from typing import Any, Final

from ptxkernels.copying import as_vectorisable, unchanged
from ptxkernels.flash import backward, forward, tiling
from ptxkernels.metadata import Array, TensorMeta
from ptxkernels.plans import DeviceProperties, Plan, bind_launch, no_launch, cached_plan
from ptxtile import cdiv, next_power_of_2

_LOG2_E: Final = math.log2(math.e)
_MOST_SPLITS: Final = 64
_FEWEST_BLOCKS_A_SPLIT: Final = 4


def _head(q: TensorMeta, v: TensorMeta) -> tiling.Head:
    return tiling.Head(max(q.shape[3], v.shape[3]), q.itemsize)


def _constants(q: TensorMeta, v: TensorMeta, config: tiling.AttentionConfig) -> dict[str, Any]:
    return {
        "D": q.shape[3],
        "DV": v.shape[3],
        "BM": config.own,
        "BN": config.streamed,
        "num_warps": config.warps,
        "num_stages": config.stages,
    }


def logsumexp_meta(q: TensorMeta) -> TensorMeta:
    """The log₂ of each query's softmax denominator, which the backward pass needs."""
    return q.new(q.shape[:3], q.accumulator_dtype)


def plan_forward(q: TensorMeta, k: TensorMeta, v: TensorMeta, causal: bool, scale: float) -> Plan:
    """A function of q, k, v, the result, and the log mass or None."""
    (q, pack_q), (k, pack_k), (v, pack_v) = map(as_vectorisable, (q, k, v))
    (batch, heads, length, _), (_, key_heads, keys, _) = q.shape, k.shape
    if not batch * heads * length:
        return no_launch
    device, head, group = DeviceProperties.of(q), _head(q, v), heads // key_heads
    if group * length <= (64 if head.bytes <= 256 else 16) and length <= 16 and not causal:
        attend = _decoder(q, k, v, scale, device)
    else:
        config = tiling.forward(head, batch * heads, length, causal, device)
        attend = bind_launch(
            forward.forward_kernel,
            batch * heads * cdiv(length, config.own),
            *(batch * heads, heads, group, length, keys, q.strides[:3], k.strides[:3], v.strides[:3]),
            scale * _LOG2_E,
            CAUSAL=causal,
            RAGGED=keys % config.streamed > 0 or not scale > 1e-30,
            **_constants(q, v, config),
        )
    if pack_q is pack_k is pack_v is unchanged:
        return attend
    return lambda q, k, v, *rest: attend(pack_q(q), pack_k(k), pack_v(v), *rest)


def _decoder(q: TensorMeta, k: TensorMeta, v: TensorMeta, scale: float, device: DeviceProperties) -> Plan:
    (batch, heads, length, _), (_, key_heads, keys, size) = q.shape, v.shape
    group, stacks = heads // key_heads, batch * key_heads
    config = tiling.decode(_head(q, v), group * length, device)
    blocks = max(1, cdiv(keys, config.streamed))
    wanted = min(_MOST_SPLITS, 2 * device.multiprocessors // stacks, blocks // _FEWEST_BLOCKS_A_SPLIT)
    share = cdiv(blocks, max(1, wanted))
    splits = cdiv(blocks, share)
    attend = bind_launch(
        forward.decode_kernel,
        stacks * splits,
        *(key_heads, group, length, keys, splits, share, q.strides[:3], k.strides[:3], v.strides[:3]),
        scale * _LOG2_E,
        **_constants(q, v, config),
    )
    if splits == 1:
        return attend
    queries = batch * heads * length
    allocate_parts = q.new((queries, splits, size), q.accumulator_dtype).allocator()
    allocate_logs = q.new((queries, splits), q.accumulator_dtype).allocator()
    join = bind_launch(forward.join_kernel, queries, splits, DV=size, SPLITS=max(16, next_power_of_2(splits)))

    def run(q: Array, k: Array, v: Array, out: Array, logsumexp: Array | None) -> None:
        parts, logs = allocate_parts(q), allocate_logs(q)
        attend(q, k, v, parts, logs)
        join(parts, logs, out, logsumexp)

    return run


@cached_plan
def plan_backward(
    grad: TensorMeta, q: TensorMeta, k: TensorMeta, v: TensorMeta, causal: bool, scale: float
) -> Plan:
    """A function of grad, q, k, v, the result and the log mass, which returns the three gradients."""
    allocators = [meta.new(meta.shape).allocator() for meta in (q, k, v)]
    allocate_baseline = logsumexp_meta(q).allocator()
    metas, packers = zip(*map(as_vectorisable, (grad, q, k, v)), strict=True)
    (batch, heads, length, _), (_, key_heads, keys, _) = q.shape, k.shape
    device, head = DeviceProperties.of(q), _head(q, v)
    sizes = (heads // max(1, key_heads), length, keys, *(meta.strides[:3] for meta in metas), scale * _LOG2_E)
    config = tiling.query_gradient(head, device)
    for_queries = bind_launch(
        backward.query_kernel,
        batch * heads * cdiv(length, config.own),
        *(batch * heads, heads, *sizes),
        CAUSAL=causal,
        RAGGED=keys % config.streamed > 0,
        **_constants(q, v, config),
    )
    config = tiling.key_gradient(head, device)
    for_keys = bind_launch(
        backward.key_kernel,
        batch * key_heads * cdiv(keys, config.own),
        *(batch * key_heads, key_heads, *sizes),
        CAUSAL=causal,
        **_constants(q, v, config),
    )

    def run(grad: Array, q: Array, k: Array, v: Array, out: Array, logsumexp: Array) -> tuple[Array, ...]:
        inputs = [pack(array) for pack, array in zip(packers, (grad, q, k, v), strict=True)]
        q_grad, k_grad, v_grad = (allocate(q) for allocate in allocators)
        baseline = allocate_baseline(q)
        for_queries(*inputs, out, logsumexp, baseline, q_grad)
        for_keys(*inputs, logsumexp, baseline, k_grad, v_grad)
        return q_grad, k_grad, v_grad

    return run
