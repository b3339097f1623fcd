"""Lets a dense cache grow by a key at each step of decoding, with no new plan."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import Any, Final

import attrs

from ptxedsl import runtime
from ptxkernels.metadata import Array
from ptxkernels.plans import Plan

_MOST_CACHES: Final = 256
_REPEATS_WORTH_A_PLAN: Final = 128  # more than a model has layers. A plan of its own launches faster


@attrs.define
class _Cache:
    plan: Plan
    length: int = 0
    repeats: int = 0


class GrowingCaches:
    """A `shortcut` for attention's plans, whose arguments start with q, k and v.

    `make` takes the same arguments, and gives a plan for any length, or None. It serves all but the first.
    """

    def __init__(self, make: Callable[..., Plan | None]) -> None:
        self._make, self._seen = make, dict[Hashable, _Cache | None]()

    def __call__(self, key: tuple[Any, ...], arguments: tuple[Any, ...]) -> Plan | None:
        at = len(key) - len(arguments) + 1
        k, v = key[at : at + 2]
        if not all(map(_is_long_cache, (k, v))) or k[0][2] != v[0][2]:
            return None
        key = (*key[:at], _without_length(k), _without_length(v), *key[at + 2 :])
        if key not in self._seen:
            if len(self._seen) >= _MOST_CACHES:
                self._seen.clear()
            plan = self._make(*arguments)
            self._seen[key] = _Cache(plan) if plan else None
        elif cache := self._seen[key]:
            cache.length, cache.repeats = k[0][2], cache.repeats + 1 if cache.length == k[0][2] else 0
            return cache.plan if cache.repeats < _REPEATS_WORTH_A_PLAN else None
        return None


def _is_long_cache(key: Any) -> bool:
    """The key of a NumPy, torch or CuPy array starts with its shape and its strides."""
    return type(key) is tuple and isinstance(key[0], tuple) and len(key[0]) == 4 and key[0][2] > 1


def _without_length(key: Any) -> Hashable:
    (batch, heads, _, size), (batch_stride, head_stride, *strides), *rest = key
    return batch, heads, size, batch_stride % 16, head_stride % 16, *strides, *rest


def for_any_length(bind: Callable[..., Plan]) -> Plan:
    """From `PackedLaunches.bind`, a function of q, k, v and the rest that reads the length at each call."""

    def attend(q: Array, k: Array, v: Array, *rest: Array) -> None:
        keys, values = runtime.describe(k), runtime.describe(v)
        (batch, heads, length, _), strides = keys.shape, (keys.strides, values.strides)
        # As in a plan, an axis of one element has no stride.
        bind(length, *[(each[0] * (batch > 1), each[1] * (heads > 1), each[2]) for each in strides])(
            q, k, v, *rest
        )

    return attend
