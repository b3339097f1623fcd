"""Constexprs that a kernel can tell apart never share code, in memory or on disk."""

import collections
import dataclasses
import decimal
import enum
import fractions
import functools
import types

import attrs
import ml_dtypes
import numpy as np
import pytest

import ptxtile
import ptxtile.language as tl
from ptxedsl import runtime
from ptxtile.frontend.fingerprints import fingerprint


class Number(int):
    pass


class Text(str):
    pass


class Half(float, enum.Enum):
    A = 0.5


class Level(enum.IntEnum):
    ONE = 1


@attrs.frozen
class Frozen:
    value: object


@dataclasses.dataclass(slots=True, eq=False)
class Slotted:
    value: object


@dataclasses.dataclass(frozen=True)
class Callable:
    value: object

    def __call__(self):
        return self.value


class Secretive:
    def __init__(self, value):
        self.value = value

    def __repr__(self):
        return "the same"

    def __eq__(self, other):
        return True

    def __hash__(self):
        return 0

    def __getstate__(self):
        return None


Pair = collections.namedtuple("Pair", "a b")

ALIKE = [
    (1, True, 1.0, Number(1), Level.ONE, 1 + 0j, fractions.Fraction(1), decimal.Decimal(1)),
    (0.0, -0.0, 0j, complex(0, -0.0)),
    (0.5, Half.A),
    (Number(2), Number(3)),
    ("a", Text("a"), Text("b"), b"a"),
    (decimal.Decimal("1.0"), decimal.Decimal("1.00")),
    (range(0), range(1, 1), slice(0), slice(0.0)),
    (frozenset({1}), frozenset({1.0}), {1}, {2}),
    ({"a": 1}, {"a": True}, {"a": np.int8(1)}, {"a": np.int64(1)}, collections.OrderedDict(a=1)),
    ({1: 2, 3: 4}, {3: 4, 1: 2}, {1: 3, 2: 4}),
    ((1, 2), Pair(1, 2), ((1,), 2), (1, (2,))),
    (collections.deque([1]), collections.deque([1.0]), bytearray(b"a"), bytearray(b"b")),
    ((ml_dtypes.bfloat16(1),), (ml_dtypes.bfloat16(2),)),
    (Frozen(1), Frozen(1.0), Slotted(1), Slotted(2), Callable(1), Callable(True)),
    (Secretive(1), Secretive(2), types.SimpleNamespace(value=1), types.SimpleNamespace(value=2)),
    (np.dtype("f4"), np.dtype(">f4"), np.float32, tl.float32, tl.pointer_type(tl.float32)),
    (functools.partial(max, 1), functools.partial(max, 2), lambda: 1, lambda: 2),
]


def shown(value):
    if isinstance(value, tuple) and not hasattr(value, "_fields"):
        return [*map(shown, value)]
    return type(value), repr(value), repr(getattr(value, "value", None))


@ptxtile.constexpr_function
def place_of(value, group):
    return [*map(shown, ALIKE[group])].index(shown(value))


def identify(out, VALUE: tl.constexpr, GROUP: tl.constexpr):
    tl.store(out, place_of(VALUE, GROUP))


def launched(kernel, *arguments):
    """What three launches store: on a GPU the third goes through a generated launcher."""
    outputs = [runtime.to_device(np.full(1, -1, np.int32)) for _ in range(3)]
    for out in outputs:
        kernel[(1,)](out, *arguments)
    (only,) = {int(out.to_host()[0]) for out in outputs}
    return only


@pytest.mark.parametrize("group", range(len(ALIKE)))
def test_values_that_compare_or_print_alike_get_their_own_code(gpu, group):
    kernel, count = ptxtile.jit(identify), len(ALIKE[group])
    assert [launched(kernel, value, group) for value in ALIKE[group] * 2] == [*range(count)] * 2


def test_equal_values_made_afresh_share_a_key():
    def made():
        return Frozen((1, 2.0)), Slotted([3]), {"a": Number(4)}, decimal.Decimal(5), range(6), np.dtype("f4")

    assert fingerprint(made()) == fingerprint(made())


def test_an_instance_may_hold_itself():
    one, other = Slotted(None), Slotted(None)
    one.value, other.value = one, Slotted(other)
    assert fingerprint(one) != fingerprint(other)


@pytest.mark.parametrize("kind", [Slotted, Secretive])
def test_an_argument_that_is_edited_in_place_is_seen(either_device, compiles, kind):
    @ptxtile.jit
    def first(out, BOX: tl.constexpr):
        tl.store(out, BOX.value[0])

    box = kind([0])
    for value in (1, 2, 1, 2):
        box.value[0] = value
        assert launched(first, box) == launched(first, kind([value])) == value
    assert len(compiles) == 2


def test_a_callable_argument_that_is_edited_in_place_is_seen(either_device):
    class Scale:
        def __call__(self):
            return self.by

    @ptxtile.jit
    def call(out, FUNCTION: tl.constexpr):
        tl.store(out, FUNCTION())

    scale = Scale()
    for scale.by in (3, 4):
        assert launched(call, scale) == launched(call, scale.__call__) == scale.by


class Mode:
    pass


FAST, EXACT = tl.constexpr(Mode()), tl.constexpr(Mode())


@pytest.mark.parametrize("order", [1, -1])
def test_instances_that_differ_only_in_identity(either_device, order):
    @ptxtile.jit
    def named(out, MODE: tl.constexpr):
        tl.store(out, (MODE is FAST) + 2 * (MODE == EXACT))

    @ptxtile.jit
    def paired(out, A: tl.constexpr, B: tl.constexpr):
        tl.store(out, int(A is B))

    for mode, expected in [(FAST, 1), (Mode(), 0), (EXACT.value, 2), (Mode(), 0)][::order]:
        assert launched(named, mode) == expected
        assert launched(paired, FAST, mode) == (expected == 1)


def test_a_wrapped_number_is_not_taken_for_a_run_time_one(either_device):
    @ptxtile.jit
    def halve(out, value):
        tl.store(out, value // 2)

    assert [launched(halve, value) for value in (tl.constexpr(-3), -3, tl.constexpr(-3))] == [-2, -1, -2]
