"""Launches that differ only in where their arrays are, for a library that has tested the rest itself."""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from types import CodeType
from typing import Any, cast

from ptxedsl.runtime import devices
from ptxedsl.runtime.allocations import allocation_start
from ptxedsl.runtime.backend import MAX_GRID
from ptxtile.launch import guards
from ptxtile.launch.arguments import Call
from ptxtile.launch.compiled import CompiledKernel
from ptxtile.launch.interface import Kernel
from ptxtile.launch.options import environment_guards, read_options

_ORDINARY_LAUNCHES = 3  # fewer would not repay the writing of a function


def pin(
    kernel: Kernel, grid: Any, trailing: Sequence[Any], options: dict[str, Any], only_alignment: bool
) -> Callable[..., None]:
    remaining = _ORDINARY_LAUNCHES
    current: Callable[..., object]

    def ordinary(*leading: Any) -> CompiledKernel:
        return cast(CompiledKernel, kernel[grid](*leading, *trailing, **options))

    def counting(*leading: Any) -> None:
        nonlocal current, remaining
        compiled, remaining = ordinary(*leading), remaining - 1
        if remaining <= 0:
            current = (
                _pinned(compiled, grid, leading, trailing, options, ordinary, only_alignment) or ordinary
            )

    def launch(*leading: Any) -> None:
        current(*leading)

    current = counting
    return launch


class _PinnedScope(guards.Scope):
    """Every span is known, and so is all of a trailing argument."""

    def __init__(self, call: Call, leading: int, start: str) -> None:
        super().__init__()
        self._leaves, self._start = call.leaves, start
        self.moving = [leaf.argument.index for leaf in call.arrays if leaf.parameter.num < leading]

    def value(self, index: int) -> str:
        value = self._leaves[index].value
        return super().value(index) if index in self.moving else str(int(getattr(value, "address", value)))

    def start(self, index: int) -> str:
        leaf = self._leaves[index]
        if index not in self.moving:
            return str(allocation_start(leaf.value))
        start = self._start.format(leaf.place.path, address=self.value(index), itemsize=leaf.value.itemsize)
        return f"({start})"

    def end(self, index: int) -> str:
        array = self._leaves[index].value
        return f"{self.value(index)} + {array.bounds[1] - array.address}"

    def can_fail(self, guard: guards.Guard) -> bool:
        if isinstance(guard, guards.MultipleOf):
            return not set(guard.indices).isdisjoint(self.moving)
        if isinstance(guard, guards.Disjoint):
            return guard.first in self.moving or guard.second in self.moving
        return isinstance(guard, guards.Unchanged)


def _pinned(
    compiled: CompiledKernel,
    grid: Any,
    leading: Sequence[Any],
    trailing: Sequence[Any],
    options: dict[str, Any],
    ordinary: Callable[..., object],
    only_alignment: bool,
) -> Callable[..., object] | None:
    kernel, given = compiled.kernel, (*leading, *trailing)
    values = [*given, *[options.get(each.name, each.default) for each in kernel.params[len(given) :]]]
    call = Call(compiled.name, kernel.params, values, ahead=False)
    varying = {leaf.argument.index: leaf for leaf in call.leaves if leaf.parameter.num < len(leading)}
    device = devices.device(call.arrays[0].value.gpu if call.arrays else None)
    if device.gpu is None or callable(grid) or any(leaf.place.depth for leaf in varying.values()):
        return None
    from ptxedsl.runtime.gpu import Gpu
    from ptxtile.launch import readers, sending

    gpu, reader = cast(Gpu, device), readers.reader_for(call)
    extents = devices.extents(grid, "grid", MAX_GRID)
    if reader is None or reader.stream is None or not all(extents):
        return None
    keywords = {name: value for name, value in options.items() if name not in kernel.arg_names}
    chosen = read_options(keywords, compiled.name, kernel.arg_names)
    launch = compiled.prepare(call.values(), extents, gpu, chosen.stream, chosen.launch_pdl)
    scope = _PinnedScope(call, len(leading), reader.start)
    scope.objects.update(readers.HELPERS, ordinary=ordinary, **sending.driver_names(compiled, gpu))
    numbers = [leaf.value.address if leaf in call.arrays else leaf.value for leaf in call.leaves]
    fields = [scope.refer(field) for field in compiled.parameters.fields(numbers, extents, gpu)]
    for at, slot in enumerate(compiled.plan.slots):
        if isinstance(slot.source, int) and (leaf := varying.get(slot.source)):
            if leaf.argument.element.is_pointer:
                fields[at] = scope.value(slot.source)
            elif leaf.argument.element.is_float:
                fields[at] = sending.scalar_expression(
                    slot, leaf.argument.element, leaf.place.path, scope.refer
                )
    reads = [f"{scope.value(at)} = {reader.address.format(varying[at].place.path)}" for at in scope.moving]
    tested = [*filter(scope.can_fail, guards.required(compiled.guards)), *environment_guards()]
    if only_alignment:
        tested = [guard for guard in tested if isinstance(guard, guards.MultipleOf)]
    names = ", ".join(f"v{at}" for at in range(len(leading)))
    config = sending.config_expression(compiled, launch, reader, gpu, scope.refer)
    source = f"""
def launch({names}):
    buffer, config, pointers = buffers.parts
    try:
        {"; ".join(reads)}
        pack(buffer, 0, {", ".join([*map(scope.refer, launch.grid), config, *fields])})
        serves = {scope.all_of(tested)}
    except Exception:
        serves = False
    if not serves or (send(config, handle, pointers, None) and send_in_context()):
        ordinary({names})
"""
    exec(_compile(source), objects := dict(scope.objects))
    return cast(Callable[..., object], objects.pop("launch"))


@functools.lru_cache(256)
def _compile(source: str) -> CodeType:
    return compile(source, "<pinned launch>", "exec")
