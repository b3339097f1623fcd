"""Quantised weights: `quantize`, and the readers of GPTQ, AWQ and block-scaled fp8 checkpoints."""

from __future__ import annotations

import functools
import math
from typing import Any, Final

import attrs
import numpy as np

from ptxedsl.runtime import LaunchError, is_array
from ptxkernels.checks import require, require_indices
from ptxkernels.copying import plan_copy
from ptxkernels.metadata import FLOAT8S, FLOATS, Array, Shape, TensorMeta
from ptxkernels.plans import Plan, bind_launch, cached_plan, entry_point, without_derivatives
from ptxkernels.quantization import kernels
from ptxkernels.quantization.formats import KINDS, STEP, Format, code_bits
from ptxtile import cdiv

_STEP: Final[int] = STEP.value
_MX_GROUP: Final = 32
_REORDER_BLOCK: Final = 512


@attrs.frozen(eq=False, repr=False)
class QuantizedWeight:
    """A weight of shape (..., K, N) for `matmul`, `grouped_matmul` and `moe`.

    Its arrays are laid out for this version's kernels. They are not a storage format.
    """

    format: Format
    codes: Array
    scales: Array
    order: Array | None = None  # the row of the weight that each stored row is, if they differ

    @property
    def kind(self) -> str:
        return self.format.kind

    @property
    def shape(self) -> Shape:
        return self.format.shape

    def __repr__(self) -> str:
        return f"QuantizedWeight({self.kind}, shape={self.shape}, group={self.format.group})"

    def dequantize(self) -> Array:
        """The weights that it stands for, in the type that they were quantised from."""
        arrays = (self.codes, self.scales, self.order)
        return _dequantize_plan(self.format, *arrays)(*arrays)

    def reordered(self, a: Array) -> Array:
        """Activations, with their last axis in the order of the stored rows."""
        return a if self.order is None else _reorder_plan(a, self.order)(a, self.order)


def quantize(w: Array, kind: str, group: int | None = 128) -> QuantizedWeight:
    """Rounds a weight of shape (..., K, N) to "int4", "int8", "fp8" or "mxfp4".

    Each `group` rows of a column share a scale, and for integers a zero point; None is a whole column.
    fp8 shares a scale among 128 columns, and mxfp4 always has groups of 32.
    """
    return QuantizedWeight(_quantized_format(w, kind, group), *_quantize_plan(w, kind, group)(w))


def from_gptq(
    qweight: Array,
    qzeros: Array,
    scales: Array,
    g_idx: Array | None = None,
    *,
    bits: int = 4,
    zero_offset: int = 1,
) -> QuantizedWeight:
    """From a GPTQ checkpoint's tensors, of 4 or 8 bits. `zero_offset` is 0 for the "gptq_v2" format."""
    format = _checkpoint_format("from_gptq", qweight, qzeros, scales, bits)
    order = None if g_idx is None else _order_of(g_idx, format)
    arrays = (qweight, qzeros, scales, order)
    codes, scales = _repack_plan(format, False, zero_offset, *arrays)(*arrays)
    return QuantizedWeight(format, codes, scales, order)


def from_awq(qweight: Array, qzeros: Array, scales: Array) -> QuantizedWeight:
    """From the tensors of a 4-bit AWQ checkpoint in the "gemm" layout."""
    format, arrays = (
        _checkpoint_format("from_awq", qweight, qzeros, scales, 4),
        (qweight, qzeros, scales, None),
    )
    return QuantizedWeight(format, *_repack_plan(format, True, 0, *arrays)(*arrays))


def from_block_fp8(weight: Array, scales: Array, block: tuple[int, int] = (128, 128)) -> QuantizedWeight:
    """From a checkpoint's `weight`, (..., N, K), and its `weight_scale_inv`, one for each block of that."""
    format = _fp8_format(weight, scales, block)
    return QuantizedWeight(format, *_copy_fp8_plan(format, weight, scales)(weight, scales))


def _group_size(function: str, group: Any, k: int) -> int:
    if group is not None and (type(group) is not int or group < 1):
        raise LaunchError(f"{function}: a group must have a positive number of rows, not {group}")
    if group in (16, 32, 64):
        return int(group)
    if group is None or group >= k:
        return max(1, cdiv(k, _STEP)) * _STEP
    if group % _STEP:
        raise LaunchError(
            f"{function}: a group has {group} rows, and must have 16, 32, 64, a multiple of 128, or all"
        )
    return int(group)


