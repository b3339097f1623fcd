"""What a function's body is made of."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TypeAlias

import attrs

from ptxedsl.errors import Location
from ptxedsl.instruction import Instruction as Instruction
from ptxedsl.operands import CallPrototype, Label, TargetList, Variable
from ptxedsl.types import Type


@attrs.frozen(eq=False)
class Registers:
    """`.reg .b32 name;`, or with a count `.reg .b32 name<count>;`."""

    type: Type
    name: str
    count: int | None = None
    vector: int = 1
    align: int | None = None


@attrs.frozen
class Comment:
    text: str


@attrs.frozen
class Pragma:
    text: str


@attrs.frozen
class Loc:
    """`.loc`. Inlined code also gives the label of its function's name, and the call site."""

    location: Location
    function_name: str | None = None
    inlined_at: Location | None = None


@attrs.frozen(eq=False)
class Scope:
    """`{ … }`"""

    body: tuple[Statement, ...]


@attrs.frozen
class SourceFile:
    """`.file`. The printer adds one for each path that a `Loc` names and none of these does."""

    index: int
    path: str
    stamp: tuple[int, ...] = ()  # modification time and size


@attrs.frozen
class Alias:
    """`.alias name, target;`"""

    name: str
    target: str


@attrs.frozen(eq=False)
class Section:
    """`.section .debug_info { … }`. A line is a label, or a type with numbers, names and their sums."""

    name: str
    lines: tuple[Label | tuple[Type, tuple[str, ...]], ...]


Statement: TypeAlias = (
    Instruction | Label | Registers | Variable | TargetList | CallPrototype | Scope | Comment | Pragma | Loc
)


def walk(body: Iterable[Statement]) -> Iterator[Statement]:
    """The statements in order, with each scope replaced by what it holds."""
    for statement in body:
        if isinstance(statement, Scope):
            yield from walk(statement.body)
        else:
            yield statement
