"""The sixteen barriers of each block."""

from __future__ import annotations

from typing import TYPE_CHECKING

import attrs
import numpy as np

from ptxedsl.emulator.faults import Fault, Site
from ptxedsl.emulator.frames import ProgramPoint, Queue
from ptxedsl.emulator.steps import EffectStep
from ptxedsl.emulator.threads import Threads
from ptxedsl.emulator.values import BOOL, S64, WARP, Values, broadcast, groups, run_starts

if TYPE_CHECKING:
    from ptxedsl.emulator.batch import Batch

EVERYONE = 0  # as a thread count: all that have not ended


@attrs.define
class _Barrier:
    """One that some warps, but not yet enough, have come to."""

    count: int
    first: Site
    warps: int = 0
    threads: int = 0
    true_votes: int = 0
    waiters: list[Values] = attrs.field(factory=list)
    nodes: list[int] = attrs.field(factory=list)
    reduction: str = ""


def _reduce(reduction: str, true_votes: Values, threads: Values) -> Values:
    return (
        true_votes == threads if reduction == "and" else true_votes > 0 if reduction == "or" else true_votes
    )


class Barriers:
    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        self.live = np.full(batch.block_count, batch.launch.block_size)
        self.held = Queue()
        self.reductions = np.zeros(len(batch.lanes), S64)  # what `bar.red` gives each thread
        self._waiting = np.zeros(len(batch.lanes), BOOL)
        self._open: dict[tuple[int, int], _Barrier] = {}
        self._last_stores: list[tuple[ProgramPoint, Values]] = []

    def arrive(
        self, threads: Threads, names: Values, counts: Values, waits: bool, votes: Values, reduction: str
    ) -> None:
        """Whole warps arrive, but for lanes that have ended."""
        batch = self.batch
        if names.max() > 15 or counts.max() > batch.stride or (counts % WARP).any():
            problem = (
                f"barrier {names.max()} for {counts.max()} threads: there are 16 barriers, and the count"
            )
            raise threads.fault(0, f"{problem} must be a multiple of 32 that the block has ({batch.stride})")
        everyone = len(counts) == 1 and counts[0] in (
            EVERYONE,
            batch.launch.block_size * (self.live.min() > 0),
        )
        complete = threads.count == batch.live_threads and (not counts[0] or self.live.min() == batch.stride)
        if waits and everyone and complete and len(names) == 1 and not self._open:
            batch.order.sync_blocks(slice(None))
            if reduction:
                true_votes = np.bincount(threads.blocks, broadcast(votes, threads.count), batch.block_count)
                self.reductions[threads.lanes] = _reduce(reduction, true_votes, self.live)[threads.blocks]
            return
        keys = (threads.blocks << 16) | (names.astype(S64) << 12) | counts
        for key, positions in groups(keys):
            warps = np.split(positions, run_starts(threads.lanes[positions] >> 5)[1:])
            while warps:
                barrier = self._barrier(threads, key >> 16, (key >> 12) & 15, key & 0xFFF, int(warps[0][0]))
                room = barrier.count // WARP - barrier.warps if barrier.count else len(warps)
                some, warps = warps[:room], warps[room:]
                at = np.concatenate(some)
                barrier.warps += len(some)
                barrier.threads += len(at)
                if reduction:
                    barrier.reduction = reduction
                    barrier.true_votes += int(broadcast(votes, threads.count)[at].sum())
                if barrier.count or not waits:
                    barrier.nodes.append(batch.order.release(threads.lanes[at]))
                if waits:
                    barrier.waiters.append(threads.lanes[at])
                    self.block(threads.lanes[at])
                self._complete(key >> 16, (key >> 12) & 15)
        self.wake()

    def _barrier(self, threads: Threads, block: int, name: int, count: int, position: int) -> _Barrier:
        barrier = self._open.get((block, name))
        if barrier is None:
            barrier = self._open[block, name] = _Barrier(count, threads.site(position, "first to come:"))
        elif (barrier.count or self.batch.stride) != (count or self.batch.stride):
            raise Fault(
                f"divergent barrier: threads come to barrier {name} with different thread counts, "
                f"{barrier.count or self.batch.stride} and {count or self.batch.stride}",
                threads.site(position),
                barrier.first,
            )
        return barrier

    def _complete(self, block: int, name: int) -> None:
        barrier, order = self._open[block, name], self.batch.order
        if barrier.warps * WARP < barrier.count if barrier.count else barrier.threads < self.live[block]:
            return
        del self._open[block, name]
        self.batch.launch.progress += 1
        if not barrier.waiters:
            return
        lanes = np.concatenate(barrier.waiters)
        if len(lanes) == self.live[block]:
            order.sync_blocks(np.array([block]))
        else:
            order.acquire(lanes, order.history.node(barrier.nodes))
        self.reductions[lanes] = _reduce(barrier.reduction, barrier.true_votes, barrier.threads)
        self.unblock(lanes)

    def block(self, lanes: Values) -> None:
        self._waiting[lanes] = True

    def unblock(self, lanes: Values) -> None:
        self._waiting[lanes] = False

    def hold(self, threads: Threads, number: int) -> bool:
        """Whether any must wait, in which case they all go back to the scheduler."""
        waiting = self._waiting[threads.lanes]
        if not np.count_nonzero(waiting):
            if not self.batch.ready:
                return False
            if not self.batch.others_are_behind((threads.frame, number)):
                return False
        threads.write_back()
        self.held.add((threads.frame, number), threads.lanes[waiting])
        self.batch.ready.add((threads.frame, number), threads.lanes[~waiting])
        return True

    def wake(self) -> None:
        for place in list(self.held):
            waiting = self._waiting[self.held.lanes_at(place)]
            if not waiting.all():
                lanes = self.held.take(place)
                self.held.add(place, lanes[waiting])
                self.batch.ready.add(place, lanes[~waiting])

    def note_store(self, threads: Threads) -> None:
        if (self.held or self.batch.convergence.waiting) and isinstance(threads.step, EffectStep):
            self._last_stores = [
                *self._last_stores[-7:],
                ((threads.frame, threads.step.number), threads.lanes),
            ]

    def note_exit(self, threads: Threads) -> None:
        """Threads that have ended are not waited for."""
        self._check_not_bypassed(threads)
        self.live -= np.bincount(threads.blocks, minlength=len(self.live))
        for block, name in list(self._open):
            self._complete(block, name)
        self.wake()

    def _check_not_bypassed(self, threads: Threads) -> None:
        """Returning early is fine. Going round a barrier, to do the work that comes after it, is not."""
        batch = self.batch
        for queue, back in ((self.held, 1), (batch.convergence.waiting, 0)):
            for frame, number in queue if self._last_stores else ():
                step, waiters = frame.routine.steps[number - back], queue.lanes_at((frame, number))
                if not (isinstance(step, EffectStep) and step.semantics.waits and step.sources):
                    continue
                for store, lanes in self._last_stores:
                    gone = np.intersect1d(lanes, threads.lanes)
                    gone = gone[np.isin(gone // batch.stride, waiters // batch.stride)]
                    if len(gone) and self._expects(gone, back) and _follows(store, (frame, number)):
                        waiter = waiters[waiters // batch.stride == gone[0] // batch.stride][0]
                        raise Fault(
                            "divergent barrier: some threads skip it, and go on to the code after it",
                            Site(
                                "waiting:",
                                batch.first_thread + int(waiter),
                                step.instruction,
                                frame.callers(),
                            ),
                            Site(
                                "skipped it:",
                                batch.first_thread + int(gone[0]),
                                store[0].routine.steps[store[1]].instruction,
                            ),
                        )

    def _expects(self, gone: Values, arrived: int) -> bool:
        block = int(gone[0]) // self.batch.stride
        if arrived:
            return any(at == block and not barrier.count for (at, _), barrier in self._open.items())
        waiting = self.batch.convergence.waiting
        return any(np.isin(gone >> 5, waiting.lanes_at(place) >> 5).any() for place in waiting)


def _follows(later: ProgramPoint, earlier: ProgramPoint) -> bool:
    """Whether control can pass from `earlier` to `later`, and not back."""
    for (routine, here), (_, there) in zip(
        earlier[0].path(earlier[1]), later[0].path(later[1]), strict=False
    ):
        if here != there:
            return routine.flow.leads(here, there) and not routine.flow.leads(there, here)
    return False
