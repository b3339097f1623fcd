"""Statements in the Python that kernels have here and lack under Triton."""

from __future__ import annotations

from ptxtools.tilefuzz.generator.addresses import any_values, load
from ptxtools.tilefuzz.generator.control import carry, fill, loop, settle
from ptxtools.tilefuzz.generator.values import condition, converted, partner, recent, tamed
from ptxtools.tilefuzz.generator.writer import Shape, Variable, Writer, block, padded_size
from ptxtools.tilefuzz.oracle.numbers import BOOL, INT32, TYPES, require


def _slice(w: Writer, length: int) -> str:
    size = 1 << w.between(0, length.bit_length() - 1)
    start = w.pick(size * w.between(0, (length - 1) // size), w.between(0, length - 1))
    stop = w.pick(start + size, w.between(start + 1, length), length)
    step = w.pick(1, 1, 1, 2, 4, 3)
    backward = f"{stop - 1}:{start - 1 if start else ''}:{-step}"
    return w.pick(*[f"{start}:{stop}:{step}"] * 3, f"{start - length}:", f":{stop}", backward)


def _index(w: Writer, shape: Shape) -> str:
    entries = []
    for length in shape:
        at, kind = w.between(-length, length - 1), w.pick("whole", "slice", "slice", "constant", "run time")
        if kind == "run time":
            entries.append(w.pick(f"{w.pick(*w.scope.counters)} % {length}", w.runtime(at)))
        else:
            entries.append(_slice(w, length) if kind == "slice" else str(at) if kind == "constant" else ":")
        entries += ["None"] * (w.chance(5) and len(shape) < 4)
    return ", ".join(entries if entries[0] != ":" or w.chance(70) else ["...", *entries[1:]])


def indexing(w: Writer) -> None:
    x = recent(w, 1)
    w.offer(f"{x}[{_index(w, x.shape)}]")


def item_assignment(w: Writer) -> None:
    x = w.let(recent(w, 1).name)
    target = f"{x}[{_index(w, x.shape)}]"
    value = partner(w, w.let(target).shape, x.dtype)
    w.run(f"{target} {w.pick('=', '^=') if x.dtype.is_integer else '='} {value}")
    w.offer(x.name)


def _integers(w: Writer, rank: int = 0) -> Variable:
    return converted(w, recent(w, rank), w.dtype("int", "uint"))


def power(w: Writer) -> None:
    if w.chance(40):
        w.offer(f"{tamed(w, recent(w), w.dtype('float'))} ** {w.between(0, 3)}")
        return
    x = _integers(w)
    y = partner(w, x.shape, x.dtype)
    w.offer(w.pick(f"{x} ** {w.between(0, 9)}", f"{x} ** ({y} % 8)", f"{w.pick(2, 3)} ** ({x} & 15)"))


def half_maths(w: Writer) -> None:
    dtype = TYPES[w.pick("float16", "bfloat16")]
    if w.chance(30):  # it is exact at zero, and where it saturates
        w.offer(f"tl.tanh({tamed(w, recent(w), dtype)} * 32)")
    else:
        w.offer(f"tl.{w.pick('floor', 'ceil', 'sqrt_rn')}({converted(w, recent(w), dtype)})")


def positions(w: Writer) -> None:
    x = recent(w, 1)
    axis, descending = w.between(0, len(x.shape) - 1), f"descending={w.chance(50)}"
    if w.chance(30):
        x = tamed(w, x, w.dtype("int", "float"))
        w.offer(f"tl.{w.pick('argmax', 'argmin')}({x}, {axis}, tie_break_left=False)")
        return
    work = padded_size(x.shape) * x.shape[axis].bit_length() ** 2
    require(work <= 6_000 * w.launch.options["num_warps"], "slow")
    if w.chance(50):
        w.offer(f"tl.argsort({x}, {axis}, {descending})")
    else:
        w.offer(f"tl.topk({x}, {w.between(1, x.shape[axis])}, {axis}, {descending}, return_indices=True)", 2)


def lambda_combiner(w: Writer) -> None:
    x = _integers(w, 1)
    held = w.let(f"{w.pick(*w.scope.counters)}.to({x.dtype})")
    combiner = w.pick("a + b", "tl.where(b != 0, b, a)", f"a + b + {held}", f"a ^ b ^ {held}")
    function = w.pick("reduce", "associative_scan")
    w.offer(f"tl.{function}({x}, {w.between(0, len(x.shape) - 1)}, lambda a, b: {combiner})")


def comparisons(w: Writer) -> None:
    x = tamed(w, recent(w), INT32)
    y, negation = tamed(w, partner(w, x.shape, INT32), INT32), "not " * w.chance(30)
    container = w.pick(f"(1, {y})", "[0, 2]", "range(-1, 4, 2)")
    w.offer(w.pick(f"{w.number(-1)} < {x} <= {y}", f"{x} {negation}in {container}"))


def list_of_tiles(w: Writer) -> None:
    x, items = _integers(w), w.name("list")
    a, b = (partner(w, x.shape, x.dtype, whole=True) for _ in range(2))
    lines = [f"{items} = [{x}]", f"{items}.append({a})", f"{items}.append({b})"]
    change = f"{items}[{w.between(-1, 1)}] {w.pick('=', '^=')} {items}[2] & {a}"
    headers = f"if {condition(w)}", f"for _ in range({w.number(3)})"
    lines.append(w.pick(change, *[block(header, [change]) for header in headers]))
    total, walk = w.let(x.name, "c"), w.pick(f"enumerate({items})", f"zip((3, 5, 1), {items})")
    lines.append(block(f"for shift, item in {walk}", [f"{total} = {total} >> shift ^ item"]))
    w.run("\n".join(lines))  # at once, since a statement that is taken back must leave no list changed
    w.offer(total.name)


def record(w: Writer) -> None:
    x, pair = _integers(w), w.name("pair")
    y = partner(w, x.shape, x.dtype, whole=True)
    change = f"{pair} = tl.aggregate_replace({pair}, first={pair}.first >> 1 ^ {pair}.second)"
    w.run(f"{pair} = Pair({x}, {y})\n{block(f'for _ in range({w.number(2)})', [change])}")
    w.offer(f"{pair}.first")


def named_lengths(w: Writer) -> None:
    """Tile lengths from globals, plain and annotated, and from an unpacked tuple."""
    rows, columns = w.name("rows"), w.name("columns")
    w.run(f"{rows}, {columns} = {w.pick('PLAIN_SHAPE', f'(ANNOTATED_LENGTH, {w.between(1, 9)})')}")
    w.offer(f"tl.arange(0, {rows})[:, None] * {columns} + tl.arange(0, {columns}) + pid")


def jumping_loop(w: Writer) -> None:
    loop(w, jumps=True)


def sure_loop(w: Writer) -> None:
    """A value that is first set in a loop, and read after it."""
    carried, index = carry(w), w.name("k")
    is_endless = w.chance(40)
    w.run(f"{index} = pid * 0")
    with w.sketch(repeats=True) as body:
        w.scope.counters.append(index)
        fill(w, carried, w.between(0, 2))
        last = w.let((recent(w) if w.chance(80) else load(w, (), BOOL, any_values(w))).name)
    ending = [f"{index} += 1", block(f"if {index} > pid % 3", ["break"])] * is_endless
    w.run(block("while True" if is_endless else f"for {index} in range({w.between(1, 3)})", body + ending))
    w.offer(last.name)
    settle(w, carried)
