"""A launch's Python values, taken apart into constants and run-time arguments."""

from __future__ import annotations

import enum
import itertools
import struct
import types as python_types
from collections.abc import Hashable, Sequence
from typing import Any

import attrs
import numpy as np

from ptxedsl.runtime import ArrayInfo, LaunchError, describe, is_array
from ptxedsl.runtime.arrays import NUMPY
from ptxtile.frontend import DescriptorArgument, Source
from ptxtile.ir import types
from ptxtile.ir.types import Element
from ptxtile.language import dtypes
from ptxtile.language.constants import constexpr, same_sequence, unwrap
from ptxtile.plan import COMMON_DIVISOR, LARGE_BYTES, LARGE_ELEMENTS, MAX_DIVISOR, Argument
from ptxtile.tools.tensor_descriptor import TensorDescriptor

MISSING = object()
MAX_NESTING = 32
INTEGER_TYPES = (types.int32, types.int64, types.uint64)  # an integer takes the first that holds it
_EXACT = (int, bool, str, type(None))  # equal values of one of these types mean the same


@attrs.frozen(eq=False, repr=False)
class KernelParam:
    num: int
    name: str
    default: Any
    has_default: bool
    annotation: Any
    is_constexpr: bool
    is_keyword_only: bool
    declared: Element | None
    do_not_specialize: bool
    do_not_specialize_on_alignment: bool


@attrs.define(eq=False, repr=False)
class Leaf:
    """One run-time argument of one call."""

    path: str  # its variable in a launcher: `v3` for parameter 3, and `v3_0` for a part of that
    parameter: KernelParam
    given: Any
    value: Any  # an ArrayInfo, bool, int or float
    argument: Argument


@attrs.define(eq=False, repr=False)
class Constant:
    """A compile-time value of one call."""

    path: str
    value: Any
    fingerprint: Hashable


