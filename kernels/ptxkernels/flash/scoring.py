"""How products of queries and keys become scores: the options that every attention call takes."""

from __future__ import annotations

import math
import operator
from typing import Any, Final

import attrs
import numpy as np

from ptxedsl.runtime import LaunchError
from ptxkernels.checks import require, require_number
from ptxkernels.metadata import FLOATS, TensorMeta

_LOG2_E: Final = math.log2(math.e)
_ENDLESS: Final = 2**30  # a window this wide is none, and positions beside it would overflow


@attrs.frozen(cache_hash=True)
class Scoring:
    scale: float
    left: int | None = None  # how many keys before its own position a query sees
    right: int | None = None  # and after it
    softcap: float | None = None

    @property
    def backward_scales(self) -> tuple[float, float | None]:
        """The kernels' `scale` and `cap_scale`."""
        if self.softcap is None:
            return self.scale * _LOG2_E, None
        return self.softcap * _LOG2_E, self.scale / self.softcap

    def forward_scales(self, accumulator_dtype: str) -> tuple[float, float, float | None, int]:
        """The kernels' `scale`, `exact_scale`, `cap_scale` and SIGN."""
        scale, cap_scale = self.backward_scales
        if abs(scale) < float(np.finfo(accumulator_dtype).smallest_subnormal):
            return 1.0, 1.0, None, 0
        return abs(scale), 2.0 ** min(math.frexp(scale)[1], 1023), cap_scale, -1 if scale < 0 else 1


def checked_scoring(
    function: str,
    q: TensorMeta,
    causal: Any,
    scale: Any,
    window: Any,
    softcap: Any,
    sinks: Any,
    return_lse: Any,
) -> Scoring:
    """`q` has its heads on its second axis."""
    for name, flag in (("causal", causal), ("return_lse", return_lse)):
        if flag not in (True, False):
            raise LaunchError(f"{function}: {name} must be True or False, not {flag}")
    if sinks is not None:
        require(function, FLOATS, sinks=sinks)
        if sinks.shape != q.shape[1:2]:
            raise LaunchError(
                f"{function}: sinks has shape {sinks.shape}, and q of shape {q.shape} needs {q.shape[1:2]}"
            )
    if softcap is not None and not 0 <= (softcap := require_number(function, "softcap", softcap)) < 1e30:
        raise LaunchError(f"{function}: softcap must be None, 0 or a positive number, not {softcap}")
    left, right = _sides(function, window)
    scale = 1 / math.sqrt(q.shape[-1]) if scale is None else require_number(function, "scale", scale)
    return Scoring(scale, left, 0 if causal else right, softcap or None)


def _sides(function: str, window: Any) -> list[int | None]:
    if window is None:
        return [None, None]
    is_pair = isinstance(window, tuple | list)
    try:
        given = window if is_pair else [window - 1] * 2
        sides = [-1 if side is None else operator.index(side) for side in given]
    except TypeError:
        sides = []
    if len(sides) != 2 or min(sides) < -is_pair:
        raise LaunchError(
            f"{function}: window must be a positive integer or a pair (left, right), not {window}"
        )
    return [side if 0 <= side < _ENDLESS else None for side in sides]
