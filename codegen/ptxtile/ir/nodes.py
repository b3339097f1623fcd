"""The records that a tile program is made of."""

from __future__ import annotations

import enum
import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import attrs

from ptxtile.diagnostics import Span
from ptxtile.ir.types import Element
from ptxtile.plan import Argument

Shape = tuple[int, ...]


class Effect(enum.Flag):
    NONE = 0
    READS = enum.auto()  # global memory, through the first operand
    WRITES = enum.auto()
    SHARED = enum.auto()  # depends on, or changes, a buffer in shared memory
    OBSERVABLE = enum.auto()  # must run, and in its place, whoever uses the result


@attrs.frozen(eq=False, repr=False)
class Kind:
    """One operation of the IR: its type rule and its effects."""

    name: str
    rule: Callable[[Op], Sequence[tuple[Element, Shape]]]
    effect: Effect = Effect.NONE
    elementwise: bool = False
    commutative: bool = False

    def __repr__(self) -> str:
        return self.name


@attrs.define(eq=False, repr=False)
class Value:
    """A tile, or with an empty shape a scalar, which has one value in all of a program's threads."""

    element: Element
    shape: Shape
    op: Op | None = None  # None for a block's argument

    def __repr__(self) -> str:
        return f"{self.element}[{'×'.join(map(str, self.shape))}]" if self.shape else f"{self.element}"

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    def made_by(self, *kinds: Kind) -> Op | None:
        return self.op if self.op is not None and self.op.kind in kinds else None


@attrs.define(eq=False)
class Block:
    arguments: list[Value] = attrs.field(factory=list)
    ops: list[Op] = attrs.field(factory=list)
    yields: list[Value] = attrs.field(factory=list)

    def walk(self) -> Iterator[Op]:
        """Every operation inside, each before those of its own regions."""
        for op in self.ops:
            yield op
            for region in op.regions:
                yield from region.walk()


@attrs.define(eq=False, repr=False)
class Op:
    kind: Kind
    operands: list[Value]
    attributes: dict[str, Any]
    regions: Sequence[Block]
    span: Span
    results: list[Value] = attrs.field(factory=list)

    def __repr__(self) -> str:
        return f"<{self.kind} at {self.span}>"

    def __getitem__(self, attribute: str) -> Any:
        return self.attributes[attribute]

    @property
    def result(self) -> Value:
        (only,) = self.results
        return only

    @property
    def effect(self) -> Effect:
        """Its own effects and those of its regions."""
        effect = self.kind.effect
        if self.attributes.get("volatile"):
            effect |= Effect.OBSERVABLE
        for region in self.regions:
            for op in region.ops:
                effect |= op.effect
        return effect


@attrs.define(eq=False)
class Function:
    """A kernel with its helpers inlined. `body.arguments[i]` holds the launch's `arguments[i]`."""

    name: str
    arguments: list[Argument]
    body: Block
    span: Span

    def contains(self, kind: Kind) -> bool:
        return any(op.kind is kind for op in self.body.walk())
