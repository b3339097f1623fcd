"""Run-time branches: which names cross them, and in which values of the IR."""

from __future__ import annotations

import ast
from collections.abc import Callable
from typing import Any, Final

import attrs

from ptxtile.frontend.bindings import ABSENT
from ptxtile.frontend.expressions import Evaluator
from ptxtile.frontend.lists import Lists
from ptxtile.frontend.structures import Undefined, alike, at_run_time, leaves, with_leaves
from ptxtile.ir import Block, ops
from ptxtile.language import dtypes
from ptxtile.language.casts import convert
from ptxtile.language.context import error
from ptxtile.language.shapes import item, zeros_like
from ptxtile.language.tensors import describe, known_value, tensor

SAME_TYPE: Final = "Nothing is promoted here: give both one type and shape, with `.to` or tl.full."


@attrs.frozen(eq=False)
class Exit:
    """How a loop's body was left: by `break`, by `return`, or else for the next iteration."""

    names: Any  # the values that it hands on; ABSENT if every path returned
    broke: Any  # a bool, which may be a run-time one
    returned: Any
    result: Any  # ABSENT if no path returned


FELL_OFF: Final = object()  # the result of a function that ran to its end
_NO_EXIT: Final = Exit(ABSENT, ABSENT, ABSENT, ABSENT)


@attrs.define
class _Path:
    """One side of a branch, as it ended."""

    block: Block
    scope: dict[str, Any]
    returned: bool | tensor
    result: Any


@attrs.define
class _Join:
    """Makes one value from what the two sides of a branch left. ABSENT stands for what nobody will read."""

    blocks: list[Block]
    lists: Lists
    outcomes: list[tensor] = attrs.field(factory=list)  # they get their handles once the IF exists

    def __call__(self, what: str, a: Any, b: Any, *, may_differ: bool = False) -> Any:
        if isinstance(a, Undefined) or isinstance(b, Undefined):
            return a if isinstance(a, Undefined) else b
        if isinstance(a, Exit) or isinstance(b, Exit):
            return self._exits(a, b)
        if (a is FELL_OFF) != (b is FELL_OFF) and a is not ABSENT and b is not ABSENT:
            a, b = (ABSENT if side is FELL_OFF else side for side in (a, b))
        if a is not ABSENT and b is not ABSENT and not alike(a, b):
            a, b = at_run_time(a), at_run_time(b)
            if not alike(a, b):
                problem = f"{what} is {describe(a)} on one path and {describe(b)} on the other"
                if may_differ:
                    return Undefined(f"After a `break` or `continue`, {problem}.")
                raise error(problem, SAME_TYPE)
        model = b if a is ABSENT else a
        if not isinstance(model, tensor):
            self.lists.note_choice(a, b)
        both = [self._unread(model, may_differ) if side is ABSENT else leaves(side) for side in (a, b)]
        joined = []
        for first, second in zip(*both, strict=True):
            if first.handle is not second.handle:
                self.blocks[0].yields.append(first.handle)
                self.blocks[1].yields.append(second.handle)
                first = tensor(first.handle, first.dtype)
                self.outcomes.append(first)
            joined.append(first)
        return with_leaves(model, iter(joined))

    def _unread(self, model: Any, is_name: bool) -> list[tensor]:
        """What a path yields in place of `model`. A name's value from before the branch need not cross it."""
        if not is_name:
            return [zeros_like(x) for x in leaves(model)]
        return [
            zeros_like(x) if any(x.handle.op in block.ops for block in self.blocks) else x
            for x in leaves(model)
        ]

    def _exits(self, a: Any, b: Any) -> Exit:
        a, b = (_NO_EXIT if side is ABSENT else side for side in (a, b))
        present, names = [side.names for side in (a, b) if side.names is not ABSENT], {}
        for name in present[0] if present else ():
            if name in present[-1]:
                ends = [ABSENT if side.names is ABSENT else side.names[name] for side in (a, b)]
                names[name] = ends[0] if ends[0] is ends[1] else self(f"`{name}`", *ends, may_differ=True)
        return Exit(
            names if present else ABSENT,
            self("", a.broke, b.broke),
            self("", a.returned, b.returned),
            self("what the function returns", a.result, b.result),
        )


class ControlFlow(Evaluator):
    """The IR has no jump, so a `return` sets a flag, and what follows runs under `if not returned`."""

    returned: bool | tensor = False
    result: Any = None

    def test(self, node: ast.expr) -> tuple[bool | tensor, bool]:
        """A condition's value, as a bool if it is known; and whether it is a constexpr."""
        value = self.visit(node)
        self.at(node)
        if not isinstance(value, tensor):
            return not self.operate(node, ast.Not(), value), True
        if value.numel != 1:
            raise error(
                f"a condition must be a single value, but this is {describe(value)}",
                "Choose for each element with tl.where, or reduce the tile first.",
            )
        known = known_value(value)
        return convert(item(value), dtypes.int1) if known is None else bool(known), False

    def unless_returned(self, run: Callable[[], object]) -> None:
        flag, result = self.returned, self.result
        if flag is False:
            run()
        elif flag is not True:
            self.branch(flag, lambda: self.leave(result), run)

    def leave(self, result: Any) -> None:
        self.returned, self.result = True, result

    def branch(self, condition: tensor, *sides: Callable[[], Any]) -> Any:
        """Build both sides of an `if`, and go on with what they leave. Gives their joined values."""
        span, before, outside = self.context.span, self.scope, (self.returned, self.result)
        paths, values = [], []
        for run in sides:
            self.scope, self.returned, self.result = dict(before), False, None
            with self.context.region() as block:
                values.append(run())
            paths.append(_Path(block, self.scope, self.returned, self.result))
        self.context.span, (self.returned, self.result) = span, outside
        join = _Join([path.block for path in paths], self.shared.lists)
        value = join("the value", *values)
        live = [path.scope for path in paths if path.returned is not True]
        self.scope = {}
        for name in live[0] if live else ():
            if all(scope.get(name, ABSENT) is before.get(name, None) for scope in live) and name in before:
                self.scope[name] = before[name]
            elif name in live[-1]:
                ends = [ABSENT if path.returned is True else path.scope[name] for path in paths]
                self.scope[name] = join(f"`{name}`", *ends)
        first, second = (path.returned for path in paths)
        if first is not False or second is not False:
            results = [ABSENT if path.returned is False else path.result for path in paths]
            self.result = join("what the function returns", *results)
            if first is True and second is False:
                self.returned = condition
            elif first is False and second is True:
                self.returned = ~condition
            else:
                self.returned = join("", first, second)
        if join.outcomes or any(path.block.ops for path in paths):
            handles = self.context.add(ops.IF, condition.handle, regions=[path.block for path in paths])
            for outcome, handle in zip(join.outcomes, handles, strict=True):
                outcome.handle = handle
        return value
