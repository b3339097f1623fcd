"""What a kernel reads from outside itself, kept so that a launch can tell when to compile again.

The front end reports the names and attributes that a kernel reads. Python code that runs at compile time
reports nothing, so what it may read is found from its bytecode.
"""

from __future__ import annotations

import array
import collections
import contextlib
import contextvars
import enum
import functools
import inspect
import operator
import os
import sys
import types
import weakref
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Final

import attrs
import numpy as np

from ptxtile import environment
from ptxtile.diagnostics import CompilationError
from ptxtile.frontend.bytecode import reads_of
from ptxtile.frontend.fingerprints import (
    CONTAINERS,
    EXACT_TYPES,
    counts_by_identity,
    fields_of,
    fingerprint,
    items_of,
)
from ptxtile.frontend.source import Source
from ptxtile.language.constants import constexpr, plain, unwrap
from ptxtile.language.context import error

ABSENT: Final = object()
_MAX_DEPTH: Final = 256
_METHODS: Final = (types.MethodType, types.BuiltinMethodType)
_BUFFERS: Final = (np.ndarray, bytearray, array.array, memoryview)
_DICT_VIEWS: Final[tuple[type[Any], ...]] = (type({}.keys()), type({}.values()), type({}.items()))
# Functions of torch that take no argument and return a setting.
_TORCH_SETTINGS: Final = frozenset(
    {"get_default_dtype", "get_float32_matmul_precision", "are_deterministic_algorithms_enabled"}
    | {"is_grad_enabled", "is_inference_mode_enabled", "is_autocast_enabled"}
)
_CONSTRUCTORS: Final = ("__new__", "__init__", "__post_init__")
# Special methods that do not run on a finished object, or that read only what using it whole covers.
_NOT_FOLLOWED: Final = frozenset(
    {*_CONSTRUCTORS, "__setattr__", "__delattr__", "__getstate__", "__setstate__", "__repr__", "__eq__"}
    | {"__hash__", "__ne__", "__lt__", "__le__", "__gt__", "__ge__", "__replace__"}
)


@attrs.frozen(eq=False)
class Binding:
    """A test that something outside the kernel is as it was. If the test raises, it has changed."""

    template: str  # a Python expression, with {0}, {1} and so on for the objects
    objects: tuple[Any, ...]


class _Use(enum.Enum):
    ATTRIBUTES = enum.auto()  # only some attributes of the object are read, by name
    WHOLE = enum.auto()  # any of its fields may be
    ARGUMENT = enum.auto()  # it is part of a constexpr argument, whose fingerprint covers its fields


def is_ours(value: Any) -> bool:
    """Whether a module, a function or an object's class is part of this compiler."""
    home = value.__name__ if isinstance(value, types.ModuleType) else getattr(value, "__module__", None)
    return isinstance(home, str) and home.partition(".")[0] == "ptxtile"


