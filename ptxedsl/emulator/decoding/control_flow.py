"""A routine's control-flow graph, from which the scheduler decides which threads run first."""

from __future__ import annotations

import bisect
import heapq
from collections.abc import Iterable, Mapping, Sequence

from ptxedsl.emulator.steps import Step
from ptxedsl.operands import Label, TargetList


class ControlFlow:
    """Ranks the code so that threads that are behind run first, and so catch up with the others.

    A block ranks after all that lead to it, back edges aside, and a loop's body before its exits.
    """

    def __init__(self, steps: Sequence[Step], labels: Mapping[Label, int]) -> None:
        jumps: dict[int, list[int]] = {}
        for number, step in enumerate(steps):
            instruction = step.instruction
            if instruction is not None and instruction.opcode in ("bra", "brx", "ret", "exit"):
                last = instruction.operands[-1] if instruction.operands else None
                targets = last.targets if isinstance(last, TargetList) else (last,)
                jumps[number] = [labels[target] for target in targets if isinstance(target, Label)]
                jumps[number] += [] if step.guard is None else [number + 1]
        self._starts = sorted({0, *labels.values(), *(number + 1 for number in jumps)})
        ends = [*self._starts[1:], len(steps)]
        self._successors = [
            {self._block(target) for target in jumps.get(end - 1, [end]) if target < len(steps)}
            for end in ends
        ]
        self._ranks = self._rank_blocks()

    def rank(self, step: int) -> tuple[int, int]:
        return self._ranks.get(self._block(step), 0), step

    def leads(self, step: int, to: int) -> bool:
        here, there = self._block(step), self._block(to)
        return (here == there and step < to) or there in _reach(
            self._successors[here], self._successors, set()
        )

    def _block(self, step: int) -> int:
        return bisect.bisect_right(self._starts, step) - 1

    def _rank_blocks(self) -> dict[int, int]:
        back_edges, reached = self._search()
        predecessors: list[set[int]] = [set() for _ in self._starts]
        for block in reached:
            for successor in self._successors[block]:
                predecessors[successor].add(block)
        depth = [0] * len(self._starts)
        for head, tails in back_edges.items():
            for block in _reach(tails, predecessors, {head}):
                depth[block] += 1
        unranked = [len(found - back_edges.get(block, set())) for block, found in enumerate(predecessors)]
        ranks: dict[int, int] = {}
        free = [(0, 0)]
        while free:
            block = heapq.heappop(free)[1]
            ranks[block] = len(ranks)
            for successor in self._successors[block]:
                if block not in back_edges.get(successor, ()):
                    unranked[successor] -= 1
                    if not unranked[successor]:
                        heapq.heappush(free, (-depth[successor], successor))
        return ranks

    def _search(self) -> tuple[dict[int, set[int]], set[int]]:
        """The tails of each loop head, and the blocks that can be reached at all."""
        back_edges: dict[int, set[int]] = {}
        seen, path, stack = {0}, {0}, [(0, iter(sorted(self._successors[0])))]
        while stack:
            block, successors = stack[-1]
            successor = next(successors, None)
            if successor is None:
                path.remove(stack.pop()[0])
            elif successor in path:
                back_edges.setdefault(successor, set()).add(block)
            elif successor not in seen:
                seen.add(successor)
                path.add(successor)
                stack.append((successor, iter(sorted(self._successors[successor]))))
        return back_edges, seen


def _reach(starts: Iterable[int], edges: Sequence[set[int]], seen: set[int]) -> set[int]:
    pending = list(starts)
    while pending:
        block = pending.pop()
        if block not in seen:
            seen.add(block)
            pending += edges[block]
    return seen
