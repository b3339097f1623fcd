"""`ptxedsl fuzz --execute`: runs random straight-line programs on the emulator and on a GPU, and compares."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from rich.progress import track

from ptxedsl.runtime import devices
from ptxedsl.runtime.backend import Device
from ptxedsl.runtime.emulation import emulator_for
from ptxtools.execute import recording, scalars
from ptxtools.execute.cases import Case, batches, run

_PROGRAMS = 200


def disagreements(cases: Sequence[Case], ours: Device, theirs: Device) -> Iterator[str]:
    """For each case, the first statement that the devices differ on, with one thread's values."""
    for batch in batches(cases):
        for case, got, wanted in zip(batch, run(batch, ours), run(batch, theirs), strict=True):
            rows, threads = case.differences(got, wanted).nonzero()
            if len(rows):
                row, thread, output = rows[0], threads[0], str(case.outputs[rows[0]])
                statement = next(line for line in case.text.splitlines() if output in line)
                known = zip([*case.inputs, *case.outputs[:row]], [*case.values(), *wanted], strict=False)
                given = ", ".join(
                    f"{name} = {bits[thread]:#x}" for name, bits in known if str(name) in statement
                )
                yield (
                    f"{statement}\n  with {given}\n  {output} is {got[row, thread]:#x} on {ours.name}"
                    f" and {wanted[row, thread]:#x} on {theirs.name}"
                )


def main(seed: int, count: int | None = None, record: Path | None = None) -> int:
    """Gives the exit status. With `record`, writes the GPU's outputs for the fixed cases there instead."""
    gpu = devices.device()
    if gpu.gpu is None or gpu.native_target.name != "sm_90a":
        print(f"--execute needs a Hopper GPU to compare with, and the device is {gpu.name}", file=sys.stderr)
        return 2
    if record is not None:
        print(f"recorded {recording.record(gpu, record):,} cases on {gpu.name} in {record}")
        return 0
    random, count, found = Random(seed), count or _PROGRAMS, 0
    for _ in track(range(count), "Running programs", transient=True):
        for disagreement in disagreements([scalars.program(random)], emulator_for(None), gpu):
            print(disagreement)
            found += 1
    print(f"{count:,} programs from seed {seed}: {found} on which the emulator and {gpu.name} disagree")
    return 1 if found else 0
