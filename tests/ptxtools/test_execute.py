from random import Random

import numpy as np

from ptxedsl.runtime import devices
from ptxedsl.runtime.emulation import Emulator, emulator_for
from ptxtools import execute
from ptxtools.execute import cases, scalars


class Faulty(Emulator):
    name = "a faulty device"

    def load(self, module):
        return super().load(str(module).replace("min.s32", "max.s32"))


def test_random_programs_assemble_and_agree_with_the_device(ptxas):
    programs = [scalars.program(Random(seed)) for seed in range(8)]
    assert ptxas.accepts(cases.module_text(programs))
    device = devices.device()
    if device.native_target.name == "sm_90a":
        assert list(execute.disagreements(programs, emulator_for(None), device)) == []


def test_a_disagreement_is_shown_as_one_statement_with_its_values():
    case = cases.Case(
        "// chained\nnot.b32 o0_b32, i0_b32;\nmin.s32 o1_s32, o0_b32, 5;\nnot.b32 o2_b32, o1_s32;"
    )
    (found,) = execute.disagreements([case], emulator_for(None), Faulty(emulator_for(None).native_target))
    assert found.splitlines() == [
        "min.s32 o1_s32, o0_b32, 5;",
        "  with o0_b32 = 0xffffffff",
        "  o1_s32 is 0xffffffff on the emulator and 0x5 on a faulty device",
    ]


def test_only_nan_payloads_and_approximations_are_excused():
    def differ(text, a, b):
        return cases.Case(text, 1).differences(np.array([[a]], np.uint64), np.array([[b]], np.uint64)).any()

    assert not differ("add.f32 o0_f32", 0x7FFFFFFF, 0xFFC00000)
    assert differ("add.f32 o0_f32", 0, 0x80000000)
    assert differ("add.f32 o0_f32", 0x3F800000, 0x3F800001)
    assert not differ("ex2.approx.f32 o0_f32", 0x3F800000, 0x3F800001)
    assert differ("ex2.approx.f32 o0_f32", 0x3F800000, 0x3F800010)


def test_it_needs_a_gpu(monkeypatch, capsys):
    monkeypatch.setenv("PTXEDSL_DEVICE", "emulator")
    assert execute.main(seed=0) == 2
    assert "needs a Hopper GPU" in capsys.readouterr().err
