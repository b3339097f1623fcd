"""The list of passes, and its dumps."""

from pathlib import Path

import numpy as np
import pytest
from pass_harness import NAMES, after

from kernels import ordinary

SOFTMAX = ordinary.softmax_kernel, np.float16, np.float16, 4096, 4096, 4096, 4096


def test_every_pass_is_tested_by_name():
    texts = [path.read_text() for path in Path(__file__).parent.rglob("test_*.py")]
    assert [name for name in NAMES if not any(f'"{name}"' in text for text in texts)] == []


def test_a_variable_dumps_the_ir(monkeypatch, capsys):
    monkeypatch.setenv("PTXEDSL_DUMP_IR", "all")
    after(NAMES[-1], *SOFTMAX)
    headings = [line for line in capsys.readouterr().err.splitlines() if line.startswith("# after")]
    assert headings == [f"# after {name}" for name in ("frontend", *NAMES)]
    monkeypatch.setenv("PTXEDSL_DUMP_IR", NAMES[-1])
    after(NAMES[-1], *SOFTMAX)
    dump = capsys.readouterr().err
    assert dump.count("# after") == 1 and "#registers0 = lanes" in dump and "scratch=[0:128]" in dump


def test_a_misspelt_pass_is_refused(monkeypatch):
    monkeypatch.setenv("PTXEDSL_DUMP_IR", "legalize")
    with pytest.raises(ValueError, match="'legalize'; it takes all, frontend, pad"):
        after(NAMES[-1], *SOFTMAX)
