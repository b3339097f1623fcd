"""A hash of a jit function's source and of all that it names, for libraries that key caches of their own."""

from __future__ import annotations

import ast
import enum
import functools
import hashlib
import inspect
import textwrap
import types
from collections.abc import Iterator
from typing import Any

from ptxtile.frontend.bindings import ABSENT, is_ours
from ptxtile.frontend.bytecode import reads_of
from ptxtile.frontend.fingerprints import CONTAINERS, EXACT_TYPES, Objects, fields_of, is_immutable, items_of
from ptxtile.frontend.source import Source
from ptxtile.language.constants import unwrap


def digest(source: Source) -> str:
    """It is the same in every process, and is worked out afresh, since any helper or global may change."""
    total, waiting = hashlib.sha256(), [source]
    seen: Objects = {}
    while waiting:
        value = unwrap(waiting.pop())
        if type(value) in EXACT_TYPES or isinstance(value, float | enum.Enum):
            text = repr(value)
        elif id(value) in seen:
            text = f"as {seen[id(value)][0]}"
        else:
            seen[id(value)] = len(seen), value
            text, parts = _opened(value)
            waiting += parts
        total.update(f"{len(text)} {text}".encode(errors="surrogatepass"))
    return total.hexdigest()


def _opened(value: Any) -> tuple[str, list[Any]]:
    """Its own text, and the values that it leads to."""
    if isinstance(value, Source) and not is_ours(value):
        defaults = [each.default for each in value.parameters]
        return textwrap.dedent(value.text), [*defaults, *_named(value.function, _dotted_names(value.tree))]
    if isinstance(value, types.FunctionType) and hasattr(value, "runs_at_compile_time"):
        function = inspect.unwrap(value)
        if not is_ours(function):
            names = sorted(reads_of(function.__code__).dotted)
            return function.__name__, [function.__code__, function.__defaults__, *_named(function, names)]
    if isinstance(value, types.CodeType):
        return value.co_code.hex(), [value.co_names, value.co_consts]
    if isinstance(value, CONTAINERS):
        items = sorted(value, key=repr) if isinstance(value, set | frozenset) else items_of(value)
        return f"{len(value)} items", items
    if isinstance(value, type) and hasattr(value, "aggregate_fields"):
        members = [each for each in vars(value).values() if isinstance(each, Source)]
        return value.__qualname__, [value.aggregate_fields, *members]
    if name := getattr(value, "__name__", None):
        return str(name), []
    if is_ours(value):
        return str(value), []
    # A record of settings counts by its plain fields. Other objects may lead to the whole program.
    fields = {
        name: each for name, each in fields_of(value).items() if is_immutable(each) and not callable(each)
    }
    return type(value).__name__, [fields]


@functools.lru_cache(1024)
def _dotted_names(tree: ast.FunctionDef) -> list[tuple[str, ...]]:
    found = set()
    for node in (node for statement in tree.body for node in ast.walk(statement)):
        path: list[str] = []
        while isinstance(node, ast.Attribute):
            path, node = [node.attr, *path], node.value
        if isinstance(node, ast.Name):
            found.add((node.id, *path))
    return sorted(found)


def _named(function: types.FunctionType, names: list[tuple[str, ...]]) -> Iterator[Any]:
    scope = inspect.getclosurevars(function).nonlocals if function.__closure__ else {}
    for first, *rest in names:
        if first not in function.__code__.co_varnames:
            value = scope[first] if first in scope else function.__globals__.get(first, ABSENT)
            for name in rest:
                value = getattr(value, name, ABSENT)
            if value is not ABSENT:
                yield value
