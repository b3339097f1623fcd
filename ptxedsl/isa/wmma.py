"""`wmma`: a warp's matrix products on fragments whose layout is not specified."""

from __future__ import annotations

from collections.abc import Iterator

import attrs

from ptxedsl.isa.common import ROUNDING, SHARED, stored
from ptxedsl.isa.forms import Form, Needs, Requires, Rule, Slots, Spelling
from ptxedsl.isa.fragments import extents, fragment
from ptxedsl.isa.match import Role
from ptxedsl.isa.slots import Memory, Value
from ptxedsl.targets import Requirement, since
from ptxedsl.types import b32, u32

_WIDE = "m16n16k16|m8n32k16|m32n8k16"
_STRIDE = Value("stride", u32, optional=True)
_RULES = (
    Needs("!aligned", since(6.0, dropped=(6.3, 10), instead="add .aligned")),
    Needs("aligned", since(6.3)),
    Needs("m8n32k16|m32n8k16", since(6.1)),
)
_VOLTA, _BYTES, _SUB_BYTES, _AMPERE = since(6.0, 70), since(6.3, 72), since(6.3, 75), since(7.0, 80)


def _fragment(spelling: Spelling, name: str, element: str) -> Value:
    m, n, k = extents(spelling)
    count = {"a": m * k, "b": k * n}.get(name, m * n) // 32
    if element == "f16" and name in "ab":
        count = 16  # whatever the shape, each element is held more than once
    slot = fragment(name, element, count, role=Role.WRITE if name == "d" else Role.READ)
    is_integer = slot.type is b32 and (element in ("s8", "u8") or spelling.form.name == "wmma.mma")
    return attrs.evolve(slot, of=u32) if is_integer else slot


def _load(spelling: Spelling) -> Slots:
    loaded = _fragment(spelling, spelling["matrix"], spelling.types[0].name)
    return (
        Value("d", loaded.type, loaded.length, role=Role.WRITE),
        Memory("address", narrow=True, unified=True),
        _STRIDE,
    )


def _store(spelling: Spelling) -> Slots:
    return stored(narrow=True), _fragment(spelling, "c", spelling.types[0].name), _STRIDE


def _product(spelling: Spelling) -> Slots:
    return tuple(_fragment(spelling, name, spelling[name] or "f16") for name in "dabc")


def _accesses(matrices: str, shapes: str, types: str, needs: Requirement, *rules: Rule) -> Iterator[Form]:
    modifiers = f"sync aligned? layout=row|col shape={shapes} space=global|{SHARED}? {types}"
    yield Form(
        "wmma.load", f"^matrix={matrices} {modifiers}", _load, "Load a fragment.", needs, _RULES + rules
    )
    if matrices == "c":
        yield Form("wmma.store", f"^matrix=d {modifiers}", _store, "Store a fragment.", needs, _RULES)


def _mma(shapes: str, types: str, needs: Requirement, *rules: Rule) -> Form:
    modifiers = f"sync aligned? a_layout=row|col b_layout=row|col shape={shapes} {types}"
    return Form("wmma.mma", modifiers, _product, "d = a×b + c.", needs, _RULES + rules)


_PACKED_LAYOUTS = (Requires("matrix=a", "row"), Requires("matrix=b", "col"))
_ROW_BY_COLUMN = Requires("", "a_layout=row b_layout=col")

FORMS = (
    *_accesses("a|b", _WIDE, "f16|s8|u8|bf16", _VOLTA, Needs("s8|u8", _BYTES), Needs("bf16", _AMPERE)),
    *_accesses("c", _WIDE, "f16|f32", _VOLTA),
    *_accesses("c", _WIDE, "s32", _BYTES),
    *_accesses("a|b", "m16n16k8", "tf32", _AMPERE),
    *_accesses("c", "m16n16k8", "f32", _AMPERE),
    *_accesses("a|b", "m8n8k4", "f64", _AMPERE),
    *_accesses("c", "m8n8k4", "f64", _AMPERE),
    *_accesses("a|b", "m8n8k32", "s4|u4", _SUB_BYTES, *_PACKED_LAYOUTS),
    *_accesses("a|b", "m8n8k128", "b1", _SUB_BYTES, *_PACKED_LAYOUTS),
    *_accesses("c", "m8n8k32|m8n8k128", "s32", _SUB_BYTES),
    _mma(_WIDE, "d=f16|f32 c=f16|f32 satfinite?", _VOLTA, Needs("satfinite", since(6.0, dropped=(6.5, 10)))),
    _mma(_WIDE, "d=s32 a=s8|u8 b=s8|u8 c=s32 satfinite?", _BYTES, Requires("s8", "!u8")),
    _mma(_WIDE, "d=f32 a=bf16 b=bf16 c=f32", _AMPERE),
    _mma("m16n16k8", "d=f32 a=tf32 b=tf32 c=f32", _AMPERE),
    _mma("m8n8k4", f"{ROUNDING}? d=f64 a=f64 b=f64 c=f64", _AMPERE),
    _mma(
        "m8n8k32", "d=s32 a=s4|u4 b=s4|u4 c=s32 satfinite?", _SUB_BYTES, _ROW_BY_COLUMN, Requires("s4", "!u4")
    ),
    _mma(
        "m8n8k128",
        "operation=xor|and popc d=s32 a=b1 b=b1 c=s32",
        _SUB_BYTES,
        _ROW_BY_COLUMN,
        Needs("and", since(7.1, 80)),
    ),
)
