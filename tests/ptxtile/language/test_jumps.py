"""`break`, `continue`, `return` and `else` in loops, against Python itself."""

import random
import textwrap
import types

import numpy as np
import pytest

import ptxtile
import ptxtile.language as tl
from tests.support.kernel_text import functions_from

IN_PYTHON = {
    "ptxtile": types.SimpleNamespace(jit=lambda f: f),
    "tl": types.SimpleNamespace(static_range=range),
}
PROGRAMS = 12


def check(body):
    """The body is that of a helper of `n`, which returns an integer."""
    text = f"@ptxtile.jit\ndef helper(n):\n{textwrap.indent(textwrap.dedent(body), '    ')}\n"
    expected = list(map(functions_from(text, **IN_PYTHON)["helper"], range(PROGRAMS)))
    text += "@ptxtile.jit\ndef kernel(out):\n    tl.store(out + tl.program_id(0), helper(tl.program_id(0)))\n"
    out = np.full(PROGRAMS, -77, np.int32)
    functions_from(text)["kernel"][(PROGRAMS,)](out)
    assert out.tolist() == expected, text


def random_block(rng, depth, indices):
    lines = []
    for _ in range(rng.randint(1, 3)):
        term = rng.choice(["n", "a", "b", *indices])
        test = f"({term} + {rng.choice(['n', 'a', '1'])}) % {rng.randint(2, 5)} == 0"
        jump = rng.choice(["break", "continue", "break", "continue", "return a - b"][4 * (not indices) :])
        kind = rng.choice(["set", "jump", *["if", "loop", "loop"] * (depth > 0)])
        index = f"k{rng.randrange(10**6)}"
        if kind == "jump":
            lines += [f"if {test}:", f"    b = (b + {term}) % 1009", f"    {jump}"]
        elif kind == "if":
            lines += [f"if {test}:", *indented(random_block(rng, depth - 1, indices))]
            lines += ["else:", *indented([*random_block(rng, depth - 1, indices), jump])]
        elif kind == "loop":
            lines += rng.choice(
                [
                    [f"for {index} in range(n):"],
                    [f"for {index} in range(n + 5, 2, -3):"],
                    [f"for {index} in range(1, 9, n + 1):"],
                    [f"for {index} in tl.static_range(3):"],
                    [f"{index} = 0", f"while {index} < n:", f"    {index} += 2"],
                ]
            )
            lines += indented(random_block(rng, depth - 1, [*indices, index]))
            lines += ["else:", *indented(random_block(rng, 0, indices))] * (rng.random() < 0.3)
        lines.append(f"a = (a * 3 + {term}) % 1009")
    return lines


def indented(lines):
    return [f"    {line}" for line in lines]


@pytest.mark.parametrize("seed", range(24))
def test_random_jumps(seed):
    check("\n".join(["a = 1", "b = 2", *random_block(random.Random(seed), 3, []), "return a * 1009 + b"]))


BODIES = {
    "the index after a break": "for k in range(2, 20):\n  if k * k > n * 9: break\nreturn k",
    "an unrolled index": "for k in tl.static_range(5):\n  if k * 2 > n: break\nreturn k",
    "a constexpr break": "for k in tl.static_range(5):\n  if k == 3: break\n  n += (1, 2, 3)[k]\nreturn n",
    "only a return ends it": "while True:\n  n += 3\n  if n % 5 == 0: return n",
    "a name from an endless loop": "while True:\n  y = n * n\n  if y > 50: break\n  n += 1\nreturn y",
    "a name from a loop that must run": "for k in range(3):\n  y = n + k\nreturn y",
    "a name from a while": "k = 0\nwhile k < 3:\n  y = n + k\n  k += 1\nreturn y",
    "a name from a named range": "m = 2\nfor k in range(m):\n  y = n + k\nreturn y",
    "a name from nested loops": "for k in range(3):\n  for j in range(2):\n    y = n * j + k\nreturn y",
    "that name in a later loop": "for k in range(3):\n  y = k\nfor k in range(n):\n  y += k\nreturn y",
    "a loop that always returns": "for k in range(2, 4):\n  return n + k",
    "a search": "for k in range(n):\n  if k * 3 == n: return k\nelse:\n  return -1",
    "a tuple": "f = 0\nfor k, f in enumerate((3, 5, 7)):\n  if n % f == 1: break\nreturn k * 10 + f",
    "no wrapping": "for k in range(2**31 - 8, 2**31 - 1, 4):\n  n += 1\n  if n > 9: break\nreturn n",
    "a run-time step": "a = 0\nfor k in range(9, 0, -n - 1):\n  a += k\n  if a > 20: break\nreturn a",
    "one pair of names for two loops": """
        for i, f in enumerate((3, 5)):
            n += i * f
        for _ in range(2):
            for i, f in zip((n, 1), (2, 3)):
                n += i * f
        return n
    """,
    "a list": "t = [n, 1]\nfor k in range(9):\n  t[1] += t[0]\n  if t[1] > 20: break\nreturn t[1]",
    "enumerate": "for i, k in enumerate(range(2, n, 3), 1):\n  if k == 5: continue\n  n += i * k\nreturn n",
    "reversed": "a = 0\nfor k in reversed(range(2, n, 3)):\n  a = a * 13 + k\nreturn a",
    "reversed twice": "a = 0\nfor k in reversed(range(n, 3, -2)):\n  a = a * 13 + k\nreturn a",
}


@pytest.mark.parametrize("name", BODIES)
def test_loop(name):
    check(BODIES[name])


def test_the_test_of_a_while_is_not_evaluated_after_a_break():
    @ptxtile.jit
    def count(counter):
        while tl.atomic_add(counter, 1) < 100:
            if tl.load(counter) == 3:
                break

    counter = np.zeros(1, np.int32)
    count[(1,)](counter)
    assert counter[0] == 3


def test_a_loop_of_dots_skips_and_stops():
    @ptxtile.jit
    def some_products(a, actions, out, n):
        at = tl.arange(0, 64)[:, None] * 64 + tl.arange(0, 64)
        total = tl.zeros((64, 64), tl.float32)
        for k in range(n):
            action = tl.load(actions + k)
            if action == 1:
                continue
            if action == 2:
                break
            if action == 3:
                return
            tile = tl.load(a + k * 4096 + at)
            total = tl.dot(tile, tile, total)
        tl.store(out + at, total)

    a = np.random.default_rng(0).integers(-3, 3, (5, 64, 64)).astype(np.float16)
    for actions, taken in (([0, 1, 0, 2, 0], [0, 2]), ([0, 3, 0, 0, 0], [])):
        out = np.zeros((64, 64), np.float32)
        some_products[(1,)](a, np.int32(actions), out, 5)
        np.testing.assert_array_equal(out, (a.astype("f4") @ a.astype("f4"))[taken].sum(0))


def test_a_jump_that_a_constexpr_rules_out_costs_nothing():
    def ptx(jump):
        text = f"@ptxtile.jit\ndef f(p, n):\n  for k in range(n):\n    if 0: {jump}\n    tl.store(p + k, k)\n"
        code = functions_from(text)["f"].warmup(np.int32, 5, grid=(1,)).asm["ptx"]
        return [line for line in code.splitlines() if ".file" not in line]

    assert ptx("break") == ptx("continue") == ptx("return") == ptx("pass")
