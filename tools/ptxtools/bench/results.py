"""The figures of one run, printed as they come and kept for a JSON file."""

from __future__ import annotations

import importlib.metadata
import json
from pathlib import Path
from typing import Self

import attrs

from ptxedsl import runtime
from ptxtools.bench.workspaces import Workspace


@attrs.define
class Row:
    section: str
    case: str
    unit: str
    figures: dict[str, float] = attrs.Factory(dict)  # by contender, ours first
    notes: dict[str, str] = attrs.Factory(dict)  # the winning configuration
    failures: dict[str, str] = attrs.Factory(dict)

    def ratio(self, peer: str) -> float | None:
        """How many times faster we are."""
        if "ours" not in self.figures or peer not in self.figures:
            return None
        ratio = self.figures["ours"] / self.figures[peer]
        return ratio if self.unit.endswith("/s") else 1 / ratio

    def __str__(self) -> str:
        cells = []
        for name, figure in self.figures.items():
            ratio = None if name.startswith("ours") else self.ratio(name)
            shown = f"{figure:.0f}" if figure >= 100 else f"{figure:.3g}"
            cells.append(f"{name} {shown:>4}" + (f" ({ratio:.2f}×)" if ratio else ""))
        problems = [f"\n    {name} FAILED: {why}" for name, why in self.failures.items()]
        return f"  {self.case:42}{self.unit:8}{'  '.join(cells)}{''.join(problems)}"


class Sheet:
    def __init__(self, path: Path | None, workspace: Workspace, compilers: list[str]) -> None:
        self.path, self.workspace, self.compilers = path, workspace, compilers
        self.rows: list[Row] = []
        device = runtime.device()
        peers = ["torch"] * workspace.has_peers + compilers[1:]
        versions = {name: importlib.metadata.version(name) for name in peers}
        self.machine = {
            "device": device.name,
            "target": device.target.name,
            "seed": workspace.seed,
            **versions,
        }

    def __enter__(self) -> Self:
        self._save()  # a path that cannot be written should fail before the run
        print(", ".join(f"{name} {value}" for name, value in self.machine.items()))
        if self.workspace.has_peers:
            print("In brackets: how many times faster ours is.")
        else:
            print("There is no torch on a GPU here: the sizes are small, and no peer runs.")
        return self

    def __exit__(self, *exception: object) -> None:
        self._save()

    @property
    def failed(self) -> bool:
        return any(name.startswith("ours") for row in self.rows for name in row.failures)

    def add(self, row: Row) -> None:
        if not self.rows or self.rows[-1].section != row.section:
            print(f"\n{row.section}")
        self.rows.append(row)
        print(row, flush=True)

    def summarise(self, rows: list[Row], peer: str, what: str) -> None:
        import statistics

        if ratios := [ratio for row in rows if (ratio := row.ratio(peer))]:
            mean = statistics.geometric_mean(ratios)
            print(f"  {what}, against {peer}: geometric mean {mean:.2f}×, worst {min(ratios):.2f}×")

    def _save(self) -> None:
        if self.path is not None:
            self.path.write_text(
                json.dumps({**self.machine, "rows": [attrs.asdict(row) for row in self.rows]}, indent=1)
            )
