"""The functions of the language that depend on the program that calls them, and on memory."""

from __future__ import annotations

import functools
from collections.abc import Iterator, Sequence
from types import SimpleNamespace
from typing import Any, Final

import attrs
import numpy as np

from ptxtools.tilefuzz.oracle import numbers
from ptxtools.tilefuzz.oracle.functions import FUNCTIONS, full
from ptxtools.tilefuzz.oracle.memory import Memory
from ptxtools.tilefuzz.oracle.numbers import INT32, INT64, TYPES, Data, Type, require
from ptxtools.tilefuzz.oracle.tiles import Tile, as_tile, promoted

COUNTING_ASSEMBLY: Final = "atom.global.add.s32 $0, [$1], $2;"  # shows how often it runs
_MOST_ITERATIONS: Final = 40
_COMMUTING: Final = {
    **{"add": np.add, "max": np.maximum, "min": np.minimum},
    **{"and": np.bitwise_and, "or": np.bitwise_or, "xor": np.bitwise_xor},
}


@attrs.frozen
class Window:
    """A block pointer, or with no offsets yet a descriptor."""

    language: Language
    base: Tile
    shape: Sequence[Any]
    strides: Sequence[Any]
    offsets: Sequence[Any]
    block_shape: Sequence[int]

    def locate(self, checked: Sequence[int]) -> tuple[Tile, Tile]:
        pointer, inside = self.base, np.ones(self.block_shape, bool)
        for axis, place in enumerate(np.indices(self.block_shape, sparse=True)):
            index = place + int(self.offsets[axis])
            pointer = pointer + Tile(index * int(self.strides[axis]), INT64)  # type: ignore[operator]
            inside &= (index >= 0) & (index < int(self.shape[axis])) | (axis not in checked)
        return pointer, Tile(inside, numbers.BOOL)

    def _at(self, offsets: Sequence[Any]) -> tuple[Tile, Tile]:
        assert self.base.dtype.pointee is not None
        size = self.base.dtype.pointee.bytes
        require(int(offsets[-1]) * size % 16 == 0, "a descriptor's block starts off a 16-byte boundary")
        return attrs.evolve(self, offsets=offsets).locate(range(len(self.shape)))

    def load(self, offsets: Sequence[Any]) -> Tile:
        return self.language.load(*self._at(offsets))

    def store(self, offsets: Sequence[Any], value: Tile) -> None:
        pointer, mask = self._at(offsets)
        self.language.store(pointer, value, mask)


def _pointee(pointer: Tile) -> Type:
    require(pointer.dtype.pointee, "not a pointer")
    assert pointer.dtype.pointee is not None
    return pointer.dtype.pointee


def _spread(value: Any, pointer: Tile) -> Data:
    dtype = _pointee(pointer)
    tile = value.to(dtype) if isinstance(value, Tile) else full((), value, dtype)
    return np.broadcast_to(tile.data, pointer.shape)


