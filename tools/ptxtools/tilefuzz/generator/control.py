"""Branches and loops, and the tiles, indices and pointers that they carry."""

from __future__ import annotations

import math

import attrs

from ptxtools.tilefuzz.generator.addresses import any_values, base, load, observe, read, round_up
from ptxtools.tilefuzz.generator.values import condition, partner, recent, tamed
from ptxtools.tilefuzz.generator.writer import Place, Variable, Writer, block, padded_size
from ptxtools.tilefuzz.oracle.numbers import BOOL, INT32, require


def carry(w: Writer) -> list[Variable]:
    """Copies of some values and pointers, for a block to assign to."""
    carried = []
    for _ in range(w.pick(0, 1, 1, 2, 3)):
        if w.scope.places and w.chance(35):
            at = w.pick(*w.scope.places[-4:])
            moving = Place(w.let(at.pointer.name, "c"), at.mask, at.writable)
            if at.mask and w.chance(20):
                moving = attrs.evolve(moving, mask=w.let(at.mask.name, "c"))
            w.scope.places.append(moving)
            carried += [each for each in (moving.pointer, moving.mask) if each and each is not at.mask]
        else:
            carried.append(w.let(recent(w).name, "c"))
            w.scope.values.append(carried[-1])
    return carried


def _next_pointer(w: Writer, pointer: Variable) -> str:
    step, counter = w.number(w.pick(1, 2, 4, 16, 16, 32)), w.pick(*w.scope.counters)
    forms = [f"{pointer} + {step}"] * 4 + [f"{pointer} + {counter} * {step}", f"{pointer} + 32 - {step}"]
    forms += [
        each.pointer.name
        for each in w.scope.places
        if attrs.evolve(each.pointer, name=pointer.name) == pointer
    ]
    if pointer.shape:
        forms.append(f"{pointer} + tl.arange(0, {pointer.shape[-1]}) * {w.pick(1, 4)}")
    return w.pick(*forms)


def _next_value(w: Writer, old: Variable) -> str:
    dtype, shape = old.dtype, old.shape
    new = partner(w, shape, dtype, whole=True)
    forms = [new.name, f"tl.where({partner(w, shape, BOOL)}, {new}, {old})"]
    if dtype.is_integer:
        forms += [
            f"{old} + {new}",
            f"{old} * 3 ^ {new}",
            f"{old} {w.pick('+', '-')} {w.runtime(4)}.to({dtype})",
        ]
    elif dtype is BOOL:
        forms += [f"{old} {w.pick('^', '&')} {new}"] * 2
    elif not dtype.is_float8:
        forms += [f"{old} + {tamed(w, new, dtype)}"] * 3
    if shape:
        forms.append(f"tl.flip({old}, {w.between(0, len(shape) - 1)})")
    if len(shape) > 1 and shape[-1] == shape[-2]:
        forms += [f"tl.trans({old})"] * 2
    return w.pick(*forms)


def fill(w: Writer, carried: list[Variable], count: int, before: int | None = None) -> None:
    """A block's statements, ending with what it assigns. `before` counts the values from outside it."""
    before = len(w.scope.values) if before is None else before
    for at in w.scope.places.copy():
        if at.pointer in carried and w.chance(80):
            w.offer(read(w, at))
    w.statements(count)
    for variable in carried:
        twins = [each for each in carried if each != variable == attrs.evolve(each, name=variable.name)]
        if twins and w.chance(30):
            w.run(f"{variable}, {twins[0]} = {twins[0]}, {variable}")
        elif w.chance(85):
            w.run(f"{variable} = {(_next_pointer if variable.dtype.pointee else _next_value)(w, variable)}")
    for value in w.unused(before):
        observe(w, value)


def settle(w: Writer, carried: list[Variable]) -> None:
    """Offer what a block has left, so that it is used or stored."""
    for at in w.scope.places.copy():
        if at.pointer in carried and w.chance(60):
            w.attempt(lambda w, at=at: w.offer(read(w, at)))  # type: ignore[misc]
    for variable in carried:
        if not variable.dtype.pointee:
            w.offer(variable.name)


def branch(w: Writer) -> None:
    test, carried, parts = condition(w), carry(w), []
    for header in (f"if {test}", "else")[: w.between(1, 2)]:
        with w.sketch() as body:
            fill(w, carried, w.between(0, 2))
        parts.append(block(header, body))
    w.run("\n".join(parts))
    settle(w, carried)


def early_return(w: Writer) -> None:
    require(not w.loops, "inside a loop")
    rare = [f"pid == {w.runtime(99 + at)}" for at in range(w.pick(0, 0, 0, 9))]  # many take another path
    for test in (*rare, condition(w)):
        w.run(block(f"if {test}", ["return"]))


