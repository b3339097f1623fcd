"""The seeded slice of `ptxedsl fuzz --tiles`, and proof that it can see a wrong compiler."""

import functools
import random
import runpy

import attrs
import numpy as np
import pytest
from hypothesis import given, settings
from typer.testing import CliRunner

from ptxedsl.runtime import devices
from ptxtile.analysis.access import Access
from ptxtile.analysis.alias import AliasAnalysis
from ptxtile.analysis.integers.indices import Indices
from ptxtile.analysis.tma_boxes import Boxes
from ptxtile.interpreter.numbers import rounded
from ptxtile.ir import ops
from ptxtile.lowering import barriers, context, reductions
from ptxtile.passes import pad
from ptxtile.ranges import Ranges
from ptxtools.cli import app
from ptxtools.tilefuzz import campaign, generator
from ptxtools.tilefuzz.check import check
from ptxtools.tilefuzz.generator import generate, programs, python
from ptxtools.tilefuzz.generator.addresses import observe
from ptxtools.tilefuzz.generator.overflows import far_index, hashed_index
from ptxtools.tilefuzz.generator.writer import Writer
from ptxtools.tilefuzz.oracle import numbers
from ptxtools.tilefuzz.oracle.machine import Machine, final_memory
from ptxtools.tilefuzz.program import Array, Buffer, Program
from ptxtools.tilefuzz.shrink import shrink

SEEDS = range(70)


@functools.cache
def program(seed):
    return generate(random.Random(seed), campaign.available_targets())


@functools.cache
def outcome(seed):
    return check(program(seed))


@pytest.fixture
def emulator(monkeypatch):
    if devices.device().gpu is not None or devices.chosen_target():
        pytest.skip("a planted bug may hang a GPU, and needs the emulator's own targets")
    monkeypatch.setenv("PTXEDSL_DEVICE", "emulator")


@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_program_gives_what_numpy_gives(seed):
    assert outcome(seed).failure is None, program(seed).script


@settings(max_examples=8)
@given(programs(["sm_75"]))
def test_the_strategy_gives_programs_that_run_right(drawn):
    assert check(drawn).failure is None, drawn.script


def test_the_first_programs_reach_every_layout_move_and_pipeline(emulator):
    missed = {*campaign.GOALS["layout moves"], *campaign.GOALS["pipelines and matrix instructions"]}
    for seed in range(5 * len(SEEDS)):  # the slice is enough, unless the compiler's choices have moved
        if missed:
            missed -= outcome(seed).reached
    assert not missed


def swap_operands(patch):
    combine = reductions._Reducer.combine
    patch.setattr(reductions._Reducer, "combine", lambda self, lefts, rights: combine(self, rights, lefts))


def pad_with_ones(patch):
    identity_of = pad.identity_of
    patch.setattr(pad, "identity_of", lambda combiner: None if identity_of(combiner) is None else 1)


def skip(kind):
    rule = context.rule_for
    return lambda patch: patch.setattr(
        context, "rule_for", lambda k: (lambda *_: None) if k is kind else rule(k)
    )


# What a program must reach for the bug to matter, and how to plant it.
PLANTED = {
    "no barriers": ("shared memory", lambda p: p.setattr(barriers.BarrierAnalysis, "finish", lambda _: None)),
    "masks never end inside a vector": ("load", lambda p: p.setattr(Access, "is_ragged", lambda *_: False)),
    "arrays never overlap": ("store", lambda p: p.setattr(AliasAnalysis, "may_overlap", lambda *_: False)),
    "padding is reduced as ones": ("reduce", pad_with_ones),
    "a scan swaps its operands": ("scan", swap_operands),
    "copies are not awaited": ("cp.async ring", skip(ops.CP_ASYNC_WAIT)),
    "wgmma is not awaited": ("wgmma", skip(ops.WGMMA_WAIT)),
    "TMA ignores masks": ("TMA channel", lambda p: p.setattr(Boxes, "_bound", lambda *_: True)),
    "indices never wrap": ("rem", lambda p: p.setattr(Ranges, "failures", lambda *_: 0)),
}


@pytest.mark.parametrize("bug", PLANTED)
def test_a_planted_bug_is_caught(bug, emulator):
    needed, plant = PLANTED[bug]
    for seed in SEEDS:
        if needed in outcome(seed).reached and not outcome(seed).failure:
            with pytest.MonkeyPatch.context() as patch:
                plant(patch)
                if failure := check(program(seed)).failure:
                    assert failure.kind in ("wrong result", "fault")
                    return
    pytest.fail("no program showed the bug")


def test_a_failure_shrinks_to_a_script_that_fails_until_the_bug_is_gone(emulator, tmp_path, capsys):
    body = """pid = tl.program_id(0)
at = pid * 64 + tl.arange(0, 64)
v0 = tl.load(p + at, mask=at < 100)
for k in range(0, 3):
    v0 = v0 * 3 + k
v1 = tl.associative_scan(v0, 0, latest)
v2 = tl.sort(v1) - tl.max(v0)
tl.store(q + at, v2)
tl.store(p + at, v0)"""
    arrays = {name: Array(Buffer("int32", seed, range(9))) for seed, name in enumerate("pq")}
    failing = Program(body, arrays, (2,), {"num_warps": 4})
    with pytest.MonkeyPatch.context() as patch:
        swap_operands(patch)
        small = shrink(failing, lambda each: "wrong result" in repr(check(each).failure), seconds=600)
        (script := tmp_path / "failure.py").write_text(small.script)
        with pytest.raises(SystemExit, match="wrong result"):
            runpy.run_path(str(script), run_name="__main__")
    assert len(small.body.splitlines()) <= 4 and small.grid == (1,)
    runpy.run_path(str(script), run_name="__main__")
    assert "the result is right" in capsys.readouterr().out


