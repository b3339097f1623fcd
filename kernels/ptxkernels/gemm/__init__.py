"""`matmul`: its arguments, and what they ask for."""

from __future__ import annotations

import functools
import sys
from typing import Any, Final

import numpy as np

from ptxedsl.runtime import LaunchError
from ptxkernels.checks import require, require_number
from ptxkernels.copying import plan_copy
from ptxkernels.gemm.activations import ACTIVATIONS
from ptxkernels.gemm.launches import Epilogue, plan_gemm
from ptxkernels.gemm.tiling import float32_precision
from ptxkernels.gemm.weight_launches import Weight, check_activations, has_block_scales, plan_weight_product
from ptxkernels.metadata import FLOAT8S, FLOATS, Array, Shape, TensorMeta
from ptxkernels.plans import Plan, differentiable, entry_point, without_derivatives
from ptxkernels.quantization import QuantizedWeight
from ptxkernels.quantization.formats import Format

_PRECISIONS: Final = ("float32", "tf32")


def matmul(
    a: Array,
    b: Array,
    out: Array | None = None,
    *,
    bias: Array | None = None,
    activation: str | None = None,
    scale_a: Array | float | None = None,
    scale_b: Array | float | None = None,
    out_dtype: Any = None,
    precision: str = "float32",
    fast_accum: bool = False,
) -> Array:
    """`activation(scale_a * a @ b * scale_b + bias)`, with batch axes and vectors as in torch.matmul.

    int8 gives int32, and 8-bit floats give bfloat16, unless `out` or `out_dtype` names another type.
    A scale is a number or a float32 array: one element, or shape (M, 1) for `a` and (1, N) for `b`.
    8-bit floats may instead have a scale for each 128 of K: (M, K/128) for `a`, (K/128, N/128) for `b`.
    `b` may be a QuantizedWeight.
    `precision="tf32"` lets a float32 product round its operands to 10 bits.
    `fast_accum=True` lets a product of 8-bit floats sum in about 14 bits, as in torch._scaled_mm.
    """
    if type(b) is QuantizedWeight:
        if scale_b is not None:
            raise LaunchError("matmul: b is quantised and has its own scales, so scale_b must be None")
        format, a, scale_b, b = b.format, b.reordered(a), b.scales, b.codes
        options = (
            1.0 if type(scale_a) is float else scale_a,
            scale_b,
            out_dtype,
            precision,
            fast_accum,
            format,
        )
        plan = _quantized_plan(a, b, out, bias, activation, *options)
    elif (
        bias is activation is scale_a is scale_b is out_dtype is None
        and precision == "float32"
        and not fast_accum
    ):
        plan = _plan(a, b, out)
    else:
        scales = [1.0 if type(scale) is float else scale for scale in (scale_a, scale_b)]  # one plan for all
        plan = _plan(a, b, out, bias, activation, *scales, out_dtype, precision, fast_accum)
    if out is not None and (torch := sys.modules.get("torch")) and isinstance(out, torch.Tensor):
        torch.autograd.graph.increment_version(out)  # in case autograd has saved its old values
    return plan(a, b, out, bias, scale_a, scale_b)


