"""Chooses a convolution's tiles, from those of the product that it amounts to."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

import attrs

from ptxkernels.gemm import tiling
from ptxkernels.plans import Machine

_GATHER_SLOWDOWN: Final = 1.3
_BORDERED_SLOWDOWN: Final = 1.15  # its stores skip the border, and so are narrow
_COPIED_BYTES_A_CYCLE: Final = 6  # by one multiprocessor, which reads and writes each


@attrs.frozen
class Layer:
    images: int
    area: int  # of one image of the result
    bordered_area: int | None  # of one image with its padding written out, if the stride allows that
    filters: int
    taps: int
    channels: int
    itemsize: int
    channels_last: bool  # of the result
    is_ready: bool  # whether x can be read without a copy


def choose(layer: Layer, machine: Machine) -> tuple[tiling.Tiling, str]:
    """The tiles, and which of the kernel's kinds of ROWS they have."""
    tiles, rows, _ = min(_candidates(layer, machine), key=lambda each: each[2])
    return tiles, rows


def _candidates(layer: Layer, machine: Machine) -> Iterator[tuple[tiling.Tiling, str, float]]:
    def of_product(batch: int, rows: int, is_fetched: bool) -> Iterator[tuple[tiling.Tiling, float]]:
        inner, passes = layer.taps * layer.channels, 3 if layer.itemsize == 4 else 1
        sizes = (batch, rows, layer.filters, inner, layer.itemsize, passes)
        k_last = (True, True) if is_fetched else None
        product = tiling.Product(*sizes, in_float64=layer.itemsize == 8, overlap=layer.taps, k_last=k_last)
        return (each for each in tiling.candidates(product, machine) if each[0].splits == 1)

    def fetchable(batch: int, rows: int) -> Iterator[tuple[tiling.Tiling, float]]:
        for tiles, cycles in of_product(batch, rows, is_fetched=True):
            if tiles.rows >= 64 and layer.channels % tiles.depth == 0:
                # The copy engine takes longer over a row that is masked off than over one that it reads.
                yield tiles, cycles * (1 + -layer.filters % tiles.columns / tiles.columns / 2)

    for tiles, cycles in of_product(1, layer.images * layer.area, is_fetched=False):
        if tiles.rows <= 128 or tiles.columns <= 64:  # it is rows that cost a gather its time
            yield _for_gathering(tiles, layer), "pixels", cycles * _GATHER_SLOWDOWN
    if not machine.warpgroups or layer.itemsize > 2:
        return
    if layer.channels_last and layer.images >= 32:
        for tiles, cycles in fetchable(layer.area, layer.images):
            yield tiles, "images", cycles * (1 + -layer.images % tiles.rows / layer.images / 2)
    if layer.bordered_area:
        places = layer.images * layer.bordered_area
        size = places * layer.channels * layer.itemsize
        copying = tiling.LAUNCH_CYCLES + size / (_COPIED_BYTES_A_CYCLE * machine.multiprocessors)
        yield from (
            (tiles, "bordered", cycles * _BORDERED_SLOWDOWN + copying * layer.is_ready)
            for tiles, cycles in fetchable(1, places)
        )


def _for_gathering(tiles: tiling.Tiling, layer: Layer) -> tiling.Tiling:
    """Small enough that programs share a multiprocessor, and hide each other's waits."""
    if layer.channels * layer.itemsize < 16:  # each pixel is a copy, with registers for its address
        return attrs.evolve(tiles, depth=max(32, tiles.depth // 2), stages=min(tiles.stages, 4))
    if tiles.rows * tiles.columns <= 128 * 128 and layer.itemsize <= 2:
        return attrs.evolve(tiles, warps=4, stages=3) if tiles.rows <= 128 else attrs.evolve(tiles, stages=3)
    return attrs.evolve(tiles, stages=min(tiles.stages, 4))
