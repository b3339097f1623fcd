"""Chooses a product's tiles from a model of the machine, with no trial runs.

Times are in cycles of one multiprocessor. The rates are an H100's; other cards are near enough in
proportion to rank the same few candidates.
"""

from __future__ import annotations

import functools
from collections.abc import Iterator
from typing import Final

import attrs

from ptxkernels.forms import LINE_BYTES
from ptxkernels.plans import Machine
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
class Product:
    batch: int
    m: int
    n: int
    k: int
    itemsize: int
    passes: int = 1  # products on the tensor cores for each one asked for
    in_parts: bool = False  # whether each factor is stored as two tf32 parts
    in_float64: bool = False  # whether it is multiplied so, whatever is stored
    overlap: int = 1  # how many times each number in memory appears in the left factor
    k_last: tuple[bool, bool] | None = None  # of each factor; None unless the copy engine can fetch both


@attrs.frozen
class Tiling:
    rows: int
    columns: int
    depth: int
    warps: int
    stages: int
    splits: int = 1
    flipped: bool = False  # whether the tensor cores compute its transpose

    def tiles(self, product: Product) -> int:
        down, across = -(-product.m // self.rows), -(-product.n // self.columns)
        return product.batch * down * across * self.splits


def float32_precision(k: int) -> str:
    """A product of split factors is off by about two roundings, which shows only in a short sum."""
    return "ieee" if k <= _SHORT_SUM else "tf32x3"


@functools.lru_cache(maxsize=1024)
def choose(product: Product, machine: Machine) -> Tiling:
    return min(candidates(product, machine), key=lambda each: each[1])[0]


def candidates(product: Product, machine: Machine) -> Iterator[tuple[Tiling, float]]:
    """Every tiling that fits, with the time that it should take."""
    wide = machine.warpgroups and not product.in_float64 and (product.passes == 1 or product.in_parts)
    # float64 sums take two registers, and split products a second accumulator.
    most = 128 * 128 if product.passes > 1 else 256 * 160
    if product.in_float64:
        most = 128 * 64 if product.itemsize == 8 else 64 * 64
    for rows, columns, warps, efficiency, flipped in _shapes(product, wide):
        row_bytes = 256 if rows * columns < 64 * 64 else 128 if machine.shared_bytes > 100 * 1024 else 64
        depth = max(16, row_bytes // product.itemsize)
        stages = _stages(rows, columns, depth * product.itemsize * (1 + product.in_parts), machine, wide)
        if rows * columns > most or stages < 3:
            continue
        warps = 8 if product.passes > 1 and not wide and rows * columns > 64 * 64 else warps
        for splits in _SPLITS:
            tiling = Tiling(rows, columns, depth, warps, stages, splits, flipped)
            if splits > 1 and not _may_split(product, tiling, machine):
                break
            if rows * columns <= 64 * 64 and tiling.tiles(product) > machine.multiprocessors * splits:
                # Two programs on a multiprocessor do better than one with a long ring.
                tiling = attrs.evolve(tiling, stages=min(stages, _ENOUGH_STAGES))
            yield tiling, _cycles(product, tiling, efficiency, machine)


def _shapes(product: Product, wide: bool) -> Iterator[tuple[int, int, int, float, bool]]:
    """Rows, columns, warps, efficiency, and whether it is flipped."""
    for rows, columns, warps, efficiency in (*(_WARPGROUP_TILES if wide else _WARP_TILES), *_SMALL_TILES):
        yield rows, columns, warps, efficiency, False
    if not wide or product.k_last is None:
        return
    for tall, broad, warps, efficiency in _UNEVEN_TILES:
        # Rows that straddle cache lines take twice the requests.
        a_suits, b_suits = (each or broad * product.itemsize % LINE_BYTES == 0 for each in product.k_last)
        if b_suits:
            yield tall, broad, warps, efficiency, False
        if a_suits and product.itemsize <= 2:
            share = efficiency if warps > 4 else _LONE_FLIPPED_WARPGROUP
            yield broad, tall, warps, share / _FLIPPED_SLOWDOWN, True


def _stages(rows: int, columns: int, step_bytes: int, machine: Machine, wide: bool) -> int:
    stage_bytes = (rows + columns) * step_bytes
    if not wide:
        return min(machine.shared_bytes // stage_bytes, 3 if rows * columns > 64 * 64 else _ENOUGH_STAGES)
    padded = next_power_of_2(rows), next_power_of_2(columns)
    # The copy engine stores the result, if that leaves enough stages.
    outbox = 2 * max(rows * columns, (padded[0] + rows) * columns // 2)
    stages = (machine.shared_bytes - _BARRIER_BYTES - outbox) // stage_bytes
    room = machine.shared_bytes - _EPILOGUE_BYTES
    stages = stages if stages >= _ENOUGH_STAGES else room // stage_bytes
    # Should it refuse a load, the tile comes padded, and the compiler gives up only one stage.
    return min(stages, room // (sum(padded) * step_bytes) + 1, _MOST_STAGES)


def _may_split(product: Product, tiling: Tiling, machine: Machine) -> bool:
    """Parts must be long enough to fill the ring, and their sums smaller than half the inputs."""
    sums = tiling.splits * product.m * product.n * max(4, product.itemsize)
    return (
        not product.in_parts  # which take all the scratch memory that we allow ourselves
        and product.k >= 4 * tiling.depth * tiling.splits
        and tiling.tiles(product) <= 2 * machine.multiprocessors
        and 2 * sums <= (product.m + product.n) * product.k * product.itemsize
    )


def _cycles(product: Product, tiling: Tiling, efficiency: float, machine: Machine) -> float:
    area, step_bytes = tiling.rows * tiling.columns, tiling.depth * product.itemsize
    multiply = area * step_bytes * product.passes / (_PRODUCT_BYTES_A_CYCLE * efficiency)
    if product.in_float64:
        multiply = area * tiling.depth / _FLOAT64_PRODUCTS_A_CYCLE + _FLOAT64_STEP_CYCLES
    fetch = (min(tiling.rows, product.m) + min(tiling.columns, product.n)) * step_bytes / _L2_BYTES_A_CYCLE
    steps = cdiv(product.k, tiling.depth * tiling.splits)
    waves = cdiv(tiling.tiles(product), machine.multiprocessors)
    busy = waves * (steps * max(multiply, fetch) + _TILE_CYCLES + area / 16)
    bandwidth = _MEMORY_BYTES_A_CYCLE * machine.multiprocessors
    # Of one product, as a batch may share its operands.
    reading = (product.m / product.overlap + product.n) * product.k * product.itemsize / bandwidth
    joining = LAUNCH_CYCLES + 8 * product.batch * product.m * product.n * tiling.splits / bandwidth
    # The smaller of the two still counts for a little, as they never overlap perfectly.
    return max(busy, reading) + 0.2 * min(busy, reading) + joining * (tiling.splits > 1)