def _make_plan(
    a: TensorMeta,
    b: TensorMeta,
    out: TensorMeta | None = None,
    bias: TensorMeta | None = None,
    activation: str | None = None,
    scale_a: TensorMeta | float | None = None,
    scale_b: TensorMeta | float | None = None,
    out_dtype: Any = None,
    precision: str = "float32",
    fast_accum: bool = False,
    format: Format | None = None,
) -> Plan:
    """With a `format`, b and `scale_b` are the codes and the scales of a quantised weight."""
    inputs, weight = (a, b, bias, scale_a, scale_b), None
    both_float8 = all(isinstance(each, TensorMeta) and each.dtype in FLOAT8S for each in (a, b))
    if format and isinstance(scale_b, TensorMeta):
        check_activations("matmul", "a", a, format)
        weight, b = Weight.quantized(format, b, scale_b), b.view(format.shape, [0] * len(format.shape))
    elif not both_float8:
        require("matmul", (*FLOATS, *FLOAT8S, "int8"), a=a, b=b)
    for name, value, known in (
        ("activation", activation, ACTIVATIONS),
        ("precision", precision, _PRECISIONS),
        ("fast_accum", fast_accum, (False, True)),
    ):
        if value not in known:
            raise LaunchError(
                f"matmul: {name} is {value!r}, and must be one of {', '.join(map(repr, known))}"
            )
    left, right, shape = _as_matrices(a, b)
    m, n = left.shape[-2], right.shape[-1]
    scaled = scale_a is not None or scale_b is not None
    result = a.new(shape, _result_type(a, out, out_dtype, scaled or activation not in (None, "relu")))
    if out is not None:
        require("matmul", [result.dtype], out=out)
        if out.shape != shape:
            raise LaunchError(f"matmul: out has shape {out.shape}, and the product has shape {shape}")
        if out.overlaps_itself:
            raise LaunchError(f"matmul: out has strides {out.strides}, so some of its elements share memory")
    if bias is not None:
        require("matmul", [result.dtype], bias=bias)
        if bias.shape != (n,):
            raise LaunchError(f"matmul: bias has shape {bias.shape}, and b of shape {b.shape} needs {(n,)}")
    a_blocks = _block_scales("scale_a", scale_a, a, (m, 1)) if both_float8 else None
    b_blocks = _block_scales("scale_b", scale_b, b, (1, n)) if both_float8 and not format else None
    epilogue_strides = (
        bias.strides[0] if bias else 0,
        0 if a_blocks else _scale_stride("scale_a", scale_a, (m, 1)),
        0 if b_blocks or format else _scale_stride("scale_b", scale_b, (1, n)),
    )
    if weight or a_blocks or b_blocks:
        batch = left.shape[:-2]
        is_stack = (
            b.shape[:-2] == batch and (format or len(batch) == 1) and (not a_blocks or a.shape[:-2] == batch)
        )
        if not (len(b.shape) == 2 or (len(b.shape) > 2 and is_stack)) or (batch and epilogue_strides[1]):
            raise LaunchError(
                f"matmul: a has shape {a.shape} and b {b.shape}. With quantised weights or block scales, "
                "b must be a matrix or have the batch axes of a, and only a matrix has a scale for each row"
            )
        weight = weight or Weight.plain(b, b_blocks)
    method = None
    if a.dtype == "float32":
        method = "tf32" if precision == "tf32" else float32_precision(left.shape[-1])
    elif both_float8:
        method = "fp8_fast" if fast_accum else "fp8"
    epilogue = Epilogue(epilogue_strides, activation)

    def writing(target: TensorMeta) -> Plan:
        strides = list(target.strides) + [0] * (len(b.shape) == 1)
        if len(a.shape) == 1:
            strides.insert(-1, 0)
        c = target.view((*left.shape[:-1], n), strides)
        if weight:
            return plan_weight_product(left, weight, c, a_blocks, epilogue)
        return plan_gemm(left, right, c, method, epilogue)

    allocate, multiply = result.allocator(), writing(result)

    def fresh(a: Array, b: Array, _: None, *extras: Any) -> Array:
        c = allocate(a)
        multiply(a, b, c, *extras)
        return c

    plan = fresh if out is None else _into(out, writing(out), result, fresh, inputs)
    if out or scaled or a.itemsize == 1:
        cause = "out=" if out else "quantised weights" if format else "scales or 8-bit types"
        problem = f"matmul has no backward pass with {cause}"
        return without_derivatives(plan, (*inputs, out), problem)

    def make_recorded() -> Plan:
        from ptxkernels.gemm.autograd import recorded

        return recorded(functools.partial(matmul, precision=precision), result.dtype, activation)

    return differentiable(plan, inputs, make_recorded)


_plan = entry_point(_make_plan, out=2, operator="matmul")
_quantized_plan = entry_point(_make_plan, out=2, operator="quantized_matmul")


