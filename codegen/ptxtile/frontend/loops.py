"""Loops: what they carry, and how `break`, `continue` and `return` leave them."""

from __future__ import annotations

import ast
import functools
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Final

from ptxtile.frontend import syntax
from ptxtile.frontend.bindings import ABSENT
from ptxtile.frontend.control import SAME_TYPE, ControlFlow, Exit
from ptxtile.frontend.structures import Undefined, alike, at_run_time, leaves, with_leaves
from ptxtile.ir import Block, Kind, Value, ops
from ptxtile.language import dtypes, hints
from ptxtile.language.arithmetic import where
from ptxtile.language.casts import convert
from ptxtile.language.context import error
from ptxtile.language.promotion import common_type, type_of
from ptxtile.language.shapes import item, zeros_like
from ptxtile.language.tensors import constant_value, describe, integer, tensor

Loop = ast.For | ast.While
_Carried = dict[str, ast.expr | ast.stmt]  # each name, with the last place where the loop sets it
# What a loop carries besides the user's names, none of which has a space.
_BROKE: Final = "has broken"
_RETURNED: Final = "has returned"
_RESULT: Final = "the result"
_COUNTER: Final = "the counter"
_WRAPPED: Final = "has wrapped"
_RAN_OUT: Final = Exit(ABSENT, False, False, ABSENT)


