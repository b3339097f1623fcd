"""`ptxedsl bench`: ours beside Triton, torch and a plain copy, in one run."""

from __future__ import annotations

import enum
from pathlib import Path
from typing import Annotated

import typer


class Section(enum.StrEnum):
    MATMUL = "matmul"
    ROWS = "rows"
    ATTENTION = "attention"
    SOURCES = "sources"
    LATENCY = "latency"


def bench(
    sections: Annotated[list[Section] | None, typer.Argument(help="By default, all of them.")] = None,
    json: Annotated[Path | None, typer.Option(help="Write every figure to this file.")] = None,
    match: Annotated[
        list[str] | None, typer.Option(help="Only cases whose name has this, as in 4096x4096.")
    ] = None,
    triton: Annotated[bool, typer.Option(help="Whether to run Triton, if it is installed.")] = True,
    window: Annotated[float, typer.Option(min=0, help="Milliseconds of timing for each kernel.")] = 15,
    seed: Annotated[int, typer.Option(min=0)] = 0,
) -> None:
    """Time our kernels, compiles and launches beside their peers. Every result is checked first.

    matmul, rows and attention time ptxkernels; sources times the same Triton-style kernels under both
    compilers; latency times compiling and launching. Without torch on a GPU the sizes are small.
    """
    import importlib.util

    from ptxtools.bench import kernels, latency, results, workspaces

    workspace = workspaces.for_this_machine(seed)
    compilers = ["ptxtile"] + ["triton"] * bool(
        triton and workspace.has_peers and importlib.util.find_spec("triton")
    )
    chosen = list(dict.fromkeys(sections or Section))
    with results.Sheet(json, workspace, compilers) as sheet:
        kernels.measure(
            [each for each in chosen if each is not Section.LATENCY], sheet, match or [""], window
        )
        if Section.LATENCY in chosen:
            latency.measure(sheet)
    if sheet.failed:
        raise typer.Exit(1)
