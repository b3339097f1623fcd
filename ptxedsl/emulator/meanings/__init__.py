"""What each instruction does, one family to a file."""

from __future__ import annotations

import functools

from ptxedsl.emulator.meanings import (  # noqa: F401  (importing a family registers it)
    access,
    atomics,
    bulk,
    compare,
    convert,
    floating,
    integer,
    logic,
    matrix,
    stack,
    sync,
    video,
    warp,
    wgmma,
    wmma,
)
from ptxedsl.emulator.steps import MEANINGS, Effect, Meaning, Pure, Unsupported
from ptxedsl.instruction import Instruction
from ptxedsl.isa.match import Match
from ptxedsl.types import Kind

_known: dict[tuple[Match, int, int], Pure | Effect] = {}


@functools.lru_cache(maxsize=4096)
def lookup(match: Match) -> Meaning:
    """The meaning registered under the longest start of the mnemonic."""
    floats = any(type.kind is Kind.FLOAT for type in match.types)
    name = match.mnemonic
    while name and (name, floats) not in MEANINGS:
        name = name.rpartition(".")[0]
    if not name:
        raise Unsupported
    return MEANINGS[name, floats]


def of(instruction: Instruction, sources: int, targets: int) -> Pure | Effect:
    key = instruction.match, sources, targets
    found = _known.get(key)
    if found is None:
        meaning = lookup(instruction.match)
        found = meaning(instruction)
        if meaning.__module__ != video.__name__:  # theirs depend on the operands' selectors too
            _known[key] = found
    return found
