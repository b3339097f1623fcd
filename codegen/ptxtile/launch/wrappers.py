"""What may stand in for an array: its memory under another dtype or, in a warm-up, only its dtype."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import attrs

from ptxedsl.runtime import LaunchError, describe, row_major


class TensorWrapper:
    """A torch tensor that a kernel sees with another dtype, which may be one that torch lacks."""

    def __init__(self, base: Any, dtype: Any) -> None:
        self.base, self.dtype = base, dtype
        for name in ("device", "element_size", "shape", "stride"):  # a launch reads these
            if hasattr(base, name):
                setattr(self, name, getattr(base, name))

    def __getattr__(self, name: str) -> Any:
        if name == "data":
            return self.base.data
        if name in ("clone", "cpu", "new_empty", "to"):
            method = getattr(self.base, name)
            return lambda *args, **kwargs: TensorWrapper(method(*args, **kwargs), self.dtype)
        raise AttributeError(f"a TensorWrapper has no {name!r}, but its `base` may")

    def __repr__(self) -> str:
        return f"TensorWrapper[{self.dtype}]({self.base})"

    def data_ptr(self) -> int:
        return int(self.base.data_ptr())

    def copy_(self, other: TensorWrapper) -> None:
        self.base.copy_(other.base)


class MockTensor:
    """An aligned array that is not there, for a warm-up."""

    def __init__(self, dtype: Any, shape: Sequence[int] | None = None) -> None:
        self.dtype, self.shape = dtype, shape or [1]

    @staticmethod
    def wrap_dtype(value: Any) -> Any:
        is_torchs = (type(value).__module__, type(value).__name__) == ("torch", "dtype")
        return MockTensor(value) if is_torchs else value

    def data_ptr(self) -> int:
        return 0

    def stride(self) -> tuple[int, ...]:
        return row_major(self.shape)


def reinterpret(tensor: Any, dtype: Any) -> Any:
    """An array's memory as another type, to pass to a kernel. Only a torch tensor's may differ in width."""
    from ptxedsl.runtime.frameworks.pointers import element_of

    if isinstance(tensor, TensorWrapper):
        return tensor.base if dtype == tensor.base.dtype else TensorWrapper(tensor.base, dtype)
    if hasattr(tensor, "data_ptr"):
        return TensorWrapper(tensor, dtype)
    array, (name, size) = describe(tensor), element_of(dtype)
    if size != array.itemsize:
        raise LaunchError(f"an array of {array.dtype} cannot be read as {name}: the widths differ")
    return attrs.evolve(array, dtype=name)
