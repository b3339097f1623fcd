"""The section that times compiling and launching, in new processes with caches of their own."""

from __future__ import annotations

import compileall
import contextlib
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import ptxedsl
import ptxtile
from ptxtools.bench.results import Row, Sheet

_NAMES = {"ptxtile": "ours", "triton": "Triton"}


def measure(sheet: Sheet) -> None:
    for package in (ptxedsl, ptxtile):  # as an installer would have
        compileall.compile_dir(package.__path__[0], quiet=2)
    rows: dict[str, Row] = {}
    with contextlib.ExitStack() as stack:
        caches = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        # They all load torch at once, then take turns.
        probes = [
            (compiler, stack.enter_context(_start(compiler, state, caches, sheet)))
            for state in ("cold", "warm")
            for compiler in sheet.compilers
        ]
        for _, probe in probes:
            assert probe.stdout is not None
            probe.stdout.readline()
        for compiler, probe in probes:
            output, _ = probe.communicate("go\n")
            records = [json.loads(line) for line in output.splitlines() if line.startswith("[")]
            if probe.returncode:
                records.append(["the rest", "", f"its process ended with status {probe.returncode}"])
            for case, unit, outcome in records:
                row = rows.setdefault(case, Row("latency", case, unit))
                (row.failures if isinstance(outcome, str) else row.figures)[_NAMES[compiler]] = outcome
    for row in rows.values():
        sheet.add(row)
    sheet.summarise([row for row in rows.values() if row.case.startswith("new")], "Triton", "new kernels")


def _start(compiler: str, state: str, caches: Path, sheet: Sheet) -> subprocess.Popen[str]:
    environment = os.environ | {
        "CUDA_CACHE_PATH": str(caches / f"driver-{compiler}"),
        "PTXEDSL_CACHE_DIR": str(caches / "ptxedsl"),
        "TRITON_CACHE_DIR": str(caches / "triton"),
    }
    arrays = "torch" if sheet.workspace.has_peers else "own"
    command = [
        sys.executable,
        "-m",
        "ptxtools.bench.probe",
        compiler,
        state,
        arrays,
        str(sheet.workspace.seed),
    ]
    return subprocess.Popen(
        command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    )
