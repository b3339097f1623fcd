# mypy: allow-untyped-decorators
"""The library as operators of torch, `torch.ops.ptxkernels`, which is how a compiled function calls it.

It imports torch, and is itself imported only when torch first traces a call. An operator's body is the eager
call, and so makes the same checks.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from types import SimpleNamespace
from typing import Any

import torch
from torch import Tensor

from ptxedsl.runtime import TORCH, LaunchError
from ptxkernels import autocast, convolution, flash, gemm, rows
from ptxkernels.flash import launches as flash_launches
from ptxkernels.flash.scoring import Scoring
from ptxkernels.gemm import autograd as gemm_autograd
from ptxkernels.gemm.activations import ACTIVATIONS
from ptxkernels.metadata import TensorMeta
from ptxkernels.plans import Plan, entry_point
from ptxkernels.rows import launches as row_launches


def plan(operator: str, arguments: Sequence[Any]) -> Plan:
    """What torch traces in place of the look-up of a plan for these arguments."""
    converted = autocast.cast(torch, operator, arguments)
    if operator == "matmul":  # only the call of its plan has the values of float scales
        return lambda a, b, out, bias, *scales: _traced_matmul(scales, *converted)
    return lambda *given: _TRACED[operator](*converted)


def _operator(function: Any) -> Any:
    return torch.library.custom_op(f"ptxkernels::{function.__name__}", function, mutates_args=())


def _is_recorded(*tensors: Any) -> bool:
    return torch.is_grad_enabled() and any(
        isinstance(each, Tensor) and each.requires_grad for each in tensors
    )


def _present(tensors: Sequence[Tensor | None]) -> list[Tensor]:
    """An operator cannot return None."""
    return [each for each in tensors if each is not None]


def _spread(tensors: Sequence[Tensor], wanted: Sequence[bool]) -> tuple[Tensor | None, ...]:
    """The inverse of `_present`."""
    return tuple([tensors[sum(wanted[:at])] if is_wanted else None for at, is_wanted in enumerate(wanted)])


def _like(*tensors: Tensor | None) -> list[Tensor]:
    return [each.new_empty(each.shape) for each in _present(tensors)]


def _example(x: Tensor) -> TensorMeta:
    """For the rules that depend only on a tensor's type and rank. Its real extents may be symbols."""
    ones = (1,) * x.ndim
    return TensorMeta(ones, ones, str(x.dtype).removeprefix("torch."), x.itemsize, True, None, TORCH)


# matmul


def _traced_matmul(
    scales: Sequence[Any],
    a: Tensor,
    b: Tensor,
    out: Tensor | None,
    bias: Tensor | None = None,
    activation: str | None = None,
    scale_a: object = None,
    scale_b: object = None,
    out_dtype: Any = None,
    precision: str = "float32",
    fast_accum: bool = False,
) -> Tensor:
    is_recorded, is_scaled = _is_recorded(a, b, bias, out, *scales), any(each is not None for each in scales)
    if is_recorded and (out is not None or is_scaled or a.element_size() == 1):
        raise LaunchError("matmul has no backward pass with out=, scales or 8-bit types")
    if out_dtype is None and out is not None and a.element_size() == 1:
        out_dtype = out.dtype
    arrays = [each if isinstance(each, Tensor) else None for each in scales]
    numbers = [None if each is None or isinstance(each, Tensor) else float(each) for each in scales]
    named = None if out_dtype is None else str(out_dtype).removeprefix("torch.")
    fused = None if is_recorded else activation  # the backward pass needs the product itself
    result = matmul(a, b, bias, fused, *arrays, *numbers, named, precision, fast_accum)
    if out is None:
        return result if fused == activation else activate(activation, result, None)
    if out.shape != result.shape or out.dtype != result.dtype:
        raise LaunchError("matmul: out must have the product's shape and dtype")
    return out.copy_(result)


@_operator
def matmul(
    a: Tensor,
    b: Tensor,
    bias: Tensor | None,
    activation: str | None,
    scales_a: Tensor | None,
    scales_b: Tensor | None,
    scale_a: float | None,
    scale_b: float | None,
    out_dtype: str | None,
    precision: str,
    fast_accum: bool,
) -> Tensor:
    return gemm.matmul(
        a,
        b,
        bias=bias,
        activation=activation,
        scale_a=scale_a if scales_a is None else scales_a,
        scale_b=scale_b if scales_b is None else scales_b,
        out_dtype=out_dtype,
        precision=precision,
        fast_accum=fast_accum,
    )


@matmul.register_fake
def _(a: Tensor, b: Tensor, bias: Tensor | None, activation: str | None, *rest: Any) -> Tensor:
    *scales, out_dtype, _, _ = rest
    needs_floats = any(each is not None for each in scales) or activation not in (None, "relu")
    dtype = gemm._result_type(_example(a), None, out_dtype, needs_floats)
    shape = (*torch.broadcast_shapes(a.shape[:-2], b.shape[:-2]), *a.shape[-2:-1], *b.shape[1:][-1:])
    return a.new_empty(shape, dtype=getattr(torch, dtype))


