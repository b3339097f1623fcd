"""A kernel's tensor maps, and the copies through them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import attrs

from ptxedsl.builder import Kernel
from ptxedsl.errors import PtxError
from ptxedsl.kit.layouts import TileLayout
from ptxedsl.kit.threads import Index, plus
from ptxedsl.kit.tiles import SharedTile
from ptxedsl.operands import Address, Coordinates, Register, Variable


@attrs.frozen(eq=False)
class TensorMapParameter:
    """One thread issues each copy. A corner has an index for each axis of the array, the outermost first."""

    k: Kernel
    layout: TileLayout
    address: Register  # generic

    def load(
        self,
        tile: SharedTile,
        corner: Sequence[Index],
        mbarrier: Address | Register | Variable,
        multicast: Index | None = None,
    ) -> None:
        """Start a copy into the tile, which reports its bytes to the mbarrier. Past the array are zeros.

        `multicast` is a 16-bit mask of the cluster's blocks, each of which gets both the tile and the report.
        """
        copy = self.k.op("cp")["async.bulk.tensor", f"{len(corner)}d", "shared::cluster.global"]
        copy = copy["mbarrier::complete_tx::bytes"]
        for shared, box in self._boxes(tile, corner):
            if multicast is None:
                copy(shared, box, mbarrier)
            else:
                copy["multicast::cluster"](shared, box, mbarrier, multicast)

    def store(self, tile: SharedTile, corner: Sequence[Index], reduce: str | None = None) -> None:
        """Start a copy out of the tile, as one bulk group. `reduce` may be "add", "min", "max" and so on."""
        kind = "reduce.async.bulk.tensor" if reduce else "async.bulk.tensor"
        copy = self.k.op("cp")[kind, f"{len(corner)}d", "global.shared::cta", reduce, "bulk_group"]
        for shared, box in self._boxes(tile, corner):
            copy(box, shared)
        self.k.cp.async_.bulk.commit_group()

    def _boxes(self, tile: SharedTile, corner: Sequence[Index]) -> Iterator[tuple[Address, Coordinates]]:
        k, mine, (rows, columns) = self.k, self.layout, self.layout.box
        is_alike = (tile.layout.type, tile.layout.swizzle_bytes) == (mine.type, mine.swizzle_bytes)
        if not is_alike or tile.layout.row_bytes != mine.row_bytes or tile.rows % rows or tile.is_transposed:
            view = "the transpose" if tile.is_transposed else f"{tile.rows} rows"
            raise PtxError(f"a tensor map of {mine} cannot copy {view} of {tile.layout}")
        if not 2 <= len(corner) <= 5:
            raise PtxError(f"a corner has an index for each of the array's 2 to 5 axes, not {len(corner)}")
        *outer, top, left = corner
        for column in range(0, tile.shape[1], columns):
            for row in range(0, tile.rows, rows):
                indices = (plus(k, left, column), plus(k, top, row), *reversed(outer))
                held = tuple(each if isinstance(each, Register) else k.mov.s32(each) for each in indices)
                yield tile.address(row, column), Coordinates(self.address, held)


def tensor_map_parameter(k: Kernel, name: str, layout: TileLayout) -> TensorMapParameter:
    """Add a parameter that takes `layout.tensor_map(array)`."""
    parameter = k.struct_parameter(name, 128, align=128)
    with k.at_entry():
        return TensorMapParameter(k, layout, k.cvta.param.u64(k.mov.b64(parameter)))
