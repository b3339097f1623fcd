"""`ptxedsl fuzz --soak`. Its stress outlasts a call, so whole soaks run in its worker processes."""

import itertools
import os
import random
import subprocess
import sys

import numpy as np
import pytest

import ptxedsl
from ptxedsl import Kernel, Module, Space, Variable, runtime, special
from ptxtools.tilefuzz.check import check
from ptxtools.tilefuzz.program import Array, Buffer, Program
from ptxtools.tilefuzz.soak import changed_bits
from ptxtools.tilefuzz.soak.scatter import LINE_BYTES, STORES, Scratch, with_scattered_stores
from ptxtools.tilefuzz.soak.workloads import Workload, pipeline

LINES = Variable("lines", Space.GLOBAL, ptxedsl.b8, ((64 + STORES) * LINE_BYTES,), align=LINE_BYTES)
SCRATCH = Scratch(LINES, LINES, 64)


def is_scattered(instruction):
    return instruction.mnemonic == "st.relaxed.gpu.global.u32"


def delayed(module):
    """The instructions that follow a burst."""
    instructions = list(module.instructions())
    pairs = itertools.pairwise(instructions)
    return [after.mnemonic for before, after in pairs if is_scattered(before) and not is_scattered(after)]


def test_stores_go_before_the_accesses_in_loops_and_change_no_result(ptxas):
    k = Kernel("rotate", threads=32)
    tid, ring = k.mov.u32(special.tid.x), k.mov.u32(k.shared("ring", ptxedsl.u32, 32))
    at = k.mad.wide.u32(tid, 4, k.pointer("values"))
    value = k.ld.global_.u32(at)
    with k.for_range(0, 5):
        k.st.shared.u32(k.mad.lo.u32(tid, 4, ring), value)
        k.bar.sync(0)
        k.ld.shared.u32(k.mad.lo.u32(k.and_.b32(k.add.u32(tid, 1), 31), 4, ring), out=value)
        k.ld.shared.u32(ring)
        k.bar.sync(0)
    k.st.global_.u32(at, value)

    module, values = with_scattered_stores(Module.of(k), SCRATCH), np.arange(32, dtype=np.uint32)
    assert delayed(module) == ["st.shared.u32", "ld.shared.u32"]
    assert ptxas.accepts(module)
    module.load()["rotate"][1, 32](values)
    np.testing.assert_array_equal(values, np.roll(np.arange(32), -5))


def test_a_pipeline_reads_tma_stages_behind_scattered_stores(emulated, monkeypatch):
    """This is what loses the race on a GPU if a stage is released without a proxy fence."""
    monkeypatch.setenv("PTXEDSL_TARGET", "sm_90a")
    workload = next(
        each for seed in range(99) if "'columns'" in (each := pipeline(random.Random(seed))).description
    )
    modules, emulator = [], type(runtime.device())
    load = emulator.load
    monkeypatch.setattr(emulator, "load", lambda self, code: modules.append(code) or load(self, code))
    workload.run()
    module = ptxedsl.parse(str(modules[0]))
    assert any(each.mnemonic.startswith("cp.async.bulk.tensor") for each in module.instructions())
    sites = delayed(with_scattered_stores(module, SCRATCH))
    assert any(each.startswith("ld.shared") for each in sites)
    assert any(each.startswith("wgmma.wait_group") for each in sites)


def test_one_changed_bit_in_one_launch_fails():
    results = iter([(np.float32([np.nan, zero]), None) for zero in (0.0, 0.0, -0.0, 0.0)])
    flaky = Workload("a flaky kernel", lambda: next(results))
    assert changed_bits(flaky, range(1, 5)).details.startswith("at launch 3, 1 elements differ")
    assert changed_bits(Workload("a steady one", lambda: np.float32([np.nan])), range(1, 5)) is None


def test_each_launch_of_a_program_starts_from_the_same_memory():
    arguments = {"x": Array(Buffer("int32", 1, range(9)))}
    program = Program("tl.store(x, tl.load(x) + 1)", arguments, (1,), {})
    assert check(program, launches=range(1, 4)).failure is None


@pytest.mark.parametrize(("device", "count", "seconds"), [("emulator", 4, 0), ("cuda", 12, 0.2)])
def test_a_short_soak(request, device, count, seconds):
    if device == "cuda":
        request.getfixturevalue("real_gpu")
    options = f"fuzz --soak --seed 12 --count {count} --seconds {seconds} --jobs 1".split()
    environment = os.environ | {"PTXEDSL_DEVICE": device}
    done = subprocess.run(
        [sys.executable, "-m", "ptxtools", *options], env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert f"{count} programs: {count} right" in done.stdout
