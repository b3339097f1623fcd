"""The tile IR: SSA values, structured control flow and source positions."""

from ptxtile.ir import ops, types
from ptxtile.ir.builder import Builder
from ptxtile.ir.config import LaunchConfig
from ptxtile.ir.nodes import Block, Effect, Function, IllFormed, Kind, Op, Shape, Space, Stage, Value

__all__ = [
    "Block",
    "Builder",
    "Effect",
    "Function",
    "IllFormed",
    "Kind",
    "LaunchConfig",
    "Op",
    "Shape",
    "Space",
    "Stage",
    "Value",
    "ops",
    "types",
]
