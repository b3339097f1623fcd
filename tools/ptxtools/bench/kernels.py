"""The sections that time kernels on the device."""

from __future__ import annotations

import contextlib
import functools
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any
from unittest import mock

import attrs

import ptxkernels
from ptxedsl import KernelFault, runtime
from ptxtile.testing import do_bench
from ptxtools.bench import Section, drawing, problems
from ptxtools.bench.compilers import load_sources
from ptxtools.bench.problems import Problem
from ptxtools.bench.results import Row, Sheet

Sizes = list[tuple[int, ...]]
_CUBES: Sizes = [(size,) * 3 for size in (1024, 2048, 4096, 8192)]
_RAGGED: Sizes = [(4095, 4097, 4099), (2048, 50257, 768)]
_MATMULS: Sizes = [*_CUBES, (4096, 14336, 4096), (16, 4096, 4096), (128, 4096, 14336), *_RAGGED]
_ROWS: Sizes = [(262144, 256), (16384, 4096), (16384, 5000), (2048, 32768), (1024, 50257), (1024, 131072)]
_ATTENTIONS: Sizes = [
    (*shape, causal) for shape in ((4, 16, 4096, 128), (4, 32, 4096, 64)) for causal in (0, 1)
]
_LAYERS: Sizes = [_CUBES[2], (8192, 3072, 768)]
_CASES: dict[Section, dict[str, Sizes]] = {
    Section.MATMUL: {"matmul": _MATMULS},
    Section.ROWS: {"softmax": _ROWS, "rms_norm": _ROWS},
    Section.ATTENTION: {"attention": _ATTENTIONS},
    Section.SOURCES: {
        "add": [(2**27,), (2**27 - 3,)],
        "softmax": _ROWS[:5],
        "rms_norm": _ROWS[:5],
        "matmul": _MATMULS,
        "attention": _ATTENTIONS,
        "wrapped": [*_LAYERS, _RAGGED[0]],
        "block_pointers": _LAYERS,
        "descriptors": _LAYERS,
        "epilogue": _LAYERS,
        "quantised": [(m, 14336, 4096, bits) for bits in (8, 4) for m in (16, 2048)],
        "attention_backward": [(4, 16, 2048, 128, 0), (4, 32, 2048, 64, 1)],
    },
}
_SMALL: dict[str, Sizes] = {
    "add": [(10_007,)],
    "softmax": [(16, 500)],
    "rms_norm": [(16, 500)],
    "matmul": [(128, 136, 128)],
    "attention": [(1, 1, 128, 64, 1)],
    **{style: [(136, 144, 128)] for style in ("wrapped", "block_pointers", "descriptors", "epilogue")},
    "quantised": [(16, 80, 256, 8), (136, 80, 256, 4)],
    "attention_backward": [(1, 1, 136, 64, 1)],
}
_SDPA_BACK_ENDS = {"FlashAttention-2": "FLASH_ATTENTION", "cuDNN": "CUDNN_ATTENTION"}
_AT_COPY_SPEED = 0.9  # a kernel that reaches this share of a copy under Triton has no more to give


@attrs.frozen
class Contender:
    name: str  # several may share one, and the best counts
    run: Callable[[Any], Any]  # given an output that it may use, returns the result
    note: str = ""
    setting: Callable[[], contextlib.AbstractContextManager[Any]] = contextlib.nullcontext


def measure(
    sections: Sequence[Section], sheet: Sheet, patterns: Sequence[str], window: float, fresh: int | None
) -> None:
    cases = [
        (section, problem)
        for section in sections
        for operation, sizes in _CASES[section].items()
        for standard in [sizes if sheet.workspace.has_peers else _SMALL[operation]]
        for each in drawing.like(operation, standard, _draw(section, operation, sheet, fresh))
        for problem in [getattr(problems, operation)(sheet.workspace, *each)]
        if any(pattern.replace("×", "x") in problem.name for pattern in patterns)
    ]
    _compile_tritons(cases, sheet)
    for section in sections:
        first = len(sheet.rows)
        while cases and cases[0][0] is section:
            problem = cases.pop(0)[1]  # and its arrays go with it
            sheet.add(_measure(section, problem, sheet, window))
        _summarise(section, sheet.rows[first:], sheet)


def _draw(section: Section, operation: str, sheet: Sheet, fresh: int | None) -> int | None:
    """The seed of the sizes to add to the standard ones, if any."""
    if section is not Section.SOURCES:
        return fresh
    if operation in ("matmul", "attention") and sheet.workspace.has_peers:
        return sheet.workspace.seed if fresh is None else fresh
    return None


def _compile_tritons(cases: Sequence[tuple[Section, Problem]], sheet: Sheet) -> None:
    """On all cores at once. A failure shows again when the kernel is measured."""
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        started = False
        for section, problem in cases:
            for contender in _contenders(section, problem, sheet, {}):
                if contender.name == "Triton":
                    assert problem.inputs  # made once, on this thread
                    job = threads.submit(lambda run, output: run(output()), contender.run, problem.output)
                    if not started:  # Triton builds its own driver module at the first launch
                        started = job.exception() is None


