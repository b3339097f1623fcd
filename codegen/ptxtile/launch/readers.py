"""How generated code asks each kind of array what `describe` would, without building the record."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from typing import Any, Final

import attrs

from ptxedsl.runtime import allocations, arrays, devices, memory
from ptxtile.launch.arguments import Call
from ptxtile.launch.dispatcher import Refer


@attrs.frozen(eq=False, repr=False)
class Reader:
    """Expressions about an array, `{0}`. They may use the names in HELPERS."""

    address: str
    gpu: str  # that a launch with it runs on
    span: str
    start: str  # of its allocation, which may use {address} and {itemsize}
    stream: Callable[[Refer, int], str] | None  # None for host arrays
    # Gives a test that arrays have the types, dtypes, devices, shapes and strides of these, if there is one.
    likeness: Callable[[Sequence[Any]], Callable[..., bool] | None] = lambda arrays: None


def runs_backwards(array: arrays.ArrayInfo) -> bool:
    """A launcher takes each array to begin at its address, so these are left to the general launch."""
    return array.bounds[0] != array.address


def _strided_span(array: Any) -> int:
    if runs_backwards(info := arrays.describe(array)):
        raise ValueError("this array has negative strides")
    return info.span


def _torch_span(tensor: Any) -> int:
    last = 0
    for extent, stride in zip(tensor.shape, tensor.stride(), strict=True):
        last += (extent - 1) * stride
    span: int = (last + 1) * tensor.itemsize  # a tensor with no elements counts as contiguous
    return span


def _torch_likeness(tensors: Sequence[Any]) -> Callable[..., bool] | None:
    try:
        guards = sys.modules["torch"]._C._dynamo.guards.TensorGuards
        test = guards(*tensors, dynamic_dims_sizes=None, dynamic_dims_strides=None).check
    except (AttributeError, TypeError):  # it is private to torch, and only a shortcut
        return None
    return test if test(*tensors) else None  # it refuses a tensor that is given twice


HELPERS: Final = {
    "numpy_address": arrays.numpy_address,
    "numpy_allocation_start": allocations.numpy_allocation_start,
    "device": devices.device,
    "strided_span": _strided_span,
    "torch_span": _torch_span,
}
_READERS: Final[dict[arrays.Framework | None, Reader]] = {
    arrays.NUMPY: Reader(
        "numpy_address({0})",
        "device().gpu",
        "{0}.nbytes if {0}.flags.c_contiguous else strided_span({0})",
        "{address} if {0}.base is None else numpy_allocation_start({0})",
        None,
    ),
    arrays.TORCH: Reader(
        "{0}.data_ptr()",
        "{0}.get_device()",
        "{0}.nbytes if {0}.is_contiguous() else torch_span({0})",
        "{address} - {0}.storage_offset() * {itemsize}",
        lambda refer, gpu: f"{refer(sys.modules['torch']._C._cuda_getCurrentRawStream)}({gpu})",
        _torch_likeness,
    ),
    arrays.CUPY: Reader(
        "{0}.data.ptr",
        "{0}.data.device_id",
        "{0}.nbytes if {0}.flags.c_contiguous else strided_span({0})",
        "{0}.data.mem.ptr",
        lambda refer, gpu: f"{refer(sys.modules['cupy'].cuda.get_current_stream)}({gpu}).ptr",
    ),
    memory.OWN: Reader("{0}.address", "{0}.gpu", "{0}.nbytes", "{address}", lambda refer, gpu: "0"),
}


def reader_for(call: Call) -> Reader | None:
    """There is one if the arrays are all of one kind, and lie where that kind's reader takes them to."""
    frameworks = {arrays.FRAMEWORKS.get(type(leaf.given)) for leaf in call.arrays}
    reader = _READERS.get(frameworks.pop()) if len(frameworks) == 1 else None
    if reader and all((leaf.value.gpu is None) == (reader.stream is None) for leaf in call.arrays):
        return reader
    return None
