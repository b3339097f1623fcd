"""A loop's loads become a ring of cp.async copies."""

import numpy as np
import pytest
from kernels.products import product, types
from pass_harness import after, count, find

import ptxtile.language as tl
from ptxtile.ir import ops


def pipelined(*arguments, **options):
    return after("pipeline_loops", product, *arguments, **{"target": "sm_80", **options})


def test_both_operands_go_through_one_ring():
    function = pipelined(*types(), num_stages=4)
    (ring,) = find(function, ops.RING)
    assert (ring["stages"], len(ring.results), count(function, ops.LOAD)) == (4, 2, 0)


def test_misaligned_rows_are_copied_in_chunks():
    assert count(pipelined(*types(K=4095)), ops.MISALIGNED_SLOT) == 2


def test_it_takes_only_the_stages_that_fit():
    assert find(pipelined(*types(), num_stages=9), ops.RING)[0]["stages"] == 5


@pytest.mark.parametrize(
    "options", [{"num_stages": 1}, {"target": "sm_75"}, {"BM": 256, "BN": 256, "BK": 128}]
)
def test_it_declines(options):
    assert not count(pipelined(*types(), **options), ops.RING)


def in_place(a, b, K):
    at = tl.arange(0, 64)[:, None] * 64 + tl.arange(0, 64)[None, :]
    for _ in range(K):
        tl.store(a + at, tl.dot(tl.load(a + at), tl.load(b + at)).to(tl.float16))


def test_a_load_of_what_the_loop_writes_stays():
    function = after("pipeline_loops", in_place, np.float16, np.float16, 7, target="sm_80")
    assert (len(find(function, ops.RING)[0].results), count(function, ops.LOAD)) == (1, 1)
