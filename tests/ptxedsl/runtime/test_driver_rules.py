"""What the driver's documentation, DLPack and `__cuda_array_interface__` ask of a caller."""

import ctypes
import functools

import numpy as np
import pytest

import ptxedsl
from ptxedsl import runtime
from ptxedsl.runtime import DeviceError, LaunchError


def marker(directives="", padding=1):
    """A kernel in which each block writes 1 to its own word."""
    module = ptxedsl.parse(f"""
        .version {"8.0" if padding < 4352 else "8.1"}
        .target sm_90
        .address_size 64
        .visible .entry mark(.param .u64 out, .param .b8 padding[{padding}]) {directives} {{
            .reg .b32 %block; .reg .b64 %at;
            ld.param.u64 %at, [out]; mov.u32 %block, %ctaid.x; mad.wide.u32 %at, %block, 4, %at;
            st.global.u32 [%at], 1; ret;
        }}""")
    kernel = module.load()["mark"]
    return lambda blocks, out, **options: kernel[blocks, 1](out, bytes(padding), **options)


def words(count):
    return runtime.to_device(np.zeros(count, np.int32))


@pytest.fixture
def hopper(either_device):
    if either_device.target.number < 90:
        pytest.skip("this needs sm_90")
    return either_device


def test_a_cluster_may_have_16_blocks(hopper):
    marker(".reqnctapercluster 16")(32, out := words(32))
    assert out.to_host().all()


@pytest.mark.parametrize(
    ("directives", "message"),
    [
        (".reqnctapercluster 32", "a cluster can have 16 blocks"),
        (".explicitcluster", "no .reqnctapercluster"),
    ],
)
def test_a_cluster_that_no_gpu_can_launch_is_refused(monkeypatch, directives, message):
    monkeypatch.setenv("PTXEDSL_DEVICE", "emulator")
    with pytest.raises(LaunchError, match=message):
        marker(directives)(32, words(32))


def test_a_cluster_that_this_gpu_cannot_hold_is_refused(stand_in):
    mark = marker(".reqnctapercluster 16")
    stand_in.large_clusters.clear()
    with pytest.raises(LaunchError, match="Stand-in cannot hold one cluster"):
        mark(16, words(16))


def test_a_cooperative_grid_that_does_not_fit_is_told_what_would(gpu):
    with pytest.raises(LaunchError, match=r"all its 100,000 blocks resident at once, and .* holds \d"):
        marker()(100_000, words(100_000), cooperative=True)


@pytest.mark.parametrize("size", [4352, 32_764])
def test_parameters_may_fill_all_the_room_that_the_validator_gives_them(hopper, size):
    marker(padding=size - 8)(1, out := words(1))
    assert out.to_host().all()


@pytest.mark.parametrize(
    ("change", "rule"),
    [
        ({"element_bytes": 3}, "1, 2, 4 or 8 bytes"),
        ({"swizzle_bytes": 16}, "the swizzle must be"),
        ({"strides": []}, "each but the first a stride"),
        ({"strides": [-256]}, "strides must be"),
        ({"strides": [264]}, "strides must be"),
        ({"box": [2**32 + 8, 8]}, "box sides must be"),
        ({"extents": [8] * 6, "strides": [256] * 5, "box": [8] * 6}, "the rank must be"),
    ],
)
def test_an_invalid_tensor_map_is_told_the_rule(hopper, change, rule):
    matrix = words(64 * 64)
    valid = {"element_bytes": 4, "extents": [64, 64], "strides": [256], "box": [8, 8]}
    assert len(hopper.tensor_map(matrix.address, **valid)) == 128
    with pytest.raises(LaunchError, match=rule):
        hopper.tensor_map(matrix.address, **valid | change)


