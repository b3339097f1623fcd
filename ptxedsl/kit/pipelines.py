"""A ring of stages that TMA fills and warps empty."""

from __future__ import annotations

from ptxedsl import special
from ptxedsl.builder import Builder, Condition
from ptxedsl.errors import PtxError
from ptxedsl.kit.threads import FULL_WARP, Index, thread_index
from ptxedsl.mbarriers import RingCursor, wait_for_phase
from ptxedsl.operands import SINK, Address, Register
from ptxedsl.types import b64

_MBARRIER_BYTES = b64.bits // 8


class Pipeline:
    """Each stage has a *full* mbarrier, which TMA completes, and an *empty* one, which consumers do.

    Every thread of the block must run the code that makes it, which ends with a barrier. With `cluster`
    blocks, a stage is empty once the consumers of them all have released it, as multicast needs.
    """

    def __init__(self, k: Builder, name: str, stages: int, consumer_warps: int, cluster: int = 1) -> None:
        if min(stages, consumer_warps, cluster) < 1:
            raise PtxError("a pipeline needs at least one stage, one consumer warp and one block")
        self._k, self._stages, self._cluster = k, stages, cluster
        self._start = k.mov.u32(k.shared(name, b64, 2 * stages))
        with k.only_if(k.setp.eq.u32(thread_index(k), 0)):
            for place, arrivals in enumerate([1] * stages + [consumer_warps * cluster] * stages):
                k.mbarrier.init.shared__cta.b64(Address(self._start, place * _MBARRIER_BYTES), arrivals)
            k.op("fence")["proxy.async.shared::cta"]()
            if cluster > 1:
                k.op("fence")["mbarrier_init.release.cluster"]()
        self._synchronise("relaxed")
        self._filling = RingCursor(k, stages, parity=1)  # so that the first round does not wait
        self._reading, self._releasing = RingCursor(k, stages, parity=0), RingCursor(k, stages, parity=0)

    def acquire(self, expected_bytes: Index) -> tuple[Register, Address]:
        """In the one producer thread: wait for an empty stage. Gives it, and the mbarrier for its loads."""
        stage, parity = self._filling.take()
        wait_for_phase(self._k, self._empty(stage), parity)
        full = self._full(stage)
        self._k.mbarrier.arrive.expect_tx.shared__cta.b64(full, expected_bytes, out=SINK)
        return stage, full

    def wait(self) -> Register:
        """In each consumer thread: wait until the next stage is full, and give it."""
        stage, parity = self._reading.take()
        wait_for_phase(self._k, self._full(stage), parity)
        return stage

    def release(self, *, when: Condition | None = None, proxy_fence: bool = True) -> None:
        """In each consumer thread: hand back the oldest stage held. `when` must be the same across a warp.

        The fence keeps TMA from overwriting what `ld.shared` still reads. wgmma's reads need none.
        """
        k, cluster = self._k, self._cluster
        stage, _ = self._releasing.take(1 if when is None else when)
        if proxy_fence:
            k.op("fence")["proxy.async.shared::cta"]()
        k.bar.warp.sync(FULL_WARP)
        lane, empty = k.mov.u32(special.laneid), self._empty(stage)
        arrives = k.setp.lt.u32(lane, cluster) if when is None else k.setp.lt.and_.u32(lane, cluster, when)
        if cluster > 1:  # one lane tells each block
            remote = k.op("mapa")["shared::cluster.u32"](empty.base, lane, when=arrives)
            k.op("mbarrier")["arrive.shared::cluster.b64"](
                Address(remote, empty.offset), out=SINK, when=arrives
            )
        else:
            k.mbarrier.arrive.shared__cta.b64(empty, out=SINK, when=arrives)

    def close(self) -> None:
        """In a cluster, every thread ends with this, so that no block exits while another may signal it."""
        if self._cluster > 1:
            self._synchronise("release")

    def _synchronise(self, order: str) -> None:
        if self._cluster > 1:
            self._k.op("barrier")["cluster.arrive", order]()
            self._k.op("barrier")["cluster.wait"]()
        else:
            self._k.bar.sync(0)

    def _full(self, stage: Register) -> Address:
        return Address(self._k.mad.lo.u32(stage, _MBARRIER_BYTES, self._start))

    def _empty(self, stage: Register) -> Address:
        return Address(self._full(stage).base, self._stages * _MBARRIER_BYTES)
