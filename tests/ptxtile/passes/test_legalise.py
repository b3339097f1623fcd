"""Casts become what the target has, and each dot gets its instruction."""

import ml_dtypes
import numpy as np
import pytest
from kernels.products import product, types
from pass_harness import after, find

import ptxtile.language as tl
from ptxtile.ir import ops
from ptxtile.ir import types as elements

FLOAT8 = ml_dtypes.float8_e4m3fn


def convert(x, out):
    tl.store(out, tl.load(x))


@pytest.mark.parametrize("target, is_native", [("sm_90a", True), ("sm_80", False)])
def test_a_cast_is_spelt_out_only_where_the_target_lacks_it(target, is_native):
    casts = find(after("legalise", convert, np.float32, FLOAT8, target=target), ops.CAST)
    assert any(op.result.element is elements.float8e4 for op in casts) == is_native


@pytest.mark.parametrize(
    "dtype, options, name",
    [
        (np.float16, {}, "wgmma"),
        (np.float16, {"BM": 32}, "mma.sync"),
        (np.float16, {"target": "sm_80"}, "mma.sync"),
        (np.float32, {"PRECISION": "ieee"}, "multiply-adds"),
    ],
)
def test_the_instruction(dtype, options, name):
    (dot,) = find(after("legalise", product, *types(dtype), **options), ops.DOT)
    assert dot["instruction"].name == name


@pytest.mark.parametrize(
    "dtype, style, limit, interval",
    [
        (FLOAT8, "plain", None, 256),
        (FLOAT8, "plain", 0, 32),
        (FLOAT8, "plain", 2**30, None),
        (FLOAT8, "scaled", None, None),
        (np.float16, "plain", 32, None),
    ],
)
def test_only_running_sums_of_8_bit_floats_are_promoted(dtype, style, limit, interval):
    (dot,) = find(after("legalise", product, *types(dtype), style, IMPRECISE=limit), ops.DOT)
    assert dot["promote_every"] == interval
