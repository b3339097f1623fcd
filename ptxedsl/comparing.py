"""Refuses Python's `if`, `==` and `<` on a value that exists only when the kernel runs.

`if tid == 0:` would be false in Python, and silently drop the code under it. But containers compare their
items with `==` too, and so does a pass over finished code, and both mean identity. So only an explicit
operator is refused, in the user's code, on an operand of a kernel that is still being built.
"""

from __future__ import annotations

import numbers
import opcode
import sys
import weakref
from types import FrameType
from typing import ClassVar, NoReturn

# The builders that are not finished, by the `owner` that their registers carry.
UNFINISHED: weakref.WeakValueDictionary[object, object] = weakref.WeakValueDictionary()

_COMPARE = opcode.opmap["COMPARE_OP"]
_CONTAINS, _CONSTANT = opcode.opmap["CONTAINS_OP"], opcode.opmap["LOAD_CONST"]
_OWN_PACKAGES = ("ptxedsl.", "ptxtile.")  # which fold constants with `operand == 0`, and mean identity


class RunTimeValue:
    """The base of every operand whose value Python cannot know. It hashes by identity."""

    __slots__ = ()
    __match_args__: ClassVar[tuple[str, ...]]
    __hash__ = object.__hash__

    def __eq__(self, other: object) -> bool:
        if self is other:
            return True
        caller = sys._getframe(1)
        if not _is_users(caller) or not _is_operator(caller):
            return NotImplemented
        if _is_being_built(self) and (isinstance(other, numbers.Number) or _is_being_built(other)):
            self._refuse_comparison(other)
        return NotImplemented

    def __bool__(self) -> bool:
        if _is_users(sys._getframe(1)) and _is_being_built(self):
            self._refuse_test()
        return True

    def _is_finished_or_refuse(self) -> bool:
        """A pass may ask `if instruction.guard`. Nothing that builds code may test a register."""
        if not _is_users(sys._getframe(1)) or _is_being_built(self):
            self._refuse_test()
        return True

    def _refuse_test(self) -> NoReturn:
        raise TypeError(
            f"{self!r} has no value until the kernel runs, so Python cannot test it: use k.only_if or when="
        )

    def _refuse_comparison(self, other: object) -> NoReturn:
        raise TypeError(
            f"{self!r} has no value until the kernel runs, so Python cannot compare it with {other!r}: "
            "use k.setp, or `is` to ask whether two operands are the same one"
        )

    __lt__ = __le__ = __gt__ = __ge__ = _refuse_comparison


def _is_users(frame: FrameType) -> bool:
    return not frame.f_globals.get("__name__", "").startswith(_OWN_PACKAGES)


def _is_operator(frame: FrameType) -> bool:
    """Or `in (0, 1)`, but no other `in`, no look-up in a dict, and no method such as `list.index`."""
    code, at = frame.f_code.co_code, frame.f_lasti
    return code[at] == _COMPARE or (code[at] == _CONTAINS and code[at - 2] == _CONSTANT)


def _is_being_built(operand: object) -> bool:
    if not isinstance(operand, RunTimeValue):
        return False
    first_field = getattr(operand, operand.__match_args__[0])  # in `[base+4]` and the like, the base
    if isinstance(first_field, RunTimeValue):
        return _is_being_built(first_field)
    if (owner := getattr(operand, "owner", None)) is not None:
        return owner in UNFINISHED
    return bool(UNFINISHED) and getattr(operand, "line", None) is None  # only what was parsed has a line
