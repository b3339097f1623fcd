"""The stated limits on calls and on branches and loops hold together, whatever Python's stack allows."""

import sys

import numpy as np

import ptxtile
import ptxtile.language as tl


@ptxtile.jit
def descend(total, n, DEPTH: tl.constexpr):
    if DEPTH > 0:
        for _ in range(n):
            if n > 0:
                for _ in range(n):
                    total = descend(total, n, DEPTH - 1) + 1
    return total


@ptxtile.jit
def count_levels(out, n):
    tl.store(out, descend(tl.load(out), n, 47))


def test_the_deepest_calls_may_hold_the_deepest_loops():
    out, limit = np.zeros(1, np.int32), sys.getrecursionlimit()
    count_levels[(1,)](out, 1)
    assert out[0] == 47
    assert sys.getrecursionlimit() == limit
