"""An ordinary access needs a proxy fence before TMA or wgmma touches the same bytes."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from ptxedsl import KernelFault, emulator

FENCE = "fence.proxy.async.shared::cta;"
COPY = "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes"
START = """
    .shared .align 8 .b64 empty;
    setp.eq.u32 p0, t, 0; and.b32 r15, t, 31; setp.eq.u32 p2, r15, 0;
    @p0 mbarrier.init.shared.b64 [full], 1; @p0 mbarrier.init.shared.b64 [empty], 4; bar.sync 0;
"""


def wait(barrier, phase):
    return f"{{ WAIT: mbarrier.try_wait.parity.shared.b64 p1, [{barrier}], {phase}; @!p1 bra WAIT; }}"


def fill(offset, guard="@p0"):
    expect = f"{guard} mbarrier.arrive.expect_tx.shared.b64 _, [full], 512;"
    return f"{expect} {guard} {COPY} [s], [base+{offset}], 512, [full];"


# A producer thread fills one stage twice, and four consumer warps use it.
PIPELINE = f"""{START}
    setp.lt.u32 p3, t, 128; @p3 bra CONSUME; @!p2 ret;
    {fill(1024, "")} /* before waiting */ {wait("empty", 0)} /* after waiting */ {fill(2048, "")} ret;
    CONSUME: {wait("full", 0)} /* before use */ USE /* after use */
    bar.warp.sync -1; /* before release */ @p2 mbarrier.arrive.shared.b64 _, [empty]; /* after release */
    {wait("full", 1)} ld.shared.u32 r0, [mine]; st.global.u32 [at], r0;
