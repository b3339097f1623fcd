"""Instructions decoded for running, and the table of each opcode's semantics."""

from __future__ import annotations

import enum
from collections.abc import Callable, Container, Sequence
from typing import Any, TypeAlias, TypeVar

import attrs
import numpy as np

from ptxedsl import types
from ptxedsl.emulator.faults import report_undefined_use
from ptxedsl.emulator.threads import Constant, Source, Threads
from ptxedsl.emulator.undefined import Rule, taints_all
from ptxedsl.emulator.values import (
    DType,
    Tainted,
    Undefined,
    Values,
    bits_of,
    first_undefined,
    split_taint,
    taint,
)
from ptxedsl.instruction import Instruction
from ptxedsl.operands import Register

# What running a step gives: nothing to go on to the next, the number of a step to jump to, or STOP if the
# threads have been handed back to the scheduler.
Outcome: TypeAlias = int | None
STOP = -1

CARRY: Register = Register(types.pred, "CC.CF")
WHOLE_WARP, WHOLE_WARPGROUP = -1, -2


@attrs.frozen
class Pure:
    """`compute(*inputs)` gives the result, or a sequence of results, thread by thread."""

    compute: Callable[..., Any]
    rule: Rule = taints_all
    also_reads: tuple[Register, ...] = ()
    also_writes: tuple[Register, ...] = ()


@attrs.frozen
class Effect:
    """`run(threads, *inputs)` may look at other threads or at memory, and gives a sequence of results."""

    run: Callable[..., Sequence[Values | Tainted] | None]
    accepts_undefined: Container[
        int
    ] = ()  # the inputs that may come Tainted; undefined bits in others are a fault
    members: int | None = None  # the input that names the lanes to wait for, or WHOLE_WARP
    aligned: bool = False  # whether those lanes must all come to this very instruction
    waits: bool = False  # whether threads may be held here; their results come when they are released


class Unsupported(Exception):
    """A valid instruction that the emulator does not implement."""


SemanticsBuilder: TypeAlias = Callable[[Instruction], Pure | Effect]
SEMANTICS: dict[tuple[str, bool], SemanticsBuilder] = {}
_B = TypeVar("_B", bound=SemanticsBuilder)


def implements(names: str, floats: bool | None = None) -> Callable[[_B], _B]:
    """Registers the semantics of some opcodes: on float types, on the others, or on both."""

    def register(build: _B) -> _B:
        for name in names.split():
            for on_floats in (False, True) if floats is None else (floats,):
                SEMANTICS[name, on_floats] = build
        return build

    return register


def chosen(instruction: Instruction, options: Container[str], default: str = "") -> str:
    """The modifier that the instruction has, out of a set that exclude each other."""
    return next((word for word in instruction.modifiers if word in options), default)


class Step:
    """Steps that only transfer control use this class as it is, with `run` given."""

    __slots__ = (
        "dtypes",
        "guard",
        "instruction",
        "mentions",
        "run",
        "sources",
        "targets",
        "transfers_control",
    )
    run: Callable[[Threads], Outcome]

    def __init__(
        self,
        instruction: Instruction | None,
        sources: Sequence[Source] = (),
        dtypes: Sequence[DType] = (),
        targets: Sequence[Register] = (),
    ) -> None:
        self.instruction = instruction
        self.sources = sources
        self.dtypes = dtypes
        self.targets = targets
        self.guard: Source | None = None
        self.transfers_control = True  # whether it may jump, or hand threads back to the scheduler
        self.mentions = mentions = [*targets]
        for source in sources:
            if register := register_in(source):
                mentions.append(register[0])

    def read(self, threads: Threads) -> list[Values | Tainted]:
        """The inputs, with their undefined bits."""
        return [read(threads, source, dtype) for source, dtype in zip(self.sources, self.dtypes, strict=True)]

    def run_tainted(self, threads: Threads) -> Outcome:
        """As `run`, when a register that it mentions has undefined bits."""
        return self.run(threads)


def register_in(source: Source) -> tuple[Register, ...]:
    if isinstance(source, Register):
        return (source,)
    return () if isinstance(source, Constant) or source.register is None else (source.register,)


def read(threads: Threads, source: Source, dtype: DType) -> Values | Tainted:
    values = threads.registers[source].view(dtype)
    for register in register_in(source):
        if undefined := threads.undefined.get(register):
            return taint(values, undefined.bits.astype(bits_of(values).dtype, copy=False), undefined)
    return values


def defined(threads: Threads, value: Values | Tainted, use: str) -> Values:
    if isinstance(value, Tainted):
        report_undefined_use(threads, locate(value.undefined, threads.step), use)
        return value.values
    return value


def locate(undefined: Undefined, step: Step) -> Undefined:
    """A register that was never written is attributed to the first instruction to read it."""
    return undefined if undefined.origin else Undefined(undefined.bits, undefined.cause, step.instruction)


