# mypy: allow-subclassing-any
"""matmul and its activations as nodes of torch's autograd. It imports torch.

A product's derivatives are products, which are recorded in turn, so it has derivatives of every order.
The copies and sums between them are the library's own, or torch's where they too must be recorded.
"""

from __future__ import annotations

import functools
import math
from typing import Any, Final

import torch

from ptxkernels.autograd import NotDifferentiable, is_recorded
from ptxkernels.copying import contiguous
from ptxkernels.gemm.activations import activation_kernel
from ptxkernels.metadata import Array, Shape, TensorMeta
from ptxkernels.plans import Plan, cached_plan
from ptxkernels.summing import plan_column_sum
from ptxtile import cdiv

_ACTIVATION_BLOCK: Final = 2048


def _name(dtype: Any) -> str:
    return str(dtype).removeprefix("torch.")


def _contiguous(x: Array, dtype: Any = None) -> Array:
    return x.to(dtype).contiguous() if is_recorded(x) else contiguous(x, dtype and _name(dtype))


@cached_plan
def _plan_sum(x: TensorMeta, shape: Shape, dtype: str) -> Plan:
    return plan_column_sum(math.prod(x.shape[: len(x.shape) - len(shape)]), x.new(shape, dtype))


def _summed_to(x: Array, like: Array) -> Array:
    """The sum over the axes along which `like` was broadcast."""
    if is_recorded(x):
        return x.sum_to_size(like.shape).to(like.dtype)
    shape = (1,) * (x.ndim - like.ndim) + like.shape
    kept = [axis for axis, extent in enumerate(shape) if extent != 1]
    x = contiguous(x.permute([axis for axis in range(x.ndim) if axis not in kept] + kept))
    return _plan_sum(x, tuple(shape[axis] for axis in kept), _name(like.dtype))(x).view(like.shape)


def _operand_gradient(multiply: Plan, left: Array, right: Array, like: Array) -> Array:
    """left @ right, summed over the batch axes that `like` lacks."""
    if math.prod(like.shape[:-2]) == math.prod(torch.broadcast_shapes(left.shape[:-2], right.shape[:-2])):
        return multiply(left, right).view(like.shape)
    if math.prod(like.shape[:-2]) == 1:  # the batch axes join the inner one, and one product sums them all
        left, right = (_contiguous(each).flatten(0, -2) for each in (left.mT, right))
        return multiply(left.mT, right).view(like.shape)
    return _summed_to(multiply(left, right, out_dtype=torch.promote_types(like.dtype, torch.float32)), like)


class _Matmul(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, multiply: Plan, dtype: str, a: Array, b: Array, bias: Array) -> Array:
        out = multiply(a, b, bias=bias, out_dtype=dtype)
        context.multiply, context.dtype, context.shape = multiply, dtype, out.shape
        context.set_materialize_grads(False)
        context.save_for_backward(a, b, bias)
        context.save_for_forward(a, b)
        return out

    @staticmethod
    def backward(context: Any, grad: Array) -> tuple[Array, ...]:
        if grad is None:
            return (None,) * 5
        multiply, (a, b, bias) = context.multiply, context.saved_tensors
        right, grad = (b, grad) if b.ndim > 1 else (b.unsqueeze(-1), grad.unsqueeze(-1))
        left, grad = (a, grad) if a.ndim > 1 else (a.unsqueeze(0), grad.unsqueeze(-2))
        for_a, for_b, for_bias = context.needs_input_grad[2:]
        bias_grad = _summed_to(grad, bias) if for_bias else None
        if grad.dtype != a.dtype:
            grad = _contiguous(grad, a.dtype)
        a_grad = _operand_gradient(multiply, grad, right.mT, left).view(a.shape) if for_a else None
        b_grad = _operand_gradient(multiply, left.mT, grad, right).view(b.shape) if for_b else None
        return None, None, a_grad, b_grad, bias_grad

    @staticmethod
    def jvp(context: Any, *tangents: Array) -> Array:
        (a, b), (a_tangent, b_tangent, bias_tangent) = context.saved_tensors, tangents[2:]
        pairs = [(x, y) for x, y in ((a_tangent, b), (a, b_tangent)) if x is not None and y is not None]
        products = [context.multiply(x, y, out_dtype=context.dtype) for x, y in pairs]
        if bias_tangent is not None:  # a product with a vector b has lost the bias's axis
            products.append((bias_tangent if b.ndim > 1 else bias_tangent[0]).expand(context.shape).clone())
        return functools.reduce(torch.add, products)


def _launch_activation(name: str, x: Array, grad: Array | None = None) -> Array:
    out, size, grad = x.new_empty(x.shape), x.numel(), None if grad is None else contiguous(grad)
    activation_kernel[(cdiv(size, _ACTIVATION_BLOCK),)](x, grad, out, size, name, _ACTIVATION_BLOCK)
    return out


class _Activation(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, name: str, x: Array) -> Array:
        context.activation = name
        context.save_for_backward(x)
        context.save_for_forward(x)
        return _launch_activation(name, x)

    @staticmethod
    def backward(context: Any, grad: Array) -> tuple[Array, ...]:
        return None, _Activation.jvp(context, None, grad)

    @staticmethod
    def jvp(context: Any, _: None, tangent: Array) -> Array:
        name, (x,) = context.activation, context.saved_tensors
        if not is_recorded(x, tangent):
            return _launch_activation(name, x, tangent)
        if name == "relu":
            return torch.where(x <= 0, 0, tangent)
        problem = f'matmul has no second derivative with activation="{name}"'
        return NotDifferentiable.apply(problem, functools.partial(_launch_activation, name), x, tangent)


def recorded(multiply: Plan, dtype: str, activation: str | None) -> Plan:
    """The plan for tensors that need derivatives. `multiply` is matmul, at the precision asked for."""

    def run(a: Array, b: Array, out: None, bias: Array, *scales: None) -> Array:
        product = _Matmul.apply(multiply, dtype, a, b, bias)
        return _Activation.apply(activation, product) if activation else product

    return run
