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
    TYPES = "types"
    CONV2D = "conv2d"
    BACKWARD = "backward"
    DECODING = "decoding"
    CALLS = "calls"
    SOURCES = "sources"
    LATENCY = "latency"
    PTX = "ptx"
    EMULATOR = "emulator"


_NOT_KERNELS = (Section.LATENCY, Section.PTX, Section.EMULATOR)
_BESIDE_TORCH = (Section.TYPES, Section.CONV2D, Section.BACKWARD, Section.DECODING, Section.CALLS)


def bench(
    sections: Annotated[list[Section] | None, typer.Argument(help="By default, all of them.")] = None,
    json: Annotated[Path | None, typer.Option(help="Write every figure to this file.")] = None,
    match: Annotated[
        list[str] | None, typer.Option(help="Only cases whose name has this, as in 4096x4096.")
    ] = None,
    triton: Annotated[bool, typer.Option(help="Whether to run Triton, if it is installed.")] = True,
    window: Annotated[float, typer.Option(min=0, help="Milliseconds of timing for each kernel.")] = 15,
    seed: Annotated[int, typer.Option(min=0)] = 0,
    fresh: Annotated[bool, typer.Option(help="Also time ptxkernels at sizes drawn for this run.")] = False,
) -> None:
    """Time our kernels, compiles and launches beside their peers. Every result is checked first.

    sources times the same Triton-style kernels under both compilers; latency times compiling and
    launching; ptx times building and parsing PTX; emulator times the emulator; the rest time ptxkernels.
    Without torch on a GPU the sizes are small, and the sections
    from types to calls are left out.
    """
    import importlib.util
    import random

    from ptxtools.bench import emulation, kernels, latency, ptx, results, workspaces

    workspace = workspaces.for_this_machine(seed)
    compilers = ["ptxtile"] + ["triton"] * bool(
        triton and workspace.has_peers and importlib.util.find_spec("triton")
    )
    chosen = list(dict.fromkeys(sections or Section))
    with results.Sheet(json, workspace, compilers) as sheet:
        draw = random.randrange(2**32) if fresh else None
        own = [each for each in chosen if each not in (*_NOT_KERNELS, *_BESIDE_TORCH)]
        kernels.measure(own, sheet, match or [""], window, draw)
        for section in chosen:
            if section in _BESIDE_TORCH and workspace.has_peers:
                from ptxtools.bench import library

                library.measure(section, sheet, match or [""], window, draw)
        if Section.LATENCY in chosen:
            latency.measure(sheet)
        if Section.PTX in chosen:
            ptx.measure(sheet)
        if Section.EMULATOR in chosen:
            emulation.measure(sheet, match or [""])
    if not sheet.rows:
        raise typer.BadParameter("no case has that in its name", param_hint="--match")
    if sheet.failed:
        raise typer.Exit(1)
