"""A launch's arguments as the values that the kernel's parameters hold."""

from __future__ import annotations

from typing import Any

import attrs

from ptxtile.frontend.source import Parameter
from ptxtile.ir import Function, Value, types
from ptxtile.language import dtypes
from ptxtile.language.block_pointers import tensor_descriptor
from ptxtile.language.constants import plain, same_sequence
from ptxtile.language.context import current
from ptxtile.language.tensors import literal, tensor
from ptxtile.plan import Argument


@attrs.frozen
class DescriptorArgument:
    """A tensor descriptor made on the host. An extent or a stride may also be a plain int."""

    base: Argument
    shape: tuple[Argument | int, ...]
    strides: tuple[Argument | int, ...]  # in elements
    block_shape: tuple[int, ...]
    padding: str = "zero"


def declare(function: Function, given: Any, parameter: Parameter) -> Any:
    """The value of a parameter, with an argument of `function` for each run-time part of it."""
    if isinstance(given, Argument):
        return _scalar(function, given, parameter)
    if isinstance(given, DescriptorArgument):
        base, shape, strides = (
            declare(function, part, parameter) for part in (given.base, given.shape, given.strides[:-1])
        )
        return tensor_descriptor(base, shape, (*strides, 1), tuple(given.block_shape), given.padding)
    if isinstance(given, tuple):
        return same_sequence(given, [declare(function, part, parameter) for part in given])
    return plain(given)


def _scalar(function: Function, argument: Argument, parameter: Parameter) -> tensor:
    def receive(element: types.Element) -> Value:
        function.arguments.append(argument)
        function.body.arguments.append(Value(element, ()))
        return function.body.arguments[-1]

    dtype, handle = dtypes.of_element(argument.element), receive(argument.element)
    if argument.is_one:
        one = literal(1, dtype)
        current().known[one.handle] = 1
        return one
    if dtype.is_ptr() and (parameter.is_const or (parameter.declared and parameter.declared.is_const())):
        dtype = dtypes.pointer_type(dtype.element_ty, const=True)
    # The launch passes whichever of the two widths the kernel turns out to use.
    keeps_bits = dtype is dtypes.float32 and not str(parameter.annotation).endswith("32")
    return tensor(handle, dtype, receive(types.float64) if keeps_bits else None)
