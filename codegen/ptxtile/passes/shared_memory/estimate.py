"""What a pipeline will take of shared memory, for those who must choose before there is any IR to allocate.

The planners and the kernel library choose stages and blocks by it. If it proves too low,
`allocation` takes stages away again, so it affects speed alone.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final

import attrs

from ptxtile.capabilities import Capabilities
from ptxtile.ir import Op, Value
from ptxtile.ir.folding import unviewed
from ptxtile.layouts.shared import SWIZZLE_PERIOD, Slabs
from ptxtile.targets.matrix import A, B, instruction_of

MBARRIERS_BYTES: Final = SWIZZLE_PERIOD  # with what aligning past them wastes


@attrs.frozen
class SharedMemoryEstimate:
    stage_bytes: int  # of all the tiles that one iteration loads
    other_bytes: int = 0  # that are live beside the stages
    staged_bytes: int = 0  # of operands that threads write. A lone block double-buffers them

    def bytes(self, stages: int) -> int:
        return stages * self.stage_bytes + self.other_bytes + self.staged_bytes

    def blocks_fitting(self, target: Capabilities, stages: int) -> int:
        return target.blocks_fitting(self.bytes(stages))

    def stages_fitting(self, target: Capabilities, blocks: int = 1, double_buffered: bool = False) -> int:
        """If that many blocks share a multiprocessor."""
        taken = self.bytes(0) + self.staged_bytes * double_buffered
        return (target.shared_budget(blocks) - taken) // self.stage_bytes

    def beside(self, more_bytes: int) -> SharedMemoryEstimate:
        return attrs.evolve(self, other_bytes=self.other_bytes + more_bytes)


def staged_bytes(dots: list[Op], warps: int, arriving: Mapping[Value, Slabs | None]) -> int:
    """Of the operands that must be in shared memory and do not arrive there in a form that can be read.

    A tile that `arriving` maps to None is one that the caller has counted already.
    """
    total = 0
    for dot in dots:
        instruction = instruction_of(dot)
        for side in filter(instruction.needs_shared, (A, B)):
            operand = dot.operands[side]
            tile = unviewed(operand)
            stored = arriving.get(tile)
            if tile not in arriving or (stored and not instruction.descriptor(dot, side, stored, warps)):
                total += operand.bytes
    return total
