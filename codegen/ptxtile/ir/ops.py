"""Every operation of the tile IR, each with its type rule and its effects.

Nothing is implicit: operands of an elementwise operation have one shape and, unless said otherwise,
one element type. The front end reports users' mistakes, so a rule that fails here is our own bug.
Axes count from 0 and may have any length. Attributes are named in backticks.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import Final

from ptxtile.ir import types
from ptxtile.ir.nodes import Effect, Kind, Op, Shape, Value
from ptxtile.ir.types import Element, Family

Types = Sequence[tuple[Element, Shape]]
Rule = Callable[[Op], Types]
KINDS: Final[list[Kind]] = []
DEPTH_BYTES: Final = 32


class IllFormed(TypeError):
    """The compiler built an operation that breaks its own type rule."""


def _require(op: Op, holds: object) -> None:
    if not holds:
        raise IllFormed(f"{op.kind} cannot take {op.operands} with {op.attributes}, at {op.span}")


def _declare(
    effect: Effect = Effect.NONE, *, elementwise: bool = False, commutative: bool = False, name: str = ""
) -> Callable[[Rule], Kind]:
    def declare(rule: Rule) -> Kind:
        KINDS.append(Kind(name or rule.__name__.lower(), rule, effect, elementwise, commutative))
        return KINDS[-1]

    return declare


def _types(values: Sequence[Value]) -> list[tuple[Element, Shape]]:
    return [(value.element, value.shape) for value in values]


def _common_shape(op: Op) -> Shape:
    shape = op.operands[0].shape if op.operands else ()
    for operand in op.operands:
        _require(op, operand.shape == shape)
    return shape


def _uniform(
    name: str, arity: int, families: Family, result: Element | None = None, *, commutative: bool = False
) -> Kind:
    allowed = tuple(families)

    def rule(op: Op) -> Types:
        first = op.operands[0]
        _require(op, len(op.operands) == arity and first.element.family in allowed)
        for operand in op.operands:
            _require(op, operand.element is first.element and operand.shape == first.shape)
        return [(result or first.element, first.shape)]

    return _declare(elementwise=True, commutative=commutative, name=name)(rule)


# Sources


@_declare()
def CONSTANT(op: Op) -> Types:
    """A scalar of type `element` with the given `bits`."""
    return [(op["element"], ())]


@_declare()
def ARANGE(op: Op) -> Types:
    """0, 1, … up to `size`."""
    return [(types.int32, (op["size"],))]


@_declare()
def PROGRAM_ID(op: Op) -> Types:
    """Along `axis`."""
    return [(types.int32, ())]


@_declare()
def NUM_PROGRAMS(op: Op) -> Types:
    """Along `axis`."""
    return [(types.int32, ())]


# Elementwise. Integers wrap; floats round to nearest even.

_BITS: Final = Family.BOOL | Family.INTEGER
_ORDERED: Final = Family.NUMBER | Family.POINTER
ADD: Final = _uniform("add", 2, Family.NUMBER, commutative=True)
SUB: Final = _uniform("sub", 2, Family.NUMBER)
MUL: Final = _uniform("mul", 2, Family.NUMBER, commutative=True)
MUL_HIGH: Final = _uniform("mul_high", 2, Family.INTEGER, commutative=True)  # 32 and 64 bits
FMA: Final = _uniform("fma", 3, Family.FLOAT)
DIV: Final = _uniform("div", 2, Family.INTEGER)  # toward zero; floats divide through NATIVE
REM: Final = _uniform("rem", 2, Family.INTEGER)  # with the dividend's sign
NEG: Final = _uniform("neg", 1, Family.NUMBER)
ABS: Final = _uniform("abs", 1, Family.NUMBER)
MIN: Final = _uniform("min", 2, Family.NUMBER, commutative=True)  # a NaN loses to a number
MAX: Final = _uniform("max", 2, Family.NUMBER, commutative=True)
AND: Final = _uniform("and", 2, _BITS, commutative=True)
OR: Final = _uniform("or", 2, _BITS, commutative=True)
XOR: Final = _uniform("xor", 2, _BITS, commutative=True)
NOT: Final = _uniform("not", 1, _BITS)
SHL: Final = _uniform("shl", 2, Family.INTEGER)  # counts are unsigned, and may exceed the width
SHR: Final = _uniform("shr", 2, Family.INTEGER)  # arithmetic for signed types
LT: Final = _uniform("lt", 2, _ORDERED, types.bool_)
LE: Final = _uniform("le", 2, _ORDERED, types.bool_)
EQ: Final = _uniform("eq", 2, _ORDERED, types.bool_, commutative=True)
NE: Final = _uniform("ne", 2, _ORDERED, types.bool_, commutative=True)  # true of NaN


@_declare(elementwise=True)
def SELECT(op: Op) -> Types:
    condition, chosen, other = op.operands
    _require(op, condition.element is types.bool_ and chosen.element is other.element)
    return [(chosen.element, _common_shape(op))]


@_declare(elementwise=True)
def CAST(op: Op) -> Types:
    """Convert any bool, integer or float to any other `element`; `toward_zero` when narrowing a float.

    A cast from int32 to int32 marks a value that must wrap even where it becomes a 64-bit offset.
    The cast that makes it one has `may_wrap`.
    """
    (source,) = op.operands
    _require(op, not source.element.is_pointer and not op["element"].is_pointer)
    return [(op["element"], source.shape)]


@_declare(elementwise=True)
def BITCAST(op: Op) -> Types:
    """Read the bits as another `element` of the same width. Pointers are 64 bits wide."""
    (source,) = op.operands
    _require(op, source.element.bits == op["element"].bits)
    return [(op["element"], source.shape)]


@_declare(elementwise=True)
def OFFSET(op: Op) -> Types:
    """Move a pointer by an int32 or int64 count of elements."""
    pointer, count = op.operands
    _require(op, pointer.element.is_pointer and count.element in (types.int32, types.int64))
    return [(pointer.element, _common_shape(op))]


@_declare(elementwise=True)
def NATIVE(op: Op) -> Types:
    """One pure PTX instruction on bools and 32- or 64-bit values, giving an `element`.

    `instruction` is the opcode and its modifiers, such as ("ex2", "approx", "ftz", "f32").
    """
    _require(op, all(value.element.bits in (1, 32, 64) for value in op.operands))
    return [(op["element"], _common_shape(op))]


@_declare(elementwise=True)
def LOOKUP(op: Op) -> Types:
    """Entry of a constant `table` of bits of type `element`. The int32 index is clamped to it."""
    (index,) = op.operands
    _require(op, index.element is types.int32)
    return [(op["element"], index.shape)]


@_declare(elementwise=True)
def PROMISE(op: Op) -> Types:
    """The integer or pointer itself, with what the user vouches for, in one number for each axis.

    It is made of aligned runs of `contiguous` consecutive values or of `constant` equal ones, and
    a run starts at a multiple of `divisor`. Each attribute is a tuple, or None.
    """
    return _types(op.operands)


@_declare(elementwise=True)
def MAP(op: Op) -> Types:
    """Run a region on each element's scalars. It may branch and loop, but not touch memory."""
    shape = _common_shape(op)
    return [(value.element, shape) for value in op.regions[0].yields]


