"""Accesses to the oracle's memory, which refuses those that race."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

import attrs
import numpy as np

from ptxtile.interpreter.tiles import Tile
from ptxtools.tilefuzz.oracle.memory import Memory
from ptxtools.tilefuzz.oracle.numbers import Data, require
from ptxtools.tilefuzz.program import Buffer

COUNTING_ASSEMBLY: Final = "atom.global.add.s32 $0, [$1], $2;"  # shows how often it runs
COMMUTING: Final = tuple(f"atomic_{name}" for name in ("add", "max", "min", "and", "or", "xor"))


@attrs.frozen
class _Cells:
    memory: Memory
    buffer: Buffer

    def __getitem__(self, places: Data) -> Data:
        return self.memory.of(self.buffer).read(places)

    def __setitem__(self, places: Data, values: Data) -> None:
        self.memory.contents[self.buffer] = self.memory.of(self.buffer).written(places, values)


@attrs.define
class Accesses:
    memory: Memory = attrs.field(factory=Memory)
    program: int = 0
    is_unread: bool = False  # is nothing done with the result of this atomic?
    changes: int = 0

    def locate(self, pointer: Tile, mask: Data, access: str) -> Iterator[tuple[_Cells, Data, Data]]:
        reached = list(self.memory.locate(pointer, mask))
        manner = "read" if access == "load" else access if self.is_unread and access in COMMUTING else "write"
        for buffer in {buffer for buffer, _, _ in reached} if manner == "write" else ():
            places = np.concatenate([places for each, _, places in reached if each == buffer])
            require(np.diff(np.sort(places)) != 0, "two elements race")
        for buffer, chosen, places in reached:
            self.memory.touch(self.program, manner, buffer, places)
            yield _Cells(self.memory, buffer), chosen, places
