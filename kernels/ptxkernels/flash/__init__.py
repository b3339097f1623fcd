"""`attention`, `varlen_attention` and `paged_attention`, and the gradients of the first two."""

from __future__ import annotations

import functools
from typing import Any

from ptxedsl.runtime import LaunchError, device, is_array
from ptxkernels.checks import require
from ptxkernels.flash.arguments import check_dense, check_paged, check_varlen, scale_stride
from ptxkernels.flash.growing import GrowingCaches, for_any_length
from ptxkernels.flash.launches import (
    decoding_launches,
    logsumexp_meta,
    plan_backward,
    plan_forward,
    plan_paged,
    plan_varlen,
)
from ptxkernels.flash.scoring import Scoring, checked_scoring
from ptxkernels.metadata import FLOATS, Array, TensorMeta
from ptxkernels.plans import Plan, differentiable, entry_point, no_launch, without_derivatives

Window = int | tuple[int | None, int | None] | None


def attention(
    q: Array,
    k: Array,
    v: Array,
    causal: bool = False,
    scale: float | None = None,
    *,
    window: Window = None,
    softcap: float | None = None,
    sinks: Array | None = None,
    return_lse: bool = False,
) -> Array:
    """softmax(q @ kᵀ * scale) @ v, on arrays of (batch, heads, length, size).

    k and v may have fewer heads than q: each then serves a run of consecutive query heads.
    `scale` is 1/√size by default. As in torch, `causal` lets query i see keys 0 to i, so a step of
    decoding against a cache of keys is not causal.

    A query sees only the keys that are less than `window` positions away; or, for a pair (left, right),
    at most so many before and after it. `softcap` replaces each scaled score s by softcap·tanh(s/softcap).
    `sinks` has one more score for each head, whose value is zero. With `return_lse`, the logsumexp of
    each query's scores is returned too.
    """
    if window is softcap is sinks is None and return_lse is False:
        return _plan(q, k, v, causal, scale)(q, k, v)
    return _plan(q, k, v, causal, scale, window, softcap, sinks, return_lse)(q, k, v, sinks)


def varlen_attention(
    q: Array,
    k: Array,
    v: Array,
    cu_seqlens_q: Array,
    cu_seqlens_k: Array,
    causal: bool = False,
    scale: float | None = None,
    *,
    window: Window = None,
    softcap: float | None = None,
    sinks: Array | None = None,
    return_lse: bool = False,
) -> Array:
    """`attention` over sequences that follow one another in arrays of (tokens, heads, size).

    Sequence i has the queries from cu_seqlens_q[i] to cu_seqlens_q[i + 1], and its keys likewise.
    As in FlashAttention, its last query is at the position of its last key.
    """
    plan = _varlen_plan(
        q, k, v, cu_seqlens_q, cu_seqlens_k, causal, scale, window, softcap, sinks, return_lse
    )
    return plan(q, k, v, sinks, cu_seqlens_q, cu_seqlens_k)


def paged_attention(
    q: Array,
    k_cache: Array,
    v_cache: Array,
    block_table: Array,
    seqlens_k: Array,
    cu_seqlens_q: Array | None = None,
    scale: float | None = None,
    *,
    window: Window = None,
    softcap: float | None = None,
    sinks: Array | None = None,
    return_lse: bool = False,
    k_scale: Array | float | None = None,
    v_scale: Array | float | None = None,
) -> Array:
    """Causal `varlen_attention` over caches of (pages, page size, key heads, size).

    Sequence i has seqlens_k[i] keys, its newest included, in the pages that block_table[i] lists.
    Without `cu_seqlens_q`, each sequence has one query. A cache's elements are multiplied by its scale:
    a number, or a float32 array with one element or one for each key head.
    """
    scales = [float(each) if type(each) is int else each for each in (k_scale, v_scale)]
    kinds = [1.0 if type(each) is float else each for each in scales]  # one plan for all numbers
    arrays = (q, k_cache, v_cache, block_table, seqlens_k, cu_seqlens_q)
    plan = _paged_plan(*arrays, scale, window, softcap, sinks, return_lse, *kinds)
    return plan(q, k_cache, v_cache, sinks, cu_seqlens_q, seqlens_k, block_table, *scales)


