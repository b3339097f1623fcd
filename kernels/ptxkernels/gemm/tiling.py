"""Chooses a product's tiles from a model of the machine, with no trial runs.

Times are in cycles of one multiprocessor. The rates are an H100's; other cards are near enough in
proportion to rank the same few candidates.
"""

from __future__ import annotations

import functools
from collections.abc import Iterator
from typing import Final

import attrs

from ptxkernels.metadata import LINE_BYTES
from ptxkernels.plans import DeviceProperties
from ptxtile import cdiv, next_power_of_2

# Rows, columns, warps, and the share of the tensor cores' peak that the tile's inner loop reaches.
_WARPGROUP_TILES: Final = (
    (128, 256, 8, 0.91),
    (256, 128, 8, 0.89),
    (128, 128, 8, 0.76),
    (256, 64, 8, 0.55),
    (64, 128, 4, 0.62),
    (128, 64, 8, 0.53),
    (64, 64, 4, 0.40),
)
# These fill the last wave of multiprocessors where those do not. Each is another kernel to compile, so
# it is rated a little low.
_UNEVEN_TILES: Final = (
    (256, 160, 8, 0.88),
    (128, 224, 8, 0.85),
    (128, 208, 8, 0.86),
    (128, 192, 8, 0.89),
    (128, 176, 8, 0.85),
    (128, 144, 8, 0.80),
    (128, 112, 8, 0.70),
    (128, 96, 8, 0.66),
    (64, 192, 4, 0.69),
    (64, 160, 4, 0.62),
)
_FLIPPED_SLOWDOWN: Final = 1.02
_LONE_FLIPPED_WARPGROUP: Final = 0.55  # its efficiency, in place of the table's
_WARP_TILES: Final = (
    (128, 256, 8, 0.52),
    (128, 128, 4, 0.51),
    (64, 128, 4, 0.40),
    (128, 64, 4, 0.40),
    (64, 64, 4, 0.30),
)
_SMALL_TILES: Final = ((32, 64, 4, 0.20), (16, 64, 4, 0.15), (64, 16, 4, 0.15), (32, 32, 4, 0.15))
_PRODUCT_BYTES_A_CYCLE: Final = 4096  # multiply-adds of the tensor cores, times the size of a factor
_FLOAT64_PRODUCTS_A_CYCLE: Final = 128
_FLOAT64_STEP_CYCLES: Final = 128
_L2_BYTES_A_CYCLE: Final = 48
_MEMORY_BYTES_A_CYCLE: Final = 12
_TILE_CYCLES: Final = 800  # to fill the ring and drain it
LAUNCH_CYCLES: Final = 5000
_BARRIER_BYTES: Final = 1024
_EPILOGUE_BYTES: Final = 18 * 1024
_ENOUGH_STAGES: Final = 4
_MOST_STAGES: Final = 8
_SHORT_SUM: Final = 64
_SPLITS: Final = (1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 64, 128)


@attrs.frozen
class GemmProblem:
    batch: int
    m: int
    n: int
    k: int
    itemsize: int
    passes: int = 1  # products on the tensor cores for each one asked for
    presplit: bool = False  # whether each factor is stored as two tf32 parts
    in_float64: bool = False  # whether it is multiplied so, whatever is stored
    promotes: bool = False  # whether 8-bit float sums move to a second accumulator at every step
    a_reuse: int = 1  # how many times each number in memory appears in the left factor
    k_major: tuple[bool, bool] | None = None  # of each factor; None unless the copy engine can fetch both