@_declare(elementwise=True)
def ASSEMBLY(op: Op) -> Types:
    """The user's PTX `text`, on `pack` elements at a time, giving tiles of types `elements`.

    `constraints` has a letter for each register, results first, or the number of the result that an
    input shares its register with. `volatile` if it is not pure.
    """
    shape = _common_shape(op)
    return [(element, shape) for element in op["elements"]]


# Shapes


@_declare()
def BROADCAST(op: Op) -> Types:
    """Stretch a scalar, or the axes of length 1 of a tile of the same rank, to `shape`."""
    (source,) = op.operands
    _require(op, len(source.shape) in (0, len(op["shape"])))
    _require(op, all(old in (1, new) for old, new in zip(source.shape, op["shape"], strict=False)))
    return [(source.element, op["shape"])]


@_declare()
def RESHAPE(op: Op) -> Types:
    """To `shape`, in row-major order."""
    (source,) = op.operands
    _require(op, source.size == math.prod(op["shape"]))
    return [(source.element, op["shape"])]


@_declare()
def PERMUTE(op: Op) -> Types:
    """Axis i of the result is axis `order`[i] of the source."""
    (source,) = op.operands
    _require(op, sorted(op["order"]) == list(range(len(source.shape))))
    return [(source.element, tuple(source.shape[axis] for axis in op["order"]))]


