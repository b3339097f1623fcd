"""Warpgroups: their matrix products in flight, and their shares of the block's registers."""

from __future__ import annotations

import collections
from typing import TYPE_CHECKING

import attrs
import numpy as np

from ptxedsl.emulator.copies import Groups
from ptxedsl.emulator.faults import Fault, Witness
from ptxedsl.emulator.steps import Step
from ptxedsl.emulator.threads import Threads
from ptxedsl.emulator.values import S64, WARP, Values, groups
from ptxedsl.instruction import Instruction
from ptxedsl.operands import Register

if TYPE_CHECKING:
    from ptxedsl.emulator.batch import Batch

WARPGROUP = 4 * WARP
_REGISTER_FILE = 65536


@attrs.frozen
class Product:
    instruction: Instruction | None
    lanes: Values
    accumulators: frozenset[Register]
    operands: frozenset[Register]
    tick: int  # of its reads of shared memory, which are stamped as the warpgroup's first thread's


class Warpgroups:
    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        self.owned: dict[Register, None] = {}  # by some product in flight
        self.products: Groups[Product] = Groups(len(batch.lanes))
        self._registers: Values = None  # that each warp may use

    def leaders(self, lanes: Values) -> Values:
        return lanes - lanes % self.batch.stride % WARPGROUP

    def start(self, product: Product) -> None:
        self.products.add(product.lanes, product)
        self.owned |= dict.fromkeys(product.accumulators | product.operands)

    def wait(self, threads: Threads, allowed: int) -> None:
        """A product is the whole warpgroup's work, so a wait in any of its warps vouches for all of it."""
        order, stamps = self.batch.order, collections.defaultdict(list)
        for product, positions in self.products.older(threads.lanes, allowed, finish=True):
            for leader in set(self.leaders(product.lanes[positions[::WARP]]).tolist()):
                stamps[leader].append(((self.batch.first_thread + leader) << 32) | product.tick)
        if stamps:
            nodes = np.zeros(threads.count, S64)
            for leader, at in groups(self.leaders(threads.lanes)):
                nodes[at] = order.history.exactly(stamps[leader])
            order.acquire(threads.lanes, nodes)
        self.owned.clear()
        for member in self.products.members:
            self.owned |= dict.fromkeys(member.work.accumulators | member.work.operands)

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
                        threads.witness(int(clash.argmax())),
                        Witness("the product in flight", None, product.instruction),
                    )

    def set_registers(self, threads: Threads, count: int, grows: bool) -> None:
        batch = self.batch
        directives = batch.launch.kernel.directives
        blocks = directives.get("minnctapersm", (1,))[0]
        at_entry = (
            min(_REGISTER_FILE // (batch.stride * blocks), directives.get("maxnreg", (255,))[0]) // 8 * 8
        )
        if self._registers is None:
            self._registers = np.zeros((batch.block_count, batch.stride // WARP), S64)
        self._registers.reshape(-1)[threads.lanes >> 5] = count
        asked = self._registers.sum(axis=1) * (self._registers > 0).all(axis=1) * WARP
        if asked.max() > (pool := at_entry * batch.stride):
            raise threads.fault(
                0, f"deadlock: setmaxnreg asks for {asked.max()} registers in all, and the block has {pool}"
            )
