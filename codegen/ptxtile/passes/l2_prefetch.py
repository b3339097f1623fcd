"""Four passes that ask the L2 cache for data before it is loaded.

A prefetch needs no registers or shared memory, and no store can make it wrong.
"""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Sequence

import attrs

from ptxtile.analysis.access import SECTOR_BYTES, Access
from ptxtile.analysis.dataflow import is_arithmetic, is_control, reachable
from ptxtile.ir import Builder, Effect, Function, Op, Value, ops, types
from ptxtile.layouts.linear import LinearMap, axis_bits, log2
from ptxtile.passes.context import PassContext
from ptxtile.passes.lookahead import Cursor, Lookahead, backward_slice, has_known_direction
from ptxtile.passes.realign import rows_to_realign
from ptxtile.passes.rewriter import Rewriter
from ptxtile.targets import tuning

_Loads = dict[Op, int]  # each with the axis that is contiguous in memory


def prefetch_in_loops(function: Function, context: PassContext) -> Function:
    """A loop that loads, reduces and stores leaves the memory idle between its loads."""
    # A producer warp is ahead already, and cannot convert layouts.
    body = next((op.regions[1] for op in function.body.ops if op.kind is ops.WARP_SPECIALISE), function.body)
    loops = (op for op in body.walk() if op.kind is ops.FOR and has_known_direction(op))
    plans = {loop: loads for loop in loops if (loads := _loads_in_loop(loop, function, context))}
    return _InLoops(function, plans).run() if plans else function


