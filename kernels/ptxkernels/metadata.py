"""All that the library decides from: an array without its contents."""

from __future__ import annotations

import math
import sys
from collections.abc import Callable, Collection, Sequence
from typing import Any, Final

import attrs
import numpy as np

from ptxedsl.runtime import LaunchError, arrays
from ptxedsl.runtime.memory import Borrowed

Array = Any  # of NumPy, torch, CuPy or JAX
Shape = tuple[int, ...]

VECTOR_BYTES: Final = 16
LINE_BYTES: Final = 128
FLOATS: Final = ("float16", "bfloat16", "float32", "float64")
FLOAT8S: Final = ("float8_e4m3fn", "float8_e5m2")


@attrs.frozen(cache_hash=True)
class TensorMeta:
    shape: Shape
    strides: Shape  # in elements
    dtype: str
    itemsize: int
    aligned: bool  # whether its first element is on a 16-byte boundary
    gpu: int | None
    framework: arrays.Framework
    needs_autograd: bool = False  # whether torch wants its gradient
    borrowed: bool = False  # whether it stands in for a host array, or is made beside one that does

    @staticmethod
    def of(array: Array) -> TensorMeta:
        info = arrays.describe(array)
        if info.framework is arrays.TORCH and info.owner.is_neg():
            raise LaunchError("this tensor's memory holds the negatives of its values: call resolve_neg()")
        aligned, needs_autograd = info.address % VECTOR_BYTES == 0, getattr(array, "requires_grad", False)
        return TensorMeta(
            info.shape,
            info.strides,
            info.dtype,
            info.itemsize,
            aligned,
            info.gpu,
            info.framework,
            needs_autograd,
        )

    def __str__(self) -> str:
        return f"{self.dtype} of shape {self.shape}"

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def reach(self) -> tuple[int, int]:
        """Where its bytes start and end, from its first element."""
        return arrays.ArrayInfo(
            0, self.shape, self.strides, self.dtype, self.itemsize, self.gpu, False, self.framework, None
        ).bounds

    @property
    def span(self) -> int:
        low, high = self.reach
        return high - low

    @property
    def vector(self) -> int:
        """Elements in the widest access."""
        return VECTOR_BYTES // self.itemsize

    @property
    def accumulator_dtype(self) -> str:
        """The type that its sums are kept in."""
        return {"float64": "float64", "int8": "int32", "int32": "int32"}.get(self.dtype, "float32")

    def view(self, shape: Sequence[int], strides: Sequence[int]) -> TensorMeta:
        place = self.gpu, self.framework, False, self.borrowed
        return TensorMeta(tuple(shape), tuple(strides), self.dtype, self.itemsize, self.aligned, *place)

    def permuted(self, *axes: int) -> TensorMeta:
        return self.view([self.shape[axis] for axis in axes], [self.strides[axis] for axis in axes])

    @property
    def transposed(self) -> TensorMeta:
        return self.permuted(*range(len(self.shape) - 2), -1, -2)

    def broadcast_to(self, shape: Shape) -> TensorMeta:
        own = [stride * (extent != 1) for extent, stride in zip(self.shape, self.strides, strict=True)]
        return self.view(shape, [0] * (len(shape) - len(own)) + own)

    def is_vectorisable(self, axis: int = -1) -> bool:
        """Is this axis contiguous, with every run along it starting on a 16-byte boundary?"""
        others = [stride * (extent != 1) for extent, stride in zip(self.shape, self.strides, strict=True)]
        contiguous = others.pop(axis) == 1 or self.shape[axis] == 1
        return contiguous and self.aligned and math.gcd(*others) % self.vector == 0

    def new(self, shape: Sequence[int], dtype: str | None = None) -> TensorMeta:
        """The form of a fresh row-major array of the same kind, on the same device."""
        itemsize = self.itemsize if dtype in (None, self.dtype) else itemsize_of(dtype)
        place = self.gpu, self.framework, False, self.borrowed
        return TensorMeta(tuple(shape), arrays.row_major(shape), dtype or self.dtype, itemsize, True, *place)

    @property
    def may_be_permuted(self) -> bool:
        """Whether new arrays of its kind can have their axes in any order."""
        return self.borrowed or self.framework in (arrays.NUMPY, arrays.TORCH, arrays.CUPY)

    def allocator(self) -> Callable[[Array], Array]:
        """A function that makes an array of this form, beside the one it is given.

        The form must be row-major or, if it `may_be_permuted`, a permutation of that.
        """
        shape, strides, dtype = self.shape, self.strides, self.dtype
        if self.framework is arrays.TORCH:
            return _torch_allocator(shape, strides, dtype, self.gpu)
        if self.borrowed:
            span = self.span
            return lambda like: Borrowed(like.visit.borrow(span), span, self, like.visit)
        if strides == arrays.row_major(shape):
            if self.framework is arrays.NUMPY and self.gpu is None:
                numpy_dtype = arrays.numpy_dtype(dtype)
                return lambda like: np.empty(shape, numpy_dtype)
            return lambda like: arrays.empty(shape, dtype, like=like)
        order = sorted(range(len(shape)), key=strides.__getitem__, reverse=True)
        stored, axes = [shape[axis] for axis in order], [order.index(axis) for axis in range(len(shape))]
        return lambda like: arrays.empty(stored, dtype, like=like).transpose(axes)


