import contextlib
import pickle
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ptxedsl import Instruction, Location, PtxError, Register, f32, parse
from ptxedsl.parser import errors_in

HEADER = ".version 8.8\n.target sm_90a\n.address_size 64\n"

# In the manner of compilers: inline assembly, inlined line information, calls and debug sections.
COMPILED = (
    "// A comment comes first.\n"
    + HEADER
    + """
.extern .shared .align 16 .b8 smem[];
.global .align 4 .b8 $str[8] = {104, 105};
.global .align 1 .u8 packed[2] = {0XFF(generic($str)+4), 0xFF00(generic($str)+4)};
.func (.param .b32 r) twice(.param .b32 a);
.func (.param .b32 r) twice(.param .b32 a) { .reg .b32 t; ld.param.b32 t, [a]; st.param.b32 [r+0], t; ret; }
.visible .entry kernel(
    .param .u64 .ptr .global .align 1 kernel_param_0
)
.reqntid 128
{
    .reg .pred %p<3>;
    .reg .b32  %r<9>;
    .reg .b64  %rd<4>;
    .loc 1 7 0                  // kernel.py:7:0
$L__func_begin0:
    ld.param.b64 %rd1, [kernel_param_0];
    mov.pred %p1, -1;
    .loc 2 122 3, function_name $L__info_string0, inlined_at 1 7 0
    // begin inline asm
    @%p1 ld.global.v2.b32 { %r1, %r2 }, [ %rd1 + 0 ];
    {.reg.b16 lo, hi; .reg .f32 %r3; wait: mov.b32 {lo,hi}, %r1; @!%p1 bra.uni wait; mov.f32 %r3, 0f7FC00001;}
    { wait: atom.global.gpu.acq_rel.add.f32 %r3, [%rd1+-4], %r2; /* twice */ @!%p1 bra wait; }
    // end inline asm
    mov.u64 %rd2, twice;
    { .param .b32 in; .param .b32 out;
      st.param.b32 [in], %r3;
      prototype_0 : .callprototype (.param .b32 _) _ (.param .b32 _);
      call (out),
        %rd2,
        (in)
        , prototype_0;
      ld.param.b32 %r4, [out]; }
    mul.f32 %r5, %r4, %r4;
    st.global.b32 [%rd1], %r5;
    ret;
$L__func_end0:
}
    .file 1 "kernel.py"
    .file 2 "library.py", 0, 0
    .section .debug_str { $L__info_string0: .b8 102,0 }
    .section .debug_info { .b32 .debug_str .b64 $L__func_begin0 }
    .section .debug_macinfo { }
"""
)


def kernel(body):
    return f"{HEADER}.entry k() {{\n.reg .b32 r<4>; .reg .b64 d; .reg .f32 f; .reg .pred p;\n{body}\n}}\n"


def test_compiled_text_prints_and_parses_to_the_same_module(ptxas):
    module = parse(COMPILED)
    assert ptxas.accepts(COMPILED)
    assert parse(str(module)) == module
    assert ptxas.accepts(module)
    assert "0f7FC00001" in str(module)
    assert pickle.loads(pickle.dumps(module)) == module
    assert module != parse(COMPILED.replace("mul.f32", "add.f32"))


def test_names_mean_what_their_scope_says():
    instructions = list(parse(COMPILED)["kernel"].instructions())
    inner, outer = (i.operands[0] for i in instructions if i.mnemonic == "mov.f32" or i.opcode == "atom")
    first, second = (i.operands[0] for i in instructions if i.opcode == "bra")
    assert (inner.name, outer.name, inner.type) == ("%r3", "%r3", f32)
    assert inner is not outer
    assert first is not second
    assert instructions[2].location == Location("library.py", 122, 3)
    assert "ld.global.v2.b32" in COMPILED.split("\n")[instructions[2].line - 1]


@pytest.mark.parametrize(
    "saved",
    [
        COMPILED.replace("\n", "\r\n"),
        "\ufeff" + COMPILED,
        COMPILED.replace("    ", "\t"),
        COMPILED.replace("comes first", "vient d’abord, déjà"),
        COMPILED.replace("comes first", "déjà").encode("latin-1"),
        COMPILED.encode() + b"\0",
    ],
    ids=["crlf", "byte-order mark", "tabs", "accents", "latin-1", "from a binary"],
)
def test_a_file_as_people_save_it_reads_the_same(saved):
    assert parse(saved) == parse(COMPILED)


