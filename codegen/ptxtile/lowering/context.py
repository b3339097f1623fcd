"""Walks the IR in order, and gives each rule its operands in the layout that it asks for."""

from __future__ import annotations

import contextlib
import functools
import importlib
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Final, TypeVar

import attrs

import ptxedsl
from ptxtile.analysis.arrays import Arrays
from ptxtile.analysis.facts import Analysis
from ptxtile.analysis.flow import loads_before_need, values_read
from ptxtile.analysis.residence import Residence
from ptxtile.diagnostics import Diagnostic, Span
from ptxtile.ir import Block, Kind, Op, Value, ops
from ptxtile.layouts.linear import log2
from ptxtile.layouts.moves import is_rename
from ptxtile.layouts.registers import LANE_BITS, Layout
from ptxtile.lowering.barriers import Ordering, Touch
from ptxtile.lowering.elementwise import apply
from ptxtile.lowering.emitter import Emitter
from ptxtile.lowering.grid import Grid
from ptxtile.lowering.lazy import compute
from ptxtile.lowering.moves import Fragment, convert
from ptxtile.lowering.scalars import Column, Scalar, Word
from ptxtile.lowering.shared_memory import Buffer, SharedMemory
from ptxtile.lowering.words import word
from ptxtile.passes.assign_layouts import Layouts, own_layout

if TYPE_CHECKING:
    from ptxtile.analysis.advance import Advance
    from ptxtile.analysis.transfers import Channel, Outbox
    from ptxtile.lowering.roles import Queue
    from ptxtile.lowering.turns import Turns

_CHUNK: Final = 8
Rule = TypeVar("Rule", bound=Callable[["Lowering", Op], None])
_RULES: Final[dict[Kind, Callable[[Lowering, Op], None]]] = {}

# Where the rules are that this module lacks. Each is imported when a kernel first needs it.
_HOMES: Final = {
    "assembly": (ops.ASSEMBLY,),
    "atomics": (ops.ATOMIC,),
    "buffers": (
        ops.STAGE,
        ops.FILL,
        ops.RING,
        ops.SLOT,
        ops.COPY,
        ops.COMMIT,
        ops.WAIT,
        ops.GATHER,
        ops.HISTOGRAM,
    ),
    "control": (ops.IF, ops.FOR, ops.WHILE, ops.MAP),
    "debugging": (ops.PRINT, ops.ASSERT),
    "dot": (ops.DOT,),
    "memory": (ops.LOAD, ops.STORE, ops.PREFETCH),
    "reductions": (ops.REDUCE, ops.SCAN),
    "roles": (ops.ROLES, ops.PUSH, ops.POP, ops.RELEASE),
    "skewed": (ops.COPY_CHUNKS, ops.SKEWED_SLOT),
    "tensor_copies": (ops.SEND,),
    "warpgroups": (ops.AWAIT,),
}


@functools.cache
def _rule(kind: Kind) -> Callable[[Lowering, Op], None]:
    for home in (home for home, kinds in _HOMES.items() if kind in kinds):
        importlib.import_module(f"ptxtile.lowering.{home}")
    return _RULES.get(kind, _elementwise) if kind.elementwise else _RULES[kind]


def lowers(*kinds: Kind) -> Callable[[Rule], Rule]:
    def register(rule: Rule) -> Rule:
        _RULES.update(dict.fromkeys(kinds, rule))
        return rule

    return register