@_operator
def matmul_backward(
    grad: Tensor, a: Tensor, b: Tensor, bias: Tensor | None, precision: str, wanted: list[bool]
) -> list[Tensor]:
    def multiply(left: Tensor, right: Tensor, out_dtype: Any = None) -> Tensor:
        return gemm.matmul(left, right, out_dtype=out_dtype or left.dtype, precision=precision)

    context = SimpleNamespace(multiply=multiply, saved_tensors=(a, b, bias), needs_input_grad=[0, 0, *wanted])
    return _present(gemm_autograd._Matmul.backward(context, grad))


@matmul_backward.register_fake
def _(grad: Tensor, a: Tensor, b: Tensor, bias: Tensor | None, precision: str, wanted: list[bool]) -> Any:
    return _like(*[each for each, is_wanted in zip((a, b, bias), wanted, strict=True) if is_wanted])


def _save_matmul(ctx: Any, inputs: tuple[Any, ...], output: Tensor) -> None:
    if any(each is not None for each in inputs[3:8]):
        raise LaunchError("the matmul operator has no backward pass with an activation or scales")
    ctx.save_for_backward(*inputs[:3])
    ctx.precision = inputs[-2]


def _matmul_gradients(ctx: Any, grad: Tensor) -> tuple[Any, ...]:
    wanted = list(ctx.needs_input_grad[:3])
    return *_spread(matmul_backward(grad, *ctx.saved_tensors, ctx.precision, wanted), wanted), *[None] * 8


matmul.register_autograd(_matmul_gradients, setup_context=_save_matmul)


@_operator
def activate(name: str, x: Tensor, grad: Tensor | None) -> Tensor:
    """The activation of a row-major x or, given `grad`, its gradient."""
    if name not in ACTIVATIONS:
        raise LaunchError(f"matmul: there is no activation {name!r}")
    return gemm_autograd._launch_activation(name, x.contiguous(), grad)


def _save_activation(ctx: Any, inputs: tuple[Any, ...], output: Tensor) -> None:
    ctx.activation = inputs[0]
    ctx.save_for_backward(inputs[1])


activate.register_fake(lambda name, x, grad: x.new_empty(x.shape))
activate.register_autograd(
    lambda ctx, grad: (None, activate(ctx.activation, *ctx.saved_tensors, grad), None),
    setup_context=_save_activation,
)


# softmax and the norms


def _traced_rows(kind: str, x: Tensor, weight: Any = None, bias: Any = None, eps: Any = None) -> Tensor:
    keeps_statistics = kind != "softmax" and _is_recorded(x, weight, bias)
    return normalise(kind, x, weight, bias, eps, keeps_statistics)[0]


@_operator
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
    meta = row_launches.statistics_meta(_example(x))
    return x.new_empty((*x.shape[:-1], meta.shape[-1]), dtype=getattr(torch, meta.dtype))


@normalise.register_fake
def _(kind: str, x: Tensor, weight: Any, bias: Any, eps: Any, keeps_statistics: bool) -> list[Tensor]:
    return [*_like(x), *([_new_statistics(x)] if keeps_statistics else [])]


@_operator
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
        return _present(rows._backward_plan(kind, grad, x, weight, bias, eps)(grad, x, weight))
    vector_dtype = _example([x, *_present((weight, bias))][-1]).dtype
    run = row_launches.plan_backward(
        kind, grad, x, weight, weight is not None, bias is not None, vector_dtype
    )
    return _present(run(grad, x, weight, statistics))


normalise_backward.register_fake(lambda kind, grad, x, weight, bias, *rest: _like(x, weight, bias))


def _traced_rows_backward(
    kind: str, grad: Tensor, x: Tensor, weight: Any, bias: Any, eps: Any, statistics: Any = None
) -> tuple[Any, ...]:
    gradients = normalise_backward(kind, grad, x, weight, bias, eps, statistics)
    return _spread(gradients, [True, weight is not None, bias is not None])


def _save_rows(ctx: Any, inputs: tuple[Any, ...], output: list[Tensor]) -> None:
    ctx.kind, x, weight, bias, ctx.eps, _ = inputs
    ctx.mark_non_differentiable(*output[1:])
    ctx.save_for_backward(output[0] if ctx.kind == "softmax" else x, weight, bias, *output[1:])


def _row_gradients(ctx: Any, grads: list[Tensor]) -> tuple[Any, ...]:
    x, weight, bias, *kept = ctx.saved_tensors
    return None, *_traced_rows_backward(ctx.kind, grads[0], x, weight, bias, ctx.eps, *kept), None, None


normalise.register_autograd(_row_gradients, setup_context=_save_rows)


# attention


