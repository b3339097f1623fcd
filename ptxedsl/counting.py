"""The bounds of `for_range`, which counts as Python's `range` does.

The loop leaves when its counter equals a final value that is worked out before it. Comparing the counter
with `stop` would go wrong wherever the step after the last one overflows.
"""

from __future__ import annotations

import numbers
from typing import Any

from ptxedsl.errors import PtxError
from ptxedsl.operands import Label, Register
from ptxedsl.types import TYPES, Kind, Type, s32, s64, u64


def _values(type: Type) -> range:
    low = -(1 << type.bits - 1) if type.kind is Kind.SIGNED else 0
    return range(low, low + (1 << type.bits))


def _counter_type(start: Any, stop: Any, step: Any) -> Type:
    for bound in (start, stop, step):
        if isinstance(bound, Register):
            return bound.type
    ends = [start] if isinstance(start, int) else []
    if all(isinstance(bound, int) for bound in (start, stop, step)):
        ends += range(start, stop, step)[-1:]
    return next((type for type in (s32, s64, u64) if all(end in _values(type) for end in ends)), s64)


class Counter:
    """Emits the code before a loop, which goes to `done` if there is nothing to count. `k` is the builder."""

    def __init__(self, k: Any, bounds: tuple[Any, Any, Any], type: Type | None, done: Label) -> None:
        start, stop, step = (int(each) if isinstance(each, numbers.Integral) else each for each in bounds)
        if isinstance(step, int) and step == 0:
            raise PtxError("for_range cannot count by a step of 0")
        self._k, self._done, self._is_cast = k, done, type is not None
        type = type or _counter_type(start, stop, step)
        self.type = type = TYPES.get(f"s{type.bits}", type) if type.kind is Kind.BITS else type
        if not type.is_integer or not type.declarable:
            raise PtxError(f"for_range counts in integers, not in {type}")
        self._signed, self._unsigned = TYPES[f"s{type.bits}"], TYPES[f"u{type.bits}"]
        if isinstance(start, int):
            self._require_held(start)
            if isinstance(stop, int) and isinstance(step, int):  # only the values that it takes must fit
                values = range(start, stop, step)
                stop = values[-1] + (1 if step > 0 else -1) if values else start

        self.value, self.final = k.mov[type](start), k.register(type)
        # Copies, as the body may change its index, and the registers that the bounds came from.
        self.index = k.mov[type](self.value)
        self._stop_type = self._type_of(stop)
        self._stop = stop if isinstance(stop, int) else k.mov[type](stop)
        self._step = step if isinstance(step, int) else k.mov[type](step)
        if isinstance(step, int):
            self._find_final(abs(step), descends=step < 0)
            return
        k.trap(when=k.setp.eq[type](self._step, 0))
        if self._type_of(step).kind is Kind.UNSIGNED:
            self._find_final(self._step, descends=False)
            return
        with k.only_if(k.setp.gt[self._signed](self._step, 0)):
            self._find_final(self._step, descends=False)
        with k.otherwise():
            self._find_final(k.neg[self._signed](self._step), descends=True)

    def advance(self) -> None:
        step = self._step
        if isinstance(step, int) and step < 0:
            self._k.sub[self.type](self.value, -step, out=self.value)
        else:
            self._k.add[self.type](self.value, step, out=self.value)

    def _type_of(self, bound: Any) -> Type:
        has_sign = isinstance(bound, Register) and bound.type.is_integer and not self._is_cast
        return bound.type if has_sign else self.type

    def _require_held(self, value: int) -> None:
        if value not in _values(self.type):
            raise PtxError(
                f"for_range may count to {value}, which its {self.type} counter cannot hold: "
                "give it a type= that can, and registers of that width"
            )

    def _find_final(self, stride: Any, descends: bool) -> None:
        k, type, unsigned = self._k, self.type, self._unsigned
        last = self._last_literal(descends) if isinstance(self._stop, int) else self._last_register(descends)
        span = k.sub[type](self.value, last) if descends else k.sub[type](last, self.value)
        if not (isinstance(stride, int) and stride == 1):
            span = k.sub[unsigned](span, k.rem[unsigned](span, stride))
        (k.sub if descends else k.add)[type](self.value, span, out=self.final)

    def _last_literal(self, descends: bool) -> int:
        """The value before `stop`, once an empty loop has been left."""
        k, values = self._k, _values(self.type)
        last: int = self._stop + (1 if descends else -1)
        if last > values[-1] if descends else last < values[0]:
            k.bra(self._done)
            return 0
        self._require_held(last)
        k.bra(self._done, when=k.setp["lt" if descends else "gt", self.type](self.value, last))
        return last

    def _last_register(self, descends: bool) -> Any:
        k, type, stop = self._k, self.type, self._stop
        is_empty = k.setp["le" if descends else "ge", type](self.value, stop)
        last = (k.add if descends else k.sub)[type](stop, 1)
        if self._stop_type.kind is not type.kind:
            is_outside = k.setp.lt[self._signed](stop, 0)  # the values that the counter's type has
            if descends == (type.kind is Kind.SIGNED):  # then it lies behind every start
                is_empty = k.or_.pred(is_empty, is_outside)
            else:
                k.trap(when=k.setp.lt.and_[self._signed](last, 0, is_outside))
                is_empty = k.and_.pred(is_empty, ~is_outside)
        k.bra(self._done, when=is_empty)
        return last
