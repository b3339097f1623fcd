"""`ptxedsl run`."""

from __future__ import annotations

import os
import shutil
import sys
import sysconfig
from pathlib import Path
from typing import Annotated

import typer

from ptxtools import emulate as emulation
from ptxtools import startup

PASS_THROUGH = {"ignore_unknown_options": True, "allow_interspersed_args": False}


def run(
    arguments: Annotated[list[str], typer.Argument(help="A command such as pytest, or what python takes")],
    emulate: emulation.Emulate = False,
    kernel: emulation.Kernels = None,
    skip: emulation.Skips = None,
    stop: emulation.Stop = False,
) -> None:
    """Run a program with ptxtile standing in for Triton, with no edit to the code.

    Example: ptxedsl run train.py --steps 10
    """
    folders = [startup.FOLDER, os.environ.get("PYTHONPATH")]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, folders)), startup.VARIABLE: "1"}
    command = _command(arguments)
    if emulate or kernel or skip or stop:
        raise typer.Exit(emulation.check(command, environment, kernel or ["*"], skip or [], stop))
    os.execve(command[0], command, environment)


def _command(arguments: list[str]) -> list[str]:
    """This environment's console scripts come before the PATH's, whether or not it is activated."""
    first, *rest = arguments
    if not first.startswith("-") and not _is_python(Path(first)):
        folders = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
        if found := shutil.which(first, path=folders):
            return [found, *rest]
        if not os.path.exists(first):
            raise FileNotFoundError(f"{first} is neither a file nor a command")
    return [sys.executable, *arguments]


def _is_python(path: Path) -> bool:
    if not path.is_file():
        return (path / "__main__.py").is_file()
    with path.open("rb") as file:
        line = file.readline(256)
    is_other_program = line.startswith(b"\x7fELF") or (line.startswith(b"#!") and b"python" not in line)
    return path.suffix == ".py" or not is_other_program
