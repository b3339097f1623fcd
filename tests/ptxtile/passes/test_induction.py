"""A tile of addresses that a loop moves as a whole is carried as one scalar."""

import numpy as np
import pytest
from pass_harness import after, find

import ptxtile.language as tl
from ptxtile.ir import ops


def walk(x, n, EVENLY: tl.constexpr):
    at = x + tl.arange(0, 512)
    for _ in range(n):
        tl.store(at, 1)
        at += 512 if EVENLY else tl.arange(0, 512)


@pytest.mark.parametrize("evenly, shape", [(True, ()), (False, (512,))])
def test_only_a_uniform_step_becomes_a_scalar(evenly, shape):
    (loop,) = find(after("carry_offsets", walk, np.int32, 7, evenly), ops.FOR)
    assert [each.shape for each in loop.results] == [shape]
