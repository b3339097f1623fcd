"""What a kernel reads from outside itself, kept so that a launch can tell when to compile again."""

from __future__ import annotations

import os
import types
from typing import Any, Final

import attrs

from ptxtile.language.constants import constexpr, plain
from ptxtile.language.context import error

ABSENT: Final = object()


@attrs.frozen(eq=False)
class Binding:
    """A global, an attribute or a closure variable, with the object that it held."""

    owner: dict[str, Any] | types.MappingProxyType[str, Any] | types.CellType
    name: str
    value: Any

    def holds(self) -> bool:
        if isinstance(self.owner, types.CellType):
            return self.owner.cell_contents is self.value
        return self.owner.get(self.name) is self.value


def is_ours(value: Any) -> bool:
    """Whether a module, a function or an object's class is part of this compiler."""
    home = value.__name__ if isinstance(value, types.ModuleType) else getattr(value, "__module__", None)
    return isinstance(home, str) and home.partition(".")[0] == "ptxtile"


class Surroundings:
    """Reads the names around jit functions, and remembers each."""

    def __init__(self) -> None:
        self.bindings: dict[tuple[int, str], Binding] = {}
        self._followed: set[types.FunctionType] = set()

    def _record(self, owner: Any, name: str, value: Any, identity: object = None) -> None:
        key = (id(identity or owner), name)
        if key not in self.bindings and not (isinstance(value, types.ModuleType) and is_ours(value)):
            self.bindings[key] = Binding(owner, name, value)

    def _find(self, function: types.FunctionType, name: str) -> Any:
        owner: Any = function.__globals__
        if function.__closure__ and name in function.__code__.co_freevars:
            owner = function.__closure__[function.__code__.co_freevars.index(name)]
            try:
                value = owner.cell_contents
            except ValueError:  # the enclosing function has not set it yet
                return ABSENT
        else:
            value = owner.get(name, ABSENT)
        if value is not ABSENT:
            self._record(owner, name, value)
        return value

    def read(self, function: types.FunctionType, name: str) -> Any:
        """A closure variable or global of a jit function, or ABSENT."""
        value = self._find(function, name)
        if value is ABSENT or isinstance(value, constexpr | types.ModuleType) or is_ours(value):
            return plain(value)
        if isinstance(value, types.FunctionType) and not hasattr(value, "runs_at_compile_time"):
            raise error(
                f"`{name}` is an ordinary Python function, which a kernel cannot call",
                "Decorate it with @jit or, to run it while compiling, with @constexpr_function.",
            )
        if not callable(value) and os.environ.get("TRITON_ALLOW_NON_CONSTEXPR_GLOBALS") != "1":
            raise error(
                f"a kernel cannot read the plain {type(value).__name__} `{name}` from outside itself",
                f"Define it as `{name} = tl.constexpr(…)`, or pass it as an argument.",
            )
        return plain(value)

    def note_attribute(self, owner: Any, name: str) -> None:
        """Remember an attribute that was read from one of the user's modules, classes or objects."""
        if isinstance(owner, tuple | str | int | float) or is_ours(owner):
            return
        for holder in (owner, *(owner if isinstance(owner, type) else type(owner)).__mro__):
            namespace = getattr(holder, "__dict__", {})
            if name in namespace:
                self._record(namespace, name, namespace[name], holder)
                return

    def note_function(self, function: Any) -> None:
        """Remember what a Python function that ran at compile time may have read."""
        function = getattr(function, "__wrapped__", function)
        if not isinstance(function, types.FunctionType) or function in self._followed or is_ours(function):
            return
        self._followed.add(function)
        names = _names_in(function.__code__)
        for name in (*names, *function.__code__.co_freevars):
            found = [self._find(function, name)]
            if isinstance(found[0], types.ModuleType):
                for attribute in names:
                    self.note_attribute(found[0], attribute)
                    found.append(vars(found[0]).get(attribute))
            for value in found:  # libraries are not followed: they are large, and do not change
                is_neighbour = getattr(value, "__module__", None) == function.__module__
                if isinstance(value, types.FunctionType) and (
                    is_neighbour or "runs_at_compile_time" in vars(value)
                ):
                    self.note_function(value)


def _names_in(code: types.CodeType) -> list[str]:
    inner = [constant for constant in code.co_consts if isinstance(constant, types.CodeType)]
    return [*code.co_names, *[name for one in inner for name in _names_in(one)]]
