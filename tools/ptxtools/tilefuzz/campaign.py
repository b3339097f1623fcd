"""`ptxedsl fuzz --tiles`: many programs, in worker processes, so that the run outlives faults and hangs."""

from __future__ import annotations

import multiprocessing
import queue
import random
import signal
import traceback
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Final

import attrs
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from ptxedsl.ptxas import Ptxas
from ptxedsl.runtime import devices
from ptxtile.capabilities import capabilities
from ptxtile.ir import ops
from ptxtools.tilefuzz.check import INSTRUCTIONS, Failure, Outcome, check
from ptxtools.tilefuzz.generator import TARGETS, generate
from ptxtools.tilefuzz.program import Program
from ptxtools.tilefuzz.shrink import shrink

GOALS: Final = {
    "IR operations": tuple(kind.name for kind in ops.KINDS),
    "layout moves": ("rename", "register choice", "shuffle", "shared memory", "in rounds"),
    "pipelines and matrix instructions": tuple(INSTRUCTIONS),
}
_ONE_IN_ASSEMBLED: Final = 10
_PROGRAMS_A_PROCESS: Final = 100  # loaded kernels are never unloaded
_PATIENCE_SECONDS: Final = 300


def available_targets() -> Sequence[str]:
    """A GPU runs the PTX of older targets too."""
    if chosen := devices.chosen_target():
        return [chosen.name]
    own = devices.device().native_target
    older = [name for name in TARGETS[1:] if int(name.removeprefix("sm_")) < own.number]
    return [own.name, *older]


def _try_seed(seed: int, targets: Sequence[str]) -> Outcome:
    return check(generate(random.Random(seed), targets), None if seed % _ONE_IN_ASSEMBLED else Ptxas.find())


class _Worker:
    """One process, replaced when it hangs, and after a fault, from which a GPU context never recovers."""

    def __init__(self, on_gpu: bool) -> None:
        self._on_gpu = on_gpu
        self._start()

    def _start(self) -> None:
        # An interrupted worker would lose its program, and the run would wait for it.
        deaf = (signal.SIGINT, signal.SIG_IGN)
        self.pool = multiprocessing.get_context("spawn").Pool(1, signal.signal, deaf, _PROGRAMS_A_PROCESS)

    def run(self, function: Callable[..., Outcome], *arguments: object) -> Outcome:
        try:
            outcome: Outcome = self.pool.apply_async(function, arguments).get(_PATIENCE_SECONDS)
        except multiprocessing.TimeoutError:
            outcome = Outcome(Failure("hang", "", f"no result in {_PATIENCE_SECONDS} seconds"))
        if outcome.failure and (self._on_gpu or outcome.failure.kind == "hang"):
            self.pool.terminate()
            self._start()
        return outcome


@attrs.define
class _Campaign:
    targets: Sequence[str]
    folder: Path
    shrink_seconds: float
    console: Console
    workers: queue.SimpleQueue[_Worker] = attrs.field(factory=queue.SimpleQueue)

    def try_seed(self, seed: int) -> Outcome:
        worker = self.workers.get()
        try:
            outcome = worker.run(_try_seed, seed, self.targets)
            if outcome.failure:
                self._report(seed, outcome.failure, worker)
            return outcome
        except Exception:  # in the generator or the oracle; the other seeds are still worth trying
            self.console.print(f"seed {seed}: fuzzer error: {traceback.format_exc()}", markup=False)
            return Outcome(Failure("fuzzer error", "", ""))
        finally:
            self.workers.put(worker)

    def _report(self, seed: int, failure: Failure, worker: _Worker) -> None:
        failures = [failure]

        def fails_alike(program: Program) -> bool:
            found = worker.run(check, program, Ptxas.find() if failure.kind == "ptxas" else None).failure
            if found and (found.kind, found.signature) == (failure.kind, failure.signature):
                failures.append(found)
            return found is failures[-1]

        program = generate(random.Random(seed), self.targets)
        if self.shrink_seconds and failure.kind != "hang":
            program = shrink(program, fails_alike, self.shrink_seconds)
        self.folder.mkdir(parents=True, exist_ok=True)
        (path := self.folder / f"tiles_{seed}.py").write_text(program.script)
        details = "\n".join(failures[-1].details.splitlines()[-12:])
        self.console.print(
            f"seed {seed}: {failure.kind}: {details}\nRun it again: python {path}\n", markup=False
        )


def coverage(reached: Counter[str]) -> Iterable[str]:
    for title, names in GOALS.items():
        missed = [name for name in names if not reached[name]]
        rarest = sorted((name for name in names if reached[name]), key=reached.__getitem__)[:6]
        line = f"{title}: {len(names) - len(missed)} of {len(names)}"
        line += (
            f"; programs with the rarest: {', '.join(f'{name} {reached[name]:,}' for name in rarest)}"
            * bool(rarest)
        )
        yield line + f"; not reached: {', '.join(missed)}" * bool(missed)


def main(seeds: range, targets: Sequence[str], jobs: int, folder: Path, shrink_seconds: float) -> int:
    """Try the programs with these seeds, and give the exit status."""
    count, targets = len(seeds), [capabilities(name).target for name in targets] or available_targets()
    console, device = Console(highlight=False, soft_wrap=True), devices.device()
    campaign = _Campaign(targets, folder, shrink_seconds, console)
    assembling = f"one in {_ONE_IN_ASSEMBLED} through ptxas" if Ptxas.find() else "ptxas is not installed"
    where = f"on {device.name}, for {', '.join(campaign.targets)}"
    console.print(f"Seeds {seeds[0]} to {seeds[-1]} {where}; {assembling}")
    workers = [_Worker(device.gpu is not None) for _ in range(min(jobs, count))]
    for worker in workers:
        campaign.workers.put(worker)
    reached, failures, too_large = Counter[str](), Counter[str](), 0
    threads = ThreadPoolExecutor(jobs)
    try:
        with Progress(
            *Progress.get_default_columns(), MofNCompleteColumn(), console=console, transient=True
        ) as bar:
            outcomes = threads.map(campaign.try_seed, seeds)
            for done, outcome in enumerate(bar.track(outcomes, count, description="tile programs"), 1):
                reached.update(outcome.reached)
                failures.update([outcome.failure.kind] if outcome.failure else [])
                too_large += outcome.too_large
                if not console.is_terminal and done % 100 == 0:
                    console.print(f"{done:,} of {count:,}, {failures.total()} failed")
    finally:
        threads.shutdown(cancel_futures=True)
        for worker in workers:
            worker.pool.terminate()
    right = count - too_large - failures.total()
    kinds = "".join(f", {number} {kind}" for kind, number in failures.items())
    console.print(
        f"{count:,} programs: {right:,} right, {too_large} refused as too large for the target{kinds}"
    )
    console.print(*coverage(reached), sep="\n")
    return int(bool(failures))
