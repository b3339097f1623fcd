"""Indices that wrap or turn negative give what the source means, and those that do not stay fast."""

import numpy as np
import pytest
from tile_harness import small

import ptxtile
import ptxtile.language as tl

TOP = 2**31
TMA, REALIGNED = "TMA loads it", "realigned"


def count(compiled, phrase):
    return sum(phrase in remark.problem for remark in compiled.product.remarks)


def loads_vectors(compiled):
    return count(compiled, "load moves 16 bytes") == 1


def fetches_both(compiled):
    return count(compiled, TMA) == 2


def wrapped(numbers):
    return np.asarray(numbers, np.int64).astype(np.int32).astype(np.int64)


@ptxtile.jit
def gather(table, out, start, step, n, index: tl.constexpr):
    lanes = tl.arange(0, 1024)
    at = start + tl.program_id(0) * step + lanes
    tl.store(out + tl.program_id(0) * 1024 + lanes, tl.load(table + 4096 + index(at, n)))


INDICES = {
    "remainder": (lambda at, n: at % n, np.fmod),
    "quotient": (
        lambda at, n: (at // n & 63) * 16 + (at & 15),
        lambda at, n: (np.trunc(at / n).astype(np.int64) & 63) * 16 + (at & 15),
    ),
    "widened": (lambda at, n: at.to(tl.int64) % n, np.fmod),
    "unsigned": (lambda at, n: at.to(tl.uint32).to(tl.int32) % n, np.fmod),
}


@pytest.mark.parametrize("name", INDICES)
def test_each_launch_gets_code_that_suits_its_arguments_and_grid(name):
    index, meaning = INDICES[name]
    table = np.arange(8192, dtype=np.int32)
    launches = [(0, 1024, 3), (TOP - 512, 1024, 1), (0, 2**30, 2), (0, 2**30, 3), (16, 2048, 3)]
    for start, step, programs in launches:
        out = np.zeros((programs, 1024), np.int32)
        compiled = gather[(programs,)](table, out, start, step, 48, index)
        at = start + np.arange(programs)[:, None] * step + np.arange(1024)
        np.testing.assert_array_equal(out, 4096 + meaning(wrapped(at), 48))
        assert loads_vectors(compiled) == (at.max() < TOP)


@ptxtile.jit
def carried(table, out, step, stop, n, WHILE: tl.constexpr):
    lanes, total, first = tl.arange(0, 1024), tl.zeros((1024,), tl.int32), 0
    if WHILE:
        while (first < stop) & (tl.max(total) < 224):
            total += tl.load(table + 64 + (first + lanes) % n)
            first += step
    else:
        at = lanes
        for _ in range(stop):
            total += tl.load(table + 64 + at % n)
            at += step
    tl.store(out + lanes, total)


@pytest.mark.parametrize(("step", "is_fast"), [(1024, True), (2**30 + 16, False)])
@pytest.mark.parametrize("is_while", [False, True])
def test_an_index_that_a_loop_carries(is_while, step, is_fast):
    out = np.zeros(1024, np.int32)
    stop = min(3 * step, TOP - 1) if is_while else 3
    compiled = carried[(1,)](np.arange(128, dtype=np.int32), out, step, stop, 48, is_while)
    turns = [64 + np.fmod(wrapped(turn * step + np.arange(1024)), 48) for turn in range(3)]
    np.testing.assert_array_equal(out, sum(turns))
    assert loads_vectors(compiled) == is_fast


def test_a_step_that_wraps_runs_the_loop_backward():
    @ptxtile.jit
    def kernel(x, out, a, b):
        total = tl.zeros((128,), tl.int32)
        for at in range(1024, 0, a * b):
            total += tl.load(x + at + tl.arange(0, 128))
        tl.store(out + tl.arange(0, 128), total)

    x, out = small(2048, np.int32), np.zeros(128, np.int32)
    kernel[(1,)](x, out, 256, 2**24 - 1)
    np.testing.assert_array_equal(out, sum(x[at : at + 128] for at in range(1024, 0, -256)))


@pytest.mark.parametrize(
    ("mask", "meaning"),
    [
        (lambda at, lanes: at.to(tl.int64) - lanes.to(tl.int64) > 0, lambda at, lanes: wrapped(at) > lanes),
        (
            lambda at, lanes: ((at + 3 * lanes) >> 2) - lanes > 0,
            lambda at, lanes: wrapped(at + 3 * lanes) >> 2 > lanes,
        ),
    ],
)
def test_steps_that_cancel_only_while_nothing_wraps(mask, meaning):
    @ptxtile.jit
    def kernel(out, start, mask: tl.constexpr):
        lanes = tl.arange(0, 1024)
        tl.store(out + lanes, 1, mask=mask(start + lanes, lanes))

    out, lanes = np.zeros(1024, np.int32), np.arange(1024)
    kernel[(1,)](out, TOP - 5, mask)
    np.testing.assert_array_equal(out, meaning(TOP - 5 + lanes, lanes))


@ptxtile.jit
def banded(table, out, down, across, n):
    per_band = 8 * across
    top = tl.program_id(0) // per_band * 8
    column = tl.program_id(0) % per_band // min(down - top, 8)
    lanes = tl.arange(0, 1024)
    tl.store(out + tl.program_id(0) * 1024 + lanes, tl.load(table + 64 + (column * 1024 + lanes) % n))


@pytest.mark.parametrize("programs", [10, 20])
def test_programs_past_the_end_of_a_grouped_order(programs):
    out, program = np.zeros((programs, 1024), np.int32), np.arange(programs)[:, None]
    compiled = banded[(programs,)](np.arange(128, dtype=np.int32), out, 5, 2, 48)
    column = np.trunc(program % 16 / np.minimum(5 - program // 16 * 8, 8)).astype(int)
    np.testing.assert_array_equal(out, 64 + np.fmod(column * 1024 + np.arange(1024), 48))
    assert loads_vectors(compiled) == (programs == 10)


@ptxtile.jit
def product(a, b, out, start, bound, pitch, AXIS: tl.constexpr, LOADED: tl.constexpr = False):
    """`start` and `bound` mask one axis of `a`, and have no part in its addresses."""
    lanes = tl.arange(0, 64)
    rows, columns = lanes[:, None], lanes[None, :]
    first = tl.load(start) if LOADED else start
    total = tl.zeros((64, 64), tl.float32)
    for turn in range(2):
        mask = first + (columns if AXIS else rows) < bound
        left = tl.load(a + (turn * 64 + rows) * pitch + columns, mask=mask)
        total = tl.dot(left, tl.load(b + (turn * 64 + rows) * 64 + columns), total)
    tl.store(out + rows * 64 + columns, total)


def run_product(start, bound, axis, is_loaded=False):
    """Axis 0 is for TMA, and axis 1 for rows that must be realigned."""
    pitch, out = 64 + 3 * axis, np.zeros((64, 64), np.float32)
    a, b = small((2, 64, pitch), np.float16), small((2, 64, 64), np.float16, seed=1)
    first = np.array([start], np.int32 if -TOP <= start < TOP else np.int64)
    compiled = product[(1,)](a, b, out, first if is_loaded else start, bound, pitch, axis, is_loaded)
    mask = np.expand_dims(first + np.arange(64, dtype=first.dtype) < bound, 1 - axis)
    np.testing.assert_array_equal(out, ((a[..., :64] * mask).astype(np.float32) @ b).sum(0))
    return count(compiled, REALIGNED) == 1 if axis else fetches_both(compiled)


@pytest.fixture
def hopper(monkeypatch):
    monkeypatch.setenv("PTXEDSL_TARGET", "sm_90a")


@pytest.mark.parametrize("axis", [0, 1])
@pytest.mark.parametrize(
    ("start", "bound", "is_fast"),
    [
        (3, 40, True),
        (-3, 40, True),
        (TOP - 65, TOP - 20, True),
        (3, -TOP, True),
        (TOP - 21, TOP - 11, False),
        (2**63 - 21, 2**63 - 11, False),
        (-(2**40) - 1, 2**63 - 1, True),
        (2**40 + 1, -(2**63) + 1, True),
    ],
)
def test_a_mask_near_the_end_of_its_type(hopper, axis, start, bound, is_fast):
    assert run_product(start, bound, axis) == is_fast


@pytest.mark.parametrize("axis", [0, 1])
def test_a_mask_that_starts_at_a_loaded_index(hopper, axis):
    run_product(3, 40, axis, is_loaded=True)
    run_product(TOP - 21, TOP - 11, axis, is_loaded=True)


@ptxtile.jit
def window(a, b, out, ends, start, first, bound):
    """The loop's bound is loaded, so no launch can prove that the index stays below 2³¹."""
    rows, columns = tl.arange(0, 64)[:, None], tl.arange(0, 64)[None, :]
    total = tl.zeros((64, 64), tl.float32)
    for done in range(first, tl.load(ends), 64):
        at, place = start + done + rows, (done - first + rows) * 64 + columns
        total = tl.dot(tl.load(a + place, mask=(at >= 0) & (at < bound)), tl.load(b + place), total)
    tl.store(out + rows * 64 + columns, total)


@pytest.mark.parametrize(
    ("start", "first", "bound", "is_fast"),
    [
        (3, 0, 100, True),
        (190, TOP - 200, TOP - 5, True),
        (100, TOP - 200, TOP - 1, True),
        (-3, 0, 100, False),
        (TOP - 1, TOP - 70, 9, False),
    ],
)
def test_a_mask_with_both_ends(hopper, start, first, bound, is_fast):
    a, b = small((2, 64, 64), np.float16), small((2, 64, 64), np.float16, seed=1)
    out, ends = np.zeros((64, 64), np.float32), np.array([first + 65], np.int32)
    assert fetches_both(window[(1,)](a, b, out, ends, start, first, bound)) == is_fast
    at = wrapped(start + first + np.arange(128)).reshape(2, 64, 1)
    np.testing.assert_array_equal(out, ((a * ((at >= 0) & (at < bound))).astype(np.float32) @ b).sum(0))


def test_the_body_of_a_while_loop_sees_only_what_passed_its_test():
    @ptxtile.jit
    def kernel(table, out, stop, n):
        lanes, turn = tl.arange(0, 1024), 0
        while turn < stop:
            tl.store(out + turn * 1024 + lanes, tl.load(table + ((stop - 1 - turn) * 1024 + lanes) % n))
            turn += 1

    out = np.zeros((3, 1024), np.int32)
    assert loads_vectors(kernel[(1,)](np.arange(48, dtype=np.int32), out, 3, 48))
    np.testing.assert_array_equal(out, np.arange(3072).reshape(3, -1)[::-1] % 48)


@ptxtile.jit
def rows_apart(a, b, out, first, heads, width, WRAP: tl.constexpr = False):
    rows, columns = tl.arange(0, 64)[:, None], tl.arange(0, 64)[None, :]
    at = (first + rows).to(tl.int32) + 2**30 + 2**30 if WRAP else rows
    total = tl.zeros((64, 64), tl.float32)
    for turn in range(2):
        left = tl.load(a + at * heads * width + turn * 64 + columns)
        total = tl.dot(left, tl.load(b + (turn * 64 + rows) * 64 + columns), total)
    tl.store(out + rows * 64 + columns, total)


@pytest.mark.parametrize(("heads", "is_fast"), [(2, True), (2**26 + 2, False)])
def test_a_stride_that_wraps(hopper, heads, is_fast):
    a, b, out = small((64, 128), np.float16), small((128, 64), np.float16), np.zeros((64, 64), np.float32)
    assert fetches_both(rows_apart[(1,)](a, b, out, 0, heads, 64)) == is_fast
    np.testing.assert_array_equal(out, a.astype(np.float32) @ b)


@pytest.mark.parametrize(("cast", "is_fast"), [(False, True), (True, False)])
def test_rows_of_a_large_array_that_a_cast_may_wrap_are_no_box(hopper, cast, is_fast):
    halves = np.zeros(64, np.float16)
    large = np.lib.stride_tricks.as_strided(halves, (2,), (2**40,))
    compiled = rows_apart.warmup(large, np.float16, np.float32, 3, 2, 64, cast, grid=(1,))
    assert fetches_both(compiled) == is_fast


def test_a_loop_s_offset_may_come_round_to_addresses_that_other_threads_wrote():
    @ptxtile.jit
    def kernel(x, trips):
        for trip in range(trips):
            at = trip * (2**30 + 8) + tl.arange(0, 128)
            tl.store(x + at, tl.load(x + at, mask=trip % 4 == 0) + 1, mask=trip % 4 == 0)

    x = np.zeros(160, np.int32)
    kernel[(1,)](x, 5)
    np.testing.assert_array_equal(x, np.repeat([1, 2, 2, 2, 1], 32))
