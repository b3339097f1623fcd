"""`ptxedsl fuzz --soak`: repeats kernels on a device under stress, to find races that depend on timing."""

from __future__ import annotations

import os
import random
from collections.abc import Iterable, Sequence
from unittest import mock

import attrs
import numpy as np
from rich.console import Console

from ptxedsl import runtime
from ptxtools.tilefuzz.campaign import tally, targets_for
from ptxtools.tilefuzz.check import Failure, Outcome, check, outcome_of
from ptxtools.tilefuzz.generator import generate
from ptxtools.tilefuzz.soak.stress import stress
from ptxtools.tilefuzz.soak.workloads import Workload, library_call, pipeline
from ptxtools.tilefuzz.workers import Worker, try_seeds

# By the seed's remainder. None is a program from the generator, which has an oracle to be compared with.
_KINDS = (pipeline, library_call, None, None)


def changed_bits(workload: Workload, launches: Iterable[int]) -> Failure | None:
    """Runs it once for each number, and compares every result with the first."""
    first = None
    for number in launches:
        results = workload.run()
        arrays = [each for each in (results if isinstance(results, tuple) else [results]) if each is not None]
        found = [np.array(each).view(f"u{each.dtype.itemsize}") for each in arrays]
        first = first or found
        if wrong := sum(np.count_nonzero(now != then) for now, then in zip(found, first, strict=True)):
            details = (
                f"at launch {number}, {wrong:,} elements differ from the first, in {workload.description}"
            )
            return Failure("changed bits", "", details)
    return None


def soak(seed: int, targets: Sequence[str], seconds: float) -> Outcome:
    """For a worker process only: the stress outlasts the call."""
    rng, launches, draw = random.Random(seed), stress().launches(seconds), _KINDS[seed % len(_KINDS)]
    if draw is None:
        outcome = check(generate(rng, targets), launches=launches)
    else:
        target = rng.choice([*targets, *[targets[0]] * 2 * len(targets)])
        with mock.patch.dict(os.environ, PTXEDSL_TARGET=target):
            workload = draw(rng)
            workload = attrs.evolve(workload, description=f"{workload.description}, for {target}")
            outcome = outcome_of(lambda: changed_bits(workload, launches))
    return attrs.evolve(outcome, launches=stress().launched)


def main(seeds: range, targets: Sequence[str], jobs: int, seconds: float) -> int:
    """Soak the workloads with these seeds, and give the exit status."""
    console, chosen = Console(highlight=False, soft_wrap=True), targets_for(targets)
    console.print(f"Seeds {seeds[0]} to {seeds[-1]} on {runtime.device().name}, for {', '.join(chosen)}")
    again = "ptxedsl fuzz --soak --count 1" + "".join(f" --target {name}" for name in targets)

    def attempt(seed: int, worker: Worker) -> Outcome:
        outcome = worker.run(soak, seed, chosen, seconds)
        if failure := outcome.failure:
            report = f"seed {seed}: {failure.kind}: {failure.details}\nRun it again: {again} --seed {seed}\n"
            console.print(report, markup=False)
        return outcome

    outcomes = try_seeds(attempt, seeds, jobs, console)
    console.print(f"{tally(outcomes)}; {sum(each.launches for each in outcomes):,} launches")
    return int(any(each.failure for each in outcomes))
