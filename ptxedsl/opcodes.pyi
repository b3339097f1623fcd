# Generated from the instruction table by `python -m tools.dev.generate`. Do not edit.
# fmt: off
# ruff: noqa
# mypy: ignore-errors
from collections.abc import Sequence
from typing import Any, Literal as L, TypeAlias, overload

from ptxedsl.chains import Chain, Chains
from ptxedsl.operands import (
    Address, Arguments, CallPrototype, Coordinates, Element, FloatLiteral, Guard, Label, Minus, Not, Offset,
    Pair, Part, Register as R, Signature, Sink, SpecialRegister, TargetList, Variable, VectorRegister,
)

_s16_0: TypeAlias = R[L["b16", "u16", "s16"]] | Part
_s16_1: TypeAlias = R[L["b16", "u16", "s16"]] | int | Part | Offset
_s32_2: TypeAlias = R[L["b32", "u32", "s32", "f16x2"]] | Part
_s32_3: TypeAlias = R[L["b32", "u32", "s32", "f16x2"]] | int | Part | Offset
_s64_4: TypeAlias = R[L["b64", "u64", "s64"]] | Part
_s64_5: TypeAlias = R[L["b64", "u64", "s64"]] | int | Part | Offset
_f32_6: TypeAlias = R[L["b32", "f32"]] | Part
_f32_7: TypeAlias = R[L["b32", "f32"]] | float | FloatLiteral | Part | Offset
_f16_8: TypeAlias = R[L["b16", "f16"]] | Part
_f16_9: TypeAlias = R[L["b16", "f16"]] | Part | Offset
_f16x2_10: TypeAlias = R[L["b32", "f16x2"]] | Part
_f16x2_11: TypeAlias = R[L["b32", "f16x2"]] | Part | Offset
_f64_12: TypeAlias = R[L["b64", "f64"]] | Part
_f64_13: TypeAlias = R[L["b64", "f64"]] | float | FloatLiteral | Part | Offset
_bf16_14: TypeAlias = R[L["b16"]] | Part
_bf16_15: TypeAlias = R[L["b16"]] | Part | Offset
_bf16x2_16: TypeAlias = R[L["b32"]] | Part
_bf16x2_17: TypeAlias = R[L["b32"]] | Part | Offset
_b32_18: TypeAlias = R[L["b32", "u32", "s32", "f32", "f16x2"]] | Part
_bf16_19: TypeAlias = R[L["b16", "u16", "s16"]] | Part | Offset
_f32x2_20: TypeAlias = R[L["b64"]] | Part
_f32x2_21: TypeAlias = R[L["b64"]] | Part | Offset
_u32_22: TypeAlias = int
_pred_23: TypeAlias = R[L["pred"]] | Part
_pred_24: TypeAlias = R[L["pred"]] | int | Part | Not | Offset
_b16_25: TypeAlias = R[L["b16", "u16", "s16", "f16"]] | Part
_b16_26: TypeAlias = R[L["b16", "u16", "s16", "f16"]] | int | Part | Offset
_b32_27: TypeAlias = R[L["b32", "u32", "s32", "f32", "f16x2"]] | int | float | FloatLiteral | Part | Offset
_b64_28: TypeAlias = R[L["b64", "u64", "s64", "f64"]] | Part
_b64_29: TypeAlias = R[L["b64", "u64", "s64", "f64"]] | int | float | FloatLiteral | Part | Offset
_address_30: TypeAlias = R[L["b64", "u64", "s64"]] | Address | Variable | Element
_b32_31: TypeAlias = R[L["b32", "u32", "s32", "f32", "f16x2"]] | Part | Sink
_address_32: TypeAlias = R[L["b8", "b16", "b64", "u8", "u16", "u64", "s8", "s16", "s64"]] | Address | Variable | Element
_b64_33: TypeAlias = R[L["b64", "u64", "s64", "f64"]] | Part | Sink
_u32_34: TypeAlias = R[L["b32", "u32", "s32", "f16x2"]] | Part | Sink
_u64_35: TypeAlias = R[L["b64", "u64", "s64"]] | Part | Sink
_f32_36: TypeAlias = R[L["b32", "f32"]] | Part | Sink
_f64_37: TypeAlias = R[L["b64", "f64"]] | Part | Sink
_f32_38: TypeAlias = Sequence[R[L["b32", "f32"]] | Part | Sink] | VectorRegister
_f32_39: TypeAlias = Sequence[R[L["b32", "f32"]] | float | FloatLiteral | Part | Offset] | VectorRegister
_f16_40: TypeAlias = R[L["b16", "f16"]] | Part | Sink
_f16x2_41: TypeAlias = R[L["b32", "f16x2"]] | Part | Sink
_bf16_42: TypeAlias = R[L["b16"]] | Part | Sink
_bf16x2_43: TypeAlias = R[L["b32"]] | Part | Sink
_f16_44: TypeAlias = Sequence[R[L["b16", "f16"]] | Part | Sink] | VectorRegister
_f16_45: TypeAlias = Sequence[R[L["b16", "f16"]] | Part | Offset] | VectorRegister
_f16x2_46: TypeAlias = Sequence[R[L["b32", "f16x2"]] | Part | Sink] | VectorRegister
_f16x2_47: TypeAlias = Sequence[R[L["b32", "f16x2"]] | Part | Offset] | VectorRegister
_bf16_48: TypeAlias = Sequence[R[L["b16"]] | Part | Sink] | VectorRegister
_bf16_49: TypeAlias = Sequence[R[L["b16"]] | Part | Offset] | VectorRegister
_bf16x2_50: TypeAlias = Sequence[R[L["b32"]] | Part | Sink] | VectorRegister
_bf16x2_51: TypeAlias = Sequence[R[L["b32"]] | Part | Offset] | VectorRegister
_b128_52: TypeAlias = R[L["b128"]] | Part | Sink
_b128_53: TypeAlias = R[L["b128"]] | int | Part | Offset
_b16_54: TypeAlias = R[L["b16", "u16", "s16", "f16"]] | Part | Sink
_u32_55: TypeAlias = R[L["b32", "u32", "s32"]] | int | Part | Offset
_u32_56: TypeAlias = R[L["b32", "u32", "s32"]] | Part
_u64_57: TypeAlias = R[L["b32", "b64", "u32", "u64", "s32", "s64"]] | Part | Offset
_address_58: TypeAlias = R[L["b32", "b64", "u32", "u64", "s32", "s64"]] | Address | Variable | Element
_b32_59: TypeAlias = Sequence[R[L["b32", "u32", "s32", "f32", "f16x2"]] | Part | Sink] | VectorRegister
_pred_60: TypeAlias = R[L["pred"]] | Part | Not | Offset
_address_61: TypeAlias = R[L["b8", "b16", "b32", "b64", "u8", "u16", "u32", "u64", "s8", "s16", "s32", "s64"]] | Address | Variable | Element
_u16_62: TypeAlias = Sequence[R[L["b16", "u16", "s16"]] | int | Part | Offset] | VectorRegister
_address_63: TypeAlias = R[L["b8", "b16", "b32", "b64", "u8", "u16", "u32", "u64", "s8", "s16", "s32", "s64", "f16x2"]] | Address | Variable | Element
_u8_64: TypeAlias = R[L["b8", "b16", "b32", "b64", "b128", "u8", "u16", "u32", "u64", "s8", "s16", "s32", "s64", "f16x2"]] | Part
_u8_65: TypeAlias = R[L["b8", "b16", "b32", "b64", "b128", "u8", "u16", "u32", "u64", "s8", "s16", "s32", "s64", "f16x2"]] | int | Part | SpecialRegister | Offset
_u16_66: TypeAlias = R[L["b16", "b32", "b64", "b128", "u16", "u32", "u64", "s16", "s32", "s64", "f16x2"]] | int | Part | SpecialRegister | Offset
_u32_67: TypeAlias = R[L["b32", "b64", "b128", "u32", "u64", "s32", "s64", "f16x2"]] | int | Part | SpecialRegister | Offset
_u64_68: TypeAlias = R[L["b64", "b128", "u64", "s64"]] | int | Part | SpecialRegister | Offset
_u16_69: TypeAlias = R[L["b16", "b32", "b64", "b128", "u16", "u32", "u64", "s16", "s32", "s64", "f16x2"]] | Part
_u32_70: TypeAlias = R[L["b32", "b64", "b128", "u32", "u64", "s32", "s64", "f16x2"]] | Part
_u64_71: TypeAlias = R[L["b64", "b128", "u64", "s64"]] | Part
_f16_72: TypeAlias = R[L["b16", "b32", "b64", "b128", "f16"]] | Part
_f16_73: TypeAlias = R[L["b16", "b32", "b64", "b128", "f16"]] | Part | Offset
_f32_74: TypeAlias = R[L["b32", "b64", "b128", "f32"]] | Part
_f32_75: TypeAlias = R[L["b32", "b64", "b128", "f32"]] | float | FloatLiteral | Part | Offset
_f64_76: TypeAlias = R[L["b64", "b128", "f64"]] | Part
_f64_77: TypeAlias = R[L["b64", "b128", "f64"]] | float | FloatLiteral | Part | Offset
_u8_78: TypeAlias = R[L["b8", "b16", "b32", "b64", "b128", "u8", "u16", "u32", "u64", "s8", "s16", "s32", "s64", "f16x2"]] | int | Part | Offset
_u16_79: TypeAlias = R[L["b16", "b32", "b64", "b128", "u16", "u32", "u64", "s16", "s32", "s64", "f16x2"]] | int | Part | Offset
_u32_80: TypeAlias = R[L["b32", "b64", "b128", "u32", "u64", "s32", "s64", "f16x2"]] | int | Part | Offset
_u64_81: TypeAlias = R[L["b64", "b128", "u64", "s64"]] | int | Part | Offset
_u8_82: TypeAlias = R[L["b8", "u8", "s8"]] | int | Part | Offset
_f16x2_83: TypeAlias = R[L["b32", "b64", "b128", "f16x2"]] | Part
_e2m1x2_84: TypeAlias = R[L["b8"]] | Part | Offset
_e2m1x2_85: TypeAlias = R[L["b8"]] | Part
_b32_86: TypeAlias = R[L["b32", "u32", "s32", "f32", "f16x2"]] | Part | Offset
_u8_87: TypeAlias = R[L["b8", "u8", "s8"]] | Part
_b32_88: TypeAlias = R[L["b32", "b64", "b128", "u32", "u64", "s32", "s64", "f32", "f64", "f16x2"]] | int | float | FloatLiteral | Part | Offset
_u64_89: TypeAlias = R[L["b64", "u64", "s64"]] | int | Part | Variable | Element | Signature | Offset
_b32_90: TypeAlias = R[L["b32", "u32", "s32"]] | Part | Sink | Pair | tuple[Any, Any]
_u32_91: TypeAlias = R[L["b32", "u32", "s32", "f16x2"]] | int | Part | Variable | Element | Signature | Offset
_u64_92: TypeAlias = R[L["b32", "b64", "u32", "u64", "s32", "s64"]] | int | Part | Offset
_b8_93: TypeAlias = Sequence[R[L["b8", "b16", "b32", "b64", "b128", "u8", "u16", "u32", "u64", "s8", "s16", "s32", "s64", "f16", "f32", "f64", "f16x2"]] | Part | Sink] | VectorRegister
_u8_94: TypeAlias = Sequence[R[L["b8", "b16", "b32", "b64", "b128", "u8", "u16", "u32", "u64", "s8", "s16", "s32", "s64", "f16x2"]] | Part | Sink] | VectorRegister
_b16_95: TypeAlias = Sequence[R[L["b16", "b32", "b64", "b128", "u16", "u32", "u64", "s16", "s32", "s64", "f16", "f32", "f64", "f16x2"]] | Part | Sink] | VectorRegister
_b32_96: TypeAlias = Sequence[R[L["b32", "b64", "b128", "u32", "u64", "s32", "s64", "f32", "f64", "f16x2"]] | Part | Sink] | VectorRegister
_b64_97: TypeAlias = Sequence[R[L["b64", "b128", "u64", "s64", "f64"]] | Part | Sink] | VectorRegister
_u16_98: TypeAlias = Sequence[R[L["b16", "b32", "b64", "b128", "u16", "u32", "u64", "s16", "s32", "s64", "f16x2"]] | Part | Sink] | VectorRegister
_u32_99: TypeAlias = Sequence[R[L["b32", "b64", "b128", "u32", "u64", "s32", "s64", "f16x2"]] | Part | Sink] | VectorRegister
_u64_100: TypeAlias = Sequence[R[L["b64", "b128", "u64", "s64"]] | Part | Sink] | VectorRegister
_f32_101: TypeAlias = Sequence[R[L["b32", "b64", "b128", "f32"]] | Part | Sink] | VectorRegister
_f64_102: TypeAlias = Sequence[R[L["b64", "b128", "f64"]] | Part | Sink] | VectorRegister
_b8_103: TypeAlias = R[L["b8", "b16", "b32", "b64", "b128", "u8", "u16", "u32", "u64", "s8", "s16", "s32", "s64", "f16", "f32", "f64", "f16x2"]] | Part
_b16_104: TypeAlias = R[L["b16", "b32", "b64", "b128", "u16", "u32", "u64", "s16", "s32", "s64", "f16", "f32", "f64", "f16x2"]] | Part
_b32_105: TypeAlias = R[L["b32", "b64", "b128", "u32", "u64", "s32", "s64", "f32", "f64", "f16x2"]] | Part
_b64_106: TypeAlias = R[L["b64", "b128", "u64", "s64", "f64"]] | Part
_b128_107: TypeAlias = R[L["b128"]] | Part
_b32_108: TypeAlias = R[L["b32", "u32", "s32", "f32", "f16x2"]] | Part | Sink | Pair | tuple[Any, Any]
_b64_109: TypeAlias = Sink
_f64_110: TypeAlias = Sequence[R[L["b64", "f64"]] | Part | Sink] | VectorRegister
_f64_111: TypeAlias = Sequence[R[L["b64", "f64"]] | float | FloatLiteral | Part | Offset] | VectorRegister
_b32_112: TypeAlias = Sequence[R[L["b32", "u32", "s32", "f32", "f16x2"]] | int | Part | Offset] | VectorRegister
_s32_113: TypeAlias = Sequence[R[L["b32", "u32", "s32"]] | Part | Sink] | VectorRegister
_s32_114: TypeAlias = Sequence[R[L["b32", "u32", "s32"]] | int | Part | Offset] | VectorRegister
_f32_115: TypeAlias = Sequence[R[L["b32", "u32", "s32", "f32", "f16x2"]] | float | FloatLiteral | Part | Offset] | VectorRegister
_bf16x2_116: TypeAlias = Sequence[R[L["b32", "u32", "s32", "f32", "f16x2"]] | Part | Offset] | VectorRegister
_pred_117: TypeAlias = R[L["pred"]] | int | Part | Not | SpecialRegister | Variable | Element | Signature | Offset
_b16_118: TypeAlias = R[L["b16", "u16", "s16", "f16"]] | int | Part | SpecialRegister | Variable | Element | Signature | Offset
_b8_119: TypeAlias = Sequence[R[L["b8", "u8", "s8"]] | int | Part | Offset] | VectorRegister
_b8_120: TypeAlias = Sequence[R[L["b8", "u8", "s8"]] | Part | Sink] | VectorRegister
_b32_121: TypeAlias = R[L["b32", "u32", "s32", "f32", "f16x2"]] | int | float | FloatLiteral | Part | SpecialRegister | Variable | Element | Signature | Offset
_b16_122: TypeAlias = Sequence[R[L["b16", "u16", "s16", "f16"]] | int | Part | Offset] | VectorRegister
_b16_123: TypeAlias = Sequence[R[L["b16", "u16", "s16", "f16"]] | Part | Sink] | VectorRegister
_b64_124: TypeAlias = R[L["b64", "u64", "s64", "f64"]] | int | float | FloatLiteral | Part | SpecialRegister | Variable | Element | Signature | Offset
_b128_125: TypeAlias = R[L["b128"]] | int | Part | SpecialRegister | Variable | Element | Signature | Offset
_b64_126: TypeAlias = Sequence[R[L["b64", "u64", "s64", "f64"]] | int | Part | Offset] | VectorRegister
_b64_127: TypeAlias = Sequence[R[L["b64", "u64", "s64", "f64"]] | Part | Sink] | VectorRegister
_u16_128: TypeAlias = R[L["b16", "u16", "s16"]] | int | Part | SpecialRegister | Variable | Element | Signature | Offset
_u32_129: TypeAlias = R[L["b32", "u32", "s32", "f16x2"]] | int | Part | SpecialRegister | Variable | Element | Signature | Offset
_u64_130: TypeAlias = R[L["b64", "u64", "s64"]] | int | Part | SpecialRegister | Variable | Element | Signature | Offset
_f32_131: TypeAlias = R[L["b32", "f32"]] | float | FloatLiteral | Part | SpecialRegister | Variable | Element | Signature | Offset
_f64_132: TypeAlias = R[L["b64", "f64"]] | float | FloatLiteral | Part | SpecialRegister | Variable | Element | Signature | Offset
_b16_133: TypeAlias = Sequence[R[L["b16", "u16", "s16", "f16"]] | int | Part | SpecialRegister | Offset] | VectorRegister | SpecialRegister
_b32_134: TypeAlias = Sequence[R[L["b32", "u32", "s32", "f32", "f16x2"]] | int | float | FloatLiteral | Part | SpecialRegister | Offset] | VectorRegister | SpecialRegister
_b64_135: TypeAlias = Sequence[R[L["b64", "u64", "s64", "f64"]] | int | float | FloatLiteral | Part | SpecialRegister | Offset] | VectorRegister | SpecialRegister
_u16_136: TypeAlias = Sequence[R[L["b16", "u16", "s16"]] | Part | Sink] | VectorRegister
_u16_137: TypeAlias = Sequence[R[L["b16", "u16", "s16"]] | int | Part | SpecialRegister | Offset] | VectorRegister | SpecialRegister
_u32_138: TypeAlias = Sequence[R[L["b32", "u32", "s32", "f16x2"]] | Part | Sink] | VectorRegister
_u32_139: TypeAlias = Sequence[R[L["b32", "u32", "s32", "f16x2"]] | int | Part | SpecialRegister | Offset] | VectorRegister | SpecialRegister
_u64_140: TypeAlias = Sequence[R[L["b64", "u64", "s64"]] | Part | Sink] | VectorRegister
_u64_141: TypeAlias = Sequence[R[L["b64", "u64", "s64"]] | int | Part | SpecialRegister | Offset] | VectorRegister | SpecialRegister
_f32_142: TypeAlias = Sequence[R[L["b32", "f32"]] | float | FloatLiteral | Part | SpecialRegister | Offset] | VectorRegister | SpecialRegister
_f64_143: TypeAlias = Sequence[R[L["b64", "f64"]] | float | FloatLiteral | Part | SpecialRegister | Offset] | VectorRegister | SpecialRegister
_e5m2_144: TypeAlias = Sequence[R[L["b8"]] | Part | Sink] | VectorRegister
_e5m2_145: TypeAlias = Sequence[R[L["b8"]] | Part | Offset] | VectorRegister
_pred_146: TypeAlias = R[L["pred"]] | Part | Sink | Pair | tuple[Any, Any]
_b32_147: TypeAlias = R[L["b32", "u32", "s32", "f32", "f16x2"]] | Part | Pair | tuple[Any, Any]
_b8_148: TypeAlias = Sequence[R[L["b8", "b16", "b32", "b64", "b128", "u8", "u16", "u32", "u64", "s8", "s16", "s32", "s64", "f16", "f32", "f64", "f16x2"]] | int | Part | Offset] | VectorRegister
_u8_149: TypeAlias = Sequence[R[L["b8", "b16", "b32", "b64", "b128", "u8", "u16", "u32", "u64", "s8", "s16", "s32", "s64", "f16x2"]] | int | Part | Offset] | VectorRegister
_b16_150: TypeAlias = Sequence[R[L["b16", "b32", "b64", "b128", "u16", "u32", "u64", "s16", "s32", "s64", "f16", "f32", "f64", "f16x2"]] | int | Part | Offset] | VectorRegister
_b32_151: TypeAlias = Sequence[R[L["b32", "b64", "b128", "u32", "u64", "s32", "s64", "f32", "f64", "f16x2"]] | int | float | FloatLiteral | Part | Offset] | VectorRegister
_b64_152: TypeAlias = Sequence[R[L["b64", "b128", "u64", "s64", "f64"]] | int | float | FloatLiteral | Part | Offset] | VectorRegister
_u16_153: TypeAlias = Sequence[R[L["b16", "b32", "b64", "b128", "u16", "u32", "u64", "s16", "s32", "s64", "f16x2"]] | int | Part | Offset] | VectorRegister
_u32_154: TypeAlias = Sequence[R[L["b32", "b64", "b128", "u32", "u64", "s32", "s64", "f16x2"]] | int | Part | Offset] | VectorRegister
_u64_155: TypeAlias = Sequence[R[L["b64", "b128", "u64", "s64"]] | int | Part | Offset] | VectorRegister
_f32_156: TypeAlias = Sequence[R[L["b32", "b64", "b128", "f32"]] | float | FloatLiteral | Part | Offset] | VectorRegister
_f64_157: TypeAlias = Sequence[R[L["b64", "b128", "f64"]] | float | FloatLiteral | Part | Offset] | VectorRegister
_b8_158: TypeAlias = R[L["b8", "b16", "b32", "b64", "b128", "u8", "u16", "u32", "u64", "s8", "s16", "s32", "s64", "f16", "f32", "f64", "f16x2"]] | int | Part | Offset
_b16_159: TypeAlias = R[L["b16", "b32", "b64", "b128", "u16", "u32", "u64", "s16", "s32", "s64", "f16", "f32", "f64", "f16x2"]] | int | Part | Offset
_b64_160: TypeAlias = R[L["b64", "b128", "u64", "s64", "f64"]] | int | float | FloatLiteral | Part | Offset
_b32_161: TypeAlias = Sequence[R[L["b32", "u32", "s32", "f32", "f16x2"]] | int | float | FloatLiteral | Part | Offset] | VectorRegister
_u32_162: TypeAlias = Sequence[R[L["b32", "u32", "s32", "f16x2"]] | int | Part | Offset] | VectorRegister
_b64_163: TypeAlias = Sequence[R[L["b64", "u64", "s64", "f64"]] | int | float | FloatLiteral | Part | Offset] | VectorRegister
_u64_164: TypeAlias = Sequence[R[L["b64", "u64", "s64"]] | int | Part | Offset] | VectorRegister
_u64_165: TypeAlias = R[L["b64", "u32", "u64", "s32", "s64"]] | int | Part | Offset
_u32_166: TypeAlias = R[L["b32", "u32", "s32", "f16x2"]] | Part | Offset
_u64_167: TypeAlias = R[L["b64", "u64", "s64"]] | Part | Offset
_address_168: TypeAlias = R[L["b64", "u64", "s64"]] | Address | Variable
_address_169: TypeAlias = R[L["b32", "u32", "s32", "f16x2"]] | Address | Variable
_address_170: TypeAlias = R[L["b32"]] | Address | Variable
_u32_171: TypeAlias = Sequence[R[L["b32", "u32", "s32", "f16x2"]] | Part | Sink] | VectorRegister | Pair | tuple[Any, Any]
_f16_172: TypeAlias = Sequence[R[L["b16", "f16"]] | Part | Sink] | VectorRegister | Pair | tuple[Any, Any]
_f32_173: TypeAlias = Sequence[R[L["b32", "f32"]] | Part | Sink] | VectorRegister | Pair | tuple[Any, Any]
_f16x2_174: TypeAlias = Sequence[R[L["b32", "f16x2"]] | Part | Sink] | VectorRegister | Pair | tuple[Any, Any]
_u32_175: TypeAlias = R[L["b32", "u32", "s32", "f16x2"]] | int | Part | Minus | Offset
_u32_176: TypeAlias = R[L["b32", "u32", "s32"]] | Part | Offset

