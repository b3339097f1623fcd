"""Special registers, and programmatic dependent launch."""

from __future__ import annotations

import sys

from ptxtile.ir import Effect, ops
from ptxtile.language import dtypes
from ptxtile.language.assembly import inline_asm_elementwise
from ptxtile.language.context import current
from ptxtile.language.extra import libdevice
from ptxtile.language.tensors import tensor, to_tensor

__all__ = [
    "gdc_launch_dependents",
    "gdc_wait",
    "globaltimer",
    "libdevice",
    "num_threads",
    "num_warps",
    "smid",
]
# Triton has three modules under this one, and programs import from each.
gdc = utils = sys.modules[__name__]
sys.modules.update({f"{__name__}.libdevice": libdevice, f"{__name__}.gdc": gdc, f"{__name__}.utils": utils})


def _run(text: str, dtype: dtypes.dtype = dtypes.int32) -> tensor:
    return to_tensor(
        inline_asm_elementwise(text, "=l" if dtype is dtypes.int64 else "=r", (), dtype, False, 1)
    )


def globaltimer() -> tensor:
    """The GPU's clock, in nanoseconds."""
    return _run("mov.u64 $0, %globaltimer;", dtypes.int64)


def smid() -> tensor:
    """The multiprocessor that runs this program."""
    return _run("mov.u32 $0, %smid;")


def num_warps() -> int:
    return current().options.num_warps


def num_threads() -> int:
    return 32 * num_warps()


def _grid_dependency_control(waits: bool) -> None:
    b = current()
    if b.capability >= 90:  # earlier GPUs never overlap two kernels of one stream
        has_begun = any(op.effect & (Effect.READS | Effect.WRITES) for op in b.body.ops)
        b.add(ops.GRID_DEPENDENCY, waits=waits, is_late=has_begun or b.block is not b.body)


def gdc_wait() -> None:
    """Wait until the kernel before this one has finished, and its writes are visible."""
    _grid_dependency_control(waits=True)


def gdc_launch_dependents() -> None:
    """Let the next kernel start, if it was launched with launch_pdl=True."""
    _grid_dependency_control(waits=False)
