"""What is known of a function's integers, addresses and masks. It only reads the IR.

Integers wrap, and every answer allows for that. No answer depends on how deep an expression is.
"""

from __future__ import annotations

import functools
from typing import TYPE_CHECKING

from ptxtile.analysis.dataflow import Dataflow
from ptxtile.analysis.integers.axis_rules import AxisInfos
from ptxtile.analysis.integers.intervals import Intervals
from ptxtile.ir import Function

if TYPE_CHECKING:
    from ptxtile.analysis.integers.affine import Affine


class IntegerAnalysis:
    """Each part is worked out when it is first asked for."""

    def __init__(self, function: Function, optimistic: bool = False) -> None:
        """An `optimistic` analysis takes every range that would help it as proven."""
        self.function, self._optimistic = function, optimistic

    @functools.cached_property
    def flow(self) -> Dataflow:
        return Dataflow(self.function)

    @functools.cached_property
    def axis_info(self) -> AxisInfos:
        """How each value varies across its tile: contiguity, divisibility and constancy."""
        return AxisInfos(self.function, self._optimistic)

    @functools.cached_property
    def intervals(self) -> Intervals:
        """The lowest and highest value of each integer, as formulas in a launch's arguments and grid."""
        return Intervals(self.function, self.flow)

    @functools.cached_property
    def affine(self) -> Affine:
        """Strides: across a tile, in terms of the arguments, and from one iteration to the next."""
        from ptxtile.analysis.integers.affine import Affine  # few kernels need it

        return Affine(self.function, self.axis_info, self.intervals)
