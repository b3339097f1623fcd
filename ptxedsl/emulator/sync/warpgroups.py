"""Warpgroups: their matrix products in flight, and their shares of the block's registers."""

from __future__ import annotations

import collections
import functools
from collections.abc import Iterator
from typing import TYPE_CHECKING

import attrs
import numpy as np

from ptxedsl.emulator.faults import Fault, Site
from ptxedsl.emulator.steps import Step
from ptxedsl.emulator.sync.async_copies import CommitGroups
from ptxedsl.emulator.threads import Threads
from ptxedsl.emulator.values import S64, WARP, Values, distinct, groups
from ptxedsl.instruction import Instruction
from ptxedsl.operands import Register

if TYPE_CHECKING:
    from ptxedsl.emulator.batch import Batch

WARPGROUP = 4 * WARP
_REGISTER_FILE = 65536


@attrs.frozen
class InFlightWgmma:
    instruction: Instruction | None
    lanes: Values
    accumulators: frozenset[Register]
    operands: frozenset[Register]
    ticks: tuple[int, int]  # of its reads of A, by each warp's first thread, and of B, by the first warp's


def _completion(epochs: Values, reader: int) -> Values:
    return epochs + ((1 + reader) << 32)


class Warpgroups:
    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        self.owned: dict[Register, None] = {}  # by some product in flight
        self.products: CommitGroups[InFlightWgmma] = CommitGroups(len(batch.lanes))
        self._readers: dict[int, int] = {}  # how many warps a read stands for, by its tick
        self._registers: dict[int, int] = {}  # of each thread of a warp, once it has run `setmaxnreg`
        self._requests: dict[int, tuple[int, Values]] = {}  # by waiting warp: the count, and its lanes

    def leaders(self, lanes: Values) -> Values:
        return lanes - lanes % self.batch.stride % WARPGROUP

    def start(self, product: InFlightWgmma) -> None:
        self.products.add(product.lanes, product)
        self._readers.update(zip(product.ticks, (1, 4), strict=True))
        self.owned |= dict.fromkeys(product.accumulators | product.operands)

    def wait(self, threads: Threads, allowed: int) -> None:
        """A wait in any warp lets copies refill the product's tiles, as pipelines on this hardware assume.

        An ordinary store needs more: the wait of each warp that reads what it overwrites, which is one for
        rows of A and all four for B. So a wait also acquires a completion epoch for its own warp's part.
        """
        batch = self.batch
        epochs: dict[int, list[int]] = collections.defaultdict(list)  # by warp
        for product, positions in self.products.older(threads.lanes, allowed, finish=True):
            for lane in product.lanes[positions[::WARP]].tolist():
                leader = self.leaders(lane)
                warp = (lane - leader) // WARP
                a, b = (((batch.first_thread + leader) << 32) | tick for tick in product.ticks)
                rows = [a + ((WARP * reader) << 32) for reader in range(4)]
                epochs[lane >> 5] += (*rows, b, _completion(rows[warp], 0), _completion(b, warp))
        if epochs:
            nodes = np.zeros(len(batch.lanes) // WARP, S64)
            nodes[list(epochs)] = [batch.order.history.exactly(known) for known in epochs.values()]
            batch.order.acquire(threads.lanes, nodes[threads.lanes >> 5])
        self.owned.clear()
        for member in self.products.members:
            self.owned |= dict.fromkeys(member.work.accumulators | member.work.operands)

    def completions(self, epochs: Values) -> Iterator[tuple[Values, Values]]:
        """The positions of the epochs that are reads by `wgmma`, with each completion that they need."""
        if self._readers:
            ticks = epochs & 0xFFFFFFFF
            for tick in self._readers.keys() & distinct(ticks).tolist():
                at = (ticks == tick).nonzero()[0]
                yield from ((at, _completion(epochs[at], reader)) for reader in range(self._readers[tick]))

    def check(self, step: Step, threads: Threads) -> None:
        """Before a step that mentions a register which a product in flight may own."""
        chained = step.instruction is not None and step.instruction.opcode == "wgmma"
        touched = set(step.mentions).difference(step.targets if chained else ())
        for member in self.products.members:
            product = member.work
            accumulates = not touched.isdisjoint(product.accumulators)
            if accumulates or not product.operands.isdisjoint(step.targets):
                clash = np.isin(threads.lanes, member.lanes[member.pending])
                if clash.any():
                    threads.step = step
                    what = (
                        "an accumulator is touched" if accumulates else "an operand register is overwritten"
                    )
                    raise Fault(
                        f"{what} while its wgmma is in flight: a wgmma.wait_group must come first",
                        threads.site(int(clash.argmax())),
                        Site("the product in flight", None, product.instruction),
                    )

    def set_registers(self, threads: Threads, count: int) -> None:
        """A warp that asks for more than the block has free waits until others release enough."""
        batch = self.batch
        batch.barriers.block(threads.lanes)
        self._requests |= {warp: (count, threads.lanes[at]) for warp, at in groups(threads.lanes >> 5)}
        for warp in sorted(self._requests, key=self._growth):
            if self._growth(warp) <= self._free(warp):
                self._registers[warp], lanes = self._requests.pop(warp)
                batch.barriers.unblock(lanes)
        batch.barriers.wake()

    def pending(self) -> Iterator[str]:
        pool = self._at_entry * self.batch.stride
        for warp in list(self._requests)[:1]:
            more = sum(self._growth(other) for other in self._block_of(warp) if other in self._requests)
            asked = pool + (more - self._free(warp)) * WARP
            yield f"setmaxnreg asks for {asked} registers in all, and the block has {pool}"

    @functools.cached_property
    def _at_entry(self) -> int:
        directives = self.batch.launch.kernel.directives
        share = _REGISTER_FILE // (self.batch.stride * directives.get("minnctapersm", (1,))[0])
        return min(share, directives.get("maxnreg", (255,))[0]) // 8 * 8

    def _block_of(self, warp: int) -> range:
        count = self.batch.stride // WARP
        return range(warp - warp % count, warp - warp % count + count)

    def _growth(self, warp: int) -> int:
        return self._requests[warp][0] - self._registers.get(warp, self._at_entry)

    def _free(self, warp: int) -> int:
        entry = self._at_entry
        return sum(entry - self._registers.get(other, entry) for other in self._block_of(warp))
