"""How Triton names what it compiles for. Nothing here starts the driver, which a compile worker must not."""

from __future__ import annotations

import os

import attrs

from ptxedsl.runtime import LaunchError, devices
from ptxedsl.runtime.backend import chosen_target
from ptxedsl.targets import TARGETS


@attrs.frozen
class GPUTarget:
    backend: str
    arch: int
    warp_size: int


def uses_emulator() -> bool:
    choice = os.environ.get("PTXEDSL_DEVICE")
    return choice == "emulator" if choice else not devices.driver_is_installed()


def target_name(target: GPUTarget | None) -> str:
    if target is None or (target.backend == "cpu" and uses_emulator()):
        return devices.device().target.name
    if target.backend != "cuda":
        raise LaunchError(f"ptxtile compiles for NVIDIA GPUs, not for the back end {target.backend!r}")
    if chosen := chosen_target():
        return chosen.name
    number = int(target.arch)
    known = [each.number for each in TARGETS.values() if each.number <= number]
    return "sm_90a" if number == 90 else f"sm_{max(known, default=number)}"
