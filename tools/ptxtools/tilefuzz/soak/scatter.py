"""Adds scattered global stores to the loops of compiled PTX, to delay the accesses that follow them.

Each thread stores to cache lines of its own, which backs up the load/store unit. A shared-memory access
that queues behind them then finishes long after it was issued, and a missing wait or fence shows. As this
edits PTX, the compiler makes the choices that it makes for users, and no kernel needs another argument.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

import attrs

from ptxedsl import Address, Function, Instruction, Kernel, Label, Module, Space, Variable, special
from ptxedsl.statements import Statement

LINE_BYTES: Final = 128
STORES: Final = 8  # by each thread, in one burst
_GOLDEN_RATIO: Final = 0x9E3779B1  # Fibonacci hashing: the product's top bits are well mixed
_SYNCHRONISING: Final = ("bar", "barrier", "mbarrier", "fence", "wgmma")


@attrs.frozen
class Scratch:
    """Two places that the stores may go, each with room for `lines + STORES` cache lines."""

    near: int | Variable
    far: int | Variable  # slower, so it gets one burst in eight
    lines: int  # a power of two


def with_scattered_stores(module: Module, scratch: Scratch) -> Module:
    sites = {site for function in module.functions.values() for site in _sites(function)}
    variables = {place for place in (scratch.near, scratch.far) if isinstance(place, Variable)}
    declared = Module((*variables, *module.items), module.target, module.version, module.options)
    return declared.rewrite(lambda each: (*_burst(scratch), each) if each in sites else each)


def _in_loops(function: Function) -> Iterator[Statement]:
    """The statements that lie between a label and a later branch to it."""
    statements = list(function.statements())
    last_branch = {
        each.operands[0]: at
        for at, each in enumerate(statements)
        if isinstance(each, Instruction) and each.opcode == "bra"
    }
    end = -1
    for at, statement in enumerate(statements):
        if isinstance(statement, Label):
            end = max(end, last_branch.get(statement, -1))
        if at <= end:
            yield statement


def _sites(function: Function) -> Iterator[Instruction]:
    """Each wait for `wgmma`, and the first access to each space after a label or a synchronisation."""
    delayed: set[Space] = set()
    for statement in _in_loops(function):
        if isinstance(statement, Label):
            delayed.clear()
        elif isinstance(statement, Instruction) and statement.opcode in _SYNCHRONISING:
            delayed.clear()
            if statement.form.name == "wgmma.wait_group":
                yield statement
        elif isinstance(statement, Instruction) and "bulk" not in statement.modifiers:
            spaces = {use.space for use in statement.uses} & {Space.GLOBAL, Space.SHARED}
            if not spaces <= delayed:
                delayed.update(filter(None, spaces))
                yield statement


def _burst(scratch: Scratch) -> list[Instruction]:
    """The clock decides whether and where a warp stores, so no two launches are timed alike."""
    k = Kernel("burst")
    dice = k.mul.lo.u32(k.mov.u32(special.clock), _GOLDEN_RATIO)
    stores, is_far = k.setp.lt.u32(dice, 1 << 31), k.setp.lt.u32(dice, 1 << 28)
    line = k.and_.b32(k.mad.lo.u32(k.mov.u32(special.tid.x), STORES, k.shr.u32(dice, 8)), scratch.lines - 1)
    base = k.selp.u64(k.mov.u64(scratch.far), k.mov.u64(scratch.near), is_far)
    first = k.mad.wide.u32(line, LINE_BYTES, base)
    for number in range(STORES):  # relaxed, so that two threads may pick one line without a race
        k.st.relaxed.gpu.global_.u32(Address(first, number * LINE_BYTES), dice, when=stores)
    return [each for each in k.finish().instructions() if each.opcode != "ret"]