@attrs.frozen
class GemmConfig:
    block_m: int
    block_n: int
    block_k: int
    warps: int
    stages: int
    splits: int = 1
    swap_ab: bool = False  # whether the tensor cores compute its transpose

    def programs(self, problem: GemmProblem) -> int:
        down, across = -(-problem.m // self.block_m), -(-problem.n // self.block_n)
        return problem.batch * down * across * self.splits


def float32_precision(k: int) -> str:
    """A product of split factors is off by about two roundings, which shows only in a short sum."""
    return "ieee" if k <= _SHORT_SUM else "tf32x3"


@functools.lru_cache(maxsize=1024)
def choose(problem: GemmProblem, device: DeviceProperties) -> GemmConfig:
    return min(candidates(problem, device), key=lambda each: each[1])[0]


def candidates(problem: GemmProblem, device: DeviceProperties) -> Iterator[tuple[GemmConfig, float]]:
    """Every tiling that fits, with the time that it should take."""
    on_wgmma = device.wgmma and not problem.in_float64 and (problem.passes == 1 or problem.presplit)
    # float64 sums take two registers, and split products a second accumulator.
    most = 128 * 128 if problem.passes > 1 else 256 * 160
    if problem.in_float64:
        most = 128 * 64 if problem.itemsize == 8 else 64 * 64
    for block_m, block_n, warps, efficiency, swap_ab in _shapes(problem, on_wgmma):
        row_bytes = 256 if block_m * block_n < 64 * 64 else 128 if device.shared_bytes > 100 * 1024 else 64
        block_k = max(16, row_bytes // problem.itemsize)
        stages = _stages(
            block_m, block_n, block_k * problem.itemsize * (1 + problem.presplit), device, on_wgmma
        )
        if block_m * block_n > most or stages < 3:
            continue
        warps = 8 if problem.passes > 1 and not on_wgmma and block_m * block_n > 64 * 64 else warps
        for splits in _SPLITS:
            config = GemmConfig(block_m, block_n, block_k, warps, stages, splits, swap_ab)
            if splits > 1 and not _may_split(problem, config, device):
                break
            if block_m * block_n <= 64 * 64 and config.programs(problem) > device.multiprocessors * splits:
                # Two programs on a multiprocessor do better than one with a long ring.
                config = attrs.evolve(config, stages=min(stages, _ENOUGH_STAGES))
            yield config, _cycles(problem, config, efficiency, device)


def _shapes(problem: GemmProblem, on_wgmma: bool) -> Iterator[tuple[int, int, int, float, bool]]:
    """Rows, columns, warps, efficiency, and whether it is flipped."""
    for block_m, block_n, warps, efficiency in (
        *(_WARPGROUP_TILES if on_wgmma else _WARP_TILES),
        *_SMALL_TILES,
    ):
        yield block_m, block_n, warps, efficiency, False
    if not on_wgmma or problem.k_major is None:
        return
    for tall, broad, warps, efficiency in _UNEVEN_TILES:
        # Rows that straddle cache lines take twice the requests.
        a_suits, b_suits = (each or broad * problem.itemsize % LINE_BYTES == 0 for each in problem.k_major)
        if b_suits:
            yield tall, broad, warps, efficiency, False
        if a_suits and problem.itemsize <= 2:
            swapped_efficiency = efficiency if warps > 4 else _LONE_FLIPPED_WARPGROUP
            yield broad, tall, warps, swapped_efficiency / _FLIPPED_SLOWDOWN, True


def _stages(block_m: int, block_n: int, step_bytes: int, device: DeviceProperties, on_wgmma: bool) -> int:
    stage_bytes = (block_m + block_n) * step_bytes
    if not on_wgmma:
        return min(device.shared_bytes // stage_bytes, 3 if block_m * block_n > 64 * 64 else _ENOUGH_STAGES)
    padded = next_power_of_2(block_m), next_power_of_2(block_n)
    # The copy engine stores the result, if that leaves enough stages.
    epilogue_buffer = 2 * max(block_m * block_n, (padded[0] + block_m) * block_n // 2)
    stages = (device.shared_bytes - _BARRIER_BYTES - epilogue_buffer) // stage_bytes
    room = device.shared_bytes - _EPILOGUE_BYTES
    stages = stages if stages >= _ENOUGH_STAGES else room // stage_bytes
    # Should it refuse a load, the tile comes padded, and the compiler gives up only one stage.
    return min(stages, room // (sum(padded) * step_bytes) + 1, _MOST_STAGES)


def _may_split(problem: GemmProblem, config: GemmConfig, device: DeviceProperties) -> bool:
    """Parts must be long enough to fill the ring, and their sums smaller than half the inputs."""
    sums = config.splits * problem.m * problem.n * max(4, problem.itemsize)
    return (
        not problem.presplit  # which take all the scratch memory that we allow ourselves
        and problem.k >= 4 * config.block_k * config.splits
        and config.programs(problem) <= 2 * device.multiprocessors
        and 2 * sums <= (problem.m + problem.n) * problem.k * problem.itemsize
    )


def _cycles(problem: GemmProblem, config: GemmConfig, efficiency: float, device: DeviceProperties) -> float:
    area, step_bytes = config.block_m * config.block_n, config.block_k * problem.itemsize
    multiply = area * step_bytes * problem.passes / (_PRODUCT_BYTES_A_CYCLE * efficiency)
    if problem.in_float64:
        multiply = area * config.block_k / _FLOAT64_PRODUCTS_A_CYCLE + _FLOAT64_STEP_CYCLES
    fetch = (min(config.block_m, problem.m) + min(config.block_n, problem.n)) * step_bytes / _L2_BYTES_A_CYCLE
    steps = cdiv(problem.k, config.block_k * config.splits)
    waves = cdiv(config.programs(problem), device.multiprocessors)
    busy = waves * (steps * max(multiply, fetch) + _TILE_CYCLES + area / 16)
    bandwidth = _MEMORY_BYTES_A_CYCLE * device.multiprocessors
    # Of one product, as a batch may share its operands.
    reading = (problem.m / problem.a_reuse + problem.n) * problem.k * problem.itemsize / bandwidth
    joining = LAUNCH_CYCLES + 8 * problem.batch * problem.m * problem.n * config.splits / bandwidth
    # The smaller of the two still counts for a little, as they never overlap perfectly.
    return max(busy, reading) + 0.2 * min(busy, reading) + joining * (config.splits > 1)
