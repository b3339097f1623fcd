import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ptxkernels
from ptxkernels import tuning
from ptxkernels.gemm import tiling
from ptxkernels.hardware import DeviceProperties
from ptxkernels.metadata import TensorMeta
from ptxtile.targets.capabilities import capabilities

SIZES = st.sampled_from([1, 2, 16, 31, 64, 67, 136, 0])
BATCHES = [((), ()), ((3,), (3,)), ((2,), ()), ((), (2,)), ((2, 1), (3,)), ((0,), (1,))]
ACTIVATIONS = {
    "relu": lambda x: np.maximum(x, 0),
    "gelu": lambda x: x * (1 + np.vectorize(math.erf)(x / math.sqrt(2))) / 2,
    "gelu_tanh": lambda x: x * (1 + np.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x**3))) / 2,
    "silu": lambda x: x / (1 + np.exp(-x)),
}
RESULTS = {"int8": "int32", "float8_e4m3fn": "bfloat16"}
ROUNDINGS = {"float32": 24, "float64": 32}


def exact(a, b):
    return a.astype(float) @ b.astype(float)


def check_product(samples, found, a, b):
    dtype = a.dtype.name
    samples.check(found, exact(a, b), RESULTS.get(dtype, dtype), ROUNDINGS.get(dtype, 1), a.shape[-1] ** 0.5)


@pytest.mark.parametrize("dtype", ["float16", "bfloat16", "float32", "float64", "int8", "float8_e4m3fn"])
@settings(max_examples=10)
@given(data=st.data(), m=SIZES, n=SIZES, k=SIZES, batches=st.sampled_from(BATCHES))
def test_any_shape_and_strides(samples, dtype, data, m, n, k, batches):
    a, b = samples.view(data, (*batches[0], m, k), dtype), samples.view(data, (*batches[1], k, n), dtype)
    check_product(samples, ptxkernels.matmul(a, b), a, b)


@pytest.mark.parametrize(
    ("left", "right"), [((37,), (37,)), ((37,), (2, 37, 5)), ((2, 5, 37), (37,)), ((4, 0), (0, 3))]
)
def test_vectors_lose_their_axis_and_empty_sums_are_zero(samples, left, right):
    a, b = samples.values(left, "float32"), samples.values(right, "float32", 1)
    check_product(samples, ptxkernels.matmul(a, b), a, b)


@pytest.mark.parametrize("dtype", ["bfloat16", "float32", "int8"])
@pytest.mark.parametrize("transposed", [False, True])
def test_misaligned_operands_are_repacked(samples, target, monkeypatch, dtype, transposed):
    monkeypatch.setattr(tuning, "REPACK_WORK", 0)
    monkeypatch.setattr(tuning, "PRESPLIT_SIDE", 1)
    monkeypatch.setattr(tuning, "FLOAT64_WORK", 0)
    a, b = samples.values((131, 139), dtype), samples.values((139, 133), dtype)
    if transposed:
        a, b = np.asfortranarray(a), np.asfortranarray(b)
    check_product(samples, ptxkernels.matmul(a, b), a, b)


def test_presplit_float32_keeps_infinities_and_the_largest_numbers(samples, monkeypatch):
    monkeypatch.setattr(tuning, "PRESPLIT_SIDE", 1)
    monkeypatch.setattr(tuning, "FLOAT64_WORK", 0)
    a, b = samples.values((132, 136), "float32"), samples.values((136, 132), "float32")
    a[0, 0], b[0, 0], a[1, 1], b[1, 2], a[3, 5] = np.inf, -np.inf, -np.inf, 0, np.nan
    a[4], b[7] = 0, b[7] / 8
    a[4, 7] = np.finfo(np.float32).max
    with np.errstate(invalid="ignore"):
        np.testing.assert_allclose(ptxkernels.matmul(a, b), exact(a, b), 1e-6, 2e-5)


