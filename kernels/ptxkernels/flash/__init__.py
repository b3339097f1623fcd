"""`attention` and its gradients."""

from __future__ import annotations

import functools
import math
from typing import Final

from ptxedsl.runtime import LaunchError
from ptxkernels.checks import require, require_number
from ptxkernels.flash.launches import logsumexp_meta, plan_backward, plan_forward
from ptxkernels.metadata import FLOATS, Array, TensorMeta
from ptxkernels.plans import Plan, differentiable, entry_point

LARGEST_HEAD: Final = 256


def attention(q: Array, k: Array, v: Array, causal: bool = False, scale: float | None = None) -> Array:
    """softmax(q @ kᵀ * scale) @ v, on arrays of (batch, heads, length, size).

    k and v may have fewer heads than q: each then serves a run of consecutive query heads.
    `scale` is 1/√size by default. As in torch, `causal` lets query i see keys 0 to i, so a step of
    decoding against a cache of keys is not causal.
    """
    return _plan(q, k, v, causal, scale)(q, k, v)


def attention_backward(
    grad: Array, q: Array, k: Array, v: Array, causal: bool = False, scale: float | None = None
) -> tuple[Array, Array, Array]:
    """The gradients of q, k and v, from that of attention's result. It runs the forward pass again."""
    q_grad, k_grad, v_grad = _backward_plan(grad, q, k, v, causal, scale)(grad, q, k, v)
    return q_grad, k_grad, v_grad


def _checked_scale(q: TensorMeta, k: TensorMeta, v: TensorMeta, causal: bool, scale: float | None) -> float:
    require("attention", FLOATS, q=q, k=k, v=v)
    problem = f"attention: q has shape {q.shape}, k {k.shape} and v {v.shape}"
    if not len(q.shape) == len(k.shape) == len(v.shape) == 4:
        raise LaunchError(f"{problem}: each must be (batch, heads, length, size)")
    if k.shape[:3] != v.shape[:3]:
        raise LaunchError(f"{problem}: k and v must agree in batch, heads and length")
    if (q.shape[0], q.shape[3]) != (k.shape[0], k.shape[3]):
        raise LaunchError(f"{problem}: q and k must agree in batch and size")
    if q.shape[1] % k.shape[1] if k.shape[1] else q.shape[1]:
        raise LaunchError(f"{problem}: the heads of q must be a multiple of the heads of k")
    if not all(1 <= meta.shape[3] <= LARGEST_HEAD for meta in (q, v)):
        raise LaunchError(f"{problem}: a head's size must be from 1 to {LARGEST_HEAD}")
    if causal not in (True, False):
        raise LaunchError(f"attention: causal must be True or False, not {causal}")
    return 1 / math.sqrt(q.shape[3]) if scale is None else require_number("attention", "scale", scale)


@functools.partial(entry_point, operator="attention")
def _plan(q: TensorMeta, k: TensorMeta, v: TensorMeta, causal: bool, scale: float | None) -> Plan:
    scale = _checked_scale(q, k, v, causal, scale)
    attend, allocate = (
        plan_forward(q, k, v, bool(causal), scale),
        q.new(q.shape[:3] + v.shape[3:]).allocator(),
    )

    def run(q: Array, k: Array, v: Array, logsumexp: Array | None = None) -> Array:
        out = allocate(q)
        attend(q, k, v, out, logsumexp)
        return out

    def make_recorded() -> Plan:
        from ptxkernels.flash.autograd import Attention

        return functools.partial(Attention.apply, run, logsumexp_meta(q).allocator(), (bool(causal), scale))

    return differentiable(run, (q, k, v), make_recorded)


@functools.partial(entry_point, operator="attention_backward")
def _backward_plan(
    grad: TensorMeta, q: TensorMeta, k: TensorMeta, v: TensorMeta, causal: bool, scale: float | None
) -> Plan:
    scale = _checked_scale(q, k, v, causal, scale)
    result = q.new(q.shape[:3] + v.shape[3:])
    require("attention_backward", FLOATS, q=q, grad=grad)
    if grad.shape != result.shape:
        raise LaunchError(
            f"attention_backward: grad has shape {grad.shape}, and the result has {result.shape}"
        )
    attend = plan_forward(q, k, v, bool(causal), scale)
    differentiate = plan_backward(grad, q, k, v, bool(causal), scale)
    allocators = (result.allocator(), logsumexp_meta(q).allocator())

    def run(grad: Array, q: Array, k: Array, v: Array) -> Array:
        results = [allocate(q) for allocate in allocators]
        attend(q, k, v, *results)
        return differentiate(grad, q, k, v, *results)

    return run
