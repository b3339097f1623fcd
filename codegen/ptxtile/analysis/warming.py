"""Asking the L2 cache for data ahead of time, which needs no room and which no store can spoil."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from ptxtile.analysis.access import Access
from ptxtile.analysis.study import Study
from ptxtile.exp import X
from ptxtile.ir import Builder, Op, Value, ops
from ptxtile.layouts.linear import Mapping, axis_bits, log2

SECTOR_BYTES: Final = 32
_LEAST_BYTES: Final = 256
_SOURCES: Final = (ops.CONSTANT, ops.ARANGE, ops.VIEW, ops.PROGRAM_ID, ops.NUM_PROGRAMS)


def warming_axis(load: Op, study: Study) -> int | None:
    """The contiguous axis of a load that fills whole sectors."""
    access, tile = Access.of(load, study.facts, study.target), load.result
    axis = access.contiguous_axis()
    if axis is None or load.attributes.get("volatile") or tile.size * access.element_bytes < _LEAST_BYTES:
        return None
    return axis if tile.shape[axis] * access.element_bytes >= SECTOR_BYTES else None


def is_arithmetic(values: Iterable[Value]) -> bool:
    """Can they all be worked out a second time, cheaply and without touching memory?"""
    kinds = {value.op.kind for value in values if value.op}
    return all(
        kind in _SOURCES or (kind.elementwise and kind not in (ops.MAP, ops.ASSEMBLY)) for kind in kinds
    )


def emit_prefetch(b: Builder, pointer: Value, mask: Value, axis: int) -> None:
    """One element of each sector is enough."""
    axes = list(axis_bits(pointer.shape))
    axes[axis] = axes[axis][
        log2(min(X.get("sector", SECTOR_BYTES) // pointer.element.target.bytes, pointer.shape[axis])) :
    ]
    sampled = {"shape": tuple(1 << len(bits) for bits in axes), "mapping": Mapping.from_axes(axes)}
    b.add(ops.PREFETCH, b(ops.VIEW, pointer, **sampled), b(ops.VIEW, mask, **sampled))
