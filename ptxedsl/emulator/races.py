"""Who last touched each cell of a region, and whether a new access races with them."""

from __future__ import annotations

from typing import TYPE_CHECKING

import attrs
import numpy as np

from ptxedsl.emulator.accesses import BUDGET, PAIRS_AT_ONCE, Accesses, expand, pairs
from ptxedsl.emulator.faults import Fault, Witness
from ptxedsl.emulator.ordering import BLOCK, BLOCK_TIME, GRID, IN_FLIGHT, NODE, WEAK, Order, time_of
from ptxedsl.emulator.proxies import Covers
from ptxedsl.emulator.values import BOOL, S32, U32, UNSIGNED, Values, distinct, spread
from ptxedsl.spaces import Space

if TYPE_CHECKING:
    from ptxedsl.emulator.memory import Piece, Region

_WIDEST_CELL = 16
_UNPAGED = 1 << 16  # bytes
_FENCES = {
    Covers.SHARED: "fence.proxy.async.shared::cta",
    Covers.GLOBAL: "fence.proxy.async.global",
    Covers.SHARED | Covers.GLOBAL: "fence.proxy.async",
    Covers.TENSOR_MAPS: "fence.proxy.tensormap::generic.acquire",
}


@attrs.define
class _Access:
    """One instruction's access, cell by cell."""

    piece: Piece
    order: Order
    cells: Values
    lanes: Values
    tick: int
    writes: bool
    floor: int  # stamps whose low half is below this are known to every thread that can come here

    @property
    def scope(self) -> int:
        return self.tick & 3

    @property
    def stamps(self) -> Values:
        return ((self.lanes + self.order.batch.first_thread) << 32) | self.tick