class Call:
    def __init__(
        self, kernel: str, parameters: Sequence[KernelParam], values: Sequence[Any], warmup: bool
    ) -> None:
        self.leaves: list[Leaf] = []
        self.constants: list[Constant] = []
        self.unpacking: list[str] = []  # statements that give the parts of tuples and descriptors their paths
        self.structure: list[tuple[str, Hashable]] = []  # expressions about those, with their values
        self.by_name: dict[str, Any] = {}  # as the front end takes them
        self._warmup = warmup
        if missing := [each.name for each, value in zip(parameters, values, strict=True) if value is MISSING]:
            raise LaunchError(f"this launch of {kernel} is missing {_listed(missing)}")
        for self._parameter, value in zip(parameters, values, strict=True):
            name, path = self._parameter.name, f"v{self._parameter.num}"
            try:
                taken = (
                    self._constant(path, value)
                    if self._parameter.is_constexpr
                    else self._take(path, name, value)
                )
            except LaunchError as error:
                raise LaunchError(f"argument {name} of {kernel}: {error.problem}") from None
            self.by_name[name] = taken
        self.arrays = [leaf for leaf in self.leaves if leaf.argument.element.is_pointer]

    def signature(self) -> Hashable:
        """What two calls must share before one's code can serve the other."""
        constants = [(constant.path, constant.fingerprint) for constant in self.constants]
        return (
            *constants,
            *self.structure,
            *[(leaf.path, leaf.argument.element, leaf.argument.large) for leaf in self.leaves],
        )

    def values(self) -> list[Any]:
        return [leaf.value for leaf in self.leaves]

    def numbers(self, grid: Sequence[int]) -> list[int]:
        """The integer arguments, with zeros for the others, and then the grid."""
        return [*(int(leaf.value) if leaf.argument.element.is_integer else 0 for leaf in self.leaves), *grid]

    def overlapping(self) -> frozenset[tuple[int, int]]:
        bounds = [(leaf.argument.index, *leaf.value.bounds) for leaf in self.arrays]
        pairs = itertools.combinations(bounds, 2)
        return frozenset((a[0], b[0]) for a, b in pairs if a[1] < b[2] and b[1] < a[2])

    def _constant(self, path: str, value: Any) -> Any:
        self.constants.append(Constant(path, value, fingerprint(value)))
        return value.item() if isinstance(value, np.generic) else value

    def _take(self, path: str, name: str, value: Any) -> Any:
        if isinstance(value, int | float | np.generic):
            return self._scalar(path, name, value)
        if value is None or isinstance(value, constexpr | Source) or hasattr(value, "runs_at_compile_time"):
            return self._constant(path, value)
        if isinstance(value, tuple):
            if path.count("_") > MAX_NESTING:
                raise LaunchError(f"tuples may nest {MAX_NESTING} deep at most")
            self.structure.append((f"type({path})", type(value)))
            return same_sequence(value, self._each(path, path, name, value))
        if isinstance(value, TensorDescriptor):
            return self._descriptor(path, name, value)
        if is_array(value):
            return self._array(path, name, value, describe(value))
        if self._warmup and (stand_in := _array_of_dtype(value)):
            return self._array(path, name, value, stand_in)
        remedy = "pass a tuple" if isinstance(value, list) else "annotate the parameter as tl.constexpr"
        kind = "dtype" if _array_of_dtype(value) else type(value).__name__
        raise LaunchError(f"its type, {kind}, is neither an array nor a number: {remedy}")

    def _each(self, whole: str, path: str, name: str, values: Sequence[Any]) -> list[Any]:
        self.unpacking.append(f"[{', '.join(f'{path}_{at}' for at in range(len(values)))}] = {whole}")
        return [self._take(f"{path}_{at}", f"{name}_{at}", item) for at, item in enumerate(values)]

    def _descriptor(self, path: str, name: str, value: TensorDescriptor) -> DescriptorArgument:
        value.check()
        self.unpacking += [f"{path}_base = {path}.base", f"[*{path}_outer, {path}_last] = {path}.strides"]
        facts = (1, value.padding, *value.block_shape)
        self.structure.append((f"({path}_last, {path}.padding, *{path}.block_shape)", facts))
        return DescriptorArgument(
            self._array(f"{path}_base", name, value.base, describe(value.base)),
            tuple(self._each(f"{path}.shape", f"{path}_shape", f"{name}_shape", value.shape)),
            (*self._each(f"{path}_outer", f"{path}_stride", f"{name}_stride", value.strides[:-1]), 1),
            tuple(map(int, value.block_shape)),
            value.padding,
        )

    def _array(self, path: str, name: str, given: Any, array: ArrayInfo) -> Argument:
        element = types.BY_NAME.get(array.dtype)
        if element is None:
            raise LaunchError(f"the tile language has no type for arrays of {array.dtype}")
        if array.address % array.itemsize:
            raise LaunchError(f"its address, {array.address:#x}, is not a multiple of the element size")
        divisor = _divisor(array.address) if specialises_divisor(self._parameter) else array.itemsize
        large = array.span >= large_span(element)
        argument = Argument(len(self.leaves), name, types.pointer(element), divisor, large=large)
        self.leaves.append(Leaf(path, self._parameter, given, array, argument))
        return argument

    def _scalar(self, path: str, name: str, given: Any) -> Argument:
        value, parameter = given.item() if isinstance(given, np.generic) else given, self._parameter
        element = _scalar_type(value, parameter.declared)
        argument = Argument(len(self.leaves), name, element)
        if element.is_integer and not parameter.do_not_specialize:
            divisor = _divisor(value) if specialises_divisor(parameter) else 1
            is_one = value == 1 and parameter.declared is None
            argument = Argument(argument.index, name, element, divisor, value >= 0, is_one)
        self.leaves.append(Leaf(path, parameter, given, value, argument))
        return argument


def specialises_divisor(parameter: KernelParam) -> bool:
    return not (parameter.do_not_specialize or parameter.do_not_specialize_on_alignment)


def large_span(element: Element) -> int:
    """From this many bytes on, an array gets 64-bit offsets."""
    return min(LARGE_BYTES, LARGE_ELEMENTS * element.bytes)


