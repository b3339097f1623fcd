"""For each kernel in kernels.py: how it is launched, on what, and what it should give."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable
from typing import Any, Final

import attrs
import numpy as np

from ptxtools.bench.operations.inputs import Inputs

Launch = tuple[tuple[int, ...], tuple[int, ...]]  # the grid, and the last arguments


def _flat(rows: int, columns: int, block: int = 1024) -> Launch:
    return (math.ceil(rows * columns / block),), (rows * columns, block)


def _by_row(rows: int, columns: int) -> Launch:
    return (rows,), (columns, 1 << (columns - 1).bit_length())


def _by_rows(rows: int, columns: int) -> Launch:
    return (math.ceil(rows / 16),), (rows, columns, 16, 1 << (columns - 1).bit_length())


def _by_tile(rows: int, columns: int, side: int = 64) -> Launch:
    return (math.ceil(rows / side), math.ceil(columns / side)), (rows, columns, side, side)


def _by_columns(rows: int, columns: int) -> Launch:
    return (math.ceil(columns / 64),), (rows, columns, 32, 64)


@attrs.frozen
class Operation:
    kernel: str
    launch: Callable[[int, int], Launch]
    reference: Callable[[Inputs], Any]  # it draws the kernel's inputs as it goes
    dtype: str = "float32"  # of the output
    tolerance: float = 0  # relative to an element's size plus the mean size
    size: tuple[int, int] = (32768, 1024)  # the large one
    start: float | None = None  # what an output that is accumulated into first holds


_WIDE, _NARROW, _FEWER = (512, 65536), (262144, 64), (4096, 1024)


def _recurrence(x: Inputs, axis: int) -> Any:
    decays, values = (each.swapaxes(0, axis) for each in (x.fractions(), x.normal()))
    for step in range(1, len(values)):
        values[step] += decays[step] * values[step - 1]
    return values.swapaxes(0, axis)


def _kept_after(x: Inputs) -> Any:
    kept = x.whole(x.normal("bfloat16") > 0)
    return kept.sum(1)[:, None] - kept.cumsum(1) + kept


def _along_rows(x: Inputs, values: Any, places: Any) -> Any:
    return values[x.indices(x.rows)[:, None], places]


def _sorted(x: Inputs, values: Any) -> Any:
    return _along_rows(x, values, values.argsort(1))


def _counts(x: Inputs, places: Any, bins: int, weights: Any = None) -> Any:
    return x.library.bincount(places.flatten(), None if weights is None else weights.flatten(), bins)


def _row_histograms(x: Inputs) -> Any:
    return _counts(x, x.integers(32) + 32 * x.indices(x.rows)[:, None], 32 * x.rows)


def _scatter(x: Inputs, bins: int) -> Any:
    return _counts(x, x.integers(bins), bins, x.normal())


def _row_scatter(x: Inputs, dtype: str) -> Any:
    """Small whole numbers, whose sums are exact in any order."""
    places = x.integers(x.rows, "int64", x.rows)[:, None] * x.columns + x.indices(x.columns)
    return _counts(x, places, x.size, x.workspace.wide(x.integers(5, dtype, start=-4)))


def _split(x: Inputs) -> Any:
    pairs = x.normal("float32", x.size, 2)
    return pairs[:, 0] * pairs[:, 1]


def _cast(source: str, dtype: str) -> Operation:
    return Operation("cast", _flat, lambda x: x.normal(source, scale=16), dtype)


def _quantise(x: Inputs) -> Any:
    values = x.normal("bfloat16")
    return values * 448 / x.library.amax(abs(values), 1)[:, None]


def _randn(x: Inputs) -> Any:
    first, second = x.uniforms()
    return x.library.sqrt(-2 * x.library.log(first.clip(1e-7))) * x.library.cos(math.tau * second)


def _variance(x: Inputs) -> Any:
    values = x.normal()
    return ((values - values.mean(0)) ** 2).mean(0)


def _unflatten(x: Inputs) -> Any:
    values, at = x.normal().flatten(), x.indices(x.size)
    return values * x.normal("float32", x.number(13))[at // x.number(x.columns) % 13]


def _divide(x: Inputs, stop: int, dtype: str) -> Any:
    top, bottom = x.integers(stop, dtype), x.integers(50_000, dtype, start=1)
    return top // bottom + top % bottom


def _gelu(x: Inputs) -> Any:
    values, erf = x.normal("bfloat16"), np.vectorize(math.erf) if x.library is np else x.library.erf
    return values * (1 + erf(values / math.sqrt(2))) / 2


def _rotate(x: Inputs) -> Any:
    angles = x.normal(scale=100)
    return x.library.sin(angles) + 2 * x.library.cos(angles)


def _softplus(x: Inputs, dtype: str) -> Any:
    return x.library.log1p(x.library.exp(x.normal(dtype)))


OPERATIONS: Final = {
    "scan: cumsum of rows": Operation("cumsum_rows", _by_row, lambda x: x.normal().cumsum(1), tolerance=1e-4),
    "scan: cumsum of columns": Operation(
        "cumsum_columns", _by_columns, lambda x: x.normal().cumsum(0), tolerance=1e-4, size=_WIDE
    ),
    "scan: reversed count": Operation("kept_after", _by_row, _kept_after, "int32", size=(8192, 4096)),
    "scan: recurrence of rows": Operation(
        "recurrence_rows", _by_row, lambda x: _recurrence(x, 1), tolerance=1e-4
    ),
    "scan: recurrence of columns": Operation(
        "recurrence_columns", _by_columns, lambda x: _recurrence(x, 0), tolerance=1e-4, size=_WIDE
    ),
    "sort: rows": Operation("sort_rows", _by_row, lambda x: _sorted(x, x.normal()), size=(16384, 1024)),
    "sort: short rows": Operation(
        "sort_short_rows", _by_rows, lambda x: _sorted(x, x.integers(10**6)), "int32", size=_NARROW
    ),
    "sort: argsort": Operation(
        "argsort_rows",
        _by_row,
        lambda x: (x.integers(10**6) << 32 | x.indices(x.columns)).argsort(1),
        "int32",
        size=(32768, 256),
    ),
    "sort: top 8": Operation(
        "top_eight", _by_rows, lambda x: -_sorted(x, -x.normal())[:, :8], size=(131072, 128)
    ),
    "sort: flip": Operation("flip_rows", _by_row, lambda x: x.library.flip(x.normal(), (1,))),
    "histogram: 256 bins": Operation(
        "histogram",
        functools.partial(_flat, block=4096),
        lambda x: _counts(x, x.integers(256), 256),
        "int32",
        start=0,
    ),
    "histogram: 32 bins a row": Operation("row_histograms", _by_row, _row_histograms, "int32"),
    "atomic: scatter": Operation(
        "scatter_add", _flat, lambda x: _scatter(x, x.size // 4), tolerance=1e-4, size=_FEWER, start=0
    ),
    "atomic: contended": Operation(
        "scatter_add", _flat, lambda x: _scatter(x, 64), tolerance=1e-3, size=(1024, 1024), start=0
    ),
    "atomic: total": Operation(
        "sum_of_squares", _flat, lambda x: (x.normal() ** 2).sum()[None], tolerance=1e-3, start=0
    ),
    "atomic: max": Operation(
        "column_max", _by_tile, lambda x: x.library.amax(x.normal(), 0), start=-math.inf
    ),
    "atomic: rows of float32": Operation(
        "scatter_rows", _by_row, lambda x: _row_scatter(x, "float32"), size=(16384, 1024), start=0
    ),
    "atomic: rows of float16": Operation(
        "scatter_rows", _by_row, lambda x: _row_scatter(x, "float16"), "float16", size=(16384, 1024), start=0
    ),
    "gather: within rows": Operation(
        "gather_rows", _by_row, lambda x: _along_rows(x, x.normal(), x.integers(x.columns))
    ),
    "gather: embedding": Operation(
        "embedding", _by_row, lambda x: x.normal("bfloat16")[x.integers(x.rows, "int64", x.rows)], "bfloat16"
    ),
    "gather: anywhere": Operation(
        "take", _flat, lambda x: x.normal("float32", x.size)[x.integers(x.size)], size=_FEWER
    ),
    "gather: code book": Operation(
        "take", _flat, lambda x: x.normal("float16", 256)[x.integers(256, "uint8")], "float16"
    ),
    "transpose: float32": Operation("transpose", _by_tile, lambda x: x.normal().T, size=(4096, 8192)),
    "transpose: bfloat16": Operation(
        "transpose", _by_tile, lambda x: x.normal("bfloat16").T, "bfloat16", size=(4096, 8192)
    ),
    "transpose: permute": Operation(
        "permute",
        functools.partial(_by_tile, side=32),
        lambda x: x.normal("float16", x.rows, x.columns, 4).swapaxes(0, 2),
        "float16",
        size=(2048, 4096),
    ),
    "transpose: join": Operation(
        "join", _flat, lambda x: x.library.stack([x.normal(), x.normal()], -1), size=(16384, 1024)
    ),
    "transpose: split": Operation("split", _flat, _split, size=(16384, 1024)),
    "transpose: interleave": Operation(
        "interleave",
        _by_row,
        lambda x: x.library.stack([x.normal("bfloat16"), x.normal("bfloat16")], -1),
        "bfloat16",
    ),
    "cast: float32 to bfloat16": _cast("float32", "bfloat16"),
    "cast: float16 to float32": _cast("float16", "float32"),
    "cast: bfloat16 to e4m3": _cast("bfloat16", "float8_e4m3fn"),
    "cast: e5m2 to bfloat16": _cast("float8_e5m2", "bfloat16"),
    "cast: float32 to int8": _cast("float32", "int8"),
    "cast: int8 to float16": _cast("int8", "float16"),
    "cast: scaled rows to e4m3": Operation(
        "quantise_rows", _by_row, _quantise, "float8_e4m3fn", 0.125, (8192, 4096)
    ),
    "random: rand": Operation(
        "uniform", _flat, lambda x: x.uniforms()[0], tolerance=1e-6, size=(16384, 1024)
    ),
    "random: randn": Operation("normal", _flat, _randn, tolerance=2e-3, size=(16384, 1024)),
    "random: dropout": Operation(
        "dropout",
        _flat,
        lambda x: x.normal("bfloat16", x.size) * (x.uniforms()[0] > 0.25) / 0.75,
        "bfloat16",
        1e-2,
        (16384, 1024),
    ),
    "reduction: column sums": Operation(
        "column_sums", _by_columns, lambda x: x.normal("bfloat16").sum(0), tolerance=1e-4, size=_WIDE
    ),
    "reduction: argmax of columns": Operation(
        "column_argmax", _by_columns, lambda x: x.normal().argmax(0), "int32", size=_WIDE
    ),
    "reduction: argmax of rows": Operation(
        "row_argmax", _by_row, lambda x: x.normal().argmax(1), "int32", size=(8192, 4096)
    ),
    "reduction: Welford": Operation("column_variance", _by_columns, _variance, tolerance=1e-4, size=_WIDE),
    "integer: index to channel": Operation("scale_channels", _flat, _unflatten),
    "integer: int32 division": Operation("divide", _flat, lambda x: _divide(x, 2**30, "int32"), "int32"),
    "integer: int64 division": Operation(
        "divide", _flat, lambda x: _divide(x, 2**50, "int64"), "int64", size=(8192, 1024)
    ),
    "maths: erf": Operation("gelu", _flat, _gelu, "bfloat16", 1e-2),
    "maths: tanh": Operation(
        "soft_cap",
        _flat,
        lambda x: 30 * x.library.tanh(x.normal("bfloat16", scale=20) / 30),
        "bfloat16",
        1e-2,
    ),
    "maths: sin and cos": Operation("rotate", _flat, _rotate, tolerance=1e-5),
    "maths: pow": Operation("power", _flat, lambda x: x.fractions() ** x.normal(), tolerance=1e-5),
    "maths: atan2": Operation(
        "angle", _flat, lambda x: x.library.arctan2(x.normal(), x.normal()), tolerance=1e-5
    ),
    "maths: softplus": Operation("softplus", _flat, lambda x: _softplus(x, "float32"), tolerance=1e-5),
    "maths: float64 softplus": Operation(
        "softplus", _flat, lambda x: _softplus(x, "float64"), "float64", 1e-13, (16384, 1024)
    ),
}
