"""The cells of a region's shadow memory, for one kind of access: the epochs of those made to each."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ptxedsl.emulator.values import BOOL, S64, U32, Values

BUDGET = 1 << 18  # accesses that are always kept in full; larger regions keep more, by the cells touched
PAIRS_AT_ONCE = 1 << 18


class Accesses:
    """The accesses of one kind to each cell: the latest, and any earlier ones that it does not stand for."""

    def __init__(self, cells: int) -> None:
        self.latest = np.zeros(cells, S64)
        self.has_earlier = np.zeros(cells, BOOL)
        self.newest = 0  # the greatest low half of any epoch
        self._earlier: list[tuple[Values, Values]] = []
        self._count = 0

    def add(self, cells: Values, epochs: Values, tick: int) -> Values:
        """Gives the positions whose cell went to another of these accesses."""
        self.newest = max(self.newest, tick)
        self.latest[cells] = epochs
        return (self.latest[cells] != epochs).nonzero()[0]

    def keep(self, cells: Values, epochs: Values) -> None:
        if len(cells):
            self.has_earlier[cells] = True
            self._earlier.append((cells, epochs))
            self._count += len(cells)
            if self._count > BUDGET + 4 * len(self.latest):
                self._compact()

    def _compact(self) -> None:
        """Keeps the lowest and the highest thread of each cell, of which one is far from any other thread."""
        lowest, highest = np.full_like(self.latest, np.iinfo(S64).max), np.zeros_like(self.latest)
        for cells, epochs in self._earlier[:-1]:
            np.minimum.at(lowest, cells, epochs)
            np.maximum.at(highest, cells, epochs)
        cells = highest.nonzero()[0]
        self._earlier[:-1] = [(cells, lowest[cells]), (cells, highest[cells])]
        self._count = 2 * len(cells)

    def earlier(self, cells: Values, floor: int) -> tuple[Values, Values]:
        """Those on `cells`, sorted by cell. Epochs below `floor` are known to all, and go for good."""
        all_cells, epochs = (np.concatenate(column) for column in zip(*self._earlier, strict=True))
        wanted = epochs.astype(U32) >= floor
        if not wanted.all():
            self.has_earlier[all_cells] = False
            all_cells, epochs = all_cells[wanted], epochs[wanted]
            self.has_earlier[all_cells] = True
        self._earlier, self._count = [(all_cells, epochs)], len(epochs)
        before = self.has_earlier[cells]
        self.has_earlier[cells] = False
        found = (~self.has_earlier[all_cells]).nonzero()[0]
        self.has_earlier[cells] = before
        found = found[all_cells[found].argsort(kind="stable")]
        return all_cells[found], epochs[found]

    def forget_earlier(self, cells: Values) -> None:
        if self._count and self.has_earlier[cells].any():
            self.has_earlier[cells] = False
            masks = [self.has_earlier[kept] for kept, _ in self._earlier]
            self._earlier = [(c[m], s[m]) for (c, s), m in zip(self._earlier, masks, strict=True) if m.any()]
            self._count = sum(len(kept) for kept, _ in self._earlier)

    def with_earlier(self, cells: Values) -> Values:
        return self.has_earlier[cells].nonzero()[0] if self._count else cells[:0]

    def grow(self, cells: int) -> None:
        latest, has_earlier = self.latest, self.has_earlier
        self.latest, self.has_earlier = np.zeros(cells, S64), np.zeros(cells, BOOL)
        self.latest[: len(latest)], self.has_earlier[: len(has_earlier)] = latest, has_earlier

    def refine(self, factor: int) -> None:
        self.latest, self.has_earlier = self.latest.repeat(factor), self.has_earlier.repeat(factor)
        self._earlier = [(expand(c * factor, factor), s.repeat(factor)) for c, s in self._earlier]
        self._count *= factor


def expand(first: Values, count: int) -> Values:
    if count == 1:
        return first
    cells = first.repeat(count)
    for offset in range(1, count):  # broadcasting is slow along so short an axis
        cells[offset::count] += offset
    return cells


def pairs(at: Values, cells: Values, earlier: Values, epochs: Values) -> Iterator[tuple[Values, Values]]:
    """Each position of `at` with each earlier epoch on its cell, a bounded number at a time."""
    if not len(asked := cells[at]):
        return
    low, high = int(earlier.min(initial=asked.min())), int(earlier.max(initial=asked.max()))
    if high - low < 16 * len(asked):  # close enough together that a table beats searching
        table = np.bincount(earlier - low, minlength=high - low + 1)
        counts = table[asked - low]
        starts = table.cumsum()[asked - low] - counts
    else:
        starts = np.searchsorted(earlier, asked, "left")
        counts = np.searchsorted(earlier, asked, "right") - starts
    step = max(1, PAIRS_AT_ONCE // int(counts.max(initial=1).clip(1)))
    for begin in range(0, len(at), step):
        some = slice(begin, begin + step)
        ends = counts[some].cumsum()
        if ends[-1]:
            entries = np.arange(ends[-1]) + (starts[some] + counts[some] - ends).repeat(counts[some])
            yield at[some].repeat(counts[some]), epochs[entries]
