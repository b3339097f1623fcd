"""Tile sizes for a convolution."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

import attrs

from ptxkernels.gemm import tiling
from ptxkernels.plans import Machine

_GATHER_SLOWDOWN: Final = 1.3


@attrs.frozen
class Layer:
    images: int
    area: int  # of one image of the result
    filters: int
    taps: int
    channels: int
    itemsize: int
    channels_last: bool  # of the result


def choose(layer: Layer, machine: Machine) -> tuple[tiling.Tiling, bool]:
    """The tiles, and whether each runs across images."""
    tiles, across_images, _ = min(candidates(layer, machine), key=lambda each: each[2])
    return tiles, across_images


def candidates(layer: Layer, machine: Machine) -> Iterator[tuple[tiling.Tiling, bool, float]]:
    """Those of the product that the layer amounts to, with K whole."""
    sizes = (layer.filters, layer.taps * layer.channels, layer.itemsize, 3 if layer.itemsize == 4 else 1)
    for tiles, cycles in tiling.candidates(tiling.Product(1, layer.images * layer.area, *sizes), machine):
        if tiles.splits == 1:
            # A shorter ring lets programs share a multiprocessor, and hide each other's ends.
            yield attrs.evolve(tiles, stages=min(tiles.stages, 4)), False, cycles * _GATHER_SLOWDOWN
    if machine.warpgroups and layer.channels_last and layer.itemsize <= 2 and layer.images >= 32:
        for tiles, cycles in tiling.candidates(tiling.Product(layer.area, layer.images, *sizes), machine):
            if tiles.splits == 1 and tiles.rows >= 64 and layer.channels % tiles.depth == 0:
                yield tiles, True, cycles
