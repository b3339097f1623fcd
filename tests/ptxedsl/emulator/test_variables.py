"""Variables are aligned no better than a GPU is sure to align them, and are no larger than it allows."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from ptxedsl import KernelFault, PtxError, parse

pytestmark = pytest.mark.usefixtures("emulated")
VECTOR = "{r0, r1, r2, r3}"


def launch(outside, inside, *arguments, parameters="", **options):
    text = f""".version 8.7\n.target sm_90a\n.address_size 64\n{outside}
        .visible .entry k(.param .u64 x{parameters}) {{ .reg .b32 r<4>; .reg .b64 d;
        ld.param.u64 d, [x]; mov.b32 r0, 1; mov.b32 r1, 2; mov.b32 r2, 3; mov.b32 r3, 4;
        {inside} st.global.v4.b32 [d], {VECTOR}; }}"""
    x = np.zeros(4, np.uint32)
    parse(text).load()["k"][1, 1](x, *arguments, **options)
    return x


def round_trip(space, address="v"):
    return f"st.{space}.v4.b32 [{address}], {VECTOR}; ld.{space}.v4.b32 {VECTOR}, [{address}];"


FLAG = ".shared .b32 flag; st.shared.b32 [flag], 0;"


@pytest.mark.parametrize(
    ("outside", "inside"),
    [
        ("", f"{FLAG} .shared .align ALIGN .b8 v[16]; {round_trip('shared')}"),
        (".shared .align ALIGN .b8 v[16];", f"{FLAG} {round_trip('shared')}"),
        ("", f".local .align ALIGN .b8 v[16]; {round_trip('local')}"),
        ("", f".reg .b64 a; alloca.u64 a, 16, ALIGN; {round_trip('local', 'a')}"),
        (
            ".const .b32 flag; .const .align ALIGN .b32 v[4] = {1, 2, 3, 4};",
            f"ld.const.v4.b32 {VECTOR}, [v];",
        ),
    ],
)
def test_a_vector_needs_its_variable_declared_with_its_alignment(outside, inside):
    assert_array_equal(launch(outside.replace("ALIGN", "16"), inside.replace("ALIGN", "16")), [1, 2, 3, 4])
    with pytest.raises(KernelFault, match=r"misaligned: 16-byte \w+ at byte 0 of"):
        launch(outside.replace("ALIGN", "8"), inside.replace("ALIGN", "8"))


def test_shared_arrays_whose_sizes_keep_each_other_aligned_are_aligned():
    both = f".shared .b32 u[12], v[4]; {round_trip('shared', 'u')} {round_trip('shared')}"
    assert_array_equal(launch("", both), [1, 2, 3, 4])


def test_dynamic_shared_memory_starts_the_window_only_if_it_is_alone():
    dynamic, offset = ".extern .shared .align 4 .b8 v[];", "mov.u32 r0, v; and.b32 r0, r0, 1023;"
    assert launch(dynamic, offset, shared_bytes=16)[0] == 0
    assert launch(dynamic, FLAG + offset, shared_bytes=16)[0] == 16


def test_a_parameter_is_aligned_by_its_offset():
    load, content = f"ld.param.v4.b32 {VECTOR}, [v];", np.arange(4, dtype=np.uint32).tobytes()
    found = launch("", load, 0, content, parameters=", .param .u64 pad, .param .align 4 .b8 v[16]")
    assert_array_equal(found, [0, 1, 2, 3])
    with pytest.raises(KernelFault, match="misaligned: 16-byte read at byte 0 of parameter v"):
        launch("", load, content, parameters=", .param .align 4 .b8 v[16]")


@pytest.mark.parametrize(
    ("outside", "inside", "problem"),
    [
        (".global .b8 g[1000000000000000];", "st.global.u8 [g], 1;", "no memory for variable g"),
        (".global .b64 g[2000000000][2000000000];", "st.global.u8 [g], 1;", "no memory for variable g"),
        ("", ".local .b8 s[4000000000]; st.local.u8 [s], 1;", "4,000,000,000 bytes of local memory"),
        ("", ".local .b8 s[300000], t[300000];", "with t, k needs 600,000 bytes"),
        (".func f { .local .b8 s[300000]; st.local.u8 [s], 1; call f; }", "call f;", "stack overflow"),
    ],
)
def test_variables_that_no_gpu_could_hold_are_refused(outside, inside, problem):
    with pytest.raises((PtxError, KernelFault), match=problem):
        launch(outside, inside)
