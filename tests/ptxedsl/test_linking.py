"""Parsed modules: linking them, calling their functions, and reaching their variables from the host."""

import itertools

import numpy as np
import pytest

from ptxedsl import Kernel, Module, PtxError, b8, f32, parse, s16, special, u32
from ptxedsl.runtime import LaunchError

HEADER = ".version 8.0\n.target sm_75\n.address_size 64\n"
USER = """
.extern .func (.param .b32 r) scale(.param .b32 x);
.extern .global .u32 factor;
.global .u32 secret = 1000;
.func (.reg .b32 r) own() { ld.global.u32 r, [secret]; ret; }
.weak .func (.reg .b32 r) hook() { mov.b32 r, 0; ret; }
.visible .entry main(.param .u64 out) {
    .reg .b64 at; .reg .b32 a, b, c, d;
    ld.param.u64 at, [out];
    { .param .b32 x; .param .b32 r; st.param.b32 [x], 5; call (r), scale, (x); ld.param.b32 a, [r]; }
    call (b), own; call (c), hook; ld.global.u32 d, [factor];
    st.global.v4.u32 [at], {a, b, c, d};
}
"""
LIBRARY = """
.visible .global .u32 factor = 3;
.global .u32 secret = 20;
.global .u64 pointer = secret;
.func (.reg .b32 r) own() { .reg .b64 p; ld.global.u64 p, [pointer]; ld.global.u32 r, [p]; ret; }
.visible .func (.param .b32 r) scale(.param .b32 x) {
    .reg .b32 a, b, c;
    ld.param.b32 a, [x]; ld.global.u32 b, [factor]; call (c), own; mad.lo.u32 a, a, b, c;
    st.param.b32 [r], a; ret;
}
.visible .func (.reg .u32 q, .reg .u32 r) divide(.reg .u32 a, .reg .u32 b) {
    div.u32 q, a, b; rem.u32 r, a, b; ret;
}
.visible .func (.param .align 4 .b8 r[8]) swap(.param .align 4 .b8 x[8]) {
    .reg .b32 a, b;
    ld.param.u16 a, [x]; ld.param.b32 b, [x+4]; st.param.b32 [r], b; st.param.b32 [r+4], a; ret;
}
"""
HOOK = ".visible .func (.reg .b32 r) hook() { mov.b32 r, 7; ret; }"


def result_of(module, name="main"):
    out = np.zeros(4, np.uint32)
    module.load()[name][1, 1](out)
    return out.tolist()


@pytest.mark.parametrize("order", [*itertools.permutations((USER, LIBRARY, HOOK))], ids=lambda order: "")
def test_modules_link_in_any_order_and_keep_their_private_names_apart(order, ptxas):
    linked = Module.of(*(parse(HEADER + text) for text in order))
    assert result_of(linked) == [35, 1000, 7, 3]
    assert parse(str(linked)) == linked
    assert ptxas.accepts(str(linked))


def test_single_functions_link_in_any_order_and_bring_their_variables():
    user = parse(HEADER + ".extern .func f();\n.visible .entry a() { call.uni f; }")
    library = parse(
        HEADER + ".global .u32 calls;\n.visible .func f() { red.global.add.u32 [calls], 1; ret; }"
    )
    for parts in itertools.permutations((user["a"], library["f"])):
        loaded = Module.of(*parts).load()
        loaded["a"][2, 3]()
        assert loaded.read("calls") == 6


def test_a_built_kernel_invokes_parsed_functions(ptxas):
    library, k = parse(HEADER + LIBRARY), Kernel("main")
    k.global_array("secret", u32, [9])
    quotient, rest = k.invoke(library["divide"], k.invoke(library["scale"], 9), 10)
    k.st.global_.v4.u32(k.pointer("out"), (quotient, rest, *k.invoke(library["swap"], (k.mov.u16(1), rest))))
    with pytest.raises(PtxError, match="scale uses own: give"):
        Module.of(k)
    for linked in (Module.of(k, library), Module.of(library, k)):
        assert result_of(linked) == [4, 7, 7, 1]
    assert ptxas.accepts(str(linked))
    with pytest.raises(PtxError, match="struct of 8 bytes"):
        k.invoke(library["swap"], (rest,))
    with pytest.raises(PtxError, match="is a kernel"):
        k.invoke(linked["main"], 0)
    Module.of(k, library)


