"""Every mistake is reported at the user's line, with its cause."""

import linecache
import textwrap

import numpy as np
import pytest

import ptxtile
import ptxtile.language as tl
from ptxtile.diagnostics import CompileTimeAssertionFailure
from ptxtile.language.extra import libdevice

HEAD = """\
@ptxtile.jit
def uneven(n):
    if n > 0:
        return 1
    return 1.0
@ptxtile.jit
def forever(n):
    return forever(n)
@ptxtile.jit
def doubling(N):
    if N:
        doubling(N - 1)
        doubling(N - 1)
@ptxtile.jit
def widening(a, b):
    return a.to(tl.float64)
@ptxtile.jit
def loud(a, b):
    print("a", a)
    return a
@ptxtile.jit
def clear(x):
    x[0] = 0
@ptxtile.jit
def bump(t, n):
    if n > 0:
        t[0] += 1
@ptxtile.jit
def kernel(p, fixed: tl.const, n, N: tl.constexpr):
    i = tl.arange(0, 8); x = tl.load(p + i); m = x[:, None] + tl.zeros([8, 4], tl.float32)
"""


def refusal(body, error=ptxtile.CompilationError):
    text, file = HEAD + textwrap.indent(body, "    ") + "\n", f"<{len(linecache.cache)}>"
    linecache.cache[file] = (len(text), None, text.splitlines(True), file)
    names = {"ptxtile": ptxtile, "tl": tl, "libdevice": libdevice, "PLAIN": 3, "plain": lambda: 0}
    names["ARRAY"] = np.zeros(4)
    exec(compile(text, file, "exec"), names)
    with pytest.raises(error) as caught:
        names["kernel"].warmup(np.zeros(8, np.float32), np.zeros(8, np.int32), 5, 4, grid=(1,))
    return caught.value


