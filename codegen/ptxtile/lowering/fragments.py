"""A thread's part of a tile, and shuffles between the threads of a warp."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

import attrs

from ptxedsl import b32, b64, pred
from ptxtile.ir.types import Element
from ptxtile.layouts.registers import WARP_SIZE, Layout
from ptxtile.lowering.emitter import Emitter
from ptxtile.lowering.scalars import Reg, Scalar, Word

FULL_WARP: Final = 0xFFFFFFFF


@attrs.frozen(eq=False, repr=False)
class Fragment:
    """The elements of a tile that one thread holds, by the index they have in thread 0."""

    layout: Layout
    element: Element
    by_index: dict[int, Scalar]

    @staticmethod
    def of(layout: Layout, element: Element, elements: Sequence[Scalar]) -> Fragment:
        return Fragment(layout, element, dict(zip(layout.indices, elements, strict=True)))

    @property
    def elements(self) -> list[Scalar]:
        return [self.by_index[index] for index in self.layout.indices]


def shuffle(e: Emitter, value: Word, mode: str, lane: Word) -> Word:
    if isinstance(value, int):
        return value
    result: Reg
    if value.type is pred:
        result = e.pure(("setp", "ne", "b32"), pred, shuffle(e, e.choose(value, 1, 0), mode, lane), 0)
    elif value.type.bits == 64:
        halves = e.pure(("mov", "b64"), (b32, b32), value)
        result = e.pure(("mov", "b64"), b64, tuple(shuffle(e, half, mode, lane) for half in halves))
    else:
        result = e.do(("shfl", "sync", mode, "b32"), b32, value, lane, WARP_SIZE - 1, FULL_WARP)
    return result
