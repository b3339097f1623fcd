"""Asynchronous copies, and the tensor maps that describe the bulk ones."""

from __future__ import annotations

from collections.abc import Mapping

from ptxedsl.isa.common import CACHE_POLICY, SCOPE, SHARED, stored, updated
from ptxedsl.isa.forms import Form, Needs, Requires, Slots, Spelling
from ptxedsl.isa.match import Role
from ptxedsl.isa.slots import CoordinatesSlot, Memory, Value, constant
from ptxedsl.operands import Operand
from ptxedsl.spaces import Space
from ptxedsl.targets import since
from ptxedsl.types import b16, pred, s32, u16, u32

_AMPERE, _HOPPER = since(7.0, 80), since(8.0, 90)
_BLACKWELL = since(8.6, "100f 110f")
_COUNTED = "mbarrier::complete_tx::bytes"
_DIMENSIONS = "dimensions=1d|2d|3d|4d|5d"
_LOAD_MODE = "mode=tile|tile::gather4|im2col|im2col::w|im2col::w::128?"
_DESTINATION, _SOURCE = stored("destination", narrow=True), Memory("source", 1, narrow=True)
_SIZE = Value("size", u32, values=range(0, 2**20, 16))
_MBARRIER = updated("mbarrier", Space.SHARED)
_MAP = updated(narrow=True)
_MULTICAST = Value("blocks", b16, when="multicast::cluster")
_TENSOR_RULES = (
    Requires("im2col|im2col::w|im2col::w::128|im2col_no_offs", "3d|4d|5d"),
    Requires("tile::gather4|tile::scatter4", "2d"),
    Needs("tile::scatter4|im2col::w::128|cta_group", _BLACKWELL),
    Needs("tile::gather4|im2col::w !shared::cta", _BLACKWELL),
    Needs("tile::gather4|im2col::w", since(8.6, 100)),
)
_TO_OWN_BLOCK = (Requires("multicast::cluster", "shared::cluster"), Needs("to=shared::cta", since(8.6)))
_FIELD_VALUES = {
    "elemtype": 13,
    "interleave_layout": 3,
    "swizzle_mode": 4,
    "swizzle_atomicity": 4,
    "fill_mode": 2,
}
_REPLACES = since(8.3, "90a 100f 110f 120f")


def _small_copy(last: Value) -> Form:
    return Form(
        "cp.async",
        f"cache=ca|cg to={SHARED} from=global L2::cache_hint? prefetch=L2::64B|L2::128B|L2::256B?",
        (_DESTINATION, _SOURCE, constant("size", (4, 8, 16)), last, CACHE_POLICY),
        "Start a copy into shared memory. Bytes past `valid`, or all if `ignore` holds, arrive as zeros.",
        since(7.5, 80) if last.of is pred else _AMPERE,
        (Needs("prefetch", since(7.4)),),
        _copy_sizes,
    )


def _copy_sizes(spelling: Spelling, operands: Mapping[str, Operand]) -> str | None:
    size, valid = operands["size"], operands.get("valid")
    if spelling["cache"] == "cg" and size != 16:
        return f"operand 3 (size) is {size}, but .cg copies 16 bytes only"
    if isinstance(valid, int) and isinstance(size, int) and not 0 <= valid <= size:
        return f"operand 4 (valid) is {valid}, but must be from 0 to the size, {size}"
    return None


def _tensor(spelling: Spelling, role: Role) -> CoordinatesSlot:
    count = 5 if spelling.has("tile::gather4|tile::scatter4") else int(spelling["dimensions"][0])
    return CoordinatesSlot("tensor", "tensor map", (Value("coordinates", s32, length=count),), role=role)


def _im2col(spelling: Spelling) -> Slots:
    count = int(spelling["dimensions"][0]) - 2 if spelling["mode"] == "im2col" else 2
    return (Value("im2col", u16, length=count),) if spelling["mode"].startswith("im2col") else ()