def attention_backward(
    grad: Array,
    q: Array,
    k: Array,
    v: Array,
    causal: bool = False,
    scale: float | None = None,
    *,
    window: Window = None,
    softcap: float | None = None,
    sinks: Array | None = None,
) -> tuple[Array, Array, Array]:
    """The gradients of q, k and v, from that of attention's result. It runs the forward pass again."""
    options = () if window is softcap is sinks is None else (window, softcap, sinks)
    q_grad, k_grad, v_grad = _backward_plan(grad, q, k, v, causal, scale, *options)(grad, q, k, v, sinks)
    return q_grad, k_grad, v_grad


def varlen_attention_backward(
    grad: Array,
    q: Array,
    k: Array,
    v: Array,
    cu_seqlens_q: Array,
    cu_seqlens_k: Array,
    causal: bool = False,
    scale: float | None = None,
    *,
    window: Window = None,
    softcap: float | None = None,
    sinks: Array | None = None,
) -> tuple[Array, Array, Array]:
    """As `attention_backward`, for `varlen_attention`."""
    plan = _varlen_backward_plan(
        grad, q, k, v, cu_seqlens_q, cu_seqlens_k, causal, scale, window, softcap, sinks
    )
    q_grad, k_grad, v_grad = plan(grad, q, k, v, sinks, cu_seqlens_q, cu_seqlens_k)
    return q_grad, k_grad, v_grad


def _with_results(attend: Plan, q: TensorMeta, v: TensorMeta, return_lse: bool) -> Plan:
    """Allocates for a plan that takes the result and the logsumexp after q, k and v."""
    allocate = q.new(q.shape[:-1] + v.shape[-1:]).allocator()
    allocate_lse = logsumexp_meta(q).allocator() if return_lse else no_launch

    def run(q: Array, k: Array, v: Array, sinks: Array | None = None, *rest: Any) -> Array:
        out, logsumexp = allocate(q), allocate_lse(q) if return_lse else None
        attend(q, k, v, out, logsumexp, sinks, *rest)
        return (out, logsumexp) if return_lse else out

    return run


def plan_for_training(q: TensorMeta, k: TensorMeta, v: TensorMeta, scoring: Scoring, *vectors: Any) -> Plan:
    """Gives the result and the logsumexp in base 2. `vectors` are sinks, and the bounds of packed tokens."""
    if len(vectors) == 1:
        return _with_results(plan_forward(q, k, v, vectors[0], scoring, False), q, v, True)
    return _with_results(plan_varlen(q, k, v, list(vectors), scoring, False), q, v, True)


def _recorded(
    plan: Plan, q: TensorMeta, k: TensorMeta, v: TensorMeta, scoring: Scoring, return_lse: bool, *vectors: Any
) -> Plan:
    def make_recorded() -> Plan:
        from ptxkernels.flash.autograd import Attention

        run = plan_for_training(q, k, v, scoring, *vectors)
        return functools.partial(Attention.apply, run, scoring, return_lse)

    return differentiable(plan, (q, k, v, vectors[0]), make_recorded)


def _plan_for_any_length(*arguments: Any) -> Plan | None:
    """Only for plain decoding, where nothing is copied or recorded."""
    q, k, v, causal, scale, *options = [TensorMeta.of(each) if is_array(each) else each for each in arguments]
    window, softcap, sinks, return_lse = options or (None, None, None, False)
    arrays = [each for each in (q, k, v, sinks) if each is not None]
    is_plain = all(
        isinstance(each, TensorMeta) and each.is_vectorisable() and not each.needs_autograd for each in arrays
    )
    if not is_plain or (q.gpu is None) != (device().gpu is None):
        return None
    check_dense(q, k, v)
    scoring = checked_scoring("attention", q, causal, scale, window, softcap, sinks, return_lse)
    launches = decoding_launches(q.broadcast_to(q.shape), v, scoring, bool(return_lse))
    return _with_results(for_any_length(launches.bind), q, v, bool(return_lse)) if launches else None


@functools.partial(entry_point, operator="attention", shortcut=GrowingCaches(_plan_for_any_length))
def _plan(
    q: TensorMeta,
    k: TensorMeta,
    v: TensorMeta,
    causal: bool,
    scale: float | None,
    window: Window = None,
    softcap: float | None = None,
    sinks: TensorMeta | None = None,
    return_lse: bool = False,
) -> Plan:
    check_dense(q, k, v)
    scoring = checked_scoring("attention", q, causal, scale, window, softcap, sinks, return_lse)
    plan = _with_results(plan_forward(q, k, v, sinks, scoring, bool(return_lse)), q, v, return_lse)
    return _recorded(plan, q, k, v, scoring, return_lse, sinks)


