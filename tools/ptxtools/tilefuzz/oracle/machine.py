"""Runs a kernel's statements for every program of a grid."""

from __future__ import annotations

import contextlib
import math
import re
from collections.abc import Iterator
from typing import Any, Final

import attrs
import numpy as np

from ptxtools.tilefuzz.oracle.accesses import Language, Window
from ptxtools.tilefuzz.oracle.memory import Memory
from ptxtools.tilefuzz.oracle.numbers import Undefined, require
from ptxtools.tilefuzz.oracle.overflows import Verdicts
from ptxtools.tilefuzz.oracle.tiles import RULES, Rules, as_tile
from ptxtools.tilefuzz.program import HELPERS, Argument, Array, Descriptor, Program

_MOST_BRANCHES: Final = 20_000
_HELPERS: Final = compile("\n".join(HELPERS.values()), "helpers", "exec")
State = tuple[dict[int, dict[str, Any]], Memory]


class _Return(Exception):
    pass


class Machine:
    """Programs cannot see one another's work, so each statement may run in all before the next."""

    def __init__(self, program: Program) -> None:
        self.tl = Language(program.grid)
        options = program.options
        self.rules = Rules(options.get("enable_fp_fusion", True), program.wide, options.get("debug", False))
        self.globals: dict[str, Any] = {"tl": self.tl, "range": self.tl.range, "_Return": _Return}
        self.scopes: dict[int, dict[str, Any]] = {number: {} for number in range(math.prod(program.grid))}
        exec(_HELPERS, self.globals)
        for name, argument in program.arguments.items():
            self.bind(name, argument)

    @contextlib.contextmanager
    def _running(self) -> Iterator[None]:
        token, self.rules.branches_left = RULES.set(self.rules), _MOST_BRANCHES
        try:
            with np.errstate(all="ignore"):
                yield
        finally:
            RULES.reset(token)

    def bind(self, name: str, argument: Argument) -> None:
        if isinstance(argument, Descriptor):
            base = self.tl.memory.pointer(argument.array)
            value: Any = Window(self.tl, base, argument.shape, argument.strides, (), argument.block_shape)
        else:
            value = self.tl.memory.pointer(argument) if isinstance(argument, Array) else as_tile(argument)
        self.globals[name] = value

    def execute(self, text: str) -> None:
        text = re.sub(r"^( *)return$", r"\1raise _Return", text, flags=re.MULTILINE)
        # An atomic whose result nobody reads may meet others at one address.
        text = re.sub(r"^( *)tl\.atomic_", r"\1tl.unread_", text, flags=re.MULTILINE)
        code = compile(text, "kernel", "exec")
        with self._running():
            for number, scope in list(self.scopes.items()):
                self.tl.program, self.rules.has_dot = number, scope.get("has a dot", False)
                self.rules.verdicts = attrs.evolve(scope.get("its verdicts") or Verdicts())
                try:
                    exec(code, self.globals, scope)
                    scope["has a dot"], scope["its verdicts"] = self.rules.has_dot, self.rules.verdicts
                except _Return:
                    del self.scopes[number]
                except NameError as error:
                    raise Undefined(str(error)) from None
        require(self.scopes, "every program has returned")

    def values(self, name: str) -> list[Any]:
        """A variable, in each program that is still running."""
        return [scope[name] for scope in self.scopes.values()]

    def save(self) -> State:
        scopes = {number: dict(scope) for number, scope in self.scopes.items()}
        return scopes, self.tl.memory.copy()

    def restore(self, state: State) -> None:
        self.scopes, self.tl.memory = state


def final_memory(program: Program) -> Memory:
    machine = Machine(program)
    machine.execute(program.body)
    return machine.tl.memory
