# mypy: allow-subclassing-any
"""softmax and the norms as a node of torch's autograd. It imports torch."""

from __future__ import annotations

from typing import Any

import torch

from ptxedsl.runtime import LaunchError
from ptxkernels.metadata import Array
from ptxkernels.plans import Plan
from ptxkernels.rows.launches import plan_backward


class Normalise(torch.autograd.Function):
    @staticmethod
    def forward(
        context: Any, kind: str, run: Plan, allocate: Plan, x: Array, weight: Array, bias: Array
    ) -> Array:
        statistics = None if kind == "softmax" else allocate(x)
        out = run(x, weight, bias, statistics)
        context.kind, vector = kind, bias if weight is None else weight
        context.vector_dtype = None if vector is None else str(vector.dtype).removeprefix("torch.")
        context.save_for_backward(out if kind == "softmax" else x, weight, statistics)
        if kind == "softmax":
            context.save_for_forward(out)
        return out

    @staticmethod
    def backward(context: Any, grad: Array) -> tuple[Array, ...]:
        x, weight, statistics = context.saved_tensors
        plan = plan_backward(
            context.kind, grad, x, weight, *context.needs_input_grad[4:], context.vector_dtype
        )
        return None, None, None, *plan(grad, x, weight, statistics)

    @staticmethod
    def jvp(context: Any, *tangents: Array) -> Array:
        if context.kind != "softmax":
            raise LaunchError(f"{context.kind} has no forward-mode derivative")
        tangent, (out,) = tangents[3], context.saved_tensors  # softmax's Jacobian is symmetric
        return plan_backward("softmax", tangent, out, None, False, False)(tangent, out, None, None)[0]