@cached_plan
def _quantized_format(w: TensorMeta, kind: str, group: int | None) -> Format:
    require("quantize", FLOATS, w=w)
    if kind not in KINDS:
        raise LaunchError(f"quantize: kind is {kind!r}, and must be one of {', '.join(map(repr, KINDS))}")
    if len(w.shape) < 2:
        raise LaunchError(f"quantize: w has shape {w.shape}, and must be (..., K, N)")
    group = _MX_GROUP if kind == "mxfp4" else _group_size("quantize", group, w.shape[-2])
    return Format(kind, w.shape, w.dtype, group, _STEP if kind == "fp8" else 1)


def _storage(format: Format, like: TensorMeta) -> tuple[TensorMeta, TensorMeta, int]:
    """The codes, the scales, and how many programs cover the codes."""
    experts, n, rows = math.prod(format.shape[:-2]), format.shape[-1], format.steps * _STEP
    if format.kind == "fp8":
        codes = like.new((experts, n, rows), like.dtype if like.dtype in FLOAT8S else "float8_e4m3fn")
    else:
        codes = like.new((experts, format.steps, n, 4 * code_bits(format.kind)), "int32")
    shape = (experts, cdiv(rows, format.group), cdiv(n, format.scale_columns))
    scales = like.new(shape, "uint8" if format.kind == "mxfp4" else "float32")
    return codes, scales, experts * format.steps * cdiv(n, kernels.COLUMNS.value)


def _constants(format: Format) -> dict[str, Any]:
    return {"KIND": format.kind, "GROUP": format.group, "SCALE_COLUMNS": format.scale_columns}


@entry_point
def _quantize_plan(w: TensorMeta, kind: str, group: int | None) -> Plan:
    format = _quantized_format(w, kind, group)
    codes, scales, programs = _storage(format, w)
    (experts, groups, _), sizes = scales.shape, (w.shape[:-2], *w.shape[-2:])
    choose = bind_launch(
        kernels.choose_scales_kernel,
        experts * groups * cdiv(w.shape[-1], _STEP),
        *(*sizes, groups, w.strides, scales.strides),
        KIND=kind,
        GROUP=format.group,
        BN=_STEP,
    )
    strides = (w.strides, scales.strides, format.code_strides(codes))
    encode = bind_launch(kernels.encode_kernel, programs, *sizes, *strides, **_constants(format))

    def run(w: Array) -> tuple[Array, Array]:
        new_codes, new_scales = codes.allocator()(w), scales.allocator()(w)
        choose(w, new_scales)
        encode(w, new_scales, new_codes)
        return new_codes, new_scales

    return run


