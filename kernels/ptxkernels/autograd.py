# mypy: allow-subclassing-any
"""What keeps torch from taking a derivative that the library lacks for zero. It imports torch."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NoReturn

import torch
from torch.autograd import forward_ad

from ptxedsl.runtime import LaunchError
from ptxkernels.metadata import Array


class NotDifferentiable(torch.autograd.Function):
    """Runs a plan whose results join the graph, and raises `problem` if their derivative is ever needed."""

    @staticmethod
    def forward(context: Any, problem: str, plan: Callable[..., Any], *tensors: Array) -> Any:
        context.problem = problem
        return plan(*tensors)

    @staticmethod
    def backward(context: Any, *grads: Array) -> NoReturn:
        raise LaunchError(context.problem)

    jvp = backward


def is_recorded(*tensors: Array) -> bool:
    """Would torch differentiate an operation on these, in either mode?"""
    is_recording = torch.is_grad_enabled()
    return any(
        (is_recording and each.requires_grad) or forward_ad.unpack_dual(each).tangent is not None
        for each in tensors
    )
