"""Kernels inside torch, CuPy and JAX programs. Each test skips without its framework."""

import numpy as np
import pytest

import ptxtile
import ptxtile.language as tl
from ptxedsl import runtime
from ptxedsl.runtime.frameworks.torch import layout_guard


@ptxtile.jit
def double(x, out, n, BLOCK: tl.constexpr = 256):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(out + at, 2 * tl.load(x + at, mask=at < n), mask=at < n)


def doubled(x):
    out, size = runtime.empty(x.shape, like=x), x.shape[0]
    double[(ptxtile.cdiv(size, 256),)](x, out, size)
    return out


@pytest.fixture
def torch():
    return pytest.importorskip("torch")


@pytest.fixture
def place(torch):
    return ptxtile.runtime.driver.active.get_active_torch_device()


@pytest.mark.parametrize("library", ["numpy", "torch", "cupy", "jax.numpy"])
def test_each_kind_of_array_goes_in_and_comes_out(library):
    module = pytest.importorskip(library)
    x = module.arange(1000, dtype=module.float32)
    if runtime.describe(x).gpu is not None and runtime.device().gpu is None:
        pytest.skip("the emulator was asked for")
    for _ in range(3):
        x = doubled(x + 1)
    assert x.tolist() == (8 * np.arange(1000) + 14).tolist()


def test_a_kernel_works_inside_autograd(torch, place):
    class Double(torch.autograd.Function):
        forward = staticmethod(lambda context, x: doubled(x))
        backward = staticmethod(lambda context, gradient: doubled(gradient.contiguous()))

    x = torch.nn.Parameter(torch.arange(300.0, device=place))
    for _ in range(3):
        Double.apply(x).square().sum().backward()
    torch.testing.assert_close(x.grad, 24 * x.detach())


def test_a_kernel_works_as_a_custom_op_under_torch_compile(torch, place):
    operation = torch.library.custom_op(
        "ptxtile_tests::double", doubled, mutates_args=(), schema="(Tensor x) -> Tensor"
    )
    operation.register_fake(torch.empty_like)
    compiled = torch.compile(
        lambda x: operation(x + 1) - 3,
        fullgraph=True,
        backend="inductor" if place.type == "cuda" else "aot_eager",
    )
    x = torch.arange(300.0, device=place)
    torch.testing.assert_close(compiled(x), 2 * x - 1)


def test_a_launch_is_ordered_on_torchs_current_stream(real_gpu, torch):
    with torch.cuda.stream(torch.cuda.Stream()):
        for number in range(4):
            x = torch.zeros(4096, device="cuda")
            torch.cuda._sleep(20_000_000)
            assert doubled(x.add_(number)).eq(2 * number).all()


def test_a_launch_is_ordered_on_cupys_current_stream(real_gpu):
    cupy = pytest.importorskip("cupy")
    x = cupy.ones(1000, "float32")
    out = doubled(doubled(x))
    with cupy.cuda.Stream(non_blocking=True) as stream:
        stream.begin_capture()
        double[(4,)](x, out, 1000)
        graph = stream.end_capture()
    assert out.tolist() == [4] * 1000
    graph.launch()
    assert out.tolist() == [2] * 1000


@pytest.mark.captures
def test_launches_can_be_captured_in_a_graph(real_gpu, torch):
    tuned = ptxtile.autotune([ptxtile.Config({"BLOCK": size}) for size in (512, 1024)], [])(
        ptxtile.jit(double.fn)
    )
    x = torch.ones(512, device="cuda")
    with torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
        out = doubled(doubled(doubled(x)))
        tuned[(1,)](out, out, 512)
    x.fill_(3)
    graph.replay()
    assert out.eq(48).all()
    assert 0 < ptxtile.testing.do_bench_cudagraph(lambda: doubled(x), rep=1) < 1


def test_a_forgotten_cuda_is_an_error_even_once_a_launcher_exists(real_gpu, torch):
    x = doubled(doubled(doubled(torch.ones(256, device="cuda"))))
    with pytest.raises(ptxtile.LaunchError, match="x is on GPU 0 and out on the CPU"):
        double[(1,)](x, x.cpu(), 256)


def unlike_tensors(torch, place):
    """Each differs in one way from `torch.ones(256)`."""
    ones = torch.ones(512, device=place)
    return [ones[:256].half(), ones, ones[::2], ones[:256].view(1, 256), ones[:256].to("meta"), 1.0]


def test_torch_tells_unlike_tensors_apart(torch, place):
    x, y, z = (torch.ones(256, device=place) for _ in range(3))
    alike = layout_guard([x, y])
    assert alike(y, z) and not any(alike(x, other) for other in unlike_tensors(torch, place))
    assert layout_guard([x, x]) is None


@pytest.mark.parametrize("case", range(4))
def test_a_launcher_for_one_layout_of_tensors_hands_on_any_other(real_gpu, torch, case):
    kernel, x = ptxtile.jit(double.fn), torch.ones(256, device="cuda")
    other = unlike_tensors(torch, "cuda")[case]
    for each in (x, x, x, other, other, other, x):
        kernel[(1,)](each, out := torch.zeros(256, dtype=each.dtype, device="cuda"), 256)
        assert out.eq(2).all()


def test_a_launcher_for_one_layout_of_tensors_still_sees_overlap_and_alignment(real_gpu, torch):
    kernel, memory = ptxtile.jit(double.fn), torch.ones(1024, device="cuda")

    def launch(start):
        return kernel[(1,)](memory[256:512], memory[start : start + 256], 256)

    apart, *same = (launch(start) for start in (512, 512, 512, 0))
    assert all(each is apart for each in same)
    assert launch(513) is not apart and memory[513:769].eq(2).all()
    assert (launch(508) is not apart) == bool(apart.plan.disjoint)


def test_frameworks_mix_in_one_launch(real_gpu, torch):
    cupy = pytest.importorskip("cupy")

    class OnlyDLPack:
        def __init__(self, array):
            self.__dlpack__, self.__dlpack_device__ = array.__dlpack__, array.__dlpack_device__

    middle, last, out = cupy.zeros(256, "float32"), torch.zeros(256, device="cuda"), np.zeros(256, np.float32)
    with torch.cuda.stream(torch.cuda.Stream()):
        torch.cuda._sleep(20_000_000)
        double[(1,)](torch.ones(256, device="cuda"), middle, 256)
        double[(1,)](middle, OnlyDLPack(last), 256)
        double[(1,)](last, out, 256)
    assert set(out) == {8}


def test_a_jax_array_that_the_host_has_read_is_read_only(real_gpu):
    out = pytest.importorskip("jax.numpy").zeros(256)
    np.asarray(out)
    with pytest.raises(ptxtile.LaunchError, match="read-only"):
        double[(1,)](np.ones(256, np.float32), out, 256)
