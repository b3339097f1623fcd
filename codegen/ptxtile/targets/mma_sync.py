"""Dots by mma.sync, and by multiply-adds where no tensor core can do them. Both work on registers."""

from __future__ import annotations

from typing import Final

from ptxtile.ir import Op, types
from ptxtile.ir.types import Element, Family
from ptxtile.layouts.matrix import OperandLayouts, operand_layouts
from ptxtile.layouts.registers import Layout
from ptxtile.targets.capabilities import Capabilities
from ptxtile.targets.matrix import MatrixInstruction

# As ptxas asks for them.
_FEWEST_REGISTERS: Final = 28
_FEWEST_REGISTERS_FOR_TALL_FLOAT64: Final = 64


class MmaSync(MatrixInstruction):
    name = "mma.sync"

    def accepts(self, dot: Op, target: Capabilities, warps: int, is_only_dot: bool) -> bool:
        element = self.operand_type(dot.operands[0].element)
        if element is types.float32 and dot["precision"] == "ieee":
            return False
        return target.wide_mma or element is types.float16

    def operand_type(self, element: Element) -> Element:
        return types.float16 if element.family is Family.FLOAT8 else element

    def operand_layouts(self, dot: Op, accumulator: Layout) -> OperandLayouts:
        a, b = dot.operands[:2]
        return operand_layouts(accumulator, a.shape, b.shape, max(1, 4 // a.element.bytes))

    def fewest_registers(self, dot: Op, warps: int, target: Capabilities) -> int:
        is_tall = dot.result.element is types.float64 and target.tall_float64_mma
        return _FEWEST_REGISTERS_FOR_TALL_FLOAT64 if is_tall else _FEWEST_REGISTERS


class MultiplyAdd(MatrixInstruction):
    name = "multiply-adds"
    uses_tensor_cores = False

    def accepts(self, dot: Op, target: Capabilities, warps: int, is_only_dot: bool) -> bool:
        return True

    def operand_type(self, element: Element) -> Element:
        return types.float32 if element.is_float and element.bits < 32 else element

    def operand_layouts(self, dot: Op, accumulator: Layout) -> OperandLayouts:
        return operand_layouts(accumulator, dot.operands[0].shape, dot.operands[1].shape, None)


MMA_SYNC: Final = MmaSync()
MULTIPLY_ADD: Final = MultiplyAdd()
