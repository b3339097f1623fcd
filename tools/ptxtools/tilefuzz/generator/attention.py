"""Attention over ragged sequences, as servers write it: a search, a page table, masks and an online softmax.

Scores are so far apart that every weight is exactly 0 or 1.
"""

from __future__ import annotations

import attrs

from ptxtools.tilefuzz.generator.writer import SMALL, Writer, block
from ptxtools.tilefuzz.oracle.numbers import TYPES
from ptxtools.tilefuzz.program import Program

_PAGES, _SEQUENCES = 6, 4


def launch_for_attention(launch: Program, programs: int) -> Program:
    """Neighbours merge only in a large grid, so most programs lie along a second axis and return."""
    options = {name: value for name, value in launch.options.items() if name not in ("num_ctas", "debug")}
    options["num_warps"] = options["num_warps"] if options["num_warps"] in (1, 8) else 4
    return attrs.evolve(launch, grid=(programs, -(-256 // programs)), options=options, wide=False)


def _array(w: Writer, dtype: str, values: range) -> str:
    return w.argument("p", w.array(TYPES[dtype], values, aligned=True))


def _sequence(w: Writer) -> str:
    """Sets `sequence`, and `block`, the program's place in it."""
    each = w.pick(4, 4, 5, 8, 16)
    search = (
        f"sequence = 0\nwhile (sequence + 1) * {w.runtime(each)} <= pid:\n    sequence += 1",
        f"sequence = pid // {w.number(each)}",
        "sequence = 0",
    )
    return f"{w.pick(*search)}\nblock = pid - sequence * {each}"


def _keys(w: Writer, width: int, is_paged: bool) -> tuple[str, list[str]]:
    """The positions in memory of a block of keys, and what the loop computes for them."""
    if not is_paged:
        return f"(sequence * {w.number(24)} + at)", []
    page, table = w.pick(1, 8, 16, 16, 24, 64), _array(w, w.pick("int32", "int32", "int64"), range(_PAGES))
    mask = w.pick("", ", at < seen, 0")
    found = f"page = tl.load({table} + sequence * {w.number(40)} + at // {page}{mask})"
    found += w.pick("", ".to(tl.int64)")
    return f"(page * {w.number(page)} + at % {page})", [found]


def attention(w: Writer) -> None:
    warps = w.launch.options["num_warps"]
    rows = w.pick(16, 16, 16, 32, 64) if warps == 4 else 128 if warps == 8 else 16
    width, size, group = w.pick(16, 32, 32, 64), w.pick(16, 32, 32, 64, 48), w.pick(1, 2, 4, 4, 7)
    dtype = w.pick("float16", "bfloat16")
    stored = w.pick(dtype, dtype, dtype, "int8", "float8e5")
    q, k, v, out = (_array(w, each, SMALL) for each in (dtype, stored, stored, "float32"))
    context = _array(
        w, w.pick("int32", "int32", "int64"), w.pick(range(16 * width, 19 * width), range(2 * width))
    )
    window, tokens = w.pick(0, 0, 0, 18 * width + 3, 20), rows // group
    positions, lookup = _keys(w, width, w.chance(70))
    w.run(block("if tl.program_id(1) > 0", ["return"]))
    w.run(f"pid = tl.program_id(0)\n{_sequence(w)}")
    longest = 20 * width  # with the context, as many turns as the oracle takes
    w.run(f"length = {w.number(min(w.pick(200, 200, 7 * tokens + 1, 3 * tokens), longest))}")
    w.run(block(f"if block * {tokens} >= length", ["return"]))
    w.run(
        f"rows, columns, features = tl.arange(0, {rows}), tl.arange(0, {width}), tl.arange(0, {size})\n"
        f"earlier = tl.load({context} + sequence % {_SEQUENCES})\n"
        f"token = block * {tokens} + rows // {group}\n"
        f"live = {w.pick('token < length', 'tl.where(token < length, 1, 0).to(tl.int1)')}\n"
        f"at_rows = (pid * {rows} + rows)[:, None] * {size} + features[None, :]\n"
        f"queries = tl.load({q} + at_rows, live[:, None], 0.0)\n"
        f"seen = earlier + tl.minimum(block * {tokens} + {(rows - 1) // group + 1}, length)\n"
        f"first = {f'tl.maximum(earlier + block * {tokens} - {window}, 0) // {width}' if window else 0}\n"
        f"peak, total = tl.full(({rows},), float('-inf'), tl.float32), tl.full(({rows},), 1.0, tl.float32)\n"
        f"result = tl.zeros(({rows}, {size}), tl.float32)"
    )
    header, start = w.pick(
        (f"for j in range(first, tl.cdiv(seen, {width}))", f"j * {width}"),
        (f"for j in range(first * {width}, seen, {width})", "j"),
    )
    visible = "live[:, None] & (at[None, :] <= earlier + token[:, None])"
    visible += f" & (earlier + token[:, None] - at[None, :] < {window})" * bool(window)
    masked = (
        f"tl.where({visible}, scores, float('-inf'))",
        f"scores + tl.where({visible}, 0, float('-inf'))",
        "tl.where(at[None, :] > earlier + token[:, None], float('-inf'), scores)",
    )
    keys = (
        f"tl.load({k} + {positions}[None, :] * {size} + features[:, None], (at < seen)[None, :], 0.0)",
        f"tl.trans(tl.load({k} + {positions}[:, None] * {size} + features[None, :], (at < seen)[:, None]))",
    )
    in_window = f"values = tl.where((earlier + block * {tokens} - at < {window})[:, None], values, 0.0)"
    body = [
        f"at = {start} + columns",
        *lookup,
        f"scores = tl.dot(queries, {w.pick(*keys)}.to(tl.{dtype})) * {w.pick('256.0', w.runtime(512.0))}",
        f"scores = {w.pick(*masked)}",
        "higher = tl.maximum(peak, tl.max(scores, 1))",
        w.pick(
            "shift = tl.where(higher > float('-inf'), higher, 0.0)",
            "shift = tl.where(higher == float('-inf'), 0.0, higher)",
        ),
        "weights, correction = tl.exp2(scores - shift[:, None]), tl.exp2(peak - shift)",
        "total = total * correction + tl.sum(weights, 1)",
        f"values = tl.load({v} + {positions}[:, None] * {size} + features[None, :], (at < seen)[:, None])",
        f"values = values.to(tl.{dtype})",
        *[in_window] * bool(window and w.chance(50)),
        f"result = result * correction[:, None] + tl.dot(weights.to(tl.{dtype}), values)",
        "peak = higher",
    ]
    w.run(block(header, body))
    w.run(f"tl.store({out} + at_rows, result + total[:, None] * 1024, live[:, None])")
