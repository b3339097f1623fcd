"""The forms that an element takes in lowering. Most put off an instruction that may never be needed."""

from __future__ import annotations

from typing import Any, NamedTuple, TypeAlias

from ptxedsl import Register

Reg: TypeAlias = Register[Any]
Word: TypeAlias = "int | Reg"  # known bits, or a register


class Shifted(NamedTuple):
    """A 32- or 64-bit integer: a register plus a constant, which an address can take as its immediate."""

    register: Reg
    constant: int


class Part(NamedTuple):
    """An 8- or 16-bit element inside a 32-bit register, whose other bytes mean nothing to it."""

    word: Reg
    byte: int


class Pointer(NamedTuple):
    """`base + offset × scale` bytes. The offset is 32 bits wide, for arrays small enough for that."""

    base: Scalar
    offset: Scalar
    scale: int


Scalar: TypeAlias = "int | Reg | Shifted | Part | Pointer"
Elements: TypeAlias = "list[Scalar]"  # some of one tile's elements in one thread
