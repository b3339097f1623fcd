"""Turns what a kernel reads from the host into what it means to the interpreter.

A jit function becomes a plain Python function with globals of its own, in which `tl`, and whatever was
imported from it under any name, stand for the NumPy versions. Nothing of the host's is patched, so other
threads can compile meanwhile, and a debugger's prompt can call `tl` too.
"""

from __future__ import annotations

import ast
import builtins
import contextlib
import functools
import inspect
import operator
import os
import sys
import types
import weakref
from collections.abc import Callable, Iterator
from typing import Any, Final, Protocol

import attrs
import numpy as np

from ptxtile.interpreter import blocks, syntax
from ptxtile.interpreter.elementwise import from_libdevice
from ptxtile.interpreter.python_rules import BUILTINS, Items
from ptxtile.interpreter.tiles import FUNCTIONS, Tile
from ptxtile.language import dtypes
from ptxtile.language.constants import constexpr, same_sequence

_LANGUAGE: Final = "ptxtile.language."
# The parts of the language that compute with constexprs alone.
_HOST_MODULES: Final = {f"{_LANGUAGE}{name}" for name in ("constants", "dtypes", "standard", "target_info")}
_HOST_FUNCTIONS: Final = ("num_warps", "num_threads")
_CLASSES: Final = {"block_pointer": blocks.BlockPointer, "tensor_descriptor": blocks.Descriptor}
_PLAIN: Final = (Tile, int, float, str, bool, type(None), dtypes.dtype, dtypes.pointer_type, Items)
_MAX_DEPTH: Final = 4  # of the containers in which plain Python may keep functions
# What `step` passes over.
_INTERNAL_MODULES: Final = (
    "ptxtile.*",
    "ptxedsl.*",
    "numpy.*",
    "ml_dtypes.*",
    "contextlib",
    "inspect",
    "copy",
)


class JitFunction(Protocol):
    function: types.FunctionType

    @property
    def tree(self) -> ast.FunctionDef: ...
    @property
    def lasting_indices(self) -> frozenset[str]: ...


_CODE: Final = weakref.WeakKeyDictionary[ast.FunctionDef, types.CodeType]()


def _code_of(source: JitFunction) -> types.CodeType:
    if source.tree not in _CODE:
        function = source.function
        original = function.__code__
        own = {*original.co_varnames, *original.co_cellvars, *original.co_freevars}
        modules = {name for name in {*original.co_names} - own if _is_module(function.__globals__.get(name))}
        module = compile(
            syntax.rewritten(source.tree, modules, source.lasting_indices),
            original.co_filename,
            "exec",
            dont_inherit=True,
        )
        _CODE[source.tree] = next(each for each in module.co_consts if isinstance(each, types.CodeType))
    return _CODE[source.tree]


def _is_module(value: object) -> bool:
    return isinstance(value, types.ModuleType)


def _named_as(model: Callable[..., Any], function: Callable[..., Any]) -> Callable[..., Any]:
    function.__name__, function.__qualname__ = model.__name__, model.__qualname__
    return function


def _wrapped(value: Any) -> Any:
    is_bare = isinstance(value, Tile) or hasattr(type(value), "aggregate_fields")
    return value if is_bare else constexpr(value)


def _is_language(value: Any) -> bool:
    if isinstance(value, types.ModuleType):
        return f"{value.__name__}.".startswith(_LANGUAGE) or value.__name__ in ("ptxtile", "triton")
    return type(value) in (types.FunctionType, type) and str(value.__module__).startswith(_LANGUAGE)


def _has_language(names: dict[str, Any]) -> bool:
    home = str(names.get("__name__"))
    return home.startswith(("ptxtile.language", "triton.language")) or any(
        map(_is_language, [*names.values()])
    )


def _names(code: types.CodeType) -> Iterator[str]:
    yield from code.co_names
    for each in code.co_consts:
        if isinstance(each, types.CodeType):
            yield from _names(each)


