"""`triton.tools.ragged_tma`: blocks of one batch of rows, clipped to that batch.

A descriptor that is made in a kernel costs nothing here, so each access makes one for its batch.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import ptxtile.language as tl
from ptxedsl.runtime import LaunchError
from ptxtile.launch.descriptors import TensorDescriptor
from ptxtile.launch.jit import jit


def create_ragged_descriptor(T: Any, block_shape: Sequence[int], ragged_dim: int = 0) -> TensorDescriptor:
    descriptor = TensorDescriptor.from_tensor(T, list(block_shape))
    if ragged_dim % len(block_shape) == len(block_shape) - 1:
        raise LaunchError("the last axis of a descriptor cannot be the ragged one")
    return descriptor


@jit
def _batch(TMA: Any, batch_offset: Any, batch_size: Any, axis: tl.constexpr) -> Any:
    base = TMA.base + tl.cast(batch_offset, tl.int64) * TMA.strides[axis]
    shape = TMA.shape[:axis] + (batch_size,) + TMA.shape[axis + 1 :]  # noqa: RUF005
    return tl.make_tensor_descriptor(base, shape, (*TMA.strides[:-1], 1), TMA.block_shape)


@jit
def load_ragged(
    TMA: Any, batch_offset: Any, batch_size: Any, coords: Any, ragged_dim: tl.constexpr | int = 0
) -> Any:
    return _batch(TMA, batch_offset, batch_size, ragged_dim).load(coords)


@jit
def store_ragged(
    TMA: Any, batch_offset: Any, batch_size: Any, coords: Any, data: Any, ragged_dim: tl.constexpr | int = 0
) -> None:
    _batch(TMA, batch_offset, batch_size, ragged_dim).store(coords, data)


@jit
def atomic_add_ragged(
    TMA: Any, batch_offset: Any, batch_size: Any, coords: Any, data: Any, ragged_dim: tl.constexpr | int = 0
) -> None:
    _batch(TMA, batch_offset, batch_size, ragged_dim).atomic_add(coords, data)
