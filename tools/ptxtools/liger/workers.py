"""The processes that run the operations: all at once to compile and check, then one at a time to be timed."""

from __future__ import annotations

import contextlib
import importlib.util
import itertools
import multiprocessing
import os
import sys
import tempfile
import traceback
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import Connection
from typing import Any

import attrs

from ptxtools.liger import Variant

Case = tuple[str, Variant]
_MOST_WORKERS = 8  # for each compiler: each has a context and a few GB on the card


@attrs.frozen
class Settings:
    on_gpu: bool
    compilers: tuple[str, ...]
    configs: int
    repeats: int
    timeout: float
    seed: int

    @staticmethod
    def for_this_machine(configs: int, repeats: int, timeout: float, seed: int) -> Settings:
        from ptxedsl import runtime

        on_gpu = runtime.device().gpu is not None
        compilers = ("ptxtile", "triton") if on_gpu and importlib.util.find_spec("triton") else ("ptxtile",)
        return Settings(on_gpu, compilers, configs, repeats * on_gpu, timeout, seed)


@attrs.define
class KernelRecord:
    compile_ms: float | None = None  # the host's time in launches that made new code
    device_us: float | None = None  # of all its launches in one forward and backward pass
    bytes: int = 0  # of the tensors that those launches were given


@attrs.define
class Outcome:
    failure: str | None = None
    sketches: dict[str, Any] = attrs.Factory(dict)
    kernels: dict[str, KernelRecord] = attrs.Factory(dict)


@attrs.define
class Outcomes:
    by_case: dict[Case, dict[str, Outcome]]
    copy_rate: float | None = None  # bytes a microsecond


class WorkerFailure(Exception):
    pass


class Worker:
    """A process that calls a Session's methods. One that is lost is replaced at the next call."""

    def __init__(self, compiler: str, cases: Sequence[Case], settings: Settings, caches: str) -> None:
        self.compiler, self.cases, self.settings, self.caches = compiler, cases, settings, caches
        self._process: Any = None

    def call(self, method: str, *arguments: Any) -> Any:
        if self._process is None:
            context = multiprocessing.get_context("forkserver")
            self._pipe, theirs = context.Pipe()
            self._process = context.Process(
                target=_serve, args=(theirs, self.compiler, self.settings, self.caches)
            )
            self._process.start()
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
        if self._process is not None:
            self._process.kill()
            self._process = None


def run_all(operations: Sequence[str], variants: Sequence[Variant], settings: Settings) -> Outcomes:
    multiprocessing.set_forkserver_preload(["torch"])
    by_case = {
        (name, variant): {each: Outcome() for each in settings.compilers}
        for name in operations
        for variant in variants
    }
    outcomes = Outcomes(by_case)
    count = max(1, min(_MOST_WORKERS, len(operations), (os.cpu_count() or 1) // len(settings.compilers)))
    with contextlib.ExitStack() as stack:
        # Both compilers get the same shares and cold caches, so that their compile times compare.
        workers = []
        for compiler, at in itertools.product(settings.compilers, range(count)):
            caches = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
            share = [case for case in by_case if case[0] in operations[at::count]]
            workers.append(Worker(compiler, share, settings, caches))
            stack.callback(workers[-1].close)

        def check(worker: Worker) -> None:
            for case in worker.cases:
                outcome = by_case[case][worker.compiler]
                try:
                    outcome.sketches, outcome.kernels = worker.call("check", *case)
                except WorkerFailure as failure:
                    outcome.failure = str(failure)
                    print(f"{' '.join(case)} failed under {worker.compiler}", file=sys.stderr, flush=True)

        with ThreadPoolExecutor(len(workers)) as threads:
            list(threads.map(check, workers))
        if settings.repeats:
            for worker in workers:
                _time(worker, outcomes)
            with contextlib.suppress(WorkerFailure):
                outcomes.copy_rate = workers[0].call("copy_rate")
    return outcomes


def _time(worker: Worker, outcomes: Outcomes) -> None:
    for case in worker.cases:
        outcome = outcomes.by_case[case][worker.compiler]
        if not any(each.failure for each in outcomes.by_case[case].values()):
            try:
                for name, microseconds in worker.call("time", *case, worker.settings.repeats).items():
                    outcome.kernels[name].device_us = microseconds
            except WorkerFailure as failure:
                outcome.failure = f"while being timed, {failure}"


def _serve(pipe: Connection, compiler: str, settings: Settings, caches: str) -> None:
    os.environ.update(CUDA_CACHE_DISABLE="1", PTXEDSL_CACHE_DIR=caches, TRITON_CACHE_DIR=caches)
    from ptxtools.liger.session import Session

    session = Session(compiler, settings.on_gpu, settings.configs, settings.seed)
    while True:
        method, arguments = pipe.recv()
        try:
            pipe.send((getattr(session, method)(*arguments), None, True))
        except Exception:  # one operation's failure is a result, and the rest still run
            pipe.send((None, traceback.format_exc(-4), session.is_sound()))
