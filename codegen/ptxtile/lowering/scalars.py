"""The forms that an element takes in lowering. Most put off an instruction that may never be needed.

They are never changed. They are not frozen only because that would make each slower to create.
"""

from __future__ import annotations

from typing import Any, TypeAlias

import attrs

from ptxedsl import Register

Reg: TypeAlias = Register[Any]
Word: TypeAlias = "int | Reg"  # known bits, or a register


@attrs.define(eq=False, repr=False)
class Shifted:
    """A 32- or 64-bit integer: a register plus a constant, which an address can take as its immediate."""

    register: Reg
    constant: int


@attrs.define(eq=False, repr=False)
class Part:
    """An 8- or 16-bit element inside a 32-bit register, whose other bytes mean nothing to it."""

    word: Reg
    byte: int


@attrs.define(eq=False, repr=False)
class Pointer:
    """`base + offset × scale` bytes. The offset is 32 bits wide, for arrays small enough for that."""

    base: Scalar
    offset: Scalar
    scale: int


Scalar: TypeAlias = "int | Reg | Shifted | Part | Pointer"
Elements: TypeAlias = "list[Scalar]"  # some of one tile's elements in one thread
