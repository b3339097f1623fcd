"""The sections that time whole library calls by the host's clock: small ones, and those on NumPy arrays."""

from __future__ import annotations

import functools
import time
from collections.abc import Callable, Iterator
from typing import Any

import attrs

import ptxkernels
from ptxtools.bench import drawing, problems
from ptxtools.bench.problems import Problem
from ptxtools.bench.results import Row
from ptxtools.bench.sheet import Sheet

_ROW_KERNELS = ("softmax", "rms_norm", "layer_norm")
_TINY: dict[str, drawing.Sizes] = {
    "matmul": (64, 64, 512),
    **dict.fromkeys(_ROW_KERNELS, (64, 512)),
    "attention": (1, 4, 64, 64),
    "conv2d": (1, 8, 16, 16),
}
_LARGE: dict[str, drawing.Sizes] = {
    "matmul": (2048, 2048, 2048),
    **dict.fromkeys(_ROW_KERNELS, (2048, 4096)),
    "attention": (2, 16, 1024, 128),
    "conv2d": (32, 56, 64, 64),
}
_MOST_CALLS = 200  # too few to fill the GPU's queue, so none waits
_ROUNDS = 7


def measure_small(sheet: Sheet) -> None:
    def measure(problem: Problem) -> Row:
        row = Row(problem.name, "µs", "small calls")
        for name, function in _contenders(problem, sheet).items():
            with row.attempt(name):
                call = functools.partial(function, *problem.inputs)
                problem.output()  # freed at once, to poison the result that the call allocates
                problem.check(call())
                row.figures[name] = _host_time(call, sheet)
        return row

    sheet.measure_each(_problems(_TINY, sheet), measure)


def measure_from_numpy(sheet: Sheet) -> None:
    """From arrays on the host to a result there. The peer sends them through torch on the GPU."""
    workspace = sheet.workspace

    def through_torch(function: Callable[..., Any], *arrays: Any) -> Any:
        return workspace.to_numpy(function(*map(workspace.from_numpy, arrays)))

    def measure(size: str, problem: Problem) -> Row:
        problem = attrs.evolve(problem, dtype="float16")  # NumPy has no bfloat16
        row = Row(problem.name, "µs", f"NumPy arrays, {size}")
        arrays = [workspace.to_numpy(each) for each in problem.inputs]
        for name, function in _contenders(problem, sheet).items():
            with row.attempt(name):
                call = functools.partial(
                    function if name == "ours" else functools.partial(through_torch, function), *arrays
                )
                problem.check(workspace.from_numpy(call()))
                row.figures[name] = _host_time(call, sheet)
        return row

    sheet.measure_each(_problems(_TINY, sheet), functools.partial(measure, "tiny"))
    if workspace.has_peers:
        sheet.measure_each(_problems(_LARGE, sheet), functools.partial(measure, "large"))


def _problems(listed: dict[str, drawing.Sizes], sheet: Sheet) -> Iterator[Problem]:
    for operation, sizes in listed.items():
        for each in drawing.like(operation, [sizes], sheet.draw):
            yield getattr(problems, operation)(sheet.workspace, *each)


def _contenders(problem: Problem, sheet: Sheet) -> dict[str, Callable[..., Any]]:
    found: dict[str, Callable[..., Any]] = {
        "ours": functools.partial(getattr(ptxkernels, problem.operation), **problem.keywords)
    }
    if sheet.workspace.has_peers:
        from ptxtools.bench import peers

        found["torch"] = peers.in_torch(problem.operation, problem.sizes, **problem.keywords)
    return found


def _host_time(call: Callable[[], Any], sheet: Sheet) -> float:
    """In µs, of the best round. The rounds together take about the sheet's window."""

    def mean_of(count: int) -> float:
        sheet.workspace.synchronize()
        start = time.perf_counter()
        for _ in range(count):
            call()
        return (time.perf_counter() - start) * 1e6 / count

    estimate = mean_of(1)
    count = max(1, min(_MOST_CALLS, int(1e3 * sheet.window / _ROUNDS / estimate)))
    return min(mean_of(count) for _ in range(_ROUNDS)) if sheet.window else estimate