def _stop_in_kernel() -> None:
    import pdb

    pdb.Pdb(skip=_INTERNAL_MODULES).set_trace(sys._getframe(1))


def _print(*values: Any, hex: bool = False, **options: Any) -> None:
    if hex:
        FUNCTIONS["device_print"](*values, hex=True)
    else:
        print(*values, **options)


def _builtins() -> dict[str, Any]:
    """Unless the user has chosen a debugger, `breakpoint` starts one that steps through their code only."""
    set_trace = getattr(sys.modules.get("pdb"), "set_trace", None)  # pytest replaces it
    is_default = (
        sys.breakpointhook is sys.__breakpointhook__
        and not os.environ.get("PYTHONBREAKPOINT")
        and getattr(set_trace, "__module__", "pdb") == "pdb"
    )
    return {**BUILTINS, "breakpoint": _stop_in_kernel if is_default else builtins.breakpoint, "print": _print}


@attrs.define(eq=False)
class Translator:
    """For one launch, since the host's values may change before the next."""

    jit_class: type[Any]
    # Runs a function of the language that NumPy lacks, given it and its arguments.
    emulate: Callable[[Callable[..., Any], tuple[Any, ...], dict[str, Any]], Any]
    codes: set[types.CodeType] = attrs.field(factory=set)  # of the jit functions
    _builtins: dict[str, Any] = attrs.field(factory=_builtins, init=False)
    _known: dict[int, tuple[Any, Any]] = attrs.field(factory=dict, init=False)  # by identity
    _host_copies: dict[Any, types.FunctionType] = attrs.field(factory=dict, init=False)

    def __call__(self, value: Any) -> Any:
        if type(value) in _PLAIN:
            return value
        if isinstance(value, constexpr):
            return self(value.value)
        if isinstance(value, tuple | list):
            return same_sequence(value, list(map(self, value)))
        if isinstance(value, types.MethodType) and type(value.__self__).__module__.split(".")[0] != "ptxtile":
            return types.MethodType(self(value.__func__), value.__self__)
        if isinstance(value, np.generic):
            return value.item()
        if known := self._known.get(id(value)):
            return known[1]
        if isinstance(value, self.jit_class):
            return self._jit_function(value)
        if _is_module(value):
            return self._remembered(value, self._module(value))
        if isinstance(value, types.FunctionType | type):
            return self._remembered(value, self._callable(value))
        return value

    def _remembered(self, value: Any, translated: Any) -> Any:
        self._known[id(value)] = self._known[id(translated)] = value, translated
        return translated

    def _module(self, module: types.ModuleType) -> types.ModuleType:
        """Modules load some of their names late, so each is translated when it is first read."""
        made = types.ModuleType(module.__name__)

        def read(name: str) -> Any:
            return vars(made).setdefault(name, self(getattr(module, name)))

        vars(made)["__getattr__"] = read
        return made

    def _callable(self, function: Any) -> Any:
        home, name = str(function.__module__), function.__name__
        if home.startswith("ptxtile.interpreter."):
            return function
        if hasattr(function, "is_ptx_function"):
            return self._emulated(function)
        if not home.startswith(_LANGUAGE):
            return self._class(function) if isinstance(function, type) else self._host_function(function)
        if ".libdevice" in home:
            return self._library_function(function)
        if found := FUNCTIONS.get(name) or _CLASSES.get(name):
            return found
        if isinstance(function, type) or home in _HOST_MODULES or name in _HOST_FUNCTIONS:
            return function
        return self._emulated(function)

    def _emulated(self, function: Callable[..., Any]) -> Callable[..., Any]:
        return _named_as(function, lambda *args, **kwargs: self.emulate(function, args, kwargs))

    def _library_function(self, function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*args: Any) -> Any:
            result = from_libdevice(function.__name__, args)
            return self.emulate(function, args, {}) if result is None else result

        return _named_as(function, call)

    def _class(self, kind: type[Any]) -> type[Any]:
        """An aggregate's own `__init__` may call the language."""
        initialise = vars(kind).get("__init__")
        if not hasattr(kind, "aggregate_fields") or str(
            getattr(initialise, "__module__", _LANGUAGE)
        ).startswith(_LANGUAGE):
            return kind

        class Maker(type):
            def __call__(cls, *args: Any, **kwargs: Any) -> Any:
                made = object.__new__(kind)
                self(initialise)(made, *args, **kwargs)
                return made

            def __instancecheck__(cls, value: Any) -> bool:
                return isinstance(value, kind)

            def __getattr__(cls, name: str) -> Any:
                return getattr(kind, name)

        return Maker(kind.__name__, (), {})

    def _host_function(self, function: Any) -> Callable[..., Any]:
        """Plain Python, such as a constexpr function, as a kernel calls it."""
        body = functools.cache(lambda: self._for_host(function))
        is_builtin = getattr(function, "__triton_builtin__", False)

        def call(*args: Any, **kwargs: Any) -> Any:
            if is_builtin:  # Triton gives its builtins wrapped constexprs, and its IR builder
                args, kwargs = tuple(map(_wrapped, args)), {key: _wrapped(x) for key, x in kwargs.items()}
                kwargs.update(dict.fromkeys({"_semantic"} & {*inspect.signature(function).parameters}))
            return self(body()(*args, **kwargs))

        return _named_as(function, call)

    def _for_host(self, value: Any, depth: int = 0) -> Any:
        """As plain Python sees it: only the language, and what may call the language, is replaced."""
        if type(value) in (tuple, list, dict) and depth < _MAX_DEPTH:
            given = [*value.values()] if isinstance(value, dict) else value
            parts = [self._for_host(each, depth + 1) for each in given]
            if all(map(operator.is_, parts, given)):
                return value
            return dict(zip(value, parts, strict=True)) if isinstance(value, dict) else type(value)(parts)
        if isinstance(value, types.ModuleType):
            return self(value) if _has_language(vars(value)) else value
        if not isinstance(value, types.FunctionType):
            return self(value) if isinstance(value, self.jit_class) or _is_language(value) else value
        if hasattr(value, "is_ptx_function"):
            return self(value)
        function = vars(value)["fn"] if hasattr(value, "runs_at_compile_time") else value
        if not isinstance(function, types.FunctionType) or _is_language(function):
            return self(function)
        if not _has_language(function.__globals__) and not function.__closure__:
            return value
        if function not in self._host_copies:
            outside = dict(function.__globals__)
            cells = [types.CellType() for _ in function.__closure__ or ()]
            made = types.FunctionType(function.__code__, outside, None, None, tuple(cells))
            self._host_copies[function], made.__kwdefaults__ = made, function.__kwdefaults__
            made.__defaults__ = self._for_host(function.__defaults__)
            for name in {*_names(function.__code__)} & outside.keys():
                outside[name] = self._for_host(outside[name])
            for cell, given in zip(cells, function.__closure__ or (), strict=True):
                with contextlib.suppress(ValueError):  # it has no value yet
                    cell.cell_contents = self._for_host(given.cell_contents)
        return self._host_copies[function]

    def _jit_function(self, source: JitFunction) -> types.FunctionType:
        """Its rewritten code reads the closure as globals."""
        original, code = source.function, _code_of(source)
        outside = dict(original.__globals__, __builtins__=self._builtins)
        made = types.FunctionType(code, outside, original.__name__)
        self._remembered(source, made)  # before its globals, which may lead back to it
        self.codes.add(code)
        for name in {*_names(code), "tl"} & original.__globals__.keys():
            outside[name] = self(outside[name])
        for name, cell in zip(original.__code__.co_freevars, original.__closure__ or (), strict=True):
            with contextlib.suppress(ValueError):  # it has no value yet
                outside[name] = self(cell.cell_contents)
        made.__defaults__ = self(original.__defaults__)
        made.__kwdefaults__ = {name: self(each) for name, each in (original.__kwdefaults__ or {}).items()}
        return made
