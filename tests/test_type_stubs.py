"""Type checkers accept the manual and every form of instruction, and flag mistakes.

pyright runs too, where it is installed.
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from ptxedsl import Address, FloatLiteral, Register
from ptxedsl.chains import attribute_of
from ptxedsl.isa.match import Role
from ptxedsl.strategies.sampling import draw_instruction, forms_by_opcode

ROOT = Path(__file__).parents[1]
PAGES = ("writing-ptx", "reading-ptx", "fuzzing-ptx", "emulator", "tile-language", "launching", "kernels")
LENIENT = "# mypy: allow-untyped-defs, allow-untyped-calls, allow-untyped-decorators, allow-incomplete-defs\n"
MISTAKES = """
import ptxtile
import ptxtile.language as tl
from ptxedsl import Kernel, f32, special
k = Kernel("k")
x, by, at = k.pointer("x"), k.parameter("by", f32), k.mov.u32(k.shared("s", f32, 64))
first, second = k.ld.global_.v2.f32(k.mad.wide.u32(k.mov.u32(special.tid.x), 4, x))
k.st.shared.f32(at, k.mul.f32(first, by), when=~k.setp.lt.f32(second, 0.5))
k.atom.shared.add.u32(at, 1)
k.fma.f32.rn(by, by, by), k.setp.u32.lt(at, 1), k.ld.f32.shared(at), k.setp["lt", f32](by, by)
k.ld.global_.f32(at)  # wrong
k.ld.global_.f32(by)  # wrong
k.mul.f32(x, by)  # wrong
k.add.f32(by, by, out=x)  # wrong
k.selp.f32(by, by, at)  # wrong
k.add.f33(by, by)  # wrong
k.add.f32.rnn(by, by)  # wrong
k.ad.f32(by, by)  # wrong
k.mul.u32(at, at)  # wrong
k.add.f32(by, by, when=at)  # wrong
k.only_if(at)  # wrong
tl.load, tl.float32, tl.math.exp, tl.extra.cuda.libdevice.erf, ptxtile.jit
tl.laod  # wrong
tl.math.epx  # wrong
tl.extra.cuda.libdevice.erff  # wrong
ptxtile.jti  # wrong
"""


def source_of(operand):
    if isinstance(operand, Address) and isinstance(operand.base, Register):
        return source_of(operand.base)
    if isinstance(operand, tuple):
        return f"({', '.join(map(source_of, operand))},)"
    if isinstance(operand, Register):
        return f"r_{operand.type.name}"
    if isinstance(operand, int | FloatLiteral):
        return repr(getattr(operand, "value", operand))
    return f"cast(operands.{type(operand).__name__}, ...)"


def every_form(variants):
    lines, random = [], Random(0)
    for forms in forms_by_opcode(None).values():
        for instruction in (draw_instruction(random, form, odd=False) for form in forms * variants):
            sources = [source_of(each) for each in instruction.operands]
            if sources and instruction.uses[0].role is Role.WRITE and instruction.opcode != "call":
                sources = [*sources[1:], f"out={sources[0]}"]
            chain = ".".join(map(attribute_of, instruction.mnemonic.split(".")))
            lines.append(f"k.{chain}({', '.join(sources)})")
    types = sorted(set(re.findall(r"\br_(\w+)", " ".join(lines))))
    header = [
        "from typing import cast",
        "import ptxedsl",
        "from ptxedsl import operands",
        'k = ptxedsl.Kernel("k")',
    ]
    header += [f"r_{name} = k.register(ptxedsl.{name})" for name in types]
    # Short functions, since pyright gives up on a long one.
    body = [
        f"def part_{n}() -> None:\n    {line}" if n % 20 == 0 else f"    {line}"
        for n, line in enumerate(lines)
    ]
    return "\n".join(header + body)


def write_programs(folder, variants=1):
    programs = {"mistakes": MISTAKES, "forms": every_form(variants)}
    programs |= {
        name: (ROOT / f"examples/{name}.py").read_text("utf-8") for name in ("naive_matmul", "hopper_matmul")
    }
    for page in PAGES:
        for block in re.findall(
            r"(?ms)^```python\n(.*?)^```$", (ROOT / f"docs/{page}.md").read_text("utf-8")
        ):
            if re.search(r"(?m)^(import|from) ", block):
                name = f"{page.replace('-', '_')}_{len(programs)}"
            block = re.sub(r"(?m)^(try:\n    k\..*)$", r"\1  # type: ignore", block)  # a mistake on show
            # NumPy's stubs are not under test, and they object to a name that is reused for another shape.
            block = block.replace("import numpy as np", "from typing import Any; np: Any = ...")
            programs[name] = programs.get(name, "") + block
    for name, text in programs.items():
        (folder / f"{name}.py").write_text(LENIENT + text, "utf-8")


@pytest.mark.parametrize("checker", ["mypy", "pyright"])
def test_a_checker_flags_just_the_mistakes(checker, tmp_path):
    if checker == "mypy":
        pytest.importorskip("mypy")
        command = [sys.executable, "-m", "mypy", "--follow-imports=normal"]
    else:
        command = [
            shutil.which("pyright") or pytest.skip("pyright is not installed"),
            "--pythonpath",
            sys.executable,
        ]
    write_programs(tmp_path)
    checked = subprocess.run([*command, tmp_path], cwd=ROOT, capture_output=True, text=True)
    found = re.findall(rf"{re.escape(tmp_path.name)}.(\w+)\.py:(\d+)[:\d]*(?: -)? error", checked.stdout)
    wrong = {("mistakes", str(n)) for n, line in enumerate(MISTAKES.split("\n"), 2) if "# wrong" in line}
    assert set(found) == wrong, checked.stdout