def prefetch_next_programs(function: Function, context: PassContext) -> Function:
    """A program that loads a row, and reduces or realigns it, leaves the memory idle for most of its life.

    Too few fit on a multiprocessor to cover for one another, so each prefetches for one that starts later.
    """
    body, config = function.body, function.config
    if context.analyses(function).has(ops.FOR) or config.programs_per_block > 1:  # enough of these fit
        return function
    reduces = any(op.kind is ops.REDUCE for op in body.ops)
    if not reduces and not rows_to_realign(function, context, config.warps):
        return function
    loads: _Loads = {}
    needed: set[Value] = set()
    for load in (op for op in body.ops if op.kind is ops.LOAD):
        needs, axis = reachable(load.operands[:2], _operands), _contiguous_axis(load, function, context)
        if axis is not None and is_arithmetic(needs) and _follows_program(load.operands[0]):
            loads[load] = axis
            needed.update(needs)
    if (
        _bytes(loads) < tuning.LEAST_BYTES_PREFETCHED_WITHOUT_A_LOOP
        or len(loads) > tuning.MOST_LOADS_PREFETCHED
        or (not reduces and _bytes(loads) > tuning.MOST_BYTES_PREFETCHED_FOR_REALIGNING)
    ):
        return function
    ahead = min(tuning.PREFETCH_DISTANCE_BYTES, context.target.l2_bytes // tuning.PREFETCH_SHARE_OF_L2)
    return _ForNextPrograms(function, loads, needed, ahead // _bytes(loads)).run()


def prefetch_narrow_loads(function: Function, context: PassContext) -> Function:
    """Loads of single 8- or 16-bit elements need a register each, so few are in flight at a time."""
    if context.analyses(function).has(ops.DOT):
        return function
    loads = {
        op: axis
        for op in function.body.walk()
        if op.kind is ops.LOAD and op.result.element.bits <= 16
        if op.result.size >= tuning.LEAST_BYTES_PREFETCHED_WITHOUT_A_LOOP
        and (axis := _contiguous_axis(op, function, context)) is not None
        and not Access.of(op, context.analyses(function).integers, context.target).vector()
    }
    return _JustBefore(function, loads).run() if loads else function


def prefetch_epilogues(function: Function, context: PassContext) -> Function:
    """A matrix that is added to a product is loaded after the loop, when nothing is left to hide the wait."""
    if not context.analyses(function).has(ops.DOT):
        return function
    plans = {}
    for block in (function.body, *(region for op in function.body.walk() for region in op.regions)):
        for place, loop in enumerate(block.ops):
            if loop.kind is ops.FOR and any(op.kind is ops.DOT for op in loop.regions[0].ops):
                plans[loop] = _epilogue_loads(block.ops[place:], function, context)
    return _BeforeLoops(function, plans).run() if any(loads for loads, _ in plans.values()) else function


def _epilogue_loads(rest: list[Op], function: Function, context: PassContext) -> tuple[_Loads, list[Op]]:
    """Of `rest`, which starts with a loop: those that can be addressed before it, and what that takes."""
    loads: _Loads = {}
    early: list[Op] = []
    late = set(rest[0].results)
    if any(Effect.WRITES in op.kind.effect or op.is_volatile for op in rest[0].regions[0].walk()):
        return loads, early
    for op in rest[1:]:
        is_load = op.kind is ops.LOAD and not ops.is_racy_load(op)
        if op.kind is ops.DOT or is_control(op):
            return {}, []
        if op.kind.effect is not Effect.NONE and not is_load:
            break
        if not late.isdisjoint(op.operands) or not (is_load or is_arithmetic(op.results)):
            late.update(op.results)
        elif is_load and op.result.shape:
            late.add(op.result)
            axis = _contiguous_axis(op, function, context)
            if axis is not None and op.result.bytes <= tuning.MOST_BYTES_PREFETCHED_FOR_AN_EPILOGUE:
                loads[op] = axis
        else:
            early.append(op)
    return loads if _bytes(loads) <= tuning.MOST_BYTES_PREFETCHED else {}, early


def _operands(value: Value) -> Sequence[Value]:
    return value.op.operands if value.op else ()


def _bytes(loads: _Loads) -> int:
    return sum(load.result.bytes for load in loads)


def _contiguous_axis(load: Op, function: Function, context: PassContext) -> int | None:
    """Of a load that fills whole sectors."""
    access, tile = Access.of(load, context.analyses(function).integers, context.target), load.result
    axis = access.contiguous_axis()
    if axis is None or load["volatile"] or tile.bytes < tuning.LEAST_BYTES_PREFETCHED:
        return None
    return axis if tile.shape[axis] * access.element_bytes >= SECTOR_BYTES else None


def _emit_prefetch(b: Builder, pointer: Value, mask: Value, axis: int) -> None:
    """One element of each sector is enough."""
    axes = list(axis_bits(pointer.shape))
    axes[axis] = axes[axis][log2(min(SECTOR_BYTES // pointer.element.target.bytes, pointer.shape[axis])) :]
    sampled = {"shape": tuple(1 << len(bits) for bits in axes), "mapping": LinearMap.from_axes(axes)}
    b.add(ops.PREFETCH, b(ops.VIEW, pointer, **sampled), b(ops.VIEW, mask, **sampled))


def _loads_in_loop(loop: Op, function: Function, context: PassContext) -> _Loads:
    (body,) = loop.regions
    if any(op.kind is ops.CP_ASYNC_COMMIT for op in body.ops):
        return {}  # it is pipelined
    inside = set(body.ops)

    def operands_inside(value: Value) -> Sequence[Value]:
        return _operands(value) if value.op in inside else ()

    loads = {
        load: axis
        for load in body.ops
        if load.kind is ops.LOAD and (axis := _contiguous_axis(load, function, context)) is not None
        if is_arithmetic(backward_slice(loop, load.operands[:2]))
        and not reachable(load.operands[:1], operands_inside).keys().isdisjoint(body.arguments)
    }
    reduces = any(op.kind is ops.REDUCE for op in body.ops)
    most = tuning.MOST_BYTES_PREFETCHED_BESIDE_A_REDUCTION if reduces else tuning.MOST_BYTES_PREFETCHED
    return loads if _bytes(loads) <= most and len(loads) <= tuning.MOST_LOADS_PREFETCHED else {}


def _follows_program(pointer: Value) -> bool:
    """Does it move on with each program? What is divided down is shared by many, and cached already."""

    def inputs(value: Value) -> Sequence[Value]:
        return () if value.made_by(ops.DIV, ops.REM, ops.SHR) else _operands(value)

    return any(
        (op := value.made_by(ops.PROGRAM_ID)) and op["axis"] == 0 for value in reachable([pointer], inputs)
    )


class _InLoops(Rewriter):
    def __init__(self, function: Function, plans: dict[Op, _Loads]) -> None:
        super().__init__(function)
        self.plans = plans

    def rewrite(self, op: Op, operands: list[Value]) -> Sequence[Value]:
        if op not in self.plans:
            return super().rewrite(op, operands)
        b, (body,), count, loads = self.b, op.regions, len(op.results), self.plans[op]
        lookahead = Lookahead(op, loads)

        def prefetch(load: Op, pointer: Value, mask: Value) -> None:
            _emit_prefetch(b, pointer, mask, loads[load])

        second = lookahead.step(self, lookahead.start(self), lambda *_: None)
        goes_further = self._leaves_memory_idle(_bytes(loads))
        third = lookahead.step(
            self, attrs.evolve(second, alive=b(ops.AND, second.alive, goes_further)), prefetch
        )
        ahead = Cursor.of(
            [
                b(ops.SELECT, b.broadcast(goes_further, near.shape), far, near)
                for near, far in zip(second.values, third.values, strict=True)
            ]
        )
        with b.region((value.element, value.shape) for value in (*body.arguments, *ahead.values)) as steady:
            self.new.update(zip(body.arguments, steady.arguments, strict=False))
            split = 1 + max(map(body.ops.index, loads))
            self.visit(body.ops[:split])
            following = lookahead.step(self, Cursor.of(steady.arguments[1 + count :]), prefetch)
            self.visit(body.ops[split:])
            steady.yields = [*self.all_new(body.yields), *following.values]
        b.span = op.span
        return b.add(ops.FOR, *operands, *ahead.values, regions=[steady], **op.attributes)[:count]

    def _leaves_memory_idle(self, iteration_bytes: int) -> Value:
        """Is one iteration's data too little to have in flight? Then the loop prefetches two ahead.

        One ahead is often less than it seems, as ptxas may sink a prefetch to the end of its iteration.
        """
        b = self.b
        if iteration_bytes < tuning.ENOUGH_BYTES_IN_FLIGHT:
            return b.constant(1, types.bool_)
        # The product may wrap in a huge grid, and either answer gives the same results.
        x, y, z = (b(ops.NUM_PROGRAMS, axis=axis) for axis in range(3))
        programs = b(ops.MUL, b(ops.MUL, x, y), z)
        return b(
            ops.LT, programs, b.like(programs, tuning.ENOUGH_BYTES_IN_FLIGHT_IN_A_GRID // iteration_bytes)
        )


class _BeforeLoops(Rewriter):
    def __init__(self, function: Function, plans: dict[Op, tuple[_Loads, list[Op]]]) -> None:
        super().__init__(function)
        self.plans, self.moved = plans, set[Op]()

    def rewrite(self, op: Op, operands: list[Value]) -> Sequence[Value]:
        if op in self.moved:
            return self.all_new(op.results)
        loads, early = self.plans.get(op, ({}, []))
        needed = reachable((value for load in loads for value in load.operands[:2]), _operands)
        moving = [each for each in early if not needed.keys().isdisjoint(each.results)]
        self.visit(moving)
        self.moved.update(moving)
        for load, axis in loads.items():
            self.b.span, (pointer, mask) = load.span, self.all_new(load.operands[:2])
            _emit_prefetch(self.b, pointer, mask, axis)
        self.b.span = op.span
        return super().rewrite(op, operands)


class _JustBefore(Rewriter):
    def __init__(self, function: Function, loads: _Loads) -> None:
        super().__init__(function)
        self.loads = loads

    def rewrite(self, op: Op, operands: list[Value]) -> Sequence[Value]:
        if op in self.loads:
            _emit_prefetch(self.b, operands[0], operands[1], self.loads[op])
        return super().rewrite(op, operands)


class _ForNextPrograms(Rewriter):
    def __init__(self, function: Function, loads: _Loads, needed: set[Value], distance: int) -> None:
        super().__init__(function)
        self.loads, self.needed, self.distance = loads, needed, distance

    def rewrite(self, op: Op, operands: list[Value]) -> Sequence[Value]:
        results = super().rewrite(op, operands)
        if op in self.loads:
            self._prefetch(op)
        return results

    def _prefetch(self, load: Op) -> None:
        b = self.b
        program, distance = b(ops.PROGRAM_ID, axis=0), b.constant(self.distance, types.int32)
        exists = b(ops.LT, distance, b(ops.SUB, b(ops.NUM_PROGRAMS, axis=0), program))
        present, self.new = self.new, ChainMap({}, self.new)
        earlier = self.function.body.ops[: self.function.body.ops.index(load)]
        for op in (op for op in earlier if self.needed.intersection(op.results)):
            if op.kind is ops.PROGRAM_ID and op["axis"] == 0:
                self.new[op.result] = b(ops.ADD, program, distance)
            else:
                self.visit([op])
        pointer, mask = self.all_new(load.operands[:2])
        b.span, self.new = load.span, present
        _emit_prefetch(b, pointer, b(ops.AND, mask, b.broadcast(exists, mask.shape)), self.loads[load])