@attrs.define
class Lowering:
    e: Emitter
    shared: SharedMemory
    order: Ordering
    grid: Grid
    layouts: Layouts
    facts: Analysis
    residence: Residence
    arrays: Arrays
    uses_warpgroups: bool
    span: Span
    remarks: list[Diagnostic] = attrs.field(factory=list)
    scalars: dict[Value, Scalar] = attrs.field(factory=dict)
    tiles: dict[Value, Fragment] = attrs.field(factory=dict)
    buffers: dict[Value, Buffer] = attrs.field(factory=dict)
    readers: dict[Value, Callable[[Layout, list[int], dict[int, Scalar]], None]] = attrs.field(factory=dict)
    outboxes: dict[Outbox, range] = attrs.field(factory=dict)
    queues: dict[Channel, Queue] = attrs.field(factory=dict)
    # Channels' memory, by its last user.
    closing: dict[Op, list[range]] = attrs.field(factory=dict)
    # Those made before a reduction that does not need them.
    early_loads: set[Op] = attrs.field(factory=set)
    loop: Advance | None = None  # the innermost, if it is a counted one
    turns: list[Turns] = attrs.field(factory=list)
    consumers_start: object = None
    divergent: bool = False  # inside one element's own control flow
    _found: dict[tuple[Value, tuple[int, ...]], dict[int, Scalar]] = attrs.field(factory=dict)

    # Walking

    def block(self, block: Block, layouts: Sequence[Layout] = ()) -> list[Column]:
        """Lower its operations, and give what it yields in these layouts."""
        expiring = self._last_uses(block)
        self.early_loads.update(loads_before_need(block))
        chain: list[Op] = []
        for op in block.ops:
            is_lazy = bool(op.results) and self.residence.is_lazy(op.results[0])
            if not is_lazy:
                if chain and not self._can_follow(chain, op):
                    self._elementwise_chain(chain)
                self.locate(op.span)
                if _rule(op.kind) is _elementwise and op.result.shape:
                    chain.append(op)
                else:
                    _rule(op.kind)(self, op)
            if op in expiring or op in self.closing or op is block.ops[-1]:
                self._elementwise_chain(chain)
            for value in expiring.get(op, ()):
                self.shared.release(self.buffers[value].room)
            for room in self.closing.get(op, ()):
                self.order.touch(Touch(room, writes=False))  # other warps may not have finished with it
                self.shared.release(room)
        yielded = [self.column(value, layout) for value, layout in zip(block.yields, layouts, strict=True)]
        for value in expiring.get(None, ()):
            self.shared.release(self.buffers[value].room)
        return yielded

    def _can_follow(self, chain: list[Op], op: Op) -> bool:
        """Can `op` be emitted while the chain is still pending: as its next link, or before it?"""
        if _rule(op.kind) is not _elementwise or not op.result.shape:
            return op.kind is ops.CONSTANT or _rule(op.kind) is _elementwise
        sources = (source for operand in op.operands for source in self.residence.sources(operand))
        crosses = any(
            source.tile.op in chain and not source.view.keeps(source.tile.size) for source in sources
        )
        return self.layout(op) == self.layout(chain[0]) and not crosses

    def _elementwise_chain(self, chain: list[Op]) -> None:
        """A few elements through all of it, then the next few, to keep temporaries few. Empties it."""
        if not chain:
            return
        layout = self.layout(chain[0])
        for start in range(0, layout.count, _CHUNK):
            indices = layout.indices[start : start + _CHUNK]
            for op in chain:
                self.locate(op.span)
                column = apply(self.e, op, [self.column(operand, layout, indices) for operand in op.operands])
                if not start:
                    self.tiles[op.result] = Fragment(layout, op.result.element, {})
                self.tiles[op.result].elements.update(zip(indices, column, strict=True))
        chain.clear()

    def locate(self, span: Span) -> None:
        if span is not self.span:
            self.span = span
            self.e.k.location = ptxedsl.Location(span.file, span.line, span.column + 1)

    def _last_uses(self, block: Block) -> dict[Op | None, list[Value]]:
        """The buffers that this block allots, by the operation after which they are free."""
        last: dict[Value, Op | None] = {op.result: op for op in block.ops if op.kind in (ops.STAGE, ops.RING)}
        if last:
            for user in (*block.ops, None):
                for value in values_read(user) if user else block.yields:
                    last.update(
                        (source.tile, user) for source in self.residence.sources(value) if source.tile in last
                    )
        expiring: dict[Op | None, list[Value]] = {}
        for value, op in last.items():
            expiring.setdefault(op, []).append(value)
        return expiring

    @contextlib.contextmanager
    def region(self, keep: bool = False) -> Iterator[None]:
        """What is worked out inside may not have been when the code after it runs.

        With `keep`, tiles that were moved before are not moved again, so threads may diverge inside.
        """
        outer = self._found
        self._found = {key: dict(found) for key, found in outer.items() if keep and key[0] in self.tiles}
        yield
        self._found = outer

    def publish_shared(self) -> None:
        """Let the copy engine and wgmma see what this thread has written to shared memory."""
        if self.uses_warpgroups:
            self.e.run(("fence", "proxy", "async", "shared::cta"))

    # Values

    @property
    def thread_bits(self) -> int:
        return LANE_BITS + log2(self.grid.geometry.warps)

    def layout(self, owner: Op | Value) -> Layout:
        """A scalar's is that of a tile with one element."""
        return self.layouts.get(owner) or Layout((0,) * self.thread_bits, ())

    def own_layout(self, tile: Value) -> Layout:
        return own_layout(tile, self.residence, self.layouts, self.thread_bits)

    def define(self, value: Value, layout: Layout, column: Sequence[Scalar]) -> None:
        if value.shape:
            self.tiles[value] = Fragment.of(layout, value.element, column)
        else:
            (self.scalars[value],) = column

    def word(self, scalar: Value) -> Word:
        return word(self.e, self.scalars[scalar], scalar.element.bits)

    def fragment(self, value: Value, layout: Layout) -> Fragment:
        return Fragment.of(layout, value.element, self.column(value, layout))

    def column(self, value: Value, layout: Layout, indices: Sequence[int] | None = None) -> Column:
        """Some of a value's elements in a layout, by default all. Nothing is computed for the others."""
        indices = layout.indices if indices is None else indices
        if not value.shape:
            return [self.scalars[value]] * len(indices)
        op = value.op
        if op is not None and op.kind is ops.VIEW:
            source, view = op.operands[0], op["mapping"]
            if not source.shape:
                return [self.scalars[source]] * len(indices)
            return self.column(source, layout.through(view), list(map(view, indices)))
        held = self.tiles.get(value)
        if held is not None and is_rename(held.layout, layout):
            return [held.elements[index] for index in indices]
        found = self._found.setdefault((value, layout.threads), {})
        missing = [index for index in dict.fromkeys(indices) if index not in found]
        if not missing:
            pass
        elif held is not None:
            found.update(convert(self, [held], layout)[0].elements)
        elif value in self.buffers:
            from ptxtile.lowering.exchanges import read_shared

            self.order.touch(Touch(self.buffers[value].room, writes=False))
            read_shared(self.shared, self.buffers[value], layout, missing, found)
        elif value in self.readers:
            self.readers[value](layout, missing, found)
        else:
            assert op is not None
            found.update(zip(missing, compute(self, op, layout, missing), strict=True))
        return [found[index] for index in indices]


