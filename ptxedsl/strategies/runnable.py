"""A kernel with its inputs, and the comparison of two modules on them."""

from __future__ import annotations

import struct
from random import Random
from typing import Any, Final

import attrs
import numpy as np

from ptxedsl import emulator
from ptxedsl.module import Module

NAME: Final = "kernel"
INPUT_ROWS: Final = 8
UNWRITTEN: Final = 0xCDCD_CDCD_CDCD_CDCD
_EDGES: Final = (0, 1, 31, 32, 0x7FFF, 0x8000, 0xFFFF, 0x7F80_0000, 0x7FFF_FFFF, 0x8000_0000, 0xFFFF_FFFF)


def _word(random: Random) -> int:
    kind = random.randrange(4)
    if kind == 0:
        return int(np.float32(random.uniform(-8, 8)).view(np.uint32))
    return random.choice(_EDGES) if kind == 1 else random.getrandbits(4 if kind == 2 else 32)


@attrs.frozen(repr=False)
class RunnableKernel:
    """`kernel(inputs, outputs)`. Each array has rows of one 64-bit word for each thread."""

    module: Module
    grid: int
    block: int
    output_rows: int
    seed: int  # of the inputs

    @property
    def inputs(self) -> np.ndarray[Any, Any]:
        random, threads = Random(self.seed), self.grid * self.block
        words = [_word(random) for _ in range(2 * INPUT_ROWS * threads)]
        return np.array(words, np.uint32).view(np.uint64).reshape(INPUT_ROWS, threads)

    def run(self, module: Module | None = None) -> np.ndarray[Any, Any]:
        """The outputs of its own module, or of another, on the emulator, which may raise KernelFault."""
        inputs = self.inputs
        inputs.flags.writeable = False
        outputs = np.full((self.output_rows, self.grid * self.block), UNWRITTEN, np.uint64)
        emulator.Program(self.module if module is None else module).launch(
            NAME,
            (self.grid, 1, 1),
            (self.block, 1, 1),
            struct.pack("<2Q", inputs.ctypes.data, outputs.ctypes.data),
            [emulator.Array.of("inputs", inputs), emulator.Array.of("outputs", outputs)],
        )
        return outputs

    def assert_same_outputs(self, edited: Module) -> None:
        """Compares every bit."""
        before, after = self.run(), self.run(edited)
        for row, thread in np.argwhere(before != after)[:1]:
            raise AssertionError(
                f"thread {thread}'s output at byte {8 * self.grid * self.block * row} past its own address "
                f"was {before[row, thread]:#x}, and is now {after[row, thread]:#x}"
            )

    def __repr__(self) -> str:
        numbers = f"grid={self.grid}, block={self.block}, output_rows={self.output_rows}, seed={self.seed}"
        return f"RunnableKernel({self.module.as_python()}, {numbers})"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(repr(self))
