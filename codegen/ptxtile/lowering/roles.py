"""The producer warp and its consumers, and the channels between them.

Each stage of a channel has two mbarriers. The producer waits on *empty*, and the copy engine
completes *full*; each consumer warp waits on *full*, and arrives on *empty* when it has finished.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Final

import attrs

from ptxedsl import SINK, Address, b32, b64, pred
from ptxedsl.operands import Coordinates, Pair
from ptxtile.analysis.boxes import Polynomial
from ptxtile.analysis.channels import Channel, Tile
from ptxtile.ir import Op, ops
from ptxtile.layouts.registers import WARP_SIZE
from ptxtile.layouts.shared import VECTOR_BYTES, Slabs
from ptxtile.lowering.context import Lowering, lowers
from ptxtile.lowering.emitter import Emitter
from ptxtile.lowering.integers import multiply, subtract
from ptxtile.lowering.moves import FULL_WARP
from ptxtile.lowering.scalars import Reg, Word
from ptxtile.lowering.shared_memory import Buffer
from ptxtile.lowering.words import word
from ptxtile.plan import TensorMap, Term

_MBARRIER_BYTES: Final = 8
_TALLEST_BOX: Final = 256
# A tile's address travels in two extra coordinates, so that one map serves every array and offset.
# It is counted from the map's base, and may be negative: the copy engine's sums wrap at 64 bits.
_DIGIT_BITS: Final = 30
_LOW_DIGIT_SHIFT: Final = 4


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


def _open(lowering: Lowering, channels: Sequence[Channel]) -> None:
    e, shared = lowering.e, lowering.shared
    rooms = [
        [
            shared.allot(
                channel.stages * tile.bytes, channel.span, f"keeping {channel.stages} stages of this tile"
            )
            for tile in channel.tiles
        ]
        for channel in channels
    ]
    start = shared.allot(
        2 * _MBARRIER_BYTES * sum(channel.stages for channel in channels), lowering.span, "synchronising"
    ).start
    with e.only_if(e.do(("setp", "eq", "b32"), pred, e.thread, 0)):
        for channel, tiles in zip(channels, rooms, strict=True):
            lowering.queues[channel] = Queue(tiles, start, start + _MBARRIER_BYTES * channel.stages)
            for arrivals in [1] * channel.stages + [lowering.grid.geometry.warps] * channel.stages:
                e.run(("mbarrier.init", "shared::cta", "b64"), Address(shared.base, start), arrivals)
                start += _MBARRIER_BYTES
        lowering.publish_shared()
    e.run(("bar", "sync"), 0)


@lowers(ops.ROLES)
def _roles(lowering: Lowering, op: Op) -> None:
    e, grid, (producer, consumers) = lowering.e, lowering.grid, op.regions
    _open(lowering, op["channels"])
    registers, consuming = grid.geometry.role_registers, e.k.label()
    e.run(("bra", "uni"), consuming, when=e.do(("setp", "lt", "u32"), pred, grid.warp, grid.geometry.warps))
    with e.scope(), lowering.region(), lowering.order.apart():
        if registers:
            e.run(("setmaxnreg.dec", "sync", "aligned", "u32"), registers[0])
            e.run(("ret",), when=e.do(("setp", "ne", "u32"), pred, grid.warp, grid.geometry.warps))
        e.run(("elect", "sync"), FULL_WARP, out=Pair(SINK, elected := e.register(pred)))
        with e.only_if(elected):
            for channel, queue in lowering.queues.items():
                queue.head = _Cursor(e, channel.stages, phase=1)  # which a fresh mbarrier counts as complete
            lowering.divergent = True
            lowering.block(producer)
            lowering.divergent = False
        e.run(("ret",))
    e.k.place(consuming)
    if registers:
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


@lowers(ops.PUSH)
def _push(lowering: Lowering, op: Op) -> None:
    e, channel = lowering.e, op["channel"]
    queue = lowering.queues[channel]
    slot, phase = queue.head.take()
    full = _mbarrier(lowering, queue.full, slot)
    copies = []
    for place, (tile, room, stride) in enumerate(zip(channel.tiles, queue.rooms, op["strides"], strict=True)):
        start = lowering.shared.at(word(e, multiply(e, slot, tile.bytes)))
        operands = [lowering.word(value) for value in op.operands[4 * place : 4 * place + 4]]
        copies += [
            (Address(start, room.start + offset), source)
            for offset, source in _boxes(lowering, tile, stride, *operands)
        ]
    _wait(e, _mbarrier(lowering, queue.empty, slot), phase)
    e.run(
        ("mbarrier.arrive", "expect_tx", "shared::cta", "b64"),
        full,
        channel.stage_bytes,
        out=SINK,
    )
    for destination, source in copies:
        e.run(
            ("cp.async.bulk.tensor", "4d", "shared::cluster", "global", "mbarrier::complete_tx::bytes"),
            destination,
            source,
            full,
        )


def _boxes(
    lowering: Lowering, tile: Tile, stride: Polynomial, *operands: Word
) -> list[tuple[int, Coordinates]]:
    """The copies that make up a tile: where each lands in it, and what it reads.

    The map is exactly as large as the tile. Starting as far into it as there are masked columns and
    rows makes just those fall outside, and the address moves back by as much to make up for it.
    """
    e, size, (address, valid_columns, valid_rows, row_step) = lowering.e, tile.element.bytes, operands
    columns = tile.shape[tile.axis]
    rows, row_bytes = math.prod(tile.shape) // columns, Slabs(tile.shape, tile.axis, size).row_bytes
    box = (row_bytes // size, min(rows, _TALLEST_BOX))
    digits = ((Term(1 << _LOW_DIGIT_SHIFT),), (Term(1 << _LOW_DIGIT_SHIFT + _DIGIT_BITS),))
    extents = (columns, rows, 1 << _DIGIT_BITS, 1 << _DIGIT_BITS)
    handle = lowering.grid.tensor_map(
        TensorMap(size, extents, (stride, *digits), (*box, 1, 1), row_bytes * (row_bytes > VECTOR_BYTES))
    )
    x, y = word(e, subtract(e, columns, valid_columns)), word(e, subtract(e, rows, valid_rows))
    address = word(e, subtract(e, address, lowering.grid.map_base, 64), 64)
    for skipped, step in ((x, size), (y, row_step)):
        wide = skipped if isinstance(skipped, int) else e.pure(("cvt", "u64", "u32"), b64, skipped)
        address = word(e, subtract(e, address, multiply(e, wide, step, 64), 64), 64)
    low, high = (
        e.pure(
            ("cvt", "u32", "u64"), b32, e.pure(("bfe", "u64"), b64, e.held(address, 64), shift, _DIGIT_BITS)
        )
        for shift in (_LOW_DIGIT_SHIFT, _LOW_DIGIT_SHIFT + _DIGIT_BITS)
    )
    return [
        (
            column * size * rows + row * row_bytes,
            Coordinates(
                handle,
                (
                    *(e.pure(("add", "s32"), b32, e.held(at), by) for at, by in ((x, column), (y, row))),
                    low,
                    high,
                ),
            ),
        )
        for column in range(0, columns, box[0])
        for row in range(0, rows, box[1])
    ]


@lowers(ops.POP)
def _pop(lowering: Lowering, op: Op) -> None:
    e, channel = lowering.e, op["channel"]
    queue = lowering.queues[channel]
    slot, phase = queue.head.take()
    _wait(e, _mbarrier(lowering, queue.full, slot), phase)
    for result, tile, room in zip(op.results, channel.tiles, queue.rooms, strict=True):
        placement = Slabs(tile.shape, tile.axis, tile.element.bytes).placement
        lowering.buffers[result] = Buffer(
            room, placement, tile.element, word(e, multiply(e, slot, tile.bytes))
        )


@lowers(ops.RELEASE)
def _release(lowering: Lowering, op: Op) -> None:
    e, queue, due = lowering.e, lowering.queues[op["channel"]], lowering.word(op.operands[0])
    slot, _ = queue.tail.take(due)
    e.run(("bar.warp.sync",), FULL_WARP)
    arrives = e.both(due, e.bits_clear(WARP_SIZE - 1))
    e.run(
        ("mbarrier.arrive", "shared::cta", "b64"),
        _mbarrier(lowering, queue.empty, slot),
        out=SINK,
        when=arrives,
    )
