"""Lets code that knows only ptxedsl's builder emit into a kernel that is being lowered."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from typing import Any

from ptxedsl import Instruction, Register
from ptxtile.lowering.emitter import Emitter


@contextlib.contextmanager
def builder_calls(e: Emitter) -> Iterator[Any]:
    """Counts the block's instructions, and keeps the users of their results from being hoisted above them."""
    with e.k.at(spot := e.k.mark()):
        yield e.k
    emitted = [each for each in spot.statements if isinstance(each, Instruction)]
    e.count += len(emitted)
    e.adopt([register for each in emitted for register in each.writes if isinstance(register, Register)])
