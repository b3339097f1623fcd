"""Temporary GPU memory, and copies to it and from it."""

import gc
import itertools
import sys
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import numpy as np
import pytest

pytest.importorskip("cuda.bindings.driver")

from ptxedsl.runtime import DeviceError, parallel_copy, sessions

LONG = sessions.SHORTEST_PARALLEL_COPY


def round_trip(gpu, size):
    """Returns what was sent, and what came back between two guard bytes."""
    sent, back = np.random.default_rng(size).integers(1, 256, size, np.uint8), np.zeros(size + 2, np.uint8)
    with sessions.StagingSession(gpu) as session:
        address = session.allocate(size)
        session.upload(address, sent.ctypes.data, size)
        session.download(back.ctypes.data + 1, address, size)
    return sent, back


@pytest.mark.parametrize(
    "size",
    [0, 1, 256 << 10, (256 << 10) + 1, LONG - 1, LONG, (35 << 20) + 3],
)
def test_bytes_come_back_as_they_went(gpu, size):
    sent, back = round_trip(gpu, size)
    assert np.array_equal(back, np.pad(sent, 1))


def test_short_results_of_open_sessions_do_not_mix(gpu):
    sent, back = np.arange(4), np.zeros(4, int)
    with sessions.StagingSession(gpu) as first, sessions.StagingSession(gpu) as second:
        for at, session in enumerate([first, second, first, second]):
            session.upload(address := session.allocate(8), sent[at:].ctypes.data, 8)
            session.download(back[at:].ctypes.data, address, 8)
    assert np.array_equal(back, sent)


def test_threads_may_make_long_copies_at_once(gpu):
    with ThreadPoolExecutor(4) as threads:
        for sent, back in threads.map(lambda extra: round_trip(gpu, LONG + extra), range(8)):
            assert np.array_equal(back, np.pad(sent, 1))


@pytest.mark.parametrize("has_threads", [False, True])
def test_a_long_copy_works_though_no_thread_comes_to_help(gpu, monkeypatch, has_threads):
    monkeypatch.setattr(parallel_copy, "_has_threads", lambda: has_threads)
    monkeypatch.setattr(parallel_copy, "_queue", mock.Mock())
    sent, back = round_trip(gpu, LONG)
    assert np.array_equal(back, np.pad(sent, 1))


def test_an_interrupted_copy_leaves_no_move_to_come(gpu, monkeypatch):
    late, back = [], np.zeros(LONG, np.uint8)

    def interrupt(move):
        late.append(move)
        raise KeyboardInterrupt

    sent = np.ones(LONG, np.uint8)
    with (
        monkeypatch.context() as patch,
        pytest.raises(KeyboardInterrupt),
        sessions.StagingSession(gpu) as session,
    ):
        session.upload(address := session.allocate(LONG), sent.ctypes.data, LONG)
        patch.setattr(parallel_copy, "_queue", mock.Mock(put=interrupt))
        session.download(back.ctypes.data, address, LONG)
    late[0].run()
    assert not back.any() and not parallel_copy._buffers_in_use.locked()


def test_pinned_memory_is_copied_directly(stand_in, gpu, monkeypatch):
    monkeypatch.setattr("cuda.bindings.driver.cuPointerGetAttribute", lambda attribute, address: (0, 1))
    round_trip(gpu, LONG)
    assert stand_in.uploads == stand_in.downloads == [LONG]


def test_no_byte_is_lent_twice(gpu):
    sizes = [0, 1, 256, 70_000, 3 << 20, 3 << 20, 5 << 20, 3]
    with sessions.StagingSession(gpu) as first, sessions.StagingSession(gpu) as second:
        lent = sorted((session.allocate(size), size) for size in sizes for session in (first, second))
    assert all(start % 256 == 0 for start, _ in lent)
    assert all(start + max(size, 1) <= after for (start, size), (after, _) in itertools.pairwise(lent))


def test_the_pool_keeps_little_once_a_large_call_has_ended(real_gpu, gpu):
    from ptxedsl.runtime.driver import call, cuda

    with sessions.StagingSession(gpu) as session:
        session.allocate(1 << 30)
    reserved = cuda.CUmemPool_attribute.CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT
    assert int(call("cuMemPoolGetAttribute", gpu.memory_pool, reserved)) <= 256 << 20


def test_a_gpu_without_memory_pools_will_do(gpu, monkeypatch):
    monkeypatch.setitem(vars(gpu), "memory_pool", None)
    sent, back = round_trip(gpu, 5 << 20)
    assert np.array_equal(back, np.pad(sent, 1))


def test_a_full_gpu_is_an_error_that_costs_nothing(stand_in, gpu, monkeypatch):
    round_trip(gpu, 1)
    before = set(stand_in.memory)
    with pytest.raises(DeviceError, match="OUT_OF_MEMORY"), sessions.StagingSession(gpu) as session:
        session.allocate(5 << 20)
        monkeypatch.setattr("cuda.bindings.driver.cuMemAllocFromPoolAsync", lambda *given: (2, None))
        session.allocate(5 << 20)
    assert set(stand_in.memory) <= before


def test_an_interrupt_at_any_bytecode_loses_no_memory(stand_in, gpu):
    data, _ = round_trip(gpu, 8)
    before = len(stand_in.memory)

    def interrupted_after(count):
        def trace(frame, event, argument):
            nonlocal count
            if frame.f_code.co_filename != sessions.__file__ or frame.f_code.co_name == "__del__":
                return None
            frame.f_trace_opcodes = True
            if event == "opcode" and (count := count - 1) == 0:
                raise KeyboardInterrupt
            return trace

        earlier = sys.gettrace()
        sys.settrace(trace)
        try:
            with sessions.StagingSession(gpu) as session:
                session.allocate(5 << 20)
                session.download(data.ctypes.data, session.allocate(8), 8)
        except KeyboardInterrupt:
            return True
        finally:
            sys.settrace(earlier)
            stand_in.thread.capture_mode = 0
        return False

    points = sum(1 for _ in itertools.takewhile(interrupted_after, itertools.count(1)))
    gc.collect()
    assert points > 100 and len(stand_in.memory) <= before


def test_a_session_that_never_ended_may_be_collected_during_a_capture(stand_in, gpu, monkeypatch):
    session = sessions.StagingSession(gpu).__enter__()
    address = session.allocate(5 << 20)
    stand_in.thread.capture_mode = 0
    monkeypatch.setattr(stand_in, "capturing", True)
    assert address in stand_in.memory
    del session
    assert address not in stand_in.memory and stand_in.thread.capture_mode == 0
