"""Holds arrays that the GPU will use after their launch has returned, where no allocator knows of that."""

from __future__ import annotations

import collections
import ctypes
import threading
from collections.abc import Sequence
from typing import Any, Final

from ptxedsl.runtime.context import GpuContext, relaxed_capture
from ptxedsl.runtime.driver import call, check, cuda, function

_NO_DESTRUCTOR_SYNC = _MOVE = 1
_DISABLE_TIMING: Final = 2

# The driver announces a graph's end on a thread of its own, perhaps while Python shuts down. So it is given
# no Python callback, but a lock to release, by a function of Python's C interface that needs no interpreter.
_new_lock = ctypes.CFUNCTYPE(ctypes.c_void_p)(("PyThread_allocate_lock", ctypes.pythonapi))
_acquire = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_int)(
    ("PyThread_acquire_lock", ctypes.pythonapi)
)
_release = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(("PyThread_release_lock", ctypes.pythonapi))
_free_lock = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(("PyThread_free_lock", ctypes.pythonapi))

_by_capture: Final[dict[int, tuple[int, dict[int, object]]]] = {}  # each graph's lock, and arrays by identity
_by_event: Final[collections.deque[tuple[Any, Sequence[object]]]] = collections.deque()
_releasing: Final = threading.Lock()


def hold_for_graph(gpu: GpuContext, stream: int, owners: Sequence[object]) -> None:
    """Until the graph that this stream is capturing, and all that is instantiated from it, is destroyed."""
    state, capture, graph = ctypes.c_int(), ctypes.c_uint64(), ctypes.c_void_p()
    with gpu.current():
        results = map(ctypes.byref, (state, capture, graph))
        status = function("cuStreamGetCaptureInfo")(ctypes.c_void_p(stream), *results, None, None)
        check(status, "cuStreamGetCaptureInfo")
        if capture.value not in _by_capture:
            release_finished()
            _acquire(lock := _new_lock(), 0)
            token = ctypes.c_void_p()
            status = function("cuUserObjectCreate")(
                ctypes.byref(token), ctypes.c_void_p(lock), _release, 1, _NO_DESTRUCTOR_SYNC
            )
            check(
                status or function("cuGraphRetainUserObject")(graph, token, 1, _MOVE), "capturing the launch"
            )
            _by_capture[capture.value] = lock, {}
    _by_capture[capture.value][1].update((id(owner), owner) for owner in owners)


def hold_for_stream(gpu: GpuContext, stream: int, owners: Sequence[object]) -> None:
    """Until the work that is now on this stream has ended."""
    release_finished()
    with gpu.current():
        event = call("cuEventCreate", _DISABLE_TIMING)
        call("cuEventRecord", event, stream)
    _by_event.append((event, owners))


def release_finished() -> None:
    if not (_by_capture or _by_event) or not _releasing.acquire(blocking=False):
        return
    try:
        for capture, (lock, _) in list(_by_capture.items()):
            if _acquire(lock, 0):
                del _by_capture[capture]
                _release(lock)
                _free_lock(lock)
        with relaxed_capture():
            while _by_event and cuda.cuEventQuery(_by_event[0][0])[0] != cuda.CUresult.CUDA_ERROR_NOT_READY:
                cuda.cuEventDestroy(_by_event.popleft()[0])
    finally:
        _releasing.release()
