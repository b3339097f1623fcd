"""Arithmetic that passes 2³¹ on the way to an address: indices, which are exact, and hashes, which wrap."""

from __future__ import annotations

from typing import Final

from ptxtools.tilefuzz.generator.addresses import observe
from ptxtools.tilefuzz.generator.writer import Variable, Writer, block
from ptxtools.tilefuzz.oracle.numbers import INT32, TYPES
from ptxtools.tilefuzz.program import Array, Buffer

_MULTIPLIERS: Final = (1103515245, -1640531535, 0x27D4EB2D, 16777619, 69069, 65599, 31)


def _base(w: Writer, array: Array) -> str:
    """As an argument, or as an address that the launch cannot trace to an array."""
    name = w.argument("p", array)
    untraced = f"({name}.to(tl.int64) + {w.runtime(0)}).to(tl.pointer_type(tl.{array.buffer.dtype}))"
    return w.let(w.pick(name, untraced), "a").name


def _far_offsets(w: Writer, length: int) -> Variable:
    """Up to 2³² or so, and never negative."""
    lanes, stride = f"tl.arange(0, {length})", (1 << 30) + w.pick(0, 16, 4099, 1 << 20)
    rows = w.pick(f"{lanes} % 4", f"tl.load({w.argument('p', w.array(INT32, range(4)))} + {lanes})")
    tile = 1 << length.bit_length()
    return w.let(
        w.pick(
            f"{rows} * {w.runtime(stride)} + pid * {length} + {lanes}",
            f"(pid + {w.runtime(2**31 // tile - 1)}) * {tile} + {lanes} + {w.number(tile // 2)}",
            f"tl.cumsum({lanes} * 0 + {w.runtime(3 * stride // length)}, 0) + pid",
            f"({w.runtime(stride >> 10)} * {rows} << 10) + {lanes}",
        ),
        "i",
    )


def _rearranged(w: Writer, at: Variable) -> str:
    (length,) = at.shape
    lanes = f"tl.arange(0, {length})"
    return w.pick(
        f"{at} // {w.number(w.pick(2, 3))}",
        f"{at} >> 1",
        f"{at} & -4",
        f"{at} | 3",
        f"{at} ^ 1",
        f"tl.flip({at}, 0)",
        f"tl.sort({at})",
        f"tl.{w.pick('max', 'min')}({at}) + {lanes}",
        f"tl.gather({at}, ({lanes} + 3) % {length}, 0)",
        f"tl.where({lanes} % 3 == 0, {lanes}, {at})",
        f"tl.maximum({at}, {w.number(100)})",
        f"tl.ravel(tl.trans(tl.broadcast_to({at}[None, :], (1, {length}))))",
    )


def _use(w: Writer, at: Variable) -> str:
    columns = w.number(w.pick(7, 16, 1000, 4099))
    # The oracle knows an index only by its overflow, so one more might be the first.
    has_overflowed = all(each.wide for each in w.machine.values(at.name))
    return w.pick(
        f"{at} % {columns}",
        f"{at} // {columns}",
        f"({at} + {int(has_overflowed)}) % {columns}",
        f"{at} >> {w.pick(4, 20)}",
        f"{at}.to(tl.{w.pick('int64', 'uint64', 'float64', 'float32', 'int32', 'uint32')})",
        f"{at} {w.pick('<', '>=')} {w.runtime(w.pick(0, 2**31 - 1, 2**31 + 9, 3 << 30))}",
        f"tl.{w.pick('max', 'min')}({at}).to(tl.int64)",
        f"tl.argmax({at}, 0)",
        f"tl.minimum({at}, {columns})",
        f"{at} * 1103515245 > 0",
    )


def far_index(w: Writer) -> None:
    """Offsets into an array of over 2 GiB, which then have other uses."""
    length = w.pick(4, 6, 32, 100, 256)
    base = _base(w, Array(Buffer(w.pick("int8", "uint8"), w.between(0, 99), None, far=True)))
    steps = [_far_offsets(w, length)]
    for _ in range(w.pick(0, 1, 1, 2)):
        steps.append(w.let(_rearranged(w, steps[-1]), "i"))
    end = w.runtime((1 << 31) + w.pick(-5, 9, 1 << 30, 1 << 32))
    loaded = "tl.load({0} + {1}" + w.pick(")", f", mask={{1}} < {end})")
    if w.chance(30):
        at, total = w.let(steps[-1].name, "c"), w.let(f"tl.zeros([{length}], tl.int64)", "c")
        body = [f"{at} += {w.runtime(w.pick(1, 4099))}", f"{total} += {loaded.format(base, at)}"]
        w.run(block(f"for _ in range(0, {w.number(3)})", [*body, f"{total} += ({_use(w, at)}).to(tl.int64)"]))
        observe(w, total)
    else:
        observe(w, w.let(loaded.format(base, steps[-1])))  # a load that nothing uses makes no index
    for _ in range(w.between(1, 3)):
        w.offer(f"({_use(w, w.pick(*steps))}).to(tl.{w.pick('int64', 'float64')})")


def _mixed(w: Writer, h: Variable) -> str:
    multiplier = w.number(w.pick(*_MULTIPLIERS))
    return w.pick(
        f"{h} * {multiplier}",
        f"{h} * {multiplier} + {w.number(12345)}",
        f"{h} ^ {h} >> {w.pick(13, 16)}",
        f"{h} ^ {h} << {w.pick(5, 13, 17)}",
        f"{h} + ({h} << {w.pick(3, 10, 20)})",
        f"{h} * {h}",
        f"{h} + {w.number(0x7ED55D16)}",
    )


def hashed_index(w: Writer) -> None:
    """A hash, cut down to a slot of a table or to a mask."""
    length, dtype = w.pick(4, 6, 32, 100, 256), TYPES[w.pick("int32", "int8")]
    at = w.let(f"pid * {length} + tl.arange(0, {length})", "i")
    keys = w.let(f"tl.load({_base(w, w.array(INT32, None))} + {at})")
    seed = w.runtime(w.pick(77, 2**31 - 3))
    h = w.let(w.pick(keys.name, at.name, f"{at} + {seed}", f"{at} + {keys}", f"{seed} + pid + {at} * 0"), "c")
    lines = [f"{h} = {_mixed(w, h)}" for _ in range(w.between(1, 4))]
    w.run(block(f"for _ in range(0, {w.number(3)})", lines) if w.chance(30) else "\n".join(lines))
    slots, table = w.number(w.pick(7, 1000, 1024)), _base(w, w.array(dtype, range(100)))
    slot = w.pick(
        f"({h} & 0x7FFFFFFF) % {slots}",
        f"tl.abs({h}) % {slots}",
        f"({h} % {slots} + {slots}) % {slots}",
        f"{h} % {slots}",
        f"{h} >> 22",
        f"{h} >> 8 & 255",
        f"{h} << 24 >> 24",
        f"({h}.to(tl.uint32) >> 22).to(tl.int32)",
        f"tl.where({h} > 0, 1, 2)",
        f"tl.min({h}) % {slots} + {at}",
    )
    w.offer(f"tl.load({table} + 1024 + ({slot}){w.pick('', f', mask={h} > 0')})")
    w.offer(w.pick(f"{h} > 0", f"{h}.to(tl.float32)", f"{h} % 7"))
