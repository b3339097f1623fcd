"""Runs of `mma` that pair each of some A with each of some B. One larger product runs many times faster."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import attrs

from ptxedsl.instruction import Instruction
from ptxedsl.statements import Loc

_DENSE = re.compile(
    r"mma\.sync\.aligned\.m16n8k\d+\.row\.col(\.satfinite)?(\.(b?f16|t?f32|e4m3|e5m2|[su]8|s32)){4}"
)
_MOST = 256


@attrs.frozen
class MmaGrid:
    instructions: Sequence[Instruction]
    a: tuple[Any, ...]  # the operands, each once
    b: tuple[Any, ...]
    c: tuple[Any, ...]  # for each A, for each B
    d: tuple[Any, ...]


def with_mma_grids(statements: Iterable[object]) -> Iterator[object]:
    """The statements, but for `.loc`, with a grid in place of each run that makes one."""
    for kind, group in itertools.groupby((each for each in statements if type(each) is not Loc), _kind):
        run = list(group)
        yield from _grids(run) if kind and _DENSE.fullmatch(kind) else run


def _kind(statement: object) -> str:
    is_mma = type(statement) is Instruction and statement.opcode == "mma" and statement.guard is None
    return statement.mnemonic if is_mma else ""  # type: ignore[attr-defined]


def _grids(run: list[Any]) -> Iterator[Instruction | MmaGrid]:
    start = 0
    while start < len(run):
        count = _longest_grid(run[start : start + _MOST])
        members, start = run[start : start + count], start + count
        by_pair = {each.operands[1:3]: each.operands for each in members}
        a, b = (tuple(dict.fromkeys(side)) for side in zip(*by_pair, strict=True))
        d, _, _, c = zip(*(by_pair[pair] for pair in itertools.product(a, b)), strict=True)
        yield MmaGrid(members, a, b, c, d) if count > 1 else members[0]


def _longest_grid(run: Sequence[Any]) -> int:
    """How many of the first form a grid in which none uses, or overwrites, the result of another."""
    lefts, rights, pairs, written, longest = set(), set(), set(), set[object](), 1
    for count, instruction in enumerate(run, 1):
        d, a, b, c = instruction.operands
        if not all(type(each) is tuple for each in (d, a, b, c)):
            break
        if (a, b) in pairs or not written.isdisjoint((*d, *a, *b, *c)):
            break
        lefts.add(a)
        rights.add(b)
        pairs.add((a, b))
        written.update(d)
        if count == len(lefts) * len(rights):
            longest = count
    return longest