def with_axis(shape: Shape, axis: int, *lengths: int) -> Shape:
    """`shape` with one axis replaced by any number of others."""
    return (*shape[:axis], *lengths, *shape[axis + 1 :])


@_declare()
def TAKE(op: Op) -> Types:
    """Drop `axis`, keeping the elements at the constant `index` along it."""
    (source,) = op.operands
    _require(op, 0 <= op["index"] < source.shape[op["axis"]])
    return [(source.element, with_axis(source.shape, op["axis"]))]


@_declare()
def RESIZE(op: Op) -> Types:
    """Cut or extend the end of `axis` to `size`. What is added holds unspecified values."""
    (source,) = op.operands
    return [(source.element, with_axis(source.shape, op["axis"], op["size"]))]


@_declare()
def EXCHANGE(op: Op) -> Types:
    """Position i along `axis`, whose length is a power of two, gets the element at i XOR `mask`."""
    length = op.operands[0].shape[op["axis"]]
    _require(op, length.bit_count() == 1 and 0 <= op["mask"] < length)
    return _types(op.operands)


@_declare()
def VIEW(op: Op) -> Types:
    """What all the above become once lengths are powers of two: a `shape`, and a `mapping` from the
    result's flat index to the source's."""
    return [(op.operands[0].element, op["shape"])]


@_declare()
def GATHER(op: Op) -> Types:
    """NumPy's take_along_axis(source, int32 indices, `axis`); other axes have equal lengths."""
    source, indices = op.operands
    _require(op, indices.element is types.int32)
    _require(op, with_axis(source.shape, op["axis"]) == with_axis(indices.shape, op["axis"]))
    return [(source.element, indices.shape)]


# Across elements


def _combined(op: Op) -> list[Element]:
    elements = [value.element for value in op.operands]
    (combiner,) = op.regions
    _require(op, _types(combiner.arguments) == [(element, ()) for element in elements * 2])
    _require(op, _types(combiner.yields) == [(element, ()) for element in elements])
    return elements


@_declare()
def REDUCE(op: Op) -> Types:
    """Fold tiles along `axis`. The region takes all left scalars, then all right ones, as MAP's does."""
    shape = with_axis(_common_shape(op), op["axis"])
    return [(element, shape) for element in _combined(op)]


@_declare()
def SCAN(op: Op) -> Types:
    """Inclusive prefixes along `axis`; if `reverse`, the flipped scan of the flipped tiles."""
    return [(element, _common_shape(op)) for element in _combined(op)]


@_declare()
def HISTOGRAM(op: Op) -> Types:
    """How often each of 0 to `bins` − 1 occurs in an int32 tile. Other values are not counted."""
    _require(op, op.operands[0].element is types.int32)
    return [(types.int32, (op["bins"],))]


@_declare()
def DOT(op: Op) -> Types:
    """a @ b + c over the last two axes, in c's type: float32, or float64 or int32 for such inputs.

    `precision` matters for float32 inputs only: "tf32", "split" (float32's accuracy from several
    tensor-core products) or "ieee". Once padded it has `real` rows, columns and terms. Terms
    are taken DEPTH_BYTES at a time or fewer, and any step past the real ones holds rubbish.

    wgmma sums 8-bit floats in about 14 bits. `imprecise_terms` is the user's limit on how many terms
    may be summed so, and `promote_every` how many will be before each float32 addition.
    """
    a, b, c = op.operands
    _require(op, a.element is b.element or a.element.family is b.element.family is Family.FLOAT8)
    _require(op, a.shape[:-2] == b.shape[:-2] and a.shape[-1] == b.shape[-2])
    _require(op, c.shape == (*a.shape[:-1], b.shape[-1]))
    _require(
        op, c.element is {types.int8: types.int32, types.float64: types.float64}.get(a.element, types.float32)
    )
    return [(c.element, c.shape)]


