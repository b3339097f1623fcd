"""Checks the shapes and types of attention's arrays."""

from __future__ import annotations

from typing import Final

from ptxedsl.runtime import LaunchError
from ptxkernels.checks import require, require_indices, require_number
from ptxkernels.metadata import FLOAT8S, FLOATS, TensorMeta

LARGEST_HEAD: Final = 256
LARGEST_LATENT_HEADS: Final = (576, 512)  # of a key and of a value, in a paged cache


def _shape_problem(q: TensorMeta, k: TensorMeta, v: TensorMeta, largest: tuple[int, int]) -> str | None:
    """Heads are the second axis of q, and of k unless it is a paged cache."""
    heads, key_heads = q.shape[1], k.shape[1 + len(k.shape) - len(q.shape)]
    if k.shape[:-1] != v.shape[:-1]:
        return "k and v must agree in length, and in every other axis but the last"
    if q.shape[-1] != k.shape[-1] or (len(q.shape) == 4 and q.shape[0] != k.shape[0]):
        return f"q and k must agree in {'batch and ' * (len(q.shape) == 4)}size"
    if heads % key_heads if key_heads else heads:
        return "the heads of q must be a multiple of the heads of k"
    for name, meta, most in zip(("key", "value"), (k, v), largest, strict=True):
        if not 1 <= meta.shape[-1] <= most:
            return f"a {name}'s size must be from 1 to {most}"
    return None


def _check_shapes(function: str, q: TensorMeta, k: TensorMeta, v: TensorMeta) -> None:
    ranks, axes = {
        "attention": ((4, 4, 4), "each must be (batch, heads, length, size)"),
        "varlen_attention": ((3, 3, 3), "each must be (tokens, heads, size)"),
        "paged_attention": (
            (3, 4, 4),
            "q must be (tokens, heads, size), a cache (pages, page size, heads, size)",
        ),
    }[function]
    largest = LARGEST_LATENT_HEADS if function == "paged_attention" else (LARGEST_HEAD, LARGEST_HEAD)
    has_ranks = (len(q.shape), len(k.shape), len(v.shape)) == ranks
    if problem := _shape_problem(q, k, v, largest) if has_ranks else axes:
        raise LaunchError(f"{function}: q has shape {q.shape}, k {k.shape} and v {v.shape}: {problem}")


def check_dense(q: TensorMeta, k: TensorMeta, v: TensorMeta) -> None:
    require("attention", FLOATS, q=q, k=k, v=v)
    _check_shapes("attention", q, k, v)


def check_varlen(q: TensorMeta, k: TensorMeta, v: TensorMeta, cu_q: TensorMeta, cu_k: TensorMeta) -> None:
    require("varlen_attention", FLOATS, q=q, k=k, v=v)
    _check_shapes("varlen_attention", q, k, v)
    require_indices("varlen_attention", "cu_seqlens_q", cu_q, None)
    require_indices("varlen_attention", "cu_seqlens_k", cu_k, cu_q.size)
    if not cu_q.size:
        raise LaunchError("varlen_attention: cu_seqlens_q is empty, and needs one more entry than sequences")


def scale_stride(name: str, scale: object, key_heads: int) -> int:
    if not isinstance(scale, TensorMeta):
        require_number("paged_attention", name, 1 if scale is None else scale)
        return 0
    require("paged_attention", ["float32"], **{name: scale})
    if scale.size != 1 and scale.shape != (key_heads,):
        raise LaunchError(
            f"paged_attention: {name} has shape {scale.shape}, and needs one element or shape {(key_heads,)}"
        )
    return 0 if scale.size == 1 else scale.strides[0]


def check_paged(
    q: TensorMeta,
    k: TensorMeta,
    v: TensorMeta,
    table: TensorMeta,
    lengths: TensorMeta,
    cu_q: TensorMeta | None,
) -> None:
    function = "paged_attention"
    require(function, FLOATS, q=q)
    require(function, (q.dtype, *FLOAT8S), k_cache=k, v_cache=v)
    _check_shapes(function, q, k, v)
    if not k.shape[1] or any(each.size and each.shape[3] > 1 and each.strides[3] != 1 for each in (k, v)):
        raise LaunchError(
            f"{function}: the caches have shape {k.shape} and strides {k.strides} and {v.strides}: "
            "a page cannot be empty, and the last axis must be contiguous"
        )
    require_indices(function, "block_table", table, q.shape[0] if cu_q is None else None, None)
    require_indices(function, "seqlens_k", lengths, table.shape[0])
    if cu_q is not None:
        require_indices(function, "cu_seqlens_q", cu_q, table.shape[0] + 1)
