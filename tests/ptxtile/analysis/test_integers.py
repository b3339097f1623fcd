"""The integer analysis, asked directly about IR that is built here."""

import itertools
import random

import pytest

from ptxtile.analysis.integers import IntegerAnalysis
from ptxtile.analysis.integers.affine import LoopStride
from ptxtile.analysis.integers.axis_rules import AxisInfos
from ptxtile.analysis.integers.indices import Indices
from ptxtile.analysis.integers.on_demand import OnDemand
from ptxtile.diagnostics import Span
from ptxtile.ir import Block, Function, Value, ops, types
from ptxtile.ir.folding import fold_integers
from ptxtile.ir.printer import format_function
from ptxtile.passes.simplify import Simplifier
from ptxtile.plan import Argument, Term

DEEP = 3000  # well past Python's limit on recursion


class Kernel:
    """Takes a pointer to float32, `p`, and two int32: `n`, a nonnegative multiple of 16, and `m`."""

    def __init__(self):
        pointer, span = types.pointer(types.float32), Span("kernel.py", 1)
        arguments = [
            Argument(0, "p", pointer, 16),
            Argument(1, "n", types.int32, 16, nonnegative=True),
            Argument(2, "m", types.int32),
        ]
        self.p, self.n, self.m = values = [Value(each.element, ()) for each in arguments]
        self.function = Function("kernel", arguments, Block(values), span)
        self.b = Simplifier(self.function.body, span)
        self.pid = self.b(ops.PROGRAM_ID, axis=0)

    def __call__(self, kind, *operands):
        shape = max(each.shape for each in operands if isinstance(each, Value))
        values = (self.b.constant(each, types.int32) if isinstance(each, int) else each for each in operands)
        return self.b(kind, *(self.b.broadcast(each, shape) for each in values))

    def lanes(self, size=8):
        return self.b(ops.ARANGE, size=size)

    def loop(self, bounds, carried, body):
        """`body` takes the index and the carried values, and gives their updates."""
        bounds = [self.b.constant(each, types.int32) if isinstance(each, int) else each for each in bounds]
        with self.b.region([(types.int32, ()), *((each.element, each.shape) for each in carried)]) as region:
            region.yields = list(body(*region.arguments))
        return self.b.add(ops.FOR, *bounds, *carried, regions=[region])

    @property
    def integers(self):
        return IntegerAnalysis(self.function)


@pytest.fixture
def k():
    return Kernel()


def test_contiguity_divisibility_and_constancy(k):
    at = k(ops.ADD, k(ops.MUL, k.pid, 64), k.lanes())
    pointer, mask, pairs = k(ops.OFFSET, k.p, at), k(ops.LT, at, k.m), k(ops.SHR, k.lanes(), 1)
    aligned_mask = k(ops.LT, at, k.n)
    info = k.integers.axis_info
    assert (info[at].steps, info[at].divisibility) == ((1, 2, 4), 64)
    assert (list(info[pointer].contiguity(4)), info[pointer].divisibility) == ([1, 2, 4], 16)
    assert (info[mask].constancy, info[mask].monotone, info[aligned_mask].constancy) == (0, 7, 7)
    assert info[pairs].constancy == 1


def test_only_an_optimistic_analysis_follows_a_run_through_a_remainder(k):
    folded = k(ops.REM, k(ops.ADD, k(ops.MUL, k.m, 8), k.lanes()), k.n)
    optimistic = IntegerAnalysis(k.function, optimistic=True).axis_info
    assert optimistic[folded].steps == (1, 2, 4) and not optimistic.is_sound()
    assert k.integers.axis_info[folded].steps == (None,) * 3


@pytest.mark.parametrize("seed", range(40))
def test_every_answer_is_true_of_the_values(k, seed):
    rng, m = random.Random(seed), random.Random(seed).choice([-7, 3, 2**31 - 4])
    kinds = [ops.ADD, ops.SUB, ops.MUL, ops.DIV, ops.REM, ops.MIN, ops.AND, ops.SHL, ops.SHR]
    known = {k.lanes(): list(range(8)), k.b.broadcast(k.n, (8,)): [48] * 8, k.b.broadcast(k.m, (8,)): [m] * 8}
    for _ in range(12):
        kind, left, right = (
            rng.choice(kinds),
            rng.choice(list(known)),
            rng.choice([*known, 1, 2, 4, 16, 2**30]),
        )
        pairs = zip(known[left], known.get(right) or [right] * 8, strict=True)
        bits = [fold_integers(kind, types.int32, list(map(types.int32.encode, pair))) for pair in pairs]
        if None not in bits:
            known[k(kind, left, right)] = list(map(types.int32.decode, bits))
    integers = k.integers
    for value, numbers in known.items():
        info, (low, high) = integers.axis_info[value], integers.intervals.bounds(value)
        assert low <= min(numbers) <= max(numbers) <= high
        for index, number in enumerate(numbers):
            steps = [(1 << place, step) for place, step in enumerate(info.steps) if step is not None]
            assert (number - sum(step for bit, step in steps if index & bit)) % info.divisibility == 0
            assert all(
                (number - numbers[index ^ bit] - step) % 2**32 == 0 for bit, step in steps if index & bit
            )


