"""Small integer helpers that work on the host and inside kernels alike."""

from __future__ import annotations

from typing import Any


def cdiv(x: Any, y: Any) -> Any:
    """`x / y`, rounded up."""
    return (x + (y - 1)) // y


def next_power_of_2(n: int) -> int:
    """The least power of two that is `n` or more. 0 gives 0."""
    return 1 << (int(n) - 1).bit_length() if n > 0 else 0
