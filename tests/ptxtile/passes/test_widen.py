"""Offsets are computed in 64 bits where the array may be large."""

import numpy as np
import pytest
from pass_harness import after, find

import ptxtile.language as tl
from ptxtile.ir import ops
from ptxtile.ir import types as elements


def store_row(x, stride, LOADED: tl.constexpr):
    base = tl.load(x).to(tl.pointer_type(tl.int64)) if LOADED else x
    tl.store(base + tl.program_id(0) * stride + tl.arange(0, 64), 1)


@pytest.mark.parametrize("loaded, element", [(True, elements.int64), (False, elements.int32)])
def test_only_an_array_of_unknown_size_is_widened(loaded, element):
    (multiply,) = find(after("widen_offsets", store_row, np.int64, 4096, loaded), ops.MUL)
    assert multiply.result.element is element
