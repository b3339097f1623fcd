"""Which arrays are views of one allocation. A kernel may reach any of those from a pointer into another."""

from __future__ import annotations

from ptxedsl.runtime.frameworks.base import ArrayInfo


def allocation_start(array: ArrayInfo) -> int:
    """The address at which the array's allocation begins, or its own lowest where that cannot be known."""
    low = array.bounds[0]
    return low if array.owner is None else min(low, array.framework.allocation_start(array))


def share_memory(one: ArrayInfo, other: ArrayInfo) -> bool:
    """Whether they overlap, or are views of one allocation."""
    return allocation_start(one) < other.bounds[1] and allocation_start(other) < one.bounds[1]
