"""What nvcc makes of CUDA C++ runs right, and raises no alarm."""

import math

import ml_dtypes
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from ptxedsl import KernelFault


@pytest.fixture(params=["-lineinfo", "-G"])
def cuda(request, nvcc):
    return nvcc("ordinary", request.param).load()


@pytest.fixture
def libraries(nvcc):
    return nvcc("libraries").load()


def integers(count, high=1000, dtype=np.int32):
    return np.random.default_rng(count).integers(0, high, count, dtype)


def floats(*shape, dtype=np.float32):
    return np.random.default_rng(shape).standard_normal(shape).astype(dtype)


def test_grid_stride_loop(cuda):
    x, y = floats(1001), np.ones(1001, np.float32)
    cuda["saxpy"][3, 50](1001, 3.0, x, y)
    assert_array_equal(y, (3 * x.astype(np.float64) + 1).astype(np.float32))


def test_tiles_in_two_dimensions(cuda):
    x, out = floats(21, 37), np.zeros((37, 21), np.float32)
    cuda["transpose"][(3, 2), (16, 16)](x, out, 21, 37)
    assert_array_equal(out, x.T)


def test_loops_that_end_at_different_times(cuda):
    def steps(x):
        return 0 if x == 1 else 1 + steps(3 * x + 1 if x % 2 else x // 2)

    out = np.zeros(70, np.int32)
    cuda["collatz"][2, 64](np.arange(1, 71, dtype=np.uint32), out, 70)
    assert out.tolist() == [steps(x) for x in range(1, 71)]


def test_recursion(cuda):
    out = np.zeros(36, np.int32)
    cuda["recursion"][1, 36](out)
    assert out.tolist() == [0, 1, 1, 2, 3, 5, 8, 13, 21] * 4


def test_virtual_calls(cuda):
    out, t = np.zeros(40, np.float32), np.arange(40)
    cuda["virtual_calls"][1, 40](out)
    assert_array_equal(out, np.where(t % 2, 1.5 * t, t * t))


def test_structs_with_padding_pass_by_value(cuda):
    seed = np.array(
        (2, 0.25, (1, 2, 3)), np.dtype([("tag", "i1"), ("value", "f8"), ("rest", "i2", 3)], align=True)
    )
    out = np.zeros(3)
    cuda["structs"][1, 3](seed, out)
    assert out.tolist() == [3.5 + 327, 4.5 + 371, 5.5 + 721]


def test_local_arrays(cuda):
    data = integers(640).reshape(80, 8)
    expected = np.sort(data)
    cuda["local_sort"][2, 40](data)
    assert_array_equal(data, expected)


def test_generic_pointers_reach_every_space_and_variables_outlive_a_launch(cuda):
    x, out, t = floats(32), np.zeros(33, np.float32), np.arange(32)
    for launches in (41, 42):
        cuda["spaces"][1, 32](x, out, shared_bytes=128)
        choices = [x, -x[t ^ 1], 1000 + 1000 * (t // 4 % 2), np.array([0.25, 0.5, 0.25])[t % 3]]
        assert_array_equal(out, [*np.choose(t % 4, choices), launches])


def test_the_maths_library(cuda):
    x = (floats(64) * np.float32(10) ** (np.arange(64) % 8)).astype(np.float32).astype(np.float64)
    x[0] = 3e7
    wide, narrow = np.zeros((8, 64)), np.zeros((8, 64), np.float32)
    cuda["maths"][1, 64](x, wide, narrow, 64)
    expected = [np.sin(x), np.exp(x / 1e6), np.log(abs(x)), abs(x) ** 0.3, np.arctan2(x, 2), np.fmod(x, 3)]
    expected += [np.cbrt(x), [math.erf(v) for v in x]]
    assert_allclose(wide, expected, rtol=1e-15)
    assert_allclose(narrow, expected, rtol=2e-6)


def test_half_bfloat_and_fp8(cuda):
    x, out = floats(32, 2), np.zeros((32, 3, 2), np.float32)
    cuda["narrow_floats"][1, 32](x, out)
    h, b = x.astype(np.float16).astype(np.float64), x.astype(ml_dtypes.bfloat16)
    assert_array_equal(out[:, 0], np.maximum((h * h + h).astype(np.float16), -h))
    assert_array_equal(out[:, 1], (b * b[:, ::-1]).astype(np.float32))
    assert_array_equal(out[:, 2], x.astype(ml_dtypes.float8_e4m3fn).astype(np.float32))


def test_128_bit_integers(cuda):
    x, out = integers(16, 2**64, np.uint64).reshape(8, 2), np.zeros((8, 3), np.uint64)
    cuda["wide_integers"][1, 8](x, out)
    wide = [(a * b - (b << 13) + a) % 2**128 for a, b in x.tolist()]
    assert out.tolist() == [[w % 2**64, w >> 64, w % 1000000007] for w in wide]


def test_shared_and_global_atomics(cuda):
    data, bins = np.minimum(integers(5000, 256, np.uint8), 200), np.zeros(256, np.uint32)
    cuda["histogram"][5, 96](data, 5000, bins)
    assert_array_equal(bins, np.bincount(data, minlength=256))


def test_compare_and_swap_loop(cuda):
    x, best = floats(640), np.full(1, -np.inf, np.float32)
    cuda["maximum_by_cas"][10, 64](x, best)
    assert best[0] == x.max()


def test_warp_aggregated_atomics(cuda):
    data, out, count = integers(500), np.zeros(500, np.int32), np.zeros(1, np.int32)
    cuda["compact"][4, 128](data, 500, out, count)
    assert sorted(out[: count[0]]) == sorted(data[data % 3 == 0])


def test_barriers_in_nested_loops(cuda):
    data = integers(256).reshape(2, 128)
    expected = np.sort(data)
    cuda["bitonic"][2, 128](data)
    assert_array_equal(data, expected)


def test_lanes_converge_across_branches(cuda):
    out, t = np.zeros(128, np.int32), np.arange(64)
    cuda["shuffles_in_both_branches"][1, 64](out)
    assert_array_equal(out[:64], np.where(t % 3, t * 10, t + 1000)[t ^ 1] * np.where(t % 3, 1, -1))
    assert_array_equal(out[64:], 113)


def test_switch(cuda):
    x, out = integers(64, 2**31), np.zeros(64, np.int32)
    cuda["choose"][1, 64](x, out)
    backwards = np.array([int(f"{v:032b}"[::-1], 2) for v in x]).astype(np.int32)
    cases = [np.bitwise_count(x), [32 - v.bit_length() for v in x.tolist()], backwards, x // 7, x.byteswap()]
    cases += [x.view(np.int8).reshape(64, 4).sum(1), x.astype(np.int64) ** 2 >> 32, x, -x]
    assert_array_equal(out, np.choose(x % 9, cases))


def test_malloc(cuda):
    out = np.zeros(6, np.int32)
    cuda["heap"][1, 6](out)
    assert out.tolist() == [0, 0, 1, 1, 2, 2]


def test_printf(emulated, cuda, capfd):
    cuda["greet"][1, 32](2.5)
    tail = "| 2.50|ff  |k|-1099511627776|1.000000e-03|100%\n"
    assert capfd.readouterr().out == f"thread -1{tail}thread 0{tail}"


def test_assert(emulated, cuda):
    x = np.zeros(64, np.int32)
    cuda["insist"][2, 32](x)
    x[35] = -1
    with pytest.raises(
        KernelFault, match=r"(?s)assertion failed: x\[.*ordinary.cu.*block \(1, 0, 0\), thread \(3,"
    ):
        cuda["insist"][2, 32](x)


def test_cub_reduces_a_partial_tile(libraries):
    data, out = integers(250), np.zeros(2, np.int32)
    libraries["cub_sum"][3, 96](data, 250, out)
    assert out.tolist() == [data.sum()] * 2


def test_cub_scans_a_partial_tile(libraries):
    data = integers(201)
    expected = data.cumsum() - data
    libraries["cub_scan"][1, 64](data, 201)
    assert_array_equal(data, expected)


def test_cub_sorts(libraries):
    a, b = floats(192), floats(192)
    libraries["cub_sorts"][1, 64](a, b)
    assert_array_equal([a, b], [np.sort(floats(192))] * 2)


def test_cub_histogram(libraries):
    data, out = integers(256, 64, np.uint8), np.zeros(64, np.uint32)
    libraries["cub_histogram"][1, 64](data, out)
    assert_array_equal(out, np.bincount(data, minlength=64))


def test_cub_logical_warps(libraries):
    out = np.zeros(1, np.float32)
    libraries["cub_odd_warps"][1, 32](np.arange(7, dtype=np.float32), out)
    assert out[0] == 21


def test_cooperative_groups(libraries):
    x, out, t = integers(128), np.zeros((4, 128), np.int32), np.arange(128)
    libraries["groups"][1, 128](x, out)
    assert_array_equal(out[0], x.reshape(-1, 8).cumsum(1).ravel())
    assert_array_equal(out[1], x.reshape(-1, 64).sum(1).repeat(64))
    assert_array_equal(out[2], [x[(t // 32 == i // 32) & (t % 3 == i % 3)].max() for i in t])
    assert_array_equal(out[3], x[t ^ 7])


@pytest.mark.parametrize("blocks", [3, 70])
def test_grid_barrier(libraries, blocks):
    a = expected = integers(blocks * 256)
    for _ in range(4):
        expected = expected + np.roll(expected, -37)
    libraries["grid_steps"][blocks, 256](a, np.zeros_like(a), 4, cooperative=True)
    assert_array_equal(a, expected)


def test_distributed_shared_memory(libraries):
    data = np.arange(128, dtype=np.int32)
    libraries["cluster_swap"][4, 32](data)
    assert_array_equal(data, np.arange(128) ^ 32)


def test_pipeline(libraries):
    x, out = integers(320), np.zeros(64, np.int32)
    libraries["staged_sum"][1, 64](x, 5, out)
    assert_array_equal(out, x.reshape(5, 64).sum(0)[::-1])


def test_memcpy_async(libraries):
    x, out = integers(128), np.zeros(64, np.int32)
    libraries["copied_in_bulk"][1, 64](x, out)
    assert_array_equal(out, x[63::-1] * x[64 + (np.arange(64) ^ 33)])


def test_semaphore(libraries):
    total, tickets = np.zeros(1, np.int32), np.zeros(1, np.int32)
    libraries["take_turns"][5, 64](total, tickets)
    assert (total[0], tickets[0]) == (5 * 96, 20)


def test_wmma(libraries):
    a, b, c = floats(48, 48, dtype=np.float16), floats(48, 48, dtype=np.float16)[::-1].copy(), floats(48, 48)
    expected = a.astype(np.float64) @ b.astype(np.float64).T + 2 * c
    libraries["tensor_cores"][3, (32, 3)](a, b, c, 48)
    assert_allclose(c, expected, atol=1e-4)
