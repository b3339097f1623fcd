"""Refuses a TMA reduction through a map with no dtype, which would take floats for unsigned integers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, Final

import attrs

from ptxedsl.operands import Address, Coordinates, Offset, Register, SymbolAddress, Variable
from ptxedsl.runtime.backend import Device, Operand
from ptxedsl.runtime.errors import LaunchError
from ptxedsl.runtime.tensor_maps import TensorMapBytes

if TYPE_CHECKING:
    from ptxedsl.module import Function, Module

# For each operation that depends on the type, the dtypes for which unsigned arithmetic is right.
_RIGHT_AS_UNSIGNED: Final = {"add": ("uint", "int"), "min": ("uint",), "max": ("uint",)}


@attrs.frozen(eq=False, repr=False)
class Reduction:
    kernel: str
    operation: str
    parameters: frozenset[int]  # those that its map may come from

    def check(self, arguments: Sequence[Any], operands: Sequence[Operand], device: Device) -> None:
        maps = [each for at in self.parameters if isinstance(each := arguments[at], TensorMapBytes)]
        if maps:
            is_safe = all(each.is_typed or self._holds_integers(each.address, operands) for each in maps)
        else:  # the map is in a struct or in memory, and may be any that was made
            is_safe = device.gpu is None or not device.has_untyped_maps
        if not is_safe:
            raise LaunchError(
                f"{self.kernel} reduces with .{self.operation} through a tensor map that "
                f"{'has' if maps else 'may have'} no dtype, and would take the elements for unsigned "
                'integers: state it, as in tensor_map(..., dtype="float32")'
            )

    def _holds_integers(self, address: int, operands: Sequence[Operand]) -> bool:
        arrays = [each.array for each in operands if each.array.bounds[0] <= address < each.array.bounds[1]]
        return bool(arrays) and all(
            each.dtype.startswith(_RIGHT_AS_UNSIGNED[self.operation]) for each in arrays
        )


def find(kernel: Function, module: Module) -> list[Reduction]:
    """The reductions of a kernel, and of the functions that it may call."""
    called = [each for each in module.functions.values() if not each.is_kernel]
    found = []
    for function in (kernel, *called * any(each.opcode == "call" for each in kernel.instructions())):
        for instruction in function.instructions():
            is_reduction = instruction.opcode == "cp" and "reduce" in instruction.modifiers
            if not is_reduction or not isinstance(place := instruction.operands[0], Coordinates):
                continue
            for operation in _RIGHT_AS_UNSIGNED.keys() & instruction.modifiers:
                sources = _sources(place.handle, function)
                parameters = [
                    at
                    for at, each in enumerate(kernel.parameters)
                    if each in sources or function is not kernel
                ]
                found.append(Reduction(kernel.name, operation, frozenset(parameters)))
    return found


def _sources(value: Register | Variable, function: Function) -> set[Register | Variable]:
    """The registers and variables that a value may be computed from, on any path."""
    inputs: dict[object, list[Register | Variable]] = {}
    for instruction in function.instructions():
        if instruction.operands and isinstance(result := instruction.operands[0], Register):
            inputs.setdefault(result, []).extend(_names(instruction.operands[1:]))
    reached, pending = {value}, [value]
    while pending:
        fresh = set(inputs.get(pending.pop(), ())) - reached
        reached |= fresh
        pending += fresh
    return reached


def _names(operands: Sequence[object]) -> Iterator[Register | Variable]:
    for operand in operands:
        if isinstance(operand, Address | Offset):
            operand = operand.base
        elif isinstance(operand, SymbolAddress):
            operand = operand.symbol
        if isinstance(operand, Register | Variable):
            yield operand
