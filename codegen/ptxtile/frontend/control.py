"""Run-time branches and loops: which names cross them, and in which values of the IR."""

from __future__ import annotations

import ast
from collections.abc import Callable, Sequence
from typing import Any, Final

import attrs

from ptxtile.frontend import syntax
from ptxtile.frontend.bindings import ABSENT
from ptxtile.frontend.expressions import Evaluator
from ptxtile.frontend.structures import Undefined, alike, at_run_time, leaves, with_leaves
from ptxtile.ir import Block, Kind, Value, ops
from ptxtile.language import dtypes, hints
from ptxtile.language.casts import convert
from ptxtile.language.context import error
from ptxtile.language.promotion import common_type, type_of
from ptxtile.language.shapes import item, zeros_like
from ptxtile.language.tensors import describe, integer, known_value, tensor

_SAME_TYPE: Final = "Nothing is promoted here: give both one type and shape, with `.to` or tl.full."


@attrs.define
class _Path:
    """One side of a branch, as it ended."""

    block: Block
    scope: dict[str, Any]
    returned: bool | tensor
    result: Any


class ControlFlow(Evaluator):
    """The IR has no jump, so a `return` sets a flag, and what follows runs under `if not returned`."""

    returned: bool | tensor = False
    result: Any = None
    loop_depth = 0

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
        outcomes: list[tensor] = []

        def join(what: str, a: Any, b: Any) -> Any:
            if isinstance(a, Undefined) or isinstance(b, Undefined):
                return a if isinstance(a, Undefined) else b
            if a is not ABSENT and b is not ABSENT and not alike(a, b):
                a, b = at_run_time(a), at_run_time(b)
                if not alike(a, b):
                    raise error(
                        f"{what} is {describe(a)} on one path and {describe(b)} on the other", _SAME_TYPE
                    )
            model = b if a is ABSENT else a
            # A path that has returned, or has not, still yields something; nobody reads it.
            both = [
                [zeros_like(x) for x in leaves(model)] if side is ABSENT else leaves(side) for side in (a, b)
            ]
            joined = []
            for first, second in zip(*both, strict=True):
                if first.handle is not second.handle:
                    paths[0].block.yields.append(first.handle)
                    paths[1].block.yields.append(second.handle)
                    first = tensor(first.handle, first.dtype)  # gets its handle once the IF exists
                    outcomes.append(first)
                joined.append(first)
            return with_leaves(model, iter(joined))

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
        if outcomes or any(path.block.ops for path in paths):
            handles = self.context.add(ops.IF, condition.handle, regions=[path.block for path in paths])
            for outcome, handle in zip(outcomes, handles, strict=True):
                outcome.handle = handle
        return value

    def _carried(self, loop: ast.For | ast.While) -> dict[str, ast.Name]:
        """The names that exist now and that a loop may set, each with the last place where it does."""
        return {name.id: name for name in syntax.assignments([loop]) if name.id in self.scope}

    def _iteration(
        self, carried: dict[str, ast.Name], index: Sequence[tensor], run: Callable[..., tensor | None]
    ) -> Block:
        """A region of a loop. It yields what `run` gives or, failing that, the carried values."""
        before = self.scope
        entering = tuple([before[name] for name in carried])
        models = [*index, *leaves(entering)]
        self.loop_depth += 1
        with self.context.region([(x.handle.element, x.shape) for x in models]) as block:
            arguments = [tensor(value, x.dtype) for value, x in zip(block.arguments, models, strict=True)]
            inside = with_leaves(entering, iter(arguments[len(index) :]))
            self.scope = before | dict(zip(carried, inside, strict=True))
            condition = run(*arguments[: len(index)])
        self.loop_depth -= 1
        leaving = tuple([self.scope.get(name, before[name]) for name in carried])
        self.scope = before
        block.yields = [x.handle for x in leaves(leaving if condition is None else condition)]
        for (name, place), old, new in zip(carried.items(), entering, leaving, strict=True):
            if not alike(old, new):
                self.at(place)
                remedy = (
                    _SAME_TYPE if leaves(old) else "A compile-time value cannot change in a run-time loop."
                )
                raise error(
                    f"`{name}` is {describe(old)} before the loop, but becomes {describe(new)} in it", remedy
                )
        return block

    def _close(
        self,
        kind: Kind,
        carried: dict[str, ast.Name],
        bounds: list[Value],
        regions: list[Block],
        **hinted: Any,
    ) -> None:
        """Add the loop, without the values that it turned out to leave alone."""
        entering = tuple([self.scope[name] for name in carried])
        initial, body = leaves(entering), regions[-1]
        first = len(body.arguments) - len(initial)
        changes = [new is not old for new, old in zip(body.yields, body.arguments[first:], strict=True)]
        if not all(changes):
            body.yields = [value for value, changed in zip(body.yields, changes, strict=True) if changed]
            for region in regions:
                pairs = zip(region.arguments[first:], initial, changes, strict=True)
                fixed = {argument: x.handle for argument, x, changed in pairs if not changed}
                region.arguments = [argument for argument in region.arguments if argument not in fixed]
                _substitute(region, fixed)
        moving = [x.handle for x, changed in zip(initial, changes, strict=True) if changed]
        results = iter(self.context.add(kind, *bounds, *moving, regions=regions, **hinted))
        final = [
            tensor(next(results), x.dtype) if changed else x
            for x, changed in zip(initial, changes, strict=True)
        ]
        self.scope.update(zip(carried, with_leaves(entering, iter(final)), strict=True))

    def counted_loop(self, node: ast.For, steps: hints.range, body: Callable[[], object]) -> None:
        if not isinstance(node.target, ast.Name):
            self.at(node.target)
            raise error("the index of a range must be a single name")
        name, span = node.target.id, self.context.span
        index_type, bounds = _bounds(steps)
        hinted = {
            key: None if value is None else integer(value, key)
            for key, value in (("num_stages", steps.num_stages), ("unroll", steps.loop_unroll_factor))
        }
        earlier = self.scope.pop(name, ABSENT)
        carried = self._carried(node)
        # The index leaves the loop under a name of its own, since the body may reuse its name for a tile.
        last, lasts = f"{name} at line {node.lineno}", name in self.source.lasting_indices
        if lasts:
            self.scope[last] = _if_never_run(earlier, steps, convert(bounds[0], index_type))
            carried[last] = node.target

        def run(counter: tensor) -> None:
            self.scope[name] = index = convert(counter, index_type)
            body()
            if lasts and isinstance(self.scope[last], tensor):
                final = self.scope[name] if alike(self.scope.get(name), index) else index
                self.scope[last] = convert(final, self.scope[last].dtype)

        region = self._iteration(carried, bounds[:1], run)
        self.context.span = span
        self._close(ops.FOR, carried, [bound.handle for bound in bounds], [region], **hinted)
        if lasts:
            self.scope[name] = self.scope.pop(last)

    def conditional_loop(self, node: ast.While, body: Callable[[], None]) -> None:
        carried, never = self._carried(node), False

        def test() -> tensor:
            nonlocal never
            holds, _ = self.test(node.test)
            never = holds is False
            return convert(holds, dtypes.int1)

        regions = [self._iteration(carried, (), test)]
        if never and not any(op.effect for op in regions[0].ops):
            return  # as with `if`, code that a constexpr rules out is not compiled
        regions.append(self._iteration(carried, (), body))
        self.at(node.test)
        self._close(ops.WHILE, carried, [], regions)


