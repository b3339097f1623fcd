"""Races are decided by happens-before order."""

import collections
import itertools
import re
from random import Random

import numpy as np
import pytest

import ptxedsl
from kernels import ordinary
from ptxedsl import KernelFault, emulator

THREADS, BLOCKS = 96, 2
BARRIERS = {
    "bar.sync 0;": lambda t: 0,
    "bar.warp.sync -1;": lambda t: t // 32,
    "and.b32 r0, t, 24; shl.b32 r0, 255, r0; bar.warp.sync r0;": lambda t: t // 8,
    "setp.lt.u32 p0, t, 64; @p0 bar.sync 1, 64;": lambda t: max(t - 63, 0),
    "setp.ge.u32 p0, t, 32; @p0 bar.sync 2, 64;": lambda t: min(t - 32, 0),
}


def random_program(random):
    """PTX, and whether it races by vector clocks kept for every thread."""
    clocks, lines, racy = np.eye(BLOCKS * THREADS, dtype=int), [], False
    earlier = collections.defaultdict(list)
    space = random.choice(["shared", "global"])
    for number in range(random.randint(3, 9)):
        if random.random() < 0.45:
            text, group = random.choice(list(BARRIERS.items()))
            lines.append(text)
            keys = np.array(
                [thread // THREADS * 1000 + group(thread % THREADS) for thread in range(len(clocks))]
            )
            for key in set(keys):
                clocks[keys == key] = clocks[keys == key].max(axis=0)
            clocks += np.eye(len(clocks), dtype=int)
            continue
        kind, size = random.choice(["ld", "ld", "st", "red"]), random.choice([1, 4, 4, 8])
        size = 4 if kind == "red" else size
        flip, keep = (
            random.choice([0, 0, 1, 8, 32, 96]),
            -1 if kind == "st" else random.choice([-1, -1, -8, -64]),
        )
        low, count = random.choice([(0, 96), (0, 96), (0, 32), (32, 64), (40, 1)])
        apart = 1024 if space == "global" and random.random() < 0.9 else 0
        value = 1 + number  # in every byte, so that writes differ; across blocks too
        address = "add.u32 r1, r1, s;" if space == "shared" else "mad.wide.u32 d1, r1, 1, base;"
        place = "[r1]" if space == "shared" else "[d1]"
        access = {"ld": f"ld.{space}.u{8 * size} d0, {place}", "st": f"st.{space}.u{8 * size} {place}, d0"}
        lines.append(
            f"xor.b32 r1, t, {flip}; and.b32 r1, r1, {keep}; shl.b32 r1, r1, 3;"
            f"mad.lo.u32 r1, block, {apart}, r1; {address}"
            f"mad.lo.u32 r2, block, 32, {8 * value}; cvt.u64.u32 d0, r2;"
            "mul.lo.u64 d0, d0, 0x0101010101010101;"
            f"sub.u32 r2, t, {low}; setp.lt.u32 p0, r2, {count};"
            f"@p0 {access.get(kind, f'red.{space}.add.u32 {place}, 0x01010101')};"
        )
        for block, t in itertools.product(range(BLOCKS), range(low, low + count)):
            thread, cell = (
                block * THREADS + t,
                ((t ^ flip) & keep) * 8 + block * (apart if space == "global" else 4096),
            )
            for other, time, other_kind in earlier[cell]:
                racy |= (kind != other_kind or kind == "st") and clocks[thread, other] < time
            earlier[cell].append((thread, clocks[thread, thread], kind))
    clear = "mad.lo.u32 r1, t, 16, s; st.shared.v2.u64 [r1], {0, 0}; bar.sync 0;"
    return "\n".join([clear, *lines]), racy


@pytest.mark.parametrize("batch", [THREADS, 4096])
def test_verdicts_agree_with_plain_vector_clocks(run, monkeypatch, batch):
    monkeypatch.setattr("ptxedsl.emulator.launch._BATCH_THREADS", batch)
    random, verdicts = Random(batch), collections.Counter()
    for _ in range(100):
        text, racy = random_program(random)
        try:
            run(text, np.zeros(512, np.uint32), threads=THREADS, blocks=BLOCKS)
        except KernelFault as fault:
            assert racy and "race on" in str(fault), text
        else:
            assert not racy, text
        verdicts[racy] += 1
    assert min(verdicts[True], verdicts[False]) > 20


def test_threads_that_write_the_same_value_may_each_read_it(run):
    body = "st.shared.u32 [s], 5; ld.shared.u32 r0, [s]; st.global.u32 [base], r0; ld.global.u32 r0, [base];"
    assert run(body, threads=256, blocks=3)[0] == 5


def test_a_second_reader_is_remembered_after_many_more(run, monkeypatch):
    monkeypatch.setattr("ptxedsl.emulator.races.accesses.BUDGET", 64)
    reads = "ld.global.u32 r0, [base];" * 50
    with pytest.raises(KernelFault, match=r"(?s)race on byte 0 .*other read by block \(0,"):
        run(
            f"{reads} bar.sync 0; setp.eq.u32 p0, block, 1; @p0 st.global.u32 [base], 9;",
            np.zeros(1, np.uint32),
            blocks=2,
        )


@pytest.mark.parametrize(
    ("signal", "poll", "ordered"),
    [
        ("st.release.gpu.u32 [base], 1;", "ld.acquire.gpu.u32 r0, [base];", True),
        ("red.release.gpu.add.u32 [base], 1;", "atom.acquire.gpu.or.b32 r0, [base], 0;", True),
        ("fence.gpu; st.relaxed.gpu.u32 [base], 1;", "ld.relaxed.gpu.u32 r0, [base]; fence.gpu;", True),
        ("st.relaxed.gpu.u32 [base], 1;", "ld.acquire.gpu.u32 r0, [base];", False),
        ("st.relaxed.gpu.u32 [base], 1; fence.gpu;", "ld.acquire.gpu.u32 r0, [base];", False),
        ("st.release.gpu.u32 [base], 1;", "ld.relaxed.gpu.u32 r0, [base];", False),
        ("st.release.gpu.u32 [base], 1;", "atom.relaxed.gpu.or.b32 r0, [base], 0;", False),
        ("st.release.cta.u32 [base], 1;", "ld.acquire.gpu.u32 r0, [base];", False),
    ],
)
def test_a_message_needs_a_release_and_an_acquire(run, signal, poll, ordered):
    body = f"""
        setp.eq.u32 p0, block, 0; setp.ne.u32 p1, t, 0; @p0 bra RECEIVE;
        st.global.u32 [at+256], 7; bar.sync 0; @p1 ret; {signal} ret;
        RECEIVE: @p1 bra READ; POLL: {poll} setp.eq.u32 p0, r0, 0; @p0 bra POLL;
        READ: bar.sync 0; ld.global.u32 r0, [at+256]; st.global.u32 [at+512], r0;"""
    if ordered:
        assert (run(body, threads=64, blocks=2)[128:192] == 7).all()
    else:
        with pytest.raises(KernelFault, match="race on"):
            run(body, threads=64, blocks=2)


WAITS = r"\s*(bar\.sync|cp\.async(?:\.bulk)?\.wait|wgmma\.wait|mbarrier\.try_wait)\S* ?(\S*)"


@pytest.mark.parametrize(
    ("target", "stages", "kinds"),
    [
        ("sm_80", 1, {"bar.sync"}),
        ("sm_80", 3, {"bar.sync", "cp.async.wait"}),
        ("sm_90a", 3, {"bar.sync", "mbarrier.try_wait", "wgmma.wait"}),
    ],
)
def test_deleting_a_barrier_or_wait_from_the_compiled_matmul_is_caught(
    emulated, monkeypatch, target, stages, kinds
):
    launches, launch = [], emulator.Program.launch
    monkeypatch.setattr(emulator.Program, "launch", lambda *call: launches.append(call))
    a, b = np.random.default_rng(0).standard_normal((2, 320, 320)).astype(np.float16)
    out = np.zeros((320, 128), np.float16)
    b = b[:, :128].copy()
    ordinary.matmul(a, b, out, BM=64, BN=128, BK=32, num_warps=4, num_stages=stages, target=target)
    ((program, *arguments),) = launches
    launch(program, *arguments)
    lines, caught = str(program.module).splitlines(), set()
    for number, line in enumerate(lines):
        if wait := re.match(WAITS, line):
            instead = f"mov.pred {wait[2]} 1;" if "try_wait" in line else ""
            mutant = ptxedsl.parse("\n".join([*lines[:number], instead, *lines[number + 1 :]]))
            with pytest.raises(KernelFault):
                launch(emulator.Program(mutant), *arguments)
            caught.add(wait[1])
    assert caught >= kinds


@pytest.mark.parametrize(
    "tick",
    [
        "add.u32 r9, r9, 1; mov.u32 r1, r9;",
        "ld.local.u32 r1, [turns]; add.u32 r1, r1, 1; st.local.u32 [turns], r1;",
        "mov.u32 r1, %clock; div.u32 r1, r1, 100;",
    ],
)
def test_polling_that_gives_up_is_no_deadlock(run, tick):
    body = f""".local .u32 turns; st.local.u32 [turns], 0; mov.u32 r9, 0;
        POLL: ld.volatile.global.u32 r0, [base]; {tick}
        add.u32 r2, r0, r1; setp.lt.u32 p0, r2, 50; @p0 bra POLL;
        st.global.u32 [at+4], 1;"""
    assert run(body)[2] == 1


def test_the_last_to_count_may_reset_the_counter_but_a_chosen_thread_may_not_read_it(run):
    count = "atom.global.add.u32 r0, [base], 1; st.global.u32 [at+4], r0;"
    assert run(f"{count} setp.eq.u32 p0, r0, 63; @p0 st.global.u32 [base], 0;", threads=64)[0] == 0
    with pytest.raises(KernelFault, match="race on byte 0 "):
        run(f"{count} setp.eq.u32 p0, t, 63; @p0 ld.global.u32 r1, [base];", threads=64)
