"""Which overflows of int32 belong to indices, which are exact, and which to hashes, which wrap.

The compiler decides from the program's text. The interpreter decides as it runs, from what is done with a
value that has overflowed: it is an index once it is added to a pointer into a large array, and a hash once
it is cut down before that. A program that does both with one overflow is refused.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

import attrs

from ptxtile.interpreter.errors import expect
from ptxtile.interpreter.numbers import Data

_REMEDY: Final = "so the interpreter cannot tell an index from a hash: compute the index in tl.int64"


@attrs.frozen(eq=False)
class Overflow:
    fingerprint: int  # of the exact values, so that an expression that is written twice cannot go both ways
    is_mixing: bool = False  # by a multiplier or shift that hashes use
    is_scalar: bool = False  # as a size is, which is an index without being added to a pointer
    starts_tile: bool = False  # as `pid * BLOCK` does


UNCLEAR: Final = Overflow(0, is_mixing=True)  # a value that has it may wrap, but cannot be an index


@attrs.frozen
class Overflowed:
    exact: Data  # in 64-bit arithmetic
    overflows: frozenset[Overflow]  # that it was computed from


def _are_apart(these: Iterable[Overflow], those: Iterable[Overflow]) -> bool:
    return {each.fingerprint for each in these}.isdisjoint(each.fingerprint for each in those)


@attrs.define
class Verdicts:
    """Of one program."""

    indices: frozenset[Overflow] = frozenset()
    hashes: frozenset[Overflow] = frozenset()
    unconfirmed: frozenset[Overflow] = frozenset()  # indices that have yet to be added to a pointer

    def is_index(self, value: Overflowed) -> bool:
        return value.overflows <= self.indices

    def use_as_index(self, value: Overflowed) -> None:
        is_new = _are_apart(value.overflows, {*self.hashes, UNCLEAR})
        expect(is_new, f"a value that wrapped is an offset, {_REMEDY}")
        self.indices |= value.overflows
        if self.unconfirmed:
            self.unconfirmed = frozenset(
                each for each in self.unconfirmed if _are_apart([each], value.overflows)
            )

    def use_as_hash(self, value: Overflowed) -> None:
        is_new = _are_apart(value.overflows, self.indices)
        expect(is_new, f"an index is mixed with a value that wraps, {_REMEDY}")
        self.hashes |= value.overflows

    def presume(self, value: Overflowed, is_bound: bool) -> None:
        """Take it for an index if it looks like one, since a mask is often made before the address."""
        open_ones = value.overflows - self.indices
        is_likely = all(not each.is_mixing if is_bound else each.starts_tile for each in open_ones)
        if is_likely and _are_apart(open_ones, self.hashes):
            self.indices |= open_ones
            self.unconfirmed |= {each for each in open_ones if not each.is_scalar}

    def finish(self) -> None:
        expect(not self.unconfirmed, f"an int32 overflows, and is compared but is never an offset, {_REMEDY}")
