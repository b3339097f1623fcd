"""The Python that kernels are written in: names, branches, loops, helpers and what lies outside them."""

import collections
import importlib.util
import linecache
import math
import types

import numpy as np
import pytest

import ptxtile
import ptxtile.language as tl
from ptxtile import jit


@jit
def put(out, *values):
    for i in tl.static_range(len(values)):
        tl.store(out + i, values[i])


def run(kernel, *arguments, **options):
    """What a kernel writes through its first argument."""
    out = np.full(16, math.nan)
    kernel[(1,)](out, *arguments, **options)
    return out[~np.isnan(out)].tolist()


def test_constexprs_follow_python_and_assigned_numbers_follow_c():
    @jit
    def kernel(out, N: tl.constexpr):
        HALF: tl.constexpr = -N // 2
        n = -N
        c, x = 2.0, tl.zeros([1], tl.bfloat16)
        tl.static_assert((x * 2.0).dtype == tl.bfloat16 and (x * c).dtype == tl.float32)
        tl.static_assert(f"{N:02d}{'x'!r}" == "07'x'" and N.value == 7 and isinstance(N, tl.constexpr))
        put(out, HALF, n // 2, 2**N, int(math.log2(N + 1)), float("-inf"), min(N, 3), max(n, -9, -8))
        put(out + 7, ptxtile.next_power_of_2(N), ptxtile.cdiv(n, -2), tl.standard._log2(N + 1), math.pi)

    assert run(kernel, 7) == [-4, -3, 128, 3, -math.inf, 3, -7, 8, 5, 3, math.pi]


def test_boolean_operators():
    @jit
    def kernel(out, a, b, missing, OFF: tl.constexpr):
        put(out, a > 0 and b > 0, a > 0 or b > 0, not a > 0, OFF and undefined, OFF or a)  # noqa: F821
        put(out + 5, missing is None, a is not None, missing is not None and tl.load(missing) > 0)

    assert run(kernel, 5, -5, None, False) == [0, 1, 0, 0, 5, 1, 1, 0]


@pytest.mark.parametrize(("n", "expected"), [(-3, [0, 1, 2, 3]), (0, [6, 2, 2, 0]), (9, [12, 3, 8, 9])])
def test_run_time_branches(n, expected):
    @jit
    def kernel(out, n, MODE: tl.constexpr = "on"):
        tile, pair = tl.zeros([4], tl.int32), (1, 2)
        if n < 0:
            kind = 1
        elif n == 0:
            tile, kind = tl.arange(0, 4), 2
        else:
            tile += 3
            kind = 3
            pair = (pair[0], pair[1] * 4)
        if MODE != "on":
            raise ValueError("never compiled")
        put(out, tl.sum(tile), kind, pair[1], n if n > 0 else -n)

    assert run(kernel, n) == expected


def test_only_one_arm_of_a_conditional_expression_runs():
    @jit
    def kernel(out, x, n):
        put(out, tl.load(x + n) if n < 2 else 0.0)

    assert run(kernel, np.float32([4, 5]), 1 << 28) == [0]


@pytest.mark.parametrize("bounds", [(0, 10, 3), (10, 0, -4), (5, 5, 2), (5, 9, -2), (-7, 2**31 - 1, 2**30)])
def test_ranges_follow_python_and_keep_their_index(bounds):
    @jit
    def kernel(out, start, stop, step):
        total, count = tl.zeros([], tl.int64), 0
        for i in range(start, stop, step):
            total += i
            count += 1
        put(out, total, count, i)

    steps = range(*bounds)
    assert run(kernel, *bounds) == [sum(steps), len(steps), steps[-1] if steps else bounds[0]]


def test_index_types():
    @jit
    def kernel(out, n):
        total = 0
        for i in tl.range(n.to(tl.int64), num_stages=2, loop_unroll_factor=2, flatten=True):
            tl.static_assert(i.dtype == tl.int64)
            total += i.to(tl.int32)
        for i in range(n.to(tl.uint32), 0, -1):
            tl.static_assert(i.dtype == tl.uint32)
            total += 100
        for i in tl.static_range(3, 0, -2):
            SIZE: tl.constexpr = i * 2
            total += 1000 * tl.sum(tl.full([SIZE], 1, tl.int32))
        put(out, total)

    assert run(kernel, 5) == [8510]


def test_the_name_of_an_index_may_be_reused():
    @jit
    def kernel(out, n):
        _, total = tl.arange(0, 4), 0
        for j in tl.static_range(2):
            total += j
        for k in range(n):
            for j in tl.static_range(4):
                total += j
            for _ in range(2):
                total += 10
            k = tl.full([4], k, tl.int32)
            total += 100 * tl.sum(k)
        put(out, total, k, tl.cdiv(9, 2).to(tl.int64))

    assert run(kernel, 3) == [1279, 2, 5]


def test_nested_loops_carry_what_they_set():
    @jit
    def kernel(out, n, bias, HAS_BIAS: tl.constexpr):
        a, b, rounds = 0, 1, 0
        while tl.condition(a < n, disable_licm=True):
            for _ in range(2):
                a, b = b, a + b
                if HAS_BIAS:
                    bias += 1
            rounds += 1
        while HAS_BIAS:
            tl.store(bias, 0)
        put(out, a, b, rounds)

    assert run(kernel, 20, None, False) == [21, 34, 4]


@jit
def classify(n):
    if n < 0:
        return -1, 0.5
    scaled = n * 2
    if n > 10:
        if n % 2 == 0:
            return scaled, 1.5
        scaled += 1
    elif n != 3:
        scaled -= 1
    else:
        return 0, 2.5
    for k in tl.static_range(4):
        if scaled == 2 * k + 1:
            return 100 + k, 3.5
        scaled += 0
    return scaled, 4.5


def test_early_returns():
    @jit
    def kernel(out, stop):
        program = tl.program_id(0)
        if program >= stop:
            return
        for _ in range(2):
            value, path = classify(program - 1)
            put(out + 2 * program, value, path)
        if program == 0:
            tl.store(out, 77)
            return
        tl.store(out + 2 * program, tl.load(out + 2 * program) + 1000)

    out = np.zeros((16, 2))
    kernel[(16,)](out, 14)
    expected = [list(classify_in_python(n)) for n in range(-1, 13)]
    assert out.tolist() == [
        [77, 0.5],
        *[[value + 1000, path] for value, path in expected[1:]],
        [0, 0],
        [0, 0],
    ]


classify_in_python = types.FunctionType(
    classify.fn.__code__, {"tl": types.SimpleNamespace(static_range=range)}
)
Point = collections.namedtuple("Point", "x y")
SCALE = tl.constexpr(3)
PLAIN = 10


@jit
def scaled(x, by=PLAIN, *, plus: tl.constexpr = 0):
    """A default may be any global."""
    return x * by + plus


@jit
def factorial(N: tl.constexpr):
    if N == 0:
        return 1
    else:
        return N * factorial(N - 1)


@ptxtile.constexpr_function
def halved(sizes):
    return [size // 2 for size in sizes]


def test_helpers_tuples_and_closures():
    captured = tl.constexpr(1000)

    @jit
    def kernel(out, apply, arrays, at):
        point = Point(x=at.y, y=scaled(2))
        doubled = [2 * tl.load(array) for array in arrays]
        (first, second), rest = doubled, [*point, 7][1:]
        tile = tl.zeros(halved([4, 6]) + [1], tl.int32)  # noqa: RUF005
        put(out, point.x, *rest, first + second, apply(2, by=SCALE, plus=captured), factorial(5), tile.numel)
        put(out + 7, len(tile.shape), hasattr(tile, "dtype"), getattr(point, "z", 9), tile.type.shape[1])

    arrays = (np.int32([1]), np.float32([0.25]))
    assert run(kernel, scaled, arrays, Point(5, 6)) == [6, 20, 7, 2.5, 1006, 120, 6, 3, 1, 9, 3]


@ptxtile.aggregate
class Mean:
    total: tl.tensor
    count: tl.tensor
    WEIGHT: tl.constexpr = 2

    @jit
    def plus(self, value):
        return Mean(self.total + value * self.WEIGHT, self.count + 1, self.WEIGHT)

    @staticmethod
    @jit
    def empty():
        return Mean(tl.zeros([], tl.int32), count=tl.zeros([], tl.int32))


def test_aggregates_pass_through_loops_and_branches():
    @jit
    def kernel(out, n):
        mean = Mean.empty()
        for i in range(n):
            if i % 2:
                mean = mean.plus(i)
        put(out, mean.total, mean.count)

    assert run(kernel, 6) == [18, 3]


def test_an_argument_of_one_is_an_int32_that_may_size_a_tile():
    @jit
    def kernel(out, n):
        tl.static_assert((tl.zeros([1], tl.bfloat16) * n).dtype == tl.float32)
        tl.static_assert(n == 1)
        put(out, n.to(tl.int64), (n - 2) // 2, tl.arange(0, n * 4).numel)

    assert run(kernel, 1) == [1, 0, 4]


def load(path, text, encoding="utf-8"):
    path.write_bytes(text.encode(encoding))
    spec = importlib.util.spec_from_file_location(path.stem, path)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


LIBRARY = """
import ptxtile, ptxtile.language as tl
A, B, settings = tl.constexpr(1), 10, None
class Sizes:
    D = 1000
@ptxtile.constexpr_function
def read_b():
    return B
@ptxtile.jit
def helper():
    return 0
@ptxtile.jit
def other():
    return 20000
@ptxtile.jit
def kernel(out):
    tl.store(out, A + read_b() + settings.C + Sizes.D + helper())
"""


def test_whatever_a_kernel_read_may_change(tmp_path):
    library = load(tmp_path / "library.py", LIBRARY)
    library.settings = types.ModuleType("settings")
    library.settings.C = 100
    seen = run(library.kernel)
    changes = [(library, "A", tl.constexpr(2)), (library, "B", 20), (library.settings, "C", 200)]
    for owner, name, value in [*changes, (library.Sizes, "D", 2000), (library, "helper", library.other)]:
        setattr(owner, name, value)
        seen += run(library.kernel)
    assert seen == [1111, 1112, 1122, 1222, 2222, 22222]


def test_a_closure_variable_may_change():
    value = tl.constexpr(1)

    @jit
    def kernel(out):
        tl.store(out, value)

    first = run(kernel)
    value = tl.constexpr(2)
    assert first + run(kernel) == [1, 2]


AWKWARD = '''import ptxtile, ptxtile.language as tl
class Holder:
\t@staticmethod
\t@ptxtile.jit(
\t)
\tdef kernel(
out,
\t):
\t\t"""Déjà vu,
at the margin."""
# a comment at the margin

\t\ttl.store(out, (1 +
2))
\t\treturn
\t\t"""never
compiled"""
\tafter = 1
'''


def test_files_as_people_save_them(tmp_path):
    path = tmp_path / "awkward.py"
    module = load(path, AWKWARD.replace("\n", "\r\n"), "utf-8-sig")
    path.write_text("edited after the import")
    assert run(module.Holder.kernel) == [3]


def test_a_notebook_cell(monkeypatch):
    cell, names = "@jit\ndef kernel(out):\n    tl.store(out, 4)", {"jit": jit, "tl": tl}
    monkeypatch.setitem(linecache.cache, "<cell-1>", (len(cell), None, cell.splitlines(True), "<cell-1>"))
    exec(compile(cell, "<cell-1>", "exec"), names)
    assert run(names["kernel"]) == [4]
