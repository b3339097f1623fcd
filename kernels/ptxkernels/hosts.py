"""Runs a plan for host arrays on a GPU: each input goes up once, and only the results come back.

The plan is made for the arrays' *twins* on the GPU, so its scratch arrays never leave the GPU, and its
launches are pinned like any others.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Final

import attrs
import numpy as np

from ptxedsl.runtime import LaunchError, arrays
from ptxedsl.runtime.gpu import open_gpu
from ptxedsl.runtime.memory import OWN, Borrowed
from ptxedsl.runtime.staging import host_bytes
from ptxedsl.runtime.visits import Visit
from ptxkernels.forms import VECTOR_BYTES, Array, Form
from ptxkernels.plans import Plan, address_reader

if TYPE_CHECKING:
    from numpy.typing import NDArray

# A view is gathered on the host if its gaps are both larger than its elements and at least this large.
FEWEST_SKIPPED_BYTES: Final = 256 << 10


def through_gpu(make: Callable[..., Plan], arguments: Sequence[Any], out: int | None) -> Plan:
    """What `make(*arguments)` would be, on whichever GPU is current. `out` is as in `entry_point`."""
    framework = next(each.framework for each in arguments if isinstance(each, Form))
    routes: list[_Route] = []
    plans: dict[int, Plan] = {}

    def run(*given: Any) -> Any:
        gpu = open_gpu(None)
        if (plan := plans.get(gpu.gpu)) is None:
            plan = make(*[_twin(each, gpu.gpu) if isinstance(each, Form) else each for each in arguments])
            routes[:] = [_Route(at, Form.of(each)) for at, each in enumerate(given) if arrays.is_array(each)]
            plans[gpu.gpu] = plan
        twins = list(given)
        with Visit(gpu) as visit:
            for route in routes:
                prepare = route.make_room if route.place == out else route.upload
                twins[route.place] = prepare(given[route.place], visit)
            made, like = plan(*twins), given[0]
            if type(made) is tuple:
                return tuple(each and _fetcher(each.form, framework)(each, like) for each in made)
            if out is None or made is not twins[out]:
                return _fetcher(made.form, framework)(made, like)
            next(route for route in routes if route.place == out).download(given[out], made)
            return given[out]

    return run


def _twin(form: Form, gpu: int) -> Form:
    packed = _packed(form)
    if form.span - packed.span >= max(packed.span, FEWEST_SKIPPED_BYTES):
        form = packed
    return attrs.evolve(form, gpu=gpu, framework=OWN, borrowed=True)


def _packed(form: Form) -> Form:
    """With its axes in the same order, and no gaps. What is broadcast stays so."""
    strides, step = [0] * len(form.shape), 1
    for axis in sorted(range(len(form.shape)), key=lambda axis: abs(form.strides[axis])):
        if form.strides[axis]:
            strides[axis], step = step, step * form.shape[axis]
    return attrs.evolve(form, strides=tuple(strides), aligned=True)


class _Route:
    """How one argument gets to its twin, or back."""

    def __init__(self, place: int, form: Form) -> None:
        self.place, self._form, self._twin = place, form, _twin(form, 0)
        self._address, self._start = address_reader(form), self._twin.reach[0]
        self._is_gathered, self._span = self._twin.strides != form.strides, self._twin.span
        self._is_dense = (
            form.broadcast_to(form.shape).strides == _packed(form).broadcast_to(form.shape).strides
        )
        self._lead = (self._start + (0 if self._twin.aligned else form.itemsize)) % VECTOR_BYTES

    def _borrow(self, visit: Visit) -> Borrowed:
        lowest = visit.borrow(self._lead + self._span) + self._lead
        return Borrowed(lowest - self._start, self._span, self._twin, visit)

    def upload(self, array: Array, visit: Visit) -> Borrowed:
        twin, source = self._borrow(visit), self._address(array) + self._start
        if not self._is_gathered:
            visit.upload(twin.address + self._start, source, self._span)
            return twin
        gathered = np.empty(self._span, np.uint8)
        np.copyto(*self._elements(gathered, array))
        visit.upload(twin.address, gathered.ctypes.data, self._span)
        visit.wait()  # `gathered` must outlive the copy
        return twin

    def make_room(self, array: Array, visit: Visit) -> Borrowed:
        if not arrays.describe(array).writable:
            raise LaunchError("the result goes to out, and that array is read-only")
        return self._borrow(visit)

    def download(self, array: Array, twin: Borrowed) -> None:
        lowest = twin.address + self._start
        if self._is_dense:
            twin.visit.download(self._address(array) + self._start, lowest, self._span)
            return
        fetched = np.empty(self._span, np.uint8)
        twin.visit.download(fetched.ctypes.data, lowest, self._span)
        twin.visit.wait()
        np.copyto(*reversed(self._elements(fetched, array)))

    def _elements(self, twin_bytes: NDArray[np.uint8], array: Array) -> tuple[NDArray[Any], NDArray[Any]]:
        """A host copy of the twin, and the array itself, as NumPy arrays of integers."""
        own_bytes = host_bytes(self._address(array) + self._form.reach[0], self._form.span)
        return _as_integers(twin_bytes, self._twin), _as_integers(own_bytes, self._form)


def _as_integers(memory: NDArray[np.uint8], form: Form) -> NDArray[Any]:
    shape = [extent if stride else 1 for extent, stride in zip(form.shape, form.strides, strict=True)]
    strides = [stride * form.itemsize for stride in form.strides]
    return np.ndarray(shape, f"u{form.itemsize}", memory, -form.reach[0], strides)


@functools.lru_cache(4096)
def _fetcher(result: Form, framework: arrays.Framework) -> Callable[[Borrowed, Array], Array]:
    on_host = attrs.evolve(result, gpu=None, framework=framework, borrowed=False)
    allocate, address = on_host.allocator(), address_reader(on_host)

    def fetch(twin: Borrowed, like: Array) -> Array:
        array = allocate(like)
        twin.visit.download(address(array), twin.address, twin.nbytes)
        return array

    return fetch
