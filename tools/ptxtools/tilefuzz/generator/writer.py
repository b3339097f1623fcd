"""Writes a kernel one statement at a time, running each on the oracle as it goes.

So the generator needs no type rules, and no proof that an address is in bounds or a sum exact: it
looks at the values, and takes back whatever turns out to be undefined.
"""

from __future__ import annotations

import contextlib
import itertools
import math
import random
import re
import textwrap
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Final, TypeVar

import attrs

from ptxtools.tilefuzz.oracle.machine import Machine
from ptxtools.tilefuzz.oracle.numbers import TYPES, Type, Undefined, require
from ptxtools.tilefuzz.program import Argument, Array, Buffer, Program

T = TypeVar("T")
Shape = tuple[int, ...]
Statement = Callable[["Writer"], object]
SMALL: Final = range(-3, 4)
_EVEN_LENGTHS: Final = (1, 2, 4, 8, 16, 16, 32, 32, 64, 64, 128, 256, 1024)
_UNEVEN_LENGTHS: Final = (3, 5, 6, 7, 12, 17, 24, 33, 48, 96, 100, 130)


@attrs.frozen
class Variable:
    name: str
    dtype: Type
    shape: Shape

    def __str__(self) -> str:
        return self.name


@attrs.frozen
class Place:
    """A tile of pointers, with the mask that it is used under."""

    pointer: Variable
    mask: Variable | None
    writable: bool

    @property
    def dtype(self) -> Type:
        assert self.pointer.dtype.pointee is not None
        return self.pointer.dtype.pointee

    @property
    def masked(self) -> str:
        return f", mask={self.mask}" if self.mask else ""


@attrs.frozen
class Region:
    """An array of which each program may write its own `length` elements."""

    name: str
    array: Array
    length: int


@attrs.define
class Scope:
    lines: list[str] = attrs.field(factory=list)
    values: list[Variable] = attrs.field(factory=list)
    places: list[Place] = attrs.field(factory=list)
    counters: list[str] = attrs.field(factory=list)  # small scalars that are never negative

    def copy(self) -> Scope:
        return Scope(*[list(getattr(self, field.name)) for field in attrs.fields(type(self))])


def padded_size(shape: Sequence[int]) -> int:
    return math.prod(1 << (length - 1).bit_length() for length in shape)