class _0(Chain):
    def __call__(self, a: _s16_1, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _1(Chain):
    def __call__(self, a: _s32_3, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _2(Chain):
    def __call__(self, a: _s64_5, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _3(Chain):
    def __call__(self, a: _f32_7, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _4(Chain):
    def __call__(self, a: _f16_9, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _5(Chain):
    def __call__(self, a: _f16x2_11, /, *, out: _f16x2_10 | None = ..., when: Guard | None = ...) -> R[L["f16x2"]]: ...
class _6(Chain): f32: _3; f16: _4; f16x2: _5
class _7(Chain):
    def __call__(self, a: _f64_13, /, *, out: _f64_12 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _8(Chain):
    def __call__(self, a: _bf16_15, /, *, out: _bf16_14 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _9(Chain):
    def __call__(self, a: _bf16x2_17, /, *, out: _bf16x2_16 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _10(Chain): s16: _0; s32: _1; s64: _2; ftz: _6; f32: _3; f64: _7; f16: _4; f16x2: _5; bf16: _8; bf16x2: _9
class _11(Chain):
    def __call__(self, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _12(Chain): b32: _11
class _13(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _14(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _15(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _16(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _17(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _18(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _19(Chain):
    def __call__(self, a: _f16_9, c: _f32_7, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _20(Chain):
    def __call__(self, a: _bf16_19, c: _f32_7, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _21(Chain):
    f16: _19; bf16: _20
    def __call__(self, a: _f32_7, b: _f32_7, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _22(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _23(Chain):
    def __call__(self, a: _f16x2_11, b: _f16x2_11, /, *, out: _f16x2_10 | None = ..., when: Guard | None = ...) -> R[L["f16x2"]]: ...
class _24(Chain): u16: _13; u32: _14; u64: _15; s16: _16; s32: _17; s64: _18; f32: _21; f16: _22; f16x2: _23
class _25(Chain):
    def __call__(self, a: _f16x2_11, b: _f16x2_11, /, *, out: _f16x2_10 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _26(Chain): u32: _14; s32: _17; u64: _15; s64: _18
class _27(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _28(Chain): f32: _27; f16: _22; f16x2: _23
class _29(Chain):
    def __call__(self, a: _f32x2_21, b: _f32x2_21, /, *, out: _f32x2_20 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _30(Chain): sat: _28; f32: _27; f16: _22; f16x2: _23; f32x2: _29
class _31(Chain): f32: _21; f16: _22; f16x2: _23
class _32(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, /, *, out: _f64_12 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _33(Chain):
    def __call__(self, a: _bf16_15, b: _bf16_15, /, *, out: _bf16_14 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _34(Chain):
    def __call__(self, a: _bf16x2_17, b: _bf16x2_17, /, *, out: _bf16x2_16 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _35(Chain): ftz: _30; sat: _31; f32: _21; f64: _32; f16: _22; f16x2: _23; bf16: _33; bf16x2: _34; f32x2: _29
class _36(Chain): f32: _27
class _37(Chain): sat: _36; f32: _27; f32x2: _29
class _38(Chain): f32: _21
class _39(Chain): ftz: _37; sat: _38; f32: _21; f64: _32; f32x2: _29
class _40(Chain): sat: _24; u16: _13; u32: _14; u64: _15; s16: _16; s32: _17; s64: _18; u16x2: _25; s16x2: _25; cc: _26; rn: _35; rz: _39; rm: _39; rp: _39; ftz: _30; f32: _21; f64: _32; f16: _22; f16x2: _23; bf16: _33; bf16x2: _34; f32x2: _29
class _41(Chain): cc: _26; u32: _14; s32: _17; u64: _15; s64: _18
class _42(Chain):
    @overload
    def __call__(self, size: _s32_3, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
    @overload
    def __call__(self, size: _s32_3, alignment: _u32_22, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _43(Chain):
    @overload
    def __call__(self, size: _s64_5, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
    @overload
    def __call__(self, size: _s64_5, alignment: _u32_22, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _44(Chain): u32: _42; u64: _43
class _45(Chain):
    def __call__(self, a: _pred_24, b: _pred_24, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _46(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, /, *, out: _b16_25 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _47(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _48(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, /, *, out: _b64_28 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _49(Chain): pred: _45; b16: _46; b32: _47; b64: _48
class _50(Chain):
    def __call__(self, address: _address_30, size: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _51(Chain): L2__evict_normal: _50
class _52(Chain): global_: _51; L2__evict_normal: _50
class _53(Chain):
    def __call__(self, address: _address_32, b: _b32_27, policy: _s64_5, /, *, out: _b32_31 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _54(Chain):
    def __call__(self, address: _address_32, b: _b64_29, policy: _s64_5, /, *, out: _b64_33 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _55(Chain):
    def __call__(self, address: _address_32, b: _s32_3, policy: _s64_5, /, *, out: _u32_34 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _56(Chain):
    def __call__(self, address: _address_32, b: _s64_5, policy: _s64_5, /, *, out: _u64_35 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _57(Chain):
    def __call__(self, address: _address_32, b: _s32_3, policy: _s64_5, /, *, out: _u32_34 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _58(Chain):
    def __call__(self, address: _address_32, b: _s64_5, policy: _s64_5, /, *, out: _u64_35 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _59(Chain):
    def __call__(self, address: _address_32, b: _f32_7, policy: _s64_5, /, *, out: _f32_36 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _60(Chain):
    def __call__(self, address: _address_32, b: _f64_13, policy: _s64_5, /, *, out: _f64_37 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _61(Chain): b32: _53; b64: _54; u32: _55; u64: _56; s32: _57; s64: _58; f32: _59; f64: _60
class _62(Chain):
    def __call__(self, address: _address_32, b: _b32_27, /, *, out: _b32_31 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _63(Chain):
    def __call__(self, address: _address_32, b: _b64_29, /, *, out: _b64_33 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _64(Chain):
    def __call__(self, address: _address_32, b: _s32_3, /, *, out: _u32_34 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _65(Chain):
    def __call__(self, address: _address_32, b: _s64_5, /, *, out: _u64_35 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _66(Chain):
    def __call__(self, address: _address_32, b: _s32_3, /, *, out: _u32_34 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _67(Chain):
    def __call__(self, address: _address_32, b: _s64_5, /, *, out: _u64_35 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _68(Chain):
    def __call__(self, address: _address_32, b: _f32_7, /, *, out: _f32_36 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _69(Chain):
    def __call__(self, address: _address_32, b: _f64_13, /, *, out: _f64_37 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _70(Chain): L2__cache_hint: _61; b32: _62; b64: _63; u32: _64; u64: _65; s32: _66; s64: _67; f32: _68; f64: _69
class _71(Chain):
    def __call__(self, address: _address_32, b: _f32_39, policy: _s64_5, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]]]: ...
class _72(Chain): f32: _71
class _73(Chain):
    def __call__(self, address: _address_32, b: _f32_39, policy: _s64_5, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _74(Chain): f32: _73
class _75(Chain): b32: _53; b64: _54; u32: _55; u64: _56; s32: _57; s64: _58; f32: _59; f64: _60; v2: _72; v4: _74
class _76(Chain):
    def __call__(self, address: _address_32, b: _f16_9, policy: _s64_5, /, *, out: _f16_40 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _77(Chain):
    def __call__(self, address: _address_32, b: _f16x2_11, policy: _s64_5, /, *, out: _f16x2_41 | None = ..., when: Guard | None = ...) -> R[L["f16x2"]]: ...
class _78(Chain):
    def __call__(self, address: _address_32, b: _bf16_15, policy: _s64_5, /, *, out: _bf16_42 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _79(Chain):
    def __call__(self, address: _address_32, b: _bf16x2_17, policy: _s64_5, /, *, out: _bf16x2_43 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _80(Chain):
    def __call__(self, address: _address_32, b: _f16_45, policy: _s64_5, /, *, out: _f16_44 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]]]: ...
class _81(Chain):
    def __call__(self, address: _address_32, b: _f16x2_47, policy: _s64_5, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _82(Chain):
    def __call__(self, address: _address_32, b: _bf16_49, policy: _s64_5, /, *, out: _bf16_48 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]]]: ...
class _83(Chain):
    def __call__(self, address: _address_32, b: _bf16x2_51, policy: _s64_5, /, *, out: _bf16x2_50 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _84(Chain): f16: _80; f16x2: _81; bf16: _82; bf16x2: _83
class _85(Chain):
    def __call__(self, address: _address_32, b: _f16_45, policy: _s64_5, /, *, out: _f16_44 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _86(Chain):
    def __call__(self, address: _address_32, b: _f16x2_47, policy: _s64_5, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]]]: ...
class _87(Chain):
    def __call__(self, address: _address_32, b: _bf16_49, policy: _s64_5, /, *, out: _bf16_48 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]], R[L["b16"]], R[L["b16"]]]: ...
class _88(Chain):
    def __call__(self, address: _address_32, b: _bf16x2_51, policy: _s64_5, /, *, out: _bf16x2_50 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _89(Chain): f16: _85; f16x2: _86; bf16: _87; bf16x2: _88
class _90(Chain):
    def __call__(self, address: _address_32, b: _f16_45, policy: _s64_5, /, *, out: _f16_44 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], ...]: ...
class _91(Chain):
    def __call__(self, address: _address_32, b: _bf16_49, policy: _s64_5, /, *, out: _bf16_48 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], ...]: ...
class _92(Chain): f16: _90; bf16: _91
class _93(Chain): f16: _76; f16x2: _77; bf16: _78; bf16x2: _79; v2: _84; v4: _89; v8: _92
class _94(Chain):
    def __call__(self, address: _address_32, b: _f16_9, /, *, out: _f16_40 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _95(Chain):
    def __call__(self, address: _address_32, b: _f16x2_11, /, *, out: _f16x2_41 | None = ..., when: Guard | None = ...) -> R[L["f16x2"]]: ...
class _96(Chain):
    def __call__(self, address: _address_32, b: _bf16_15, /, *, out: _bf16_42 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _97(Chain):
    def __call__(self, address: _address_32, b: _bf16x2_17, /, *, out: _bf16x2_43 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _98(Chain):
    def __call__(self, address: _address_32, b: _f16_45, /, *, out: _f16_44 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]]]: ...
class _99(Chain):
    def __call__(self, address: _address_32, b: _f16x2_47, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _100(Chain):
    def __call__(self, address: _address_32, b: _bf16_49, /, *, out: _bf16_48 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]]]: ...
class _101(Chain):
    def __call__(self, address: _address_32, b: _bf16x2_51, /, *, out: _bf16x2_50 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _102(Chain): f16: _98; f16x2: _99; bf16: _100; bf16x2: _101
class _103(Chain):
    def __call__(self, address: _address_32, b: _f16_45, /, *, out: _f16_44 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _104(Chain):
    def __call__(self, address: _address_32, b: _f16x2_47, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]]]: ...
class _105(Chain):
    def __call__(self, address: _address_32, b: _bf16_49, /, *, out: _bf16_48 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]], R[L["b16"]], R[L["b16"]]]: ...
class _106(Chain):
    def __call__(self, address: _address_32, b: _bf16x2_51, /, *, out: _bf16x2_50 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _107(Chain): f16: _103; f16x2: _104; bf16: _105; bf16x2: _106
class _108(Chain):
    def __call__(self, address: _address_32, b: _f16_45, /, *, out: _f16_44 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], ...]: ...
class _109(Chain):
    def __call__(self, address: _address_32, b: _bf16_49, /, *, out: _bf16_48 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], ...]: ...
class _110(Chain): f16: _108; bf16: _109
class _111(Chain): L2__cache_hint: _93; f16: _94; f16x2: _95; bf16: _96; bf16x2: _97; v2: _102; v4: _107; v8: _110
class _112(Chain):
    def __call__(self, address: _address_32, b: _f32_39, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]]]: ...
class _113(Chain): f32: _112
class _114(Chain):
    def __call__(self, address: _address_32, b: _f32_39, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _115(Chain): f32: _114
class _116(Chain): L2__cache_hint: _75; b32: _62; b64: _63; u32: _64; u64: _65; s32: _66; s64: _67; f32: _68; f64: _69; noftz: _111; v2: _113; v4: _115
class _117(Chain): v2: _84; v4: _89; v8: _92
class _118(Chain): L2__cache_hint: _117; v2: _102; v4: _107; v8: _110
class _119(Chain): L2__cache_hint: _61; b32: _62; b64: _63; u32: _64; u64: _65; s32: _66; s64: _67; f32: _68; f64: _69; noftz: _118
class _120(Chain):
    def __call__(self, address: _address_32, b: _b128_53, policy: _s64_5, /, *, out: _b128_52 | None = ..., when: Guard | None = ...) -> R[L["b128"]]: ...
class _121(Chain): b32: _53; b64: _54; b128: _120
class _122(Chain):
    def __call__(self, address: _address_32, b: _b128_53, /, *, out: _b128_52 | None = ..., when: Guard | None = ...) -> R[L["b128"]]: ...
class _123(Chain): L2__cache_hint: _121; b32: _62; b64: _63; b128: _122
class _124(Chain):
    def __call__(self, address: _address_32, b: _b16_26, c: _b16_26, /, *, out: _b16_54 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _125(Chain):
    def __call__(self, address: _address_32, b: _b32_27, c: _b32_27, /, *, out: _b32_31 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _126(Chain):
    def __call__(self, address: _address_32, b: _b64_29, c: _b64_29, /, *, out: _b64_33 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _127(Chain):
    def __call__(self, address: _address_32, b: _b128_53, c: _b128_53, /, *, out: _b128_52 | None = ..., when: Guard | None = ...) -> R[L["b128"]]: ...
class _128(Chain): b16: _124; b32: _125; b64: _126; b128: _127
class _129(Chain): and_: _70; or_: _70; xor: _70; add: _116; inc: _70; dec: _70; min: _119; max: _119; exch: _123; cas: _128
class _130(Chain): f16: _76; f16x2: _77; bf16: _78; bf16x2: _79
class _131(Chain): L2__cache_hint: _130; f16: _94; f16x2: _95; bf16: _96; bf16x2: _97
class _132(Chain): L2__cache_hint: _61; b32: _62; b64: _63; u32: _64; u64: _65; s32: _66; s64: _67; f32: _68; f64: _69; noftz: _131
class _133(Chain): and_: _70; or_: _70; xor: _70; add: _132; inc: _70; dec: _70; min: _70; max: _70; exch: _123; cas: _128
class _134(Chain): global_: _129; shared: _133; shared__cta: _133; shared__cluster: _133; and_: _70; or_: _70; xor: _70; add: _116; inc: _70; dec: _70; min: _119; max: _119; exch: _123; cas: _128
class _135(Chain): cta: _134; cluster: _134; gpu: _134; sys: _134; global_: _129; shared: _133; shared__cta: _133; shared__cluster: _133; and_: _70; or_: _70; xor: _70; add: _116; inc: _70; dec: _70; min: _119; max: _119; exch: _123; cas: _128
class _136(Chain): relaxed: _135; acquire: _135; release: _135; acq_rel: _135; cta: _134; cluster: _134; gpu: _134; sys: _134; global_: _129; shared: _133; shared__cta: _133; shared__cluster: _133; and_: _70; or_: _70; xor: _70; add: _116; inc: _70; dec: _70; min: _119; max: _119; exch: _123; cas: _128
class _137(Chain):
    @overload
    def __call__(self, barrier: _u32_55, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, barrier: _u32_55, threads: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _138(Chain):
    def __call__(self, barrier: _u32_55, threads: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _139(Chain):
    @overload
    def __call__(self, barrier: _u32_55, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
    @overload
    def __call__(self, barrier: _u32_55, threads: _u32_55, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _140(Chain): u32: _139
class _141(Chain):
    @overload
    def __call__(self, barrier: _u32_55, c: _pred_24, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
    @overload
    def __call__(self, barrier: _u32_55, threads: _u32_55, c: _pred_24, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _142(Chain): pred: _141
class _143(Chain): popc: _140; and_: _142; or_: _142
class _144(Chain): sync: _137; arrive: _138; red: _143
class _145(Chain):
    def __call__(self, membermask: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _146(Chain): sync: _145
class _147(Chain): cta: _144; sync: _137; arrive: _138; red: _143; warp: _146
class _148(Chain):
    aligned: _137
    @overload
    def __call__(self, barrier: _u32_55, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, barrier: _u32_55, threads: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _149(Chain):
    aligned: _138
    def __call__(self, barrier: _u32_55, threads: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _150(Chain): aligned: _140; u32: _139
class _151(Chain): aligned: _142; pred: _141
class _152(Chain): popc: _150; and_: _151; or_: _151
class _153(Chain): sync: _148; arrive: _149; red: _152
class _154(Chain):
    def __call__(self, /, *, when: Guard | None = ...) -> None: ...
class _155(Chain):
    aligned: _154
    def __call__(self, /, *, when: Guard | None = ...) -> None: ...
class _156(Chain):
    release: _155; relaxed: _155; aligned: _154
    def __call__(self, /, *, when: Guard | None = ...) -> None: ...
class _157(Chain):
    acquire: _155; aligned: _154
    def __call__(self, /, *, when: Guard | None = ...) -> None: ...
class _158(Chain): arrive: _156; wait: _157
class _159(Chain): cta: _153; sync: _148; arrive: _149; red: _152; cluster: _158
class _160(Chain):
    def __call__(self, a: _s32_3, position: _u32_55, length: _u32_55, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _161(Chain):
    def __call__(self, a: _s32_3, position: _u32_55, length: _u32_55, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _162(Chain):
    def __call__(self, a: _s64_5, position: _u32_55, length: _u32_55, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _163(Chain):
    def __call__(self, a: _s64_5, position: _u32_55, length: _u32_55, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _164(Chain): u32: _160; s32: _161; u64: _162; s64: _163
class _165(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, position: _u32_55, length: _u32_55, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _166(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, position: _u32_55, length: _u32_55, /, *, out: _b64_28 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _167(Chain): b32: _165; b64: _166
class _168(Chain):
    def __call__(self, a: _s32_3, /, *, out: _u32_56 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _169(Chain):
    def __call__(self, a: _s64_5, /, *, out: _u32_56 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _170(Chain): u32: _168; s32: _168; u64: _169; s64: _169
class _171(Chain): shiftamt: _170; u32: _168; s32: _168; u64: _169; s64: _169
class _172(Chain):
    def __call__(self, position: _u32_55, width: _u32_55, /, *, out: _u32_56 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _173(Chain): b32: _172
class _174(Chain): clamp: _173; wrap: _173
class _175(Chain):
    def __call__(self, target: Label, /, *, when: Guard | None = ...) -> None: ...
class _176(Chain):
    uni: _175
    def __call__(self, target: Label, /, *, when: Guard | None = ...) -> None: ...
class _177(Chain):
    def __call__(self, a: _b32_27, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _178(Chain):
    def __call__(self, a: _b64_29, /, *, out: _b64_28 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _179(Chain): b32: _177; b64: _178
class _180(Chain):
    def __call__(self, index: _u32_55, targets: TargetList, /, *, when: Guard | None = ...) -> None: ...
class _181(Chain):
    uni: _180
    def __call__(self, index: _u32_55, targets: TargetList, /, *, when: Guard | None = ...) -> None: ...
class _182(Chain): idx: _181
class _183(Chain):
    @overload
    def __call__(self, function: Signature, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, results: Arguments | Sequence[Any], function: Signature, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, function: Signature, arguments: Arguments | Sequence[Any], /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, results: Arguments | Sequence[Any], function: Signature, arguments: Arguments | Sequence[Any], /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, function: _u64_57, targets: CallPrototype | TargetList | Variable, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, results: Arguments | Sequence[Any], function: _u64_57, targets: CallPrototype | TargetList | Variable, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, function: _u64_57, arguments: Arguments | Sequence[Any], targets: CallPrototype | TargetList | Variable, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, results: Arguments | Sequence[Any], function: _u64_57, arguments: Arguments | Sequence[Any], targets: CallPrototype | TargetList | Variable, /, *, when: Guard | None = ...) -> None: ...
class _184(Chain):
    uni: _183
    @overload
    def __call__(self, function: Signature, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, results: Arguments | Sequence[Any], function: Signature, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, function: Signature, arguments: Arguments | Sequence[Any], /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, results: Arguments | Sequence[Any], function: Signature, arguments: Arguments | Sequence[Any], /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, function: _u64_57, targets: CallPrototype | TargetList | Variable, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, results: Arguments | Sequence[Any], function: _u64_57, targets: CallPrototype | TargetList | Variable, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, function: _u64_57, arguments: Arguments | Sequence[Any], targets: CallPrototype | TargetList | Variable, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, results: Arguments | Sequence[Any], function: _u64_57, arguments: Arguments | Sequence[Any], targets: CallPrototype | TargetList | Variable, /, *, when: Guard | None = ...) -> None: ...
class _185(Chain):
    def __call__(self, response: _address_58, mbarrier: _address_58, /, *, when: Guard | None = ...) -> None: ...
class _186(Chain): b128: _185
class _187(Chain): multicast__cluster__all: _186; b128: _185
class _188(Chain): mbarrier__complete_tx__bytes: _187
class _189(Chain): shared__cta: _188; mbarrier__complete_tx__bytes: _187
class _190(Chain): async_: _189
class _191(Chain):
    def __call__(self, response: _b128_53, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _192(Chain): b128: _191
class _193(Chain): pred: _192
class _194(Chain):
    def __call__(self, response: _b128_53, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _195(Chain): b128: _194
class _196(Chain): b32: _195
class _197(Chain): v4: _196
class _198(Chain):
    def __call__(self, response: _b128_53, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _199(Chain): b128: _198
class _200(Chain): b32: _199
class _201(Chain): is_canceled: _193; get_first_ctaid: _197; get_first_ctaid__x: _200; get_first_ctaid__y: _200; get_first_ctaid__z: _200
class _202(Chain): try_cancel: _190; query_cancel: _201
class _203(Chain):
    def __call__(self, a: _b32_27, /, *, out: _u32_56 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _204(Chain):
    def __call__(self, a: _b64_29, /, *, out: _u32_56 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _205(Chain): b32: _203; b64: _204
class _206(Chain):
    def __call__(self, a: _b16_26, /, *, out: _b16_25 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _207(Chain): b16: _206; b32: _177; b64: _178
class _208(Chain): f32: _27; f64: _32
class _209(Chain): f32: _3
class _210(Chain): ftz: _209; f32: _3
class _211(Chain): approx: _210
class _212(Chain):
    @overload
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_22, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_22, valid: _u32_55, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_22, ignore: _pred_60, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _213(Chain):
    L2__64B: _212; L2__128B: _212; L2__256B: _212
    @overload
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_22, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_22, valid: _u32_55, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_22, ignore: _pred_60, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _214(Chain):
    @overload
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_22, valid: _u32_55, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_22, ignore: _pred_60, /, *, when: Guard | None = ...) -> None: ...
class _215(Chain):
    L2__cache_hint: _213; L2__64B: _214; L2__128B: _214; L2__256B: _214
    @overload
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_22, valid: _u32_55, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_22, ignore: _pred_60, /, *, when: Guard | None = ...) -> None: ...
class _216(Chain): global_: _215
class _217(Chain): shared: _216; shared__cta: _216
class _218(Chain):
    def __call__(self, pending: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _219(Chain):
    def __call__(self, mbarrier: _address_58, /, *, when: Guard | None = ...) -> None: ...
class _220(Chain): b64: _219
class _221(Chain): shared: _220; shared__cta: _220; b64: _219
class _222(Chain): noinc: _221; shared: _220; shared__cta: _220; b64: _219
class _223(Chain): arrive: _222
class _224(Chain):
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_55, mbarrier: _address_61, blocks: _s16_1, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _225(Chain):
    L2__cache_hint: _224
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_55, mbarrier: _address_61, blocks: _s16_1, /, *, when: Guard | None = ...) -> None: ...
class _226(Chain):
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_55, mbarrier: _address_61, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _227(Chain):
    multicast__cluster: _225; L2__cache_hint: _226
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_55, mbarrier: _address_61, /, *, when: Guard | None = ...) -> None: ...
class _228(Chain): mbarrier__complete_tx__bytes: _227
class _229(Chain): global_: _228
class _230(Chain):
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_55, mbarrier: _address_61, /, *, when: Guard | None = ...) -> None: ...
class _231(Chain): mbarrier__complete_tx__bytes: _230
class _232(Chain): global_: _228; shared__cta: _231
class _233(Chain):
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_55, policy: _s64_5, mask: _s16_1, /, *, when: Guard | None = ...) -> None: ...
class _234(Chain):
    cp_mask: _233
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_55, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _235(Chain):
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_55, mask: _s16_1, /, *, when: Guard | None = ...) -> None: ...
class _236(Chain):
    L2__cache_hint: _234; cp_mask: _235
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _237(Chain): bulk_group: _236
class _238(Chain): shared__cta: _237
class _239(Chain):
    def __call__(self, source: _address_58, size: _u32_55, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _240(Chain):
    L2__cache_hint: _239
    def __call__(self, source: _address_58, size: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _241(Chain): global_: _240
class _242(Chain):
    def __call__(self, tensor: Coordinates, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _243(Chain):
    L2__cache_hint: _242
    def __call__(self, tensor: Coordinates, /, *, when: Guard | None = ...) -> None: ...
class _244(Chain):
    tile: _243; L2__cache_hint: _242
    def __call__(self, tensor: Coordinates, /, *, when: Guard | None = ...) -> None: ...
class _245(Chain): global_: _244
class _246(Chain): L2: _245
class _247(Chain):
    tile: _243; tile__gather4: _243; L2__cache_hint: _242
    def __call__(self, tensor: Coordinates, /, *, when: Guard | None = ...) -> None: ...
class _248(Chain): global_: _247
class _249(Chain): L2: _248
class _250(Chain):
    def __call__(self, tensor: Coordinates, im2col: _u16_62, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _251(Chain):
    L2__cache_hint: _250
    def __call__(self, tensor: Coordinates, im2col: _u16_62, /, *, when: Guard | None = ...) -> None: ...
class _252(Chain):
    tile: _243; im2col: _251; im2col__w: _251; im2col__w__128: _251; L2__cache_hint: _242
    def __call__(self, tensor: Coordinates, /, *, when: Guard | None = ...) -> None: ...
class _253(Chain): global_: _252
class _254(Chain): L2: _253
class _255(Chain): _1d: _246; _2d: _249; _3d: _254; _4d: _254; _5d: _254
class _256(Chain): L2: _241; tensor: _255
class _257(Chain):
    def __call__(self, destination: _address_63, tensor: Coordinates, mbarrier: _address_63, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _258(Chain):
    L2__cache_hint: _257
    def __call__(self, destination: _address_63, tensor: Coordinates, mbarrier: _address_63, /, *, when: Guard | None = ...) -> None: ...
class _259(Chain):
    cta_group__1: _258; cta_group__2: _258; L2__cache_hint: _257
    def __call__(self, destination: _address_63, tensor: Coordinates, mbarrier: _address_63, /, *, when: Guard | None = ...) -> None: ...
class _260(Chain): mbarrier__complete_tx__bytes: _259
class _261(Chain): tile: _260; mbarrier__complete_tx__bytes: _259
class _262(Chain): global_: _261
class _263(Chain):
    def __call__(self, destination: _address_63, tensor: Coordinates, mbarrier: _address_63, blocks: _s16_1, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _264(Chain):
    L2__cache_hint: _263
    def __call__(self, destination: _address_63, tensor: Coordinates, mbarrier: _address_63, blocks: _s16_1, /, *, when: Guard | None = ...) -> None: ...
class _265(Chain):
    cta_group__1: _264; cta_group__2: _264; L2__cache_hint: _263
    def __call__(self, destination: _address_63, tensor: Coordinates, mbarrier: _address_63, blocks: _s16_1, /, *, when: Guard | None = ...) -> None: ...
class _266(Chain):
    multicast__cluster: _265; cta_group__1: _258; cta_group__2: _258; L2__cache_hint: _257
    def __call__(self, destination: _address_63, tensor: Coordinates, mbarrier: _address_63, /, *, when: Guard | None = ...) -> None: ...
class _267(Chain): mbarrier__complete_tx__bytes: _266
class _268(Chain): tile: _267; mbarrier__complete_tx__bytes: _266
class _269(Chain): global_: _268
class _270(Chain):
    def __call__(self, tensor: Coordinates, source: _address_63, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _271(Chain):
    L2__cache_hint: _270
    def __call__(self, tensor: Coordinates, source: _address_63, /, *, when: Guard | None = ...) -> None: ...
class _272(Chain): bulk_group: _271
class _273(Chain): tile: _272; bulk_group: _271
class _274(Chain): shared__cta: _273
class _275(Chain): shared__cta: _262; shared__cluster: _269; global_: _274
class _276(Chain): tile: _260; tile__gather4: _260; mbarrier__complete_tx__bytes: _259
class _277(Chain): global_: _276
class _278(Chain): tile: _267; tile__gather4: _267; mbarrier__complete_tx__bytes: _266
class _279(Chain): global_: _278
class _280(Chain): tile: _272; tile__scatter4: _272; bulk_group: _271
class _281(Chain): shared__cta: _280
class _282(Chain): shared__cta: _277; shared__cluster: _279; global_: _281
class _283(Chain):
    def __call__(self, destination: _address_63, tensor: Coordinates, mbarrier: _address_63, im2col: _u16_62, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _284(Chain):
    L2__cache_hint: _283
    def __call__(self, destination: _address_63, tensor: Coordinates, mbarrier: _address_63, im2col: _u16_62, /, *, when: Guard | None = ...) -> None: ...
class _285(Chain):
    cta_group__1: _284; cta_group__2: _284; L2__cache_hint: _283
    def __call__(self, destination: _address_63, tensor: Coordinates, mbarrier: _address_63, im2col: _u16_62, /, *, when: Guard | None = ...) -> None: ...
class _286(Chain): mbarrier__complete_tx__bytes: _285
class _287(Chain): tile: _260; im2col: _286; im2col__w: _286; im2col__w__128: _286; mbarrier__complete_tx__bytes: _259
class _288(Chain): global_: _287
class _289(Chain):
    def __call__(self, destination: _address_63, tensor: Coordinates, mbarrier: _address_63, im2col: _u16_62, blocks: _s16_1, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _290(Chain):
    L2__cache_hint: _289
    def __call__(self, destination: _address_63, tensor: Coordinates, mbarrier: _address_63, im2col: _u16_62, blocks: _s16_1, /, *, when: Guard | None = ...) -> None: ...
class _291(Chain):
    cta_group__1: _290; cta_group__2: _290; L2__cache_hint: _289
    def __call__(self, destination: _address_63, tensor: Coordinates, mbarrier: _address_63, im2col: _u16_62, blocks: _s16_1, /, *, when: Guard | None = ...) -> None: ...
class _292(Chain):
    multicast__cluster: _291; cta_group__1: _284; cta_group__2: _284; L2__cache_hint: _283
    def __call__(self, destination: _address_63, tensor: Coordinates, mbarrier: _address_63, im2col: _u16_62, /, *, when: Guard | None = ...) -> None: ...
class _293(Chain): mbarrier__complete_tx__bytes: _292
class _294(Chain): tile: _267; im2col: _293; im2col__w: _293; im2col__w__128: _293; mbarrier__complete_tx__bytes: _266
class _295(Chain): global_: _294
class _296(Chain): tile: _272; im2col_no_offs: _272; bulk_group: _271
class _297(Chain): shared__cta: _296
class _298(Chain): shared__cta: _288; shared__cluster: _295; global_: _297
class _299(Chain): _1d: _275; _2d: _282; _3d: _298; _4d: _298; _5d: _298
class _300(Chain):
    read: _218
    def __call__(self, pending: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _301(Chain): shared__cta: _229; shared__cluster: _232; global_: _238; prefetch: _256; tensor: _299; commit_group: _154; wait_group: _300
class _302(Chain): ca: _217; cg: _217; commit_group: _154; wait_group: _218; wait_all: _154; mbarrier: _223; bulk: _301
class _303(Chain): b32: _230; u32: _230; s32: _230; u64: _230
class _304(Chain): and_: _303; or_: _303; xor: _303; add: _303; inc: _303; dec: _303; min: _303; max: _303
class _305(Chain): mbarrier__complete_tx__bytes: _304
class _306(Chain): shared__cta: _305
class _307(Chain):
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_55, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _308(Chain): f16: _307; bf16: _307; b32: _307; u32: _307; s32: _307; b64: _307; u64: _307; s64: _307; f32: _307; f64: _307
class _309(Chain): noftz: _308; f16: _307; bf16: _307; b32: _307; u32: _307; s32: _307; b64: _307; u64: _307; s64: _307; f32: _307; f64: _307
class _310(Chain): and_: _309; or_: _309; xor: _309; add: _309; inc: _309; dec: _309; min: _309; max: _309
class _311(Chain):
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _312(Chain): f16: _311; bf16: _311; b32: _311; u32: _311; s32: _311; b64: _311; u64: _311; s64: _311; f32: _311; f64: _311
class _313(Chain): noftz: _312; f16: _311; bf16: _311; b32: _311; u32: _311; s32: _311; b64: _311; u64: _311; s64: _311; f32: _311; f64: _311
class _314(Chain): L2__cache_hint: _310; and_: _313; or_: _313; xor: _313; add: _313; inc: _313; dec: _313; min: _313; max: _313
class _315(Chain): bulk_group: _314
class _316(Chain): shared__cta: _315
class _317(Chain): and_: _273; or_: _273; xor: _273; add: _273; inc: _273; dec: _273; min: _273; max: _273
class _318(Chain): shared__cta: _317
class _319(Chain): global_: _318
class _320(Chain): and_: _296; or_: _296; xor: _296; add: _296; inc: _296; dec: _296; min: _296; max: _296
class _321(Chain): shared__cta: _320
class _322(Chain): global_: _321
class _323(Chain): _1d: _319; _2d: _319; _3d: _322; _4d: _322; _5d: _322
class _324(Chain): shared__cluster: _306; global_: _316; tensor: _323
class _325(Chain): bulk: _324
class _326(Chain): async_: _325
class _327(Chain): async_: _302; reduce: _326
class _328(Chain):
    @overload
    def __call__(self, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
    @overload
    def __call__(self, fraction: _f32_7, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _329(Chain): b64: _328
class _330(Chain): L2__evict_first: _329; L2__evict_unchanged: _329; b64: _328
class _331(Chain): L2__evict_last: _330; L2__evict_normal: _330; L2__evict_first: _330; L2__evict_unchanged: _330
class _332(Chain):
    def __call__(self, address: _address_58, primary_size: _u32_55, total_size: _u32_55, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _333(Chain): b64: _332
class _334(Chain): L2__evict_first: _333; L2__evict_unchanged: _333; b64: _332
class _335(Chain): L2__evict_last: _334; L2__evict_normal: _334; L2__evict_first: _334; L2__evict_unchanged: _334
class _336(Chain): global_: _335; L2__evict_last: _334; L2__evict_normal: _334; L2__evict_first: _334; L2__evict_unchanged: _334
class _337(Chain):
    def __call__(self, property: _s64_5, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _338(Chain): b64: _337
class _339(Chain): L2: _338
class _340(Chain): fractional: _331; range: _336; cvt: _339
class _341(Chain):
    def __call__(self, a: _u8_65, /, *, out: _u8_64 | None = ..., when: Guard | None = ...) -> R[L["u8"]]: ...
class _342(Chain):
    def __call__(self, a: _u16_66, /, *, out: _u8_64 | None = ..., when: Guard | None = ...) -> R[L["u8"]]: ...
class _343(Chain):
    def __call__(self, a: _u32_67, /, *, out: _u8_64 | None = ..., when: Guard | None = ...) -> R[L["u8"]]: ...
class _344(Chain):
    def __call__(self, a: _u64_68, /, *, out: _u8_64 | None = ..., when: Guard | None = ...) -> R[L["u8"]]: ...
class _345(Chain): u8: _341; s8: _341; u16: _342; u32: _343; u64: _344; s16: _342; s32: _343; s64: _344
class _346(Chain):
    def __call__(self, a: _u8_65, /, *, out: _u8_64 | None = ..., when: Guard | None = ...) -> R[L["s8"]]: ...
class _347(Chain):
    def __call__(self, a: _u16_66, /, *, out: _u8_64 | None = ..., when: Guard | None = ...) -> R[L["s8"]]: ...
class _348(Chain):
    def __call__(self, a: _u32_67, /, *, out: _u8_64 | None = ..., when: Guard | None = ...) -> R[L["s8"]]: ...
class _349(Chain):
    def __call__(self, a: _u64_68, /, *, out: _u8_64 | None = ..., when: Guard | None = ...) -> R[L["s8"]]: ...
class _350(Chain): u8: _346; s8: _346; u16: _347; u32: _348; u64: _349; s16: _347; s32: _348; s64: _349
class _351(Chain):
    def __call__(self, a: _u8_65, /, *, out: _u16_69 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _352(Chain):
    def __call__(self, a: _u16_66, /, *, out: _u16_69 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _353(Chain):
    def __call__(self, a: _u32_67, /, *, out: _u16_69 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _354(Chain):
    def __call__(self, a: _u64_68, /, *, out: _u16_69 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _355(Chain): u8: _351; s8: _351; u16: _352; u32: _353; u64: _354; s16: _352; s32: _353; s64: _354
class _356(Chain):
    def __call__(self, a: _u8_65, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _357(Chain):
    def __call__(self, a: _u16_66, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _358(Chain):
    def __call__(self, a: _u32_67, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _359(Chain):
    def __call__(self, a: _u64_68, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _360(Chain): u8: _356; s8: _356; u16: _357; u32: _358; u64: _359; s16: _357; s32: _358; s64: _359
class _361(Chain):
    def __call__(self, a: _u8_65, /, *, out: _u64_71 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _362(Chain):
    def __call__(self, a: _u16_66, /, *, out: _u64_71 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _363(Chain):
    def __call__(self, a: _u32_67, /, *, out: _u64_71 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _364(Chain):
    def __call__(self, a: _u64_68, /, *, out: _u64_71 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _365(Chain): u8: _361; s8: _361; u16: _362; u32: _363; u64: _364; s16: _362; s32: _363; s64: _364
class _366(Chain):
    def __call__(self, a: _u8_65, /, *, out: _u16_69 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _367(Chain):
    def __call__(self, a: _u16_66, /, *, out: _u16_69 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _368(Chain):
    def __call__(self, a: _u32_67, /, *, out: _u16_69 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _369(Chain):
    def __call__(self, a: _u64_68, /, *, out: _u16_69 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _370(Chain): u8: _366; s8: _366; u16: _367; u32: _368; u64: _369; s16: _367; s32: _368; s64: _369
class _371(Chain):
    def __call__(self, a: _u8_65, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _372(Chain):
    def __call__(self, a: _u16_66, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _373(Chain):
    def __call__(self, a: _u32_67, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _374(Chain):
    def __call__(self, a: _u64_68, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _375(Chain): u8: _371; s8: _371; u16: _372; u32: _373; u64: _374; s16: _372; s32: _373; s64: _374
class _376(Chain):
    def __call__(self, a: _u8_65, /, *, out: _u64_71 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _377(Chain):
    def __call__(self, a: _u16_66, /, *, out: _u64_71 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _378(Chain):
    def __call__(self, a: _u32_67, /, *, out: _u64_71 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _379(Chain):
    def __call__(self, a: _u64_68, /, *, out: _u64_71 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _380(Chain): u8: _376; s8: _376; u16: _377; u32: _378; u64: _379; s16: _377; s32: _378; s64: _379
class _381(Chain):
    def __call__(self, a: _f16_73, /, *, out: _f16_72 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _382(Chain): f16: _381
class _383(Chain):
    def __call__(self, a: _f32_75, /, *, out: _f32_74 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _384(Chain):
    def __call__(self, a: _f16_73, /, *, out: _f32_74 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _385(Chain): f32: _383; f16: _384
class _386(Chain):
    def __call__(self, a: _f64_77, /, *, out: _f64_76 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _387(Chain):
    def __call__(self, a: _f16_73, /, *, out: _f64_76 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _388(Chain):
    def __call__(self, a: _f32_75, /, *, out: _f64_76 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _389(Chain): f64: _386; f16: _387; f32: _388
class _390(Chain): u8: _345; s8: _350; u16: _355; u32: _360; u64: _365; s16: _370; s32: _375; s64: _380; f16: _382; f32: _385; f64: _389
class _391(Chain):
    def __call__(self, a: _f32_75, /, *, out: _f16_72 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _392(Chain): f32: _391
class _393(Chain):
    def __call__(self, a: _u8_78, /, *, out: _f32_74 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _394(Chain):
    def __call__(self, a: _u16_79, /, *, out: _f32_74 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _395(Chain):
    def __call__(self, a: _u32_80, /, *, out: _f32_74 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _396(Chain):
    def __call__(self, a: _u64_81, /, *, out: _f32_74 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _397(Chain):
    def __call__(self, a: _f64_77, /, *, out: _f32_74 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _398(Chain): u8: _393; s8: _393; u16: _394; u32: _395; u64: _396; s16: _394; s32: _395; s64: _396; f64: _397
class _399(Chain): f16: _392; f32: _398
class _400(Chain):
    def __call__(self, a: _f32_7, /, *, out: _bf16_14 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _401(Chain): f32: _400
class _402(Chain):
    def __call__(self, a: _bf16_15, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _403(Chain): u8: _393; s8: _393; u16: _394; u32: _395; u64: _396; s16: _394; s32: _395; s64: _396; bf16: _402; f64: _397
class _404(Chain): sat: _399; f16: _392; bf16: _401; f32: _403
class _405(Chain):
    def __call__(self, a: _u8_78, /, *, out: _f16_72 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _406(Chain):
    def __call__(self, a: _u16_79, /, *, out: _f16_72 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _407(Chain):
    def __call__(self, a: _u32_80, /, *, out: _f16_72 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _408(Chain):
    def __call__(self, a: _u64_81, /, *, out: _f16_72 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _409(Chain):
    def __call__(self, a: _f64_77, /, *, out: _f16_72 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _410(Chain): u8: _405; s8: _405; u16: _406; u32: _407; u64: _408; s16: _406; s32: _407; s64: _408; f32: _391; f64: _409
class _411(Chain):
    def __call__(self, a: _u8_78, /, *, out: _f64_76 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _412(Chain):
    def __call__(self, a: _u16_79, /, *, out: _f64_76 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _413(Chain):
    def __call__(self, a: _u32_80, /, *, out: _f64_76 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _414(Chain):
    def __call__(self, a: _u64_81, /, *, out: _f64_76 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _415(Chain): u8: _411; s8: _411; u16: _412; u32: _413; u64: _414; s16: _412; s32: _413; s64: _414
class _416(Chain): f16: _410; f32: _398; f64: _415
class _417(Chain):
    def __call__(self, a: _bf16_15, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _418(Chain): u8: _405; s8: _405; u16: _406; u32: _407; u64: _408; s16: _406; s32: _407; s64: _408; bf16: _417; f32: _391; f64: _409
class _419(Chain):
    def __call__(self, a: _u8_82, /, *, out: _bf16_14 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _420(Chain):
    def __call__(self, a: _s16_1, /, *, out: _bf16_14 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _421(Chain):
    def __call__(self, a: _s32_3, /, *, out: _bf16_14 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _422(Chain):
    def __call__(self, a: _s64_5, /, *, out: _bf16_14 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _423(Chain):
    def __call__(self, a: _f16_9, /, *, out: _bf16_14 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _424(Chain):
    def __call__(self, a: _f64_13, /, *, out: _bf16_14 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _425(Chain): u8: _419; s8: _419; u16: _420; u32: _421; u64: _422; s16: _420; s32: _421; s64: _422; f16: _423; f32: _400; f64: _424
class _426(Chain):
    def __call__(self, a: _bf16_15, /, *, out: _f64_12 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _427(Chain): u8: _411; s8: _411; u16: _412; u32: _413; u64: _414; s16: _412; s32: _413; s64: _414; bf16: _426
class _428(Chain):
    def __call__(self, a: _f32_75, b: _f32_75, /, *, out: _f16x2_83 | None = ..., when: Guard | None = ...) -> R[L["f16x2"]]: ...
class _429(Chain): f32: _428
class _430(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, /, *, out: _bf16x2_16 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _431(Chain): f32: _430
class _432(Chain): f16: _392; bf16: _401; f16x2: _429; bf16x2: _431
class _433(Chain):
    def __call__(self, a: _bf16_15, /, *, out: _f16x2_10 | None = ..., when: Guard | None = ...) -> R[L["f16x2"]]: ...
class _434(Chain):
    def __call__(self, a: _e2m1x2_84, /, *, out: _f16x2_10 | None = ..., when: Guard | None = ...) -> R[L["f16x2"]]: ...
class _435(Chain): f32: _428; e4m3x2: _433; e5m2x2: _433; e2m1x2: _434; e2m3x2: _433; e3m2x2: _433
class _436(Chain):
    def __call__(self, a: _f32_7, /, *, out: _bf16x2_16 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _437(Chain): f32: _436
class _438(Chain): satfinite: _432; f16: _392; bf16: _401; f16x2: _435; bf16x2: _431; tf32: _437
class _439(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, /, *, out: _bf16_14 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _440(Chain):
    def __call__(self, a: _f16x2_11, /, *, out: _bf16_14 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _441(Chain): f32: _439; f16x2: _440
class _442(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, /, *, out: _e2m1x2_85 | None = ..., when: Guard | None = ...) -> R[L["b8"]]: ...
class _443(Chain):
    def __call__(self, a: _f16x2_11, /, *, out: _e2m1x2_85 | None = ..., when: Guard | None = ...) -> R[L["b8"]]: ...
class _444(Chain): f32: _442; f16x2: _443
class _445(Chain): f32: _439
class _446(Chain): tf32: _437; e4m3x2: _441; e5m2x2: _441; e2m1x2: _444; e2m3x2: _445; e3m2x2: _445
class _447(Chain): f16: _392; bf16: _401; f16x2: _429; bf16x2: _431; relu: _446; tf32: _437; e4m3x2: _441; e5m2x2: _441; e2m1x2: _444; e2m3x2: _445; e3m2x2: _445
class _448(Chain):
    def __call__(self, a: _bf16_15, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _449(Chain): f32: _430; ue8m0x2: _448
class _450(Chain): ftz: _404; sat: _416; f16: _418; bf16: _425; f32: _403; f64: _427; relu: _438; satfinite: _447; f16x2: _435; bf16x2: _449; tf32: _437
class _451(Chain): satfinite: _432; f16: _392; bf16: _401; f16x2: _429; bf16x2: _431; tf32: _437
class _452(Chain): tf32: _437
class _453(Chain):
    def __call__(self, a: _b32_86, /, *, out: _bf16_14 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _454(Chain): f32: _439; bf16x2: _453
class _455(Chain): f16: _392; bf16: _401; f16x2: _429; bf16x2: _431; relu: _452; tf32: _437; ue8m0x2: _454
class _456(Chain): ftz: _404; sat: _416; f16: _418; bf16: _425; f32: _403; f64: _427; relu: _451; satfinite: _455; f16x2: _429; bf16x2: _431; tf32: _437; ue8m0x2: _454
class _457(Chain): ftz: _404; sat: _416; f16: _418; bf16: _425; f32: _403; f64: _427
class _458(Chain): ue8m0x2: _454
class _459(Chain): ftz: _404; sat: _416; f16: _418; bf16: _425; f32: _403; f64: _427; satfinite: _458; ue8m0x2: _454
class _460(Chain):
    def __call__(self, a: _f32_75, /, *, out: _u8_64 | None = ..., when: Guard | None = ...) -> R[L["u8"]]: ...
class _461(Chain): f32: _460
class _462(Chain):
    def __call__(self, a: _f32_75, /, *, out: _u8_64 | None = ..., when: Guard | None = ...) -> R[L["s8"]]: ...
class _463(Chain): f32: _462
class _464(Chain):
    def __call__(self, a: _f32_75, /, *, out: _u16_69 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _465(Chain): f32: _464
class _466(Chain):
    def __call__(self, a: _f32_75, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _467(Chain): f32: _466
class _468(Chain):
    def __call__(self, a: _f32_75, /, *, out: _u64_71 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _469(Chain): f32: _468
class _470(Chain):
    def __call__(self, a: _f32_75, /, *, out: _u16_69 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _471(Chain): f32: _470
class _472(Chain):
    def __call__(self, a: _f32_75, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _473(Chain): f32: _472
class _474(Chain):
    def __call__(self, a: _f32_75, /, *, out: _u64_71 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _475(Chain): f32: _474
class _476(Chain): f32: _383
class _477(Chain): u8: _461; s8: _463; u16: _465; u32: _467; u64: _469; s16: _471; s32: _473; s64: _475; f32: _476
class _478(Chain): sat: _477; u8: _461; s8: _463; u16: _465; u32: _467; u64: _469; s16: _471; s32: _473; s64: _475; f32: _476
class _479(Chain):
    def __call__(self, a: _f16_73, /, *, out: _u8_64 | None = ..., when: Guard | None = ...) -> R[L["u8"]]: ...
class _480(Chain):
    def __call__(self, a: _f64_77, /, *, out: _u8_64 | None = ..., when: Guard | None = ...) -> R[L["u8"]]: ...
class _481(Chain): f16: _479; f32: _460; f64: _480
class _482(Chain):
    def __call__(self, a: _f16_73, /, *, out: _u8_64 | None = ..., when: Guard | None = ...) -> R[L["s8"]]: ...
class _483(Chain):
    def __call__(self, a: _f64_77, /, *, out: _u8_64 | None = ..., when: Guard | None = ...) -> R[L["s8"]]: ...
class _484(Chain): f16: _482; f32: _462; f64: _483
class _485(Chain):
    def __call__(self, a: _f16_73, /, *, out: _u16_69 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _486(Chain):
    def __call__(self, a: _f64_77, /, *, out: _u16_69 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _487(Chain): f16: _485; f32: _464; f64: _486
class _488(Chain):
    def __call__(self, a: _f16_73, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _489(Chain):
    def __call__(self, a: _f64_77, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _490(Chain): f16: _488; f32: _466; f64: _489
class _491(Chain):
    def __call__(self, a: _f16_73, /, *, out: _u64_71 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _492(Chain):
    def __call__(self, a: _f64_77, /, *, out: _u64_71 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _493(Chain): f16: _491; f32: _468; f64: _492
class _494(Chain):
    def __call__(self, a: _f16_73, /, *, out: _u16_69 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _495(Chain):
    def __call__(self, a: _f64_77, /, *, out: _u16_69 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _496(Chain): f16: _494; f32: _470; f64: _495
class _497(Chain):
    def __call__(self, a: _f16_73, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _498(Chain):
    def __call__(self, a: _f64_77, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _499(Chain): f16: _497; f32: _472; f64: _498
class _500(Chain):
    def __call__(self, a: _f16_73, /, *, out: _u64_71 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _501(Chain):
    def __call__(self, a: _f64_77, /, *, out: _u64_71 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _502(Chain): f16: _500; f32: _474; f64: _501
class _503(Chain): f64: _386
class _504(Chain): u8: _481; s8: _484; u16: _487; u32: _490; u64: _493; s16: _496; s32: _499; s64: _502; f16: _382; f32: _476; f64: _503
class _505(Chain):
    def __call__(self, a: _bf16_15, /, *, out: _u8_87 | None = ..., when: Guard | None = ...) -> R[L["u8"]]: ...
class _506(Chain): f16: _479; bf16: _505; f32: _460; f64: _480
class _507(Chain):
    def __call__(self, a: _bf16_15, /, *, out: _u8_87 | None = ..., when: Guard | None = ...) -> R[L["s8"]]: ...
class _508(Chain): f16: _482; bf16: _507; f32: _462; f64: _483
class _509(Chain):
    def __call__(self, a: _bf16_15, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _510(Chain): f16: _485; bf16: _509; f32: _464; f64: _486
class _511(Chain):
    def __call__(self, a: _bf16_15, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _512(Chain): f16: _488; bf16: _511; f32: _466; f64: _489
class _513(Chain):
    def __call__(self, a: _bf16_15, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _514(Chain): f16: _491; bf16: _513; f32: _468; f64: _492
class _515(Chain):
    def __call__(self, a: _bf16_15, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _516(Chain): f16: _494; bf16: _515; f32: _470; f64: _495
class _517(Chain):
    def __call__(self, a: _bf16_15, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _518(Chain): f16: _497; bf16: _517; f32: _472; f64: _498
class _519(Chain):
    def __call__(self, a: _bf16_15, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _520(Chain): f16: _500; bf16: _519; f32: _474; f64: _501
class _521(Chain): bf16: _8
class _522(Chain): ftz: _478; sat: _504; u8: _506; s8: _508; u16: _510; u32: _512; u64: _514; s16: _516; s32: _518; s64: _520; f16: _382; bf16: _521; f32: _476; f64: _503
class _523(Chain): f32: _388
class _524(Chain): f32: _385; f64: _523
class _525(Chain): f32: _383; f16: _384; bf16: _402
class _526(Chain): sat: _524; f32: _525; f64: _523
class _527(Chain): f16: _381; bf16: _417
class _528(Chain): bf16: _8; f16: _423
class _529(Chain): f64: _386; f16: _387; f32: _388; bf16: _426
class _530(Chain):
    def __call__(self, a: _f32_75, b: _f32_75, random: _bf16x2_17, /, *, out: _f16x2_83 | None = ..., when: Guard | None = ...) -> R[L["f16x2"]]: ...
class _531(Chain): f32: _530
class _532(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, random: _bf16x2_17, /, *, out: _bf16x2_16 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _533(Chain): f32: _532
class _534(Chain):
    def __call__(self, a: _f32_39, random: _bf16x2_17, /, *, out: _bf16x2_16 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _535(Chain): f32: _534
class _536(Chain):
    def __call__(self, a: _f32_39, random: _bf16x2_17, /, *, out: _bf16_14 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _537(Chain): f32: _536
class _538(Chain): f16x2: _531; bf16x2: _533; e4m3x4: _535; e5m2x4: _535; e2m1x4: _537; e2m3x4: _535; e3m2x4: _535
class _539(Chain): satfinite: _538; f16x2: _531; bf16x2: _533
class _540(Chain): relu: _539; satfinite: _538; f16x2: _531; bf16x2: _533
class _541(Chain): satfinite: _452; tf32: _437
class _542(Chain):
    def __call__(self, a: _u32_80, b: _u32_80, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _543(Chain): s32: _542
class _544(Chain):
    def __call__(self, a: _u32_80, b: _u32_80, c: _b32_88, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _545(Chain): b32: _544
class _546(Chain): s32: _545
class _547(Chain): u16: _543; s16: _543; u8: _546; s8: _546; u4: _546; s4: _546; u2: _546; s2: _546
class _548(Chain): sat: _547
class _549(Chain): sat: _390; u8: _345; s8: _350; u16: _355; u32: _360; u64: _365; s16: _370; s32: _375; s64: _380; rn: _450; rz: _456; rm: _457; rp: _459; rni: _522; rzi: _522; rmi: _522; rpi: _522; ftz: _526; f16: _527; bf16: _528; f32: _525; f64: _529; rs: _540; rna: _541; pack: _548
class _550(Chain):
    def __call__(self, a: _u64_89, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _551(Chain): u64: _550
class _552(Chain):
    def __call__(self, a: _s64_5, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _553(Chain): u64: _552
class _554(Chain): const: _553; global_: _553; local: _553; shared: _553; shared__cta: _553; shared__cluster: _553; param: _553; param__entry: _553
class _555(Chain): const: _551; global_: _551; local: _551; shared: _551; shared__cta: _551; shared__cluster: _551; param: _551; param__entry: _551; to: _554
class _556(Chain):
    def __call__(self, address: _address_32, size: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _557(Chain): L2: _556
class _558(Chain): global_: _557; L2: _556
class _559(Chain): ftz: _36; f32: _27
class _560(Chain): ftz: _36; f32: _27; f64: _32
class _561(Chain): u16: _13; u32: _14; u64: _15; s16: _16; s32: _17; s64: _18; approx: _559; rn: _560; rz: _560; rm: _560; rp: _560; full: _559
class _562(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _u32_55, /, *, out: _u32_56 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _563(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _u32_55, /, *, out: _u32_56 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _564(Chain): u32: _562; s32: _563
class _565(Chain): u32: _563; s32: _563
class _566(Chain): u32: _564; s32: _565
class _567(Chain): lo: _566; hi: _566
class _568(Chain):
    def __call__(self, membermask: _u32_55, /, *, out: _b32_90 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["pred"]]]: ...
class _569(Chain): sync: _568
class _570(Chain): f32: _3; bf16: _8; bf16x2: _9
class _571(Chain): ftz: _570; f32: _3; f16: _4; f16x2: _5
class _572(Chain): approx: _571
class _573(Chain): cta: _154; cluster: _154; gpu: _154; sys: _154
class _574(Chain): cluster: _154
class _575(Chain): cta: _154; cluster: _154; gpu: _154; sys: _154; sync_restrict__shared__cluster: _574
class _576(Chain): cta: _154; cluster: _154; gpu: _154; sys: _154; sync_restrict__shared__cta: _574
class _577(Chain): release: _574
class _578(Chain):
    global_: _154; shared__cta: _154; shared__cluster: _154
    def __call__(self, /, *, when: Guard | None = ...) -> None: ...
class _579(Chain):
    def __call__(self, address: _address_58, size: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _580(Chain): cta: _579; cluster: _579; gpu: _579; sys: _579
class _581(Chain): release: _573; acquire: _580
class _582(Chain): sync_restrict__shared__cluster: _574
class _583(Chain): sync_restrict__shared__cta: _574
class _584(Chain): acquire: _582; release: _583
class _585(Chain): alias: _154; async_: _578; tensormap__generic: _581; async__generic: _584
class _586(Chain): sc: _573; acq_rel: _573; acquire: _575; release: _576; cta: _154; cluster: _154; gpu: _154; sys: _154; mbarrier_init: _577; proxy: _585
class _587(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, c: _f32_7, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _588(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, c: _f16_9, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _589(Chain):
    def __call__(self, a: _f16x2_11, b: _f16x2_11, c: _f16x2_11, /, *, out: _f16x2_10 | None = ..., when: Guard | None = ...) -> R[L["f16x2"]]: ...
class _590(Chain): f16: _588; f16x2: _589
class _591(Chain): f32: _587; relu: _590; f16: _588; f16x2: _589
class _592(Chain):
    def __call__(self, a: _f32x2_21, b: _f32x2_21, c: _f32x2_21, /, *, out: _f32x2_20 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _593(Chain): sat: _591; f32: _587; relu: _590; f16: _588; f16x2: _589; f32x2: _592
class _594(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, c: _f32_7, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _595(Chain):
    def __call__(self, a: _bf16_19, b: _bf16_19, c: _f32_7, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _596(Chain):
    f16: _594; bf16: _595
    def __call__(self, a: _f32_7, b: _f32_7, c: _f32_7, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _597(Chain): f32: _596; relu: _590; f16: _588; f16x2: _589
class _598(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, c: _f64_13, /, *, out: _f64_12 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _599(Chain): relu: _590; f16: _588; f16x2: _589
class _600(Chain): sat: _599; relu: _590; f16: _588; f16x2: _589
class _601(Chain):
    def __call__(self, a: _bf16_15, b: _bf16_15, c: _bf16_15, /, *, out: _bf16_14 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _602(Chain):
    def __call__(self, a: _bf16x2_17, b: _bf16x2_17, c: _bf16x2_17, /, *, out: _bf16x2_16 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _603(Chain): f16: _588; f16x2: _589; bf16: _601; bf16x2: _602
class _604(Chain): ftz: _600; sat: _599; relu: _603; f16: _588; f16x2: _589; bf16: _601; bf16x2: _602
class _605(Chain): ftz: _593; sat: _597; f32: _596; f64: _598; oob: _604; relu: _603; f16: _588; f16x2: _589; bf16: _601; bf16x2: _602; f32x2: _592
class _606(Chain): f32: _587
class _607(Chain): sat: _606; f32: _587; f32x2: _592
class _608(Chain): f32: _596
class _609(Chain): ftz: _607; sat: _608; f32: _596; f64: _598; f32x2: _592
class _610(Chain): rn: _605; rz: _609; rm: _609; rp: _609
class _611(Chain):
    def __call__(self, mask: _b32_27, base: _b32_27, offset: _b32_27, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _612(Chain): b32: _611
class _613(Chain):
    def __call__(self, a: _u32_91, /, *, out: _u32_56 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _614(Chain):
    def __call__(self, a: _u64_89, /, *, out: _u32_56 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _615(Chain): u32: _613; u64: _614; s32: _613; s64: _614
class _616(Chain): shared__cluster: _615; u32: _613; u64: _614; s32: _613; s64: _614
class _617(Chain): launch_dependents: _154; wait: _154
class _618(Chain):
    def __call__(self, a: _u64_92, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _619(Chain): const: _618; global_: _618; local: _618; shared: _618; shared__cta: _618; shared__cluster: _618; param: _618; param__entry: _618
class _620(Chain):
    def __call__(self, a: _s64_5, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _621(Chain): texref: _620; samplerref: _620; surfref: _620
class _622(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _b8_93 | None = ..., when: Guard | None = ...) -> tuple[R[L["b8"]], R[L["b8"]]]: ...
class _623(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u8_94 | None = ..., when: Guard | None = ...) -> tuple[R[L["u8"]], R[L["u8"]]]: ...
class _624(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u8_94 | None = ..., when: Guard | None = ...) -> tuple[R[L["s8"]], R[L["s8"]]]: ...
class _625(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _b16_95 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]]]: ...
class _626(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _b32_96 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _627(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _b64_97 | None = ..., when: Guard | None = ...) -> tuple[R[L["b64"]], R[L["b64"]]]: ...
class _628(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u16_98 | None = ..., when: Guard | None = ...) -> tuple[R[L["u16"]], R[L["u16"]]]: ...
class _629(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u32_99 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]]]: ...
class _630(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u64_100 | None = ..., when: Guard | None = ...) -> tuple[R[L["u64"]], R[L["u64"]]]: ...
class _631(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u16_98 | None = ..., when: Guard | None = ...) -> tuple[R[L["s16"]], R[L["s16"]]]: ...
class _632(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u32_99 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]]]: ...
class _633(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u64_100 | None = ..., when: Guard | None = ...) -> tuple[R[L["s64"]], R[L["s64"]]]: ...
class _634(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _f32_101 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]]]: ...
class _635(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _f64_102 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]], R[L["f64"]]]: ...
class _636(Chain): b8: _622; u8: _623; s8: _624; b16: _625; b32: _626; b64: _627; u16: _628; u32: _629; u64: _630; s16: _631; s32: _632; s64: _633; f32: _634; f64: _635
class _637(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _b8_93 | None = ..., when: Guard | None = ...) -> tuple[R[L["b8"]], R[L["b8"]], R[L["b8"]], R[L["b8"]]]: ...
class _638(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u8_94 | None = ..., when: Guard | None = ...) -> tuple[R[L["u8"]], R[L["u8"]], R[L["u8"]], R[L["u8"]]]: ...
class _639(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u8_94 | None = ..., when: Guard | None = ...) -> tuple[R[L["s8"]], R[L["s8"]], R[L["s8"]], R[L["s8"]]]: ...
class _640(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _b16_95 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]], R[L["b16"]], R[L["b16"]]]: ...
class _641(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _b32_96 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _642(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _b64_97 | None = ..., when: Guard | None = ...) -> tuple[R[L["b64"]], R[L["b64"]], R[L["b64"]], R[L["b64"]]]: ...
class _643(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u16_98 | None = ..., when: Guard | None = ...) -> tuple[R[L["u16"]], R[L["u16"]], R[L["u16"]], R[L["u16"]]]: ...
class _644(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u32_99 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _645(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u64_100 | None = ..., when: Guard | None = ...) -> tuple[R[L["u64"]], R[L["u64"]], R[L["u64"]], R[L["u64"]]]: ...
class _646(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u16_98 | None = ..., when: Guard | None = ...) -> tuple[R[L["s16"]], R[L["s16"]], R[L["s16"]], R[L["s16"]]]: ...
class _647(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u32_99 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _648(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u64_100 | None = ..., when: Guard | None = ...) -> tuple[R[L["s64"]], R[L["s64"]], R[L["s64"]], R[L["s64"]]]: ...
class _649(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _f32_101 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _650(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _f64_102 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]], R[L["f64"]], R[L["f64"]], R[L["f64"]]]: ...
class _651(Chain): b8: _637; u8: _638; s8: _639; b16: _640; b32: _641; b64: _642; u16: _643; u32: _644; u64: _645; s16: _646; s32: _647; s64: _648; f32: _649; f64: _650
class _652(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _b8_93 | None = ..., when: Guard | None = ...) -> tuple[R[L["b8"]], ...]: ...
class _653(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u8_94 | None = ..., when: Guard | None = ...) -> tuple[R[L["u8"]], ...]: ...
class _654(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u8_94 | None = ..., when: Guard | None = ...) -> tuple[R[L["s8"]], ...]: ...
class _655(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _b16_95 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], ...]: ...
class _656(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _b32_96 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], ...]: ...
class _657(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _b64_97 | None = ..., when: Guard | None = ...) -> tuple[R[L["b64"]], ...]: ...
class _658(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u16_98 | None = ..., when: Guard | None = ...) -> tuple[R[L["u16"]], ...]: ...
class _659(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u32_99 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], ...]: ...
class _660(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u64_100 | None = ..., when: Guard | None = ...) -> tuple[R[L["u64"]], ...]: ...
class _661(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u16_98 | None = ..., when: Guard | None = ...) -> tuple[R[L["s16"]], ...]: ...
class _662(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u32_99 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], ...]: ...
class _663(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u64_100 | None = ..., when: Guard | None = ...) -> tuple[R[L["s64"]], ...]: ...
class _664(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _f32_101 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], ...]: ...
class _665(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _f64_102 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]], ...]: ...
class _666(Chain): b8: _652; u8: _653; s8: _654; b16: _655; b32: _656; b64: _657; u16: _658; u32: _659; u64: _660; s16: _661; s32: _662; s64: _663; f32: _664; f64: _665
class _667(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _b8_103 | None = ..., when: Guard | None = ...) -> R[L["b8"]]: ...
class _668(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u8_64 | None = ..., when: Guard | None = ...) -> R[L["u8"]]: ...
class _669(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u8_64 | None = ..., when: Guard | None = ...) -> R[L["s8"]]: ...
class _670(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _b16_104 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _671(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _b32_105 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _672(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _b64_106 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _673(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _b128_107 | None = ..., when: Guard | None = ...) -> R[L["b128"]]: ...
class _674(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u16_69 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _675(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _676(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u64_71 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _677(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u16_69 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _678(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _679(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u64_71 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _680(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _f32_74 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _681(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _f64_76 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _682(Chain): v2: _636; v4: _651; v8: _666; b8: _667; u8: _668; s8: _669; b16: _670; b32: _671; b64: _672; b128: _673; u16: _674; u32: _675; u64: _676; s16: _677; s32: _678; s64: _679; f32: _680; f64: _681
class _683(Chain): L2__64B: _682; L2__128B: _682; L2__256B: _682; v2: _636; v4: _651; v8: _666; b8: _667; u8: _668; s8: _669; b16: _670; b32: _671; b64: _672; b128: _673; u16: _674; u32: _675; u64: _676; s16: _677; s32: _678; s64: _679; f32: _680; f64: _681
class _684(Chain):
    def __call__(self, address: _address_32, /, *, out: _b8_93 | None = ..., when: Guard | None = ...) -> tuple[R[L["b8"]], R[L["b8"]]]: ...
class _685(Chain):
    def __call__(self, address: _address_32, /, *, out: _u8_94 | None = ..., when: Guard | None = ...) -> tuple[R[L["u8"]], R[L["u8"]]]: ...
class _686(Chain):
    def __call__(self, address: _address_32, /, *, out: _u8_94 | None = ..., when: Guard | None = ...) -> tuple[R[L["s8"]], R[L["s8"]]]: ...
class _687(Chain):
    def __call__(self, address: _address_32, /, *, out: _b16_95 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]]]: ...
class _688(Chain):
    def __call__(self, address: _address_32, /, *, out: _b32_96 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _689(Chain):
    def __call__(self, address: _address_32, /, *, out: _b64_97 | None = ..., when: Guard | None = ...) -> tuple[R[L["b64"]], R[L["b64"]]]: ...
class _690(Chain):
    def __call__(self, address: _address_32, /, *, out: _u16_98 | None = ..., when: Guard | None = ...) -> tuple[R[L["u16"]], R[L["u16"]]]: ...
class _691(Chain):
    def __call__(self, address: _address_32, /, *, out: _u32_99 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]]]: ...
class _692(Chain):
    def __call__(self, address: _address_32, /, *, out: _u64_100 | None = ..., when: Guard | None = ...) -> tuple[R[L["u64"]], R[L["u64"]]]: ...
class _693(Chain):
    def __call__(self, address: _address_32, /, *, out: _u16_98 | None = ..., when: Guard | None = ...) -> tuple[R[L["s16"]], R[L["s16"]]]: ...
class _694(Chain):
    def __call__(self, address: _address_32, /, *, out: _u32_99 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]]]: ...
class _695(Chain):
    def __call__(self, address: _address_32, /, *, out: _u64_100 | None = ..., when: Guard | None = ...) -> tuple[R[L["s64"]], R[L["s64"]]]: ...
class _696(Chain):
    def __call__(self, address: _address_32, /, *, out: _f32_101 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]]]: ...
class _697(Chain):
    def __call__(self, address: _address_32, /, *, out: _f64_102 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]], R[L["f64"]]]: ...
class _698(Chain): b8: _684; u8: _685; s8: _686; b16: _687; b32: _688; b64: _689; u16: _690; u32: _691; u64: _692; s16: _693; s32: _694; s64: _695; f32: _696; f64: _697
class _699(Chain):
    def __call__(self, address: _address_32, /, *, out: _b8_93 | None = ..., when: Guard | None = ...) -> tuple[R[L["b8"]], R[L["b8"]], R[L["b8"]], R[L["b8"]]]: ...
class _700(Chain):
    def __call__(self, address: _address_32, /, *, out: _u8_94 | None = ..., when: Guard | None = ...) -> tuple[R[L["u8"]], R[L["u8"]], R[L["u8"]], R[L["u8"]]]: ...
class _701(Chain):
    def __call__(self, address: _address_32, /, *, out: _u8_94 | None = ..., when: Guard | None = ...) -> tuple[R[L["s8"]], R[L["s8"]], R[L["s8"]], R[L["s8"]]]: ...
class _702(Chain):
    def __call__(self, address: _address_32, /, *, out: _b16_95 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]], R[L["b16"]], R[L["b16"]]]: ...
class _703(Chain):
    def __call__(self, address: _address_32, /, *, out: _b32_96 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _704(Chain):
    def __call__(self, address: _address_32, /, *, out: _b64_97 | None = ..., when: Guard | None = ...) -> tuple[R[L["b64"]], R[L["b64"]], R[L["b64"]], R[L["b64"]]]: ...
class _705(Chain):
    def __call__(self, address: _address_32, /, *, out: _u16_98 | None = ..., when: Guard | None = ...) -> tuple[R[L["u16"]], R[L["u16"]], R[L["u16"]], R[L["u16"]]]: ...
class _706(Chain):
    def __call__(self, address: _address_32, /, *, out: _u32_99 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _707(Chain):
    def __call__(self, address: _address_32, /, *, out: _u64_100 | None = ..., when: Guard | None = ...) -> tuple[R[L["u64"]], R[L["u64"]], R[L["u64"]], R[L["u64"]]]: ...
class _708(Chain):
    def __call__(self, address: _address_32, /, *, out: _u16_98 | None = ..., when: Guard | None = ...) -> tuple[R[L["s16"]], R[L["s16"]], R[L["s16"]], R[L["s16"]]]: ...
class _709(Chain):
    def __call__(self, address: _address_32, /, *, out: _u32_99 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _710(Chain):
    def __call__(self, address: _address_32, /, *, out: _u64_100 | None = ..., when: Guard | None = ...) -> tuple[R[L["s64"]], R[L["s64"]], R[L["s64"]], R[L["s64"]]]: ...
class _711(Chain):
    def __call__(self, address: _address_32, /, *, out: _f32_101 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _712(Chain):
    def __call__(self, address: _address_32, /, *, out: _f64_102 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]], R[L["f64"]], R[L["f64"]], R[L["f64"]]]: ...
class _713(Chain): b8: _699; u8: _700; s8: _701; b16: _702; b32: _703; b64: _704; u16: _705; u32: _706; u64: _707; s16: _708; s32: _709; s64: _710; f32: _711; f64: _712
class _714(Chain):
    def __call__(self, address: _address_32, /, *, out: _b8_93 | None = ..., when: Guard | None = ...) -> tuple[R[L["b8"]], ...]: ...
class _715(Chain):
    def __call__(self, address: _address_32, /, *, out: _u8_94 | None = ..., when: Guard | None = ...) -> tuple[R[L["u8"]], ...]: ...
class _716(Chain):
    def __call__(self, address: _address_32, /, *, out: _u8_94 | None = ..., when: Guard | None = ...) -> tuple[R[L["s8"]], ...]: ...
class _717(Chain):
    def __call__(self, address: _address_32, /, *, out: _b16_95 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], ...]: ...
class _718(Chain):
    def __call__(self, address: _address_32, /, *, out: _b32_96 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], ...]: ...
class _719(Chain):
    def __call__(self, address: _address_32, /, *, out: _b64_97 | None = ..., when: Guard | None = ...) -> tuple[R[L["b64"]], ...]: ...
class _720(Chain):
    def __call__(self, address: _address_32, /, *, out: _u16_98 | None = ..., when: Guard | None = ...) -> tuple[R[L["u16"]], ...]: ...
class _721(Chain):
    def __call__(self, address: _address_32, /, *, out: _u32_99 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], ...]: ...
class _722(Chain):
    def __call__(self, address: _address_32, /, *, out: _u64_100 | None = ..., when: Guard | None = ...) -> tuple[R[L["u64"]], ...]: ...
class _723(Chain):
    def __call__(self, address: _address_32, /, *, out: _u16_98 | None = ..., when: Guard | None = ...) -> tuple[R[L["s16"]], ...]: ...
class _724(Chain):
    def __call__(self, address: _address_32, /, *, out: _u32_99 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], ...]: ...
class _725(Chain):
    def __call__(self, address: _address_32, /, *, out: _u64_100 | None = ..., when: Guard | None = ...) -> tuple[R[L["s64"]], ...]: ...
class _726(Chain):
    def __call__(self, address: _address_32, /, *, out: _f32_101 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], ...]: ...
class _727(Chain):
    def __call__(self, address: _address_32, /, *, out: _f64_102 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]], ...]: ...
class _728(Chain): b8: _714; u8: _715; s8: _716; b16: _717; b32: _718; b64: _719; u16: _720; u32: _721; u64: _722; s16: _723; s32: _724; s64: _725; f32: _726; f64: _727
class _729(Chain):
    def __call__(self, address: _address_32, /, *, out: _b8_103 | None = ..., when: Guard | None = ...) -> R[L["b8"]]: ...
class _730(Chain):
    def __call__(self, address: _address_32, /, *, out: _u8_64 | None = ..., when: Guard | None = ...) -> R[L["u8"]]: ...
class _731(Chain):
    def __call__(self, address: _address_32, /, *, out: _u8_64 | None = ..., when: Guard | None = ...) -> R[L["s8"]]: ...
class _732(Chain):
    def __call__(self, address: _address_32, /, *, out: _b16_104 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _733(Chain):
    def __call__(self, address: _address_32, /, *, out: _b32_105 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _734(Chain):
    def __call__(self, address: _address_32, /, *, out: _b64_106 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _735(Chain):
    def __call__(self, address: _address_32, /, *, out: _b128_107 | None = ..., when: Guard | None = ...) -> R[L["b128"]]: ...
class _736(Chain):
    def __call__(self, address: _address_32, /, *, out: _u16_69 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _737(Chain):
    def __call__(self, address: _address_32, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _738(Chain):
    def __call__(self, address: _address_32, /, *, out: _u64_71 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _739(Chain):
    def __call__(self, address: _address_32, /, *, out: _u16_69 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _740(Chain):
    def __call__(self, address: _address_32, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _741(Chain):
    def __call__(self, address: _address_32, /, *, out: _u64_71 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _742(Chain):
    def __call__(self, address: _address_32, /, *, out: _f32_74 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _743(Chain):
    def __call__(self, address: _address_32, /, *, out: _f64_76 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _744(Chain): v2: _698; v4: _713; v8: _728; b8: _729; u8: _730; s8: _731; b16: _732; b32: _733; b64: _734; b128: _735; u16: _736; u32: _737; u64: _738; s16: _739; s32: _740; s64: _741; f32: _742; f64: _743
class _745(Chain): L2__cache_hint: _683; L2__64B: _744; L2__128B: _744; L2__256B: _744; v2: _698; v4: _713; v8: _728; b8: _729; u8: _730; s8: _731; b16: _732; b32: _733; b64: _734; b128: _735; u16: _736; u32: _737; u64: _738; s16: _739; s32: _740; s64: _741; f32: _742; f64: _743
class _746(Chain): L2__evict_normal: _745; L2__evict_first: _745; L2__evict_last: _745; L2__cache_hint: _683; L2__64B: _744; L2__128B: _744; L2__256B: _744; v2: _698; v4: _713; v8: _728; b8: _729; u8: _730; s8: _731; b16: _732; b32: _733; b64: _734; b128: _735; u16: _736; u32: _737; u64: _738; s16: _739; s32: _740; s64: _741; f32: _742; f64: _743
class _747(Chain): L1__evict_normal: _746; L1__evict_unchanged: _746; L1__evict_first: _746; L1__evict_last: _746; L1__no_allocate: _746; L2__evict_normal: _745; L2__evict_first: _745; L2__evict_last: _745; L2__cache_hint: _683; L2__64B: _744; L2__128B: _744; L2__256B: _744; v2: _698; v4: _713; v8: _728; b8: _729; u8: _730; s8: _731; b16: _732; b32: _733; b64: _734; b128: _735; u16: _736; u32: _737; u64: _738; s16: _739; s32: _740; s64: _741; f32: _742; f64: _743
class _748(Chain): nc: _747; L1__evict_normal: _746; L1__evict_unchanged: _746; L1__evict_first: _746; L1__evict_last: _746; L1__no_allocate: _746; L2__evict_normal: _745; L2__evict_first: _745; L2__evict_last: _745; L2__cache_hint: _683; L2__64B: _744; L2__128B: _744; L2__256B: _744; v2: _698; v4: _713; v8: _728; b8: _729; u8: _730; s8: _731; b16: _732; b32: _733; b64: _734; b128: _735; u16: _736; u32: _737; u64: _738; s16: _739; s32: _740; s64: _741; f32: _742; f64: _743
class _749(Chain): ca: _748; cg: _748; cs: _748; lu: _748; cv: _748; nc: _747; L1__evict_normal: _746; L1__evict_unchanged: _746; L1__evict_first: _746; L1__evict_last: _746; L1__no_allocate: _746; L2__evict_normal: _745; L2__evict_first: _745; L2__evict_last: _745; L2__cache_hint: _683; L2__64B: _744; L2__128B: _744; L2__256B: _744; v2: _698; v4: _713; v8: _728; b8: _729; u8: _730; s8: _731; b16: _732; b32: _733; b64: _734; b128: _735; u16: _736; u32: _737; u64: _738; s16: _739; s32: _740; s64: _741; f32: _742; f64: _743
class _750(Chain): const: _749; global_: _749; local: _749; shared: _749; shared__cta: _749; shared__cluster: _749; param: _749; param__entry: _749; param__func: _749; ca: _748; cg: _748; cs: _748; lu: _748; cv: _748; nc: _747; L1__evict_normal: _746; L1__evict_unchanged: _746; L1__evict_first: _746; L1__evict_last: _746; L1__no_allocate: _746; L2__evict_normal: _745; L2__evict_first: _745; L2__evict_last: _745; L2__cache_hint: _683; L2__64B: _744; L2__128B: _744; L2__256B: _744; v2: _698; v4: _713; v8: _728; b8: _729; u8: _730; s8: _731; b16: _732; b32: _733; b64: _734; b128: _735; u16: _736; u32: _737; u64: _738; s16: _739; s32: _740; s64: _741; f32: _742; f64: _743
class _751(Chain): cta: _750; cluster: _750; gpu: _750; sys: _750; const: _749; global_: _749; local: _749; shared: _749; shared__cta: _749; shared__cluster: _749; param: _749; param__entry: _749; param__func: _749; ca: _748; cg: _748; cs: _748; lu: _748; cv: _748; nc: _747; L1__evict_normal: _746; L1__evict_unchanged: _746; L1__evict_first: _746; L1__evict_last: _746; L1__no_allocate: _746; L2__evict_normal: _745; L2__evict_first: _745; L2__evict_last: _745; L2__cache_hint: _683; L2__64B: _744; L2__128B: _744; L2__256B: _744; v2: _698; v4: _713; v8: _728; b8: _729; u8: _730; s8: _731; b16: _732; b32: _733; b64: _734; b128: _735; u16: _736; u32: _737; u64: _738; s16: _739; s32: _740; s64: _741; f32: _742; f64: _743
class _752(Chain): weak: _751; volatile: _751; relaxed: _751; acquire: _751; cta: _750; cluster: _750; gpu: _750; sys: _750; const: _749; global_: _749; local: _749; shared: _749; shared__cta: _749; shared__cluster: _749; param: _749; param__entry: _749; param__func: _749; ca: _748; cg: _748; cs: _748; lu: _748; cv: _748; nc: _747; L1__evict_normal: _746; L1__evict_unchanged: _746; L1__evict_first: _746; L1__evict_last: _746; L1__no_allocate: _746; L2__evict_normal: _745; L2__evict_first: _745; L2__evict_last: _745; L2__cache_hint: _683; L2__64B: _744; L2__128B: _744; L2__256B: _744; v2: _698; v4: _713; v8: _728; b8: _729; u8: _730; s8: _731; b16: _732; b32: _733; b64: _734; b128: _735; u16: _736; u32: _737; u64: _738; s16: _739; s32: _740; s64: _741; f32: _742; f64: _743
class _753(Chain): mmio: _752; weak: _751; volatile: _751; relaxed: _751; acquire: _751; cta: _750; cluster: _750; gpu: _750; sys: _750; const: _749; global_: _749; local: _749; shared: _749; shared__cta: _749; shared__cluster: _749; param: _749; param__entry: _749; param__func: _749; ca: _748; cg: _748; cs: _748; lu: _748; cv: _748; nc: _747; L1__evict_normal: _746; L1__evict_unchanged: _746; L1__evict_first: _746; L1__evict_last: _746; L1__no_allocate: _746; L2__evict_normal: _745; L2__evict_first: _745; L2__evict_last: _745; L2__cache_hint: _683; L2__64B: _744; L2__128B: _744; L2__256B: _744; v2: _698; v4: _713; v8: _728; b8: _729; u8: _730; s8: _731; b16: _732; b32: _733; b64: _734; b128: _735; u16: _736; u32: _737; u64: _738; s16: _739; s32: _740; s64: _741; f32: _742; f64: _743
class _754(Chain):
    def __call__(self, address: _address_61, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]]]: ...
class _755(Chain): b16: _754
class _756(Chain):
    def __call__(self, address: _address_58, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]]]: ...
class _757(Chain): shared: _755; shared__cta: _755; b16: _756
class _758(Chain): trans: _757; shared: _755; shared__cta: _755; b16: _756
class _759(Chain):
    def __call__(self, address: _address_61, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _760(Chain): b16: _759
class _761(Chain):
    def __call__(self, address: _address_58, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _762(Chain): shared: _760; shared__cta: _760; b16: _761
class _763(Chain): trans: _762; shared: _760; shared__cta: _760; b16: _761
class _764(Chain):
    def __call__(self, address: _address_61, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _765(Chain): b16: _764
class _766(Chain):
    def __call__(self, address: _address_58, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _767(Chain): shared: _765; shared__cta: _765; b16: _766
class _768(Chain): trans: _767; shared: _765; shared__cta: _765; b16: _766
class _769(Chain): x1: _758; x2: _763; x4: _768
class _770(Chain): b6x16_p32: _759; b4x16_p64: _759
class _771(Chain): b8: _759; b8x16: _770
class _772(Chain): b6x16_p32: _761; b4x16_p64: _761
class _773(Chain): shared: _771; shared__cta: _771; b8: _761; b8x16: _772
class _774(Chain): trans: _773
class _775(Chain): b6x16_p32: _764; b4x16_p64: _764
class _776(Chain): b8: _764; b8x16: _775
class _777(Chain): b6x16_p32: _766; b4x16_p64: _766
class _778(Chain): shared: _776; shared__cta: _776; b8: _766; b8x16: _777
class _779(Chain): trans: _778
class _780(Chain): x1: _774; x2: _779
class _781(Chain): b6x16_p32: _754; b4x16_p64: _754
class _782(Chain): b8x16: _781
class _783(Chain): b6x16_p32: _756; b4x16_p64: _756
class _784(Chain): shared: _782; shared__cta: _782; b8x16: _783
class _785(Chain): b8x16: _770
class _786(Chain): shared: _785; shared__cta: _785; b8x16: _772
class _787(Chain): b8x16: _775
class _788(Chain): shared: _787; shared__cta: _787; b8x16: _777
class _789(Chain): x1: _784; x2: _786; x4: _788
class _790(Chain): m8n8: _769; m16n16: _780; m8n16: _789
class _791(Chain): aligned: _790
class _792(Chain): sync: _791
class _793(Chain): b8: _699; u8: _700; s8: _701; b16: _702; b32: _703; u16: _705; u32: _706; s16: _708; s32: _709; f32: _711
class _794(Chain): v2: _698; v4: _793; b8: _729; u8: _730; s8: _731; b16: _732; b32: _733; b64: _734; b128: _735; u16: _736; u32: _737; u64: _738; s16: _739; s32: _740; s64: _741; f32: _742; f64: _743
class _795(Chain): global_: _794; v2: _698; v4: _793; b8: _729; u8: _730; s8: _731; b16: _732; b32: _733; b64: _734; b128: _735; u16: _736; u32: _737; u64: _738; s16: _739; s32: _740; s64: _741; f32: _742; f64: _743
class _796(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, c: _b32_27, table: _u32_22, /, *, out: _b32_31 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _797(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, c: _b32_27, table: _u32_22, q: _pred_24, /, *, out: _b32_108 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["pred"]]]: ...
class _798(Chain): b32: _797
class _799(Chain): b32: _796; and_: _798; or_: _798
class _800(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _s16_1, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _801(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _s32_3, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _802(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _s64_5, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _803(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _s16_1, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _804(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _s32_3, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _805(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _s64_5, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _806(Chain): u16: _800; u32: _801; u64: _802; s16: _803; s32: _804; s64: _805
class _807(Chain): u32: _801; s32: _804; u64: _802; s64: _805
class _808(Chain): sat: _806; u16: _800; u32: _801; u64: _802; s16: _803; s32: _804; s64: _805; cc: _807
class _809(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _s32_3, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _810(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _s64_5, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _811(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _s32_3, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _812(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _s64_5, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _813(Chain): u16: _809; u32: _810; s16: _811; s32: _812
class _814(Chain): sat: _606; f32: _587
class _815(Chain): ftz: _814; sat: _606; f32: _587; f64: _598
class _816(Chain): lo: _808; hi: _808; wide: _813; rn: _815; rz: _815; rm: _815; rp: _815; ftz: _814; sat: _606; f32: _587
class _817(Chain): u32: _801; s32: _804
class _818(Chain): sat: _817; u32: _801; s32: _804
class _819(Chain): lo: _818; hi: _818
class _820(Chain): cc: _807; u32: _801; s32: _804; u64: _802; s64: _805
class _821(Chain): lo: _820; hi: _820
class _822(Chain):
    def __call__(self, a: _u32_91, rank: _u32_55, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _823(Chain):
    def __call__(self, a: _u64_89, rank: _u32_55, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _824(Chain):
    def __call__(self, a: _u32_91, rank: _u32_55, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _825(Chain):
    def __call__(self, a: _u64_89, rank: _u32_55, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _826(Chain): u32: _822; u64: _823; s32: _824; s64: _825
class _827(Chain): shared__cluster: _826; u32: _822; u64: _823; s32: _824; s64: _825
class _828(Chain):
    def __call__(self, a: _b32_27, membermask: _u32_55, /, *, out: _u32_56 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _829(Chain):
    def __call__(self, a: _b64_29, membermask: _u32_55, /, *, out: _u32_56 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _830(Chain): b32: _828; b64: _829
class _831(Chain): sync: _830
class _832(Chain):
    def __call__(self, a: _b32_27, membermask: _u32_55, /, *, out: _b32_90 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _833(Chain):
    def __call__(self, a: _b64_29, membermask: _u32_55, /, *, out: _b32_90 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _834(Chain): b32: _832; b64: _833
class _835(Chain): sync: _834
class _836(Chain): any: _831; all: _835
class _837(Chain): u16: _13; u32: _14; u64: _15; s16: _16; s32: _17; s64: _18; u16x2: _25; s16x2: _25
class _838(Chain): abs: _28; f32: _27; f16: _22; f16x2: _23
class _839(Chain):
    @overload
    def __call__(self, a: _f32_7, b: _f32_7, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
    @overload
    def __call__(self, a: _f32_7, b: _f32_7, c: _f32_7, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _840(Chain): f32: _839; f16: _22; f16x2: _23
class _841(Chain): xorsign: _838; abs: _840; f32: _839; f16: _22; f16x2: _23
class _842(Chain): NaN: _841; xorsign: _838; abs: _840; f32: _839; f16: _22; f16x2: _23
class _843(Chain): f32: _27; f16: _22; f16x2: _23; bf16: _33; bf16x2: _34
class _844(Chain): abs: _843; f32: _27; f16: _22; f16x2: _23; bf16: _33; bf16x2: _34
class _845(Chain): f32: _839; f16: _22; f16x2: _23; bf16: _33; bf16x2: _34
class _846(Chain): xorsign: _844; abs: _845; f32: _839; f16: _22; f16x2: _23; bf16: _33; bf16x2: _34
class _847(Chain): relu: _837; u16: _13; u32: _14; u64: _15; s16: _16; s32: _17; s64: _18; u16x2: _25; s16x2: _25; ftz: _842; NaN: _846; xorsign: _844; abs: _845; f32: _839; f64: _32; f16: _22; f16x2: _23; bf16: _33; bf16x2: _34
class _848(Chain):
    def __call__(self, mbarrier: _address_32, count: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _849(Chain): b64: _848
class _850(Chain): shared: _849; shared__cta: _849; b64: _848
class _851(Chain):
    def __call__(self, mbarrier: _address_32, /, *, when: Guard | None = ...) -> None: ...
class _852(Chain): b64: _851
class _853(Chain): shared: _852; shared__cta: _852; b64: _851
class _854(Chain):
    def __call__(self, mbarrier: _address_32, bytes: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _855(Chain): b64: _854
class _856(Chain): shared: _855; shared__cta: _855; shared__cluster: _855; b64: _854
class _857(Chain): cta: _856; cluster: _856; shared: _855; shared__cta: _855; shared__cluster: _855; b64: _854
class _858(Chain): relaxed: _857; cta: _856; cluster: _856; shared: _855; shared__cta: _855; shared__cluster: _855; b64: _854
class _859(Chain):
    def __call__(self, mbarrier: _address_61, bytes: _u32_55, /, *, out: _u64_35 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _860(Chain): b64: _859
class _861(Chain):
    def __call__(self, mbarrier: _address_61, bytes: _u32_55, /, *, out: _b64_109 | None = ..., when: Guard | None = ...) -> None: ...
class _862(Chain): b64: _861
class _863(Chain):
    def __call__(self, mbarrier: _address_32, bytes: _u32_55, /, *, out: _u64_35 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _864(Chain): shared: _860; shared__cta: _860; shared__cluster: _862; b64: _863
class _865(Chain): cta: _864; cluster: _864
class _866(Chain): release: _865; relaxed: _865; shared: _860; shared__cta: _860; shared__cluster: _862; b64: _863
class _867(Chain):
    def __call__(self, mbarrier: _address_61, count: _u32_55, /, *, out: _u64_35 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _868(Chain): b64: _867
class _869(Chain):
    def __call__(self, mbarrier: _address_32, count: _u32_55, /, *, out: _u64_35 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _870(Chain): shared: _868; shared__cta: _868; b64: _869
class _871(Chain): cta: _870
class _872(Chain): release: _871; shared: _868; shared__cta: _868; b64: _869
class _873(Chain):
    @overload
    def __call__(self, mbarrier: _address_61, /, *, out: _u64_35 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
    @overload
    def __call__(self, mbarrier: _address_61, count: _u32_55, /, *, out: _u64_35 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _874(Chain): b64: _873
class _875(Chain):
    @overload
    def __call__(self, mbarrier: _address_61, /, *, out: _b64_109 | None = ..., when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, mbarrier: _address_61, count: _u32_55, /, *, out: _b64_109 | None = ..., when: Guard | None = ...) -> None: ...
class _876(Chain): b64: _875
class _877(Chain):
    @overload
    def __call__(self, mbarrier: _address_32, /, *, out: _u64_35 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
    @overload
    def __call__(self, mbarrier: _address_32, count: _u32_55, /, *, out: _u64_35 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _878(Chain): shared: _874; shared__cta: _874; shared__cluster: _876; b64: _877
class _879(Chain): cta: _878; cluster: _878
class _880(Chain): expect_tx: _866; noComplete: _872; release: _879; relaxed: _879; shared: _874; shared__cta: _874; shared__cluster: _876; b64: _877
class _881(Chain):
    def __call__(self, mbarrier: _address_61, parity: _u32_55, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _882(Chain): b64: _881
class _883(Chain):
    def __call__(self, mbarrier: _address_32, parity: _u32_55, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _884(Chain): shared: _882; shared__cta: _882; b64: _883
class _885(Chain): cta: _884; cluster: _884
class _886(Chain): acquire: _885; relaxed: _885; shared: _882; shared__cta: _882; b64: _883
class _887(Chain):
    def __call__(self, mbarrier: _address_61, state: _s64_5, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _888(Chain): b64: _887
class _889(Chain):
    def __call__(self, mbarrier: _address_32, state: _s64_5, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _890(Chain): shared: _888; shared__cta: _888; b64: _889
class _891(Chain): cta: _890; cluster: _890
class _892(Chain): parity: _886; acquire: _891; relaxed: _891; shared: _888; shared__cta: _888; b64: _889
class _893(Chain):
    @overload
    def __call__(self, mbarrier: _address_61, parity: _u32_55, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
    @overload
    def __call__(self, mbarrier: _address_61, parity: _u32_55, nanoseconds: _u32_55, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _894(Chain): b64: _893
class _895(Chain):
    @overload
    def __call__(self, mbarrier: _address_32, parity: _u32_55, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
    @overload
    def __call__(self, mbarrier: _address_32, parity: _u32_55, nanoseconds: _u32_55, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _896(Chain): shared: _894; shared__cta: _894; b64: _895
class _897(Chain): cta: _896; cluster: _896
class _898(Chain): acquire: _897; relaxed: _897; shared: _894; shared__cta: _894; b64: _895
class _899(Chain):
    @overload
    def __call__(self, mbarrier: _address_61, state: _s64_5, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
    @overload
    def __call__(self, mbarrier: _address_61, state: _s64_5, nanoseconds: _u32_55, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _900(Chain): b64: _899
class _901(Chain):
    @overload
    def __call__(self, mbarrier: _address_32, state: _s64_5, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
    @overload
    def __call__(self, mbarrier: _address_32, state: _s64_5, nanoseconds: _u32_55, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _902(Chain): shared: _900; shared__cta: _900; b64: _901
class _903(Chain): cta: _902; cluster: _902
class _904(Chain): parity: _898; acquire: _903; relaxed: _903; shared: _900; shared__cta: _900; b64: _901
class _905(Chain):
    def __call__(self, state: _s64_5, /, *, out: _u32_56 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _906(Chain): b64: _905
class _907(Chain): init: _850; inval: _853; expect_tx: _858; complete_tx: _858; arrive: _880; arrive_drop: _880; test_wait: _892; try_wait: _904; pending_count: _906
class _908(Chain): alias: _154
class _909(Chain): cta: _154; gl: _154; sys: _154; proxy: _908
class _910(Chain):
    def __call__(self, a: _f16x2_47, b: _f16x2_47, c: _f16x2_47, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _911(Chain): f16: _910
class _912(Chain): f16: _911
class _913(Chain): f16: _912
class _914(Chain):
    def __call__(self, a: _f16x2_47, b: _f16x2_47, c: _f32_39, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _915(Chain): f32: _914
class _916(Chain): f16: _915
class _917(Chain):
    def __call__(self, a: _bf16x2_51, b: _bf16x2_51, c: _f32_39, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _918(Chain): f32: _917
class _919(Chain): bf16: _918
class _920(Chain): tf32: _918
class _921(Chain): f16: _916; bf16: _919; tf32: _920
class _922(Chain):
    def __call__(self, a: _f64_111, b: _f64_111, c: _f64_111, /, *, out: _f64_110 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]], R[L["f64"]], R[L["f64"]], R[L["f64"]]]: ...
class _923(Chain): f64: _922
class _924(Chain): f64: _923
class _925(Chain): f64: _924
class _926(Chain): f64: _925
class _927(Chain): f16: _913; f32: _921; rn: _926; rz: _926; rm: _926; rp: _926; f64: _925
class _928(Chain): col: _927
class _929(Chain): row: _928
class _930(Chain):
    def __call__(self, a: _b32_112, b: _b32_112, c: _f16x2_47, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _931(Chain): f16: _930
class _932(Chain): e4m3: _931; e5m2: _931
class _933(Chain): f16: _912; e4m3: _932; e5m2: _932
class _934(Chain):
    def __call__(self, a: _b32_112, b: _b32_112, c: _f32_39, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _935(Chain): f32: _934
class _936(Chain): e4m3: _935; e5m2: _935
class _937(Chain): f16: _916; bf16: _919; e4m3: _936; e5m2: _936
class _938(Chain):
    def __call__(self, a: _b32_112, b: _b32_112, c: _s32_114, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _939(Chain): s32: _938
class _940(Chain): u8: _939; s8: _939
class _941(Chain): u8: _940; s8: _940
class _942(Chain): s32: _941
class _943(Chain): f16: _933; f32: _937; rn: _926; rz: _926; rm: _926; rp: _926; f64: _925; satfinite: _942; s32: _941
class _944(Chain): col: _943
class _945(Chain): row: _944
class _946(Chain):
    def __call__(self, a: _f16x2_47, b: _f16x2_47, c: _f16x2_47, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]]]: ...
class _947(Chain): f16: _946
class _948(Chain): f16: _947
class _949(Chain): f16: _948
class _950(Chain):
    def __call__(self, a: _f16x2_47, b: _f16x2_47, c: _f16x2_47, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], ...]: ...
class _951(Chain):
    def __call__(self, a: _f16x2_47, b: _f16x2_47, c: _f32_39, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], ...]: ...
class _952(Chain): f16: _950; f32: _951
class _953(Chain): f16: _952
class _954(Chain): f16: _953
class _955(Chain): f16: _949; f32: _954
class _956(Chain):
    def __call__(self, a: _f64_111, b: _f64_111, c: _f64_111, /, *, out: _f64_110 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]], R[L["f64"]]]: ...
class _957(Chain): f64: _956
class _958(Chain): f64: _957
class _959(Chain): f64: _958
class _960(Chain): f64: _959
class _961(Chain): f16: _949; f32: _954; rn: _960; rz: _960; rm: _960; rp: _960; f64: _959
class _962(Chain): row: _955; col: _961
class _963(Chain): row: _955; col: _955
class _964(Chain): row: _962; col: _963
class _965(Chain): tf32: _920
class _966(Chain): f32: _965; rn: _926; rz: _926; rm: _926; rp: _926; f64: _925
class _967(Chain): col: _966
class _968(Chain): row: _967
class _969(Chain): e4m3: _932; e5m2: _932
class _970(Chain): e4m3: _936; e5m2: _936
class _971(Chain): e4m3: _931; e5m2: _931; e3m2: _931; e2m3: _931; e2m1: _931
class _972(Chain): e4m3: _971; e5m2: _971; e3m2: _971; e2m3: _971; e2m1: _971
class _973(Chain): e4m3: _935; e5m2: _935; e3m2: _935; e2m3: _935; e2m1: _935
class _974(Chain): e4m3: _973; e5m2: _973; e3m2: _973; e2m3: _973; e2m1: _973
class _975(Chain): f16: _972; f32: _974
class _976(Chain):
    def __call__(self, a: _bf16x2_51, b: _bf16x2_51, c: _f32_39, scale_a: _b32_86, a_ids: _u16_62, scale_b: _b32_86, b_ids: _u16_62, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _977(Chain): ue8m0: _976
class _978(Chain): f32: _977
class _979(Chain): e4m3: _978; e5m2: _978; e3m2: _978; e2m3: _978; e2m1: _978
class _980(Chain): e4m3: _979; e5m2: _979; e3m2: _979; e2m3: _979; e2m1: _979
class _981(Chain): f32: _980
class _982(Chain): scale_vec__1X: _981; f32: _980
class _983(Chain): block_scale: _982
class _984(Chain): u4: _939; s4: _939
class _985(Chain): u8: _940; s8: _940; u4: _984; s4: _984
class _986(Chain): s32: _985
class _987(Chain): f16: _969; f32: _970; kind__f8f6f4: _975; kind__mxf8f6f4: _983; satfinite: _986; s32: _985
class _988(Chain): col: _987
class _989(Chain): row: _988
class _990(Chain): e2m1: _978
class _991(Chain): e2m1: _990
class _992(Chain): f32: _991
class _993(Chain): scale_vec__2X: _992; f32: _991
class _994(Chain): block_scale: _993
class _995(Chain): ue4m3: _976
class _996(Chain): f32: _995
class _997(Chain): e2m1: _996
class _998(Chain): e2m1: _997
class _999(Chain): f32: _998
class _1000(Chain): scale_vec__2X: _992; scale_vec__4X: _999
class _1001(Chain): block_scale: _1000
class _1002(Chain): u4: _984; s4: _984
class _1003(Chain): s32: _1002
class _1004(Chain): kind__mxf4: _994; kind__mxf4nvf4: _1001; satfinite: _1003; s32: _1002
class _1005(Chain): col: _1004
class _1006(Chain): row: _1005
class _1007(Chain):
    def __call__(self, a: _b32_112, b: _b32_112, c: _s32_114, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]]]: ...
class _1008(Chain): s32: _1007
class _1009(Chain): u8: _1008; s8: _1008
class _1010(Chain): u8: _1009; s8: _1009
class _1011(Chain): s32: _1010
class _1012(Chain): satfinite: _1011; s32: _1010
class _1013(Chain): col: _1012
class _1014(Chain): row: _1013
class _1015(Chain): u4: _1008; s4: _1008
class _1016(Chain): u4: _1015; s4: _1015
class _1017(Chain): s32: _1016
class _1018(Chain): satfinite: _1017; s32: _1016
class _1019(Chain): col: _1018
class _1020(Chain): row: _1019
class _1021(Chain): popc: _1007
class _1022(Chain): xor: _1021; and_: _1021
class _1023(Chain): s32: _1022
class _1024(Chain): b1: _1023
class _1025(Chain): b1: _1024
class _1026(Chain): s32: _1025
class _1027(Chain): col: _1026
class _1028(Chain): row: _1027
class _1029(Chain): popc: _938
class _1030(Chain): xor: _1029; and_: _1029
class _1031(Chain): s32: _1030
class _1032(Chain): b1: _1031
class _1033(Chain): b1: _1032
class _1034(Chain): s32: _1033
class _1035(Chain): col: _1034
class _1036(Chain): row: _1035
class _1037(Chain): m16n8k8: _929; m16n8k16: _945; m8n8k4: _964; m16n8k4: _968; m16n8k32: _989; m16n8k64: _1006; m8n8k16: _1014; m8n8k32: _1020; m8n8k128: _1028; m16n8k128: _1036; m16n8k256: _1036
class _1038(Chain): aligned: _1037
class _1039(Chain):
    def __call__(self, a: _f16x2_47, b: _f16x2_47, c: _f16x2_47, metadata: _b32_86, selector: _u32_22, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _1040(Chain): f16: _1039
class _1041(Chain): f16: _1040
class _1042(Chain): f16: _1041
class _1043(Chain):
    def __call__(self, a: _f16x2_47, b: _f16x2_47, c: _f32_115, metadata: _b32_86, selector: _u32_22, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _1044(Chain): f32: _1043
class _1045(Chain): f16: _1044
class _1046(Chain):
    def __call__(self, a: _bf16x2_116, b: _bf16x2_116, c: _f32_115, metadata: _b32_86, selector: _u32_22, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _1047(Chain): f32: _1046
class _1048(Chain): bf16: _1047
class _1049(Chain): tf32: _1047
class _1050(Chain): f16: _1045; bf16: _1048; tf32: _1049
class _1051(Chain): f16: _1042; f32: _1050
class _1052(Chain): col: _1051
class _1053(Chain): row: _1052
class _1054(Chain): f16: _1045; bf16: _1048
class _1055(Chain):
    def __call__(self, a: _b32_112, b: _b32_112, c: _s32_114, metadata: _b32_86, selector: _u32_22, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _1056(Chain): s32: _1055
class _1057(Chain): u8: _1056; s8: _1056
class _1058(Chain): u8: _1057; s8: _1057
class _1059(Chain): s32: _1058
class _1060(Chain): f16: _1042; f32: _1054; satfinite: _1059; s32: _1058
class _1061(Chain): col: _1060
class _1062(Chain): row: _1061
class _1063(Chain): tf32: _1049
class _1064(Chain): f32: _1063
class _1065(Chain): col: _1064
class _1066(Chain): row: _1065
class _1067(Chain):
    def __call__(self, a: _b32_112, b: _b32_112, c: _f32_39, metadata: _b32_86, selector: _u32_22, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _1068(Chain): f32: _1067
class _1069(Chain): e4m3: _1068; e5m2: _1068
class _1070(Chain): e4m3: _1069; e5m2: _1069
class _1071(Chain): u4: _1056; s4: _1056
class _1072(Chain): u8: _1057; s8: _1057; u4: _1071; s4: _1071
class _1073(Chain): s32: _1072
class _1074(Chain): f32: _1070; satfinite: _1073; s32: _1072
class _1075(Chain): col: _1074
class _1076(Chain): row: _1075
class _1077(Chain): u4: _1071; s4: _1071
class _1078(Chain): s32: _1077
class _1079(Chain): satfinite: _1078; s32: _1077
class _1080(Chain): col: _1079
class _1081(Chain): row: _1080
class _1082(Chain): m16n8k16: _1053; m16n8k32: _1062; m16n8k8: _1066; m16n8k64: _1076; m16n8k128: _1081
class _1083(Chain): aligned: _1082
class _1084(Chain): sync: _1083
class _1085(Chain):
    def __call__(self, a: _b32_112, b: _b32_112, c: _f16x2_47, metadata: _b32_86, selector: _u32_22, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _1086(Chain): f16: _1085
class _1087(Chain): e4m3: _1086; e5m2: _1086
class _1088(Chain): e4m3: _1087; e5m2: _1087
class _1089(Chain): e4m3: _1086; e5m2: _1086; e3m2: _1086; e2m3: _1086; e2m1: _1086
class _1090(Chain): e4m3: _1089; e5m2: _1089; e3m2: _1089; e2m3: _1089; e2m1: _1089
class _1091(Chain): e4m3: _1068; e5m2: _1068; e3m2: _1068; e2m3: _1068; e2m1: _1068
class _1092(Chain): e4m3: _1091; e5m2: _1091; e3m2: _1091; e2m3: _1091; e2m1: _1091
class _1093(Chain): f16: _1090; f32: _1092
class _1094(Chain):
    def __call__(self, a: _bf16x2_51, b: _bf16x2_51, c: _f32_39, metadata: _b32_86, selector: _u32_22, scale_a: _b32_86, a_ids: _u16_62, scale_b: _b32_86, b_ids: _u16_62, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _1095(Chain): ue8m0: _1094
class _1096(Chain): f32: _1095
class _1097(Chain): e4m3: _1096; e5m2: _1096; e3m2: _1096; e2m3: _1096; e2m1: _1096
class _1098(Chain): e4m3: _1097; e5m2: _1097; e3m2: _1097; e2m3: _1097; e2m1: _1097
class _1099(Chain): f32: _1098
class _1100(Chain): scale_vec__1X: _1099; f32: _1098
class _1101(Chain): block_scale: _1100
class _1102(Chain): f32: _1070; f16: _1088; kind__f8f6f4: _1093; kind__mxf8f6f4: _1101; satfinite: _1073; s32: _1072
class _1103(Chain): col: _1102
class _1104(Chain): row: _1103
class _1105(Chain): e2m1: _1096
class _1106(Chain): e2m1: _1105
class _1107(Chain): f32: _1106
class _1108(Chain): scale_vec__2X: _1107; f32: _1106
class _1109(Chain): block_scale: _1108
class _1110(Chain): ue4m3: _1094
class _1111(Chain): f32: _1110
class _1112(Chain): e2m1: _1111
class _1113(Chain): e2m1: _1112
class _1114(Chain): f32: _1113
class _1115(Chain): scale_vec__2X: _1107; scale_vec__4X: _1114
class _1116(Chain): block_scale: _1115
class _1117(Chain): kind__mxf4: _1109; kind__mxf4nvf4: _1116; satfinite: _1078; s32: _1077
class _1118(Chain): col: _1117
class _1119(Chain): row: _1118
class _1120(Chain): m16n8k16: _1053; m16n8k32: _1062; m16n8k8: _1066; m16n8k64: _1104; m16n8k128: _1119
class _1121(Chain): aligned: _1120
class _1122(Chain): sync: _1121
class _1123(Chain): sync: _1038; sp: _1084; sp__ordered_metadata: _1122
class _1124(Chain):
    def __call__(self, a: _pred_117, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1125(Chain):
    @overload
    def __call__(self, a: _b16_118, /, *, out: _b16_25 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
    @overload
    def __call__(self, a: _b8_119, /, *, out: _b16_25 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
    @overload
    def __call__(self, a: _b16_118, /, *, out: _b8_120 | None = ..., when: Guard | None = ...) -> tuple[R[L["b8"]], R[L["b8"]]]: ...
class _1126(Chain):
    @overload
    def __call__(self, a: _b32_121, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
    @overload
    def __call__(self, a: _b16_122, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
    @overload
    def __call__(self, a: _b8_119, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
    @overload
    def __call__(self, a: _b32_121, /, *, out: _b16_123 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]]]: ...
    @overload
    def __call__(self, a: _b32_121, /, *, out: _b8_120 | None = ..., when: Guard | None = ...) -> tuple[R[L["b8"]], R[L["b8"]], R[L["b8"]], R[L["b8"]]]: ...
class _1127(Chain):
    @overload
    def __call__(self, a: _b64_124, /, *, out: _b64_28 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
    @overload
    def __call__(self, a: _b32_112, /, *, out: _b64_28 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
    @overload
    def __call__(self, a: _b16_122, /, *, out: _b64_28 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
    @overload
    def __call__(self, a: _b64_124, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
    @overload
    def __call__(self, a: _b64_124, /, *, out: _b16_123 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]], R[L["b16"]], R[L["b16"]]]: ...
class _1128(Chain):
    @overload
    def __call__(self, a: _b128_125, /, *, out: _b128_107 | None = ..., when: Guard | None = ...) -> R[L["b128"]]: ...
    @overload
    def __call__(self, a: _b64_126, /, *, out: _b128_107 | None = ..., when: Guard | None = ...) -> R[L["b128"]]: ...
    @overload
    def __call__(self, a: _b32_112, /, *, out: _b128_107 | None = ..., when: Guard | None = ...) -> R[L["b128"]]: ...
    @overload
    def __call__(self, a: _b128_125, /, *, out: _b64_127 | None = ..., when: Guard | None = ...) -> tuple[R[L["b64"]], R[L["b64"]]]: ...
    @overload
    def __call__(self, a: _b128_125, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _1129(Chain):
    def __call__(self, a: _u16_128, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _1130(Chain):
    def __call__(self, a: _u32_129, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1131(Chain):
    def __call__(self, a: _u64_130, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _1132(Chain):
    def __call__(self, a: _u16_128, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _1133(Chain):
    def __call__(self, a: _u32_129, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1134(Chain):
    def __call__(self, a: _u64_130, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _1135(Chain):
    def __call__(self, a: _f32_131, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1136(Chain):
    def __call__(self, a: _f64_132, /, *, out: _f64_12 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _1137(Chain):
    def __call__(self, a: _b16_133, /, *, out: _b16_123 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]]]: ...
class _1138(Chain):
    def __call__(self, a: _b32_134, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _1139(Chain):
    def __call__(self, a: _b64_135, /, *, out: _b64_127 | None = ..., when: Guard | None = ...) -> tuple[R[L["b64"]], R[L["b64"]]]: ...
class _1140(Chain):
    def __call__(self, a: _u16_137, /, *, out: _u16_136 | None = ..., when: Guard | None = ...) -> tuple[R[L["u16"]], R[L["u16"]]]: ...
class _1141(Chain):
    def __call__(self, a: _u32_139, /, *, out: _u32_138 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]]]: ...
class _1142(Chain):
    def __call__(self, a: _u64_141, /, *, out: _u64_140 | None = ..., when: Guard | None = ...) -> tuple[R[L["u64"]], R[L["u64"]]]: ...
class _1143(Chain):
    def __call__(self, a: _u16_137, /, *, out: _u16_136 | None = ..., when: Guard | None = ...) -> tuple[R[L["s16"]], R[L["s16"]]]: ...
class _1144(Chain):
    def __call__(self, a: _u32_139, /, *, out: _u32_138 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]]]: ...
class _1145(Chain):
    def __call__(self, a: _u64_141, /, *, out: _u64_140 | None = ..., when: Guard | None = ...) -> tuple[R[L["s64"]], R[L["s64"]]]: ...
class _1146(Chain):
    def __call__(self, a: _f32_142, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]]]: ...
class _1147(Chain):
    def __call__(self, a: _f64_143, /, *, out: _f64_110 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]], R[L["f64"]]]: ...
class _1148(Chain): b16: _1137; b32: _1138; b64: _1139; u16: _1140; u32: _1141; u64: _1142; s16: _1143; s32: _1144; s64: _1145; f32: _1146; f64: _1147
class _1149(Chain):
    def __call__(self, a: _b16_133, /, *, out: _b16_123 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]], R[L["b16"]], R[L["b16"]]]: ...
class _1150(Chain):
    def __call__(self, a: _b32_134, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _1151(Chain):
    def __call__(self, a: _u16_137, /, *, out: _u16_136 | None = ..., when: Guard | None = ...) -> tuple[R[L["u16"]], R[L["u16"]], R[L["u16"]], R[L["u16"]]]: ...
class _1152(Chain):
    def __call__(self, a: _u32_139, /, *, out: _u32_138 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _1153(Chain):
    def __call__(self, a: _u16_137, /, *, out: _u16_136 | None = ..., when: Guard | None = ...) -> tuple[R[L["s16"]], R[L["s16"]], R[L["s16"]], R[L["s16"]]]: ...
class _1154(Chain):
    def __call__(self, a: _u32_139, /, *, out: _u32_138 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _1155(Chain):
    def __call__(self, a: _f32_142, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _1156(Chain): b16: _1149; b32: _1150; u16: _1151; u32: _1152; s16: _1153; s32: _1154; f32: _1155
class _1157(Chain): pred: _1124; b16: _1125; b32: _1126; b64: _1127; b128: _1128; u16: _1129; u32: _1130; u64: _1131; s16: _1132; s32: _1133; s64: _1134; f32: _1135; f64: _1136; v2: _1148; v4: _1156
class _1158(Chain):
    def __call__(self, a: _b32_86, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1159(Chain): b16: _1158
class _1160(Chain): trans: _1159
class _1161(Chain): m8n8: _1160
class _1162(Chain): aligned: _1161
class _1163(Chain): sync: _1162
class _1164(Chain): u16: _13; u32: _14; u64: _15; s16: _16; s32: _17; s64: _18
class _1165(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1166(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _1167(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1168(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _1169(Chain): u16: _1165; u32: _1166; s16: _1167; s32: _1168
class _1170(Chain): ftz: _30; sat: _28; f32: _27; f64: _32; f16: _22; f16x2: _23; bf16: _33; bf16x2: _34; f32x2: _29
class _1171(Chain): ftz: _37; sat: _36; f32: _27; f64: _32; f32x2: _29
class _1172(Chain): lo: _1164; hi: _1164; wide: _1169; rn: _1170; rz: _1171; rm: _1171; rp: _1171; ftz: _30; sat: _28; f32: _27; f64: _32; f16: _22; f16x2: _23; bf16: _33; bf16x2: _34; f32x2: _29
class _1173(Chain): u32: _14; s32: _17
class _1174(Chain): lo: _1173; hi: _1173
class _1175(Chain):
    def __call__(self, address: _address_32, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1176(Chain):
    def __call__(self, address: _address_32, /, *, out: _b64_28 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _1177(Chain):
    def __call__(self, address: _address_32, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1178(Chain):
    def __call__(self, address: _address_32, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _1179(Chain):
    def __call__(self, address: _address_32, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1180(Chain):
    def __call__(self, address: _address_32, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _1181(Chain): b32: _1175; b64: _1176; u32: _1177; u64: _1178; s32: _1179; s64: _1180
class _1182(Chain):
    def __call__(self, address: _address_32, /, *, out: _f16_44 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]]]: ...
class _1183(Chain):
    def __call__(self, address: _address_32, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _1184(Chain):
    def __call__(self, address: _address_32, /, *, out: _bf16_48 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]]]: ...
class _1185(Chain):
    def __call__(self, address: _address_32, /, *, out: _bf16x2_50 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _1186(Chain):
    def __call__(self, address: _address_32, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]]]: ...
class _1187(Chain): f16: _1182; f16x2: _1183; bf16: _1184; bf16x2: _1185; f32: _1186; e5m2x2: _1184; e5m2x4: _1185; e4m3x2: _1184; e4m3x4: _1185
class _1188(Chain):
    def __call__(self, address: _address_32, /, *, out: _f16_44 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _1189(Chain):
    def __call__(self, address: _address_32, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]]]: ...
class _1190(Chain):
    def __call__(self, address: _address_32, /, *, out: _bf16_48 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]], R[L["b16"]], R[L["b16"]]]: ...
class _1191(Chain):
    def __call__(self, address: _address_32, /, *, out: _bf16x2_50 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _1192(Chain):
    def __call__(self, address: _address_32, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _1193(Chain):
    def __call__(self, address: _address_32, /, *, out: _e5m2_144 | None = ..., when: Guard | None = ...) -> tuple[R[L["b8"]], R[L["b8"]], R[L["b8"]], R[L["b8"]]]: ...
class _1194(Chain): f16: _1188; f16x2: _1189; bf16: _1190; bf16x2: _1191; f32: _1192; e5m2: _1193; e5m2x2: _1190; e5m2x4: _1191; e4m3: _1193; e4m3x2: _1190; e4m3x4: _1191
class _1195(Chain):
    def __call__(self, address: _address_32, /, *, out: _f16_44 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], ...]: ...
class _1196(Chain):
    def __call__(self, address: _address_32, /, *, out: _bf16_48 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], ...]: ...
class _1197(Chain):
    def __call__(self, address: _address_32, /, *, out: _e5m2_144 | None = ..., when: Guard | None = ...) -> tuple[R[L["b8"]], ...]: ...
class _1198(Chain): f16: _1195; bf16: _1196; e5m2: _1197; e5m2x2: _1196; e4m3: _1197; e4m3x2: _1196
class _1199(Chain):
    def __call__(self, address: _address_32, /, *, out: _f16x2_10 | None = ..., when: Guard | None = ...) -> R[L["f16x2"]]: ...
class _1200(Chain):
    def __call__(self, address: _address_32, /, *, out: _bf16x2_16 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1201(Chain):
    def __call__(self, address: _address_32, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1202(Chain):
    def __call__(self, address: _address_32, /, *, out: _f64_12 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _1203(Chain): v2: _1187; v4: _1194; v8: _1198; f16x2: _1199; bf16x2: _1200; f32: _1201; f64: _1202; e5m2x4: _1200; e4m3x4: _1200
class _1204(Chain): b32: _1175; b64: _1176; u32: _1177; u64: _1178; s32: _1179; s64: _1180; acc__f32: _1203; acc__f16: _1203; v2: _1187; v4: _1194; v8: _1198; f16x2: _1199; bf16x2: _1200; f32: _1201; f64: _1202; e5m2x4: _1200; e4m3x4: _1200
class _1205(Chain): and_: _1181; or_: _1181; xor: _1181; add: _1204; min: _1204; max: _1204
class _1206(Chain): global_: _1205; and_: _1181; or_: _1181; xor: _1181; add: _1204; min: _1204; max: _1204
class _1207(Chain): cta: _1206; cluster: _1206; gpu: _1206; sys: _1206; global_: _1205; and_: _1181; or_: _1181; xor: _1181; add: _1204; min: _1204; max: _1204
class _1208(Chain): weak: _1207; relaxed: _1207; acquire: _1207; cta: _1206; cluster: _1206; gpu: _1206; sys: _1206; global_: _1205; and_: _1181; or_: _1181; xor: _1181; add: _1204; min: _1204; max: _1204
class _1209(Chain):
    def __call__(self, address: _address_32, b: _f16_45, /, *, when: Guard | None = ...) -> None: ...
class _1210(Chain):
    def __call__(self, address: _address_32, b: _f16x2_47, /, *, when: Guard | None = ...) -> None: ...
class _1211(Chain):
    def __call__(self, address: _address_32, b: _bf16_49, /, *, when: Guard | None = ...) -> None: ...
class _1212(Chain):
    def __call__(self, address: _address_32, b: _bf16x2_51, /, *, when: Guard | None = ...) -> None: ...
class _1213(Chain):
    def __call__(self, address: _address_32, b: _f32_39, /, *, when: Guard | None = ...) -> None: ...
class _1214(Chain): f16: _1209; f16x2: _1210; bf16: _1211; bf16x2: _1212; f32: _1213; e5m2x2: _1211; e5m2x4: _1212; e4m3x2: _1211; e4m3x4: _1212
class _1215(Chain):
    def __call__(self, address: _address_32, b: _e5m2_145, /, *, when: Guard | None = ...) -> None: ...
class _1216(Chain): f16: _1209; f16x2: _1210; bf16: _1211; bf16x2: _1212; f32: _1213; e5m2: _1215; e5m2x2: _1211; e5m2x4: _1212; e4m3: _1215; e4m3x2: _1211; e4m3x4: _1212
class _1217(Chain): f16: _1209; bf16: _1211; e5m2: _1215; e5m2x2: _1211; e4m3: _1215; e4m3x2: _1211
class _1218(Chain):
    def __call__(self, address: _address_32, b: _f16x2_11, /, *, when: Guard | None = ...) -> None: ...
class _1219(Chain):
    def __call__(self, address: _address_32, b: _bf16x2_17, /, *, when: Guard | None = ...) -> None: ...
class _1220(Chain):
    def __call__(self, address: _address_32, b: _f32_7, /, *, when: Guard | None = ...) -> None: ...
class _1221(Chain):
    def __call__(self, address: _address_32, b: _f64_13, /, *, when: Guard | None = ...) -> None: ...
class _1222(Chain):
    def __call__(self, address: _address_32, b: _b32_27, /, *, when: Guard | None = ...) -> None: ...
class _1223(Chain):
    def __call__(self, address: _address_32, b: _b64_29, /, *, when: Guard | None = ...) -> None: ...
class _1224(Chain):
    def __call__(self, address: _address_32, b: _s32_3, /, *, when: Guard | None = ...) -> None: ...
class _1225(Chain):
    def __call__(self, address: _address_32, b: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1226(Chain): v2: _1214; v4: _1216; v8: _1217; f16x2: _1218; bf16x2: _1219; f32: _1220; f64: _1221; e5m2x4: _1219; e4m3x4: _1219; b32: _1222; b64: _1223; u32: _1224; u64: _1225; s32: _1224; s64: _1225
class _1227(Chain): global_: _1226; v2: _1214; v4: _1216; v8: _1217; f16x2: _1218; bf16x2: _1219; f32: _1220; f64: _1221; e5m2x4: _1219; e4m3x4: _1219; b32: _1222; b64: _1223; u32: _1224; u64: _1225; s32: _1224; s64: _1225
class _1228(Chain): cta: _1227; cluster: _1227; gpu: _1227; sys: _1227; global_: _1226; v2: _1214; v4: _1216; v8: _1217; f16x2: _1218; bf16x2: _1219; f32: _1220; f64: _1221; e5m2x4: _1219; e4m3x4: _1219; b32: _1222; b64: _1223; u32: _1224; u64: _1225; s32: _1224; s64: _1225
class _1229(Chain): weak: _1228; relaxed: _1228; release: _1228; cta: _1227; cluster: _1227; gpu: _1227; sys: _1227; global_: _1226; v2: _1214; v4: _1216; v8: _1217; f16x2: _1218; bf16x2: _1219; f32: _1220; f64: _1221; e5m2x4: _1219; e4m3x4: _1219; b32: _1222; b64: _1223; u32: _1224; u64: _1225; s32: _1224; s64: _1225
class _1230(Chain): b32: _1222; b64: _1223; u32: _1224; u64: _1225; s32: _1224; s64: _1225
class _1231(Chain): f16: _1209; f16x2: _1210; bf16: _1211; bf16x2: _1212; f32: _1213
class _1232(Chain): f16: _1209; bf16: _1211
class _1233(Chain): b32: _1222; b64: _1223; u32: _1224; u64: _1225; s32: _1224; s64: _1225; v2: _1231; v4: _1231; v8: _1232; f16x2: _1218; bf16x2: _1219; f32: _1220; f64: _1221
class _1234(Chain): and_: _1230; or_: _1230; xor: _1230; add: _1233; min: _1233; max: _1233
class _1235(Chain): global_: _1234; and_: _1230; or_: _1230; xor: _1230; add: _1233; min: _1233; max: _1233
class _1236(Chain): cta: _1235; cluster: _1235; gpu: _1235; sys: _1235; global_: _1234; and_: _1230; or_: _1230; xor: _1230; add: _1233; min: _1233; max: _1233
class _1237(Chain): relaxed: _1236; release: _1236; cta: _1235; cluster: _1235; gpu: _1235; sys: _1235; global_: _1234; and_: _1230; or_: _1230; xor: _1230; add: _1233; min: _1233; max: _1233
class _1238(Chain): ld_reduce: _1208; st: _1229; red: _1237
class _1239(Chain):
    def __call__(self, nanoseconds: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _1240(Chain): u32: _1239
class _1241(Chain):
    def __call__(self, a: _pred_24, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1242(Chain): pred: _1241; b16: _206; b32: _177; b64: _178
class _1243(Chain):
    def __call__(self, events: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1244(Chain):
    mask: _1243
    def __call__(self, event: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1245(Chain):
    def __call__(self, address: _address_30, /, *, when: Guard | None = ...) -> None: ...
class _1246(Chain): L1: _1245; L2: _1245; L2__evict_last: _1245; L2__evict_normal: _1245
class _1247(Chain): L1: _1245; L2: _1245
class _1248(Chain):
    def __call__(self, address: _address_58, /, *, when: Guard | None = ...) -> None: ...
class _1249(Chain): tensormap: _1248
class _1250(Chain): global_: _1246; local: _1247; L1: _1245; L2: _1245; L2__evict_last: _1245; L2__evict_normal: _1245; const: _1249; param: _1249; tensormap: _1248
class _1251(Chain): L1: _1245
class _1252(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, c: _b32_27, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1253(Chain):
    f4e: _1252; b4e: _1252; rc8: _1252; ecl: _1252; ecr: _1252; rc16: _1252
    def __call__(self, a: _b32_27, b: _b32_27, c: _b32_27, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1254(Chain): b32: _1253
class _1255(Chain): f32: _3; f64: _7
class _1256(Chain): ftz: _1255; f32: _3
class _1257(Chain): ftz: _1255; f32: _3; f64: _7
class _1258(Chain): approx: _1256; rn: _1257; rz: _1257; rm: _1257; rp: _1257
class _1259(Chain):
    def __call__(self, address: _address_32, b: _b32_27, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1260(Chain):
    def __call__(self, address: _address_32, b: _b64_29, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1261(Chain):
    def __call__(self, address: _address_32, b: _s32_3, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1262(Chain):
    def __call__(self, address: _address_32, b: _s64_5, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1263(Chain):
    def __call__(self, address: _address_32, b: _f32_7, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1264(Chain):
    def __call__(self, address: _address_32, b: _f64_13, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1265(Chain): b32: _1259; b64: _1260; u32: _1261; u64: _1262; s32: _1261; s64: _1262; f32: _1263; f64: _1264
class _1266(Chain): L2__cache_hint: _1265; b32: _1222; b64: _1223; u32: _1224; u64: _1225; s32: _1224; s64: _1225; f32: _1220; f64: _1221
class _1267(Chain):
    def __call__(self, address: _address_32, b: _f32_39, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1268(Chain): f32: _1267
class _1269(Chain): b32: _1259; b64: _1260; u32: _1261; u64: _1262; s32: _1261; s64: _1262; f32: _1263; f64: _1264; v2: _1268; v4: _1268
class _1270(Chain):
    def __call__(self, address: _address_32, b: _f16_9, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1271(Chain):
    def __call__(self, address: _address_32, b: _f16x2_11, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1272(Chain):
    def __call__(self, address: _address_32, b: _bf16_15, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1273(Chain):
    def __call__(self, address: _address_32, b: _bf16x2_17, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1274(Chain):
    def __call__(self, address: _address_32, b: _f16_45, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1275(Chain):
    def __call__(self, address: _address_32, b: _f16x2_47, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1276(Chain):
    def __call__(self, address: _address_32, b: _bf16_49, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1277(Chain):
    def __call__(self, address: _address_32, b: _bf16x2_51, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1278(Chain): f16: _1274; f16x2: _1275; bf16: _1276; bf16x2: _1277
class _1279(Chain): f16: _1274; bf16: _1276
class _1280(Chain): f16: _1270; f16x2: _1271; bf16: _1272; bf16x2: _1273; v2: _1278; v4: _1278; v8: _1279
class _1281(Chain):
    def __call__(self, address: _address_32, b: _f16_9, /, *, when: Guard | None = ...) -> None: ...
class _1282(Chain):
    def __call__(self, address: _address_32, b: _bf16_15, /, *, when: Guard | None = ...) -> None: ...
class _1283(Chain): f16: _1209; f16x2: _1210; bf16: _1211; bf16x2: _1212
class _1284(Chain): L2__cache_hint: _1280; f16: _1281; f16x2: _1218; bf16: _1282; bf16x2: _1219; v2: _1283; v4: _1283; v8: _1232
class _1285(Chain): f32: _1213
class _1286(Chain): L2__cache_hint: _1269; b32: _1222; b64: _1223; u32: _1224; u64: _1225; s32: _1224; s64: _1225; f32: _1220; f64: _1221; noftz: _1284; v2: _1285; v4: _1285
class _1287(Chain): v2: _1278; v4: _1278; v8: _1279
class _1288(Chain): L2__cache_hint: _1287; v2: _1283; v4: _1283; v8: _1232
class _1289(Chain): L2__cache_hint: _1265; b32: _1222; b64: _1223; u32: _1224; u64: _1225; s32: _1224; s64: _1225; f32: _1220; f64: _1221; noftz: _1288
class _1290(Chain): and_: _1266; or_: _1266; xor: _1266; add: _1286; inc: _1266; dec: _1266; min: _1289; max: _1289
class _1291(Chain): f16: _1270; f16x2: _1271; bf16: _1272; bf16x2: _1273
class _1292(Chain): L2__cache_hint: _1291; f16: _1281; f16x2: _1218; bf16: _1282; bf16x2: _1219
class _1293(Chain): L2__cache_hint: _1265; b32: _1222; b64: _1223; u32: _1224; u64: _1225; s32: _1224; s64: _1225; f32: _1220; f64: _1221; noftz: _1292
class _1294(Chain): and_: _1266; or_: _1266; xor: _1266; add: _1293; inc: _1266; dec: _1266; min: _1266; max: _1266
class _1295(Chain): global_: _1290; shared: _1294; shared__cta: _1294; shared__cluster: _1294; and_: _1266; or_: _1266; xor: _1266; add: _1286; inc: _1266; dec: _1266; min: _1289; max: _1289
class _1296(Chain): cta: _1295; cluster: _1295; gpu: _1295; sys: _1295; global_: _1290; shared: _1294; shared__cta: _1294; shared__cluster: _1294; and_: _1266; or_: _1266; xor: _1266; add: _1286; inc: _1266; dec: _1266; min: _1289; max: _1289
class _1297(Chain):
    def __call__(self, address: _address_58, b: _b32_27, mbarrier: _address_58, /, *, when: Guard | None = ...) -> None: ...
class _1298(Chain):
    def __call__(self, address: _address_58, b: _s32_3, mbarrier: _address_58, /, *, when: Guard | None = ...) -> None: ...
class _1299(Chain):
    def __call__(self, address: _address_58, b: _s64_5, mbarrier: _address_58, /, *, when: Guard | None = ...) -> None: ...
class _1300(Chain): b32: _1297; u32: _1298; s32: _1298; u64: _1299
class _1301(Chain): and_: _1300; or_: _1300; xor: _1300; add: _1300; inc: _1300; dec: _1300; min: _1300; max: _1300
class _1302(Chain): mbarrier__complete_tx__bytes: _1301
class _1303(Chain): shared__cluster: _1302; mbarrier__complete_tx__bytes: _1301
class _1304(Chain): u32: _1224; s32: _1224; u64: _1225; s64: _1225
class _1305(Chain): add: _1304; min: _1304; max: _1304
class _1306(Chain): global_: _1305; add: _1304; min: _1304; max: _1304
class _1307(Chain): cluster: _1303; gpu: _1306; sys: _1306
class _1308(Chain): gpu: _1306; sys: _1306
class _1309(Chain): release: _1308; relaxed: _1308
class _1310(Chain): relaxed: _1307; mmio: _1309; release: _1308
class _1311(Chain): relaxed: _1296; release: _1296; cta: _1295; cluster: _1295; gpu: _1295; sys: _1295; global_: _1290; shared: _1294; shared__cta: _1294; shared__cluster: _1294; and_: _1266; or_: _1266; xor: _1266; add: _1286; inc: _1266; dec: _1266; min: _1289; max: _1289; async_: _1310
class _1312(Chain):
    def __call__(self, a: _u32_55, membermask: _u32_55, /, *, out: _u32_56 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1313(Chain):
    def __call__(self, a: _u32_55, membermask: _u32_55, /, *, out: _u32_56 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1314(Chain): u32: _1312; s32: _1313
class _1315(Chain):
    def __call__(self, a: _f32_7, membermask: _u32_55, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1316(Chain): f32: _1315
class _1317(Chain): NaN: _1316; f32: _1315
class _1318(Chain): u32: _1312; s32: _1313; abs: _1317; NaN: _1316; f32: _1315
class _1319(Chain):
    def __call__(self, a: _u32_55, membermask: _u32_55, /, *, out: _u32_56 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1320(Chain): b32: _1319
class _1321(Chain): add: _1314; min: _1318; max: _1318; and_: _1320; or_: _1320; xor: _1320
class _1322(Chain): sync: _1321
class _1323(Chain):
    uni: _154
    def __call__(self, /, *, when: Guard | None = ...) -> None: ...
class _1324(Chain): approx: _1257
class _1325(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, c: _pred_24, /, *, out: _b16_25 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1326(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, c: _pred_24, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1327(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, c: _pred_24, /, *, out: _b64_28 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _1328(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _pred_24, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _1329(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1330(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _pred_24, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _1331(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _pred_24, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _1332(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1333(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _pred_24, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _1334(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, c: _pred_24, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1335(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, c: _pred_24, /, *, out: _f64_12 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _1336(Chain): b16: _1325; b32: _1326; b64: _1327; u16: _1328; u32: _1329; u64: _1330; s16: _1331; s32: _1332; s64: _1333; f32: _1334; f64: _1335
class _1337(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1338(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1339(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1340(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1341(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1342(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1343(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1344(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1345(Chain):
    def __call__(self, a: _f16x2_11, b: _f16x2_11, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1346(Chain): b16: _1337; b32: _1338; b64: _1339; u16: _1340; u32: _1329; u64: _1341; s16: _1340; s32: _1329; s64: _1341; f32: _1342; f64: _1343; f16: _1344; f16x2: _1345
class _1347(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1348(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1349(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1350(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1351(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1352(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1353(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1354(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1355(Chain):
    def __call__(self, a: _f16x2_11, b: _f16x2_11, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1356(Chain): b16: _1347; b32: _1348; b64: _1349; u16: _1350; u32: _1332; u64: _1351; s16: _1350; s32: _1332; s64: _1351; f32: _1352; f64: _1353; f16: _1354; f16x2: _1355
class _1357(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, c: _pred_24, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1358(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, c: _pred_24, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1359(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, c: _pred_24, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1360(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _pred_24, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1361(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _pred_24, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1362(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _pred_24, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1363(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, c: _pred_24, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1364(Chain): b16: _1357; b32: _1358; b64: _1359; u16: _1360; u32: _1361; u64: _1362; s16: _1360; s32: _1361; s64: _1362; f32: _1334; f64: _1363
class _1365(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, c: _pred_24, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1366(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, c: _pred_24, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1367(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, c: _pred_24, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1368(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _pred_24, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1369(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _pred_24, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1370(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _pred_24, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1371(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, c: _pred_24, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1372(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, c: _pred_24, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1373(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, c: _pred_24, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1374(Chain): b16: _1365; b32: _1366; b64: _1367; u16: _1368; u32: _1369; u64: _1370; s16: _1368; s32: _1369; s64: _1370; f32: _1371; f64: _1372; f16: _1373
class _1375(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, c: _pred_60, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1376(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, c: _pred_60, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1377(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, c: _pred_60, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1378(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _pred_60, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1379(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _pred_60, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1380(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _pred_60, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1381(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, c: _pred_60, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1382(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, c: _pred_60, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1383(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, c: _pred_60, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1384(Chain): b16: _1375; b32: _1376; b64: _1377; u16: _1378; u32: _1379; u64: _1380; s16: _1378; s32: _1379; s64: _1380; f32: _1381; f64: _1382; f16: _1383
class _1385(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, c: _pred_24, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _1386(Chain): f16: _1385
class _1387(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, c: _pred_24, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _1388(Chain): f16: _1387
class _1389(Chain):
    def __call__(self, a: _f16x2_11, b: _f16x2_11, c: _pred_24, /, *, out: _f16x2_10 | None = ..., when: Guard | None = ...) -> R[L["f16x2"]]: ...
class _1390(Chain): f16x2: _1389
class _1391(Chain): u32: _1346; s32: _1356; f32: _1364; f16: _1374; bf16: _1384; u16: _1386; s16: _1388; f16x2: _1390
class _1392(Chain):
    def __call__(self, a: _bf16_15, b: _bf16_15, c: _pred_60, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1393(Chain):
    def __call__(self, a: _bf16x2_17, b: _bf16x2_17, c: _pred_60, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1394(Chain): b16: _1337; b32: _1338; b64: _1339; u16: _1340; u32: _1329; u64: _1341; s16: _1340; s32: _1329; s64: _1341; f32: _1342; f64: _1343; f16: _1344; bf16: _1392; f16x2: _1345; bf16x2: _1393
class _1395(Chain):
    def __call__(self, a: _bf16_15, b: _bf16_15, c: _pred_60, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1396(Chain):
    def __call__(self, a: _bf16x2_17, b: _bf16x2_17, c: _pred_60, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1397(Chain): b16: _1347; b32: _1348; b64: _1349; u16: _1350; u32: _1332; u64: _1351; s16: _1350; s32: _1332; s64: _1351; f32: _1352; f64: _1353; f16: _1354; bf16: _1395; f16x2: _1355; bf16x2: _1396
class _1398(Chain):
    def __call__(self, a: _bf16_15, b: _bf16_15, c: _pred_60, /, *, out: _bf16_14 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1399(Chain): b16: _1375; b32: _1376; b64: _1377; u16: _1378; u32: _1379; u64: _1380; s16: _1378; s32: _1379; s64: _1380; f32: _1381; f64: _1382; f16: _1383; bf16: _1398
class _1400(Chain):
    def __call__(self, a: _bf16_15, b: _bf16_15, c: _pred_60, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _1401(Chain): f16: _1385; bf16: _1400
class _1402(Chain):
    def __call__(self, a: _bf16_15, b: _bf16_15, c: _pred_60, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _1403(Chain): f16: _1387; bf16: _1402
class _1404(Chain):
    def __call__(self, a: _bf16x2_17, b: _bf16x2_17, c: _pred_60, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1405(Chain): bf16x2: _1404
class _1406(Chain): ftz: _1391; u32: _1394; s32: _1397; f32: _1364; f16: _1374; bf16: _1399; u16: _1401; s16: _1403; f16x2: _1390; bf16x2: _1405
class _1407(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1408(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1409(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1410(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1411(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1412(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1413(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1414(Chain):
    def __call__(self, a: _f16x2_11, b: _f16x2_11, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1415(Chain): b16: _1407; b32: _1408; b64: _1409; u16: _1165; u32: _14; u64: _1410; s16: _1165; s32: _14; s64: _1410; f32: _1411; f64: _1412; f16: _1413; f16x2: _1414
class _1416(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1417(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1418(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1419(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1420(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1421(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1422(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1423(Chain):
    def __call__(self, a: _f16x2_11, b: _f16x2_11, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1424(Chain): b16: _1416; b32: _1417; b64: _1418; u16: _1167; u32: _17; u64: _1419; s16: _1167; s32: _17; s64: _1419; f32: _1420; f64: _1421; f16: _1422; f16x2: _1423
class _1425(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1426(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1427(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1428(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1429(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1430(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1431(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1432(Chain): b16: _1425; b32: _1426; b64: _1427; u16: _1428; u32: _1429; u64: _1430; s16: _1428; s32: _1429; s64: _1430; f32: _27; f64: _1431
class _1433(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1434(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1435(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1436(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1437(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1438(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1439(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1440(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1441(Chain): b16: _1433; b32: _1434; b64: _1435; u16: _1436; u32: _1437; u64: _1438; s16: _1436; s32: _1437; s64: _1438; f32: _1439; f64: _1440; f16: _22
class _1442(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1443(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1444(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1445(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1446(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1447(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1448(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1449(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1450(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1451(Chain): b16: _1442; b32: _1443; b64: _1444; u16: _1445; u32: _1446; u64: _1447; s16: _1445; s32: _1446; s64: _1447; f32: _1448; f64: _1449; f16: _1450
class _1452(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _1453(Chain): f16: _1452
class _1454(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _1455(Chain): f16: _1454
class _1456(Chain): f16x2: _23
class _1457(Chain): u32: _1415; s32: _1424; f32: _1432; f16: _1441; bf16: _1451; u16: _1453; s16: _1455; f16x2: _1456
class _1458(Chain):
    def __call__(self, a: _bf16_15, b: _bf16_15, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1459(Chain):
    def __call__(self, a: _bf16x2_17, b: _bf16x2_17, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1460(Chain): b16: _1407; b32: _1408; b64: _1409; u16: _1165; u32: _14; u64: _1410; s16: _1165; s32: _14; s64: _1410; f32: _1411; f64: _1412; f16: _1413; bf16: _1458; f16x2: _1414; bf16x2: _1459
class _1461(Chain):
    def __call__(self, a: _bf16_15, b: _bf16_15, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1462(Chain):
    def __call__(self, a: _bf16x2_17, b: _bf16x2_17, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1463(Chain): b16: _1416; b32: _1417; b64: _1418; u16: _1167; u32: _17; u64: _1419; s16: _1167; s32: _17; s64: _1419; f32: _1420; f64: _1421; f16: _1422; bf16: _1461; f16x2: _1423; bf16x2: _1462
class _1464(Chain): b16: _1442; b32: _1443; b64: _1444; u16: _1445; u32: _1446; u64: _1447; s16: _1445; s32: _1446; s64: _1447; f32: _1448; f64: _1449; f16: _1450; bf16: _33
class _1465(Chain):
    def __call__(self, a: _bf16_15, b: _bf16_15, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _1466(Chain): f16: _1452; bf16: _1465
class _1467(Chain):
    def __call__(self, a: _bf16_15, b: _bf16_15, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _1468(Chain): f16: _1454; bf16: _1467
class _1469(Chain):
    def __call__(self, a: _bf16x2_17, b: _bf16x2_17, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1470(Chain): bf16x2: _1469
class _1471(Chain): and_: _1406; or_: _1406; xor: _1406; ftz: _1457; u32: _1460; s32: _1463; f32: _1432; f16: _1441; bf16: _1464; u16: _1466; s16: _1468; f16x2: _1456; bf16x2: _1470
class _1472(Chain): b16: _1337; b32: _1338; b64: _1339; u16: _1340; u32: _1329; u64: _1341; s16: _1340; s32: _1329; s64: _1341; f32: _1342; f64: _1343
class _1473(Chain): b16: _1347; b32: _1348; b64: _1349; u16: _1350; u32: _1332; u64: _1351; s16: _1350; s32: _1332; s64: _1351; f32: _1352; f64: _1353
class _1474(Chain): u32: _1472; s32: _1473; f32: _1364; f16: _1374; bf16: _1384
class _1475(Chain): ftz: _1474; u32: _1472; s32: _1473; f32: _1364; f16: _1374; bf16: _1384
class _1476(Chain): b16: _1407; b32: _1408; b64: _1409; u16: _1165; u32: _14; u64: _1410; s16: _1165; s32: _14; s64: _1410; f32: _1411; f64: _1412
class _1477(Chain): b16: _1416; b32: _1417; b64: _1418; u16: _1167; u32: _17; u64: _1419; s16: _1167; s32: _17; s64: _1419; f32: _1420; f64: _1421
class _1478(Chain): u32: _1476; s32: _1477; f32: _1432; f16: _1441; bf16: _1451
class _1479(Chain): and_: _1475; or_: _1475; xor: _1475; ftz: _1478; u32: _1476; s32: _1477; f32: _1432; f16: _1441; bf16: _1451
class _1480(Chain): eq: _1471; ne: _1471; lt: _1471; le: _1471; gt: _1471; ge: _1471; lo: _1479; ls: _1479; hi: _1479; hs: _1479; equ: _1471; neu: _1471; ltu: _1471; leu: _1471; gtu: _1471; geu: _1471; num: _1471; nan: _1471
class _1481(Chain):
    def __call__(self, count: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1482(Chain): u32: _1481; s32: _1481
class _1483(Chain): aligned: _1482
class _1484(Chain): sync: _1483
class _1485(Chain): inc: _1484; dec: _1484
class _1486(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, c: _pred_24, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1487(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, c: _pred_24, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1488(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, c: _pred_24, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1489(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _pred_24, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1490(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _pred_24, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1491(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _pred_24, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1492(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, c: _pred_24, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1493(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, c: _pred_24, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1494(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, c: _pred_24, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1495(Chain):
    def __call__(self, a: _f16x2_11, b: _f16x2_11, c: _pred_24, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1496(Chain): b16: _1486; b32: _1487; b64: _1488; u16: _1489; u32: _1490; u64: _1491; s16: _1489; s32: _1490; s64: _1491; f32: _1492; f64: _1493; f16: _1494; f16x2: _1495
class _1497(Chain):
    def __call__(self, a: _bf16_15, b: _bf16_15, c: _pred_60, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1498(Chain):
    def __call__(self, a: _bf16x2_17, b: _bf16x2_17, c: _pred_60, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1499(Chain): ftz: _1496; b16: _1486; b32: _1487; b64: _1488; u16: _1489; u32: _1490; u64: _1491; s16: _1489; s32: _1490; s64: _1491; f32: _1492; f64: _1493; f16: _1494; bf16: _1497; f16x2: _1495; bf16x2: _1498
class _1500(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1501(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1502(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1503(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1504(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1505(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1506(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1507(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1508(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1509(Chain):
    def __call__(self, a: _f16x2_11, b: _f16x2_11, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1510(Chain): b16: _1500; b32: _1501; b64: _1502; u16: _1503; u32: _1504; u64: _1505; s16: _1503; s32: _1504; s64: _1505; f32: _1506; f64: _1507; f16: _1508; f16x2: _1509
class _1511(Chain):
    def __call__(self, a: _bf16_15, b: _bf16_15, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1512(Chain):
    def __call__(self, a: _bf16x2_17, b: _bf16x2_17, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1513(Chain): and_: _1499; or_: _1499; xor: _1499; ftz: _1510; b16: _1500; b32: _1501; b64: _1502; u16: _1503; u32: _1504; u64: _1505; s16: _1503; s32: _1504; s64: _1505; f32: _1506; f64: _1507; f16: _1508; bf16: _1511; f16x2: _1509; bf16x2: _1512
class _1514(Chain): b16: _1486; b32: _1487; b64: _1488; u16: _1489; u32: _1490; u64: _1491; s16: _1489; s32: _1490; s64: _1491; f32: _1492; f64: _1493
class _1515(Chain): ftz: _1514; b16: _1486; b32: _1487; b64: _1488; u16: _1489; u32: _1490; u64: _1491; s16: _1489; s32: _1490; s64: _1491; f32: _1492; f64: _1493
class _1516(Chain): b16: _1500; b32: _1501; b64: _1502; u16: _1503; u32: _1504; u64: _1505; s16: _1503; s32: _1504; s64: _1505; f32: _1506; f64: _1507
class _1517(Chain): and_: _1515; or_: _1515; xor: _1515; ftz: _1516; b16: _1500; b32: _1501; b64: _1502; u16: _1503; u32: _1504; u64: _1505; s16: _1503; s32: _1504; s64: _1505; f32: _1506; f64: _1507
class _1518(Chain): eq: _1513; ne: _1513; lt: _1513; le: _1513; gt: _1513; ge: _1513; lo: _1517; ls: _1517; hi: _1517; hs: _1517; equ: _1513; neu: _1513; ltu: _1513; leu: _1513; gtu: _1513; geu: _1513; num: _1513; nan: _1513
class _1519(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, amount: _u32_55, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1520(Chain): b32: _1519
class _1521(Chain): clamp: _1520; wrap: _1520
class _1522(Chain): l: _1521; r: _1521
class _1523(Chain):
    def __call__(self, a: _b32_27, lane: _b32_27, bounds: _b32_27, membermask: _u32_55, /, *, out: _b32_147 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1524(Chain): b32: _1523
class _1525(Chain): up: _1524; down: _1524; bfly: _1524; idx: _1524
class _1526(Chain):
    def __call__(self, a: _b32_27, lane: _b32_27, bounds: _b32_27, /, *, out: _b32_147 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1527(Chain): b32: _1526
class _1528(Chain): sync: _1525; up: _1527; down: _1527; bfly: _1527; idx: _1527
class _1529(Chain):
    def __call__(self, a: _b16_26, amount: _u32_55, /, *, out: _b16_25 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1530(Chain):
    def __call__(self, a: _b32_27, amount: _u32_55, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1531(Chain):
    def __call__(self, a: _b64_29, amount: _u32_55, /, *, out: _b64_28 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _1532(Chain): b16: _1529; b32: _1530; b64: _1531
class _1533(Chain):
    def __call__(self, a: _s16_1, amount: _u32_55, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _1534(Chain):
    def __call__(self, a: _s32_3, amount: _u32_55, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1535(Chain):
    def __call__(self, a: _s64_5, amount: _u32_55, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _1536(Chain):
    def __call__(self, a: _s16_1, amount: _u32_55, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _1537(Chain):
    def __call__(self, a: _s32_3, amount: _u32_55, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1538(Chain):
    def __call__(self, a: _s64_5, amount: _u32_55, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _1539(Chain): b16: _1529; b32: _1530; b64: _1531; u16: _1533; u32: _1534; u64: _1535; s16: _1536; s32: _1537; s64: _1538
class _1540(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, c: _s32_3, /, *, out: _b16_25 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1541(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, c: _f32_7, /, *, out: _b16_25 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1542(Chain): s32: _1540; f32: _1541
class _1543(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, c: _s32_3, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1544(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, c: _f32_7, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1545(Chain): s32: _1543; f32: _1544
class _1546(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, c: _s32_3, /, *, out: _b64_28 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _1547(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, c: _f32_7, /, *, out: _b64_28 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _1548(Chain): s32: _1546; f32: _1547
class _1549(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _s32_3, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _1550(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _f32_7, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _1551(Chain): s32: _1549; f32: _1550
class _1552(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _f32_7, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1553(Chain): s32: _801; f32: _1552
class _1554(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _s32_3, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _1555(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _f32_7, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _1556(Chain): s32: _1554; f32: _1555
class _1557(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _s32_3, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _1558(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _f32_7, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _1559(Chain): s32: _1557; f32: _1558
class _1560(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _f32_7, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1561(Chain): s32: _804; f32: _1560
class _1562(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _s32_3, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _1563(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _f32_7, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _1564(Chain): s32: _1562; f32: _1563
class _1565(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, c: _s32_3, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1566(Chain): s32: _1565; f32: _587
class _1567(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, c: _s32_3, /, *, out: _f64_12 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _1568(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, c: _f32_7, /, *, out: _f64_12 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _1569(Chain): s32: _1567; f32: _1568
class _1570(Chain): b16: _1542; b32: _1545; b64: _1548; u16: _1551; u32: _1553; u64: _1556; s16: _1559; s32: _1561; s64: _1564; f32: _1566; f64: _1569
class _1571(Chain): ftz: _1570; b16: _1542; b32: _1545; b64: _1548; u16: _1551; u32: _1553; u64: _1556; s16: _1559; s32: _1561; s64: _1564; f32: _1566; f64: _1569
class _1572(Chain): ftz: _209; f32: _3; f64: _7
class _1573(Chain): approx: _210; rn: _1572; rz: _1572; rm: _1572; rp: _1572
class _1574(Chain):
    def __call__(self, address: _address_32, value: _b8_148, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1575(Chain):
    def __call__(self, address: _address_32, value: _u8_149, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1576(Chain):
    def __call__(self, address: _address_32, value: _b16_150, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1577(Chain):
    def __call__(self, address: _address_32, value: _b32_151, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1578(Chain):
    def __call__(self, address: _address_32, value: _b64_152, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1579(Chain):
    def __call__(self, address: _address_32, value: _u16_153, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1580(Chain):
    def __call__(self, address: _address_32, value: _u32_154, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1581(Chain):
    def __call__(self, address: _address_32, value: _u64_155, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1582(Chain):
    def __call__(self, address: _address_32, value: _f32_156, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1583(Chain):
    def __call__(self, address: _address_32, value: _f64_157, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1584(Chain): b8: _1574; u8: _1575; s8: _1575; b16: _1576; b32: _1577; b64: _1578; u16: _1579; u32: _1580; u64: _1581; s16: _1579; s32: _1580; s64: _1581; f32: _1582; f64: _1583
class _1585(Chain):
    def __call__(self, address: _address_32, value: _b8_158, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1586(Chain):
    def __call__(self, address: _address_32, value: _u8_78, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1587(Chain):
    def __call__(self, address: _address_32, value: _b16_159, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1588(Chain):
    def __call__(self, address: _address_32, value: _b32_88, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1589(Chain):
    def __call__(self, address: _address_32, value: _b64_160, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1590(Chain):
    def __call__(self, address: _address_32, value: _b128_53, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1591(Chain):
    def __call__(self, address: _address_32, value: _u16_79, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1592(Chain):
    def __call__(self, address: _address_32, value: _u32_80, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1593(Chain):
    def __call__(self, address: _address_32, value: _u64_81, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1594(Chain):
    def __call__(self, address: _address_32, value: _f32_75, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1595(Chain):
    def __call__(self, address: _address_32, value: _f64_77, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1596(Chain): v2: _1584; v4: _1584; v8: _1584; b8: _1585; u8: _1586; s8: _1586; b16: _1587; b32: _1588; b64: _1589; b128: _1590; u16: _1591; u32: _1592; u64: _1593; s16: _1591; s32: _1592; s64: _1593; f32: _1594; f64: _1595
class _1597(Chain):
    def __call__(self, address: _address_32, value: _b8_148, /, *, when: Guard | None = ...) -> None: ...
class _1598(Chain):
    def __call__(self, address: _address_32, value: _u8_149, /, *, when: Guard | None = ...) -> None: ...
class _1599(Chain):
    def __call__(self, address: _address_32, value: _b16_150, /, *, when: Guard | None = ...) -> None: ...
class _1600(Chain):
    def __call__(self, address: _address_32, value: _b32_151, /, *, when: Guard | None = ...) -> None: ...
class _1601(Chain):
    def __call__(self, address: _address_32, value: _b64_152, /, *, when: Guard | None = ...) -> None: ...
class _1602(Chain):
    def __call__(self, address: _address_32, value: _u16_153, /, *, when: Guard | None = ...) -> None: ...
class _1603(Chain):
    def __call__(self, address: _address_32, value: _u32_154, /, *, when: Guard | None = ...) -> None: ...
class _1604(Chain):
    def __call__(self, address: _address_32, value: _u64_155, /, *, when: Guard | None = ...) -> None: ...
class _1605(Chain):
    def __call__(self, address: _address_32, value: _f32_156, /, *, when: Guard | None = ...) -> None: ...
class _1606(Chain):
    def __call__(self, address: _address_32, value: _f64_157, /, *, when: Guard | None = ...) -> None: ...
class _1607(Chain): b8: _1597; u8: _1598; s8: _1598; b16: _1599; b32: _1600; b64: _1601; u16: _1602; u32: _1603; u64: _1604; s16: _1602; s32: _1603; s64: _1604; f32: _1605; f64: _1606
class _1608(Chain):
    def __call__(self, address: _address_32, value: _b8_158, /, *, when: Guard | None = ...) -> None: ...
class _1609(Chain):
    def __call__(self, address: _address_32, value: _u8_78, /, *, when: Guard | None = ...) -> None: ...
class _1610(Chain):
    def __call__(self, address: _address_32, value: _b16_159, /, *, when: Guard | None = ...) -> None: ...
class _1611(Chain):
    def __call__(self, address: _address_32, value: _b32_88, /, *, when: Guard | None = ...) -> None: ...
class _1612(Chain):
    def __call__(self, address: _address_32, value: _b64_160, /, *, when: Guard | None = ...) -> None: ...
class _1613(Chain):
    def __call__(self, address: _address_32, value: _b128_53, /, *, when: Guard | None = ...) -> None: ...
class _1614(Chain):
    def __call__(self, address: _address_32, value: _u16_79, /, *, when: Guard | None = ...) -> None: ...
class _1615(Chain):
    def __call__(self, address: _address_32, value: _u32_80, /, *, when: Guard | None = ...) -> None: ...
class _1616(Chain):
    def __call__(self, address: _address_32, value: _u64_81, /, *, when: Guard | None = ...) -> None: ...
class _1617(Chain):
    def __call__(self, address: _address_32, value: _f32_75, /, *, when: Guard | None = ...) -> None: ...
class _1618(Chain):
    def __call__(self, address: _address_32, value: _f64_77, /, *, when: Guard | None = ...) -> None: ...
class _1619(Chain): L2__cache_hint: _1596; v2: _1607; v4: _1607; v8: _1607; b8: _1608; u8: _1609; s8: _1609; b16: _1610; b32: _1611; b64: _1612; b128: _1613; u16: _1614; u32: _1615; u64: _1616; s16: _1614; s32: _1615; s64: _1616; f32: _1617; f64: _1618
class _1620(Chain): L2__evict_normal: _1619; L2__evict_first: _1619; L2__evict_last: _1619; L2__cache_hint: _1596; v2: _1607; v4: _1607; v8: _1607; b8: _1608; u8: _1609; s8: _1609; b16: _1610; b32: _1611; b64: _1612; b128: _1613; u16: _1614; u32: _1615; u64: _1616; s16: _1614; s32: _1615; s64: _1616; f32: _1617; f64: _1618
class _1621(Chain): L1__evict_normal: _1620; L1__evict_unchanged: _1620; L1__evict_first: _1620; L1__evict_last: _1620; L1__no_allocate: _1620; L2__evict_normal: _1619; L2__evict_first: _1619; L2__evict_last: _1619; L2__cache_hint: _1596; v2: _1607; v4: _1607; v8: _1607; b8: _1608; u8: _1609; s8: _1609; b16: _1610; b32: _1611; b64: _1612; b128: _1613; u16: _1614; u32: _1615; u64: _1616; s16: _1614; s32: _1615; s64: _1616; f32: _1617; f64: _1618
class _1622(Chain): wb: _1621; cg: _1621; cs: _1621; wt: _1621; L1__evict_normal: _1620; L1__evict_unchanged: _1620; L1__evict_first: _1620; L1__evict_last: _1620; L1__no_allocate: _1620; L2__evict_normal: _1619; L2__evict_first: _1619; L2__evict_last: _1619; L2__cache_hint: _1596; v2: _1607; v4: _1607; v8: _1607; b8: _1608; u8: _1609; s8: _1609; b16: _1610; b32: _1611; b64: _1612; b128: _1613; u16: _1614; u32: _1615; u64: _1616; s16: _1614; s32: _1615; s64: _1616; f32: _1617; f64: _1618
class _1623(Chain): global_: _1622; local: _1622; shared: _1622; shared__cta: _1622; shared__cluster: _1622; param: _1622; param__func: _1622; wb: _1621; cg: _1621; cs: _1621; wt: _1621; L1__evict_normal: _1620; L1__evict_unchanged: _1620; L1__evict_first: _1620; L1__evict_last: _1620; L1__no_allocate: _1620; L2__evict_normal: _1619; L2__evict_first: _1619; L2__evict_last: _1619; L2__cache_hint: _1596; v2: _1607; v4: _1607; v8: _1607; b8: _1608; u8: _1609; s8: _1609; b16: _1610; b32: _1611; b64: _1612; b128: _1613; u16: _1614; u32: _1615; u64: _1616; s16: _1614; s32: _1615; s64: _1616; f32: _1617; f64: _1618
class _1624(Chain): cta: _1623; cluster: _1623; gpu: _1623; sys: _1623; global_: _1622; local: _1622; shared: _1622; shared__cta: _1622; shared__cluster: _1622; param: _1622; param__func: _1622; wb: _1621; cg: _1621; cs: _1621; wt: _1621; L1__evict_normal: _1620; L1__evict_unchanged: _1620; L1__evict_first: _1620; L1__evict_last: _1620; L1__no_allocate: _1620; L2__evict_normal: _1619; L2__evict_first: _1619; L2__evict_last: _1619; L2__cache_hint: _1596; v2: _1607; v4: _1607; v8: _1607; b8: _1608; u8: _1609; s8: _1609; b16: _1610; b32: _1611; b64: _1612; b128: _1613; u16: _1614; u32: _1615; u64: _1616; s16: _1614; s32: _1615; s64: _1616; f32: _1617; f64: _1618
class _1625(Chain): weak: _1624; volatile: _1624; relaxed: _1624; release: _1624; cta: _1623; cluster: _1623; gpu: _1623; sys: _1623; global_: _1622; local: _1622; shared: _1622; shared__cta: _1622; shared__cluster: _1622; param: _1622; param__func: _1622; wb: _1621; cg: _1621; cs: _1621; wt: _1621; L1__evict_normal: _1620; L1__evict_unchanged: _1620; L1__evict_first: _1620; L1__evict_last: _1620; L1__no_allocate: _1620; L2__evict_normal: _1619; L2__evict_first: _1619; L2__evict_last: _1619; L2__cache_hint: _1596; v2: _1607; v4: _1607; v8: _1607; b8: _1608; u8: _1609; s8: _1609; b16: _1610; b32: _1611; b64: _1612; b128: _1613; u16: _1614; u32: _1615; u64: _1616; s16: _1614; s32: _1615; s64: _1616; f32: _1617; f64: _1618
class _1626(Chain):
    def __call__(self, address: _address_58, value: _b32_161, mbarrier: _address_58, /, *, when: Guard | None = ...) -> None: ...
class _1627(Chain):
    def __call__(self, address: _address_58, value: _u32_162, mbarrier: _address_58, /, *, when: Guard | None = ...) -> None: ...
class _1628(Chain):
    def __call__(self, address: _address_58, value: _f32_39, mbarrier: _address_58, /, *, when: Guard | None = ...) -> None: ...
class _1629(Chain):
    def __call__(self, address: _address_58, value: _b64_163, mbarrier: _address_58, /, *, when: Guard | None = ...) -> None: ...
class _1630(Chain):
    def __call__(self, address: _address_58, value: _u64_164, mbarrier: _address_58, /, *, when: Guard | None = ...) -> None: ...
class _1631(Chain):
    def __call__(self, address: _address_58, value: _f64_111, mbarrier: _address_58, /, *, when: Guard | None = ...) -> None: ...
class _1632(Chain): b32: _1626; u32: _1627; s32: _1627; f32: _1628; b64: _1629; u64: _1630; s64: _1630; f64: _1631
class _1633(Chain): b32: _1626; u32: _1627; s32: _1627; f32: _1628
class _1634(Chain):
    def __call__(self, address: _address_58, value: _b32_27, mbarrier: _address_58, /, *, when: Guard | None = ...) -> None: ...
class _1635(Chain):
    def __call__(self, address: _address_58, value: _s32_3, mbarrier: _address_58, /, *, when: Guard | None = ...) -> None: ...
class _1636(Chain):
    def __call__(self, address: _address_58, value: _f32_7, mbarrier: _address_58, /, *, when: Guard | None = ...) -> None: ...
class _1637(Chain):
    def __call__(self, address: _address_58, value: _b64_29, mbarrier: _address_58, /, *, when: Guard | None = ...) -> None: ...
class _1638(Chain):
    def __call__(self, address: _address_58, value: _s64_5, mbarrier: _address_58, /, *, when: Guard | None = ...) -> None: ...
class _1639(Chain):
    def __call__(self, address: _address_58, value: _f64_13, mbarrier: _address_58, /, *, when: Guard | None = ...) -> None: ...
class _1640(Chain): v2: _1632; v4: _1633; b32: _1634; u32: _1635; s32: _1635; f32: _1636; b64: _1637; u64: _1638; s64: _1638; f64: _1639
class _1641(Chain): mbarrier__complete_tx__bytes: _1640
class _1642(Chain): shared: _1641; shared__cta: _1641; shared__cluster: _1641; mbarrier__complete_tx__bytes: _1640
class _1643(Chain):
    def __call__(self, address: _address_58, value: _u8_82, /, *, when: Guard | None = ...) -> None: ...
class _1644(Chain):
    def __call__(self, address: _address_58, value: _b16_26, /, *, when: Guard | None = ...) -> None: ...
class _1645(Chain):
    def __call__(self, address: _address_58, value: _b32_27, /, *, when: Guard | None = ...) -> None: ...
class _1646(Chain):
    def __call__(self, address: _address_58, value: _b64_29, /, *, when: Guard | None = ...) -> None: ...
class _1647(Chain):
    def __call__(self, address: _address_58, value: _s16_1, /, *, when: Guard | None = ...) -> None: ...
class _1648(Chain):
    def __call__(self, address: _address_58, value: _s32_3, /, *, when: Guard | None = ...) -> None: ...
class _1649(Chain):
    def __call__(self, address: _address_58, value: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1650(Chain):
    def __call__(self, address: _address_58, value: _f32_7, /, *, when: Guard | None = ...) -> None: ...
class _1651(Chain):
    def __call__(self, address: _address_58, value: _f64_13, /, *, when: Guard | None = ...) -> None: ...
class _1652(Chain): b8: _1643; u8: _1643; s8: _1643; b16: _1644; b32: _1645; b64: _1646; u16: _1647; u32: _1648; u64: _1649; s16: _1647; s32: _1648; s64: _1649; f32: _1650; f64: _1651
class _1653(Chain): global_: _1652; b8: _1643; u8: _1643; s8: _1643; b16: _1644; b32: _1645; b64: _1646; u16: _1647; u32: _1648; u64: _1649; s16: _1647; s32: _1648; s64: _1649; f32: _1650; f64: _1651
class _1654(Chain): cluster: _1642; shared: _1641; shared__cta: _1641; shared__cluster: _1641; mbarrier__complete_tx__bytes: _1640; gpu: _1653; sys: _1653; global_: _1652; b8: _1643; u8: _1643; s8: _1643; b16: _1644; b32: _1645; b64: _1646; u16: _1647; u32: _1648; u64: _1649; s16: _1647; s32: _1648; s64: _1649; f32: _1650; f64: _1651
class _1655(Chain): gpu: _1653; sys: _1653; global_: _1652; b8: _1643; u8: _1643; s8: _1643; b16: _1644; b32: _1645; b64: _1646; u16: _1647; u32: _1648; u64: _1649; s16: _1647; s32: _1648; s64: _1649; f32: _1650; f64: _1651
class _1656(Chain): weak: _1655; release: _1655; gpu: _1653; sys: _1653; global_: _1652; b8: _1643; u8: _1643; s8: _1643; b16: _1644; b32: _1645; b64: _1646; u16: _1647; u32: _1648; u64: _1649; s16: _1647; s32: _1648; s64: _1649; f32: _1650; f64: _1651
class _1657(Chain): weak: _1654; cluster: _1642; shared: _1641; shared__cta: _1641; shared__cluster: _1641; mbarrier__complete_tx__bytes: _1640; mmio: _1656; release: _1655; gpu: _1653; sys: _1653; global_: _1652; b8: _1643; u8: _1643; s8: _1643; b16: _1644; b32: _1645; b64: _1646; u16: _1647; u32: _1648; u64: _1649; s16: _1647; s32: _1648; s64: _1649; f32: _1650; f64: _1651
class _1658(Chain):
    def __call__(self, address: _address_58, size: _u64_165, value: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1659(Chain):
    shared__cta: _1658
    def __call__(self, address: _address_58, size: _u64_165, value: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1660(Chain):
    weak: _1659; shared__cta: _1658
    def __call__(self, address: _address_58, size: _u64_165, value: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1661(Chain): mmio: _1625; weak: _1624; volatile: _1624; relaxed: _1624; release: _1624; cta: _1623; cluster: _1623; gpu: _1623; sys: _1623; global_: _1622; local: _1622; shared: _1622; shared__cta: _1622; shared__cluster: _1622; param: _1622; param__func: _1622; wb: _1621; cg: _1621; cs: _1621; wt: _1621; L1__evict_normal: _1620; L1__evict_unchanged: _1620; L1__evict_first: _1620; L1__evict_last: _1620; L1__no_allocate: _1620; L2__evict_normal: _1619; L2__evict_first: _1619; L2__evict_last: _1619; L2__cache_hint: _1596; v2: _1607; v4: _1607; v8: _1607; b8: _1608; u8: _1609; s8: _1609; b16: _1610; b32: _1611; b64: _1612; b128: _1613; u16: _1614; u32: _1615; u64: _1616; s16: _1614; s32: _1615; s64: _1616; f32: _1617; f64: _1618; async_: _1657; bulk: _1660
class _1662(Chain):
    def __call__(self, a: _u32_166, /, *, when: Guard | None = ...) -> None: ...
class _1663(Chain):
    def __call__(self, a: _u64_167, /, *, when: Guard | None = ...) -> None: ...
class _1664(Chain): u32: _1662; u64: _1663
class _1665(Chain):
    def __call__(self, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1666(Chain):
    def __call__(self, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _1667(Chain): u32: _1665; u64: _1666
class _1668(Chain):
    def __call__(self, address: _address_61, a: _b32_112, /, *, when: Guard | None = ...) -> None: ...
class _1669(Chain): b16: _1668
class _1670(Chain):
    def __call__(self, address: _address_58, a: _b32_112, /, *, when: Guard | None = ...) -> None: ...
class _1671(Chain): shared: _1669; shared__cta: _1669; b16: _1670
class _1672(Chain): trans: _1671; shared: _1669; shared__cta: _1669; b16: _1670
class _1673(Chain): x1: _1672; x2: _1672; x4: _1672
class _1674(Chain): b8: _1668
class _1675(Chain): shared: _1674; shared__cta: _1674; b8: _1670
class _1676(Chain): trans: _1675
class _1677(Chain): x1: _1676; x2: _1676; x4: _1676
class _1678(Chain): m8n8: _1673; m16n8: _1677
class _1679(Chain): aligned: _1678
class _1680(Chain): sync: _1679
class _1681(Chain): sat: _24; u16: _13; u32: _14; u64: _15; s16: _16; s32: _17; s64: _18; cc: _26; rn: _35; rz: _39; rm: _39; rp: _39; ftz: _30; f32: _21; f64: _32; f16: _22; f16x2: _23; bf16: _33; bf16x2: _34; f32x2: _29
class _1682(Chain):
    def __call__(self, image: Coordinates, /, *, out: _b8_93 | None = ..., when: Guard | None = ...) -> tuple[R[L["b8"]], R[L["b8"]]]: ...
class _1683(Chain): trap: _1682; clamp: _1682; zero: _1682
class _1684(Chain):
    def __call__(self, image: Coordinates, /, *, out: _b16_95 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]]]: ...
class _1685(Chain): trap: _1684; clamp: _1684; zero: _1684
class _1686(Chain):
    def __call__(self, image: Coordinates, /, *, out: _b32_96 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _1687(Chain): trap: _1686; clamp: _1686; zero: _1686
class _1688(Chain):
    def __call__(self, image: Coordinates, /, *, out: _b64_97 | None = ..., when: Guard | None = ...) -> tuple[R[L["b64"]], R[L["b64"]]]: ...
class _1689(Chain): trap: _1688; clamp: _1688; zero: _1688
class _1690(Chain): b8: _1683; b16: _1685; b32: _1687; b64: _1689
class _1691(Chain):
    def __call__(self, image: Coordinates, /, *, out: _b8_93 | None = ..., when: Guard | None = ...) -> tuple[R[L["b8"]], R[L["b8"]], R[L["b8"]], R[L["b8"]]]: ...
class _1692(Chain): trap: _1691; clamp: _1691; zero: _1691
class _1693(Chain):
    def __call__(self, image: Coordinates, /, *, out: _b16_95 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]], R[L["b16"]], R[L["b16"]]]: ...
class _1694(Chain): trap: _1693; clamp: _1693; zero: _1693
class _1695(Chain):
    def __call__(self, image: Coordinates, /, *, out: _b32_96 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _1696(Chain): trap: _1695; clamp: _1695; zero: _1695
class _1697(Chain): b8: _1692; b16: _1694; b32: _1696
class _1698(Chain):
    def __call__(self, image: Coordinates, /, *, out: _b8_103 | None = ..., when: Guard | None = ...) -> R[L["b8"]]: ...
class _1699(Chain): trap: _1698; clamp: _1698; zero: _1698
class _1700(Chain):
    def __call__(self, image: Coordinates, /, *, out: _b16_104 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1701(Chain): trap: _1700; clamp: _1700; zero: _1700
class _1702(Chain):
    def __call__(self, image: Coordinates, /, *, out: _b32_105 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1703(Chain): trap: _1702; clamp: _1702; zero: _1702
class _1704(Chain):
    def __call__(self, image: Coordinates, /, *, out: _b64_106 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _1705(Chain): trap: _1704; clamp: _1704; zero: _1704
class _1706(Chain): v2: _1690; v4: _1697; b8: _1699; b16: _1701; b32: _1703; b64: _1705
class _1707(Chain): ca: _1706; cg: _1706; cs: _1706; cv: _1706; v2: _1690; v4: _1697; b8: _1699; b16: _1701; b32: _1703; b64: _1705
class _1708(Chain): _1d: _1707; _2d: _1707; _3d: _1707; a1d: _1707; a2d: _1707
class _1709(Chain): b: _1708
class _1710(Chain):
    def __call__(self, surface: _address_168, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1711(Chain): b32: _1710
class _1712(Chain): width: _1711; height: _1711; depth: _1711; channel_data_type: _1711; channel_order: _1711; array_size: _1711; memory_layout: _1711
class _1713(Chain):
    def __call__(self, image: Coordinates, value: _u32_80, /, *, when: Guard | None = ...) -> None: ...
class _1714(Chain): trap: _1713; clamp: _1713; zero: _1713
class _1715(Chain):
    def __call__(self, image: Coordinates, value: _u64_81, /, *, when: Guard | None = ...) -> None: ...
class _1716(Chain): trap: _1715; clamp: _1715; zero: _1715
class _1717(Chain): u32: _1714; u64: _1716; s32: _1714
class _1718(Chain): _1d: _1717; _2d: _1717; _3d: _1717
class _1719(Chain): u32: _1714; u64: _1716; s32: _1714; s64: _1716
class _1720(Chain): _1d: _1719; _2d: _1719; _3d: _1719
class _1721(Chain):
    def __call__(self, image: Coordinates, value: _b32_88, /, *, when: Guard | None = ...) -> None: ...
class _1722(Chain): trap: _1721; clamp: _1721; zero: _1721
class _1723(Chain): b32: _1722
class _1724(Chain): _1d: _1723; _2d: _1723; _3d: _1723
class _1725(Chain): add: _1718; min: _1720; max: _1720; and_: _1724; or_: _1724
class _1726(Chain):
    def __call__(self, image: Coordinates, value: _b64_160, /, *, when: Guard | None = ...) -> None: ...
class _1727(Chain): trap: _1726; clamp: _1726; zero: _1726
class _1728(Chain): b32: _1722; b64: _1727
class _1729(Chain): _1d: _1728; _2d: _1728; _3d: _1728
class _1730(Chain): add: _1724; min: _1729; max: _1729; and_: _1724; or_: _1724
class _1731(Chain): b: _1725; p: _1730
class _1732(Chain):
    def __call__(self, image: Coordinates, value: _b8_148, /, *, when: Guard | None = ...) -> None: ...
class _1733(Chain): trap: _1732; clamp: _1732; zero: _1732
class _1734(Chain):
    def __call__(self, image: Coordinates, value: _b16_150, /, *, when: Guard | None = ...) -> None: ...
class _1735(Chain): trap: _1734; clamp: _1734; zero: _1734
class _1736(Chain):
    def __call__(self, image: Coordinates, value: _b32_151, /, *, when: Guard | None = ...) -> None: ...
class _1737(Chain): trap: _1736; clamp: _1736; zero: _1736
class _1738(Chain):
    def __call__(self, image: Coordinates, value: _b64_152, /, *, when: Guard | None = ...) -> None: ...
class _1739(Chain): trap: _1738; clamp: _1738; zero: _1738
class _1740(Chain): b8: _1733; b16: _1735; b32: _1737; b64: _1739
class _1741(Chain): b8: _1733; b16: _1735; b32: _1737
class _1742(Chain):
    def __call__(self, image: Coordinates, value: _b8_158, /, *, when: Guard | None = ...) -> None: ...
class _1743(Chain): trap: _1742; clamp: _1742; zero: _1742
class _1744(Chain):
    def __call__(self, image: Coordinates, value: _b16_159, /, *, when: Guard | None = ...) -> None: ...
class _1745(Chain): trap: _1744; clamp: _1744; zero: _1744
class _1746(Chain): v2: _1740; v4: _1741; b8: _1743; b16: _1745; b32: _1722; b64: _1727
class _1747(Chain): wb: _1746; cg: _1746; cs: _1746; wt: _1746; v2: _1740; v4: _1741; b8: _1743; b16: _1745; b32: _1722; b64: _1727
class _1748(Chain): _1d: _1747; _2d: _1747; _3d: _1747; a1d: _1747; a2d: _1747
class _1749(Chain): b32: _1737
class _1750(Chain): v2: _1749; v4: _1749; b32: _1722
class _1751(Chain): wb: _1750; cg: _1750; cs: _1750; wt: _1750; v2: _1749; v4: _1749; b32: _1722
class _1752(Chain): _1d: _1751; _2d: _1751; _3d: _1751; a1d: _1751; a2d: _1751
class _1753(Chain): b: _1748; p: _1752
class _1754(Chain):
    def __call__(self, a: _s32_3, width: _u32_55, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1755(Chain):
    def __call__(self, a: _s32_3, width: _u32_55, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1756(Chain): u32: _1754; s32: _1755
class _1757(Chain): clamp: _1756; wrap: _1756
class _1758(Chain): f32: _3; f16: _4; f16x2: _5; bf16: _8; bf16x2: _9
class _1759(Chain): approx: _1758
class _1760(Chain):
    def __call__(self, address: _address_58, columns: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _1761(Chain): b32: _1760
class _1762(Chain): shared__cta: _1761; b32: _1760
class _1763(Chain): aligned: _1762
class _1764(Chain): sync: _1763
class _1765(Chain): cta_group__1: _1764; cta_group__2: _1764
class _1766(Chain):
    def __call__(self, address: _u32_55, columns: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _1767(Chain): b32: _1766
class _1768(Chain): aligned: _1767
class _1769(Chain): sync: _1768
class _1770(Chain): cta_group__1: _1769; cta_group__2: _1769
class _1771(Chain): aligned: _154
class _1772(Chain): sync: _1771
class _1773(Chain): cta_group__1: _1772; cta_group__2: _1772
class _1774(Chain):
    def __call__(self, address: _address_169, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]]]: ...
class _1775(Chain): b32: _1774
class _1776(Chain): pack__16b: _1775; b32: _1774
class _1777(Chain):
    def __call__(self, address: _address_169, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _1778(Chain): b32: _1777
class _1779(Chain): pack__16b: _1778; b32: _1777
class _1780(Chain):
    def __call__(self, address: _address_169, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _1781(Chain): b32: _1780
class _1782(Chain): pack__16b: _1781; b32: _1780
class _1783(Chain):
    def __call__(self, address: _address_169, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], ...]: ...
class _1784(Chain): b32: _1783
class _1785(Chain): pack__16b: _1784; b32: _1783
class _1786(Chain): x1: _1776; x2: _1779; x4: _1782; x8: _1785; x16: _1785; x32: _1785; x64: _1785; x128: _1785
class _1787(Chain): x1: _1779; x2: _1782; x4: _1785; x8: _1785; x16: _1785; x32: _1785; x64: _1785
class _1788(Chain): x1: _1782; x2: _1785; x4: _1785; x8: _1785; x16: _1785; x32: _1785
class _1789(Chain):
    def __call__(self, address: _address_169, half_offset: _u32_22, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]]]: ...
class _1790(Chain): b32: _1789
class _1791(Chain): pack__16b: _1790; b32: _1789
class _1792(Chain):
    def __call__(self, address: _address_169, half_offset: _u32_22, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _1793(Chain): b32: _1792
class _1794(Chain): pack__16b: _1793; b32: _1792
class _1795(Chain):
    def __call__(self, address: _address_169, half_offset: _u32_22, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _1796(Chain): b32: _1795
class _1797(Chain): pack__16b: _1796; b32: _1795
class _1798(Chain):
    def __call__(self, address: _address_169, half_offset: _u32_22, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], ...]: ...
class _1799(Chain): b32: _1798
class _1800(Chain): pack__16b: _1799; b32: _1798
class _1801(Chain): x1: _1791; x2: _1794; x4: _1797; x8: _1800; x16: _1800; x32: _1800; x64: _1800; x128: _1800
class _1802(Chain): _16x64b: _1786; _16x128b: _1787; _16x256b: _1788; _32x32b: _1786; _16x32bx2: _1801
class _1803(Chain): aligned: _1802; _16x64b: _1786; _16x128b: _1787; _16x256b: _1788; _32x32b: _1786; _16x32bx2: _1801
class _1804(Chain):
    def __call__(self, reduced: _b32_18, address: _address_169, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _1805(Chain): f32: _1804
class _1806(Chain): NaN: _1805; f32: _1804
class _1807(Chain): abs: _1806; NaN: _1805; f32: _1804; u32: _1804; s32: _1804
class _1808(Chain): min: _1807; max: _1807
class _1809(Chain):
    def __call__(self, reduced: _b32_18, address: _address_169, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _1810(Chain): f32: _1809
class _1811(Chain): NaN: _1810; f32: _1809
class _1812(Chain): abs: _1811; NaN: _1810; f32: _1809; u32: _1809; s32: _1809
class _1813(Chain): min: _1812; max: _1812
class _1814(Chain):
    def __call__(self, reduced: _b32_18, address: _address_169, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], ...]: ...
class _1815(Chain): f32: _1814
class _1816(Chain): NaN: _1815; f32: _1814
class _1817(Chain): abs: _1816; NaN: _1815; f32: _1814; u32: _1814; s32: _1814
class _1818(Chain): min: _1817; max: _1817
class _1819(Chain): x2: _1808; x4: _1813; x8: _1818; x16: _1818; x32: _1818; x64: _1818; x128: _1818
class _1820(Chain):
    def __call__(self, reduced: _b32_18, address: _address_169, half_offset: _u32_22, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _1821(Chain): f32: _1820
class _1822(Chain): NaN: _1821; f32: _1820
class _1823(Chain): abs: _1822; NaN: _1821; f32: _1820; u32: _1820; s32: _1820
class _1824(Chain): min: _1823; max: _1823
class _1825(Chain):
    def __call__(self, reduced: _b32_18, address: _address_169, half_offset: _u32_22, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _1826(Chain): f32: _1825
class _1827(Chain): NaN: _1826; f32: _1825
class _1828(Chain): abs: _1827; NaN: _1826; f32: _1825; u32: _1825; s32: _1825
class _1829(Chain): min: _1828; max: _1828
class _1830(Chain):
    def __call__(self, reduced: _b32_18, address: _address_169, half_offset: _u32_22, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], ...]: ...
class _1831(Chain): f32: _1830
class _1832(Chain): NaN: _1831; f32: _1830
class _1833(Chain): abs: _1832; NaN: _1831; f32: _1830; u32: _1830; s32: _1830
class _1834(Chain): min: _1833; max: _1833
class _1835(Chain): x2: _1824; x4: _1829; x8: _1834; x16: _1834; x32: _1834; x64: _1834; x128: _1834
class _1836(Chain): _32x32b: _1819; _16x32bx2: _1835
class _1837(Chain): aligned: _1836; _32x32b: _1819; _16x32bx2: _1835
class _1838(Chain): sync: _1837
class _1839(Chain): sync: _1803; red: _1838
class _1840(Chain):
    def __call__(self, address: _address_169, a: _b32_112, /, *, when: Guard | None = ...) -> None: ...
class _1841(Chain): b32: _1840
class _1842(Chain): unpack__16b: _1841; b32: _1840
class _1843(Chain): x1: _1842; x2: _1842; x4: _1842; x8: _1842; x16: _1842; x32: _1842; x64: _1842; x128: _1842
class _1844(Chain): x1: _1842; x2: _1842; x4: _1842; x8: _1842; x16: _1842; x32: _1842; x64: _1842
class _1845(Chain): x1: _1842; x2: _1842; x4: _1842; x8: _1842; x16: _1842; x32: _1842
class _1846(Chain):
    def __call__(self, address: _address_169, half_offset: _u32_22, a: _b32_112, /, *, when: Guard | None = ...) -> None: ...
class _1847(Chain): b32: _1846
class _1848(Chain): unpack__16b: _1847; b32: _1846
class _1849(Chain): x1: _1848; x2: _1848; x4: _1848; x8: _1848; x16: _1848; x32: _1848; x64: _1848; x128: _1848
class _1850(Chain): _16x64b: _1843; _16x128b: _1844; _16x256b: _1845; _32x32b: _1843; _16x32bx2: _1849
class _1851(Chain): aligned: _1850; _16x64b: _1843; _16x128b: _1844; _16x256b: _1845; _32x32b: _1843; _16x32bx2: _1849
class _1852(Chain): sync: _1851
class _1853(Chain):
    def __call__(self, address: _address_169, descriptor: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1854(Chain):
    b6x16_p32: _1853; b4x16_p64: _1853
    def __call__(self, address: _address_169, descriptor: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1855(Chain):
    b8x16: _1854; b6x16_p32: _1853; b4x16_p64: _1853
    def __call__(self, address: _address_169, descriptor: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1856(Chain):
    warpx2__02_13: _1855; warpx2__01_23: _1855; warpx4: _1855; b8x16: _1854; b6x16_p32: _1853; b4x16_p64: _1853
    def __call__(self, address: _address_169, descriptor: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1857(Chain): _128x256b: _1856; _4x256b: _1856; _128x128b: _1856; _64x128b: _1856; _32x128b: _1856
class _1858(Chain): cta_group__1: _1857; cta_group__2: _1857
class _1859(Chain):
    def __call__(self, address: _address_169, /, *, when: Guard | None = ...) -> None: ...
class _1860(Chain): down: _1859
class _1861(Chain): cta_group__1: _1860; cta_group__2: _1860
class _1862(Chain):
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1863(Chain):
    collector__a__lastuse: _1862; collector__a__discard: _1862
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1864(Chain):
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1865(Chain):
    ashift: _1863; collector__a__fill: _1864; collector__a__use: _1864; collector__a__lastuse: _1864; collector__a__discard: _1864
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1866(Chain):
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1867(Chain):
    collector__a__lastuse: _1866; collector__a__discard: _1866
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1868(Chain):
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1869(Chain):
    ashift: _1867; collector__a__fill: _1868; collector__a__use: _1868; collector__a__lastuse: _1868; collector__a__discard: _1868
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1870(Chain):
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, scale_a: _address_170, scale_b: _address_170, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, scale_a: _address_170, scale_b: _address_170, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1871(Chain):
    collector__a__fill: _1870; collector__a__use: _1870; collector__a__lastuse: _1870; collector__a__discard: _1870
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, scale_a: _address_170, scale_b: _address_170, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, scale_a: _address_170, scale_b: _address_170, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1872(Chain):
    scale_vec__1X: _1871; block32: _1871; collector__a__fill: _1870; collector__a__use: _1870; collector__a__lastuse: _1870; collector__a__discard: _1870
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, scale_a: _address_170, scale_b: _address_170, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, scale_a: _address_170, scale_b: _address_170, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1873(Chain): block_scale: _1872
class _1874(Chain):
    scale_vec__2X: _1871; block32: _1871; collector__a__fill: _1870; collector__a__use: _1870; collector__a__lastuse: _1870; collector__a__discard: _1870
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, scale_a: _address_170, scale_b: _address_170, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, scale_a: _address_170, scale_b: _address_170, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1875(Chain): block_scale: _1874
class _1876(Chain): scale_vec__2X: _1871; scale_vec__4X: _1871; block16: _1871; block32: _1871
class _1877(Chain): block_scale: _1876
class _1878(Chain): kind__f16: _1865; kind__tf32: _1865; kind__f8f6f4: _1869; kind__i8: _1869; kind__mxf8f6f4: _1873; kind__mxf4: _1875; kind__mxf4nvf4: _1877
class _1879(Chain): cta_group__1: _1878; cta_group__2: _1878
class _1880(Chain):
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1881(Chain):
    collector__a__lastuse: _1880; collector__a__discard: _1880
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1882(Chain):
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1883(Chain):
    ashift: _1881; collector__a__fill: _1882; collector__a__use: _1882; collector__a__lastuse: _1882; collector__a__discard: _1882
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1884(Chain):
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1885(Chain):
    collector__a__lastuse: _1884; collector__a__discard: _1884
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1886(Chain):
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1887(Chain):
    ashift: _1885; collector__a__fill: _1886; collector__a__use: _1886; collector__a__lastuse: _1886; collector__a__discard: _1886
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1888(Chain):
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_55, scale_a: _address_170, scale_b: _address_170, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, scale_a: _address_170, scale_b: _address_170, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1889(Chain):
    collector__a__fill: _1888; collector__a__use: _1888; collector__a__lastuse: _1888; collector__a__discard: _1888
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_55, scale_a: _address_170, scale_b: _address_170, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, scale_a: _address_170, scale_b: _address_170, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1890(Chain):
    scale_vec__1X: _1889; block32: _1889; collector__a__fill: _1888; collector__a__use: _1888; collector__a__lastuse: _1888; collector__a__discard: _1888
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_55, scale_a: _address_170, scale_b: _address_170, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, scale_a: _address_170, scale_b: _address_170, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1891(Chain): block_scale: _1890
class _1892(Chain):
    scale_vec__2X: _1889; block32: _1889; collector__a__fill: _1888; collector__a__use: _1888; collector__a__lastuse: _1888; collector__a__discard: _1888
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_55, scale_a: _address_170, scale_b: _address_170, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, scale_a: _address_170, scale_b: _address_170, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1893(Chain): block_scale: _1892
class _1894(Chain): scale_vec__2X: _1889; scale_vec__4X: _1889; block16: _1889; block32: _1889
class _1895(Chain): block_scale: _1894
class _1896(Chain): kind__f16: _1883; kind__tf32: _1883; kind__f8f6f4: _1887; kind__i8: _1887; kind__mxf8f6f4: _1891; kind__mxf4: _1893; kind__mxf4nvf4: _1895
class _1897(Chain):
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, zero_columns: _s64_5, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, zero_columns: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1898(Chain):
    collector__b0__fill: _1897; collector__b0__use: _1897; collector__b0__lastuse: _1897; collector__b0__discard: _1897; collector__b1__fill: _1897; collector__b1__use: _1897; collector__b1__lastuse: _1897; collector__b1__discard: _1897; collector__b2__fill: _1897; collector__b2__use: _1897; collector__b2__lastuse: _1897; collector__b2__discard: _1897; collector__b3__fill: _1897; collector__b3__use: _1897; collector__b3__lastuse: _1897; collector__b3__discard: _1897
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, zero_columns: _s64_5, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, zero_columns: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1899(Chain): kind__f16: _1898; kind__tf32: _1898; kind__f8f6f4: _1898; kind__i8: _1898
class _1900(Chain): cta_group__1: _1899
class _1901(Chain):
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, zero_columns: _s64_5, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, zero_columns: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1902(Chain):
    collector__b0__fill: _1901; collector__b0__use: _1901; collector__b0__lastuse: _1901; collector__b0__discard: _1901; collector__b1__fill: _1901; collector__b1__use: _1901; collector__b1__lastuse: _1901; collector__b1__discard: _1901; collector__b2__fill: _1901; collector__b2__use: _1901; collector__b2__lastuse: _1901; collector__b2__discard: _1901; collector__b3__fill: _1901; collector__b3__use: _1901; collector__b3__lastuse: _1901; collector__b3__discard: _1901
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, zero_columns: _s64_5, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, zero_columns: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1903(Chain): kind__f16: _1902; kind__tf32: _1902; kind__f8f6f4: _1902; kind__i8: _1902
class _1904(Chain): sp: _1900; cta_group__1: _1903
class _1905(Chain): sp: _1879; cta_group__1: _1896; cta_group__2: _1896; ws: _1904
class _1906(Chain):
    def __call__(self, mbarrier: _address_58, blocks: _bf16_19, /, *, when: Guard | None = ...) -> None: ...
class _1907(Chain): b64: _1906
class _1908(Chain): multicast__cluster: _1907; b64: _219
class _1909(Chain): shared__cluster: _1908; multicast__cluster: _1907; b64: _219
class _1910(Chain): mbarrier__arrive__one: _1909
class _1911(Chain): cta_group__1: _1910; cta_group__2: _1910
class _1912(Chain): alloc: _1765; dealloc: _1770; relinquish_alloc_permit: _1773; ld: _1839; st: _1852; wait__ld: _1772; wait__st: _1772; fence__before_thread_sync: _154; fence__after_thread_sync: _154; cp: _1858; shift: _1861; mma: _1905; commit: _1911
class _1913(Chain): b64: _1646
class _1914(Chain): b1024: _1913
class _1915(Chain):
    def __call__(self, address: _address_61, value: _b64_29, /, *, when: Guard | None = ...) -> None: ...
class _1916(Chain): b64: _1915
class _1917(Chain): b1024: _1916
class _1918(Chain): global_: _1914; shared__cta: _1917; b1024: _1913
class _1919(Chain):
    def __call__(self, address: _address_58, dimension: _u32_22, value: _b64_29, /, *, when: Guard | None = ...) -> None: ...
class _1920(Chain): b64: _1919
class _1921(Chain): b1024: _1920
class _1922(Chain):
    def __call__(self, address: _address_61, dimension: _u32_22, value: _b64_29, /, *, when: Guard | None = ...) -> None: ...
class _1923(Chain): b64: _1922
class _1924(Chain): b1024: _1923
class _1925(Chain): global_: _1921; shared__cta: _1924; b1024: _1920
class _1926(Chain): b32: _1645
class _1927(Chain): b1024: _1926
class _1928(Chain):
    def __call__(self, address: _address_61, value: _b32_27, /, *, when: Guard | None = ...) -> None: ...
class _1929(Chain): b32: _1928
class _1930(Chain): b1024: _1929
class _1931(Chain): global_: _1927; shared__cta: _1930; b1024: _1926
class _1932(Chain):
    def __call__(self, address: _address_58, dimension: _u32_22, value: _b32_27, /, *, when: Guard | None = ...) -> None: ...
class _1933(Chain): b32: _1932
class _1934(Chain): b1024: _1933
class _1935(Chain):
    def __call__(self, address: _address_61, dimension: _u32_22, value: _b32_27, /, *, when: Guard | None = ...) -> None: ...
class _1936(Chain): b32: _1935
class _1937(Chain): b1024: _1936
class _1938(Chain): global_: _1934; shared__cta: _1937; b1024: _1933
class _1939(Chain):
    def __call__(self, address: _address_58, value: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1940(Chain): b32: _1939
class _1941(Chain): b1024: _1940
class _1942(Chain):
    @overload
    def __call__(self, address: _address_61, value: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, address: _address_58, value: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1943(Chain): b32: _1942
class _1944(Chain): b1024: _1943
class _1945(Chain): global_: _1941; shared__cta: _1944; b1024: _1940
class _1946(Chain):
    def __call__(self, address: _address_61, value: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1947(Chain): b32: _1946
class _1948(Chain): b1024: _1947
class _1949(Chain): global_: _1941; shared__cta: _1948; b1024: _1940
class _1950(Chain): global_address: _1918; global_stride: _1925; rank: _1931; box_dim: _1938; global_dim: _1938; element_stride: _1938; elemtype: _1945; interleave_layout: _1949; swizzle_mode: _1945; swizzle_atomicity: _1949; fill_mode: _1949
class _1951(Chain): tile: _1950
class _1952(Chain):
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1953(Chain): aligned: _1952
class _1954(Chain): sync: _1953
class _1955(Chain): cta: _1954; cluster: _1954; gpu: _1954; sys: _1954
class _1956(Chain): release: _1955
class _1957(Chain): tensormap__generic: _1956
class _1958(Chain): shared__cta: _1957
class _1959(Chain): global_: _1958
class _1960(Chain): replace: _1951; cp_fenceproxy: _1959
class _1961(Chain):
    def __call__(self, a: _f32_7, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1962(Chain):
    def __call__(self, a: _f64_13, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1963(Chain): f32: _1961; f64: _1962
class _1964(Chain): finite: _1963; infinite: _1963; number: _1963; notanumber: _1963; normal: _1963; subnormal: _1963
class _1965(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_114, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _1966(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_114, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, depth: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_114, depth: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _1967(Chain): s32: _1965; f32: _1966
class _1968(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_114, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _1969(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_114, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, depth: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_114, depth: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _1970(Chain): s32: _1968; f32: _1969
class _1971(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_114, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _1972(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_114, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, depth: _f32_7, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_114, depth: _f32_7, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _1973(Chain): s32: _1971; f32: _1972
class _1974(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_114, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _1975(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_114, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, depth: _f32_7, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_114, depth: _f32_7, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _1976(Chain): s32: _1974; f32: _1975
class _1977(Chain): u32: _1967; s32: _1970; f16: _1973; f32: _1976
class _1978(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_114, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _1979(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_114, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, depth: _f32_7, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_114, depth: _f32_7, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _1980(Chain): s32: _1978; f32: _1979
class _1981(Chain): f16x2: _1980
class _1982(Chain): v4: _1977; v2: _1981
class _1983(Chain): s32: _1965; f32: _1965
class _1984(Chain): s32: _1968; f32: _1968
class _1985(Chain): s32: _1971; f32: _1971
class _1986(Chain): s32: _1974; f32: _1974
class _1987(Chain): u32: _1983; s32: _1984; f16: _1985; f32: _1986
class _1988(Chain): s32: _1978; f32: _1978
class _1989(Chain): f16x2: _1988
class _1990(Chain): v4: _1987; v2: _1989
class _1991(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, depth: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _1992(Chain): f32: _1991
class _1993(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, depth: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _1994(Chain): f32: _1993
class _1995(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, depth: _f32_7, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _1996(Chain): f32: _1995
class _1997(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, depth: _f32_7, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _1998(Chain): f32: _1997
class _1999(Chain): u32: _1992; s32: _1994; f16: _1996; f32: _1998
class _2000(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, depth: _f32_7, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _2001(Chain): f32: _2000
class _2002(Chain): f16x2: _2001
class _2003(Chain): v4: _1999; v2: _2002
class _2004(Chain): s32: _1965
class _2005(Chain): s32: _1968
class _2006(Chain): s32: _1971
class _2007(Chain): s32: _1974
class _2008(Chain): u32: _2004; s32: _2005; f16: _2006; f32: _2007
class _2009(Chain): s32: _1978
class _2010(Chain): f16x2: _2009
class _2011(Chain): v4: _2008; v2: _2010
class _2012(Chain): _1d: _1982; _2d: _1982; _3d: _1990; a1d: _1982; a2d: _1982; cube: _2003; acube: _2003; _2dms: _2011; a2dms: _2011
class _2013(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _s32_3, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _s32_3, offsets: _s32_114, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _2014(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_114, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, depth: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_114, depth: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _2015(Chain): s32: _2013; f32: _2014
class _2016(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _s32_3, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _s32_3, offsets: _s32_114, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _2017(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_114, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, depth: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_114, depth: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _2018(Chain): s32: _2016; f32: _2017
class _2019(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _s32_3, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _s32_3, offsets: _s32_114, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _2020(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_114, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, depth: _f32_7, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_114, depth: _f32_7, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _2021(Chain): s32: _2019; f32: _2020
class _2022(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _s32_3, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _s32_3, offsets: _s32_114, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _2023(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_114, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, depth: _f32_7, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_114, depth: _f32_7, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _2024(Chain): s32: _2022; f32: _2023
class _2025(Chain): u32: _2015; s32: _2018; f16: _2021; f32: _2024
class _2026(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _s32_3, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _s32_3, offsets: _s32_114, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _2027(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_114, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, depth: _f32_7, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_114, depth: _f32_7, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _2028(Chain): s32: _2026; f32: _2027
class _2029(Chain): f16x2: _2028
class _2030(Chain): v4: _2025; v2: _2029
class _2031(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_114, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _2032(Chain): s32: _2013; f32: _2031
class _2033(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_114, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _2034(Chain): s32: _2016; f32: _2033
class _2035(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_114, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _2036(Chain): s32: _2019; f32: _2035
class _2037(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_114, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _2038(Chain): s32: _2022; f32: _2037
class _2039(Chain): u32: _2032; s32: _2034; f16: _2036; f32: _2038
class _2040(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_114, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _2041(Chain): s32: _2026; f32: _2040
class _2042(Chain): f16x2: _2041
class _2043(Chain): v4: _2039; v2: _2042
class _2044(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, depth: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _2045(Chain): f32: _2044
class _2046(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, depth: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _2047(Chain): f32: _2046
class _2048(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, depth: _f32_7, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _2049(Chain): f32: _2048
class _2050(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, depth: _f32_7, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _2051(Chain): f32: _2050
class _2052(Chain): u32: _2045; s32: _2047; f16: _2049; f32: _2051
class _2053(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, depth: _f32_7, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _2054(Chain): f32: _2053
class _2055(Chain): f16x2: _2054
class _2056(Chain): v4: _2052; v2: _2055
class _2057(Chain): _1d: _2030; _2d: _2030; _3d: _2043; a1d: _2030; a2d: _2030; cube: _2056; acube: _2056
class _2058(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, offsets: _s32_114, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _2059(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, offsets: _s32_114, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, depth: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, offsets: _s32_114, depth: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _2060(Chain): s32: _2058; f32: _2059
class _2061(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, offsets: _s32_114, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _2062(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, offsets: _s32_114, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, depth: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, offsets: _s32_114, depth: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _2063(Chain): s32: _2061; f32: _2062
class _2064(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, offsets: _s32_114, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _2065(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, offsets: _s32_114, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, depth: _f32_7, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, offsets: _s32_114, depth: _f32_7, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _2066(Chain): s32: _2064; f32: _2065
class _2067(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, offsets: _s32_114, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _2068(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, offsets: _s32_114, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, depth: _f32_7, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, offsets: _s32_114, depth: _f32_7, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _2069(Chain): s32: _2067; f32: _2068
class _2070(Chain): u32: _2060; s32: _2063; f16: _2066; f32: _2069
class _2071(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, offsets: _s32_114, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _2072(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, offsets: _s32_114, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, depth: _f32_7, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, offsets: _s32_114, depth: _f32_7, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _2073(Chain): s32: _2071; f32: _2072
class _2074(Chain): f16x2: _2073
class _2075(Chain): v4: _2070; v2: _2074
class _2076(Chain): s32: _2058; f32: _2058
class _2077(Chain): s32: _2061; f32: _2061
class _2078(Chain): s32: _2064; f32: _2064
class _2079(Chain): s32: _2067; f32: _2067
class _2080(Chain): u32: _2076; s32: _2077; f16: _2078; f32: _2079
class _2081(Chain): s32: _2071; f32: _2071
class _2082(Chain): f16x2: _2081
class _2083(Chain): v4: _2080; v2: _2082
class _2084(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, depth: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _2085(Chain): f32: _2084
class _2086(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, depth: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _2087(Chain): f32: _2086
class _2088(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, depth: _f32_7, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _2089(Chain): f32: _2088
class _2090(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, depth: _f32_7, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _2091(Chain): f32: _2090
class _2092(Chain): u32: _2085; s32: _2087; f16: _2089; f32: _2091
class _2093(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, depth: _f32_7, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _2094(Chain): f32: _2093
class _2095(Chain): f16x2: _2094
class _2096(Chain): v4: _2092; v2: _2095
class _2097(Chain): _1d: _2075; _2d: _2075; _3d: _2083; a1d: _2075; a2d: _2075; cube: _2096; acube: _2096
class _2098(Chain): base: _2012; level: _2057; grad: _2097; _1d: _1982; _2d: _1982; _3d: _1990; a1d: _1982; a2d: _1982; cube: _2003; acube: _2003; _2dms: _2011; a2dms: _2011
class _2099(Chain): f32: _1966
class _2100(Chain): f32: _1969
class _2101(Chain): f32: _1975
class _2102(Chain): u32: _2099; s32: _2100; f32: _2101
class _2103(Chain): v4: _2102
class _2104(Chain): u32: _1992; s32: _1994; f32: _1998
class _2105(Chain): v4: _2104
class _2106(Chain): _2d: _2103; a2d: _2103; cube: _2105; acube: _2105
class _2107(Chain): r: _2106; g: _2106; b: _2106; a: _2106
class _2108(Chain):
    def __call__(self, texture: _address_168, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _2109(Chain): b32: _2108
class _2110(Chain):
    def __call__(self, sampler: _address_168, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _2111(Chain): b32: _2110
class _2112(Chain):
    def __call__(self, texture: _address_168, level: _u32_55, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _2113(Chain): b32: _2112
class _2114(Chain): width: _2113; height: _2113; depth: _2113
class _2115(Chain): width: _2109; height: _2109; depth: _2109; channel_data_type: _2109; channel_order: _2109; array_size: _2109; normalized_coords: _2109; num_mipmap_levels: _2109; num_samples: _2109; filter_mode: _2111; addr_mode_0: _2111; addr_mode_1: _2111; addr_mode_2: _2111; force_unnormalized_coords: _2111; level: _2114
class _2116(Chain):
    add: _801; min: _801; max: _801
    @overload
    def __call__(self, a: _s32_3, b: _s32_3, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
    @overload
    def __call__(self, a: _s32_3, b: _s32_3, c: _s32_3, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _2117(Chain):
    sat: _2116; add: _801; min: _801; max: _801
    @overload
    def __call__(self, a: _s32_3, b: _s32_3, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
    @overload
    def __call__(self, a: _s32_3, b: _s32_3, c: _s32_3, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _2118(Chain): u32: _2117; s32: _2117
class _2119(Chain): u32: _2118; s32: _2118
class _2120(Chain): u32: _2119; s32: _2119
class _2121(Chain):
    def __call__(self, a: _u32_166, b: _u32_166, c: _u32_166, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _2122(Chain):
    add: _2121
    def __call__(self, a: _u32_166, b: _u32_166, c: _u32_166, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _2123(Chain):
    sat: _2122; add: _2121
    def __call__(self, a: _u32_166, b: _u32_166, c: _u32_166, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _2124(Chain): u32: _2123; s32: _2123
class _2125(Chain): u32: _2124; s32: _2124
class _2126(Chain): u32: _2125; s32: _2125
class _2127(Chain):
    def __call__(self, a: _u32_175, b: _u32_175, c: _u32_175, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _2128(Chain):
    shr7: _2127; shr15: _2127
    def __call__(self, a: _u32_175, b: _u32_175, c: _u32_175, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _2129(Chain):
    sat: _2128; shr7: _2127; shr15: _2127
    def __call__(self, a: _u32_175, b: _u32_175, c: _u32_175, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _2130(Chain):
    po: _2129; sat: _2128; shr7: _2127; shr15: _2127
    def __call__(self, a: _u32_175, b: _u32_175, c: _u32_175, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _2131(Chain): u32: _2130; s32: _2130
class _2132(Chain): u32: _2131; s32: _2131
class _2133(Chain): u32: _2132; s32: _2132
class _2134(Chain):
    def __call__(self, a: _pred_24, membermask: _u32_55, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _2135(Chain): pred: _2134
class _2136(Chain):
    def __call__(self, a: _pred_24, membermask: _u32_55, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _2137(Chain): b32: _2136
class _2138(Chain): all: _2135; any: _2135; uni: _2135; ballot: _2137
class _2139(Chain): pred: _1241
class _2140(Chain):
    def __call__(self, a: _pred_24, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _2141(Chain): b32: _2140
class _2142(Chain): sync: _2138; all: _2139; any: _2139; uni: _2139; ballot: _2141
class _2143(Chain):
    add: _562; min: _562; max: _562
    @overload
    def __call__(self, a: _s32_3, b: _s32_3, /, *, out: _u32_56 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
    @overload
    def __call__(self, a: _s32_3, b: _s32_3, c: _u32_55, /, *, out: _u32_56 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _2144(Chain): eq: _2143; ne: _2143; lt: _2143; le: _2143; gt: _2143; ge: _2143
class _2145(Chain): u32: _2144; s32: _2144
class _2146(Chain): u32: _2145; s32: _2145
class _2147(Chain):
    def __call__(self, a: _u32_166, b: _u32_166, c: _u32_176, /, *, out: _u32_56 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _2148(Chain):
    add: _2147
    def __call__(self, a: _u32_166, b: _u32_166, c: _u32_176, /, *, out: _u32_56 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _2149(Chain): eq: _2148; ne: _2148; lt: _2148; le: _2148; gt: _2148; ge: _2148
class _2150(Chain): u32: _2149; s32: _2149
class _2151(Chain): u32: _2150; s32: _2150
class _2152(Chain): clamp: _2116; wrap: _2116
class _2153(Chain): sat: _2152; clamp: _2116; wrap: _2116
class _2154(Chain): u32: _2153
class _2155(Chain): u32: _2154; s32: _2154
class _2156(Chain): u32: _2155; s32: _2155
class _2157(Chain):
    @overload
    def __call__(self, d: _f16x2_46, a_descriptor: _s64_5, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_a: _u32_22, transpose_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a_descriptor: _s64_5, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_a: _u32_22, transpose_b: _u32_22, /, *, out: _f16x2_46, when: Guard | None = ...) -> Any: ...
    @overload
    def __call__(self, d: _f16x2_46, a: _f16x2_47, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a: _f16x2_47, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_b: _u32_22, /, *, out: _f16x2_46, when: Guard | None = ...) -> Any: ...
class _2158(Chain): f16: _2157
class _2159(Chain): f16: _2158
class _2160(Chain):
    @overload
    def __call__(self, d: _f32_38, a_descriptor: _s64_5, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_a: _u32_22, transpose_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a_descriptor: _s64_5, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_a: _u32_22, transpose_b: _u32_22, /, *, out: _f32_38, when: Guard | None = ...) -> Any: ...
    @overload
    def __call__(self, d: _f32_38, a: _f16x2_47, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a: _f16x2_47, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_b: _u32_22, /, *, out: _f32_38, when: Guard | None = ...) -> Any: ...
class _2161(Chain): f16: _2160
class _2162(Chain): bf16: _2160
class _2163(Chain): f16: _2161; bf16: _2162
class _2164(Chain): f16: _2159; f32: _2163
class _2165(Chain):
    @overload
    def __call__(self, d: _f32_38, a_descriptor: _s64_5, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a_descriptor: _s64_5, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, out: _f32_38, when: Guard | None = ...) -> Any: ...
    @overload
    def __call__(self, d: _f32_38, a: _f16x2_47, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a: _f16x2_47, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, out: _f32_38, when: Guard | None = ...) -> Any: ...
class _2166(Chain): tf32: _2165
class _2167(Chain): tf32: _2166
class _2168(Chain): f32: _2167
class _2169(Chain):
    @overload
    def __call__(self, d: _f16x2_46, a_descriptor: _s64_5, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a_descriptor: _s64_5, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, out: _f16x2_46, when: Guard | None = ...) -> Any: ...
    @overload
    def __call__(self, d: _f16x2_46, a: _f16x2_47, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a: _f16x2_47, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, out: _f16x2_46, when: Guard | None = ...) -> Any: ...
class _2170(Chain): e4m3: _2169; e5m2: _2169
class _2171(Chain): e4m3: _2170; e5m2: _2170
class _2172(Chain): e4m3: _2165; e5m2: _2165
class _2173(Chain): e4m3: _2172; e5m2: _2172
class _2174(Chain):
    @overload
    def __call__(self, d: _s32_113, a_descriptor: _s64_5, b_descriptor: _s64_5, scale_d: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a_descriptor: _s64_5, b_descriptor: _s64_5, scale_d: _pred_24, /, *, out: _s32_113, when: Guard | None = ...) -> Any: ...
    @overload
    def __call__(self, d: _s32_113, a: _b32_112, b_descriptor: _s64_5, scale_d: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a: _b32_112, b_descriptor: _s64_5, scale_d: _pred_24, /, *, out: _s32_113, when: Guard | None = ...) -> Any: ...
class _2175(Chain): u8: _2174; s8: _2174
class _2176(Chain): u8: _2175; s8: _2175
class _2177(Chain): s32: _2176
class _2178(Chain): f16: _2171; f32: _2173; satfinite: _2177; s32: _2176
class _2179(Chain): f16: _2171; f32: _2173
class _2180(Chain): popc: _2174
class _2181(Chain): and_: _2180
class _2182(Chain): b1: _2181
class _2183(Chain): b1: _2182
class _2184(Chain): s32: _2183
class _2185(Chain): m64n8k16: _2164; m64n16k16: _2164; m64n24k16: _2164; m64n32k16: _2164; m64n40k16: _2164; m64n48k16: _2164; m64n56k16: _2164; m64n64k16: _2164; m64n72k16: _2164; m64n80k16: _2164; m64n88k16: _2164; m64n96k16: _2164; m64n104k16: _2164; m64n112k16: _2164; m64n120k16: _2164; m64n128k16: _2164; m64n136k16: _2164; m64n144k16: _2164; m64n152k16: _2164; m64n160k16: _2164; m64n168k16: _2164; m64n176k16: _2164; m64n184k16: _2164; m64n192k16: _2164; m64n200k16: _2164; m64n208k16: _2164; m64n216k16: _2164; m64n224k16: _2164; m64n232k16: _2164; m64n240k16: _2164; m64n248k16: _2164; m64n256k16: _2164; m64n8k8: _2168; m64n16k8: _2168; m64n24k8: _2168; m64n32k8: _2168; m64n40k8: _2168; m64n48k8: _2168; m64n56k8: _2168; m64n64k8: _2168; m64n72k8: _2168; m64n80k8: _2168; m64n88k8: _2168; m64n96k8: _2168; m64n104k8: _2168; m64n112k8: _2168; m64n120k8: _2168; m64n128k8: _2168; m64n136k8: _2168; m64n144k8: _2168; m64n152k8: _2168; m64n160k8: _2168; m64n168k8: _2168; m64n176k8: _2168; m64n184k8: _2168; m64n192k8: _2168; m64n200k8: _2168; m64n208k8: _2168; m64n216k8: _2168; m64n224k8: _2168; m64n232k8: _2168; m64n240k8: _2168; m64n248k8: _2168; m64n256k8: _2168; m64n8k32: _2178; m64n16k32: _2178; m64n24k32: _2178; m64n32k32: _2178; m64n40k32: _2179; m64n48k32: _2178; m64n56k32: _2179; m64n64k32: _2178; m64n72k32: _2179; m64n80k32: _2178; m64n88k32: _2179; m64n96k32: _2178; m64n104k32: _2179; m64n112k32: _2178; m64n120k32: _2179; m64n128k32: _2178; m64n136k32: _2179; m64n144k32: _2178; m64n152k32: _2179; m64n160k32: _2178; m64n168k32: _2179; m64n176k32: _2178; m64n184k32: _2179; m64n192k32: _2178; m64n200k32: _2179; m64n208k32: _2178; m64n216k32: _2179; m64n224k32: _2178; m64n232k32: _2179; m64n240k32: _2178; m64n248k32: _2179; m64n256k32: _2178; m64n8k256: _2184; m64n16k256: _2184; m64n24k256: _2184; m64n32k256: _2184; m64n48k256: _2184; m64n64k256: _2184; m64n80k256: _2184; m64n96k256: _2184; m64n112k256: _2184; m64n128k256: _2184; m64n144k256: _2184; m64n160k256: _2184; m64n176k256: _2184; m64n192k256: _2184; m64n208k256: _2184; m64n224k256: _2184; m64n240k256: _2184; m64n256k256: _2184
class _2186(Chain): aligned: _2185; m64n8k16: _2164; m64n16k16: _2164; m64n24k16: _2164; m64n32k16: _2164; m64n40k16: _2164; m64n48k16: _2164; m64n56k16: _2164; m64n64k16: _2164; m64n72k16: _2164; m64n80k16: _2164; m64n88k16: _2164; m64n96k16: _2164; m64n104k16: _2164; m64n112k16: _2164; m64n120k16: _2164; m64n128k16: _2164; m64n136k16: _2164; m64n144k16: _2164; m64n152k16: _2164; m64n160k16: _2164; m64n168k16: _2164; m64n176k16: _2164; m64n184k16: _2164; m64n192k16: _2164; m64n200k16: _2164; m64n208k16: _2164; m64n216k16: _2164; m64n224k16: _2164; m64n232k16: _2164; m64n240k16: _2164; m64n248k16: _2164; m64n256k16: _2164; m64n8k8: _2168; m64n16k8: _2168; m64n24k8: _2168; m64n32k8: _2168; m64n40k8: _2168; m64n48k8: _2168; m64n56k8: _2168; m64n64k8: _2168; m64n72k8: _2168; m64n80k8: _2168; m64n88k8: _2168; m64n96k8: _2168; m64n104k8: _2168; m64n112k8: _2168; m64n120k8: _2168; m64n128k8: _2168; m64n136k8: _2168; m64n144k8: _2168; m64n152k8: _2168; m64n160k8: _2168; m64n168k8: _2168; m64n176k8: _2168; m64n184k8: _2168; m64n192k8: _2168; m64n200k8: _2168; m64n208k8: _2168; m64n216k8: _2168; m64n224k8: _2168; m64n232k8: _2168; m64n240k8: _2168; m64n248k8: _2168; m64n256k8: _2168; m64n8k32: _2178; m64n16k32: _2178; m64n24k32: _2178; m64n32k32: _2178; m64n40k32: _2179; m64n48k32: _2178; m64n56k32: _2179; m64n64k32: _2178; m64n72k32: _2179; m64n80k32: _2178; m64n88k32: _2179; m64n96k32: _2178; m64n104k32: _2179; m64n112k32: _2178; m64n120k32: _2179; m64n128k32: _2178; m64n136k32: _2179; m64n144k32: _2178; m64n152k32: _2179; m64n160k32: _2178; m64n168k32: _2179; m64n176k32: _2178; m64n184k32: _2179; m64n192k32: _2178; m64n200k32: _2179; m64n208k32: _2178; m64n216k32: _2179; m64n224k32: _2178; m64n232k32: _2179; m64n240k32: _2178; m64n248k32: _2179; m64n256k32: _2178; m64n8k256: _2184; m64n16k256: _2184; m64n24k256: _2184; m64n32k256: _2184; m64n48k256: _2184; m64n64k256: _2184; m64n80k256: _2184; m64n96k256: _2184; m64n112k256: _2184; m64n128k256: _2184; m64n144k256: _2184; m64n160k256: _2184; m64n176k256: _2184; m64n192k256: _2184; m64n208k256: _2184; m64n224k256: _2184; m64n240k256: _2184; m64n256k256: _2184
class _2187(Chain):
    @overload
    def __call__(self, d: _f16x2_46, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_a: _u32_22, transpose_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_a: _u32_22, transpose_b: _u32_22, /, *, out: _f16x2_46, when: Guard | None = ...) -> Any: ...
    @overload
    def __call__(self, d: _f16x2_46, a: _f16x2_47, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a: _f16x2_47, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_b: _u32_22, /, *, out: _f16x2_46, when: Guard | None = ...) -> Any: ...
class _2188(Chain): f16: _2187
class _2189(Chain): f16: _2188
class _2190(Chain):
    @overload
    def __call__(self, d: _f32_38, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_a: _u32_22, transpose_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_a: _u32_22, transpose_b: _u32_22, /, *, out: _f32_38, when: Guard | None = ...) -> Any: ...
    @overload
    def __call__(self, d: _f32_38, a: _f16x2_47, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a: _f16x2_47, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_b: _u32_22, /, *, out: _f32_38, when: Guard | None = ...) -> Any: ...
class _2191(Chain): f16: _2190
class _2192(Chain): bf16: _2190
class _2193(Chain): f16: _2191; bf16: _2192
class _2194(Chain): f16: _2189; f32: _2193
class _2195(Chain):
    @overload
    def __call__(self, d: _f32_38, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, out: _f32_38, when: Guard | None = ...) -> Any: ...
    @overload
    def __call__(self, d: _f32_38, a: _f16x2_47, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a: _f16x2_47, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, out: _f32_38, when: Guard | None = ...) -> Any: ...
class _2196(Chain): tf32: _2195
class _2197(Chain): tf32: _2196
class _2198(Chain): f32: _2197
class _2199(Chain):
    @overload
    def __call__(self, d: _f16x2_46, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, out: _f16x2_46, when: Guard | None = ...) -> Any: ...
    @overload
    def __call__(self, d: _f16x2_46, a: _f16x2_47, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a: _f16x2_47, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, out: _f16x2_46, when: Guard | None = ...) -> Any: ...
class _2200(Chain): e4m3: _2199; e5m2: _2199
class _2201(Chain): e4m3: _2200; e5m2: _2200
class _2202(Chain): e4m3: _2195; e5m2: _2195
class _2203(Chain): e4m3: _2202; e5m2: _2202
class _2204(Chain):
    @overload
    def __call__(self, d: _s32_113, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, /, *, out: _s32_113, when: Guard | None = ...) -> Any: ...
    @overload
    def __call__(self, d: _s32_113, a: _b32_112, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a: _b32_112, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, /, *, out: _s32_113, when: Guard | None = ...) -> Any: ...
class _2205(Chain): u8: _2204; s8: _2204
class _2206(Chain): u8: _2205; s8: _2205
class _2207(Chain): s32: _2206
class _2208(Chain): f16: _2201; f32: _2203; satfinite: _2207; s32: _2206
class _2209(Chain): f16: _2201; f32: _2203
class _2210(Chain): m64n8k32: _2194; m64n16k32: _2194; m64n24k32: _2194; m64n32k32: _2194; m64n40k32: _2194; m64n48k32: _2194; m64n56k32: _2194; m64n64k32: _2194; m64n72k32: _2194; m64n80k32: _2194; m64n88k32: _2194; m64n96k32: _2194; m64n104k32: _2194; m64n112k32: _2194; m64n120k32: _2194; m64n128k32: _2194; m64n136k32: _2194; m64n144k32: _2194; m64n152k32: _2194; m64n160k32: _2194; m64n168k32: _2194; m64n176k32: _2194; m64n184k32: _2194; m64n192k32: _2194; m64n200k32: _2194; m64n208k32: _2194; m64n216k32: _2194; m64n224k32: _2194; m64n232k32: _2194; m64n240k32: _2194; m64n248k32: _2194; m64n256k32: _2194; m64n8k16: _2198; m64n16k16: _2198; m64n24k16: _2198; m64n32k16: _2198; m64n40k16: _2198; m64n48k16: _2198; m64n56k16: _2198; m64n64k16: _2198; m64n72k16: _2198; m64n80k16: _2198; m64n88k16: _2198; m64n96k16: _2198; m64n104k16: _2198; m64n112k16: _2198; m64n120k16: _2198; m64n128k16: _2198; m64n136k16: _2198; m64n144k16: _2198; m64n152k16: _2198; m64n160k16: _2198; m64n168k16: _2198; m64n176k16: _2198; m64n184k16: _2198; m64n192k16: _2198; m64n200k16: _2198; m64n208k16: _2198; m64n216k16: _2198; m64n224k16: _2198; m64n232k16: _2198; m64n240k16: _2198; m64n248k16: _2198; m64n256k16: _2198; m64n8k64: _2208; m64n16k64: _2208; m64n24k64: _2208; m64n32k64: _2208; m64n40k64: _2209; m64n48k64: _2208; m64n56k64: _2209; m64n64k64: _2208; m64n72k64: _2209; m64n80k64: _2208; m64n88k64: _2209; m64n96k64: _2208; m64n104k64: _2209; m64n112k64: _2208; m64n120k64: _2209; m64n128k64: _2208; m64n136k64: _2209; m64n144k64: _2208; m64n152k64: _2209; m64n160k64: _2208; m64n168k64: _2209; m64n176k64: _2208; m64n184k64: _2209; m64n192k64: _2208; m64n200k64: _2209; m64n208k64: _2208; m64n216k64: _2209; m64n224k64: _2208; m64n232k64: _2209; m64n240k64: _2208; m64n248k64: _2209; m64n256k64: _2208
class _2211(Chain): aligned: _2210; m64n8k32: _2194; m64n16k32: _2194; m64n24k32: _2194; m64n32k32: _2194; m64n40k32: _2194; m64n48k32: _2194; m64n56k32: _2194; m64n64k32: _2194; m64n72k32: _2194; m64n80k32: _2194; m64n88k32: _2194; m64n96k32: _2194; m64n104k32: _2194; m64n112k32: _2194; m64n120k32: _2194; m64n128k32: _2194; m64n136k32: _2194; m64n144k32: _2194; m64n152k32: _2194; m64n160k32: _2194; m64n168k32: _2194; m64n176k32: _2194; m64n184k32: _2194; m64n192k32: _2194; m64n200k32: _2194; m64n208k32: _2194; m64n216k32: _2194; m64n224k32: _2194; m64n232k32: _2194; m64n240k32: _2194; m64n248k32: _2194; m64n256k32: _2194; m64n8k16: _2198; m64n16k16: _2198; m64n24k16: _2198; m64n32k16: _2198; m64n40k16: _2198; m64n48k16: _2198; m64n56k16: _2198; m64n64k16: _2198; m64n72k16: _2198; m64n80k16: _2198; m64n88k16: _2198; m64n96k16: _2198; m64n104k16: _2198; m64n112k16: _2198; m64n120k16: _2198; m64n128k16: _2198; m64n136k16: _2198; m64n144k16: _2198; m64n152k16: _2198; m64n160k16: _2198; m64n168k16: _2198; m64n176k16: _2198; m64n184k16: _2198; m64n192k16: _2198; m64n200k16: _2198; m64n208k16: _2198; m64n216k16: _2198; m64n224k16: _2198; m64n232k16: _2198; m64n240k16: _2198; m64n248k16: _2198; m64n256k16: _2198; m64n8k64: _2208; m64n16k64: _2208; m64n24k64: _2208; m64n32k64: _2208; m64n40k64: _2209; m64n48k64: _2208; m64n56k64: _2209; m64n64k64: _2208; m64n72k64: _2209; m64n80k64: _2208; m64n88k64: _2209; m64n96k64: _2208; m64n104k64: _2209; m64n112k64: _2208; m64n120k64: _2209; m64n128k64: _2208; m64n136k64: _2209; m64n144k64: _2208; m64n152k64: _2209; m64n160k64: _2208; m64n168k64: _2209; m64n176k64: _2208; m64n184k64: _2209; m64n192k64: _2208; m64n200k64: _2209; m64n208k64: _2208; m64n216k64: _2209; m64n224k64: _2208; m64n232k64: _2209; m64n240k64: _2208; m64n248k64: _2209; m64n256k64: _2208
class _2212(Chain): sync: _2211
class _2213(Chain): sync: _2186; sp: _2212
class _2214(Chain): sync: _155
class _2215(Chain):
    aligned: _218
    def __call__(self, pending: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _2216(Chain): sync: _2215
class _2217(Chain): mma_async: _2213; fence: _2214; commit_group: _2214; wait_group: _2216
class _2218(Chain):
    @overload
    def __call__(self, address: _address_58, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], ...]: ...
    @overload
    def __call__(self, address: _address_58, stride: _u32_55, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], ...]: ...
class _2219(Chain):
    @overload
    def __call__(self, address: _address_58, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, address: _address_58, stride: _u32_55, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]]]: ...
class _2220(Chain):
    @overload
    def __call__(self, address: _address_58, /, *, out: _bf16x2_50 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
    @overload
    def __call__(self, address: _address_58, stride: _u32_55, /, *, out: _bf16x2_50 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _2221(Chain): f16: _2218; s8: _2219; u8: _2219; bf16: _2220
class _2222(Chain):
    @overload
    def __call__(self, address: _address_61, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], ...]: ...
    @overload
    def __call__(self, address: _address_61, stride: _u32_55, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], ...]: ...
class _2223(Chain):
    @overload
    def __call__(self, address: _address_61, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, address: _address_61, stride: _u32_55, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]]]: ...
class _2224(Chain):
    @overload
    def __call__(self, address: _address_61, /, *, out: _bf16x2_50 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
    @overload
    def __call__(self, address: _address_61, stride: _u32_55, /, *, out: _bf16x2_50 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _2225(Chain): f16: _2222; s8: _2223; u8: _2223; bf16: _2224
class _2226(Chain): global_: _2221; shared: _2225; shared__cta: _2225; f16: _2218; s8: _2219; u8: _2219; bf16: _2220
class _2227(Chain):
    @overload
    def __call__(self, address: _address_58, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]]]: ...
    @overload
    def __call__(self, address: _address_58, stride: _u32_55, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]]]: ...
class _2228(Chain):
    @overload
    def __call__(self, address: _address_58, /, *, out: _bf16x2_50 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
    @overload
    def __call__(self, address: _address_58, stride: _u32_55, /, *, out: _bf16x2_50 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _2229(Chain): f16: _2218; s8: _2227; u8: _2227; bf16: _2228
class _2230(Chain):
    @overload
    def __call__(self, address: _address_61, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]]]: ...
    @overload
    def __call__(self, address: _address_61, stride: _u32_55, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]]]: ...
class _2231(Chain):
    @overload
    def __call__(self, address: _address_61, /, *, out: _bf16x2_50 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
    @overload
    def __call__(self, address: _address_61, stride: _u32_55, /, *, out: _bf16x2_50 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _2232(Chain): f16: _2222; s8: _2230; u8: _2230; bf16: _2231
class _2233(Chain): global_: _2229; shared: _2232; shared__cta: _2232; f16: _2218; s8: _2227; u8: _2227; bf16: _2228
class _2234(Chain):
    @overload
    def __call__(self, address: _address_58, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, address: _address_58, stride: _u32_55, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _2235(Chain):
    @overload
    def __call__(self, address: _address_58, /, *, out: _bf16x2_50 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], ...]: ...
    @overload
    def __call__(self, address: _address_58, stride: _u32_55, /, *, out: _bf16x2_50 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], ...]: ...
class _2236(Chain): f16: _2218; s8: _2234; u8: _2234; bf16: _2235
class _2237(Chain):
    @overload
    def __call__(self, address: _address_61, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, address: _address_61, stride: _u32_55, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _2238(Chain):
    @overload
    def __call__(self, address: _address_61, /, *, out: _bf16x2_50 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], ...]: ...
    @overload
    def __call__(self, address: _address_61, stride: _u32_55, /, *, out: _bf16x2_50 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], ...]: ...
class _2239(Chain): f16: _2222; s8: _2237; u8: _2237; bf16: _2238
class _2240(Chain): global_: _2236; shared: _2239; shared__cta: _2239; f16: _2218; s8: _2234; u8: _2234; bf16: _2235
class _2241(Chain): tf32: _2220
class _2242(Chain): tf32: _2224
class _2243(Chain): global_: _2241; shared: _2242; shared__cta: _2242; tf32: _2220
class _2244(Chain):
    @overload
    def __call__(self, address: _address_58, /, *, out: _f64_110 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]]]: ...
    @overload
    def __call__(self, address: _address_58, stride: _u32_55, /, *, out: _f64_110 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]]]: ...
class _2245(Chain): f64: _2244
class _2246(Chain):
    @overload
    def __call__(self, address: _address_61, /, *, out: _f64_110 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]]]: ...
    @overload
    def __call__(self, address: _address_61, stride: _u32_55, /, *, out: _f64_110 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]]]: ...
class _2247(Chain): f64: _2246
class _2248(Chain): global_: _2245; shared: _2247; shared__cta: _2247; f64: _2244
class _2249(Chain):
    @overload
    def __call__(self, address: _address_58, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]]]: ...
    @overload
    def __call__(self, address: _address_58, stride: _u32_55, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]]]: ...
class _2250(Chain): s4: _2249; u4: _2249
class _2251(Chain):
    @overload
    def __call__(self, address: _address_61, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]]]: ...
    @overload
    def __call__(self, address: _address_61, stride: _u32_55, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]]]: ...
class _2252(Chain): s4: _2251; u4: _2251
class _2253(Chain): global_: _2250; shared: _2252; shared__cta: _2252; s4: _2249; u4: _2249
class _2254(Chain): b1: _2249
class _2255(Chain): b1: _2251
class _2256(Chain): global_: _2254; shared: _2255; shared__cta: _2255; b1: _2249
class _2257(Chain): m16n16k16: _2226; m8n32k16: _2233; m32n8k16: _2240; m16n16k8: _2243; m8n8k4: _2248; m8n8k32: _2253; m8n8k128: _2256
class _2258(Chain): m16n16k16: _2226; m8n32k16: _2233; m32n8k16: _2240; m16n16k8: _2243; m8n8k4: _2248
class _2259(Chain): row: _2257; col: _2258
class _2260(Chain): aligned: _2259; row: _2257; col: _2258
class _2261(Chain): sync: _2260
class _2262(Chain): m16n16k16: _2226; m8n32k16: _2240; m32n8k16: _2233; m16n16k8: _2243; m8n8k4: _2248
class _2263(Chain): m16n16k16: _2226; m8n32k16: _2240; m32n8k16: _2233; m16n16k8: _2243; m8n8k4: _2248; m8n8k32: _2253; m8n8k128: _2256
class _2264(Chain): row: _2262; col: _2263
class _2265(Chain): aligned: _2264; row: _2262; col: _2263
class _2266(Chain): sync: _2265
class _2267(Chain):
    @overload
    def __call__(self, address: _address_58, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, address: _address_58, stride: _u32_55, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]]]: ...
class _2268(Chain):
    @overload
    def __call__(self, address: _address_58, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], ...]: ...
    @overload
    def __call__(self, address: _address_58, stride: _u32_55, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], ...]: ...
class _2269(Chain):
    @overload
    def __call__(self, address: _address_58, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], ...]: ...
    @overload
    def __call__(self, address: _address_58, stride: _u32_55, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], ...]: ...
class _2270(Chain): f16: _2267; f32: _2268; s32: _2269
class _2271(Chain):
    @overload
    def __call__(self, address: _address_61, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, address: _address_61, stride: _u32_55, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]]]: ...
class _2272(Chain):
    @overload
    def __call__(self, address: _address_61, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], ...]: ...
    @overload
    def __call__(self, address: _address_61, stride: _u32_55, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], ...]: ...
class _2273(Chain):
    @overload
    def __call__(self, address: _address_61, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], ...]: ...
    @overload
    def __call__(self, address: _address_61, stride: _u32_55, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], ...]: ...
class _2274(Chain): f16: _2271; f32: _2272; s32: _2273
class _2275(Chain): global_: _2270; shared: _2274; shared__cta: _2274; f16: _2267; f32: _2268; s32: _2269
class _2276(Chain): f32: _2268
class _2277(Chain): f32: _2272
class _2278(Chain): global_: _2276; shared: _2277; shared__cta: _2277; f32: _2268
class _2279(Chain):
    @overload
    def __call__(self, address: _address_58, /, *, out: _f64_110 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]], R[L["f64"]]]: ...
    @overload
    def __call__(self, address: _address_58, stride: _u32_55, /, *, out: _f64_110 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]], R[L["f64"]]]: ...
class _2280(Chain): f64: _2279
class _2281(Chain):
    @overload
    def __call__(self, address: _address_61, /, *, out: _f64_110 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]], R[L["f64"]]]: ...
    @overload
    def __call__(self, address: _address_61, stride: _u32_55, /, *, out: _f64_110 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]], R[L["f64"]]]: ...
class _2282(Chain): f64: _2281
class _2283(Chain): global_: _2280; shared: _2282; shared__cta: _2282; f64: _2279
class _2284(Chain):
    @overload
    def __call__(self, address: _address_58, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, address: _address_58, stride: _u32_55, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]]]: ...
class _2285(Chain): s32: _2284
class _2286(Chain):
    @overload
    def __call__(self, address: _address_61, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, address: _address_61, stride: _u32_55, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]]]: ...
class _2287(Chain): s32: _2286
class _2288(Chain): global_: _2285; shared: _2287; shared__cta: _2287; s32: _2284
class _2289(Chain): m16n16k16: _2275; m8n32k16: _2275; m32n8k16: _2275; m16n16k8: _2278; m8n8k4: _2283; m8n8k32: _2288; m8n8k128: _2288
class _2290(Chain): row: _2289; col: _2289
class _2291(Chain): aligned: _2290; row: _2289; col: _2289
class _2292(Chain): sync: _2291
class _2293(Chain): a: _2261; b: _2266; c: _2292
class _2294(Chain):
    @overload
    def __call__(self, address: _address_58, c: _f16x2_47, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, address: _address_58, c: _f16x2_47, stride: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _2295(Chain):
    @overload
    def __call__(self, address: _address_58, c: _f32_39, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, address: _address_58, c: _f32_39, stride: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _2296(Chain):
    @overload
    def __call__(self, address: _address_58, c: _s32_114, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, address: _address_58, c: _s32_114, stride: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _2297(Chain): f16: _2294; f32: _2295; s32: _2296
class _2298(Chain):
    @overload
    def __call__(self, address: _address_61, c: _f16x2_47, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, address: _address_61, c: _f16x2_47, stride: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _2299(Chain):
    @overload
    def __call__(self, address: _address_61, c: _f32_39, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, address: _address_61, c: _f32_39, stride: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _2300(Chain):
    @overload
    def __call__(self, address: _address_61, c: _s32_114, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, address: _address_61, c: _s32_114, stride: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _2301(Chain): f16: _2298; f32: _2299; s32: _2300
class _2302(Chain): global_: _2297; shared: _2301; shared__cta: _2301; f16: _2294; f32: _2295; s32: _2296
class _2303(Chain): f32: _2295
class _2304(Chain): f32: _2299
class _2305(Chain): global_: _2303; shared: _2304; shared__cta: _2304; f32: _2295
class _2306(Chain):
    @overload
    def __call__(self, address: _address_58, c: _f64_111, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, address: _address_58, c: _f64_111, stride: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _2307(Chain): f64: _2306
class _2308(Chain):
    @overload
    def __call__(self, address: _address_61, c: _f64_111, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, address: _address_61, c: _f64_111, stride: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _2309(Chain): f64: _2308
class _2310(Chain): global_: _2307; shared: _2309; shared__cta: _2309; f64: _2306
class _2311(Chain): s32: _2296
class _2312(Chain): s32: _2300
class _2313(Chain): global_: _2311; shared: _2312; shared__cta: _2312; s32: _2296
class _2314(Chain): m16n16k16: _2302; m8n32k16: _2302; m32n8k16: _2302; m16n16k8: _2305; m8n8k4: _2310; m8n8k32: _2313; m8n8k128: _2313
class _2315(Chain): row: _2314; col: _2314
class _2316(Chain): aligned: _2315; row: _2314; col: _2314
class _2317(Chain): sync: _2316
class _2318(Chain): d: _2317
class _2319(Chain):
    satfinite: _946
    def __call__(self, a: _f16x2_47, b: _f16x2_47, c: _f16x2_47, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]]]: ...
class _2320(Chain):
    def __call__(self, a: _f16x2_47, b: _f16x2_47, c: _f32_39, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]]]: ...
class _2321(Chain):
    satfinite: _2320
    def __call__(self, a: _f16x2_47, b: _f16x2_47, c: _f32_39, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]]]: ...
class _2322(Chain): f16: _2319; f32: _2321
class _2323(Chain):
    satfinite: _950
    def __call__(self, a: _f16x2_47, b: _f16x2_47, c: _f16x2_47, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], ...]: ...
class _2324(Chain):
    satfinite: _951
    def __call__(self, a: _f16x2_47, b: _f16x2_47, c: _f32_39, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], ...]: ...
class _2325(Chain):
    def __call__(self, a: _bf16x2_51, b: _bf16x2_51, c: _f32_39, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], ...]: ...
class _2326(Chain): f32: _2325
class _2327(Chain): bf16: _2326
class _2328(Chain): f16: _2323; f32: _2324; bf16: _2327
class _2329(Chain):
    def __call__(self, a: _s32_114, b: _s32_114, c: _s32_114, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], ...]: ...
class _2330(Chain):
    satfinite: _2329
    def __call__(self, a: _s32_114, b: _s32_114, c: _s32_114, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], ...]: ...
class _2331(Chain): s32: _2330
class _2332(Chain): s8: _2331
class _2333(Chain): u8: _2331
class _2334(Chain): s8: _2332; u8: _2333
class _2335(Chain): f16: _2322; f32: _2328; s32: _2334
class _2336(Chain): tf32: _2326
class _2337(Chain): tf32: _2336
class _2338(Chain): f32: _2337
class _2339(Chain): rn: _960; rz: _960; rm: _960; rp: _960; f64: _959
class _2340(Chain): m16n16k16: _2335; m8n32k16: _2335; m32n8k16: _2335; m16n16k8: _2338; m8n8k4: _2339
class _2341(Chain):
    def __call__(self, a: _s32_114, b: _s32_114, c: _s32_114, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]]]: ...
class _2342(Chain):
    satfinite: _2341
    def __call__(self, a: _s32_114, b: _s32_114, c: _s32_114, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]]]: ...
class _2343(Chain): s32: _2342
class _2344(Chain): s4: _2343
class _2345(Chain): u4: _2343
class _2346(Chain): s4: _2344; u4: _2345
class _2347(Chain): s32: _2346
class _2348(Chain): s32: _2341
class _2349(Chain): b1: _2348
class _2350(Chain): b1: _2349
class _2351(Chain): s32: _2350
class _2352(Chain): popc: _2351
class _2353(Chain): xor: _2352; and_: _2352
class _2354(Chain): m16n16k16: _2335; m8n32k16: _2335; m32n8k16: _2335; m16n16k8: _2338; m8n8k4: _2339; m8n8k32: _2347; m8n8k128: _2353
class _2355(Chain): row: _2340; col: _2354
class _2356(Chain): row: _2340; col: _2340
class _2357(Chain): row: _2355; col: _2356
class _2358(Chain): aligned: _2357; row: _2355; col: _2356
class _2359(Chain): sync: _2358
class _2360(Chain): load: _2293; store: _2318; mma: _2359

class Opcodes(Chains):
    abs: _10
    activemask: _12
    add: _40
    addc: _41
    alloca: _44
    and_: _49
    applypriority: _52
    atom: _136
    bar: _147
    barrier: _159
    bfe: _164
    bfi: _167
    bfind: _171
    bmsk: _174
    bra: _176
    brev: _179
    brkpt: _154
    brx: _182
    call: _184
    clusterlaunchcontrol: _202
    clz: _205
    cnot: _207
    copysign: _208
    cos: _211
    cp: _327
    createpolicy: _340
    cvt: _549
    cvta: _555
    discard: _558
    div: _561
    dp2a: _567
    dp4a: _566
    elect: _569
    ex2: _572
    exit: _154
    fence: _586
    fma: _610
    fns: _612
    getctarank: _616
    griddepcontrol: _617
    isspacep: _619
    istypep: _621
    ld: _753
    ldmatrix: _792
    ldu: _795
    lg2: _211
    lop3: _799
    mad: _816
    mad24: _819
    madc: _821
    mapa: _827
    match: _836
    max: _847
    mbarrier: _907
    membar: _909
    min: _847
    mma: _1123
    mov: _1157
    movmatrix: _1163
    mul: _1172
    mul24: _1174
    multimem: _1238
    nanosleep: _1240
    neg: _10
    not_: _1242
    or_: _49
    pmevent: _1244
    popc: _205
    prefetch: _1250
    prefetchu: _1251
    prmt: _1254
    rcp: _1258
    red: _1311
    redux: _1322
    rem: _1164
    ret: _1323
    rsqrt: _1324
    sad: _806
    selp: _1336
    set: _1480
    setmaxnreg: _1485
    setp: _1518
    shf: _1522
    shfl: _1528
    shl: _1532
    shr: _1539
    sin: _211
    slct: _1571
    sqrt: _1573
    st: _1661
    stackrestore: _1664
    stacksave: _1667
    stmatrix: _1680
    sub: _1681
    subc: _41
    suld: _1709
    suq: _1712
    sured: _1731
    sust: _1753
    szext: _1757
    tanh: _1759
    tcgen05: _1912
    tensormap: _1960
    testp: _1964
    tex: _2098
    tld4: _2107
    trap: _154
    txq: _2115
    vabsdiff: _2120
    vabsdiff2: _2126
    vabsdiff4: _2126
    vadd: _2120
    vadd2: _2126
    vadd4: _2126
    vavrg2: _2126
    vavrg4: _2126
    vmad: _2133
    vmax: _2120
    vmax2: _2126
    vmax4: _2126
    vmin: _2120
    vmin2: _2126
    vmin4: _2126
    vote: _2142
    vset: _2146
    vset2: _2151
    vset4: _2151
    vshl: _2156
    vshr: _2156
    vsub: _2120
    vsub2: _2126
    vsub4: _2126
    wgmma: _2217
    wmma: _2360
    xor: _49
