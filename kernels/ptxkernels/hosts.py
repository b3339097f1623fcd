"""Runs a plan for host arrays on a GPU: each input goes up once, and only the results come back.

The plan is made for the arrays' copies on the GPU, so its scratch arrays never leave the GPU, and its
launches are pinned like any others.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Final

import attrs
import numpy as np

from ptxedsl import runtime
from ptxedsl.runtime import LaunchError, StagedArray
from ptxkernels.hardware import VECTOR_BYTES
from ptxkernels.metadata import Array, TensorMeta

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from ptxedsl.runtime import StagingSession

# A view is gathered on the host if its gaps are both larger than its elements and at least this large.
FEWEST_SKIPPED_BYTES: Final = 256 << 10


def through_gpu(
    make: Callable[..., Callable[..., Any]], arguments: Sequence[Any], out: int | None
) -> Callable[..., Any]:
    """What `make(*arguments)` would be, on whichever GPU is current. `out` is as in `entry_point`."""
    framework = next(each.framework for each in arguments if isinstance(each, TensorMeta))
    transfers: list[_Transfer] = []
    plans: dict[int, Callable[..., Any]] = {}

    def run(*given: Any) -> Any:
        session = runtime.staging_session()
        gpu = session.gpu.gpu
        if (plan := plans.get(gpu)) is None:
            plan = make(
                *[_on_device(each, gpu) if isinstance(each, TensorMeta) else each for each in arguments]
            )
            transfers[:] = [
                _Transfer(at, TensorMeta.of(each)) for at, each in enumerate(given) if runtime.is_array(each)
            ]
            plans[gpu] = plan
        copies = list(given)
        with session:
            for transfer in transfers:
                prepare = transfer.allocate_output if transfer.place == out else transfer.upload
                copies[transfer.place] = prepare(given[transfer.place], session)
            made, like = plan(*copies), given[0]
            if type(made) is tuple:
                return tuple(each and _downloader(each.layout, framework)(each, like) for each in made)
            if out is None or made is not copies[out]:
                return _downloader(made.layout, framework)(made, like)
            next(transfer for transfer in transfers if transfer.place == out).download(given[out], made)
            return given[out]

    return run


def _on_device(meta: TensorMeta, gpu: int) -> TensorMeta:
    packed = _packed(meta)
    if meta.span - packed.span >= max(packed.span, FEWEST_SKIPPED_BYTES):
        meta = packed
    return attrs.evolve(meta, gpu=gpu, framework=runtime.OWN, staged=True)


def _packed(meta: TensorMeta) -> TensorMeta:
    """With its axes in the same order, and no gaps. What is broadcast stays so."""
    strides, step = [0] * len(meta.shape), 1
    for axis in sorted(range(len(meta.shape)), key=lambda axis: abs(meta.strides[axis])):
        if meta.strides[axis]:
            strides[axis], step = step, step * meta.shape[axis]
    return attrs.evolve(meta, strides=tuple(strides), aligned=True)


class _Transfer:
    """How one argument gets to its copy on the GPU, or back."""

    def __init__(self, place: int, meta: TensorMeta) -> None:
        self.place, self._meta, self._device_meta = place, meta, _on_device(meta, 0)
        self._address, self._start = meta.framework.address, self._device_meta.byte_bounds[0]
        self._is_gathered, self._span = self._device_meta.strides != meta.strides, self._device_meta.span
        self._is_dense = (
            meta.broadcast_to(meta.shape).strides == _packed(meta).broadcast_to(meta.shape).strides
        )
        self._lead = (self._start + (0 if self._device_meta.aligned else meta.itemsize)) % VECTOR_BYTES

    def _allocate(self, session: StagingSession) -> StagedArray:
        lowest = session.allocate(self._lead + self._span) + self._lead
        return StagedArray(lowest - self._start, self._span, self._device_meta, session)

    def upload(self, array: Array, session: StagingSession) -> StagedArray:
        staged, source = self._allocate(session), self._address(array) + self._start
        if not self._is_gathered:
            session.upload(staged.address + self._start, source, self._span)
            return staged
        gathered = np.empty(self._span, np.uint8)
        np.copyto(*self._elements(gathered, array))
        session.upload(staged.address, gathered.ctypes.data, self._span)
        session.wait()  # `gathered` must outlive the copy
        return staged

    def allocate_output(self, array: Array, session: StagingSession) -> StagedArray:
        if not runtime.describe(array).writable:
            raise LaunchError("the result goes to out, and that array is read-only")
        return self._allocate(session)

    def download(self, array: Array, staged: StagedArray) -> None:
        lowest = staged.address + self._start
        if self._is_dense:
            staged.session.download(self._address(array) + self._start, lowest, self._span)
            return
        downloaded = np.empty(self._span, np.uint8)
        staged.session.download(downloaded.ctypes.data, lowest, self._span)
        staged.session.wait()
        np.copyto(*reversed(self._elements(downloaded, array)))

    def _elements(self, copy_bytes: NDArray[np.uint8], array: Array) -> tuple[NDArray[Any], NDArray[Any]]:
        """A host copy of the staged array, and the array itself, as NumPy arrays of integers."""
        own_bytes = runtime.host_bytes(self._address(array) + self._meta.byte_bounds[0], self._meta.span)
        return _as_integers(copy_bytes, self._device_meta), _as_integers(own_bytes, self._meta)


def _as_integers(memory: NDArray[np.uint8], meta: TensorMeta) -> NDArray[Any]:
    shape = [extent if stride else 1 for extent, stride in zip(meta.shape, meta.strides, strict=True)]
    strides = [stride * meta.itemsize for stride in meta.strides]
    return np.ndarray(shape, f"u{meta.itemsize}", memory, -meta.byte_bounds[0], strides)


@functools.lru_cache(4096)
def _downloader(result: TensorMeta, framework: runtime.Framework) -> Callable[[StagedArray, Array], Array]:
    on_host = attrs.evolve(result, gpu=None, framework=framework, staged=False)
    allocate, address = on_host.allocator(), framework.address

    def download(staged: StagedArray, like: Array) -> Array:
        array = allocate(like)
        staged.session.download(address(array), staged.address, staged.nbytes)
        return array

    return download