# Global memory. Operands are the pointer, the mask, then values. Bools travel as int8.
# An access that was padded has the user's shape as `real`.


def _accessed(op: Op) -> Types:
    pointer, mask, *values = op.operands
    element = pointer.element.target
    _require(op, mask.element is types.bool_ and element is not types.bool_)
    _require(op, all(value.element is element for value in values))
    return [(element, _common_shape(op))]


@_declare(Effect.READS)
def LOAD(op: Op) -> Types:
    """(pointer, mask, other), with optional `cache` ("ca", "cg", "cv"), `eviction` and `volatile`."""
    return _accessed(op)


@_declare(Effect.WRITES)
def STORE(op: Op) -> Types:
    """(pointer, mask, value), with optional `cache` ("wb", "cg", "cs", "wt") and `eviction`."""
    _accessed(op)
    return []


@_declare(Effect.READS | Effect.WRITES)
def ATOMIC(op: Op) -> Types:
    """(pointer, mask, value), or (pointer, mask, expected, value) for "cas"; gives the old value.

    `operation` ("add", "min", "max", "and", "or", "xor", "exch", "cas"), `order` and `scope` are
    spelled as in PTX. Only "add", "exch" and "cas" take floats. "load" and "store" are accesses
    with that order; "load" ignores its value, and "store" gives zeros.
    """
    return _accessed(op)


@_declare(Effect.OBSERVABLE)
def PREFETCH(op: Op) -> Types:
    """(pointer, mask): bring these addresses into the L2 cache. It changes nothing that a program can see."""
    _accessed(op)
    return []


@_declare(Effect.OBSERVABLE)
def BARRIER(op: Op) -> Types:
    return []


@_declare(Effect.OBSERVABLE)
def HAND_OVER(op: Op) -> Types:
    """Between kernels that may overlap: if it `waits`, until the last has finished; else let the next start.

    It `is_late` if the program may have touched memory already.
    """
    return []


@_declare(Effect.OBSERVABLE)
def PRINT(op: Op) -> Types:
    """(mask, values…): C's printf of `format`, once for each element under the mask.

    Values are 32- or 64-bit integers, float64 or pointers.
    """
    _common_shape(op)
    return []


@_declare(Effect.OBSERVABLE)
def ASSERT(op: Op) -> Types:
    """Stop the kernel with `message` unless the bool is true throughout."""
    _require(op, op.operands[0].element is types.bool_)
    return []


# Control flow


@_declare()
def IF(op: Op) -> Types:
    """(bool scalar), with two regions that yield the results."""
    taken, otherwise = op.regions
    _require(op, _types(op.operands) == [(types.bool_, ())])
    _require(op, _types(taken.yields) == _types(otherwise.yields))
    return _types(taken.yields)


@_declare()
def FOR(op: Op) -> Types:
    """(start, stop, step, carried…) as Python's range; the region takes (index, carried…).

    The index is a 32- or 64-bit integer. `num_stages` and `unroll` are optional hints.
    """
    (body,) = op.regions
    carried = _types(op.operands[3:])
    _require(op, _types(op.operands[:3]) == _types(body.arguments[:1]) * 3)
    _require(op, body.arguments[0].element.is_integer and body.arguments[0].element.bits >= 32)
    _require(op, carried == _types(body.arguments[1:]) == _types(body.yields))
    return carried


@_declare()
def WHILE(op: Op) -> Types:
    """(carried…). Both regions take the carried values: one yields a bool, the other their update."""
    condition, body = op.regions
    carried = _types(op.operands)
    _require(op, _types(condition.yields) == [(types.bool_, ())])
    _require(op, carried == _types(condition.arguments) == _types(body.arguments) == _types(body.yields))
    return carried


