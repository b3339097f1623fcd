"""Lists that change. Every name that holds one is given its new version, as if they shared it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, Protocol

import attrs

from ptxtile.frontend.extra_carried import ExtraCarried
from ptxtile.frontend.source import Source
from ptxtile.frontend.structures import Undefined, alike, leaves, parts_of, with_parts
from ptxtile.ir import Block
from ptxtile.language.constants import KernelList, same_sequence
from ptxtile.language.context import current, error


class Holder(Protocol):
    """A call that is being compiled."""

    source: Source
    scope: dict[str, Any]
    not_carried: frozenset[str]  # the names from outside a run-time loop that its body does not assign
    calls_from: Block | None  # where it is, while it waits for a call of its own


def lists_in(value: Any) -> Iterator[KernelList]:
    if type(value) is KernelList:
        yield value
    for part in parts_of(value) or ():
        yield from lists_in(part)


def _updated(value: Any, is_old: Callable[[Any], bool], version: Any) -> Any:
    if is_old(value):
        return version
    parts = parts_of(value) or ()
    updated = [_updated(part, is_old, version) for part in parts]
    return value if all(a is b for a, b in zip(parts, updated, strict=True)) else with_parts(value, updated)


@attrs.define
class Lists:
    extra_carried: ExtraCarried
    holders: list[Holder] = attrs.field(factory=list)
    changes: int = 0
    # The identities of lists that may be one list, depending on what happens at run time.
    _may_be_one: list[set[object]] = attrs.field(factory=list)

    def _held(self) -> Iterator[KernelList]:
        for holder in reversed(self.holders):
            yield from lists_in(tuple(holder.scope.values()))

    def latest(self, items: KernelList) -> KernelList:
        return next((each for each in self._held() if each.identity is items.identity), items)

    def refreshed(self, value: Any) -> Any:
        """An operand that was read before a later one changed it, as `a` is in `f(a, a.pop())`."""
        return self.latest(value) if self.changes and type(value) is KernelList else value

    def note_choice(self, a: Any, b: Any) -> None:
        """A name holds one or the other of these values, which are alike."""
        for one, other in zip(lists_in(a), lists_in(b), strict=False):
            if one.identity is not other.identity:
                self._may_be_one.append({one.identity, other.identity})

    def change(self, items: KernelList, edit: Callable[[list[Any]], Any]) -> Any:
        """Gives what `edit` returns."""
        if related := set().union(*(pair for pair in self._may_be_one if items.identity in pair)):
            sharers = [name for name, held in self.holders[-1].scope.items() if _holds(held, related)]
            if len(sharers) > 1:
                raise error(
                    f"whether `{sharers[0]}` and `{sharers[1]}` are one list is decided at run time",
                    "Copy it with `list(…)` before changing it.",
                )
        result = edit(edited := list(self.latest(items)))
        self.changes += 1
        version = same_sequence(items, edited)
        for holder in self.holders:
            self._update(
                holder, lambda held: type(held) is KernelList and held.identity is items.identity, version
            )
        return result

    def replace_aggregate(self, old: Any, new: Any) -> None:
        """As under Triton, a helper has its own copy of an aggregate, so its callers keep theirs."""
        if vars(old).keys() != vars(new).keys() or any(
            vars(new)[name] is not x for name, x in vars(old).items()
        ):
            self._update(self.holders[-1], lambda held: held is old, new)

    def _update(self, holder: Holder, is_old: Callable[[Any], bool], version: Any) -> None:
        for name, held in holder.scope.items():
            if (updated := _updated(held, is_old, version)) is not held:
                if name in holder.not_carried:
                    self.extra_carried.require(holder.source, name)
                is_reachable = holder.calls_from in (None, current().block)
                holder.scope[name] = updated if is_reachable else _CHANGED_ON_SOME_PATHS

    def check_unchanged(self, items: KernelList, rest: slice) -> None:
        """A loop walks the version that it started with, so what it has yet to reach must not change."""
        old, new = items[rest], self.latest(items)[rest]
        if not alike(old, new) or any(
            a.handle is not b.handle for a, b in zip(*map(leaves, (old, new)), strict=True)
        ):
            raise error(
                "this loop changes the part of a list that it has yet to reach", "Loop over its indices."
            )


def _holds(value: Any, identities: set[object]) -> bool:
    return any(each.identity in identities for each in lists_in(value))


_CHANGED_ON_SOME_PATHS = Undefined(
    "A helper changed its list in a run-time branch or loop. Return the list from there, and assign it."
)
