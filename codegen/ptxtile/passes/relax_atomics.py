"""Drops the acquire half of an atomic's default `acq_rel` order where no later access can depend on it.

An atomic that only accumulates then becomes a `red` with no fence or barrier after it, and loads may
be pipelined past it. An order that the user named is never changed.
"""

from __future__ import annotations

import functools
import itertools
from collections.abc import Mapping

import attrs

from ptxtile.analysis.cache import Analyses
from ptxtile.ir import Effect, Function, Op, Value, ops
from ptxtile.passes.context import PassContext


def relax_atomics(function: Function, context: PassContext) -> Function:
    """Dead code must be gone, so that an unused result has no uses."""
    candidates = [op for op in function.body.walk() if op.kind is ops.ATOMIC and op["default_order"]]
    if not candidates:
        return function
    accesses = _Accesses(context.analyses(function))
    relaxed = [op for op in candidates if not accesses.uses.get(op.result) and not accesses.needs_acquire(op)]
    for op in relaxed:
        op.attributes = {**op.attributes, "order": "release"}
    return attrs.evolve(function) if relaxed else function


def _is_access(op: Op) -> bool:
    if op.kind is ops.ASSEMBLY:
        return bool(op["volatile"])
    return bool(op.kind.effect & (Effect.READS | Effect.WRITES))


def _polls_without_acquiring(op: Op, uses: Mapping[Value, int]) -> bool:
    if op.kind is ops.ATOMIC:
        return bool(uses.get(op.result)) and op["order"] in ("relaxed", "release")
    return op.is_volatile or ops.is_racy_load(op)


class _Accesses:
    """A function's accesses to global memory, and which can follow which."""

    def __init__(self, analyses: Analyses) -> None:
        function, self.flow, self.arrays = analyses.function, analyses.flow, analyses.arrays
        self.uses = self.arrays.uses
        position = {op: place for place, op in enumerate(function.body.walk())}
        # All accesses within one outermost loop can follow one another, so they share its position.
        self.start = {op: position[self._outermost_loop(op) or op] for op in position if _is_access(op)}
        polls = [self.start[op] for op in self.start if _polls_without_acquiring(op, self.uses)]
        self.first_poll = min(polls, default=len(position))
        self.waits = any(op.kind is ops.WHILE for op in position)
        self.last_load = max((self.start[op] for op in self.start if self._reads(op)), default=-1)
        self.last_accesses = sorted(self.start, key=self.start.__getitem__)[-2:]

    def _outermost_loop(self, op: Op) -> Op | None:
        loops = [outer for outer in self.flow.around(op) if outer.kind is ops.FOR or outer.kind is ops.WHILE]
        return loops[-1] if loops else None

    def _reads(self, op: Op) -> bool:
        return op.kind is not ops.STORE and (op.kind is not ops.ATOMIC or bool(self.uses.get(op.result)))

    def needs_acquire(self, atomic: Op) -> bool:
        at = self.start[atomic]
        if not any(op is not atomic and self.start[op] >= at for op in self.last_accesses):
            return False
        # After a poll, the program knows which release the atomic reads from.
        if self.first_poll <= at:
            return True
        is_flag = not atomic.result.shape or atomic["operation"] in ("exch", "cas")
        if is_flag and (self.waits or self.last_load >= at):
            return True
        pairs = [pair for pair, (first, last) in self._conflicts.items() if first <= at <= last]
        if any(self.arrays.may_overlap(*pair) for pair in pairs):
            return True
        return not all(self.arrays.assume_disjoint(*pair) for pair in pairs)

    @functools.cached_property
    def _conflicts(self) -> dict[tuple[frozenset[int], frozenset[int]], tuple[int, int]]:
        """For two arrays, or one taken twice, the positions between which an atomic separates accesses
        that would race if the arrays overlapped and different programs made them."""
        by_array: dict[int, list[Op]] = {}
        for op in self.start:
            if op.kind is not ops.ASSEMBLY:
                for array in self.arrays.of(op.operands[0]):
                    by_array.setdefault(array, []).append(op)
        spans = {}
        for one, other in itertools.combinations_with_replacement(by_array, 2):
            accesses = {*by_array[one], *by_array[other]}
            kinds = {op.kind for op in accesses}
            if len(accesses) > 1 and (ops.STORE in kinds or len(kinds) > 1):
                starts = [self.start[op] for op in accesses]
                spans[frozenset({one}), frozenset({other})] = min(starts), max(starts)
        return spans
