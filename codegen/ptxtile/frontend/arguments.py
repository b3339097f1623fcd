"""A launch's arguments as the values that the kernel's parameters hold."""

from __future__ import annotations

import attrs

from ptxtile.plan import Argument


@attrs.frozen
class DescriptorArgument:
    """A tensor descriptor made on the host. An extent or a stride may also be a plain int."""

    base: Argument
    shape: tuple[Argument | int, ...]
    strides: tuple[Argument | int, ...]  # in elements
    block_shape: tuple[int, ...]
    padding: str = "zero"