@pytest.mark.parametrize(
    ("status", "error", "message"),
    [
        (702, ptxedsl.KernelFault, "LAUNCH_TIMEOUT.*lost to this process"),
        (721, ptxedsl.KernelFault, "TENSOR_MEMORY_LEAK"),
        (2, DeviceError, "OUT_OF_MEMORY"),
        (998, DeviceError, "error 998"),
    ],
)
def test_each_status_has_its_error(stand_in, monkeypatch, status, error, message):
    monkeypatch.setattr("cuda.bindings.driver.cuCtxSynchronize", lambda: (status,))
    with pytest.raises(error, match=message):
        runtime.synchronize()


def test_a_driver_before_cuda_12_is_refused(stand_in, monkeypatch):
    from ptxedsl.runtime import driver

    monkeypatch.setattr(driver.cuda, "cuDriverGetVersion", lambda: (0, 11_080))
    driver._first_user.cache_clear()
    with pytest.raises(DeviceError, match=r"for CUDA 11\.8, and ptxedsl needs one for 12\.0"):
        runtime.device()


@pytest.mark.filterwarnings("error")
def test_arrays_go_quietly_after_a_fault(stand_in, monkeypatch):
    array, freed = words(1), []
    address = array.address
    monkeypatch.setattr("cuda.bindings.driver.cuMemFree", lambda address: freed.append(address) or (700,))
    del array
    assert address in freed


def test_another_threads_capture_is_not_spoilt(stand_in, monkeypatch):
    mark, out = marker(), np.zeros(2, np.int32)
    monkeypatch.setattr(stand_in, "capturing", True)
    mark(2, out)
    address = words(1).address
    assert out.all() and address not in stand_in.memory and stand_in.thread.capture_mode == 0


@pytest.mark.captures
def test_an_array_may_be_collected_during_a_capture(real_gpu):
    torch = pytest.importorskip("torch")
    array, count, graph = words(1), torch.zeros(1, device="cuda"), torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        del array
        count += 1
    graph.replay()
    assert count.item() == 1


def test_a_copy_to_the_device_has_landed_before_any_stream_can_read_it(stand_in):
    words(1)
    assert stand_in.waits == [1]  # the legacy stream by its own name, which 0 need not be


class Exported:
    """A GPU array that names no stream."""

    def __init__(self, array):
        self.array, self.__cuda_array_interface__ = array, array.__cuda_array_interface__ | {"stream": None}


@pytest.mark.parametrize(("wrap", "waits"), [(lambda array: array, []), (Exported, [1, 77])])
def test_a_chosen_stream_is_ordered_against_arrays_that_have_none(stand_in, wrap, waits):
    mark, out = marker(), wrap(words(1))
    stand_in.waits.clear()
    mark(1, out, stream=77)
    assert (stand_in.launches[-1][1], stand_in.waits) == (77, waits)


def test_a_stream_may_be_the_bindings_own(stand_in):
    from cuda.bindings.driver import CUstream

    marker()(1, words(1), stream=CUstream(77))
    assert stand_in.launches[-1][1] == 77
    with pytest.raises(LaunchError, match="stream must be"):
        marker()(1, words(1), stream=1 << 64)


def test_an_empty_device_array_exports_a_null_pointer(gpu):
    assert words(0).__cuda_array_interface__["data"] == (0, False)


class Producer:
    def __init__(self, export):
        self.__dlpack__, self.__dlpack_device__ = export, np.zeros(1).__dlpack_device__


def test_a_copy_made_by_dlpack_is_read_only():
    assert not runtime.describe(Producer(functools.partial(np.zeros(3).__dlpack__, copy=True))).writable


def test_another_major_version_of_dlpack_is_refused():
    from ptxedsl.runtime.frameworks.dlpack import _capsule_pointer

    capsule = np.zeros(3).__dlpack__(max_version=(1, 0))
    ctypes.c_uint32.from_address(_capsule_pointer(capsule, b"dltensor_versioned")).value = 2
    with pytest.raises(LaunchError, match="speaks DLPack 2"):
        runtime.describe(Producer(lambda **options: capsule))
