"""What must be known about a function's text before its statements are compiled."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Sequence
from typing import Final

_WORD: Final = re.compile(r"\w+")


def assignments(loop: ast.For | ast.While) -> Iterator[ast.Name]:
    """Every place in a loop's body that binds a name, or an item of what it holds."""
    return _assignments(loop.body)


def _assignments(statements: Sequence[ast.stmt]) -> Iterator[ast.Name]:
    for statement in statements:
        if isinstance(statement, ast.Assign):
            for target in statement.targets:
                yield from bound_names(target)
        elif isinstance(statement, ast.AugAssign | ast.AnnAssign | ast.For):
            yield from bound_names(statement.target)
        if isinstance(statement, ast.If | ast.For | ast.While):
            yield from _assignments(statement.body)
            yield from _assignments(statement.orelse)


def bound_names(target: ast.expr) -> Iterator[ast.Name]:
    if isinstance(target, ast.Name):
        yield target
    elif isinstance(target, ast.Tuple | ast.List):
        for element in target.elts:
            yield from bound_names(element)
    elif isinstance(target, ast.Subscript | ast.Starred):
        yield from bound_names(target.value)


def jumps(body: Sequence[ast.stmt], kinds: tuple[type[ast.stmt], ...]) -> bool:
    """Whether a loop's body has one of these statements. An inner loop's `break` or `continue` is its own."""
    for statement in body:
        if isinstance(statement, kinds):
            return True
        if isinstance(statement, ast.If | ast.For | ast.While):
            inner = kinds if isinstance(statement, ast.If) else (ast.Return,) * (ast.Return in kinds)
            if jumps(statement.body, inner) or jumps(statement.orelse, kinds):
                return True
    return False


def only_assigns_into(function: ast.FunctionDef, name: str) -> bool:
    """Whether `name` is a parameter that appears in nothing but assignments to its items."""
    if all(parameter.arg != name for parameter in function.args.args):
        return False
    reads: set[ast.AST] = set()
    excused: set[ast.AST] = set()
    for node in ast.walk(function):
        if isinstance(node, ast.Name) and node.id == name:
            reads.add(node)
        elif isinstance(node, ast.Assign | ast.AugAssign):
            target = node.targets[0] if isinstance(node, ast.Assign) else node.target
            if isinstance(target, ast.Subscript) and [each.id for each in bound_names(target)] == [name]:
                excused.update(ast.walk(node))
    return reads <= excused


def counting(loop: ast.For, counter: str) -> ast.For | None:
    """`for i, k in enumerate(r)` as a loop over `k` that sets `i` from `counter`, if it has that form."""
    if not isinstance(loop.target, ast.Tuple | ast.List) or len(loop.target.elts) != 2:
        return None
    count, index = loop.target.elts
    first = [
        ast.Assign([count], ast.Name(counter, ast.Load())),
        ast.AugAssign(ast.Name(counter, ast.Store()), ast.Add(), ast.Constant(1)),
    ]
    first = [ast.fix_missing_locations(ast.copy_location(each, count)) for each in first]
    return ast.copy_location(ast.For(index, loop.iter, [*first, *loop.body], loop.orelse), loop)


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
                own = {name.id for name in bound_names(statement.target)}
                indices.update(own)
                lasting.update(own & around)  # it overwrites the index of a loop around it
                parts.append((statement.iter, around))
                search(statement.body, around | own)
                search(statement.orelse, around)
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
