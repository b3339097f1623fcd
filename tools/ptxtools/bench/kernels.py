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
from ptxedsl import runtime
from ptxtools.bench import drawing, groups, problems
from ptxtools.bench.compilers import load_sources
from ptxtools.bench.options import Section
from ptxtools.bench.problems import Problem
from ptxtools.bench.results import Row
from ptxtools.bench.sheet import Sheet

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
    Section.ROWS: {"softmax": _ROWS, "rms_norm": _ROWS, "layer_norm": _ROWS},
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
        "attention_paged": [(4, 2048, 3840, 32), (64, 1, 3600, 32)],
        "attention_packed": [(8, 2000, 32)],
    },
}
_WITHOUT_WGMMA = ("sm_90", "sm_80")  # `mma.sync` fed by TMA, as on Blackwell, and by `cp.async`
_SMALL: dict[str, Sizes] = {
    "add": [(10_007,)],
    "softmax": [(16, 500)],
    "rms_norm": [(16, 500)],
    "layer_norm": [(16, 500)],
    "matmul": [(128, 136, 128)],
    "attention": [(1, 1, 128, 64, 1)],
    **{style: [(136, 144, 128)] for style in ("wrapped", "block_pointers", "descriptors", "epilogue")},
    "quantised": [(16, 80, 256, 8), (136, 80, 256, 4)],
    "attention_backward": [(1, 1, 136, 64, 1)],
    "attention_paged": [(2, 5, 48, 4)],
    "attention_packed": [(1, 48, 4)],
}


@attrs.frozen
class Contender:
    name: str  # several may share one, and the best counts
    run: Callable[[Any], Any]  # given an output that it may use, returns the result
    note: str = ""
    setting: Callable[[], contextlib.AbstractContextManager[Any]] = contextlib.nullcontext


def measure(section: Section, sheet: Sheet) -> None:
    sheet.measure_each(_problems(section, sheet), functools.partial(_measure, section, sheet))


def _problems(section: Section, sheet: Sheet) -> Iterator[Problem]:
    found = [
        problem
        for operation, sizes in _CASES[section].items()
        for listed in [sizes if sheet.workspace.has_peers else _SMALL[operation]]
        for each in drawing.like(operation, listed, _draw(section, operation, sheet))
        if sheet.wants((problem := getattr(problems, operation)(sheet.workspace, *each)).name)
    ]
    if "triton" in sheet.compilers:
        sheet.show("compiling under Triton", 0, len(found))
        _compile_tritons(section, found, sheet)
    yield from found


def _draw(section: Section, operation: str, sheet: Sheet) -> int | None:
    """The seed of the sizes to add to the listed ones, if any."""
    varies = operation in ("matmul", "attention") and sheet.workspace.has_peers
    return sheet.draw if varies or section is not Section.SOURCES else None


def _compile_tritons(section: Section, cases: Sequence[Problem], sheet: Sheet) -> None:
    """On all cores at once. A failure shows again when the kernel is measured."""
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        started = False
        for problem in cases:
            for contender in _contenders(section, problem, sheet, {}):
                if contender.name == "Triton":
                    with contextlib.suppress(Exception):
                        assert problem.inputs  # made once, on this thread
                        job = threads.submit(lambda run, output: run(output()), contender.run, problem.output)
                        if not started:  # Triton builds its own driver module at the first launch
                            started = job.exception() is None


def _measure(section: Section, sheet: Sheet, problem: Problem) -> Row:
    row = Row(problem.name, "TFLOP/s" if problem.flops else "GB/s")
    work = problem.flops / 1e9 if problem.flops else problem.bytes_moved / 1e6  # a millisecond
    for contender in _contenders(section, problem, sheet, row.notes):
        name, out = contender.name, problem.output()
        with row.attempt(name), contender.setting():
            assert problem.inputs
            problem.output()  # freed at once, to poison a result that the contender allocates
            problem.check(contender.run(out))
            figure = work / sheet.milliseconds(functools.partial(contender.run, out))
            if figure > row.figures.get(name, 0):
                row.figures[name], row.notes[name] = figure, contender.note
    row.figures = dict(sorted(row.figures.items(), key=lambda item: item[0] != "ours"))
    row.failures = {
        name: why for name, why in row.failures.items() if name not in row.figures or "Wrong" in why
    }
    if sheet.workspace.has_peers and not problem.flops:
        with row.attempt("copy"):
            source = sheet.workspace.random((problem.bytes_moved // 4,), "bfloat16", 0)
            row.figures["copy"] = work / sheet.milliseconds(functools.partial(source.clone().copy_, source))
    row.group = _group(section, problem, row)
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
            for target in _WITHOUT_WGMMA:
                setting = functools.partial(mock.patch.dict, os.environ, PTXEDSL_TARGET=target)
                yield Contender(f"ours {target}", library, setting=setting)
        if sheet.workspace.has_peers:
            yield from _from_torch(problem)
    if "triton" in sheet.compilers and hasattr(load_sources("triton", problem.file), problem.operation):
        yield from from_source("Triton", "triton")
    if section is Section.SOURCES:
        ours = from_source("ours", "ptxtile")
        yield next((each for each in ours if each.note == winners.get("Triton")), ours[0])


def _from_torch(problem: Problem) -> Iterator[Contender]:
    from torch.nn.attention import sdpa_kernel

    from ptxtools.bench import peers

    function = peers.in_torch(problem.operation, problem.sizes, **problem.keywords)
    if problem.operation == "matmul":
        yield Contender("cuBLAS", lambda out: function(*problem.inputs, out=out))
    elif problem.operation == "attention":
        for name, back_end in peers.ATTENTION_BACK_ENDS.items():
            setting = functools.partial(sdpa_kernel, back_end)
            yield Contender(name, lambda _: function(*problem.inputs), setting=setting)
    else:
        yield Contender("torch", lambda _: function(*problem.inputs))


def _group(section: Section, problem: Problem, row: Row) -> str:
    is_odd = not problem.operation.startswith("attention") and any(size % 2 for size in problem.sizes)
    if section is Section.MATMUL:
        return "matmul, ragged" if is_odd else "matmul, aligned"
    if section is not Section.SOURCES:
        return section.value
    if not problem.flops:
        at_limit = groups.at_copy_rate(row.figures.get("Triton", 0), row.figures.get("copy"))
        return "no dot, at a copy's rate" if at_limit else "no dot, with room to gain"
    if problem.file == "ragged":
        return "dot, paged and packed attention"
    if is_odd:
        return "dot, odd sizes"
    return f"dot, {problem.operation if problem.file == 'sources' else 'other styles'}"
