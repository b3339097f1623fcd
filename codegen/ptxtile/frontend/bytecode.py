"""The names that a Python function may read, from its bytecode."""

from __future__ import annotations

import dis
import functools
import types
from collections.abc import Iterator

import attrs


@attrs.frozen
class Reads:
    dotted: tuple[tuple[str, ...], ...]  # from a global or closure variable on, as in `os.path.sep`
    names: frozenset[str]  # every global, attribute and module that it names
    attributes: frozenset[str]
    used: frozenset[str]  # the attributes whose value it uses, other than to read an attribute of that
    strings: frozenset[str]


@functools.lru_cache(1024)
def reads_of(code: types.CodeType) -> Reads:
    """Those of its nested functions and comprehensions too."""
    parts = list(_with_nested(code))
    dotted: list[list[str]] = []
    chains: list[list[str]] = []  # of attributes, each after its variable or else ""
    for part in parts:
        chains.append(current := [""])
        for instruction in dis.get_instructions(part):
            operation, name = instruction.opname, instruction.argval
            if operation == "LOAD_GLOBAL" or (operation == "LOAD_DEREF" and name in code.co_freevars):
                dotted.append(current := [name])
                chains.append(current)
            elif operation == "IMPORT_FROM":
                chains += [["", name], current := [""]]
            elif operation in ("LOAD_ATTR", "LOAD_METHOD"):
                current.append(name)
            elif operation != "EXTENDED_ARG":
                chains.append(current := [""])
    return Reads(
        tuple(dict.fromkeys(map(tuple, dotted))),
        frozenset(name for part in parts for name in part.co_names),
        frozenset(name for chain in chains for name in chain[1:]),
        frozenset(chain[-1] for chain in chains if len(chain) > 1),
        frozenset(each for part in parts for each in part.co_consts if isinstance(each, str)),
    )


def _with_nested(code: types.CodeType) -> Iterator[types.CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from _with_nested(constant)