# Shared memory, made by the compiler's own passes.


@_declare(Effect.SHARED)
def STAGE(op: Op) -> Types:
    """The same tile, kept in shared memory, where it can be read in any layout."""
    return _types(op.operands)


@_declare(Effect.SHARED)
def RING(op: Op) -> Types:
    """Room for `stages` tiles of `element` and `shape`, contiguous along `axis`, and maybe `skewed`."""
    return [(op["element"], op["shape"])]


@_declare(Effect.READS | Effect.SHARED | Effect.OBSERVABLE)
def COPY(op: Op) -> Types:
    """(pointer, mask, ring, slot): start loading a tile into a slot, with zeros where masked."""
    pointer, mask, ring, _ = op.operands
    _require(op, pointer.element.target is ring.element and pointer.shape == mask.shape == ring.shape)
    return []


@_declare(Effect.SHARED | Effect.OBSERVABLE)
def COMMIT(op: Op) -> Types:
    """Close a group of copies."""
    return []


@_declare(Effect.SHARED | Effect.OBSERVABLE)
def WAIT(op: Op) -> Types:
    """(rings…): wait until all but the newest `pending` groups have arrived."""
    return []


@_declare(Effect.SHARED)
def FILL(op: Op) -> Types:
    """(tile, ring, slot): STAGE, into a slot. Whoever makes it sees to the barriers."""
    return _types(op.operands[:1])


@_declare(Effect.SHARED)
def SLOT(op: Op) -> Types:
    """(ring, slot): the tile that arrived there."""
    return _types(op.operands[:1])


@_declare(Effect.READS | Effect.SHARED | Effect.OBSERVABLE)
def COPY_CHUNKS(op: Op) -> Types:
    """(pointers, sizes, ring, slot): start loading 16-byte chunks of each row, from its `first` on.

    Only so many bytes of each are read, and the rest are zeros.
    """
    return []


@_declare(Effect.SHARED)
def SKEWED_SLOT(op: Op) -> Types:
    """(ring, slot, skews): the tile whose rows arrived there, each so many bytes into its room."""
    return _types(op.operands[:1])


# Hopper. A `channel` is a queue of tiles in shared memory, from a producer warp to the others.


@_declare()
def ROLES(op: Op) -> Types:
    """Two regions, the producer's and the consumers', which run side by side and share `channels`.

    `outboxes` are for the consumers' stores.
    """
    return []


@_declare()
def BLOCK_ID(op: Op) -> Types:
    """Where blocks loop over programs, the block's number, or with `count` how many there are."""
    return [(types.int32, ())]


@_declare(Effect.SHARED | Effect.OBSERVABLE)
def PUSH(op: Op) -> Types:
    """Wait for room in the `channel`, and have the copy engine fetch each of its tiles.

    For each tile: its first element's pointer, how many of its columns and rows are unmasked,
    the bytes between rows, which `strides` gives again in a form that the host can work out, and
    whether the other block of the cluster wants the same tile.
    """
    _require(op, len(op.operands) == 5 * len(op["channel"].tiles))
    return []


@_declare(Effect.WRITES | Effect.SHARED)
def SEND(op: Op) -> Types:
    """(pointer, columns, rows, stride, tile), much as for PUSH: store it, through an `outbox`."""
    return []


@_declare(Effect.SHARED | Effect.OBSERVABLE)
def POP(op: Op) -> Types:
    """Wait for the `channel`'s next tiles."""
    return [(tile.element, tile.shape) for tile in op["channel"].tiles]


@_declare(Effect.SHARED | Effect.OBSERVABLE)
def RELEASE(op: Op) -> Types:
    """(bool): if true, hand the `channel`'s oldest tiles back.

    It needs a `proxy_fence` if threads have read them, and not only wgmma.
    """
    return []


@_declare(Effect.SHARED | Effect.OBSERVABLE)
def AWAIT(op: Op) -> Types:
    """(factors…): wait for all but the newest `pending` of the warpgroup's dots, which read these."""
    return []
