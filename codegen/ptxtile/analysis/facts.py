"""Former names of `analysis/integers`."""

from __future__ import annotations

from ptxtile.analysis.integers import IntegerAnalysis as Analysis
from ptxtile.analysis.integers.axis_info import AxisInfo as Facts
from ptxtile.analysis.integers.axis_rules import folded_index
from ptxtile.analysis.integers.marks import counts_upward as rises

__all__ = ["Analysis", "Facts", "folded_index", "rises"]
