"""The variants of each operation, and how the workers run them."""

from __future__ import annotations

import enum
import importlib.util
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ptxtools.bench.workers import Settings

CONFIGS, REPEATS, TIMEOUT = 1, 5, 120


class Variant(enum.StrEnum):
    BFLOAT16 = "bfloat16"
    RAGGED = "ragged"  # bfloat16, with rows whose length is no multiple of 16
    FLOAT32 = "float32"


def settings(seed: int, configs: int = CONFIGS, repeats: int = REPEATS, timeout: float = TIMEOUT) -> Settings:
    from ptxedsl import runtime
    from ptxtools.bench.workers import Settings

    on_gpu = runtime.device().gpu is not None
    compilers = ("ptxtile", "triton") if on_gpu and importlib.util.find_spec("triton") else ("ptxtile",)
    options = {"on_gpu": on_gpu, "configs": configs, "repeats": repeats, "seed": seed}
    return Settings(f"{__package__}.session", options, compilers, True, on_gpu and repeats > 0, timeout)
