"""Python's built-in functions, as kernels have them."""

from __future__ import annotations

import builtins
import functools
import operator
from collections.abc import Callable
from typing import Any, Final

import attrs

from ptxtile.diagnostics import CompilationError
from ptxtile.frontend.structures import leaves
from ptxtile.language import arithmetic, debugging, dtypes, hints, reductions
from ptxtile.language.casts import convert
from ptxtile.language.constants import KernelList, constexpr
from ptxtile.language.context import error
from ptxtile.language.tensors import describe, flag, integer, tensor


def in_python(function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    """Run something that is not the compiler's own, so that whatever it raises is the user's error."""
    try:
        return function(*args, **kwargs)
    except (CompilationError, RecursionError):
        raise
    except Exception as failure:
        raise error(f"{type(failure).__name__}: {failure}") from failure


class Walk(tuple[Any, ...]):
    """What `zip`, `enumerate` or `reversed` gives."""

    lists: tuple[tuple[KernelList, int], ...] = ()  # that it reads, each with its direction


@attrs.frozen
class EnumeratedRange:
    """`enumerate(range(…))`, which is a run-time loop as its range is."""

    steps: hints.range
    start: Any

    def __iter__(self) -> Any:
        return enumerate(self.steps, integer(self.start, "the start of an unrolled enumerate"))


def lists_walked(value: Any) -> tuple[tuple[KernelList, int], ...]:
    return ((value, 1),) if type(value) is KernelList else value.lists if type(value) is Walk else ()


def _walk(items: Any, sources: tuple[Any, ...], direction: int = 1) -> Walk:
    made = Walk(items)
    made.lists = tuple((each, way * direction) for source in sources for each, way in lists_walked(source))
    return made


def _items(value: Any) -> tuple[Any, ...]:
    if isinstance(value, tensor):
        raise error(
            f"expected a range or a tuple, not {describe(value)}", "For a tile, use the `tl` function."
        )
    return tuple(in_python(tuple, value))


def _enumerate(iterable: Any, start: Any = 0) -> Any:
    if type(iterable) is hints.range:
        return EnumeratedRange(iterable, start)
    return _walk([(start + count, item) for count, item in enumerate(_items(iterable))], (iterable,))


def _zip(*iterables: Any, strict: Any = False) -> Walk:
    return _walk(_items(zip(*map(_items, iterables), strict=flag(strict, "strict"))), iterables)


def _reversed(sequence: Any) -> Any:
    if type(sequence) is not hints.range:
        return _walk(_items(sequence)[::-1], (sequence,), -1)
    start, end, step = sequence.bounds
    stride = integer(step, "the step of a reversed range")
    if stride == 0:
        raise error("the step of a range cannot be 0")
    if not any(isinstance(bound, tensor) for bound in (start, end)):
        backward = range(start, end, stride)[::-1]
        bounds = backward.start, backward.stop, backward.step
    else:
        extent = arithmetic.where(end > start if stride > 0 else end < start, end - start, 0)
        count = arithmetic.cdiv(arithmetic.abs(extent), abs(stride))
        first = convert(start + count * stride, _signed(count.dtype)) - stride
        bounds = first, convert(start, first.dtype) - stride, -stride
    return hints.range(*bounds, sequence.num_stages, sequence.loop_unroll_factor)


def _signed(dtype: dtypes.dtype) -> dtypes.dtype:
    return dtype if dtype.is_int_signed() else dtypes.int64


def _len(value: Any, /) -> Any:
    return value.shape[0] if isinstance(value, tensor) and value.shape else in_python(len, value)


def _sum(iterable: Any, /, start: Any = None) -> Any:
    terms = _items(iterable) if start is None else (start, *_items(iterable))
    return in_python(functools.reduce, operator.add, terms) if terms else 0


def _quantifier(decisive: bool, combine: Callable[..., Any]) -> Callable[[Any], Any]:
    def quantify(iterable: Any, /) -> Any:
        items = _items(iterable)
        if any(in_python(bool, each) == decisive for each in items if not isinstance(each, tensor)):
            return decisive
        tensors = [convert(each, dtypes.int1) for each in items if isinstance(each, tensor)]
        return functools.reduce(combine, tensors) if tensors else not decisive

    return quantify


_any: Final = _quantifier(True, operator.or_)


def contains(value: Any, container: Any) -> Any:
    """`value in container`, for each element if `value` is a tile."""
    if isinstance(container, tensor):
        if isinstance(value, tensor) and value.shape:
            raise error(f"`in` cannot look for {describe(value)} in a tile", "Compare them with `==`.")
        return reductions.reduce_or(container == value)
    if isinstance(container, hints.range):
        if not isinstance(value, tensor) and not leaves(container.bounds):
            return in_python(operator.contains, container.as_constant(), value)
        return _in_range(value, *container.bounds)
    if not leaves((value, container)):
        return in_python(operator.contains, container, value)
    if isinstance(value, tuple):
        raise error("`in` cannot look for a tuple of run-time values", "Compare its items one by one.")
    found = _any([value == item for item in _items(container)])
    return found if isinstance(found, tensor) or not isinstance(value, tensor) else (value != value) & found


def _in_range(value: Any, start: Any, end: Any, step: Any) -> Any:
    if not (value.dtype.is_int() if isinstance(value, tensor) else isinstance(value, int)):
        raise error(f"a range holds integers, not {describe(value)}")
    stride = integer(step, "the step of a range after `in`")
    if stride == 0:
        raise error("the step of a range cannot be 0")
    inside = (value >= start) & (value < end) if stride > 0 else (value <= start) & (value > end)
    if abs(stride) == 1:
        return inside
    distance = convert(value, dtypes.int64) - convert(start, dtypes.int64)
    return inside & (distance % abs(stride) == 0)


def _extreme(on_constants: Callable[..., Any], on_tensors: Callable[..., Any]) -> Callable[..., Any]:
    def extreme(*values: Any, **options: Any) -> Any:
        values = values[0] if len(values) == 1 and isinstance(values[0], tuple) else values
        if not any(isinstance(value, tensor) for value in values):
            return in_python(on_constants, values)
        return functools.reduce(functools.partial(on_tensors, **options), values)

    return extreme


def _isinstance(value: Any, classes: Any) -> bool:
    if isinstance(classes, tuple):
        return any(_isinstance(value, one) for one in classes)
    if classes is constexpr:
        return not leaves(value)
    return bool(in_python(isinstance, value, tuple if classes is KernelList else classes))


BUILTINS: Final[dict[str, Any]] = {
    **{name: getattr(builtins, name) for name in ("abs", "bool", "float", "int", "round", "slice", "str")},
    "all": _quantifier(False, operator.and_),
    "any": _any,
    "enumerate": _enumerate,
    "isinstance": _isinstance,
    "len": _len,
    "list": KernelList,
    "tuple": tuple,
    "max": _extreme(max, arithmetic.maximum),
    "min": _extreme(min, arithmetic.minimum),
    "print": debugging.device_print,
    "range": hints.range,
    "reversed": _reversed,
    "sum": _sum,
    "zip": _zip,
}
