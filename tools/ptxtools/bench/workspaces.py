"""Where a benchmark's arrays live: in torch on a GPU where there is one, and otherwise in our own."""

from __future__ import annotations

import importlib.util
import math
from typing import Any

import numpy as np


class Workspace:
    has_peers = False

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.library: Any = np  # computes the references

    def random(self, shape: tuple[int, ...], dtype: str, stream: int) -> Any:
        return self.narrow(np.random.default_rng([self.seed, stream]).standard_normal(shape), dtype)

    def poisoned(self, shape: tuple[int, ...], dtype: str) -> Any:
        return self.narrow(np.full(shape, math.nan), dtype)

    def wide(self, array: Any) -> Any:
        """In float64, as `library` takes it."""
        return np.asarray(array).astype(np.float64)

    def synchronize(self) -> None:
        from ptxedsl import runtime

        runtime.synchronize()

    def narrow(self, values: Any, dtype: str) -> Any:
        """The reverse of `wide`."""
        from ptxedsl.runtime import arrays, to_device

        return to_device(values.astype(arrays.numpy_dtype(dtype)))


class TorchWorkspace(Workspace):
    has_peers = True

    def __init__(self, seed: int) -> None:
        import torch

        self.seed, self.library = seed, torch

    def random(self, shape: tuple[int, ...], dtype: str, stream: int) -> Any:
        generator = self.library.Generator("cuda").manual_seed(self.seed * 16 + stream)
        return self.library.randn(
            shape, generator=generator, dtype=getattr(self.library, dtype), device="cuda"
        )

    def poisoned(self, shape: tuple[int, ...], dtype: str) -> Any:
        return self.library.full(shape, math.nan, dtype=getattr(self.library, dtype), device="cuda")

    def wide(self, array: Any) -> Any:
        return array.double()

    def narrow(self, values: Any, dtype: str) -> Any:
        return values.to(getattr(self.library, dtype)).contiguous()

    def synchronize(self) -> None:
        self.library.cuda.synchronize()


def for_this_machine(seed: int) -> Workspace:
    from ptxedsl import runtime

    if runtime.device().gpu is not None and importlib.util.find_spec("torch"):
        workspace = TorchWorkspace(seed)
        if workspace.library.cuda.is_available():
            return workspace
    return Workspace(seed)