def _block_scales(name: str, scale: object, operand: TensorMeta, simple_shape: Shape) -> TensorMeta | None:
    if not isinstance(scale, TensorMeta) or scale.size == 1 or scale.shape == simple_shape:
        return None
    is_right = name == "scale_b"
    fits = len(operand.shape) > is_right and has_block_scales("matmul", name, scale, operand.shape, is_right)
    return scale if fits else None


def _as_matrices(a: TensorMeta, b: TensorMeta) -> tuple[TensorMeta, TensorMeta, Shape]:
    """Both operands as stacks of matrices with the same batch axes, and the shape of their product."""
    problem = f"matmul: cannot multiply shape {a.shape} by shape {b.shape}"
    if not a.shape or not b.shape:
        raise LaunchError(f"{problem}: each needs at least one axis")
    left = a if len(a.shape) > 1 else a.view((1, *a.shape), (0, *a.strides))
    right = b if len(b.shape) > 1 else b.view((*b.shape, 1), (*b.strides, 0))
    if left.shape[-1] != right.shape[-2]:
        raise LaunchError(f"{problem}: the inner sizes are {left.shape[-1]} and {right.shape[-2]}")
    try:
        batch = np.broadcast_shapes(left.shape[:-2], right.shape[:-2])
    except ValueError:
        raise LaunchError(f"{problem}: their batch axes do not broadcast") from None
    shape = (*batch, *a.shape[-2:-1], *b.shape[1:][-1:])
    return left.broadcast_to(batch + left.shape[-2:]), right.broadcast_to(batch + right.shape[-2:]), shape


def _result_type(a: TensorMeta, out: object, asked: Any, needs_floats: bool) -> str:
    allowed: tuple[str, ...]
    if a.dtype == "int8":
        allowed = ("float32", "float16", "bfloat16") if needs_floats else ("int32", *FLOATS[:3])
    else:
        allowed = (
            ("bfloat16", "float16", "float32", *FLOAT8S)
            if a.dtype in FLOAT8S
            else (a.dtype, a.accumulator_dtype)
        )
    if asked is not None:
        name = getattr(asked, "__name__", None) or str(asked).removeprefix("torch.")
    elif isinstance(out, TensorMeta) and (a.itemsize == 1 or out.dtype == a.dtype):
        name = out.dtype
    else:
        return allowed[0]
    if name not in allowed:
        choices = " or ".join(dict.fromkeys(allowed))
        raise LaunchError(f"matmul: this product of {a.dtype} can give {choices}, not {name}")
    return name


def _scale_stride(name: str, scale: object, shape: Shape) -> int:
    if not isinstance(scale, TensorMeta):
        require_number("matmul", name, 1 if scale is None else scale)
        return 0
    require("matmul", ["float32"], **{name: scale})
    if scale.size != 1 and scale.shape != shape:
        raise LaunchError(
            f"matmul: {name} has shape {scale.shape}, and needs one element or shape {shape}; "
            "or for 8-bit floats, one for each block of 128"
        )
    return sum(scale.broadcast_to(scale.shape).strides)


def _into(
    out: TensorMeta, multiply: Plan, result: TensorMeta, fresh: Plan, inputs: tuple[object, ...]
) -> Plan:
    """Writes straight to `out`, unless that would overwrite an input that is still being read."""
    out_address, (out_low, out_high) = out.framework.address, out.byte_bounds
    overlaps = [
        (place, meta.framework.address, out_low - meta.byte_bounds[1], out_high - meta.byte_bounds[0])
        for place, meta in enumerate(inputs)
        if isinstance(meta, TensorMeta)
    ]

    def run(a: Array, b: Array, c: Array, *extras: Any) -> Array:
        given, start = (a, b, *extras), out_address(c)
        for place, address, low, high in overlaps:
            if low < address(given[place]) - start < high:
                plan_copy(result, out)(fresh(a, b, None, *extras), c)
                return c
        multiply(a, b, c, *extras)
        return c

    return run
