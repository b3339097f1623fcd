"""What must be known about a function's text before its statements are compiled."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Sequence
from typing import Final

_WORD: Final = re.compile(r"\w+")


def assignments(statements: Sequence[ast.stmt]) -> Iterator[ast.Name]:
    """Every place where the statements, or those inside them, bind a name."""
    for statement in statements:
        if isinstance(statement, ast.Assign):
            for target in statement.targets:
                yield from _names(target)
        elif isinstance(statement, ast.AugAssign | ast.AnnAssign | ast.For):
            yield from _names(statement.target)
        if isinstance(statement, ast.If | ast.For | ast.While):
            yield from assignments(statement.body)
            yield from assignments(statement.orelse)


def _names(target: ast.expr) -> Iterator[ast.Name]:
    if isinstance(target, ast.Name):
        yield target
    elif isinstance(target, ast.Tuple | ast.List):
        for element in target.elts:
            yield from _names(element)


def lasting_indices(function: ast.FunctionDef, lines: Sequence[str]) -> frozenset[str]:
    """The indices that may be read outside a loop that has them as its index.

    Any other index dies with its loop, and so need not be carried out of it.
    """
    indices: set[str] = set()
    lasting: set[str] = set()
    parts: list[tuple[ast.expr | ast.stmt, frozenset[str]]] = []

    def search(statements: Sequence[ast.stmt], around: frozenset[str]) -> None:
        for statement in statements:
            if isinstance(statement, ast.For):
                own = {name.id for name in _names(statement.target)}
                indices.update(own)
                lasting.update(own & around)  # it overwrites the index of a loop around it
                parts.append((statement.iter, around))
                search(statement.body, around | own)
            elif isinstance(statement, ast.If | ast.While):
                parts.append((statement.test, around))
                search(statement.body + statement.orelse, around)
            else:
                parts.append((statement, around))

    search(function.body, frozenset())
    for part, around in parts:
        sought = indices - around
        # Walking a tree is slow, so the text is asked first.
        # The parser normalises names that are not ASCII, so the text may spell them otherwise.
        text = "".join(lines[part.lineno - 1 : part.end_lineno]) if sought else ""
        if not text.isascii() or not sought.isdisjoint(_WORD.findall(text)):
            only_written = set() if isinstance(part, ast.AugAssign) else {ast.Store}
            names = [node for node in ast.walk(part) if isinstance(node, ast.Name)]
            lasting.update(sought & {name.id for name in names if type(name.ctx) not in only_written})
    return frozenset(lasting)
