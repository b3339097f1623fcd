"""Axes are rounded up to powers of two, and the padding is masked off."""

import numpy as np
import pytest
from pass_harness import after, count, find

import ptxtile.language as tl
from ptxtile.ir import IllFormed, ops
from ptxtile.passes import pad


def copy(x, N: tl.constexpr):
    tl.store(x + tl.arange(0, N), 1)


def test_an_uneven_tile_is_padded_and_remembers_its_size():
    (store,) = find(after("pad", copy, np.int32, 48), ops.STORE)
    assert (store.operands[0].shape, store["unpadded"]) == ((64,), (48,))
    assert store.operands[1].made_by(ops.LT)


def test_a_power_of_two_is_left_alone():
    function = after("pad", copy, np.int32, 64)
    assert find(function, ops.STORE)[0]["unpadded"] is None and not count(function, ops.LT)


def permutes(x):
    at = tl.arange(0, 3)[:, None] * 3 + tl.arange(0, 3)
    tl.store(x + at, tl.trans(at))


def test_an_operation_with_no_rule_for_padding_is_an_error(monkeypatch):
    monkeypatch.setattr(pad, "_IGNORING_PADDING", ())
    with pytest.raises(IllFormed, match=r"permute .* has no rule"):
        after("pad", permutes, np.int32)