class Writer:
    def __init__(
        self, rng: random.Random, launch: Program, statements: dict[Statement, int], overflows: bool
    ) -> None:
        self.overflows = overflows  # does it take indices to the ends of their types?
        self.rng, self.launch, self.machine = rng, launch, Machine(launch)
        self.scope, self.depth, self.loops = Scope(), 0, 0
        self.arguments: dict[str, Argument] = {}
        self.regions: list[Region] = []
        self._numbers = itertools.count()
        # Each program keeps to a few statements, types and lengths, so that they meet one another often.
        self._statements = [
            each for each, weight in statements.items() for _ in range(weight * self.pick(0, 1, 1, 1, 4))
        ] or list(statements)
        self._types = [self.pick(*TYPES.values()) for _ in range(3)] + [TYPES["int32"], TYPES["float32"]]
        lengths = _EVEN_LENGTHS + _UNEVEN_LENGTHS * self.chance(45)
        self._lengths = [self.pick(*lengths) for _ in range(4)]
        threads = 32 * launch.options["num_warps"]
        self.most_elements = (
            min(32768, 64 * threads) if self.chance(4) else min(8192, threads * self.pick(2, 8, 16, 32))
        )
        self.is_tidy = self.chance(55)  # are its matrices aligned and plainly masked, as TMA needs?

    # Choices

    def pick(self, *options: T) -> T:
        require(len(options), "nothing to choose from")
        return options[self.rng.randrange(len(options))]

    def chance(self, percent: int) -> bool:
        return self.rng.randrange(100) >= 100 - percent

    def between(self, low: int, high: int) -> int:
        return self.rng.randrange(low, max(low, high) + 1)

    def permutation(self, count: int) -> list[int]:
        left = list(range(count))
        return [left.pop(self.rng.randrange(len(left))) for _ in range(count)]

    def dtype(self, *kinds: str) -> Type:
        suits = [each for each in (*self._types, *TYPES.values()) if not kinds or each.kind in kinds]
        return self.pick(*suits[: len(suits) if self.chance(15) else 5])

    def length(self) -> int:
        return self.pick(*self._lengths)

    def shape(self, rank: int | None = None) -> Shape:
        known = [each.shape for each in self.scope.values if each.shape and rank in (None, len(each.shape))]
        if known and self.chance(50):
            return self.pick(*known)
        lengths = [self.length() for _ in range(self.pick(1, 1, 2, 2, 2, 2, 3, 4) if rank is None else rank)]
        while padded_size(lengths) > self.most_elements:
            axis = self.rng.randrange(len(lengths))
            lengths[axis] = (lengths[axis] + 1) // 2
        return tuple(lengths)

    def require_fits(self, shape: Sequence[int]) -> None:
        require(padded_size(shape) <= 2 * self.most_elements and len(shape) <= 5, "a tile is too large")

    # Arguments

    def name(self, prefix: str) -> str:
        return f"{prefix}{next(self._numbers)}"

    def argument(self, prefix: str, value: Argument) -> str:
        self.arguments[name := self.name(prefix)] = value
        self.machine.bind(name, value)
        return name

    def runtime(self, number: float) -> str:
        return self.argument("u" if isinstance(number, int) and self.chance(10) else "n", number)

    def number(self, number: int) -> str:
        """As a literal or as an argument."""
        return self.runtime(number) if self.chance(55) else str(number) if number >= 0 else f"({number})"

    def array(self, dtype: Type, values: range | None, aligned: bool = False) -> Array:
        buffer = Buffer(dtype.name, next(self._numbers), values)
        return Array(buffer, 0 if aligned or self.chance(80) else self.pick(1, 2, 3, 4, 8))

    # Statements

    def run(self, text: str) -> None:
        self.machine.execute(text)
        self.scope.lines.append(text)

    def variable(self, name: str) -> Variable:
        value = self.machine.values(name)[0]
        return Variable(name, value.dtype, value.shape)

    def let(self, expression: str, prefix: str = "t") -> Variable:
        self.run(f"{(name := self.name(prefix))} = {expression}")
        return self.variable(name)

    def offer(self, expression: str, count: int = 1) -> Variable:
        """Define values that later statements may use, and that are stored if none does."""
        names = [self.name("v") for _ in range(count)]
        self.run(f"{', '.join(names)} = {expression}")
        self.scope.values += map(self.variable, names)
        return self.scope.values[-1]

    def limits(self, variable: Variable) -> tuple[Any, Any]:
        tiles = [each.data for each in self.machine.values(variable.name)]
        return min(each.min().item() for each in tiles), max(each.max().item() for each in tiles)

    def attempt(self, statement: Statement) -> bool:
        state, scope = self.machine.save(), self.scope.copy()
        try:
            statement(self)
        except Undefined:
            self.machine.restore(state)
            self.scope = scope
            return False
        return True

    def statements(self, count: int) -> None:
        for _ in range(count):
            any(self.attempt(self.pick(*self._statements)) for _ in range(4))

    def unused(self, since: int = 0) -> list[Variable]:
        words = re.findall(r"\w+", "\n".join(self.scope.lines))
        return [each for each in self.scope.values[since:] if words.count(each.name) == 1]

    @contextlib.contextmanager
    def sketch(self, entry: str = "", repeats: bool = False) -> Iterator[list[str]]:
        """Write the body of a branch or loop as if it ran once, after `entry`; then undo that run."""
        require(self.depth < 3, "blocks nest too deeply")
        state, outer = self.machine.save(), self.scope
        self.scope, body = attrs.evolve(outer.copy(), lines=[]), list[str]()
        self.depth, self.loops = self.depth + 1, self.loops + repeats
        try:
            self.machine.execute(entry)
            yield body
            body += self.scope.lines
        finally:
            self.machine.restore(state)
            self.scope, self.depth, self.loops = outer, self.depth - 1, self.loops - repeats


def block(header: str, body: Sequence[str]) -> str:
    return f"{header}:\n" + textwrap.indent("\n".join(body) or "pass", "    ")


def along(line: object, axis: int, rank: int) -> str:
    """A tile of one axis, made to lie along one of several."""
    return (
        str(line)
        if rank == 1
        else f"{line}[{', '.join(':' if at == axis else 'None' for at in range(rank))}]"
    )


def dense_offsets(shape: Shape) -> str:
    lines = (along(f"tl.arange(0, {length})", axis, len(shape)) for axis, length in enumerate(shape))
    return " + ".join(f"{line} * {math.prod(shape[axis + 1 :])}" for axis, line in enumerate(lines)) or "0"
