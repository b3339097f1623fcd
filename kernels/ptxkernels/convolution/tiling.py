"""Tile sizes for a convolution."""

from __future__ import annotations

import attrs

from ptxkernels.gemm import tiling
from ptxkernels.plans import Machine


def choose(product: tiling.Product, machine: Machine) -> tiling.Tiling:
    """Those of the product that it amounts to, but with K whole, and rings that let programs overlap."""
    whole = (each for each in tiling.candidates(product, machine) if each[0].splits == 1)
    best = min(whole, key=lambda each: each[1])[0]
    return attrs.evolve(best, stages=min(best.stages, 4))
