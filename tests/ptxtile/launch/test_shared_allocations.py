"""A kernel may reach one view of an allocation from a pointer into another."""

import numpy as np
import pytest

import ptxtile
import ptxtile.language as tl
from ptxedsl import runtime
from ptxedsl.runtime.allocations import share_memory


@ptxtile.jit
def write_then_read(k, v, out, gap):
    at = tl.arange(0, 1024)
    tl.store(k + gap + at, at)
    tl.store(out + at, tl.load(v + 1023 - at))


@pytest.fixture(params=["numpy", "numpy on the gpu", "torch", "torch on the gpu", "cupy on the gpu"])
def zeros(request, monkeypatch):
    name, _, on_gpu = request.param.partition(" ")
    if on_gpu:
        request.getfixturevalue("gpu" if name == "numpy" else "real_gpu")
    else:
        monkeypatch.setenv("PTXEDSL_DEVICE", "emulator")
    module = pytest.importorskip(name)
    place = {"device": "cuda"} if request.param == "torch on the gpu" else {}
    return lambda *shape: module.zeros(shape, dtype=module.int32, **place)


def test_a_store_through_one_view_is_seen_through_another(zeros):
    kernel = ptxtile.jit(write_then_read.fn)
    for _ in range(3):
        for first, second in [(0, 2), (2, 0)]:
            apart = kernel[(1,)](zeros(1024), zeros(1024), zeros(1024), 0)
            assert (0, 1) in apart.plan.disjoint
            kv, out = zeros(3, 1024), zeros(1024)
            shared = kernel[(1,)](kv[first], kv[second], out, 1024 * (second - first))
            assert (0, 1) not in shared.plan.disjoint
            assert out.tolist() == kv[second].tolist()[::-1] == list(range(1023, -1, -1))


def test_a_pinned_launch_notices_that_its_arrays_have_come_to_share_memory(zeros, monkeypatch):
    kernel = ptxtile.jit(write_then_read.fn)
    launch = kernel.pin((1,), 0)
    for _ in range(4):
        launch(zeros(1024), zeros(1024), zeros(1024))
    launch(both := zeros(1024), both, out := zeros(1024))
    assert out.tolist() == list(range(1023, -1, -1))
    assert sum(map(len, kernel._variants.values())) == 2


def test_trials_do_not_show_in_a_view_that_is_written_through_another(zeros):
    @ptxtile.autotune([ptxtile.Config({"BLOCK": size}) for size in (64, 128)], [], cache_results=False)
    @ptxtile.jit
    def increment(k, v, gap, BLOCK: tl.constexpr):
        at = tl.arange(0, BLOCK)
        tl.atomic_add(k + gap + at, 1, at < gap)

    increment.warmup(zeros(64), zeros(64), 64)
    kv = zeros(2, 64)
    increment[(1,)](kv[0], kv[1], 64)
    assert kv.tolist() == [[0] * 64, [1] * 64]


def test_views_are_traced_through_whatever_holds_their_memory():
    whole, raw = np.zeros(64, np.int32), bytearray(256)
    pairs = [
        (whole[:8], np.lib.stride_tricks.as_strided(whole[32:], (4,), (8,))),
        (whole[:8], np.asarray(memoryview(whole[32:]))),
        (np.frombuffer(raw, np.int32, 8), np.frombuffer(raw, np.int32, 8, 128)),
        (whole[7::-1], whole[:31:-1]),
    ]
    for one, other in pairs:
        assert share_memory(runtime.describe(one), runtime.describe(other))
        assert not share_memory(runtime.describe(one), runtime.describe(other.copy()[1:]))
