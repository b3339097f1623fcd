"""What each kind of case is held against, and the ratio that it should reach."""

from __future__ import annotations

from typing import Final

import attrs

LIBRARY, SAME_SOURCE, HOST = "Kernel library", "Same source as Triton", "Time on the host"
_AT_COPY_SPEED = 0.9


@attrs.frozen
class Group:
    heading: str
    topic: str  # its line in the chart, which several groups may share
    least: float | None = None  # the target for each case
    mean: float | None = None  # the target for the geometric mean
    peer: str | None = None  # by default, the fastest


def _same_source(topic: str, *names: str) -> dict[str, Group]:
    return dict.fromkeys(names, Group(SAME_SOURCE, topic, 0.9, 1.2))


_FAMILIES = "scan sort histogram atomic gather transpose cast random reduction integer maths"

GROUPS: Final = {
    "matmul, aligned": Group(LIBRARY, "matmul, aligned", 0.9, 1.0),
    "matmul, ragged": Group(LIBRARY, "matmul, ragged", 2.0),
    "matmul, float32": Group(LIBRARY, "matmul, other types", 2.0),
    "matmul, tf32 and 8 bits": Group(LIBRARY, "matmul, other types", 0.95),
    "matmul, float64": Group(LIBRARY, "matmul, other types"),
    "rows": Group(LIBRARY, "softmax and norms", 0.9, peer="copy"),
    "attention": Group(LIBRARY, "attention", 1.0),
    "decoding": Group(LIBRARY, "attention", 1.0),
    "conv2d, NHWC": Group(LIBRARY, "conv2d", 0.9, 1.0),
    "conv2d, NCHW": Group(LIBRARY, "conv2d", mean=1.3),
    "conv2d, 3 channels": Group(LIBRARY, "conv2d", 2.0),
    "backward": Group(LIBRARY, "backward passes", 1.0),
    "paged prefill": Group(LIBRARY, "paged and packed attention", 0.85),
    "paged decoding": Group(LIBRARY, "paged and packed attention", 0.9, peer="copy"),
    "packed attention": Group(LIBRARY, "paged and packed attention", 1.7),
    "packed attention, backward": Group(LIBRARY, "paged and packed attention", 1.3),
    "grouped matmul": Group(LIBRARY, "experts and quantised weights", 1.0),
    "expert layer": Group(LIBRARY, "experts and quantised weights"),
    "block fp8": Group(LIBRARY, "experts and quantised weights", 1.0),
    "quantised, few rows": Group(LIBRARY, "experts and quantised weights", 2.0),
    "quantised, many rows": Group(LIBRARY, "experts and quantised weights", 0.85),
    "NumPy arrays, tiny": Group(LIBRARY, "calls on NumPy arrays"),
    "NumPy arrays, large": Group(LIBRARY, "calls on NumPy arrays"),
    **_same_source("kernels without a dot", "no dot, with room to gain"),
    "no dot, at a copy's rate": Group(SAME_SOURCE, "kernels without a dot", 0.98),
    "dot, odd sizes": Group(SAME_SOURCE, "kernels with a dot", 0.9, 2.0),
    **_same_source("kernels with a dot", "dot, matmul", "dot, attention", "dot, other styles"),
    "dot, paged and packed attention": Group(SAME_SOURCE, "kernels with a dot", 1.0, 1.6),
    **_same_source("tile operations", *(f"operations, {family}" for family in _FAMILIES.split())),
    "operations, at a copy's rate": Group(SAME_SOURCE, "tile operations", 0.98),
    "operations, tiny": Group(SAME_SOURCE, "tile operations", 0.9),
    **_same_source("Liger Kernel", "Liger, with room to gain", "Liger, with a dot"),
    "Liger, at a copy's rate": Group(SAME_SOURCE, "Liger Kernel", 0.98),
    "a graph of small kernels": Group(SAME_SOURCE, "graphs of small kernels", mean=1.2),
    "a shared GPU": Group(LIBRARY, "matmul on a shared GPU"),
    "a compiled model's step": Group(SAME_SOURCE, "compiled models", 1.0),
    "a compiled model's first step": Group(HOST, "start-up and autotuning"),
    "first result": Group(HOST, "start-up and autotuning", 10.0),
    "warm start": Group(HOST, "start-up and autotuning"),
    "autotuning": Group(HOST, "start-up and autotuning", 5.0),
    "compiling new kernels": Group(HOST, "compiling", mean=3.0),
    "compiling long kernels": Group(HOST, "compiling"),
    "compiling operations": Group(HOST, "compiling", mean=3.0),
    "compiling Liger": Group(HOST, "compiling", mean=3.0),
    "launching": Group(HOST, "launching", 2.0),
    "small calls": Group(HOST, "small library calls", 1 / 1.5),
    "PTX": Group(HOST, "building and parsing PTX", 2.0),
}
UNGROUPED: Final = Group("", "")


def at_copy_rate(tritons_rate: float, copy_rate: float | None) -> bool:
    """Such a kernel has no more to give."""
    return copy_rate is not None and tritons_rate >= _AT_COPY_SPEED * copy_rate
