"""The producer warp and its consumers, and the channels between them.

Each stage of a channel has two mbarriers. The producer waits on *empty*, and TMA
completes *full*; each consumer warp waits on *full*, and arrives on *empty* when it has finished.
"""

from __future__ import annotations

from typing import Final

import attrs

from ptxedsl import SINK, Address, b32, pred
from ptxedsl.mbarriers import RingCursor, wait_for_phase
from ptxedsl.operands import Pair
from ptxtile.ir import Block, Op, ops
from ptxtile.ir.tma import FEWEST_BOX_ROWS, LONGEST_BOX_SIDE, Channel
from ptxtile.layouts.registers import WARP_SIZE
from ptxtile.lowering.barriers import MemoryAccess
from ptxtile.lowering.builder_calls import builder_calls
from ptxtile.lowering.context import Lowering, lowers
from ptxtile.lowering.emitter import Emitter
from ptxtile.lowering.fragments import FULL_WARP
from ptxtile.lowering.grid import NamedBarrier
from ptxtile.lowering.hopper.ping_pong import PingPong
from ptxtile.lowering.hopper.tma import TmaAddress
from ptxtile.lowering.integers import multiply
from ptxtile.lowering.scalars import Reg, Word
from ptxtile.lowering.shared_access import PlacedBuffer
from ptxtile.lowering.words import word
from ptxtile.targets.hardware import MBARRIER_BYTES

_BOTH: Final = 0b11  # blocks of a cluster


class _Cursor:
    """Goes round a channel's stages, flipping its phase each time."""

    def __init__(self, e: Emitter, stages: int, phase: int) -> None:
        self._e = e
        with builder_calls(e) as k:
            self._ring = RingCursor(k, stages, phase)

    def take(self, when: Word = 1) -> tuple[Reg, Reg]:
        """The present stage and phase. Moves on to the next."""
        with builder_calls(self._e):
            return self._ring.take(when)


@attrs.define
class _Queue:
    """A channel's mbarriers, and the present role's places in it."""

    full: int  # where each kind of mbarrier starts
    empty: int
    head: _Cursor = attrs.field(init=False)
    tail: _Cursor = attrs.field(init=False)


@attrs.frozen
class WarpRoles:
    queues: dict[Channel, _Queue]
    ping_pong: PingPong


def _queue(lowering: Lowering, op: Op) -> _Queue:
    assert lowering.roles is not None
    return lowering.roles.queues[op["channel"]]


def _mbarrier(lowering: Lowering, start: int, slot: Reg) -> Address:
    return Address(
        lowering.e.pure(("mad", "lo", "s32"), b32, slot, MBARRIER_BYTES, lowering.shared.base), start
    )


def _wait(e: Emitter, mbarrier: Address, phase: Reg) -> None:
    with builder_calls(e) as k:
        wait_for_phase(k, mbarrier, phase)


def _cluster_barrier(e: Emitter, order: str) -> None:
    e.run(("barrier.cluster.arrive", order, "aligned"))
    e.run(("barrier.cluster.wait", "aligned"))


def _initialise_mbarriers(lowering: Lowering, op: Op) -> dict[Channel, _Queue]:
    e, shared, config, start, queues = lowering.e, lowering.shared, lowering.config, op["mbarriers"].start, {}
    with e.only_if(e.do(("setp", "eq", "b32"), pred, e.thread, 0)):
        for channel in op["channels"]:
            queues[channel] = _Queue(start, start + MBARRIER_BYTES * channel.stages)
            for arrivals in [1] * channel.stages + [config.warps * config.cluster] * channel.stages:
                e.run(("mbarrier.init", "shared::cta", "b64"), Address(shared.base, start), arrivals)
                start += MBARRIER_BYTES
        lowering.shared.proxy_fence()
        e.run(("fence", "mbarrier_init", "release", "cluster"), when=int(config.cluster > 1))
    if config.cluster > 1:
        _cluster_barrier(e, "relaxed")
    else:
        e.run(("bar", "sync"), int(NamedBarrier.BLOCK))
    return queues


def _produce(lowering: Lowering, roles: WarpRoles, producer: Block) -> None:
    e, grid = lowering.e, lowering.grid
    if registers := lowering.config.role_registers:
        e.run(("setmaxnreg.dec", "sync", "aligned", "u32"), registers[0])
        e.run(("ret",), when=e.do(("setp", "ne", "u32"), pred, grid.warp, lowering.config.warps))
    e.run(("elect", "sync"), FULL_WARP, out=Pair(SINK, works := e.register(pred)))
    with e.only_if(works):
        for channel, queue in roles.queues.items():
            queue.head = _Cursor(e, channel.stages, phase=1)  # which a fresh mbarrier counts as complete
        lowering.divergent = True
        lowering.block(producer)
        lowering.divergent = False
    e.run(("ret",))


