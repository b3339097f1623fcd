"""What a pipeline will take of shared memory, for those who must choose before there is any IR to allocate.

The planners and the kernel library choose stages and blocks by it. If it proves too low,
`allocation` takes stages away again, or whole pipelines, so it affects speed alone.
"""

from __future__ import annotations

from typing import Final

import attrs

from ptxtile.targets.capabilities import Capabilities

MBARRIERS_BYTES: Final = 1024  # with what it wastes to start the next buffer where the swizzle repeats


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
