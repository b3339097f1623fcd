"""Compiles the statements of a jit function, and inlines the functions that it calls."""

from __future__ import annotations

import ast
import collections
import contextlib
import functools
import inspect
from collections.abc import Iterator, Sequence
from typing import Any, Final

import attrs

from ptxtile.diagnostics import Span
from ptxtile.frontend import syntax
from ptxtile.frontend.assignments import Assignments
from ptxtile.frontend.builtin_functions import EnumeratedRange, lists_walked
from ptxtile.frontend.control import FELL_OFF
from ptxtile.frontend.expressions import Shared
from ptxtile.frontend.source import Source
from ptxtile.frontend.structures import at_run_time
from ptxtile.ir import ops
from ptxtile.language import debugging, hints
from ptxtile.language.constants import KernelList, plain
from ptxtile.language.context import Context, current, error
from ptxtile.language.tensors import compile_time, describe, tensor

MAX_UNROLLED: Final = 8192  # copies of one loop body, counting the unrolled loops around it
MAX_STATEMENTS: Final = 50_000  # in a kernel, once loops are unrolled and helpers inlined
MAX_CALL_DEPTH: Final = 48
MAX_RECURSION: Final = 2048  # calls of a function that one call of it leads to
# Nested branches need no values handed from one to the next, so they give the best code. After so many
# early returns they are closed and a new nest begins, which bounds the depth.
_NESTED_RETURNS: Final = 8


@attrs.define
class Inliner(Shared):
    """Calls jit functions, and keeps the kernel within its limits."""

    statements: int = 0
    copies: int = 1
    # So far, for each function that is being inlined.
    recursions: dict[Source, int] = attrs.field(factory=dict)

    def __call__(self, source: Source, args: Sequence[Any], kwargs: dict[str, Any]) -> Any:
        context = current()
        call, name = context.span, source.function.__name__
        try:
            bound = source.signature.bind(*args, **kwargs)
        except TypeError as mismatch:
            raise error(f"{name}(): {mismatch}", f"It is defined at {source.span}.") from None
        bound.apply_defaults()
        is_outermost = source not in self.recursions
        self.recursions[source] = self.recursions.get(source, -1) + 1
        if self.recursions[source] > MAX_RECURSION:
            raise error(
                f"one call of {name} leads to more of them than the limit of {MAX_RECURSION:,}",
                "Every call is inlined, so one that makes two more doubles the kernel at each level.",
            )
        arguments = {name: plain(value) for name, value in bound.arguments.items()}
        result = Frame(context, self, source, call).run(arguments)
        if is_outermost:
            del self.recursions[source]
        context.span = call
        return result