@lowers(ops.WARP_SPECIALISE)
def _warp_specialise(lowering: Lowering, op: Op) -> None:
    e, grid, (producer, consumers) = lowering.e, lowering.grid, op.regions
    lowering.roles = roles = WarpRoles(_initialise_mbarriers(lowering, op), PingPong(grid))
    consuming = e.k.label()
    e.run(("bra", "uni"), consuming, when=e.do(("setp", "lt", "u32"), pred, grid.warp, lowering.config.warps))
    with e.scope(), lowering.region(), lowering.barriers.apart():
        _produce(lowering, roles, producer)
    e.k.place(consuming)
    if registers := lowering.config.role_registers:
        e.run(("setmaxnreg.inc", "sync", "aligned", "u32"), registers[1])
    for channel, queue in roles.queues.items():
        queue.head, queue.tail = (_Cursor(e, channel.stages, phase=0) for _ in range(2))
    roles.ping_pong.start = e.k.mark()
    lowering.block(consumers)
    # Shared memory must outlast the stores that read it, and the other block's arrivals.
    if op["store_buffers"]:
        e.run(("cp.async.bulk.wait_group", "read"), 0)
    if lowering.config.cluster > 1:
        _cluster_barrier(e, "release")


@lowers(ops.TMA_LOAD)
def _tma_load(lowering: Lowering, op: Op) -> None:
    """In a cluster, a tile that both blocks want is loaded half by each, and goes to both."""
    e, channel, queue = lowering.e, op["channel"], _queue(lowering, op)
    slot, phase = queue.head.take()
    full, copies = _mbarrier(lowering, queue.full, slot), []
    requests = zip(channel.tiles, channel.memory, op["strides"], ops.tma_requests(op), strict=True)
    for tile, memory, stride, (*place, wanted_by_both) in requests:
        is_multicast = lowering.word(wanted_by_both)
        start = lowering.shared.at(word(e, multiply(e, slot, tile.bytes)))
        # One panel alone must be cut in two before it can be shared out.
        is_halved = is_multicast != 0 and tile.panel_columns == tile.columns
        rows = max(FEWEST_BOX_ROWS, tile.rows // 2) if is_halved else tile.rows
        height = min(LONGEST_BOX_SIDE, tile.rows, rows)
        corners = range(0, tile.columns, tile.panel_columns), range(0, tile.rows, height)
        boxes = TmaAddress(lowering, tile, stride, place, height).boxes(*corners)
        copies.append(
            (
                is_multicast,
                [(Address(start, memory.start + offset), source, full) for offset, source in boxes],
            )
        )
    _wait(e, _mbarrier(lowering, queue.empty, slot), phase)
    expected = sum(tile.moved_bytes for tile in channel.tiles)
    e.run(("mbarrier.arrive", "expect_tx", "shared::cta", "b64"), full, expected, out=SINK)
    spelling = ("cp.async.bulk.tensor", "4d", "shared::cluster", "global", "mbarrier::complete_tx::bytes")
    for is_multicast, boxes_of_tile in copies:
        with e.only_if(e.negate(is_multicast)):
            for operands in boxes_of_tile:
                e.run(spelling, *operands)
        for rank in range(2) if is_multicast != 0 else ():
            own = e.pure(("and", "b32"), b32, lowering.grid.block(), 1)
            with e.only_if(e.both(is_multicast, e.pure(("setp", "eq", "b32"), pred, own, rank))):
                for operands in boxes_of_tile[rank::2]:
                    e.run((*spelling, "multicast::cluster"), *operands, _BOTH)


@lowers(ops.CONSUMER_WAIT)
def _consumer_wait(lowering: Lowering, op: Op) -> None:
    e, channel = lowering.e, op["channel"]
    queue = _queue(lowering, op)
    slot, phase = queue.head.take()
    _wait(e, _mbarrier(lowering, queue.full, slot), phase)
    for result, tile, memory in zip(op.results, channel.tiles, channel.memory, strict=True):
        offset = word(e, multiply(e, slot, tile.bytes))
        lowering.buffers[result] = PlacedBuffer(
            lowering.shared, memory, tile.layout.placement, tile.element, offset
        )


@lowers(ops.FREE_CHANNEL)
def _free_channel(lowering: Lowering, op: Op) -> None:
    for memory in op["channel"].memory:  # other warps may not have finished with it
        lowering.barriers.record(MemoryAccess(memory, writes=False))


@lowers(ops.CONSUMER_RELEASE)
def _consumer_release(lowering: Lowering, op: Op) -> None:
    e, queue, due = lowering.e, _queue(lowering, op), lowering.word(op.operands[0])
    slot, _ = queue.tail.take(due)
    if op["proxy_fence"]:  # or TMA could overwrite the stage under an ld.shared that is still in flight
        lowering.shared.proxy_fence()
    e.run(("bar.warp.sync",), FULL_WARP)
    empty, cluster = _mbarrier(lowering, queue.empty, slot), lowering.config.cluster
    if cluster > 1:  # either block may fill this stage next, so one lane tells each
        rank = e.pure(("and", "b32"), b32, e.thread, 1)
        empty = Address(e.pure(("mapa", "shared::cluster", "u32"), b32, empty.base, rank), empty.offset)
    spelling = ("mbarrier.arrive", "shared::cluster" if cluster > 1 else "shared::cta", "b64")
    e.run(spelling, empty, out=SINK, when=e.both(due, e.bits_clear(WARP_SIZE - cluster)))
