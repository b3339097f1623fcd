"""Which context and stream a launch goes to, and what a CUDA graph captures."""

import ctypes
import gc
import time
import weakref

import numpy as np
import pytest
from stand_in_driver import FOREIGN, GREEN

import ptxkernels
import ptxtile
import ptxtile.language as tl
from ptxedsl import runtime
from ptxedsl.runtime import LaunchError

CAPTURE = 77  # a stream
ROUTES = ["general", "launcher", "pin", "tuner", "library", "host arrays"]


def copy_plus_one(x, out, BLOCK: tl.constexpr = 256):
    at = tl.arange(0, BLOCK)
    tl.store(out + at, tl.load(x + at) + 1)


def zeros():
    return runtime.to_device(np.zeros(256, np.float32))


def launcher_by(route, x, out):
    """A function that writes x + 1 to out, warmed up until it takes this route."""
    kernel = ptxtile.jit(copy_plus_one)
    if route == "tuner":
        kernel = ptxtile.autotune([ptxtile.Config({}, num_warps=warps) for warps in (1, 2)], [])(kernel)
    launch = kernel.pin((1,)) if route == "pin" else lambda *given: kernel[(1,)](*given)
    for _ in range(4 * (route in ("launcher", "pin"))):
        launch(x, out)
    return launch


@pytest.fixture
def torch(real_gpu):
    return pytest.importorskip("torch")


@pytest.fixture
def capture(stand_in, monkeypatch):
    """Call it to begin a capture, as torch would. That gives a function to end it."""
    pytest.importorskip("torch")

    def begin():
        stand_in.begin_capture(CAPTURE)
        monkeypatch.setattr("ptxedsl.runtime.frameworks.torch.current_stream", lambda gpu: CAPTURE)
        return lambda: stand_in.end_capture(CAPTURE)

    return begin


@pytest.mark.usefixtures("default_target")
def test_asking_about_a_gpu_creates_no_context(stand_in, monkeypatch):
    monkeypatch.setattr("ptxedsl.runtime.gpu._OPENED", {})
    monkeypatch.setattr(stand_in, "retained", set())
    active = ptxtile.runtime.driver.active
    for ordinal in (0, 1):
        assert active.utils.get_device_properties(ordinal)["max_shared_mem"] == 232_448
        assert active.get_device_capability(ordinal) == (9, 0) and active.get_current_stream(ordinal) == 0
    assert active.get_current_target().arch == 90 and active.get_current_device() == 0
    assert not stand_in.retained
    active.set_current_device(1)
    zeros()
    assert stand_in.retained == {1} and active.get_current_device() == 1


@pytest.mark.parametrize("route", ROUTES)
def test_work_stays_in_a_green_context(stand_in, route):
    x, out = (np.zeros(256, np.float32) if route == "host arrays" else zeros() for _ in range(2))
    launch = (lambda x, _: ptxkernels.softmax(x)) if route == "library" else launcher_by(route, x, out)
    stand_in.thread.context, stand_in.launch_contexts = 1 + GREEN, []
    launch(x, out)
    assert set(stand_in.launch_contexts) == {stand_in.thread.context} == {1 + GREEN}


def test_code_and_memory_outlive_a_green_context(stand_in):
    stand_in.thread.context = 1 + GREEN
    launch = launcher_by("general", None, None)
    launch(x := zeros(), x)
    stand_in.thread.context = 1
    launch(x, x)
    assert set(x.to_host()) == {2}


def test_a_green_context_of_another_gpu_is_left_alone(stand_in):
    x, stand_in.thread.context = zeros(), 2 + GREEN
    launcher_by("general", x, x)(x, x)
    assert (stand_in.launch_contexts, stand_in.thread.context) == ([1], 2 + GREEN)


@pytest.mark.parametrize("route", ["general", "launcher", "pin"])
def test_a_launch_is_ordered_against_a_context_of_the_users_own(stand_in, route):
    launch = launcher_by(route, x := zeros(), x)
    stand_in.thread.context, stand_in.context_waits = 1 + FOREIGN, []
    launch(x, x)
    assert stand_in.context_waits == [1 + FOREIGN, 1] and stand_in.thread.context == 1 + FOREIGN


@pytest.mark.parametrize("route", ["general", "launcher", "pin"])
def test_launches_follow_the_work_of_a_context_of_the_users_own(real_gpu, route):
    from ptxedsl.runtime import driver

    launch = launcher_by(route, x := zeros(), out := zeros())
    scratch, context = runtime.DeviceArray(1 << 30, "uint8"), ctypes.c_void_p()
    runtime.synchronize()
    driver.check(driver.function("cuCtxCreate")(ctypes.byref(context), None, 0, 0, x.gpu), "cuCtxCreate")
    try:
        for _ in range(20):
            driver.call("cuMemsetD8Async", scratch.address, 0, scratch.nbytes, 0)
        driver.call("cuMemsetD32Async", x.address, int(np.float32(5).view(np.uint32)), x.size, 0)
        launch(x, out)
        assert int(driver.call("cuCtxGetCurrent")) == context.value
    finally:
        driver.call("cuCtxDestroy", context.value)
    assert set(out.to_host()) == {6}