class Surroundings:
    """Reads the names around jit functions, and remembers each."""

    def __init__(self) -> None:
        self._bindings: dict[tuple[int, str], Binding] = {}
        self._reached: dict[tuple[int, _Use], Any] = {}
        self._waiting: collections.deque[tuple[Any, _Use]] = collections.deque()
        self._owners: list[tuple[Any, _Use]] = []  # the modules, classes and instances among those
        self._attributes: dict[tuple[int, str], Any] = {}  # that the kernel itself read, with their owners
        self._names: set[str] = set()  # that Python code may read from any owner
        self._used_names: set[str] = set()  # whose values it may use whole
        self._optional_names: set[str] = set()  # that it may ask for with getattr or hasattr
        self._packages: set[str] = set()  # that hold the kernel and its helpers
        self._containers: dict[int, tuple[Any, list[Any]]] = {}

    def read(self, function: types.FunctionType, name: str) -> Any:
        """A closure variable or global of a jit function, or ABSENT."""
        self._packages.add(_package_of(function))
        value = self._variable(function, name)
        self._reach(value, _Use.ATTRIBUTES)
        if value is ABSENT or isinstance(value, constexpr | types.ModuleType) or is_ours(value):
            return plain(value)
        if isinstance(value, types.FunctionType) and not hasattr(value, "runs_at_compile_time"):
            raise error(
                f"`{name}` is an ordinary Python function, which a kernel cannot call",
                "Decorate it with @jit or, to run it while compiling, with @constexpr_function.",
            )
        if hasattr(type(value), "__dlpack__") or hasattr(type(value), "__cuda_array_interface__"):
            raise error(
                f"a kernel cannot read the array `{name}` from outside itself", "Pass it as an argument."
            )
        if not callable(value) and name in (*function.__code__.co_varnames, *function.__code__.co_cellvars):
            return ABSENT  # the function's own variable, which has no value yet
        return plain(value)

    def note_attribute(self, owner: Any, name: str) -> None:
        """The kernel read this attribute of a host object, or found that it has none."""
        self._attributes[id(owner), name] = owner

    def note_function(self, function: Any) -> None:
        """The kernel ran this host function."""
        self._reach(function, _Use.WHOLE)

    def note_operands(self, operands: Iterable[Any]) -> None:
        """The kernel gave these values to a host function or operator, which may read any of their fields."""
        for operand in operands:
            self._reach(operand, _Use.WHOLE)

    def finish(self, source: Source, arguments: Mapping[str, Any]) -> tuple[Binding, ...]:
        """The bindings, once the kernel has been translated for these arguments."""
        self._packages.add(_package_of(source.function))
        noted, self._waiting = self._waiting, collections.deque()
        for argument in arguments.values():
            self._reach(argument, _Use.ARGUMENT)
        self._visit_waiting()
        self._waiting = noted
        self._visit_waiting()
        for (_, name), owner in self._attributes.items():
            is_argument = (id(owner), _Use.ARGUMENT) in self._reached
            self._read_named(owner, name, _Use.ARGUMENT if is_argument else _Use.ATTRIBUTES)
            if is_argument and (id(owner), _Use.ATTRIBUTES) in self._reached:
                self._read_named(owner, name, _Use.ATTRIBUTES)
        self._read_what_python_may(source)
        if self._containers:
            self._bind(_hold_the_same, "", "{0}({1})", list(self._containers.values()))
        return tuple(self._bindings.values())

    def lookalikes(self) -> tuple[Any, ...]:
        """After `finish`: outside objects that the kernel could have compared with an argument by `is`."""
        kinds = {type(owner) for owner, use in self._owners if use is _Use.ARGUMENT}
        return tuple(
            owner
            for owner, use in self._owners
            if type(owner) in kinds and self._reached.get((id(owner), _Use.ATTRIBUTES)) is owner
        )

    def _read_what_python_may(self, source: Source) -> None:
        """Tries each name in the Python code on each owner, until that reaches nothing new."""
        tried: set[tuple[int, str, _Use]] = set()
        self._visit_waiting()
        for _ in range(_MAX_DEPTH):
            for owner, how in self._owners:
                for name in self._names:
                    use = _Use.WHOLE if name in self._used_names else _Use.ATTRIBUTES
                    use = how if how is _Use.ARGUMENT else use
                    if (id(owner), name, use) not in tried:
                        tried.add((id(owner), name, use))
                        self._try_name(owner, name, use)
            if not self._visit_waiting():
                return
        raise CompilationError(
            source.span,
            f"Python code that this kernel runs may read settings more than {_MAX_DEPTH} objects deep",
            "Work the value out before the launch, and pass it as a constexpr.",
        )

    def _bind(self, owner: Any, name: str, template: str, *objects: Any) -> None:
        self._bindings.setdefault((id(owner), name), Binding(template, (owner, *objects)))

    def _entry(self, namespace: Mapping[str, Any], name: str) -> Any:
        value = namespace.get(name, ABSENT)
        self._bind(namespace, name, "{1} not in {0}" if value is ABSENT else "{0}[{1}] is {2}", name, value)
        return value

    def _variable(self, function: types.FunctionType, name: str) -> Any:
        if not function.__closure__ or name not in function.__code__.co_freevars:
            return self._entry(function.__globals__, name)
        cell = function.__closure__[function.__code__.co_freevars.index(name)]
        try:
            self._bind(cell, "", "{0}.cell_contents is {1}", cell.cell_contents)
        except ValueError:  # the enclosing function has not set it yet
            return ABSENT
        return cell.cell_contents

    def _attribute(self, owner: Any, name: str) -> Any:
        """Reads and binds it. Gives its value if more may be read through that, and otherwise ABSENT."""
        if isinstance(owner, types.ModuleType) and name in vars(owner):
            return ABSENT if is_ours(owner) else self._entry(vars(owner), name)
        if _is_inert(owner) or type(owner) in CONTAINERS:
            return ABSENT
        try:
            value, again = getattr(owner, name, ABSENT), getattr(owner, name, ABSENT)
        except Exception:  # a property, on a path that the code did not take
            return ABSENT
        is_fixed = isinstance(owner, enum.EnumType) and isinstance(value, owner)
        if is_fixed or (isinstance(owner, tuple) and name in getattr(owner, "_fields", ())):
            return value
        read = "getattr({0}, {1}, {2})"
        if value is again or isinstance(value, _METHODS):
            self._bind(owner, name, read + (" is {3}" if value is again else " == {3}"), name, ABSENT, value)
            return value
        # A property that makes its result afresh.
        self._bind(owner, name, "{3}(" + read + ") == {4}", name, ABSENT, _snapshot, _snapshot(value))
        return ABSENT

    def _read_named(self, owner: Any, name: str, use: _Use) -> None:
        if use is not _Use.ARGUMENT:
            value = self._attribute(owner, name)
            self._reach(value, use)
            if isinstance(value, _METHODS):
                self._reach(value.__self__, _Use.ATTRIBUTES)
        elif name not in fields_of(owner):  # other launches bring other instances, of the same class
            self._reach(self._attribute(type(owner), name), _Use.ATTRIBUTES)

    def _try_name(self, owner: Any, name: str, use: _Use) -> None:
        """Binds what Python code that mentions this name may get from this owner by it."""
        if isinstance(owner, types.ModuleType) and self._is_library(owner):
            return
        found = inspect.getattr_static(owner, name, ABSENT)
        if isinstance(found, property | functools.cached_property) and not isinstance(owner, type):
            # The code may never have read it, and running it could do anything.
            self._read_named(type(owner), name, _Use.ATTRIBUTES)
        elif found is not ABSENT:
            self._read_named(owner, name, use)
        elif name in self._optional_names:
            self._attribute(type(owner) if use is _Use.ARGUMENT else owner, name)

    def _reach(self, value: Any, use: _Use) -> None:
        value = unwrap(value)
        if _is_inert(value):
            return
        if use is _Use.ARGUMENT and counts_by_identity(value):
            use = _Use.ATTRIBUTES
        if (id(value), use) not in self._reached:
            self._reached[id(value), use] = value
            self._waiting.append((value, use))

    def _visit_waiting(self) -> bool:
        had_any = bool(self._waiting)
        while self._waiting:
            self._visit(*self._waiting.popleft())
        return had_any

    def _visit(self, value: Any, use: _Use) -> None:
        if isinstance(value, Source):
            value.is_helper = True
            self._reach_all((each.default for each in value.parameters), _Use.ATTRIBUTES)
        elif _reads_torch_state(value):
            with contextlib.suppress(RuntimeError):  # on a path that the code did not take
                self._bind(value, "", "{1}({0}()) == {2}", _snapshot, _snapshot(value()))
        elif isinstance(value, types.FunctionType):
            self._follow(value)
        elif isinstance(value, types.MethodType | staticmethod | classmethod):
            self._reach_all([value.__func__, getattr(value, "__self__", None)], _Use.ATTRIBUTES)
        elif isinstance(value, types.BuiltinFunctionType):
            self._reach(value.__self__, _Use.ATTRIBUTES)
        elif isinstance(value, property):
            self._reach(value.fget, use)
        elif isinstance(value, functools.partial):
            self._reach_all([value.func, value.args, value.keywords], _Use.WHOLE)
        elif value is os.environ:
            self._bind_environment()
        elif isinstance(value, _BUFFERS):
            self._bind(value, "", "{1}({0}) == {2}", _snapshot, _snapshot(value))
            if isinstance(value, np.ndarray) and value.dtype == object:
                self._reach_all(value.flat, use)
        elif isinstance(value, _DICT_VIEWS):
            self._reach(value.mapping, use)
        elif isinstance(value, contextvars.ContextVar):
            self._bind(value, "", "{0}.get({1}) is {2}", ABSENT, held := value.get(ABSENT))
            self._reach(held, _Use.WHOLE)
        elif isinstance(value, weakref.ref):
            self._reach(value(), _Use.WHOLE)
        elif isinstance(value, types.ModuleType):
            self._owners.append((value, use))
            self._reach(vars(value).get("__getattr__"), use)
        elif (
            use is not _Use.WHOLE
            or (id(value), _Use.ARGUMENT) not in self._reached
            or (id(value), _Use.ATTRIBUTES) in self._reached
        ):
            self._visit_object(value, use)

    def _visit_object(self, value: Any, use: _Use) -> None:
        if isinstance(value, CONTAINERS):
            self._reach_all(items := items_of(value), use)
            if use is not _Use.ARGUMENT and not isinstance(value, tuple | frozenset):
                self._containers[id(value)] = value, items
            if type(value) in CONTAINERS:
                return
        self._owners.append((value, use))
        is_class = isinstance(value, type)
        kind = value if is_class else type(value)
        # The front end does not report what it reads from an aggregate.
        is_aggregate = hasattr(kind, "aggregate_fields")
        if use is _Use.ARGUMENT:
            self._reach_all(fields_of(value).values(), use)
        elif not is_class and (use is _Use.WHOLE or is_aggregate or _keeps_items_in_a_field(value)):
            for name in fields_of(value):
                self._read_named(value, name, _Use.WHOLE)
        for base in kind.__mro__[:-1]:
            for name, member in vars(base).items():
                if not name.startswith("__"):
                    if is_aggregate:
                        self._read_named(kind, name, _Use.ATTRIBUTES)
                elif isinstance(member, types.FunctionType | staticmethod) and (
                    name in _CONSTRUCTORS if is_class and use is _Use.WHOLE else name not in _NOT_FOLLOWED
                ):
                    self._reach(member, _Use.WHOLE)
        if callable(value) and not is_class:  # such as the result of functools.cache
            self._reach(getattr(value, "__dict__", {}).get("__wrapped__"), _Use.WHOLE)

    def _reach_all(self, values: Iterable[Any], use: _Use) -> None:
        for value in values:
            self._reach(value, use)

    def _follow(self, function: types.FunctionType) -> None:
        """Binds what a Python function may read. Installed libraries are taken not to change."""
        if (inner := vars(function).get("__wrapped__")) is not None:
            if "runs_at_compile_time" in vars(function) and isinstance(inner, types.FunctionType):
                self._packages.add(_package_of(inner))
            self._reach(inner, _Use.WHOLE)
        if function is os.getenv:
            self._bind_environment()
        if self._is_library(function):
            return
        reads = reads_of(function.__code__)
        self._names |= reads.attributes
        self._used_names |= reads.used
        if reads.names & {"getattr", "hasattr"}:
            self._optional_names |= (asked := set(filter(str.isidentifier, reads.strings)))
            self._names |= asked
            self._used_names |= asked
        if reads.names & {"globals", "eval"}:
            asked = set(filter(str.isidentifier, reads.strings))
            self._reach_all((self._entry(function.__globals__, name) for name in asked), _Use.WHOLE)
        if reads.names & {"environ", "getenv"}:
            self._bind_environment()
        self._reach_all([function.__defaults__, *(function.__kwdefaults__ or {}).values()], _Use.WHOLE)
        # Those that it imports for itself.
        self._reach_all((sys.modules.get(name) for name in reads.names), _Use.ATTRIBUTES)
        for first, *rest in reads.dotted:
            value = self._variable(function, first)
            for name in rest:
                self._reach(value, _Use.ATTRIBUTES)
                value = self._attribute(unwrap(value), name)
            self._reach(value, _Use.ATTRIBUTES)
            self._reach(value, _Use.WHOLE)
            if self._is_namespace(value) and reads.names & {"getattr", "vars"}:
                # The name is worked out as the function runs, so it could be any.
                self._names |= (every := {name for name in vars(value) if not name.startswith("__")})
                self._used_names |= every

    def _is_namespace(self, value: Any) -> bool:
        return not self._is_library(value) if isinstance(value, types.ModuleType) else isinstance(value, type)

    def _is_library(self, value: types.FunctionType | types.ModuleType) -> bool:
        names = vars(value) if isinstance(value, types.ModuleType) else value.__globals__
        package, file = str(names.get("__name__")).partition(".")[0], str(names.get("__file__"))
        is_installed = (
            package in sys.stdlib_module_names or "site-packages" in file or "dist-packages" in file
        )
        return package in ("ptxtile", "ptxedsl") or (is_installed and package not in self._packages)

    def _bind_environment(self) -> None:
        self._bind(environment.variables, "", "{0} == {1}", dict(environment.variables))


