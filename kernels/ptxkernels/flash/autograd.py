# mypy: allow-subclassing-any
"""Attention as a node of torch's autograd. It imports torch."""

from __future__ import annotations

from typing import Any, NoReturn

import torch

from ptxedsl.runtime import LaunchError
from ptxkernels.flash.launches import plan_backward
from ptxkernels.metadata import Array
from ptxkernels.plans import Plan


class Attention(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, run: Plan, allocate: Plan, options: tuple[bool, float], *qkv: Array) -> Array:
        logsumexp = allocate(qkv[0])
        out = run(*qkv, logsumexp)
        context.options = options
        context.save_for_backward(*qkv, out, logsumexp)
        return out

    @staticmethod
    def backward(context: Any, grad: Array) -> tuple[Array, ...]:
        saved = context.saved_tensors
        return None, None, None, *plan_backward(grad, *saved[:3], *context.options)(grad, *saved)

    @staticmethod
    def jvp(context: Any, *tangents: Array) -> NoReturn:
        raise LaunchError("attention has no forward-mode derivative")
