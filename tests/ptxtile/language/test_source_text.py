"""Kernels that are long or deeply nested, and source files and messages with awkward characters."""

import runpy

import numpy as np
import pytest

import ptxedsl
import ptxtile
import ptxtile.language as tl
from ptxtile.language.context import MAX_NESTING

HEAD = "import ptxtile, ptxtile.language as tl\n"


def kernel_of(lines, folder, helpers=""):
    path = folder / "kernel.py"
    path.write_text(f"{HEAD}{helpers}@ptxtile.jit\ndef k(x, m):\n" + "".join(f" {line}\n" for line in lines))
    return runpy.run_path(str(path))["k"]


def result_of(kernel, m):
    kernel[1,](out := np.full(1, -1, np.int32), m)
    return out[0]


def test_many_early_returns(tmp_path):
    steps = [line for j in range(200) for line in (f"if m == {j + 2}: return", "v += 2", "tl.store(x, v)")]
    kernel = kernel_of(["v = 0", *steps], tmp_path)
    assert [result_of(kernel, m) for m in (2, 3, 10, 11, 12, 201, 999)] == [-1, 2, 16, 18, 20, 398, 400]


def test_many_early_returns_of_values(tmp_path):
    body = "".join(f" if m == {j}: return m * {j}\n" for j in range(200))
    kernel = kernel_of(["tl.store(x, f(m))"], tmp_path, f"@ptxtile.jit\ndef f(m):\n{body} return 7\n")
    assert [result_of(kernel, m) for m in (0, 8, 9, 10, 199, 200)] == [0, 64, 81, 100, 199**2, 7]


def chain(count):
    return [
        "v = 0",
        "if m == 0: v = 5",
        *(f"elif m == {j}: v = {j * j}" for j in range(1, count)),
        "tl.store(x, v)",
    ]


def test_branches_nest_up_to_the_limit(tmp_path):
    assert result_of(kernel_of(chain(MAX_NESTING), tmp_path), MAX_NESTING - 1) == (MAX_NESTING - 1) ** 2


def test_branches_past_the_limit_are_refused(tmp_path):
    with pytest.raises(ptxtile.CompilationError, match=f"deeper than the limit of {MAX_NESTING}"):
        result_of(kernel_of(chain(MAX_NESTING + 1), tmp_path), 3)


def test_long_sums_and_constexpr_chains_are_not_nesting(tmp_path):
    cases = [f"elif {j} == 399: v = {' + '.join(['m'] * (600 if j == 399 else 1))}" for j in range(400)]
    assert result_of(kernel_of(["if False: v = 0", *cases, "tl.store(x, v)"], tmp_path), 3) == 1800


@pytest.mark.parametrize(
    ("start", "indent", "newline", "encoding"),
    [
        ("", "    ", "\r\n", "utf-8"),
        ("", "\t", "\n", "utf-8-sig"),
        ("# coding: latin-1\n", "\t", "\r\n", "latin-1"),
        ("\f\n", " ", "\n", "utf-8"),
    ],
)
def test_the_form_of_a_source_file_does_not_matter(tmp_path, ptxas, start, indent, newline, encoding):
    body = ["'''à\fla\x85carte'''", "for é in range(größe):", f"{indent}pass", "tl.store(où, é * 2)"]
    text = f"{start}{HEAD}@ptxtile.jit\ndef café(où, größe):\n" + "".join(
        f"{indent}{line}\n" for line in body
    )
    path = tmp_path / 'a "b" %s\\ \n é.py'
    path.write_text(text, encoding=encoding, newline=newline)
    kernel = runpy.run_path(str(path))["café"]
    assert result_of(kernel, 22) == 42
    assert ptxas.accepts(kernel.warmup(np.int32, 22).asm["ptx"])


def test_an_index_is_found_under_any_spelling_of_its_name(tmp_path):
    assert result_of(kernel_of(["for µ in range(m): pass", "tl.store(x, µ)"], tmp_path), 5) == 4


@ptxtile.jit
def show(x, TEXT: tl.constexpr):
    tl.device_print(TEXT, tl.load(x))
    tl.device_assert(tl.load(x) > 0, TEXT)


TEXTS = {"a\0b": "a\\x00b", "100% %s %n": "100% %s %n", 'a\n"b"\\': 'a\n"b"\\', "é漢\ud800": "é漢\\ud800"}


@pytest.mark.parametrize("text", TEXTS, ids=ascii)
def test_text_stays_text(text, capsys, emulated):
    show[1,](np.full(1, 4242, np.int32), text)
    assert capsys.readouterr().out == f"pid (0, 0, 0) idx () {TEXTS[text]}: 4242\n"
    with pytest.raises(ptxedsl.KernelFault) as failure:
        show[1,](np.zeros(1, np.int32), text, debug=True)
    assert TEXTS[text] in str(failure.value)


@ptxtile.jit
def last_index(out, earlier, n):
    i = earlier
    for i in range(3, n, 2):
        tl.store(out + 1, i)
    tl.store(out, i)


@pytest.mark.parametrize("earlier", [77, -5, 1 << 40])
@pytest.mark.parametrize("n", [10, 0, -(1 << 40)])
def test_an_empty_loop_leaves_its_index_alone(earlier, n):
    last_index[1,](out := np.zeros(2, np.int64), earlier, n)
    assert out[0] == [earlier, *range(3, n, 2)][-1]


def test_an_index_that_may_still_be_a_tile_cannot_be_read(tmp_path):
    lines = ["i = tl.arange(0, 1)", "tl.store(x + i, 6)", "for i in range(m): tl.store(x, i)"]
    assert result_of(kernel_of(lines, tmp_path), 0) == 6
    with pytest.raises(ptxtile.CompilationError, match="a loop that may never run"):
        result_of(kernel_of([*lines, "tl.store(x, i)"], tmp_path), 0)


def test_a_kernel_named_like_the_function_that_prints(capsys, emulated):
    @ptxtile.jit
    def vprintf(x):
        tl.device_print("value", tl.load(x))

    vprintf[1,](np.full(1, 4242, np.int32))
    assert "4242" in capsys.readouterr().out
