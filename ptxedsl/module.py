"""Functions and modules."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TypeAlias

import attrs

from ptxedsl.operands import Register, Signature, Variable
from ptxedsl.statements import Comment, Instruction, Pragma, Statement, walk
from ptxedsl.targets import Target, Version


@attrs.frozen(eq=False)
class Function:
    """A kernel or a device function. Without a body it is a declaration."""

    signature: Signature
    body: tuple[Statement, ...] | None = None
    linkage: str | None = None
    directives: Mapping[str, tuple[int, ...]] = attrs.field(factory=dict)  # {"reqntid": (128, 1, 1)}
    line: int | None = None

    @property
    def name(self) -> str:
        return self.signature.name

    @property
    def is_kernel(self) -> bool:
        return self.signature.is_kernel

    @property
    def parameters(self) -> tuple[Variable | Register, ...]:
        """A kernel's are all `.param` variables."""
        return self.signature.parameters

    def statements(self) -> Iterator[Statement]:
        """The body with its scopes flattened."""
        return walk(self.body or ())

    def instructions(self) -> Iterator[Instruction]:
        return (statement for statement in self.statements() if isinstance(statement, Instruction))

    def variables(self) -> Iterator[Variable]:
        """Those declared in the body, at any depth."""
        return (statement for statement in self.statements() if isinstance(statement, Variable))


Item: TypeAlias = Function | Variable | Comment | Pragma


@attrs.frozen(eq=False)
class Module:
    items: tuple[Item, ...]
    target: Target
    version: Version

    @property
    def functions(self) -> dict[str, Function]:
        """Kernels and device functions by name: the definition if there is one, else the declaration."""
        found = [item for item in self.items if isinstance(item, Function)]
        return {f.name: f for f in found} | {f.name: f for f in found if f.body is not None}

    @property
    def kernels(self) -> dict[str, Function]:
        return {name: f for name, f in self.functions.items() if f.is_kernel and f.body is not None}

    @property
    def variables(self) -> dict[str, Variable]:
        """Those at module scope."""
        return {item.name: item for item in self.items if isinstance(item, Variable)}

    def __getitem__(self, name: str) -> Function:
        return self.functions[name]

    def line_of(self, instruction: Instruction) -> int:
        """Its line in `str(self)`."""
        raise NotImplementedError