@attrs.define
class Language:
    """What a kernel knows as `tl`."""

    grid: tuple[int, ...]
    memory: Memory = attrs.field(factory=Memory)
    program: int = 0

    def __getattr__(self, name: str) -> Any:
        if name.startswith(("atomic_", "unread_")):
            return functools.partial(self._atomic, name[len("atomic_") :], name.startswith("atomic_"))
        return numbers.pointer_type if name == "pointer_type" else TYPES.get(name) or FUNCTIONS[name]

    def program_id(self, axis: int) -> Tile:
        return Tile(np.unravel_index(self.program, (*self.grid, 1, 1), order="F")[axis], INT32)

    def num_programs(self, axis: int) -> Tile:
        return Tile((*self.grid, 1, 1)[axis], INT32)

    def range(self, start: Any, stop: Any, step: Any = 1, **hints: Any) -> Iterator[Tile]:
        dtype = promoted(promoted(start, stop, weak=False)[0], step, weak=False)[0].dtype
        require(int(step) and dtype in (INT32, INT64), "a loop has no step, or a narrow index")
        indices = range(start, stop, step)
        require(len(indices) <= _MOST_ITERATIONS, "a loop is too long")
        return (Tile(index, dtype) for index in indices)

    static_range = staticmethod(lambda *bounds: iter(range(*bounds)))

    # No other kernel is running.
    extra = SimpleNamespace(cuda=SimpleNamespace(gdc_wait=tuple, gdc_launch_dependents=tuple))

    def debug_barrier(self) -> None:
        """Accesses are in order anyway."""

    def device_assert(self, condition: Tile, message: str) -> None:
        require(condition.to(numbers.BOOL).data, "an assertion fails")

    def device_print(self, prefix: str, *values: Tile) -> None:
        require(False, "what is printed cannot be compared")

    def make_block_ptr(
        self, base: Tile, shape: Any, strides: Any, offsets: Any, block_shape: Any, order: Any
    ) -> Window:
        return Window(self, base, shape, strides, offsets, block_shape)

    def advance(self, window: Window, steps: Sequence[Any]) -> Window:
        return attrs.evolve(
            window, offsets=[int(a) + int(b) for a, b in zip(window.offsets, steps, strict=True)]
        )

    def make_tensor_descriptor(self, base: Tile, shape: Any, strides: Any, block_shape: Any) -> Window:
        window = Window(self, base, shape, strides, [int(each) - 1 for each in shape], [1] * len(shape))
        list(self.memory.locate(*window.locate(())))  # the array must reach its last element
        return Window(self, base, shape, strides, (), block_shape)

    def load(
        self, pointer: Any, mask: Any = True, other: Any = 0, boundary_check: Any = (), **hints: Any
    ) -> Tile:
        if isinstance(pointer, Window):
            pointer, mask = pointer.locate(boundary_check)
        values = _spread(other, pointer).copy()
        for buffer, chosen, places in self.memory.locate(pointer, as_tile(mask)):
            values[chosen] = self.memory.touch(self.program, "read", buffer, places).read(places)
        return Tile(values, _pointee(pointer))

    def store(
        self, pointer: Any, value: Any, mask: Any = True, boundary_check: Any = (), **hints: Any
    ) -> None:
        if isinstance(pointer, Window):
            pointer, mask = pointer.locate(boundary_check)
        values, reached = _spread(value, pointer), self._once_each(pointer, as_tile(mask))
        for buffer, chosen, places in reached:
            contents = self.memory.touch(self.program, "write", buffer, places)
            self.memory.contents[buffer] = contents.written(places, values[chosen])

    def inline_asm_elementwise(self, text: str, constraints: str, args: Sequence[Tile], **rest: Any) -> Any:
        if text != COUNTING_ASSEMBLY:
            return FUNCTIONS["inline_asm_elementwise"](text, constraints, args, **rest)
        return self._atomic("add", True, *args)

    def _once_each(self, pointer: Tile, mask: Tile) -> list[Any]:
        reached = list(self.memory.locate(pointer, mask))
        for buffer in {buffer for buffer, _, _ in reached}:
            places = np.concatenate([places for each, _, places in reached if each == buffer])
            require(len(np.unique(places)) == len(places), "two elements race")
        return reached

    def _atomic(
        self, operation: str, is_read: bool, pointer: Tile, *operands: Any, mask: Any = True, **order: Any
    ) -> Tile:
        if operation == "load":
            return self.load(pointer, mask)
        dtype, values = _pointee(pointer), _spread(operands[-1], pointer)
        commutes = operation in _COMMUTING and not is_read
        olds = _spread(0, pointer).copy()
        reached = (self.memory.locate if commutes else self._once_each)(pointer, as_tile(mask))
        for buffer, chosen, places in reached:
            contents = self.memory.touch(self.program, operation if commutes else "write", buffer, places)
            olds[chosen] = contents.read(places)
            distinct, which = np.unique(places, return_inverse=True)
            news = contents.read(distinct)
            if operation in _COMMUTING:
                _COMMUTING[operation].at(news, which, values[chosen])
            else:
                swaps = operation != "cas" or olds[chosen] == _spread(operands[0], pointer)[chosen]
                news[which] = np.where(swaps, values[chosen], olds[chosen])
            if dtype.is_float and operation != "store":
                terms = np.concatenate([olds[chosen], values[chosen]])
                require(operation != "cas" and np.isfinite(terms), "the bits of a float are open")
                if operation == "add":
                    require(terms >= 0, "a sum depends on its order")
                    numbers.require_exact(news, numbers.grain(terms), dtype.digits)
            self.memory.contents[buffer] = contents.written(distinct, news)
        return Tile(olds, dtype)
