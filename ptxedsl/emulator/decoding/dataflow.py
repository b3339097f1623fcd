"""Where a routine's addresses come from, and what becomes of the values that it loads.

Both follow registers with no regard for control flow, and so err toward reporting nothing.
"""

from __future__ import annotations

import collections
import functools
import operator
from collections.abc import Callable, Iterator, Sequence

from ptxedsl.emulator.overruns import LocalArray, Origin, Parameter
from ptxedsl.emulator.steps import EffectStep, LoadRole, PureStep, Step, register_in
from ptxedsl.instruction import Instruction
from ptxedsl.module import Function
from ptxedsl.operands import Address, Register, Variable

_ACCESSES = frozenset(("ld", "ldu", "st", "atom", "red", "cp"))
_NONE: frozenset[Origin] = frozenset()


def _inputs(step: Step) -> list[Register]:
    return [register for source in step.sources for register in register_in(source)]


def _seed(instruction: Instruction, function: Function) -> Origin | None:
    match instruction.operands:
        case (Register(), Address(base=Variable() as variable, offset=offset)) if (
            variable in function.parameters
        ):
            return Parameter(variable, offset) if function.signature.is_kernel else None
        # nvcc packs a function's local arrays into one variable, and takes the address of each like this.
        case (_, Register(name="%SPL"), int(offset)) if instruction.mnemonic == "add.u64":
            return LocalArray(offset)
    return None


def local_array_starts(steps: Sequence[Step], function: Function) -> set[int]:
    seeds = (_seed(step.instruction, function) for step in steps if step.instruction)
    return {seed.start for seed in seeds if isinstance(seed, LocalArray)}


def address_origins(steps: Sequence[Step], function: Function) -> dict[Step, frozenset[Origin]]:
    """For each access, the values that its address is sure to be computed from."""
    known: dict[Register, frozenset[Origin]] = {}  # a register that is absent has no value yet
    definitions = [step for step in steps if any(target.type.bits == 64 for target in step.targets)]
    written = {target for step in definitions for target in step.targets}
    changed = True
    while changed:
        changed = False
        for step in definitions:
            instruction, inputs = step.instruction, [each for each in _inputs(step) if each in written]
            sets = [known[each] for each in inputs if each in known]
            if instruction and (seed := _seed(instruction, function)):
                found = frozenset([seed])
            elif (
                not instruction
                or not isinstance(step, PureStep)
                or instruction.opcode in ("slct", "min", "max")
            ):
                found = _NONE
            elif len(sets) < len(inputs):
                continue
            else:
                found = functools.reduce(
                    operator.and_ if instruction.opcode == "selp" else operator.or_, sets or [_NONE]
                )
            for target in step.targets:
                before = known.get(target)
                known[target] = found if before is None else before & found
                changed |= known[target] != before
    origins = {}
    for step in steps:
        if (
            (instruction := step.instruction)
            and instruction.opcode in _ACCESSES
            and "bulk" not in instruction.modifiers
        ):
            base = [each.base for each in instruction.operands if isinstance(each, Address)][-1:]
            if base and isinstance(base[0], Register):
                origins[step] = known.get(base[0], _NONE)
    return origins


def assign_load_roles(steps: Sequence[Step], function: Function) -> None:
    """Finds the loads that are more or less than their modifiers say."""
    effects = [(step, step.instruction) for step in steps if type(step) is EffectStep and step.instruction]
    has_cas = any("cas" in instruction.modifiers for _, instruction in effects)
    loads = [(step, x) for step, x in effects if x.opcode == "ld" and (has_cas or "volatile" in x.modifiers)]
    if not loads:
        return
    users: dict[Register, list[Step]] = collections.defaultdict(list)
    for step in steps:
        for register in step.mentions[len(step.targets) :]:
            users[register].append(step)

    def uses(load: Step, passes_on: Callable[[Step], bool]) -> Iterator[tuple[Register, Step]]:
        pending, seen = list(load.targets), set(load.targets)
        while pending:
            for user in users[register := pending.pop()]:
                yield register, user
                if passes_on(user):
                    pending += set(user.targets) - seen
                    seen.update(user.targets)

    returns = bool(function.signature.results)
    for load, instruction in loads:
        if "volatile" not in instruction.modifiers:
            if any(_compares(user, value) for value, user in uses(load, _only_moves)):
                load.role = LoadRole.GUESS
        elif not returns and not any(_may_steer(user, value) for value, user in uses(load, lambda _: True)):
            stores = (user.instruction for _, user in uses(load, lambda _: True) if user.instruction)
            updates = any(
                each.opcode == "st" and _same_place(each.operands[0], instruction.operands[1])
                for each in stores
            )
            load.role = LoadRole.UPDATE if updates else LoadRole.DATA


def _same_place(one: object, other: object) -> bool:
    if not (isinstance(one, Address) and isinstance(other, Address)):
        return False
    return one.base is other.base and one.offset == other.offset


def _only_moves(step: Step) -> bool:
    return step.instruction is not None and step.instruction.opcode == "mov"


def _compares(step: Step, value: Register) -> bool:
    instruction = step.instruction
    return instruction is not None and "cas" in instruction.modifiers and instruction.operands[2] is value


def _may_steer(step: Step, value: Register) -> bool:
    """Whether the value may decide a branch: here, or after going through the stack or a call."""
    instruction = step.instruction
    if instruction is None or isinstance(step, PureStep):
        return False
    if not isinstance(step, EffectStep) or (step.guard is not None and value in register_in(step.guard)):
        return True
    if instruction.opcode == "st":
        return not any(word.startswith(("volatile", "global", "shared")) for word in instruction.modifiers)
    return step.semantics.waits
