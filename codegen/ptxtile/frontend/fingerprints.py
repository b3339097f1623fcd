"""Keys for compile-time values, which are equal only if no kernel could tell the values apart."""

from __future__ import annotations

import collections
import enum
import struct
import types
from collections.abc import Hashable
from typing import Any, Final

import numpy as np

from ptxedsl.runtime import LaunchError, is_array
from ptxtile.language.constants import constexpr
from ptxtile.language.dtypes import dtype

MAX_NESTING: Final = 32
EXACT_TYPES: Final = frozenset({int, bool, str, bytes, type(None)})  # whose equal values mean the same
CONTAINERS: Final = (tuple, list, dict, set, frozenset, collections.deque, types.MappingProxyType)
_NAMED: Final = (type, dtype, enum.Enum, types.ModuleType, types.MethodType, types.BuiltinFunctionType)
_IS_PYTHON_CLASS: Final = 1 << 9  # Py_TPFLAGS_HEAPTYPE

Objects = dict[int, tuple[int, Any]]  # by id: the order in which each was met, and the object


def fingerprint(value: Any, objects: Objects | None = None, depth: int = 0) -> Hashable:
    """1, 1.0 and True differ, as do 0.0 and -0.0, at any depth.

    An instance counts by its class and fields, and by whether it is one that was met before, in `objects`.
    """
    kind: Any = type(value)
    if kind is constexpr:
        kind = type(value := value.value)
    if kind in EXACT_TYPES:
        return kind, value
    if kind is float:
        return struct.pack("d", value)
    if depth > MAX_NESTING:
        raise LaunchError(f"a constexpr may nest {MAX_NESTING} deep at most")
    objects = {} if objects is None else objects
    if kind is tuple or kind is list:
        return kind, *[fingerprint(item, objects, depth + 1) for item in value]
    if counts_by_identity(value):
        return kind, value
    if isinstance(value, np.generic):
        return kind, value.dtype, value.tobytes()
    if is_array(value):
        raise LaunchError("an array cannot be a constexpr: remove the annotation")
    if id(value) in objects:
        return objects[id(value)][0]
    if not isinstance(value, CONTAINERS):
        objects[id(value)] = len(objects), value
    parts = [*_contents(value), *[part for field in fields_of(value).items() for part in field]]
    return kind, *[fingerprint(part, objects, depth + 1) for part in parts]


def counts_by_identity(value: Any) -> bool:
    """Functions, classes and the like. What a kernel reads through one is a binding of its own."""
    if isinstance(value, _NAMED):
        return True
    kind: Any = type(value)
    has_fields = hasattr(value, "__dict__") or hasattr(kind, "__slots__")
    return kind.__eq__ is object.__eq__ and (callable(value) or not has_fields)


def fields_of(value: Any) -> dict[str, Any]:
    """An instance's own attributes, whether it keeps them in a dict or in slots."""
    fields = dict(getattr(value, "__dict__", ()))
    for base in type(value).__mro__:
        for name, slot in vars(base).items() if "__slots__" in vars(base) else ():
            if isinstance(slot, types.MemberDescriptorType) and hasattr(value, name):
                fields[name] = slot.__get__(value)
    return fields


def items_of(container: Any) -> list[Any]:
    """What one of CONTAINERS holds, with a mapping's keys first."""
    return [*container, *container.values()] if hasattr(container, "values") else [*container]


def _contents(value: Any) -> list[Any]:
    """What an object holds apart from its attributes."""
    if isinstance(value, CONTAINERS):
        return [len(value), *items_of(value)]
    base = next(each for each in type(value).__mro__ if _is_built_in(each))
    if base is object or base is types.SimpleNamespace:
        return []
    if base in (int, float, str, bytes):
        return list(base.__getnewargs__(value))
    try:  # a type written in C shows its state only to pickle
        recipe = value.__reduce_ex__(2)
    except TypeError:
        if isinstance(value, Hashable):
            return [value.__eq__]  # bound methods are equal only if they are of one object
        raise LaunchError(
            f"a {type(value).__name__} cannot be a constexpr: its value cannot be read"
        ) from None
    return [recipe] if isinstance(recipe, str) else list(recipe[1:3])


def _is_built_in(kind: type) -> bool:
    return not kind.__flags__ & _IS_PYTHON_CLASS or isinstance(
        vars(kind).get("__new__"), types.BuiltinFunctionType
    )


def is_immutable(value: Any) -> bool:
    """Whether the same object always has the same fingerprint."""
    if type(value) is constexpr:
        value = value.value
    if type(value) is tuple:
        return all(map(is_immutable, value))
    return type(value) in EXACT_TYPES or type(value) is float or counts_by_identity(value)
