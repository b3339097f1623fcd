import importlib.util
import json
import subprocess
import sys

import numpy as np
import pytest

from ptxtools.bench import drawing, emulation, operations, ptx, workers
from ptxtools.bench.compilers import load_sources
from ptxtools.bench.groups import GROUPS
from ptxtools.bench.liger import section as liger
from ptxtools.bench.liger.report import distance
from ptxtools.bench.operations.cases import OPERATIONS
from ptxtools.bench.operations.session import Session
from ptxtools.bench.problems import WrongResult
from ptxtools.bench.results import Row
from ptxtools.bench.workers import CompilerResult, KernelRecord, Trial


@pytest.fixture(autouse=True)
def on_the_emulator(monkeypatch, tmp_path):
    monkeypatch.setenv("PTXEDSL_DEVICE", "emulator")
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def bench(command, tmp_path):
    def run(*arguments):
        status, _ = command("bench", *arguments, "--window", 0, "--json", "run.json")
        return status, json.loads((tmp_path / "run.json").read_text())

    return run


@pytest.fixture
def saved(tmp_path):
    def save(name, *rows):
        (tmp_path / name).write_text(json.dumps({"device": "a card", "rows": [row.record() for row in rows]}))
        return "--load", name

    return save


def product(case, ours, **peers):
    return Row(case, "TFLOP/s", "matmul, aligned", {"ours": ours, **peers}, section="matmul")


def hide(monkeypatch, package):
    find = importlib.util.find_spec
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None if name == package else find(name))


@pytest.mark.parametrize("target", ["sm_80", "sm_90a"])
def test_every_style_of_source_is_right_with_no_gpu_and_no_peer(bench, monkeypatch, target):
    monkeypatch.setenv("PTXEDSL_TARGET", target)
    status, run = bench("sources", "--seed", 0)
    assert [row["failures"] for row in run["rows"]] == [{}] * 14
    assert status == 0
    assert all(row["figures"]["ours"] > 0 and row["group"] in GROUPS for row in run["rows"])


@pytest.mark.parametrize("section", ["calls", "numpy"])
def test_every_library_function_is_called(bench, section):
    status, run = bench(section, "--no-fresh", "--seed", 0)
    timed = [row["case"].split()[0] for row in run["rows"] if row["figures"] and row["group"] in GROUPS]
    assert (status, timed) == (0, ["matmul", "softmax", "rms_norm", "layer_norm", "attention", "conv2d"])


def test_the_bench_times_no_kernel_that_leaves_its_output_unwritten(bench, monkeypatch):
    monkeypatch.setattr(load_sources("ptxtile"), "add", lambda x, y, out, **config: out)
    status, run = bench("sources", "--match", "add", "--match", "softmax", "--seed", 0)
    add, softmax = run["rows"]
    assert (status, add["figures"], softmax["failures"]) == (1, {}, {})
    assert "WrongResult" in add["failures"]["ours"]


@pytest.mark.parametrize("name", OPERATIONS)
def test_each_operation_matches_its_reference_and_an_idle_kernel_does_not(name, monkeypatch):
    monkeypatch.setenv("PTXEDSL_TARGET", "sm_90a")
    session = Session("ptxtile", seed=0, window=0)
    assert session.check(name, "35x67")[1][name].compile_ms > 0
    assert f"operations, {name.partition(':')[0]}" in GROUPS

    class Idle:
        def __getitem__(self, grid):
            return lambda *arguments: None

    monkeypatch.setattr(session.kernels, OPERATIONS[name].kernel, Idle())
    with pytest.raises(WrongResult):
        session.check(name, "35x67")


def test_operations_run_in_workers_and_give_a_compile_time(bench):
    status, run = bench("operations", "--match", "sort: flip", "--no-fresh", "--seed", 0)
    found = [(row["case"], row["unit"], list(row["figures"])) for row in run["rows"]]
    assert status == 0
    assert found == [("sort: flip 5x40", "µs", ["ours"]), ("sort: flip 5x40, compiling", "ms", ["ours"])]


def test_a_case_that_fails_in_a_worker_leaves_the_next_to_run():
    options = {"seed": 0, "window": 0}
    settings = workers.Settings(Session.__module__, options, ("ptxtile",), False, True, 600)
    cases = [("sort: flip", "no size"), ("sort: flip", "2x9")]
    bad, good = workers.run_all(cases, settings, lambda *progress: None)
    assert "ValueError" in bad.outcomes["ptxtile"].failure
    assert good.kernel("ptxtile", "sort: flip").device_us > 0


