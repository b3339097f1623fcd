"""Modules: checked as a whole, printed, and read from text."""

from __future__ import annotations

import functools
import importlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

import attrs

from ptxedsl.checks import ModuleChecker
from ptxedsl.errors import PtxError
from ptxedsl.instruction import Instruction
from ptxedsl.operands import Variable
from ptxedsl.printer import Printer
from ptxedsl.statements import Function as Function
from ptxedsl.statements import Item, Scope, Statement
from ptxedsl.targets import Target, Version

if TYPE_CHECKING:
    from ptxedsl.builder import Builder


Edit: TypeAlias = Callable[[Instruction], Statement | Iterable[Statement]]


@attrs.frozen(eq=False, repr=False, init=False)
class Module:
    """A valid module. Two are equal if they print alike."""

    items: tuple[Item, ...]
    target: Target
    version: Version
    options: tuple[str, ...]  # what follows the target: "debug", "texmode_independent"

    def __init__(
        self,
        items: Iterable[Item],
        target: str | Target | None = None,
        version: Version | None = None,
        options: Sequence[str] = (),
    ) -> None:
        """Check the items as a whole. A target or version left out is the lowest that serves."""
        checker = ModuleChecker(tuple(items), tuple(options))
        chosen = checker.lowest_target() if target is None else Target.parse(target)
        version = version or checker.lowest_version(chosen)
        for problem in checker.problems(chosen, version):
            raise problem
        self.__attrs_init__(checker.items, chosen, version, tuple(options))

    @staticmethod
    def of(
        *parts: Builder | Module | Item, target: str | Target | None = None, version: Version | None = None
    ) -> Module:
        """The module that holds these kernels, and the functions and variables that they use.

        Whole modules, and their functions and variables, are linked by name, in any order.
        """
        items: list[Item] = []
        seen: set[int] = set()
        modules = [part for part in parts if isinstance(part, Module)]
        for part in parts:
            if isinstance(part, Module | Item):
                given = part.items if isinstance(part, Module) else (part,)
                items += [item for item in given if id(item) not in seen]
                seen.update(map(id, given))
            elif hasattr(part, "finish"):
                items += part.items(seen)
            else:
                raise PtxError(f"a module is made of kernels, functions and variables, not of {part!r}")
        is_parsed = any(getattr(item, "line", None) is not None for item in items)
        if is_parsed or any(isinstance(part, Module | Function) for part in parts):
            from ptxedsl.linking import link

            items = link(items, [module.items for module in modules])
        options = {option: None for module in modules for option in module.options if option != "debug"}
        return Module(items, target, version, tuple(options))

    @functools.cached_property
    def functions(self) -> Mapping[str, Function]:
        """Kernels and device functions by name: the definition if there is one, else the declaration."""
        found = [item for item in self.items if isinstance(item, Function)]
        return {f.name: f for f in found} | {f.name: f for f in found if f.body is not None}

    @property
    def kernels(self) -> dict[str, Function]:
        return {name: f for name, f in self.functions.items() if f.is_kernel and f.body is not None}

    @functools.cached_property
    def variables(self) -> Mapping[str, Variable]:
        """Those at module scope."""
        return {item.name: item for item in self.items if isinstance(item, Variable)}

    def __getitem__(self, name: str) -> Function:
        return self.functions[name]

    def instructions(self) -> Iterator[Instruction]:
        for function in self.functions.values():
            yield from function.instructions()

    def rewrite(self, edit: Edit) -> Module:
        """A copy in which `edit` has replaced each instruction, by one statement or by any number.

        Its version is raised if the new instructions need that.
        """

        def edited(body: Iterable[Statement]) -> Iterator[Statement]:
            for statement in body:
                if isinstance(statement, Instruction):
                    replacement = edit(statement)
                    yield from replacement if isinstance(replacement, Iterable) else (replacement,)
                else:
                    yield Scope(tuple(edited(statement.body))) if isinstance(statement, Scope) else statement

        items = [
            attrs.evolve(item, body=tuple(edited(item.body)))
            if isinstance(item, Function) and item.body
            else item
            for item in self.items
        ]
        lowest = Module(items, self.target, None, self.options)
        return lowest if lowest.version >= self.version else lowest.retarget(self.target, self.version)

    def retarget(self, target: str | Target, version: Version | None = None) -> Module:
        """The same code for another target, checked against it."""
        return Module(self.items, target, version, self.options)

    def load(self) -> Any:
        """Make the kernels ready to launch: `module.load()["name"][grid, block](*arguments)`."""
        return importlib.import_module("ptxedsl.runtime").load(self)

    def line_of(self, instruction: Instruction) -> int:
        """Its line in `str(self)`."""
        return self._lines[instruction]

    @functools.cached_property
    def _lines(self) -> dict[Instruction, int]:
        return Printer(self, numbered=True).line_of

    @functools.cached_property
    def _text(self) -> str:
        return "\n".join(Printer(self).lines) + "\n"

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<Module for {self.target}: {', '.join(self.functions)}>"

    def as_python(self) -> str:
        """An expression that makes this module again, for pasting into a test."""
        text = self._text.replace("\\", "\\\\").replace('"""', '""\\"')
        return f'ptxedsl.parse("""\n{text}""")'

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """How hypothesis and IPython show it."""
        printer.text(self.as_python())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Module) and self._text == other._text

    def __reduce__(self) -> tuple[Any, ...]:
        return parse, (self._text,)

    def __hash__(self) -> int:
        return hash(self._text)


def parse(text: str | bytes) -> Module:
    """Raises a PtxError, with its line and column, unless the text is a valid module."""
    from ptxedsl.parser import read  # which a program that only builds never needs

    return read(text, Module)
