"""Compiled kernels on disk, as JSON, so that loading one executes nothing.

The key is the kernel's tile IR, which holds every global, helper and constexpr that the front end
read, with the options and the state of the compiler's own files.
"""

from __future__ import annotations

import enum
import functools
import json
import os
from collections.abc import Iterable, Sequence
from typing import Any

import attrs

import ptxedsl
from ptxedsl.runtime import Device, cache
from ptxtile import diagnostics, ir, plan, ranges
from ptxtile.diagnostics import Diagnostic
from ptxtile.plan import LaunchPlan, Options

_RECORDS: dict[str, Any] = {
    name: value
    for module in (plan, ranges, diagnostics)
    for name, value in vars(module).items()
    if isinstance(value, type) and (attrs.has(value) or issubclass(value, enum.Enum))
}


@attrs.frozen(eq=False, repr=False)
class Product:
    ptx: str
    plan: LaunchPlan
    remarks: tuple[Diagnostic, ...]
    module: ptxedsl.Module | None = None  # unless it came from the disk


def _key(function: ir.Function, options: Options) -> str:
    numbers: dict[object, int] = {}  # of values and source positions, in order of appearance

    def numbered(items: Iterable[object]) -> list[int]:
        return [numbers.setdefault(item, len(numbers)) for item in items]

    def flat(block: ir.Block) -> list[Any]:
        arguments = numbered(block.arguments)
        ops = [
            (op.kind, op.attributes, numbered([*op.operands, *op.results, op.span]), [*map(flat, op.regions)])
            for op in block.ops
        ]
        return [arguments, ops, numbered(block.yields)]

    arguments = [
        attrs.evolve(each, divisor=min(each.divisor, plan.COMMON_DIVISOR)) for each in function.arguments
    ]
    program = repr((function.name, function.span, arguments, flat(function.body), list(numbers)))
    remaining = attrs.evolve(options, f32_default=None)  # which has had its effect on the program
    return cache.key("kernel", program, json.dumps(to_json(remaining)), compiler_version())


def produce(
    function: ir.Function, options: Options, numbers: Sequence[int], device: Device | None
) -> Product:
    """The compiled kernel, from the disk if it is there.

    Which divisors count in full is known only after compiling. So a kernel's first entry says, and calls
    that differ from it in those have entries under a second key. So do calls that doubt other claims.
    """
    key, divisors = _key(function, options), tuple(argument.divisor for argument in function.arguments)
    found, assumed = _read(key)
    if found and any(assumed[index] != divisors[index] for index in found.plan.finely_specialised):
        key = cache.key("kernel", key, str(divisors))
        found, _ = _read(key)
    if found and not found.plan.suits(numbers):
        key = cache.key("kernel", key, str(found.plan.ranges.doubts_of(numbers)))
        found, _ = _read(key)
    if found:
        return found
    if device is not None:
        device.expect_code()
    from ptxtile.compiler import compile_function

    compilation = compile_function(function, options, numbers)
    parts = (str(compilation.module), compilation.plan, compilation.remarks)
    cache.write(key, json.dumps(to_json((*parts, divisors))).encode())
    return Product(*parts, compilation.module)


def _read(key: str) -> tuple[Product | None, tuple[int, ...]]:
    stored = cache.read(key)
    if stored is None:
        return None, ()
    ptx, launch_plan, remarks, divisors = from_json(json.loads(stored))
    return Product(ptx, launch_plan, remarks), divisors


@functools.cache
def compiler_version() -> str:
    """Changes with any of our source files, and so also between releases and in a working copy."""
    pending, found = [os.path.dirname(module.__file__ or "") for module in (ptxedsl, plan)], []
    while pending:
        for item in os.scandir(pending.pop()):
            if item.name.endswith(".py"):
                found.append(f"{item.name} {item.stat().st_size} {item.stat().st_mtime_ns}")
            elif item.is_dir() and item.name != "__pycache__":
                pending.append(item.path)
    return cache.key("version", *sorted(found))


def to_json(value: Any) -> Any:
    if isinstance(value, enum.Enum):
        return {"@type": type(value).__name__, "name": value.name}
    if attrs.has(type(value)):
        fields = {field.name: to_json(getattr(value, field.name)) for field in attrs.fields(type(value))}
        return {"@type": type(value).__name__, **fields}
    if isinstance(value, frozenset):
        return {"@type": "set", "items": to_json(tuple(sorted(value)))}
    return [to_json(item) for item in value] if isinstance(value, tuple) else value


def from_json(value: Any) -> Any:
    if isinstance(value, list):
        return tuple(map(from_json, value))
    if not isinstance(value, dict):
        return value
    fields = {name: from_json(item) for name, item in value.items()}
    kind = fields.pop("@type")
    if kind == "set":
        return frozenset(fields["items"])
    record = _RECORDS[kind]
    return record[fields["name"]] if issubclass(record, enum.Enum) else record(**fields)
