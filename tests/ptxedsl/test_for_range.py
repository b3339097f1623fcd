"""`for_range` gives the values that `range` gives, or says that it cannot."""

import itertools

import numpy as np
import pytest

from ptxedsl import Address, Kernel, KernelFault, Module, PtxError, b32, s16, s32, s64, special, u16, u32, u64

MOST_TRIPS = 9


def held_by(type):
    low = 0 if type.name[0] == "u" else -(2 ** (type.bits - 1))
    return range(low, low + 2**type.bits)


def counted(cases, types):
    """What a thread saw for each (start, stop, step). A bound with no type is a literal."""
    k = Kernel("count")
    thread = k.mov.u32(special.ctaid.x)
    given, seen = (k.mad.wide.u32(thread, 8 * size, k.pointer(f"p{size}")) for size in (3, MOST_TRIPS + 2))
    bounds = [
        k.ld.global_[type](Address(given, 8 * at)) if type else cases[0][at] for at, type in enumerate(types)
    ]
    trips = k.mov.u32(0)
    with k.for_range(*bounds) as index:
        k.add.u32(trips, 1, out=trips)
        k.st.global_.u64(k.mad.wide.u32(trips, 8, seen), k.cvt.s64[index.type](index))
        k.st.global_.u32(seen, trips)
        k.ret(when=k.setp.gt.u32(trips, MOST_TRIPS))
    out = np.zeros((len(cases), MOST_TRIPS + 2), np.uint64)
    Module.of(k).load()["count"][len(cases), 1](np.uint64([[b % 2**64 for b in case] for case in cases]), out)
    return [row[1 : 1 + row[0]].tolist() for row in out]


def expected(cases):
    return [[value % 2**64 for value in range(*case)[: MOST_TRIPS + 1]] for case in cases]


def edges(type):
    values = held_by(type)
    half = 2 ** (type.bits - 1)
    near = (
        values[0],
        values[0] + 3,
        -2,
        -1,
        0,
        1,
        5,
        half - 10,
        half - 1,
        half,
        half + 4,
        values[-1] - 4,
        values[-1],
    )
    return sorted({each for each in near if each in values})


@pytest.mark.parametrize(
    "types",
    [
        *itertools.product((s32, u32), repeat=3),
        (b32, b32, b32),
        (s16,) * 3,
        (u16, s16, s16),
        (s64,) * 3,
        (u64, s64, s64),
    ],
    ids=str,
)
def test_registers_at_the_ends_of_their_types(types):
    cases = [case for case in itertools.product(*map(edges, types)) if case[2]]
    # The others trap.
    cases = [
        case
        for case in cases
        if not range(*case) or case[1] - (case[2] > 0) + (case[2] < 0) in held_by(types[0])
    ]
    assert counted(cases, types) == expected(cases)


@pytest.mark.parametrize("type", [s32, u32, u64])
@pytest.mark.parametrize("step", [1, -1, 8, -3, 2**30, -(2**31)])
def test_literal_stops_and_steps(type, step):
    values = held_by(type)
    for stop in (values[0] - 1, values[0], 4, values[-1], values[-1] + 1):
        cases = [(start, stop, step) for start in edges(type)]
        assert counted(cases, (type, None, None)) == expected(cases)


@pytest.mark.parametrize(
    "case",
    [(0, 2**32, 2**30), (2**31 - 10, 2**31 + 99, 200), (5, 5, 1), (3, -(2**40), 1), (2**63, 2**64, 2**61)],
)
def test_literals_get_a_counter_that_holds_them(case):
    assert counted([case], (None, None, None)) == expected([case])


@pytest.mark.parametrize(
    ("case", "types"),
    [((-2, 3, 1), (None, u32, None)), ((5, -2, -1), (u32, None, None)), ((0, 2**32, 1), (s32, None, None))],
)
def test_a_literal_that_the_counter_cannot_reach_is_refused(case, types):
    with pytest.raises(PtxError, match="counter cannot hold"):
        counted([case], types)


@pytest.mark.parametrize(
    ("case", "types"),
    [((0, 2**31 + 1, 2**30), (s32, u32, None)), ((1, -2, -1), (u32, s32, None)), ((0, 4, 0), (s32,) * 3)],
)
def test_what_only_the_running_kernel_can_refuse_traps(emulated, case, types):
    with pytest.raises(KernelFault, match="trap"):
        counted([case], types)


def test_the_body_cannot_change_the_count():
    k = Kernel("k")
    stop, step, trips = k.mov.s32(6), k.mov.s32(2), k.mov.s32(0)
    with k.for_range(0, stop, step) as index:
        for register in (index, stop, step, trips):
            k.add.s32(register, 1, out=register)
    k.st.global_.s32(k.pointer("out"), trips)
    Module.of(k).load()["k"][1, 1](out := np.zeros(1, np.int32))
    assert out[0] == 3
