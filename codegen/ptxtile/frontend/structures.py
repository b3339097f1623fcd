"""Values with tensors inside (tuples, block pointers, aggregates), taken apart for control flow."""

from __future__ import annotations

import copy
from collections.abc import Iterator
from typing import Any

import attrs

from ptxtile.language.constants import plain, same_sequence
from ptxtile.language.context import current
from ptxtile.language.tensors import tensor, to_tensor


@attrs.frozen(repr=False)
class Undefined:
    """Stands for a name whose type depends on what happens at run time. Reading it is an error."""

    reason: str

    def __repr__(self) -> str:
        return "a value of no single type"


def parts_of(value: Any) -> tuple[Any, ...] | None:
    if isinstance(value, tuple):
        return value
    names = getattr(type(value), "aggregate_fields", None)
    return None if names is None else tuple([plain(getattr(value, name, None)) for name in names])


def leaves(value: Any) -> list[tensor]:
    if isinstance(value, tensor):
        return [value]
    return [leaf for part in parts_of(value) or () for leaf in leaves(part)]


def with_leaves(value: Any, replacements: Iterator[tensor]) -> Any:
    """A copy of `value` that holds other tensors, given in the order of `leaves`."""
    if isinstance(value, tensor):
        return next(replacements)
    parts = parts_of(value)
    if parts is None:
        return value
    return with_parts(value, [with_leaves(part, replacements) for part in parts])


def with_parts(value: Any, replaced: list[Any]) -> Any:
    if isinstance(value, tuple):
        return same_sequence(value, replaced)
    made = copy.copy(value)
    vars(made).update(zip(value.aggregate_fields, replaced, strict=True))
    return made


def alike(a: Any, b: Any) -> bool:
    """Whether two values differ in nothing but the contents of their tensors."""
    if isinstance(a, tensor) or isinstance(b, tensor):
        return isinstance(a, tensor) and isinstance(b, tensor) and a.dtype is b.dtype and a.shape == b.shape
    left, right = parts_of(a), parts_of(b)
    if left is None or right is None:
        return a is b or (type(a) is type(b) and repr(a) == repr(b) and bool(a == b))  # 0.0 is not -0.0
    same_kind = type(a) is type(b) or (isinstance(a, tuple) and isinstance(b, tuple))
    return same_kind and len(left) == len(right) and all(map(alike, left, right))


def at_run_time(value: Any, *, stays_known: bool = False) -> Any:
    """`value` with its Python numbers made into run-time scalars, as plain assignment does."""
    if isinstance(value, tuple):
        return same_sequence(value, [at_run_time(part, stays_known=stays_known) for part in value])
    if not isinstance(value, int | float):
        return value
    made = to_tensor(value)
    if stays_known and isinstance(value, int):
        current().known[made.handle] = value
    return made
