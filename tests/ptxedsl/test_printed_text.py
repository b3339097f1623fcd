import pytest
from hypothesis import given
from hypothesis import strategies as st

import ptxedsl
from ptxedsl import Instruction, Kernel, Label, Location, Module, PtxError, Register, f32, special, u32

_HOSTILE = st.lists(
    st.sampled_from(['"', "\\", "\n", "\r", "*/", "/*", ";", " trap; ", "}", "é", "\0", "\u2028", "\ud800"])
    | st.text(max_size=3)
).map("".join)


@given(_HOSTILE)
def test_free_text_stays_text(text):
    k = Kernel("k")
    k.comment(text)
    k.pragma(text)
    k.location = Location(text, 1)
    k.exit()
    module = Module.of(k)
    again = ptxedsl.parse(str(module))
    assert str(module).isascii()
    assert [instruction.opcode for instruction in again.instructions()] == ["exit"]
    assert again == module


def test_ptxas_reads_escaped_text_as_we_do(ptxas):
    k = Kernel("k")
    k.comment("naïve \\\n nonsense; \r nonsense; \\")
    k.pragma('"; nonsense; .pragma "\\')
    k.location = Location('C:\\données\\"a".py\nnonsense;', 1)
    k.exit()
    assert ptxas.accepts(Module.of(k))


@pytest.mark.parametrize(
    "name", ["a; trap", "a\n", "é", "1a", "", "_", "a b", "a.b", "WARP_SZ", "inlined_at", 7]
)
def test_only_an_identifier_is_a_name(name):
    k = Kernel("k")
    uses = (Kernel, k.pointer, k.dynamic_shared, lambda n: k.shared(n, f32), lambda n: k.extern(n, []))
    for use in uses:
        with pytest.raises(PtxError, match="not a PTX name"):
            use(name)


def test_names_that_skip_the_builder_are_checked_too():
    k = Kernel("k")
    k.place(Label("a: trap; b"))
    with pytest.raises(PtxError, match="not a PTX name"):
        Module.of(k)
    k = Kernel("k")
    k.mov.u32(0, out=Register(u32, "a; trap"))
    with pytest.raises(PtxError, match="not a PTX name"):
        str(Module.of(k))
    with pytest.raises(PtxError, match="does not take"):
        Instruction("ret.uni; trap")


def test_wished_names_never_capture_other_names(ptxas):
    k = Kernel("k")
    k.pointer("%u32_0")
    wishes = ["sum", "sum", "sum1", "sum2", "%tid", "%u32_0", "%u32_1", "k", "%p0"]
    registers = [k.register(u32, name) for name in wishes] + [k.register(u32), k.register(u32)]
    for register in registers:
        k.mov.u32(special.tid.x, out=register)
    text = str(Module.of(k))
    written = [i.operands[0] for i in ptxedsl.parse(text).instructions() if i.opcode == "mov"]
    assert len(set(written)) == len(registers)
    assert {"sum", "sum1", "sum2"} <= {register.name for register in written}
    assert ptxas.accepts(text)


def test_the_machine_code_can_be_read(sass):
    k = Kernel("k")
    at = k.pointer("x")
    k.st.global_.u32(at, k.popc.b32(k.ld.global_.u32(at)))
    assert sass(Module.of(k)).count("POPC") == 1
