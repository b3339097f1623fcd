"""A first kernel waits for each module that it imports."""

import subprocess
import sys

SIMPLEST = """
import sys, numpy, ptxtile, ptxtile.language as tl

@ptxtile.jit
def double(x, n):
    at = tl.program_id(0) * 1024 + tl.arange(0, 1024)
    tl.store(x + at, 2 * tl.load(x + at, at < n), at < n)

double.warmup(numpy.float32, 4096, grid=(4,), target="sm_90a")
print(*sys.modules)
"""


def test_the_simplest_kernel_imports_nothing_of_dots_casts_or_exchanges(tmp_path, monkeypatch):
    monkeypatch.setenv("PTXEDSL_CACHE_DIR", str(tmp_path))
    (script := tmp_path / "simplest.py").write_text(SIMPLEST)
    modules = subprocess.check_output([sys.executable, script], text=True).split()
    imported = {name.removeprefix("ptxtile.") for name in modules}
    assert "lowering.memory" in imported
    assert not imported & {"layouts.matrix", "layouts.transfers", "lowering.casts", "lowering.hopper"}
