# mypy: allow-subclassing-any
"""grouped_matmul as a node of torch's autograd. It imports torch."""

from __future__ import annotations

from typing import Any, NoReturn

import torch

from ptxedsl.runtime import LaunchError
from ptxkernels.metadata import Array
from ptxkernels.plans import Plan


class GroupedMatmul(torch.autograd.Function):
    @staticmethod
    def forward(
        context: Any, run: Plan, find_backward: Plan, a: Array, b: Array, ends: Array, *scales: None
    ) -> Array:
        context.find_backward = find_backward
        context.save_for_backward(a, b, ends)
        return run(a, b, ends)

    @staticmethod
    def backward(context: Any, grad: Array) -> tuple[Array, ...]:
        arrays = (grad, *context.saved_tensors)
        gradients = context.find_backward(*arrays, *context.needs_input_grad[2:4])(*arrays)
        return None, None, *gradients, None, None, None

    @staticmethod
    def jvp(context: Any, *tangents: Array) -> NoReturn:
        raise LaunchError("grouped_matmul has no forward-mode derivative")
