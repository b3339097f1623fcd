"""Every value that an operation can give lies in the interval that is worked out for it."""

import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ptxtile.ir import ops, types
from ptxtile.ir.folding import fold_integers
from ptxtile.ranges import Formula, evaluate

BINARY = [ops.ADD, ops.SUB, ops.MUL, ops.DIV, ops.REM, ops.MIN, ops.MAX]
BINARY += [ops.AND, ops.OR, ops.XOR, ops.SHL, ops.SHR]


def intervals(low, high):
    starts = st.integers(low, high) | st.integers(max(low, -8), 8)
    return st.builds(lambda start, more: (start, min(high, start + more)), starts, st.integers(0, 9))


def members(*given):
    return itertools.product(*(range(low, high + 1) for low, high in given))


@pytest.mark.parametrize(("element", "limits"), [(types.int8, (-128, 127)), (types.uint8, (0, 255))])
@pytest.mark.parametrize("kind", [*BINARY, ops.NEG, ops.ABS], ids=repr)
@given(st.data())
def test_arithmetic(kind, element, limits, data):
    operands = [data.draw(intervals(*limits)) for _ in range(1 + (kind in BINARY))]
    low, high = evaluate(Formula(kind.name, tuple(range(len(operands))), limits), operands)
    for numbers in members(*operands):
        bits = fold_integers(kind, element, [element.encode(each) for each in numbers])
        assert bits is None or low <= element.decode(bits) <= high


@given(intervals(-40, 40), intervals(-40, 40), intervals(-9, 9))
def test_loops(start, stop, step):
    index, trips = (
        evaluate(Formula(name, (0, 1, 2), (-128, 127)), [start, stop, step]) for name in ("index", "trips")
    )
    for loop in (range(*bounds) for bounds in members(start, stop, step) if bounds[2]):
        assert trips[0] == 0 <= len(loop) <= trips[1]
        assert all(index[0] <= each <= index[1] for each in loop)
