"""The section that times the emulator, with its checks on, at two sizes a factor of ten apart."""

from __future__ import annotations

import functools
import os
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any
from unittest import mock

import numpy as np

import ptxkernels
from ptxtools.bench.compilers import load_sources
from ptxtools.bench.results import Row, Sheet

_ROUNDS = 2


def _cases() -> Iterator[tuple[str, str, Callable[[], Any], Any]]:
    """Each with its target, and what it should give."""
    normal = np.random.default_rng(0).standard_normal
    for size in (1000, 10**5, 10**6):
        x = normal(size, np.float32)
        add = functools.partial(load_sources("ptxtile").add, x, x.copy(), x.copy(), BLOCK=1024, num_warps=4)
        yield f"add {size:,}", "sm_90a", add, 2 * x
    for rows in (1024, 10240):
        x = normal((rows, 1024), np.float32)
        softmax = np.exp(x) / np.exp(x).sum(axis=1, keepdims=True)
        yield f"softmax {rows}x1024", "sm_90a", functools.partial(ptxkernels.softmax, x), softmax
    for target in ("sm_80", "sm_90a"):
        for rows in (512, 5120):
            a, b = normal((rows, 512)).astype(np.float16), normal((512, 512)).astype(np.float16)
            product = a.astype(np.float32) @ b.astype(np.float32)
            yield (
                f"matmul {rows}x512x512 f16 {target}",
                target,
                functools.partial(ptxkernels.matmul, a, b),
                product,
            )


def _milliseconds(run: Callable[[], Any]) -> float:
    start = time.process_time()
    run()
    return 1e3 * (time.process_time() - start)


def measure(sheet: Sheet, match: Sequence[str]) -> None:
    for name, target, run, expected in _cases():
        if any(part in name for part in match):
            row = Row("emulator", name, "ms")
            with mock.patch.dict(os.environ, PTXEDSL_DEVICE="emulator", PTXEDSL_TARGET=target):
                if np.allclose(run(), expected, rtol=2e-3, atol=1e-4 * np.abs(expected).max()):
                    row.figures["ours"] = min(_milliseconds(run) for _ in range(_ROUNDS))
                else:
                    row.failures["ours"] = "the result is wrong"
            sheet.add(row)
