# mypy: allow-untyped-decorators
"""Dense, packed and paged attention as operators."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from ptxedsl.runtime import LaunchError
from ptxkernels import flash
from ptxkernels.custom_ops.shared import (
    either,
    example,
    is_recorded,
    like,
    operator,
    present,
    refuse_gradients,
    split_scales,
)
from ptxkernels.flash import launches as flash_launches
from ptxkernels.flash.autograd import sink_gradient
from ptxkernels.flash.scoring import checked_scoring
from ptxkernels.plans import cached_plan, entry_point

_LN2 = math.log(2)
_scoring = cached_plan(lambda *arguments: checked_scoring("attention", *arguments))
_training_plan = entry_point(flash.plan_for_training)


def _pack_window(window: Any) -> list[int]:
    """A width, or two sides, of which -1 is endless."""
    if isinstance(window, (tuple, list)):
        left, right = window
        return [-1 if left is None else left, -1 if right is None else right]
    return [-1, -1] if window is None else [window]


def _window(packed: Sequence[int]) -> Any:
    return tuple(packed) if len(packed) > 1 else packed[0]


def _results(q: Tensor, v: Tensor, with_logsumexp: bool) -> list[Tensor]:
    dtype = getattr(torch, flash_launches.logsumexp_meta(example(q)).dtype)
    logsumexp = q.new_empty(q.shape[:3] if q.ndim == 4 else (q.shape[1], q.shape[0]), dtype=dtype)
    return [q.new_empty((*q.shape[:-1], v.shape[-1])), logsumexp][: 1 + with_logsumexp]


def traced_attention(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    bounds: Sequence[Tensor],
    causal: bool,
    scale: Any,
    window: Any = None,
    softcap: Any = None,
    sinks: Any = None,
    return_lse: bool = False,
) -> Any:
    """`bounds` are those of packed queries and keys, or empty."""
    is_trained = is_recorded(q, k, v, sinks)
    cu_q, cu_k = bounds or (None, None)
    results = attention(
        q, k, v, sinks, cu_q, cu_k, causal, scale, _pack_window(window), softcap, return_lse, is_trained
    )
    if not return_lse:
        return results[0]
    return results[0], results[1] * _LN2 if is_trained else results[1]


@operator
def attention(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    sinks: Tensor | None,
    cu_q: Tensor | None,
    cu_k: Tensor | None,
    causal: bool,
    scale: float | None,
    window: list[int],
    softcap: float | None,
    return_lse: bool,
    is_trained: bool,
) -> list[Tensor]:
    """For training it always gives the logsumexp too, and in base 2."""
    bounds, options = present([cu_q, cu_k]), (causal, scale, _window(window), softcap, sinks, return_lse)
    plan = (flash._varlen_plan if bounds else flash._plan)(q, k, v, *bounds, *options)  # it checks them
    if is_trained:
        plan = _training_plan(q, k, v, _scoring(q, *options), sinks, *bounds)
    results = plan(q, k, v, sinks, *bounds)
    return list(results) if return_lse or is_trained else [results]


attention.register_fake(lambda q, k, v, *rest: _results(q, v, rest[-2] or rest[-1]))


def traced_attention_backward(
    grad: Tensor,
    q: Tensor,
    k: Tensor,
    v: Tensor,
    bounds: Sequence[Tensor],
    causal: bool,
    scale: Any,
    window: Any = None,
    softcap: Any = None,
    sinks: Any = None,
) -> Any:
    cu_q, cu_k = bounds or (None, None)
    return attention_backward(
        grad, q, k, v, sinks, cu_q, cu_k, causal, scale, _pack_window(window), softcap, [], None
    )


@operator
def attention_backward(
    grad: Tensor,
    q: Tensor,
    k: Tensor,
    v: Tensor,
    sinks: Tensor | None,
    cu_q: Tensor | None,
    cu_k: Tensor | None,
    causal: bool,
    scale: float | None,
    window: list[int],
    softcap: float | None,
    results: list[Tensor],
    lse_grad: Tensor | None,
) -> list[Tensor]:
    """`results` are those of `attention` for training. With none, it runs the forward pass again."""
    bounds, options = present([cu_q, cu_k]), (causal, scale, _window(window), softcap, sinks)
    if not results:
        find = flash._varlen_backward_plan if bounds else flash._backward_plan
        return list(find(grad, q, k, v, *bounds, *options)(grad, q, k, v, sinks, *bounds))
    plan = flash_launches.plan_backward(
        grad, q, k, v, _scoring(q, *options, False), lse_grad, sinks, cu_q, cu_k
    )
    return list(plan(grad, q, k, v, *results, lse_grad, sinks, cu_q, cu_k))


attention_backward.register_fake(lambda grad, q, k, v, *rest: like(q, k, v))


def _save(ctx: Any, inputs: tuple[Any, ...], output: list[Tensor]) -> None:
    *ctx.options, ctx.return_lse, is_trained = inputs[6:]
    if not is_trained:
        raise LaunchError("the attention operator has a backward pass only with is_trained")
    ctx.save_for_backward(*inputs[:6], *output)


def _gradients(ctx: Any, grads: list[Tensor]) -> tuple[Any, ...]:
    *inputs, out, logsumexp = ctx.saved_tensors
    lse_grad = grads[1] / _LN2 if ctx.return_lse else None
    gradients = attention_backward(grads[0], *inputs, *ctx.options, [out, logsumexp], lse_grad)
    for_sinks = (
        sink_gradient(grads[0], lse_grad, out, logsumexp, inputs[3]) if ctx.needs_input_grad[3] else None
    )
    return *gradients, for_sinks, *[None] * 8


attention.register_autograd(_gradients, setup_context=_save)


def traced_paged_attention(scales: Sequence[Any], *arguments: Any) -> Any:
    *arrays, scale, window, softcap, sinks, return_lse, _, _ = arguments
    refuse_gradients("paged_attention has no backward pass", *arrays, sinks, *scales)
    results = paged_attention(
        *arrays, scale, _pack_window(window), softcap, sinks, return_lse, *split_scales(scales)
    )
    return tuple(results) if return_lse else results[0]


@operator
def paged_attention(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    table: Tensor,
    lengths: Tensor,
    cu_q: Tensor | None,
    scale: float | None,
    window: list[int],
    softcap: float | None,
    sinks: Tensor | None,
    return_lse: bool,
    k_scales: Tensor | None,
    v_scales: Tensor | None,
    k_scale: float | None,
    v_scale: float | None,
) -> list[Tensor]:
    results = flash.paged_attention(
        *(q, k, v, table, lengths, cu_q, scale),
        window=_window(window),
        softcap=softcap,
        sinks=sinks,
        return_lse=return_lse,
        k_scale=either(k_scales, k_scale),
        v_scale=either(v_scales, v_scale),
    )
    return list(results) if return_lse else [results]


paged_attention.register_fake(lambda q, k, v, *rest: _results(q, v, rest[-5]))
