"""What a GPU made of a fixed set of cases, kept small enough to live in the tests.

Outputs that must match to the bit are kept as a checksum, and approximate ones in full.
"""

from __future__ import annotations

import json
import lzma
import zlib
from collections.abc import Iterator
from pathlib import Path

import attrs
import numpy as np

from ptxedsl.runtime.backend import Device
from ptxtools.execute import families, scalars
from ptxtools.execute.cases import Case, batches, run
from ptxtools.execute.inputs import Bits

_SPELLINGS = 16  # of each form


@attrs.frozen
class Recorded:
    case: Case
    outputs: int | list[list[int]]

    @staticmethod
    def of(case: Case, outputs: Bits) -> Recorded:
        if case.tolerance:
            return Recorded(case, outputs.tolist())
        return Recorded(case, zlib.crc32(case.canonical(outputs).tobytes()))

    def matches(self, outputs: Bits) -> bool:
        if isinstance(self.outputs, int):
            return Recorded.of(self.case, outputs) == self
        return not self.case.differences(outputs, np.array(self.outputs, np.uint64)).any()


def _cases() -> Iterator[tuple[str, list[Case]]]:
    for name, cases in (
        ("scalars", scalars.singles(0, _SPELLINGS)),
        *((f.__name__, f()) for f in families.ALL),
    ):
        yield name, [attrs.evolve(case, threads=128) if case.tolerance else case for case in cases]


def record(device: Device, path: Path) -> int:
    """Gives the number of cases."""
    found = {
        name: [
            attrs.astuple(Recorded.of(case, outputs))
            for batch in batches(cases)
            for case, outputs in zip(batch, run(batch, device), strict=True)
        ]
        for name, cases in _cases()
    }
    path.write_bytes(lzma.compress(json.dumps({"device": device.name, "families": found}).encode()))
    return sum(map(len, found.values()))


def load(path: Path) -> dict[str, list[Recorded]]:
    found = json.loads(lzma.decompress(path.read_bytes()))["families"]
    return {name: [Recorded(Case(*case), outputs) for case, outputs in rows] for name, rows in found.items()}
