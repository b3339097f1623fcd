"""Loads, stores, atomics, block pointers and descriptors; printing, assertions and inline PTX."""

import math

import numpy as np
import pytest
from tile_harness import assert_same, bfloat16, check, evaluate, launch, random, small

import ptxedsl
import ptxtile
import ptxtile.language as tl
from ptxedsl.runtime import device
from ptxtile.tools.tensor_descriptor import TensorDescriptor


def test_masks_fills_and_hints():
    def body(x, out):
        i = tl.max_contiguous(tl.multiple_of(tl.arange(0, 8), 8), 8)
        tl.assume(tl.program_id(0) >= 0)
        tl.store(out + i, tl.load(x + i, i < 5), cache_modifier=".cs")
        tl.store(
            out + 8 + i, tl.load(x + i, i < 5, -1.9, cache_modifier=".cg"), eviction_policy="evict_first"
        )
        same = tl.max_constancy(i // 4, 4)
        (out + 16 + i).store(tl.load(x + same, eviction_policy="evict_last"), mask=i % 2 == 0)
        tl.debug_barrier()
        tl.store(out + 24 + i, tl.load(x + 2, volatile=True))

    out = np.full(32, 9, np.float32)
    launch(body, np.int16([1, 2, 3, 4, 5]), out)
    expected = [[1, 2, 3, 4, 5, 0, 0, 0], [1, 2, 3, 4, 5, -1, -1, -1], [1, 9, 1, 9, 2, 9, 2, 9], [3] * 8]
    assert out.reshape(4, 8).tolist() == expected


def test_a_bool_array_holds_zeros_and_ones():
    def body(x, flags, back):
        i = tl.arange(0, 4)
        tl.store(flags + i, tl.load(x + i))
        tl.store(back + i, tl.load(flags + 3 - i, i < 3, True))

    flags, back = np.zeros(4, bool), np.zeros(4, np.int32)
    launch(body, np.float32([0.5, 256, 0, 2]), flags, back)
    assert flags.view(np.uint8).tolist() == [1, 1, 0, 1] and back.tolist() == [1, 0, 1, 1]


def test_pointer_arithmetic():
    def body(a, b, out):
        i = tl.arange(0, 4)
        tl.store(out + i, tl.load(a + 7 - i.to(tl.uint32)))
        tl.store(out + 4 + i, tl.load(tl.where(i < 2, a, b) + i.to(tl.uint8)))
        tl.store(8 + i + out, tl.load((a.to(tl.int64) + 8 * i).to(a.dtype)))
        tl.store(out + 12 + i, (a + i < a + 2) + 2 * (a == b) + 4 * (a != 0))

    out = np.zeros(16, np.int32)
    launch(body, np.arange(8, dtype=np.int32), np.arange(10, 18, dtype=np.int32), out)
    assert out.tolist() == [7, 6, 5, 4, 0, 1, 12, 13, 0, 2, 4, 6, 5, 5, 4, 4]


def test_one_program_sees_its_own_stores():
    def body(x):
        i = tl.arange(0, 512)
        for _ in range(3):
            tl.store(x + i, tl.load(x + 511 - i) + i)

    x = np.zeros(512, np.int32)
    launch(body, x)
    assert x.tolist() == [511 + i for i in range(512)]


ATOMICS = {"add": np.add, "max": np.maximum, "min": np.minimum, "xchg": lambda old, new: new}
BITWISE = {"and": np.bitwise_and, "or": np.bitwise_or, "xor": np.bitwise_xor}


@pytest.mark.parametrize(
    "dtype", [np.int32, np.uint32, np.int64, np.float32, np.float64, np.float16, bfloat16]
)
def test_atomics_give_the_old_value(dtype):
    operations = ATOMICS | BITWISE if np.dtype(dtype).kind in "iu" else ATOMICS
    operations = {name: f for name, f in operations.items() if name != "xchg" or np.dtype(dtype).itemsize > 2}
    before, values = random((len(operations), 20), dtype), random(20, dtype, 1)

    def body(memory, values, olds):
        i = tl.arange(0, 20)
        for row, name in enumerate(operations):
            old = getattr(tl, f"atomic_{name}")(memory + row * 20 + i, tl.load(values + i), i < 17, "relaxed")
            tl.store(olds + row * 20 + i, old, i < 17)

    memory, olds = before.copy(), before.copy()
    olds[:, :17] = 0
    launch(body, memory, values, olds)
    assert_same(olds, before)
    for got, old, operation in zip(memory, before, operations.values(), strict=True):
        assert_same(got, np.where(np.arange(20) < 17, operation(old, values), old))


def test_each_element_of_an_atomic_acts_once():
    def body(counters, tickets):
        ticket = tl.atomic_add(counters, 1)
        tl.store(tickets + ticket * 64 + tl.arange(0, 64), ticket)
        (counters + 1 + tl.arange(0, 12) % 3).atomic_add(1, scope="sys")

    counters, tickets = np.zeros(4, np.int32), np.zeros((5, 64), np.int32)
    launch(body, counters, tickets, grid=(5,))
    assert counters.tolist() == [5, 20, 20, 20] and (np.arange(5) == tickets.T).all()


@pytest.mark.parametrize("dtype", [np.int16, np.float32, np.int64])
def test_compare_and_swap(dtype):
    def body(x, olds):
        i = tl.arange(0, 4)
        tl.store(olds + i, tl.atomic_cas(x + i, 2, 7))

    x, olds = dtype([1, 2, 3, 2]), np.zeros(4, dtype)
    launch(body, x, olds)
    assert x.tolist() == [1, 7, 3, 7] and olds.tolist() == [1, 2, 3, 2]


@ptxtile.jit
def add_under_lock(lock, total):
    i = tl.arange(0, 64)
    while tl.atomic_cas(lock, 0, 1) == 1:
        pass
    tl.store(total + i, tl.load(total + i) + i)
    tl.atomic_xchg(lock, 0)


def test_a_spin_lock_protects_a_tile():
    total = np.zeros(64, np.int32)
    add_under_lock[(4,)](np.zeros(1, np.int32), total)
    assert total.tolist() == list(range(0, 256, 4))


@ptxtile.jit
def relay(flag, payload, seen):
    i = tl.arange(0, 64)
    if tl.program_id(0) == 1:
        tl.store(payload + i, i)
        tl.atomic_store(flag, 1)
    else:
        tl.store(seen, tl.atomic_poll(flag, 1))
        tl.store(seen + 1, tl.sum(tl.load(payload + 63 - i)))
        tl.store(seen + 2, flag.atomic_poll(5, sem="relaxed", timeout_ns=0))
        tl.store(seen + 3, tl.atomic_load(flag))


def test_polling_acquires_what_was_released():
    seen = np.full(4, -1, np.int32)
    relay[(2,)](np.zeros(1, np.int32), np.zeros(64, np.int32), seen)
    assert seen.tolist() == [1, 2016, 0, 1]


@ptxtile.jit
def sum_blocks(x, out, rows, columns, PADDING: tl.constexpr):
    block = tl.make_block_ptr(x, (rows, columns), (columns, 1), (-1, 0), (8, 4), order=(1, 0))
    total = tl.zeros((8, 4), block.dtype.element_ty)
    for _ in range(0, columns, 4):
        total += tl.load(block, boundary_check=(0, 1), padding_option=PADDING)
        block = block.advance((0, 4))
    transposed = tl.make_block_ptr(out, [7, 4], [1, 7], [0, 0], [8, 4], [0, 1])
    tl.store(tl.advance(transposed, [0, 0]), total, boundary_check=(0,))


@pytest.mark.parametrize(("padding", "fill"), [("", 0), ("nan", math.nan)])
def test_block_pointers(padding, fill):
    x, out = small((5, 10), np.float32), np.ones((4, 7), np.float32)
    sum_blocks[(1,)](x, out, 5, 10, padding)
    padded = np.pad(x, ((1, 1), (0, 2)), constant_values=fill)
    assert_same(out.T, padded.reshape(7, 3, 4).sum(1))


def test_descriptors_made_in_a_kernel():
    def body(x, out, rows, one):
        source = tl.make_tensor_descriptor(x, [rows, 6], [8, one], [4, 8], padding_option="nan")
        target = tl.make_tensor_descriptor(out, [rows, 8], [8, 1], source.block_shape)
        assert source.dtype is tl.float32 and source.type.block_type.shape == (4, 8)
        tl.store_tensor_descriptor(target, [0, 0], tl.load_tensor_descriptor(source, [3, 0]))
        target.store([4, 0], tl.full([4, 8], 2, tl.int32))
        target.atomic_add([4, 4], tl.full([4, 8], 3, tl.float32))
        target.atomic_max([4, -4], tl.full([4, 8], 4, tl.float32))

    x, out = random((5, 8)), np.zeros((6, 8), np.float32)
    launch(body, x, out, 5, 1)
    assert_same(out[:4], np.pad(x[3:, :6], 2, constant_values=math.nan)[2:, 2:])
    assert out[4:].tolist() == [[4] * 4 + [5] * 4, [0] * 8]


def test_host_descriptors_gather_and_scatter_rows():
    def body(source, target):
        rows = tl.arange(0, 8)
        target.scatter(source.gather(6 - rows, 4), rows, 0)

    x, out = random((6, 8), np.int32), np.ones((7, 8), np.int32)
    launch(body, TensorDescriptor.from_tensor(x, [1, 8]), TensorDescriptor.from_tensor(out, [1, 8]))
    assert_same(out, np.pad(x[::-1, 4:], ((1, 0), (0, 4))))


@ptxtile.jit
def printing(x):
    values = tl.load(x + tl.arange(0, 2))
    print("100% here")
    tl.device_print("x", values)
    tl.device_print("both:", values.to(tl.int64), tl.program_id(0) == 0)
    print("", 7)
    tl.device_print("bits", tl.load(x), hex=True)
    tl.static_print("compiling", values, values.shape)


def test_printing(capfd):
    printing[(1,)](np.float16([1.5, -2]))
    if device().gpu is not None:
        import ctypes

        ctypes.CDLL(None).fflush(None)
    lines = capfd.readouterr().out.splitlines()
    assert lines[0] == "compiling fp16[2] (2,)"
    assert sorted(line.removeprefix("pid (0, 0, 0) ") for line in lines[1:]) == [
        "100% here",
        "idx () bits: 0x3e00",
        "idx () both: (operand 1) 1",
        "idx (): 7",
        "idx (0) both: (operand 0) 1",
        "idx (0) x: 1.500000",
        "idx (1) both: (operand 0) -2",
        "idx (1) x: -2.000000",
    ]


def test_printing_keeps_the_digits_of_a_small_float(capfd):
    printing[(1,)](np.float32([1e-8, 0]))
    if device().gpu is not None:
        import ctypes

        ctypes.CDLL(None).fflush(None)
    printed = capfd.readouterr().out
    assert "(0) x: 1.000000e-08\n" in printed and "(1) x: 0.000000\n" in printed


@ptxtile.jit
def bounded_sum(a, b):
    tl.device_assert(a + b < 100, "the sum is too large")
    return a + b


@pytest.mark.parametrize("reverse", [False, True])
def test_a_combiner_asserts_on_real_partial_results_only(reverse, emulated):
    @ptxtile.jit(debug=True)
    def sums(x):
        at = x + tl.arange(0, 37)
        total = tl.reduce(tl.load(at), 0, bounded_sum)
        tl.store(at, total - tl.associative_scan(tl.load(at), 0, bounded_sum, reverse))

    x = np.int32([60] + [1] * 36)  # a scan also adds the first element to itself, and discards that
    expected = 96 - (x[::-1].cumsum()[::-1] if reverse else x.cumsum())
    sums[(1,)](x)
    np.testing.assert_array_equal(x, expected)
    with pytest.raises(ptxedsl.KernelFault, match="the sum is too large"):
        sums[(1,)](np.full(37, 3, np.int32))


@ptxtile.jit
def guarded(x, limit, factor):
    i = tl.arange(0, 4)
    values = tl.load(x + i)
    assert limit > 0, "the limit must be positive"
    tl.device_assert(values < limit, "too large", mask=i < 3)
    tl.store(x + i, tl.expect_zero(values * factor, i == limit))


@pytest.mark.faults
@pytest.mark.parametrize(
    ("limit", "factor", "message"), [(0, 2, "must be positive"), (2, 2, "too large"), (9, 2**30, "overflow")]
)
def test_assertions_act_only_when_debugging(limit, factor, message, capfd):
    guarded[(1,)](np.int32([1, 2, 3, 99]), limit, factor)
    guarded[(1,)](np.int32([1, 2, 3, 99]), 9, 2, debug=True)
    with pytest.raises(ptxedsl.KernelFault) as fault:
        guarded[(1,)](np.int32([1, 2, 3, 99]), limit, factor, debug=True)
    assert message in str(fault.value) + "".join(capfd.readouterr())


def test_inline_ptx():
    x, small_ones = np.float32([1, 2, 4, -8] * 2), random(8, np.uint8)
    asm = tl.inline_asm_elementwise
    scoped = "{ .reg .pred p; setp.lt.f32 p, $1, 0.; selp.f32 $0, 20., $1, p; } // $0"
    widen = "mov.b32 $0, $3; prmt.b32 $1, $3, 0, 0x4140; prmt.b32 $2, $3, 0, 0x4342;"
    two = (tl.uint8, tl.uint16)
    cases = {
        "floats in r": (lambda x, s: asm("neg.f32 $0, $1;", "=r,r", [x], tl.float32, True, 1), -x),
        "scoped": (lambda x, s: asm(scoped, "=f, f", [x], tl.float32, True, 1), np.where(x < 0, 20, x)),
        "broadcast": (
            lambda x, s: asm("mul.f32 $0, $1, $2;", "=f,f,f", [x, 2.0], tl.float32, True, 1),
            x * 2,
        ),
        "no arguments": (lambda x, s: asm("mov.u64 $0, 5;", "=l", [], tl.int64, False, 1), np.int64(5)),
        "packed": (lambda x, s: asm(widen, "=r,=r,=r,r", [s], two, True, 4)[1], small_ones.astype(np.uint16)),
    }
    check(cases, x, small_ones)


def test_what_a_kernel_can_ask_about_its_machine():
    cuda, info = tl.extra.cuda, tl.target_info

    def ask():
        cuda.gdc_wait()
        start = cuda.globaltimer()
        cuda.gdc_launch_dependents()
        answers = [cuda.num_warps(), cuda.num_threads(), info.current_target().arch]
        return [*answers, cuda.globaltimer() >= start, cuda.smid() >= 0, info.is_cuda(), info.is_hip()]

    assert evaluate(ask, num_warps=2) == [2, 64, device().target.number, True, True, True, False]
    assert info.cuda_capability_geq(7, 5) and not info.cuda_capability_geq(99)


def test_the_grid():
    def body(out):
        x, y, z = map(tl.program_id, range(3))
        tl.store(out + (z * tl.num_programs(1) + y) * tl.num_programs(0) + x, x + 10 * y + 100 * z)

    out = np.zeros((2, 3, 4), np.int32)
    launch(body, out, grid=(4, 3, 2))
    assert_same(out, np.fromfunction(lambda z, y, x: x + 10 * y + 100 * z, out.shape, dtype=np.int32))
