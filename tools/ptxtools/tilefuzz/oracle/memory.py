"""Global memory: what the programs have written over the buffers' first contents, and who touched what."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

import attrs
import numpy as np

from ptxtile.interpreter.numbers import pointer_type
from ptxtile.interpreter.tiles import Tile
from ptxtools.tilefuzz.oracle.numbers import BOOL, TYPES, Data, require
from ptxtools.tilefuzz.program import Array, Buffer

_ARRAY_BITS: Final = 40  # an address is an array's number above a byte offset
MOST_ELEMENTS: Final = 1 << 21
MOST_FAR_BYTES: Final = 5 << 30


def first_contents(buffer: Buffer, places: Data) -> Data:
    """A hash of each place, so that any part of a buffer can be made alone."""
    dtype = TYPES[buffer.dtype]
    bits = places.astype(np.uint64) + np.uint64(buffer.seed << 34)
    for _ in range(3):
        bits = (bits ^ bits >> np.uint64(29)) * np.uint64(0x9E3779B97F4A7C15)
    values = buffer.values or range(-64, 64)
    chosen = ((bits >> np.uint64(40)).astype(np.int64) % len(values) + values.start).astype(np.int64)
    if dtype is BOOL:
        return chosen % 2 == 1
    with np.errstate(all="ignore"):
        if dtype.is_float:
            chosen = (chosen / (1 if buffer.values else 16)).astype(np.float32).astype(dtype.stored)
        if buffer.values:
            return chosen.astype(dtype.stored)
        anything = (bits >> np.uint64(64 - dtype.bits)).astype(f"u{dtype.bytes}").view(dtype.stored)
        return np.where(bits >> np.uint64(20) & np.uint64(1), anything, chosen.astype(dtype.stored))


@attrs.frozen
class _Touch:
    program: int
    manner: str  # "read", "write", or an atomic operation that commutes with itself
    places: Data


@attrs.frozen
class Contents:
    buffer: Buffer
    # That have been written, in order.
    places: Data = attrs.field(factory=lambda: np.zeros(0, np.int64))
    values: Data = attrs.field(factory=lambda: np.zeros(0, np.bool_))
    touches: tuple[_Touch, ...] = ()

    def read(self, places: Data) -> Data:
        values = first_contents(self.buffer, places)
        if len(self.places):
            at = np.minimum(np.searchsorted(self.places, places), len(self.places) - 1)
            values = np.where(self.places[at] == places, self.values[at], values)
        return values

    def written(self, places: Data, values: Data) -> Contents:
        merged, newest = np.unique(np.concatenate([places, self.places]), return_index=True)
        values = np.concatenate([values, self.values]) if len(self.places) else values
        return attrs.evolve(self, places=merged, values=values[newest])

    def touched(self, touch: _Touch) -> Contents:
        for other in self.touches:
            if other.program != touch.program and (other.manner != touch.manner or touch.manner == "write"):
                require(~np.isin(touch.places, other.places), "two programs race")
        return attrs.evolve(self, touches=(*self.touches, touch))


@attrs.define
class Memory:
    arrays: list[Array] = attrs.field(factory=list)
    contents: dict[Buffer, Contents] = attrs.field(factory=dict)
    lengths: dict[Array, int] = attrs.field(factory=dict)

    def copy(self) -> Memory:
        return Memory(self.arrays, dict(self.contents), dict(self.lengths))

    def pointer(self, array: Array) -> Tile:
        self.arrays.append(array)
        return Tile(np.int64(len(self.arrays) << _ARRAY_BITS), pointer_type(TYPES[array.buffer.dtype]))

    def of(self, buffer: Buffer) -> Contents:
        return self.contents.get(buffer) or Contents(buffer)

    def locate(self, pointer: Tile, mask: Data) -> Iterator[tuple[Buffer, Data, Data]]:
        """For each array that is reached: its buffer, which of the tile's elements reach it, and where."""
        numbers, offsets = map(np.asarray, np.divmod(pointer.data, 1 << _ARRAY_BITS))
        active = np.ones(pointer.shape, np.bool_) if mask is None else mask
        reached = numbers[active]
        is_one = len(reached) and reached.min() == reached.max()  # np.unique is slow
        for number in reached[:1] if is_one else np.unique(reached):
            require(0 < number <= len(self.arrays), "an address is outside every array")
            array, chosen = self.arrays[number - 1], active & (numbers == number)
            dtype, far = TYPES[array.buffer.dtype], array.buffer.far
            require(dtype is pointer.element.pointee, "a pointer has the wrong type")
            places = offsets[chosen] // dtype.bytes
            require(places.max() < (MOST_FAR_BYTES // dtype.bytes if far else MOST_ELEMENTS), "out of bounds")
            self.lengths[array] = max(self.lengths.get(array, 1), int(places.max()) + 1)
            yield array.buffer, chosen, places + array.start

    def touch(self, program: int, manner: str, buffer: Buffer, places: Data) -> None:
        self.contents[buffer] = self.of(buffer).touched(_Touch(program, manner, places))
