"""Chooses a layout for every tile that is held in registers, and for every operation that reads one.

Lowering converts wherever a value is asked for in another layout, so no choice here can be wrong,
only slow. Tiles joined by elementwise work or by a loop form a group with one layout. Dots fix
theirs; the other groups choose, largest first, the candidate that costs least.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

import attrs

from ptxtile.analysis.access import Access, accesses_memory
from ptxtile.analysis.facts import Analysis
from ptxtile.analysis.flow import Flow, is_control, variables
from ptxtile.analysis.residence import Residence
from ptxtile.analysis.units import Unit
from ptxtile.capabilities import Capabilities
from ptxtile.ir import Effect, Function, Op, Value, ops
from ptxtile.layouts.linear import Mapping, axis_bits, bits_of, log2, union, without_axis
from ptxtile.layouts.moves import is_rename, plan_warp_move, stays_in_warps
from ptxtile.layouts.registers import LANE_BITS, VECTOR_BYTES, Layout

Layouts = dict[Op | Value, Layout]
_TRIPS: Final = 8  # what a loop is taken to multiply a cost by
_BARRIER_COST: Final = 24
_WORDS_KEPT_ACROSS_A_LOOP: Final = 16


@attrs.define(eq=False)
class _Group:
    size: int
    members: list[Op | Value]
    edges: list[_Edge] = attrs.field(factory=list)
    layout: Layout | None = None

    def operations(self, *kinds: object) -> list[Op]:
        return [
            member
            for member in self.members
            if isinstance(member, Op) and (not kinds or member.kind in kinds)
        ]


@attrs.frozen
class _Edge:
    """`reader` reads `source` through a view."""

    reader: Op | Value
    source: Value
    view: Mapping
    weight: int


def own_layout(tile: Value, residence: Residence, layouts: Layouts, thread_bits: int) -> Layout:
    """One in which a tile can be had without moving anything, if there is one."""
    for source in residence.held_sources(tile):
        if not source.view.repeats:
            return layouts[source.tile].behind(source.view)
    for source in residence.sources(tile):
        if source.is_shared and not source.view.repeats:
            from ptxtile.analysis.factors import contiguous_axis

            # Along the rows of shared memory; skewed ones are read a word at a time.
            width = 4 if source.tile.made_by(ops.SKEWED_SLOT) else VECTOR_BYTES
            along, size = (
                axis_bits(source.tile.shape)[contiguous_axis(source.tile)],
                source.tile.element.bytes,
            )
            order = [*along, *(bit for bit in bits_of(source.tile.size - 1) if bit not in along)]
            vector = min(log2(max(1, width // size)), max(0, len(order) - thread_bits))
            lanes = order[vector : vector + LANE_BITS]
            warps = sorted(order[vector + LANE_BITS :], key=along.__contains__)
            threads = (*lanes, *warps, *(0,) * thread_bits)[:thread_bits]
            return Layout.covering(source.tile.size, threads, order).behind(source.view)
    return _in_order(tile.size, tile.element.bytes, thread_bits)


def _in_order(size: int, element_bytes: int, thread_bits: int) -> Layout:
    vector_bits = min(log2(VECTOR_BYTES // element_bytes), max(0, log2(size) - thread_bits))
    return Layout.dealt(bits_of(size - 1), vector_bits, thread_bits)


def _move_cost(old: Layout, new: Layout, element_bytes: int) -> int:
    if is_rename(old, new):
        return 0
    words = max(1, (old.count + new.count) * element_bytes // 4)
    return words if plan_warp_move(old, new) else words + _BARRIER_COST // (1 + stays_in_warps(old, new))


class _Assignment:
    def __init__(self, function: Function, facts: Analysis, target: Capabilities, warps: int) -> None:
        self.thread_bits = LANE_BITS + log2(warps)
        self.residence, self.flow = Residence(function), Flow(function)
        self.group: dict[Op | Value, _Group] = {}
        self.edges: list[_Edge] = []
        self.accesses: dict[Op, Access] = {}
        for op in function.body.walk():
            if accesses_memory(op):
                self.accesses[op] = Access.of(op, facts, target)
            self._connect(op)
        for edge in self.edges:
            for end in dict.fromkeys((self.group[edge.reader], self.group[edge.source])):
                end.edges.append(edge)

    def weight(self, op: Op) -> int:
        return int(_TRIPS ** self.flow.loops_around(op))

    def _join(self, size: int, *members: Op | Value) -> None:
        groups = [
            self.group.get(member) or self.group.setdefault(member, _Group(size, [member]))
            for member in members
        ]
        largest = max(groups, key=lambda group: len(group.members))
        for group in dict.fromkeys(groups):
            if group is not largest:
                largest.members += group.members
                self.group.update(dict.fromkeys(group.members, largest))

    def _reads(self, reader: Op | Value, value: Value, weight: int) -> None:
        for source in self.residence.held_sources(value):
            if source.view.keeps(source.tile.size):
                self._join(value.size, reader, source.tile)
            else:
                self._join(source.tile.size, source.tile)
                self.edges.append(_Edge(reader, source.tile, source.view, weight))

    def _connect(self, op: Op) -> None:
        if is_control(op):
            for variable in variables(op):
                if variable.names[0].shape:
                    self._join(variable.names[0].size, *variable.names)
                    for value in variable.assigned:
                        self._reads(variable.names[0], value, self.weight(op) * _TRIPS)
            return
        read = (
            op.operands[2:]
            if op.kind is ops.DOT
            else op.operands[1:]
            if op.kind is ops.GATHER
            else op.operands
        )
        if op.kind is ops.COPY:
            read = read[:2]
        elif op.kind is ops.SEND:
            read = read[-1:]
        elif op.kind is ops.VIEW or op.kind is ops.PREFETCH or Effect.SHARED in op.kind.effect:
            return
        if not read or not read[0].shape or (op.results and self.residence.is_lazy(op.results[0])):
            return
        self._join(read[0].size, op)
        for value in read:
            self._reads(op, value, self.weight(op))
        for result in op.results:
            if op.kind is ops.HISTOGRAM:
                self._join(result.size, result)
            elif op.kind is not ops.REDUCE:
                self._join(result.size, op, result)
            elif result.shape:
                self._join(result.size, result)
                self.edges.append(_Edge(op, result, without_axis(read[0].shape, op["axis"]), self.weight(op)))

    def solve(self) -> Layouts:
        groups = list(dict.fromkeys(self.group.values()))
        dots = [dot for group in groups for dot in group.operations(ops.DOT)]
        fixed = self._fix_dots(dots) if dots else {}
        waiting = sorted((group for group in groups if group.layout is None), key=lambda group: -group.size)
        while waiting:
            # Among the largest, one with something to go by.
            peers = (group for group in waiting if group.size == waiting[0].size)
            group = next((peer for peer in peers if next(self._candidates(peer), None)), waiting[0])
            waiting.remove(group)
            group.layout = self._choose(group)
        layouts: Layouts = {member: group.layout for member, group in self.group.items() if group.layout}
        for op, access in self.accesses.items():
            if op in layouts:
                layouts[op] = self._access_layout(access, layouts[op])[1]
        return layouts | fixed

    def _fix_dots(self, dots: list[Op]) -> Layouts:
        from ptxtile.analysis.factors import product_of
        from ptxtile.layouts.matrix import accumulator_layout

        # Where one dot's result is the next one's left factor, warps that own whole rows need no exchange.
        chained: set[_Group] = set()
        for dot in dots:
            for source in self.residence.held_sources(dot.operands[0]):
                if self.group[source.tile].operations(ops.DOT):
                    chained |= {self.group[dot], self.group[source.tile]}
        layouts: Layouts = {}
        for dot in dots:
            group = self.group[dot]
            by_rows = group in chained or any(
                op.kind is ops.REDUCE or op.attributes.get("unit") is Unit.WARPGROUP
                for op in group.operations()
            )
            layouts[dot] = accumulator_layout(dot.result.shape, self.thread_bits, by_rows)
            group.layout = group.layout or layouts[dot]
        for dot in dots:
            left = dot.operands[0]
            is_invariant = left in self.group and left.op and self.weight(left.op) < self.weight(dot)
            if is_invariant and dot["unit"] is Unit.WARP:
                wanted = product_of(dot, layouts[dot]).a
                if wanted.count * left.element.bytes <= 4 * _WORDS_KEPT_ACROSS_A_LOOP:
                    self.group[left].layout = self.group[left].layout or wanted
        return layouts

    def _choose(self, group: _Group) -> Layout:
        candidates = list(dict.fromkeys(self._candidates(group)))
        if len(candidates) > 1:
            return min(candidates, key=lambda layout: self._cost(group, layout))
        return candidates[0] if candidates else _in_order(group.size, 4, self.thread_bits)

    def _candidates(self, group: _Group) -> Iterator[Layout]:
        for edge in group.edges:
            reader, source = self.group[edge.reader], self.group[edge.source]
            if reader.layout:
                needed = reader.layout.through(edge.view)
                yield Layout.covering(group.size, needed.threads, needed.registers)
            elif source.layout and source.size >= group.size:
                yield source.layout.behind(edge.view)
        folded = [
            union(axis_bits(op.operands[0].shape)[op["axis"]])
            for op in group.operations(ops.REDUCE, ops.SCAN)
        ]
        for scan in group.operations(ops.SCAN):  # each thread has one run of the axis
            along = axis_bits(scan.operands[0].shape)[scan["axis"]]
            run = along[: max(0, log2(group.size) - self.thread_bits)]
            order = [*run, *(bit for bit in bits_of(group.size - 1) if bit not in run)]
            yield Layout.dealt(order, len(run), self.thread_bits)
        for op in group.operations():
            if op in self.accesses:
                best = self.accesses[op].best_layout(self.thread_bits)
                yield best
                for axis in dict.fromkeys(folded):
                    # Keep enough lanes for whole cache lines; the other threads share out the other axes.
                    vector = self.accesses[op].vector(best.registers)
                    for lanes in (LANE_BITS, 3):
                        kept = [*vector, *filter(None, best.lanes[:lanes])]
                        rest = sorted(
                            (bit for bit in bits_of(group.size - 1) if bit not in kept), key=axis.__and__
                        )
                        yield Layout.dealt(kept + rest, len(vector), self.thread_bits)

    def _access_layout(self, access: Access, layout: Layout) -> tuple[int, Layout]:
        """In the group's layout, or in the access's own with a conversion: whichever costs less."""
        best = access.best_layout(self.thread_bits)
        if access.op.kind is ops.COPY:
            return 0, best

        sources = self.residence.held_sources(access.op.operands[0])
        gathered = [source.tile for source in sources if not source.view.repeats]

        def cost(own: Layout) -> int:
            ends = (own, layout) if access.op.kind is ops.LOAD else (layout, own)
            addresses = sum(_move_cost(layout, own, tile.element.bytes) for tile in gathered)
            return access.cost(own) + _move_cost(*ends, access.element_bytes) + addresses

        choices = (layout,) if layout == best else (layout, access.nearest_layout(layout), best)
        return min(((cost(own), own) for own in choices), key=lambda choice: choice[0])

    def _cost(self, group: _Group, layout: Layout) -> int:
        total = 0
        for op in group.operations():
            cost = layout.count // 4
            if op in self.accesses:
                cost = self._access_layout(self.accesses[op], layout)[0]
            elif op.kind is ops.REDUCE or op.kind is ops.SCAN:
                axis = union(axis_bits(op.operands[0].shape)[op["axis"]])
                across = [bit for bit in layout.threads if bit & axis]
                # A reduction folds its registers first. A scan folds only those below the threads' bits,
                # and comes back down.
                folded = min(across, default=0) if op.kind is ops.SCAN else axis
                steps = 4 * len(op.operands) if op.kind is ops.SCAN else 2
                rows = 1 << sum(not bit & axis or bit > folded for bit in layout.registers)
                cost += steps * rows * len(across)
                cost += _BARRIER_COST * bool(union(layout.warps) & axis)
            total += cost * self.weight(op)
        for edge in group.edges:
            ends = (self.group[edge.reader], self.group[edge.source])
            reader, source = (layout if end is group else end.layout for end in ends)
            if reader and source:
                total += edge.weight * _move_cost(
                    source, reader.through(edge.view), edge.source.element.bytes
                )
        return total


def assign_layouts(function: Function, facts: Analysis, target: Capabilities, warps: int) -> Layouts:
    return _Assignment(function, facts, target, warps).solve()
