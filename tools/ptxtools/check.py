"""`ptxedsl check`: what is wrong with PTX files, without a GPU or a CUDA toolkit."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Annotated

import typer

_CONTEXT = 100  # characters shown on either side of the caret


def check(
    files: Annotated[list[Path], typer.Argument(help="PTX files; - is standard input.", allow_dash=True)],
    show: Annotated[
        bool, typer.Option("--print", help="Print each valid module as it was understood.")
    ] = False,
) -> None:
    """Validate PTX files. Each error comes with its line, its column and a caret.

    Example: ptxedsl check scale.ptx
    """
    results = [_check(path, show) for path in files]
    raise typer.Exit(0 if all(results) else 1)


def _check(path: Path, show: bool) -> bool:
    from ptxedsl import PtxError, parse, parser

    try:
        source = sys.stdin.fileno() if str(path) == "-" else path
        with open(source, encoding="utf-8-sig", errors="replace", closefd=source is path) as file:
            text = file.read()
        module = parse(text)
    except OSError as error:
        print(f"{path}: error: {error.strerror}", file=sys.stderr)
        return False
    except PtxError:
        errors, lines = parser.errors_in(text), text.split("\n")
        for found in errors:
            line, column = found.line or 1, found.column or 1
            print(f"{path}:{line}:{column}: error: {found.message}", file=sys.stderr)
            print(_caret(lines[line - 1], column), file=sys.stderr)
        more = "the first " * (len(errors) == parser.MOST_ERRORS)
        print(f"{path}: {more}{len(errors)} error{'s' * (len(errors) != 1)}", file=sys.stderr)
        return False
    if show:
        print(module, end="")
    else:
        count = sum(1 for _ in module.instructions())
        print(f"{path}: valid for {module.target} (kernels: {len(module.kernels)}, instructions: {count})")
    return True


def _caret(line: str, column: int) -> str:
    from rich.cells import cell_len

    def visible(text: str) -> str:
        return "".join(c if c.isprintable() else " " for c in text.replace("\t", "    "))

    before = visible(line[max(column - 1 - _CONTEXT, 0) : column - 1])
    return (
        f"    {before}{visible(line[column - 1 : column + _CONTEXT]).rstrip()}\n    {' ' * cell_len(before)}^"
    )
