"""`ptxedsl run --emulate`: runs a program with its kernels on the emulator, and sums up their faults."""

from __future__ import annotations

import collections
import fnmatch
import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from ptxedsl.emulator.findings import CheckedLaunch, Finding

Emulate = Annotated[
    bool, typer.Option("--emulate", help="Check every launch on the emulator, with or without a GPU.")
]
Kernels = Annotated[
    list[str] | None,
    typer.Option("--kernel", metavar="NAME", help="Check only this kernel. It may repeat, and hold a *."),
]
Skips = Annotated[
    list[str] | None,
    typer.Option(
        "--skip", metavar="CHECK[@PLACE]", help="Silence a check, or one place, as in races@kernels.py:12."
    ),
]
Stop = Annotated[bool, typer.Option("--stop", help="Raise KernelFault at the first fault.")]


def check(
    command: Sequence[str],
    environment: Mapping[str, str],
    kernels: Sequence[str],
    skips: Sequence[str],
    stop: bool,
) -> int:
    """Runs the command, and gives its exit status or, if that is 0, whether the check failed."""
    from ptxedsl.emulator import checks, findings
    from ptxedsl.runtime import DeviceError
    from ptxedsl.runtime.devices import driver_is_installed

    skipped = ",".join(filter(None, [environment.get("PTXEDSL_SKIP_CHECKS"), *skips]))
    checks.parse_skips(skipped)
    patterns = ",".join(kernels).replace(",", " ").split()
    folders = [str(Path(__file__).with_name("startup")), environment.get("PYTHONPATH")]
    settings = {
        "PYTHONPATH": os.pathsep.join(filter(None, folders)),
        "PTXEDSL_EMULATE": ",".join(patterns),
        "PTXEDSL_SKIP_CHECKS": skipped,
        "PTXEDSL_STOP_AT_FAULT": str(int(stop)),
    }
    device = environment.get("PTXEDSL_DEVICE") or ("cuda" if driver_is_installed() else "emulator")
    if device == "emulator":
        if patterns != ["*"]:
            raise DeviceError("--kernel needs a GPU to run the other kernels: without one, all are checked")
        # torch.compile would build CPU code with a C++ compiler. Run eagerly, it launches the same kernels.
        settings |= {"PTXEDSL_DEVICE": "emulator", "TORCHDYNAMO_DISABLE": "1"}
    with tempfile.TemporaryDirectory() as folder:
        (log := Path(folder, "launches.jsonl")).touch()
        status = _wait(
            subprocess.Popen(command, env={**environment, **settings, "PTXEDSL_FAULT_LOG": str(log)})
        )
        passed = _summarise(list(findings.read(log)), patterns)
    return status or int(not passed)


def _wait(child: subprocess.Popen[bytes]) -> int:
    """Ctrl-C reaches the child by itself, and the summary is still wanted. The status is as a shell's."""
    interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
    terminate = signal.signal(signal.SIGTERM, lambda *_: child.terminate())
    try:
        status = child.wait()
    finally:
        signal.signal(signal.SIGINT, interrupt)
        signal.signal(signal.SIGTERM, terminate)
    return status if status >= 0 else 128 - status


def _counted(count: int, one: str, several: str = "") -> str:
    return f"{count:,} {one if count == 1 else several or one + 's'}"


def _summarise(launches: Sequence[CheckedLaunch], patterns: Sequence[str]) -> bool:
    """Prints each site once, and says whether all is well."""
    first: dict[str, tuple[Finding, str]] = {}
    counts = collections.Counter[str]()
    for launch in launches:
        counts.update({finding.site for finding in launch.findings})
        for finding in launch.findings:
            first.setdefault(finding.site, (finding, launch.caller))
    lines = []
    for site, (finding, caller) in first.items():
        lines += [
            "",
            finding.report,
            f"  seen in {_counted(counts[site], 'launch', 'launches')}, first from {caller}",
        ]
        lines += [f"  to silence it: --skip {finding.skip}"] * bool(finding.skip)
    kernels = {launch.kernel for launch in launches}
    unmatched = [each for each in patterns if not any(fnmatch.fnmatchcase(name, each) for name in kernels)]
    checked = f"{_counted(len(launches), 'launch', 'launches')} of {_counted(len(kernels), 'kernel')}"
    lines += [
        "",
        f"ptxedsl: checked {checked}, and found {_counted(len(first), 'fault') if first else 'no faults'}",
    ]
    for pattern in unmatched:  # a check that checked nothing has not passed
        lines.append(f"ptxedsl: no kernel {'' if pattern == '*' else f'named {pattern} '}was launched")
    print(*lines, sep="\n", file=sys.stderr)
    return not first and not unmatched
