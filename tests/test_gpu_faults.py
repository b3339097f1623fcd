"""A kernel's fault stays in the test that caused it: see support/gpu_faults.py."""

import os
import subprocess
import sys
from pathlib import Path

SUITE = """
import numpy as np, pytest
from ptxedsl import Kernel, KernelFault, Module

def store_or_trap(value):
    k, out = Kernel("k"), np.zeros(1, np.uint32)
    k.trap(when=k.setp.eq.u32(k.mov.u32(value), 0))
    k.st.global_.u32(k.pointer("out"), value)
    Module.of(k).load()["k"][1, 1](out)
    return out[0]

@pytest.mark.faults
def test_marked():
    pytest.raises(KernelFault, store_or_trap, 0)

def test_emulated(emulated):
    pytest.raises(KernelFault, store_or_trap, 0)

def test_the_device_still_works():
    assert store_or_trap(7) == 7

def test_careless():
    pytest.raises(KernelFault, store_or_trap, 0)
"""


def test_only_a_test_that_takes_no_care_is_blamed(tmp_path, monkeypatch):
    (tmp_path / "test_suite.py").write_text(SUITE)
    (tmp_path / "pytest.ini").write_text("[pytest]\naddopts = -p gpu_faults")
    monkeypatch.delenv("PTXEDSL_DEVICE", raising=False)
    paths = [Path(__file__).parent / "support", *map(os.path.abspath, sys.path)]
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(map(str, paths)))
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q"], cwd=tmp_path, capture_output=True, text=True
    )
    assert "4 passed, 1 error" in done.stdout, done.stdout
    assert "ERROR test_suite.py::test_careless" in done.stdout
    assert "the CUDA context" in done.stdout
