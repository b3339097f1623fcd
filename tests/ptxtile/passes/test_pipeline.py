"""The list of passes, and its dumps."""

import re
import runpy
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


def test_the_manual_lists_every_pass_and_shows_real_ir(tmp_path, monkeypatch, capsys):
    page = (Path(__file__).parents[3] / "docs" / "architecture.md").read_text(encoding="utf-8")
    assert [name for name in NAMES if f"`{name}`" not in page] == []
    (script := tmp_path / "matmul.py").write_text(re.findall(r"```python\n(.*?)```", page, re.DOTALL)[0])
    monkeypatch.setenv("PTXEDSL_DUMP_IR", "all")
    runpy.run_path(str(script))
    dumps = {each.partition("\n")[0]: each for each in capsys.readouterr().err.split("\n\n")}
    excerpts = re.findall(r"```\n(# after .*?)```", page, re.DOTALL)
    assert len(excerpts) == 4
    for heading, *lines in map(str.splitlines, excerpts):
        assert [line for line in lines if line.strip(" .") not in dumps[heading]] == []
