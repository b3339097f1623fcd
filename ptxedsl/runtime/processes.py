"""What differs between platforms that can fork and Windows."""

from __future__ import annotations

import os
from collections.abc import Callable


def after_fork(callback: Callable[[], object]) -> None:
    """Call this in the child of every fork."""
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=callback)
