"""Video instructions: arithmetic on the bytes and halves of a word."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping

from ptxedsl.isa.forms import Form, Requires, Spelling
from ptxedsl.isa.slots import Value, result
from ptxedsl.operands import Minus, Operand
from ptxedsl.targets import since
from ptxedsl.types import u32

_PARTS = ("b0", "b1", "b2", "b3", "h0", "h1")
_THREE_TYPES = "d=u32|s32 a=u32|s32 b=u32|s32"
_COMPARISON = "a=u32|s32 b=u32|s32 compare=eq|ne|lt|le|gt|ge"
_SCALAR, _PACKED = since(2.0, 20), since(3.0, 30)
_SOURCES = tuple(Value(name, u32, loose=True, selectors=("", *_PARTS)) for name in "ab")
_OPERATIONS = {
    "vadd": "Add",
    "vsub": "Subtract",
    "vabsdiff": "Take the absolute difference of",
    "vmin": "Take the smaller of",
    "vmax": "Take the larger of",
}


def _scalar(name: str, modifiers: str, verb: str) -> Iterator[Form]:
    summary = f"{verb} two bytes, halves or words"
    loose = name != "vset"
    whole, part = result(u32, loose=loose), result(u32, loose=loose, selectors=("", *_PARTS))
    c = Value("c", u32, loose=loose)
    yield Form(name, modifiers, (whole, *_SOURCES), f"{summary}.", _SCALAR)
    yield Form(
        name,
        f"{modifiers} then=add|min|max",
        (whole, *_SOURCES, c),
        f"{summary}, then combine with c.",
        _SCALAR,
    )
    yield Form(
        name,
        modifiers,
        (part, *_SOURCES, c),
        f"{summary}, and merge into c.",
        _SCALAR,
    )


def _packed(name: str, modifiers: str, verb: str) -> Iterator[Form]:
    for lanes, letter, noun in ((2, "h", "halves"), (4, "b", "bytes")):
        descending = "3210"[-lanes:]
        masks = [c for size in range(1, lanes + 1) for c in itertools.combinations(descending, size)]
        picks = itertools.product("01234567"[: 2 * lanes], repeat=lanes)
        written, read = (dict.fromkeys(["", *(letter + "".join(s) for s in each)]) for each in (masks, picks))
        read.pop("b1024", None)  # ptxas reads it as the size of a tensor map
        operands = (
            result(u32, loose=name != "vset", selectors=written),
            *(Value(source, u32, loose=True, literal=False, selectors=read) for source in "ab"),
            Value("c", u32, loose=name != "vset", literal=False),
        )
        summary = f"{verb} {lanes} pairs of {noun}, then merge into c, or with `.add` sum into it."
        yield Form(
            f"{name}{lanes}", f"{modifiers} add?", operands, summary, _PACKED, (Requires("sat", "!add"),)
        )


def _negations(spelling: Spelling, operands: Mapping[str, Operand]) -> str | None:
    a, b, c = (isinstance(operands[name], Minus) for name in "abc")
    if spelling["po"] and (a != b or c):
        return "with .po neither the product nor c can be negated"
    return "either the product or c can be negated, not both" if a != b and c else None


FORMS = (
    *(form for name, verb in _OPERATIONS.items() for form in _scalar(name, f"{_THREE_TYPES} sat?", verb)),
    *_scalar("vshl", "d=u32|s32 a=u32|s32 b=u32 sat? mode=clamp|wrap", "Shift left one by the other of"),
    *_scalar("vshr", "d=u32|s32 a=u32|s32 b=u32 sat? mode=clamp|wrap", "Shift right one by the other of"),
    *_scalar("vset", _COMPARISON, "Compare"),
    Form(
        "vmad",
        f"{_THREE_TYPES} po? sat? scale=shr7|shr15?",
        (
            result(u32, loose=True),
            *(Value(name, u32, loose=True, selectors=("", *_PARTS), minus=True) for name in "ab"),
            Value("c", u32, loose=True, minus=True),
        ),
        "a×b + c on bytes, halves or words. `.po` adds one.",
        _SCALAR,
        check=_negations,
    ),
    *(
        form
        for name, verb in {**_OPERATIONS, "vavrg": "Average"}.items()
        for form in _packed(name, f"{_THREE_TYPES} sat?", verb)
    ),
    *_packed("vset", _COMPARISON, "Compare"),
)
