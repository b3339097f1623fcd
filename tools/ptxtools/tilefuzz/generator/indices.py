"""Arbitrary integer expressions as indices and masks, against what the compiler proves about them.

A false proof shows only in a vector access, so these tiles are long enough for every thread to make one.
"""

from __future__ import annotations

import math
from typing import Final

from ptxtools.tilefuzz.generator.addresses import round_up
from ptxtools.tilefuzz.generator.writer import SMALL, Shape, Variable, Writer, along, block, dense_offsets
from ptxtools.tilefuzz.oracle.numbers import TYPES, require

_NUMBERS: Final = (
    0,
    1,
    2,
    3,
    4,
    4,
    5,
    6,
    7,
    8,
    8,
    12,
    15,
    16,
    16,
    24,
    31,
    32,
    48,
    64,
    96,
    255,
    -1,
    -2,
    -4,
    -8,
    -16,
    -32,
)
_HUGE: Final = (1103515245, 0x40000001, 1 << 29, 0x7FFFFFFD, 0x7FFFFFF0, -0x7FFFFFFE, -1640531535)


def _scalar(w: Writer) -> str:
    number = w.number(w.pick(*_HUGE) if w.chance(6) else w.pick(*_NUMBERS))
    return f"({w.pick(*w.scope.counters)} * {number})" if w.chance(15) else number


def _step(w: Writer, tile: Variable, earlier: list[Variable]) -> str:
    operand = w.pick(*earlier).name if w.chance(20) else _scalar(w)
    same, tested = tile.dtype.name.lstrip("u"), w.pick(tile.name, *w.scope.counters)
    return w.pick(
        *[f"{tile} + {operand}", f"{tile} - {operand}"] * 3,
        *(f"{tile} {symbol} {operand}" for symbol in ("*", "//", "//", "%", "%", "&", "&", "|", "^")),
        f"{tile} {w.pick('<<', '>>')} {w.between(0, 5)}",
        f"{operand} - {tile}",
        f"{w.pick('-', '~', 'tl.abs')}({tile})",
        f"tl.{w.pick('minimum', 'maximum')}({tile}, {operand})",
        f"tl.where({tested} < {_scalar(w)}, {tile}, {w.pick(*earlier)} + {operand})",
        f"{tile}.to(tl.{w.pick('int32', 'uint32', 'int64', 'uint64', 'int64', 'int16', 'uint8')})",
        f"{tile}.to(tl.u{same}).to(tl.int64)",
        f"tl.flip({tile}, {w.between(0, len(tile.shape) - 1)})",
    )


