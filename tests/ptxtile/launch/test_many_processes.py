import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import ptxtile
import ptxtile.language as tl
from ptxedsl.runtime import cache


def fill(out, VALUE: tl.constexpr):
    tl.store(out + tl.arange(0, 32), VALUE)


def fills_rightly():
    kernel, outputs = ptxtile.jit(fill), np.zeros((6, 32), np.int32)
    for value, out in enumerate(outputs):
        kernel[(1,)](out, value)
    return (np.arange(6) == outputs.T).all()


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PTXEDSL_CACHE_DIR", str(tmp_path))
    monkeypatch.delenv("PTXEDSL_CACHE_BYTES", raising=False)


@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.parametrize("limit", ["1000000", "12000"], ids=["roomy", "always evicting"])
def test_sixteen_processes_compile_the_same_kernels_at_once(monkeypatch, limit):
    monkeypatch.setenv("PTXEDSL_DEVICE", "emulator")
    monkeypatch.setenv("PTXEDSL_CACHE_BYTES", limit)
    assert fills_rightly()  # so that the children have nothing left to import
    cache.clear()
    children = []
    for _ in range(16):
        if not (child := os.fork()):
            status = 1
            try:
                status = 0 if fills_rightly() else 2
            finally:
                os._exit(status)
        children.append(child)
    assert [os.waitpid(child, 0)[1] for child in children] == [0] * 16
    assert fills_rightly()


def test_truncated_entries_are_compiled_again(either_device):
    assert fills_rightly()
    sizes = {entry.path: entry.size for entry in cache.entries() if entry.kind == "kernel"}
    for entry in cache.entries():
        os.truncate(entry.path, entry.size // 2)
    assert fills_rightly()
    assert len(sizes) == 6
    assert {path: path.stat().st_size for path in sizes} == sizes


def test_the_torchrun_example_runs_on_three_processes():
    pytest.importorskip("torch")
    example = Path(__file__).parents[3] / "examples" / "torchrun_sum_of_squares.py"
    options = ["--standalone", "--local-addr", "127.0.0.1", "--nproc-per-node", "3"]
    command = [sys.executable, "-m", "torch.distributed.run", *options, example]
    done = subprocess.run(
        command, env=os.environ | {"GLOO_SOCKET_IFNAME": "lo"}, capture_output=True, text=True
    )
    assert "3 processes agree" in done.stdout, done.stderr
