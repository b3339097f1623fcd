# mypy: allow-subclassing-any, allow-untyped-decorators
"""The kernels as nodes of torch's autograd. Imported only when a tensor needs a gradient.

Only views of tensors are taken from torch: all arithmetic and copying is the library's own.
"""

from __future__ import annotations

import functools
import math
from typing import Any, Final

import torch
from torch.autograd.function import once_differentiable

from ptxedsl.runtime import LaunchError
from ptxkernels import flash, gemm
from ptxkernels import rows as row_kernels
from ptxkernels.copying import contiguous
from ptxkernels.gemm.activations import activation_kernel
from ptxkernels.metadata import Array, Shape, TensorMeta
from ptxkernels.plans import Plan, cached_plan
from ptxkernels.summing import plan_column_sum
from ptxtile import cdiv

_ACTIVATION_BLOCK: Final = 2048


class _Rows(torch.autograd.Function):
    @staticmethod
    def forward(
        context: Any, kind: str, run: Plan, allocate: Plan, x: Array, weight: Array, bias: Array
    ) -> Array:
        statistics = None if kind == "softmax" else allocate(x)
        out = run(x, weight, bias, statistics)
        context.kind = kind
        context.save_for_backward(out if kind == "softmax" else x, weight, statistics)
        return out

    @staticmethod
    @once_differentiable
    def backward(context: Any, grad: Array) -> tuple[Array, ...]:
        x, weight, statistics = context.saved_tensors
        plan = row_kernels.launches.plan_backward(
            context.kind, grad, x, weight, *context.needs_input_grad[4:]
        )
        return None, None, None, *plan(grad, x, weight, statistics)


class _Attention(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, run: Plan, allocate: Plan, options: tuple[bool, float], *qkv: Array) -> Array:
        logsumexp = allocate(qkv[0])
        out = run(*qkv, logsumexp)
        context.options = options
        context.save_for_backward(*qkv, out, logsumexp)
        return out

    @staticmethod
    @once_differentiable
    def backward(context: Any, grad: Array) -> tuple[Array, ...]:
        saved = context.saved_tensors
        plan = flash.launches.plan_backward(grad, *saved[:3], *context.options)
        return None, None, None, *plan(grad, *saved)


def _activation(name: str, x: Array, grad: Array | None) -> Array:
    out, size = x.new_empty(x.shape), x.numel()
    activation_kernel[(cdiv(size, _ACTIVATION_BLOCK),)](x, grad, out, size, name, _ACTIVATION_BLOCK)
    return out


@cached_plan
def _summer(terms: TensorMeta, shape: Shape, dtype: str) -> Plan:
    return plan_column_sum(math.prod(terms.shape[: len(terms.shape) - len(shape)]), terms.new(shape, dtype))


def _summed_to(terms: Array, like: Array) -> Array:
    """The sum over the axes along which `like` was broadcast."""
    shape = (1,) * (terms.ndim - like.ndim) + like.shape
    kept = [axis for axis, extent in enumerate(shape) if extent != 1]
    terms = contiguous(terms.permute([axis for axis in range(terms.ndim) if axis not in kept] + kept))
    plan = _summer(terms, tuple(shape[axis] for axis in kept), TensorMeta.of(like).dtype)
    return plan(terms).view(like.shape)


def _factor_gradient(left: Array, right: Array, like: Array, precision: str) -> Array:
    """left @ right, summed over the batch axes that `like` lacks."""
    if math.prod(like.shape[:-2]) == math.prod(torch.broadcast_shapes(left.shape[:-2], right.shape[:-2])):
        return gemm.matmul(left, right, precision=precision).view(like.shape)
    if math.prod(like.shape[:-2]) == 1:  # the batch axes join the inner one, and one product sums them all
        left, right = (contiguous(each).flatten(0, -2) for each in (left.mT, right))
        return gemm.matmul(left.mT, right, precision=precision).view(like.shape)
    return _summed_to(
        gemm.matmul(left, right, out_dtype=TensorMeta.of(like).accumulator_dtype, precision=precision), like
    )


class _Matmul(torch.autograd.Function):
    @staticmethod
    def forward(
        context: Any, activation: str | None, dtype: str, precision: str, a: Array, b: Array, bias: Array
    ) -> Array:
        product = gemm.matmul(a, b, bias=bias, out_dtype=dtype, precision=precision)
        context.options = activation, precision
        context.save_for_backward(a, b, bias, product if activation else None)
        return _activation(activation, product, None) if activation else product

    @staticmethod
    @once_differentiable
    def backward(context: Any, grad: Array) -> tuple[Array, ...]:
        (activation, precision), (a, b, bias, product) = context.options, context.saved_tensors
        if activation:
            grad = _activation(activation, product, contiguous(grad))
        right, grad = (b, grad) if b.ndim > 1 else (b.unsqueeze(-1), grad.unsqueeze(-1))
        left, grad = (a, grad) if a.ndim > 1 else (a.unsqueeze(0), grad.unsqueeze(-2))
        for_a, for_b, for_bias = context.needs_input_grad[3:]
        bias_grad = _summed_to(grad, bias) if for_bias else None
        if grad.dtype != a.dtype:
            grad = contiguous(grad, TensorMeta.of(a).dtype)
        a_grad = _factor_gradient(grad, right.mT, left, precision).view(a.shape) if for_a else None
        b_grad = _factor_gradient(left.mT, grad, right, precision).view(b.shape) if for_b else None
        return None, None, None, a_grad, b_grad, bias_grad


def rows(kind: str, run: Plan, allocate_moments: Plan) -> Plan:
    return functools.partial(_Rows.apply, kind, run, allocate_moments)


def attention(run: Plan, allocate_log_mass: Plan, causal: bool, scale: float) -> Plan:
    return functools.partial(_Attention.apply, run, allocate_log_mass, (causal, scale))


def matmul(activation: str | None, dtype: str, precision: str) -> Plan:
    return lambda a, b, out, bias, *scales: _Matmul.apply(activation, dtype, precision, a, b, bias)


def refusal(problem: str) -> Plan:
    def refuse(*given: Any) -> None:
        raise LaunchError(
            f"{problem}, and an argument requires a gradient: detach it, or use torch.no_grad()"
        )

    return refuse
