# mypy: allow-untyped-decorators
"""softmax and the norms as operators."""

from __future__ import annotations

from typing import Any

import torch
from torch import Tensor

from ptxkernels import rows
from ptxkernels.custom_ops.shared import (
    example,
    is_recorded,
    like,
    operator,
    present,
    spread,
)
from ptxkernels.rows import launches as row_launches


def traced_rows(kind: str, x: Tensor, weight: Any = None, bias: Any = None, eps: Any = None) -> Tensor:
    keeps_statistics = kind != "softmax" and is_recorded(x, weight, bias)
    return normalise(kind, x, weight, bias, eps, keeps_statistics)[0]


@operator
def normalise(
    kind: str,
    x: Tensor,
    weight: Tensor | None,
    bias: Tensor | None,
    eps: float | None,
    keeps_statistics: bool,
) -> list[Tensor]:
    """The result and, if they are kept, each row's statistics."""
    if kind == "softmax":
        return [rows.softmax(x)]
    run = (
        rows._rms_norm_plan(x, weight, eps)
        if kind == "rms_norm"
        else rows._layer_norm_plan(x, weight, bias, eps)
    )
    kept = [_new_statistics(x)] if keeps_statistics else []
    return [run(x, weight, bias, *kept), *kept]


def _new_statistics(x: Tensor) -> Tensor:
    meta = row_launches.statistics_meta(example(x))
    return x.new_empty((*x.shape[:-1], meta.shape[-1]), dtype=getattr(torch, meta.dtype))


@normalise.register_fake
def _(kind: str, x: Tensor, weight: Any, bias: Any, eps: Any, keeps_statistics: bool) -> list[Tensor]:
    return [*like(x), *([_new_statistics(x)] if keeps_statistics else [])]


@operator
def normalise_backward(
    kind: str,
    grad: Tensor,
    x: Tensor,
    weight: Tensor | None,
    bias: Tensor | None,
    eps: float | None,
    statistics: Tensor | None,
) -> list[Tensor]:
    """The gradients of x, weight and bias. For softmax, x is its result. It can do without statistics."""
    if statistics is None:
        return present(rows._backward_plan(kind, grad, x, weight, bias, eps)(grad, x, weight))
    vector_dtype = example([x, *present((weight, bias))][-1]).dtype
    run = row_launches.plan_backward(
        kind, grad, x, weight, weight is not None, bias is not None, vector_dtype
    )
    return present(run(grad, x, weight, statistics))


normalise_backward.register_fake(lambda kind, grad, x, weight, bias, *rest: like(x, weight, bias))


def traced_rows_backward(
    kind: str, grad: Tensor, x: Tensor, weight: Any, bias: Any, eps: Any, statistics: Any = None
) -> tuple[Any, ...]:
    gradients = normalise_backward(kind, grad, x, weight, bias, eps, statistics)
    return spread(gradients, [True, weight is not None, bias is not None])


def _save_rows(ctx: Any, inputs: tuple[Any, ...], output: list[Tensor]) -> None:
    ctx.kind, x, weight, bias, ctx.eps, _ = inputs
    ctx.mark_non_differentiable(*output[1:])
    ctx.save_for_backward(output[0] if ctx.kind == "softmax" else x, weight, bias, *output[1:])


def _row_gradients(ctx: Any, grads: list[Tensor]) -> tuple[Any, ...]:
    x, weight, bias, *kept = ctx.saved_tensors
    return None, *traced_rows_backward(ctx.kind, grads[0], x, weight, bias, ctx.eps, *kept), None, None


normalise.register_autograd(_row_gradients, setup_context=_save_rows)
