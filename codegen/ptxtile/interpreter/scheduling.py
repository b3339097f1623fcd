"""Runs the programs of a grid in order, one at a time.

A program that spins on memory gives way to the next, which then needs a stack, and so a thread, of its own.
Only one thread runs at any time, so the order is the same at every launch.
"""

from __future__ import annotations

import collections
import contextvars
import math
import threading
from collections.abc import Callable
from typing import Final

import attrs
import numpy as np

from ptxtile.interpreter.errors import Fault
from ptxtile.interpreter.overflows import Verdicts
from ptxtile.interpreter.state import RUNNING, Running

MAX_WAITING: Final = 4096  # more programs than any GPU runs at once
_IDLE_TURNS: Final = 2000  # in which memory does not change, before that counts as a deadlock


class _Abandoned(BaseException):
    """Another program has failed."""


class Scheduler:
    """After a failure, `failed` is the id of the program that raised it."""

    def __init__(self, body: Callable[[], object], model: Running) -> None:
        self._body, self._model = body, model
        self._count, self._started = math.prod(model.grid), 0
        self._waiting = collections.deque[threading.Semaphore]()
        self._threads: list[threading.Thread] = []
        self._context = contextvars.copy_context()
        self._progress, self._idle_turns = (0, 0, 0), 0
        self._ended = 0
        self._error: BaseException | None = None
        self.failed: tuple[int, ...] = ()

    def run(self) -> None:
        self._context.copy().run(self._work)
        try:
            self._join()
        except KeyboardInterrupt as interrupt:
            self._fail(interrupt, ())
            self._join()
        if self._error:
            raise self._error

    def _join(self) -> None:
        for thread in self._threads:  # which grows meanwhile
            thread.join()

    def _fail(self, error: BaseException, program: tuple[int, ...]) -> None:
        self._error, self.failed = error, program
        while self._waiting:
            self._waiting.popleft().release()

    def _work(self) -> None:
        RUNNING.set(run := attrs.evolve(self._model, give_way=self._give_way))
        width, height, _ = run.grid
        try:
            with np.errstate(all="ignore"):
                while self._started < self._count and not self._error:
                    number, self._started = self._started, self._started + 1
                    run.program = number % width, number // width % height, number // width // height
                    run.verdicts, run.polls = Verdicts(), 0
                    run.tracks = (
                        run.widens or number == 0
                    )  # the first shows whether the kernel makes pointers
                    self._body()
                    if run.widens:
                        run.verdicts.finish()
                    self._ended += 1
        except _Abandoned:
            pass
        except BaseException as error:
            self._fail(error, run.program)
        if self._waiting:
            self._waiting.popleft().release()

    def _give_way(self) -> None:
        progress = self._model.memory.changes, self._started, self._ended
        self._idle_turns = self._idle_turns + 1 if progress == self._progress else 0
        self._progress = progress
        if self._idle_turns > _IDLE_TURNS + 2 * len(self._waiting):
            raise self._deadlock()
        self._waiting.append(turn := threading.Semaphore(0))
        if self._started < self._count and len(self._waiting) < MAX_WAITING:
            self._threads.append(
                threading.Thread(target=self._context.copy().run, args=[self._work], daemon=True)
            )
            self._threads[-1].start()
        else:
            self._waiting.popleft().release()
        turn.acquire()
        if self._error:
            raise _Abandoned

    def _deadlock(self) -> Fault:
        count, unstarted = len(self._waiting) + 1, self._count - self._started
        who = "this program waits" if count == 1 else f"{count:,} programs wait"
        limit = f", and the other {unstarted:,} cannot start until one ends" if unstarted else ""
        return Fault(f"deadlock: {who} for memory that no program changes{limit}")
