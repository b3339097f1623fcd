"""The steps that transfer control: branches, calls, returns, barrier waits and reconvergence points."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import numpy as np

from ptxedsl import types
from ptxedsl.emulator.addresses import MOST_LOCAL_BYTES
from ptxedsl.emulator.decoding import syscalls
from ptxedsl.emulator.decoding.operands import Operands
from ptxedsl.emulator.steps import STOP, Outcome, Step, Unsupported, defined, read
from ptxedsl.emulator.threads import Source, Threads
from ptxedsl.emulator.values import (
    S64,
    U32,
    UNSIGNED,
    DType,
    Tainted,
    Values,
    broadcast,
    dtype_of,
    groups,
)
from ptxedsl.instruction import Instruction
from ptxedsl.operands import (
    Arguments,
    CallPrototype,
    Label,
    Operand,
    Register,
    Signature,
    TargetList,
    Variable,
)

if TYPE_CHECKING:
    from ptxedsl.emulator.decoding.decoder import Decoder

_DEEPEST_CALL = 1024


def join(number: int) -> Step:
    """A reconvergence point: threads yield to any that are further behind."""

    def run(threads: Threads) -> Outcome:
        batch = threads.batch
        if batch.ready and batch.others_are_behind((threads.frame, number)):
            return batch.resume(threads, number)
        return None

    step = Step(None)
    step.run = run
    return step


def wait(number: int, targets: Sequence[Register]) -> Step:
    """Threads stay here until their barrier completes."""

    def run(threads: Threads) -> Outcome:
        barriers = threads.batch.barriers
        if barriers.hold(threads, number):
            return STOP
        if targets:
            threads.assign(targets, [barriers.reductions[threads.lanes].astype(dtype_of(targets[0].type))])
        return None

    step = Step(None, targets=targets)
    step.run = run
    return step


def _branch(instruction: Instruction, decoder: Decoder) -> Step:
    label, labels = instruction.operands[0], decoder.routine.labels
    assert isinstance(label, Label)
    step = Step(instruction)
    if label in labels:
        step.run = lambda threads: threads.batch.loop(threads, labels[label])
    else:
        step.run = lambda threads: labels[label]
    return step


def _indexed_branch(instruction: Instruction, decoder: Decoder) -> Step:
    index, table = instruction.operands
    assert isinstance(table, TargetList)
    labels, number = decoder.routine.labels, len(decoder.routine.steps)
    choices = [label for label in table.targets if isinstance(label, Label)]
    step = Step(instruction, decoder.operands.sources(index, U32), [U32])

    def run(threads: Threads) -> Outcome:
        threads.step = step
        indices = broadcast(defined(threads, step.read(threads)[0], "a branch"), threads.count)
        if indices.max() >= len(choices):
            problem = f"branch index {indices.max()} is out of bounds for {len(choices)} targets"
            raise threads.fault(indices == indices.max(), problem)
        threads.write_back()
        for choice, positions in groups(indices):
            target = labels[choices[choice]]
            queue = threads.batch.ready if target > number else threads.batch.deferred
            queue.add((threads.frame, target), threads.lanes[positions])
        return STOP

    step.run = run
    return step


class _Argument:
    """An argument, parameter or result: a `.param` variable, or a value in a register."""

    def __init__(self, operand: Operand, declared: Variable | Register, operands: Operands) -> None:
        self.variable = operand if isinstance(operand, Variable) else None
        self.dtype: DType = UNSIGNED[dtype_of(declared.type).itemsize]
        self.sources: list[Source] = (
            [] if self.variable else operands.sources(operand, dtype_of(declared.type))
        )
        self.targets = [operand] if isinstance(operand, Register) else []

    def get(self, threads: Threads) -> Values | Tainted:
        """A variable comes as rows of bytes."""
        if self.variable:
            return threads.frame.region_of(self.variable).rows(threads.lanes)
        return read(threads, self.sources[0], self.dtype)

    def put(self, threads: Threads, value: Values | Tainted) -> None:
        if self.variable:
            threads.frame.region_of(self.variable).set_rows(threads.lanes, value)
        else:
            threads.assign(self.targets, [as_scalar(value, dtype_of(self.targets[0].type))])


def as_scalar(value: Values | Tainted, dtype: DType) -> Values | Tainted:
    if isinstance(value, Tainted):
        undefined = value.undefined
        bits = as_scalar(undefined.bits, UNSIGNED[dtype.itemsize])
        return Tainted(
            as_scalar(value.values, dtype), type(undefined)(bits, undefined.cause, undefined.origin)
        )
    return value if value.ndim == 1 else np.ascontiguousarray(value[:, : dtype.itemsize]).view(dtype)[:, 0]


def _arguments(
    given: Sequence[Operand], declared: Sequence[Variable | Register], operands: Operands
) -> list[_Argument]:
    return [_Argument(operand, formal, operands) for operand, formal in zip(given, declared, strict=False)]


class CallStep(Step):
    __slots__ = ("_arguments", "_callee", "number", "results")

    def __init__(self, instruction: Instruction, decoder: Decoder) -> None:
        operands = list(instruction.operands)
        results = operands.pop(0) if isinstance(operands[0], Arguments) else Arguments(())
        callee, last = operands[0], operands[-1]
        arguments = next((operand for operand in operands if isinstance(operand, Arguments)), Arguments(()))
        assert isinstance(results, Arguments)
        if isinstance(callee, Signature):
            function = decoder.module.functions.get(callee.name)
            if (function is None or function.body is None) and callee.name not in syscalls.BY_NAME:
                raise Unsupported(f"the module does not define {callee.name}")
        shape = last.signature if isinstance(last, CallPrototype) else callee
        given = [x if isinstance(x, Variable | Register) else Register(types.b64) for x in arguments.values]
        taken = [x if isinstance(x, Variable | Register) else Register(types.b64) for x in results.values]
        formal = shape if isinstance(shape, Signature) else Signature("", tuple(given), tuple(taken))
        self._arguments = _arguments(arguments.values, formal.parameters, decoder.operands)
        self.results = _arguments(results.values, formal.results, decoder.operands)
        (self._callee,) = decoder.operands.sources(callee, S64)
        passed = (*self._arguments, *self.results)
        super().__init__(instruction, [self._callee, *(source for item in passed for source in item.sources)])
        self.number = len(decoder.routine.steps)
        self.run = self._run

    def _run(self, threads: Threads) -> Outcome:
        threads.step = self
        batch = threads.batch
        addresses = defined(threads, read(threads, self._callee, S64), "the address of a call")
        if (addresses != addresses[0]).any():
            threads.write_back()
            first = addresses == addresses[0]
            batch.ready.add((threads.frame, self.number), threads.lanes[first])
            batch.deferred.add((threads.frame, self.number), threads.lanes[~first])
            return STOP
        callee = batch.launch.program.function_at(int(addresses[0]))
        if callee is None:
            raise threads.fault(0, f"a call to address {int(addresses[0]):#x}, where there is no function")
        values = [argument.get(threads) for argument in self._arguments]
        routine = batch.launch.program.routines.get(callee.name)
        if routine is None:
            numbers = [
                broadcast(defined(threads, as_scalar(value, argument.dtype), callee.name), threads.count)
                for argument, value in zip(self._arguments, values, strict=True)
            ]
            answer = syscalls.BY_NAME[callee.name](threads, *numbers)
            for result in self.results:
                result.put(threads, answer)
            return None
        if routine.refusal:  # reached through a pointer that another kernel stored
            raise routine.refusal.with_traceback(None)
        if threads.frame.depth >= _DEEPEST_CALL:
            raise threads.fault(0, f"stack overflow: calls are nested more than {_DEEPEST_CALL} deep")
        if threads.frame.local_bytes + routine.stack.total > MOST_LOCAL_BYTES:
            raise threads.fault(0, f"stack overflow: nested calls need more than {MOST_LOCAL_BYTES:,} bytes")
        threads.write_back()
        inside = threads.frame.enter(self, routine, threads.lanes)
        parameters = routine.function.parameters
        for parameter, value in zip(_arguments(parameters, parameters, Operands()), values, strict=False):
            parameter.put(inside, value)
        return batch.resume(inside, 0)


def leave(instruction: Instruction | None, decoder: Decoder) -> Step:
    """`ret`, `exit`, or the end of a body."""
    signature = decoder.routine.function.signature
    step = Step(instruction)
    if signature.is_kernel or (instruction is not None and instruction.opcode == "exit"):
        step.run = lambda threads: threads.batch.retire(threads)
        return step
    results = _arguments(signature.results, signature.results, decoder.operands)

    def run(threads: Threads) -> Outcome:
        values = [result.get(threads) for result in results]
        frame = threads.frame
        assert frame.call is not None
        outside = frame.leave(threads.lanes)
        for result, value in zip(frame.call.results, values, strict=False):
            result.put(outside, value)
        return threads.batch.resume(outside, frame.call.number + 1)

    step.run = run
    return step


CONTROL_STEPS: dict[str, Callable[[Instruction, Decoder], Step]] = {
    "bra": _branch,
    "brx": _indexed_branch,
    "call": CallStep,
    "ret": leave,
    "exit": leave,
}
