"""Evaluates a property of values when it is asked for, once each, and at any depth."""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import Generic, TypeAlias, TypeVar

from ptxtile.ir import Value

_Answer = TypeVar("_Answer")
# Yields each value whose answer it needs, is sent that answer, and returns its own. None is "unknown".
Rule: TypeAlias = Generator[Value, _Answer | None, _Answer | None]


class OnDemand(Generic[_Answer]):
    def __init__(self, rule: Callable[[Value], Rule[_Answer]]) -> None:
        self._rule = rule
        self._known: dict[Value, _Answer | None] = {}

    def __getitem__(self, value: Value) -> _Answer | None:
        known = self._known
        pending: list[tuple[Value, Rule[_Answer]]] = []
        while True:
            if value not in known:
                known[value] = None  # which is all that a loop's update of it may assume
                pending.append((value, self._rule(value)))
            if not pending:
                return known[value]
            asking, rule = pending[-1]
            try:
                value = rule.send(known[value])
            except StopIteration as finished:
                known[asking], value = finished.value, asking
                pending.pop()
