"""Evaluates expressions: Python's own rules on compile-time values, the language's on tensors."""

from __future__ import annotations

import ast
import builtins
import copy
import functools
import inspect
import itertools
import operator
import sys
import types
from collections.abc import Callable, Iterator
from typing import Any, Final

import attrs

from ptxtile import language
from ptxtile.arithmetic import next_power_of_2
from ptxtile.diagnostics import CompilationError, Span
from ptxtile.frontend.bindings import ABSENT, Surroundings
from ptxtile.frontend.builtin_functions import BUILTINS, Walk, contains, in_python
from ptxtile.frontend.extra_carried import ExtraCarried
from ptxtile.frontend.lists import Lists
from ptxtile.frontend.source import Source
from ptxtile.frontend.structures import Undefined, at_run_time
from ptxtile.ir import Block
from ptxtile.language import arithmetic
from ptxtile.language.constants import KernelList, constexpr, constexpr_type, plain
from ptxtile.language.context import Context, error
from ptxtile.language.dtypes import tuple_type
from ptxtile.language.tensors import compile_time, describe, tensor, to_tensor

MAX_CONSTANT_SIZE: Final = 1 << 16  # bits of an integer, or items of a tuple or a string
_SEQUENCES: Final = (tuple, KernelList, Walk)
_OFTEN_SHADOWED: Final = ("all", "any", "slice", "sum")
_LIST_METHODS: Final = ("append", "extend", "insert", "pop")


def _not(x: Any) -> Any:
    return x == 0 if isinstance(x, tensor) else not x


_OPERATORS: Final[dict[type[ast.AST], Callable[..., Any]]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: operator.pow,
    ast.LShift: operator.lshift,
    ast.RShift: operator.rshift,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Is: operator.is_,
    ast.IsNot: operator.is_not,
    ast.In: contains,
    ast.NotIn: lambda x, container: _not(contains(x, container)),
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Invert: operator.invert,
    ast.Not: _not,
}
_HANDLERS: Final = {
    kind: sys.intern(f"on_{kind.__name__}")
    for kind in (*ast.expr.__subclasses__(), *ast.stmt.__subclasses__())
}
# The parts of the language that also work outside a kernel, and so raise Python's own errors.
_HOST_MODULES: Final = {
    f"ptxtile.language.{name}" for name in ("constants", "dtypes", "standard", "target_info", "tensors")
}
# Syntax that kernels cannot use: what to call it, and what to do instead.
_REFUSED: Final[dict[type[ast.AST], tuple[str, str]]] = {
    ast.FunctionDef: ("a nested `def`", "Use a lambda, or define a jit function outside the kernel."),
    ast.ClassDef: ("`class`", "Define it outside the kernel, with @aggregate."),
    ast.Import: ("`import`", "Import it outside the kernel."),
    ast.ImportFrom: ("`import`", "Import it outside the kernel."),
    ast.MatMult: ("`@`", "Use tl.dot."),
    ast.Dict: ("a dict", "Use a tuple or a named tuple."),
    ast.Set: ("a set", "Use a tuple."),
    ast.NamedExpr: ("`:=`", "Assign in a statement of its own."),
    ast.Delete: ("`del`", ""),
}


def refusal(node: ast.AST) -> CompilationError:
    what, remedy = _REFUSED.get(type(node), (f"`{type(node).__name__.lower()}`", ""))
    return error(f"{what} is not supported in a kernel", remedy)


def _size_of_result(symbol: ast.AST, left: Any, right: Any) -> int:
    """About how large a compile-time value grows, for the operators that can fill the memory at one go."""
    if isinstance(left, int) and isinstance(right, int):
        if isinstance(symbol, ast.Pow):
            return max(0, left.bit_length() - 1) * right
        return right if isinstance(symbol, ast.LShift) else 0
    sequence, count = (left, right) if isinstance(right, int) else (right, left)
    repeats = isinstance(symbol, ast.Mult) and isinstance(sequence, tuple | str) and isinstance(count, int)
    return len(sequence) * count if repeats else 0


def _as_tuples(values: Any) -> Any:
    """For the bindings, which look inside tuples but not inside the compiler's own objects."""
    return [tuple(_as_tuples(each)) if type(each) in _SEQUENCES else each for each in values]


