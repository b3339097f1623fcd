"""A product joins the sum that is its only use."""

import ml_dtypes
import numpy as np
import pytest
from kernels.products import product, types
from pass_harness import after, count, find

import ptxtile.language as tl
from ptxtile.ir import ops


def axpy(x, TWICE: tl.constexpr):
    scaled = tl.load(x) * 3
    tl.store(x, scaled + 1)
    if TWICE:
        tl.store(x + 1, scaled)


def test_a_multiply_and_an_add_become_one():
    assert count(after("fuse", axpy, np.float32, False), ops.FMA) == 1


@pytest.mark.parametrize("twice, options", [(True, {}), (False, {"enable_fp_fusion": False})])
def test_not_if_the_product_has_another_use_or_fusion_is_off(twice, options):
    assert not count(after("fuse", axpy, np.float32, twice, **options), ops.FMA)


def float_additions(function):
    return [op for op in find(function, ops.ADD) if op.result.element.is_float]


def test_a_dot_takes_over_the_addition():
    assert not float_additions(after("fuse", product, *types(), "+="))


def test_a_dot_of_8_bit_floats_still_adds_in_float32_after_its_own_terms():
    (dot,) = find(after("fuse", product, *types(ml_dtypes.float8_e4m3fn), "+="), ops.DOT)
    assert dot["imprecise_terms"] == 64


def test_a_limit_on_other_types_keeps_the_addition_apart():
    assert float_additions(after("fuse", product, *types(), "+=", IMPRECISE=32))
