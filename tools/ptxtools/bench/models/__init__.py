"""The section that trains small models under torch.compile, with each compiler as Inductor's Triton."""

from __future__ import annotations

import contextlib
import itertools
import json
import math
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from ptxedsl.runtime.processes import cores
from ptxtools.bench.results import CONTENDERS, Row
from ptxtools.bench.sheet import Sheet, Skipped

_MODELS = ("Llama", "GPT-2", "ResNet", "FlexAttention")
_CASES = [(name, mode) for mode in ("default", "reduce-overhead") for name in _MODELS]
_CASES += [("GPT-2", "max-autotune")]
_CACHES = ("CUDA_CACHE_PATH", "PTXEDSL_CACHE_DIR", "TORCHINDUCTOR_CACHE_DIR", "TRITON_CACHE_DIR")
_STARTS = ("cold", "warm")
_BYTES_A_CASE = 8 << 30
_MOST_AT_ONCE = len(_CASES) - 1  # the last takes minutes, and the others' figures are saved before it
_LOSS_TOLERANCE = 2e-3  # bfloat16 sums in another order, over a few steps

Outcome = dict[str, Any]  # what `training` prints, or a "failure"


def measure(sheet: Sheet) -> None:
    if not sheet.workspace.has_peers:
        raise Skipped("it needs torch on a GPU")
    cases = [case for case in _CASES if sheet.wants(", ".join(case))]
    free_bytes, _ = sheet.workspace.library.cuda.mem_get_info()
    at_once = max(1, min(free_bytes // _BYTES_A_CASE, cores(), _MOST_AT_ONCE))
    for done in range(0, len(cases), at_once):
        group = cases[done : done + at_once]
        outcomes: dict[str, list[list[Outcome]]] = {compiler: [] for compiler in sheet.compilers}
        with tempfile.TemporaryDirectory() as caches:
            for compiler, how in itertools.product(sheet.compilers, _STARTS):
                sheet.show(f"{CONTENDERS[compiler]}, {how}", done, len(cases))
                outcomes[compiler].append(train_all(group, sheet.workspace.seed, compiler, Path(caches)))
        for at, case in enumerate(group):
            own = {compiler: [run[at] for run in runs] for compiler, runs in outcomes.items()}
            for row in rows(", ".join(case), own):
                sheet.add(row)


def rows(case: str, outcomes: Mapping[str, Sequence[Outcome]]) -> Iterator[Row]:
    """Each compiler has trained twice, and found its caches warm the second time."""
    step = Row(f"{case}: a step", "ms", "a compiled model's step")
    cold, warm = (Row(f"{case}: first step, {how}", "s", "a compiled model's first step") for how in _STARTS)
    losses: dict[str, list[float]] = {}
    for compiler, (first, second) in outcomes.items():
        contender = CONTENDERS[compiler]
        if failure := first.get("failure") or second.get("failure"):
            step.failures[contender] = failure
            continue
        cold.figures[contender], warm.figures[contender] = first["first_step_s"], second["first_step_s"]
        step.figures[contender] = min(first["step_ms"], second["step_ms"])
        losses[contender] = [*first["losses"], *second["losses"]]
        step.notes[contender] = "losses " + " ".join(f"{loss:.4f}" for loss in first["losses"])
    if ours := losses.get("ours"):
        pairs = zip(ours, losses.get("Triton", ours), strict=True)
        if not all(math.isclose(*pair, rel_tol=_LOSS_TOLERANCE) for pair in pairs):
            yield Row(step.case, failures={"ours": f"the losses disagree: {losses}"})
            return
    yield from (row for row in (step, cold, warm) if row.figures or row.failures)


def train_all(cases: Sequence[tuple[str, str]], seed: int, compiler: str, caches: Path) -> list[Outcome]:
    """They compile at once, then take turns to be timed. None ends, and frees its memory, meanwhile."""
    switch = ["-m", "ptxtools", "run"] if compiler == "ptxtile" else []
    with contextlib.ExitStack() as stack:
        trainers = []
        for case in cases:
            folder = caches.joinpath(compiler, *case)
            folder.mkdir(parents=True, exist_ok=True)
            process = subprocess.Popen(
                [sys.executable, *switch, "-m", f"{__name__}.training", *case, str(seed)],
                env=os.environ | {name: str(folder / name) for name in _CACHES},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=stack.enter_context((log := folder / "log").open("w")),
                text=True,
                bufsize=1,
            )
            stack.callback(process.wait)
            stack.callback(process.kill)
            trainers.append((process, log))
        started = [_figures(*trainer) for trainer in trainers]
        return [
            first if "failure" in first else first | _timed(*trainer)
            for first, trainer in zip(started, trainers, strict=True)
        ]


def _timed(process: subprocess.Popen[str], log: Path) -> Outcome:
    with contextlib.suppress(BrokenPipeError):  # reported next, with the reason
        print("go", file=process.stdin)
    return _figures(process, log)


def _figures(process: subprocess.Popen[str], log: Path) -> Outcome:
    for line in process.stdout or ():
        if line.startswith("{"):
            return dict(json.loads(line))
    status = process.wait()
    return {"failure": f"its process ended with status {status}: {log.read_text().strip()[-300:]}"}
