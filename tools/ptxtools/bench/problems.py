"""What the benchmarks compute: the inputs, the amount of work, and the answer in float64."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable
from typing import Any

import attrs

from ptxtools.bench.workspaces import Workspace

EPSILON = 1e-6
# Of each row's norm, so that one bad tile in a large result still shows.
_TOLERANCES = {"bfloat16": 2e-2, "float32": 1e-6}


class WrongResult(Exception):
    pass


@attrs.define(slots=False, eq=False)
class Problem:
    operation: str  # the name of its function in sources.py and in ptxkernels
    sizes: tuple[int, ...]
    workspace: Workspace
    input_shapes: list[tuple[int, ...]]
    output_shape: tuple[int, ...]
    reference: Callable[..., Any]  # of the library, NumPy or torch, and the inputs
    flops: float = 0  # none for a kernel that memory limits
    dtype: str = "bfloat16"
    keywords: dict[str, Any] = attrs.Factory(dict)

    @property
    def name(self) -> str:
        mask = " causal" if self.keywords.get("causal") else ""
        return f"{self.operation} {'x'.join(map(str, self.sizes))}{mask}"

    @property
    def bytes_moved(self) -> int:
        return sum(map(math.prod, [*self.input_shapes, self.output_shape])) * (
            4 if self.dtype == "float32" else 2
        )

    @functools.cached_property
    def inputs(self) -> list[Any]:
        return [self.workspace.random(shape, self.dtype, at) for at, shape in enumerate(self.input_shapes)]

    @functools.cached_property
    def expected(self) -> Any:
        return self.reference(self.workspace.library, *map(self.workspace.wide, self.inputs))

    def output(self) -> Any:
        return self.workspace.poisoned(self.output_shape, self.dtype)

    def check(self, result: Any) -> float:
        """The worst row's relative error. Raises WrongResult if that is too large, or NaN."""
        if tuple(result.shape) != self.output_shape:
            raise WrongResult(f"the result has shape {tuple(result.shape)}")
        misses = (self.workspace.wide(result) - self.expected) ** 2
        error = math.sqrt((misses.sum(-1) / (self.expected**2).sum(-1)).max())
        if not error < _TOLERANCES[self.dtype]:
            raise WrongResult(f"relative error {error:.2g}")
        return error


def add(workspace: Workspace, size: int) -> Problem:
    return Problem("add", (size,), workspace, [(size,)] * 2, (size,), lambda _, x, y: x + y, dtype="float32")


def softmax(workspace: Workspace, *shape: int) -> Problem:
    return Problem("softmax", shape, workspace, [shape], shape, _softmax)


def rms_norm(workspace: Workspace, *shape: int) -> Problem:
    def reference(library: Any, x: Any, weight: Any) -> Any:
        return x * weight / library.sqrt((x * x).mean(-1)[:, None] + EPSILON)

    return Problem(
        "rms_norm", shape, workspace, [shape, shape[1:]], shape, reference, keywords={"eps": EPSILON}
    )


def matmul(workspace: Workspace, m: int, n: int, k: int) -> Problem:
    return Problem(
        "matmul", (m, n, k), workspace, [(m, k), (k, n)], (m, n), lambda _, a, b: a @ b, 2 * m * n * k
    )


def attention(
    workspace: Workspace, batch: int, heads: int, length: int, width: int, causal: int = False
) -> Problem:
    def one_batch(library: Any, q: Any, k: Any, v: Any) -> Any:
        scores = q @ k.mT / math.sqrt(width)
        if causal:
            scores = scores + library.triu(library.full_like(scores[0], -math.inf), 1)
        return _softmax(library, scores) @ v

    def reference(library: Any, *qkv: Any) -> Any:
        return library.stack([one_batch(library, *parts) for parts in zip(*qkv, strict=True)])

    shape = (batch, heads, length, width)
    flops = (2 if causal else 4) * math.prod(shape) * length
    return Problem(
        "attention", shape, workspace, [shape] * 3, shape, reference, flops, keywords={"causal": bool(causal)}
    )


def _softmax(library: Any, x: Any) -> Any:
    weights = library.exp(x)  # float64 has the range for normal deviates
    return weights / weights.sum(-1)[..., None]