@pytest.mark.parametrize("seed", [None, *range(5)])
def test_operations_get_an_aligned_an_odd_and_a_tiny_size(seed):
    for name in OPERATIONS:
        aligned, odd, tiny = operations.sizes(name, seed, large=True)
        assert (aligned[1] % 16, odd[0] % 2, odd[1] % 2) == (0, 1, 1)
        assert tiny[0] >= 1 and 8 <= tiny[1] <= 64


def test_a_run_draws_a_seed_that_repeats_its_sizes(bench):
    def cases(*options):
        _, run = bench("rows", "--match", "layer_norm", *options)
        return run["seed"], [row["case"] for row in run["rows"]]

    seed, drawn = cases()
    assert cases("--seed", seed, "--fresh") == (seed, drawn)
    assert cases("--no-fresh")[1] == drawn[:1] == ["layer_norm 16x500"]
    assert len({drawing.like("matmul", [(4096, 4097, 512)], seed)[1] for seed in range(9)}) == 9


def test_match_prepares_no_other_case(bench, monkeypatch):
    for module, function in [(emulation, "_matmul"), (emulation, "_softmax"), (ptx, "ours")]:
        monkeypatch.setattr(module, function, lambda *arguments: pytest.fail("it was prepared"))
    monkeypatch.setattr("subprocess.Popen", lambda *arguments, **options: pytest.fail("it was started"))
    monkeypatch.setattr(workers, "SessionProcess", lambda *arguments: pytest.fail("it was started"))
    status, run = bench("--match", "add 1,000,", "--seed", 0)
    assert (status, [row["case"] for row in run["rows"]]) == (0, ["add 1,000,000"])


def test_latency_runs_what_a_matched_case_depends_on(bench):
    status, run = bench("latency", "--match", "new kernel: add", "--seed", 0)
    assert (status, [(row["case"], list(row["figures"])) for row in run["rows"]]) == (
        0,
        [("new kernel: add", ["ours"])],
    )


@pytest.mark.parametrize(("stop", "status", "rows"), [(KeyboardInterrupt, 130, 1), (MemoryError, 1, 3)])
def test_figures_survive_an_interruption_and_a_broken_section(bench, monkeypatch, stop, status, rows):
    def broken(sheet):
        raise stop

    monkeypatch.setattr(ptx, "measure", broken)
    found, run = bench("rows", "ptx", "sources", "--match", "rms_norm", "--no-fresh", "--seed", 0)
    assert (found, len(run["rows"])) == (status, rows)
    assert run["rows"][0]["figures"]["ours"] > 0


def test_what_cannot_run_is_skipped_with_its_reason(command, monkeypatch):
    hide(monkeypatch, "liger_kernel")
    hide(monkeypatch, "matplotlib")
    status, output = command("bench", "liger", "types", "--chart", "chart.png")
    assert status == 0
    assert "liger: skipped, as liger-kernel is not installed" in output
    assert "types: skipped, as it needs torch on a GPU" in output
    assert "No chart: matplotlib must be installed" in output


def test_a_ratio_is_against_the_fastest_peer_that_counts():
    rates = {"ours": 90, "ours sm_80": 500, "torch": 30, "Triton": 45, "copy": 100}
    assert [Row("", "GB/s", group, rates).ratio for group in ("rows", "backward")] == [0.9, 2]
    assert Row("", "µs", "small calls", {"ours": 5, "torch": 10, "Triton": 20}).ratio == 2
    assert Row("", "µs", "small calls", {"torch": 10}).ratio is None
    assert Row("", "µs", "paged decoding", {"ours": 10, "copy": 5}).ratio == 0.5


