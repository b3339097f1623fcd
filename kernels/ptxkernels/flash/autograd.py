# mypy: allow-subclassing-any
"""Dense and packed attention as a node of torch's autograd. It imports torch."""

from __future__ import annotations

import math
from typing import Any, NoReturn

import torch

from ptxedsl.runtime import LaunchError
from ptxkernels.autograd import NotDifferentiable
from ptxkernels.flash.launches import plan_backward
from ptxkernels.flash.scoring import Scoring
from ptxkernels.metadata import Array
from ptxkernels.plans import Plan


def sink_gradient(grad: Array, lse_grad: Array | None, out: Array, logsumexp: Array, sinks: Array) -> Array:
    """A sink is a key whose value is zero. `logsumexp` is in base 2."""
    deltas = (grad.to(logsumexp.dtype) * out).sum(-1)
    deltas = (deltas if out.ndim == 4 else deltas.T) - (0 if lse_grad is None else lse_grad)
    weights = (sinks.to(logsumexp.dtype)[:, None] - logsumexp * math.log(2)).exp().nan_to_num(0)
    return -(weights * deltas).sum_to_size(len(sinks), 1)[:, 0].to(sinks.dtype)


class Attention(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, run: Plan, scoring: Scoring, return_lse: bool, *inputs: Array) -> Array:
        """`inputs` are q, k and v, and then may be sinks and the two arrays of bounds."""
        out, logsumexp = run(*inputs)
        context.scoring = scoring
        context.save_for_backward(out, logsumexp, *inputs, *[None] * (6 - len(inputs)))
        return (out, logsumexp * math.log(2)) if return_lse else out

    @staticmethod
    def backward(context: Any, grad: Array, lse_grad: Array | None = None) -> tuple[Array, ...]:
        out, logsumexp, q, k, v, *vectors = context.saved_tensors
        plan = plan_backward(grad, q, k, v, context.scoring, lse_grad, *vectors)
        gradients = plan(grad, q, k, v, out, logsumexp, lse_grad, *vectors)
        sink_grad = None
        if any(context.needs_input_grad[6:]):
            problem = "attention has no second derivative"
            sink_grad = NotDifferentiable.apply(
                problem, sink_gradient, grad, lse_grad, out, logsumexp, vectors[0]
            )
        return (None, None, None, *gradients, sink_grad, None, None)[: len(context.needs_input_grad)]

    @staticmethod
    def jvp(context: Any, *tangents: Array) -> NoReturn:
        raise LaunchError("attention has no forward-mode derivative")