class Frame(Assignments):
    """One call of one jit function."""

    def __init__(self, context: Context, inliner: Inliner, source: Source, caller: Span | None) -> None:
        super().__init__(context, inliner, source, caller)
        self.inliner = inliner
        self.declarations = {}

    @contextlib.contextmanager
    def _running(self, arguments: dict[str, Any]) -> Iterator[None]:
        frames = self.shared.lists.holders
        if len(frames) > MAX_CALL_DEPTH:
            raise error(
                f"calls of jit functions are nested deeper than the limit of {MAX_CALL_DEPTH}",
                "Every call is inlined, so a recursion must end on a compile-time condition.",
            )
        self.scope, caller = arguments, frames[-1] if frames else self
        caller.calls_from, self.calls_from = self.context.block, None
        frames.append(self)
        yield
        frames.pop()
        caller.calls_from = None

    def _inner(self) -> Frame:
        """For a lambda or a comprehension, which has names of its own and can read this call's."""
        inner = Frame(self.context, self.inliner, self.source, self.caller)
        inner.outer = self
        return inner

    def run(self, arguments: dict[str, Any]) -> Any:
        body = self.source.tree.body
        last = body[-1]
        # With this, no path falls off the end, so none has to hand on its names.
        end = self.end = ast.copy_location(ast.Return(None), last)
        with self._running(arguments):
            self.execute(body if isinstance(last, ast.Return) else [*body, end])
        return None if self.result is FELL_OFF else self.result

    def execute(self, statements: Sequence[ast.stmt]) -> None:
        remaining = collections.deque(statements)
        self._execute_some(remaining, _NESTED_RETURNS)
        while remaining and self.returned is not True:
            self.unless_returned(functools.partial(self._execute_some, remaining, _NESTED_RETURNS))

    def _execute_some(self, remaining: collections.deque[ast.stmt], returns: int) -> None:
        """Take statements up to so many early returns. What follows each goes in a branch inside the last."""
        while remaining and self.returned is False:
            statement = remaining.popleft()
            self._count(statement)
            self.visit(statement)
        if remaining and returns:
            self.unless_returned(functools.partial(self._execute_some, remaining, returns - 1))

    def _count(self, node: ast.expr | ast.stmt) -> None:
        self.inliner.statements += 1
        if self.inliner.statements > MAX_STATEMENTS:
            self.at(node)
            raise error(
                f"unrolled and inlined, this kernel is over the limit of {MAX_STATEMENTS:,} statements",
                "Use `range` in place of tl.static_range.",
            )

    def on_Pass(self, node: ast.Pass) -> None:
        pass

    def on_Expr(self, node: ast.Expr) -> None:
        value = self.visit(node.value)
        call, function = self.last_call
        if call is node.value and hasattr(function, "unused_result_advice"):
            self.at(node)
            raise error(f"the result of {function.__name__} is not used", function.unused_result_advice)
        promise = value.handle.made_by(ops.PROMISE) if isinstance(value, tensor) else None
        if promise:  # a bare tl.multiple_of(x, 16) speaks of x from here on
            for name, held in self.scope.items():
                if isinstance(held, tensor) and held.handle is promise.operands[0]:
                    self.scope[name] = value

    def on_Return(self, node: ast.Return) -> None:
        value = node.value and self.visit(node.value)
        self.at(node)
        if self.caller is not None:
            value = FELL_OFF if node is self.end else at_run_time(value, stays_known=True)
        self.return_(None if self.caller is None else value)

    def on_Break(self, node: ast.Break | ast.Continue) -> None:
        self.at(node)
        self.jump(breaks=isinstance(node, ast.Break))

    on_Continue = on_Break

    def on_Raise(self, node: ast.Raise) -> None:
        self.at(node)
        raise error(
            "this `raise` is reached when the kernel is compiled",
            "To stop on a run-time condition, use tl.device_assert.",
        )

    def on_Assert(self, node: ast.Assert) -> None:
        if self.context.options.debug:
            holds, message = self.visit(node.test), self.visit(node.msg) if node.msg else ""
            self.at(node)
            debugging.device_assert(holds if isinstance(holds, tensor) else bool(holds), message)

    def on_If(self, node: ast.If) -> None:
        condition, _ = self.test(node.test)
        while condition is False and len(node.orelse) == 1 and isinstance(node.orelse[0], ast.If):
            node = node.orelse[0]  # a chain of `elif` on constexprs may be of any length
            self._count(node)
            condition, _ = self.test(node.test)
        if isinstance(condition, tensor):
            sides = [functools.partial(self.execute, side) for side in (node.body, node.orelse)]
            self.branch(condition, *sides)
        else:
            self.execute(node.body if condition else node.orelse)

    def on_IfExp(self, node: ast.IfExp) -> Any:
        condition, is_constexpr = self.test(node.test)
        if isinstance(condition, tensor):
            self.at(node)
            return self.branch(
                condition,
                lambda: at_run_time(self.visit(node.body)),
                lambda: at_run_time(self.visit(node.orelse)),
            )
        value = self.visit(node.body if condition else node.orelse)
        return value if is_constexpr else at_run_time(value, stays_known=True)

    def on_While(self, node: ast.While) -> None:
        self.conditional_loop(node)

    def on_For(self, node: ast.For) -> None:
        walked = self.visit(node.iter)
        self.at(node.iter)
        if type(walked) is hints.range:
            self.counted_loop(node, walked)
            return
        counter = f"the count at line {node.lineno}"
        if isinstance(walked, EnumeratedRange) and (counting := syntax.counting(node, counter)):
            self.scope[counter] = at_run_time(walked.start)
            self.counted_loop(counting, walked.steps)
            self.scope.pop(counter, None)
            return

        def check_lists(done: int) -> None:
            for items, direction in lists_walked(walked):
                self.at(node.iter)
                rest = slice(done, None) if direction > 0 else slice(len(items) - done)
                self.shared.lists.check_unchanged(items, rest)

        def enter(number: int) -> None:
            if self.shared.lists.changes > changes:
                check_lists(number)
            self.bind(node.target, values[number])

        values, outside, changes = self.items(walked), self.inliner.copies, self.shared.lists.changes
        self.inliner.copies *= len(values)
        self.unrolled_loop(node, len(values), enter)
        self.inliner.copies = outside
        if self.shared.lists.changes > changes:
            check_lists(len(values))
        for name in syntax.bound_names(node.target):
            if name.id not in self.source.lasting_indices:
                self.scope.pop(name.id, None)

    def items(self, value: Any) -> Any:
        if isinstance(value, hints.range):
            value = value.as_constant()
            count = max(0, -((value.start - value.stop) // value.step))
        elif isinstance(value, tuple | range | EnumeratedRange):
            count = len(value := tuple(value)) if isinstance(value, EnumeratedRange) else len(value)
        else:
            raise error(f"expected a range or a tuple, not {describe(value)}")
        if count * self.inliner.copies > MAX_UNROLLED:
            raise error(
                f"this unrolls to {count * self.inliner.copies:,} copies, over the limit of {MAX_UNROLLED:,}",
                "Use `range` in place of tl.static_range.",
            )
        return value

    def on_ListComp(self, node: ast.ListComp | ast.GeneratorExp) -> Any:
        inner = self._inner()
        with inner._running({}):
            return KernelList(inner._comprehend(node.elt, node.generators))

    on_GeneratorExp = on_ListComp

    def on_Lambda(self, node: ast.Lambda) -> Any:
        self.at(node)
        given = node.args
        if given.vararg or given.kwarg or given.kwonlyargs or given.posonlyargs:
            raise error("a lambda in a kernel takes plain parameters only, with or without defaults")
        defaults = [inspect.Parameter.empty] * (len(given.args) - len(given.defaults))
        defaults += map(self.visit, given.defaults)
        signature = inspect.Signature(
            [
                inspect.Parameter(each.arg, inspect.Parameter.POSITIONAL_OR_KEYWORD, default=default)
                for each, default in zip(given.args, defaults, strict=True)
            ]
        )

        def call(*args: Any, **kwargs: Any) -> Any:
            try:
                bound = signature.bind(*args, **kwargs)
            except TypeError as mismatch:
                raise error(f"the lambda on line {node.lineno}: {mismatch}") from None
            bound.apply_defaults()
            inner, span = self._inner(), self.context.span
            self._count(node)
            with inner._running(dict(bound.arguments)):
                result = inner.visit(node.body)
            self.context.span = span
            return result

        call.__qualname__ = call.__name__ = "<lambda>"
        return call

    def _comprehend(self, element: ast.expr, clauses: Sequence[ast.comprehension]) -> list[Any]:
        self._count(element)
        if not clauses:
            return [self.visit(element)]
        made = []
        for value in self.unrolled(clauses[0].iter):
            self.bind(clauses[0].target, value)
            if all(compile_time(self.visit(test), "a comprehension's filter") for test in clauses[0].ifs):
                made += self._comprehend(element, clauses[1:])
        return made