@_operator
def attention(
    q: Tensor, k: Tensor, v: Tensor, causal: bool, scale: float | None, keeps_logsumexp: bool
) -> list[Tensor]:
    plan = flash._plan(q, k, v, causal, scale)  # which checks the arguments
    if not keeps_logsumexp:
        return [plan(q, k, v)]
    return list(_training_plan(q, k, v, _scoring(q, causal, scale), None)(q, k, v))


_training_plan = entry_point(flash.plan_for_training)


def _scoring(q: Tensor, causal: bool, scale: float | None) -> Scoring:
    return Scoring(1 / math.sqrt(q.shape[-1]) if scale is None else scale, None, 0 if causal else None)


def _new_logsumexp(q: Tensor) -> Tensor:
    return q.new_empty(q.shape[:3], dtype=getattr(torch, flash_launches.logsumexp_meta(_example(q)).dtype))


@attention.register_fake
def _(q: Tensor, k: Tensor, v: Tensor, causal: bool, scale: Any, keeps_logsumexp: bool) -> list[Tensor]:
    return [q.new_empty((*q.shape[:3], v.shape[-1])), *([_new_logsumexp(q)] if keeps_logsumexp else [])]


@_operator
def attention_backward(
    grad: Tensor, q: Tensor, k: Tensor, v: Tensor, causal: bool, scale: float | None, results: list[Tensor]
) -> list[Tensor]:
    """`results` are those of `attention`. With none, it runs the forward pass again."""
    if not results:
        return list(flash.attention_backward(grad, q, k, v, causal, scale))
    plan = flash_launches.plan_backward(grad, q, k, v, _scoring(q, causal, scale), *[None] * 4)
    return list(plan(grad, q, k, v, *results, *[None] * 4))


attention_backward.register_fake(lambda grad, q, k, v, *rest: _like(q, k, v))


def _save_attention(ctx: Any, inputs: tuple[Any, ...], output: list[Tensor]) -> None:
    ctx.options = inputs[3:5]
    ctx.mark_non_differentiable(*output[1:])
    ctx.save_for_backward(*inputs[:3], *(output if len(output) > 1 else ()))


def _attention_gradients(ctx: Any, grads: list[Tensor]) -> tuple[Any, ...]:
    q, k, v, *results = ctx.saved_tensors
    return *attention_backward(grads[0], q, k, v, *ctx.options, results), None, None, None


attention.register_autograd(_attention_gradients, setup_context=_save_attention)


# conv2d


def _traced_conv2d(x: Tensor, weight: Tensor, bias: Any, stride: Any, padding: Any, dilation: Any) -> Tensor:
    if _is_recorded(x, weight, bias):
        raise LaunchError("conv2d has no backward pass: detach its arguments, or use torch.no_grad()")
    is_same = padding == "same"
    pairs = [_pair(each) for each in (stride, 0 if is_same or padding == "valid" else padding, dilation)]
    return conv2d(x, weight, bias, *pairs, is_same)


def _pair(value: Any) -> list[int]:
    return list(value) if isinstance(value, (tuple, list)) else [value]


@_operator
def conv2d(
    x: Tensor,
    weight: Tensor,
    bias: Tensor | None,
    stride: list[int],
    padding: list[int],
    dilation: list[int],
    is_same: bool,
) -> Tensor:
    return convolution.conv2d(
        x, weight, bias, tuple(stride), "same" if is_same else tuple(padding), tuple(dilation)
    )


@conv2d.register_fake
def _(
    x: Tensor, weight: Tensor, bias: Any, stride: Any, padding: Any, dilation: Any, is_same: bool
) -> Tensor:
    image = [
        size if is_same else (size + 2 * padding[at] - (taps - 1) * dilation[at] - 1) // stride[at] + 1
        for at, size, taps in zip((0, -1), x.shape[-2:], weight.shape[2:], strict=True)
    ]
    dtype, batch, filters = torch.int32 if x.dtype == torch.int8 else x.dtype, x.shape[:-3], weight.shape[0]
    if x.shape[-3] > 1 and x.stride(-3) == 1 and x.shape[-2] * x.shape[-1] > 1:  # channels last
        return x.new_empty((*batch, *image, filters), dtype=dtype).movedim(-1, -3)
    return x.new_empty((*batch, filters, *image), dtype=dtype)


_TRACED: dict[str, Plan] = {
    "softmax": lambda x: _traced_rows("softmax", x),
    "rms_norm": lambda x, weight, eps: _traced_rows("rms_norm", x, weight, None, eps),
    "layer_norm": lambda *arguments: _traced_rows("layer_norm", *arguments),
    "rows_backward": _traced_rows_backward,
    "attention": lambda q, k, v, *options: attention(q, k, v, *options, _is_recorded(q, k, v))[0],
    "attention_backward": lambda *arguments: attention_backward(*arguments, []),
    "conv2d": _traced_conv2d,
}
