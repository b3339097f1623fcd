"""Runs a kernel's statements for every program of a grid."""

from __future__ import annotations

import ast
import functools
import math
import re
from collections.abc import Callable
from types import CodeType, SimpleNamespace
from typing import Any, Final

import attrs
import numpy as np

from ptxtile.interpreter import FUNCTIONS, blocks
from ptxtile.interpreter.errors import Stop
from ptxtile.interpreter.numbers import literal
from ptxtile.interpreter.overflows import Overflowed
from ptxtile.interpreter.python_rules import BUILTINS
from ptxtile.interpreter.state import RUNNING, Running
from ptxtile.interpreter.syntax import Rewriter
from ptxtile.interpreter.tiles import Tile
from ptxtile.language import dtypes
from ptxtile.language.constants import aggregate
from ptxtools.tilefuzz.oracle.accesses import Accesses
from ptxtools.tilefuzz.oracle.functions import inline_asm_elementwise
from ptxtools.tilefuzz.oracle.memory import Memory
from ptxtools.tilefuzz.oracle.numbers import (
    FLOAT32,
    INT32,
    INT64,
    TYPES,
    Data,
    Type,
    Undefined,
    held,
    require,
)
from ptxtools.tilefuzz.oracle.refusals import Refusals, Verdicts
from ptxtools.tilefuzz.program import GLOBALS, HELPERS, Argument, Array, Descriptor, Program

_MOST_BRANCHES: Final = 20_000
State = tuple[dict[int, dict[str, Any]], Memory]


class _Return(Exception):
    pass


@attrs.frozen
class Value:
    """A variable, as the generator looks at it."""

    tile: Tile

    @property
    def dtype(self) -> Type:
        return self.tile.element

    @property
    def shape(self) -> tuple[int, ...]:
        return self.tile.shape

    @property
    def data(self) -> Data:
        with np.errstate(all="ignore"):
            return held(self.tile.data, self.dtype)

    @property
    def wide(self) -> Overflowed | None:
        return self.tile.wide


def _unread(atomic: Callable[..., Any]) -> Callable[..., None]:
    """An atomic whose result nobody reads may meet others at one address."""

    def call(*args: Any, **kwargs: Any) -> None:
        accesses: Any = RUNNING.get().memory
        accesses.is_unread = True
        try:
            atomic(*args, **kwargs)
        finally:
            accesses.is_unread = False

    return call


_TL: Final = SimpleNamespace(
    **{**FUNCTIONS, "device_print": lambda *_: require(False, "what is printed cannot be compared")},
    **{f"unread_{name}": _unread(each) for name, each in FUNCTIONS.items() if name.startswith("atomic_")},
    **{name: each.dtype for name, each in TYPES.items()},
    pointer_type=dtypes.pointer_type,
    inline_asm_elementwise=inline_asm_elementwise,
    extra=SimpleNamespace(cuda=SimpleNamespace(**FUNCTIONS)),
)


@functools.lru_cache(256)
def _compiled(text: str) -> CodeType:
    return compile(Rewriter({"tl"}).visit(ast.parse(text)), "kernel", "exec")


_HELPERS: Final = _compiled("\n".join(HELPERS.values()))
_GLOBALS: Final[dict[str, Any]] = {
    "ptxtile": SimpleNamespace(aggregate=aggregate),
    "tl": SimpleNamespace(constexpr=None, tensor=None),
}
exec("\n".join(GLOBALS.values()), _GLOBALS)


class Machine:
    """Programs cannot see one another's work, so each statement may run in all before the next."""

    def __init__(self, program: Program) -> None:
        options, grid = program.options, (*program.grid, 1, 1)[:3]
        self.accesses, self.refusals = Accesses(), Refusals(options.get("enable_fp_fusion", True))
        self.run = Running(self.accesses, grid, debug=options.get("debug", False), observer=self.refusals)
        self.widens = program.wide
        # What all programs see, as the builtins of each one's scope.
        self.shared: dict[str, Any] = {**BUILTINS, "tl": _TL, "_Return": _Return}
        self.shared["__builtins__"] = self.shared
        self.scopes: dict[int, dict[str, Any]] = {
            number: {"__builtins__": self.shared} for number in range(math.prod(grid))
        }
        exec(_HELPERS, self.shared)
        self.shared |= {name: _GLOBALS[name] for name in GLOBALS}
        for name, argument in program.arguments.items():
            self.bind(name, argument)

    def bind(self, name: str, argument: Argument) -> None:
        value: Any
        if isinstance(argument, Descriptor):
            base = self.accesses.memory.pointer(argument.array)
            token = RUNNING.set(self.run)
            value = blocks.Descriptor(base, argument.shape, argument.strides, argument.block_shape)
            RUNNING.reset(token)
        elif isinstance(argument, Array):
            value = self.accesses.memory.pointer(argument)
        else:
            require(abs(argument) < 2**63 or isinstance(argument, float), "a number is too large")
            element = FLOAT32 if isinstance(argument, float) else INT32 if argument in INT32.range else INT64
            value = Tile(literal(argument, element), element)
            value.exact = argument if element is FLOAT32 else None
        self.shared[name] = value

    def execute(self, text: str) -> None:
        text = re.sub(r"^( *)return$", r"\1raise _Return", text, flags=re.MULTILINE)
        code = _compiled(re.sub(r"^( *)tl\.atomic_", r"\1tl.unread_atomic_", text, flags=re.MULTILINE))
        token, self.refusals.branches_left = RUNNING.set(self.run), _MOST_BRANCHES
        try:
            with np.errstate(all="ignore"):
                for number, scope in list(self.scopes.items()):
                    self._execute_in(number, scope, code)
        except (Stop, NameError) as error:
            raise Undefined(str(error)) from None
        finally:
            RUNNING.reset(token)
        require(self.scopes, "every program has returned")

    def _execute_in(self, number: int, scope: dict[str, Any], code: CodeType) -> None:
        run, (width, height, _) = self.run, self.run.grid
        self.accesses.program, self.refusals.has_dot = number, scope.get("has a dot", False)
        run.program = number % width, number // width % height, number // width // height
        run.verdicts = Verdicts(*scope.get("its verdicts", ()))
        run.widens = run.tracks = scope.get("it widens", self.widens)
        try:
            exec(code, scope)
        except _Return:
            del self.scopes[number]
        scope["has a dot"], scope["it widens"] = self.refusals.has_dot, run.widens
        scope["its verdicts"] = run.verdicts.indices, run.verdicts.hashes

    def values(self, name: str) -> list[Value]:
        """A variable, in each program that is still running."""
        return [Value(scope[name]) for scope in self.scopes.values()]

    def save(self) -> State:
        scopes = {number: dict(scope) for number, scope in self.scopes.items()}
        return scopes, self.accesses.memory.copy()

    def restore(self, state: State) -> None:
        self.scopes, self.accesses.memory = state


def final_memory(program: Program) -> Memory:
    machine = Machine(program)
    machine.execute(program.body)
    return machine.accesses.memory
