"""Forks and cores, which differ between platforms."""

from __future__ import annotations

import os
from collections.abc import Callable


def after_fork(callback: Callable[[], object]) -> None:
    """Call this in the child of every fork."""
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=callback)


def cores() -> int:
    """This process's share of the machine, where torchrun has started several."""
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    ranks = os.environ.get("LOCAL_WORLD_SIZE", "")
    return max(1, usable // max(1, int(ranks) if ranks.isdecimal() else 1))
