"""The producer warp and its consumers, and the channels between them.

Each stage of a channel has two mbarriers. The producer waits on *empty*, and the copy engine
completes *full*; each consumer warp waits on *full*, and arrives on *empty* when it has finished.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

import attrs

from ptxedsl import SINK, Address, b32, pred
from ptxedsl.operands import Pair
from ptxtile.analysis.boxes import FEWEST_BOX_ROWS
from ptxtile.analysis.transfers import LONGEST_BOX_SIDE
from ptxtile.ir import Block, Op, ops
from ptxtile.layouts.registers import WARP_SIZE
from ptxtile.lowering.context import Lowering, lowers
from ptxtile.lowering.emitter import Emitter
from ptxtile.lowering.integers import multiply
from ptxtile.lowering.moves import FULL_WARP
from ptxtile.lowering.scalars import Reg, Word
from ptxtile.lowering.shared_memory import Buffer
from ptxtile.lowering.tensor_copies import Placed
from ptxtile.lowering.words import word

_MBARRIER_BYTES: Final = 8
_BOTH: Final = 0b11  # blocks of a cluster


class _Cursor:
    """Goes round a channel's stages, flipping its phase each time."""

    def __init__(self, e: Emitter, stages: int, phase: int) -> None:
        self.e, self.stages = e, stages
        self._slot, self._phase = e.do(("mov", "b32"), b32, 0), e.do(("mov", "b32"), b32, phase)

    def take(self, when: Word = 1) -> tuple[Reg, Reg]:
        """The present stage and phase. Moves on to the next."""
        e = self.e
        slot, phase = e.do(("mov", "b32"), b32, self._slot), e.do(("mov", "b32"), b32, self._phase)
        wraps = e.do(("setp", "eq", "b32"), pred, slot, self.stages - 1)
        e.run(("selp", "b32"), 0, e.do(("add", "s32"), b32, slot, 1), wraps, out=self._slot, when=when)
        e.run(("xor", "b32"), phase, 1, out=self._phase, when=e.both(wraps, when))
        return slot, phase


@attrs.define
class Queue:
    """A channel's memory, and the present role's places in it."""

    rooms: Sequence[range]
    full: int  # where each kind of mbarrier starts
    empty: int
    head: _Cursor = attrs.field(init=False)
    tail: _Cursor = attrs.field(init=False)


def _mbarrier(lowering: Lowering, start: int, slot: Reg) -> Address:
    return Address(
        lowering.e.pure(("mad", "lo", "s32"), b32, slot, _MBARRIER_BYTES, lowering.shared.base), start
    )


def _wait(e: Emitter, mbarrier: Address, phase: Reg) -> None:
    e.k.place(again := e.k.label())
    done = e.do(("mbarrier.try_wait", "parity", "shared::cta", "b64"), pred, mbarrier, phase)
    e.run(("bra",), again, when=e.negate(done))


def _meet_cluster(e: Emitter, order: str) -> None:
    e.run(("barrier.cluster.arrive", order, "aligned"))
    e.run(("barrier.cluster.wait", "aligned"))


def _open(lowering: Lowering, op: Op) -> None:
    e, shared, geometry, channels = lowering.e, lowering.shared, lowering.grid.geometry, op["channels"]
    rooms = [
        [
            shared.allot(each.stages * tile.bytes, each.span, f"keeping {each.stages} stages of this tile")
            for tile in each.tiles
        ]
        for each in channels
    ]
    for outbox in op["outboxes"]:
        if outbox.repeats:  # the copy engine may still be reading it anywhere in the next iteration
            lowering.outboxes[outbox] = shared.allot(outbox.tile.bytes, op.span, "storing a tile")
    stages = sum(channel.stages for channel in channels)
    start = shared.allot(2 * _MBARRIER_BYTES * stages, op.span, "synchronising").start
    with e.only_if(e.do(("setp", "eq", "b32"), pred, e.thread, 0)):
        for channel, tiles in zip(channels, rooms, strict=True):
            lowering.queues[channel] = Queue(tiles, start, start + _MBARRIER_BYTES * channel.stages)
            for arrivals in [1] * channel.stages + [geometry.warps * geometry.cluster] * channel.stages:
                e.run(("mbarrier.init", "shared::cta", "b64"), Address(shared.base, start), arrivals)
                start += _MBARRIER_BYTES
        lowering.publish_shared()
        e.run(("fence", "mbarrier_init", "release", "cluster"), when=int(geometry.cluster > 1))
    if geometry.cluster > 1:
        _meet_cluster(e, "relaxed")
    else:
        e.run(("bar", "sync"), 0)


def _produce(lowering: Lowering, producer: Block) -> None:
    e, grid = lowering.e, lowering.grid
    if registers := grid.geometry.role_registers:
        e.run(("setmaxnreg.dec", "sync", "aligned", "u32"), registers[0])
        e.run(("ret",), when=e.do(("setp", "ne", "u32"), pred, grid.warp, grid.geometry.warps))
    e.run(("elect", "sync"), FULL_WARP, out=Pair(SINK, works := e.register(pred)))
    with e.only_if(works):
        for channel, queue in lowering.queues.items():
            queue.head = _Cursor(e, channel.stages, phase=1)  # which a fresh mbarrier counts as complete
        lowering.divergent = True
        lowering.block(producer)
        lowering.divergent = False
    e.run(("ret",))


