"""Habits of real Triton kernels that sit at the edge of what the language promises."""

import ml_dtypes
import numpy as np
import pytest

import ptxedsl
import ptxtile
import ptxtile.language as tl

on_the_emulator = pytest.mark.usefixtures("emulated")


@ptxtile.jit
def wrapped(at, n):
    return at % n


@ptxtile.jit
def zeroed(at, n):
    return tl.where(at < n, at, 0)


@ptxtile.jit
def clamped(at, n):
    return tl.minimum(at, n - 1)


@ptxtile.jit
def promising_matmul(a, b, c, m, n, k, fold: tl.constexpr):
    i, j = tl.program_id(0) * 64 + tl.arange(0, 64), tl.program_id(1) * 64 + tl.arange(0, 64)
    rows = tl.max_contiguous(tl.multiple_of(fold(i, m), 64), 64)
    columns = tl.max_contiguous(tl.multiple_of(fold(j, n), 64), 64)
    total = tl.zeros((64, 64), tl.float32)
    for start in range(0, k, 32):
        inner = start + tl.arange(0, 32)
        left = tl.load(a + rows[:, None] * k + inner[None, :])
        total = tl.dot(left, tl.load(b + inner[:, None] * n + columns[None, :]), total)
    tl.store(c + i[:, None] * n + j[None, :], total, mask=(i < m)[:, None] & (j < n)[None, :])


def operands(m, n, k=64):
    random = np.random.default_rng(0)
    a, b = (random.integers(-3, 4, shape).astype(np.float16) for shape in ((m, k), (k, n)))
    return a, b, np.zeros((m, n), np.float32), m, n, k


@pytest.mark.parametrize("fold", [wrapped, zeroed, clamped])
@pytest.mark.parametrize(("m", "n"), [(50, 48), (80, 37), (3, 80)])
def test_a_promise_of_runs_is_harmless_where_the_index_folds_back(fold, m, n):
    a, b, c, *sizes = operands(m, n)
    promising_matmul[ptxtile.cdiv(m, 64), ptxtile.cdiv(n, 64)](a, b, c, *sizes, fold)
    np.testing.assert_array_equal(c, a.astype(np.float32) @ b)


@pytest.mark.parametrize("fold", [wrapped, zeroed])
def test_a_promise_that_is_true_still_reaches_the_copy_engine(fold, monkeypatch):
    monkeypatch.setenv("PTXEDSL_TARGET", "sm_90a")
    assert "cp.async.bulk.tensor" in promising_matmul.warmup(*operands(128, 192), fold, grid=(1,)).asm["ptx"]


@ptxtile.jit
def double_each(table, n: tl.constexpr):
    at = tl.load(table + tl.program_id(0)).to(tl.pointer_type(tl.float32)) + tl.arange(0, n)
    tl.store(at, tl.load(at) * 2)


@on_the_emulator
def test_the_emulator_follows_a_table_of_pointers():
    alone, held = np.ones(8, np.float32), {"deep": (np.full(8, 2, np.float32),)}
    double_each[(2,)](np.array([alone.ctypes.data, held["deep"][0].ctypes.data]), 8)
    assert (alone.tolist(), held["deep"][0].tolist()) == ([2] * 8, [4] * 8)


@on_the_emulator
def test_an_array_behind_a_table_keeps_its_bounds():
    short = np.ones(7, np.float32)
    with pytest.raises(ptxedsl.KernelFault, match="out of bounds"):
        double_each[(1,)](np.array([short.ctypes.data]), 8)


@on_the_emulator
def test_the_emulator_follows_an_address_in_an_integer():
    @ptxtile.jit
    def kernel(address: tl.int64):
        tl.store(address.to(tl.pointer_type(tl.float32)), 3)

    x = np.zeros(1, np.float32)
    kernel[(1,)](x.ctypes.data)
    assert x[0] == 3


def test_inline_ptx_with_tied_and_immediate_operands():
    @ptxtile.jit
    def kernel(x):
        at = x + tl.arange(0, 256)
        text = "bra L$$${:uid}; L$$${:uid}: lop3.b32 $0, ${1}, $2, 0, $3;"
        tl.store(at, tl.inline_asm_elementwise(text, "=r,0,r,n", [tl.load(at), 5, 0x3C], tl.int32, True, 1))

    x = np.arange(256, dtype=np.int32)
    kernel[(1,)](x)
    np.testing.assert_array_equal(x, np.arange(256) ^ 5)


@on_the_emulator
def test_bfloat16_is_added_atomically_where_the_hardware_has_none(monkeypatch, ptxas):
    @ptxtile.jit
    def kernel(x, y):
        at = tl.arange(0, 512)
        tl.atomic_add(x + at, tl.load(y + at))

    monkeypatch.setenv("PTXEDSL_TARGET", "sm_75")
    x, y = np.random.default_rng(0).standard_normal((2, 512)).astype(ml_dtypes.bfloat16)
    x[:3], y[:3] = [np.nan, np.inf, 3e38], [1, 1, 3e38]
    with np.errstate(all="ignore"):
        expected = (x + y).astype(np.float32)
    ptx = kernel[(1,)](x, y).asm["ptx"]
    np.testing.assert_array_equal(x.astype(np.float32), expected)
    assert ".target sm_75" in ptx
    assert ptxas.accepts(ptx)


def test_large_tiles_times_many_copies_are_refused():
    @ptxtile.jit
    def kernel(x):
        at = x + tl.arange(0, 2**15)
        for _ in tl.static_range(4000):
            tl.store(at, tl.exp(tl.load(at)))

    with pytest.raises(ptxtile.OutOfResources, match="limit of 500,000 operations"):
        kernel.warmup(np.zeros(1, np.float32), grid=(1,))


def test_a_tuned_kernel_may_call_an_argument_self():
    @ptxtile.autotune([ptxtile.Config({"n": 1}), ptxtile.Config({"n": 2})], key=[])
    @ptxtile.jit
    def kernel(self, n: tl.constexpr):
        tl.store(self + tl.arange(0, n), 3)

    x = np.zeros(2, np.int32)
    kernel[(1,)](self=x)
    assert x[0] == 3
