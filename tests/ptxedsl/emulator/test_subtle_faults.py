"""Faults that addresses and modifiers alone do not show, each beside the same code without it."""

import gc

import numpy as np
import pytest

import ptxedsl
from ptxedsl import KernelFault, PtxError


@pytest.mark.parametrize(
    ("kernel", "problem"),
    [
        ("volatile_shared", "volatile does not order"),
        ("volatile_increment", "volatile does not order"),
        ("volatile_flag", "volatile does not order"),
        ("noncoherent_load", "stale read"),
        ("local_arrays", "byte 32 of a local array of 32 bytes"),
        ("unwritten_heap", "byte 4 of a block from malloc holds no value"),
        ("freed_heap", "use after free"),
        ("compare_and_swap_loop", None),
        ("group_reduction", None),
    ],
)
def test_cuda(emulated, nvcc, kernel, problem):
    launch = nvcc("subtle").load()[kernel][1, 256]
    launch(np.arange(256, dtype=np.int32), np.zeros(512, np.int32), 0)
    if problem:
        with pytest.raises(KernelFault, match=problem):
            launch(np.arange(256, dtype=np.int32), np.zeros(512, np.int32), 1)


def _fill():
    k = ptxedsl.Kernel("fill")
    first, _, start = k.pointer("first"), k.pointer("second"), k.parameter("start", ptxedsl.u32)
    k.st.global_.u32(k.mad.wide.u32(k.add.u32(k.mov.u32(ptxedsl.special.tid.x), start), 4, first), 1)
    return ptxedsl.Module.of(k).load()["fill"]


def test_an_overrun_into_the_next_slice_is_told_from_a_jump_to_it(emulated):
    buffer = np.zeros(64, np.uint32)
    _fill()[1, 32](buffer[:32], buffer[32:], 32)
    assert buffer.tolist() == [0] * 32 + [1] * 32
    with pytest.raises(KernelFault, match=r"element 32\) of array first, .* it lands in array second"):
        _fill()[1, 33](buffer[:32], buffer[32:], 0)


def test_a_silenced_overrun_touches_only_the_bytes_inside(run, monkeypatch):
    monkeypatch.setenv("PTXEDSL_SKIP_CHECKS", "bounds@k")
    buffer = np.arange(16, dtype=np.uint32)
    buffer = buffer[-buffer.ctypes.data % 16 // 4 :][:8]
    before = buffer.tolist()
    body = """mad.wide.u32 d0, t, 16, base; ld.global.v4.u32 {r0, r1, r2, r3}, [d0];
        st.global.v4.u32 [d0], {r3, r2, r1, r0};"""
    run(body, buffer[:7])
    assert buffer.tolist() == [*before[3::-1], 0, before[6], before[5], before[7]]


def test_a_cluster_needs_a_fence_after_mbarrier_init(run):
    body = """setp.eq.u32 p0, t, 0; @p0 mbarrier.init.shared.b64 [full], 1; FENCE
        barrier.cluster.arrive; barrier.cluster.wait; @!p0 ret;
        mbarrier.arrive.expect_tx.shared.b64 _, [full], 16;
        cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [s], [base], 16, [full];
        again: mbarrier.try_wait.parity.shared.b64 p1, [full], 0; @!p1 bra again;"""
    cluster = {"blocks": 2, "directives": ".reqnctapercluster 2"}
    for fence in ("fence.mbarrier_init.release.cluster;", "fence.proxy.async;"):
        run(body.replace("FENCE", fence), **cluster)
    with pytest.raises(KernelFault, match="missing fence on the mbarrier"):
        run(body.replace("FENCE", ""), **cluster)


def test_a_missing_instruction_blocks_only_the_kernels_that_reach_it(emulated):
    loaded = ptxedsl.parse(""".version 8.7
        .target sm_90
        .func fetch { .reg .b32 r; .reg .b64 d; tex.1d.v4.u32.s32 {r, r, r, r}, [d, {r}]; }
        .entry textured() { call fetch; }
        .entry plain(.param .u64 x) { .reg .b64 d; ld.param.u64 d, [x]; st.u32 [d], 5; }""").load()
    loaded["plain"][1, 1](x := np.zeros(1, np.uint32))
    assert x[0] == 5
    with pytest.raises(PtxError, match="line 3: the emulator does not run tex"):
        loaded["textured"][1, 1]()


def test_an_array_passed_by_address_is_sought_near_at_hand_and_then_everywhere(emulated, monkeypatch):
    class Hidden:
        array = np.zeros(32, np.uint32)

    _fill()[1, 32](Hidden.array.ctypes.data, 0, 0)
    near = {"arrays": [np.zeros(32, np.uint32)]}
    monkeypatch.setattr(gc, "get_objects", lambda: pytest.fail("searched everywhere"))
    for array in (near["arrays"][0].ctypes.data, Hidden.array.ctypes.data):
        _fill()[1, 32](array, 0, 0)
    assert near["arrays"][0].all() and Hidden.array.all()
