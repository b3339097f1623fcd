"""What the table says of one instruction, once its modifiers and operand kinds are known."""

from __future__ import annotations

import enum
from collections.abc import Mapping
from typing import TYPE_CHECKING

import attrs

from ptxedsl.spaces import Space
from ptxedsl.targets import Requirement
from ptxedsl.types import Type

if TYPE_CHECKING:
    from ptxedsl.isa.forms import Form


class Role(enum.Flag):
    """What an instruction does to an operand, or to the memory that one points to."""

    NONE = 0
    READ = 1
    WRITE = 2
    UPDATE = 3


@attrs.frozen
class Use:
    """How one operand is used."""

    name: str
    role: Role  # of the operand itself, so READ for any address
    type: Type | None = None  # of the value, or of each element of a vector
    space: Space | None = None  # of an address
    memory: Role = Role.NONE  # of what an address, a texture or a tensor map points to


@attrs.frozen(eq=False)
class Match:
    """Shared by all instructions with one spelling and the same kinds of operand."""

    mnemonic: str  # "ld.global.v2.f32"
    opcode: str  # "ld"
    modifiers: tuple[str, ...]  # ("global", "v2"): every dotted word that is not a type, as written
    types: tuple[Type, ...]
    form: Form
    choices: Mapping[str, str]  # the form's named modifier slots that were filled
    uses: tuple[Use, ...]  # one for each operand
    requirements: tuple[tuple[str, Requirement], ...]  # (feature, what it needs)
    names_symbols: bool  # whether a label, variable or function is among the operands
