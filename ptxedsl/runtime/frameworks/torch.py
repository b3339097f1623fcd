"""torch's tensors, streams and current device."""

from __future__ import annotations

import functools
import operator
import sys
from collections.abc import Callable, Hashable, Sequence
from typing import Any, Final

from ptxedsl.runtime.errors import LaunchError
from ptxedsl.runtime.frameworks.base import (
    KEY_ALIGNMENT,
    Allocator,
    ArrayInfo,
    Framework,
    KeyReader,
    Reader,
    Shape,
    owner_of,
)

_POOL_SIZE: Final = 32  # torch's streams of each priority


def _private(path: str) -> Any:
    """A name under `torch._C`, or None if this torch lacks it. Each is only a shortcut."""
    try:
        return operator.attrgetter(path)(sys.modules["torch"]._C)
    except AttributeError:
        return None


@functools.cache
def stream_reader() -> Callable[[int], int]:
    """The function from a GPU's ordinal to the handle of torch's current stream there."""
    cuda = sys.modules["torch"].cuda
    return _private("_cuda_getCurrentRawStream") or (lambda gpu: cuda.current_stream(gpu).cuda_stream)


def uses_gpu() -> bool:
    cuda = getattr(sys.modules.get("torch"), "cuda", None)
    return cuda is not None and cuda.is_initialized()


def current_stream(gpu: int) -> int:
    return stream_reader()(gpu) if uses_gpu() else 0


@functools.cache
def pooled_streams(gpu: int) -> frozenset[int]:
    """Every stream that `torch.cuda.Stream()` can give. It deals them in turn, so a round changes nothing."""
    stream = sys.modules["torch"].cuda.Stream
    lowest, highest = stream.priority_range()
    priorities = range(highest, lowest + 1)
    return frozenset(stream(gpu, priority).cuda_stream for priority in priorities for _ in range(_POOL_SIZE))


def current_gpu() -> int | None:
    return int(sys.modules["torch"].cuda.current_device()) if uses_gpu() else None


def set_current_gpu(gpu: int) -> None:
    if uses_gpu():
        sys.modules["torch"].cuda.set_device(gpu)


def layout_guard(tensors: Sequence[Any]) -> Callable[..., bool] | None:
    """One call that tests the types, dtypes, devices, shapes and strides of tensors against these."""
    try:
        guards = _private("_dynamo.guards.TensorGuards")
        test = guards(*tensors, dynamic_dims_sizes=None, dynamic_dims_strides=None).check
    except (AttributeError, TypeError):  # the launcher then asks each tensor
        return None
    return test if test(*tensors) else None  # it refuses a tensor that is given twice


def storage_start(tensor: Any) -> int:
    return int(tensor.data_ptr() - tensor.storage_offset() * tensor.element_size())


def is_tensor(value: object) -> bool:
    return isinstance(value, getattr(sys.modules.get("torch"), "Tensor", ()))


def _has_tangent(tensor: Any) -> bool:
    return sys.modules["torch"].autograd.forward_ad.unpack_dual(tensor).tangent is not None


def _span(tensor: Any) -> int:
    last = 0
    for extent, stride in zip(tensor.shape, tensor.stride(), strict=True):
        last += (extent - 1) * stride
    span: int = (last + 1) * tensor.itemsize  # a tensor with no elements counts as contiguous
    return span


@functools.cache
def _dtype_name(dtype: object) -> str:
    return str(dtype).removeprefix("torch.")


class _Torch(Framework):
    name = "torch"
    allocates_strided = has_current_stream = True
    copies_to_gpu = False  # in torch a forgotten .cuda() is an error, and it stays one here

    def __init__(self) -> None:
        self.reader = Reader(
            "{0}.data_ptr()",
            "{0}.get_device()",
            "{0}.nbytes if {0}.is_contiguous() else torch_span({0})",
            "{address} - offset * {itemsize} if (offset := {0}.storage_offset()) else {address}",
            lambda refer, gpu: f"{refer(stream_reader())}({gpu})",
            {"torch_span": _span},
            layout_guard,
            is_null_if_empty=True,
        )

    def describe(self, array: Any) -> ArrayInfo:
        gpu = array.get_device() if array.is_cuda else None
        if gpu is None and not array.is_cpu:
            raise LaunchError(f"a tensor on the {array.device} device is in neither GPU nor host memory")
        try:
            address, strides = array.data_ptr(), array.stride()
        except RuntimeError as error:
            raise LaunchError(f"this tensor has no plain strided memory: {error}") from None
        name, size = _dtype_name(array.dtype), array.element_size()
        return ArrayInfo(address, tuple(array.shape), strides, name, size, gpu, True, self, array)

    @property
    def address(self) -> Callable[[Any], int]:
        data_ptr: Callable[[Any], int] = sys.modules["torch"].Tensor.data_ptr
        return data_ptr

    @property
    def key(self) -> KeyReader:
        forward_ad = vars(sys.modules["torch"].autograd.forward_ad)

        def key(tensor: Any) -> Hashable:
            marks = tensor.requires_grad + 2 * tensor.is_neg()
            if forward_ad.get("_current_level", 0) >= 0:  # private; -1 says that no tensor has a tangent
                marks += 4 * _has_tangent(tensor)
            misalignment = (tensor.data_ptr() or 0.5) % KEY_ALIGNMENT  # a tensor with no memory stands apart
            return tensor.shape, tensor.stride(), tensor.dtype, tensor.device, misalignment, marks

        return key

    def allocator(self, shape: Shape, strides: Shape, dtype: str, gpu: int | None) -> Allocator:
        torch = sys.modules["torch"]
        element, plain = getattr(torch, dtype), torch.Tensor

        def publicly(like: Any) -> Any:
            return owner_of(like).new_empty_strided(shape, strides, dtype=element)

        # Inductor's allocator skips torch's dispatcher, but makes only plain tensors on the current device.
        directly, current = _private("_dynamo.guards._empty_strided_cuda"), _private("_cuda_getDevice")
        if gpu is None or not (directly and current):
            return publicly

        def allocate(like: Any) -> Any:
            if type(like) is plain and current() == gpu:
                return directly(shape, strides, element)
            return publicly(like)

        return allocate

    def stream(self, array: ArrayInfo, gpu: int) -> int:
        return stream_reader()(gpu)

    def allocation_start(self, array: ArrayInfo) -> int:
        return storage_start(array.owner)

    def is_pinned(self, array: ArrayInfo) -> bool:
        return bool(array.owner.is_pinned())

    def has_tangent(self, array: ArrayInfo) -> bool:
        return _has_tangent(array.owner)

    def is_negated(self, array: ArrayInfo) -> bool:
        return bool(array.owner.is_neg())


TORCH: Final = _Torch()