@functools.partial(entry_point, operator="varlen_attention")
def _varlen_plan(
    q: TensorMeta,
    k: TensorMeta,
    v: TensorMeta,
    cu_q: TensorMeta,
    cu_k: TensorMeta,
    causal: bool,
    scale: float | None,
    window: Window,
    softcap: float | None,
    sinks: TensorMeta | None,
    return_lse: bool,
) -> Plan:
    check_varlen(q, k, v, cu_q, cu_k)
    scoring = checked_scoring("varlen_attention", q, causal, scale, window, softcap, sinks, return_lse)
    plan = _with_results(
        plan_varlen(q, k, v, [sinks, cu_q, cu_k], scoring, bool(return_lse)), q, v, return_lse
    )
    return _recorded(plan, q, k, v, scoring, return_lse, sinks, cu_q, cu_k)


@functools.partial(entry_point, operator="paged_attention")
def _paged_plan(
    q: TensorMeta,
    k: TensorMeta,
    v: TensorMeta,
    table: TensorMeta,
    lengths: TensorMeta,
    cu_q: TensorMeta | None,
    scale: float | None,
    window: Window,
    softcap: float | None,
    sinks: TensorMeta | None,
    return_lse: bool,
    k_scale: object,
    v_scale: object,
) -> Plan:
    function = "paged_attention"
    check_paged(q, k, v, table, lengths, cu_q)
    scoring = checked_scoring(function, q, True, scale, window, softcap, sinks, return_lse)
    strides = scale_stride("k_scale", k_scale, k.shape[2]), scale_stride("v_scale", v_scale, k.shape[2])
    plan = _with_results(
        plan_paged(q, k, v, [sinks, cu_q, lengths], table, strides, scoring), q, v, return_lse
    )
    return without_derivatives(plan, (q, k, v, sinks, k_scale, v_scale), f"{function} has no backward pass")


def _from_inputs(
    function: str,
    grad: TensorMeta,
    q: TensorMeta,
    k: TensorMeta,
    v: TensorMeta,
    scoring: Scoring,
    *vectors: Any,
) -> Plan:
    require(function, FLOATS, q=q, grad=grad)
    if grad.shape != (shape := q.shape[:-1] + v.shape[-1:]):
        raise LaunchError(f"{function}: grad has shape {grad.shape}, and the result has {shape}")
    attend, no_bounds = plan_for_training(q, k, v, scoring, *vectors), [None] * (3 - len(vectors))
    differentiate = plan_backward(grad, q, k, v, scoring, None, *vectors, *no_bounds)

    def run(grad: Array, q: Array, k: Array, v: Array, *vectors: Array) -> Array:
        return differentiate(grad, q, k, v, *attend(q, k, v, *vectors), None, *vectors, *no_bounds)

    return run


@functools.partial(entry_point, operator="attention_backward")
def _backward_plan(
    grad: TensorMeta,
    q: TensorMeta,
    k: TensorMeta,
    v: TensorMeta,
    causal: bool,
    scale: float | None,
    window: Window = None,
    softcap: float | None = None,
    sinks: TensorMeta | None = None,
) -> Plan:
    check_dense(q, k, v)
    scoring = checked_scoring("attention", q, causal, scale, window, softcap, sinks, False)
    return _from_inputs("attention_backward", grad, q, k, v, scoring, sinks)


@functools.partial(entry_point, operator="varlen_attention_backward")
def _varlen_backward_plan(
    grad: TensorMeta,
    q: TensorMeta,
    k: TensorMeta,
    v: TensorMeta,
    cu_q: TensorMeta,
    cu_k: TensorMeta,
    causal: bool,
    scale: float | None,
    window: Window,
    softcap: float | None,
    sinks: TensorMeta | None,
) -> Plan:
    check_varlen(q, k, v, cu_q, cu_k)
    scoring = checked_scoring("varlen_attention", q, causal, scale, window, softcap, sinks, False)
    return _from_inputs("varlen_attention_backward", grad, q, k, v, scoring, sinks, cu_q, cu_k)
