import os

import ml_dtypes
import numpy as np
import pytest
from hypothesis import strategies as st

from ptxedsl import runtime
from ptxkernels.metadata import TensorMeta

os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")  # or JAX takes most of the GPU


class Samples:
    """Makes inputs, and judges results against float64."""

    @staticmethod
    def values(shape, dtype, seed=0):
        random = np.random.default_rng([seed, *shape])
        if dtype in ("int8", "int32"):
            return random.integers(-128, 128, shape).astype(dtype)
        return np.asarray(random.standard_normal(shape)).astype(dtype)

    def view(self, data, shape, dtype):
        """Random values in a drawn layout. What lies around and between them would spoil any result."""
        values = self.values(shape, dtype, data.draw(st.integers(0, 1000)))
        kind = data.draw(st.sampled_from(["contiguous", "permuted", "padded", "offset", "stepped"]))
        if kind == "contiguous" or not shape:
            return values
        order = data.draw(st.permutations(range(len(shape)))) if kind != "padded" else range(len(shape))
        steps = [data.draw(st.sampled_from([1, 2, -1])) if kind == "stepped" else 1 for _ in shape]
        stored = [shape[axis] * abs(steps[axis]) for axis in order]
        stored[-1] += -stored[-1] % 16 if kind == "padded" else kind == "offset"
        room = np.full(stored, 99 if "int" in dtype else np.nan, dtype)[..., kind == "offset" :]
        room = room.transpose(np.argsort(order))[tuple(slice(None, None, step) for step in steps)]
        view = room[tuple(map(slice, shape))]
        view[...] = values
        return view

    @staticmethod
    def check(found, expected, dtype, roundings, scale=None):
        """An element may be off by so many roundings of itself plus `scale`, by default a typical one."""
        assert (found.shape, found.dtype) == (np.shape(expected), np.dtype(dtype))
        if "int" in dtype:
            return np.testing.assert_array_equal(found, expected)
        if scale is None:
            scale = np.sqrt(np.mean(np.square(expected))) if found.size else 0
        limits = ml_dtypes.finfo(dtype)
        share = roundings * float(limits.eps) / 2
        least = float(limits.smallest_subnormal)
        np.testing.assert_allclose(found.astype(float), expected, share, share * scale + least)


@pytest.fixture(scope="session")
def samples():
    return Samples()


@pytest.fixture(scope="session")
def torch():
    return pytest.importorskip("torch")


@pytest.fixture(scope="session")
def place(torch):
    """Where torch's tensors should be."""
    return "cpu" if runtime.device().gpu is None else "cuda"


@pytest.fixture(params=[None, "sm_80"], ids=["native", "sm_80"])
def target(request, monkeypatch):
    if request.param:
        monkeypatch.setenv("PTXEDSL_TARGET", request.param)


@pytest.fixture
def poisoned(monkeypatch):
    """New results and scratch arrays start as NaN, or as large integers."""
    allocator = TensorMeta.allocator

    def poisoning(meta):
        allocate, is_integer = allocator(meta), "int" in meta.dtype

        def make(like):
            array = allocate(like)
            if not meta.staged:
                (getattr(array, "fill_", None) or array.fill)(
                    2 ** (8 * meta.itemsize - 2) if is_integer else np.nan
                )
            return array

        return make

    monkeypatch.setattr(TensorMeta, "allocator", poisoning)
