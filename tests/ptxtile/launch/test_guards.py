"""Guards as data: compiling from a signature, and the disk cache's choice of entry."""

import os
import shutil

import numpy as np
import pytest

import ptxtile
import ptxtile.language as tl
from ptxedsl import runtime
from ptxedsl.runtime import cache
from ptxtile import ArrayType, ScalarType, frontend
from ptxtile.analysis.alias import AliasAnalysis
from ptxtile.analysis.dataflow import Dataflow
from ptxtile.launch import guards, store
from ptxtile.launch.arguments import Call


@ptxtile.jit
def copy(x, out, n, BLOCK: tl.constexpr = 512):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(out + at, tl.load(x + at, mask=at < n) + n.dtype.primitive_bitwidth, mask=at < n)


ALIGNED = ArrayType(tl.float32, divisor=16)
TYPES = {"x": ALIGNED, "out": ALIGNED, "n": ScalarType(tl.int64, divisor=16)}


def test_code_from_a_signature_serves_every_call_that_it_is_right_for(either_device, compiles):
    compiled = copy.compile(TYPES, num_warps=2)
    assert "ld.global.nc.v4" in compiled.asm["ptx"]
    for n in (16, 0, 512, -16, 256) * 2:
        out = runtime.to_device(np.zeros(512, np.float32))
        assert compiled[(1,)](runtime.to_device(np.ones(512, np.float32)), out, n) is compiled
        assert out.to_host().sum() == 65 * max(n, 0)
    assert len(compiles) == 1


def test_a_call_that_breaks_an_assumption_gets_other_code_with_the_declared_types(either_device):
    compiled, memory = copy.compile(TYPES), np.ones(2048, np.float32)
    x = memory[-memory.ctypes.data // 4 % 4 :]
    for source, out, n in [(x, x.copy(), 1), (x[1:], x.copy(), 16), (x, x, 16)]:
        assert compiled[(1,)](source, out, n) is not compiled
        assert (out[:n] == 65).all() and out[n] == 1


def test_only_stated_assumptions_become_guards():
    anywhere = ArrayType(tl.float32, large=True)
    types = {"x": anywhere, "out": anywhere, "n": ScalarType(tl.int32)}
    compiled = copy.compile(types, overlapping=[("out", "x")], target="sm_80")
    assert {*compiled.guards} == {guards.MultipleOf((0, 1), 4), guards.InRange(2, -(2**31), 2**31)}
    assert guards.Disjoint(0, 1) in copy.compile(types, target="sm_80").guards


@pytest.mark.parametrize(
    ("types", "message"),
    [
        ({**TYPES, "m": 1}, "no parameter 'm'"),
        ({**TYPES, "n": (ScalarType(tl.int8),)}, "would not pass int8"),
        ({"x": ALIGNED}, "missing the arguments out, n"),
    ],
)
def test_a_wrong_signature_is_refused(types, message):
    with pytest.raises(ptxtile.LaunchError, match=message):
        copy.compile(types)


def test_each_guard_can_test_a_call():
    compiled, x = copy.compile(TYPES, target="sm_80"), np.zeros(64, np.float32)

    def failing(*values):
        variables = Call("copy", copy.params, [*values, 512], ahead=False).variables((1, 1, 1))
        return {type(guard) for guard in compiled.guards if not guard.holds(variables)}

    assert failing(x, x.copy(), 32) == set()
    assert failing(x, x.copy(), 33) == {guards.MultipleOf}
    assert failing(x[:32], x[32:], 32) == {guards.Disjoint}


def test_a_query_adds_no_guard():
    compiled = copy.compile(TYPES, target="sm_80")
    function = frontend.build(copy, compiled.signature.values, compiled.options)
    arrays, x, out = AliasAnalysis(function, Dataflow(function), frozenset()), frozenset({0}), frozenset({1})
    assert not arrays.may_overlap(x, out) and arrays.is_unchanging(function.body.arguments[0])
    assert not arrays.assumed_disjoint
    assert arrays.assume_disjoint(out, x) and arrays.assumed_disjoint == {(0, 1)}


def test_a_new_process_compiles_only_for_what_shapes_the_code(compiles):
    def offset(x, out, unused):
        at = tl.arange(0, 512)
        tl.store(out + at, tl.load(x + at) + unused)

    x, out = np.zeros(512, np.int32), np.zeros(512, np.int32)
    for unused in (16, 3, -2):
        ptxtile.jit(offset)[(1,)](x, out, unused)
        assert set(out) == {unused}
    assert len(compiles) == 1


def test_the_version_follows_the_contents_of_the_files(tmp_path, monkeypatch):
    monkeypatch.setenv("PTXEDSL_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.delenv("PTXEDSL_CACHE_BYTES", raising=False)
    (one := tmp_path / "one").mkdir()
    (file := one / "a.py").write_text("A = 1")
    other = shutil.copytree(one, tmp_path / "other", copy_function=shutil.copy)
    first, times = store.content_hash([str(one)]), file.stat()
    assert first == store.content_hash([str(other)]) == store.content_hash([str(one)])
    assert {entry.kind for entry in cache.entries()} == {"version"}
    while file.stat().st_ctime_ns == times.st_ctime_ns:
        file.write_text("A = 2")
    os.utime(file, ns=(times.st_atime_ns, times.st_mtime_ns))
    assert store.content_hash([str(one)]) != first


def test_the_disk_cache_hides_no_dump(compiles, monkeypatch, capsys):
    copy.compile(TYPES, target="sm_80")
    monkeypatch.setenv("PTXEDSL_DUMP_IR", "frontend")
    copy.compile(TYPES, target="sm_80")
    assert "kernel copy(" in capsys.readouterr().err
