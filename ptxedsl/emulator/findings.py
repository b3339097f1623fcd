"""The log to which launches append their faults, in place of raising them, when PTXEDSL_FAULT_LOG names one.

Each launch writes one line of JSON, so that any number of processes can share the file.
"""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from types import FrameType

import attrs

_OUR_PACKAGES = ("ptxedsl", "ptxtile", "ptxkernels")


@attrs.frozen
class Finding:
    site: str  # the same for all faults of one check on the same lines
    report: str
    skip: str  # the rule that would silence it, if any can


@attrs.frozen
class CheckedLaunch:
    kernel: str
    findings: Sequence[Finding]
    caller: str  # the line that launched it and the test that was running, if it has findings


def append(log: str, kernel: str, findings: Sequence[Finding]) -> None:
    launch = CheckedLaunch(kernel, findings, _caller() if findings else "")
    with open(log, "ab", buffering=0) as file:
        file.write(json.dumps(attrs.asdict(launch)).encode() + b"\n")


def read(log: Path) -> Iterator[CheckedLaunch]:
    with log.open() as lines:
        for line in lines:
            if line.endswith("\n"):  # or its process was killed while writing it
                fields = json.loads(line)
                found = [Finding(**each) for each in fields["findings"]]
                yield CheckedLaunch(fields["kernel"], found, fields["caller"])


def _caller() -> str:
    frame: FrameType = sys._getframe()
    while frame.f_back and (
        frame.f_globals.get("__name__", "").partition(".")[0] in _OUR_PACKAGES
        or frame.f_code.co_filename.startswith("<")
    ):
        frame = frame.f_back
    test = os.environ.get("PYTEST_CURRENT_TEST", "").rpartition(" (")[0]
    return f"{frame.f_code.co_filename}:{frame.f_lineno}" + (f", in {test}" if test else "")
