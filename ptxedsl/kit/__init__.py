"""Helpers for Hopper kernels that are written by hand. Each is made of plain builder calls."""

from ptxedsl.kit.fragments import fragment_coordinates
from ptxedsl.kit.layouts import TileLayout
from ptxedsl.kit.pipelines import Pipeline
from ptxedsl.kit.tensor_cores import store_accumulator, wgmma
from ptxedsl.kit.threads import elect, thread_index, warpgroup_index
from ptxedsl.kit.tiles import SharedTile, shared_tile, shared_tiles
from ptxedsl.kit.tma import TensorMapParameter, tensor_map_parameter
from ptxedsl.mbarriers import RingCursor, wait_for_phase

__all__ = [
    "Pipeline",
    "RingCursor",
    "SharedTile",
    "TensorMapParameter",
    "TileLayout",
    "elect",
    "fragment_coordinates",
    "shared_tile",
    "shared_tiles",
    "store_accumulator",
    "tensor_map_parameter",
    "thread_index",
    "wait_for_phase",
    "warpgroup_index",
    "wgmma",
]