def _torch_allocator(shape: Shape, strides: Shape, name: str, gpu: int | None) -> Callable[[Array], Array]:
    torch = sys.modules["torch"]
    dtype, plain = getattr(torch, name), torch.Tensor
    if gpu is None:
        return lambda like: like.new_empty_strided(shape, strides, dtype=dtype)
    # Inductor's allocator skips torch's dispatcher, but makes only plain tensors on the current device.
    directly, current = torch._C._dynamo.guards._empty_strided_cuda, torch._C._cuda_getDevice

    def allocate(like: Array) -> Array:
        if type(like) is plain and current() == gpu:
            return directly(shape, strides, dtype)
        return like.new_empty_strided(shape, strides, dtype=dtype)

    return allocate


def itemsize_of(dtype: str) -> int:
    return 2 if dtype == "bfloat16" else 1 if dtype in FLOAT8S else arrays.numpy_dtype(dtype).itemsize


def merge_axes(shape: Sequence[int], *strides: Sequence[int]) -> tuple[Shape, list[Shape]]:
    """The fewest axes that walk several arrays of one shape in the same order, and each array's strides."""
    extents: list[int] = []
    steps: list[Shape] = []
    for extent, *step in zip(shape, *strides, strict=True):
        if extent == 1:
            continue
        if extents and steps[-1] == tuple(each * extent for each in step):
            extent *= extents.pop()
            steps.pop()
        extents.append(extent)
        steps.append(tuple(step))
    return tuple(extents), [tuple(step[index] for step in steps) for index in range(len(strides))]


def require(function: str, dtypes: Collection[str], **named: object) -> None:
    """Refuse arguments that are not arrays of one type among `dtypes`."""
    first_name, first = next(iter(named.items()))
    for name, meta in named.items():
        if not isinstance(meta, TensorMeta):
            kind = type(meta).__name__
            raise LaunchError(f"{function}: {name} must be a NumPy, torch, CuPy or JAX array, not {kind}")
        if isinstance(first, TensorMeta) and meta.dtype != first.dtype:
            raise LaunchError(
                f"{function}: {first_name} is {first.dtype} and {name} is {meta.dtype}: they must be one type"
            )
        if meta.dtype not in dtypes:
            raise LaunchError(f"{function}: {name} is {meta.dtype}, and must be {' or '.join(dtypes)}")


def require_number(function: str, name: str, value: Any) -> float:
    if isinstance(value, TensorMeta | str) or not hasattr(value, "__float__"):
        raise LaunchError(f"{function}: {name} must be a number, not {value}")
    return float(value)