@pytest.mark.parametrize(
    ("other", "message"),
    [
        (".visible .global .u32 factor;", "factor is defined twice"),
        (".extern .const .u32 factor;", "disagree about factor"),
        (".extern .global .u32 factor[2];", "disagree about factor"),
        (".extern .func scale();", "disagree about scale"),
    ],
)
def test_modules_that_disagree_are_refused(other, message):
    with pytest.raises(PtxError, match=message):
        Module.of(parse(HEADER + LIBRARY), parse(HEADER + other))


def test_the_host_reaches_variables_and_sizes_clusters(either_device):
    k = Kernel("scale")
    weights, totals = k.constant("weights", f32, [1.0, 2.0]), k.global_array("totals", f32, 2)
    k.global_array("raw", b8, 8), k.global_array("short", s16, [-1])
    k.red.global_.add.f32(totals, k.ld.const.f32(weights))
    loaded = Module.of(k).load()
    loaded["scale"][1, 2]()
    loaded.write("weights", [10, 20])
    loaded["scale"][1, 1]()
    assert loaded.read("totals").tolist() == [12, 0]
    assert loaded.read("weights").tolist() == [10, 20]
    loaded.write("raw", np.float32([0.5, 3]))
    assert loaded.read("raw", np.float32).tolist() == [0.5, 3]
    for name, values in (("weights", [1.0]), ("short", [40_000]), ("short", [0.5]), ("short", ["1"])):
        with pytest.raises(LaunchError, match=name):
            loaded.write(name, values)
    assert loaded.read("short") == -1
    with pytest.raises(KeyError, match="use read"):
        loaded["weights"]
    if either_device.native_target.number < 90:
        return

    k = Kernel("ranks", max_cluster_blocks=4)
    block = k.mad.lo.u32(k.mov.u32(special.ctaid.y), 4, k.mov.u32(special.ctaid.x))
    k.st.global_.u32(k.mad.wide.u32(block, 4, k.pointer("out")), k.mov.u32(special.cluster_ctarank))
    launch, out = Module.of(k).load()["ranks"][(4, 2), 1], np.zeros((2, 4), np.uint32)
    for cluster, ranks in (
        (4, [[0, 1, 2, 3]] * 2),
        ((2, 2), [[0, 1, 0, 1], [2, 3, 2, 3]]),
        (None, [[0] * 4] * 2),
    ):
        launch(out, cluster=cluster)
        assert out.tolist() == ranks
    for cluster, message in ((3, "do not divide"), ((4, 2), "can have 4 blocks"), (0, "asks for 0")):
        with pytest.raises(LaunchError, match=message):
            launch(out, cluster=cluster)


def test_while_and_otherwise_if_branch_as_python_does():
    def classify(n):
        steps = 0
        while n > 3:
            n, steps = n - 4, steps + 10
        return (
            steps + (1 if n == 0 else 2 if n < 2 else 3 if n < 3 else 4) + (100 if n < 1 else 200 * (n < 2))
        )

    k = Kernel("classify")
    thread, steps = k.mov.u32(special.tid.x), k.mov.u32(0)
    n = k.mov.u32(thread)
    with k.while_(lambda: k.setp.gt.u32(n, 3)):
        k.sub.u32(n, 4, out=n), k.add.u32(steps, 10, out=steps)
    for first, others, last in ((1, (2, 3), 4), (100, (200,), None)):
        with k.only_if(k.setp.eq.u32(n, 0)):
            k.add.u32(steps, first, out=steps)
        for bound, amount in enumerate(others, 2):
            with k.otherwise_if(lambda bound=bound: k.setp.lt.u32(n, bound)):
                k.add.u32(steps, amount, out=steps)
        if last:
            with k.otherwise():
                k.add.u32(steps, last, out=steps)
    k.st.global_.u32(k.mad.wide.u32(thread, 4, k.pointer("out")), steps)
    with pytest.raises(PtxError, match="takes a function"), k.while_(k.setp.gt.u32(n, 3)):
        pass
    out = np.zeros(32, np.uint32)
    Module.of(k).load()["classify"][1, 32](out)
    assert out.tolist() == [classify(n) for n in range(32)]


def test_a_pass_can_ask_whether_there_is_a_guard():
    module = parse(HEADER + ".visible .entry a() { .reg .pred p; @p ret; @!p ret; ret; }")
    assert [bool(each.guard) for each in module.instructions()] == [True, True, False]
