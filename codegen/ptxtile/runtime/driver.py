"""`driver.active`: what libraries ask about the device, answered for a GPU or the emulator."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, cast

import attrs

from ptxedsl.runtime import device

if TYPE_CHECKING:
    from ptxedsl.runtime.gpu import Gpu

# Each property's attribute in the driver, and its value on the emulator, which poses as an H100.
_PROPERTIES = {
    "max_num_regs": ("MAX_REGISTERS_PER_BLOCK", 65_536),
    "warpSize": ("WARP_SIZE", 32),
    "sm_clock_rate": ("CLOCK_RATE", 1_980_000),
    "mem_clock_rate": ("MEMORY_CLOCK_RATE", 2_619_000),
    "mem_bus_width": ("GLOBAL_MEMORY_BUS_WIDTH", 5120),
}


@attrs.frozen
class GPUTarget:
    backend: str
    arch: int
    warp_size: int


class Utils:
    def get_device_properties(self, ordinal: int | None = None) -> dict[str, int]:
        found = device(ordinal)
        return {"multiprocessor_count": found.multiprocessors, "max_shared_mem": found.shared_bytes} | {
            name: emulated if found.gpu is None else cast("Gpu", found).attribute(attribute)
            for name, (attribute, emulated) in _PROPERTIES.items()
        }


class Driver:
    utils = Utils()

    def get_current_target(self) -> GPUTarget:
        return GPUTarget("cuda", device().target.number, 32)

    def get_current_device(self) -> int:
        return device().gpu or 0

    def get_current_stream(self, ordinal: int | None = None) -> int:
        found = device(ordinal)
        return 0 if found.gpu is None else cast("Gpu", found).current_stream()

    def get_device_capability(self, ordinal: int | None = None) -> tuple[int, int]:
        return divmod(device(ordinal).target.number, 10)

    def get_active_torch_device(self) -> Any:
        """Where a torch tensor must be for a launch to use it in place: on the emulator, the CPU."""
        import torch

        gpu = device().gpu
        return torch.device("cpu") if gpu is None else torch.device("cuda", gpu)

    def get_device_interface(self) -> Any:
        import torch

        return torch.cpu if device().gpu is None else torch.cuda

    def get_benchmarker(self) -> Callable[..., Any]:
        from ptxtile.testing import do_bench

        return do_bench


active = default = Driver()
driver = sys.modules[__name__]  # for `from triton.runtime.driver import driver`