# (the code, the part that the carets mark, the cause)
MISTAKES = [
    ("y = x + tl.arange(0, 4)", "x + tl.arange(0, 4)", "cannot broadcast a 8-element tile with a 4-element"),
    ("y = tl.dot(m, m)", "tl.dot(m, m)", "the inner sizes are 4 and 8"),
    ("tl.dot(m, m.T.to(tl.float16))", None, "cannot multiply fp32 by fp16"),
    ("tl.dot(m, m.T, m)", None, "the accumulator must be a 8×8 tile of fp32"),
    ("tl.dot(m, m.T, out_dtype=tl.bfloat16)", None, "cannot give bfloat16"),
    ("tl.dot(m, m.T, input_precision='ieee', allow_tf32=True)", None, "not both"),
    ("tl.dot(m, m.T, input_precision='fast')", None, "cannot be 'fast'"),
    ("x // 2", None, "// takes integers"),
    ("x & 1", None, "& takes integers"),
    ("i ** -1", None, "negative power"),
    ("p ** p", None, "cannot take pointers"),
    ("x @ x", None, "tl.dot"),
    ("i.to(tl.int8) + 300", None, "300 does not fit in int8"),
    ("i.to(tl.uint32) + -1", None, "-1 does not fit in uint32"),
    ("i.to(tl.uint32) // i", None, "only one is signed"),
    ("x.to(tl.float8e5) * x.to(tl.float8e5)", None, "cannot take fp8e5"),
    ("i.to(tl.float8e5)", None, "cannot convert int32 to fp8e5"),
    ("x.to(tl.float8e4b8)", None, "no values of type"),
    ("x.to(tl.int8, bitcast=True)", None, "widths differ"),
    ("x.to(tl.float64, fp_downcast_rounding='rtz')", None, "for narrowing a float"),
    ("x.to('float16')", None, "expected a type"),
    ("p.to(tl.int32)", None, "64-bit integers"),
    ("i < p", None, "read it with tl.load"),
    ("tl.cdiv(N, 0)", None, "cannot divide by 0"),
    ("tl.pointer_type(3)", None, "points at a scalar type"),
    ("tl.lookup([0.5], i, tl.int32)", None, "cannot be held as int32"),
    ("p + p", None, "a pointer moves by an integer"),
    ("p + 0.5", None, "a pointer moves by an integer"),
    ("x + None", None, "not None"),
    ("y = 1 << 70", "1 << 70", "does not fit in 64"),
    ("tl.exp(i)", None, "takes floats, not int32"),
    ("libdevice.nextafter(x.to(tl.float16), 1.0)", None, "not (fp16, fp32)"),
    ("tl.clamp(i, 0, 1)", None, "takes floats"),
    ("libdevice.pow(x, x.to(tl.float64))", None, "not (fp32, fp64)"),
    ("n and n", None, "takes bools"),
    ("tl.load(x)", None, "needs a pointer"),
    ("tl.load(p + i, other=0)", None, "has no mask"),
    ("tl.load(p + i, mask=i)", None, "a mask must be bool"),
    ("tl.load(p, i < 3)", None, "the mask is a 8-element tile"),
    ("tl.load(p, cache_modifier='.wb')", None, "cache_modifier cannot be"),
    ("tl.load(p, masks=True)", None, "unexpected keyword argument 'masks'"),
    ("tl.store(p + i)", None, "missing a required argument: 'value'"),
    ("tl.store(p + i, m[:, :, None].trans(2, 1, 0))", None, "does not broadcast to shape [8]"),
    ("tl.store(fixed, 1)", None, "tl.const"),
    ("tl.atomic_and(p, 1)", None, "cannot act on fp32"),
    ("tl.make_block_ptr(p, [8], [1], [n.to(tl.int64)], [8], [0])", None, "32 bits wide"),
    ("tl.store(tl.make_block_ptr(p, [8], [1], [0], [8], [0]), i)", None, "cannot store int32"),
    ("tl.make_tensor_descriptor(p, [8], [n], [8])", None, "last stride must be 1"),
    ("b = tl.make_block_ptr(p, [8], [1], [0], [8], [0])\nb.advance([1])", "b.advance([1])", "is not used"),
    ("tl.arange(0, n)", None, "must be known at compile time"),
    ("size = 8 + n\ntl.zeros([size], tl.int32)", "tl.zeros([size], tl.int32)", "tl.constexpr"),
    ("h = 2\nfor k in range(n):\n    y = x[h:]\n    h += 1", "x[h:]", "must be known at compile time"),
    ("tl.arange(4, 4)", None, "is empty"),
    ("tl.arange(0, N / 2)", None, "must be an integer"),
    ("tl.program_id(3)", None, "cannot be 3"),
    ("x.reshape(3, 3)", None, "the number of elements differs"),
    ("m.permute(0, 0)", None, "each axis"),
    ("tl.sum(x, 1)", None, "there is no axis 1"),
    ("tl.split(m)", None, "must have length 2"),
    ("x[8]", None, "out of range for an axis of length 8"),
    ("x[0, 0]", None, "fewer axes"),
    ("x[5:2]", None, "is empty"),
    ("x[::0]", None, "cannot be 0"),
    ("x[n:]", None, "a bound of a slice must be known at compile time"),
    ("x[i]", None, "tl.gather"),
    ("x[n > 0]", None, "not by a run-time int1"),
    ("m[..., 0, ...]", None, "only one `...`"),
    ("x[:2] = x", "x[:2]", "cannot broadcast"),
    ("clear(x)", "x", "return it to the caller"),
    ("t = (x, x)\nt[0] = x", "t[0]", "cannot assign to an item of a tuple"),
    ("t = [x]\nt[1] = x", "t[1]", "IndexError"),
    ("t = [x]\nt[n] = x", "t[n]", "must be known at compile time"),
    ("(x,).append(x)", "(x,).append", "Only a list that the kernel made"),
    ("t = [x]\nfor k in range(n):\n    t.append(x)", "for k in range(n):", "length cannot change"),
    ("t = [x, x]\nfor y in t:\n    t[1] = y + 1", "t", "yet to reach"),
    ("t = [x]\nu = t if n > 0 else [x + 1]\nu[0] = x", "u[0]", "decided at run time"),
    ("t = [x]\nbump(t, n)\ny = t", "t", "Return the list"),
    ("(lambda a: a)(1, 2)", None, "too many positional arguments"),
    ("tl.reduce(x, 0, lambda a, b: a + x)", None, "expected a single value"),
    ("x in m", None, "cannot look for"),
    ("sum(x)", None, "use the `tl` function"),
    ("tl.aggregate_replace(x, a=1)", None, "@aggregate"),
    ("(1, 2)[2]", None, "IndexError"),
    ("N // 0", None, "ZeroDivisionError"),
    ("tl.reduce(x, 0, widening)", None, "must return fp32, but it returns fp64"),
    ("tl.reduce(x, 0, loud)", 'print("a", a)', "cannot use memory, tiles or printing"),
    ("3**10**9", None, "limit of 65,536"),
    ("1 << 10**11", None, "limit of 65,536"),
    ("(x,) * 10**9", None, "limit of 65,536"),
    ("tl.inline_asm_elementwise('', '=r,0,0', [1, 2], tl.int32, True, 1)", None, "tied to the result $0"),
    ("tl.inline_asm_elementwise('', '=r,n', [x], tl.int32, True, 1)", None, "known at compile time"),
    ("tl.inline_asm_elementwise('', '=r', [x], tl.int32, True, 1)", None, "the arguments fill 1"),
    ("tl.inline_asm_elementwise('add.f32 $0, $1;', '=r,r', [x], tl.int32, False, 1)", None, "add.f32"),
    ("y = tl.aragne(0, 4)", "tl.aragne", "Did you mean `arange`?"),
    ("y = fixd", "fixd", "Did you mean `fixed`?"),
    ("y = ARRAY", "ARRAY", "Pass it as an argument"),
    ("if n > 0:\n    PLAIN = 1\ny = PLAIN", "PLAIN", "has no value here"),
    ("plain()", "plain", "ordinary Python function"),
    ("sorted(x)", "sorted", "not supported"),
    ("uneven()", None, "missing a required argument: 'n'"),
    ("uneven(n)", "n > 0", "what the function returns is a run-time int32 on one path"),
    ("if x > 0:\n    pass", "x > 0", "must be a single value"),
    ("if n > 0:\n    x = m", "n > 0", "`x` is a 8×4 tile of fp32 on one path"),
    ("if n > 0:\n    y = 1\nz = y", "y", "`y` has no value here"),
    ("y = 1 if n > 0 else 1.0", "1 if n > 0 else 1.0", "on one path"),
    ("acc = 0.0\nfor k in range(n):\n    acc += x", "acc", "before the loop, but becomes a 8-element tile"),
    ("for k in range(n):\n    N += 1", "N", "cannot change in a run-time loop"),
    ("for k in range(n):\n    y = 1\nz = y", "y", "has no value here"),
    ("while n > 0:\n    y = 1\nz = y", "y", "has no value here"),
    ("for k in range(0, n, 0):\n    pass", "range(0, n, 0)", "cannot be 0"),
    ("for k in range(0.5):\n    pass", "range(0.5)", "must be integers"),
    ("for k in x:\n    pass", "x", "expected a range or a tuple"),
    ("for k in range(n):\n    x = m\n    if k: break\n    x = m[:, 0]", "x", "After a `break` or `continue`"),
    ("for k in range(4):\n    if k == n: break\n    y = k\nz = y", "y", "has no value here"),
    ("try:\n    pass\nfinally:\n    pass", "try:", "`try` is not supported"),
    ("def inner(): pass", None, "nested `def`"),
    ("x.shape = 1", "x.shape", "tl.aggregate_replace"),
    ("a, b = x", "a, b", "cannot unpack"),
    ("N: tl.constexpr = 5", "N", "set only once"),
    ("raise ValueError('no')", None, "is reached"),
    ("tl.static_assert(n > 0)", None, "must be known at compile time"),
    ("tl.zeros([1 << 20, 1 << 20], tl.int8)", None, "limit of 1,048,576 elements"),
    ("y = tl.arange(0, 2048)\ny[:, None] + y", "y[:, None] + y", "limit of 1,048,576 elements"),
    ("for k in tl.static_range(10**30):\n    pass", "tl.static_range(10**30)", "limit of 8,192"),
    (
        "for j in tl.static_range(99):\n  for k in tl.static_range(98): pass",
        "tl.static_range(98)",
        "limit of 8,192",
    ),
    ("forever(n)", None, "limit of 48"),
    ("doubling(40)", "", "one call of doubling leads to more of them than the limit of 2,048"),
    ("for k in tl.static_range(99): doubling(9)", "", "limit of 50,000 statements"),
    ("y = " + "-" * 2500 + "n", "", "nested too deeply"),
]


