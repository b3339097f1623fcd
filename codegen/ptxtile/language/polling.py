"""Waiting for another program to write a value."""

from __future__ import annotations

from typing import Any

from ptxtile.language import reductions
from ptxtile.language.casts import convert
from ptxtile.language.context import error
from ptxtile.language.dtypes import int1
from ptxtile.language.memory import atomic_load
from ptxtile.language.regions import loop
from ptxtile.language.tensors import method, tensor


@method
def atomic_poll(
    pointer: Any, expected_value: Any, sem: Any = None, scope: Any = None, timeout_ns: Any = None
) -> tensor:
    """Spin until memory holds `expected_value`, or the time is up. Says for each element which it was."""
    from ptxtile.language.extra.cuda import globaltimer  # not wanted by `import ptxtile.language`

    first = atomic_load(pointer, sem=sem, scope=scope)
    if not first.dtype.is_int():
        raise error(f"tl.atomic_poll takes a pointer to integers, not to {first.dtype}")
    expected = convert(expected_value, first.dtype)
    start = None if timeout_ns is None else globaltimer()

    def goes_on(seen: tensor) -> tensor:
        waiting = reductions.max(~seen)
        return convert(waiting if start is None else waiting & (globaltimer() - start < timeout_ns), int1)

    def look(seen: tensor) -> list[tensor]:
        return [seen | (atomic_load(pointer, ~seen, sem, scope) == expected)]

    return loop(goes_on, look, first == expected)[0]