class Loops(ControlFlow):
    """A body that can jump is compiled like a function, whose every path returns an `Exit`."""

    # In such a body: which names a jump hands on.
    handed_on: Callable[[], Iterable[str]] | None = None

    def execute(self, statements: Sequence[ast.stmt]) -> None:
        raise NotImplementedError

    def jump(self, *, breaks: bool) -> None:
        assert self.handed_on
        names = {name: self.scope[name] for name in self.handed_on() if name in self.scope}
        self.leave(Exit(names, breaks, False, ABSENT))

    def return_(self, result: Any) -> None:
        self.leave(Exit(ABSENT, False, True, result) if self.handed_on else result)

    def _until_exit(self, run: Callable[[], object], handed_on: Callable[[], Iterable[str]]) -> Exit:
        outside = self.returned, self.result, self.handed_on
        self.handed_on = handed_on
        run()
        leaving: Exit = self.result
        self.returned, self.result, self.handed_on = outside
        self.scope = {} if leaving.names is ABSENT else leaving.names
        return leaving

    def _jumping_body(self, node: Loop, handed_on: Callable[[], Iterable[str]]) -> Exit:
        end = ast.copy_location(ast.Continue(), node.body[-1])
        return self._until_exit(lambda: self.execute([*node.body, end]), handed_on)

    def _body(self, node: Loop, names: Iterable[str]) -> Exit:
        if syntax.jumps(node.body, (ast.Break, ast.Continue, ast.Return)):
            return self._jumping_body(node, lambda: names)
        self.execute(node.body)
        return _RAN_OUT

    def _when(self, flag: bool | tensor, run: Callable[[], None], otherwise: Callable[[], None]) -> None:
        if isinstance(flag, tensor):
            self.branch(flag, run, otherwise)
        else:
            (run if flag else otherwise)()

    def _go_on(self, node: Loop, ending: Exit) -> None:
        """What follows a loop that ended so."""

        def orelse() -> None:
            if node.orelse:
                self._when(ending.broke, lambda: None, lambda: self.execute(node.orelse))

        self._when(ending.returned, lambda: self.return_(ending.result), orelse)

    def unrolled_loop(self, node: ast.For, count: int, enter: Callable[[int], None]) -> None:
        """`enter` starts each iteration."""
        if not syntax.jumps(node.body, (ast.Break, ast.Continue)):

            def straight(number: int) -> None:
                enter(number)
                self.execute(node.body)

            for number in range(count):
                self.unless_returned(functools.partial(straight, number))
            if node.orelse:
                self.unless_returned(lambda: self.execute(node.orelse))
            return

        def iteration(number: int) -> None:
            enter(number)
            ending = self._jumping_body(node, lambda: self.scope)
            self._when(_either(ending.broke, ending.returned), lambda: self.leave(ending), lambda: None)

        def run() -> None:
            for number in range(count):
                self.unless_returned(functools.partial(iteration, number))
            self.unless_returned(lambda: self.jump(breaks=False))

        self._go_on(node, self._until_exit(run, lambda: self.scope))

    def _carried(self, loop: Loop, is_sure_to_run: Callable[[], bool]) -> tuple[_Carried, list[str]]:
        """The names that exist now and that a loop may set; and new ones that are wanted after it."""
        assigned = {name.id: name for name in syntax.assignments(loop)}
        new = [name for name in assigned if name not in self.scope]
        self.ended_with_a_loop.update(new)
        carried: _Carried = {name: place for name, place in assigned.items() if name in self.scope}
        extra = self.shared.extra_carried.names.get(self.source, ())
        carried |= {name: loop for name in extra if name in self.scope and name not in carried}
        wanted = [name for name in new if name in extra]
        return carried, wanted if wanted and is_sure_to_run() else []

    def _iteration(
        self, carried: _Carried, index: Sequence[tensor], run: Callable[..., tensor | None]
    ) -> Block:
        """A region of a loop. It yields what `run` gives or, failing that, the carried values."""
        before, not_carried = self.scope, self.not_carried
        entering = tuple([before[name] for name in carried])
        models = [*index, *leaves(entering)]
        self.not_carried = not_carried | (before.keys() - carried.keys())
        with self.context.region([(x.handle.element, x.shape) for x in models]) as block:
            arguments = [tensor(value, x.dtype) for value, x in zip(block.arguments, models, strict=True)]
            inside = with_leaves(entering, iter(arguments[len(index) :]))
            self.scope = before | dict(zip(carried, inside, strict=True))
            condition = run(*arguments[: len(index)])
        leaving = tuple([self.scope.get(name, before[name]) for name in carried])
        self.scope, self.not_carried = before, not_carried
        block.yields = [x.handle for x in leaves(leaving if condition is None else condition)]
        for (name, place), old, new in zip(carried.items(), entering, leaving, strict=True):
            if not alike(old, new):
                self.at(place)
                if isinstance(new, Undefined):
                    raise error(f"`{name}` has no single type at the end of the loop's body", new.reason)
                remedy = (
                    SAME_TYPE if leaves(old) else "A compile-time value cannot change in a run-time loop."
                )
                if isinstance(old, tuple) and isinstance(new, tuple) and len(old) != len(new):
                    remedy = "Its length cannot change in a run-time loop. Use tl.static_range."
                raise error(
                    # torch.compile looks for the first words, and then tries the kernel without a fusion.
                    f"Loop-carried variable `{name}` is {describe(old)} before the loop, "
                    f"but becomes {describe(new)} in it",
                    remedy,
                )
            if not isinstance(old, tensor):
                self.shared.lists.note_choice(old, new)
        return block

    def _carry_out(self, node: Loop, carried: _Carried, body: Block, made: dict[str, Any]) -> None:
        """Also carry these values of a finished body, starting from zeros."""
        for name, value in made.items():
            carried[name] = node
            self.scope[name] = with_leaves(value, map(zeros_like, leaves(value)))
            body.arguments += [Value(x.handle.element, x.shape) for x in leaves(value)]
            body.yields += [x.handle for x in leaves(value)]

    def _leaving(self, ending: Exit, kept: list[str]) -> dict[str, Any]:
        """At the end of a body: what must come out of the loop, beyond what went in."""
        made = {name: self.scope[name] for name in kept if name in self.scope}
        if ending.broke is not False:
            made[_BROKE] = convert(ending.broke, dtypes.int1)
        if ending.returned is not False:
            made |= {_RETURNED: convert(ending.returned, dtypes.int1), _RESULT: ending.result}
        return made

    def _has_stopped(self) -> Any:
        return _either(*(self.scope.get(flag, False) for flag in (_BROKE, _RETURNED, _WRAPPED)))

    def _ending(self, must_return: bool) -> Exit:
        """Takes the loop's own values out of the scope."""
        broke, returned, result, *_ = (
            self.scope.pop(name, False) for name in (_BROKE, _RETURNED, _RESULT, _COUNTER, _WRAPPED)
        )
        return Exit(ABSENT, broke, (must_return and returned is not False) or returned, result)

    def _close(
        self, kind: Kind, carried: _Carried, bounds: list[Value], regions: list[Block], **hinted: Any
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

    def counted_loop(self, node: ast.For, steps: hints.range) -> None:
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
        carried, kept = self._carried(node, lambda: _is_sure_to_run(steps))
        # The index leaves the loop under a name of its own, since the body may reuse its name for a tile.
        last, lasts = f"{name} at line {node.lineno}", name in self.source.lasting_indices
        if lasts:
            self.scope[last] = _if_never_run(earlier, steps, convert(bounds[0], index_type))
            carried[last] = node.target
        made: dict[str, Any] = {}
        ending, following = _RAN_OUT, None

        def run(counter: tensor) -> None:
            nonlocal ending, following
            self.scope[name] = index = convert(counter, index_type)
            ending = self._body(node, [*carried, *kept, *[name] * lasts])
            if lasts and isinstance(self.scope.get(last), tensor):
                final = self.scope[name] if alike(self.scope.get(name), index) else index
                self.scope[last] = convert(final, self.scope[last].dtype)
            made.update(self._leaving(ending, kept))
            if _BROKE in made or _RETURNED in made:
                with self.context.wrapping():
                    following = counter + bounds[2]
                if not (isinstance(steps.bounds[2], int) and abs(steps.bounds[2]) == 1):
                    made[_WRAPPED] = ~_precedes(counter, following, steps.bounds[2])

        body = self._iteration(carried, bounds[:1], run)
        self.context.span = span
        self._carry_out(node, carried, body, made)
        if following is None:
            self._close(ops.FOR, carried, [bound.handle for bound in bounds], [body], **hinted)
        else:  # it may end early, so it becomes a `while` that carries its index
            carried, self.scope[_COUNTER] = {_COUNTER: node, **carried}, bounds[0]
            body.yields.insert(0, following.handle)
            test = self._iteration(
                carried,
                (),
                lambda: _precedes(self.scope[_COUNTER], bounds[1], steps.bounds[2]) & ~self._has_stopped(),
            )
            self._close(ops.WHILE, carried, [], [test, body])
        if lasts:
            self.scope[name] = self.scope.pop(last)
        self._go_on(node, self._ending(ending.returned is True and _is_sure_to_run(steps)))

    def _holds_on_entry(self, test: ast.expr) -> bool:
        with self.context.region():  # which is thrown away
            value = self.visit(test)
        return bool(constant_value(value) if isinstance(value, tensor) else value)

    def conditional_loop(self, node: ast.While) -> None:
        is_endless = isinstance(node.test, ast.Constant) and bool(node.test.value)
        (carried, kept), holds = self._carried(node, lambda: self._holds_on_entry(node.test)), None
        made: dict[str, Any] = {}

        def test() -> tensor:
            nonlocal holds
            holds, _ = self.test(node.test)
            return convert(holds, dtypes.int1)

        def test_unless_stopped() -> Any:
            stopped = self._has_stopped()
            if stopped is False:
                return test()
            if has_effects:
                return self.branch(convert(stopped, dtypes.int1), lambda: False, test)
            return test() & ~stopped

        def run() -> None:
            made.update(self._leaving(self._body(node, [*carried, *kept]), kept))

        condition = self._iteration(carried, (), test)
        has_effects = any(op.effect for op in condition.ops)
        if (
            holds is False and not has_effects
        ):  # as with `if`, code that a constexpr rules out is not compiled
            self.execute(node.orelse)
            return
        body = self._iteration(carried, (), run)
        self.at(node.test)
        if made:
            self._carry_out(node, carried, body, made)
            condition = self._iteration(carried, (), test_unless_stopped)
        self._close(ops.WHILE, carried, [], [condition, body])
        ending = self._ending(is_endless and _BROKE not in made)
        if is_endless and isinstance(ending.broke, tensor):
            ending = Exit(ABSENT, True, ending.returned, ending.result)
        self._go_on(node, ending)


def _either(*flags: bool | tensor) -> Any:
    found: Any = False
    for flag in flags:
        if flag is True:
            return True
        if flag is not False:
            found = flag if found is False else found | flag
    return found


def _precedes(index: tensor, other: tensor, step: Any) -> Any:
    """Whether counting by `step` leads from one toward the other."""
    if isinstance(step, tensor):
        return where(item(step) > 0, index < other, (index > other) & (item(step) != 0))
    return index < other if step > 0 else index > other


def _is_sure_to_run(steps: hints.range) -> bool:
    bounds = [constant_value(bound) if isinstance(bound, tensor) else bound for bound in steps.bounds]
    return all(isinstance(bound, int) for bound in bounds) and bounds[2] != 0 and bool(range(*bounds))


def _if_never_run(earlier: Any, steps: hints.range, start: tensor) -> tensor | Undefined:
    """What a loop's index holds afterwards if the range is empty: its earlier value, as in Python."""
    if earlier is ABSENT or (not leaves(steps.bounds) and _is_sure_to_run(steps)):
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
