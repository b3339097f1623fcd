"""Behind a large array or a loaded pointer, an index is exact in every use, and a hash wraps."""

import numpy as np
import pytest
from tile_harness import launch, random

import ptxtile
import ptxtile.language as tl

LENGTH, SLOTS, MIDDLE = 64, 1000, 1 << 12
GOLDEN = -1640531535


def loaded(table, dtype):
    return tl.load(table).to(tl.pointer_type(dtype))


def untraced(pointer):
    """The same address, as one that the launch knows no more about than about a loaded one."""
    return (pointer.to(tl.int64) + tl.program_id(1)).to(pointer.dtype)


class NumPy:
    """What the hashes below need of `tl`, in int32 that wraps."""

    abs, where, minimum, maximum, min, sum = np.abs, np.where, np.minimum, np.maximum, np.min, np.sum

    @staticmethod
    def rem(a, b):
        return np.fmod(a, b)

    @staticmethod
    def div(a, b):
        return (a - np.fmod(a, b)) // b

    @staticmethod
    def to(a, name):
        return a.astype(name)


class Tiles:
    abs, where, minimum, maximum = map(staticmethod, (tl.abs, tl.where, tl.minimum, tl.maximum))
    min, sum = staticmethod(tl.min), staticmethod(tl.sum)
    rem, div = staticmethod(lambda a, b: a % b), staticmethod(lambda a, b: a // b)
    to = staticmethod(lambda a, name: a.to(getattr(tl, name)))


def murmur(h, k):
    h = (h ^ h >> 16) * -2048144789
    return h ^ h >> 13


def polynomial(h, k):
    for digit in range(8):
        h = h * 31 + digit
    return h


MIXERS = {
    "a constant multiplier": lambda h, k: h * GOLDEN,
    "a multiplier that is an argument": lambda h, k: h * k + 12345,
    "murmur": murmur,
    "xorshift": lambda h, k: (h ^ h << 13) ^ (h ^ h << 13) << 17,
    "polynomial": polynomial,
    "jenkins": lambda h, k: (h + 0x7ED55D16) + (h << 26),
    "square": lambda h, k: (h + k) * (h + k),
    "a sum with a seed": lambda h, k: (h + (2**31 - 30)) >> 3 ^ h,
    "a rotation": lambda h, k: h << 27 | h >> 5,
}
SLOTS_OF = [
    lambda t, h, n: t.rem(h & 0x7FFFFFFF, n),
    lambda t, h, n: t.rem(t.abs(h | 1), n),  # in a remainder, the assembler takes abs(-2**31) as positive
    lambda t, h, n: t.rem(t.rem(h, n) + n, n),
    lambda t, h, n: t.where(t.rem(h, n) < 0, t.rem(h, n) + n, t.rem(h, n)),
    lambda t, h, n: t.rem(h, n),
    lambda t, h, n: t.rem(h, n) * 3 + 1,
    lambda t, h, n: h >> 22,
    lambda t, h, n: h >> 16 & 1023,
    lambda t, h, n: h << 24 >> 24,
    lambda t, h, n: (h << 8 >> 8) & 0xFFF000 >> 12,
    lambda t, h, n: t.div(t.abs(h), 1 << 21),
    lambda t, h, n: t.to(t.to(h, "uint32") >> 22, "int32"),
    lambda t, h, n: t.to(h, "int8"),
    lambda t, h, n: t.to(h, "int64") * n >> 32,
    lambda t, h, n: t.rem(t.to(h, "int64") & 0xFFFFFFFF, n),
    lambda t, h, n: t.rem(t.rem(t.to(h, "int64"), n) + n, n),
    lambda t, h, n: t.div(h, 1 << 22) + 512,
    lambda t, h, n: t.div(t.maximum(h, -h), 5_000_000),
    lambda t, h, n: h - t.div(h, n) * n,
    lambda t, h, n: h - (h & -1024),
    lambda t, h, n: t.rem(t.abs(t.to(h, "int64")), n),
    lambda t, h, n: t.rem(t.to(h, "int64") + 2**31, n),
    lambda t, h, n: t.div(t.to(t.abs(h | 1), "int64") * n, n * 2_000_000),
    lambda t, h, n: t.where(h > 0, 1, 2),
    lambda t, h, n: t.rem(t.min(h), n) + (h & 0),
    lambda t, h, n: t.rem(t.sum(h), n) + (h & 0) if t is Tiles else t.rem(h.sum(dtype="int32"), n) + (h & 0),
]
SEEDS = {
    "loaded": lambda keys, at, lanes, seed: keys,
    "an argument": lambda keys, at, lanes, seed: seed + lanes,
    "an index": lambda keys, at, lanes, seed: at,
    "an index and an argument": lambda keys, at, lanes, seed: at + seed,
    "an index and data": lambda keys, at, lanes, seed: at + keys,
}


@pytest.mark.parametrize("seeding", SEEDS)
@pytest.mark.parametrize("mixer", MIXERS)
def test_a_hash_wraps(mixer, seeding):
    def body(table, out, keys, seed, multiplier, n):
        table, out = untraced(table), untraced(out)
        lanes = tl.arange(0, LENGTH)
        at = tl.program_id(0) * LENGTH + lanes
        h = MIXERS[mixer](SEEDS[seeding](tl.load(keys + at), at, lanes, seed), multiplier)
        for row, slot in enumerate(SLOTS_OF):
            tl.store(out + row * 2 * LENGTH + at, tl.load(table + MIDDLE + slot(Tiles, h, n)))
        tl.store(out + len(SLOTS_OF) * 2 * LENGTH + at, h.to(tl.float32) > 0, mask=h < 1 << 30)

    table, out = (
        np.arange(-MIDDLE, MIDDLE, dtype=np.int32),
        np.zeros((len(SLOTS_OF) + 1, 2, LENGTH), np.int32),
    )
    keys, seed, multiplier = random((2, LENGTH), np.int32), 2**31 - 40, 1103515245
    keys[:, ::4] = 2**31 - 2
    launch(body, table, out, keys, seed, multiplier, SLOTS, grid=(2,))
    lanes = np.arange(LENGTH, dtype=np.int32)
    for program in range(2):
        h = SEEDS[seeding](keys[program], program * LENGTH + lanes, lanes, np.int32(seed))
        h = MIXERS[mixer](h, np.int32(multiplier))
        expected = [*(slot(NumPy, h, SLOTS) for slot in SLOTS_OF), (h > 0) & (h < 1 << 30)]
        np.testing.assert_array_equal(out[:, program], expected)


@ptxtile.jit
def random_walk(pointers, seed, multiplier, steps):
    table = tl.load(pointers).to(tl.pointer_type(tl.int32))
    out = tl.load(pointers + 1).to(tl.pointer_type(tl.int32))
    state, total = seed, 0
    for _ in range(steps):
        state = state * multiplier + 12345
        if state > 0:
            for _ in range((state >> 29) + 1):
                total += tl.load(table + state % 100)
    tl.store(out, total)


def test_a_generator_that_a_loop_carries_wraps_in_branches_and_bounds(emulated):
    table, out, state, total = np.arange(100, dtype=np.int32), np.zeros(1, np.int32), 7, 0
    random_walk[(1,)](np.array([table.ctypes.data, out.ctypes.data]), state, 69069, 20)
    for _ in range(20):
        state = (state * 69069 + 12345 + 2**31) % 2**32 - 2**31
        total += ((state >> 29) + 1) * (state % 100) * (state > 0)
    assert out[0] == total


def test_bytes_are_swapped_into_an_index():
    def body(table, packed, out):
        word = tl.load(packed + tl.arange(0, 256))
        index = word << 24 | word << 8 & 0xFF0000 | word >> 8 & 0xFF00 | word >> 24 & 0xFF
        tl.store(out + tl.arange(0, 256), tl.load(untraced(table) + index))

    table, out = np.arange(1024, dtype=np.int32), np.zeros(256, np.int32)
    launch(body, table, table[::4].byteswap(), out)
    np.testing.assert_array_equal(out, table[::4])


@pytest.mark.parametrize(
    ("index", "meaning"),
    [
        (lambda a, b: a - b, lambda a, b: a - b),  # counters of a ring, one of which has wrapped
        (lambda a, b: (a * 256 >> 8) + 9, lambda a, b: (a * 256 >> 8) + 9),
        (
            lambda a, b: tl.where((a * 16777619 >= 0) & (a * 16777619 < 99), a * 16777619, 0),
            lambda a, b: np.where((a * 16777619 >= 0) & (a * 16777619 < 99), a * 16777619, 0),
        ),
    ],
)
def test_a_value_that_wraps_back_into_range(index, meaning):
    def body(pointers, a, b, out):
        lanes, base = tl.arange(0, 8), loaded(pointers, tl.int8)
        tl.store(out + lanes, (base + index(tl.load(a + lanes), tl.load(b + lanes))).to(tl.int64))

    a = np.append(2**31 - 3 + np.arange(7), 42 * pow(16777619, -1, 2**32)).astype(np.int32)
    b, out = a - np.int32(5), np.zeros(8, np.int64)
    launch(body, np.zeros(1, np.int64), a, b, out)
    np.testing.assert_array_equal(out, meaning(a, b))


DIFFERENCES = {
    "lanes first": lambda head, tail, lanes, t: head + lanes - tail,
    "lanes behind": lambda head, tail, lanes, t: head - (tail - lanes),
    "lanes on both sides": lambda head, tail, lanes, t: (2 * lanes + head) - (tail + lanes),
    "a negated term": lambda head, tail, lanes, t: lanes - tail - (1 - head),
    "a chosen term": lambda head, tail, lanes, t: t.where(lanes < 5, head + lanes, head) - tail,
    "a scalar": lambda head, tail, lanes, t: lanes + (head + 1 - tail),
}


@pytest.mark.parametrize("name", DIFFERENCES)
@pytest.mark.parametrize(("head", "tail"), [(20 - 2**31, 2**31 - 30), (2**31 - 30, 20 - 2**31), (90, 17)])
def test_counters_of_a_ring_wrap_with_other_terms_between_them(name, head, tail):
    def body(pointers, head, tail, out):
        lanes = tl.arange(0, 8)
        index = DIFFERENCES[name](head, tail, lanes, Tiles)
        tl.store(out + lanes, (loaded(pointers, tl.int8) + index).to(tl.int64))

    out = np.zeros(8, np.int64)
    launch(body, np.zeros(1, np.int64), head, tail, out)
    expected = DIFFERENCES[name](head, tail, np.arange(8), NumPy).astype(np.int32)
    np.testing.assert_array_equal(out, expected)


def test_a_difference_of_counters_stays_contiguous_and_a_small_term_does_not_wrap_it():
    def body(pointers, head, tail, out, addresses):
        lanes, base = tl.arange(0, 512), loaded(pointers, tl.int8)
        tl.store(addresses + lanes, (base + (head + lanes - tail)).to(tl.int64))
        tl.store(tl.multiple_of(untraced(out), 16) + (head + lanes - tail), 2.0, head < 0)

    out, addresses = np.zeros(512, np.float32), np.zeros(512, np.int64)
    ptx = launch(body, np.zeros(1, np.int64), 2**31 - 16, -32, out, addresses).asm["ptx"]
    np.testing.assert_array_equal(addresses, 2**31 + 16 + np.arange(512))
    assert "st.global.v4.b32" in ptx


@pytest.fixture(params=["a large array", "a loaded pointer"])
def far(request):
    """An argument, and what makes a pointer of it. Nothing is read there: the address is the result."""
    if request.param == "a loaded pointer":
        return np.zeros(1, np.int64), lambda table: loaded(table, tl.int8)
    request.getfixturevalue("emulated")  # which copies nothing
    return np.zeros(2**31, np.int8), lambda array: array


STRIDE, COLUMNS = 1_000_000_007, 1009
ROWS = np.array([5, 0, 3, 9, 4, 7])
# Each is given int32 rows, a stride and a count of columns, or the same as int64 in NumPy.
OFFSETS = {
    "a loaded row": (lambda r, s, c: r * s + 3, None),
    "a literal stride": (lambda r, s, c: r * STRIDE, None),
    "a page": (lambda r, s, c: (r << 29) + 5, None),
    "a page and a place in it": (lambda r, s, c: r * s << 2 | 3, None),
    "packed pairs": (lambda r, s, c: (r * s + 1) // 2, None),
    "packed by a shift": (lambda r, s, c: (r * s + 1) >> 1, None),
    "taken apart": (lambda r, s, c: r * s // c * (c + 7) + r * s % c, None),
    "aligned": (lambda r, s, c: (r * s + 15) & -16, None),
    "a neighbour": (lambda r, s, c: r * s ^ 1, None),
    "reflected": (lambda r, s, c: tl.abs(c - r * s), lambda r, s, c: abs(c - r * s)),
    "clamped": (lambda r, s, c: tl.minimum(r * s, 6 * s), lambda r, s, c: np.minimum(r * s, 6 * s)),
    "chosen": (lambda r, s, c: tl.where(r > 3, r * s, c), lambda r, s, c: np.where(r > 3, r * s, c)),
    "a ring": (lambda r, s, c: r * s % (s.to(tl.int64) * 5 + 1), lambda r, s, c: r * s % (s * 5 + 1)),
    "the most": (lambda r, s, c: tl.max(r * s) + r, lambda r, s, c: (r * s).max() + r),
    "the least": (lambda r, s, c: tl.min((r + 3) * s) + r, lambda r, s, c: ((r + 3) * s).min() + r),
    "the most, with its place": (
        lambda r, s, c: sum(tl.max(r * s, 0, return_indices=True), r),
        lambda r, s, c: (r * s).max() + r.argmax() + r,
    ),
    "running lengths": (lambda r, s, c: tl.cumsum(r * 0 + s), lambda r, s, c: np.cumsum(r * 0 + s)),
    "sorted": (lambda r, s, c: tl.sort(r * s), lambda r, s, c: np.sort(r * s)),
    "gathered": (lambda r, s, c: tl.gather(r * s, r % 6, 0), lambda r, s, c: (r * s)[r % 6]),
    "transposed": (
        lambda r, s, c: tl.ravel(tl.trans(tl.reshape(r * s, (2, 3)))),
        lambda r, s, c: (r * s).reshape(2, 3).T.ravel(),
    ),
    "joined": (lambda r, s, c: tl.split(tl.join(r, r * s))[1], lambda r, s, c: r * s),
}


@pytest.mark.parametrize("name", OFFSETS)
def test_an_offset_is_exact(far, name):
    (argument, pointer), (offset, meaning) = far, OFFSETS[name]

    def body(array, rows, out, stride, columns):
        base, lanes = pointer(array), tl.arange(0, len(ROWS))
        moved = base + offset(tl.load(rows + lanes), stride, columns)
        tl.store(out + lanes, moved.to(tl.int64) - base.to(tl.int64))

    out = np.zeros(len(ROWS), np.int64)
    launch(body, argument, ROWS.astype(np.int32), out, STRIDE, COLUMNS)
    np.testing.assert_array_equal(out, (meaning or offset)(ROWS, STRIDE, COLUMNS))


POSITIONS = {
    "a ring": lambda t, row, at, s, c: t.rem(row * s + at, c),
    "long rows": lambda t, row, at, s, c: t.div(row * s + at, 128256),
    "pages": lambda t, row, at, s, c: (row * s + at >> 16) * 70000,
    "a run-time shift": lambda t, row, at, s, c: row * s + at >> (c & 3),
    "a run-time alignment": lambda t, row, at, s, c: row * s + at & -(c + 15),
    "a literal stride": lambda t, row, at, s, c: t.div(row * STRIDE + at, 2),
    "tested for its sign": lambda t, row, at, s, c: t.where(row * STRIDE + at >= 0, row * STRIDE + at, 0),
    "joined by |": lambda t, row, at, s, c: row << 29 | at,
    "a distance": lambda t, row, at, s, c: t.div(t.abs(row - 7) * s, 2),
}


def test_a_row_times_a_stride_plus_a_column_is_exact(far):
    argument, pointer = far

    def body(array, out, stride, columns):
        base, at = pointer(array), tl.arange(0, 8)
        for place, offset in enumerate(POSITIONS.values()):
            row = tl.program_id(0) + at + place  # so that no two offsets share a value
            moved = base + offset(Tiles, row, at, stride, columns)
            tl.store(out + place * 8 + at, moved.to(tl.int64) - base.to(tl.int64))

    out, at = np.zeros((len(POSITIONS), 8), np.int64), np.arange(8)
    launch(body, argument, out, STRIDE, COLUMNS)
    for place, (name, offset) in enumerate(POSITIONS.items()):
        np.testing.assert_array_equal(out[place], offset(NumPy, at + place, at, STRIDE, COLUMNS), name)


@pytest.mark.parametrize(
    ("multiplier", "divisor", "dtype"),
    [(STRIDE, 1 << 22, np.int32), (STRIDE + 1, 1 << 22, np.int64), (STRIDE, COLUMNS, np.int64)],
)
def test_the_values_of_arguments_tell_a_hash_from_an_index(multiplier, divisor, dtype):
    def body(pointers, rows, out, multiplier, divisor):
        at = tl.arange(0, len(ROWS))
        offset = (tl.load(rows + at) * multiplier + 12345) // divisor
        tl.store(out + at, (loaded(pointers, tl.int8) + offset).to(tl.int64))

    out = np.zeros(len(ROWS), np.int64)
    launch(body, np.zeros(1, np.int64), ROWS.astype(np.int32), out, multiplier, divisor)
    np.testing.assert_array_equal(out, NumPy.div(ROWS.astype(dtype) * multiplier + 12345, divisor))


def test_a_remainder_that_may_be_negative_wraps():
    def body(pointers, out, stride, n):
        at = tl.arange(0, 8)
        tl.store(out + at, (loaded(pointers, tl.int8) + n + (at * stride + at) % n).to(tl.int64))

    out, at = np.zeros(8, np.int64), np.arange(8, dtype=np.int32)
    launch(body, np.zeros(1, np.int64), out, STRIDE, SLOTS)
    np.testing.assert_array_equal(out, SLOTS + np.fmod(at * STRIDE + at, SLOTS))


@ptxtile.jit
def string_hash(pointers, out, length, n):
    base, h = tl.load(pointers).to(tl.pointer_type(tl.int8)), tl.arange(0, 8)
    for letter in range(length):
        h = h * 31 + letter
    tl.store(out + tl.arange(0, 8), (base + h // n).to(tl.int64))


def test_a_polynomial_hash_in_a_loop_wraps():
    out, h = np.zeros(8, np.int64), np.arange(8, dtype=np.int32)
    string_hash[(1,)](np.zeros(1, np.int64), out, 10, 1 << 22)
    for letter in range(10):
        h = h * 31 + letter
    np.testing.assert_array_equal(out, NumPy.div(h.astype(np.int64), 1 << 22))


def test_an_index_is_printed_whole(emulated, capfd):
    def body(out, first):
        at = first * LENGTH + tl.arange(0, 2)
        tl.store(untraced(out) + at, 0, mask=first < 0)
        tl.device_print("at", at)

    launch(body, np.zeros(1, np.int8), 2**25)
    assert f"at: {2**31 + 1}\n" in capfd.readouterr().out


USES = [
    lambda t, at, c, m: at,
    lambda t, at, c, m: t.rem(at, c),
    lambda t, at, c, m: t.div(at, c),
    lambda t, at, c, m: at - t.div(at, c) * c,
    lambda t, at, c, m: t.rem(at + 1, c),
    lambda t, at, c, m: t.rem(at - c, 7),
    lambda t, at, c, m: t.rem(at, c * m),
    lambda t, at, c, m: at * 2 + 1,
    lambda t, at, c, m: t.rem((at + 1) << 2, c),
    lambda t, at, c, m: t.div(at + c - 1, c),
    lambda t, at, c, m: t.div(at, c) * c + t.rem(at, c),
    lambda t, at, c, m: at >> 7 << 7,
    lambda t, at, c, m: at ^ c,
    lambda t, at, c, m: at >> 20,
    lambda t, at, c, m: at < c * m,
    lambda t, at, c, m: c * m - at,
    lambda t, at, c, m: at >= 0,
    lambda t, at, c, m: t.to(at, "float64"),
    lambda t, at, c, m: t.to(at, "uint64"),
    lambda t, at, c, m: t.where(at & 1 == 0, at, -1),
    lambda t, at, c, m: t.maximum(at, c),
    lambda t, at, c, m: t.min(at),
    lambda t, at, c, m: t.sum(t.where(at & 63 == 40, at, 0)),
    lambda t, at, c, m: t.to(at, "int32"),
    lambda t, at, c, m: t.to(murmur(at, 0), "int64") if t is Tiles else murmur(at.astype("int32"), 0),
    lambda t, at, c, m: at * GOLDEN > 0 if t is Tiles else at.astype("int32") * GOLDEN > 0,
]


@pytest.mark.parametrize("first", [3, 2**25 - 1, 2**25, 2**26 + 5])
def test_an_index_has_one_value_in_all_its_uses(far, first):
    (argument, pointer), rows = far, 2**31 // COLUMNS + 1

    def body(array, out, first, columns, rows):
        lanes = tl.arange(0, LENGTH)
        at = (first + tl.program_id(0)) * LENGTH + lanes + 32
        tl.store(pointer(array) + at, 0, mask=columns < 0)
        for row, use in enumerate(USES):
            tl.store(out + row * LENGTH + lanes, use(Tiles, at, columns, rows))

    out = np.zeros((len(USES), LENGTH), np.int64)
    launch(body, argument, out, first, COLUMNS, rows)
    at = first * LENGTH + np.arange(LENGTH) + 32
    for row, use in enumerate(USES):
        np.testing.assert_array_equal(out[row], use(NumPy, at, COLUMNS, rows), f"use {row}")


@ptxtile.jit
def walk(array, out, step, count, pointer: tl.constexpr, HOW: tl.constexpr):
    base, at, last = pointer(array), tl.arange(0, 4), tl.arange(0, 4)
    if HOW == "carried":
        for _ in range(count):
            tl.store(base + at, 0, mask=count < 0)
            last = at
            at += step
    elif HOW == "counted":
        for start in range(0, count * step, step):
            tl.store(base + start + at, 0, mask=count < 0)
            last = start + at
    else:
        while tl.min(at) < count * step:
            tl.store(base + at, 0, mask=count < 0)
            if count > 0:
                last = at
            at += step
    tl.store(out + tl.arange(0, 4), last)


@pytest.mark.parametrize("how", ["carried", "counted", "while"])
def test_an_index_stays_exact_through_loops_and_branches(far, how):
    out = np.zeros(4, np.int64)
    walk[(1,)](far[0], out, STRIDE, 6, far[1], how)
    np.testing.assert_array_equal(out, 5 * STRIDE + np.arange(4))


def test_the_start_of_a_tile_is_exact_when_only_its_parts_are_addresses(far):
    argument, pointer = far

    def body(array, out, first, stride):
        base, lanes = pointer(array), tl.arange(0, LENGTH)
        at = (first + tl.program_id(0)) * LENGTH + lanes
        tl.store(out + lanes, (base + (at >> 16) * stride + (at & 65535)).to(tl.int64) - base.to(tl.int64))

    out, at = np.zeros(LENGTH, np.int64), 2**31 + np.arange(LENGTH)
    launch(body, argument, out, 2**25, 70000)
    np.testing.assert_array_equal(out, (at >> 16) * 70000 + (at & 65535))


@pytest.mark.parametrize("is_product", [False, True])
def test_a_mask_that_counts_up_to_a_large_size_is_exact(is_product):
    def body(out, first, columns, rows, size):
        lanes = tl.arange(0, LENGTH)
        mask = (first + lanes) * columns < (rows * columns if is_product else size)
        tl.store(untraced(out) + lanes, 1, mask=mask)

    out, first = np.zeros(LENGTH, np.int8), 2**31 // COLUMNS - 9
    launch(body, out, first, COLUMNS, first + 20, (first + 20) * COLUMNS)
    np.testing.assert_array_equal(out, np.arange(LENGTH) < 20)


def test_a_small_part_of_a_sum_that_wraps_is_no_index():
    def body(out, seed):
        at = tl.program_id(0) * LENGTH + tl.arange(0, LENGTH)
        tl.store(untraced(out) + at, 1, mask=(seed + at) // 256 < 5)

    out = np.zeros(LENGTH, np.int8)
    launch(body, out, 2**31 - 20)
    np.testing.assert_array_equal(out, np.arange(LENGTH) >= 20)


def test_an_unrelated_array_changes_nothing(emulated):
    def body(other, out, start):
        lanes = tl.arange(0, LENGTH)
        tl.store(other + tl.program_id(0) * LENGTH + lanes, 1)
        tl.store(out + lanes, (start + lanes) // 3, mask=start + lanes != 5)

    for size in (LENGTH, 2**31):
        out = np.zeros(LENGTH, np.int64)
        launch(body, np.zeros(size, np.int8), out, 2**31 - 9)
        np.testing.assert_array_equal(out, NumPy.div((2**31 - 9 + np.arange(LENGTH)).astype(np.int32), 3))
