"""Processes that run cases under each compiler: all at once to be checked, then in turn to be timed."""

from __future__ import annotations

import contextlib
import importlib
import itertools
import multiprocessing
import operator
import os
import queue
import signal
import tempfile
import traceback
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import Connection
from typing import Any

import attrs

from ptxedsl.runtime.processes import cores

Case = tuple[str, str]  # an operation and its variant
_MOST_WORKERS = 8  # for each compiler: each has a context and a few GB on the card


@attrs.frozen
class Settings:
    session: str  # a module whose `Session(compiler, **options)` has `check`, `time` and a `workspace`
    options: dict[str, Any]
    compilers: tuple[str, ...]
    uses_torch: bool
    timed: bool
    timeout: float


@attrs.define
class KernelRecord:
    compile_ms: float | None = None  # the host's time in launches that made new code
    device_us: float | None = None  # of all its launches in one forward and backward pass
    bytes: int = 0  # of the tensors that those launches were given

    @property
    def rate(self) -> float:
        return self.bytes / self.device_us if self.device_us else 0


@attrs.define
class CompilerResult:
    failure: str | None = None
    sketches: dict[str, Any] = attrs.field(factory=dict)
    kernels: dict[str, KernelRecord] = attrs.field(factory=dict)


@attrs.define
class Trial:
    case: Case
    outcomes: dict[str, CompilerResult]  # by compiler
    copy_rate: float | None = None  # bytes a microsecond

    @property
    def name(self) -> str:
        return " ".join(self.case)

    def kernel(self, compiler: str, name: str) -> KernelRecord:
        return self.outcomes.get(compiler, CompilerResult()).kernels.get(name, KernelRecord())


class WorkerFailure(Exception):
    pass


class SessionProcess:
    """A process that calls a Session's methods. One that is lost is replaced at the next call."""

    def __init__(self, compiler: str, settings: Settings, caches: str) -> None:
        self.compiler, self.settings, self.is_dismissed = compiler, settings, False
        self._environment = os.environ | {
            "CUDA_CACHE_DISABLE": "1",
            "PTXEDSL_CACHE_DIR": caches,
            "TRITON_CACHE_DIR": caches,
        }
        self._process: Any = None

    def call(self, method: str, *arguments: Any) -> Any:
        if self.is_dismissed:
            raise WorkerFailure("the run was stopped")
        if self._process is None:
            context = multiprocessing.get_context("forkserver")
            self._pipe, theirs = context.Pipe()
            process = context.Process(
                target=_serve, args=(theirs, self.compiler, self.settings, self._environment), daemon=True
            )
            process.start()
            self._process = process
            theirs.close()
        try:
            self._pipe.send((method, arguments))
            answered = self._pipe.poll(self.settings.timeout)
            answer, failure, sound = self._pipe.recv() if answered else (None, "it ran out of time", False)
        except (EOFError, OSError):
            answer, failure, sound = None, "its process died", False
        if not sound:
            self.close()
        if failure:
            raise WorkerFailure(failure)
        return answer

    def close(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            process.kill()

    def dismiss(self) -> None:
        self.is_dismissed = True
        self.close()


def run_all(
    cases: Sequence[Case], settings: Settings, show: Callable[[str, int, int], None]
) -> Iterator[Trial]:
    """Yields each case once it is timed. `show` hears what is going on, and how much of it is done."""
    if not cases:
        return
    multiprocessing.set_forkserver_preload(["torch"] * settings.uses_torch)
    trials = [Trial(case, {each: CompilerResult() for each in settings.compilers}) for case in cases]
    operations = list(dict.fromkeys(name for name, _ in cases))
    count = max(1, min(_MOST_WORKERS, len(operations), cores() // len(settings.compilers)))
    with contextlib.ExitStack() as stack:
        threads = stack.enter_context(ThreadPoolExecutor(count * len(settings.compilers)))
        # Both compilers get the same shares and cold caches, so that their compile times compare.
        workers: dict[tuple[str, str], SessionProcess] = {}
        checked: queue.Queue[str] = queue.Queue()
        for compiler, at in itertools.product(settings.compilers, range(count)):
            caches = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
            worker, share = SessionProcess(compiler, settings, caches), operations[at::count]
            stack.callback(worker.dismiss)
            workers |= {(compiler, name): worker for name in share}
            threads.submit(_check, worker, [trial for trial in trials if trial.case[0] in share], checked)
        total = len(trials) * len(settings.compilers)
        for done in range(total):
            show(f"compiled and checked {checked.get()}", done + 1, total)
        copy_rate = None
        if settings.timed:
            with contextlib.suppress(WorkerFailure):
                copy_rate = worker.call("workspace.copy_rate")
        for done, trial in enumerate(trials):
            show(trial.name, done, len(trials))
            trial.copy_rate = copy_rate
            for compiler, outcome in trial.outcomes.items():
                if settings.timed and not outcome.failure:
                    _time(workers[compiler, trial.case[0]], trial.case, outcome)
            yield trial


def _check(worker: SessionProcess, trials: Sequence[Trial], checked: queue.Queue[str]) -> None:
    for trial in trials:
        outcome = trial.outcomes[worker.compiler]
        try:
            outcome.sketches, outcome.kernels = worker.call("check", *trial.case)
        except Exception as failure:  # the worker's, or that of starting it
            outcome.failure = str(failure) or repr(failure)
        checked.put(trial.name)


def _time(worker: SessionProcess, case: Case, outcome: CompilerResult) -> None:
    try:
        for name, microseconds in worker.call("time", *case).items():
            outcome.kernels[name].device_us = microseconds
    except WorkerFailure as failure:
        outcome.failure = f"while being timed, {failure}"


def _serve(pipe: Connection, compiler: str, settings: Settings, environment: dict[str, str]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends us
    os.environ.update(environment)
    session = importlib.import_module(settings.session).Session(compiler, **settings.options)
    with contextlib.suppress(EOFError, BrokenPipeError):  # the parent was killed
        while True:
            method, arguments = pipe.recv()
            try:
                reply: tuple[Any, str | None, bool] = (
                    operator.attrgetter(method)(session)(*arguments),
                    None,
                    True,
                )
            except Exception:  # one operation's failure is a result, and the rest still run
                reply = (None, traceback.format_exc(-4), session.workspace.is_sound())
            pipe.send(reply)
