"""All that the library plans from: an array's metadata, without its contents."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import Any, Final

import attrs
import numpy as np

from ptxedsl import runtime
from ptxedsl.runtime import LaunchError
from ptxkernels.hardware import VECTOR_BYTES

Array = Any  # of NumPy, torch, CuPy or JAX
Shape = tuple[int, ...]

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
    framework: runtime.Framework
    staged: bool = False  # whether it is a host array's copy on the GPU, or is made beside one
    requires_grad: bool = False
    has_tangent: bool = False  # of torch's forward-mode differentiation

    @staticmethod
    def of(array: Array) -> TensorMeta:
        info = runtime.describe(array)
        if info.size and not (info.address and info.framework.allocation_start(info)):
            raise LaunchError("this tensor has no memory: it was freed, or is traced, as by torch.func")
        if info.framework.is_negated(info):
            raise LaunchError("this tensor's memory holds the negatives of its values: call resolve_neg()")
        return TensorMeta(
            *(info.shape, info.strides, info.dtype, info.itemsize),
            *(info.address % VECTOR_BYTES == 0, info.gpu, info.framework),
            requires_grad=getattr(array, "requires_grad", False),
            has_tangent=info.framework.has_tangent(info),
        )

    def __str__(self) -> str:
        return f"{self.dtype} of shape {self.shape}"

    @property
    def needs_autograd(self) -> bool:
        return self.requires_grad or self.has_tangent

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def byte_bounds(self) -> tuple[int, int]:
        """Where its bytes start and end, from its first element."""
        return runtime.ArrayInfo(
            0, self.shape, self.strides, self.dtype, self.itemsize, self.gpu, False, self.framework, None
        ).bounds

    @property
    def span(self) -> int:
        low, high = self.byte_bounds
        return high - low

    @property
    def overlaps_itself(self) -> bool:
        """Do two of its elements share memory?"""
        strides, covered = [abs(stride) for stride in self.strides], 1
        is_nested = True  # each axis steps over all the smaller ones, as in any slice or permutation
        for stride, extent in sorted(zip(strides, self.shape, strict=True)):
            is_nested &= extent == 1 or stride >= covered
            covered += (extent - 1) * stride
        if is_nested or not self.size:
            return False
        if self.size > covered:
            return True
        used = np.zeros(covered, bool)
        np.ndarray(self.shape, bool, used, 0, strides).fill(True)
        return bool(np.count_nonzero(used) < self.size)

    @property
    def vector_length(self) -> int:
        """Elements in the widest access."""
        return VECTOR_BYTES // self.itemsize

    @property
    def accumulator_dtype(self) -> str:
        return {"float64": "float64", "int8": "int32", "int32": "int32"}.get(self.dtype, "float32")

    def view(self, shape: Sequence[int], strides: Sequence[int]) -> TensorMeta:
        place = self.gpu, self.framework, self.staged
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
        return contiguous and self.aligned and math.gcd(*others) % self.vector_length == 0

    def new(self, shape: Sequence[int], dtype: str | None = None) -> TensorMeta:
        """The metadata of a fresh row-major array of the same kind, on the same device."""
        itemsize = self.itemsize if dtype in (None, self.dtype) else _itemsize_of(dtype)
        place = self.gpu, self.framework, self.staged
        return TensorMeta(tuple(shape), runtime.row_major(shape), dtype or self.dtype, itemsize, True, *place)

    @property
    def may_be_permuted(self) -> bool:
        """Whether new arrays of its kind can have their axes in any order."""
        return self.staged or self.framework.allocates_strided

    def allocator(self) -> Callable[[Array], Array]:
        """A function that makes such an array, beside the one it is given.

        The strides must be row-major or, if it `may_be_permuted`, a permutation of that.
        """
        if self.staged:
            return runtime.StagedArray.allocator(self, self.span)
        return self.framework.allocator(self.shape, self.strides, self.dtype, self.gpu)


def _itemsize_of(dtype: str) -> int:
    return 2 if dtype == "bfloat16" else 1 if dtype in FLOAT8S else runtime.numpy_dtype(dtype).itemsize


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
