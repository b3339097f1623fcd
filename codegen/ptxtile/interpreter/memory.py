"""Global memory: a launch's arrays, with every access checked against their bounds."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import NoReturn

import attrs
import numpy as np

from ptxtile.interpreter.accesses import pointee_of
from ptxtile.interpreter.errors import Fault
from ptxtile.interpreter.numbers import Data, Type
from ptxtile.interpreter.tiles import Tile


@attrs.define(eq=False, repr=False)
class Array:
    """Addresses are those that the kernel sees, which for a GPU's array are not those of `contents`."""

    name: str
    address: int  # of its first element
    low: int  # of the first byte of `contents`
    contents: Data  # the bytes that it spans
    shape: tuple[int, ...]
    allocation: int  # equal for the views of one
    writable: bool = True
    is_large: bool = True  # so that an int32 index into it does not wrap
    holds: Callable[[Data], Data] | None = None  # which addresses are not in a gap, if it has gaps
    is_written: bool = False
    _cells: dict[Type, tuple[int, Data]] = attrs.field(factory=dict)

    def cells(self, element: Type) -> tuple[int, Data]:
        """The address of the first element of this type that it spans, and them all."""
        if element not in self._cells:
            lead = -self.low % element.bytes
            size = max(0, len(self.contents) - lead) // element.bytes * element.bytes
            self._cells[element] = self.low + lead, self.contents[lead : lead + size].view(element.stored)
        return self._cells[element]

    def spans(self, addresses: Data, size: int) -> Data:
        return (addresses >= self.low) & (addresses <= self.low + len(self.contents) - size)


@attrs.define(eq=False)
class CheckedMemory:
    """A pointer may reach its own argument, and the others that are views of the same allocation.

    One that was made from an integer may reach any array.
    """

    arrays: list[Array]
    find: Callable[[Data], Iterable[Array]]  # other arrays that these addresses lie in
    changes: int = 0

    def locate(self, pointer: Tile, mask: Data, access: str) -> Iterable[tuple[Data, Data, Data]]:
        element, array = pointee_of(pointer), pointer.origin
        addresses = pointer.data if mask is None else np.asarray(pointer.data)[mask]
        if not addresses.size:
            return ()
        if np.bitwise_or.reduce(addresses, None) % element.bytes:
            self._stop(pointer, mask, pointer.data % element.bytes != 0, f"misaligned {access}", "")
        if array and (access == "load" or (array.writable and not array.holds)):
            start, cells = array.cells(element)
            places = (addresses - start) >> element.bytes.bit_length() - 1
            if places.view(np.uint64).max() < len(cells):
                array.is_written |= access != "load"
                return ((cells, mask, places),)
        return list(self._search(pointer, mask, access))

    def _search(self, pointer: Tile, mask: Data, access: str) -> Iterator[tuple[Data, Data, Data]]:
        element, origin, addresses = pointee_of(pointer), pointer.origin, np.asarray(pointer.data)
        left = np.ones(pointer.shape, np.bool_) if mask is None else mask
        reachable = [each for each in self.arrays if not origin or each.allocation == origin.allocation]

        def candidates() -> Iterator[Array]:
            yield from reachable
            if not origin:
                found = list(self.find(addresses[left]))
                self.arrays += found
                reachable.extend(found)
                yield from found

        for array in candidates():
            chosen = left & array.spans(addresses, element.bytes)
            if access != "load":
                chosen = chosen & array.writable & (array.holds(addresses) if array.holds else True)
            if chosen.any():
                start, cells = array.cells(element)
                array.is_written |= access != "load"
                yield cells, chosen, (addresses[chosen] - start) // element.bytes
                if not (left := left & ~chosen).any():
                    return
        spanning = next((each for each in reachable if each.spans(addresses[left][0], element.bytes)), None)
        if spanning is None:
            extent = f", whose shape is {list(origin.shape)}" if origin else ", which is in no array"
            self._stop(pointer, None, left, f"out of bounds: {access}", extent)
        if not spanning.writable:
            self._stop(pointer, None, left, access, ", which is read-only")
        self._stop(pointer, None, left, f"out of bounds: {access}", ", in a gap of a strided view")

    def _stop(self, pointer: Tile, mask: Data, wrong: Data, problem: str, detail: str) -> NoReturn:
        wrong = np.asarray(wrong if mask is None else wrong & mask)
        place = np.argwhere(wrong)[0].tolist()
        address, origin, size = int(pointer.data[tuple(place)]), pointer.origin, pointee_of(pointer).bytes
        if origin is None:
            target = f"address {address:#x}"
        elif (offset := address - origin.address) % size:
            target = f"byte {offset} of {origin.name}"
        else:
            target = f"{origin.name}[{offset // size}]"
        others = f", and {count - 1:,} more" if (count := np.count_nonzero(wrong)) > 1 else ""
        which = f" (element {place} of the tile{others})" if place else ""
        raise Fault(f"{problem} at {target}{detail}{which}")
