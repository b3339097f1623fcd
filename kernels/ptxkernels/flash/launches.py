"""The launches of attention."""

from __future__ import annotations

import math
from typing import Any, Final

import numpy as np

from ptxkernels import tuning
from ptxkernels.copying import as_vectorisable, unchanged
from ptxkernels.flash import backward, forward, tiling
from ptxkernels.flash.large_scores import large_scores_kernel
from ptxkernels.hardware import DeviceProperties
from ptxkernels.metadata import Array, TensorMeta
from ptxkernels.plans import Plan, bind_launch, cached_plan, last_derivative, no_launch
from ptxtile import cdiv, next_power_of_2

_LOG2_E: Final = math.log2(math.e)


def _head(q: TensorMeta, v: TensorMeta) -> tiling.Head:
    return tiling.Head(max(q.shape[3], v.shape[3]), q.itemsize)


def _constants(q: TensorMeta, v: TensorMeta, config: tiling.AttentionConfig) -> dict[str, Any]:
    return {
        "D": q.shape[3],
        "DV": v.shape[3],
        "BM": config.kept,
        "BN": config.streamed,
        "num_warps": config.warps,
        "num_stages": config.stages,
    }


def _forward_scales(q: TensorMeta, scale: float) -> tuple[float, float, int]:
    """The kernels' `scale`, `exact_scale` and SIGN."""
    size = abs(scale) * _LOG2_E
    if size < float(np.finfo(q.accumulator_dtype).smallest_subnormal):
        return 1.0, 1.0, 0
    return size, 2.0 ** min(math.frexp(size)[1], 1023), -1 if scale < 0 else 1


def logsumexp_meta(q: TensorMeta) -> TensorMeta:
    """The log₂ of each query's softmax denominator, which the backward pass needs."""
    return q.new(q.shape[:3], q.accumulator_dtype)


def plan_forward(q: TensorMeta, k: TensorMeta, v: TensorMeta, causal: bool, scale: float) -> Plan:
    """A function of q, k, v, the result, and the logsumexp or None."""
    (q, pack_q), (k, pack_k), (v, pack_v) = map(as_vectorisable, (q, k, v))
    (batch, heads, length, _), (_, key_heads, keys, _) = q.shape, k.shape
    if not batch * heads * length:
        return no_launch
    device, head, group = DeviceProperties.of(q.gpu), _head(q, v), heads // key_heads
    if group * length <= (64 if head.bytes <= 256 else 16) and length <= 16 and not causal:
        attend = _plan_decode(q, k, v, scale, device)
    else:
        config = tiling.forward(head, batch * heads, length, causal, device)
        attend = bind_launch(
            forward.forward_kernel,
            batch * heads * cdiv(length, config.kept),
            *(batch * heads, heads, group, length, keys, q.strides[:3], k.strides[:3], v.strides[:3]),
            *_forward_scales(q, scale),
            CAUSAL=causal,
            RAGGED=keys % config.streamed > 0,
            **_constants(q, v, config),
        )
    if pack_q is pack_k is pack_v is unchanged:
        return attend
    return lambda q, k, v, *rest: attend(pack_q(q), pack_k(k), pack_v(v), *rest)


def _plan_decode(q: TensorMeta, k: TensorMeta, v: TensorMeta, scale: float, device: DeviceProperties) -> Plan:
    (batch, heads, length, _), (_, key_heads, keys, size) = q.shape, v.shape
    group, batch_heads = heads // key_heads, batch * key_heads
    config = tiling.decode(_head(q, v), group * length, device)
    blocks = max(1, cdiv(keys, config.streamed))
    wanted = min(
        tuning.MOST_DECODING_SPLITS,
        2 * device.multiprocessors // batch_heads,
        blocks // tuning.FEWEST_BLOCKS_PER_SPLIT,
    )
    blocks_per_split = cdiv(blocks, max(1, wanted))
    splits = cdiv(blocks, blocks_per_split)
    attend = bind_launch(
        forward.decode_kernel,
        batch_heads * splits,
        *(
            key_heads,
            group,
            length,
            keys,
            splits,
            blocks_per_split,
            q.strides[:3],
            k.strides[:3],
            v.strides[:3],
        ),
        *_forward_scales(q, scale),
        **_constants(q, v, config),
    )
    if splits == 1:
        return lambda q, k, v, out, logsumexp: attend(q, k, v, out, logsumexp, None)
    queries = batch * heads * length
    allocate_results = q.new((queries, splits, size), q.accumulator_dtype).allocator()
    allocate_sums = q.new((queries, splits, 2), q.accumulator_dtype).allocator()
    combine = bind_launch(
        forward.combine_kernel, queries, splits, DV=size, SPLITS=max(16, next_power_of_2(splits))
    )

    def run(q: Array, k: Array, v: Array, out: Array, logsumexp: Array | None) -> None:
        results, sums = allocate_results(q), allocate_sums(q)
        attend(q, k, v, results, None, sums)
        combine(results, sums, out, logsumexp)

    return run


@cached_plan
def plan_backward(
    grad: TensorMeta, q: TensorMeta, k: TensorMeta, v: TensorMeta, causal: bool, scale: float
) -> Plan:
    """A function of grad, q, k, v, the result and the logsumexp, which returns the three gradients."""
    allocators = [meta.new(meta.shape).allocator() for meta in (q, k, v)]
    allocate_workspace = q.new((3, *q.shape[:3]), q.accumulator_dtype).allocator()
    metas, packers = zip(*map(as_vectorisable, (grad, q, k, v)), strict=True)
    (batch, heads, length, _), (_, key_heads, keys, _) = q.shape, k.shape
    device, head = DeviceProperties.of(q.gpu), _head(q, v)
    sizes = (heads // max(1, key_heads), length, keys, *(meta.strides[:3] for meta in metas), scale * _LOG2_E)
    config = tiling.query_gradient(head, device)
    for_queries = bind_launch(
        backward.query_kernel,
        batch * heads * cdiv(length, config.kept),
        *(batch * heads, heads, *sizes),
        CAUSAL=causal,
        RAGGED=keys % config.streamed > 0,
        **_constants(q, v, config),
    )
    config = tiling.key_gradient(head, device)
    for_keys = bind_launch(
        backward.key_kernel,
        batch * key_heads * cdiv(keys, config.kept),
        *(batch * key_heads, key_heads, *sizes),
        CAUSAL=causal,
        **_constants(q, v, config),
    )
    for_large_scores = bind_launch(
        large_scores_kernel,
        batch * key_heads if heads * length * keys else 0,
        *(key_heads, *sizes),
        D=q.shape[3],
        DV=v.shape[3],
        CAUSAL=causal,
        BLOCK=32 if q.itemsize == 2 and head.bytes <= 256 else 16,
    )

    def run(grad: Array, q: Array, k: Array, v: Array, out: Array, logsumexp: Array) -> tuple[Array, ...]:
        inputs = [pack(array) for pack, array in zip(packers, (grad, q, k, v), strict=True)]
        q_grad, k_grad, v_grad = (allocate(q) for allocate in allocators)
        workspace = allocate_workspace(q)  # a delta for each query, and later its three statistics
        for_queries(*inputs, out, logsumexp, workspace, q_grad)
        for_keys(*inputs, logsumexp, workspace, k_grad, v_grad)
        for_large_scores(*inputs, logsumexp, workspace, q_grad, k_grad, v_grad)
        return q_grad, k_grad, v_grad

    return last_derivative(run, (grad, q, k, v), "attention")
