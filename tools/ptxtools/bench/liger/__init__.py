"""`ptxedsl liger`: Liger Kernel's operations, unmodified, under Triton and under ptxtile."""

from __future__ import annotations

import importlib.util
from pathlib import Path
from typing import Annotated

import typer

from ptxtools.bench.liger.settings import CONFIGS, REPEATS, TIMEOUT, Variant, settings
from ptxtools.bench.options import LARGEST_SEED, finite


def liger(
    operations: Annotated[list[str] | None, typer.Argument(help="By default, all of them.")] = None,
    variant: Annotated[list[Variant] | None, typer.Option(help="By default, all of them.")] = None,
    configs: Annotated[
        int, typer.Option(min=1, help="How many of an autotuner's configs to keep.")
    ] = CONFIGS,
    repeats: Annotated[
        int, typer.Option(min=0, help="Timed runs of each operation; 0 only checks.")
    ] = REPEATS,
    timeout: Annotated[
        float, typer.Option(min=1, max=10**6, callback=finite, help="Seconds that one operation may take.")
    ] = TIMEOUT,
    json: Annotated[Path | None, typer.Option(help="Write every figure to this file.")] = None,
    seed: Annotated[int, typer.Option(min=0, max=LARGEST_SEED, help="Of the data.")] = 0,
) -> None:
    """Check and time liger-kernel, forward and backward, against Triton. Needs the liger extra.

    With no GPU they only run, at small sizes, under the emulator's checks.

    Example: ptxedsl liger rms_norm rope --variant ragged --json liger.json
    """
    from ptxtools.bench import sheet, workers
    from ptxtools.bench.liger import report
    from ptxtools.bench.liger.operations import NEEDING_A_GPU, OPERATIONS

    if missing := [name for name in ("torch", "liger_kernel") if not importlib.util.find_spec(name)]:
        raise typer.BadParameter(f'{" and ".join(missing)} must be installed: pip install "ptxedsl[liger]"')
    if unknown := set(operations or ()) - OPERATIONS.keys():
        raise typer.BadParameter(f"there is no operation {min(unknown)}; there are {', '.join(OPERATIONS)}")
    if json is not None:
        json.open("a").close()  # a path that cannot be written should fail before the run
    chosen = settings(seed, configs, repeats, timeout)
    names = operations or [
        name for name in OPERATIONS if chosen.options["on_gpu"] or name not in NEEDING_A_GPU
    ]
    cases = list(dict.fromkeys((name, each) for name in names for each in variant or Variant))
    with sheet.progress_bar() as bar:
        task = bar.add_task("", total=None)

        def show(activity: str, done: int, total: int) -> None:
            bar.update(task, description=activity, completed=done, total=total, refresh=True)

        trials = list(workers.run_all(cases, chosen, show))
    if not report.show(trials, json):
        raise typer.Exit(1)
