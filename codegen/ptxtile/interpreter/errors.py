"""Why a program stops. The launch adds the line and the program's id."""

from __future__ import annotations

from collections.abc import Sequence
from types import CodeType


class Stop(Exception):
    lines: Sequence[tuple[CodeType, int]] = ()  # of the calls that led to its cause, if it is raised later


class Mistake(Stop):
    """The kernel breaks a rule of the language, or needs what the interpreter cannot do."""


class StaticAssertion(Mistake):
    pass


class Diverges(Mistake):
    """A branch on a whole tile."""


class Fault(Stop):
    """The kernel is valid, and goes wrong on this data."""


def expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise Mistake(otherwise)
