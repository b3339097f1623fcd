"""What every framework's module provides."""

from __future__ import annotations

import abc
import functools
import math
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, Final, NoReturn

import attrs
import numpy as np

from ptxedsl.runtime.errors import LaunchError

Shape = tuple[int, ...]
Allocator = Callable[[Any], Any]  # makes a new array beside the one that it is given
KeyReader = Callable[[Any], Hashable]
Refer = Callable[[Any], str]  # gives an object a name in generated code

LOWEST_ADDRESS: Final = 4096  # a lower one is null, or stands only for an alignment
KEY_ALIGNMENT: Final = 16  # a key holds the address modulo this, the widest access


@attrs.define(eq=False)
class ArrayInfo:
    """Where an array's elements are. It can be passed to a kernel in the array's place."""

    address: int  # of the first element
    shape: Shape
    strides: Shape  # in elements
    dtype: str  # as NumPy and ml_dtypes spell it: "float32", "bfloat16", "float8_e4m3fn"
    itemsize: int
    gpu: int | None  # the ordinal of the GPU that holds it, or None in host memory
    writable: bool
    framework: Framework
    owner: Any  # keeps the memory alive

    def __reduce__(self) -> NoReturn:
        raise TypeError("an ArrayInfo only points at memory: copy or pickle the array, and describe that")

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def bounds(self) -> tuple[int, int]:
        """The address of its lowest byte, and the address after its highest."""
        if 0 in self.shape:
            return self.address, self.address
        below, above = 0, 1
        for extent, stride in zip(self.shape, self.strides, strict=True):
            if stride < 0:
                below += (extent - 1) * stride
            else:
                above += (extent - 1) * stride
        return self.address + below * self.itemsize, self.address + above * self.itemsize

    @property
    def span(self) -> int:
        low, high = self.bounds
        return high - low


@attrs.define(eq=False, repr=False)
class Reader:
    """Expressions about an array, `{0}`, by which generated code learns what `describe` would tell it."""

    address: str
    gpu: str  # that a launch with it runs on
    span: str
    start: str  # of its allocation; may also use its `{address}` and `{itemsize}`
    # None for host arrays. The expression raises if only the general launch can serve.
    stream: Callable[[Refer, int], str] | None
    helpers: Mapping[str, Any]  # the functions that the expressions name
    # Gives a test that arrays have the types, dtypes, devices, shapes and strides of these, if there is one.
    layout_guard: Callable[[Sequence[Any]], Callable[..., bool] | None] = lambda arrays: None
    is_null_if_empty: bool = False  # whether the address of an array with no elements is 0


class Framework(abc.ABC):
    """How one family of arrays is read, allocated, and ordered against its owner's other work."""

    name: str
    reader: Reader | None = None
    allocates_strided = False  # whether `allocator` can put the axes in any order
    has_current_stream = False  # if so, its allocator and its graphs follow that stream too
    copies_to_gpu = True  # whether its host arrays may be copied to join a launch on GPU arrays
    is_managed = False  # whether every GPU can reach its arrays

    @abc.abstractmethod
    def describe(self, array: Any) -> ArrayInfo: ...

    @property
    def address(self) -> Callable[[Any], int]:
        """The quickest function from an array, or its ArrayInfo, to the address of its first element."""
        return lambda array: (array if type(array) is ArrayInfo else self.describe(array)).address

    @property
    def key(self) -> KeyReader | None:
        """Quickly gives all that tells two arrays apart, but for contents and high address bits."""
        return None

    @abc.abstractmethod
    def allocator(self, shape: Shape, strides: Shape, dtype: str, gpu: int | None) -> Allocator:
        """The strides must be row-major or, if it `allocates_strided`, a permutation of that."""

    def stream(self, array: ArrayInfo, gpu: int) -> int | None:
        """The stream that orders work on an array. With None, a launch must wait for its own end."""
        return None

    def allocation_start(self, array: ArrayInfo) -> int:
        """The address at which the array's allocation begins, or its own if that cannot be known."""
        return array.address

    def knows_extent(self, array: ArrayInfo) -> bool:
        """If not, its shape reaches to the end of an allocation that other arrays may share."""
        return True

    def is_pinned(self, array: ArrayInfo) -> bool:
        """Whether this host array is in page-locked memory, which kernels use in place."""
        return False

    def is_negated(self, array: ArrayInfo) -> bool:
        """Whether its memory holds the negatives of its values."""
        return False

    def has_tangent(self, array: ArrayInfo) -> bool:
        """Whether it carries a tangent of forward-mode differentiation."""
        return False

    def forward_span(self, array: Any) -> int:
        """Generated code takes each array to begin at its address, so this refuses one that does not."""
        info = self.describe(array)
        if info.bounds[0] != info.address:
            raise ValueError("this array has negative strides")
        return info.span


def owner_of(array: Any) -> Any:
    return array.owner if type(array) is ArrayInfo else array


def permuting(shape: Shape, strides: Shape, allocate: Callable[[Shape, Any], Any]) -> Allocator:
    """An allocator of any order of axes, from `allocate(shape, like)`, which makes row-major arrays."""
    if strides == row_major(shape):
        return functools.partial(allocate, shape)
    order = sorted(range(len(shape)), key=strides.__getitem__, reverse=True)
    stored, axes = tuple(shape[axis] for axis in order), [order.index(axis) for axis in range(len(shape))]
    return lambda like: allocate(stored, like).transpose(axes)


def row_major(shape: Sequence[int]) -> Shape:
    return tuple(math.prod(shape[axis + 1 :]) for axis in range(len(shape)))


@functools.lru_cache(1024)
def in_elements(shape: Shape, strides: Shape, itemsize: int) -> Shape:
    if not itemsize or any(
        stride % itemsize and extent > 1 for extent, stride in zip(shape, strides, strict=True)
    ):
        raise LaunchError(f"byte strides {tuple(strides)} are not multiples of the element size, {itemsize}")
    return tuple([stride // itemsize for stride in strides])


def numpy_dtype(name: str) -> np.dtype[Any]:
    if not hasattr(np, name):
        import ml_dtypes  # noqa: F401  (teaches NumPy the names of bfloat16 and the 8-bit floats)
    return np.dtype(name)


@functools.cache
def dtype_name(dtype: np.dtype[Any]) -> str:
    if dtype.hasobject or not dtype.isnative:
        raise LaunchError(f"a kernel cannot read dtype {dtype}: it needs plain numbers in native byte order")
    return dtype.name