def _elementwise(lowering: Lowering, op: Op) -> None:
    layout = lowering.layout(op)
    columns = [lowering.column(operand, layout) for operand in op.operands]
    lowering.define(op.result, layout, apply(lowering.e, op, columns))


@lowers(ops.CONSTANT)
def _constant(lowering: Lowering, op: Op) -> None:
    lowering.scalars[op.result] = op["bits"]


@lowers(ops.PROGRAM_ID, ops.NUM_PROGRAMS)
def _program(lowering: Lowering, op: Op) -> None:
    grid = lowering.grid
    lowering.scalars[op.result] = (grid.program if op.kind is ops.PROGRAM_ID else grid.extent)(op["axis"])


@lowers(ops.BLOCK_ID)
def _block(lowering: Lowering, op: Op) -> None:
    lowering.scalars[op.result] = lowering.grid.block(op["count"])


@lowers(ops.VIEW)
def _one_element(lowering: Lowering, op: Op) -> None:
    """A view that is a tile is lazy, so this one picks a scalar."""
    layout = lowering.layout(op.result).through(op["mapping"])
    (lowering.scalars[op.result],) = lowering.column(op.operands[0], layout)


@lowers(ops.HAND_OVER)
def _hand_over(lowering: Lowering, op: Op) -> None:
    lowering.e.run(("griddepcontrol", "wait" if op["waits"] else "launch_dependents"))


@lowers(ops.BARRIER)
def _barrier(lowering: Lowering, op: Op) -> None:
    lowering.order.barrier()
