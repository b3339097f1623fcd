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

from ptxtools.bench import groups
from ptxtools.bench.liger.operations import WITH_A_DOT
from ptxtools.bench.liger.settings import Variant
from ptxtools.bench.workers import Trial

_TOO_SLOW = 0.9
OUR_FAULTS = ("FAILED", "DIFFERENT")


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


def show(trials: list[Trial], path: Path | None) -> bool:
    """Returns whether every operation ran under ptxtile and agreed, where Triton could run it."""
    verdicts = {trial.name: verdict(trial) for trial in trials}
    kernels = [row for trial in trials for row in figures(trial)]
    print(f"{'':86}{'µs':>8}{'Triton':>8}{'ratio':>7}{'compile ms':>12}{'Triton':>8}")
    for row in sorted(kernels, key=lambda row: -(row.speed or math.inf)):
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
    for case, (word, detail) in verdicts.items():
        if word not in ("agree", "ran"):
            print(f"\n{case}: {word}\n{detail.strip()[-600:]}")
    counts = collections.Counter(word for word, _ in verdicts.values())
    print("\n" + ", ".join(f"{word}: {count}" for word, count in counts.most_common()))
    for group in sorted({row.group for row in kernels}):
        _summarise(f"Speed of kernels {group}", [row.speed for row in kernels if row.group == group])
    _summarise("Speed of compiling", [row.compile_speed for row in kernels])
    slow = [row for row in kernels if (row.speed or 1) < _TOO_SLOW]
    for row in sorted(slow, key=lambda row: -(row.speed or 0)):
        print(f"  {row.speed:.2f}× {row.case} {row.kernel}: {row.ours_us:.1f} against {row.triton_us:.1f} µs")
    for case, (word, _) in verdicts.items():
        if word in OUR_FAULTS:
            print(f"  {word} {case}")
    if path is not None:
        record = {"verdicts": verdicts, "kernels": [attrs.asdict(row) for row in kernels]}
        path.write_text(json.dumps(record, indent=1))
    return not any(counts[word] for word in OUR_FAULTS)


def verdict(trial: Trial) -> tuple[str, str]:
    ptxtile, triton = trial.outcomes["ptxtile"], trial.outcomes.get("triton")
    if triton is not None and triton.failure:
        return (
            "fails under both" if ptxtile.failure else "fails under Triton only",
            f"{triton.failure}\n{ptxtile.failure or ''}",
        )
    if ptxtile.failure:
        return "FAILED", ptxtile.failure
    if triton is None:
        return "ran", ""
    operation, variant = trial.case
    tolerance = 2e-2 if variant != Variant.FLOAT32 else 5e-3 if operation in WITH_A_DOT else 1e-4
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


def figures(trial: Trial) -> list[KernelFigures]:
    rows = []
    for name, ours in trial.outcomes["ptxtile"].kernels.items():
        theirs = trial.kernel("triton", name)
        if trial.case[0] in WITH_A_DOT:
            group = "with a dot"
        else:
            group = (
                "at a copy's rate"
                if groups.at_copy_rate(theirs.rate, trial.copy_rate)
                else "with room to gain"
            )
        times = (ours.device_us, theirs.device_us, ours.compile_ms, theirs.compile_ms)
        rows.append(KernelFigures(trial.name, name, group, *times))
    return rows


def _summarise(what: str, found: list[float | None]) -> None:
    if ratios := [ratio for ratio in found if ratio]:
        mean, slow = statistics.geometric_mean(ratios), sum(ratio < _TOO_SLOW for ratio in ratios)
        tail = f"worst {min(ratios):.2f}×; {slow} of {len(ratios)} under {_TOO_SLOW}×"
        print(f"{what}: geometric mean {mean:.2f}× Triton, {tail}")
