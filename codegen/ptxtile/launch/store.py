"""Compiled kernels on disk, as JSON, so that loading one executes nothing.

The key is the kernel's tile IR, which holds every global, helper and constexpr that the front end
read, with the options and the compiler's version. Whatever else the code relies on is in the entry,
as its guards, and an entry is used only by a signature that leads to those same guards.
"""

from __future__ import annotations

import enum
import functools
import hashlib
import json
import os
from collections.abc import Iterable, Sequence
from typing import Any

import attrs
import numpy as np

import ptxedsl
from ptxedsl.runtime import cache
from ptxtile import diagnostics, ir, plan, ranges
from ptxtile.diagnostics import Diagnostic
from ptxtile.frontend.bindings import is_ours
from ptxtile.launch import guards
from ptxtile.launch.guards import Guard
from ptxtile.launch.signature import Signature
from ptxtile.plan import LaunchPlan, Options

_RECORDS: dict[str, Any] = {
    name: value
    for module in (plan, ranges, diagnostics, guards)
    for name, value in vars(module).items()
    if isinstance(value, type) and (attrs.has(value) or issubclass(value, enum.Enum))
}


@attrs.frozen(eq=False, repr=False)
class Code:
    """What the compiler makes of a function."""

    ptx: str
    plan: LaunchPlan
    remarks: tuple[Diagnostic, ...]
    module: ptxedsl.Module | None

    def without_module(self) -> Code:
        return attrs.evolve(self, module=None)


@attrs.frozen(eq=False, repr=False)
class Product:
    key: str
    ptx: str
    plan: LaunchPlan
    remarks: tuple[Diagnostic, ...]
    guards: tuple[Guard, ...]
    module: ptxedsl.Module | None = None  # unless it came from the disk


def _key(function: ir.Function, options: Options) -> str:
    numbers: dict[object, int] = {}  # of values and source positions, in order of appearance

    def numbered(items: Iterable[object]) -> list[int]:
        return [numbers.setdefault(item, len(numbers)) for item in items]

    def flat(block: ir.Block) -> list[Any]:
        arguments = numbered(block.arguments)
        ops = [
            (
                op.kind.name,
                op.attributes,
                numbered([*op.operands, *op.results, op.span]),
                [*map(flat, op.regions)],
            )
            for op in block.ops
        ]
        return [arguments, ops, numbered(block.yields)]

    arguments = [
        (each.index, each.name, each.element, each.is_one, each.large) for each in function.arguments
    ]
    parts = (function.name, function.span, arguments, flat(function.body), [*map(_plain, numbers)])
    program = json.dumps(parts, default=_spell, check_circular=False)
    # The one has had its effect on the program, and the guards cover the other.
    remaining = attrs.evolve(options, f32_default=None, overlapping=frozenset())
    return cache.key("kernel", program, json.dumps(to_json(remaining)), compiler_version())


def _plain(item: Any) -> Any:
    """A value's type or a source position, as JSON takes it with no call back."""
    if type(item) is ir.Value:
        return item.element.name, item.shape
    return item and (item.file, item.line, item.column, item.end_column, _plain(item.caller))


def _spell(value: Any) -> str:
    """A user's `repr` need not tell objects apart, so a kernel that holds one is never found again."""
    if isinstance(value, np.generic):
        return repr(value.item())
    is_plain = is_ours(value) or type(value) in (bytes, range, frozenset)
    return repr(value) if is_plain else os.urandom(16).hex()


@attrs.frozen(eq=False, repr=False)
class Miss:
    """A kernel that is not on the disk, and the name under which it belongs there."""

    key: str
    name: str
    signature: Signature

    def fill(self, code: Code) -> Product:
        parts = (code.ptx, code.plan, code.remarks, guards.argument_guards(self.signature, code.plan))
        cache.write(self.name, json.dumps(to_json(parts)).encode())
        return Product(self.key, *parts, code.module)


def find(
    function: ir.Function, options: Options, signature: Signature, known: Sequence[Product] = ()
) -> Product | Miss:
    """The compiled kernel, if it is one of `known` or on the disk.

    Which guards a kernel needs is known only after compiling. So its first entry says, and a signature
    that leads to other guards looks next under a key that includes them.
    """
    key = name = _key(function, options)
    for found in known:
        if found.key == key and found.guards == guards.argument_guards(signature, found.plan):
            return found
    is_watched = os.environ.get("PTXEDSL_DUMP_IR")  # only a real compile has passes to show
    while not is_watched and (stored := cache.read(name)) is not None:
        found = Product(key, *from_json(json.loads(stored)))
        if found.guards == (wanted := guards.argument_guards(signature, found.plan)):
            return found
        name = cache.key("kernel", name, repr(wanted))
    return Miss(key, name, signature)


def compile_code(function: ir.Function, options: Options, numbers: Sequence[int]) -> Code:
    from ptxtile.compiler import compile_function

    compilation = compile_function(function, options, numbers)
    return Code(str(compilation.module), compilation.plan, compilation.remarks, compilation.module)


@functools.cache
def compiler_version() -> str:
    """A hash of our source files, so that two installs of one release share their entries."""
    return content_hash([os.path.dirname(module.__file__ or "") for module in (ptxedsl, plan)])


def content_hash(folders: Sequence[str]) -> str:
    """Of their Python files. It is itself cached, under what the file system says of those."""
    pending, files = [(folder, str(at)) for at, folder in enumerate(folders)], {}
    while pending:
        folder, inside = pending.pop()
        for item in os.scandir(folder):
            if item.name.endswith(".py"):
                files[f"{inside}/{item.name}"] = item
            elif item.is_dir() and item.name != "__pycache__":
                pending.append((item.path, f"{inside}/{item.name}"))
    names = sorted(files)
    states = [
        (each.st_size, each.st_mtime_ns, each.st_ctime_ns) for each in (files[name].stat() for name in names)
    ]
    entry = cache.key("version", repr((folders, names, states)))
    if (stored := cache.read(entry)) is None:
        digest = hashlib.sha256()
        for name in names:
            with open(files[name], "rb", buffering=0) as file:
                digest.update(f"{name} {len(text := file.read())}\n".encode() + text)
        cache.write(entry, stored := digest.hexdigest().encode())
    return stored.decode()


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
