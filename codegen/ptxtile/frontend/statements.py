"""Compiles the statements of a jit function, and inlines the functions that it calls."""

from __future__ import annotations

import ast
import collections
import functools
from collections.abc import Sequence
from typing import Any, Final

import attrs

from ptxtile.diagnostics import Span
from ptxtile.frontend.bindings import Surroundings
from ptxtile.frontend.control import ControlFlow
from ptxtile.frontend.source import Source
from ptxtile.frontend.structures import at_run_time
from ptxtile.ir import ops
from ptxtile.language import debugging, hints
from ptxtile.language.constants import constexpr, plain
from ptxtile.language.context import Context, current, error
from ptxtile.language.tensors import compile_time, describe, integer, tensor

MAX_UNROLLED: Final = 8192  # copies of one loop body, counting the unrolled loops around it
MAX_STATEMENTS: Final = 50_000  # in a kernel, once loops are unrolled and helpers inlined
MAX_CALL_DEPTH: Final = 48
MAX_RECURSION: Final = 2048  # calls of a function that one call of it leads to
# Nested branches need no values handed from one to the next, so they give the best code. After so many
# early returns they are closed and a new nest begins, which bounds the depth.
_NESTED_RETURNS: Final = 8


@attrs.define
class Inliner:
    """What the calls within one kernel share."""

    surroundings: Surroundings = attrs.field(factory=Surroundings)
    statements: int = 0
    copies: int = 1
    depth: int = 0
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
        if self.depth >= MAX_CALL_DEPTH:
            raise error(
                f"calls of jit functions are nested deeper than the limit of {MAX_CALL_DEPTH}",
                "Every call is inlined, so a recursion must end on a compile-time condition.",
            )
        is_outermost = source not in self.recursions
        self.recursions[source] = self.recursions.get(source, -1) + 1
        if self.recursions[source] > MAX_RECURSION:
            raise error(
                f"one call of {name} leads to more of them than the limit of {MAX_RECURSION:,}",
                "Every call is inlined, so one that makes two more doubles the kernel at each level.",
            )
        self.depth += 1
        arguments = {name: plain(value) for name, value in bound.arguments.items()}
        result = Frame(context, self, source, call).run(arguments)
        self.depth -= 1
        if is_outermost:
            del self.recursions[source]
        context.span = call
        return result