def test_a_parsed_module_can_be_edited(ptxas):
    def square_in_two_steps(instruction):
        if instruction.mnemonic != "mul.f32":
            return instruction
        result, *sources = instruction.operands
        product = Register(f32)
        return instruction.replace(operands=(product, *sources)), Instruction(
            "tanh.approx.f32", (result, product)
        )

    module = parse(COMPILED).rewrite(square_in_two_steps)
    assert re.search(r"mul.f32 (\S+), %r4, %r4;\s+tanh.approx.f32 %r5, \1;", str(module))
    assert ptxas.accepts(module)
    with pytest.raises(PtxError, match="operand 1"):
        module.rewrite(lambda i: i.replace(mnemonic="mul.f64") if i.opcode == "mul" else i)


def test_an_edit_cannot_carry_a_register_out_of_its_scope():
    module = parse(kernel("{ .reg .b32 inner; mov.b32 inner, 1; } exit;"))
    move = next(module.instructions())
    with pytest.raises(PtxError, match="inner is out of scope"):
        module.rewrite(lambda instruction: move)


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("017 + 0x10 + 0b11 + 1U", 35),
        ("1 + 2 * 3 << 1", 14),
        ("-7 / 2", -3),
        ("-1 >> 1", -1),
        ("(.u64)-1 >> 63", 1),
        ("-1 < 1U", 0),
        ("WARP_SZ > 3 ? !0 : 9", 1),
        ("1.5 * 2.0 == 3.0", 1),
        ("~0 & 0xF0 | 1 ^ 3", 0xF2),
    ],
)
def test_constant_expressions_follow_c(expression, value):
    assert next(parse(kernel(f"mov.b64 d, {expression};")).instructions()).operands[1] == value


@pytest.mark.parametrize(
    ("line", "at", "words"),
    [
        ("add.f32 f, f,  d;", "d;", "operand 3 (b) is the .b64 register d"),
        ("  ad.u32 r0, r0, 1;", "ad.u32", "did you mean add"),
        ("mov.b32 r4, 1;", "r4", "r4 is not declared"),
        ("ld.u32 r0, [d-8];", "-8", "written +-"),
        ("mov.f32 f, 1.0f;", "f;", "expected ',' or ';'"),
        ("bra nowhere;", "nowhere", "nowhere is not declared"),
        ("  tcgen05.fence::before_thread_sync;", "tcgen05", "needs sm_100f or sm_110f"),
        ("mad.f32 f, f, f, f;", "mad", "add a rounding mode"),
        ("exit; /* open", "/*", "never ends"),
    ],
)
def test_an_error_has_its_line_and_column(line, at, words):
    with pytest.raises(PtxError, match=re.escape(words)) as refusal:
        parse(kernel(line))
    assert (refusal.value.line, refusal.value.column) == (6, line.rindex(at) + 1)


def test_every_faulty_statement_is_reported():
    text = kernel("add.f32 f, f, d;\nexit;\n{ mov.b32 x, 1; }\ntcgen05.fence::before_thread_sync;\nfoo;")
    assert [error.line for error in errors_in(text)] == [6, 8, 9, 10]


_PIECES = re.findall(r"[.%$]?\w+|\s+|.", COMPILED)


@settings(max_examples=300)
@given(
    st.lists(
        st.tuples(st.integers(0, len(_PIECES) - 1), st.sampled_from(_PIECES) | st.text(max_size=2)),
        max_size=3,
    ),
    st.integers(0, 2 * len(_PIECES)),
)
def test_broken_text_gives_only_ptx_errors(changes, length):
    pieces = list(_PIECES)
    for at, piece in changes:
        pieces[at] = piece
    text = "".join(pieces[:length])
    errors = errors_in(text)
    assert all(1 <= error.line <= text.count("\n") + 1 and error.column >= 1 for error in errors)
    with pytest.raises(PtxError) if errors else contextlib.nullcontext():
        module = parse(text)
        assert parse(str(module)) == module


@given(st.binary(min_size=1))
def test_binary_is_refused(data):
    with pytest.raises(PtxError):
        parse(data)


@pytest.mark.parametrize(
    "opening", ["{", "mov.b32 r0, (", "mov.b32 r0, -", "mov.b32 r0, {", "mov.b32 r0, 1?"]
)
def test_deep_nesting_is_refused_before_python_runs_out_of_stack(opening):
    with pytest.raises(PtxError, match="deep"):
        parse(kernel(opening + opening.split()[-1] * 20_000))
