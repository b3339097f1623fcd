"""The program that is running in this thread, and the memory that it sees."""

from __future__ import annotations

import contextlib
import contextvars
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, Final, NoReturn, Protocol

import attrs

from ptxtile.interpreter.numbers import Data
from ptxtile.interpreter.overflows import Verdicts

if TYPE_CHECKING:
    from ptxtile.interpreter.tiles import Tile

_POLLS_IN_A_TURN: Final = 8


class Cells(Protocol):
    """Elements of one type, such as a NumPy array."""

    def __getitem__(self, places: Data, /) -> Data: ...
    def __setitem__(self, places: Data, values: Data, /) -> None: ...


class Memory(Protocol):
    changes: int  # counts the accesses that may have changed it

    def locate(self, pointer: Tile, mask: Data, access: str) -> Iterable[tuple[Cells, Data, Data]]:
        """For each array that is reached: its cells, which of the tile's elements reach it, and where.

        `access` is "load", "store" or an atomic's name. A mask, like the choice of elements, has the
        pointer's shape, or is None for all of them.
        """


@attrs.define(eq=False)
class Running:
    memory: Memory
    grid: tuple[int, ...]  # three extents
    program: tuple[int, ...] = (0, 0, 0)
    debug: bool = False
    wraps: bool = False  # integers may overflow here, even with `debug`
    widens: bool = False  # an int32 index may pass 2³¹
    tracks: bool = False  # overflows of int32: if it `widens`, or may turn out to
    f32_default: str | None = None  # the precision of a float32 dot that names none
    verdicts: Verdicts = attrs.field(factory=Verdicts)
    # Sees each operation's name, result and arguments, and may refuse them.
    observer: Callable[..., None] | None = None
    translate: Callable[[Any], Any] = lambda value: value  # from an object of the host to the kernel's
    give_way: Callable[[], None] = lambda: None  # to the other programs
    polls: int = 0  # accesses that may have been waiting for another program

    @contextlib.contextmanager
    def wrapping(self) -> Iterator[None]:
        before, self.wraps = self.wraps, True
        try:
            yield
        finally:
            self.wraps = before

    def widen(self) -> None:
        """It has made a pointer, and nothing says how large the array is."""
        self.widens = self.tracks = True

    def loop_again(self) -> None:
        if self.polls >= _POLLS_IN_A_TURN:
            self.polls = 0
            self.give_way()


class _NoMemory:
    """After a launch, as in a post-mortem debugger, tiles can still be computed with."""

    changes = 0

    def locate(self, pointer: Tile, mask: Data, access: str) -> NoReturn:
        raise RuntimeError("the launch has ended, so its memory cannot be reached through a tile")


RUNNING: Final[contextvars.ContextVar[Running]] = contextvars.ContextVar(
    "the interpreted program",
    default=Running(_NoMemory(), (1, 1, 1)),  # noqa: B039
)
running: Final = RUNNING.get