class Frame(ControlFlow):
    """One call of one jit function."""

    def __init__(self, context: Context, inliner: Inliner, source: Source, caller: Span | None) -> None:
        super().__init__(context, inliner.surroundings, source, caller)
        self.inliner = inliner
        self.declarations: dict[str, ast.AnnAssign] = {}

    def run(self, arguments: dict[str, Any]) -> Any:
        self.scope = arguments
        body = self.source.tree.body
        last = body[-1]
        # With this, no path falls off the end, so none has to hand on its names.
        end = ast.copy_location(ast.Return(None), last)
        self.execute(body if isinstance(last, ast.Return) else [*body, end])
        return self.result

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
        promise = value.handle.made_by(ops.PROMISE) if isinstance(value, tensor) else None
        if promise:  # a bare tl.multiple_of(x, 16) speaks of x from here on
            for name, held in self.scope.items():
                if isinstance(held, tensor) and held.handle is promise.operands[0]:
                    self.scope[name] = value

    def _bind(self, target: ast.expr, value: Any) -> None:
        if isinstance(target, ast.Name):
            self.scope[target.id] = value
            return
        self.at(target)
        if not isinstance(target, ast.Tuple | ast.List):
            raise error(
                "only names can be assigned to in a kernel",
                "Values never change in place: make a new one, with tl.where for a tile.",
            )
        if not isinstance(value, tuple) or len(value) != len(target.elts):
            raise error(f"cannot unpack {describe(value)} into {len(target.elts)} names")
        for element, part in zip(target.elts, value, strict=True):
            self._bind(element, part)

    def _assign(self, target: ast.expr, expression: ast.expr) -> None:
        value = self.visit(expression)
        if not isinstance(value, tensor):
            self.at(expression)
        self._bind(target, at_run_time(value))

    def on_Assign(self, node: ast.Assign) -> None:
        if len(node.targets) > 1:
            self.at(node)
            raise error("`a = b = c` is not supported in a kernel", "Assign one name at a time.")
        self._assign(node.targets[0], node.value)

    def on_AugAssign(self, node: ast.AugAssign) -> None:
        if not isinstance(node.target, ast.Name):
            self._bind(node.target, None)
        value = self.operate(node, node.op, self.visit(node.target), self.visit(node.value))
        self._bind(node.target, at_run_time(value))

    def _means_constexpr(self, annotation: ast.expr) -> bool:
        if (
            isinstance(annotation, ast.Name)
            and self.source.function.__globals__.get(annotation.id) is constexpr
        ):
            return True
        return any(
            str(getattr(annotation, field, "")).endswith("constexpr") for field in ("attr", "id", "value")
        )

    def on_AnnAssign(self, node: ast.AnnAssign) -> None:
        if node.value is None:
            return
        if not (isinstance(node.target, ast.Name) and self._means_constexpr(node.annotation)):
            self._assign(node.target, node.value)
            return
        name = node.target.id
        # An unrolled loop comes to the same declaration again, which is not a second one.
        if name in self.scope and self.declarations.get(name) is not node:
            self.at(node.target)
            raise error(f"`{name}` already has a value, and a constexpr is set only once")
        self.declarations[name] = node
        self.scope[name] = self.visit(node.value)

    def on_Return(self, node: ast.Return) -> None:
        value = node.value and self.visit(node.value)
        self.at(node)
        if self.loop_depth:
            raise error(
                "`return` is not supported inside a run-time loop",
                "Use a `while` loop whose condition includes a flag, and return after it.",
            )
        self.leave(None if self.caller is None else at_run_time(value, stays_known=True))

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

    def _refuse_else(self, node: ast.For | ast.While) -> None:
        if node.orelse:
            self.at(node.orelse[0])
            raise error("a loop with an `else` is not supported in a kernel")

    def on_While(self, node: ast.While) -> None:
        self._refuse_else(node)
        self.conditional_loop(node, lambda: self.execute(node.body))

    def on_For(self, node: ast.For) -> None:
        self._refuse_else(node)
        walked = self.visit(node.iter)
        self.at(node.iter)
        if type(walked) is hints.range:
            self.counted_loop(node, walked, lambda: self.execute(node.body))
            return

        def iteration(value: Any) -> None:
            self._bind(node.target, value)
            self.execute(node.body)

        values, outside = self.items(walked), self.inliner.copies
        self.inliner.copies *= len(values)
        for value in values:
            self.unless_returned(functools.partial(iteration, value))
        self.inliner.copies = outside
        if isinstance(node.target, ast.Name) and node.target.id not in self.source.lasting_indices:
            self.scope.pop(node.target.id, None)

    def items(self, value: Any) -> Any:
        if isinstance(value, hints.range):
            start, end, step = (integer(bound, "a bound of an unrolled range") for bound in value.bounds)
            if step == 0:
                raise error("the step of a range cannot be 0")
            value, count = range(start, end, step), max(0, -((start - end) // step))
        elif isinstance(value, tuple):
            count = len(value)
        else:
            raise error(f"expected a range or a tuple, not {describe(value)}")
        if count * self.inliner.copies > MAX_UNROLLED:
            raise error(
                f"this unrolls to {count * self.inliner.copies:,} copies, over the limit of {MAX_UNROLLED:,}",
                "Use `range` in place of tl.static_range.",
            )
        return value

    def on_ListComp(self, node: ast.ListComp) -> Any:
        outside, self.scope = self.scope, dict(self.scope)
        made = tuple(self._comprehend(node.elt, node.generators))
        self.scope = outside
        return made

    def _comprehend(self, element: ast.expr, clauses: Sequence[ast.comprehension]) -> list[Any]:
        self._count(element)
        if not clauses:
            return [self.visit(element)]
        made = []
        for value in self.unrolled(clauses[0].iter):
            self._bind(clauses[0].target, value)
            if all(compile_time(self.visit(test), "a comprehension's filter") for test in clauses[0].ifs):
                made += self._comprehend(element, clauses[1:])
        return made