@pytest.mark.parametrize("dtype", ["float16", "int8"])
def test_a_long_inner_axis_is_split_and_gives_the_same_bits(samples, dtype):
    a, b, bias = (samples.values(shape, dtype) for shape in ((2, 5, 8200), (2, 8200, 24), (24,)))
    assert (
        tiling.choose(
            tiling.GemmProblem(2, 5, 24, 8200, a.itemsize), DeviceProperties(4, capabilities("sm_90a"))
        ).splits
        > 1
    )
    bias = bias.astype(RESULTS.get(dtype, dtype))
    found = ptxkernels.matmul(a, b, bias=bias, activation="relu")
    samples.check(found, np.maximum(exact(a, b) + bias, 0), bias.dtype.name, 1)
    np.testing.assert_array_equal(ptxkernels.matmul(a, b, bias=bias, activation="relu"), found)


@pytest.mark.parametrize("activation", ACTIVATIONS)
def test_bias_and_activation(samples, activation):
    a, b, bias = (samples.values(shape, "float32") for shape in ((40, 8), (8, 24), (48,)))
    found = ptxkernels.matmul(a, b, bias=bias[::2], activation=activation)
    samples.check(found, ACTIVATIONS[activation](exact(a, b) + bias[::2]), "float32", 16)


@pytest.mark.parametrize("dtypes", [("float8_e4m3fn", "float8_e5m2"), ("int8", "int8")])
def test_scales_by_number_by_tensor_and_by_row(samples, dtypes):
    a, b = samples.values((2, 70, 64), dtypes[0]), samples.values((48, 64), dtypes[1]).T
    rows, columns = samples.values((70, 1), "float32"), samples.values((1, 48), "float32")
    for scale_a, scale_b in ((0.5, np.array(3, np.float32)), (rows, columns)):
        found = ptxkernels.matmul(a, b, scale_a=scale_a, scale_b=scale_b, out_dtype="bfloat16")
        samples.check(found, exact(a, b) * scale_a * scale_b, "bfloat16", 2)


def test_a_small_float32_product_errs_by_little_more_than_its_rounding(samples, target):
    a, b = samples.values((70, 200), "float32"), samples.values((200, 40), "float32")
    samples.check(ptxkernels.matmul(a, b), exact(a, b), "float32", 2, scale=2)


@pytest.mark.parametrize("k", [40, 200])
def test_float32_on_a_card_with_slow_float64(samples, monkeypatch, k):
    monkeypatch.setenv("PTXEDSL_TARGET", "sm_86")
    a, b = samples.values((70, k), "float32"), samples.values((k, 40), "float32")
    check_product(samples, ptxkernels.matmul(a, b), a, b)


def test_large_tiles_with_rows_that_straddle_cache_lines(samples, target, monkeypatch):
    monkeypatch.setattr(tiling, "choose", lambda *_: tiling.GemmConfig(128, 256, 64, 8, 3))
    a, b = samples.values((300, 136), "bfloat16"), samples.values((136, 264), "bfloat16")
    check_product(samples, ptxkernels.matmul(a, b), a, b)


@pytest.mark.parametrize(
    "tiles",
    [
        tiling.GemmConfig(128, 192, 64, 8, 4),
        tiling.GemmConfig(208, 128, 64, 8, 4, swap_ab=True),
        tiling.GemmConfig(160, 256, 64, 8, 4, swap_ab=True),
        tiling.GemmConfig(160, 64, 64, 4, 6, splits=2, swap_ab=True),
    ],
)
def test_uneven_tiles(samples, monkeypatch, tiles):
    monkeypatch.setenv("PTXEDSL_TARGET", "sm_90a")
    monkeypatch.setattr(tiling, "choose", lambda *_: tiles)
    a, b = samples.values((tiles.block_m + 24, 192), "bfloat16"), samples.values((192, 264), "bfloat16")
    bias = samples.values((264,), "bfloat16")
    found = ptxkernels.matmul(a, b, bias=bias, activation="relu")
    samples.check(found, np.maximum(exact(a, b) + bias.astype(np.float64), 0), "bfloat16", 1)


def test_uneven_tiles_are_chosen_only_to_fill_the_last_wave():
    def chosen(*sizes):
        tiles = tiling.choose(
            tiling.GemmProblem(1, *sizes, 2, k_major=(True, False)),
            DeviceProperties(132, capabilities("sm_90a")),
        )
        return tiles.block_m, tiles.block_n

    assert chosen(4096, 4096, 4096) == (128, 256)
    assert chosen(2624, 1792, 2240) == (160, 256)  # 119 tiles, where 128×256 makes 147