def _package_of(function: types.FunctionType) -> str:
    return str(function.__globals__.get("__name__")).partition(".")[0]


def _is_inert(value: Any) -> bool:
    """Whether nothing that can change is read through it."""
    if type(value) in EXACT_TYPES or type(value) is float or value is ABSENT:
        return True
    is_built_in_class = isinstance(value, type) and value.__module__ in ("builtins", "inspect")
    if type(value).__module__.partition(".")[0] == "ptxedsl":  # types, operands and finished PTX functions
        return True
    return is_built_in_class or (not isinstance(value, Source) and is_ours(value))


def _reads_torch_state(value: Any) -> bool:
    """A function that gives one of torch's settings, or a tensor's method that gives its values."""
    if not isinstance(value, types.FunctionType | types.BuiltinFunctionType) or "torch" not in sys.modules:
        return False
    torch, name = sys.modules["torch"], value.__name__
    if name in _TORCH_SETTINGS:
        return value is getattr(torch, name, None)
    owner = getattr(value, "__self__", None)
    return isinstance(owner, torch.Tensor) and (name == "tolist" or (name == "item" and owner.numel() == 1))


def _keeps_items_in_a_field(value: Any) -> bool:
    """As UserDict and ChainMap do, whose methods are a library's and so are not followed."""
    return isinstance(value, collections.abc.Collection) and not isinstance(value, enum.Enum)


def _hold_the_same(containers: list[tuple[Any, list[Any]]], same: Callable[..., bool] = operator.is_) -> bool:
    for container, before in containers:
        now = container if type(container) is list else items_of(container)
        if len(now) != len(before) or not all(map(same, now, before)):
            return False
    return True


def _snapshot(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        return value.dtype, value.shape, value.tobytes()
    if isinstance(value, _BUFFERS):
        return bytes(value)
    with contextlib.suppress(TypeError):
        return fingerprint(value)
    return object()  # it cannot be compared, so it counts as changed
