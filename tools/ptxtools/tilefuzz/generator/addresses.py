"""Indices, masks and strides, and the loads, stores and atomics that use them."""

from __future__ import annotations

import math
from typing import Final

import attrs

from ptxtools.tilefuzz.generator.writer import (
    SMALL,
    Place,
    Region,
    Shape,
    Variable,
    Writer,
    along,
    dense_offsets,
)
from ptxtools.tilefuzz.oracle.accesses import COUNTING_ASSEMBLY
from ptxtools.tilefuzz.oracle.numbers import BOOL, INT32, TYPES, Type, require

_LOAD_HINTS: Final = (
    *('cache_modifier=".ca"', 'cache_modifier=".cg"', 'cache_modifier=".cv"', "volatile=True"),
    *('eviction_policy="evict_first"', 'eviction_policy="evict_last"'),
)
_STORE_HINTS: Final = ('cache_modifier=".cs"', 'cache_modifier=".wt"', 'eviction_policy="evict_first"')
_COUNTS: Final = range(4)


def round_up(number: int, multiple: int) -> int:
    return -(-number // multiple) * multiple


def _start(w: Writer, length: int, distinct: bool) -> str:
    """Where a run of indices begins, as the text to put before it."""
    counter = w.pick(*w.scope.counters)
    if w.chance(45):
        return ""
    if w.chance(40):
        return f"{w.number(w.pick(1, 2, 3, 4, 8, 16, 32))} + "
    return f"{counter} * {w.pick(length, length, length, 1, 4, 16) if not distinct else length} + "


def index_line(w: Writer, length: int, distinct: bool = False) -> Variable:
    """Indices along one axis: most often a plain run, else one of the things that people do to it."""
    first = w.pick(3, 16, length) if w.chance(6) else 0
    line = w.let(f"{_start(w, length, distinct)}tl.arange({first}, {first + length})", "i")
    while w.chance(30):
        low, high = w.limits(line)
        small, span = w.pick(2, 2, 3, 4, 8, 16), high - low + 1
        period = w.pick(round_up(span, 16), span, span + 1, 1 << (span - 1).bit_length())
        forms = [
            f"{line} % {w.number(period)}",
            f"({line} + {w.number(w.pick(1, 4, 16, length // 2))}) % {w.number(period)}",
            f"{w.number(w.pick(high, round_up(high + 1, 16) - 1, round_up(high, 16)))} - {line}",
            f"{line} * {w.number(w.pick(1, 2, 3))}",
            f"{line} ^ {w.pick(1, 3, 4, 16)}",
            f"{line} // {small} * {w.number(small + w.pick(0, 1, small, 16))} + {line} % {small}",
            f"{line} % {small} * {w.number(high // small + 1)} + {line} // {small}",
            f"({line} >> 2 << 3) + ({line} & 3)",
            f"{line} & {(1 << high.bit_length()) - 1}",
            f"{line} | {w.pick(16, 64, 1 << high.bit_length())}",
            f"{line}.to(tl.{w.pick('int64', 'int64', 'int32', 'uint32', 'int16', 'uint64')})",
            f"tl.flip({line}, 0)",
            f"tl.max_contiguous(tl.multiple_of({line}, {low & -low or 16}), {length & -length})",
            f"tl.abs({line} - {w.number(w.pick(low, low, 4))})",
        ]
        if not distinct:
            bound = w.number(_bound(w, low, high))
            forms += [
                f"{line} // {w.number(small)}",
                f"{line} >> {w.between(1, 3)}",
                f"{line} % {w.number(w.pick(small, 16, 32, 48, w.between(1, high)))}",
                f"{line} & {w.pick(3, 7, 15, 12, 0xFFF0)}",
                f"tl.minimum({line}, {bound})",
                f"tl.maximum({line}, {bound})",
                f"tl.where({line} < {bound}, {line}, 0)",
                f"tl.max_constancy({line} // {small}, {math.gcd(small, length & -length)})",
                f"tl.load({w.argument('p', w.array(INT32, range(40)))} + {line})",
                f"tl.cumsum({line} & 1, 0)",
            ]
        line = w.let(w.pick(*forms), "i")
    return line


def _bound(w: Writer, low: int, high: int) -> int:
    inside = w.between(low, high + 1)
    return max(0, w.pick(inside, high + 1, high + 1 - w.between(0, 5), inside // 4 * 4, round_up(inside, 16)))


def bounds_test(w: Writer, line: Variable) -> str:
    low, high = w.limits(line)
    upper, lower = (
        w.number(_bound(w, low, high)),
        w.number(max(0, low) + w.pick(0, 1, 2, 4, 16, (high - low) // 2)),
    )
    if w.chance(55):
        return f"({line} < {upper})"
    return w.pick(
        f"({line} <= {upper})",
        f"({upper} > {line})",
        f"({line} >= {lower})",
        f"({line} > {lower})",
        f"(({line} >= {lower}) & ({line} < {upper}))",
        f"(({line} < {lower}) | ({line} >= {upper}))",
        f"(({line} < {lower}) | ({line} < {upper}))",
        f"(~({line} >= {upper}))",
        f"({line} != {lower})",
        f"({upper} - {line} > 0)",
        f"({line} - {upper} < 0)",
        f"({line} * 2 + 1 < {upper})",
        f"(({line} - {lower}).to(tl.uint32) < {upper})",
        f"({line} % {w.pick(2, 3, 4, 8, 16)} < {w.pick(1, 2, 3, 6)})",
        f"({line} // {w.pick(2, 4, 6)} < {lower})",
    )


def _mask(w: Writer, lines: list[Variable], shape: Shape) -> list[str]:
    rank = len(lines)
    terms = [along(bounds_test(w, line), axis, rank) for axis, line in enumerate(lines) if w.chance(50)]
    if rank > 1 and w.chance(12):
        one, other = (along(lines[axis], axis, rank) for axis in w.permutation(rank)[:2])
        terms.append(f"({one} + {w.number(w.pick(0, 1, 4, 16))} {w.pick('<', '<=', '>', '>=')} {other})")
    if w.chance(6):
        terms.append(f"({w.pick(*w.scope.counters)} {w.pick('<', '!=', '>=')} {w.number(1)})")
    if w.chance(12):
        known = [each for each in w.scope.values if each.shape == shape and each.dtype.is_integer]
        terms.append(f"({w.pick(*known) if known else load(w, shape, INT32, SMALL, plain=True)} > 0)")
    return terms


def base(w: Writer, dtype: Type, span: int, writable: bool, values: range | None) -> str:
    """A pointer to `span` elements: of a new array, or of one that this kernel writes."""
    suits = [each for each in w.regions if each.array.buffer.dtype == dtype.name and span + 4 <= each.length]
    if suits and w.chance(45):
        region = w.pick(*suits)
        name = region.name
        if w.chance(35):
            name = w.argument("p", attrs.evolve(region.array, start=region.array.start + w.pick(0, 0, 1, 4)))
    elif writable:
        array, length = (
            w.array(dtype, values),
            round_up(span * (6 if w.loops else 2), 16) + w.pick(16, 16, 16, 5),
        )
        w.regions.append(region := Region(name := w.argument("p", array), array, length))
    else:
        name = w.argument("p", w.array(dtype, values))
        return f"{name} + pid * {w.number(w.pick(span, round_up(span, 16)))}" if w.chance(40) else name
    return f"{name} + pid * {w.number(region.length)}"


def place(w: Writer, shape: Shape, dtype: Type, writable: bool, values: range | None) -> Place:
    rank, span = len(shape), 1
    lines = [index_line(w, length, writable) for length in shape]
    terms, tests = [""] * rank, _mask(w, lines, shape) if w.chance(75) else []
    for axis in w.permutation(rank) if w.chance(30) else reversed(range(rank)):
        low, high = w.limits(lines[axis])
        require(low >= 0, "an index is negative")
        if span == 1:
            stride = 1 if w.chance(90) else w.pick(2, 3, 4, int(writable))
        else:
            stride = w.pick(span, round_up(span, 16), round_up(span, 16), round_up(span, 4), span + 1 | 1)
        line = lines[axis]
        if w.chance(6):  # as a convolution's padding: the first indices are negative, and masked off
            line = w.let(f"{line} - {w.number(low + w.pick(1, 2, 4, 16))}", "i")
            tests.append(along(f"({line} >= 0)", axis, rank))
        terms[axis] = along(line, axis, rank) + (
            "" if stride == 1 and w.chance(70) else f" * {w.number(stride)}"
        )
        span += high * stride
    start, offsets = base(w, dtype, span, writable, values), " + ".join(terms) or w.pick("0", "1")
    if w.launch.wide and w.chance(25):  # an address that the launch cannot trace to an array
        start = f"(({start}).to(tl.int64) + {w.runtime(16)}).to(tl.pointer_type({dtype}))"
    if rank and w.chance(15):
        flat = w.let(offsets, "i")
        offsets, tests = flat.name, [*tests, bounds_test(w, flat)]
    forms = [f"{start} + {offsets}", f"{start} + {offsets}", f"{start} + ({offsets})"]
    pointer = w.let(w.pick(*forms) if w.chance(95) else f"{start} + {span + 1} - ({offsets})", "a")
    made = Place(pointer, w.let(" & ".join(tests), "m") if tests else None, writable)
    w.scope.places.append(made)
    return made


def dense(w: Writer, shape: Shape, dtype: Type, values: range | None) -> Place:
    size = math.prod(shape)
    offsets = f"tl.reshape(tl.arange(0, {size}), {shape})" if shape and w.chance(20) else dense_offsets(shape)
    name = w.argument("p", w.array(dtype, values, aligned=True))
    made = Place(w.let(f"{name} + pid * {size} + {offsets}", "a"), None, writable=True)
    w.scope.places.append(made)
    return made


def read(w: Writer, at: Place) -> str:
    other = ""
    if at.mask and w.chance(50):
        alike = [
            each.name for each in w.scope.values if (each.shape, each.dtype) == (at.pointer.shape, at.dtype)
        ]
        other = f", other={w.pick('0', '1', '3', *alike)}"
    return f"tl.load({at.pointer}{at.masked}{other}{f', {w.pick(*_LOAD_HINTS)}' if w.chance(8) else ''})"


def load(w: Writer, shape: Shape, dtype: Type, values: range | None, plain: bool = False) -> Variable:
    at = (
        dense(w, shape, dtype, values)
        if plain or w.chance(25)
        else place(w, shape, dtype, w.chance(25), values)
    )
    return w.offer(read(w, at))


def any_values(w: Writer) -> range | None:
    return w.pick(SMALL, range(-12, 13), range(100), None, None)


def load_anything(w: Writer) -> Variable:
    return load(w, () if w.chance(8) else w.shape(), w.dtype(), any_values(w))


def cast(value: Variable, dtype: Type) -> str:
    if value.dtype is dtype:
        return value.name
    by_float32 = (value.dtype.is_float8 or dtype.is_float8) and value.dtype.is_float != dtype.is_float
    return f"{value}{'.to(tl.float32)' * by_float32}.to({dtype})"


def observe(w: Writer, value: Variable) -> None:
    """Store all of a value where nothing else is stored."""
    size, name = math.prod(value.shape), w.argument("p", w.array(value.dtype, SMALL, aligned=True))
    turn = " + ".join(f"{counter} * {size * 8 * 3**at}" for at, counter in enumerate(w.scope.counters[1:]))
    w.run(f"tl.store({name} + pid * {size}{turn and ' + '}{turn} + {dense_offsets(value.shape)}, {value})")


def store(w: Writer, value: Variable | None = None) -> None:
    value = value or w.pick(*w.scope.values[-6:])
    known = [each for each in w.scope.places if each.writable and each.pointer.shape == value.shape]
    if known and w.chance(35):
        at = w.pick(*known)
    else:
        at = place(w, value.shape, w.dtype() if w.chance(15) else value.dtype, True, any_values(w))
    hint = f", {w.pick(*_STORE_HINTS)}" if w.chance(5) else ""
    w.run(f"tl.store({at.pointer}, {cast(value, at.dtype)}{at.masked}{hint})")


def revisit(w: Writer) -> None:
    """Use addresses again, as they are or so that other threads get them."""
    at = w.pick(*w.scope.places[-5:])
    shape, alike = (
        at.pointer.shape,
        [each for each in w.scope.places if each.pointer.shape == at.pointer.shape],
    )
    if shape and w.chance(50):
        moves = [f"tl.flip({{}}, {w.between(0, len(shape) - 1)})", "tl.ravel({})"]
        move = w.pick(*moves, f"tl.permute({{}}, {tuple(w.permutation(len(shape)))})")
        mask = at.mask and w.let(move.format(f"tl.broadcast_to({at.mask}, {shape})"), "m")
        at = Place(w.let(move.format(at.pointer), "a"), mask, at.writable)
    elif w.chance(30):
        at = attrs.evolve(at, pointer=w.let(f"{at.pointer} + {w.number(w.pick(1, 2, 4, 16))}", "a"))
    elif w.chance(40):
        other = w.pick(*(each for each in alike if each.dtype is at.dtype))
        choice = (
            f"{w.pick(*w.scope.counters)} == 1" if w.chance(50) else load(w, shape, BOOL, SMALL, plain=True)
        )
        masks = " & ".join(str(each.mask) for each in (at, other) if each.mask)
        pointer = w.let(f"tl.where({choice}, {at.pointer}, {other.pointer})", "a")
        at = Place(pointer, w.let(masks, "m") if masks else None, at.writable and other.writable)
    w.scope.places.append(at)
    loaded = w.offer(read(w, at))
    if at.writable and w.chance(50):
        changed = (
            f"-{loaded}" if at.dtype.is_float8 else f"~{loaded}" if at.dtype is BOOL else f"{loaded} + 1"
        )
        w.run(f"tl.store({at.pointer}, {changed}{at.masked})")


def atomic(w: Writer) -> None:
    operation = w.pick("add", "add", "add", "max", "min", "and", "or", "xor", "xchg", "cas", "load", "store")
    names = ["int32", "uint32", "int64", "uint64"]
    if operation == "add":
        names += ["float16", "float32", "float32", "float64"]
        names += ["bfloat16"] * (w.launch.options["target"] != "sm_75")
    names += {"cas": ["int16"], "xchg": ["float32"], "load": ["int8", "float16"]}.get(operation, [])
    dtype, shape = TYPES[w.pick(*names)], () if w.chance(25) else w.shape()
    is_read = operation == "load" or (operation != "store" and w.chance(50))
    if is_read or operation in ("xchg", "cas", "store") or w.chance(40):
        at = place(w, shape, dtype, True, _COUNTS)
    else:  # every program meets the others there
        at = place(w, shape, dtype, False, _COUNTS)
    known = [each for each in w.scope.values if each.shape in (shape, ()) and each.dtype.is_integer]
    value = w.pick(*known) if known else load(w, shape, INT32, SMALL)
    operand = f"({value} & 3).to({dtype})" if dtype.is_float else cast(value, dtype)
    operands = {"load": "", "cas": f", tl.full({shape}, 1, {dtype}), {operand}"}.get(
        operation, f", {operand}"
    )
    orders = {"load": ("acquire",), "store": ("release",)}.get(operation, ("acquire", "release", "acq_rel"))
    order = f', sem="{w.pick("relaxed", *orders)}"' if w.chance(70) else ""
    masked = "" if operation == "cas" else at.masked
    call = f"tl.atomic_{operation}({at.pointer}{operands}{masked}{order})"
    if is_read:
        w.offer(f"tl.where({at.mask}, {call}, 0)" if masked else call)
    else:
        w.run(call)


def impure_assembly(w: Writer) -> None:
    """It must run once for each element, however the tile is padded or shared among threads."""
    shape = () if w.chance(15) else w.shape()
    operands = f"{dense(w, shape, INT32, _COUNTS).pointer}, {load(w, shape, INT32, SMALL, plain=True)}"
    call = f'"{COUNTING_ASSEMBLY}", "=r,l,r", [{operands}], dtype=tl.int32, is_pure=False, pack=1'
    (w.offer if w.chance(50) else w.run)(f"tl.inline_asm_elementwise({call})")


def window(w: Writer) -> None:
    """A block pointer or a descriptor, read and perhaps written."""
    block, dtype, described = w.shape(w.pick(1, 2, 2, 3)), w.dtype("int", "uint", "float"), w.chance(50)
    unit = 16 // dtype.bytes if described or w.chance(60) else 1
    require(not described or block[-1] % unit == 0, "a descriptor's rows are too short")
    extents, strides = [w.between(length // 2 + 1, 2 * length) for length in block], [1]
    for extent in reversed(extents):
        strides.insert(0, round_up(strides[0] * extent, unit))
    name, axes = w.argument("p", w.array(dtype, any_values(w), aligned=True)), tuple(range(len(block)))
    array = f"{name} + pid * {w.number(strides.pop(0))}, [{', '.join(map(w.number, extents))}]"
    array += f", [{', '.join([*map(w.number, strides[:-1]), '1'])}]"

    def corner() -> str:
        steps = [w.pick(0, 0, 1, -1, 2, length // unit) * unit for length in block]
        return f"[{', '.join(map(w.number, steps))}]"

    held = w.name("d")
    if described:
        w.run(f"{held} = tl.make_tensor_descriptor({array}, {list(block)})")
        loading, storing = f"{held}.load({corner()})", f"{held}.store({corner()}, {{}})"
    else:
        w.run(f"{held} = tl.make_block_ptr({array}, {corner()}, {block}, {axes[::-1]})")
        loading = f"tl.load({held}, boundary_check={axes})"
        storing = f"tl.store(tl.advance({held}, {corner()}), {{}}, boundary_check={axes})"
    loaded = w.offer(loading)
    if w.chance(60):
        w.run(
            storing.format(
                cast(w.pick(*(each for each in w.scope.values if each.shape == block)), loaded.dtype)
            )
        )
        w.offer(loading)
