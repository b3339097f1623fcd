"""Which overflows of int32 belong to indices, which are exact, and which to hashes, which wrap.

The compiler decides from the program's text. The interpreter decides as it runs, from what is done with a
value that has overflowed: it is an index once it is added to a pointer into a large array, and a hash once
it is cut down before that. A program that does both with one overflow is refused, and so is one in
which a wrapped value is used with nothing to show that it is a hash.
"""

from __future__ import annotations

import sys
import traceback
from collections.abc import Iterable
from typing import Final

import attrs

from ptxtile.interpreter.errors import Mistake, expect
from ptxtile.interpreter.numbers import Data

_REMEDY: Final = "so the interpreter cannot tell an index from a hash: use tl.int64 for one, or tl.uint32"
_BEYOND_ANY_ARRAY: Final = 1 << 40


@attrs.frozen(eq=False)
class Overflow:
    fingerprint: int  # of the exact values, so that an expression that is written twice cannot go both ways
    is_mixing: bool = False  # by a multiplier or shift that hashes use
    is_hash: bool = False  # and that is a literal
    is_scrambled: bool = False  # mixed by a multiplier, not a shift
    is_scalar: bool = False  # as a size is, which is an index without being added to a pointer
    starts_tile: bool = False  # as `pid * BLOCK` does


UNCLEAR: Final = Overflow(0)  # a value that has it may wrap, but cannot be an index


@attrs.frozen
class Overflowed:
    exact: Data  # in 64-bit arithmetic
    overflows: frozenset[Overflow]  # that it was computed from
    was_huge: bool = False  # has it, or what it was computed from, been beyond any array?

    @property
    def is_hash(self) -> bool:
        """On the face of it."""
        return self.was_huge or any(each.is_hash for each in self.overflows)


def is_huge(exact: Data) -> bool:
    return bool(exact.max() >= _BEYOND_ANY_ARRAY or exact.min() <= -_BEYOND_ANY_ARRAY)


def _are_apart(these: Iterable[Overflow], those: Iterable[Overflow]) -> bool:
    return {each.fingerprint for each in these}.isdisjoint(each.fingerprint for each in those)


@attrs.define
class Verdicts:
    """Of one program."""

    indices: frozenset[Overflow] = frozenset()
    hashes: frozenset[Overflow] = frozenset()
    # Verdicts that the rest of the program must bear out, each with the error if it does not.
    guesses: dict[int, Mistake] = attrs.field(factory=dict)
    _certain: set[int] = attrs.field(factory=set)

    def is_index(self, value: Overflowed) -> bool:
        return value.overflows <= self.indices

    def use_as_index(self, value: Overflowed) -> None:
        is_new = _are_apart(value.overflows, {*self.hashes, UNCLEAR})
        is_cut_down = value.was_huge and not is_huge(value.exact) and not self.is_index(value)
        expect(is_new and not is_cut_down, f"a value that wrapped is an offset, {_REMEDY}")
        self.indices |= value.overflows
        self._confirm(value.overflows)

    def use_as_hash(self, value: Overflowed, matters: bool) -> None:
        """The verdict `matters` if this use of an index would give another result."""
        is_new = _are_apart(value.overflows, self.indices)
        expect(is_new, f"an index is mixed with a value that wraps, {_REMEDY}")
        self.hashes |= value.overflows
        if value.is_hash:
            self._confirm(value.overflows)
        elif matters:
            self._guess(value.overflows)

    def test_sign(self, index: Overflowed) -> None:
        """To the compiler, a scrambled value whose sign is tested is a hash, even as an offset."""
        is_scrambled = any(each.is_scrambled for each in index.overflows)
        expect(not is_scrambled, f"a scrambled offset is tested for its sign, {_REMEDY}")

    def presume(self, value: Overflowed, is_bound: bool) -> None:
        """Take it for an index if it looks like one, since a mask is often made before the address."""
        open_ones = value.overflows - self.indices
        is_likely = UNCLEAR not in open_ones and (is_bound or all(each.starts_tile for each in open_ones))
        if is_likely and not value.is_hash and _are_apart(open_ones, self.hashes):
            self.indices |= open_ones
            self._guess(each for each in open_ones if not each.is_scalar)

    def lose_track(self, value: Overflowed) -> None:
        """Only its low half goes on, which is right for a hash alone."""
        if not value.is_hash:
            self._guess([Overflow(-1)])

    def _confirm(self, overflows: Iterable[Overflow]) -> None:
        for each in overflows:
            self._certain.add(each.fingerprint)
            self.guesses.pop(each.fingerprint, None)

    def _guess(self, overflows: Iterable[Overflow]) -> None:
        for each in overflows:
            if (
                each is not UNCLEAR
                and each.fingerprint not in self._certain
                and each.fingerprint not in self.guesses
            ):
                error = self.guesses[each.fingerprint] = Mistake(
                    f"this int32 has overflowed, and is no offset, {_REMEDY}"
                )
                error.lines = [(frame.f_code, line) for frame, line in traceback.walk_stack(sys._getframe())][
                    ::-1
                ]

    def finish(self) -> None:
        for error in self.guesses.values():
            raise error