def _tensor_load(spelling: Spelling) -> Slots:
    return (
        stored("destination", elements=True),
        _tensor(spelling, Role.READ),
        updated("mbarrier", Space.SHARED, elements=True),
        *_im2col(spelling),
        _MULTICAST,
        CACHE_POLICY,
    )


def _tensor_store(spelling: Spelling) -> Slots:
    return (
        _tensor(spelling, Role.UPDATE if spelling["operation"] else Role.WRITE),
        Memory("source", 1, elements=True),
        CACHE_POLICY,
    )


def _tensor_prefetch(spelling: Spelling) -> Slots:
    return _tensor(spelling, Role.NONE), *_im2col(spelling), CACHE_POLICY


def _replacement(spelling: Spelling) -> Slots:
    field = spelling["field"]
    if field in _FIELD_VALUES:
        return _MAP, constant("value", range(_FIELD_VALUES[field]))
    ordinal = () if field in ("global_address", "rank") else (constant("dimension", range(5)),)
    return _MAP, *ordinal, Value("value")


_BITWISE = "and|or|xor"
_REDUCTION = f"operation={_BITWISE}|add|inc|dec|min|max"

FORMS = (
    _small_copy(Value("valid", u32, optional=True)),
    _small_copy(Value("ignore", pred, literal=False)),
    Form("cp.async.commit_group", "", (), "Close the group of this thread's copies.", _AMPERE),
    Form(
        "cp.async.wait_group",
        "",
        (constant("pending"),),
        "Wait until at most so many groups are unfinished.",
        _AMPERE,
    ),
    Form("cp.async.wait_all", "", (), "Wait for all of this thread's copies.", _AMPERE),
    Form(
        "cp.async.mbarrier.arrive",
        f"noinc? space={SHARED}? b64",
        (updated("mbarrier", narrow=True),),
        "Arrive on an mbarrier when this thread's copies finish.",
        _AMPERE,
    ),
    Form(
        "cp.async.bulk",
        f"to=shared::cta|shared::cluster from=global {_COUNTED} multicast::cluster? L2::cache_hint?",
        (_DESTINATION, _SOURCE, _SIZE, _MBARRIER, _MULTICAST, CACHE_POLICY),
        "Copy a run of bytes into shared memory, counting them on an mbarrier.",
        _HOPPER,
        _TO_OWN_BLOCK,
    ),
    Form(
        "cp.async.bulk",
        f"to=shared::cluster from=shared::cta {_COUNTED}",
        (_DESTINATION, _SOURCE, _SIZE, _MBARRIER),
        "Copy a run of bytes to another block of the cluster.",
        _HOPPER,
    ),
    Form(
        "cp.async.bulk",
        "to=global from=shared::cta bulk_group L2::cache_hint? cp_mask?",
        (_DESTINATION, _SOURCE, _SIZE, CACHE_POLICY, Value("mask", b16, when="cp_mask")),
        "Copy a run of bytes to global memory.",
        _HOPPER,
        (Needs("cp_mask", since(8.6, 100)),),
    ),
    Form(
        "cp.async.bulk.prefetch",
        "L2 from=global L2::cache_hint?",
        (Memory("source", narrow=True, role=Role.NONE), _SIZE, CACHE_POLICY),
        "Bring a run of bytes into L2.",
        _HOPPER,
    ),
    Form(
        "cp.async.bulk.tensor",
        f"{_DIMENSIONS} to=shared::cta|shared::cluster from=global {_LOAD_MODE} {_COUNTED}"
        " multicast::cluster?"
        " cta_group=cta_group::1|cta_group::2? L2::cache_hint?",
        _tensor_load,
        "Copy a box of a tensor into shared memory, counting its bytes on an mbarrier.",
        _HOPPER,
        (*_TENSOR_RULES, *_TO_OWN_BLOCK),
    ),
    Form(
        "cp.async.bulk.tensor",
        f"{_DIMENSIONS} to=global from=shared::cta mode=tile|tile::scatter4|im2col_no_offs?"
        " bulk_group L2::cache_hint?",
        _tensor_store,
        "Copy a box from shared memory into a tensor.",
        _HOPPER,
        _TENSOR_RULES,
    ),
    Form(
        "cp.async.bulk.prefetch.tensor",
        f"{_DIMENSIONS} L2 from=global {_LOAD_MODE} L2::cache_hint?",
        _tensor_prefetch,
        "Bring a box of a tensor into L2.",
        _HOPPER,
        _TENSOR_RULES,
    ),
    Form("cp.async.bulk.commit_group", "", (), "Close the group of this thread's bulk copies.", _HOPPER),
    Form(
        "cp.async.bulk.wait_group",
        "read?",
        (constant("pending"),),
        "Wait until at most so many bulk groups are unfinished, or with `.read` unread.",
        _HOPPER,
    ),
    Form(
        "cp.reduce.async.bulk",
        f"to=shared::cluster from=shared::cta {_COUNTED} {_REDUCTION} b32|u32|s32|u64",
        (updated("destination", narrow=True), _SOURCE, _SIZE, _MBARRIER),
        "Combine a run of values into another block of the cluster.",
        _HOPPER,
        (
            Requires(_BITWISE, "b32"),
            Requires("b32", _BITWISE),
            Requires("inc|dec", "u32"),
            Requires("u64", "add"),
        ),
    ),
    Form(
        "cp.reduce.async.bulk",
        f"to=global from=shared::cta bulk_group L2::cache_hint? {_REDUCTION} noftz?"
        " f16|bf16|b32|u32|s32|b64|u64|s64|f32|f64",
        (updated("destination", narrow=True), _SOURCE, _SIZE, CACHE_POLICY),
        "Combine a run of values into global memory.",
        _HOPPER,
        (
            Requires(_BITWISE, "b32|b64"),
            Requires("b32|b64", _BITWISE),
            Requires("inc|dec", "u32"),
            Requires("f32|f64", "add"),
            Requires("s64", "min|max"),
            Requires("add f16|bf16", "noftz"),
            Requires("noftz", "add f16|bf16"),
        ),
    ),
    Form(
        "cp.reduce.async.bulk.tensor",
        f"{_DIMENSIONS} to=global from=shared::cta {_REDUCTION} mode=tile|im2col_no_offs? bulk_group"
        " L2::cache_hint?",
        _tensor_store,
        "Combine a box from shared memory into a tensor.",
        _HOPPER,
        _TENSOR_RULES,
    ),
    Form(
        "tensormap.replace",
        "mode=tile field=global_address|global_stride|rank|box_dim|global_dim|element_stride|"
        f"{'|'.join(_FIELD_VALUES)} space=global|shared::cta? b1024 b32|b64",
        _replacement,
        "Change one field of a tensor map.",
        _REPLACES,
        (
            Requires("global_address|global_stride", "b64"),
            Requires("b64", "global_address|global_stride"),
            Needs("swizzle_atomicity", since(8.6, "100f 110f 120f")),
        ),
    ),
    Form(
        "tensormap.replace",
        "mode=tile field=swizzle_mode space=global|shared::cta? b1024 b32",
        (_MAP, constant("value", (4,))),
        "Choose the 96-byte swizzle.",
        since(8.8, "103a"),
    ),
    Form(
        "tensormap.replace",
        "mode=tile field=elemtype space=global|shared::cta? b1024 b32",
        (_MAP, constant("value", range(13, 16))),
        "Choose a 4- or 6-bit element type.",
        since(8.7, "100f 110f 120f"),
    ),
    Form(
        "tensormap.cp_fenceproxy",
        f"to=global from=shared::cta tensormap::generic order=release {SCOPE} sync aligned",
        (_DESTINATION, _SOURCE, constant("size", (128,))),
        "Copy a tensor map to global memory, and order that before its use.",
        since(8.3, 90),
    ),
)
