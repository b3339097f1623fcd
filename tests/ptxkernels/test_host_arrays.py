"""Library calls on host arrays, when the device is a GPU."""

import gc
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import ptxedsl
import ptxkernels
from ptxedsl import runtime
from ptxkernels import conv2d, layer_norm, matmul, softmax
from ptxtile import JITFunction

REPEATS = 5  # a plan's launches are pinned after three


def whole(*shape, seed=0):
    """Products of these are exact."""
    return np.random.default_rng([seed, *shape]).integers(-4, 5, shape).astype(np.float16)


def root(view):
    return view if view.base is None else root(view.base)


@pytest.mark.parametrize("gathers", [False, True])
@settings(max_examples=8, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_any_strides_go_in_and_only_outs_own_elements_change(gpu, samples, monkeypatch, gathers, data):
    monkeypatch.setattr("ptxkernels.hosts.FEWEST_SKIPPED_BYTES", 1 if gathers else 1 << 30)
    rows = 6 + gathers  # so that the two share no plan
    a, b, out = (samples.view(data, shape, "float16") for shape in ((2, rows, 8), (8, 9), (2, rows, 9)))
    a[...], b[...], out[...] = whole(*a.shape), whole(*b.shape), whole(2, rows, 8) @ whole(8, 9)
    expected, out[...] = root(out).copy(), 77
    a.flags.writeable = b.flags.writeable = False
    assert matmul(a, b, out) is out
    np.testing.assert_array_equal(root(out), expected)


def test_out_may_overlap_an_input_on_some_calls_and_not_on_others(gpu):
    for shift in [16, 16, 16, 16, 0, 8, 16]:
        room = whole(32, 16, seed=shift)
        expected = room.copy()
        expected[shift:][:16] = room[:16] @ room[:16].T
        matmul(room[:16], room[:16].T, room[shift:][:16])
        np.testing.assert_array_equal(room, expected)


def test_a_read_only_out_is_refused_even_once_there_is_a_plan(gpu):
    a, out = whole(16, 16), whole(16, 16)
    matmul(a, a, out)
    out.flags.writeable = False
    with pytest.raises(runtime.LaunchError, match="read-only") as refusal:
        matmul(a, a, out)
    assert refusal.value.file == __file__


def test_a_broadcast_out_is_refused_however_sparse(gpu):
    out = np.lib.stride_tricks.as_strided(whole(1 << 20), (4, 4), (0, 1 << 19))
    with pytest.raises(runtime.LaunchError, match="share memory"):
        matmul(whole(4, 4), whole(4, 4), out)


CALLS = {
    "scaled": (lambda a, b, bias: matmul(a, b, bias=bias, scale_a=0.5), [(5, 24), (24, 8), (8,)]),
    "no terms": (matmul, [(3, 0), (0, 4)]),
    "no rows": (softmax, [(0, 4)]),
    "scalar": (matmul, [(8,), (8,)]),
    "broadcast": (lambda x: softmax(np.broadcast_to(x, (3, 40))), [(40,)]),
    "channels last": (lambda x, w: conv2d(x.transpose(0, 3, 1, 2), w), [(1, 4, 4, 8), (8, 8, 3, 3)]),
    "gradients": (ptxkernels.layer_norm_backward, [(5, 40), (5, 40), (40,)]),
    "attention": (ptxkernels.attention_backward, [(1, 1, 8, 16)] * 4),
}


@pytest.mark.parametrize("name", CALLS)
def test_results_are_those_of_the_emulator_call_after_call(gpu, monkeypatch, name):
    function, shapes = CALLS[name]
    for seed in range(REPEATS):
        inputs = [whole(*shape, seed=10 * seed + at) / 4 for at, shape in enumerate(shapes)]
        found = function(*inputs)
    monkeypatch.setenv("PTXEDSL_DEVICE", "emulator")
    expected = function(*inputs)
    assert type(found) is type(expected)
    for ours, theirs in zip(found, expected, strict=True) if type(found) is tuple else [(found, expected)]:
        if theirs is None:
            assert ours is None
        else:
            np.testing.assert_allclose(ours, theirs, 2e-3, 2e-3, strict=True)
            assert ours.strides == theirs.strides


def test_inputs_go_up_once_and_only_the_result_comes_down(stand_in, monkeypatch):
    x, weight = whole(1, 8, 6, 6), whole(16, 8, 3, 3)
    for _ in range(REPEATS):
        expected = conv2d(x, weight)
    monkeypatch.setattr(JITFunction, "__getitem__", lambda *given: pytest.fail("a launch was not pinned"))
    monkeypatch.setattr("cuda.bindings.driver.cuMemAlloc", lambda size: pytest.fail("allocated"))
    stand_in.launches, stand_in.waits, stand_in.uploads, stand_in.downloads = [], [], [], []
    np.testing.assert_array_equal(conv2d(x, weight), expected)
    assert (stand_in.uploads, stand_in.downloads) == ([x.nbytes, weight.nbytes], [expected.nbytes])
    assert len(stand_in.launches) > len(stand_in.waits) == 1


def test_the_gaps_of_a_sparse_view_do_not_travel(stand_in):
    room = whole(16, 1 << 15)
    a, out, expected = room[:, :16], room[::-1, 32:48], room[:, :16] @ room[:, :16]
    np.testing.assert_array_equal(matmul(a, a, out), expected)
    assert stand_in.uploads + stand_in.downloads == [512] * 3


def test_torch_tensors_on_the_host_give_tensors_there(gpu, torch):
    a = torch.from_numpy(whole(16, 16)).bfloat16()
    for _ in range(REPEATS):
        assert torch.equal(matmul(a, a.T), a @ a.T)
    matmul(a.requires_grad_(), a.detach()).sum().backward()
    assert torch.equal(a.grad, torch.ones_like(a) @ a.T)


def test_a_subclass_or_a_description_of_a_numpy_array_will_do(gpu):
    a = whole(17, 16)[1:]
    for given_a in (a.view(np.recarray), runtime.describe(a)):
        np.testing.assert_array_equal(matmul(given_a, a), a @ a, strict=True)


def test_host_and_device_arrays_may_share_a_call(gpu):
    a, b = whole(16, 16), whole(16, 8)
    for _ in range(REPEATS):
        np.testing.assert_array_equal(matmul(runtime.to_device(a), b).to_host(), a @ b)
        np.testing.assert_array_equal(matmul(a, runtime.to_device(b)), a @ b, strict=True)


def test_a_call_runs_on_the_current_gpu(stand_in):
    a = whole(16, 16)
    for context in [1] * REPEATS + [2] * REPEATS + [1]:
        stand_in.thread.context = context
        np.testing.assert_array_equal(matmul(a, a), a @ a)
        assert stand_in.thread.context == context
    assert set(stand_in.launch_contexts) == {1, 2}


def test_threads_each_get_their_own_result(gpu):
    factors = [whole(8, 16, seed=seed) for seed in range(24)]
    with ThreadPoolExecutor(4) as threads:
        for a, found in zip(factors, threads.map(lambda a: matmul(a, a.T), factors), strict=True):
            np.testing.assert_array_equal(found, a @ a.T)


def test_a_fault_is_reported_and_nothing_is_lost(stand_in, monkeypatch):
    x = whole(4, 32)
    expected, before = softmax(x), set(stand_in.memory)
    with monkeypatch.context() as patch, pytest.raises(ptxedsl.KernelFault):
        patch.setattr("cuda.bindings.driver.cuStreamSynchronize", lambda stream: (700,))
        softmax(x)
    assert set(stand_in.memory) <= before and stand_in.thread.capture_mode == 0
    np.testing.assert_array_equal(softmax(x), expected)


def test_many_calls_leak_nothing(real_gpu):
    from ptxedsl.runtime.driver import call, cuda

    x, weight = whole(4, 64), whole(64)

    def held_after(calls):
        for _ in range(calls):
            layer_norm(x, weight)
        gc.collect()
        used = cuda.CUmemPool_attribute.CU_MEMPOOL_ATTR_USED_MEM_CURRENT
        return sys.getallocatedblocks(), int(
            call("cuMemPoolGetAttribute", runtime.device().memory_pool, used)
        )

    (objects, used), (later_objects, later_used) = held_after(100), held_after(3_000)
    assert later_objects - objects < 200 and later_used == used == 0
