"""Which parameters a kernel reads and writes, in the shape of Triton's IR.

torch finds what a user's kernel mutates by walking that IR. It gets one function here, with one operation
for each of the kernel's accesses to each parameter, as our own alias analysis finds them.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence

import attrs

from ptxtile.analysis.alias import UNKNOWN_MEMORY, AliasAnalysis
from ptxtile.analysis.dataflow import Dataflow
from ptxtile.ir import Effect, Function


class Node:
    """A value or a region."""

    def id(self) -> int:
        return id(self)


@attrs.frozen(eq=False)
class Block(Node):
    arguments: Sequence[Node]
    region: Node = attrs.field(factory=Node)

    def get_num_arguments(self) -> int:
        return len(self.arguments)

    def get_argument(self, at: int) -> Node:
        return self.arguments[at]

    def get_parent(self) -> Node:
        return self.region


@attrs.frozen
class Operation:
    name: str
    block: Block | None
    operands: Sequence[Node] = ()
    regions: Sequence[Node] = ()
    attributes: Mapping[str, str] = {}

    def get_name(self) -> str:
        return self.name

    def get_block(self) -> Block | None:
        return self.block

    def get_num_operands(self) -> int:
        return len(self.operands)

    def get_operand(self, at: int) -> Node:
        return self.operands[at]

    def get_num_results(self) -> int:
        return 0

    def get_num_regions(self) -> int:
        return len(self.regions)

    def get_region(self, at: int) -> Node:
        return self.regions[at]

    def get_str_attr(self, name: str) -> str | None:
        return self.attributes.get(name)


@attrs.frozen
class Module:
    operations: Sequence[Operation]  # each before the one that holds it

    def verify(self) -> bool:
        return True

    def walk(self, visit: Callable[[Operation], object]) -> None:
        for operation in self.operations:
            visit(operation)


def summarise(function: Function, places: Mapping[int, int], count: int) -> Module:
    """`places` says, for each array's index, which of Triton's `count` parameters it is."""
    body = Block([Node() for _ in range(count)])
    accesses = [
        Operation(name, body, [body.arguments[places[index]]])
        for name, arrays in _accesses(function)
        for index in (places if UNKNOWN_MEMORY in arrays else sorted(arrays))
    ]
    whole = Operation("tt.func", None, regions=[body.region], attributes={"sym_name": function.name})
    return Module([*accesses, Operation("tt.return", body), whole])


def _accesses(function: Function) -> Iterator[tuple[str, frozenset[int]]]:
    arrays = AliasAnalysis(function, Dataflow(function), frozenset())
    for op in function.body.walk():
        written = arrays.written_by([op])
        if Effect.READS in op.kind.effect:
            yield "tt.load", arrays.of(op.operands[0])
        elif UNKNOWN_MEMORY in written:
            yield "tt.load", written
        yield "tt.store", written
