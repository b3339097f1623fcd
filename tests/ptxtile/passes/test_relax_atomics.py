"""An atomic keeps its acquire unless nothing could depend on it."""

import numpy as np
import pytest
from pass_harness import after, find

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
