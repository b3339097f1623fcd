"""Addresses in a program's shared memory, whose ranges the allocation pass has chosen."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Protocol

import attrs

from ptxedsl import b32
from ptxtile.layouts.registers import Layout
from ptxtile.lowering.emitter import Emitter
from ptxtile.lowering.scalars import Reg, Scalar, Word


class Buffer(Protocol):
    """What a value in shared memory has become."""

    @property
    def memory(self) -> range: ...

    def read(self, layout: Layout, indices: Iterable[int], into: dict[int, Scalar]) -> None:
        """Add those elements to `into`, with any that the same instructions bring."""


@attrs.frozen
class SharedMemory:
    e: Emitter
    base: Reg
    has_async_proxy: bool  # do TMA or wgmma use it too?

    def at(self, *offsets: Word) -> Reg:
        total = self.base
        for offset in offsets:
            total = total if offset == 0 else self.e.pure(("add", "s32"), b32, total, offset)
        return total

    def proxy_fence(self) -> None:
        """Order this thread's own accesses before those that TMA and wgmma make next."""
        if self.has_async_proxy:
            self.e.run(("fence", "proxy", "async", "shared::cta"))
