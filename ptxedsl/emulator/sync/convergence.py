"""Warp convergence: lanes wait for each other at shuffles, votes, matrix instructions and barriers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from ptxedsl.emulator.faults import Fault
from ptxedsl.emulator.frames import ProgramPoint, Queue
from ptxedsl.emulator.steps import WHOLE_WARPGROUP, EffectStep, register_in
from ptxedsl.emulator.threads import Threads
from ptxedsl.emulator.values import (
    FULL_WARP,
    S64,
    WARP,
    Tainted,
    Values,
    broadcast,
    first_undefined,
    select,
    split_taint,
    taint,
)

if TYPE_CHECKING:
    from ptxedsl.emulator.batch import Batch


def lanes_alike(lanes: Values, keys: Values, among: Values = None) -> Values:
    """For each thread, the mask of the lanes of its warp that have its key, and for which `among` holds."""
    bits = 1 << (lanes & 31)
    distinct, inverse = np.unique(((lanes >> 5) << 32) | (keys.astype(S64) & FULL_WARP), return_inverse=True)
    masks = np.zeros(len(distinct), S64)
    np.bitwise_or.at(masks, inverse, bits if among is None else bits * among)
    return masks[inverse]


def _by_warpgroup(place: ProgramPoint) -> bool:
    step = place[0].routine.steps[place[1]]
    return isinstance(step, EffectStep) and step.semantics.members == WHOLE_WARPGROUP


class WarpConvergence:
    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        self.waiting = Queue()
        self._live: Values = None  # a mask for each warp
        self._wanted: Values = None  # the mask of each waiting thread

    @property
    def live(self) -> Values:
        if self._live is None:
            self._live = np.packbits(self.batch.alive, bitorder="little").view("<u4").astype(S64)
        return self._live

    def forget(self, threads: Threads) -> None:
        self._live = None

    def converged(self, threads: Threads, masks: Values | None, by_warpgroup: bool) -> bool:
        """If some must wait for others, they all go back to the scheduler."""
        lanes = threads.lanes
        everyone = masks is None or (masks[0] if len(masks) == 1 else masks.min()) == FULL_WARP
        gathered = not by_warpgroup or self._whole_warpgroups(lanes).all()
        if everyone and gathered and threads.whole_warps:
            return True
        masks = (
            np.full(threads.count, FULL_WARP)
            if masks is None
            else broadcast(masks, threads.count).astype(S64)
        )
        outsiders = ((masks >> (lanes & 31)) & 1) == 0
        if outsiders.any():
            at = int(outsiders.argmax())
            raise threads.fault(
                at, f"lane {lanes[at] % WARP} is not in its own member mask, {masks[at]:#010x}"
            )
        if gathered and self._complete(lanes, masks).all():
            return True
        if self._wanted is None:
            self._wanted = np.zeros(len(self.batch.lanes), S64)
        self._wanted[lanes] = masks
        assert isinstance(threads.step, EffectStep)
        place = threads.frame, threads.step.number
        threads.write_back()
        self.waiting.add(place, lanes)
        self._release_converged(place)
        return False

    def _complete(self, lanes: Values, masks: Values) -> Values:
        return (masks & self.live[lanes >> 5] & ~lanes_alike(lanes, masks)) == 0

    def _whole_warpgroups(self, lanes: Values) -> Values:
        """For each thread, whether all of its warpgroup that have not ended are among `lanes`."""
        batch = self.batch
        if len(lanes) == batch.live_threads:
            return np.ones(len(lanes), bool)
        warpgroups = batch.warpgroups.leaders(batch.lanes) >> 5
        absent = batch.alive.copy()
        absent[lanes] = False
        return np.bincount(warpgroups, absent)[warpgroups[lanes]] == 0

    def _release_converged(self, place: ProgramPoint) -> None:
        lanes = self.waiting.take(place)
        complete = self._complete(lanes, self._wanted[lanes])
        if _by_warpgroup(place):
            complete &= self._whole_warpgroups(lanes)
        self.batch.ready.add(place, lanes[complete])
        self.waiting.add(place, lanes[~complete])

    def reconverge(self) -> bool:
        """When no thread is ready: releases lanes whose partners have exited, or wait at a like opcode."""
        kinds: dict[str, list[ProgramPoint]] = {}
        for place in list(self.waiting):
            self._release_converged(place)
            instruction = place[0].routine.steps[place[1]].instruction
            if place in self.waiting and instruction is not None and not _by_warpgroup(place):
                kinds.setdefault(instruction.mnemonic, []).append(place)
        for places in kinds.values():
            if len(places) > 1 and not self.batch.ready:
                lanes = np.concatenate([self.waiting.lanes_at(place) for place in places])
                complete = np.sort(lanes[self._complete(lanes, self._wanted[lanes])])
                if len(complete):
                    self._run_together(places, complete)
        return bool(self.batch.ready)

    def _run_together(self, places: Sequence[ProgramPoint], lanes: Values) -> None:
        participants: list[tuple[Threads, EffectStep]] = []
        for place in places:
            there = self.waiting.take(place)
            taking_part = np.isin(there, lanes)
            self.waiting.add(place, there[~taking_part])
            step = place[0].routine.steps[place[1]]
            if taking_part.any() and isinstance(step, EffectStep):
                threads = place[0].open(there[taking_part])
                threads.step = step
                participants.append((threads, step))
                for register in (register for source in step.sources for register in register_in(source)):
                    threads.fetch(register)
        first, step = participants[0]
        if step.semantics.aligned:
            assert step.instruction is not None
            raise Fault(
                f"divergent {'barrier' if step.semantics.waits else step.instruction.opcode}: lanes of a "
                f"warp run different {step.instruction.mnemonic} instructions, and must all run the same one",
                *(threads.site(0) for threads, _ in participants[:4]),
            )
        positions = [np.searchsorted(lanes, threads.lanes) for threads, _ in participants]
        inputs = zip(*(own.read(threads) for threads, own in participants), strict=True)
        everyone = Threads(first.frame, lanes)
        everyone.step = step
        results = step.semantics.run(
            everyone, *(_interleave(parts, positions, len(lanes)) for parts in inputs)
        )
        for (threads, own), at in zip(participants, positions, strict=True):
            threads.assign(own.targets, [select(result, at) for result in results or ()])
            self.batch.resume(threads, own.number + 1)


def _interleave(
    parts: Sequence[Values | Tainted], positions: Sequence[Values], count: int
) -> Values | Tainted:
    values, bits = (np.empty(count, like.dtype) for like in split_taint(parts[0]))
    for part, at in zip(parts, positions, strict=True):
        values[at], bits[at] = split_taint(part)
    undefined = first_undefined(parts)
    return values if undefined is None else taint(values, bits, undefined)