@pytest.mark.parametrize("route", ROUTES)
def test_launches_follow_torchs_work_in_a_green_context(torch, route):
    contexts = pytest.importorskip("torch.cuda.green_contexts")
    x, out = torch.zeros(256, device="cuda"), torch.zeros(256, device="cuda")
    column, ones = x.view(256, 1), torch.ones(1, 1, device="cuda")
    if route == "host arrays":
        out = np.zeros(3 << 20, np.float32)  # enough for the pool and the parallel copy
    if route == "library":
        launch, extra = lambda x, out: ptxkernels.matmul(column, ones, out.view(256, 1)), 0
    else:
        launch, extra = launcher_by(route, x, out), 1
    torch.cuda._sleep(1), x.fill_(0), torch.cuda.synchronize()
    green = contexts.GreenContext.create(num_sms=32, device_id=0)
    green.set_context()
    try:
        for number in range(1, 6):
            torch.cuda._sleep(30_000_000)
            launch(x.fill_(number), out)
            assert set(out[:256].tolist()) == {number + extra}
    finally:
        green.pop_context()
    torch.cuda.synchronize()
    del green
    launch(x.fill_(9), out)
    assert set(out[:256].tolist()) == {9 + extra}


def test_library_kernels_need_no_more_multiprocessors_than_a_green_context_has(torch):
    contexts = pytest.importorskip("torch.cuda.green_contexts")
    rows, a = torch.randn(8, 200_000, device="cuda"), torch.randint(-2, 3, (2048, 2048), device="cuda").half()

    def work():
        return ptxkernels.softmax(rows), ptxkernels.layer_norm(rows), ptxkernels.matmul(a, a)

    expected = work()
    torch.cuda.synchronize()
    green = contexts.GreenContext.create(num_sms=8, device_id=0)
    green.set_context()
    try:
        torch.testing.assert_close(work(), expected)
    finally:
        green.pop_context()


@pytest.mark.parametrize("route", ["general", "launcher", "pin", "tuner"])
def test_a_device_array_joins_a_capture_and_lives_as_long_as_the_graph(stand_in, capture, route):
    launch = launcher_by(route, zeros(), zeros())
    x, out = zeros(), zeros()
    end, stand_in.launches = capture(), []
    launch(x, out)
    destroy, held = end(), weakref.ref(out)
    assert [stream for _, stream in stand_in.launches] == [CAPTURE]
    del out
    gc.collect(), runtime.synchronize()
    assert held() is not None
    destroy(), runtime.synchronize(), gc.collect()
    assert held() is None
    launch(x, x)
    assert stand_in.launches[-1][1] == 0


def test_a_graph_keeps_a_device_array_that_was_launched_on_its_stream_by_name(stand_in, capture):
    kernel, x = ptxtile.jit(copy_plus_one), zeros()
    for _ in range(4):
        kernel[(1,)](x, x, stream=CAPTURE)
    end, held = capture(), weakref.ref(x)
    kernel[(1,)](x, x, stream=CAPTURE)
    del x
    gc.collect()
    assert held() is not None and {stream for _, stream in stand_in.launches} == {CAPTURE}
    end()()


class OnStream:
    def __init__(self, array, stream):
        self.array = array
        self.__cuda_array_interface__ = array.__cuda_array_interface__ | {"stream": stream}


def test_what_would_be_missing_from_a_graph_is_refused(stand_in, capture):
    host, own = np.zeros(256, np.float32), zeros()
    launch, others = launcher_by("launcher", host, host), [host, OnStream(own, None), OnStream(own, 1)]
    ptxkernels.softmax(host)
    end, stand_in.launches = capture(), []
    calls = [lambda each=each: launch(each, each) for each in others] + [lambda: launch(own, host)]
    for call in [*calls, lambda: ptxkernels.softmax(host), own.to_host, lambda: own.copy_from(1)]:
        with pytest.raises(LaunchError, match="CUDA graph"):
            call()
    end()
    assert not stand_in.launches


@pytest.mark.parametrize("route", ["general", "launcher", "pin", "tuner"])
@pytest.mark.captures
def test_torch_replays_launches_on_device_arrays(torch, route):
    launch = launcher_by(route, zeros(), zeros())
    x, result = zeros(), torch.zeros(256, device="cuda")
    with torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
        launch(x, scratch := runtime.DeviceArray(256, "float32"))
        launch(scratch, x)
        ptxtile.jit(copy_plus_one)[(1,)](x, result)
    held = weakref.ref(scratch)
    del scratch
    for _ in range(3):
        gc.collect(), runtime.synchronize(), graph.replay()
    assert held() is not None and set(x.to_host()) == {6} and result.eq(7).all()
    del graph
    for _ in range(500):  # the driver tells of it from another thread
        torch.cuda.synchronize(), runtime.synchronize(), gc.collect()
        if held() is None:
            break
        time.sleep(0.01)
    assert held() is None


def test_cupy_replays_a_library_call_on_a_device_array(real_gpu):
    cupy = pytest.importorskip("cupy")
    x = zeros()
    with cupy.cuda.Stream(non_blocking=True) as stream:
        stream.begin_capture()
        out = ptxkernels.softmax(ptxkernels.softmax(x))
        graph = stream.end_capture()
    out.copy_from(0)
    graph.launch()
    np.testing.assert_allclose(out.to_host(), 1 / 256, rtol=1e-5)


@pytest.mark.captures
def test_a_refused_launch_leaves_torchs_capture_whole(torch):
    count, host = torch.zeros(1, device="cuda"), np.zeros(256, np.float32)
    with torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
        with pytest.raises(LaunchError, match="CUDA graph"):
            ptxtile.jit(copy_plus_one)[(1,)](host, host)
        count += 1
    graph.replay()
    assert count.item() == 1 and not host.any()