def _bounds(w: Writer, trips: int) -> tuple[str, str, str]:
    """The arguments of a range, its first index, and the count of iterations so far from index `{0}`."""
    step = w.pick(1, 1, 1, 2, 16, -1, -3)
    first = w.pick(0, 0, 1, 5, -2) if step > 0 else w.pick(7, 0, -step * trips)
    if w.chance(6):  # the index after the last would wrap
        step = w.pick(1 << 28, -(1 << 28))
        first = (2**31 - 9 if step > 0 else 9 - 2**31) - step * max(0, trips - 1)
    last = first + step * (trips - 1) + (1 if step > 0 else -1) * w.pick(1, min(abs(step), 8))
    start, stop, stride = w.runtime(first), w.number(last), w.number(step)
    if abs(step) < 99 and w.chance(30):
        varying = w.pick(*w.scope.counters, f"{load(w, (), INT32, range(3), plain=True)}")
        stop = f"{stop} - {varying} * {step}"
    if w.chance(10):
        start += ".to(tl.int64)"
    spelled = str(first) if w.chance(50) and "." not in start else start
    return f"{spelled}, {stop}, {stride}", start, f"(({{}} - {start}) // {stride}).to(tl.int32)"


def _jump(w: Writer, carried: list[Variable]) -> None:
    """It is first run with its whole loop, since a sketch of the body has nowhere to jump."""
    test = condition(w)
    with w.sketch() as body:
        fill(w, carried, w.between(0, 1))
    w.scope.lines.append(block(f"if {test}", [*body, w.pick("break", "break", "continue", "return")]))


def loop(w: Writer, jumps: bool = False) -> None:
    carried, index, trips = carry(w), w.name("k"), w.pick(0, 1, 2, 2, 3, 3, 5)
    kind = w.pick("range", "range", "range", "staged", "staged", "while", "static")
    if kind == "while":
        w.run(f"{index} = pid * 0")
        test = f"{index} < {w.number(trips)}"
        if (tiles := [each for each in carried if each.dtype.is_integer and each.shape]) and w.chance(50):
            test = f"({test}) & (tl.xor_sum({tiles[0]}) % 4 != 1)"
        elif (
            places := [each for each in w.scope.places if each.writable and each.dtype.is_integer]
        ) and w.chance(50):
            test = f"({test}) & (tl.xor_sum({read(w, w.pick(*places))}) % 4 != 1)"
        header, entry, counter = f"while {test}", "", index
    elif kind == "static":
        header, entry, counter = (
            f"for {index} in tl.static_range({min(trips, 3)})",
            f"{index} = 0",
            f"pid * 0 + {index}",
        )
    else:
        bounds, start, counting = _bounds(w, trips)
        walk = f"tl.range({bounds}, num_stages={w.between(1, 4)})" if kind == "staged" else f"range({bounds})"
        header, entry, counter = f"for {index} in {walk}", f"{index} = {start}", counting.format(index)
    with w.sketch(entry, repeats=True) as body:
        w.scope.counters.append(w.let(counter, "j").name)
        if jumps and kind == "while":
            w.run(f"{index} += 1")
        for _ in range(w.pick(1, 1, 2) if jumps else 0):
            fill(w, carried, w.between(0, 1))
            _jump(w, carried)
        fill(w, carried, w.between(1, 3))
    keeps_index = kind in ("range", "staged") and w.chance(25)  # which a loop that never runs leaves alone
    if keeps_index:
        w.run(f"{index} = {start} * 0 + 77")
    w.run(block(header, body + [f"{index} += 1"] * (kind == "while" and not jumps)))
    if keeps_index:
        w.offer(index)
    settle(w, carried)


def sweep(w: Writer) -> None:
    """A loop along rows in blocks, which may update them in place, overlap, or go over them twice."""
    dtype, shape, index = w.dtype("int", "uint"), w.shape(w.pick(1, 1, 2)), w.name("k")
    length, trips = shape[-1], w.between(1, 4)
    step = max(1, w.pick(length, length, length, length // 2, length - 1, 2 * length, padded_size([length])))
    extent = max(1, trips * step - w.pick(0, 0, 3, 16))
    pitch = round_up(extent + 2 * length + 4, w.pick(16, 16, 1))
    rows = f" + tl.arange(0, {shape[0]})[:, None] * {w.pick(str(pitch), w.number(pitch))}" * (len(shape) > 1)
    source, target = (base(w, dtype, pitch * math.prod(shape[:-1]), True, any_values(w)) for _ in range(2))
    end, total = w.number(extent), w.let(f"tl.zeros({shape}, {dtype})", "c")
    bounds = w.pick(f"0, {end}, {step}", f"0, {end}, {step}", f"{(trips - 1) * step}, -1, {-step}")
    with w.sketch(f"{index} = pid * 0", repeats=True) as body:
        columns = w.let(f"{index} + tl.arange(0, {length})", "i")
        mask = w.let(f"{columns} < {end}", "m") if w.chance(70) else None
        places = [Place(w.let(f"{start}{rows} + {columns}", "a"), mask, True) for start in (source, target)]
        places.append(Place(w.let(f"{places[0].pointer} + {w.pick(1, 4, length)}", "a"), mask, True))
        w.scope.places += places
        w.run(f"{total} = {total} * 3 + {w.offer(read(w, places[0]))}")
        w.statements(w.pick(0, 0, 1))
        at, value = w.pick(places[0], *places), w.pick(total.name, f"tl.flip({total}, -1)")
        w.run(f"tl.store({at.pointer}, {value}{at.masked})")
    text = block(f"for {index} in {w.pick('range({})', 'tl.range({}, num_stages=3)').format(bounds)}", body)
    w.run(w.pick(text, f"{text}\n{text}", block(f"for _ in range(0, {w.number(2)})", [text])))
    w.offer(w.pick(total.name, f"tl.sum({total}, -1)"))