@cached_plan
def _checkpoint_format(
    function: str, packed: TensorMeta, zeros: TensorMeta, scales: TensorMeta, bits: int
) -> Format:
    require(function, ["int32"], qweight=packed, qzeros=zeros)
    require(function, FLOATS[:2], scales=scales)
    if bits not in (4, 8):
        raise LaunchError(f"{function}: bits must be 4 or 8, not {bits}")
    per_word, is_awq = 32 // bits, function == "from_awq"
    *batch, groups, n = scales.shape if len(scales.shape) > 1 else (0, 0)
    k = packed.shape[-2] * (1 if is_awq else per_word) if len(packed.shape) > 1 else 0
    wanted = (*batch, k, n / per_word) if is_awq else (*batch, k // per_word, n)
    if not groups or k % groups or packed.shape != wanted or zeros.shape != (*batch, groups, n / per_word):
        layout = f"(K, N / {per_word})" if is_awq else f"(K / {per_word}, N)"
        raise LaunchError(
            f"{function}: qweight has shape {packed.shape}, qzeros {zeros.shape} and scales {scales.shape}; "
            f"they must be {layout}, (groups, N / {per_word}) and (groups, N), where the groups divide K"
        )
    return Format(f"int{bits}", (*batch, k, n), scales.dtype, _group_size(function, k // groups, k))


def _order_of(g_idx: Array, format: Format) -> Array | None:
    """The rows, sorted by their groups; or None if they already are."""
    k = format.shape[-2]
    require_indices(
        "from_gptq", "g_idx", TensorMeta.of(g_idx) if is_array(g_idx) else g_idx, *format.shape[:-1]
    )
    groups, wanted = np.reshape(g_idx.tolist(), (-1, k)), np.arange(k) // format.group
    if (groups == wanted).all():
        return None
    if len(format.shape) > 2:
        raise LaunchError("from_gptq: g_idx reorders the rows, which only a single matrix may do")
    if (np.sort(groups[0]) != wanted).any():
        raise LaunchError(f"from_gptq: g_idx must give each group {format.group} rows")
    return g_idx.argsort()


@entry_point
def _repack_plan(
    format: Format,
    is_awq: bool,
    zero_offset: int,
    packed: TensorMeta,
    zeros: TensorMeta,
    given: TensorMeta,
    order: Any,
) -> Plan:
    codes, scales, programs = _storage(format, packed)
    (*batch, k, n), (experts, groups, _) = format.shape, scales.shape
    layout: dict[str, Any] = {"BITS": int(format.kind[3:]), "AWQ": is_awq}
    sizes = (tuple(batch), k, n, packed.strides, format.code_strides(codes))
    repack_codes = bind_launch(kernels.repack_codes_kernel, programs, *sizes, KIND=format.kind, **layout)
    repack_scales = bind_launch(
        kernels.repack_scales_kernel,
        experts * groups * cdiv(n, _STEP),
        *(tuple(batch), given.shape[-2], groups, n, given.strides, zeros.strides, zero_offset),
        **layout,
    )

    def run(packed: Array, zeros: Array, given: Array, order: Array | None) -> tuple[Array, Array]:
        new_codes, new_scales = codes.allocator()(packed), scales.allocator()(packed)
        repack_codes(packed, order, new_codes)
        repack_scales(given, zeros, new_scales)
        return new_codes, new_scales

    return run


@cached_plan
def _fp8_format(weight: TensorMeta, scales: TensorMeta, block: Any) -> Format:
    function = "from_block_fp8"
    require(function, FLOAT8S, weight=weight)
    require(function, FLOATS, scales=scales)
    is_pair = (
        isinstance(block, tuple | list) and [type(each) for each in block] == [int, int] and min(block) > 0
    )
    if len(weight.shape) < 2 or not is_pair:
        raise LaunchError(
            f"{function}: weight must be (..., N, K) and block two sizes, not {weight.shape} and {block}"
        )
    *batch, n, k = weight.shape
    if scales.shape != (wanted := (*batch, cdiv(n, block[0]), cdiv(k, block[1]))):
        raise LaunchError(
            f"{function}: scales has shape {scales.shape}, and weight of {weight.shape} needs {wanted}"
        )
    return Format("fp8", (*batch, k, n), "bfloat16", _group_size(function, block[1], k), block[0])


@entry_point
def _copy_fp8_plan(format: Format, weight: TensorMeta, given: TensorMeta) -> Plan:
    codes, scales, _ = _storage(format, weight)
    batch = format.shape[:-2]
    copy_codes = plan_copy(weight, codes.new((*batch, *codes.shape[1:])))
    copy_scales = plan_copy(given, scales.new((*batch, *scales.shape[1:])).transposed)

    def run(weight: Array, given: Array) -> tuple[Array, Array]:
        new_codes, new_scales = codes.allocator()(weight), scales.allocator()(weight)
        copy_codes(weight, new_codes)
        copy_scales(given, new_scales)
        return new_codes, new_scales

    return run


@entry_point
def _dequantize_plan(format: Format, codes: TensorMeta, scales: TensorMeta, order: TensorMeta | None) -> Plan:
    sizes = (*format.shape[-2:], format.code_strides(codes), scales.strides)
    launch = bind_launch(kernels.dequantize_kernel, _storage(format, codes)[2], *sizes, **_constants(format))
    allocate = codes.new(format.shape, format.dtype).allocator()

    def run(codes: Array, scales: Array, order: Array | None) -> Array:
        out = allocate(codes)
        launch(codes, scales, order, out)
        return out

    return run


@functools.partial(entry_point, operator="reorder")
def _reorder_plan(a: TensorMeta, order: TensorMeta) -> Plan:
    require("matmul", FLOATS, a=a)
    if a.shape[-1:] != order.shape:
        raise LaunchError(f"matmul: cannot multiply shape {a.shape} by a weight of {order.size} rows")
    programs, allocate = a.size // order.size * cdiv(order.size, _REORDER_BLOCK), a.new(a.shape).allocator()
    launch = bind_launch(
        kernels.reorder_kernel, programs, a.shape[:-1], order.size, a.strides, BLOCK=_REORDER_BLOCK
    )

    def run(a: Array, order: Array) -> Array:
        out = allocate(a)
        launch(a, order, out)
        return out

    return without_derivatives(run, [a], "matmul has no backward pass with quantised weights")
