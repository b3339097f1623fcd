"""The figures of one case, and reading them back from a saved run."""

from __future__ import annotations

import contextlib
import json
import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import attrs

from ptxtools.bench.groups import GROUPS, UNGROUPED

CONTENDERS = {"ptxtile": "ours", "triton": "Triton"}


@attrs.define
class Row:
    case: str
    unit: str = ""
    group: str = ""
    figures: dict[str, float] = attrs.field(factory=dict)  # by contender, ours first
    notes: dict[str, str] = attrs.field(factory=dict)  # the winning configuration
    failures: dict[str, str] = attrs.field(factory=dict)
    section: str = ""

    @contextlib.contextmanager
    def attempt(self, contender: str) -> Iterator[None]:
        """One contender's failure is a result, and the rest still run."""
        try:
            yield
        except Exception as error:
            self.failures[contender] = f"{type(error).__name__}: {error}"[:400]

    @property
    def failed(self) -> bool:
        return any(name.startswith("ours") for name in self.failures)

    def against(self, peer: str) -> float | None:
        """How many times faster we are."""
        if not (self.figures.get("ours") and self.figures.get(peer)):
            return None
        ratio = self.figures["ours"] / self.figures[peer]
        return ratio if self.unit.endswith("/s") else 1 / ratio

    @property
    def peer(self) -> str | None:
        """The fastest. A copy is a limit, and counts only in a group that is held against it."""
        rivals = [name for name in self.figures if not name.startswith("ours") and name != "copy"]
        named = GROUPS.get(self.group, UNGROUPED).peer
        ratios = {name: ratio for name in ([named] if named else rivals) if (ratio := self.against(name))}
        return min(ratios, key=ratios.__getitem__, default=None)

    @property
    def ratio(self) -> float | None:
        return self.against(self.peer or "")

    @property
    def target(self) -> float | None:
        return GROUPS.get(self.group, UNGROUPED).least

    def record(self) -> dict[str, Any]:
        return attrs.asdict(self) | {"peer": self.peer, "ratio": self.ratio, "target": self.target}

    def __str__(self) -> str:
        cells = []
        for name, figure in self.figures.items():
            ratio = None if name.startswith("ours") else self.against(name)
            cells.append(f"{name} {shown(figure):>4}" + (f" ({ratio:.2f}×)" if ratio else ""))
        problems = [f"\n    {name} FAILED: {why}" for name, why in self.failures.items()]
        return f"  {self.case:47} {self.unit:8}{'  '.join(cells)}{''.join(problems)}"


def shown(figure: float) -> str:
    return f"{figure:.0f}" if figure >= 100 else f"{figure:.3g}"


def matches(case: str, patterns: Sequence[str]) -> bool:
    return not patterns or any(pattern.replace("×", "x") in case for pattern in patterns)


def load(paths: Sequence[Path]) -> tuple[list[str], list[Row]]:
    """The devices and the rows of saved runs. A later file's case replaces an earlier one's."""
    devices = []
    rows: dict[tuple[str, str], Row] = {}
    for path in paths:
        try:
            run = json.loads(path.read_bytes())
            devices.append(str(run["device"]))
            rows |= {(row.section, row.case): row for row in map(_row, run["rows"])}
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise ValueError(f"{path} is not a file that bench --json wrote") from error
    return list(dict.fromkeys(devices)), list(rows.values())


def _row(record: Any) -> Row:
    figures = {name: float(figure) for name, figure in record["figures"].items()}
    if not all(0 <= figure < math.inf for figure in figures.values()):
        raise ValueError(figures)
    failures = {name: str(why) for name, why in record["failures"].items()}
    case, unit, section = (str(record[key]) for key in ("case", "unit", "section"))
    return Row(case, unit, str(record.get("group", "")), figures, failures=failures, section=section)
