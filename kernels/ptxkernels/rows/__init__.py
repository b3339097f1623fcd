"""`softmax`, `rms_norm` and `layer_norm` over the last axis, and their gradients."""

from __future__ import annotations

import functools
from typing import Final

import numpy as np

from ptxedsl.runtime import LaunchError
from ptxkernels.checks import require, require_number
from ptxkernels.metadata import FLOATS, Array, TensorMeta
from ptxkernels.plans import Plan, differentiable, entry_point
from ptxkernels.rows.launches import plan_backward, plan_forward, statistics_meta

LONGEST_ROW: Final = 2**26


def softmax(x: Array) -> Array:
    """exp(x) / sum(exp(x)) along the last axis."""
    return _softmax_plan(x)(x, None, None)


def rms_norm(x: Array, weight: Array | None = None, eps: float | None = None) -> Array:
    """x / sqrt(mean(x²) + eps) * weight. By default eps is the epsilon of float32, or of float64 for that."""
    return _rms_norm_plan(x, weight, eps)(x, weight, None)


def layer_norm(x: Array, weight: Array | None = None, bias: Array | None = None, eps: float = 1e-5) -> Array:
    """(x - mean(x)) / sqrt(var(x) + eps) * weight + bias."""
    return _layer_norm_plan(x, weight, bias, eps)(x, weight, bias)


def softmax_backward(grad: Array, result: Array) -> Array:
    """The gradient of x, from softmax(x) and the gradient of that."""
    return _backward_plan("softmax", grad, result, None, None, 0.0)(grad, result, None)[0]


def rms_norm_backward(
    grad: Array, x: Array, weight: Array | None = None, eps: float | None = None
) -> tuple[Array, Array | None]:
    """The gradients of x and weight, from that of rms_norm's result."""
    x_grad, weight_grad, _ = _backward_plan("rms_norm", grad, x, weight, None, eps)(grad, x, weight)
    return x_grad, weight_grad


def layer_norm_backward(
    grad: Array, x: Array, weight: Array | None = None, bias: Array | None = None, eps: float = 1e-5
) -> tuple[Array, Array | None, Array | None]:
    """The gradients of x, weight and bias, from that of layer_norm's result."""
    x_grad, weight_grad, bias_grad = _backward_plan("layer_norm", grad, x, weight, bias, eps)(grad, x, weight)
    return x_grad, weight_grad, bias_grad


def _checked_eps(
    kind: str, x: TensorMeta, weight: TensorMeta | None, bias: TensorMeta | None, eps: float | None
) -> float:
    vectors = {name: meta for name, meta in (("weight", weight), ("bias", bias)) if meta is not None}
    require(kind, FLOATS, x=x)
    if vectors:
        first = next(iter(vectors.values()))
        is_wider = x.itemsize == 2 and isinstance(first, TensorMeta) and first.dtype == "float32"
        require(kind, FLOATS, **({} if is_wider else {"x": x}), **vectors)
    if not x.shape or x.shape[-1] > LONGEST_ROW:
        raise LaunchError(f"{kind}: x has shape {x.shape}, and needs a last axis of at most {LONGEST_ROW:,}")
    for name, meta in vectors.items():
        if meta.shape != x.shape[-1:]:
            raise LaunchError(
                f"{kind}: {name} has shape {meta.shape}, and x of shape {x.shape} needs {x.shape[-1:]}"
            )
    return float(np.finfo(x.accumulator_dtype).eps) if eps is None else require_number(kind, "eps", eps)


def _plan(
    kind: str, x: TensorMeta, weight: TensorMeta | None, bias: TensorMeta | None, eps: float | None
) -> Plan:
    normalise = plan_forward(kind, x, weight, bias, _checked_eps(kind, x, weight, bias, eps))
    allocate = x.new(x.shape).allocator()

    def run(x: Array, weight: Array | None, bias: Array | None, statistics: Array | None = None) -> Array:
        out = allocate(x)
        normalise(x, weight, bias, out, statistics)
        return out

    def make_recorded() -> Plan:
        from ptxkernels.rows.autograd import Normalise

        return functools.partial(Normalise.apply, kind, run, statistics_meta(x).allocator())

    return differentiable(run, (x, weight, bias), make_recorded)


_softmax_plan = entry_point(lambda x: _plan("softmax", x, None, None, 0.0), operator="softmax")
_rms_norm_plan = entry_point(
    lambda x, weight, eps: _plan("rms_norm", x, weight, None, eps), operator="rms_norm"
)
_layer_norm_plan = entry_point(
    lambda x, weight, bias, eps: _plan("layer_norm", x, weight, bias, eps), operator="layer_norm"
)


@functools.partial(entry_point, operator="rows_backward")
def _backward_plan(
    kind: str,
    grad: TensorMeta,
    x: TensorMeta,
    weight: TensorMeta | None,
    bias: TensorMeta | None,
    eps: float | None,
) -> Plan:
    name = f"{kind}_backward"
    measure = plan_forward(kind, x, None, None, _checked_eps(name, x, weight, bias, eps))
    require(name, FLOATS, x=x, grad=grad)
    if grad.shape != x.shape:
        raise LaunchError(f"{name}: grad has shape {grad.shape}, and the result has {x.shape}")
    allocate = statistics_meta(x).allocator()
    wanted = (weight is not None, bias is not None)
    differentiate = plan_backward(kind, grad, x, weight, *wanted, (weight or bias or x).dtype)

    def run(grad: Array, x: Array, weight: Array | None) -> Array:
        statistics = None
        if kind != "softmax":
            statistics = allocate(x)
            measure(x, None, None, None, statistics)
        return differentiate(grad, x, weight, statistics)

    return run
