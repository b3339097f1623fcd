"""Pinned tensors are used in place, and views of other host memory keep their distances."""

import weakref

import numpy as np
import pytest

import ptxkernels
import ptxtile
import ptxtile.language as tl
from ptxedsl import runtime


@ptxtile.jit
def copy(x, out, VOLATILE: tl.constexpr = False):
    at = tl.arange(0, 256)
    tl.store(out + at, tl.load(x + at, volatile=VOLATILE))


@pytest.fixture
def pinned(stand_in, monkeypatch):
    """Makes tensors that torch and the stand-in driver both take to be pinned."""
    torch = pytest.importorskip("torch")
    monkeypatch.setattr(torch.Tensor, "is_pinned", lambda tensor: stand_in.holds(tensor.data_ptr(), 1))
    monkeypatch.setattr("ptxedsl.runtime.frameworks.torch.stream_reader", lambda: lambda gpu: 0)
    made = []

    def make(values):
        made.append(stand_in.pin(np.array(values, np.float32)))
        return torch.from_numpy(made[-1])

    yield make
    for array in made:
        del stand_in.memory[array.ctypes.data]


@pytest.fixture
def torch(real_gpu):
    return pytest.importorskip("torch")


def test_a_pinned_input_is_not_copied_nor_waited_for_nor_freed_early(stand_in, pinned):
    x, out = pinned(range(256)), runtime.DeviceArray(256, "float32")
    held, stand_in.busy = weakref.ref(x), True
    copy[(1,)](x, out)
    del x
    assert stand_in.uploads == stand_in.waits == [] and out.to_host().tolist() == [*range(256)]
    assert held() is not None
    stand_in.busy = False
    runtime.synchronize()
    assert held() is None


@pytest.mark.parametrize("volatile", [False, True])
def test_a_pinned_output_is_waited_for_unless_the_kernel_may_wait_for_the_host(stand_in, pinned, volatile):
    copy[(1,)](pinned(range(256)), out := pinned([0] * 256), VOLATILE=volatile)
    assert out.tolist() == [*range(256)] and stand_in.uploads == stand_in.downloads == []
    assert len(stand_in.waits) == (not volatile)


def test_a_pinned_tensor_may_share_a_launch_with_a_pageable_array(stand_in, pinned):
    copy[(1,)](pinned(range(1000)), out := np.zeros(256, np.float32))
    assert out.tolist() == [*range(256)] and stand_in.uploads == [out.nbytes]


@pytest.mark.captures
def test_a_pinned_tensor_is_read_when_its_stream_gets_there(torch):
    table, out = torch.zeros(256, pin_memory=True), torch.zeros(256, device="cuda")
    copy[(1,)](table, out)
    with torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
        copy[(1,)](table, out)
        copy[(1,)](out, table)
    table.fill_(5)
    graph.replay()
    assert out.eq(5).all()
    with torch.cuda.stream(torch.cuda.Stream()):
        torch.cuda._sleep(50_000_000)
        table.copy_(out + 1, non_blocking=True)
        copy[(1,)](table, out)
        copy[(1,)](out, result := torch.zeros(256, pin_memory=True))
        assert result.eq(6).all()


def test_a_kernel_and_the_host_may_exchange_flags(torch):
    @ptxtile.jit
    def wait_for_host(flags):
        turns = 0
        while (tl.load(flags, volatile=True) == 0) & (turns < 5_000_000):
            turns += 1
        tl.store(flags + 1, tl.load(flags, volatile=True))

    wait_for_host[(1,)](flags := torch.zeros(2, dtype=torch.int32, pin_memory=True))
    flags[0] = 3
    torch.cuda.synchronize()
    assert flags.tolist() == [3, 3]


def test_tma_reads_a_pinned_operand(torch):
    a = torch.randint(-2, 3, (512, 512)).half()
    assert torch.equal(ptxkernels.matmul(a.cuda(), a.pin_memory()).cpu(), (a.float() @ a.float()).half())


def test_views_of_one_buffer_keep_their_distance_and_the_gap_stays_behind(stand_in):
    @ptxtile.jit
    def reach(first, second, out, distance):
        at = tl.arange(0, 256)
        tl.store(out + at, tl.load(first + distance + at) + tl.load(second + at))

    whole, out = np.arange(100_000, dtype=np.float32), np.zeros(256, np.float32)
    reach[(1,)](whole[:256], whole[90_000:90_256], out, 90_000)
    assert np.array_equal(out, 2 * whole[90_000:90_256]) and stand_in.uploads == [1024] * 3