@lowers(ops.ROLES)
def _roles(lowering: Lowering, op: Op) -> None:
    e, grid, (producer, consumers) = lowering.e, lowering.grid, op.regions
    _open(lowering, op)
    consuming = e.k.label()
    e.run(("bra", "uni"), consuming, when=e.do(("setp", "lt", "u32"), pred, grid.warp, grid.geometry.warps))
    with e.scope(), lowering.region(), lowering.order.apart():
        _produce(lowering, producer)
    e.k.place(consuming)
    if registers := grid.geometry.role_registers:
        e.run(("setmaxnreg.inc", "sync", "aligned", "u32"), registers[1])
    for channel, queue in lowering.queues.items():
        queue.head, queue.tail = (_Cursor(e, channel.stages, phase=0) for _ in range(2))
    last_users = {
        inner["channel"]: outer
        for outer in consumers.ops
        for inner in (outer, *(each for region in outer.regions for each in region.walk()))
        if "channel" in inner.attributes
    }
    for channel, user in last_users.items():
        lowering.closing.setdefault(user, []).extend(lowering.queues[channel].rooms)
    lowering.consumers_start = e.k.mark()
    lowering.block(consumers)
    # Shared memory must outlast the stores that read it, and the other block's arrivals.
    if op["outboxes"]:
        e.run(("cp.async.bulk.wait_group", "read"), 0)
    if grid.geometry.cluster > 1:
        _meet_cluster(e, "release")


@lowers(ops.PUSH)
def _push(lowering: Lowering, op: Op) -> None:
    """In a cluster, a tile that both blocks want is fetched half by each, and goes to both."""
    e, channel, queue = lowering.e, op["channel"], lowering.queues[op["channel"]]
    slot, phase = queue.head.take()
    full, copies = _mbarrier(lowering, queue.full, slot), []
    for at, (tile, room, stride) in enumerate(zip(channel.tiles, queue.rooms, op["strides"], strict=True)):
        *place, wanted_by_both = op.operands[5 * at : 5 * at + 5]
        is_shared = lowering.word(wanted_by_both)
        start = lowering.shared.at(word(e, multiply(e, slot, tile.bytes)))
        # One slab alone must be cut in two before it can be shared out.
        is_halved = is_shared != 0 and tile.slab_columns == tile.columns
        rows = max(FEWEST_BOX_ROWS, tile.rows // 2) if is_halved else tile.rows
        height = min(LONGEST_BOX_SIDE, tile.rows, rows)
        corners = range(0, tile.columns, tile.slab_columns), range(0, tile.rows, height)
        boxes = Placed(lowering, tile, stride, place, height).boxes(*corners)
        copies.append(
            (is_shared, [(Address(start, room.start + offset), source, full) for offset, source in boxes])
        )
    _wait(e, _mbarrier(lowering, queue.empty, slot), phase)
    expected = sum(tile.moved_bytes for tile in channel.tiles)
    e.run(("mbarrier.arrive", "expect_tx", "shared::cta", "b64"), full, expected, out=SINK)
    spelling = ("cp.async.bulk.tensor", "4d", "shared::cluster", "global", "mbarrier::complete_tx::bytes")
    for is_shared, boxes_of_tile in copies:
        with e.only_if(e.negate(is_shared)):
            for operands in boxes_of_tile:
                e.run(spelling, *operands)
        for rank in range(2) if is_shared != 0 else ():
            own = e.pure(("and", "b32"), b32, lowering.grid.block(), 1)
            with e.only_if(e.both(is_shared, e.pure(("setp", "eq", "b32"), pred, own, rank))):
                for operands in boxes_of_tile[rank::2]:
                    e.run((*spelling, "multicast::cluster"), *operands, _BOTH)


@lowers(ops.POP)
def _pop(lowering: Lowering, op: Op) -> None:
    e, channel = lowering.e, op["channel"]
    queue = lowering.queues[channel]
    slot, phase = queue.head.take()
    _wait(e, _mbarrier(lowering, queue.full, slot), phase)
    for result, tile, room in zip(op.results, channel.tiles, queue.rooms, strict=True):
        placement = tile.slabs.placement
        lowering.buffers[result] = Buffer(
            room, placement, tile.element, word(e, multiply(e, slot, tile.bytes))
        )


@lowers(ops.RELEASE)
def _release(lowering: Lowering, op: Op) -> None:
    e, queue, due = lowering.e, lowering.queues[op["channel"]], lowering.word(op.operands[0])
    slot, _ = queue.tail.take(due)
    if op["proxy_fence"]:  # or TMA could overwrite the stage under an ld.shared that is still in flight
        lowering.publish_shared()
    e.run(("bar.warp.sync",), FULL_WARP)
    empty, cluster = _mbarrier(lowering, queue.empty, slot), lowering.grid.geometry.cluster
    if cluster > 1:  # either block may fill this stage next, so one lane tells each
        rank = e.pure(("and", "b32"), b32, e.thread, 1)
        empty = Address(e.pure(("mapa", "shared::cluster", "u32"), b32, empty.base, rank), empty.offset)
    spelling = ("mbarrier.arrive", "shared::cluster" if cluster > 1 else "shared::cta", "b64")
    e.run(spelling, empty, out=SINK, when=e.both(due, e.bits_clear(WARP_SIZE - cluster)))