def test_the_command_counts_its_programs_and_reports_coverage():
    result = CliRunner().invoke(app, ["fuzz", "--tiles", "--seed", "0", "--count", "2", "--jobs", "1"])
    printed = result.output
    assert result.exit_code == 0
    assert "2 programs: 2 right" in printed
    assert f"of {len(campaign.GOALS['IR operations'])}" in printed and "not reached" in printed


def test_a_seed_always_gives_the_same_program():
    assert generate(random.Random(3), campaign.available_targets()).script == program(3).script


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("tl.store(p, 1.0)", "two programs race"),
        ("tl.store(p + tl.program_id(0) + tl.arange(0, 4) * 0, 1.0)", "two elements race"),
        ("x = tl.sum(tl.load(p + tl.arange(0, 64)))", "depends on its order"),
        ("x = tl.load(p + tl.arange(0, 64)).to(tl.int8)", "out of the integer's range"),
        ("x = tl.load(p - 1)", "outside every array"),
    ],
)
def test_the_oracle_refuses_a_program_with_several_right_results(body, reason):
    with pytest.raises(numbers.Undefined, match=reason):
        final_memory(Program(body, {"p": Array(Buffer("float32", 0, None))}, (2,), {}))


def stored(body):
    far, out = Buffer("int8", 0, None, far=True), Buffer("int64", 1, None)
    memory = final_memory(Program(body, {"p": Array(far), "q": Array(out)}, (1,), {}, wide=True))
    return memory.of(out).values.tolist()


def test_the_oracle_tells_an_index_from_a_hash():
    total, use = "t = tl.sum(tl.arange(0, 3) * 1_000_000_000)\n", "tl.store(q, t % 7)\n"
    assert stored(total + "tl.load(p + t)\n" + use) == [3_000_000_000 % 7]
    assert stored(total + use) == [-((2**32 - 3_000_000_000) % 7)]
    with pytest.raises(numbers.Undefined, match="a value that wrapped is an offset"):
        stored(total + use + "tl.load(p + t)")


def test_the_oracle_remembers_a_made_pointer_from_one_statement_to_the_next():
    machine = Machine(Program("", {"p": Array(Buffer("float32", 0, None))}, (2,), {}))
    widened = "t = tl.sum(tl.arange(0, 3) * 1_000_000_000).to(tl.int64)"
    before = machine.save()
    machine.execute("q = p.to(tl.int64).to(tl.pointer_type(tl.float32))")
    with pytest.raises(numbers.Undefined, match="an overflow is widened"):
        machine.execute(widened)
    machine.restore(before)
    machine.execute(widened)
    assert [each.data for each in machine.values("t")] == [3_000_000_000 - 2**32] * 2


@functools.cache
def overflowing(statement, seed):
    w = Writer(random.Random(seed), Program("", {}, (2,), {"num_warps": 4}, wide=True), {statement: 1}, False)
    w.run("pid = tl.program_id(0)")
    w.scope.counters.append("pid")
    assert any(w.attempt(statement) for _ in range(20))
    for value in w.unused():
        observe(w, value)
    return attrs.evolve(w.launch, arguments=w.arguments).with_body("\n".join(w.scope.lines))


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("statement", [far_index, hashed_index])
def test_indices_are_exact_and_hashes_wrap(statement, seed):
    assert check(overflowing(statement, seed)).failure is None, overflowing(statement, seed).script


@pytest.mark.parametrize(
    ("statement", "inputs"), [(far_index, lambda *_: ()), (hashed_index, Indices._integer_inputs)]
)
def test_too_few_or_too_many_indices_are_caught(statement, inputs, emulator, monkeypatch):
    monkeypatch.setattr(Indices, "_index_inputs", inputs)
    assert any(check(overflowing(statement, seed)).failure for seed in range(12))


@pytest.mark.parametrize("statement", generator._PYTHON)
def test_each_kind_of_python_is_generated_and_runs_right(statement):
    w = Writer(random.Random(1), Program("", {}, (2,), {"num_warps": 4}), {python.indexing: 1}, False)
    w.run("pid = tl.program_id(0)")
    w.scope.counters.append("pid")
    assert sum(w.attempt(statement) for _ in range(3))
    for value in w.unused():
        observe(w, value)
    made = attrs.evolve(w.launch, arguments=w.arguments).with_body("\n".join(w.scope.lines))
    assert check(made).failure is None, made.script


@pytest.mark.parametrize("name", ["float16", "bfloat16", "float8e4nv", "float8e5"])
def test_the_oracle_rounds_as_numpy_does(name):
    dtype = numbers.TYPES[name]
    values = np.arange(0, 1 << 32, 1 << 12, dtype=np.uint64).astype(np.uint32).view(np.float32)
    values = values[abs(values) <= (448 if dtype.is_float8 else np.inf)]
    with np.errstate(all="ignore"):
        expected = values.astype(dtype.stored).astype(np.float64)
        np.testing.assert_array_equal(rounded(values.astype(np.float64), dtype), expected)