def _if_never_run(earlier: Any, steps: hints.range, start: tensor) -> tensor | Undefined:
    """What a loop's index holds afterwards if the range is empty: its earlier value, as in Python."""
    if earlier is ABSENT or (all(isinstance(bound, int) for bound in steps.bounds) and range(*steps.bounds)):
        return start
    earlier = at_run_time(earlier)
    if isinstance(earlier, tensor) and not earlier.shape and earlier.dtype.is_int():
        both = common_type(earlier.dtype, start.dtype)
        is_mixed = earlier.dtype.int_signedness is not start.dtype.int_signedness
        return convert(earlier, dtypes.int64 if is_mixed and both is dtypes.uint32 else both)
    return Undefined(
        f"It was {describe(earlier)}, and then the index of a loop that may never run. Use two names."
    )


def _bounds(steps: hints.range) -> tuple[dtypes.dtype, list[tensor]]:
    """The type of a range's index, and its start, end and step in the type that the loop counts in."""
    given, stride = steps.bounds, steps.bounds[2]
    for bound in given:
        if not type_of(bound).is_int():
            raise error(f"the bounds of a range must be integers, but one is {describe(bound)}")
    start, end, step = map(type_of, given)
    if not isinstance(stride, tensor) and stride == 0:
        raise error("the step of a range cannot be 0")
    index_type = counter = common_type(common_type(start, end), step)
    may_descend = step.is_int_signed() if isinstance(stride, tensor) else stride < 0
    if index_type.int_bitwidth < 32:
        counter = dtypes.int32
    elif may_descend and index_type.is_int_unsigned():
        counter = dtypes.int64
    return index_type, [convert(item(bound), counter) for bound in given]


def _substitute(block: Block, replacements: dict[Value, Value]) -> None:
    block.yields = [replacements.get(value, value) for value in block.yields]
    for op in block.ops:
        op.operands = [replacements.get(value, value) for value in op.operands]
        for region in op.regions:
            _substitute(region, replacements)
