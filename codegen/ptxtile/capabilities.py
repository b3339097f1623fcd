"""All that the compiler needs to know about a target."""

from __future__ import annotations

import functools
from typing import Final

import attrs

OLDEST: Final = 75
# KiB that one block may ask for. Targets not listed have the 99 of a desktop card.
_SHARED_KIB: Final = {75: 64, 80: 163, 87: 163, 90: 227, 100: 227, 101: 227, 103: 227, 110: 227}


@attrs.frozen
class Capabilities:
    target: str
    shared_bytes: int
    async_copy: bool
    bfloat16: bool  # conversions, fused multiply-add, and packed conversions of float16 too
    bfloat16_arithmetic: bool
    float8: bool
    wide_mma: bool  # m16n8k16, and the types beyond float16
    warp_reduce: bool
    store_matrix: bool
    vector_atomics: bool
    warpgroups: bool  # wgmma, with the copy engine to feed it


@functools.cache
def capabilities(target: str) -> Capabilities:
    number = int(target.removeprefix("sm_").rstrip("af"))
    if number < OLDEST:
        raise ValueError(f"ptxtile compiles for sm_{OLDEST} and later, not for {target}")
    return Capabilities(
        target,
        shared_bytes=_SHARED_KIB.get(number, 99) * 1024,
        async_copy=number >= 80,
        bfloat16=number >= 80,
        bfloat16_arithmetic=number >= 90,
        float8=number >= 89,
        wide_mma=number >= 80,
        warp_reduce=number >= 80,
        store_matrix=number >= 90,
        vector_atomics=number >= 90,
        warpgroups=target == "sm_90a",
    )
