"""`triton.language.standard`: the whole language again, and the private helpers that libraries import."""

from __future__ import annotations

from typing import Any

from ptxtile.language import *  # noqa: F403
from ptxtile.language import arithmetic, reductions, tensors
from ptxtile.language.constants import unwrap
from ptxtile.language.dtypes import get_int_dtype


def _log2(i: Any) -> int:
    return (int(unwrap(i)) | 1).bit_length() - 1


def _is_power_of_two(i: Any) -> bool:
    return bool(i > 0) and int(unwrap(i)).bit_count() == 1


_get_int_dtype = get_int_dtype
_sum_combine, _prod_combine = arithmetic.add, arithmetic.mul
_elementwise_max, _elementwise_min = arithmetic.maximum, arithmetic.minimum
_or_combine, _xor_combine = tensors.tensor.__or__, tensors.tensor.__xor__
_argmax_combine_tie_break_left = reductions.indexed_combiner(tensors.tensor.__gt__)
_argmin_combine_tie_break_left = reductions.indexed_combiner(tensors.tensor.__lt__)
