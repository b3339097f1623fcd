"""How launchers and pinned launches read their arrays for the guards, with as little work as will do."""

from __future__ import annotations

import collections
from collections.abc import Collection, Iterable, Iterator

from ptxedsl.runtime.allocations import allocation_start
from ptxtile.launch import readers
from ptxtile.launch.arguments import Call
from ptxtile.launch.guards import Disjoint, Guard, Scope, SlowerUnless


class ArrayScope(Scope):
    """With `same_layout`, the arrays' spans are known."""

    def __init__(
        self, call: Call, reader: readers.Reader, guards: Iterable[Guard], same_layout: bool
    ) -> None:
        super().__init__(**readers.helpers(call))
        self.call, self.reader, self._same_layout = call, reader, same_layout
        tests = [guard.guard if isinstance(guard, SlowerUnless) else guard for guard in guards]
        pairs = [(test.first, test.second) for test in tests if isinstance(test, Disjoint)]
        self._uses = collections.Counter(index for pair in pairs for index in pair)
        # The array of each pair that is in more pairs, which is usually the one that is written.
        self._hubs = {self._ordered(*pair)[1] for pair in pairs} if reader.is_null_if_empty else set()

    def reads(self, index: int) -> Iterator[str]:
        """The statements that an array's names need."""
        path, reader = self.call.leaves[index].place.path, readers.reader_of(self.call.leaves[index])
        yield f"{self.value(index)} = {reader.address.format(path)}"
        if not self._same_layout:
            yield f"{self.span(index)} = {reader.span.format(path)}"
        if self._uses[index] > 1:
            yield f"{super().start(index)} = {self._asked_start(index) if index in self._hubs else 0}"
            yield f"{super().end(index)} = {self.value(index)} + {self.span(index)}"

    def span(self, index: int) -> str:
        return str(self.call.leaves[index].value.span) if self._same_layout else super().span(index)

    def start(self, index: int) -> str:
        """Asking costs a call into the framework, so it is done at most once, and only if needed."""
        name, asked = super().start(index), self._asked_start(index)
        if self._uses[index] <= 1:
            return f"({asked})"
        return name if index in self._hubs else f"({name} or ({name} := {asked}))"

    def end(self, index: int) -> str:
        return super().end(index) if self._uses[index] > 1 else f"{self.value(index)} + {self.span(index)}"

    def disjoint(self, one: int, other: int) -> str:
        """Only the lower array can end before the other starts, so the addresses need not be compared."""
        if not self.reader.is_null_if_empty:
            return super().disjoint(one, other)
        rest, hub = self._ordered(one, other)
        return f"({self.end(rest)} <= {self.start(hub)} or {self.end(hub)} <= {self.start(rest)})"

    def _ordered(self, one: int, other: int) -> tuple[int, int]:
        return (one, other) if self._uses[one] <= self._uses[other] else (other, one)

    def _asked_start(self, index: int) -> str:
        leaf = self.call.leaves[index]
        return readers.reader_of(leaf).start.format(
            leaf.place.path, address=self.value(index), itemsize=leaf.value.itemsize
        )


class PinnedScope(ArrayScope):
    """Every span is known, and so is all of an array that is not `moving`."""

    def __init__(
        self, call: Call, reader: readers.Reader, guards: Iterable[Guard], moving: Collection[int]
    ) -> None:
        super().__init__(call, reader, guards, same_layout=True)
        self._moving = moving

    def value(self, index: int) -> str:
        return super().value(index) if index in self._moving else str(self.call.leaves[index].value.address)

    def span(self, index: int) -> str:
        array = self.call.leaves[index].value
        return str(array.bounds[1] - array.address)

    def start(self, index: int) -> str:
        array = self.call.leaves[index].value
        return super().start(index) if index in self._moving else str(allocation_start(array))

    def end(self, index: int) -> str:
        return super().end(index) if index in self._moving else str(self.call.leaves[index].value.bounds[1])
