"""The section that times Liger Kernel's sources under both compilers, as `ptxedsl liger` does."""

from __future__ import annotations

import importlib.util
from collections.abc import Iterator

from ptxtools.bench import workers
from ptxtools.bench.liger import report
from ptxtools.bench.liger.operations import OPERATIONS
from ptxtools.bench.liger.settings import Variant, settings
from ptxtools.bench.results import Row
from ptxtools.bench.sheet import Sheet, Skipped


def measure(sheet: Sheet) -> None:
    if not importlib.util.find_spec("liger_kernel"):
        raise Skipped('liger-kernel is not installed: pip install "ptxedsl[liger]"')
    if not sheet.workspace.has_peers:
        raise Skipped("it needs torch on a GPU")
    if "triton" not in sheet.compilers:
        raise Skipped("it needs Triton")
    cases = [(name, each) for name in OPERATIONS for each in Variant if sheet.wants(f"{name} {each}")]
    for trial in workers.run_all(cases, settings(sheet.workspace.seed), sheet.show):
        for row in rows(trial):
            sheet.add(row)


def rows(trial: workers.Trial) -> Iterator[Row]:
    verdict, detail = report.verdict(trial)
    if verdict != "agree":
        blamed = "ours" if verdict in report.OUR_FAULTS else "Triton"
        yield Row(trial.name, failures={blamed: f"{verdict}: {detail.strip()[-400:]}"})
        return
    for kernel in report.figures(trial):
        name = f"{trial.name}: {kernel.kernel}"
        if kernel.ours_us and kernel.triton_us:
            times = {"ours": kernel.ours_us, "Triton": kernel.triton_us}
            yield Row(name, "µs", f"Liger, {kernel.group}", times)
        if kernel.ours_compile_ms and kernel.triton_compile_ms:
            times = {"ours": kernel.ours_compile_ms, "Triton": kernel.triton_compile_ms}
            yield Row(f"{name}, compiling", "ms", "compiling Liger", times)
