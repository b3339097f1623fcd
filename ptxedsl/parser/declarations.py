"""Reads declarations of registers, variables and parameters."""

from __future__ import annotations

from typing import Any

import attrs

from ptxedsl.declarations import storage_problems
from ptxedsl.operands import Initializer, Register, Signature, SymbolAddress, Variable
from ptxedsl.parser.instructions import InstructionReader
from ptxedsl.spaces import SPACES, Space
from ptxedsl.statements import Registers
from ptxedsl.types import TYPES, Kind, Type

SPACE_WORDS = {f".{name}": space for name, space in SPACES.items()}
_VECTORS = {".v2": 2, ".v4": 4}
_MOST_IN_RUNS = 65536  # variables declared as `name<count>` in one module: each takes memory


class DeclarationReader(InstructionReader):
    _in_runs = 0

    def declaration(self, linkage: str | None = None) -> list[Registers | Variable]:
        """From `.reg` or a state space to the `;`."""
        scanner = self.scanner
        template = self._qualifiers(linkage)
        declared: list[Registers | Variable] = []
        while True:
            start = scanner.start
            name = scanner.name()
            count = None
            if scanner.take("<"):
                count = scanner.integer()
                scanner.expect(">")
            if isinstance(template, Registers):
                if scanner.token in ("[", "="):
                    raise scanner.error("a register can be neither an array nor initialised")
                declared.append(registers := attrs.evolve(template, name=name, count=count))
                if not self.names.declare_registers(registers):
                    raise scanner.error(f"{name} is declared twice", start)
            elif count is None:
                declared.append(self._variable(template, name, start))
            elif scanner.token in ("[", "="):
                raise scanner.error("variables declared as a run can be neither arrays nor initialised")
            elif self._in_runs + count > _MOST_IN_RUNS:
                raise scanner.error(f"at most {_MOST_IN_RUNS} variables can be declared as runs", start)
            else:
                self._in_runs += count
                declared += [self._variable(template, f"{name}{i}", start) for i in range(count)]
            if not scanner.take(","):
                break
        scanner.expect(";")
        return declared

    def formal(self) -> Variable | Register:
        """One parameter or result."""
        scanner = self.scanner
        if scanner.token != ".reg" and scanner.token != ".param":
            raise scanner.unexpected(".param or .reg")
        template = self._qualifiers(None)
        name = "_" if scanner.take("_") else scanner.name()
        if isinstance(template, Registers):
            return Register(template.type, name)
        return attrs.evolve(template, name=name, shape=self._shape())

    def attributes(self) -> dict[str, Any]:
        scanner = self.scanner

        def attribute() -> tuple[str, Any]:
            if scanner.take(".managed"):
                return "managed", True
            scanner.expect(".unified")
            scanner.expect("(")
            high = scanner.integer()
            scanner.expect(",")
            identifier = high, scanner.integer()
            scanner.expect(")")
            return "unified", identifier

        found: dict[str, Any] = {}
        while scanner.take(".attribute"):
            scanner.expect("(")
            found.update(self.listed(attribute, ")"))
        return found

    def _qualifiers(self, linkage: str | None) -> Registers | Variable:
        """All that comes before the name."""
        scanner = self.scanner
        start = scanner.start
        attributes = self.attributes()
        align = self._alignment()
        if scanner.token != ".reg" and scanner.token not in SPACE_WORDS:
            raise scanner.unexpected("a state space")
        space = SPACE_WORDS.get(scanner.next())
        attributes |= self.attributes()
        align = self._alignment(align)
        attributes |= self.attributes()
        vector = _VECTORS[scanner.next()] if scanner.token in _VECTORS else 1
        type = self._type()
        for problem in storage_problems(type, vector, align):
            raise scanner.error(problem, start)
        if space is None:
            if linkage or attributes or type.kind is Kind.OPAQUE:
                raise scanner.error("a register has no linkage or attribute, and holds a plain value", start)
            return Registers(type, "", None, vector, align)
        if scanner.take(".ptr") or scanner.token == ".align":
            target = SPACE_WORDS[scanner.next()] if scanner.token in SPACE_WORDS else Space.GENERIC
            attributes["points_to"] = target, self._alignment()
        return Variable(
            "", space, type, (), vector, align, linkage, line=scanner.line_at(start), **attributes
        )

    def _alignment(self, align: int | None = None) -> int | None:
        while self.scanner.take(".align"):
            align = self.scanner.integer()
        return align

    def _type(self) -> Type:
        if self.scanner.kind != "word" or self.scanner.token[1:] not in TYPES:
            raise self.scanner.unexpected("a type")
        return TYPES[self.scanner.next()[1:]]

    def _shape(self) -> tuple[int, ...]:
        scanner = self.scanner
        shape = []
        while scanner.take("["):
            shape.append(0 if scanner.token == "]" else scanner.integer())
            scanner.expect("]")
            if len(shape) > 32:
                raise scanner.error("an array has at most 32 dimensions")
        return tuple(shape)

    def _variable(self, template: Variable, name: str, start: int) -> Variable:
        scanner = self.scanner
        variable = attrs.evolve(template, name=name, shape=self._shape())
        earlier = self.names.here(name)
        if earlier is not None and not (
            isinstance(earlier, Variable) and "extern" in (earlier.linkage, template.linkage)
        ):
            raise scanner.error(f"{name} is declared twice", start)
        if scanner.take("="):
            if variable.type.kind is Kind.OPAQUE:
                scanner.expect("{")
                variable = attrs.evolve(variable, fields=self.listed(self._field, "}"))
            else:
                value, shape = self._initializer(), variable.shape
                if shape[:1] == (0,) and isinstance(value, tuple):
                    shape = (len(value), *shape[1:])
                variable = attrs.evolve(variable, initializer=value, shape=shape)
        self.names.declare(name, variable)
        return variable

    def _field(self) -> tuple[str, int | str]:
        scanner = self.scanner
        name = scanner.name("the name of a field")
        scanner.expect("=")
        return name, scanner.next() if scanner.kind == "name" else scanner.integer_constant()

    def _initializer(self) -> Initializer:
        scanner = self.scanner
        if scanner.take("{"):
            return self.listed(self._initializer, "}")
        if self._is_at_name():
            return self._symbol_address(None)
        value = scanner.constant()
        if not isinstance(value, int) or not scanner.take("("):
            return value
        masked: Initializer
        if self._is_at_name():
            masked = self._symbol_address(value)
        else:
            masked = (scanner.integer_constant() & value) // (value & -value or 1)
        scanner.expect(")")
        return masked

    def _symbol_address(self, mask: int | None) -> SymbolAddress:
        scanner = self.scanner
        start = scanner.start
        generic = (
            scanner.token == "generic" and scanner.text[scanner.end : scanner.end + 80].lstrip()[:1] == "("
        )
        if generic:
            scanner.next()
            scanner.expect("(")
        symbol = self.named()
        if generic:
            scanner.expect(")")
        if not isinstance(symbol, Variable | Signature):
            raise scanner.error("an initialiser can take the address of a variable or a function only", start)
        return SymbolAddress(symbol, scanner.integer_constant() if scanner.take("+") else 0, generic, mask)
