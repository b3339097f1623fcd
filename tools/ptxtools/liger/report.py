"""Comparing what the two compilers gave."""

from __future__ import annotations

import collections
import json
import math
import statistics
from pathlib import Path
from typing import Any

import attrs
import numpy as np

from ptxtools.liger import Variant
from ptxtools.liger.operations import WITH_A_DOT
from ptxtools.liger.workers import Case, Outcome, Outcomes

_TOO_SLOW = 0.9
_AT_COPY_SPEED = 0.9  # a kernel that reaches this share of a copy under Triton has no more to give


@attrs.frozen
class KernelFigures:
    case: str
    kernel: str
    group: str
    ours_us: float | None
    triton_us: float | None
    ours_compile_ms: float | None
    triton_compile_ms: float | None

    @property
    def speed(self) -> float | None:
        return self.triton_us / self.ours_us if self.ours_us and self.triton_us else None

    @property
    def compile_speed(self) -> float | None:
        return (
            self.triton_compile_ms / self.ours_compile_ms
            if self.ours_compile_ms and self.triton_compile_ms
            else None
        )


def show(outcomes: Outcomes, path: Path | None) -> bool:
    """Returns whether every operation ran under ptxtile and agreed, where Triton could run it."""
    verdicts = {" ".join(case): _verdict(case, **both) for case, both in outcomes.by_case.items()}
    figures = [row for case in outcomes.by_case for row in _figures(case, outcomes)]
    print(f"{'':86}{'µs':>8}{'Triton':>8}{'ratio':>7}{'compile ms':>12}{'Triton':>8}")
    for row in sorted(figures, key=lambda row: -(row.speed or math.inf)):
        cells = (
            (row.ours_us, 8, 1),
            (row.triton_us, 8, 1),
            (row.speed, 7, 2),
            (row.ours_compile_ms, 12, 0),
            (row.triton_compile_ms, 8, 0),
        )
        shown = "".join(
            " " * width if value is None else f"{value:{width}.{digits}f}" for value, width, digits in cells
        )
        print(f"{row.case[:42]:43}{row.kernel[:42]:43}{shown}")
    for case, (verdict, detail) in verdicts.items():
        if verdict not in ("agree", "ran"):
            print(f"\n{case}: {verdict}\n{detail.strip()[-600:]}")
    counts = collections.Counter(verdict for verdict, _ in verdicts.values())
    print("\n" + ", ".join(f"{verdict}: {count}" for verdict, count in counts.most_common()))
    for group in sorted({row.group for row in figures}):
        _summarise(f"Speed of kernels {group}", [row.speed for row in figures if row.group == group])
    _summarise("Speed of compiling", [row.compile_speed for row in figures])
    slow = [row for row in figures if (row.speed or 1) < _TOO_SLOW]
    for row in sorted(slow, key=lambda row: -(row.speed or 0)):
        print(f"  {row.speed:.2f}× {row.case} {row.kernel}: {row.ours_us:.1f} against {row.triton_us:.1f} µs")
    for case, (verdict, _) in verdicts.items():
        if verdict in ("FAILED", "DIFFERENT"):
            print(f"  {verdict} {case}")
    if path is not None:
        record = {"verdicts": verdicts, "kernels": [attrs.asdict(row) for row in figures]}
        path.write_text(json.dumps(record, indent=1))
    return not counts["FAILED"] and not counts["DIFFERENT"]


def _verdict(case: Case, ptxtile: Outcome, triton: Outcome | None = None) -> tuple[str, str]:
    if triton is not None and triton.failure:
        return (
            "fails under both" if ptxtile.failure else "fails under Triton only",
            f"{triton.failure}\n{ptxtile.failure or ''}",
        )
    if ptxtile.failure:
        return "FAILED", ptxtile.failure
    if triton is None:
        return "ran", ""
    operation, variant = case
    tolerance = 2e-2 if variant is not Variant.FLOAT32 else 5e-3 if operation in WITH_A_DOT else 1e-4
    errors = {name: distance(ptxtile.sketches.get(name), sketch) for name, sketch in triton.sketches.items()}
    detail = ", ".join(f"{name}: {error:.1e}" for name, error in errors.items())
    return "agree" if errors and max(errors.values()) <= tolerance else "DIFFERENT", detail


def distance(ours: Any, theirs: Any) -> float:
    """The larger of the relative errors in the norm and in the maximum. NaNs and infinities must match."""
    finite = np.isfinite(theirs)
    if (
        ours is None
        or ours.shape != theirs.shape
        or not np.array_equal(ours[~finite], theirs[~finite], equal_nan=True)
    ):
        return math.inf
    misses, scale = np.abs(ours[finite] - theirs[finite]), np.abs(theirs[finite])
    if not misses.any():
        return 0.0
    with np.errstate(all="ignore"):
        error = max(np.linalg.norm(misses) / np.linalg.norm(scale), misses.max() / scale.max())
    return float(np.nan_to_num(error, nan=math.inf, posinf=math.inf))


def _figures(case: Case, outcomes: Outcomes) -> list[KernelFigures]:
    both, rows = outcomes.by_case[case], []
    for name, ours in both["ptxtile"].kernels.items():
        theirs = both.get("triton", Outcome()).kernels.get(name) or type(ours)()
        rate = theirs.bytes / theirs.device_us if theirs.device_us else 0
        at_limit = rate >= _AT_COPY_SPEED * (outcomes.copy_rate or math.inf)
        group = (
            "of operations with a dot"
            if case[0] in WITH_A_DOT
            else "already at a copy's rate"
            if at_limit
            else "with room to gain"
        )
        rows.append(
            KernelFigures(
                " ".join(case),
                name,
                group,
                ours.device_us,
                theirs.device_us,
                ours.compile_ms,
                theirs.compile_ms,
            )
        )
    return rows


def _summarise(what: str, found: list[float | None]) -> None:
    if ratios := [ratio for ratio in found if ratio]:
        mean, slow = statistics.geometric_mean(ratios), sum(ratio < _TOO_SLOW for ratio in ratios)
        tail = f"worst {min(ratios):.2f}×; {slow} of {len(ratios)} under {_TOO_SLOW}×"
        print(f"{what}: geometric mean {mean:.2f}× Triton, {tail}")