"""
USES = {
    "ld": "ld.shared.u32 r0, [mine];",
    "ld by all": "ld.shared.u32 r0, [s];",
    "volatile": "ld.volatile.shared.u32 r0, [mine];",
    "ldmatrix": "mad.lo.u32 r1, r15, 16, s; ldmatrix.sync.aligned.m8n8.x4.shared.b16 {r4, r5, r6, r7}, [r1];",
    "st": "st.shared.u32 [mine], 0;",
    "atom": "atom.shared.add.u32 r0, [mine], 1;",
}


@pytest.mark.parametrize("use", USES)
@pytest.mark.parametrize(
    ("place", "fence", "suffices"),
    [
        ("after use", FENCE, True),
        ("after use", "fence.proxy.async;", True),
        ("after waiting", FENCE, True),
        ("before release", f"@p2 {FENCE}", True),
        ("after use", f"bar.sync 1, 128; @p0 {FENCE}", True),
        ("after use", "", False),
        ("after use", "fence.acq_rel.gpu;", False),
        ("after use", "fence.proxy.async.global;", False),
        ("after use", f"@p2 {FENCE}", False),
        ("before release", f"@p0 {FENCE}", False),
        ("before use", FENCE, False),
        ("after release", FENCE, False),
        ("before waiting", FENCE, False),
    ],
)
def test_a_fence_must_lie_between_the_use_of_a_stage_and_its_refill(run, use, place, fence, suffices):
    body = PIPELINE.replace("USE", USES[use]).replace(f"/* {place} */", fence)
    if suffices:
        assert_array_equal(run(body, threads=160)[:128], np.arange(512, 640))
    else:
        with pytest.raises(KernelFault, match=r"missing proxy fence on .* shared variable tile"):
            run(body, threads=160)


def test_a_stage_that_only_wgmma_reads_needs_no_fence(run):
    product = """
        shr.u32 r9, s, 4; cvt.u64.u32 d0, r9; or.b64 d0, d0, 0x80000; wgmma.fence.sync.aligned;
        wgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16 {r0, r1, r2, r3}, {t, t, t, t}, d0, 0, 1, 1, 0;
        wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 0;"""
    assert_array_equal(run(PIPELINE.replace("USE", product), threads=160)[:128], np.arange(512, 640))


def test_a_block_barrier_is_no_proxy_fence(run):
    body = f"""{START} {fill(1024)} {wait("full", 0)} ld.shared.u32 r0, [mine];
        {{}} bar.sync 0; bar.sync 0; {fill(2048)} {wait("full", 1)}"""
    run(body.replace("{}", FENCE), threads=128)
    with pytest.raises(KernelFault, match=r"(?s)ordinary read and this asynchronous write.*ld\.shared"):
        run(body.replace("{}", ""), threads=128)


def test_an_invalidated_mbarrier_may_be_overwritten_with_no_fence(run):
    body = f"""{START} @p0 mbarrier.init.shared.b64 [s], 128; bar.sync 0; mbarrier.arrive.shared.b64 _, [s];
        {wait("s", 0)} bar.sync 0; @p0 mbarrier.inval.shared.b64 [s]; {fill(1024)} {wait("full", 0)}
        ld.shared.u32 r0, [mine]; st.global.u32 [at], r0;"""
    assert_array_equal(run(body, threads=128)[:128], np.arange(256, 384))


STORE = "@p0 cp.async.bulk.global.shared::cta.bulk_group [base], [s], 512;"
REDUCE = "@p0 cp.reduce.async.bulk.global.shared::cta.bulk_group.add.u32 [base], [s], 512;"
FINISH = "cp.async.bulk.commit_group; cp.async.bulk.wait_group 0;"


@pytest.mark.parametrize(
    ("ordinary", "copy", "enough", "too_little"),
    [
        ("st.global.u32 [at], 7;", fill(0) + wait("full", 0), "fence.proxy.async.global;", FENCE),
        ("st.global.u32 [at], 7;", STORE + FINISH, "fence.proxy.async.global;", FENCE),
        ("st.global.u32 [at], 7;", REDUCE + FINISH, "fence.proxy.async;", FENCE),
        ("ld.global.u32 r0, [at];", STORE + FINISH, FENCE, ""),
    ],
)
def test_global_memory(run, ordinary, copy, enough, too_little):
    body = f"{START} st.shared.u32 [mine], 1; {FENCE} {ordinary} {{}} bar.sync 0; {copy}"
    run(body.replace("{}", enough), threads=128)
    with pytest.raises(KernelFault, match=r"missing proxy fence on .* array x"):
        run(body.replace("{}", too_little), threads=128)


@pytest.mark.parametrize("batch", [32, 16384])
def test_a_fence_in_another_block_counts(run, monkeypatch, batch):
    monkeypatch.setattr("ptxedsl.emulator.launch._BATCH_THREADS", batch)
    body = f"""{START} setp.eq.u32 p3, block, 1; @p3 bra READ;
        st.global.u32 [at+1024], 7; {{}} bar.sync 0; @p0 st.release.gpu.u32 [base], 1; ret;
        READ: ld.acquire.gpu.u32 r0, [base]; setp.eq.u32 p3, r0, 0; @p3 bra READ;
        {fill(1024)} {wait("full", 0)} ld.shared.u32 r0, [mine]; st.global.u32 [at+2048], r0;"""
    assert_array_equal(run(body.replace("{}", "fence.proxy.async;"), blocks=2)[512:544], 7)
    with pytest.raises(KernelFault, match=r"no fence\.proxy\.async\.global"):
        run(body.replace("{}", ""), blocks=2)


def test_a_fence_after_the_barrier_serves_only_in_the_thread_that_copies(run):
    body = f"{START} st.shared.u32 [mine], 1; bar.sync 0; {{}} {FENCE} {STORE} {FINISH}"
    assert_array_equal(run(body.replace("{}", "@p0"), threads=128)[:128], 1)
    with pytest.raises(KernelFault, match="ordinary write and this asynchronous read"):
        run(body.replace("{}", "@!p0"), threads=128)


def test_a_tensor_map_that_the_kernel_wrote_must_be_acquired(run):
    memory = np.zeros(2048, np.uint32)
    x = memory[-memory.ctypes.data % 128 // 4 :][:1024]
    x[992:] = np.frombuffer(emulator.encode_tensor_map(x.ctypes.data, 4, (16,), (), (32,)), np.uint32)
    body = f"""{START} add.u64 d0, base, 3968;
        @p0 tensormap.replace.tile.global_dim.global.b1024.b32 [d0], 0, 32;
        fence.proxy.tensormap::generic.release.gpu; {{}}
        st.shared.u32 [mine], 5; fence.proxy.async; bar.sync 0;
        @p0 cp.async.bulk.tensor.1d.global.shared::cta.bulk_group [d0, {{0}}], [s]; {FINISH}"""
    assert_array_equal(
        run(body.replace("{}", "fence.proxy.tensormap::generic.acquire.gpu [d0], 128;"), x)[:32], 5
    )
    with pytest.raises(KernelFault, match=r"no fence\.proxy\.tensormap::generic\.acquire"):
        run(body.replace("{}", ""), x)