def _overflowing(w: Writer, length: int) -> str:
    """A scalar made of non-negative numbers, which may take a run of this length past 2³¹ or below zero."""
    unit, counter = w.pick(16, 16, 16, 4, 1), w.pick(*w.scope.counters)
    near = 2**31 - unit * w.between(1, 2 * length // unit)
    band, left = w.pick(2, 4), w.runtime(w.pick(1, 3))
    return w.pick(
        w.runtime(near),
        f"{w.runtime(near)} + {counter} * {length}",
        f"{counter} * {w.runtime(w.pick(2**30, 2**30 + 2**29, near))}",
        f"{w.runtime(2**16)} * {w.runtime(w.pick(2**15 - 1, 2**15, 2**16 - 1))}",
        f"pid % {w.number(band)} // tl.minimum({left} - pid // {band} * 2 - pid % 2 * 2, 8) * {length}",
    )


def near_the_top(w: Writer, length: int) -> str:
    """A mask `index < bound` of one axis, with a side that is close to the end of its type."""
    top, unit = w.pick(2**31, 2**31, 2**31, 2**63), w.pick(1, 1, 16)
    start = top - unit * w.between(1, 2 * length // unit)
    bound = min(top - unit, start + unit * w.between(-1, length // unit))
    start, bound = w.pick(*[(start, bound)] * 4, (-top // 4 - unit, bound), (start, -bound))
    index = f"{w.runtime(start)} + tl.arange(0, {length})"
    test = w.pick(f"{index} < {{}}", f"{index} <= {{}}", f"({index} >= 0) & ({index} < {{}})")
    return f"({test.format(w.number(bound))})"


def _expression(w: Writer, shape: Shape) -> Variable:
    axes = [along(f"tl.arange(0, {length})", axis, len(shape)) for axis, length in enumerate(shape)]
    flat = f"tl.reshape(tl.arange(0, {math.prod(shape)}), {shape})"
    tiles = [w.let(f"tl.broadcast_to({w.pick(*axes, axes[-1], flat, dense_offsets(shape))}, {shape})", "i")]
    if w.overflows and w.chance(60):
        divided = f"{w.pick('%', '%', '%', '//')} {w.number(w.pick(16, 16, 32, 48, 256))}"
        tiles.append(
            w.let(f"({_overflowing(w, shape[-1])} + {tiles[0]}) {divided if w.chance(75) else ''}", "i")
        )
        if w.chance(60):
            return tiles[-1]

    def extend(w: Writer) -> None:
        tile = tiles[-1]
        if w.chance(85):
            tiles.append(w.let(_step(w, tile, tiles), "i"))
            return
        # The path that a program does not take may make an index of it, which the oracle would not see.
        require(not any(each.wide for each in w.machine.values(tile.name)), "it has overflowed")
        moving = w.let(tile.name, "c")
        header = w.pick(f"if pid % 2 == {w.between(0, 1)}", f"for _ in range(0, pid % 2 + {w.number(1)})")
        w.run(block(header, [f"{moving} = ({_step(w, moving, tiles)}).to({tile.dtype})"]))
        tiles.append(moving)

    for _ in range(w.pick(1, 2, 2, 3, 4)):
        w.attempt(extend)
    return tiles[-1]


def comparison(w: Writer, shape: Shape) -> str:
    tile = _expression(w, shape)
    values = w.machine.values(tile.name)[0].data.ravel()
    typical = max(-(2**31), min(2**31 - 17, int(values[w.rng.randrange(len(values))])))
    bound = w.number(w.pick(typical, typical, round_up(typical, 4), round_up(typical, 16), 0))
    relation = w.pick("<", "<", "<", "<=", ">", ">=", "==")
    return f"({tile} {relation} {_expression(w, shape) if w.chance(12) else bound})"


def probe(w: Writer) -> None:
    dtype, threads = TYPES[w.pick("int8", "float16", "int32")], 32 * w.launch.options["num_warps"]
    size, rows = min(4096, threads * w.pick(4, 8)), w.pick(1, 1, 4, 16)
    shape = (size,) if rows == 1 else (rows, size // rows)
    offsets, mask = dense_offsets(shape), comparison(w, shape)
    if w.chance(50):
        index = _expression(w, shape)
        low, high = w.limits(index)
        if high - low > 1 << 16:
            low, mask = 0, f"({index} >= 0) & ({index} < {w.number(4096)})"
        require(abs(low) < 1 << 30, "the indices are far from zero")
        offsets = f"{w.number(round_up(-low, 16))} + {index}" if low < 0 or low > 1 << 16 else index.name
        mask = "True" if high - low <= 1 << 16 and w.chance(70) else mask
    elif w.chance(25):
        mask += f" {w.pick('&', '|', '^')} {comparison(w, shape)}"
    name = w.argument("p", w.array(dtype, range(4, 100), aligned=True))
    masked = "" if mask == "True" else f", mask={mask}"
    if w.chance(50):
        loaded = w.offer(f"tl.load({name} + {offsets}{masked})")
    else:  # where it may become an asynchronous copy
        total, step = w.let(f"tl.zeros({shape}, {dtype})", "c"), w.pick(16, 16, 2, 3)
        line = f"{total} += tl.load({name} + turn * {step} + {offsets}{masked})"
        w.run(block("for turn in tl.range(0, 2, num_stages=2)", [line]))
        loaded = w.offer(total.name)
    if mask != "True" and w.chance(30):
        name = w.argument("p", w.array(dtype, SMALL, aligned=True))
        w.run(f"tl.store({name} + pid * {size} + {dense_offsets(shape)}, {loaded} + 9, mask={mask})")
