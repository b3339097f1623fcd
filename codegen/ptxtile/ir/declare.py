"""How an operation of the tile IR is declared: its type rule, its effects and its attributes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Final

from ptxtile.ir.nodes import Effect, IllFormed, Kind, Op, Shape, Types, Value
from ptxtile.ir.types import Element

Rule = Callable[[Op], Types]
KINDS: Final[list[Kind]] = []


def declare(
    effect: Effect = Effect.NONE,
    *,
    regions: int = 0,
    elementwise: bool = False,
    commutes: bool = False,
    name: str = "",
    **attributes: Any,
) -> Callable[[Rule], Kind]:
    """Makes a type rule into a kind of operation. Each further keyword is an attribute, with its type.

    An attribute whose type allows None may be left out.
    """

    def declared(rule: Rule) -> Kind:
        kind = Kind(name or rule.__name__.lower(), rule, effect, attributes, regions, elementwise, commutes)
        KINDS.append(kind)
        return kind

    return declared


def require(op: Op, holds: object) -> None:
    if not holds:
        raise IllFormed(op, f"cannot take {op.operands} with {op.attributes}")


def types_of(values: Sequence[Value]) -> list[tuple[Element, Shape]]:
    return [(value.element, value.shape) for value in values]


def common_shape(op: Op) -> Shape:
    shape = op.operands[0].shape if op.operands else ()
    for operand in op.operands:
        require(op, operand.shape == shape)
    return shape
