"""Multithreaded copies between pageable memory and a GPU.

The driver passes such a copy through a pinned buffer with one thread, which is several times slower than
the bus. So it gets only a chunk, while a few threads move the others through a pinned buffer of ours.
The chunks are large because waking a thread can take as long as copying a megabyte.
"""

from __future__ import annotations

import contextlib
import ctypes
import functools
import queue
import threading
from collections.abc import Iterator
from typing import Final

from ptxedsl.runtime.context import GpuContext
from ptxedsl.runtime.driver import call, cuda
from ptxedsl.runtime.futures import Future, start_thread

_THREADS: Final = 5
_LARGEST_CHUNK: Final = 4 << 20
_PAGE: Final = 4096

_queue: Final[queue.SimpleQueue[Future]] = queue.SimpleQueue()
_bounce_buffers: Final[dict[int, int]] = {}
_buffers_in_use: Final = threading.Lock()
Chunk = tuple[int, int]  # where it starts in the copy, and its length


def upload(gpu: GpuContext, device: int, host: int, size: int, stream: int) -> None:
    with _split(host, size, stream) as (rounds, copies):
        for (first, own), *others in rounds:
            copies.clear()
            for at, (start, length) in enumerate(others):
                _submit(copies, _bounce_buffer(gpu, at), host + start, length)
            call("cuMemcpyHtoDAsync", device + first, host + first, own, stream)
            for at, (start, length) in enumerate(others):
                copies[at].result()
                call("cuMemcpyHtoDAsync", device + start, _bounce_buffer(gpu, at), length, stream)
            call("cuStreamSynchronize", stream)


def download(gpu: GpuContext, host: int, device: int, size: int, stream: int) -> None:
    with _split(host, size, stream) as (rounds, copies):
        for (first, own), *others in rounds:
            copies.clear()
            for at, (start, length) in enumerate(others):
                call("cuMemcpyDtoHAsync", _bounce_buffer(gpu, at), device + start, length, stream)
                call("cuStreamSynchronize", stream)
                _submit(copies, host + start, _bounce_buffer(gpu, at), length)
            call("cuMemcpyDtoHAsync", host + first, device + first, own, stream)
            for copy in copies:
                copy.result()


@contextlib.contextmanager
def _split(host: int, size: int, stream: int) -> Iterator[tuple[list[list[Chunk]], list[Future]]]:
    """Gives the chunks of each round, the driver's first, and a list for the threads' copies."""
    # The driver fails on an address that it does not know.
    is_pageable, _ = cuda.cuPointerGetAttribute(
        cuda.CUpointer_attribute.CU_POINTER_ATTRIBUTE_MEMORY_TYPE, host
    )
    copies: list[Future] = []
    if not is_pageable or not _buffers_in_use.acquire(blocking=False):
        yield [[(0, size)]], copies
        return
    try:
        yield _rounds(size) if _has_threads() else [[(0, size)]], copies
    except BaseException:
        # The host memory may be about to go, and the next copy must find nothing on its way to the buffer.
        for copy in copies:
            copy.cancel()
        cuda.cuStreamSynchronize(stream)
        raise
    finally:
        _buffers_in_use.release()


def _rounds(size: int) -> list[list[Chunk]]:
    workers = _THREADS + 1
    count = workers * -(-size // (workers * _LARGEST_CHUNK))
    chunk = -(-size // (count * _PAGE)) * _PAGE
    chunks = [(start, min(chunk, size - start)) for start in range(0, size, chunk)]
    return [chunks[at : at + workers] for at in range(0, len(chunks), workers)]


def _submit(copies: list[Future], destination: int, source: int, size: int) -> None:
    copies.append(Future(ctypes.memmove, destination, source, size))  # first, so that an interrupt finds it
    _queue.put(copies[-1])


@functools.cache
def _has_threads() -> bool:
    """Starts them. They are daemons, because they are idle whenever no copy is waiting for them."""

    def serve() -> None:
        while True:
            _queue.get().run()

    return sum(start_thread(serve, daemon=True) for _ in range(_THREADS)) > 0


def _bounce_buffer(gpu: GpuContext, number: int) -> int:
    """Every GPU can reach it, whichever first asked."""
    if number not in _bounce_buffers:
        _bounce_buffers[number] = gpu.allocate(_LARGEST_CHUNK, gpu, is_pinned=True)
    return _bounce_buffers[number]
