"""Capabilities are separate facts, and fitted numbers name their benchmarks."""

import inspect
import re

import pytest

from ptxtile.targets import tuning
from ptxtile.targets.capabilities import capabilities
from ptxtools.bench.options import Section


@pytest.mark.parametrize(
    "target, expected",
    [
        ("sm_89", (False, False, False)),
        ("sm_90", (True, False, False)),
        ("sm_90a", (True, True, True)),
        ("sm_100a", (True, False, True)),
    ],
)
def test_tma_wgmma_and_setmaxnreg_are_separate(target, expected):
    found = capabilities(target)
    assert (found.tma, found.wgmma, found.setmaxnreg) == expected


def test_each_group_of_fitted_numbers_names_a_benchmark_that_exists():
    groups = [group for group in inspect.getsource(tuning).split("\n\n") if ": Final" in group]
    assert groups
    for group in groups:
        named = " ".join(re.findall(r"`ptxedsl bench ([^`]*)`", group)).split()
        assert named and set(named) <= set(Section), group
