"""Textures and surfaces."""

from __future__ import annotations

from ptxedsl.isa.common import D
from ptxedsl.isa.forms import Form, Needs, Requires, Slots, Spelling
from ptxedsl.isa.match import Role
from ptxedsl.isa.slots import BY_MODIFIER, CoordinatesSlot, Handle, Value, result
from ptxedsl.targets import since
from ptxedsl.types import Type, f32, pred, s32, u64

# How long a vector of coordinates is, and how long one of offsets or gradients. There is no vector of 3.
_COORDINATES = {"1d": 1, "2d": 2, "3d": 4, "a1d": 2, "a2d": 4, "cube": 4, "acube": 4, "2dms": 4, "a2dms": 4}
_AXES = {"1d": 1, "2d": 2, "3d": 4, "a1d": 1, "a2d": 2, "cube": 4, "acube": 4, "2dms": 2, "a2dms": 2}
_SURFACE = "geometry=1d|2d|3d|a1d|a2d"
_CLAMP = "clamp=trap|clamp|zero"
_DATA = "vector=v2|v4? b8|b16|b32|b64"
_SURFACE_RULES = (
    Requires("v4", "!b64", "a vector has at most 128 bits"),
    Needs("clamp=clamp|zero", since(2.0, 20)),
    Needs("3d|a1d|a2d", since(3.0, 20)),
)
_SIZES = "width|height|depth|channel_data_type|channel_order|array_size"
_SAMPLING = "filter_mode|addr_mode_0|addr_mode_1|addr_mode_2"


def _place(spelling: Spelling, handle: str, type: Type, role: Role = Role.READ) -> CoordinatesSlot:
    geometry = spelling["geometry"]
    count = _COORDINATES[geometry]
    lengths = [None] * (count == 1) + [length for length in (1, 2, 4) if length >= count]
    options = tuple(
        Value("coordinates", type, length=length, literal=length is not None) for length in lengths
    )
    return CoordinatesSlot(
        "image", handle, options, sampler=handle == "texref", layered=geometry.startswith("a"), role=role
    )


def _sample(spelling: Spelling) -> Slots:
    geometry, coordinate = spelling["geometry"], spelling.types[1]
    slots: Slots = (
        result(length=BY_MODIFIER, pair=None, pair_needs=since(7.1, 60)),
        _place(spelling, "texref", coordinate),
    )
    if spelling["mipmap"] == "level":
        slots += (Value("level", 1),)
    if spelling["mipmap"] == "grad":
        slots += tuple(Value(name, f32, length=_AXES[geometry]) for name in ("dx", "dy"))
    if "cube" not in geometry:
        slots += (Value("offsets", s32, length=_AXES[geometry], optional=True, needs=since(4.3, 30)),)
    if geometry not in ("3d", "2dms", "a2dms") and coordinate is f32:
        slots += (Value("depth", f32, optional=True, needs=since(4.3, 30)),)
    return slots


def _surface_access(spelling: Spelling) -> Slots:
    name = spelling.form.opcode
    if name == "suld":
        return result(length=BY_MODIFIER, relaxed=True, braces=True), _place(spelling, "surfref", s32)
    value = Value("value", length=BY_MODIFIER, relaxed=True, braces=name == "sust")
    return _place(spelling, "surfref", s32, Role.WRITE if name == "sust" else Role.UPDATE), value


_REDUCTION = "operation=add|min|max|and|or geometry=1d|2d|3d"

FORMS = (
    Form(
        "tex",
        f"^mipmap=base|level|grad? geometry={'|'.join(_COORDINATES)} vector=v4|v2"
        " d=u32|s32|f16|f32|f16x2 coordinates=s32|f32",
        _sample,
        "Sample a texture. In `d|p`, p says whether the texels were resident.",
        rules=(
            Requires("v2", "f16x2"),
            Requires("f16x2", "v2"),
            Requires("cube|acube", "coordinates=f32"),
            Requires("2dms|a2dms", "coordinates=s32 !level|grad"),
            Needs("a1d|a2d", since(2.3, 20)),
            Needs("cube|acube", since(3.0, 20)),
            Needs("mipmap", since(3.1, 20)),
            Needs("2dms|a2dms", since(3.2, 30)),
            Needs("f16|f16x2", since(4.2, 53)),
            Needs("grad cube|acube", since(4.3, 20)),
        ),
    ),
    Form(
        "tld4",
        "component=r|g|b|a geometry=2d|a2d|cube|acube vector=v4 d=u32|s32|f32 coordinates=f32",
        _sample,
        "Fetch one component of the four texels round a point.",
        since(2.2, 20),
        (Needs("!2d", since(4.3, 30)),),
    ),
    Form(
        "txq",
        f"query={_SIZES}|normalized_coords|num_mipmap_levels|num_samples b32",
        (D, Handle("texture", ("texref",))),
        "Ask about a texture.",
        since(1.5),
        (Needs("array_size|num_mipmap_levels|num_samples", since(4.1)),),
    ),
    Form(
        "txq",
        f"query={_SAMPLING} b32",
        (D, Handle("sampler", ("texref", "samplerref"))),
        "Ask about a sampler.",
        since(1.5),
    ),
    Form(
        "txq",
        "query=force_unnormalized_coords b32",
        (D, Handle("sampler", ("samplerref",))),
        "Ask about a sampler.",
        since(3.1),
    ),
    Form(
        "txq",
        "^level query=width|height|depth b32",
        (D, Handle("texture", ("texref",)), Value("level", s32)),
        "Ask about one mipmap level.",
        since(4.3, 30),
    ),
    Form(
        "istypep",
        "texref|samplerref|surfref",
        (result(pred, "p"), Value("a", u64)),
        "Whether a handle is of a type.",
        since(4.0, 30),
    ),
    Form(
        "suld.b",
        f"{_SURFACE} cache=ca|cg|cs|cv? {_DATA} {_CLAMP}",
        _surface_access,
        "Load bytes from a surface.",
        since(1.5),
        _SURFACE_RULES,
    ),
    Form(
        "sust.b",
        f"{_SURFACE} cache=wb|cg|cs|wt? {_DATA} {_CLAMP}",
        _surface_access,
        "Store bytes to a surface.",
        since(1.5),
        _SURFACE_RULES,
    ),
    Form(
        "sust.p",
        f"{_SURFACE} cache=wb|cg|cs|wt? vector=v2|v4? b32 {_CLAMP}",
        _surface_access,
        "Store a sample to a surface, in its format.",
        since(2.0, 20),
        (Needs("a1d|a2d", since(4.1, 20)),),
    ),
    Form(
        "sured.b",
        f"{_REDUCTION} u32|u64|s32|b32|s64 {_CLAMP}",
        _surface_access,
        "Combine a value into a surface, addressed in bytes.",
        since(2.0, 20),
        (
            Requires("and|or", "b32"),
            Requires("b32", "and|or"),
            Requires("s64", "min|max"),
            Needs("u64|s64 min|max", since(8.1, 50)),
        ),
    ),
    Form(
        "sured.p",
        f"{_REDUCTION} b32|b64 {_CLAMP}",
        _surface_access,
        "Combine a value into a surface, addressed in samples.",
        since(2.0, 20),
        (Requires("b64", "min|max"), Needs("b64", since(8.1, 50))),
    ),
    Form(
        "suq",
        f"query={_SIZES}|memory_layout b32",
        (D, Handle("surface", ("surfref",))),
        "Ask about a surface.",
        since(1.5),
        (Needs("array_size", since(4.1)), Needs("memory_layout", since(4.2))),
    ),
)
