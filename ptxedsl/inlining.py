"""Functions that are built once and copied into other code, as a compiler copies inline assembly."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NoReturn

import attrs

from ptxedsl.builder import Builder
from ptxedsl.errors import PtxError
from ptxedsl.instruction import Instruction
from ptxedsl.operands import (
    Label,
    Register,
    Signature,
    TargetList,
    Variable,
    VectorRegister,
    substituted,
)
from ptxedsl.statements import Function, Loc, Scope, Statement
from ptxedsl.types import Type


class InlineFunction(Builder):
    """Its inputs and outputs are registers, and it ends by falling off its last instruction."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._inputs: list[Register] = []
        self._outputs: list[Register] = []

    def input(self, type: Type) -> Register:
        self._inputs.append(self.register(type, f"%input{len(self._inputs)}"))
        return self._inputs[-1]

    def output(self, type: Type) -> Register:
        self._outputs.append(self.register(type, f"%output{len(self._outputs)}"))
        return self._outputs[-1]

    def _add_parameter(self, variable: Variable) -> NoReturn:
        raise PtxError(f"{self.name} is inlined, so it cannot have the parameter {variable.name}")

    def finish(self) -> Function:
        self.place(Label())  # so that the final `ret` is never one of the user's
        return Function(Signature(self.name, tuple(self._inputs), tuple(self._outputs)), self._statements())


def inline(k: Builder, function: Function, operands: Sequence[Register], symbols: Mapping[Any, Any]) -> None:
    """Copy in a finished InlineFunction, with `operands` for its outputs and then its inputs.

    `symbols` gives what `k`'s module calls each of its variables and functions. Each instruction is given a
    `.loc` for the line that built it.
    """
    signature = function.signature
    copies = {**symbols, **dict(zip((*signature.results, *signature.parameters), operands, strict=True))}

    def copy_of(leaf: Any) -> Any:
        if leaf not in copies and isinstance(leaf, Register | VectorRegister):
            copies[leaf] = attrs.evolve(leaf, name=None, owner=None)
        elif leaf not in copies and isinstance(leaf, Label):
            copies[leaf] = Label()
        return copies.get(leaf, leaf)

    def copied(body: Sequence[Statement]) -> list[Statement]:
        made: list[Statement] = []
        for statement in body:
            if isinstance(statement, Instruction):
                operands, guard = substituted((statement.operands, statement.guard), copy_of)
                made.append(Instruction(statement.mnemonic, operands, guard, statement.location))
            elif isinstance(statement, Scope):
                made.append(Scope(tuple(copied(statement.body))))
            elif isinstance(statement, TargetList):
                copies[statement] = TargetList(statement.name, substituted(statement.targets, copy_of))
                made.append(copies[statement])
            elif isinstance(statement, Variable):
                made.append(copies.setdefault(statement, attrs.evolve(statement)))
            elif not isinstance(statement, Loc):
                made.append(copy_of(statement))
        return made

    assert function.body is not None
    k.extend(copied(function.body[:-2]))
