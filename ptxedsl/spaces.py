"""PTX's state spaces."""

from __future__ import annotations

import enum


class Space(enum.Enum):
    GENERIC = "generic"  # what an access names by naming no space; no variable lives here
    GLOBAL = "global"
    SHARED = "shared"
    LOCAL = "local"
    CONST = "const"
    PARAM = "param"


SPACES = {space.value: space for space in Space if space is not Space.GENERIC}


def space_named(word: str) -> Space | None:
    """The space that a modifier such as `shared::cluster` names, if it names one."""
    return SPACES.get(word.partition("::")[0])
