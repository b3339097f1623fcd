"""What a producer warp does besides fetching operands."""

import numpy as np
import pytest

import ptxtile
import ptxtile.language as tl
from ptxtile.language.extra import cuda


@pytest.fixture(autouse=True)
def on_hopper(monkeypatch):
    monkeypatch.setenv("PTXEDSL_TARGET", "sm_90a")


@ptxtile.jit
def scaled_product(a, b, scales, c, K, length, OTHER: tl.constexpr, EARLY: tl.constexpr, WAIT: tl.constexpr):
    """Each 64 terms have a scale for each column."""
    if WAIT == "first":
        cuda.gdc_wait()
    rows, at = tl.program_id(0) * 64 + tl.arange(0, 64)[:, None], tl.arange(0, 64)
    total = tl.zeros((64, 64), tl.float32)
    for first in range(0, K, 64):
        if WAIT == "in the loop":
            cuda.gdc_wait()
        if EARLY:
            scale = tl.load(scales + first + at, first + at < length, OTHER)
        left = tl.load(a + rows * K + first + at[None, :])
        part = tl.dot(left, tl.load(b + (first + at[:, None]) * 64 + at))
        if not EARLY:
            scale = tl.load(scales + first + at, first + at < length, OTHER)
        total += part * scale[None, :]
    tl.store(c + rows * 64 + at, total)


def run(length=320, other=0.0, early=False, wait=None, dtype=np.float32, **options):
    chance = np.random.default_rng(0)
    a, b = (chance.integers(-2, 3, shape).astype(np.float16) for shape in ((192, 320), (320, 64)))
    scales, c = chance.integers(1, 5, length).astype(dtype), np.full((192, 64), np.nan, np.float32)
    compiled = scaled_product[(3,)](a, b, scales, c, 320, length, other, early, wait, **options)
    padded = np.pad(scales.astype(np.float64), (0, 320 - length), constant_values=other).reshape(5, 64)
    parts = np.einsum("isk,skj->sij", a.reshape(192, 5, 64), b.reshape(5, 64, 64), dtype=np.float64)
    np.testing.assert_array_equal(c, (parts * padded[:, None]).sum(0))
    return compiled


def fetched(compiled):
    return compiled.explain().count("TMA loads it")


@pytest.mark.parametrize(
    "case",
    [
        {},
        {"early": True},
        {"length": 208},
        {"length": 208, "other": 3.0},
        {"dtype": np.float16},
        {"num_ctas": 2},
    ],
)
def test_a_short_vector_travels_with_the_operands(case):
    assert fetched(run(**case)) == 3


def test_a_vector_that_ends_inside_16_bytes_is_loaded_as_usual():
    assert fetched(run(length=207)) == 2


def test_both_roles_wait_for_the_last_kernel_before_they_touch_memory():
    compiled = run(wait="first", length=207, launch_pdl=True)
    ptx = compiled.asm["ptx"]
    assert fetched(compiled) == 2 and ptx.count("griddepcontrol.wait") == 2 and ".nc" not in ptx
    assert ptx.index("griddepcontrol.wait") < ptx.index("cp.async.bulk.tensor")


def test_no_load_is_started_before_a_wait_that_precedes_it():
    assert "cp.async" not in run(wait="in the loop", launch_pdl=True).asm["ptx"].split("griddepcontrol")[0]
