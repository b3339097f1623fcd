import functools
import shutil
import subprocess
from pathlib import Path

import pytest
from cuda import pathfinder

import ptxedsl


@pytest.fixture(scope="session")
def nvcc(tmp_path_factory):
    """`nvcc("ordinary", "-G")` is the module that nvcc makes of a file in cuda/."""
    path = pathfinder.find_nvidia_binary_utility("nvcc")
    if not path or not shutil.which("g++"):
        pytest.skip("nvcc, or the host compiler that it needs, is not installed")

    @functools.cache
    def compile(name, *options):
        source = Path(__file__).parent / "cuda" / f"{name}.cu"
        output = tmp_path_factory.mktemp("nvcc") / f"{name}.ptx"
        subprocess.run([path, "-ptx", "-arch=sm_90", "-w", *options, "-o", output, source], check=True)
        return ptxedsl.parse(output.read_text())

    return compile


@pytest.fixture
def emulated(monkeypatch):
    """For tests of the checks, which a GPU does not have."""
    monkeypatch.setenv("PTXEDSL_DEVICE", "emulator")
