"""What a function's body is made of."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from types import CodeType
from typing import TYPE_CHECKING, TypeAlias

import attrs

from ptxedsl.errors import Location
from ptxedsl.isa.match import Match, Use
from ptxedsl.operands import CallPrototype, Guard, Label, Operand, TargetList, Variable
from ptxedsl.types import Type

if TYPE_CHECKING:
    from ptxedsl.isa.forms import Form

# A Python caller is kept as its code and bytecode offset: finding the line costs more than the instruction.
Origin: TypeAlias = Location | tuple[CodeType, int] | None


@attrs.frozen(eq=False)
class Instruction:
    """A valid instruction."""

    match: Match
    operands: tuple[Operand, ...]  # in PTX order, destinations included
    guard: Guard | None
    origin: Origin
    line: int | None  # in the text it was parsed from

    @property
    def mnemonic(self) -> str:
        """As written: "cp.async.cg.shared.global"."""
        return self.match.mnemonic

    @property
    def opcode(self) -> str:
        """The first word: "cp". `form.name` is "cp.async"."""
        return self.match.opcode

    @property
    def modifiers(self) -> tuple[str, ...]:
        """Every later word that is not a type, without its dot."""
        return self.match.modifiers

    @property
    def types(self) -> tuple[Type, ...]:
        return self.match.types

    @property
    def form(self) -> Form:
        return self.match.form

    @property
    def uses(self) -> tuple[Use, ...]:
        """The name, role and type of each operand."""
        return self.match.uses

    @property
    def location(self) -> Location | None:
        """The source line it stands for: its `.loc`, or else the Python line that built it."""
        if not isinstance(self.origin, tuple):
            return self.origin
        code, offset = self.origin
        line = next((line for start, end, line in code.co_lines() if start <= offset < end), None)
        return Location(code.co_filename, line or code.co_firstlineno)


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
