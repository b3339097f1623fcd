"""Reads PTX text. `ptxedsl.parse` makes a checked Module of it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from ptxedsl.checks import ModuleChecker
from ptxedsl.errors import PtxError
from ptxedsl.instruction import Origin
from ptxedsl.operands import FloatLiteral, Variable
from ptxedsl.parser.bodies import BodyReader
from ptxedsl.parser.modules import ModuleReader
from ptxedsl.statements import Scope, Statement

T = TypeVar("T")
MOST_ERRORS = 100


def decoded(text: str | bytes) -> str:
    """With no byte-order mark, and none of the NULs that end PTX taken from a binary."""
    if not isinstance(text, str):
        text = bytes(text).decode(errors="replace")
    return text.removeprefix("\ufeff").rstrip("\0")


def _located(error: PtxError, lines: Sequence[str]) -> PtxError:
    """A check of the whole module knows at most a line."""
    line = error.line or next((n for n, text in enumerate(lines, 1) if ".target" in text), 1)
    text = lines[line - 1]
    return PtxError(error.message, line, len(text) - len(text.lstrip()) + 1)


def read(text: str | bytes, make: Callable[..., T]) -> T:
    """What `make` gives for the text's items, target, version and options. Any PtxError gets a line."""
    text = decoded(text)
    reader = ModuleReader(text)
    version, target, options = reader.header()
    items = reader.items()
    try:
        return make(items, target, version, options)
    except PtxError as error:
        raise _located(error, text.split("\n")) from None


def errors_in(text: str | bytes, most: int = MOST_ERRORS) -> list[PtxError]:
    """Every error up to `most`, in the order of their lines. After a faulty statement, reading goes on."""
    text = decoded(text)
    reader = ModuleReader(text, most)
    try:
        version, target, options = reader.header()
        problems = ModuleChecker(tuple(reader.items()), options).problems(target, version)
        lines = text.split("\n")
        found = [_located(problem, lines) for problem in problems]
    except PtxError as error:
        found = [error]
    return sorted(reader.errors + found, key=lambda error: error.line or 0)[:most]


def parse_fragment(text: str, operands: Sequence[Any], origin: Origin) -> Sequence[Statement]:
    """Statements in which `$0`, `$1`, … are `operands`. Their own registers and labels lose their names."""
    reader = BodyReader(text, fragment_origin=origin)
    for index, operand in enumerate(operands):
        reader.names.declare(
            f"${index}", FloatLiteral.of(operand, 32) if isinstance(operand, float) else operand
        )
    reader.names.open(reader.labels.get(-1, ()))
    body = reader.statements(0, "")
    return (Scope(body),) if any(isinstance(statement, Variable) for statement in body) else body