def _measure(section: Section, problem: Problem, sheet: Sheet, window: float) -> Row:
    row = Row(section.value, problem.name, "TFLOP/s" if problem.flops else "GB/s")
    work = problem.flops / 1e9 if problem.flops else problem.bytes_moved / 1e6  # a millisecond
    for contender in _contenders(section, problem, sheet, row.notes):
        name, out = contender.name, problem.output()
        try:
            with contender.setting():
                assert problem.inputs
                problem.output()  # freed at once, to poison a result that the contender allocates
                problem.check(contender.run(out))
                figure = work / do_bench(
                    functools.partial(contender.run, out), window / 5, window, return_mode="median"
                )
        except KernelFault:
            raise
        except Exception as error:  # one contender's failure is a result, and the rest still run
            row.failures[name] = f"{type(error).__name__}: {error}"[:400]
            continue
        if figure > row.figures.get(name, 0):
            row.figures[name], row.notes[name] = figure, contender.note
    row.figures = dict(sorted(row.figures.items(), key=lambda item: item[0] != "ours"))
    row.failures = {
        name: why for name, why in row.failures.items() if name not in row.figures or "Wrong" in why
    }
    if sheet.workspace.has_peers and not problem.flops:
        source = sheet.workspace.random((problem.bytes_moved // 4,), "bfloat16", 0)
        copy = functools.partial(source.clone().copy_, source)
        row.figures["copy"] = work / do_bench(copy, window / 5, window, return_mode="median")
    return row


def _contenders(
    section: Section, problem: Problem, sheet: Sheet, winners: dict[str, str]
) -> Iterator[Contender]:
    """`winners` fills, as the contenders are timed, with the note of the best of each name."""

    def from_source(name: str, compiler: str) -> list[Contender]:
        sources, found = load_sources(compiler, problem.file), []
        for config in sources.configurations(problem.operation, problem.sizes):
            launch = functools.partial(getattr(sources, problem.operation), **problem.keywords, **config)
            found.append(
                Contender(
                    name, functools.partial(lambda f, out: f(*problem.inputs, out), launch), str(config)
                )
            )
        # Those who write a dot tune it; the other kernels have the configuration that their source gives.
        return found[: 1 if section is Section.SOURCES and not problem.flops else None]

    def library(out: Any) -> Any:
        keywords = {"out": out} if problem.operation == "matmul" else problem.keywords
        return getattr(ptxkernels, problem.operation)(*problem.inputs, **keywords)

    if section is not Section.SOURCES:
        yield Contender("ours", library)
        if problem.flops and runtime.device().target.name == "sm_90a":
            yield Contender(
                "ours sm_80", library, setting=lambda: mock.patch.dict(os.environ, PTXEDSL_TARGET="sm_80")
            )
        if sheet.workspace.has_peers:
            yield from _from_torch(problem)
    if "triton" in sheet.compilers:
        yield from from_source("Triton", "triton")
    if section is Section.SOURCES:
        ours = from_source("ours", "ptxtile")
        yield next((each for each in ours if each.note == winners.get("Triton")), ours[0])


def _from_torch(problem: Problem) -> Iterator[Contender]:
    import torch
    from torch.nn import functional
    from torch.nn.attention import SDPBackend, sdpa_kernel

    if problem.operation == "matmul":
        yield Contender("cuBLAS", lambda out: torch.matmul(*problem.inputs, out=out))
    elif problem.operation == "softmax":
        yield Contender("torch", lambda _: torch.softmax(problem.inputs[0], -1))
    elif problem.operation == "rms_norm":
        shape = problem.sizes[1:]
        yield Contender(
            "torch",
            lambda _: functional.rms_norm(problem.inputs[0], shape, problem.inputs[1], problems.EPSILON),
        )
    else:
        attend = functools.partial(
            functional.scaled_dot_product_attention, is_causal=problem.keywords["causal"]
        )
        for name, back_end in _SDPA_BACK_ENDS.items():
            setting = functools.partial(sdpa_kernel, getattr(SDPBackend, back_end))
            yield Contender(name, lambda _: attend(*problem.inputs), setting=setting)


def _summarise(section: Section, rows: list[Row], sheet: Sheet) -> None:
    if section is Section.SOURCES:
        groups: dict[str, list[Row]] = {}
        for row in rows:
            groups.setdefault(_group(row), []).append(row)
        for name, members in groups.items():
            sheet.summarise(members, "Triton", name)
        with_dots = [
            row for name, members in groups.items() if name.startswith("dot, even") for row in members
        ]
        sheet.summarise(with_dots, "Triton", "dot, even sizes, all")
    else:
        peer = {Section.MATMUL: "cuBLAS", Section.ROWS: "copy", Section.ATTENTION: "cuDNN"}[section]
        sheet.summarise(rows, peer, "all shapes")


def _group(row: Row) -> str:
    operation, sizes = row.case.split()[:2]
    if row.unit == "GB/s":
        at_limit = row.figures.get("Triton", 0) >= _AT_COPY_SPEED * row.figures.get("copy", 1e9)
        return "no dot, already at the speed of a copy" if at_limit else "no dot, with room to gain"
    if not operation.startswith("attention") and any(int(size) % 2 for size in sizes.split("x")):
        return "dot, odd sizes"
    return f"dot, even sizes, {operation if operation in ('matmul', 'attention') else 'other styles'}"
