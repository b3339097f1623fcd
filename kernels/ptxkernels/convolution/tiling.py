"""Chooses a convolution's tiles, from those of the product that it amounts to."""

from __future__ import annotations

from collections.abc import Iterator

import attrs

from ptxkernels import tuning
from ptxkernels.gemm import tiling
from ptxkernels.hardware import DeviceProperties


@attrs.frozen
class ConvProblem:
    images: int
    area: int  # of one image of the result
    padded_area: int | None  # of one image with its padding written out, if the stride allows that
    filters: int
    taps: int
    channels: int
    itemsize: int
    channels_last: bool  # of the result
    is_ready: bool  # whether x can be read without a copy


def choose(conv: ConvProblem, device: DeviceProperties) -> tuple[tiling.GemmConfig, str]:
    """The tiles, and which of the kernel's kinds of ROWS they have."""
    config, rows, _ = min(_candidates(conv, device), key=lambda each: each[2])
    return config, rows


def _candidates(
    conv: ConvProblem, device: DeviceProperties
) -> Iterator[tuple[tiling.GemmConfig, str, float]]:
    def of_gemm(batch: int, rows: int, uses_tma: bool) -> Iterator[tuple[tiling.GemmConfig, float]]:
        inner, passes = conv.taps * conv.channels, 3 if conv.itemsize == 4 else 1
        sizes = (batch, rows, conv.filters, inner, conv.itemsize, passes)
        k_major = (True, True) if uses_tma else None
        problem = tiling.GemmProblem(
            *sizes, in_float64=conv.itemsize == 8, a_reuse=conv.taps, k_major=k_major
        )
        return (each for each in tiling.candidates(problem, device) if each[0].splits == 1)

    def with_tma(batch: int, rows: int) -> Iterator[tuple[tiling.GemmConfig, float]]:
        for config, cycles in of_gemm(batch, rows, uses_tma=True):
            if conv.channels % config.block_k:  # a step must lie within one tap
                stages = min(2 * config.stages, tuning.MOST_STAGES)
                config = attrs.evolve(config, block_k=config.block_k // 2, stages=stages)
                cycles *= tuning.HALF_STEP_SLOWDOWN
            if config.block_m >= 64 and conv.channels % config.block_k == 0:
                # TMA takes longer over a row that is masked off than over one that it reads.
                yield config, cycles * (1 + -conv.filters % config.block_n / config.block_n / 2)

    straddling = tuning.STRADDLING_SLOWDOWN if conv.channels * conv.itemsize % 128 else 1
    for config, cycles in of_gemm(1, conv.images * conv.area, uses_tma=False):
        if config.block_m <= 128 or config.block_n <= 64:  # it is rows that cost a gather its time
            yield _for_gathering(config, conv), "pixels", cycles * tuning.GATHER_SLOWDOWN * straddling
    if not device.target.wgmma or conv.itemsize > 2:
        return
    if conv.channels_last and conv.images >= tuning.FEWEST_IMAGES_PER_TILE:
        for config, cycles in with_tma(conv.area, conv.images):
            yield config, "images", cycles * (1 + -conv.images % config.block_m / conv.images / 2)
    if conv.padded_area:
        places = conv.images * conv.padded_area
        size = places * conv.channels * conv.itemsize
        copying = tuning.LAUNCH_CYCLES + size / (tuning.COPIED_BYTES_PER_CYCLE * device.multiprocessors)
        yield from (
            (config, "padded", cycles * tuning.PADDED_SLOWDOWN + copying * conv.is_ready)
            for config, cycles in with_tma(1, places)
        )


def _for_gathering(config: tiling.GemmConfig, conv: ConvProblem) -> tiling.GemmConfig:
    """Small enough that programs share a multiprocessor, and hide each other's waits."""
    if conv.channels * conv.itemsize < 16:  # each pixel is a copy, with registers for its address
        return attrs.evolve(config, block_k=max(32, config.block_k // 2), stages=min(config.stages, 4))
    if config.block_m * config.block_n <= 128 * 128 and conv.itemsize <= 2:
        return (
            attrs.evolve(config, warps=4, stages=3)
            if config.block_m <= 128
            else attrs.evolve(config, stages=3)
        )
    return attrs.evolve(config, stages=min(config.stages, 4))