@pytest.mark.parametrize(("code", "marked", "cause"), MISTAKES, ids=[code[:40] for code, _, _ in MISTAKES])
def test_mistake(code, marked, cause):
    error = refusal(code)
    assert cause in str(error)
    line, carets = str(error).splitlines()[1:3]
    if marked != "":
        assert line[carets.index("^") : len(carets)] == (marked or code)


def test_an_error_shows_the_chain_of_calls():
    error = refusal("é = 'ü漢'; y = widening(é, 0)")
    assert (error.line, error.column) == (16, 12)
    assert str(error).replace(error.file, "file").splitlines() == [
        "file:16:12: 'ü漢' has no attribute `to`",
        "    return a.to(tl.float64)",
        "           ^^^^",
        "called from file:31:19",
        "    é = 'ü漢'; y = widening(é, 0)",
        "                   ^^^^^^^^^^^^^^",
    ]


def test_a_failed_static_assertion_has_its_own_class():
    assert "N is 4" in str(refusal("tl.static_assert(N > 4, f'N is {N}')", CompileTimeAssertionFailure))


def test_the_language_is_for_kernels_only():
    with pytest.raises(RuntimeError, match="inside a jit function"):
        tl.arange(0, 4)


def test_a_function_without_source_is_refused():
    names = {}
    exec("def kernel(p): pass", names)
    with pytest.raises(ptxtile.CompilationError, match="cannot be read"):
        ptxtile.jit(names["kernel"]).warmup(np.zeros(1), grid=(1,))
