"""An atomic keeps its acquire unless nothing could depend on it."""

import numpy as np
import pytest
from pass_harness import after, find

import ptxtile
import ptxtile.language as tl
from ptxtile.ir import ops


def add(x, flag, SEM: tl.constexpr, READS: tl.constexpr):
    tl.atomic_add(flag, 1, sem=SEM)
    if READS:
        tl.store(x, tl.load(x + 1))


@pytest.mark.parametrize(
    "sem, reads, order", [(None, False, "release"), (None, True, "acq_rel"), ("acq_rel", False, "acq_rel")]
)
def test_only_a_default_order_with_no_later_read_is_relaxed(sem, reads, order):
    (atomic,) = find(after("relax_atomics", add, np.int32, np.int32, sem, reads), ops.ATOMIC)
    assert atomic["order"] == order


def between(x, totals, y):
    at = tl.arange(0, 128)
    tl.atomic_add(totals + at, tl.load(x + at))
    tl.store(y + at, 1)


def test_an_atomic_between_accesses_to_arrays_that_overlap_keeps_its_acquire():
    kernel, (x, totals, y) = ptxtile.jit(between), (np.zeros(128, np.int32) for _ in range(3))
    assert "atom." not in kernel[1,](x, totals, y).asm["ptx"]
    assert "atom." in kernel[1,](x, totals, x).asm["ptx"]
