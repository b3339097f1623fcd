"""Launches that differ only in where their arrays are, for a library that has tested the rest itself."""

from __future__ import annotations

import builtins
import functools
from collections.abc import Callable, Sequence
from types import CodeType, FunctionType
from typing import Any, cast

from ptxedsl.runtime import devices
from ptxedsl.runtime.backend import MAX_GRID
from ptxtile.launch import guards
from ptxtile.launch.arguments import Call
from ptxtile.launch.compiled import CompiledKernel
from ptxtile.launch.interface import Kernel
from ptxtile.launch.options import environment_guards, read_options
from ptxtile.launch.torch_internals import untraced

_ORDINARY_LAUNCHES = 3  # fewer would not repay the writing of a function


def pin(
    kernel: Kernel, grid: Any, trailing: Sequence[Any], options: dict[str, Any], only_alignment: bool
) -> Callable[..., None]:
    remaining = _ORDINARY_LAUNCHES

    def ordinary(*leading: Any) -> CompiledKernel:
        return cast(CompiledKernel, kernel[grid](*leading, *trailing, **options))

    def counting(*leading: Any) -> None:
        nonlocal remaining
        compiled, remaining = ordinary(*leading), remaining - 1
        if remaining <= 0 and compiled is not None:
            objects["current"] = ordinary
            found = _pinned(compiled, grid, leading, trailing, options, only_alignment)
            if found and objects.setdefault("first", found) is found:  # one step, for threads
                objects.update(found[1])
                launch.__code__ = found[0].replace()  # a copy, as Python adapts code to its globals
                untraced(launch)

    # The caller keeps this function, so its code is replaced. A wrapper would cost a call at every launch.
    objects: dict[str, Any] = {
        "__builtins__": builtins,
        "__name__": __name__,
        "current": counting,
        "ordinary": ordinary,
    }
    launch = FunctionType(_compile("def launch(*leading): current(*leading)").replace(), objects)
    return untraced(launch)


def _can_fail(guard: guards.Guard, moving: Sequence[int]) -> guards.Guard | None:
    """The part of a guard that another call could fail."""
    if isinstance(guard, guards.MultipleOf):
        indices = tuple(index for index in guard.indices if index in moving)
        return guards.MultipleOf(indices, guard.divisor) if indices else None
    if isinstance(guard, guards.Disjoint):
        return guard if guard.first in moving or guard.second in moving else None
    return guard if isinstance(guard, guards.Unchanged) else None


def _pinned(
    compiled: CompiledKernel,
    grid: Any,
    leading: Sequence[Any],
    trailing: Sequence[Any],
    options: dict[str, Any],
    only_alignment: bool,
) -> tuple[CodeType, dict[str, Any]] | None:
    """The code of a pinned launch like this one, and the objects that it names."""
    kernel, given = compiled.kernel, (*leading, *trailing)
    values = [*given, *[options.get(each.name, each.default) for each in kernel.params[len(given) :]]]
    call = Call(compiled.name, kernel.params, values, ahead=False)
    varying = {leaf.argument.index: leaf for leaf in call.leaves if leaf.parameter.num < len(leading)}
    device = devices.device(call.arrays[0].value.gpu if call.arrays else None)
    if device.gpu is None or callable(grid) or any(leaf.place.depth for leaf in varying.values()):
        return None
    if devices.is_emulated(kernel.__name__):
        return None
    from ptxedsl.runtime.gpu import Gpu
    from ptxtile.launch import readers, scopes, sending

    gpu, reader = cast(Gpu, device), readers.reader_for(call)
    extents = devices.extents(grid, "grid", MAX_GRID)
    if reader is None or reader.stream is None or not all(extents):
        return None
    keywords = {name: value for name, value in options.items() if name not in kernel.arg_names}
    chosen = read_options(keywords, compiled.name, kernel.arg_names)
    launch = compiled.prepare(call.values(), extents, gpu, chosen.stream, chosen.launch_pdl)
    moving = [index for index, leaf in varying.items() if leaf in call.arrays]
    tested = [part for guard in guards.required(compiled.guards) if (part := _can_fail(guard, moving))]
    tested += environment_guards()
    if only_alignment:
        tested = [guard for guard in tested if isinstance(guard, guards.MultipleOf)]
    scope = scopes.PinnedScope(call, reader, tested, moving)
    scope.objects.update(sending.driver_names(compiled, gpu))
    slots = {}
    for at, slot in enumerate(compiled.plan.slots):
        if isinstance(slot.source, int) and (leaf := varying.get(slot.source)):
            if (element := leaf.argument.element).is_pointer:
                slots[at] = scope.value(slot.source)
            elif element.is_float:
                slots[at] = sending.scalar_expression(slot, element, leaf.place.path, scope.refer)
    names = ", ".join(f"v{at}" for at in range(len(leading)))
    # Code made for None ignores an array in its place, so an optional output would never be written.
    absent = "".join(f" and v{at} is None" for at, value in enumerate(leading) if value is None)
    stream = sending.stream_expression(launch, reader, gpu, scope.refer)
    source = f"""
def launch({names}):
    buffer, config, pointers = buffers.parts
    try:
        {"; ".join(read for index in moving for read in scope.reads(index))}
        {sending.repacking(compiled, launch, gpu, stream, slots, scope.refer)}
        serves = ({scope.all_of(tested)}){absent}
    except Exception:
        serves = False
    if not serves or (send(config, handle, pointers, None) and send_in_context()):
        ordinary({names})
"""
    return _compile(source), scope.objects


@functools.lru_cache(256)
def _compile(definition: str) -> CodeType:
    return cast(CodeType, compile(definition, "<pinned launch>", "exec").co_consts[0])