def test_bounds_rest_on_no_argument_s_sign(k):
    clamped, nibble = k(ops.MIN, k.n, 5), k(ops.SUB, k(ops.AND, k.m, 15), 8)
    intervals = k.integers.intervals
    assert (intervals.bounds(clamped), intervals.bounds(nibble)) == ((-(2**31), 5), (-8, 7))
    assert intervals.always[intervals.as_signed(clamped)] == (0, 5)


def test_a_loop_s_variable_keeps_only_what_every_iteration_has(k):
    starts = [k.lanes(), k.lanes(), k.lanes()]
    first, second, third = k.loop(
        (0, k.m, 1), starts, lambda _, a, b, c: (b, k(ops.MUL, b, 3), k(ops.ADD, c, 32))
    )
    info = k.integers.axis_info
    assert info[first].steps == info[second].steps == (None,) * 3
    assert (info[third].steps, info[third].divisibility) == ((1, 2, 4), 32)


def visits(monkeypatch, build, size):
    counter, result = itertools.count(), AxisInfos._result
    with monkeypatch.context() as patch:
        patch.setattr(AxisInfos, "_result", lambda self, op: (next(counter), result(self, op))[1])
        build(k := Kernel(), size)
        assert k.integers.axis_info
    return next(counter)


def nest(k, depth, tile=None):
    tile = tile or k.lanes()
    return (
        k.loop((0, k.m, 1), [tile], lambda _, at: nest(k, depth - 1, at)) if depth else [k(ops.ADD, tile, 1)]
    )


def shift_register(k, length):
    def body(_, *tiles):
        return [k(ops.ADD, tile, 64) for tile in (*tiles[1:], k(ops.MUL, tiles[-1], k.m))]

    k.loop((0, k.m, 1), [k.lanes()] * length, body)


@pytest.mark.parametrize("build", [nest, shift_register])
def test_the_work_grows_as_the_program_does(monkeypatch, build):
    assert visits(monkeypatch, build, 60) <= 2.2 * visits(monkeypatch, build, 30)


def test_no_answer_depends_on_depth(k):
    small, strided = k(ops.AND, k.m, 1), k(ops.MUL, k.lanes(), k.n)
    for _ in range(DEEP):
        small, strided = k(ops.ADD, small, 1), k(ops.ADD, strided, k.lanes())
    integers = k.integers
    assert integers.intervals.bounds(small) == (DEEP, DEEP + 1)
    assert integers.affine.slopes(strided)[0] == (Term(DEEP), Term(1, (1,)))


def test_a_shared_operand_is_visited_once():
    values, asked = [Value(types.int32, ()) for _ in range(DEEP)], []
    before = dict(zip(values[1:], values, strict=False))

    def rule(value):
        asked.append(value)
        return (yield before[value]) + (yield before[value]) if value in before else 1

    assert OnDemand(rule)[values[-1]] == 2 ** (DEEP - 1) and len(asked) == DEEP


def test_a_stride_too_long_for_a_launch_to_evaluate_is_unknown(k):
    stride = k(ops.ADD, k.n, k.m)
    short = k(ops.MUL, k.lanes(), k(ops.MUL, stride, k.n))
    for _ in range(30):
        stride = k(ops.MUL, stride, stride)
    long, affine = k(ops.MUL, k.lanes(), stride), k.integers.affine
    assert affine.slopes(short)[0] == (Term(1, (1, 1)), Term(1, (1, 2))) and affine.slopes(long) is None


@pytest.mark.parametrize(
    ("step", "trips", "stride", "are_disjoint"),
    [
        (8, None, LoopStride(32, 2**34), True),
        (24, None, LoopStride(96, 2**34), True),
        (4, None, LoopStride(16, 2**34), False),
        (9, 100, LoopStride(36), True),
        (2**30 + 1, None, LoopStride(2**32 + 4, 2**34), False),  # iterations 0 and 4 overlap
    ],
)
def test_iterations_are_disjoint_unless_an_offset_comes_round(k, step, trips, stride, are_disjoint):
    pointers = []

    def body(index):
        pointers.append(k(ops.OFFSET, k.p, k(ops.ADD, k(ops.MUL, index, step), k.lanes())))
        return []

    k.loop((0, trips or k.m, 1), [], body)
    loop, affine = k.function.body.ops[-1], k.integers.affine
    assert affine.loop_stride(loop, pointers[0]) == stride
    assert affine.iterations_are_disjoint(loop, pointers[0]) == are_disjoint


def test_the_search_for_indices_stops_where_a_hash_is_cut_down(k):
    row, scrambled, bound = k(ops.MUL, k.lanes(), k.n), k(ops.MUL, k.lanes(), k.m), k(ops.MUL, k.n, k.m)
    slot = k(ops.REM, scrambled, 7)
    offset = k(ops.ADD, k(ops.DIV, row, 2), slot)
    column, rehashed, _ = k(ops.REM, row, 7), k(ops.MUL, row, 31), k(ops.LT, offset, bound)
    indices = Indices(k.integers, [k(ops.OFFSET, k.p, offset).op], [])
    assert all(each in indices.exact for each in (row, offset, column, bound))
    assert not any(each in indices.exact for each in (scrambled, slot, rehashed))


def test_it_only_reads(k):
    (at,) = nest(k, 2)
    pointer, before = k(ops.OFFSET, k.p, k(ops.REM, at, k.n)), format_function(k.function)
    integers = IntegerAnalysis(k.function, optimistic=True)
    assert integers.axis_info[pointer] and integers.intervals.bounds(at) and integers.affine.slopes(at)
    assert format_function(k.function) == before
