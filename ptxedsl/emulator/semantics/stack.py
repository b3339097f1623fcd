"""Local memory whose size is known only at run time. It lasts until its function returns."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ptxedsl.emulator.steps import Effect, implements
from ptxedsl.emulator.threads import Threads
from ptxedsl.emulator.values import Values, dtype_of
from ptxedsl.instruction import Instruction

_LEAST_ALIGNMENT = 8


@implements("alloca")
def _alloca(instruction: Instruction) -> Effect:
    dtype = dtype_of(instruction.types[0])

    def run(threads: Threads, sizes: Values, *alignment: Values) -> Sequence[Values]:
        wanted = max([_LEAST_ALIGNMENT, *(int(given[0]) for given in alignment)])
        return [np.array([threads.frame.allocate(threads, sizes, wanted)], dtype)]

    return Effect(run)


@implements("stacksave stackrestore")
def _mark(instruction: Instruction) -> Effect:
    def run(threads: Threads, *mark: Values) -> Sequence[Values]:
        return [] if mark else [np.zeros(1, dtype_of(instruction.types[0]))]

    return Effect(run)
