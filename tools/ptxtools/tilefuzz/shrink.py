"""Makes a failing program as small as it can be while it fails in the same way.

It edits the kernel's text. The oracle throws out, at little cost, each edit that breaks the program.
"""

from __future__ import annotations

import ast
import copy
import math
import time
from collections import Counter
from collections.abc import Callable, Iterator

import attrs

from ptxtools.tilefuzz.generator.writer import dense_offsets
from ptxtools.tilefuzz.oracle.machine import Machine, final_memory
from ptxtools.tilefuzz.program import Array, Buffer, Program


def _names(node: ast.AST, context: type[ast.expr_context]) -> set[str]:
    return {
        each.id for each in ast.walk(node) if isinstance(each, ast.Name) and isinstance(each.ctx, context)
    }


def _blocks(tree: ast.AST) -> Iterator[list[ast.stmt]]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.If | ast.For | ast.While):
            yield node.body
            yield getattr(node, "orelse", [])


def _with_tree(program: Program, tree: ast.Module) -> Program:
    """Without second names for one value, and the assignments that nothing reads."""
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    assignments = Counter(name.id for name in names if isinstance(name.ctx, ast.Store))
    for node in ast.walk(tree):
        match node:
            case ast.Assign([ast.Name(new)], ast.Name(old)) if max(assignments[new], assignments[old]) == 1:
                for name in names:
                    name.id = old if name.id == new and isinstance(name.ctx, ast.Load) else name.id
    while True:
        read, before = _names(tree, ast.Load), ast.unparse(tree)
        for block in _blocks(tree):
            block[:] = [
                each
                for each in block
                if not isinstance(each, ast.Assign | ast.AugAssign | ast.Pass)
                or _names(each, ast.Store) & read
            ] or [ast.Pass()] * bool(block)
        if ast.unparse(tree) == before:
            return program.with_body(before)


def _earlier_ends(program: Program) -> Iterator[Program]:
    """Stop after each statement in turn, and store what it made: the first wrong value is the one to see."""
    statements, machine = ast.parse(program.body).body, Machine(program)
    for count, statement in enumerate(statements[:-1], 1):
        machine.execute(ast.unparse(statement))
        for name in sorted(_names(statement, ast.Store).intersection(*machine.scopes.values())):
            tile = machine.values(name)[0]
            if name[0] in "vct" and not tile.dtype.pointee:
                store = (
                    f"tl.store(seen + pid * {math.prod(tile.shape)} + {dense_offsets(tile.shape)}, {name})"
                )
                arguments = {**program.arguments, "seen": Array(Buffer(tile.dtype.name, 1 << 20, range(2)))}
                tree = ast.Module(copy.deepcopy(statements[:count]) + ast.parse(store).body, [])
                yield _with_tree(attrs.evolve(program, arguments=arguments), tree)


def _edits(statement: ast.stmt) -> Iterator[list[ast.stmt]]:
    if not isinstance(statement, ast.Assign) or isinstance(statement.value, ast.Call):
        yield [ast.Pass()]
    if isinstance(statement, ast.If):
        yield from (statement.body, statement.orelse)
    elif isinstance(statement, ast.For) and isinstance(statement.iter, ast.Call):
        yield (
            ast.parse(f"{ast.unparse(statement.target)} = {ast.unparse(statement.iter.args[0])}").body
            + statement.body
        )
    elif isinstance(statement, ast.While):
        yield statement.body
    else:
        text = ast.unparse(statement)
        for node in ast.walk(statement):
            parts: list[str] = []
            if isinstance(node, ast.BinOp):
                parts = [f"({ast.unparse(side)})" for side in (node.left, node.right)]
            elif isinstance(node, ast.Call):
                parts = [f"({ast.unparse(each)})" for each in node.args if isinstance(each, ast.Name)]
                for fewer in (node.keywords[:-1], node.keywords[1:]) if node.keywords else ():
                    parts.append(ast.unparse(ast.Call(node.func, node.args, fewer)))
            for part in parts:
                yield ast.parse(text.replace(ast.unparse(node), part, 1)).body


def _simpler_launches(program: Program) -> Iterator[Program]:
    yield attrs.evolve(program, grid=(1,))
    yield attrs.evolve(program, wide=False)
    for name, plain in {"debug": False, "num_ctas": 1, "num_stages": 1, "num_warps": 1}.items():
        if name in program.options:
            yield attrs.evolve(program, options={**program.options, name: plain})


class _Shrinker:
    def __init__(self, program: Program, fails: Callable[[Program], bool], seconds: float) -> None:
        self.best, self._fails, self._deadline = program, fails, time.monotonic() + seconds
        self._tried = {program.script}

    def adopts(self, candidate: Program) -> bool:
        if candidate.script in self._tried or time.monotonic() > self._deadline:
            return False
        self._tried.add(candidate.script)
        try:
            final_memory(candidate)
        except Exception:  # an edit can break the program in any way
            return False
        if fails := self._fails(candidate):
            self.best = candidate
        return fails

    def edit_statements(self, whole_only: bool) -> None:
        """From the last statement to the first, since each removal leaves those before it unused."""

        def places(tree: ast.Module) -> list[tuple[list[ast.stmt], int]]:
            found = [(block, at) for block in _blocks(tree) for at in range(len(block))]
            return sorted(found, key=lambda place: -place[0][place[1]].lineno)

        done = 0
        while done < len(known := places(ast.parse(self.best.body))) and time.monotonic() < self._deadline:
            block, at = known[done]
            for edit in list(_edits(block[at]))[: 1 if whole_only else None]:
                block, at = places(tree := ast.parse(self.best.body))[done]
                block[at : at + 1] = edit or [ast.Pass()]
                if self.adopts(_with_tree(self.best, tree)):
                    break
            else:
                done += 1


def shrink(program: Program, fails: Callable[[Program], bool], seconds: float) -> Program:
    shrinker = _Shrinker(program, fails, seconds)
    shrinker.edit_statements(whole_only=True)
    any(map(shrinker.adopts, _earlier_ends(shrinker.best)))
    while True:
        before = shrinker.best
        while any(map(shrinker.adopts, _simpler_launches(shrinker.best))):
            pass
        shrinker.edit_statements(whole_only=False)
        if shrinker.best is before:
            return before