def integer_range(element: Element) -> range:
    half = 1 << element.bits - 1
    return range(-half, half) if element.is_signed else range(2 * half)


def _divisor(value: int) -> int:
    value |= MAX_DIVISOR
    return value & -value


def _scalar_type(value: Any, declared: Element | None) -> Element:
    if not isinstance(value, int | float):
        raise LaunchError(f"a {type(value).__name__} is neither an array nor a real number")
    if declared is None and isinstance(value, bool | float):
        return types.bool_ if isinstance(value, bool) else types.float32
    if declared is not None and (declared.is_float or declared is types.bool_):
        return declared
    if declared is not None and (declared.is_pointer or isinstance(value, float)):
        raise LaunchError(f"the parameter is annotated as {declared}, which cannot hold {value!r}")
    for element in INTEGER_TYPES if declared is None else (declared,):
        if int(value) in integer_range(element):
            return element
    shown = value if abs(value) < 1 << 256 else f"an integer of {int(value).bit_length()} bits"
    raise LaunchError(f"{shown} is out of range: it does not fit {declared or '64 bits'}")


def _array_of_dtype(value: Any) -> ArrayInfo | None:
    """A warm-up takes a dtype in an array's place, and compiles for a small, aligned one."""
    if isinstance(value, dtypes.dtype):
        name = (value.element.pointee or value.element).name
    elif isinstance(value, np.dtype) or (isinstance(value, type) and issubclass(value, np.generic)):
        name = np.dtype(value).name
    else:
        name = str(value).removeprefix("torch.") if type(value).__name__ == "dtype" else ""
    element = types.BY_NAME.get(name)
    return (
        None
        if element is None
        else ArrayInfo(COMMON_DIVISOR, (0,), (1,), name, element.bytes, None, True, NUMPY, None)
    )


def is_exact(value: Any) -> bool:
    """Whether its type and `==` tell it from every other constant."""
    return (
        type(value) in _EXACT
        or isinstance(value, dtypes.dtype | Source)
        or (type(value) is float and value != 0)
    )


def fingerprint(value: Any, depth: int = 0) -> Any:
    """Equal for constants of equal type and bits, so that 1, 1.0 and True differ, as do 0.0 and -0.0."""
    value = unwrap(value)
    if type(value) in _EXACT:
        return type(value), value
    if depth > MAX_NESTING:
        raise LaunchError(f"a constexpr may nest {MAX_NESTING} deep at most")
    if isinstance(value, np.generic):
        return fingerprint(value.item(), depth + 1)
    if isinstance(value, float):
        return struct.pack("d", value)
    if isinstance(value, tuple | list | dict):
        items = value.items() if isinstance(value, dict) else value
        return type(value), *[fingerprint(item, depth + 1) for item in items]
    if callable(value) or isinstance(value, dtypes.dtype | enum.Enum | python_types.ModuleType):
        return type(value), value
    if is_array(value):
        raise LaunchError("an array cannot be a constexpr: remove the annotation")
    if hasattr(value, "__dict__"):  # its fields may change while it stays the same object
        return type(value), fingerprint(vars(value), depth + 1)
    if not isinstance(value, Hashable):
        raise LaunchError(f"a {type(value).__name__} cannot be a constexpr, because it has no hash")
    return type(value), value


def _listed(names: Sequence[str]) -> str:
    return f"the argument {names[0]}" if len(names) == 1 else f"the arguments {', '.join(names)}"


def reinterpret(array: Any, dtype: dtypes.dtype) -> ArrayInfo:
    """An array's memory as another type of the same width, to pass to a kernel."""
    info, element = describe(array), dtype.element
    if dtype is dtypes.float8e4b15:
        raise LaunchError("no array holds fp8e4b15: load uint8, then use .to(tl.float8e4b15, bitcast=True)")
    if element.bytes != info.itemsize:
        raise LaunchError(f"an array of {info.dtype} cannot be read as {element}: the widths differ")
    return attrs.evolve(info, dtype=element.name)
