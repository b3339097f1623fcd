"""An index is marked as not negative where a guard can test that."""

import numpy as np
import pytest
from pass_harness import after, find

import ptxtile.language as tl
from ptxtile.ir import ops


def wrap(x, start, n):
    tl.store(x + (start + tl.arange(0, 1024)) % n, 1)


@pytest.mark.parametrize("start, is_marked", [(1024, True), (-1024, False)])
def test_the_mark_follows_the_launch(start, is_marked):
    (remainder,) = find(after("assume_ranges", wrap, np.int32, start, 4096), ops.REM)
    assert bool(remainder["nonnegative"]) == is_marked