def test_tf32_only_on_request(samples):
    a, b = samples.values((64, 96), "float32"), samples.values((96, 72), "float32")
    errors = [
        np.abs(ptxkernels.matmul(a, b, precision=name) - exact(a, b)).max() for name in ("float32", "tf32")
    ]
    assert errors[0] < 3e-5 and 1e-3 < errors[1] < 0.1


@settings(max_examples=6)
@given(data=st.data())
def test_out_may_have_any_strides(samples, data):
    a, b = samples.values((2, 19, 32), "float16"), samples.values((32, 21), "float16")
    out = samples.view(data, (2, 19, 21), "float16")
    assert ptxkernels.matmul(a, b, out=out) is out
    check_product(samples, out, a, b)


def test_out_may_be_an_input(samples):
    a, b = samples.values((160, 160), "float16"), samples.values((160, 160), "float16", 1)
    out = a.copy()
    check_product(samples, ptxkernels.matmul(out, b, out=out), a, b)


def test_out_may_overlap_part_of_any_input(samples):
    memory = samples.values((200, 160), "float32")
    a, b, bias, scale, out = (
        memory[:160],
        memory[8:168].T,
        memory[190],
        memory[30:190, 5:6],
        memory[199:39:-1],
    )
    for inputs in ((a, b.copy(), None, None), (a.copy(), b, None, None), (a.copy(), b.copy(), bias, scale)):
        memory[...] = samples.values((200, 160), "float32")
        expected = exact(*inputs[:2]) if inputs[2] is None else exact(*inputs[:2]) * scale + bias
        ptxkernels.matmul(*inputs[:2], out, bias=inputs[2], scale_a=inputs[3])
        samples.check(out, expected, "float32", 24)


@settings(max_examples=200)
@given(st.lists(st.tuples(st.integers(0, 4), st.integers(-9, 9)), max_size=4))
def test_an_array_overlaps_itself_just_if_two_offsets_are_equal(axes):
    shape, strides = (tuple(axis[part] for axis in axes) for part in (0, 1))
    offsets = [np.dot(index, strides) for index in np.ndindex(shape)]
    meta = TensorMeta.of(np.zeros(1)).view(shape, strides)
    assert meta.overlaps_itself == (len(set(offsets)) < len(offsets))


def test_out_may_interleave_its_rows_but_not_overlap_them(samples):
    a, b = samples.values((3, 16), "float16"), samples.values((16, 3), "float16")
    interleaved, windows = (
        np.ndarray((3, 3), np.float16, bytearray(64), 0, each) for each in ((8, 6), (4, 2))
    )
    check_product(samples, ptxkernels.matmul(a, b, out=interleaved), a, b)
    with pytest.raises(ValueError, match="share memory"):
        ptxkernels.matmul(a, b, out=windows)


def test_fast_accum_gives_up_accuracy_on_hopper(monkeypatch):
    monkeypatch.setenv("PTXEDSL_TARGET", "sm_90a")
    monkeypatch.setattr(tiling, "choose", lambda *_: tiling.GemmConfig(64, 64, 128, 4, 4))
    a, b = np.random.default_rng(0).random((2, 64, 4096)).astype("float8_e4m3fn")
    errors = [
        np.abs(ptxkernels.matmul(a, b.T, out_dtype="float32", fast_accum=fast) / exact(a, b.T) - 1).mean()
        for fast in (False, True)
    ]
    assert errors[0] < 1e-3 and 1e-2 < errors[1] < 0.1


@given(
    st.tuples(*[st.integers(1, 20000)] * 3),
    st.sampled_from([1, 2, 4, 8]),
    st.sampled_from(["sm_75", "sm_86", "sm_90a"]),
)
def test_every_product_has_a_tiling_that_fits(sizes, itemsize, name):
    problem = tiling.GemmProblem(1, *sizes, itemsize, 3 if itemsize == 4 else 1, in_float64=itemsize == 8)
    tiles = tiling.choose(problem, DeviceProperties(132, capabilities(name)))
    assert (tiles.block_m + tiles.block_n) * tiles.block_k * itemsize * tiles.stages <= capabilities(
        name
    ).shared_bytes
    assert (tiles.splits - 1) * problem.m * problem.n * 4 <= (problem.m + problem.n) * problem.k * itemsize
