"""The emulator as a device."""

from __future__ import annotations

import functools
import struct
from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

import ptxedsl
from ptxedsl.operands import Variable
from ptxedsl.runtime.backend import Device, Entry, Launch, Program
from ptxedsl.runtime.errors import LaunchError
from ptxedsl.runtime.pointer_tables import arrays_at, pointed_to
from ptxedsl.spaces import Space
from ptxedsl.targets import Target, shared_limit
from ptxedsl.types import Type

if TYPE_CHECKING:
    from ptxedsl import emulator
    from ptxedsl.module import Module
    from ptxedsl.runtime.frameworks.base import ArrayInfo

_TENSOR_MAP_ALIGNMENT: Final = 64


class Emulator(Device):
    name = "the emulator"
    gpu = None
    multiprocessors = 4  # few, so that persistent kernels go round their loops on small inputs

    def __init__(self, target: Target) -> None:
        self.native_target = target
        self.shared_bytes = shared_limit(target.number)

    def load(self, module: Module | str) -> Program:
        return _Program(ptxedsl.parse(module) if isinstance(module, str) else module)

    def encode_tensor_map(
        self,
        address: int,
        element: Type | int,
        extents: Sequence[int],
        strides: Sequence[int],
        box: Sequence[int],
        swizzle_bytes: int,
    ) -> bytes:
        from ptxedsl import emulator

        try:
            return emulator.encode_tensor_map(address, element, extents, strides, box, swizzle_bytes)
        except ValueError as broken:
            raise LaunchError(str(broken)) from None

    def synchronize(self) -> None:
        """Its launches have ended by the time they return."""


@functools.cache
def emulator_for(target: Target | None) -> Emulator:
    return Emulator(target or Target.parse("sm_90a"))


class _Program(Program):
    def __init__(self, module: Module) -> None:
        from ptxedsl import emulator

        self.module = module
        self.decoded = emulator.Program(module)

    def entry(self, name: str, offsets: Sequence[int], size: int) -> Entry:
        words = [
            offset
            for start, parameter in zip(offsets, self.module[name].parameters, strict=True)
            if isinstance(parameter, Variable) and parameter.alignment < _TENSOR_MAP_ALIGNMENT
            for offset in range(start + -start % 8, start + parameter.size - 7, 8)
        ]
        return _Entry(self, name, words)


class _Entry(Entry):
    def __init__(self, program: _Program, name: str, word_offsets: Sequence[int]) -> None:
        self.program, self.name = program, name
        self.word_offsets = word_offsets  # where a parameter, or a struct's field, could hold an address
        variables = program.module[name].variables()
        self.static_shared_bytes = sum(each.size for each in variables if each.space is Space.SHARED)

    def resident_blocks(self, threads: int, shared_bytes: int, cluster: int) -> int:
        return max(1, Emulator.multiprocessors // cluster) * cluster

    def run(self, launch: Launch) -> None:
        parameters = launch.pack([operand.array.address for operand in launch.operands])
        words = [struct.unpack_from("q", parameters, offset)[0] for offset in self.word_offsets]
        others = pointed_to([operand.array for operand in launch.operands], words)
        arrays = [_as_emulated(operand.name, operand.array) for operand in launch.operands]
        arrays += [_as_emulated("given by its address", array) for array in others]
        self.program.decoded.launch(
            self.name, launch.grid, launch.block, parameters, arrays, launch.shared_bytes, _behind_tensor_map
        )


def _behind_tensor_map(address: int) -> list[emulator.Array]:
    return [_as_emulated("given by a tensor map", array) for array in arrays_at([address])]


def _as_emulated(name: str, array: ArrayInfo) -> emulator.Array:
    from ptxedsl import emulator

    strides = tuple(stride * array.itemsize for stride in array.strides)
    floats = "float" in array.dtype
    return emulator.Array(name, array.address, array.shape, strides, array.itemsize, array.writable, floats)
