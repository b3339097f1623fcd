# mypy: allow-untyped-decorators
"""`matmul` as operators."""

from __future__ import annotations

from collections.abc import Sequence
from types import SimpleNamespace
from typing import Any

import torch
from torch import Tensor

from ptxedsl.runtime import LaunchError
from ptxkernels import gemm
from ptxkernels.custom_ops.shared import (
    either,
    example,
    is_recorded,
    like,
    operator,
    pack_format,
    present,
    refuse_gradients,
    split_scales,
    spread,
    weight_of,
    weight_shape,
)
from ptxkernels.gemm import autograd as gemm_autograd
from ptxkernels.gemm.activations import ACTIVATIONS
from ptxkernels.quantization.formats import Format


def traced_matmul(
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
    format: Format | None = None,
) -> Tensor:
    is_trained = is_recorded(a, b, bias, out, *scales)
    if out is not None or any(each is not None for each in scales) or a.element_size() == 1:
        problem = "matmul has no backward pass with out=, scales, 8-bit types or a quantised weight"
        refuse_gradients(problem, a, b, bias, out, *scales)
    if out_dtype is None and out is not None and a.element_size() == 1:
        out_dtype = out.dtype
    named = None if out_dtype is None else str(out_dtype).removeprefix("torch.")
    fused = None if is_trained else activation  # the backward pass needs the product itself
    result = matmul(
        a, b, bias, fused, *split_scales(scales), named, precision, fast_accum, *pack_format(format)
    )
    if out is None:
        return result if fused == activation else activate(activation, result, None)
    if out.shape != result.shape or out.dtype != result.dtype:
        raise LaunchError("matmul: out must have the product's shape and dtype")
    return out.copy_(result)


@operator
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
    format_names: str,
    format_sizes: list[int],
) -> Tensor:
    return gemm.matmul(
        a,
        weight_of(b, scales_b, format_names, format_sizes),
        bias=bias,
        activation=activation,
        scale_a=either(scales_a, scale_a),
        scale_b=None if format_names else either(scales_b, scale_b),
        out_dtype=out_dtype,
        precision=precision,
        fast_accum=fast_accum,
    )


@matmul.register_fake
def _(a: Tensor, b: Tensor, bias: Tensor | None, activation: str | None, *rest: Any) -> Tensor:
    *scales, out_dtype, _, _, _, format_sizes = rest
    needs_floats = any(each is not None for each in scales) or activation not in (None, "relu")
    dtype = gemm._result_type(example(a), None, out_dtype, needs_floats)
    right = weight_shape(b, format_sizes)
    shape = (*torch.broadcast_shapes(a.shape[:-2], right[:-2]), *a.shape[-2:-1], *right[1:][-1:])
    return a.new_empty(shape, dtype=getattr(torch, dtype))


@operator
def matmul_backward(
    grad: Tensor, a: Tensor, b: Tensor, bias: Tensor | None, precision: str, wanted: list[bool]
) -> list[Tensor]:
    def multiply(left: Tensor, right: Tensor, out_dtype: Any = None) -> Tensor:
        return gemm.matmul(left, right, out_dtype=out_dtype or left.dtype, precision=precision)

    context = SimpleNamespace(multiply=multiply, saved_tensors=(a, b, bias), needs_input_grad=[0, 0, *wanted])
    return present(gemm_autograd._Matmul.backward(context, grad))


@matmul_backward.register_fake
def _(grad: Tensor, a: Tensor, b: Tensor, bias: Tensor | None, precision: str, wanted: list[bool]) -> Any:
    return like(*[each for each, is_wanted in zip((a, b, bias), wanted, strict=True) if is_wanted])


def _save_matmul(ctx: Any, inputs: tuple[Any, ...], output: Tensor) -> None:
    if any(each is not None for each in inputs[3:8]):
        raise LaunchError("the matmul operator has no backward pass with an activation or scales")
    ctx.save_for_backward(*inputs[:3])
    ctx.precision = inputs[9]


def _matmul_gradients(ctx: Any, grad: Tensor) -> tuple[Any, ...]:
    wanted = list(ctx.needs_input_grad[:3])
    return *spread(matmul_backward(grad, *ctx.saved_tensors, ctx.precision, wanted), wanted), *[None] * 10


matmul.register_autograd(_matmul_gradients, setup_context=_save_matmul)


@operator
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
