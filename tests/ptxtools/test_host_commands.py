import json
import math
import struct
import subprocess
import sys

import numpy as np
import pytest

import ptxedsl

KERNELS = """
import numpy as np
import triton
import triton.language as tl

@triton.autotune([triton.Config({"BLOCK": 64})], key=[])
@triton.jit
def scale(x, n, by, BLOCK: tl.constexpr, MODE: tl.constexpr = "plain"):  # é
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(x + at, tl.load(x + at, mask=at < n) * by, mask=at < n)

if __name__ == "__main__":
    import subprocess, sys
    x = np.ones(5, np.float32)
    scale[(1,)](x, 5, 3.0)
    print(x.sum(), sys.argv[1:], flush=True)
    subprocess.run([sys.executable, "-c", "import triton; print(triton.__name__)"])
    sys.exit(7)
"""


@pytest.fixture
def in_new_process(tmp_path, monkeypatch):
    """For the commands that stand in for Triton. The kernels are saved as some editors save them."""
    (tmp_path / "kernels.py").write_text(KERNELS, encoding="utf-8-sig", newline="\r\n")
    monkeypatch.setenv("COLUMNS", "300")

    def run(*arguments):
        arguments = [
            str(tmp_path / each) if each.startswith(("kernels.", "out.")) else each for each in arguments
        ]
        return subprocess.run([sys.executable, "-m", "ptxtools", *arguments], capture_output=True, text=True)

    return run


def test_the_demo_checks_its_results_and_names_the_device(command):
    status, output = command("demo")
    assert (status, output.count("matches NumPy")) == (0, 3)
    assert "PtxError" in output
    assert f"ran on {ptxedsl.runtime.device().name}" in output


def test_run_stands_in_for_triton_in_child_processes_too(in_new_process):
    done = in_new_process("run", "kernels.py", "--help", "-m")
    assert (done.returncode, done.stdout) == (7, "15.0 ['--help', '-m']\nptxtile.compat.triton\n")


def test_what_compile_writes_is_enough_to_launch(in_new_process, tmp_path):
    done = in_new_process(
        "compile",
        "kernels.py::scale",
        "-s",
        "*fp32:16, i32, fp32, BLOCK=512",
        "--target",
        "sm_80",
        "-o",
        "out.ptx",
        "--ir",
        "--explain",
    )
    assert "kernel scale(" in done.stdout, done.stderr
    assert "kernels.py:10" in done.stdout
    launch = json.loads((tmp_path / "out.json").read_text())
    assert (launch["arguments"]["x"]["multiple_of"], launch["arguments"]["n"].get("multiple_of", 1)) == (
        16,
        1,
    )
    x, programs = np.ones(1024, np.float32), 2
    values = {"x": x, "n": 601, "by": 2.0, "programs_x": programs}
    arguments = [
        value if value is x else struct.pack(each["format"], value)
        for each in launch["parameters"]
        for value in [values[each.get("argument") or each["value"]]]
    ]
    kernel = ptxedsl.parse((tmp_path / "out.ptx").read_text()).load()[launch["entry"]]
    blocks = math.ceil(programs / launch["programs_per_block"])
    kernel[blocks, launch["threads"]](*arguments, shared_bytes=launch["dynamic_shared_bytes"])
    np.testing.assert_array_equal(x, 1 + (np.arange(1024) < 601))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["kernels.py::shift"], "has no kernel shift; it has scale"),
        (["kernels.py::scale"], "gives nothing for x"),
        (["kernels.py::scale", "-s", "*fp32, int, fp32, 64"], "'int' is no type"),
        (["kernels.py::scale", "-s", "i32, i32, fp32, 64"], "kernels.py:10"),
    ],
)
def test_a_mistake_gives_compile_a_message_and_no_traceback(in_new_process, arguments, message):
    done = in_new_process("compile", *arguments)
    assert done.returncode != 0
    assert message in done.stderr
    assert "Traceback" not in done.stderr


def test_cache_shows_and_clears(command, tmp_path, monkeypatch):
    from ptxedsl.runtime import cache

    monkeypatch.setenv("PTXEDSL_CACHE_DIR", str(tmp_path))
    monkeypatch.delenv("PTXEDSL_CACHE_BYTES", raising=False)
    cache.write(cache.key("kernel", "a"), b"code")
    assert "1 entries" in command("cache")[1]
    assert "Removed 1 entries" in command("cache", "clear")[1]
    assert "0 entries" in command("cache")[1]


def test_a_wrong_setting_is_a_message(command, monkeypatch):
    monkeypatch.setenv("PTXEDSL_DEVICE", "tpu")
    assert command("demo") == (1, "error: PTXEDSL_DEVICE must be cuda or emulator, not 'tpu'\n")