@attrs.define
class Shared:
    """What the calls within one kernel share."""

    extra_carried: ExtraCarried
    surroundings: Surroundings = attrs.field(factory=Surroundings)
    lists: Lists = attrs.Factory(lambda self: Lists(self.extra_carried), takes_self=True)


def _near(name: str, candidates: Any) -> str:
    import difflib  # only errors need it

    close = difflib.get_close_matches(name, [one for one in candidates if not one.startswith("_")], n=1)
    return f"Did you mean `{close[0]}`?" if close else ""


class Evaluator:
    """The expressions of one call of one jit function."""

    outer: Evaluator | None = None  # of a lambda or a comprehension: the call in which it is written
    not_carried: frozenset[str] = frozenset()
    calls_from: Block | None = None
    last_call: tuple[ast.Call | None, Any] = None, None  # and the function that it called

    def __init__(self, context: Context, shared: Shared, source: Source, caller: Span | None) -> None:
        self.context, self.shared, self.source, self.caller = context, shared, source, caller
        self.surroundings = shared.surroundings
        self.scope: dict[str, Any] = {}
        self.ended_with_a_loop: set[str] = set()  # the names that a loop was the first to set

    def at(self, node: ast.expr | ast.stmt) -> None:
        """Attribute to `node` whatever is built, or goes wrong, next."""
        self.context.span = self.source.locate(node, self.caller)

    def visit(self, node: ast.expr | ast.stmt) -> Any:
        return getattr(self, _HANDLERS[type(node)], self._refuse)(node)

    def _refuse(self, node: ast.expr | ast.stmt) -> None:
        self.at(node)
        raise refusal(node)

    def on_Constant(self, node: ast.Constant) -> Any:
        return node.value

    def on_Name(self, node: ast.Name) -> Any:
        value = self.scope.get(node.id, ABSENT)
        if value.__class__ is Undefined:
            self.at(node)
            raise error(f"`{node.id}` has no value here", value.reason)
        if value is not ABSENT:
            return value
        if self.outer:
            return self.outer.on_Name(node)
        function, name = self.source.function, node.id
        if name in self.ended_with_a_loop:
            self.shared.extra_carried.require(self.source, name)
        if function.__globals__.get(name) is language and name not in function.__code__.co_freevars:
            return language  # by far the commonest
        self.at(node)
        value = self.surroundings.read(function, name)
        if value is not ABSENT:
            return value
        is_local = name in (*function.__code__.co_varnames, *function.__code__.co_cellvars)
        if name in BUILTINS and not (is_local and name in _OFTEN_SHADOWED):
            return BUILTINS[name]
        if name in ("getattr", "hasattr"):
            return getattr(self, f"_{name}")
        if is_local:
            raise error(
                f"`{name}` has no value here",
                "It is set only in a loop that may not run, on one side of a run-time `if`, or in code that "
                "has not been reached. Give it a value beforehand.",
            )
        if hasattr(builtins, name):
            raise error(f"Python's `{name}` is not supported in a kernel")
        raise error(f"`{name}` is not defined", _near(name, [*self.scope, *function.__globals__]))

    def _attribute(self, owner: Any, name: str) -> Any:
        value: Any = getattr(owner, name, ABSENT)
        if value is ABSENT and not isinstance(owner, tensor | types.ModuleType):
            if type(owner) is KernelList and name in _LIST_METHODS:
                return lambda *args: self._call_list_method(owner, name, args)
            # A compile-time value answers as the tl.constexpr that would wrap it.
            if name == "value":
                return owner
            if name == "type" and isinstance(owner, tuple):
                return tuple_type(
                    [self._attribute(part, name) for part in owner], getattr(owner, "_fields", None)
                )
            if name == "type":
                return constexpr_type(owner)
            if name in ("to", "cast", "logical_and", "logical_or") and isinstance(owner, int | float):
                return getattr(to_tensor(owner), name)
        if isinstance(owner, tensor):
            return value
        if not hasattr(type(owner), "aggregate_fields"):
            self.surroundings.note_attribute(owner, name)
        elif isinstance(value, Source) and name not in vars(owner):
            is_static = isinstance(inspect.getattr_static(owner, name), staticmethod)
            return value if is_static else types.MethodType(value, owner)
        return plain(value)

    def _call_list_method(self, owner: KernelList, name: str, args: tuple[Any, ...]) -> Any:
        if args and name != "pop":
            args = *args[:-1], at_run_time(args[-1], stays_known=True)
        return self.shared.lists.change(owner, lambda items: in_python(getattr(items, name), *args))

    def _getattr(self, owner: Any, name: str, default: Any = ABSENT) -> Any:
        value = in_python(self._attribute, owner, name)
        if value is ABSENT and default is ABSENT:
            called = owner.__name__ if isinstance(owner, types.ModuleType) else describe(owner)
            remedy = _near(name, dir(owner))
            if isinstance(owner, tuple) and name in _LIST_METHODS:
                remedy = "Only a list that the kernel made can change. `list(…)` copies a tuple."
            if isinstance(owner, int | float) and hasattr(tensor, name):
                remedy = "It is a compile-time number. Use the function in `tl`, or tl.to_tensor first."
            raise error(f"{called} has no attribute `{name}`", remedy)
        return default if value is ABSENT else value

    def _hasattr(self, owner: Any, name: str) -> bool:
        return in_python(self._attribute, owner, name) is not ABSENT

    def on_Attribute(self, node: ast.Attribute) -> Any:
        owner = self.visit(node.value)
        if owner is language and node.attr in language.__dict__:
            return language.__dict__[node.attr]
        self.at(node)
        return self._getattr(owner, node.attr)

    def _sequence(self, elements: list[ast.expr]) -> list[Any]:
        values: list[Any] = []
        for element in elements:
            if isinstance(element, ast.Starred):
                values += self.unrolled(element.value)
            else:
                values.append(self.visit(element))
        return list(map(self.shared.lists.refreshed, values)) if self.shared.lists.changes else values

    def unrolled(self, node: ast.expr) -> Any:
        """The items of something that is unpacked, or walked at compile time."""
        value = self.visit(node)
        self.at(node)
        return self.items(value)

    def items(self, value: Any) -> Any:
        raise NotImplementedError

    def on_Tuple(self, node: ast.Tuple) -> Any:
        return tuple(self._sequence(node.elts))

    def on_List(self, node: ast.List) -> Any:
        return KernelList(self._sequence(node.elts))

    def on_Slice(self, node: ast.Slice) -> Any:
        bounds = [part and self.visit(part) for part in (node.lower, node.upper, node.step)]
        return slice(*bounds)

    def on_Subscript(self, node: ast.Subscript) -> Any:
        return self.subscript(node, self.visit(node.value), self.visit(node.slice))

    def subscript(self, node: ast.Subscript, container: Any, index: Any) -> Any:
        self.at(node)
        if isinstance(container, tensor):
            return container[index]
        if isinstance(method := getattr(type(container), "__getitem__", None), Source):
            return method(container, index)
        container = self.shared.lists.refreshed(container)
        found = in_python(operator.getitem, container, compile_time(index, "the index of a tuple or a list"))
        return KernelList(found) if type(container) is KernelList and type(index) is slice else plain(found)

    def on_JoinedStr(self, node: ast.JoinedStr) -> Any:
        return "".join(map(self.visit, node.values))

    def on_FormattedValue(self, node: ast.FormattedValue) -> Any:
        value, spec = self.visit(node.value), self.visit(node.format_spec) if node.format_spec else ""
        self.at(node.value)
        value = compile_time(value, "a value in an f-string")
        self.surroundings.note_operands(_as_tuples([value]))
        if node.conversion >= 0:
            value = {"s": str, "r": repr, "a": ascii}[chr(node.conversion)](value)
        return in_python(format, value, spec)

    def operate(self, node: ast.expr | ast.stmt, symbol: ast.AST, *operands: Any) -> Any:
        self.at(node)
        function = _OPERATORS.get(type(symbol))
        if function is None:
            raise refusal(symbol)
        if isinstance(operands[0], tensor) or isinstance(operands[-1], tensor):
            if isinstance(operands[0], tuple | str):  # such as (1,) * n
                return in_python(function, *operands)
            return function(*operands)
        if self.shared.lists.changes:
            operands = tuple(map(self.shared.lists.refreshed, operands))
        if _size_of_result(symbol, operands[0], operands[-1]) > MAX_CONSTANT_SIZE:
            raise error(f"this compile-time value is over the limit of {MAX_CONSTANT_SIZE:,} bits or items")
        self.surroundings.note_operands(_as_tuples(operands))
        return plain(in_python(function, *operands))

    def on_BinOp(self, node: ast.BinOp) -> Any:
        chain = [node]  # a + b + c + … leans left, and is walked without recursion
        while isinstance(chain[-1].left, ast.BinOp):
            chain.append(chain[-1].left)
        value = self.visit(chain[-1].left)
        for link in reversed(chain):
            value = self.operate(link, link.op, value, self.visit(link.right))
        return value

    def on_UnaryOp(self, node: ast.UnaryOp) -> Any:
        return self.operate(node, node.op, self.visit(node.operand))

    def on_Compare(self, node: ast.Compare) -> Any:
        if len(node.ops) == 1:
            return self.operate(node, node.ops[0], self.visit(node.left), self.visit(node.comparators[0]))
        pairs = itertools.pairwise(map(self.visit, (node.left, *node.comparators)))
        links = (self.operate(node, symbol, *pair) for symbol, pair in zip(node.ops, pairs, strict=True))
        return self._connect(node, links, is_or=False)

    def on_BoolOp(self, node: ast.BoolOp) -> Any:
        return self._connect(node, map(self.visit, node.values), isinstance(node.op, ast.Or))

    def _connect(self, node: ast.expr, values: Iterator[Any], is_or: bool) -> Any:
        tensors = []
        for value in values:
            if isinstance(value, tensor):
                tensors.append(value)
            elif in_python(bool, value) == is_or:
                return value
        self.at(node)
        combine = arithmetic.logical_or if is_or else arithmetic.logical_and
        return functools.reduce(combine, tensors) if tensors else value

    def on_Call(self, node: ast.Call) -> Any:
        function, args = self.visit(node.func), self._sequence(node.args)
        kwargs = {}
        for keyword in node.keywords:
            if keyword.arg is None:
                self.at(keyword.value)
                raise error("`**` in a call is not supported in a kernel")
            kwargs[keyword.arg] = self.visit(keyword.value)
        self.at(node)
        self.last_call = node, function
        if not callable(function):
            raise error(f"{describe(function)} cannot be called")
        callee = getattr(function, "__func__", function)
        if isinstance(callee, Source):
            return function(*args, **kwargs)
        home = str(getattr(callee, "__module__", ""))
        if callee is next_power_of_2:
            args = [compile_time(each, "the argument of next_power_of_2") for each in args]
        if home in _HOST_MODULES or not home.startswith(("ptxtile.language.", "ptxtile.frontend.")):
            if getattr(callee, "__triton_builtin__", False):
                args, kwargs = _as_for_a_builtin(function, args, kwargs)
            if hasattr(type(owner := getattr(function, "__self__", None)), "aggregate_fields"):
                # A Python method may set fields, which must not show on the other side of a branch.
                function = types.MethodType(callee, copy.copy(owner))
                result = in_python(function, *args, **kwargs)
                self.shared.lists.replace_aggregate(owner, function.__self__)
            else:
                result = in_python(function, *args, **kwargs)
            self.surroundings.note_function(callee)
            self.surroundings.note_operands(_as_tuples([*args, *kwargs.values()]))
            return plain(result)
        try:
            result = function(*args, **kwargs)
            return result if type(result) is Walk else plain(result)
        except TypeError:
            _check_arguments(function, args, kwargs)
            raise  # the call was right, so the fault is the compiler's


def _as_for_a_builtin(
    function: Any, args: list[Any], kwargs: dict[str, Any]
) -> tuple[list[Any], dict[str, Any]]:
    """A function that is marked as one of Triton's own expects its constexprs to be wrapped."""

    def wrapped(value: Any) -> Any:
        return value if isinstance(value, tensor) else constexpr(value)

    named = {name: wrapped(value) for name, value in kwargs.items()}
    if "_semantic" in inspect.signature(function).parameters:
        named["_semantic"] = None
    return list(map(wrapped, args)), named


def _check_arguments(function: Any, args: list[Any], kwargs: dict[str, Any]) -> None:
    signature = inspect.signature(function)
    try:
        signature.bind(*args, **kwargs)
    except TypeError as mismatch:
        name = function.__name__
        raise error(f"{name}(): {mismatch}", f"It takes {', '.join(signature.parameters)}.") from None
