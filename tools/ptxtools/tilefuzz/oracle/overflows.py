"""Which overflows of int32 belong to indices, which are exact, and which to hashes, which wrap.

The compiler decides from the program's text. The oracle decides as it runs, from what is done with a value
that has overflowed: it is an index once it is added to a pointer, and a hash once it is cut down or used
before that. A program that does both with one overflow is refused, as is one whose case is not so clear.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

import attrs

from ptxtools.tilefuzz.oracle.numbers import Data, require


@attrs.frozen(eq=False)
class Overflow:
    fingerprint: int  # of the exact values, so that an expression that is written twice cannot go both ways
    is_mixing: bool = False  # by a multiplier or shift that hashes use


UNCLEAR: Final = Overflow(0)  # a value that has it may wrap, but cannot be an index


@attrs.frozen
class Overflowed:
    exact: Data  # in 64-bit arithmetic
    overflows: frozenset[Overflow]  # that it was computed from


def _are_apart(these: Iterable[Overflow], those: Iterable[Overflow]) -> bool:
    return {each.fingerprint for each in these}.isdisjoint(each.fingerprint for each in those)


@attrs.define
class Verdicts:
    indices: frozenset[Overflow] = frozenset()
    hashes: frozenset[Overflow] = frozenset()

    def is_index(self, value: Overflowed) -> bool:
        return value.overflows <= self.indices

    def use_as_index(self, value: Overflowed) -> None:
        require(_are_apart(value.overflows, {*self.hashes, UNCLEAR}), "a value that wrapped is an offset")
        self.indices |= value.overflows

    def use_as_hash(self, value: Overflowed) -> None:
        require(_are_apart(value.overflows, self.indices), "an index is mixed with a value that wraps")
        self.hashes |= value.overflows
