"""What must be known about a function's text before its statements are compiled."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Sequence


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


def lasting_indices(function: ast.FunctionDef) -> frozenset[str]:
    """The names that may be read outside a loop that has them as its index.

    Any other index dies with its loop, and so need not be carried out of it.
    """
    lasting: set[str] = set()

    def search(nodes: Sequence[object], indices: frozenset[str]) -> None:
        pending = list(nodes)
        while pending:
            node = pending.pop()
            if type(node) is ast.Name:
                if node.id not in indices:
                    lasting.add(node.id)
            elif type(node) is list:
                pending += node
            elif type(node) is ast.For and isinstance(node.target, ast.Name):
                if node.target.id in indices:  # it overwrites the index of a loop around it
                    lasting.add(node.target.id)
                pending.append(node.iter)
                search(node.body, indices | {node.target.id})
            elif isinstance(node, ast.AST):
                pending += vars(node).values()

    search(function.body, frozenset())
    return frozenset(lasting)
