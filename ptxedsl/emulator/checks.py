"""The checks that a launch can go on after, and the rules that silence them."""

from __future__ import annotations

import enum
import fnmatch
import functools
import re
from collections.abc import Iterable

import attrs

from ptxedsl.errors import Location


class Check(enum.StrEnum):
    BOUNDS = "bounds"
    RACES = "races"
    FENCES = "fences"
    UNINITIALISED = "uninitialised"


class UnknownCheck(ValueError):
    """PTXEDSL_SKIP_CHECKS names a check that cannot be skipped."""


@attrs.frozen
class Skip:
    """`races`, `races@kernels.py:12`, `bounds@kernels.py` or `bounds@softmax_*`."""

    check: Check
    place: str  # a kernel's name or the end of a file's path, with wildcards; empty for everywhere
    line: int | None

    def covers(self, check: Check, kernel: str, locations: Iterable[Location]) -> bool:
        if check is not self.check:
            return False
        if not self.place or (self.line is None and fnmatch.fnmatchcase(kernel, self.place)):
            return True
        return any(
            self.line in (None, each.line)
            and (fnmatch.fnmatch(each.file, self.place) or fnmatch.fnmatch(each.file, f"*/{self.place}"))
            for each in locations
        )


@functools.lru_cache(16)
def parse_skips(text: str) -> tuple[Skip, ...]:
    skips = []
    for rule in re.findall(r"[^,\s@]*@[^,]*|[^,\s]+", text):  # a path may hold spaces
        name, at, place = rule.strip().partition("@")
        if name not in tuple(Check) or (at and not place):
            raise UnknownCheck(
                f"PTXEDSL_SKIP_CHECKS may list {', '.join(Check)}, each alone or followed by @KERNEL, "
                f"@FILE or @FILE:LINE, and not {rule}"
            )
        file, _, line = place.rpartition(":")
        has_line = bool(file) and line.isdecimal()
        skips.append(Skip(Check(name), file if has_line else place, int(line) if has_line else None))
    return tuple(skips)