def test_saved_runs_merge_with_failures_and_the_worst_first(command, saved):
    broken = Row("broken", failures={"ours": "no"}, section="rows")
    first = saved("a.json", product("[fast]", 4, cuBLAS=1), product("mended", 1, cuBLAS=100))
    second = saved("b.json", product("mended", 1, cuBLAS=1), product("slow", 1, cuBLAS=2, Triton=4), broken)
    status, output = command("bench", *first, *second)
    lines = [" ".join(line.split()) for line in output.splitlines()]
    assert status == 0
    assert lines[lines.index("Worst ratios first") + 2 :][:4] == [
        "FAILED rows broken",
        "0.25× 0.9× missed matmul slow 1 TFLOP/s 4 Triton",
        "1.00× 0.9× met matmul mended 1 TFLOP/s 1 cuBLAS",
        "4.00× 0.9× met matmul [fast] 4 TFLOP/s 1 cuBLAS",
    ]
    assert lines[-1] == "1.00× 1× met 0.25× 0.9× missed 3 matmul, aligned"


def test_the_chart_shows_the_mean_and_is_the_same_each_time(command, saved, tmp_path):
    pytest.importorskip("matplotlib")
    run = saved("a.json", product("a", 1, cuBLAS=1), product("b", 9, cuBLAS=1))
    assert [command("bench", *run, "--chart", name)[0] for name in ("a.svg", "b.svg", "c.png")] == [0] * 3
    drawn = (tmp_path / "a.svg").read_text(encoding="utf-8")
    assert drawn == (tmp_path / "b.svg").read_text(encoding="utf-8")
    assert all(f">{text}<" in drawn for text in ("matmul, aligned", "3.00×", "cuBLAS", "1×"))
    assert (tmp_path / "c.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("bench nothing", "nothing"),
        ("bench ptx --match nothing", "no case has that"),
        ("bench ptx --window inf", "--window"),
        ("bench ptx --seed 99999999999999999999", "--seed"),
        ("bench ptx --json missing/run.json", "No such file"),
        ("bench ptx --chart chart.txt", "must end in .png or .svg"),
        ("bench ptx --chart missing/chart.png", "there is no folder"),
        ("bench --load missing.json", "No such file"),
        ("bench --load other.json", "not a file that bench --json wrote"),
        ("bench ptx --load alone.json", "no such case"),
        ("bench --load alone.json --json run.json", "nothing to save"),
        ("bench --load alone.json --chart chart.svg", "--chart"),
        ("liger --timeout nan", "--timeout"),
        ("liger nothing", "Invalid value"),
    ],
)
def test_a_mistake_is_a_message(command, saved, tmp_path, arguments, message):
    (tmp_path / "other.json").write_text('{"device": "a card", "rows": [1]}')
    saved("alone.json", product("a", 1))
    status, output = command(*arguments.split())
    assert status != 0
    assert message in " ".join(output.replace("│", "").split())


def test_ligers_kernels_become_rows_only_where_the_compilers_agree():
    def rows(result):
        ours = CompilerResult(
            sketches={"output": np.array([result])}, kernels={"k": KernelRecord(10, 4, 800)}
        )
        theirs = CompilerResult(sketches={"output": np.ones(1)}, kernels={"k": KernelRecord(50, 8, 800)})
        return list(liger.rows(Trial(("rope", "ragged"), {"ptxtile": ours, "triton": theirs}, copy_rate=105)))

    assert [(row.case, row.group, row.ratio) for row in rows(1.0)] == [
        ("rope ragged: k", "Liger, at a copy's rate", 2),
        ("rope ragged: k, compiling", "compiling Liger", 5),
    ]
    assert [(row.failed, row.figures) for row in rows(1.5)] == [(True, {})]


def test_ligers_comparison_sees_one_wrong_element():
    theirs = np.array([*[1.0] * 10_000, np.inf])
    for wrong, least in [(1.5, 0.5), (np.nan, np.inf)]:
        assert distance(np.array([wrong, *theirs[1:]]), theirs) >= least
    assert (distance(theirs, theirs), distance(np.ones_like(theirs), theirs)) == (0, np.inf)


def test_liger_sees_as_few_configs_under_ptxtile_as_under_triton():
    pytest.importorskip("torch")
    program = """
from ptxtools.bench.compilers import load_sources
from ptxtools.bench.liger.session import Session
Session("ptxtile", on_gpu=False, configs=2, repeats=0, seed=0)
import triton
configs = [triton.Config({"BLOCK": 32 << each}) for each in range(6)]
tuner = triton.autotune(configs, [])(load_sources("ptxtile").scale_kernel)
print([each.kwargs["BLOCK"] for each in tuner.configs])
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout == "[32, 256]\n", done.stderr
