"""The code relies on an argument's divisor only where that shapes an access."""

import numpy as np
from pass_harness import after

import ptxtile.language as tl


def fill(x, start, value):
    tl.store(x + start + tl.arange(0, 1024), value)


def test_an_offset_keeps_its_divisor_and_a_stored_value_does_not():
    _, start, value = after("drop_unused_specialisation", fill, np.int32, 64, 64).arguments
    assert (start.divisor, value.divisor) == (16, 1)
