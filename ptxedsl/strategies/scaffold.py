"""A module round loose statements: it declares whichever of a fixed stock of names they use.

`%f32_7` is a `.f32` register, and so for every type; `%v2f32_0` is a vector register.
"""

from __future__ import annotations

import functools
import re
from collections.abc import Sequence
from typing import Any

import attrs

from ptxedsl.isa.agreement import REGISTER_TYPES
from ptxedsl.module import parse
from ptxedsl.operands import Register, VectorRegister
from ptxedsl.targets import LATEST, Target, Version, version_text
from ptxedsl.types import Type

REGISTERS_OF_A_TYPE = 160

_AT_MODULE_SCOPE = {
    "global_array": ".global .align 16 .b32 global_array[64];",
    "shared_array": ".shared .align 16 .b32 shared_array[64];",
    "const_array": ".const .align 16 .b32 const_array[64];",
    "texture": ".global .texref texture;",
    "surface": ".global .surfref surface;",
    "nullary": ".func nullary() { ret; }",
    "binary": ".func (.reg .b32 d) binary(.reg .b32 a, .reg .f64 b) { mov.b32 d, a; ret; }",
}
_IN_THE_KERNEL = {
    "local_array": ".local .align 16 .b32 local_array[64];",
    "labels": "labels: .branchtargets end;",
    "prototype": "prototype: .callprototype (.reg .b32 _) _ (.reg .b32 _, .reg .f64 _);",
    **{f"%{t.name}_": f".reg {t} %{t.name}_<{REGISTERS_OF_A_TYPE}>;" for t in REGISTER_TYPES},
    **{f"%v{n}{t}_": f".reg .v{n} .{t} %v{n}{t}_<2>;" for n in (2, 4) for t in ("u32", "f32", "b16")},
}
_STEM = re.compile(r"%\w+_|\w+")


@attrs.frozen
class Candidate:
    """Statements to be judged, with the header to judge them under."""

    statements: tuple[str, ...]
    target: Target
    version: Version = LATEST
    directives: str = ""

    @property
    def text(self) -> str:
        return "\n".join(
            [*self._opening(), *(f"\t{line}" for line in self.statements), "end:", "\tret;", "}", ""]
        )

    def line_of(self, index: int) -> int:
        """Where in `text` a statement stands, if each before it is one line."""
        return len(self._opening()) + index + 1

    def _opening(self) -> list[str]:
        used = set(_STEM.findall(" ".join(self.statements)))
        return [
            f".version {version_text(self.version)}",
            f".target {self.target}",
            ".address_size 64",
            *(line for name, line in _AT_MODULE_SCOPE.items() if name in used),
            f".visible .entry kernel(.param .align 16 .b32 param_array[16]) {self.directives}".rstrip(),
            "{",
            *(f"\t{line}" for name, line in _IN_THE_KERNEL.items() if name in used),
        ]


@functools.cache
def symbols() -> dict[str, Any]:
    """The stock's variables, functions and labels, by name."""
    mention = f"// {' '.join([*_AT_MODULE_SCOPE, *_IN_THE_KERNEL])}"
    module = parse(Candidate((mention,), Target.parse("sm_90")).text)
    kernel = module["kernel"]
    named: list[Any] = [*module.variables.values(), *kernel.parameters, *kernel.others]
    named += [function.signature for function in module.functions.values()]
    return {thing.name: thing for thing in named if getattr(thing, "name", None)}


@functools.cache
def register(type: Type, number: int) -> Register:
    return Register(type, f"%{type.name}_{number % REGISTERS_OF_A_TYPE}")


@functools.cache
def vector_registers() -> Sequence[VectorRegister]:
    declared = [d for name, d in symbols().items() if name.startswith("%v")]
    return [VectorRegister(d.type, d.vector, f"{d.name}0") for d in declared]
