"""The section that times the emulator, with its checks on, at two sizes a factor of ten apart."""

from __future__ import annotations

import functools
import os
import time
from collections.abc import Callable, Iterator
from typing import Any
from unittest import mock

import attrs
import numpy as np

import ptxkernels
from ptxtools.bench.compilers import load_sources
from ptxtools.bench.results import Row
from ptxtools.bench.sheet import Sheet

_ROUNDS = 2
Prepared = tuple[Callable[[], Any], Any]  # the call, and what it should give


@attrs.frozen
class Case:
    name: str
    prepare: Callable[[np.random.Generator], Prepared]
    target: str = "sm_90a"


def _add(size: int, chance: np.random.Generator) -> Prepared:
    x, add = chance.standard_normal(size, np.float32), load_sources("ptxtile").add
    return functools.partial(add, x, x.copy(), np.full_like(x, np.nan), BLOCK=1024, num_warps=4), 2 * x


def _softmax(rows: int, chance: np.random.Generator) -> Prepared:
    x = chance.standard_normal((rows, 1024), np.float32)
    return functools.partial(ptxkernels.softmax, x), np.exp(x) / np.exp(x).sum(axis=1, keepdims=True)


def _matmul(rows: int, chance: np.random.Generator) -> Prepared:
    a, b = (chance.standard_normal((height, 512)).astype(np.float16) for height in (rows, 512))
    return functools.partial(ptxkernels.matmul, a, b), a.astype(np.float32) @ b.astype(np.float32)


def _cases() -> Iterator[Case]:
    for size in (1000, 10**5, 10**6):
        yield Case(f"add {size:,}", functools.partial(_add, size))
    for rows in (1024, 10240):
        yield Case(f"softmax {rows}x1024", functools.partial(_softmax, rows))
    for target in ("sm_80", "sm_90a"):
        for rows in (512, 5120):
            yield Case(f"matmul {rows}x512x512 f16 {target}", functools.partial(_matmul, rows), target)


def _milliseconds(run: Callable[[], Any]) -> float:
    start = time.process_time()
    run()
    return 1e3 * (time.process_time() - start)


def _measure(seed: int, case: Case) -> Row:
    run, expected = case.prepare(np.random.default_rng(seed))
    with mock.patch.dict(os.environ, PTXEDSL_DEVICE="emulator", PTXEDSL_TARGET=case.target):
        if not np.allclose(run(), expected, rtol=2e-3, atol=1e-4 * np.abs(expected).max()):
            return Row(case.name, "ms", failures={"ours": "the result is wrong"})
        return Row(case.name, "ms", figures={"ours": min(_milliseconds(run) for _ in range(_ROUNDS))})


def measure(sheet: Sheet) -> None:
    sheet.measure_each(_cases(), functools.partial(_measure, sheet.workspace.seed), on_device=False)
