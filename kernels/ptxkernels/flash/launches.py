"""The launches of attention."""

from __future__ import annotations

import math
from typing import Any, Final

from ptxkernels.copying import in_vectors, unchanged
from ptxkernels.flash import backward, forward, tiling
from ptxkernels.forms import Array, Form
from ptxkernels.plans import Machine, Plan, bind, nothing, planned
from ptxtile import cdiv, next_power_of_2

_LOG2_E: Final = math.log2(math.e)
_MOST_SPLITS: Final = 64
_FEWEST_BLOCKS_A_SPLIT: Final = 4


def _head(q: Form, v: Form) -> tiling.Head:
    return tiling.Head(max(q.shape[3], v.shape[3]), q.itemsize)


def _constants(q: Form, v: Form, tiles: tiling.Tiling) -> dict[str, Any]:
    return {
        "D": q.shape[3],
        "DV": v.shape[3],
        "BM": tiles.own,
        "BN": tiles.streamed,
        "num_warps": tiles.warps,
        "num_stages": tiles.stages,
    }


def log_mass_of(q: Form) -> Form:
    """The log₂ of each query's softmax denominator, which the backward pass needs."""
    return q.new(q.shape[:3], q.wide)


def attender(q: Form, k: Form, v: Form, causal: bool, scale: float) -> Plan:
    """A function of q, k, v, the result, and the log mass or None."""
    (q, pack_q), (k, pack_k), (v, pack_v) = map(in_vectors, (q, k, v))
    (batch, heads, length, _), (_, key_heads, keys, _) = q.shape, k.shape
    if not batch * heads * length:
        return nothing
    machine, head, group = Machine.holding(q), _head(q, v), heads // key_heads
    if group * length <= (64 if head.bytes <= 256 else 16) and length <= 16 and not causal:
        attend = _decoder(q, k, v, scale, machine)
    else:
        tiles = tiling.forward(head, batch * heads, length, causal, machine)
        attend = bind(
            forward.forward_kernel,
            batch * heads * cdiv(length, tiles.own),
            *(batch * heads, heads, group, length, keys, q.strides[:3], k.strides[:3], v.strides[:3]),
            scale * _LOG2_E,
            CAUSAL=causal,
            RAGGED=keys % tiles.streamed > 0 or not scale > 1e-30,
            **_constants(q, v, tiles),
        )
    if pack_q is pack_k is pack_v is unchanged:
        return attend
    return lambda q, k, v, *rest: attend(pack_q(q), pack_k(k), pack_v(v), *rest)


def _decoder(q: Form, k: Form, v: Form, scale: float, machine: Machine) -> Plan:
    (batch, heads, length, _), (_, key_heads, keys, size) = q.shape, v.shape
    group, stacks = heads // key_heads, batch * key_heads
    tiles = tiling.decode(_head(q, v), group * length, machine)
    blocks = max(1, cdiv(keys, tiles.streamed))
    wanted = min(_MOST_SPLITS, 2 * machine.multiprocessors // stacks, blocks // _FEWEST_BLOCKS_A_SPLIT)
    share = cdiv(blocks, max(1, wanted))
    splits = cdiv(blocks, share)
    attend = bind(
        forward.decode_kernel,
        stacks * splits,
        *(key_heads, group, length, keys, splits, share, q.strides[:3], k.strides[:3], v.strides[:3]),
        scale * _LOG2_E,
        **_constants(q, v, tiles),
    )
    if splits == 1:
        return attend
    queries = batch * heads * length
    allocate_parts = q.new((queries, splits, size), q.wide).allocator()
    allocate_logs = q.new((queries, splits), q.wide).allocator()
    join = bind(forward.join_kernel, queries, splits, DV=size, SPLITS=max(16, next_power_of_2(splits)))

    def run(q: Array, k: Array, v: Array, out: Array, log_mass: Array | None) -> None:
        parts, logs = allocate_parts(q), allocate_logs(q)
        attend(q, k, v, parts, logs)
        join(parts, logs, out, log_mass)

    return run


@planned
def differentiator(grad: Form, q: Form, k: Form, v: Form, causal: bool, scale: float) -> Plan:
    """A function of grad, q, k, v, the result and the log mass, which returns the three gradients."""
    allocators = [form.new(form.shape).allocator() for form in (q, k, v)]
    allocate_baseline = log_mass_of(q).allocator()
    forms, packers = zip(*map(in_vectors, (grad, q, k, v)), strict=True)
    (batch, heads, length, _), (_, key_heads, keys, _) = q.shape, k.shape
    machine, head = Machine.holding(q), _head(q, v)
    sizes = (heads // max(1, key_heads), length, keys, *(form.strides[:3] for form in forms), scale * _LOG2_E)
    tiles = tiling.query_gradient(head, machine)
    for_queries = bind(
        backward.query_kernel,
        batch * heads * cdiv(length, tiles.own),
        *(batch * heads, heads, *sizes),
        CAUSAL=causal,
        RAGGED=keys % tiles.streamed > 0,
        **_constants(q, v, tiles),
    )
    tiles = tiling.key_gradient(head, machine)
    for_keys = bind(
        backward.key_kernel,
        batch * key_heads * cdiv(keys, tiles.own),
        *(batch * key_heads, key_heads, *sizes),
        CAUSAL=causal,
        **_constants(q, v, tiles),
    )

    def run(grad: Array, q: Array, k: Array, v: Array, out: Array, log_mass: Array) -> tuple[Array, ...]:
        inputs = [pack(array) for pack, array in zip(packers, (grad, q, k, v), strict=True)]
        q_grad, k_grad, v_grad = (allocate(q) for allocate in allocators)
        baseline = allocate_baseline(q)
        for_queries(*inputs, out, log_mass, baseline, q_grad)
        for_keys(*inputs, log_mass, baseline, k_grad, v_grad)
        return q_grad, k_grad, v_grad

    return run
