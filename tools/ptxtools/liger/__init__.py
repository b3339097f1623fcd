"""`ptxedsl liger`: Liger Kernel's operations, unmodified, under Triton and under ptxtile."""

from __future__ import annotations

import enum
from pathlib import Path
from typing import Annotated

import typer


class Variant(enum.StrEnum):
    BFLOAT16 = "bfloat16"
    RAGGED = "ragged"  # bfloat16, with rows whose length is no multiple of 16
    FLOAT32 = "float32"


def liger(
    operations: Annotated[list[str] | None, typer.Argument(help="By default, all of them.")] = None,
    variant: Annotated[list[Variant] | None, typer.Option(help="By default, all of them.")] = None,
    configs: Annotated[int, typer.Option(min=1, help="How many of an autotuner's configs to keep.")] = 1,
    repeats: Annotated[int, typer.Option(min=0, help="Timed runs of each operation; 0 only checks.")] = 5,
    timeout: Annotated[float, typer.Option(min=1, help="Seconds that one operation may take.")] = 120,
    json: Annotated[Path | None, typer.Option(help="Write every figure to this file.")] = None,
    seed: Annotated[int, typer.Option(min=0)] = 0,
) -> None:
    """Check and time liger-kernel, forward and backward, against Triton. Needs the liger extra.

    With no GPU they only run, at small sizes, under the emulator's checks.
    """
    import importlib.util

    from ptxtools.liger import report, workers
    from ptxtools.liger.operations import NEEDING_A_GPU, OPERATIONS

    if missing := [name for name in ("torch", "liger_kernel") if not importlib.util.find_spec(name)]:
        raise typer.BadParameter(f'{" and ".join(missing)} must be installed: pip install "ptxedsl[liger]"')
    if unknown := set(operations or ()) - OPERATIONS.keys():
        raise typer.BadParameter(f"there is no operation {min(unknown)}; there are {', '.join(OPERATIONS)}")
    settings = workers.Settings.for_this_machine(configs, repeats, timeout, seed)
    chosen = operations or [name for name in OPERATIONS if settings.on_gpu or name not in NEEDING_A_GPU]
    outcomes = workers.run_all(list(dict.fromkeys(chosen)), variant or list(Variant), settings)
    if not report.show(outcomes, json):
        raise typer.Exit(1)
