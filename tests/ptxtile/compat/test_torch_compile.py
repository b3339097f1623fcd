import os
import subprocess
import sys
from pathlib import Path

import pytest

torch = pytest.importorskip("torch")


def test_inductor_compiles_its_own_kernels_and_a_users_with_ptxtile(tmp_path):
    script = Path(__file__).with_name("compiled_functions.py")
    environment = os.environ | {"TORCHINDUCTOR_CACHE_DIR": str(tmp_path)}
    done = subprocess.run([sys.executable, script], env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert any("@triton_heuristics.reduction" in each.read_text() for each in tmp_path.rglob("*.py"))
