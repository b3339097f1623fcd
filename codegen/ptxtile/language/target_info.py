"""Which GPU a kernel is being compiled for or, outside a kernel, would be."""

from __future__ import annotations

import types

from ptxedsl.runtime import device
from ptxtile.language.context import ACTIVE


def current_target() -> types.SimpleNamespace:
    context = ACTIVE.get()
    arch = device().target.number if context is None else context.capability
    return types.SimpleNamespace(backend="cuda", arch=arch, warp_size=32)


def cuda_capability_geq(major: int, minor: int = 0) -> bool:
    return bool(current_target().arch >= 10 * major + minor)


def is_cuda() -> bool:
    return True


def is_hip() -> bool:
    return False


is_hip_cdna3 = is_hip_cdna4 = is_hip
