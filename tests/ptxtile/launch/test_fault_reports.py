"""The emulator's reports name a tile kernel's programs, however they are dealt to blocks."""

import re

import numpy as np
import pytest

import ptxtile
import ptxtile.language as tl
from ptxedsl import KernelFault


@ptxtile.jit
def overwrite(parts, total):
    i = tl.arange(0, 128)
    tl.store(total + i, tl.load(parts + tl.program_id(0) * 128 + i), mask=tl.program_id(0) >= 5)


@ptxtile.jit
def products(a, b, c, n, culprit):
    i, total = tl.arange(0, 64), tl.zeros((64, 64), tl.float32)
    for k in range(0, n, 64):
        total += tl.dot(tl.load(a + i[:, None] * n + k + i), tl.load(b + (k + i[:, None]) * 64 + i))
    program = tl.program_id(0) + tl.program_id(1) * tl.num_programs(0)
    tl.store(c + tl.where(program == culprit, 1000, program) * 64 + i, tl.sum(total, 0))


def programs_in(fault):
    return sorted(re.findall(r"program \((.*?)\)", str(fault.value)))


def test_programs_that_share_a_block(emulated):
    arrays = np.arange(7 * 128, dtype=np.float32), np.zeros((2, 64), np.float32)
    assert overwrite[(6,)](*arrays).plan.programs_per_block > 1
    with pytest.raises(KernelFault, match=r"index \[0, 0\]\) of array total.*another program's") as fault:
        overwrite[(7,)](*arrays)
    assert programs_in(fault) == ["5, 0, 0", "6, 0, 0"]
    assert "tl.store(total + i" in str(fault.value) and "PTX" not in str(fault.value)


def test_a_block_that_loops_over_programs(emulated, monkeypatch):
    monkeypatch.setenv("PTXEDSL_TARGET", "sm_90a")
    arrays = np.ones((64, 128), np.float16), np.ones((128, 64), np.float16), np.zeros((15, 64), np.float32)
    assert products[(5, 3)](*arrays, 128, 99).plan.persistent
    with pytest.raises(KernelFault, match=r"index \[1000, 0\]\) of array c") as fault:
        products[(5, 3)](*arrays, 128, 13)
    assert programs_in(fault) == ["3, 2, 0"]


def test_sass_is_listed_or_the_extra_is_named(sass, monkeypatch):
    arrays = np.zeros(128, np.float32), np.zeros(128, np.float32)
    compiled = overwrite.warmup(*arrays, grid=(1,), num_warps=2)
    with monkeypatch.context() as patch:
        patch.setattr("ptxedsl.ptxas.Ptxas.find", lambda: None)
        with pytest.raises(KeyError, match=r"ptxedsl\[sass\]"):
            compiled.asm["sass"]
    assert "STG" in compiled.asm["sass"]