class PureStep(Step):
    __slots__ = ("semantics",)

    def __init__(
        self,
        instruction: Instruction | None,
        semantics: Pure,
        sources: Sequence[Source],
        dtypes: Sequence[DType],
        targets: Sequence[Register],
    ) -> None:
        super().__init__(instruction, sources, dtypes, targets)
        self.semantics = semantics
        self.transfers_control = False
        if len(targets) == 1 and len(sources) in _BY_ARITY:
            self.run = _BY_ARITY[len(sources)](semantics.compute, targets[0], *sources, *dtypes)
        else:
            self.run = _any_arity(semantics.compute, targets, list(zip(sources, dtypes, strict=True)))

    def run_tainted(self, threads: Threads) -> None:
        inputs = self.read(threads)
        undefined = first_undefined(inputs)
        compute, single = self.semantics.compute, len(self.targets) == 1
        if undefined is None:
            results = compute(*inputs)
            threads.assign(self.targets, [results] if single else results)
            return
        values, bits = zip(*map(split_taint, inputs), strict=True)
        results, tainted = compute(*values), self.semantics.rule(compute, values, bits)
        results = [results] if single else results
        if isinstance(tainted, np.ndarray):
            tainted = [tainted] * len(results)
        cause = locate(undefined, self)
        threads.assign(self.targets, [taint(x, b, cause) for x, b in zip(results, tainted, strict=True)])


# Most of a small launch is spent in these closures, which is why they are spelled out by arity.
def _unary(
    compute: Callable[..., Values], d: Register, a: Source, a_type: DType
) -> Callable[[Threads], None]:
    def run(threads: Threads) -> None:
        registers = threads.registers
        x = registers[a]
        registers[d] = compute(x if x.dtype is a_type else x.view(a_type))

    return run


def _binary(
    compute: Callable[..., Values], d: Register, a: Source, b: Source, a_type: DType, b_type: DType
) -> Callable[[Threads], None]:
    def run(threads: Threads) -> None:
        registers = threads.registers
        x, y = registers[a], registers[b]
        registers[d] = compute(
            x if x.dtype is a_type else x.view(a_type), y if y.dtype is b_type else y.view(b_type)
        )

    return run


def _any_arity(
    compute: Callable[..., Values], targets: Sequence[Register], inputs: Sequence[tuple[Source, DType]]
) -> Callable[[Threads], None]:
    single = targets[0] if len(targets) == 1 else None

    def run(threads: Threads) -> None:
        registers = threads.registers
        results = compute(*[x if (x := registers[a]).dtype is t else x.view(t) for a, t in inputs])
        if single is None:
            registers.update(zip(targets, results, strict=True))
        else:
            registers[single] = results

    return run


_BY_ARITY: dict[int, Callable[..., Callable[[Threads], None]]] = {1: _unary, 2: _binary}


class LoadRole(enum.Enum):
    GUESS = enum.auto()  # an ordinary load of the value that a compare-and-swap will check
    DATA = enum.auto()  # a volatile load that decides no branch, and so waits for nothing
    UPDATE = enum.auto()  # the same, and what it reads goes back, changed, to the same address


class EffectStep(Step):
    __slots__ = ("number", "result_used", "role", "semantics")

    def __init__(
        self,
        instruction: Instruction,
        semantics: Effect,
        sources: Sequence[Source],
        dtypes: Sequence[DType],
        targets: Sequence[Register],
        number: int,
    ) -> None:
        super().__init__(instruction, sources, dtypes, targets)
        self.semantics = semantics
        self.number = number  # its place in the routine
        self.transfers_control = semantics.members is not None or semantics.waits
        self.result_used = True
        self.role: LoadRole | None = None
        self.run = self._run

    def _run(self, threads: Threads) -> Outcome:
        registers = threads.registers
        inputs = zip(self.sources, self.dtypes, strict=True)
        return self._perform(threads, [x if (x := registers[a]).dtype is t else x.view(t) for a, t in inputs])

    def run_tainted(self, threads: Threads) -> Outcome:
        return self._perform(threads, self.read(threads))

    def read(self, threads: Threads) -> list[Values | Tainted]:
        threads.step = self
        inputs = super().read(threads)
        for index, value in enumerate(inputs):
            if isinstance(value, Tainted):
                if index in self.semantics.accepts_undefined:
                    inputs[index] = Tainted(value.values, locate(value.undefined, self))
                else:
                    assert self.instruction is not None
                    use = f"an address or operand of {self.instruction.opcode}"
                    inputs[index] = defined(threads, value, use)
        return inputs

    def _perform(self, threads: Threads, inputs: Sequence[Values]) -> Outcome:
        threads.step = self
        members = self.semantics.members
        if members is not None:
            masks = None if members < 0 else inputs[members]
            if not threads.batch.convergence.converged(threads, masks, members == WHOLE_WARPGROUP):
                return STOP
        results = self.semantics.run(threads, *inputs)
        if results is not None:
            threads.assign(self.targets, results)
        return None
