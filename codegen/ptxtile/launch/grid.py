"""From a grid of programs, `x, y, z`, to the grid of blocks that runs them."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import cast

import attrs

from ptxedsl.runtime.backend import MAX_GRID, Extents
from ptxtile.plan import LaunchPlan


@attrs.frozen
class BlockGrid:
    """Python expressions, which generated launchers contain and the general launch evaluates."""

    blocks: str
    fits: str  # whether the grid is neither empty nor too large, as far as the driver does not test that

    @staticmethod
    def of(plan: LaunchPlan, resident_blocks: Callable[[], int]) -> BlockGrid:
        most_x, most_y, most_z = MAX_GRID
        if plan.persistent:
            wanted = "x * y * z" if plan.cluster == 1 else f"-(-x * y * z // {plan.cluster}) * {plan.cluster}"
            fits = f"0 < y <= {most_y} and 0 < z <= {most_z} and 0 < x * y * z <= {most_x}"
            return BlockGrid(f"min({wanted}, {resident_blocks()}), 1, 1", fits)
        first = "x" if plan.programs_per_block == 1 else f"-(-x // {plan.programs_per_block})"
        return BlockGrid(f"{first}, y, z", f"0 < x <= {most_x} and y and z")

    def __call__(self, programs: Extents) -> tuple[Extents, bool]:
        return _evaluator(self)(*programs)


@functools.lru_cache(256)
def _evaluator(grid: BlockGrid) -> Callable[..., tuple[Extents, bool]]:
    return cast(
        Callable[..., tuple[Extents, bool]], eval(f"lambda x, y, z: (({grid.blocks}), {grid.fits})", {})
    )
