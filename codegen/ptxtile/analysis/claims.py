"""The former name of `passes/assume_ranges.py`."""

from __future__ import annotations

from ptxtile.passes.assume_ranges import assume_ranges as prove_ranges

__all__ = ["prove_ranges"]
