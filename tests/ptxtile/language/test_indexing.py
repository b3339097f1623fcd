"""Slices and indices of tiles, against NumPy."""

import random
import re

import ml_dtypes
import numpy as np
import pytest

import ptxtile
import ptxtile.language as tl
from ptxedsl import KernelFault
from tests.support.kernel_text import kernel_from


@ptxtile.jit
def offsets(SHAPE: tl.constexpr):
    at = 0
    for length in SHAPE:
        at = tl.expand_dims(at * length, -1) + tl.arange(0, length)
    return at


def tile_kernel(shape, body):
    text = f"x = tl.load(p + offsets({shape}))\n{body}\ntl.store(out + offsets(x.shape), x)"
    return kernel_from("p, out, i, j", text, offsets=offsets)


def check(shape, body, dtype=np.float32, i=0, j=-2, **options):
    given = np.random.default_rng(0).integers(-99, 99, shape).astype(dtype)
    exec(body, names := {"x": given.copy(), "i": i, "j": j})
    expected = np.asarray(names["x"])
    out = np.full(expected.size, 77).astype(dtype)
    tile_kernel(shape, body)[(1,)](given, out, i, j, **options)
    np.testing.assert_array_equal(out.reshape(expected.shape), expected, body)


def random_index(rng, shape):
    entries = []
    for length in shape:
        text = rng.choice([":", str(rng.randrange(-length, length)), "ij"[length > 1], *[None] * 4])
        while text is None:
            bounds = [rng.choice([None, rng.randint(-length - 1, length + 1), length // 2]) for _ in range(2)]
            bounds.append(rng.choice([None, None, None, 2, -1, 3, 4, -2]))
            if range(length)[slice(*bounds)]:
                text = ":".join("" if bound is None else str(bound) for bound in bounds)
        entries += [text, *["None"] * (rng.random() < 0.1)]
    return ", ".join(entries)


@pytest.mark.parametrize("seed", range(24))
def test_random_indices_read_and_assign_as_in_numpy(seed):
    rng = random.Random(seed)
    shape = rng.choice([(200,), (128,), (16, 32), (5, 24), (33, 1), (4, 6, 8), (64, 16)])
    index, dtype = random_index(rng, shape), rng.choice([np.float32, np.float16, np.int8, np.int64])
    check(shape, f"x = x[{index}]", dtype, num_warps=rng.choice([1, 4]))
    check(shape, f"x[{index}] += x[{index}] * 0 + x[{index}] + 1", dtype)


@pytest.mark.parametrize(
    "body",
    [
        "x = x[..., 3]",
        "x = x[i][j]",
        "x[:] = 5",
        "half = x.shape[1] // 2\nrows = len(x) - 1\nx = x[:rows, half:] - x[:rows, : 2 * half - 8]",
        "x[1:] = x[:-1]",
        "x[:, ::2], x[:, 1::2] = x[:, 1::2] + 0, x[:, ::2] + 0",
        "x[2:6] = x[j]",
        "x[:, 4:12] = x[:, :1]",
        "x[i][3:5] = 1.5",
        "x[i, j] = x[None, 3, 3:4][0, 0]",
        "for k in range(1, 8):\n    x[k] += x[k - 1]",
        "t = [x]\nt[0][j] = 0\nx = t[0]",
    ],
)
def test_statement(body):
    check((8, 16), body)


@pytest.mark.parametrize("dtype", [np.bool_, np.uint8, np.float64, ml_dtypes.bfloat16, ml_dtypes.float8_e5m2])
def test_a_row_keeps_every_bit(dtype):
    size = np.dtype(dtype).itemsize
    x = np.random.default_rng(0).integers(0, 2 if dtype is np.bool_ else 256, (6, 32 * size), np.uint8)
    out = np.zeros(32, dtype)
    tile_kernel((6, 32), "x = x[j]")[(1,)](x.view(dtype), out, 0, 4)
    assert out.tobytes() == x[4].tobytes()


def test_a_tile_of_pointers_is_indexed():
    x, out = np.arange(32, dtype=np.int32), np.zeros(4, np.int32)
    tile_kernel((4, 8), "x = tl.load((p + offsets((4, 8)))[j, 4:])")[(1,)](x, out, 0, 2)
    assert out.tolist() == [20, 21, 22, 23]


def test_a_literal_is_assigned_into_8_bit_floats():
    check((4, 8), "x[1] = 0", ml_dtypes.float8_e5m2)


def test_a_tile_is_a_value():
    x, out = np.ones(4, np.int32), np.zeros(4, np.int32)
    tile_kernel((4,), "y = x\ny[0] = 10\nx += y")[(1,)](x, out, 0, 0)
    assert out.tolist() == [11, 2, 2, 2]


@pytest.mark.parametrize("row", [6, 7, -7, 1 << 32])
def test_a_run_time_index_out_of_range_reads_zero_and_writes_nothing(row):
    x, out = np.ones((6, 4), np.int32), np.zeros((6, 4), np.int32)
    kernel = tile_kernel((6, 4), "x[i] = 9\nx += x[i]")
    kernel[(1,)](x, out, row, 0)
    assert (out == 1).all()


def test_a_run_time_index_out_of_range_is_an_error_when_debugging(emulated):
    with pytest.raises(KernelFault, match="index out of range"):
        tile_kernel((6, 4), "x = x[i]")[(1,)](np.ones((6, 4)), np.ones(4), 6, 0, debug=True)


@pytest.mark.parametrize(
    "body",
    [
        "x = x[:4] * x[4:]",
        "x = x[::2] + x[1::2]",
        "x = x[2:6]",
        "x = x[1:] - x[:-1]",
        "x = x[::-1]",
        "x = x[5]",
        "x = x[i]",
        "x[4:] = x[:4]",
        "x[i] = x[j]",
    ],
)
def test_a_slice_that_threads_hold_moves_no_data(body):
    compiled = tile_kernel((8, 512), body).warmup(np.float32, np.float32, 0, 0, grid=(1,))
    assert not re.search(r"shfl|shared|bar\.", compiled.asm["ptx"])


@pytest.mark.parametrize("body", ["x = x[:, :64] * x[:, 64:]", "x[:, 64:] -= x[:, :64]"])
def test_a_load_takes_a_layout_in_which_each_thread_holds_both_halves(body):
    compiled = tile_kernel((32, 128), body).warmup(np.float16, np.float16, 0, 0, grid=(1,))
    assert not re.search(r"shfl|shared|selp", compiled.asm["ptx"])


@pytest.mark.parametrize("columns", [":40", "32:", "8:56"])
def test_a_dot_of_slices_ignores_the_rest(columns):
    a, out = np.random.default_rng(0).integers(-4, 4, (64, 64)).astype(np.float16), np.zeros((64, 64), "f4")
    tile_kernel((64, 64), f"x = tl.dot(x[:, {columns}], x[{columns}])")[(1,)](a, out, 0, 0)
    part = eval(f"np.s_[{columns}]")
    np.testing.assert_array_equal(out, a[:, part].astype("f4") @ a[part].astype("f4"))
