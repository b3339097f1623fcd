"""`ptxedsl run`."""

from __future__ import annotations

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from ptxtools import emulate as emulation

PASS_THROUGH = {"ignore_unknown_options": True, "allow_interspersed_args": False}


def run(
    arguments: Annotated[list[str], typer.Argument(help="What python takes: SCRIPT ... or -m MODULE ...")],
    emulate: emulation.Emulate = False,
    kernel: emulation.Kernels = None,
    skip: emulation.Skips = None,
    stop: emulation.Stop = False,
) -> None:
    """Run Python with ptxtile standing in for Triton, with no edit to the code.

    Example: ptxedsl run train.py --steps 10
    """
    folders = [str(Path(__file__).with_name("as_triton")), os.environ.get("PYTHONPATH")]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, folders))}
    command = [sys.executable, *arguments]
    if emulate or kernel or skip or stop:
        raise typer.Exit(emulation.check(command, environment, kernel or ["*"], skip or [], stop))
    os.execve(command[0], command, environment)
