"""Every check catches its bug, and passes the corrected twin."""

import re

import numpy as np
import pytest

from ptxedsl import KernelFault

BUGS = {
    "global_overrun": r"out of bounds: 4-byte read at byte 768 \(element 192\) of array \w+_param_0",
    "global_underrun": r"out of bounds: 4-byte write at byte -4 \(element -1\) of array \w+_param_1",
    "constant_overrun": r"out of bounds.*byte 256 of constant table",
    "shared_overrun": r"out of bounds.*byte 256 of shared variable \w*first",
    "local_overrun": r"out of bounds.*byte 20 of local variable",
    "misaligned": r"misaligned: 8-byte read",
    "unset_shared": r"uninitialised data reaches a store.*byte 252 of shared variable",
    "unset_local_address": r"uninitialised data reaches an address.*local variable",
    "unset_branch": r"uninitialised data reaches a branch",
    "read_after_write": r"race on .* shared variable.*read by.*other write by",
    "write_after_read": r"race on .* shared variable.*write by.*other read by",
    "within_a_warp": r"race on .* shared variable",
    "wrong_half_of_a_warp": r"race on .* shared variable",
    "different_values": r"race on byte 0 .* of array.*write by.*other write by",
    "across_blocks": r"race on .* of array.*block \(0, 0, 0\).*block \(2, 0, 0\)",
    "lost_update": r"race on .* of array",
    "narrow_scope": r"race on .* scope",
    "cleared_by_one_block": r"race on .* of array",
    "total_read_too_soon": r"race on .* shared variable.*atomic",
    "spin_lock": r"race on byte 4 ",
    "last_block": r"race on .* of array",
    "message": r"race on .* of array",
    "copy_not_awaited": r"race on .* may still be in flight",
    "copy_without_barrier": r"race on .*other write by.*cp.async",
    "copy_over_live_data": r"race on .* overwrites data that may still be in use",
    "copy_source_changed": r"overwritten while an asynchronous copy reads it",
    "named_barriers": r"race on .* shared variable",
    "stage_freed_early": r"race on .* shared variable",
    "wrong_arrival_count": r"deadlock.* lacks \d+ of its 33 arrivals",
    "barrier_skipped_by_a_warp": r"divergent barrier",
    "barrier_skipped_by_lanes": r"divergent barrier",
    "two_barriers_in_a_warp": r"divergent barrier",
    "absent_lane": r"a shuffle reads from an absent lane: lane 16 from lane 20",
    "outside_its_mask": r"lane 16 is not in its own member mask",
    "mismatched_barriers": r"deadlock.*waiting at a barrier",
    "flag_never_set": r"deadlock.*spinning",
    "trapped": r"trap.*block \(1, 0, 0\), thread \(6, 0, 0\)",
}


def launch(module, name, blocks=3):
    x, y = np.arange(blocks * 64, dtype=np.int32), np.zeros(blocks * 64, np.int32)
    module.load()[name][blocks, 64](x, y)
    return y


@pytest.fixture
def planted(nvcc):
    return nvcc("planted", "-lineinfo")


@pytest.mark.parametrize("name", BUGS)
def test_the_bug_is_caught_and_its_twin_passes(emulated, planted, name):
    launch(planted, f"{name}_fixed")
    with pytest.raises(KernelFault, match=re.compile(BUGS[name], re.DOTALL)) as fault:
        launch(planted, f"{name}_bug")
    assert re.search(r"block \(\d+, 0, 0\), thread \(\d+, 0, 0\)\n +PTX line \d+: ", str(fault.value))
    assert re.search(r"planted\.cu:\d+", str(fault.value))


def test_a_race_shows_the_source_of_both_accesses(emulated, planted):
    with pytest.raises(
        KernelFault, match=re.compile(r"y\[ID\] = s\[63 - T\];.*s\[T\] = x\[ID\];", re.DOTALL)
    ):
        launch(planted, "read_after_write_bug")


@pytest.mark.parametrize(
    "name", ["across_blocks", "lost_update", "cleared_by_one_block", "last_block", "message"]
)
def test_races_are_found_between_blocks_that_do_not_run_together(emulated, planted, monkeypatch, name):
    monkeypatch.setattr("ptxedsl.emulator.launch._BATCH_THREADS", 64)
    launch(planted, f"{name}_fixed")
    with pytest.raises(KernelFault, match="race on"):
        launch(planted, f"{name}_bug")


def test_a_spin_lock_lets_every_thread_through(planted):
    assert launch(planted, "spin_lock_fixed", blocks=10)[:2].tolist() == [0, sum(range(640))]


def test_the_last_block_sees_every_part(planted):
    assert launch(planted, "last_block_fixed", blocks=60)[:2].tolist() == [0, sum(range(1, 3840, 64))]


def test_blocks_may_wait_for_later_ones(planted):
    assert launch(planted, "message_fixed", blocks=300)[1] == 300


@pytest.mark.parametrize(("name", "turns"), [("named_barriers", 3), ("stage_freed_early", 7)])
def test_producer_and_consumer_warps(planted, name, turns):
    consumed = launch(planted, f"{name}_fixed")[32:64]
    assert consumed.tolist() == [turns * lane + sum(range(turns)) for lane in range(31, -1, -1)]
