"""The tile IR: SSA values, structured control flow and source positions."""

from ptxtile.ir import ops, types
from ptxtile.ir.builder import Builder
from ptxtile.ir.nodes import Block, Effect, Function, Kind, Op, Shape, Value

__all__ = ["Block", "Builder", "Effect", "Function", "Kind", "Op", "Shape", "Value", "ops", "types"]
