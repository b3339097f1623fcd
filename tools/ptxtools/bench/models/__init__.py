"""The section that trains small models under torch.compile, with each compiler as Inductor's Triton."""

from __future__ import annotations

import functools
import json
import math
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from ptxtools.bench.results import CONTENDERS, Row
from ptxtools.bench.sheet import Sheet, Skipped

_MODELS = ("Llama", "GPT-2", "ResNet", "FlexAttention")
_CASES = [(name, mode) for mode in ("default", "reduce-overhead") for name in _MODELS]
_CASES += [("GPT-2", "max-autotune")]
_CACHES = ("CUDA_CACHE_PATH", "PTXEDSL_CACHE_DIR", "TORCHINDUCTOR_CACHE_DIR", "TRITON_CACHE_DIR")
_LOSS_TOLERANCE = 2e-3  # bfloat16 sums in another order, over a few steps

Outcome = dict[str, Any]  # what `training` prints


def measure(sheet: Sheet) -> None:
    if not sheet.workspace.has_peers:
        raise Skipped("it needs torch on a GPU")
    cases = [(name, mode) for name, mode in _CASES if sheet.wants(f"{name}, {mode}")]
    for done, (name, mode) in enumerate(cases):
        sheet.show(f"{name}, {mode}", done, len(cases))
        with tempfile.TemporaryDirectory() as caches:
            arguments = [name, mode, str(sheet.workspace.seed)]
            run = functools.partial(_train, arguments, Path(caches))
            for row in rows(f"{name}, {mode}", sheet.compilers, run):
                sheet.add(row)


def rows(case: str, compilers: Sequence[str], train: Callable[[str], Outcome]) -> Iterator[Row]:
    """Each compiler trains twice, and finds its caches warm the second time."""
    step = Row(f"{case}: a step", "ms", "a compiled model's step")
    cold, warm = (
        Row(f"{case}: first step, {how}", "s", "a compiled model's first step") for how in ("cold", "warm")
    )
    losses: dict[str, list[float]] = {}
    for compiler in compilers:
        with step.attempt(contender := CONTENDERS[compiler]):
            first, second = train(compiler), train(compiler)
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


def _train(arguments: list[str], caches: Path, compiler: str) -> Outcome:
    switch = ["-m", "ptxtools", "run"] if compiler == "ptxtile" else []
    environment = os.environ | {name: str(caches / f"{compiler}-{name}") for name in _CACHES}
    command = [sys.executable, *switch, "-m", f"{__name__}.training", *arguments]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(f"its process ended with status {done.returncode}: {done.stderr.strip()[-300:]}")
    outcome: Outcome = json.loads(done.stdout.splitlines()[-1])
    return outcome