class Shadow:
    """Cells are as wide as the narrowest access so far. Large regions have them only for pages touched.

    Reads are only listed until the region is next written, so that data which is never written, or only
    after a barrier, costs next to nothing.
    """

    def __init__(self, region: Region) -> None:
        self._shared = region.space is Space.SHARED
        self._covers = Covers.SHARED if self._shared else Covers.GLOBAL
        self._cell = _WIDEST_CELL
        self._bytes = len(region.data)  # those that have cells
        self._page_bits = max(10, self._bytes.bit_length() - 20)
        self._pages: Values = None
        self._pages_used = 0
        if not self._shared and self._bytes > _UNPAGED:
            self._pages = np.zeros((self._bytes >> self._page_bits) + 1, S32)
            self._bytes = 0
        self._kinds: dict[tuple[bool, bool], Accesses] = {}  # by whether they write, and are strong
        self._reads: list[tuple[Values, int, Values, int, int]] = []
        self._listed = 0
        self._informed: set[int] = set()  # ticks
        self._narrow = False  # whether a strong access has had a scope that leaves some threads out
        self.remote = not self._shared  # whether threads of several blocks come here

    def read(self, piece: Piece, tick: int) -> None:
        batch = piece.threads.batch
        if not batch.launch.checks_races:
            return
        floor = self._floor(batch.order)
        self._note_scope(tick)
        rivals = [kind for kind in self._rivals(False, tick) if self._kinds[kind].newest >= floor]
        if rivals:
            access = self._access(piece, tick, False)
            for kind in rivals:
                if kind == (True, False):
                    self._check_some_writer(access)
                else:
                    self._check_all(access, kind, None)
        self.list_read(piece, tick)

    def list_read(self, piece: Piece, tick: int) -> None:
        threads = piece.threads
        self._reads.append((piece.index, piece.size, threads.lanes, threads.batch.first_thread, tick))
        self._listed += threads.count + 64
        if self._listed > 4 * BUDGET:
            self._enter_reads(self._floor(threads.batch.order))

    def write(
        self, piece: Piece, tick: int, data: Values | None, informed: bool = False, async_proxy: bool = False
    ) -> None:
        """Before `data`, a row a thread, is stored.

        An `informed` update, whose result is used, tells its thread of all the updates before it. Whoever
        comes after it may overwrite them, as the last block does when it resets a counter.
        """
        if not piece.threads.batch.launch.checks_races:
            return
        self._note_scope(tick)
        if self._reads:
            self._enter_reads(self._floor(piece.threads.batch.order))
        access = self._access(piece, tick, True)
        cells, strong = access.cells, access.scope != WEAK
        same = None
        echoes = None  # writes of the value that another thread, not known to be earlier, has also written
        for kind in sorted(self._rivals(True, tick), reverse=True):
            accesses = self._kinds[kind]
            if accesses.newest < access.floor:
                continue
            if not kind[0]:
                self._check_all(access, kind, echoes)
                continue
            unknown = self._unknown(access, accesses, kind[1])[0]
            crowds = accesses.crowds(cells)
            if kind[1] and not strong and len(crowds):
                ticks = accesses.latest[cells[crowds]] & 0xFFFFFFFF
                known = np.isin(ticks, list(self._informed.intersection(distinct(ticks).tolist())))
                accesses.forget_earlier(cells[crowds[known]])
                crowds = crowds[~known]
            if len(unknown) or len(crowds):
                if same is None:
                    same = self._unchanged(piece, data)
                    echoes = np.zeros(len(cells), BOOL)
                self._check_all(access, kind, same)
                assert echoes is not None
                echoes[unknown] = same[unknown]
                if not kind[1]:
                    echoes[crowds] = same[crowds]
        if async_proxy:
            self._check_fenced_before_write(access)
        mine, stamps = self._kind(True, strong), access.stamps
        if strong:
            self._displace(mine, cells, stamps, tick, access.floor)
            if informed:
                self._informed.add(tick)
            if self._narrow:  # the threads of this very instruction may be out of each other's scope
                others = mine.latest[cells]
                apart = (~access.order.in_scope(access.lanes, others, access.scope)).nonzero()[0]
                if len(apart):
                    raise self._race(access, apart[0], int(others[apart[0]]), True)
            return
        fresh = cells if echoes is None else cells[~echoes]
        for accesses in self._kinds.values():
            accesses.forget_earlier(fresh)
            if accesses is not mine and accesses.newest >= access.floor:
                accesses.latest[fresh] = 0
        if echoes is not None:
            others = mine.latest[cells]
            kept = echoes & (others != 0) & ((others & IN_FLIGHT) == 0)
            mine.keep(cells[kept], others[kept])
        lost = mine.add(cells, stamps, tick)
        if len(lost):
            self._check_agreement(access, lost, mine.latest[cells[lost]], data)
            if not tick & IN_FLIGHT:
                mine.keep(cells[lost], stamps[lost])

    def land(self, piece: Piece, tick: int) -> None:
        """An asynchronous write is from now on an ordinary write by its thread."""
        access = self._access(piece, tick, True)
        mine, cells, stamps = self._kind(True, False), access.cells, access.stamps
        others = mine.latest[cells]
        echoed = ((others & IN_FLIGHT) == 0).nonzero()[0]
        mine.keep(cells[echoed], others[echoed])
        lost = mine.add(cells, stamps, tick)
        mine.keep(cells[lost], stamps[lost])

    def check_unwritten_since(self, piece: Piece, issued: int) -> None:
        for kind, accesses in self._kinds.items():
            if kind[0] and accesses.newest > (issued & (IN_FLIGHT - 1)):
                access = self._access(piece, issued, False)
                stamps = accesses.latest[access.cells]
                later = (time_of(stamps) > time_of(issued)).nonzero()[0]
                if len(later):
                    history = access.order.history
                    raise Fault(
                        f"{self._where(access, later[0])} is overwritten while an asynchronous copy reads it",
                        history.witness("write by", int(stamps[later[0]])),
                        history.witness("asynchronous read by", int(access.stamps[later[0]])),
                    )

    def check_fenced_before_read(self, piece: Piece, tensor_map: bool = False) -> None:
        """A read by TMA or `wgmma` does not see ordinary writes unless a proxy fence follows them."""
        covers = Covers.TENSOR_MAPS if tensor_map else self._covers
        for (writes, strong), accesses in self._kinds.items():
            if not writes:
                continue
            access = self._access(piece, IN_FLIGHT, False)
            everywhere = np.arange(len(access.cells))
            at, stamps = self._unfenced(access, everywhere, accesses.latest[access.cells], covers)
            if not strong and len(crowds := at[accesses.crowded[access.cells[at]]]):
                open = np.ones(len(access.cells), BOOL)  # their values agree, so one writer's fence will do
                for asking, others in pairs(crowds, access.cells, *accesses.earlier(access.cells[crowds], 0)):
                    bad = self._unfenced(access, asking, others, covers)[0]
                    open[np.bincount(asking, minlength=len(open)) > np.bincount(bad, minlength=len(open))] = 0
                at, stamps = at[open[at]], stamps[open[at]]
            if len(at):
                raise self._missing_fence(access, at[0], int(stamps[0]), True, covers)

    def _check_fenced_before_write(self, access: _Access) -> None:
        """A write by TMA can overtake ordinary reads and writes unless a proxy fence follows them."""
        for (writes, strong), accesses in self._kinds.items():
            if writes and strong and access.scope:  # reductions commute, whichever proxy makes them
                continue
            # A fence for any state space waits for the thread's loads. Triton and CUTLASS rely on that when
            # a TMA store overwrites global memory that the block has read.
            covers = self._covers if writes or self._shared else Covers.SHARED | Covers.GLOBAL
            earlier = [(np.arange(len(access.cells)), accesses.latest[access.cells])]
            if len(crowds := accesses.crowds(access.cells)):
                earlier += pairs(crowds, access.cells, *accesses.earlier(access.cells[crowds], access.floor))
            for positions, others in earlier:
                at, stamps = self._unfenced(access, positions, others, covers)
                if len(at):
                    raise self._missing_fence(access, at[0], int(stamps[0]), writes, covers)

    def _unfenced(self, access: _Access, at: Values, stamps: Values, covers: Covers) -> tuple[Values, Values]:
        """Those of the positions and stamps that are ordinary accesses with no proxy fence since."""
        found = (stamps.astype(S32) > 0).nonzero()[0]
        if len(found):
            fences = access.order.batch.proxy_fences
            found = found[fences.unfenced(access.lanes[at[found]], stamps[found], covers)]
        return at[found], stamps[found]

    def _missing_fence(
        self, access: _Access, position: int, stamp: int, other_writes: bool, covers: Covers
    ) -> Fault:
        mine, theirs = _verb(access.tick, access.writes), _verb(stamp, other_writes)
        return Fault(
            f"missing proxy fence on {self._where(access, position)}: no {_FENCES[covers]} "
            f"comes between an ordinary {theirs} and this {mine}",
            self._witness(access, position, f"{mine} by"),
            access.order.history.witness(f"earlier {theirs} by", stamp),
        )

    def _floor(self, order: Order) -> int:
        # A barrier does not order accesses before a TMA write, so they must be remembered past it.
        return 4 if self.remote or order.batch.launch.copies_to_shared else order.settled << 2

    def _note_scope(self, tick: int) -> None:
        if self.remote and BLOCK <= (tick & 3) < GRID:
            self._narrow = True

    def _rivals(self, writes: bool, tick: int) -> list[tuple[bool, bool]]:
        safe = tick & 3 and not self._narrow
        return [kind for kind in self._kinds if (writes or kind[0]) and not (safe and kind[1])]

    def _kind(self, writes: bool, strong: bool) -> Accesses:
        if (writes, strong) not in self._kinds:
            self._kinds[writes, strong] = Accesses(self._bytes // self._cell)
        return self._kinds[writes, strong]

    def _access(self, piece: Piece, tick: int, writes: bool) -> _Access:
        threads = piece.threads
        cells, lanes = self._cells(piece.index, piece.size, threads.lanes)
        order = threads.batch.order
        return _Access(piece, order, cells, lanes, tick, writes, self._floor(order))

    def _cells(self, index: Values, size: int, lanes: Values) -> tuple[Values, Values]:
        if size < self._cell:
            for accesses in self._kinds.values():
                accesses.refine(self._cell // size)
            self._cell = size
        if self._pages is not None:
            index = self._paged(index)
        first, count = spread(index >> (self._cell.bit_length() - 1), len(lanes)), size // self._cell
        return expand(first, count), lanes.repeat(count) if count > 1 else lanes

    def _paged(self, index: Values) -> Values:
        pages = index >> self._page_bits
        slots = self._pages[pages]
        if not slots.all():
            new = distinct(pages[slots == 0])
            self._pages[new] = self._pages_used + 1 + np.arange(len(new))
            self._pages_used += len(new)
            slots = self._pages[pages]
            if self._pages_used << self._page_bits > self._bytes:
                self._bytes = min(4 * self._pages_used, len(self._pages)) << self._page_bits
                for accesses in self._kinds.values():
                    accesses.grow(self._bytes // self._cell)
        return index + ((slots - 1 - pages) << self._page_bits)

    def _enter_reads(self, floor: int) -> None:
        reads, self._reads, self._listed = self._reads, [], 0
        for index, size, lanes, first_thread, tick in reads:
            if tick >= floor:
                cells, lanes = self._cells(index, size, lanes)
                stamps = ((lanes + first_thread) << 32) | tick
                self._displace(self._kind(False, (tick & 3) != WEAK), cells, stamps, tick, floor)

    def _displace(self, accesses: Accesses, cells: Values, stamps: Values, tick: int, floor: int) -> None:
        if accesses.newest >= floor:
            old = accesses.latest[cells]
            kept = (
                (old.astype(U32) >= floor) & ((((old ^ stamps) >> 32) | (old & IN_FLIGHT)) != 0)
            ).nonzero()[0]
            accesses.keep(cells[kept], old[kept])
        lost = accesses.add(cells, stamps, tick)
        accesses.keep(cells[lost], stamps[lost])

    def _by_cell(self, rows: Values) -> Values:
        unit = UNSIGNED[min(self._cell, 8)]
        return rows.view(unit).reshape(-1, self._cell // unit.itemsize)

    def _unchanged(self, piece: Piece, data: Values | None) -> Values:
        if data is None:
            return np.zeros(piece.threads.count * piece.size // self._cell, BOOL)
        return (self._by_cell(piece.region.gather(piece)) == self._by_cell(data)).all(axis=1)

    def _check_agreement(self, access: _Access, lost: Values, winners: Values, data: Values | None) -> None:
        """Threads that write one cell in one instruction must write the same value."""
        assert data is not None
        per_thread = access.piece.size // self._cell
        first = np.searchsorted(access.lanes, (winners >> 32) - access.order.batch.first_thread)
        values = self._by_cell(data)
        differ = (values[lost] != values[first + lost % per_thread]).any(axis=1).nonzero()[0]
        if len(differ):
            raise self._race(access, lost[differ[0]], int(winners[differ[0]]), True)

    def _excused(
        self, access: _Access, at: Values, stamps: Values, strong: bool, known: Values = None
    ) -> Values:
        lanes = access.lanes[at]
        if strong and access.scope:
            excused = access.order.in_scope(lanes, stamps, access.scope)
            excused[~excused] = access.order.ordered(lanes[~excused], stamps[~excused], known, known is None)
            return excused
        excused = access.order.ordered(lanes, stamps, known, access.scope != WEAK and known is None)
        if access.writes and not access.tick & IN_FLIGHT:
            for products, parts in access.order.batch.warpgroups.receipts(stamps):
                excused[products] &= access.order.ordered(lanes[products], parts, known)
        return excused

    def _unknown(self, access: _Access, accesses: Accesses, strong: bool) -> tuple[Values, Values]:
        """The positions that are not ordered after their cell's latest access, and those stamps."""
        stamps = accesses.latest[access.cells]
        at = (stamps.astype(U32) >= access.floor).nonzero()[0]
        if len(at):
            at = at[~self._excused(access, at, stamps[at], strong)]
        return at, stamps[at]

    def _check_all(self, access: _Access, kind: tuple[bool, bool], exempt: Values | None) -> None:
        accesses = self._kinds[kind]
        at, stamps = self._unknown(access, accesses, kind[1])
        crowds = accesses.crowds(access.cells)
        if exempt is not None:
            at, stamps, crowds = at[~exempt[at]], stamps[~exempt[at]], crowds[~exempt[crowds]]
        if len(at):
            raise self._race(access, at[0], int(stamps[0]), kind[0])
        if not len(crowds):
            return
        earlier = accesses.earlier(access.cells[crowds], access.floor)
        if len(crowds) * len(earlier[0]) > PAIRS_AT_ONCE:
            crowds = self._not_cleared_by_block(access, crowds, earlier, kind[1])
        for at, stamps in pairs(crowds, access.cells, *earlier):
            bad = (~self._excused(access, at, stamps, kind[1])).nonzero()[0]
            if len(bad):
                raise self._race(access, at[bad[0]], int(stamps[bad[0]]), kind[0])

    def _not_cleared_by_block(
        self, access: _Access, at: Values, earlier: tuple[Values, Values], strong: bool
    ) -> Values:
        """When many threads come to a cell that many have touched, one of them can answer for its block."""
        order, lanes = access.order, access.lanes[at]
        keys = access.cells[at] * order.batch.block_count + lanes // order.batch.stride
        _, first, inverse = np.unique(keys, return_index=True, return_inverse=True)
        if 2 * len(first) > len(at):
            return at
        failed, known = np.zeros(len(access.cells), BOOL), order.as_blocks()
        for asking, stamps in pairs(at[first], access.cells, *earlier):
            failed[asking[~self._excused(access, asking, stamps, strong, known)]] = True
        speaker = at[first][inverse]
        rows = known[[BLOCK_TIME, NODE]]
        return at[failed[speaker] | (rows[:, lanes] != rows[:, access.lanes[speaker]]).any(axis=0)]

    def _check_some_writer(self, access: _Access) -> None:
        """Weak writes share a cell only if their values agree, so a reader needs to follow just one."""
        accesses = self._kinds[True, False]
        at, stamps = self._unknown(access, accesses, False)
        if not len(at):
            return
        open = np.ones(len(access.cells), BOOL)
        crowds = at[accesses.crowded[access.cells[at]]]
        if len(crowds):
            cells, writers = accesses.earlier(access.cells[crowds], 0)
            threads = access.lanes[crowds] + access.order.batch.first_thread
            open[crowds] = ~np.isin((access.cells[crowds] << 31) | threads, (cells << 31) | (writers >> 32))
            for asking, others in pairs(crowds[open[crowds]], access.cells, cells, writers):
                open[asking[self._excused(access, asking, others, False)]] = False
        bad = open[at].nonzero()[0]
        if len(bad):
            raise self._race(access, at[bad[0]], int(stamps[bad[0]]), True)

    def _where(self, access: _Access, position: int) -> str:
        piece = access.piece
        thread, cell = divmod(int(position), piece.size // self._cell)
        return piece.region.describe(
            int(spread(piece.index, piece.threads.count)[thread]) + cell * self._cell
        )

    def _witness(self, access: _Access, position: int, role: str) -> Witness:
        return access.piece.threads.witness(int(position) // (access.piece.size // self._cell), role)

    def _race(self, access: _Access, position: int, stamp: int, other_writes: bool) -> Fault:
        mine, theirs = _verb(access.tick, access.writes), _verb(stamp, other_writes)
        if stamp & IN_FLIGHT:
            why = (
                f"the {theirs} may still be in flight: a wait for it, or a barrier after the wait, is missing"
            )
        elif access.tick & IN_FLIGHT and access.writes:
            why = "an asynchronous copy overwrites data that may still be in use"
        elif stamp & 3 and access.scope:
            why = "the scope of one of these atomic accesses leaves out the other thread"
        else:
            why = f"no barrier or fence orders this {mine} and another thread's {theirs}"
        return Fault(
            f"race on {self._where(access, position)}: {why}",
            self._witness(access, position, f"{mine} by"),
            access.order.history.witness(f"other {theirs} by", stamp),
        )


def _verb(tick: int, writes: bool) -> str:
    manner = "asynchronous " if tick & IN_FLIGHT else "atomic or volatile " if tick & 3 else ""
    return manner + ("write" if writes else "read")
