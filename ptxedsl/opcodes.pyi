# Generated from the instruction table by `python -m ptxtools.generate`. Do not edit.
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
class _41(Chain): u16: _13; u32: _14; u64: _15; s16: _16; s32: _17; s64: _18
class _42(Chain): sat: _41; u16: _13; u32: _14; u64: _15; s16: _16; s32: _17; s64: _18
class _43(Chain): cc: _42; sat: _41; u16: _13; u32: _14; u64: _15; s16: _16; s32: _17; s64: _18
class _44(Chain):
    @overload
    def __call__(self, size: _s32_3, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
    @overload
    def __call__(self, size: _s32_3, alignment: _u32_22, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _45(Chain):
    @overload
    def __call__(self, size: _s64_5, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
    @overload
    def __call__(self, size: _s64_5, alignment: _u32_22, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _46(Chain): u32: _44; u64: _45
class _47(Chain):
    def __call__(self, a: _pred_24, b: _pred_24, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _48(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, /, *, out: _b16_25 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _49(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _50(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, /, *, out: _b64_28 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _51(Chain): pred: _47; b16: _48; b32: _49; b64: _50
class _52(Chain):
    def __call__(self, address: _address_30, size: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _53(Chain): L2__evict_normal: _52
class _54(Chain): global_: _53; L2__evict_normal: _52
class _55(Chain):
    def __call__(self, address: _address_32, b: _b32_27, policy: _s64_5, /, *, out: _b32_31 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _56(Chain):
    def __call__(self, address: _address_32, b: _b64_29, policy: _s64_5, /, *, out: _b64_33 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _57(Chain):
    def __call__(self, address: _address_32, b: _s32_3, policy: _s64_5, /, *, out: _u32_34 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _58(Chain):
    def __call__(self, address: _address_32, b: _s64_5, policy: _s64_5, /, *, out: _u64_35 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _59(Chain):
    def __call__(self, address: _address_32, b: _s32_3, policy: _s64_5, /, *, out: _u32_34 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _60(Chain):
    def __call__(self, address: _address_32, b: _s64_5, policy: _s64_5, /, *, out: _u64_35 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _61(Chain):
    def __call__(self, address: _address_32, b: _f32_7, policy: _s64_5, /, *, out: _f32_36 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _62(Chain):
    def __call__(self, address: _address_32, b: _f64_13, policy: _s64_5, /, *, out: _f64_37 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _63(Chain): b32: _55; b64: _56; u32: _57; u64: _58; s32: _59; s64: _60; f32: _61; f64: _62
class _64(Chain):
    def __call__(self, address: _address_32, b: _b32_27, /, *, out: _b32_31 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _65(Chain):
    def __call__(self, address: _address_32, b: _b64_29, /, *, out: _b64_33 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _66(Chain):
    def __call__(self, address: _address_32, b: _s32_3, /, *, out: _u32_34 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _67(Chain):
    def __call__(self, address: _address_32, b: _s64_5, /, *, out: _u64_35 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _68(Chain):
    def __call__(self, address: _address_32, b: _s32_3, /, *, out: _u32_34 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _69(Chain):
    def __call__(self, address: _address_32, b: _s64_5, /, *, out: _u64_35 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _70(Chain):
    def __call__(self, address: _address_32, b: _f32_7, /, *, out: _f32_36 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _71(Chain):
    def __call__(self, address: _address_32, b: _f64_13, /, *, out: _f64_37 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _72(Chain): L2__cache_hint: _63; b32: _64; b64: _65; u32: _66; u64: _67; s32: _68; s64: _69; f32: _70; f64: _71
class _73(Chain):
    def __call__(self, address: _address_32, b: _f32_39, policy: _s64_5, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]]]: ...
class _74(Chain): f32: _73
class _75(Chain):
    def __call__(self, address: _address_32, b: _f32_39, policy: _s64_5, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _76(Chain): f32: _75
class _77(Chain): b32: _55; b64: _56; u32: _57; u64: _58; s32: _59; s64: _60; f32: _61; f64: _62; v2: _74; v4: _76
class _78(Chain):
    def __call__(self, address: _address_32, b: _f16_9, policy: _s64_5, /, *, out: _f16_40 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _79(Chain):
    def __call__(self, address: _address_32, b: _f16x2_11, policy: _s64_5, /, *, out: _f16x2_41 | None = ..., when: Guard | None = ...) -> R[L["f16x2"]]: ...
class _80(Chain):
    def __call__(self, address: _address_32, b: _bf16_15, policy: _s64_5, /, *, out: _bf16_42 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _81(Chain):
    def __call__(self, address: _address_32, b: _bf16x2_17, policy: _s64_5, /, *, out: _bf16x2_43 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _82(Chain):
    def __call__(self, address: _address_32, b: _f16_45, policy: _s64_5, /, *, out: _f16_44 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]]]: ...
class _83(Chain):
    def __call__(self, address: _address_32, b: _f16x2_47, policy: _s64_5, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _84(Chain):
    def __call__(self, address: _address_32, b: _bf16_49, policy: _s64_5, /, *, out: _bf16_48 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]]]: ...
class _85(Chain):
    def __call__(self, address: _address_32, b: _bf16x2_51, policy: _s64_5, /, *, out: _bf16x2_50 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _86(Chain): f16: _82; f16x2: _83; bf16: _84; bf16x2: _85
class _87(Chain):
    def __call__(self, address: _address_32, b: _f16_45, policy: _s64_5, /, *, out: _f16_44 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _88(Chain):
    def __call__(self, address: _address_32, b: _f16x2_47, policy: _s64_5, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]]]: ...
class _89(Chain):
    def __call__(self, address: _address_32, b: _bf16_49, policy: _s64_5, /, *, out: _bf16_48 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]], R[L["b16"]], R[L["b16"]]]: ...
class _90(Chain):
    def __call__(self, address: _address_32, b: _bf16x2_51, policy: _s64_5, /, *, out: _bf16x2_50 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _91(Chain): f16: _87; f16x2: _88; bf16: _89; bf16x2: _90
class _92(Chain):
    def __call__(self, address: _address_32, b: _f16_45, policy: _s64_5, /, *, out: _f16_44 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], ...]: ...
class _93(Chain):
    def __call__(self, address: _address_32, b: _bf16_49, policy: _s64_5, /, *, out: _bf16_48 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], ...]: ...
class _94(Chain): f16: _92; bf16: _93
class _95(Chain): f16: _78; f16x2: _79; bf16: _80; bf16x2: _81; v2: _86; v4: _91; v8: _94
class _96(Chain):
    def __call__(self, address: _address_32, b: _f16_9, /, *, out: _f16_40 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _97(Chain):
    def __call__(self, address: _address_32, b: _f16x2_11, /, *, out: _f16x2_41 | None = ..., when: Guard | None = ...) -> R[L["f16x2"]]: ...
class _98(Chain):
    def __call__(self, address: _address_32, b: _bf16_15, /, *, out: _bf16_42 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _99(Chain):
    def __call__(self, address: _address_32, b: _bf16x2_17, /, *, out: _bf16x2_43 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _100(Chain):
    def __call__(self, address: _address_32, b: _f16_45, /, *, out: _f16_44 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]]]: ...
class _101(Chain):
    def __call__(self, address: _address_32, b: _f16x2_47, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _102(Chain):
    def __call__(self, address: _address_32, b: _bf16_49, /, *, out: _bf16_48 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]]]: ...
class _103(Chain):
    def __call__(self, address: _address_32, b: _bf16x2_51, /, *, out: _bf16x2_50 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _104(Chain): f16: _100; f16x2: _101; bf16: _102; bf16x2: _103
class _105(Chain):
    def __call__(self, address: _address_32, b: _f16_45, /, *, out: _f16_44 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _106(Chain):
    def __call__(self, address: _address_32, b: _f16x2_47, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]]]: ...
class _107(Chain):
    def __call__(self, address: _address_32, b: _bf16_49, /, *, out: _bf16_48 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]], R[L["b16"]], R[L["b16"]]]: ...
class _108(Chain):
    def __call__(self, address: _address_32, b: _bf16x2_51, /, *, out: _bf16x2_50 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _109(Chain): f16: _105; f16x2: _106; bf16: _107; bf16x2: _108
class _110(Chain):
    def __call__(self, address: _address_32, b: _f16_45, /, *, out: _f16_44 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], ...]: ...
class _111(Chain):
    def __call__(self, address: _address_32, b: _bf16_49, /, *, out: _bf16_48 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], ...]: ...
class _112(Chain): f16: _110; bf16: _111
class _113(Chain): L2__cache_hint: _95; f16: _96; f16x2: _97; bf16: _98; bf16x2: _99; v2: _104; v4: _109; v8: _112
class _114(Chain):
    def __call__(self, address: _address_32, b: _f32_39, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]]]: ...
class _115(Chain): f32: _114
class _116(Chain):
    def __call__(self, address: _address_32, b: _f32_39, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _117(Chain): f32: _116
class _118(Chain): L2__cache_hint: _77; b32: _64; b64: _65; u32: _66; u64: _67; s32: _68; s64: _69; f32: _70; f64: _71; noftz: _113; v2: _115; v4: _117
class _119(Chain): v2: _86; v4: _91; v8: _94
class _120(Chain): L2__cache_hint: _119; v2: _104; v4: _109; v8: _112
class _121(Chain): L2__cache_hint: _63; b32: _64; b64: _65; u32: _66; u64: _67; s32: _68; s64: _69; f32: _70; f64: _71; noftz: _120
class _122(Chain):
    def __call__(self, address: _address_32, b: _b128_53, policy: _s64_5, /, *, out: _b128_52 | None = ..., when: Guard | None = ...) -> R[L["b128"]]: ...
class _123(Chain): b32: _55; b64: _56; b128: _122
class _124(Chain):
    def __call__(self, address: _address_32, b: _b128_53, /, *, out: _b128_52 | None = ..., when: Guard | None = ...) -> R[L["b128"]]: ...
class _125(Chain): L2__cache_hint: _123; b32: _64; b64: _65; b128: _124
class _126(Chain):
    def __call__(self, address: _address_32, b: _b16_26, c: _b16_26, /, *, out: _b16_54 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _127(Chain):
    def __call__(self, address: _address_32, b: _b32_27, c: _b32_27, /, *, out: _b32_31 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _128(Chain):
    def __call__(self, address: _address_32, b: _b64_29, c: _b64_29, /, *, out: _b64_33 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _129(Chain):
    def __call__(self, address: _address_32, b: _b128_53, c: _b128_53, /, *, out: _b128_52 | None = ..., when: Guard | None = ...) -> R[L["b128"]]: ...
class _130(Chain): b16: _126; b32: _127; b64: _128; b128: _129
class _131(Chain): and_: _72; or_: _72; xor: _72; add: _118; inc: _72; dec: _72; min: _121; max: _121; exch: _125; cas: _130
class _132(Chain): f16: _78; f16x2: _79; bf16: _80; bf16x2: _81
class _133(Chain): L2__cache_hint: _132; f16: _96; f16x2: _97; bf16: _98; bf16x2: _99
class _134(Chain): L2__cache_hint: _63; b32: _64; b64: _65; u32: _66; u64: _67; s32: _68; s64: _69; f32: _70; f64: _71; noftz: _133
class _135(Chain): and_: _72; or_: _72; xor: _72; add: _134; inc: _72; dec: _72; min: _72; max: _72; exch: _125; cas: _130
class _136(Chain): global_: _131; shared: _135; shared__cta: _135; shared__cluster: _135; and_: _72; or_: _72; xor: _72; add: _118; inc: _72; dec: _72; min: _121; max: _121; exch: _125; cas: _130
class _137(Chain): cta: _136; cluster: _136; gpu: _136; sys: _136; global_: _131; shared: _135; shared__cta: _135; shared__cluster: _135; and_: _72; or_: _72; xor: _72; add: _118; inc: _72; dec: _72; min: _121; max: _121; exch: _125; cas: _130
class _138(Chain): relaxed: _137; acquire: _137; release: _137; acq_rel: _137; cta: _136; cluster: _136; gpu: _136; sys: _136; global_: _131; shared: _135; shared__cta: _135; shared__cluster: _135; and_: _72; or_: _72; xor: _72; add: _118; inc: _72; dec: _72; min: _121; max: _121; exch: _125; cas: _130
class _139(Chain):
    @overload
    def __call__(self, barrier: _u32_55, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, barrier: _u32_55, threads: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _140(Chain):
    def __call__(self, barrier: _u32_55, threads: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _141(Chain):
    @overload
    def __call__(self, barrier: _u32_55, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
    @overload
    def __call__(self, barrier: _u32_55, threads: _u32_55, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _142(Chain): u32: _141
class _143(Chain):
    @overload
    def __call__(self, barrier: _u32_55, c: _pred_24, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
    @overload
    def __call__(self, barrier: _u32_55, threads: _u32_55, c: _pred_24, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _144(Chain): pred: _143
class _145(Chain): popc: _142; and_: _144; or_: _144
class _146(Chain): sync: _139; arrive: _140; red: _145
class _147(Chain):
    def __call__(self, membermask: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _148(Chain): sync: _147
class _149(Chain): cta: _146; sync: _139; arrive: _140; red: _145; warp: _148
class _150(Chain):
    aligned: _139
    @overload
    def __call__(self, barrier: _u32_55, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, barrier: _u32_55, threads: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _151(Chain):
    aligned: _140
    def __call__(self, barrier: _u32_55, threads: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _152(Chain): aligned: _142; u32: _141
class _153(Chain): aligned: _144; pred: _143
class _154(Chain): popc: _152; and_: _153; or_: _153
class _155(Chain): sync: _150; arrive: _151; red: _154
class _156(Chain):
    def __call__(self, /, *, when: Guard | None = ...) -> None: ...
class _157(Chain):
    aligned: _156
    def __call__(self, /, *, when: Guard | None = ...) -> None: ...
class _158(Chain):
    release: _157; relaxed: _157; aligned: _156
    def __call__(self, /, *, when: Guard | None = ...) -> None: ...
class _159(Chain):
    acquire: _157; aligned: _156
    def __call__(self, /, *, when: Guard | None = ...) -> None: ...
class _160(Chain): arrive: _158; wait: _159
class _161(Chain): cta: _155; sync: _150; arrive: _151; red: _154; cluster: _160
class _162(Chain):
    def __call__(self, a: _s32_3, position: _u32_55, length: _u32_55, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _163(Chain):
    def __call__(self, a: _s32_3, position: _u32_55, length: _u32_55, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _164(Chain):
    def __call__(self, a: _s64_5, position: _u32_55, length: _u32_55, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _165(Chain):
    def __call__(self, a: _s64_5, position: _u32_55, length: _u32_55, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _166(Chain): u32: _162; s32: _163; u64: _164; s64: _165
class _167(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, position: _u32_55, length: _u32_55, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _168(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, position: _u32_55, length: _u32_55, /, *, out: _b64_28 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _169(Chain): b32: _167; b64: _168
class _170(Chain):
    def __call__(self, a: _s32_3, /, *, out: _u32_56 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _171(Chain):
    def __call__(self, a: _s64_5, /, *, out: _u32_56 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _172(Chain): u32: _170; s32: _170; u64: _171; s64: _171
class _173(Chain): shiftamt: _172; u32: _170; s32: _170; u64: _171; s64: _171
class _174(Chain):
    def __call__(self, position: _u32_55, width: _u32_55, /, *, out: _u32_56 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _175(Chain): b32: _174
class _176(Chain): clamp: _175; wrap: _175
class _177(Chain):
    def __call__(self, target: Label, /, *, when: Guard | None = ...) -> None: ...
class _178(Chain):
    uni: _177
    def __call__(self, target: Label, /, *, when: Guard | None = ...) -> None: ...
class _179(Chain):
    def __call__(self, a: _b32_27, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _180(Chain):
    def __call__(self, a: _b64_29, /, *, out: _b64_28 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _181(Chain): b32: _179; b64: _180
class _182(Chain):
    def __call__(self, index: _u32_55, targets: TargetList, /, *, when: Guard | None = ...) -> None: ...
class _183(Chain):
    uni: _182
    def __call__(self, index: _u32_55, targets: TargetList, /, *, when: Guard | None = ...) -> None: ...
class _184(Chain): idx: _183
class _185(Chain):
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
class _186(Chain):
    uni: _185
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
class _187(Chain):
    def __call__(self, response: _address_58, mbarrier: _address_58, /, *, when: Guard | None = ...) -> None: ...
class _188(Chain): b128: _187
class _189(Chain): multicast__cluster__all: _188; b128: _187
class _190(Chain): mbarrier__complete_tx__bytes: _189
class _191(Chain): shared__cta: _190; mbarrier__complete_tx__bytes: _189
class _192(Chain): async_: _191
class _193(Chain):
    def __call__(self, response: _b128_53, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _194(Chain): b128: _193
class _195(Chain): pred: _194
class _196(Chain):
    def __call__(self, response: _b128_53, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _197(Chain): b128: _196
class _198(Chain): b32: _197
class _199(Chain): v4: _198
class _200(Chain):
    def __call__(self, response: _b128_53, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _201(Chain): b128: _200
class _202(Chain): b32: _201
class _203(Chain): is_canceled: _195; get_first_ctaid: _199; get_first_ctaid__x: _202; get_first_ctaid__y: _202; get_first_ctaid__z: _202
class _204(Chain): try_cancel: _192; query_cancel: _203
class _205(Chain):
    def __call__(self, a: _b32_27, /, *, out: _u32_56 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _206(Chain):
    def __call__(self, a: _b64_29, /, *, out: _u32_56 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _207(Chain): b32: _205; b64: _206
class _208(Chain):
    def __call__(self, a: _b16_26, /, *, out: _b16_25 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _209(Chain): b16: _208; b32: _179; b64: _180
class _210(Chain): f32: _27; f64: _32
class _211(Chain): f32: _3
class _212(Chain): ftz: _211; f32: _3
class _213(Chain): approx: _212
class _214(Chain):
    @overload
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_22, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_22, valid: _u32_55, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_22, ignore: _pred_60, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _215(Chain):
    L2__64B: _214; L2__128B: _214; L2__256B: _214
    @overload
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_22, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_22, valid: _u32_55, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_22, ignore: _pred_60, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _216(Chain):
    @overload
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_22, valid: _u32_55, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_22, ignore: _pred_60, /, *, when: Guard | None = ...) -> None: ...
class _217(Chain):
    L2__cache_hint: _215; L2__64B: _216; L2__128B: _216; L2__256B: _216
    @overload
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_22, valid: _u32_55, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_22, ignore: _pred_60, /, *, when: Guard | None = ...) -> None: ...
class _218(Chain): global_: _217
class _219(Chain): shared: _218; shared__cta: _218
class _220(Chain):
    def __call__(self, pending: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _221(Chain):
    def __call__(self, mbarrier: _address_58, /, *, when: Guard | None = ...) -> None: ...
class _222(Chain): b64: _221
class _223(Chain): shared: _222; shared__cta: _222; b64: _221
class _224(Chain): noinc: _223; shared: _222; shared__cta: _222; b64: _221
class _225(Chain): arrive: _224
class _226(Chain):
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_55, mbarrier: _address_61, blocks: _s16_1, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _227(Chain):
    L2__cache_hint: _226
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_55, mbarrier: _address_61, blocks: _s16_1, /, *, when: Guard | None = ...) -> None: ...
class _228(Chain):
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_55, mbarrier: _address_61, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _229(Chain):
    multicast__cluster: _227; L2__cache_hint: _228
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_55, mbarrier: _address_61, /, *, when: Guard | None = ...) -> None: ...
class _230(Chain): mbarrier__complete_tx__bytes: _229
class _231(Chain): global_: _230
class _232(Chain):
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_55, mbarrier: _address_61, /, *, when: Guard | None = ...) -> None: ...
class _233(Chain): mbarrier__complete_tx__bytes: _232
class _234(Chain): global_: _230; shared__cta: _233
class _235(Chain):
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_55, policy: _s64_5, mask: _s16_1, /, *, when: Guard | None = ...) -> None: ...
class _236(Chain):
    cp_mask: _235
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_55, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _237(Chain):
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_55, mask: _s16_1, /, *, when: Guard | None = ...) -> None: ...
class _238(Chain):
    L2__cache_hint: _236; cp_mask: _237
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _239(Chain): bulk_group: _238
class _240(Chain): shared__cta: _239
class _241(Chain):
    def __call__(self, source: _address_58, size: _u32_55, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _242(Chain):
    L2__cache_hint: _241
    def __call__(self, source: _address_58, size: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _243(Chain): global_: _242
class _244(Chain):
    def __call__(self, tensor: Coordinates, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _245(Chain):
    L2__cache_hint: _244
    def __call__(self, tensor: Coordinates, /, *, when: Guard | None = ...) -> None: ...
class _246(Chain):
    tile: _245; L2__cache_hint: _244
    def __call__(self, tensor: Coordinates, /, *, when: Guard | None = ...) -> None: ...
class _247(Chain): global_: _246
class _248(Chain): L2: _247
class _249(Chain):
    tile: _245; tile__gather4: _245; L2__cache_hint: _244
    def __call__(self, tensor: Coordinates, /, *, when: Guard | None = ...) -> None: ...
class _250(Chain): global_: _249
class _251(Chain): L2: _250
class _252(Chain):
    def __call__(self, tensor: Coordinates, im2col: _u16_62, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _253(Chain):
    L2__cache_hint: _252
    def __call__(self, tensor: Coordinates, im2col: _u16_62, /, *, when: Guard | None = ...) -> None: ...
class _254(Chain):
    tile: _245; im2col: _253; im2col__w: _253; im2col__w__128: _253; L2__cache_hint: _244
    def __call__(self, tensor: Coordinates, /, *, when: Guard | None = ...) -> None: ...
class _255(Chain): global_: _254
class _256(Chain): L2: _255
class _257(Chain): _1d: _248; _2d: _251; _3d: _256; _4d: _256; _5d: _256
class _258(Chain): L2: _243; tensor: _257
class _259(Chain):
    def __call__(self, destination: _address_63, tensor: Coordinates, mbarrier: _address_63, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _260(Chain):
    L2__cache_hint: _259
    def __call__(self, destination: _address_63, tensor: Coordinates, mbarrier: _address_63, /, *, when: Guard | None = ...) -> None: ...
class _261(Chain):
    cta_group__1: _260; cta_group__2: _260; L2__cache_hint: _259
    def __call__(self, destination: _address_63, tensor: Coordinates, mbarrier: _address_63, /, *, when: Guard | None = ...) -> None: ...
class _262(Chain): mbarrier__complete_tx__bytes: _261
class _263(Chain): tile: _262; mbarrier__complete_tx__bytes: _261
class _264(Chain): global_: _263
class _265(Chain):
    def __call__(self, destination: _address_63, tensor: Coordinates, mbarrier: _address_63, blocks: _s16_1, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _266(Chain):
    L2__cache_hint: _265
    def __call__(self, destination: _address_63, tensor: Coordinates, mbarrier: _address_63, blocks: _s16_1, /, *, when: Guard | None = ...) -> None: ...
class _267(Chain):
    cta_group__1: _266; cta_group__2: _266; L2__cache_hint: _265
    def __call__(self, destination: _address_63, tensor: Coordinates, mbarrier: _address_63, blocks: _s16_1, /, *, when: Guard | None = ...) -> None: ...
class _268(Chain):
    multicast__cluster: _267; cta_group__1: _260; cta_group__2: _260; L2__cache_hint: _259
    def __call__(self, destination: _address_63, tensor: Coordinates, mbarrier: _address_63, /, *, when: Guard | None = ...) -> None: ...
class _269(Chain): mbarrier__complete_tx__bytes: _268
class _270(Chain): tile: _269; mbarrier__complete_tx__bytes: _268
class _271(Chain): global_: _270
class _272(Chain):
    def __call__(self, tensor: Coordinates, source: _address_63, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _273(Chain):
    L2__cache_hint: _272
    def __call__(self, tensor: Coordinates, source: _address_63, /, *, when: Guard | None = ...) -> None: ...
class _274(Chain): bulk_group: _273
class _275(Chain): tile: _274; bulk_group: _273
class _276(Chain): shared__cta: _275
class _277(Chain): shared__cta: _264; shared__cluster: _271; global_: _276
class _278(Chain): tile: _262; tile__gather4: _262; mbarrier__complete_tx__bytes: _261
class _279(Chain): global_: _278
class _280(Chain): tile: _269; tile__gather4: _269; mbarrier__complete_tx__bytes: _268
class _281(Chain): global_: _280
class _282(Chain): tile: _274; tile__scatter4: _274; bulk_group: _273
class _283(Chain): shared__cta: _282
class _284(Chain): shared__cta: _279; shared__cluster: _281; global_: _283
class _285(Chain):
    def __call__(self, destination: _address_63, tensor: Coordinates, mbarrier: _address_63, im2col: _u16_62, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _286(Chain):
    L2__cache_hint: _285
    def __call__(self, destination: _address_63, tensor: Coordinates, mbarrier: _address_63, im2col: _u16_62, /, *, when: Guard | None = ...) -> None: ...
class _287(Chain):
    cta_group__1: _286; cta_group__2: _286; L2__cache_hint: _285
    def __call__(self, destination: _address_63, tensor: Coordinates, mbarrier: _address_63, im2col: _u16_62, /, *, when: Guard | None = ...) -> None: ...
class _288(Chain): mbarrier__complete_tx__bytes: _287
class _289(Chain): tile: _262; im2col: _288; im2col__w: _288; im2col__w__128: _288; mbarrier__complete_tx__bytes: _261
class _290(Chain): global_: _289
class _291(Chain):
    def __call__(self, destination: _address_63, tensor: Coordinates, mbarrier: _address_63, im2col: _u16_62, blocks: _s16_1, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _292(Chain):
    L2__cache_hint: _291
    def __call__(self, destination: _address_63, tensor: Coordinates, mbarrier: _address_63, im2col: _u16_62, blocks: _s16_1, /, *, when: Guard | None = ...) -> None: ...
class _293(Chain):
    cta_group__1: _292; cta_group__2: _292; L2__cache_hint: _291
    def __call__(self, destination: _address_63, tensor: Coordinates, mbarrier: _address_63, im2col: _u16_62, blocks: _s16_1, /, *, when: Guard | None = ...) -> None: ...
class _294(Chain):
    multicast__cluster: _293; cta_group__1: _286; cta_group__2: _286; L2__cache_hint: _285
    def __call__(self, destination: _address_63, tensor: Coordinates, mbarrier: _address_63, im2col: _u16_62, /, *, when: Guard | None = ...) -> None: ...
class _295(Chain): mbarrier__complete_tx__bytes: _294
class _296(Chain): tile: _269; im2col: _295; im2col__w: _295; im2col__w__128: _295; mbarrier__complete_tx__bytes: _268
class _297(Chain): global_: _296
class _298(Chain): tile: _274; im2col_no_offs: _274; bulk_group: _273
class _299(Chain): shared__cta: _298
class _300(Chain): shared__cta: _290; shared__cluster: _297; global_: _299
class _301(Chain): _1d: _277; _2d: _284; _3d: _300; _4d: _300; _5d: _300
class _302(Chain):
    read: _220
    def __call__(self, pending: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _303(Chain): shared__cta: _231; shared__cluster: _234; global_: _240; prefetch: _258; tensor: _301; commit_group: _156; wait_group: _302
class _304(Chain): ca: _219; cg: _219; commit_group: _156; wait_group: _220; wait_all: _156; mbarrier: _225; bulk: _303
class _305(Chain): b32: _232; u32: _232; s32: _232; u64: _232
class _306(Chain): and_: _305; or_: _305; xor: _305; add: _305; inc: _305; dec: _305; min: _305; max: _305
class _307(Chain): mbarrier__complete_tx__bytes: _306
class _308(Chain): shared__cta: _307
class _309(Chain):
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_55, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _310(Chain): f16: _309; bf16: _309; b32: _309; u32: _309; s32: _309; b64: _309; u64: _309; s64: _309; f32: _309; f64: _309
class _311(Chain): noftz: _310; f16: _309; bf16: _309; b32: _309; u32: _309; s32: _309; b64: _309; u64: _309; s64: _309; f32: _309; f64: _309
class _312(Chain): and_: _311; or_: _311; xor: _311; add: _311; inc: _311; dec: _311; min: _311; max: _311
class _313(Chain):
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _314(Chain): f16: _313; bf16: _313; b32: _313; u32: _313; s32: _313; b64: _313; u64: _313; s64: _313; f32: _313; f64: _313
class _315(Chain): noftz: _314; f16: _313; bf16: _313; b32: _313; u32: _313; s32: _313; b64: _313; u64: _313; s64: _313; f32: _313; f64: _313
class _316(Chain): L2__cache_hint: _312; and_: _315; or_: _315; xor: _315; add: _315; inc: _315; dec: _315; min: _315; max: _315
class _317(Chain): bulk_group: _316
class _318(Chain): shared__cta: _317
class _319(Chain): and_: _275; or_: _275; xor: _275; add: _275; inc: _275; dec: _275; min: _275; max: _275
class _320(Chain): shared__cta: _319
class _321(Chain): global_: _320
class _322(Chain): and_: _298; or_: _298; xor: _298; add: _298; inc: _298; dec: _298; min: _298; max: _298
class _323(Chain): shared__cta: _322
class _324(Chain): global_: _323
class _325(Chain): _1d: _321; _2d: _321; _3d: _324; _4d: _324; _5d: _324
class _326(Chain): shared__cluster: _308; global_: _318; tensor: _325
class _327(Chain): bulk: _326
class _328(Chain): async_: _327
class _329(Chain): async_: _304; reduce: _328
class _330(Chain):
    @overload
    def __call__(self, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
    @overload
    def __call__(self, fraction: _f32_7, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _331(Chain): b64: _330
class _332(Chain): L2__evict_first: _331; L2__evict_unchanged: _331; b64: _330
class _333(Chain): L2__evict_last: _332; L2__evict_normal: _332; L2__evict_first: _332; L2__evict_unchanged: _332
class _334(Chain):
    def __call__(self, address: _address_58, primary_size: _u32_55, total_size: _u32_55, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _335(Chain): b64: _334
class _336(Chain): L2__evict_first: _335; L2__evict_unchanged: _335; b64: _334
class _337(Chain): L2__evict_last: _336; L2__evict_normal: _336; L2__evict_first: _336; L2__evict_unchanged: _336
class _338(Chain): global_: _337; L2__evict_last: _336; L2__evict_normal: _336; L2__evict_first: _336; L2__evict_unchanged: _336
class _339(Chain):
    def __call__(self, property: _s64_5, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _340(Chain): b64: _339
class _341(Chain): L2: _340
class _342(Chain): fractional: _333; range: _338; cvt: _341
class _343(Chain):
    def __call__(self, a: _u8_65, /, *, out: _u8_64 | None = ..., when: Guard | None = ...) -> R[L["u8"]]: ...
class _344(Chain):
    def __call__(self, a: _u16_66, /, *, out: _u8_64 | None = ..., when: Guard | None = ...) -> R[L["u8"]]: ...
class _345(Chain):
    def __call__(self, a: _u32_67, /, *, out: _u8_64 | None = ..., when: Guard | None = ...) -> R[L["u8"]]: ...
class _346(Chain):
    def __call__(self, a: _u64_68, /, *, out: _u8_64 | None = ..., when: Guard | None = ...) -> R[L["u8"]]: ...
class _347(Chain): u8: _343; s8: _343; u16: _344; u32: _345; u64: _346; s16: _344; s32: _345; s64: _346
class _348(Chain):
    def __call__(self, a: _u8_65, /, *, out: _u8_64 | None = ..., when: Guard | None = ...) -> R[L["s8"]]: ...
class _349(Chain):
    def __call__(self, a: _u16_66, /, *, out: _u8_64 | None = ..., when: Guard | None = ...) -> R[L["s8"]]: ...
class _350(Chain):
    def __call__(self, a: _u32_67, /, *, out: _u8_64 | None = ..., when: Guard | None = ...) -> R[L["s8"]]: ...
class _351(Chain):
    def __call__(self, a: _u64_68, /, *, out: _u8_64 | None = ..., when: Guard | None = ...) -> R[L["s8"]]: ...
class _352(Chain): u8: _348; s8: _348; u16: _349; u32: _350; u64: _351; s16: _349; s32: _350; s64: _351
class _353(Chain):
    def __call__(self, a: _u8_65, /, *, out: _u16_69 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _354(Chain):
    def __call__(self, a: _u16_66, /, *, out: _u16_69 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _355(Chain):
    def __call__(self, a: _u32_67, /, *, out: _u16_69 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _356(Chain):
    def __call__(self, a: _u64_68, /, *, out: _u16_69 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _357(Chain): u8: _353; s8: _353; u16: _354; u32: _355; u64: _356; s16: _354; s32: _355; s64: _356
class _358(Chain):
    def __call__(self, a: _u8_65, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _359(Chain):
    def __call__(self, a: _u16_66, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _360(Chain):
    def __call__(self, a: _u32_67, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _361(Chain):
    def __call__(self, a: _u64_68, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _362(Chain): u8: _358; s8: _358; u16: _359; u32: _360; u64: _361; s16: _359; s32: _360; s64: _361
class _363(Chain):
    def __call__(self, a: _u8_65, /, *, out: _u64_71 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _364(Chain):
    def __call__(self, a: _u16_66, /, *, out: _u64_71 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _365(Chain):
    def __call__(self, a: _u32_67, /, *, out: _u64_71 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _366(Chain):
    def __call__(self, a: _u64_68, /, *, out: _u64_71 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _367(Chain): u8: _363; s8: _363; u16: _364; u32: _365; u64: _366; s16: _364; s32: _365; s64: _366
class _368(Chain):
    def __call__(self, a: _u8_65, /, *, out: _u16_69 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _369(Chain):
    def __call__(self, a: _u16_66, /, *, out: _u16_69 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _370(Chain):
    def __call__(self, a: _u32_67, /, *, out: _u16_69 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _371(Chain):
    def __call__(self, a: _u64_68, /, *, out: _u16_69 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _372(Chain): u8: _368; s8: _368; u16: _369; u32: _370; u64: _371; s16: _369; s32: _370; s64: _371
class _373(Chain):
    def __call__(self, a: _u8_65, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _374(Chain):
    def __call__(self, a: _u16_66, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _375(Chain):
    def __call__(self, a: _u32_67, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _376(Chain):
    def __call__(self, a: _u64_68, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _377(Chain): u8: _373; s8: _373; u16: _374; u32: _375; u64: _376; s16: _374; s32: _375; s64: _376
class _378(Chain):
    def __call__(self, a: _u8_65, /, *, out: _u64_71 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _379(Chain):
    def __call__(self, a: _u16_66, /, *, out: _u64_71 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _380(Chain):
    def __call__(self, a: _u32_67, /, *, out: _u64_71 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _381(Chain):
    def __call__(self, a: _u64_68, /, *, out: _u64_71 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _382(Chain): u8: _378; s8: _378; u16: _379; u32: _380; u64: _381; s16: _379; s32: _380; s64: _381
class _383(Chain):
    def __call__(self, a: _f16_73, /, *, out: _f16_72 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _384(Chain): f16: _383
class _385(Chain):
    def __call__(self, a: _f32_75, /, *, out: _f32_74 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _386(Chain):
    def __call__(self, a: _f16_73, /, *, out: _f32_74 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _387(Chain): f32: _385; f16: _386
class _388(Chain):
    def __call__(self, a: _f64_77, /, *, out: _f64_76 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _389(Chain):
    def __call__(self, a: _f16_73, /, *, out: _f64_76 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _390(Chain):
    def __call__(self, a: _f32_75, /, *, out: _f64_76 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _391(Chain): f64: _388; f16: _389; f32: _390
class _392(Chain): u8: _347; s8: _352; u16: _357; u32: _362; u64: _367; s16: _372; s32: _377; s64: _382; f16: _384; f32: _387; f64: _391
class _393(Chain):
    def __call__(self, a: _f32_75, /, *, out: _f16_72 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _394(Chain): f32: _393
class _395(Chain):
    def __call__(self, a: _u8_78, /, *, out: _f32_74 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _396(Chain):
    def __call__(self, a: _u16_79, /, *, out: _f32_74 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _397(Chain):
    def __call__(self, a: _u32_80, /, *, out: _f32_74 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _398(Chain):
    def __call__(self, a: _u64_81, /, *, out: _f32_74 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _399(Chain):
    def __call__(self, a: _f64_77, /, *, out: _f32_74 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _400(Chain): u8: _395; s8: _395; u16: _396; u32: _397; u64: _398; s16: _396; s32: _397; s64: _398; f64: _399
class _401(Chain): f16: _394; f32: _400
class _402(Chain):
    def __call__(self, a: _f32_7, /, *, out: _bf16_14 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _403(Chain): f32: _402
class _404(Chain):
    def __call__(self, a: _bf16_15, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _405(Chain): u8: _395; s8: _395; u16: _396; u32: _397; u64: _398; s16: _396; s32: _397; s64: _398; bf16: _404; f64: _399
class _406(Chain): sat: _401; f16: _394; bf16: _403; f32: _405
class _407(Chain):
    def __call__(self, a: _u8_78, /, *, out: _f16_72 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _408(Chain):
    def __call__(self, a: _u16_79, /, *, out: _f16_72 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _409(Chain):
    def __call__(self, a: _u32_80, /, *, out: _f16_72 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _410(Chain):
    def __call__(self, a: _u64_81, /, *, out: _f16_72 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _411(Chain):
    def __call__(self, a: _f64_77, /, *, out: _f16_72 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _412(Chain): u8: _407; s8: _407; u16: _408; u32: _409; u64: _410; s16: _408; s32: _409; s64: _410; f32: _393; f64: _411
class _413(Chain):
    def __call__(self, a: _u8_78, /, *, out: _f64_76 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _414(Chain):
    def __call__(self, a: _u16_79, /, *, out: _f64_76 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _415(Chain):
    def __call__(self, a: _u32_80, /, *, out: _f64_76 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _416(Chain):
    def __call__(self, a: _u64_81, /, *, out: _f64_76 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _417(Chain): u8: _413; s8: _413; u16: _414; u32: _415; u64: _416; s16: _414; s32: _415; s64: _416
class _418(Chain): f16: _412; f32: _400; f64: _417
class _419(Chain):
    def __call__(self, a: _bf16_15, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _420(Chain): u8: _407; s8: _407; u16: _408; u32: _409; u64: _410; s16: _408; s32: _409; s64: _410; bf16: _419; f32: _393; f64: _411
class _421(Chain):
    def __call__(self, a: _u8_82, /, *, out: _bf16_14 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _422(Chain):
    def __call__(self, a: _s16_1, /, *, out: _bf16_14 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _423(Chain):
    def __call__(self, a: _s32_3, /, *, out: _bf16_14 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _424(Chain):
    def __call__(self, a: _s64_5, /, *, out: _bf16_14 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _425(Chain):
    def __call__(self, a: _f16_9, /, *, out: _bf16_14 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _426(Chain):
    def __call__(self, a: _f64_13, /, *, out: _bf16_14 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _427(Chain): u8: _421; s8: _421; u16: _422; u32: _423; u64: _424; s16: _422; s32: _423; s64: _424; f16: _425; f32: _402; f64: _426
class _428(Chain):
    def __call__(self, a: _bf16_15, /, *, out: _f64_12 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _429(Chain): u8: _413; s8: _413; u16: _414; u32: _415; u64: _416; s16: _414; s32: _415; s64: _416; bf16: _428
class _430(Chain):
    def __call__(self, a: _f32_75, b: _f32_75, /, *, out: _f16x2_83 | None = ..., when: Guard | None = ...) -> R[L["f16x2"]]: ...
class _431(Chain): f32: _430
class _432(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, /, *, out: _bf16x2_16 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _433(Chain): f32: _432
class _434(Chain): f16: _394; bf16: _403; f16x2: _431; bf16x2: _433
class _435(Chain):
    def __call__(self, a: _bf16_15, /, *, out: _f16x2_10 | None = ..., when: Guard | None = ...) -> R[L["f16x2"]]: ...
class _436(Chain):
    def __call__(self, a: _e2m1x2_84, /, *, out: _f16x2_10 | None = ..., when: Guard | None = ...) -> R[L["f16x2"]]: ...
class _437(Chain): f32: _430; e4m3x2: _435; e5m2x2: _435; e2m1x2: _436; e2m3x2: _435; e3m2x2: _435
class _438(Chain):
    def __call__(self, a: _f32_7, /, *, out: _bf16x2_16 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _439(Chain): f32: _438
class _440(Chain): satfinite: _434; f16: _394; bf16: _403; f16x2: _437; bf16x2: _433; tf32: _439
class _441(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, /, *, out: _bf16_14 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _442(Chain):
    def __call__(self, a: _f16x2_11, /, *, out: _bf16_14 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _443(Chain): f32: _441; f16x2: _442
class _444(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, /, *, out: _e2m1x2_85 | None = ..., when: Guard | None = ...) -> R[L["b8"]]: ...
class _445(Chain):
    def __call__(self, a: _f16x2_11, /, *, out: _e2m1x2_85 | None = ..., when: Guard | None = ...) -> R[L["b8"]]: ...
class _446(Chain): f32: _444; f16x2: _445
class _447(Chain): f32: _441
class _448(Chain): tf32: _439; e4m3x2: _443; e5m2x2: _443; e2m1x2: _446; e2m3x2: _447; e3m2x2: _447
class _449(Chain): f16: _394; bf16: _403; f16x2: _431; bf16x2: _433; relu: _448; tf32: _439; e4m3x2: _443; e5m2x2: _443; e2m1x2: _446; e2m3x2: _447; e3m2x2: _447
class _450(Chain):
    def __call__(self, a: _bf16_15, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _451(Chain): f32: _432; ue8m0x2: _450
class _452(Chain): ftz: _406; sat: _418; f16: _420; bf16: _427; f32: _405; f64: _429; relu: _440; satfinite: _449; f16x2: _437; bf16x2: _451; tf32: _439
class _453(Chain): satfinite: _434; f16: _394; bf16: _403; f16x2: _431; bf16x2: _433; tf32: _439
class _454(Chain): tf32: _439
class _455(Chain):
    def __call__(self, a: _b32_86, /, *, out: _bf16_14 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _456(Chain): f32: _441; bf16x2: _455
class _457(Chain): f16: _394; bf16: _403; f16x2: _431; bf16x2: _433; relu: _454; tf32: _439; ue8m0x2: _456
class _458(Chain): ftz: _406; sat: _418; f16: _420; bf16: _427; f32: _405; f64: _429; relu: _453; satfinite: _457; f16x2: _431; bf16x2: _433; tf32: _439; ue8m0x2: _456
class _459(Chain): ftz: _406; sat: _418; f16: _420; bf16: _427; f32: _405; f64: _429
class _460(Chain): ue8m0x2: _456
class _461(Chain): ftz: _406; sat: _418; f16: _420; bf16: _427; f32: _405; f64: _429; satfinite: _460; ue8m0x2: _456
class _462(Chain):
    def __call__(self, a: _f32_75, /, *, out: _u8_64 | None = ..., when: Guard | None = ...) -> R[L["u8"]]: ...
class _463(Chain): f32: _462
class _464(Chain):
    def __call__(self, a: _f32_75, /, *, out: _u8_64 | None = ..., when: Guard | None = ...) -> R[L["s8"]]: ...
class _465(Chain): f32: _464
class _466(Chain):
    def __call__(self, a: _f32_75, /, *, out: _u16_69 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _467(Chain): f32: _466
class _468(Chain):
    def __call__(self, a: _f32_75, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _469(Chain): f32: _468
class _470(Chain):
    def __call__(self, a: _f32_75, /, *, out: _u64_71 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _471(Chain): f32: _470
class _472(Chain):
    def __call__(self, a: _f32_75, /, *, out: _u16_69 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _473(Chain): f32: _472
class _474(Chain):
    def __call__(self, a: _f32_75, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _475(Chain): f32: _474
class _476(Chain):
    def __call__(self, a: _f32_75, /, *, out: _u64_71 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _477(Chain): f32: _476
class _478(Chain): f32: _385
class _479(Chain): u8: _463; s8: _465; u16: _467; u32: _469; u64: _471; s16: _473; s32: _475; s64: _477; f32: _478
class _480(Chain): sat: _479; u8: _463; s8: _465; u16: _467; u32: _469; u64: _471; s16: _473; s32: _475; s64: _477; f32: _478
class _481(Chain):
    def __call__(self, a: _f16_73, /, *, out: _u8_64 | None = ..., when: Guard | None = ...) -> R[L["u8"]]: ...
class _482(Chain):
    def __call__(self, a: _f64_77, /, *, out: _u8_64 | None = ..., when: Guard | None = ...) -> R[L["u8"]]: ...
class _483(Chain): f16: _481; f32: _462; f64: _482
class _484(Chain):
    def __call__(self, a: _f16_73, /, *, out: _u8_64 | None = ..., when: Guard | None = ...) -> R[L["s8"]]: ...
class _485(Chain):
    def __call__(self, a: _f64_77, /, *, out: _u8_64 | None = ..., when: Guard | None = ...) -> R[L["s8"]]: ...
class _486(Chain): f16: _484; f32: _464; f64: _485
class _487(Chain):
    def __call__(self, a: _f16_73, /, *, out: _u16_69 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _488(Chain):
    def __call__(self, a: _f64_77, /, *, out: _u16_69 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _489(Chain): f16: _487; f32: _466; f64: _488
class _490(Chain):
    def __call__(self, a: _f16_73, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _491(Chain):
    def __call__(self, a: _f64_77, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _492(Chain): f16: _490; f32: _468; f64: _491
class _493(Chain):
    def __call__(self, a: _f16_73, /, *, out: _u64_71 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _494(Chain):
    def __call__(self, a: _f64_77, /, *, out: _u64_71 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _495(Chain): f16: _493; f32: _470; f64: _494
class _496(Chain):
    def __call__(self, a: _f16_73, /, *, out: _u16_69 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _497(Chain):
    def __call__(self, a: _f64_77, /, *, out: _u16_69 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _498(Chain): f16: _496; f32: _472; f64: _497
class _499(Chain):
    def __call__(self, a: _f16_73, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _500(Chain):
    def __call__(self, a: _f64_77, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _501(Chain): f16: _499; f32: _474; f64: _500
class _502(Chain):
    def __call__(self, a: _f16_73, /, *, out: _u64_71 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _503(Chain):
    def __call__(self, a: _f64_77, /, *, out: _u64_71 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _504(Chain): f16: _502; f32: _476; f64: _503
class _505(Chain): f64: _388
class _506(Chain): u8: _483; s8: _486; u16: _489; u32: _492; u64: _495; s16: _498; s32: _501; s64: _504; f16: _384; f32: _478; f64: _505
class _507(Chain):
    def __call__(self, a: _bf16_15, /, *, out: _u8_87 | None = ..., when: Guard | None = ...) -> R[L["u8"]]: ...
class _508(Chain): f16: _481; bf16: _507; f32: _462; f64: _482
class _509(Chain):
    def __call__(self, a: _bf16_15, /, *, out: _u8_87 | None = ..., when: Guard | None = ...) -> R[L["s8"]]: ...
class _510(Chain): f16: _484; bf16: _509; f32: _464; f64: _485
class _511(Chain):
    def __call__(self, a: _bf16_15, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _512(Chain): f16: _487; bf16: _511; f32: _466; f64: _488
class _513(Chain):
    def __call__(self, a: _bf16_15, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _514(Chain): f16: _490; bf16: _513; f32: _468; f64: _491
class _515(Chain):
    def __call__(self, a: _bf16_15, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _516(Chain): f16: _493; bf16: _515; f32: _470; f64: _494
class _517(Chain):
    def __call__(self, a: _bf16_15, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _518(Chain): f16: _496; bf16: _517; f32: _472; f64: _497
class _519(Chain):
    def __call__(self, a: _bf16_15, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _520(Chain): f16: _499; bf16: _519; f32: _474; f64: _500
class _521(Chain):
    def __call__(self, a: _bf16_15, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _522(Chain): f16: _502; bf16: _521; f32: _476; f64: _503
class _523(Chain): bf16: _8
class _524(Chain): ftz: _480; sat: _506; u8: _508; s8: _510; u16: _512; u32: _514; u64: _516; s16: _518; s32: _520; s64: _522; f16: _384; bf16: _523; f32: _478; f64: _505
class _525(Chain): f32: _390
class _526(Chain): f32: _387; f64: _525
class _527(Chain): f32: _385; f16: _386; bf16: _404
class _528(Chain): sat: _526; f32: _527; f64: _525
class _529(Chain): f16: _383; bf16: _419
class _530(Chain): bf16: _8; f16: _425
class _531(Chain): f64: _388; f16: _389; f32: _390; bf16: _428
class _532(Chain):
    def __call__(self, a: _f32_75, b: _f32_75, random: _bf16x2_17, /, *, out: _f16x2_83 | None = ..., when: Guard | None = ...) -> R[L["f16x2"]]: ...
class _533(Chain): f32: _532
class _534(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, random: _bf16x2_17, /, *, out: _bf16x2_16 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _535(Chain): f32: _534
class _536(Chain):
    def __call__(self, a: _f32_39, random: _bf16x2_17, /, *, out: _bf16x2_16 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _537(Chain): f32: _536
class _538(Chain):
    def __call__(self, a: _f32_39, random: _bf16x2_17, /, *, out: _bf16_14 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _539(Chain): f32: _538
class _540(Chain): f16x2: _533; bf16x2: _535; e4m3x4: _537; e5m2x4: _537; e2m1x4: _539; e2m3x4: _537; e3m2x4: _537
class _541(Chain): satfinite: _540; f16x2: _533; bf16x2: _535
class _542(Chain): relu: _541; satfinite: _540; f16x2: _533; bf16x2: _535
class _543(Chain): satfinite: _454; tf32: _439
class _544(Chain):
    def __call__(self, a: _u32_80, b: _u32_80, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _545(Chain): s32: _544
class _546(Chain):
    def __call__(self, a: _u32_80, b: _u32_80, c: _b32_88, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _547(Chain): b32: _546
class _548(Chain): s32: _547
class _549(Chain): u16: _545; s16: _545; u8: _548; s8: _548; u4: _548; s4: _548; u2: _548; s2: _548
class _550(Chain): sat: _549
class _551(Chain): sat: _392; u8: _347; s8: _352; u16: _357; u32: _362; u64: _367; s16: _372; s32: _377; s64: _382; rn: _452; rz: _458; rm: _459; rp: _461; rni: _524; rzi: _524; rmi: _524; rpi: _524; ftz: _528; f16: _529; bf16: _530; f32: _527; f64: _531; rs: _542; rna: _543; pack: _550
class _552(Chain):
    def __call__(self, a: _u64_89, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _553(Chain): u64: _552
class _554(Chain):
    def __call__(self, a: _s64_5, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _555(Chain): u64: _554
class _556(Chain): const: _555; global_: _555; local: _555; shared: _555; shared__cta: _555; shared__cluster: _555; param: _555; param__entry: _555
class _557(Chain): const: _553; global_: _553; local: _553; shared: _553; shared__cta: _553; shared__cluster: _553; param: _553; param__entry: _553; to: _556
class _558(Chain):
    def __call__(self, address: _address_32, size: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _559(Chain): L2: _558
class _560(Chain): global_: _559; L2: _558
class _561(Chain): ftz: _36; f32: _27
class _562(Chain): ftz: _36; f32: _27; f64: _32
class _563(Chain): u16: _13; u32: _14; u64: _15; s16: _16; s32: _17; s64: _18; approx: _561; rn: _562; rz: _562; rm: _562; rp: _562; full: _561
class _564(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _u32_55, /, *, out: _u32_56 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _565(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _u32_55, /, *, out: _u32_56 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _566(Chain): u32: _564; s32: _565
class _567(Chain): u32: _565; s32: _565
class _568(Chain): u32: _566; s32: _567
class _569(Chain): lo: _568; hi: _568
class _570(Chain):
    def __call__(self, membermask: _u32_55, /, *, out: _b32_90 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["pred"]]]: ...
class _571(Chain): sync: _570
class _572(Chain): f32: _3; bf16: _8; bf16x2: _9
class _573(Chain): ftz: _572; f32: _3; f16: _4; f16x2: _5
class _574(Chain): approx: _573
class _575(Chain): cta: _156; cluster: _156; gpu: _156; sys: _156
class _576(Chain): cluster: _156
class _577(Chain): cta: _156; cluster: _156; gpu: _156; sys: _156; sync_restrict__shared__cluster: _576
class _578(Chain): cta: _156; cluster: _156; gpu: _156; sys: _156; sync_restrict__shared__cta: _576
class _579(Chain): release: _576
class _580(Chain):
    global_: _156; shared__cta: _156; shared__cluster: _156
    def __call__(self, /, *, when: Guard | None = ...) -> None: ...
class _581(Chain):
    def __call__(self, address: _address_58, size: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _582(Chain): cta: _581; cluster: _581; gpu: _581; sys: _581
class _583(Chain): release: _575; acquire: _582
class _584(Chain): sync_restrict__shared__cluster: _576
class _585(Chain): sync_restrict__shared__cta: _576
class _586(Chain): acquire: _584; release: _585
class _587(Chain): alias: _156; async_: _580; tensormap__generic: _583; async__generic: _586
class _588(Chain): sc: _575; acq_rel: _575; acquire: _577; release: _578; cta: _156; cluster: _156; gpu: _156; sys: _156; mbarrier_init: _579; proxy: _587
class _589(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, c: _f32_7, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _590(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, c: _f16_9, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _591(Chain):
    def __call__(self, a: _f16x2_11, b: _f16x2_11, c: _f16x2_11, /, *, out: _f16x2_10 | None = ..., when: Guard | None = ...) -> R[L["f16x2"]]: ...
class _592(Chain): f16: _590; f16x2: _591
class _593(Chain): f32: _589; relu: _592; f16: _590; f16x2: _591
class _594(Chain):
    def __call__(self, a: _f32x2_21, b: _f32x2_21, c: _f32x2_21, /, *, out: _f32x2_20 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _595(Chain): sat: _593; f32: _589; relu: _592; f16: _590; f16x2: _591; f32x2: _594
class _596(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, c: _f32_7, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _597(Chain):
    def __call__(self, a: _bf16_19, b: _bf16_19, c: _f32_7, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _598(Chain):
    f16: _596; bf16: _597
    def __call__(self, a: _f32_7, b: _f32_7, c: _f32_7, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _599(Chain): f32: _598; relu: _592; f16: _590; f16x2: _591
class _600(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, c: _f64_13, /, *, out: _f64_12 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _601(Chain): relu: _592; f16: _590; f16x2: _591
class _602(Chain): sat: _601; relu: _592; f16: _590; f16x2: _591
class _603(Chain):
    def __call__(self, a: _bf16_15, b: _bf16_15, c: _bf16_15, /, *, out: _bf16_14 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _604(Chain):
    def __call__(self, a: _bf16x2_17, b: _bf16x2_17, c: _bf16x2_17, /, *, out: _bf16x2_16 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _605(Chain): f16: _590; f16x2: _591; bf16: _603; bf16x2: _604
class _606(Chain): ftz: _602; sat: _601; relu: _605; f16: _590; f16x2: _591; bf16: _603; bf16x2: _604
class _607(Chain): ftz: _595; sat: _599; f32: _598; f64: _600; oob: _606; relu: _605; f16: _590; f16x2: _591; bf16: _603; bf16x2: _604; f32x2: _594
class _608(Chain): f32: _589
class _609(Chain): sat: _608; f32: _589; f32x2: _594
class _610(Chain): f32: _598
class _611(Chain): bf16: _603; bf16x2: _604
class _612(Chain): relu: _611; bf16: _603; bf16x2: _604
class _613(Chain): ftz: _609; sat: _610; f32: _598; f64: _600; oob: _612; relu: _611; bf16: _603; bf16x2: _604; f32x2: _594
class _614(Chain): rn: _607; rz: _613; rm: _613; rp: _613
class _615(Chain):
    def __call__(self, mask: _b32_27, base: _b32_27, offset: _b32_27, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _616(Chain): b32: _615
class _617(Chain):
    def __call__(self, a: _u32_91, /, *, out: _u32_56 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _618(Chain):
    def __call__(self, a: _u64_89, /, *, out: _u32_56 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _619(Chain): u32: _617; u64: _618; s32: _617; s64: _618
class _620(Chain): shared__cluster: _619; u32: _617; u64: _618; s32: _617; s64: _618
class _621(Chain): launch_dependents: _156; wait: _156
class _622(Chain):
    def __call__(self, a: _u64_92, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _623(Chain): const: _622; global_: _622; local: _622; shared: _622; shared__cta: _622; shared__cluster: _622; param: _622; param__entry: _622
class _624(Chain):
    def __call__(self, a: _s64_5, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _625(Chain): texref: _624; samplerref: _624; surfref: _624
class _626(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _b8_93 | None = ..., when: Guard | None = ...) -> tuple[R[L["b8"]], R[L["b8"]]]: ...
class _627(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u8_94 | None = ..., when: Guard | None = ...) -> tuple[R[L["u8"]], R[L["u8"]]]: ...
class _628(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u8_94 | None = ..., when: Guard | None = ...) -> tuple[R[L["s8"]], R[L["s8"]]]: ...
class _629(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _b16_95 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]]]: ...
class _630(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _b32_96 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _631(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _b64_97 | None = ..., when: Guard | None = ...) -> tuple[R[L["b64"]], R[L["b64"]]]: ...
class _632(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u16_98 | None = ..., when: Guard | None = ...) -> tuple[R[L["u16"]], R[L["u16"]]]: ...
class _633(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u32_99 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]]]: ...
class _634(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u64_100 | None = ..., when: Guard | None = ...) -> tuple[R[L["u64"]], R[L["u64"]]]: ...
class _635(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u16_98 | None = ..., when: Guard | None = ...) -> tuple[R[L["s16"]], R[L["s16"]]]: ...
class _636(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u32_99 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]]]: ...
class _637(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u64_100 | None = ..., when: Guard | None = ...) -> tuple[R[L["s64"]], R[L["s64"]]]: ...
class _638(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _f32_101 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]]]: ...
class _639(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _f64_102 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]], R[L["f64"]]]: ...
class _640(Chain): b8: _626; u8: _627; s8: _628; b16: _629; b32: _630; b64: _631; u16: _632; u32: _633; u64: _634; s16: _635; s32: _636; s64: _637; f32: _638; f64: _639
class _641(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _b8_93 | None = ..., when: Guard | None = ...) -> tuple[R[L["b8"]], R[L["b8"]], R[L["b8"]], R[L["b8"]]]: ...
class _642(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u8_94 | None = ..., when: Guard | None = ...) -> tuple[R[L["u8"]], R[L["u8"]], R[L["u8"]], R[L["u8"]]]: ...
class _643(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u8_94 | None = ..., when: Guard | None = ...) -> tuple[R[L["s8"]], R[L["s8"]], R[L["s8"]], R[L["s8"]]]: ...
class _644(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _b16_95 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]], R[L["b16"]], R[L["b16"]]]: ...
class _645(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _b32_96 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _646(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _b64_97 | None = ..., when: Guard | None = ...) -> tuple[R[L["b64"]], R[L["b64"]], R[L["b64"]], R[L["b64"]]]: ...
class _647(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u16_98 | None = ..., when: Guard | None = ...) -> tuple[R[L["u16"]], R[L["u16"]], R[L["u16"]], R[L["u16"]]]: ...
class _648(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u32_99 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _649(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u64_100 | None = ..., when: Guard | None = ...) -> tuple[R[L["u64"]], R[L["u64"]], R[L["u64"]], R[L["u64"]]]: ...
class _650(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u16_98 | None = ..., when: Guard | None = ...) -> tuple[R[L["s16"]], R[L["s16"]], R[L["s16"]], R[L["s16"]]]: ...
class _651(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u32_99 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _652(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u64_100 | None = ..., when: Guard | None = ...) -> tuple[R[L["s64"]], R[L["s64"]], R[L["s64"]], R[L["s64"]]]: ...
class _653(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _f32_101 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _654(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _f64_102 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]], R[L["f64"]], R[L["f64"]], R[L["f64"]]]: ...
class _655(Chain): b8: _641; u8: _642; s8: _643; b16: _644; b32: _645; b64: _646; u16: _647; u32: _648; u64: _649; s16: _650; s32: _651; s64: _652; f32: _653; f64: _654
class _656(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _b8_93 | None = ..., when: Guard | None = ...) -> tuple[R[L["b8"]], ...]: ...
class _657(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u8_94 | None = ..., when: Guard | None = ...) -> tuple[R[L["u8"]], ...]: ...
class _658(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u8_94 | None = ..., when: Guard | None = ...) -> tuple[R[L["s8"]], ...]: ...
class _659(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _b16_95 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], ...]: ...
class _660(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _b32_96 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], ...]: ...
class _661(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _b64_97 | None = ..., when: Guard | None = ...) -> tuple[R[L["b64"]], ...]: ...
class _662(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u16_98 | None = ..., when: Guard | None = ...) -> tuple[R[L["u16"]], ...]: ...
class _663(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u32_99 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], ...]: ...
class _664(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u64_100 | None = ..., when: Guard | None = ...) -> tuple[R[L["u64"]], ...]: ...
class _665(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u16_98 | None = ..., when: Guard | None = ...) -> tuple[R[L["s16"]], ...]: ...
class _666(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u32_99 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], ...]: ...
class _667(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u64_100 | None = ..., when: Guard | None = ...) -> tuple[R[L["s64"]], ...]: ...
class _668(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _f32_101 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], ...]: ...
class _669(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _f64_102 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]], ...]: ...
class _670(Chain): b8: _656; u8: _657; s8: _658; b16: _659; b32: _660; b64: _661; u16: _662; u32: _663; u64: _664; s16: _665; s32: _666; s64: _667; f32: _668; f64: _669
class _671(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _b8_103 | None = ..., when: Guard | None = ...) -> R[L["b8"]]: ...
class _672(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u8_64 | None = ..., when: Guard | None = ...) -> R[L["u8"]]: ...
class _673(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u8_64 | None = ..., when: Guard | None = ...) -> R[L["s8"]]: ...
class _674(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _b16_104 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _675(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _b32_105 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _676(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _b64_106 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _677(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _b128_107 | None = ..., when: Guard | None = ...) -> R[L["b128"]]: ...
class _678(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u16_69 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _679(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _680(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u64_71 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _681(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u16_69 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _682(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _683(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _u64_71 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _684(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _f32_74 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _685(Chain):
    def __call__(self, address: _address_32, policy: _s64_5, /, *, out: _f64_76 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _686(Chain): v2: _640; v4: _655; v8: _670; b8: _671; u8: _672; s8: _673; b16: _674; b32: _675; b64: _676; b128: _677; u16: _678; u32: _679; u64: _680; s16: _681; s32: _682; s64: _683; f32: _684; f64: _685
class _687(Chain): L2__64B: _686; L2__128B: _686; L2__256B: _686; v2: _640; v4: _655; v8: _670; b8: _671; u8: _672; s8: _673; b16: _674; b32: _675; b64: _676; b128: _677; u16: _678; u32: _679; u64: _680; s16: _681; s32: _682; s64: _683; f32: _684; f64: _685
class _688(Chain):
    def __call__(self, address: _address_32, /, *, out: _b8_93 | None = ..., when: Guard | None = ...) -> tuple[R[L["b8"]], R[L["b8"]]]: ...
class _689(Chain):
    def __call__(self, address: _address_32, /, *, out: _u8_94 | None = ..., when: Guard | None = ...) -> tuple[R[L["u8"]], R[L["u8"]]]: ...
class _690(Chain):
    def __call__(self, address: _address_32, /, *, out: _u8_94 | None = ..., when: Guard | None = ...) -> tuple[R[L["s8"]], R[L["s8"]]]: ...
class _691(Chain):
    def __call__(self, address: _address_32, /, *, out: _b16_95 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]]]: ...
class _692(Chain):
    def __call__(self, address: _address_32, /, *, out: _b32_96 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _693(Chain):
    def __call__(self, address: _address_32, /, *, out: _b64_97 | None = ..., when: Guard | None = ...) -> tuple[R[L["b64"]], R[L["b64"]]]: ...
class _694(Chain):
    def __call__(self, address: _address_32, /, *, out: _u16_98 | None = ..., when: Guard | None = ...) -> tuple[R[L["u16"]], R[L["u16"]]]: ...
class _695(Chain):
    def __call__(self, address: _address_32, /, *, out: _u32_99 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]]]: ...
class _696(Chain):
    def __call__(self, address: _address_32, /, *, out: _u64_100 | None = ..., when: Guard | None = ...) -> tuple[R[L["u64"]], R[L["u64"]]]: ...
class _697(Chain):
    def __call__(self, address: _address_32, /, *, out: _u16_98 | None = ..., when: Guard | None = ...) -> tuple[R[L["s16"]], R[L["s16"]]]: ...
class _698(Chain):
    def __call__(self, address: _address_32, /, *, out: _u32_99 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]]]: ...
class _699(Chain):
    def __call__(self, address: _address_32, /, *, out: _u64_100 | None = ..., when: Guard | None = ...) -> tuple[R[L["s64"]], R[L["s64"]]]: ...
class _700(Chain):
    def __call__(self, address: _address_32, /, *, out: _f32_101 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]]]: ...
class _701(Chain):
    def __call__(self, address: _address_32, /, *, out: _f64_102 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]], R[L["f64"]]]: ...
class _702(Chain): b8: _688; u8: _689; s8: _690; b16: _691; b32: _692; b64: _693; u16: _694; u32: _695; u64: _696; s16: _697; s32: _698; s64: _699; f32: _700; f64: _701
class _703(Chain):
    def __call__(self, address: _address_32, /, *, out: _b8_93 | None = ..., when: Guard | None = ...) -> tuple[R[L["b8"]], R[L["b8"]], R[L["b8"]], R[L["b8"]]]: ...
class _704(Chain):
    def __call__(self, address: _address_32, /, *, out: _u8_94 | None = ..., when: Guard | None = ...) -> tuple[R[L["u8"]], R[L["u8"]], R[L["u8"]], R[L["u8"]]]: ...
class _705(Chain):
    def __call__(self, address: _address_32, /, *, out: _u8_94 | None = ..., when: Guard | None = ...) -> tuple[R[L["s8"]], R[L["s8"]], R[L["s8"]], R[L["s8"]]]: ...
class _706(Chain):
    def __call__(self, address: _address_32, /, *, out: _b16_95 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]], R[L["b16"]], R[L["b16"]]]: ...
class _707(Chain):
    def __call__(self, address: _address_32, /, *, out: _b32_96 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _708(Chain):
    def __call__(self, address: _address_32, /, *, out: _b64_97 | None = ..., when: Guard | None = ...) -> tuple[R[L["b64"]], R[L["b64"]], R[L["b64"]], R[L["b64"]]]: ...
class _709(Chain):
    def __call__(self, address: _address_32, /, *, out: _u16_98 | None = ..., when: Guard | None = ...) -> tuple[R[L["u16"]], R[L["u16"]], R[L["u16"]], R[L["u16"]]]: ...
class _710(Chain):
    def __call__(self, address: _address_32, /, *, out: _u32_99 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _711(Chain):
    def __call__(self, address: _address_32, /, *, out: _u64_100 | None = ..., when: Guard | None = ...) -> tuple[R[L["u64"]], R[L["u64"]], R[L["u64"]], R[L["u64"]]]: ...
class _712(Chain):
    def __call__(self, address: _address_32, /, *, out: _u16_98 | None = ..., when: Guard | None = ...) -> tuple[R[L["s16"]], R[L["s16"]], R[L["s16"]], R[L["s16"]]]: ...
class _713(Chain):
    def __call__(self, address: _address_32, /, *, out: _u32_99 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _714(Chain):
    def __call__(self, address: _address_32, /, *, out: _u64_100 | None = ..., when: Guard | None = ...) -> tuple[R[L["s64"]], R[L["s64"]], R[L["s64"]], R[L["s64"]]]: ...
class _715(Chain):
    def __call__(self, address: _address_32, /, *, out: _f32_101 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _716(Chain):
    def __call__(self, address: _address_32, /, *, out: _f64_102 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]], R[L["f64"]], R[L["f64"]], R[L["f64"]]]: ...
class _717(Chain): b8: _703; u8: _704; s8: _705; b16: _706; b32: _707; b64: _708; u16: _709; u32: _710; u64: _711; s16: _712; s32: _713; s64: _714; f32: _715; f64: _716
class _718(Chain):
    def __call__(self, address: _address_32, /, *, out: _b8_93 | None = ..., when: Guard | None = ...) -> tuple[R[L["b8"]], ...]: ...
class _719(Chain):
    def __call__(self, address: _address_32, /, *, out: _u8_94 | None = ..., when: Guard | None = ...) -> tuple[R[L["u8"]], ...]: ...
class _720(Chain):
    def __call__(self, address: _address_32, /, *, out: _u8_94 | None = ..., when: Guard | None = ...) -> tuple[R[L["s8"]], ...]: ...
class _721(Chain):
    def __call__(self, address: _address_32, /, *, out: _b16_95 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], ...]: ...
class _722(Chain):
    def __call__(self, address: _address_32, /, *, out: _b32_96 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], ...]: ...
class _723(Chain):
    def __call__(self, address: _address_32, /, *, out: _b64_97 | None = ..., when: Guard | None = ...) -> tuple[R[L["b64"]], ...]: ...
class _724(Chain):
    def __call__(self, address: _address_32, /, *, out: _u16_98 | None = ..., when: Guard | None = ...) -> tuple[R[L["u16"]], ...]: ...
class _725(Chain):
    def __call__(self, address: _address_32, /, *, out: _u32_99 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], ...]: ...
class _726(Chain):
    def __call__(self, address: _address_32, /, *, out: _u64_100 | None = ..., when: Guard | None = ...) -> tuple[R[L["u64"]], ...]: ...
class _727(Chain):
    def __call__(self, address: _address_32, /, *, out: _u16_98 | None = ..., when: Guard | None = ...) -> tuple[R[L["s16"]], ...]: ...
class _728(Chain):
    def __call__(self, address: _address_32, /, *, out: _u32_99 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], ...]: ...
class _729(Chain):
    def __call__(self, address: _address_32, /, *, out: _u64_100 | None = ..., when: Guard | None = ...) -> tuple[R[L["s64"]], ...]: ...
class _730(Chain):
    def __call__(self, address: _address_32, /, *, out: _f32_101 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], ...]: ...
class _731(Chain):
    def __call__(self, address: _address_32, /, *, out: _f64_102 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]], ...]: ...
class _732(Chain): b8: _718; u8: _719; s8: _720; b16: _721; b32: _722; b64: _723; u16: _724; u32: _725; u64: _726; s16: _727; s32: _728; s64: _729; f32: _730; f64: _731
class _733(Chain):
    def __call__(self, address: _address_32, /, *, out: _b8_103 | None = ..., when: Guard | None = ...) -> R[L["b8"]]: ...
class _734(Chain):
    def __call__(self, address: _address_32, /, *, out: _u8_64 | None = ..., when: Guard | None = ...) -> R[L["u8"]]: ...
class _735(Chain):
    def __call__(self, address: _address_32, /, *, out: _u8_64 | None = ..., when: Guard | None = ...) -> R[L["s8"]]: ...
class _736(Chain):
    def __call__(self, address: _address_32, /, *, out: _b16_104 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _737(Chain):
    def __call__(self, address: _address_32, /, *, out: _b32_105 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _738(Chain):
    def __call__(self, address: _address_32, /, *, out: _b64_106 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _739(Chain):
    def __call__(self, address: _address_32, /, *, out: _b128_107 | None = ..., when: Guard | None = ...) -> R[L["b128"]]: ...
class _740(Chain):
    def __call__(self, address: _address_32, /, *, out: _u16_69 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _741(Chain):
    def __call__(self, address: _address_32, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _742(Chain):
    def __call__(self, address: _address_32, /, *, out: _u64_71 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _743(Chain):
    def __call__(self, address: _address_32, /, *, out: _u16_69 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _744(Chain):
    def __call__(self, address: _address_32, /, *, out: _u32_70 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _745(Chain):
    def __call__(self, address: _address_32, /, *, out: _u64_71 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _746(Chain):
    def __call__(self, address: _address_32, /, *, out: _f32_74 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _747(Chain):
    def __call__(self, address: _address_32, /, *, out: _f64_76 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _748(Chain): v2: _702; v4: _717; v8: _732; b8: _733; u8: _734; s8: _735; b16: _736; b32: _737; b64: _738; b128: _739; u16: _740; u32: _741; u64: _742; s16: _743; s32: _744; s64: _745; f32: _746; f64: _747
class _749(Chain): L2__cache_hint: _687; L2__64B: _748; L2__128B: _748; L2__256B: _748; v2: _702; v4: _717; v8: _732; b8: _733; u8: _734; s8: _735; b16: _736; b32: _737; b64: _738; b128: _739; u16: _740; u32: _741; u64: _742; s16: _743; s32: _744; s64: _745; f32: _746; f64: _747
class _750(Chain): L2__evict_normal: _749; L2__evict_first: _749; L2__evict_last: _749; L2__cache_hint: _687; L2__64B: _748; L2__128B: _748; L2__256B: _748; v2: _702; v4: _717; v8: _732; b8: _733; u8: _734; s8: _735; b16: _736; b32: _737; b64: _738; b128: _739; u16: _740; u32: _741; u64: _742; s16: _743; s32: _744; s64: _745; f32: _746; f64: _747
class _751(Chain): L1__evict_normal: _750; L1__evict_unchanged: _750; L1__evict_first: _750; L1__evict_last: _750; L1__no_allocate: _750; L2__evict_normal: _749; L2__evict_first: _749; L2__evict_last: _749; L2__cache_hint: _687; L2__64B: _748; L2__128B: _748; L2__256B: _748; v2: _702; v4: _717; v8: _732; b8: _733; u8: _734; s8: _735; b16: _736; b32: _737; b64: _738; b128: _739; u16: _740; u32: _741; u64: _742; s16: _743; s32: _744; s64: _745; f32: _746; f64: _747
class _752(Chain): nc: _751; L1__evict_normal: _750; L1__evict_unchanged: _750; L1__evict_first: _750; L1__evict_last: _750; L1__no_allocate: _750; L2__evict_normal: _749; L2__evict_first: _749; L2__evict_last: _749; L2__cache_hint: _687; L2__64B: _748; L2__128B: _748; L2__256B: _748; v2: _702; v4: _717; v8: _732; b8: _733; u8: _734; s8: _735; b16: _736; b32: _737; b64: _738; b128: _739; u16: _740; u32: _741; u64: _742; s16: _743; s32: _744; s64: _745; f32: _746; f64: _747
class _753(Chain): ca: _752; cg: _752; cs: _752; lu: _752; cv: _752; nc: _751; L1__evict_normal: _750; L1__evict_unchanged: _750; L1__evict_first: _750; L1__evict_last: _750; L1__no_allocate: _750; L2__evict_normal: _749; L2__evict_first: _749; L2__evict_last: _749; L2__cache_hint: _687; L2__64B: _748; L2__128B: _748; L2__256B: _748; v2: _702; v4: _717; v8: _732; b8: _733; u8: _734; s8: _735; b16: _736; b32: _737; b64: _738; b128: _739; u16: _740; u32: _741; u64: _742; s16: _743; s32: _744; s64: _745; f32: _746; f64: _747
class _754(Chain): const: _753; global_: _753; local: _753; shared: _753; shared__cta: _753; shared__cluster: _753; param: _753; param__entry: _753; param__func: _753; ca: _752; cg: _752; cs: _752; lu: _752; cv: _752; nc: _751; L1__evict_normal: _750; L1__evict_unchanged: _750; L1__evict_first: _750; L1__evict_last: _750; L1__no_allocate: _750; L2__evict_normal: _749; L2__evict_first: _749; L2__evict_last: _749; L2__cache_hint: _687; L2__64B: _748; L2__128B: _748; L2__256B: _748; v2: _702; v4: _717; v8: _732; b8: _733; u8: _734; s8: _735; b16: _736; b32: _737; b64: _738; b128: _739; u16: _740; u32: _741; u64: _742; s16: _743; s32: _744; s64: _745; f32: _746; f64: _747
class _755(Chain): cta: _754; cluster: _754; gpu: _754; sys: _754; const: _753; global_: _753; local: _753; shared: _753; shared__cta: _753; shared__cluster: _753; param: _753; param__entry: _753; param__func: _753; ca: _752; cg: _752; cs: _752; lu: _752; cv: _752; nc: _751; L1__evict_normal: _750; L1__evict_unchanged: _750; L1__evict_first: _750; L1__evict_last: _750; L1__no_allocate: _750; L2__evict_normal: _749; L2__evict_first: _749; L2__evict_last: _749; L2__cache_hint: _687; L2__64B: _748; L2__128B: _748; L2__256B: _748; v2: _702; v4: _717; v8: _732; b8: _733; u8: _734; s8: _735; b16: _736; b32: _737; b64: _738; b128: _739; u16: _740; u32: _741; u64: _742; s16: _743; s32: _744; s64: _745; f32: _746; f64: _747
class _756(Chain): weak: _755; volatile: _755; relaxed: _755; acquire: _755; cta: _754; cluster: _754; gpu: _754; sys: _754; const: _753; global_: _753; local: _753; shared: _753; shared__cta: _753; shared__cluster: _753; param: _753; param__entry: _753; param__func: _753; ca: _752; cg: _752; cs: _752; lu: _752; cv: _752; nc: _751; L1__evict_normal: _750; L1__evict_unchanged: _750; L1__evict_first: _750; L1__evict_last: _750; L1__no_allocate: _750; L2__evict_normal: _749; L2__evict_first: _749; L2__evict_last: _749; L2__cache_hint: _687; L2__64B: _748; L2__128B: _748; L2__256B: _748; v2: _702; v4: _717; v8: _732; b8: _733; u8: _734; s8: _735; b16: _736; b32: _737; b64: _738; b128: _739; u16: _740; u32: _741; u64: _742; s16: _743; s32: _744; s64: _745; f32: _746; f64: _747
class _757(Chain): mmio: _756; weak: _755; volatile: _755; relaxed: _755; acquire: _755; cta: _754; cluster: _754; gpu: _754; sys: _754; const: _753; global_: _753; local: _753; shared: _753; shared__cta: _753; shared__cluster: _753; param: _753; param__entry: _753; param__func: _753; ca: _752; cg: _752; cs: _752; lu: _752; cv: _752; nc: _751; L1__evict_normal: _750; L1__evict_unchanged: _750; L1__evict_first: _750; L1__evict_last: _750; L1__no_allocate: _750; L2__evict_normal: _749; L2__evict_first: _749; L2__evict_last: _749; L2__cache_hint: _687; L2__64B: _748; L2__128B: _748; L2__256B: _748; v2: _702; v4: _717; v8: _732; b8: _733; u8: _734; s8: _735; b16: _736; b32: _737; b64: _738; b128: _739; u16: _740; u32: _741; u64: _742; s16: _743; s32: _744; s64: _745; f32: _746; f64: _747
class _758(Chain):
    def __call__(self, address: _address_61, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]]]: ...
class _759(Chain): b16: _758
class _760(Chain):
    def __call__(self, address: _address_58, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]]]: ...
class _761(Chain): shared: _759; shared__cta: _759; b16: _760
class _762(Chain): trans: _761; shared: _759; shared__cta: _759; b16: _760
class _763(Chain):
    def __call__(self, address: _address_61, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _764(Chain): b16: _763
class _765(Chain):
    def __call__(self, address: _address_58, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _766(Chain): shared: _764; shared__cta: _764; b16: _765
class _767(Chain): trans: _766; shared: _764; shared__cta: _764; b16: _765
class _768(Chain):
    def __call__(self, address: _address_61, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _769(Chain): b16: _768
class _770(Chain):
    def __call__(self, address: _address_58, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _771(Chain): shared: _769; shared__cta: _769; b16: _770
class _772(Chain): trans: _771; shared: _769; shared__cta: _769; b16: _770
class _773(Chain): x1: _762; x2: _767; x4: _772
class _774(Chain): b6x16_p32: _763; b4x16_p64: _763
class _775(Chain): b8: _763; b8x16: _774
class _776(Chain): b6x16_p32: _765; b4x16_p64: _765
class _777(Chain): shared: _775; shared__cta: _775; b8: _765; b8x16: _776
class _778(Chain): trans: _777
class _779(Chain): b6x16_p32: _768; b4x16_p64: _768
class _780(Chain): b8: _768; b8x16: _779
class _781(Chain): b6x16_p32: _770; b4x16_p64: _770
class _782(Chain): shared: _780; shared__cta: _780; b8: _770; b8x16: _781
class _783(Chain): trans: _782
class _784(Chain): x1: _778; x2: _783
class _785(Chain): b6x16_p32: _758; b4x16_p64: _758
class _786(Chain): b8x16: _785
class _787(Chain): b6x16_p32: _760; b4x16_p64: _760
class _788(Chain): shared: _786; shared__cta: _786; b8x16: _787
class _789(Chain): b8x16: _774
class _790(Chain): shared: _789; shared__cta: _789; b8x16: _776
class _791(Chain): b8x16: _779
class _792(Chain): shared: _791; shared__cta: _791; b8x16: _781
class _793(Chain): x1: _788; x2: _790; x4: _792
class _794(Chain): m8n8: _773; m16n16: _784; m8n16: _793
class _795(Chain): aligned: _794
class _796(Chain): sync: _795
class _797(Chain): b8: _703; u8: _704; s8: _705; b16: _706; b32: _707; u16: _709; u32: _710; s16: _712; s32: _713; f32: _715
class _798(Chain): v2: _702; v4: _797; b8: _733; u8: _734; s8: _735; b16: _736; b32: _737; b64: _738; b128: _739; u16: _740; u32: _741; u64: _742; s16: _743; s32: _744; s64: _745; f32: _746; f64: _747
class _799(Chain): global_: _798; v2: _702; v4: _797; b8: _733; u8: _734; s8: _735; b16: _736; b32: _737; b64: _738; b128: _739; u16: _740; u32: _741; u64: _742; s16: _743; s32: _744; s64: _745; f32: _746; f64: _747
class _800(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, c: _b32_27, table: _u32_22, /, *, out: _b32_31 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _801(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, c: _b32_27, table: _u32_22, q: _pred_24, /, *, out: _b32_108 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["pred"]]]: ...
class _802(Chain): b32: _801
class _803(Chain): b32: _800; and_: _802; or_: _802
class _804(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _s16_1, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _805(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _s32_3, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _806(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _s64_5, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _807(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _s16_1, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _808(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _s32_3, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _809(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _s64_5, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _810(Chain): u16: _804; u32: _805; u64: _806; s16: _807; s32: _808; s64: _809
class _811(Chain): u32: _805; s32: _808; u64: _806; s64: _809
class _812(Chain): sat: _810; u16: _804; u32: _805; u64: _806; s16: _807; s32: _808; s64: _809; cc: _811
class _813(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _s32_3, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _814(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _s64_5, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _815(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _s32_3, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _816(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _s64_5, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _817(Chain): u16: _813; u32: _814; s16: _815; s32: _816
class _818(Chain): sat: _608; f32: _589
class _819(Chain): ftz: _818; sat: _608; f32: _589; f64: _600
class _820(Chain): lo: _812; hi: _812; wide: _817; rn: _819; rz: _819; rm: _819; rp: _819; ftz: _818; sat: _608; f32: _589
class _821(Chain): u32: _805; s32: _808
class _822(Chain): sat: _821; u32: _805; s32: _808
class _823(Chain): lo: _822; hi: _822
class _824(Chain): sat: _810; u16: _804; u32: _805; u64: _806; s16: _807; s32: _808; s64: _809
class _825(Chain): cc: _824; sat: _810; u16: _804; u32: _805; u64: _806; s16: _807; s32: _808; s64: _809
class _826(Chain): lo: _825; hi: _825
class _827(Chain):
    def __call__(self, a: _u32_91, rank: _u32_55, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _828(Chain):
    def __call__(self, a: _u64_89, rank: _u32_55, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _829(Chain):
    def __call__(self, a: _u32_91, rank: _u32_55, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _830(Chain):
    def __call__(self, a: _u64_89, rank: _u32_55, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _831(Chain): u32: _827; u64: _828; s32: _829; s64: _830
class _832(Chain): shared__cluster: _831; u32: _827; u64: _828; s32: _829; s64: _830
class _833(Chain):
    def __call__(self, a: _b32_27, membermask: _u32_55, /, *, out: _u32_56 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _834(Chain):
    def __call__(self, a: _b64_29, membermask: _u32_55, /, *, out: _u32_56 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _835(Chain): b32: _833; b64: _834
class _836(Chain): sync: _835
class _837(Chain):
    def __call__(self, a: _b32_27, membermask: _u32_55, /, *, out: _b32_90 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _838(Chain):
    def __call__(self, a: _b64_29, membermask: _u32_55, /, *, out: _b32_90 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _839(Chain): b32: _837; b64: _838
class _840(Chain): sync: _839
class _841(Chain): any: _836; all: _840
class _842(Chain): u16: _13; u32: _14; u64: _15; s16: _16; s32: _17; s64: _18; u16x2: _25; s16x2: _25
class _843(Chain): abs: _28; f32: _27; f16: _22; f16x2: _23
class _844(Chain):
    @overload
    def __call__(self, a: _f32_7, b: _f32_7, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
    @overload
    def __call__(self, a: _f32_7, b: _f32_7, c: _f32_7, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _845(Chain): f32: _844; f16: _22; f16x2: _23
class _846(Chain): xorsign: _843; abs: _845; f32: _844; f16: _22; f16x2: _23
class _847(Chain): NaN: _846; xorsign: _843; abs: _845; f32: _844; f16: _22; f16x2: _23
class _848(Chain): f32: _27; f16: _22; f16x2: _23; bf16: _33; bf16x2: _34
class _849(Chain): abs: _848; f32: _27; f16: _22; f16x2: _23; bf16: _33; bf16x2: _34
class _850(Chain): f32: _844; f16: _22; f16x2: _23; bf16: _33; bf16x2: _34
class _851(Chain): xorsign: _849; abs: _850; f32: _844; f16: _22; f16x2: _23; bf16: _33; bf16x2: _34
class _852(Chain): relu: _842; u16: _13; u32: _14; u64: _15; s16: _16; s32: _17; s64: _18; u16x2: _25; s16x2: _25; ftz: _847; NaN: _851; xorsign: _849; abs: _850; f32: _844; f64: _32; f16: _22; f16x2: _23; bf16: _33; bf16x2: _34
class _853(Chain):
    def __call__(self, mbarrier: _address_32, count: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _854(Chain): b64: _853
class _855(Chain): shared: _854; shared__cta: _854; b64: _853
class _856(Chain):
    def __call__(self, mbarrier: _address_32, /, *, when: Guard | None = ...) -> None: ...
class _857(Chain): b64: _856
class _858(Chain): shared: _857; shared__cta: _857; b64: _856
class _859(Chain):
    def __call__(self, mbarrier: _address_32, bytes: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _860(Chain): b64: _859
class _861(Chain): shared: _860; shared__cta: _860; shared__cluster: _860; b64: _859
class _862(Chain): cta: _861; cluster: _861; shared: _860; shared__cta: _860; shared__cluster: _860; b64: _859
class _863(Chain): relaxed: _862; cta: _861; cluster: _861; shared: _860; shared__cta: _860; shared__cluster: _860; b64: _859
class _864(Chain):
    def __call__(self, mbarrier: _address_61, bytes: _u32_55, /, *, out: _u64_35 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _865(Chain): b64: _864
class _866(Chain):
    def __call__(self, mbarrier: _address_61, bytes: _u32_55, /, *, out: _b64_109 | None = ..., when: Guard | None = ...) -> None: ...
class _867(Chain): b64: _866
class _868(Chain):
    def __call__(self, mbarrier: _address_32, bytes: _u32_55, /, *, out: _u64_35 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _869(Chain): shared: _865; shared__cta: _865; shared__cluster: _867; b64: _868
class _870(Chain): cta: _869; cluster: _869
class _871(Chain): release: _870; relaxed: _870; shared: _865; shared__cta: _865; shared__cluster: _867; b64: _868
class _872(Chain):
    def __call__(self, mbarrier: _address_61, count: _u32_55, /, *, out: _u64_35 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _873(Chain): b64: _872
class _874(Chain):
    def __call__(self, mbarrier: _address_32, count: _u32_55, /, *, out: _u64_35 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _875(Chain): shared: _873; shared__cta: _873; b64: _874
class _876(Chain): cta: _875
class _877(Chain): release: _876; shared: _873; shared__cta: _873; b64: _874
class _878(Chain):
    @overload
    def __call__(self, mbarrier: _address_61, /, *, out: _u64_35 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
    @overload
    def __call__(self, mbarrier: _address_61, count: _u32_55, /, *, out: _u64_35 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _879(Chain): b64: _878
class _880(Chain):
    @overload
    def __call__(self, mbarrier: _address_61, /, *, out: _b64_109 | None = ..., when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, mbarrier: _address_61, count: _u32_55, /, *, out: _b64_109 | None = ..., when: Guard | None = ...) -> None: ...
class _881(Chain): b64: _880
class _882(Chain):
    @overload
    def __call__(self, mbarrier: _address_32, /, *, out: _u64_35 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
    @overload
    def __call__(self, mbarrier: _address_32, count: _u32_55, /, *, out: _u64_35 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _883(Chain): shared: _879; shared__cta: _879; shared__cluster: _881; b64: _882
class _884(Chain): cta: _883; cluster: _883
class _885(Chain): expect_tx: _871; noComplete: _877; release: _884; relaxed: _884; shared: _879; shared__cta: _879; shared__cluster: _881; b64: _882
class _886(Chain):
    def __call__(self, mbarrier: _address_61, parity: _u32_55, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _887(Chain): b64: _886
class _888(Chain):
    def __call__(self, mbarrier: _address_32, parity: _u32_55, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _889(Chain): shared: _887; shared__cta: _887; b64: _888
class _890(Chain): cta: _889; cluster: _889
class _891(Chain): acquire: _890; relaxed: _890; shared: _887; shared__cta: _887; b64: _888
class _892(Chain):
    def __call__(self, mbarrier: _address_61, state: _s64_5, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _893(Chain): b64: _892
class _894(Chain):
    def __call__(self, mbarrier: _address_32, state: _s64_5, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _895(Chain): shared: _893; shared__cta: _893; b64: _894
class _896(Chain): cta: _895; cluster: _895
class _897(Chain): parity: _891; acquire: _896; relaxed: _896; shared: _893; shared__cta: _893; b64: _894
class _898(Chain):
    @overload
    def __call__(self, mbarrier: _address_61, parity: _u32_55, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
    @overload
    def __call__(self, mbarrier: _address_61, parity: _u32_55, nanoseconds: _u32_55, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _899(Chain): b64: _898
class _900(Chain):
    @overload
    def __call__(self, mbarrier: _address_32, parity: _u32_55, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
    @overload
    def __call__(self, mbarrier: _address_32, parity: _u32_55, nanoseconds: _u32_55, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _901(Chain): shared: _899; shared__cta: _899; b64: _900
class _902(Chain): cta: _901; cluster: _901
class _903(Chain): acquire: _902; relaxed: _902; shared: _899; shared__cta: _899; b64: _900
class _904(Chain):
    @overload
    def __call__(self, mbarrier: _address_61, state: _s64_5, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
    @overload
    def __call__(self, mbarrier: _address_61, state: _s64_5, nanoseconds: _u32_55, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _905(Chain): b64: _904
class _906(Chain):
    @overload
    def __call__(self, mbarrier: _address_32, state: _s64_5, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
    @overload
    def __call__(self, mbarrier: _address_32, state: _s64_5, nanoseconds: _u32_55, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _907(Chain): shared: _905; shared__cta: _905; b64: _906
class _908(Chain): cta: _907; cluster: _907
class _909(Chain): parity: _903; acquire: _908; relaxed: _908; shared: _905; shared__cta: _905; b64: _906
class _910(Chain):
    def __call__(self, state: _s64_5, /, *, out: _u32_56 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _911(Chain): b64: _910
class _912(Chain): init: _855; inval: _858; expect_tx: _863; complete_tx: _863; arrive: _885; arrive_drop: _885; test_wait: _897; try_wait: _909; pending_count: _911
class _913(Chain): alias: _156
class _914(Chain): cta: _156; gl: _156; sys: _156; proxy: _913
class _915(Chain):
    def __call__(self, a: _f16x2_47, b: _f16x2_47, c: _f16x2_47, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _916(Chain): f16: _915
class _917(Chain): f16: _916
class _918(Chain): f16: _917
class _919(Chain):
    def __call__(self, a: _f16x2_47, b: _f16x2_47, c: _f32_39, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _920(Chain): f32: _919
class _921(Chain): f16: _920
class _922(Chain):
    def __call__(self, a: _bf16x2_51, b: _bf16x2_51, c: _f32_39, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _923(Chain): f32: _922
class _924(Chain): bf16: _923
class _925(Chain): tf32: _923
class _926(Chain): f16: _921; bf16: _924; tf32: _925
class _927(Chain):
    def __call__(self, a: _f64_111, b: _f64_111, c: _f64_111, /, *, out: _f64_110 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]], R[L["f64"]], R[L["f64"]], R[L["f64"]]]: ...
class _928(Chain): f64: _927
class _929(Chain): f64: _928
class _930(Chain): f64: _929
class _931(Chain): f64: _930
class _932(Chain): f16: _918; f32: _926; rn: _931; rz: _931; rm: _931; rp: _931; f64: _930
class _933(Chain): col: _932
class _934(Chain): row: _933
class _935(Chain):
    def __call__(self, a: _b32_112, b: _b32_112, c: _f16x2_47, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _936(Chain): f16: _935
class _937(Chain): e4m3: _936; e5m2: _936
class _938(Chain): f16: _917; e4m3: _937; e5m2: _937
class _939(Chain):
    def __call__(self, a: _b32_112, b: _b32_112, c: _f32_39, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _940(Chain): f32: _939
class _941(Chain): e4m3: _940; e5m2: _940
class _942(Chain): f16: _921; bf16: _924; e4m3: _941; e5m2: _941
class _943(Chain):
    def __call__(self, a: _b32_112, b: _b32_112, c: _s32_114, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _944(Chain): s32: _943
class _945(Chain): u8: _944; s8: _944
class _946(Chain): u8: _945; s8: _945
class _947(Chain): s32: _946
class _948(Chain): f16: _938; f32: _942; rn: _931; rz: _931; rm: _931; rp: _931; f64: _930; satfinite: _947; s32: _946
class _949(Chain): col: _948
class _950(Chain): row: _949
class _951(Chain):
    def __call__(self, a: _f16x2_47, b: _f16x2_47, c: _f16x2_47, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]]]: ...
class _952(Chain): f16: _951
class _953(Chain): f16: _952
class _954(Chain): f16: _953
class _955(Chain):
    def __call__(self, a: _f16x2_47, b: _f16x2_47, c: _f16x2_47, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], ...]: ...
class _956(Chain):
    def __call__(self, a: _f16x2_47, b: _f16x2_47, c: _f32_39, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], ...]: ...
class _957(Chain): f16: _955; f32: _956
class _958(Chain): f16: _957
class _959(Chain): f16: _958
class _960(Chain): f16: _954; f32: _959
class _961(Chain):
    def __call__(self, a: _f64_111, b: _f64_111, c: _f64_111, /, *, out: _f64_110 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]], R[L["f64"]]]: ...
class _962(Chain): f64: _961
class _963(Chain): f64: _962
class _964(Chain): f64: _963
class _965(Chain): f64: _964
class _966(Chain): f16: _954; f32: _959; rn: _965; rz: _965; rm: _965; rp: _965; f64: _964
class _967(Chain): row: _960; col: _966
class _968(Chain): row: _960; col: _960
class _969(Chain): row: _967; col: _968
class _970(Chain): tf32: _925
class _971(Chain): f32: _970; rn: _931; rz: _931; rm: _931; rp: _931; f64: _930
class _972(Chain): col: _971
class _973(Chain): row: _972
class _974(Chain): e4m3: _937; e5m2: _937
class _975(Chain): e4m3: _941; e5m2: _941
class _976(Chain): e4m3: _936; e5m2: _936; e3m2: _936; e2m3: _936; e2m1: _936
class _977(Chain): e4m3: _976; e5m2: _976; e3m2: _976; e2m3: _976; e2m1: _976
class _978(Chain): e4m3: _940; e5m2: _940; e3m2: _940; e2m3: _940; e2m1: _940
class _979(Chain): e4m3: _978; e5m2: _978; e3m2: _978; e2m3: _978; e2m1: _978
class _980(Chain): f16: _977; f32: _979
class _981(Chain):
    def __call__(self, a: _bf16x2_51, b: _bf16x2_51, c: _f32_39, scale_a: _b32_86, a_ids: _u16_62, scale_b: _b32_86, b_ids: _u16_62, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _982(Chain): ue8m0: _981
class _983(Chain): f32: _982
class _984(Chain): e4m3: _983; e5m2: _983; e3m2: _983; e2m3: _983; e2m1: _983
class _985(Chain): e4m3: _984; e5m2: _984; e3m2: _984; e2m3: _984; e2m1: _984
class _986(Chain): f32: _985
class _987(Chain): scale_vec__1X: _986; f32: _985
class _988(Chain): block_scale: _987
class _989(Chain): u4: _944; s4: _944
class _990(Chain): u8: _945; s8: _945; u4: _989; s4: _989
class _991(Chain): s32: _990
class _992(Chain): f16: _974; f32: _975; kind__f8f6f4: _980; kind__mxf8f6f4: _988; satfinite: _991; s32: _990
class _993(Chain): col: _992
class _994(Chain): row: _993
class _995(Chain): e2m1: _983
class _996(Chain): e2m1: _995
class _997(Chain): f32: _996
class _998(Chain): scale_vec__2X: _997; f32: _996
class _999(Chain): block_scale: _998
class _1000(Chain): ue4m3: _981
class _1001(Chain): f32: _1000
class _1002(Chain): e2m1: _1001
class _1003(Chain): e2m1: _1002
class _1004(Chain): f32: _1003
class _1005(Chain): scale_vec__2X: _997; scale_vec__4X: _1004
class _1006(Chain): block_scale: _1005
class _1007(Chain): u4: _989; s4: _989
class _1008(Chain): s32: _1007
class _1009(Chain): kind__mxf4: _999; kind__mxf4nvf4: _1006; satfinite: _1008; s32: _1007
class _1010(Chain): col: _1009
class _1011(Chain): row: _1010
class _1012(Chain):
    def __call__(self, a: _b32_112, b: _b32_112, c: _s32_114, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]]]: ...
class _1013(Chain): s32: _1012
class _1014(Chain): u8: _1013; s8: _1013
class _1015(Chain): u8: _1014; s8: _1014
class _1016(Chain): s32: _1015
class _1017(Chain): satfinite: _1016; s32: _1015
class _1018(Chain): col: _1017
class _1019(Chain): row: _1018
class _1020(Chain): u4: _1013; s4: _1013
class _1021(Chain): u4: _1020; s4: _1020
class _1022(Chain): s32: _1021
class _1023(Chain): satfinite: _1022; s32: _1021
class _1024(Chain): col: _1023
class _1025(Chain): row: _1024
class _1026(Chain): popc: _1012
class _1027(Chain): xor: _1026; and_: _1026
class _1028(Chain): s32: _1027
class _1029(Chain): b1: _1028
class _1030(Chain): b1: _1029
class _1031(Chain): s32: _1030
class _1032(Chain): col: _1031
class _1033(Chain): row: _1032
class _1034(Chain): popc: _943
class _1035(Chain): xor: _1034; and_: _1034
class _1036(Chain): s32: _1035
class _1037(Chain): b1: _1036
class _1038(Chain): b1: _1037
class _1039(Chain): s32: _1038
class _1040(Chain): col: _1039
class _1041(Chain): row: _1040
class _1042(Chain): m16n8k8: _934; m16n8k16: _950; m8n8k4: _969; m16n8k4: _973; m16n8k32: _994; m16n8k64: _1011; m8n8k16: _1019; m8n8k32: _1025; m8n8k128: _1033; m16n8k128: _1041; m16n8k256: _1041
class _1043(Chain): aligned: _1042
class _1044(Chain):
    def __call__(self, a: _f16x2_47, b: _f16x2_47, c: _f16x2_47, metadata: _b32_86, selector: _u32_22, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _1045(Chain): f16: _1044
class _1046(Chain): f16: _1045
class _1047(Chain): f16: _1046
class _1048(Chain):
    def __call__(self, a: _f16x2_47, b: _f16x2_47, c: _f32_115, metadata: _b32_86, selector: _u32_22, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _1049(Chain): f32: _1048
class _1050(Chain): f16: _1049
class _1051(Chain):
    def __call__(self, a: _bf16x2_116, b: _bf16x2_116, c: _f32_115, metadata: _b32_86, selector: _u32_22, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _1052(Chain): f32: _1051
class _1053(Chain): bf16: _1052
class _1054(Chain): tf32: _1052
class _1055(Chain): f16: _1050; bf16: _1053; tf32: _1054
class _1056(Chain): f16: _1047; f32: _1055
class _1057(Chain): col: _1056
class _1058(Chain): row: _1057
class _1059(Chain): f16: _1050; bf16: _1053
class _1060(Chain):
    def __call__(self, a: _b32_112, b: _b32_112, c: _s32_114, metadata: _b32_86, selector: _u32_22, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _1061(Chain): s32: _1060
class _1062(Chain): u8: _1061; s8: _1061
class _1063(Chain): u8: _1062; s8: _1062
class _1064(Chain): s32: _1063
class _1065(Chain): f16: _1047; f32: _1059; satfinite: _1064; s32: _1063
class _1066(Chain): col: _1065
class _1067(Chain): row: _1066
class _1068(Chain): tf32: _1054
class _1069(Chain): f32: _1068
class _1070(Chain): col: _1069
class _1071(Chain): row: _1070
class _1072(Chain):
    def __call__(self, a: _b32_112, b: _b32_112, c: _f32_39, metadata: _b32_86, selector: _u32_22, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _1073(Chain): f32: _1072
class _1074(Chain): e4m3: _1073; e5m2: _1073
class _1075(Chain): e4m3: _1074; e5m2: _1074
class _1076(Chain): u4: _1061; s4: _1061
class _1077(Chain): u8: _1062; s8: _1062; u4: _1076; s4: _1076
class _1078(Chain): s32: _1077
class _1079(Chain): f32: _1075; satfinite: _1078; s32: _1077
class _1080(Chain): col: _1079
class _1081(Chain): row: _1080
class _1082(Chain): u4: _1076; s4: _1076
class _1083(Chain): s32: _1082
class _1084(Chain): satfinite: _1083; s32: _1082
class _1085(Chain): col: _1084
class _1086(Chain): row: _1085
class _1087(Chain): m16n8k16: _1058; m16n8k32: _1067; m16n8k8: _1071; m16n8k64: _1081; m16n8k128: _1086
class _1088(Chain): aligned: _1087
class _1089(Chain): sync: _1088
class _1090(Chain):
    def __call__(self, a: _b32_112, b: _b32_112, c: _f16x2_47, metadata: _b32_86, selector: _u32_22, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _1091(Chain): f16: _1090
class _1092(Chain): e4m3: _1091; e5m2: _1091
class _1093(Chain): e4m3: _1092; e5m2: _1092
class _1094(Chain): e4m3: _1091; e5m2: _1091; e3m2: _1091; e2m3: _1091; e2m1: _1091
class _1095(Chain): e4m3: _1094; e5m2: _1094; e3m2: _1094; e2m3: _1094; e2m1: _1094
class _1096(Chain): e4m3: _1073; e5m2: _1073; e3m2: _1073; e2m3: _1073; e2m1: _1073
class _1097(Chain): e4m3: _1096; e5m2: _1096; e3m2: _1096; e2m3: _1096; e2m1: _1096
class _1098(Chain): f16: _1095; f32: _1097
class _1099(Chain):
    def __call__(self, a: _bf16x2_51, b: _bf16x2_51, c: _f32_39, metadata: _b32_86, selector: _u32_22, scale_a: _b32_86, a_ids: _u16_62, scale_b: _b32_86, b_ids: _u16_62, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _1100(Chain): ue8m0: _1099
class _1101(Chain): f32: _1100
class _1102(Chain): e4m3: _1101; e5m2: _1101; e3m2: _1101; e2m3: _1101; e2m1: _1101
class _1103(Chain): e4m3: _1102; e5m2: _1102; e3m2: _1102; e2m3: _1102; e2m1: _1102
class _1104(Chain): f32: _1103
class _1105(Chain): scale_vec__1X: _1104; f32: _1103
class _1106(Chain): block_scale: _1105
class _1107(Chain): f32: _1075; f16: _1093; kind__f8f6f4: _1098; kind__mxf8f6f4: _1106; satfinite: _1078; s32: _1077
class _1108(Chain): col: _1107
class _1109(Chain): row: _1108
class _1110(Chain): e2m1: _1101
class _1111(Chain): e2m1: _1110
class _1112(Chain): f32: _1111
class _1113(Chain): scale_vec__2X: _1112; f32: _1111
class _1114(Chain): block_scale: _1113
class _1115(Chain): ue4m3: _1099
class _1116(Chain): f32: _1115
class _1117(Chain): e2m1: _1116
class _1118(Chain): e2m1: _1117
class _1119(Chain): f32: _1118
class _1120(Chain): scale_vec__2X: _1112; scale_vec__4X: _1119
class _1121(Chain): block_scale: _1120
class _1122(Chain): kind__mxf4: _1114; kind__mxf4nvf4: _1121; satfinite: _1083; s32: _1082
class _1123(Chain): col: _1122
class _1124(Chain): row: _1123
class _1125(Chain): m16n8k16: _1058; m16n8k32: _1067; m16n8k8: _1071; m16n8k64: _1109; m16n8k128: _1124
class _1126(Chain): aligned: _1125
class _1127(Chain): sync: _1126
class _1128(Chain): sync: _1043; sp: _1089; sp__ordered_metadata: _1127
class _1129(Chain):
    def __call__(self, a: _pred_117, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1130(Chain):
    @overload
    def __call__(self, a: _b16_118, /, *, out: _b16_25 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
    @overload
    def __call__(self, a: _b8_119, /, *, out: _b16_25 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
    @overload
    def __call__(self, a: _b16_118, /, *, out: _b8_120 | None = ..., when: Guard | None = ...) -> tuple[R[L["b8"]], R[L["b8"]]]: ...
class _1131(Chain):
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
class _1132(Chain):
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
class _1133(Chain):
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
class _1134(Chain):
    def __call__(self, a: _u16_128, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _1135(Chain):
    def __call__(self, a: _u32_129, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1136(Chain):
    def __call__(self, a: _u64_130, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _1137(Chain):
    def __call__(self, a: _u16_128, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _1138(Chain):
    def __call__(self, a: _u32_129, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1139(Chain):
    def __call__(self, a: _u64_130, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _1140(Chain):
    def __call__(self, a: _f32_131, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1141(Chain):
    def __call__(self, a: _f64_132, /, *, out: _f64_12 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _1142(Chain):
    def __call__(self, a: _b16_133, /, *, out: _b16_123 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]]]: ...
class _1143(Chain):
    def __call__(self, a: _b32_134, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _1144(Chain):
    def __call__(self, a: _b64_135, /, *, out: _b64_127 | None = ..., when: Guard | None = ...) -> tuple[R[L["b64"]], R[L["b64"]]]: ...
class _1145(Chain):
    def __call__(self, a: _u16_137, /, *, out: _u16_136 | None = ..., when: Guard | None = ...) -> tuple[R[L["u16"]], R[L["u16"]]]: ...
class _1146(Chain):
    def __call__(self, a: _u32_139, /, *, out: _u32_138 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]]]: ...
class _1147(Chain):
    def __call__(self, a: _u64_141, /, *, out: _u64_140 | None = ..., when: Guard | None = ...) -> tuple[R[L["u64"]], R[L["u64"]]]: ...
class _1148(Chain):
    def __call__(self, a: _u16_137, /, *, out: _u16_136 | None = ..., when: Guard | None = ...) -> tuple[R[L["s16"]], R[L["s16"]]]: ...
class _1149(Chain):
    def __call__(self, a: _u32_139, /, *, out: _u32_138 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]]]: ...
class _1150(Chain):
    def __call__(self, a: _u64_141, /, *, out: _u64_140 | None = ..., when: Guard | None = ...) -> tuple[R[L["s64"]], R[L["s64"]]]: ...
class _1151(Chain):
    def __call__(self, a: _f32_142, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]]]: ...
class _1152(Chain):
    def __call__(self, a: _f64_143, /, *, out: _f64_110 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]], R[L["f64"]]]: ...
class _1153(Chain): b16: _1142; b32: _1143; b64: _1144; u16: _1145; u32: _1146; u64: _1147; s16: _1148; s32: _1149; s64: _1150; f32: _1151; f64: _1152
class _1154(Chain):
    def __call__(self, a: _b16_133, /, *, out: _b16_123 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]], R[L["b16"]], R[L["b16"]]]: ...
class _1155(Chain):
    def __call__(self, a: _b32_134, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _1156(Chain):
    def __call__(self, a: _u16_137, /, *, out: _u16_136 | None = ..., when: Guard | None = ...) -> tuple[R[L["u16"]], R[L["u16"]], R[L["u16"]], R[L["u16"]]]: ...
class _1157(Chain):
    def __call__(self, a: _u32_139, /, *, out: _u32_138 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _1158(Chain):
    def __call__(self, a: _u16_137, /, *, out: _u16_136 | None = ..., when: Guard | None = ...) -> tuple[R[L["s16"]], R[L["s16"]], R[L["s16"]], R[L["s16"]]]: ...
class _1159(Chain):
    def __call__(self, a: _u32_139, /, *, out: _u32_138 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _1160(Chain):
    def __call__(self, a: _f32_142, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _1161(Chain): b16: _1154; b32: _1155; u16: _1156; u32: _1157; s16: _1158; s32: _1159; f32: _1160
class _1162(Chain): pred: _1129; b16: _1130; b32: _1131; b64: _1132; b128: _1133; u16: _1134; u32: _1135; u64: _1136; s16: _1137; s32: _1138; s64: _1139; f32: _1140; f64: _1141; v2: _1153; v4: _1161
class _1163(Chain):
    def __call__(self, a: _b32_86, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1164(Chain): b16: _1163
class _1165(Chain): trans: _1164
class _1166(Chain): m8n8: _1165
class _1167(Chain): aligned: _1166
class _1168(Chain): sync: _1167
class _1169(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1170(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _1171(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1172(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _1173(Chain): u16: _1169; u32: _1170; s16: _1171; s32: _1172
class _1174(Chain): ftz: _30; sat: _28; f32: _27; f64: _32; f16: _22; f16x2: _23; bf16: _33; bf16x2: _34; f32x2: _29
class _1175(Chain): ftz: _37; sat: _36; f32: _27; f64: _32; f32x2: _29
class _1176(Chain): lo: _41; hi: _41; wide: _1173; rn: _1174; rz: _1175; rm: _1175; rp: _1175; ftz: _30; sat: _28; f32: _27; f64: _32; f16: _22; f16x2: _23; bf16: _33; bf16x2: _34; f32x2: _29
class _1177(Chain): u32: _14; s32: _17
class _1178(Chain): lo: _1177; hi: _1177
class _1179(Chain):
    def __call__(self, address: _address_32, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1180(Chain):
    def __call__(self, address: _address_32, /, *, out: _b64_28 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _1181(Chain):
    def __call__(self, address: _address_32, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1182(Chain):
    def __call__(self, address: _address_32, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _1183(Chain):
    def __call__(self, address: _address_32, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1184(Chain):
    def __call__(self, address: _address_32, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _1185(Chain): b32: _1179; b64: _1180; u32: _1181; u64: _1182; s32: _1183; s64: _1184
class _1186(Chain):
    def __call__(self, address: _address_32, /, *, out: _f16_44 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]]]: ...
class _1187(Chain):
    def __call__(self, address: _address_32, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _1188(Chain):
    def __call__(self, address: _address_32, /, *, out: _bf16_48 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]]]: ...
class _1189(Chain):
    def __call__(self, address: _address_32, /, *, out: _bf16x2_50 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _1190(Chain):
    def __call__(self, address: _address_32, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]]]: ...
class _1191(Chain): f16: _1186; f16x2: _1187; bf16: _1188; bf16x2: _1189; f32: _1190; e5m2x2: _1188; e5m2x4: _1189; e4m3x2: _1188; e4m3x4: _1189
class _1192(Chain):
    def __call__(self, address: _address_32, /, *, out: _f16_44 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _1193(Chain):
    def __call__(self, address: _address_32, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]]]: ...
class _1194(Chain):
    def __call__(self, address: _address_32, /, *, out: _bf16_48 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]], R[L["b16"]], R[L["b16"]]]: ...
class _1195(Chain):
    def __call__(self, address: _address_32, /, *, out: _bf16x2_50 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _1196(Chain):
    def __call__(self, address: _address_32, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _1197(Chain):
    def __call__(self, address: _address_32, /, *, out: _e5m2_144 | None = ..., when: Guard | None = ...) -> tuple[R[L["b8"]], R[L["b8"]], R[L["b8"]], R[L["b8"]]]: ...
class _1198(Chain): f16: _1192; f16x2: _1193; bf16: _1194; bf16x2: _1195; f32: _1196; e5m2: _1197; e5m2x2: _1194; e5m2x4: _1195; e4m3: _1197; e4m3x2: _1194; e4m3x4: _1195
class _1199(Chain):
    def __call__(self, address: _address_32, /, *, out: _f16_44 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], ...]: ...
class _1200(Chain):
    def __call__(self, address: _address_32, /, *, out: _bf16_48 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], ...]: ...
class _1201(Chain):
    def __call__(self, address: _address_32, /, *, out: _e5m2_144 | None = ..., when: Guard | None = ...) -> tuple[R[L["b8"]], ...]: ...
class _1202(Chain): f16: _1199; bf16: _1200; e5m2: _1201; e5m2x2: _1200; e4m3: _1201; e4m3x2: _1200
class _1203(Chain):
    def __call__(self, address: _address_32, /, *, out: _f16x2_10 | None = ..., when: Guard | None = ...) -> R[L["f16x2"]]: ...
class _1204(Chain):
    def __call__(self, address: _address_32, /, *, out: _bf16x2_16 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1205(Chain):
    def __call__(self, address: _address_32, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1206(Chain):
    def __call__(self, address: _address_32, /, *, out: _f64_12 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _1207(Chain): v2: _1191; v4: _1198; v8: _1202; f16x2: _1203; bf16x2: _1204; f32: _1205; f64: _1206; e5m2x4: _1204; e4m3x4: _1204
class _1208(Chain): b32: _1179; b64: _1180; u32: _1181; u64: _1182; s32: _1183; s64: _1184; acc__f32: _1207; acc__f16: _1207; v2: _1191; v4: _1198; v8: _1202; f16x2: _1203; bf16x2: _1204; f32: _1205; f64: _1206; e5m2x4: _1204; e4m3x4: _1204
class _1209(Chain): and_: _1185; or_: _1185; xor: _1185; add: _1208; min: _1208; max: _1208
class _1210(Chain): global_: _1209; and_: _1185; or_: _1185; xor: _1185; add: _1208; min: _1208; max: _1208
class _1211(Chain): cta: _1210; cluster: _1210; gpu: _1210; sys: _1210; global_: _1209; and_: _1185; or_: _1185; xor: _1185; add: _1208; min: _1208; max: _1208
class _1212(Chain): weak: _1211; relaxed: _1211; acquire: _1211; cta: _1210; cluster: _1210; gpu: _1210; sys: _1210; global_: _1209; and_: _1185; or_: _1185; xor: _1185; add: _1208; min: _1208; max: _1208
class _1213(Chain):
    def __call__(self, address: _address_32, b: _f16_45, /, *, when: Guard | None = ...) -> None: ...
class _1214(Chain):
    def __call__(self, address: _address_32, b: _f16x2_47, /, *, when: Guard | None = ...) -> None: ...
class _1215(Chain):
    def __call__(self, address: _address_32, b: _bf16_49, /, *, when: Guard | None = ...) -> None: ...
class _1216(Chain):
    def __call__(self, address: _address_32, b: _bf16x2_51, /, *, when: Guard | None = ...) -> None: ...
class _1217(Chain):
    def __call__(self, address: _address_32, b: _f32_39, /, *, when: Guard | None = ...) -> None: ...
class _1218(Chain): f16: _1213; f16x2: _1214; bf16: _1215; bf16x2: _1216; f32: _1217; e5m2x2: _1215; e5m2x4: _1216; e4m3x2: _1215; e4m3x4: _1216
class _1219(Chain):
    def __call__(self, address: _address_32, b: _e5m2_145, /, *, when: Guard | None = ...) -> None: ...
class _1220(Chain): f16: _1213; f16x2: _1214; bf16: _1215; bf16x2: _1216; f32: _1217; e5m2: _1219; e5m2x2: _1215; e5m2x4: _1216; e4m3: _1219; e4m3x2: _1215; e4m3x4: _1216
class _1221(Chain): f16: _1213; bf16: _1215; e5m2: _1219; e5m2x2: _1215; e4m3: _1219; e4m3x2: _1215
class _1222(Chain):
    def __call__(self, address: _address_32, b: _f16x2_11, /, *, when: Guard | None = ...) -> None: ...
class _1223(Chain):
    def __call__(self, address: _address_32, b: _bf16x2_17, /, *, when: Guard | None = ...) -> None: ...
class _1224(Chain):
    def __call__(self, address: _address_32, b: _f32_7, /, *, when: Guard | None = ...) -> None: ...
class _1225(Chain):
    def __call__(self, address: _address_32, b: _f64_13, /, *, when: Guard | None = ...) -> None: ...
class _1226(Chain):
    def __call__(self, address: _address_32, b: _b32_27, /, *, when: Guard | None = ...) -> None: ...
class _1227(Chain):
    def __call__(self, address: _address_32, b: _b64_29, /, *, when: Guard | None = ...) -> None: ...
class _1228(Chain):
    def __call__(self, address: _address_32, b: _s32_3, /, *, when: Guard | None = ...) -> None: ...
class _1229(Chain):
    def __call__(self, address: _address_32, b: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1230(Chain): v2: _1218; v4: _1220; v8: _1221; f16x2: _1222; bf16x2: _1223; f32: _1224; f64: _1225; e5m2x4: _1223; e4m3x4: _1223; b32: _1226; b64: _1227; u32: _1228; u64: _1229; s32: _1228; s64: _1229
class _1231(Chain): global_: _1230; v2: _1218; v4: _1220; v8: _1221; f16x2: _1222; bf16x2: _1223; f32: _1224; f64: _1225; e5m2x4: _1223; e4m3x4: _1223; b32: _1226; b64: _1227; u32: _1228; u64: _1229; s32: _1228; s64: _1229
class _1232(Chain): cta: _1231; cluster: _1231; gpu: _1231; sys: _1231; global_: _1230; v2: _1218; v4: _1220; v8: _1221; f16x2: _1222; bf16x2: _1223; f32: _1224; f64: _1225; e5m2x4: _1223; e4m3x4: _1223; b32: _1226; b64: _1227; u32: _1228; u64: _1229; s32: _1228; s64: _1229
class _1233(Chain): weak: _1232; relaxed: _1232; release: _1232; cta: _1231; cluster: _1231; gpu: _1231; sys: _1231; global_: _1230; v2: _1218; v4: _1220; v8: _1221; f16x2: _1222; bf16x2: _1223; f32: _1224; f64: _1225; e5m2x4: _1223; e4m3x4: _1223; b32: _1226; b64: _1227; u32: _1228; u64: _1229; s32: _1228; s64: _1229
class _1234(Chain): b32: _1226; b64: _1227; u32: _1228; u64: _1229; s32: _1228; s64: _1229
class _1235(Chain): f16: _1213; f16x2: _1214; bf16: _1215; bf16x2: _1216; f32: _1217
class _1236(Chain): f16: _1213; bf16: _1215
class _1237(Chain): b32: _1226; b64: _1227; u32: _1228; u64: _1229; s32: _1228; s64: _1229; v2: _1235; v4: _1235; v8: _1236; f16x2: _1222; bf16x2: _1223; f32: _1224; f64: _1225
class _1238(Chain): and_: _1234; or_: _1234; xor: _1234; add: _1237; min: _1237; max: _1237
class _1239(Chain): global_: _1238; and_: _1234; or_: _1234; xor: _1234; add: _1237; min: _1237; max: _1237
class _1240(Chain): cta: _1239; cluster: _1239; gpu: _1239; sys: _1239; global_: _1238; and_: _1234; or_: _1234; xor: _1234; add: _1237; min: _1237; max: _1237
class _1241(Chain): relaxed: _1240; release: _1240; cta: _1239; cluster: _1239; gpu: _1239; sys: _1239; global_: _1238; and_: _1234; or_: _1234; xor: _1234; add: _1237; min: _1237; max: _1237
class _1242(Chain): ld_reduce: _1212; st: _1233; red: _1241
class _1243(Chain):
    def __call__(self, nanoseconds: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _1244(Chain): u32: _1243
class _1245(Chain):
    def __call__(self, a: _pred_24, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1246(Chain): pred: _1245; b16: _208; b32: _179; b64: _180
class _1247(Chain):
    def __call__(self, events: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1248(Chain):
    mask: _1247
    def __call__(self, event: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1249(Chain):
    def __call__(self, address: _address_30, /, *, when: Guard | None = ...) -> None: ...
class _1250(Chain): L1: _1249; L2: _1249; L2__evict_last: _1249; L2__evict_normal: _1249
class _1251(Chain): L1: _1249; L2: _1249
class _1252(Chain):
    def __call__(self, address: _address_58, /, *, when: Guard | None = ...) -> None: ...
class _1253(Chain): tensormap: _1252
class _1254(Chain): global_: _1250; local: _1251; L1: _1249; L2: _1249; L2__evict_last: _1249; L2__evict_normal: _1249; const: _1253; param: _1253; tensormap: _1252
class _1255(Chain): L1: _1249
class _1256(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, c: _b32_27, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1257(Chain):
    f4e: _1256; b4e: _1256; rc8: _1256; ecl: _1256; ecr: _1256; rc16: _1256
    def __call__(self, a: _b32_27, b: _b32_27, c: _b32_27, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1258(Chain): b32: _1257
class _1259(Chain): f32: _3; f64: _7
class _1260(Chain): ftz: _1259; f32: _3
class _1261(Chain): ftz: _1259; f32: _3; f64: _7
class _1262(Chain): approx: _1260; rn: _1261; rz: _1261; rm: _1261; rp: _1261
class _1263(Chain):
    def __call__(self, address: _address_32, b: _b32_27, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1264(Chain):
    def __call__(self, address: _address_32, b: _b64_29, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1265(Chain):
    def __call__(self, address: _address_32, b: _s32_3, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1266(Chain):
    def __call__(self, address: _address_32, b: _s64_5, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1267(Chain):
    def __call__(self, address: _address_32, b: _f32_7, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1268(Chain):
    def __call__(self, address: _address_32, b: _f64_13, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1269(Chain): b32: _1263; b64: _1264; u32: _1265; u64: _1266; s32: _1265; s64: _1266; f32: _1267; f64: _1268
class _1270(Chain): L2__cache_hint: _1269; b32: _1226; b64: _1227; u32: _1228; u64: _1229; s32: _1228; s64: _1229; f32: _1224; f64: _1225
class _1271(Chain):
    def __call__(self, address: _address_32, b: _f32_39, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1272(Chain): f32: _1271
class _1273(Chain): b32: _1263; b64: _1264; u32: _1265; u64: _1266; s32: _1265; s64: _1266; f32: _1267; f64: _1268; v2: _1272; v4: _1272
class _1274(Chain):
    def __call__(self, address: _address_32, b: _f16_9, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1275(Chain):
    def __call__(self, address: _address_32, b: _f16x2_11, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1276(Chain):
    def __call__(self, address: _address_32, b: _bf16_15, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1277(Chain):
    def __call__(self, address: _address_32, b: _bf16x2_17, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1278(Chain):
    def __call__(self, address: _address_32, b: _f16_45, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1279(Chain):
    def __call__(self, address: _address_32, b: _f16x2_47, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1280(Chain):
    def __call__(self, address: _address_32, b: _bf16_49, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1281(Chain):
    def __call__(self, address: _address_32, b: _bf16x2_51, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1282(Chain): f16: _1278; f16x2: _1279; bf16: _1280; bf16x2: _1281
class _1283(Chain): f16: _1278; bf16: _1280
class _1284(Chain): f16: _1274; f16x2: _1275; bf16: _1276; bf16x2: _1277; v2: _1282; v4: _1282; v8: _1283
class _1285(Chain):
    def __call__(self, address: _address_32, b: _f16_9, /, *, when: Guard | None = ...) -> None: ...
class _1286(Chain):
    def __call__(self, address: _address_32, b: _bf16_15, /, *, when: Guard | None = ...) -> None: ...
class _1287(Chain): f16: _1213; f16x2: _1214; bf16: _1215; bf16x2: _1216
class _1288(Chain): L2__cache_hint: _1284; f16: _1285; f16x2: _1222; bf16: _1286; bf16x2: _1223; v2: _1287; v4: _1287; v8: _1236
class _1289(Chain): f32: _1217
class _1290(Chain): L2__cache_hint: _1273; b32: _1226; b64: _1227; u32: _1228; u64: _1229; s32: _1228; s64: _1229; f32: _1224; f64: _1225; noftz: _1288; v2: _1289; v4: _1289
class _1291(Chain): v2: _1282; v4: _1282; v8: _1283
class _1292(Chain): L2__cache_hint: _1291; v2: _1287; v4: _1287; v8: _1236
class _1293(Chain): L2__cache_hint: _1269; b32: _1226; b64: _1227; u32: _1228; u64: _1229; s32: _1228; s64: _1229; f32: _1224; f64: _1225; noftz: _1292
class _1294(Chain): and_: _1270; or_: _1270; xor: _1270; add: _1290; inc: _1270; dec: _1270; min: _1293; max: _1293
class _1295(Chain): f16: _1274; f16x2: _1275; bf16: _1276; bf16x2: _1277
class _1296(Chain): L2__cache_hint: _1295; f16: _1285; f16x2: _1222; bf16: _1286; bf16x2: _1223
class _1297(Chain): L2__cache_hint: _1269; b32: _1226; b64: _1227; u32: _1228; u64: _1229; s32: _1228; s64: _1229; f32: _1224; f64: _1225; noftz: _1296
class _1298(Chain): and_: _1270; or_: _1270; xor: _1270; add: _1297; inc: _1270; dec: _1270; min: _1270; max: _1270
class _1299(Chain): global_: _1294; shared: _1298; shared__cta: _1298; shared__cluster: _1298; and_: _1270; or_: _1270; xor: _1270; add: _1290; inc: _1270; dec: _1270; min: _1293; max: _1293
class _1300(Chain): cta: _1299; cluster: _1299; gpu: _1299; sys: _1299; global_: _1294; shared: _1298; shared__cta: _1298; shared__cluster: _1298; and_: _1270; or_: _1270; xor: _1270; add: _1290; inc: _1270; dec: _1270; min: _1293; max: _1293
class _1301(Chain):
    def __call__(self, address: _address_58, b: _b32_27, mbarrier: _address_58, /, *, when: Guard | None = ...) -> None: ...
class _1302(Chain):
    def __call__(self, address: _address_58, b: _s32_3, mbarrier: _address_58, /, *, when: Guard | None = ...) -> None: ...
class _1303(Chain):
    def __call__(self, address: _address_58, b: _s64_5, mbarrier: _address_58, /, *, when: Guard | None = ...) -> None: ...
class _1304(Chain): b32: _1301; u32: _1302; s32: _1302; u64: _1303
class _1305(Chain): and_: _1304; or_: _1304; xor: _1304; add: _1304; inc: _1304; dec: _1304; min: _1304; max: _1304
class _1306(Chain): mbarrier__complete_tx__bytes: _1305
class _1307(Chain): shared__cluster: _1306; mbarrier__complete_tx__bytes: _1305
class _1308(Chain): u32: _1228; s32: _1228; u64: _1229; s64: _1229
class _1309(Chain): add: _1308; min: _1308; max: _1308
class _1310(Chain): global_: _1309; add: _1308; min: _1308; max: _1308
class _1311(Chain): cluster: _1307; gpu: _1310; sys: _1310
class _1312(Chain): gpu: _1310; sys: _1310
class _1313(Chain): release: _1312; relaxed: _1312
class _1314(Chain): relaxed: _1311; mmio: _1313; release: _1312
class _1315(Chain): relaxed: _1300; release: _1300; cta: _1299; cluster: _1299; gpu: _1299; sys: _1299; global_: _1294; shared: _1298; shared__cta: _1298; shared__cluster: _1298; and_: _1270; or_: _1270; xor: _1270; add: _1290; inc: _1270; dec: _1270; min: _1293; max: _1293; async_: _1314
class _1316(Chain):
    def __call__(self, a: _u32_55, membermask: _u32_55, /, *, out: _u32_56 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1317(Chain):
    def __call__(self, a: _u32_55, membermask: _u32_55, /, *, out: _u32_56 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1318(Chain): u32: _1316; s32: _1317
class _1319(Chain):
    def __call__(self, a: _f32_7, membermask: _u32_55, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1320(Chain): f32: _1319
class _1321(Chain): NaN: _1320; f32: _1319
class _1322(Chain): u32: _1316; s32: _1317; abs: _1321; NaN: _1320; f32: _1319
class _1323(Chain):
    def __call__(self, a: _u32_55, membermask: _u32_55, /, *, out: _u32_56 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1324(Chain): b32: _1323
class _1325(Chain): add: _1318; min: _1322; max: _1322; and_: _1324; or_: _1324; xor: _1324
class _1326(Chain): sync: _1325
class _1327(Chain):
    uni: _156
    def __call__(self, /, *, when: Guard | None = ...) -> None: ...
class _1328(Chain): approx: _1261
class _1329(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, c: _pred_24, /, *, out: _b16_25 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1330(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, c: _pred_24, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1331(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, c: _pred_24, /, *, out: _b64_28 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _1332(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _pred_24, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _1333(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1334(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _pred_24, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _1335(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _pred_24, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _1336(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1337(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _pred_24, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _1338(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, c: _pred_24, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1339(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, c: _pred_24, /, *, out: _f64_12 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _1340(Chain): b16: _1329; b32: _1330; b64: _1331; u16: _1332; u32: _1333; u64: _1334; s16: _1335; s32: _1336; s64: _1337; f32: _1338; f64: _1339
class _1341(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1342(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1343(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1344(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1345(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1346(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1347(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1348(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1349(Chain):
    def __call__(self, a: _f16x2_11, b: _f16x2_11, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1350(Chain): b16: _1341; b32: _1342; b64: _1343; u16: _1344; u32: _1333; u64: _1345; s16: _1344; s32: _1333; s64: _1345; f32: _1346; f64: _1347; f16: _1348; f16x2: _1349
class _1351(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1352(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1353(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1354(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1355(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1356(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1357(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1358(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1359(Chain):
    def __call__(self, a: _f16x2_11, b: _f16x2_11, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1360(Chain): b16: _1351; b32: _1352; b64: _1353; u16: _1354; u32: _1336; u64: _1355; s16: _1354; s32: _1336; s64: _1355; f32: _1356; f64: _1357; f16: _1358; f16x2: _1359
class _1361(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, c: _pred_24, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1362(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, c: _pred_24, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1363(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, c: _pred_24, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1364(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _pred_24, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1365(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _pred_24, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1366(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _pred_24, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1367(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, c: _pred_24, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1368(Chain): b16: _1361; b32: _1362; b64: _1363; u16: _1364; u32: _1365; u64: _1366; s16: _1364; s32: _1365; s64: _1366; f32: _1338; f64: _1367
class _1369(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, c: _pred_24, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1370(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, c: _pred_24, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1371(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, c: _pred_24, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1372(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _pred_24, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1373(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _pred_24, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1374(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _pred_24, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1375(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, c: _pred_24, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1376(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, c: _pred_24, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1377(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, c: _pred_24, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1378(Chain): b16: _1369; b32: _1370; b64: _1371; u16: _1372; u32: _1373; u64: _1374; s16: _1372; s32: _1373; s64: _1374; f32: _1375; f64: _1376; f16: _1377
class _1379(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, c: _pred_60, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1380(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, c: _pred_60, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1381(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, c: _pred_60, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1382(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _pred_60, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1383(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _pred_60, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1384(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _pred_60, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1385(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, c: _pred_60, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1386(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, c: _pred_60, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1387(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, c: _pred_60, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1388(Chain): b16: _1379; b32: _1380; b64: _1381; u16: _1382; u32: _1383; u64: _1384; s16: _1382; s32: _1383; s64: _1384; f32: _1385; f64: _1386; f16: _1387
class _1389(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, c: _pred_24, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _1390(Chain): f16: _1389
class _1391(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, c: _pred_24, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _1392(Chain): f16: _1391
class _1393(Chain):
    def __call__(self, a: _f16x2_11, b: _f16x2_11, c: _pred_24, /, *, out: _f16x2_10 | None = ..., when: Guard | None = ...) -> R[L["f16x2"]]: ...
class _1394(Chain): f16x2: _1393
class _1395(Chain): u32: _1350; s32: _1360; f32: _1368; f16: _1378; bf16: _1388; u16: _1390; s16: _1392; f16x2: _1394
class _1396(Chain):
    def __call__(self, a: _bf16_15, b: _bf16_15, c: _pred_60, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1397(Chain):
    def __call__(self, a: _bf16x2_17, b: _bf16x2_17, c: _pred_60, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1398(Chain): b16: _1341; b32: _1342; b64: _1343; u16: _1344; u32: _1333; u64: _1345; s16: _1344; s32: _1333; s64: _1345; f32: _1346; f64: _1347; f16: _1348; bf16: _1396; f16x2: _1349; bf16x2: _1397
class _1399(Chain):
    def __call__(self, a: _bf16_15, b: _bf16_15, c: _pred_60, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1400(Chain):
    def __call__(self, a: _bf16x2_17, b: _bf16x2_17, c: _pred_60, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1401(Chain): b16: _1351; b32: _1352; b64: _1353; u16: _1354; u32: _1336; u64: _1355; s16: _1354; s32: _1336; s64: _1355; f32: _1356; f64: _1357; f16: _1358; bf16: _1399; f16x2: _1359; bf16x2: _1400
class _1402(Chain):
    def __call__(self, a: _bf16_15, b: _bf16_15, c: _pred_60, /, *, out: _bf16_14 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1403(Chain): b16: _1379; b32: _1380; b64: _1381; u16: _1382; u32: _1383; u64: _1384; s16: _1382; s32: _1383; s64: _1384; f32: _1385; f64: _1386; f16: _1387; bf16: _1402
class _1404(Chain):
    def __call__(self, a: _bf16_15, b: _bf16_15, c: _pred_60, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _1405(Chain): f16: _1389; bf16: _1404
class _1406(Chain):
    def __call__(self, a: _bf16_15, b: _bf16_15, c: _pred_60, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _1407(Chain): f16: _1391; bf16: _1406
class _1408(Chain):
    def __call__(self, a: _bf16x2_17, b: _bf16x2_17, c: _pred_60, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1409(Chain): bf16x2: _1408
class _1410(Chain): ftz: _1395; u32: _1398; s32: _1401; f32: _1368; f16: _1378; bf16: _1403; u16: _1405; s16: _1407; f16x2: _1394; bf16x2: _1409
class _1411(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1412(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1413(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1414(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1415(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1416(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1417(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1418(Chain):
    def __call__(self, a: _f16x2_11, b: _f16x2_11, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1419(Chain): b16: _1411; b32: _1412; b64: _1413; u16: _1169; u32: _14; u64: _1414; s16: _1169; s32: _14; s64: _1414; f32: _1415; f64: _1416; f16: _1417; f16x2: _1418
class _1420(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1421(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1422(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1423(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1424(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1425(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1426(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1427(Chain):
    def __call__(self, a: _f16x2_11, b: _f16x2_11, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1428(Chain): b16: _1420; b32: _1421; b64: _1422; u16: _1171; u32: _17; u64: _1423; s16: _1171; s32: _17; s64: _1423; f32: _1424; f64: _1425; f16: _1426; f16x2: _1427
class _1429(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1430(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1431(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1432(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1433(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1434(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1435(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1436(Chain): b16: _1429; b32: _1430; b64: _1431; u16: _1432; u32: _1433; u64: _1434; s16: _1432; s32: _1433; s64: _1434; f32: _27; f64: _1435
class _1437(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1438(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1439(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1440(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1441(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1442(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1443(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1444(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1445(Chain): b16: _1437; b32: _1438; b64: _1439; u16: _1440; u32: _1441; u64: _1442; s16: _1440; s32: _1441; s64: _1442; f32: _1443; f64: _1444; f16: _22
class _1446(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1447(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1448(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1449(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1450(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1451(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1452(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1453(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1454(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1455(Chain): b16: _1446; b32: _1447; b64: _1448; u16: _1449; u32: _1450; u64: _1451; s16: _1449; s32: _1450; s64: _1451; f32: _1452; f64: _1453; f16: _1454
class _1456(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _1457(Chain): f16: _1456
class _1458(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _1459(Chain): f16: _1458
class _1460(Chain): f16x2: _23
class _1461(Chain): u32: _1419; s32: _1428; f32: _1436; f16: _1445; bf16: _1455; u16: _1457; s16: _1459; f16x2: _1460
class _1462(Chain):
    def __call__(self, a: _bf16_15, b: _bf16_15, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1463(Chain):
    def __call__(self, a: _bf16x2_17, b: _bf16x2_17, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1464(Chain): b16: _1411; b32: _1412; b64: _1413; u16: _1169; u32: _14; u64: _1414; s16: _1169; s32: _14; s64: _1414; f32: _1415; f64: _1416; f16: _1417; bf16: _1462; f16x2: _1418; bf16x2: _1463
class _1465(Chain):
    def __call__(self, a: _bf16_15, b: _bf16_15, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1466(Chain):
    def __call__(self, a: _bf16x2_17, b: _bf16x2_17, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1467(Chain): b16: _1420; b32: _1421; b64: _1422; u16: _1171; u32: _17; u64: _1423; s16: _1171; s32: _17; s64: _1423; f32: _1424; f64: _1425; f16: _1426; bf16: _1465; f16x2: _1427; bf16x2: _1466
class _1468(Chain): b16: _1446; b32: _1447; b64: _1448; u16: _1449; u32: _1450; u64: _1451; s16: _1449; s32: _1450; s64: _1451; f32: _1452; f64: _1453; f16: _1454; bf16: _33
class _1469(Chain):
    def __call__(self, a: _bf16_15, b: _bf16_15, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _1470(Chain): f16: _1456; bf16: _1469
class _1471(Chain):
    def __call__(self, a: _bf16_15, b: _bf16_15, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _1472(Chain): f16: _1458; bf16: _1471
class _1473(Chain):
    def __call__(self, a: _bf16x2_17, b: _bf16x2_17, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1474(Chain): bf16x2: _1473
class _1475(Chain): and_: _1410; or_: _1410; xor: _1410; ftz: _1461; u32: _1464; s32: _1467; f32: _1436; f16: _1445; bf16: _1468; u16: _1470; s16: _1472; f16x2: _1460; bf16x2: _1474
class _1476(Chain): b16: _1341; b32: _1342; b64: _1343; u16: _1344; u32: _1333; u64: _1345; s16: _1344; s32: _1333; s64: _1345; f32: _1346; f64: _1347
class _1477(Chain): b16: _1351; b32: _1352; b64: _1353; u16: _1354; u32: _1336; u64: _1355; s16: _1354; s32: _1336; s64: _1355; f32: _1356; f64: _1357
class _1478(Chain): u32: _1476; s32: _1477; f32: _1368; f16: _1378; bf16: _1388
class _1479(Chain): ftz: _1478; u32: _1476; s32: _1477; f32: _1368; f16: _1378; bf16: _1388
class _1480(Chain): b16: _1411; b32: _1412; b64: _1413; u16: _1169; u32: _14; u64: _1414; s16: _1169; s32: _14; s64: _1414; f32: _1415; f64: _1416
class _1481(Chain): b16: _1420; b32: _1421; b64: _1422; u16: _1171; u32: _17; u64: _1423; s16: _1171; s32: _17; s64: _1423; f32: _1424; f64: _1425
class _1482(Chain): u32: _1480; s32: _1481; f32: _1436; f16: _1445; bf16: _1455
class _1483(Chain): and_: _1479; or_: _1479; xor: _1479; ftz: _1482; u32: _1480; s32: _1481; f32: _1436; f16: _1445; bf16: _1455
class _1484(Chain): eq: _1475; ne: _1475; lt: _1475; le: _1475; gt: _1475; ge: _1475; lo: _1483; ls: _1483; hi: _1483; hs: _1483; equ: _1475; neu: _1475; ltu: _1475; leu: _1475; gtu: _1475; geu: _1475; num: _1475; nan: _1475
class _1485(Chain):
    def __call__(self, count: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1486(Chain): u32: _1485; s32: _1485
class _1487(Chain): aligned: _1486
class _1488(Chain): sync: _1487
class _1489(Chain): inc: _1488; dec: _1488
class _1490(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, c: _pred_24, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1491(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, c: _pred_24, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1492(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, c: _pred_24, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1493(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _pred_24, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1494(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _pred_24, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1495(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _pred_24, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1496(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, c: _pred_24, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1497(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, c: _pred_24, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1498(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, c: _pred_24, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1499(Chain):
    def __call__(self, a: _f16x2_11, b: _f16x2_11, c: _pred_24, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1500(Chain): b16: _1490; b32: _1491; b64: _1492; u16: _1493; u32: _1494; u64: _1495; s16: _1493; s32: _1494; s64: _1495; f32: _1496; f64: _1497; f16: _1498; f16x2: _1499
class _1501(Chain):
    def __call__(self, a: _bf16_15, b: _bf16_15, c: _pred_60, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1502(Chain):
    def __call__(self, a: _bf16x2_17, b: _bf16x2_17, c: _pred_60, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1503(Chain): ftz: _1500; b16: _1490; b32: _1491; b64: _1492; u16: _1493; u32: _1494; u64: _1495; s16: _1493; s32: _1494; s64: _1495; f32: _1496; f64: _1497; f16: _1498; bf16: _1501; f16x2: _1499; bf16x2: _1502
class _1504(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1505(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1506(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1507(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1508(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1509(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1510(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1511(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1512(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1513(Chain):
    def __call__(self, a: _f16x2_11, b: _f16x2_11, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1514(Chain): b16: _1504; b32: _1505; b64: _1506; u16: _1507; u32: _1508; u64: _1509; s16: _1507; s32: _1508; s64: _1509; f32: _1510; f64: _1511; f16: _1512; f16x2: _1513
class _1515(Chain):
    def __call__(self, a: _bf16_15, b: _bf16_15, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1516(Chain):
    def __call__(self, a: _bf16x2_17, b: _bf16x2_17, /, *, out: _pred_146 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1517(Chain): and_: _1503; or_: _1503; xor: _1503; ftz: _1514; b16: _1504; b32: _1505; b64: _1506; u16: _1507; u32: _1508; u64: _1509; s16: _1507; s32: _1508; s64: _1509; f32: _1510; f64: _1511; f16: _1512; bf16: _1515; f16x2: _1513; bf16x2: _1516
class _1518(Chain): b16: _1490; b32: _1491; b64: _1492; u16: _1493; u32: _1494; u64: _1495; s16: _1493; s32: _1494; s64: _1495; f32: _1496; f64: _1497
class _1519(Chain): ftz: _1518; b16: _1490; b32: _1491; b64: _1492; u16: _1493; u32: _1494; u64: _1495; s16: _1493; s32: _1494; s64: _1495; f32: _1496; f64: _1497
class _1520(Chain): b16: _1504; b32: _1505; b64: _1506; u16: _1507; u32: _1508; u64: _1509; s16: _1507; s32: _1508; s64: _1509; f32: _1510; f64: _1511
class _1521(Chain): and_: _1519; or_: _1519; xor: _1519; ftz: _1520; b16: _1504; b32: _1505; b64: _1506; u16: _1507; u32: _1508; u64: _1509; s16: _1507; s32: _1508; s64: _1509; f32: _1510; f64: _1511
class _1522(Chain): eq: _1517; ne: _1517; lt: _1517; le: _1517; gt: _1517; ge: _1517; lo: _1521; ls: _1521; hi: _1521; hs: _1521; equ: _1517; neu: _1517; ltu: _1517; leu: _1517; gtu: _1517; geu: _1517; num: _1517; nan: _1517
class _1523(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, amount: _u32_55, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1524(Chain): b32: _1523
class _1525(Chain): clamp: _1524; wrap: _1524
class _1526(Chain): l: _1525; r: _1525
class _1527(Chain):
    def __call__(self, a: _b32_27, lane: _b32_27, bounds: _b32_27, membermask: _u32_55, /, *, out: _b32_147 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1528(Chain): b32: _1527
class _1529(Chain): up: _1528; down: _1528; bfly: _1528; idx: _1528
class _1530(Chain):
    def __call__(self, a: _b32_27, lane: _b32_27, bounds: _b32_27, /, *, out: _b32_147 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1531(Chain): b32: _1530
class _1532(Chain): sync: _1529; up: _1531; down: _1531; bfly: _1531; idx: _1531
class _1533(Chain):
    def __call__(self, a: _b16_26, amount: _u32_55, /, *, out: _b16_25 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1534(Chain):
    def __call__(self, a: _b32_27, amount: _u32_55, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1535(Chain):
    def __call__(self, a: _b64_29, amount: _u32_55, /, *, out: _b64_28 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _1536(Chain): b16: _1533; b32: _1534; b64: _1535
class _1537(Chain):
    def __call__(self, a: _s16_1, amount: _u32_55, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _1538(Chain):
    def __call__(self, a: _s32_3, amount: _u32_55, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1539(Chain):
    def __call__(self, a: _s64_5, amount: _u32_55, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _1540(Chain):
    def __call__(self, a: _s16_1, amount: _u32_55, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _1541(Chain):
    def __call__(self, a: _s32_3, amount: _u32_55, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1542(Chain):
    def __call__(self, a: _s64_5, amount: _u32_55, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _1543(Chain): b16: _1533; b32: _1534; b64: _1535; u16: _1537; u32: _1538; u64: _1539; s16: _1540; s32: _1541; s64: _1542
class _1544(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, c: _s32_3, /, *, out: _b16_25 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1545(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, c: _f32_7, /, *, out: _b16_25 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1546(Chain): s32: _1544; f32: _1545
class _1547(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, c: _s32_3, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1548(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, c: _f32_7, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1549(Chain): s32: _1547; f32: _1548
class _1550(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, c: _s32_3, /, *, out: _b64_28 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _1551(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, c: _f32_7, /, *, out: _b64_28 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _1552(Chain): s32: _1550; f32: _1551
class _1553(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _s32_3, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _1554(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _f32_7, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _1555(Chain): s32: _1553; f32: _1554
class _1556(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _f32_7, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1557(Chain): s32: _805; f32: _1556
class _1558(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _s32_3, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _1559(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _f32_7, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _1560(Chain): s32: _1558; f32: _1559
class _1561(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _s32_3, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _1562(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _f32_7, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _1563(Chain): s32: _1561; f32: _1562
class _1564(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _f32_7, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1565(Chain): s32: _808; f32: _1564
class _1566(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _s32_3, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _1567(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _f32_7, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _1568(Chain): s32: _1566; f32: _1567
class _1569(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, c: _s32_3, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1570(Chain): s32: _1569; f32: _589
class _1571(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, c: _s32_3, /, *, out: _f64_12 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _1572(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, c: _f32_7, /, *, out: _f64_12 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _1573(Chain): s32: _1571; f32: _1572
class _1574(Chain): b16: _1546; b32: _1549; b64: _1552; u16: _1555; u32: _1557; u64: _1560; s16: _1563; s32: _1565; s64: _1568; f32: _1570; f64: _1573
class _1575(Chain): ftz: _1574; b16: _1546; b32: _1549; b64: _1552; u16: _1555; u32: _1557; u64: _1560; s16: _1563; s32: _1565; s64: _1568; f32: _1570; f64: _1573
class _1576(Chain): ftz: _211; f32: _3; f64: _7
class _1577(Chain): approx: _212; rn: _1576; rz: _1576; rm: _1576; rp: _1576
class _1578(Chain):
    def __call__(self, address: _address_32, value: _b8_148, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1579(Chain):
    def __call__(self, address: _address_32, value: _u8_149, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1580(Chain):
    def __call__(self, address: _address_32, value: _b16_150, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1581(Chain):
    def __call__(self, address: _address_32, value: _b32_151, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1582(Chain):
    def __call__(self, address: _address_32, value: _b64_152, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1583(Chain):
    def __call__(self, address: _address_32, value: _u16_153, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1584(Chain):
    def __call__(self, address: _address_32, value: _u32_154, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1585(Chain):
    def __call__(self, address: _address_32, value: _u64_155, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1586(Chain):
    def __call__(self, address: _address_32, value: _f32_156, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1587(Chain):
    def __call__(self, address: _address_32, value: _f64_157, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1588(Chain): b8: _1578; u8: _1579; s8: _1579; b16: _1580; b32: _1581; b64: _1582; u16: _1583; u32: _1584; u64: _1585; s16: _1583; s32: _1584; s64: _1585; f32: _1586; f64: _1587
class _1589(Chain):
    def __call__(self, address: _address_32, value: _b8_158, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1590(Chain):
    def __call__(self, address: _address_32, value: _u8_78, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1591(Chain):
    def __call__(self, address: _address_32, value: _b16_159, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1592(Chain):
    def __call__(self, address: _address_32, value: _b32_88, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1593(Chain):
    def __call__(self, address: _address_32, value: _b64_160, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1594(Chain):
    def __call__(self, address: _address_32, value: _b128_53, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1595(Chain):
    def __call__(self, address: _address_32, value: _u16_79, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1596(Chain):
    def __call__(self, address: _address_32, value: _u32_80, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1597(Chain):
    def __call__(self, address: _address_32, value: _u64_81, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1598(Chain):
    def __call__(self, address: _address_32, value: _f32_75, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1599(Chain):
    def __call__(self, address: _address_32, value: _f64_77, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1600(Chain): v2: _1588; v4: _1588; v8: _1588; b8: _1589; u8: _1590; s8: _1590; b16: _1591; b32: _1592; b64: _1593; b128: _1594; u16: _1595; u32: _1596; u64: _1597; s16: _1595; s32: _1596; s64: _1597; f32: _1598; f64: _1599
class _1601(Chain):
    def __call__(self, address: _address_32, value: _b8_148, /, *, when: Guard | None = ...) -> None: ...
class _1602(Chain):
    def __call__(self, address: _address_32, value: _u8_149, /, *, when: Guard | None = ...) -> None: ...
class _1603(Chain):
    def __call__(self, address: _address_32, value: _b16_150, /, *, when: Guard | None = ...) -> None: ...
class _1604(Chain):
    def __call__(self, address: _address_32, value: _b32_151, /, *, when: Guard | None = ...) -> None: ...
class _1605(Chain):
    def __call__(self, address: _address_32, value: _b64_152, /, *, when: Guard | None = ...) -> None: ...
class _1606(Chain):
    def __call__(self, address: _address_32, value: _u16_153, /, *, when: Guard | None = ...) -> None: ...
class _1607(Chain):
    def __call__(self, address: _address_32, value: _u32_154, /, *, when: Guard | None = ...) -> None: ...
class _1608(Chain):
    def __call__(self, address: _address_32, value: _u64_155, /, *, when: Guard | None = ...) -> None: ...
class _1609(Chain):
    def __call__(self, address: _address_32, value: _f32_156, /, *, when: Guard | None = ...) -> None: ...
class _1610(Chain):
    def __call__(self, address: _address_32, value: _f64_157, /, *, when: Guard | None = ...) -> None: ...
class _1611(Chain): b8: _1601; u8: _1602; s8: _1602; b16: _1603; b32: _1604; b64: _1605; u16: _1606; u32: _1607; u64: _1608; s16: _1606; s32: _1607; s64: _1608; f32: _1609; f64: _1610
class _1612(Chain):
    def __call__(self, address: _address_32, value: _b8_158, /, *, when: Guard | None = ...) -> None: ...
class _1613(Chain):
    def __call__(self, address: _address_32, value: _u8_78, /, *, when: Guard | None = ...) -> None: ...
class _1614(Chain):
    def __call__(self, address: _address_32, value: _b16_159, /, *, when: Guard | None = ...) -> None: ...
class _1615(Chain):
    def __call__(self, address: _address_32, value: _b32_88, /, *, when: Guard | None = ...) -> None: ...
class _1616(Chain):
    def __call__(self, address: _address_32, value: _b64_160, /, *, when: Guard | None = ...) -> None: ...
class _1617(Chain):
    def __call__(self, address: _address_32, value: _b128_53, /, *, when: Guard | None = ...) -> None: ...
class _1618(Chain):
    def __call__(self, address: _address_32, value: _u16_79, /, *, when: Guard | None = ...) -> None: ...
class _1619(Chain):
    def __call__(self, address: _address_32, value: _u32_80, /, *, when: Guard | None = ...) -> None: ...
class _1620(Chain):
    def __call__(self, address: _address_32, value: _u64_81, /, *, when: Guard | None = ...) -> None: ...
class _1621(Chain):
    def __call__(self, address: _address_32, value: _f32_75, /, *, when: Guard | None = ...) -> None: ...
class _1622(Chain):
    def __call__(self, address: _address_32, value: _f64_77, /, *, when: Guard | None = ...) -> None: ...
class _1623(Chain): L2__cache_hint: _1600; v2: _1611; v4: _1611; v8: _1611; b8: _1612; u8: _1613; s8: _1613; b16: _1614; b32: _1615; b64: _1616; b128: _1617; u16: _1618; u32: _1619; u64: _1620; s16: _1618; s32: _1619; s64: _1620; f32: _1621; f64: _1622
class _1624(Chain): L2__evict_normal: _1623; L2__evict_first: _1623; L2__evict_last: _1623; L2__cache_hint: _1600; v2: _1611; v4: _1611; v8: _1611; b8: _1612; u8: _1613; s8: _1613; b16: _1614; b32: _1615; b64: _1616; b128: _1617; u16: _1618; u32: _1619; u64: _1620; s16: _1618; s32: _1619; s64: _1620; f32: _1621; f64: _1622
class _1625(Chain): L1__evict_normal: _1624; L1__evict_unchanged: _1624; L1__evict_first: _1624; L1__evict_last: _1624; L1__no_allocate: _1624; L2__evict_normal: _1623; L2__evict_first: _1623; L2__evict_last: _1623; L2__cache_hint: _1600; v2: _1611; v4: _1611; v8: _1611; b8: _1612; u8: _1613; s8: _1613; b16: _1614; b32: _1615; b64: _1616; b128: _1617; u16: _1618; u32: _1619; u64: _1620; s16: _1618; s32: _1619; s64: _1620; f32: _1621; f64: _1622
class _1626(Chain): wb: _1625; cg: _1625; cs: _1625; wt: _1625; L1__evict_normal: _1624; L1__evict_unchanged: _1624; L1__evict_first: _1624; L1__evict_last: _1624; L1__no_allocate: _1624; L2__evict_normal: _1623; L2__evict_first: _1623; L2__evict_last: _1623; L2__cache_hint: _1600; v2: _1611; v4: _1611; v8: _1611; b8: _1612; u8: _1613; s8: _1613; b16: _1614; b32: _1615; b64: _1616; b128: _1617; u16: _1618; u32: _1619; u64: _1620; s16: _1618; s32: _1619; s64: _1620; f32: _1621; f64: _1622
class _1627(Chain): global_: _1626; local: _1626; shared: _1626; shared__cta: _1626; shared__cluster: _1626; param: _1626; param__func: _1626; wb: _1625; cg: _1625; cs: _1625; wt: _1625; L1__evict_normal: _1624; L1__evict_unchanged: _1624; L1__evict_first: _1624; L1__evict_last: _1624; L1__no_allocate: _1624; L2__evict_normal: _1623; L2__evict_first: _1623; L2__evict_last: _1623; L2__cache_hint: _1600; v2: _1611; v4: _1611; v8: _1611; b8: _1612; u8: _1613; s8: _1613; b16: _1614; b32: _1615; b64: _1616; b128: _1617; u16: _1618; u32: _1619; u64: _1620; s16: _1618; s32: _1619; s64: _1620; f32: _1621; f64: _1622
class _1628(Chain): cta: _1627; cluster: _1627; gpu: _1627; sys: _1627; global_: _1626; local: _1626; shared: _1626; shared__cta: _1626; shared__cluster: _1626; param: _1626; param__func: _1626; wb: _1625; cg: _1625; cs: _1625; wt: _1625; L1__evict_normal: _1624; L1__evict_unchanged: _1624; L1__evict_first: _1624; L1__evict_last: _1624; L1__no_allocate: _1624; L2__evict_normal: _1623; L2__evict_first: _1623; L2__evict_last: _1623; L2__cache_hint: _1600; v2: _1611; v4: _1611; v8: _1611; b8: _1612; u8: _1613; s8: _1613; b16: _1614; b32: _1615; b64: _1616; b128: _1617; u16: _1618; u32: _1619; u64: _1620; s16: _1618; s32: _1619; s64: _1620; f32: _1621; f64: _1622
class _1629(Chain): weak: _1628; volatile: _1628; relaxed: _1628; release: _1628; cta: _1627; cluster: _1627; gpu: _1627; sys: _1627; global_: _1626; local: _1626; shared: _1626; shared__cta: _1626; shared__cluster: _1626; param: _1626; param__func: _1626; wb: _1625; cg: _1625; cs: _1625; wt: _1625; L1__evict_normal: _1624; L1__evict_unchanged: _1624; L1__evict_first: _1624; L1__evict_last: _1624; L1__no_allocate: _1624; L2__evict_normal: _1623; L2__evict_first: _1623; L2__evict_last: _1623; L2__cache_hint: _1600; v2: _1611; v4: _1611; v8: _1611; b8: _1612; u8: _1613; s8: _1613; b16: _1614; b32: _1615; b64: _1616; b128: _1617; u16: _1618; u32: _1619; u64: _1620; s16: _1618; s32: _1619; s64: _1620; f32: _1621; f64: _1622
class _1630(Chain):
    def __call__(self, address: _address_58, value: _b32_161, mbarrier: _address_58, /, *, when: Guard | None = ...) -> None: ...
class _1631(Chain):
    def __call__(self, address: _address_58, value: _u32_162, mbarrier: _address_58, /, *, when: Guard | None = ...) -> None: ...
class _1632(Chain):
    def __call__(self, address: _address_58, value: _f32_39, mbarrier: _address_58, /, *, when: Guard | None = ...) -> None: ...
class _1633(Chain):
    def __call__(self, address: _address_58, value: _b64_163, mbarrier: _address_58, /, *, when: Guard | None = ...) -> None: ...
class _1634(Chain):
    def __call__(self, address: _address_58, value: _u64_164, mbarrier: _address_58, /, *, when: Guard | None = ...) -> None: ...
class _1635(Chain):
    def __call__(self, address: _address_58, value: _f64_111, mbarrier: _address_58, /, *, when: Guard | None = ...) -> None: ...
class _1636(Chain): b32: _1630; u32: _1631; s32: _1631; f32: _1632; b64: _1633; u64: _1634; s64: _1634; f64: _1635
class _1637(Chain): b32: _1630; u32: _1631; s32: _1631; f32: _1632
class _1638(Chain):
    def __call__(self, address: _address_58, value: _b32_27, mbarrier: _address_58, /, *, when: Guard | None = ...) -> None: ...
class _1639(Chain):
    def __call__(self, address: _address_58, value: _s32_3, mbarrier: _address_58, /, *, when: Guard | None = ...) -> None: ...
class _1640(Chain):
    def __call__(self, address: _address_58, value: _f32_7, mbarrier: _address_58, /, *, when: Guard | None = ...) -> None: ...
class _1641(Chain):
    def __call__(self, address: _address_58, value: _b64_29, mbarrier: _address_58, /, *, when: Guard | None = ...) -> None: ...
class _1642(Chain):
    def __call__(self, address: _address_58, value: _s64_5, mbarrier: _address_58, /, *, when: Guard | None = ...) -> None: ...
class _1643(Chain):
    def __call__(self, address: _address_58, value: _f64_13, mbarrier: _address_58, /, *, when: Guard | None = ...) -> None: ...
class _1644(Chain): v2: _1636; v4: _1637; b32: _1638; u32: _1639; s32: _1639; f32: _1640; b64: _1641; u64: _1642; s64: _1642; f64: _1643
class _1645(Chain): mbarrier__complete_tx__bytes: _1644
class _1646(Chain): shared: _1645; shared__cta: _1645; shared__cluster: _1645; mbarrier__complete_tx__bytes: _1644
class _1647(Chain):
    def __call__(self, address: _address_58, value: _u8_82, /, *, when: Guard | None = ...) -> None: ...
class _1648(Chain):
    def __call__(self, address: _address_58, value: _b16_26, /, *, when: Guard | None = ...) -> None: ...
class _1649(Chain):
    def __call__(self, address: _address_58, value: _b32_27, /, *, when: Guard | None = ...) -> None: ...
class _1650(Chain):
    def __call__(self, address: _address_58, value: _b64_29, /, *, when: Guard | None = ...) -> None: ...
class _1651(Chain):
    def __call__(self, address: _address_58, value: _s16_1, /, *, when: Guard | None = ...) -> None: ...
class _1652(Chain):
    def __call__(self, address: _address_58, value: _s32_3, /, *, when: Guard | None = ...) -> None: ...
class _1653(Chain):
    def __call__(self, address: _address_58, value: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1654(Chain):
    def __call__(self, address: _address_58, value: _f32_7, /, *, when: Guard | None = ...) -> None: ...
class _1655(Chain):
    def __call__(self, address: _address_58, value: _f64_13, /, *, when: Guard | None = ...) -> None: ...
class _1656(Chain): b8: _1647; u8: _1647; s8: _1647; b16: _1648; b32: _1649; b64: _1650; u16: _1651; u32: _1652; u64: _1653; s16: _1651; s32: _1652; s64: _1653; f32: _1654; f64: _1655
class _1657(Chain): global_: _1656; b8: _1647; u8: _1647; s8: _1647; b16: _1648; b32: _1649; b64: _1650; u16: _1651; u32: _1652; u64: _1653; s16: _1651; s32: _1652; s64: _1653; f32: _1654; f64: _1655
class _1658(Chain): cluster: _1646; shared: _1645; shared__cta: _1645; shared__cluster: _1645; mbarrier__complete_tx__bytes: _1644; gpu: _1657; sys: _1657; global_: _1656; b8: _1647; u8: _1647; s8: _1647; b16: _1648; b32: _1649; b64: _1650; u16: _1651; u32: _1652; u64: _1653; s16: _1651; s32: _1652; s64: _1653; f32: _1654; f64: _1655
class _1659(Chain): gpu: _1657; sys: _1657; global_: _1656; b8: _1647; u8: _1647; s8: _1647; b16: _1648; b32: _1649; b64: _1650; u16: _1651; u32: _1652; u64: _1653; s16: _1651; s32: _1652; s64: _1653; f32: _1654; f64: _1655
class _1660(Chain): weak: _1659; release: _1659; gpu: _1657; sys: _1657; global_: _1656; b8: _1647; u8: _1647; s8: _1647; b16: _1648; b32: _1649; b64: _1650; u16: _1651; u32: _1652; u64: _1653; s16: _1651; s32: _1652; s64: _1653; f32: _1654; f64: _1655
class _1661(Chain): weak: _1658; cluster: _1646; shared: _1645; shared__cta: _1645; shared__cluster: _1645; mbarrier__complete_tx__bytes: _1644; mmio: _1660; release: _1659; gpu: _1657; sys: _1657; global_: _1656; b8: _1647; u8: _1647; s8: _1647; b16: _1648; b32: _1649; b64: _1650; u16: _1651; u32: _1652; u64: _1653; s16: _1651; s32: _1652; s64: _1653; f32: _1654; f64: _1655
class _1662(Chain):
    def __call__(self, address: _address_58, size: _u64_165, value: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1663(Chain):
    shared__cta: _1662
    def __call__(self, address: _address_58, size: _u64_165, value: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1664(Chain):
    weak: _1663; shared__cta: _1662
    def __call__(self, address: _address_58, size: _u64_165, value: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1665(Chain): mmio: _1629; weak: _1628; volatile: _1628; relaxed: _1628; release: _1628; cta: _1627; cluster: _1627; gpu: _1627; sys: _1627; global_: _1626; local: _1626; shared: _1626; shared__cta: _1626; shared__cluster: _1626; param: _1626; param__func: _1626; wb: _1625; cg: _1625; cs: _1625; wt: _1625; L1__evict_normal: _1624; L1__evict_unchanged: _1624; L1__evict_first: _1624; L1__evict_last: _1624; L1__no_allocate: _1624; L2__evict_normal: _1623; L2__evict_first: _1623; L2__evict_last: _1623; L2__cache_hint: _1600; v2: _1611; v4: _1611; v8: _1611; b8: _1612; u8: _1613; s8: _1613; b16: _1614; b32: _1615; b64: _1616; b128: _1617; u16: _1618; u32: _1619; u64: _1620; s16: _1618; s32: _1619; s64: _1620; f32: _1621; f64: _1622; async_: _1661; bulk: _1664
class _1666(Chain):
    def __call__(self, a: _u32_166, /, *, when: Guard | None = ...) -> None: ...
class _1667(Chain):
    def __call__(self, a: _u64_167, /, *, when: Guard | None = ...) -> None: ...
class _1668(Chain): u32: _1666; u64: _1667
class _1669(Chain):
    def __call__(self, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1670(Chain):
    def __call__(self, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _1671(Chain): u32: _1669; u64: _1670
class _1672(Chain):
    def __call__(self, address: _address_61, a: _b32_112, /, *, when: Guard | None = ...) -> None: ...
class _1673(Chain): b16: _1672
class _1674(Chain):
    def __call__(self, address: _address_58, a: _b32_112, /, *, when: Guard | None = ...) -> None: ...
class _1675(Chain): shared: _1673; shared__cta: _1673; b16: _1674
class _1676(Chain): trans: _1675; shared: _1673; shared__cta: _1673; b16: _1674
class _1677(Chain): x1: _1676; x2: _1676; x4: _1676
class _1678(Chain): b8: _1672
class _1679(Chain): shared: _1678; shared__cta: _1678; b8: _1674
class _1680(Chain): trans: _1679
class _1681(Chain): x1: _1680; x2: _1680; x4: _1680
class _1682(Chain): m8n8: _1677; m16n8: _1681
class _1683(Chain): aligned: _1682
class _1684(Chain): sync: _1683
class _1685(Chain): sat: _24; u16: _13; u32: _14; u64: _15; s16: _16; s32: _17; s64: _18; cc: _26; rn: _35; rz: _39; rm: _39; rp: _39; ftz: _30; f32: _21; f64: _32; f16: _22; f16x2: _23; bf16: _33; bf16x2: _34; f32x2: _29
class _1686(Chain):
    def __call__(self, image: Coordinates, /, *, out: _b8_93 | None = ..., when: Guard | None = ...) -> tuple[R[L["b8"]], R[L["b8"]]]: ...
class _1687(Chain): trap: _1686; clamp: _1686; zero: _1686
class _1688(Chain):
    def __call__(self, image: Coordinates, /, *, out: _b16_95 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]]]: ...
class _1689(Chain): trap: _1688; clamp: _1688; zero: _1688
class _1690(Chain):
    def __call__(self, image: Coordinates, /, *, out: _b32_96 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _1691(Chain): trap: _1690; clamp: _1690; zero: _1690
class _1692(Chain):
    def __call__(self, image: Coordinates, /, *, out: _b64_97 | None = ..., when: Guard | None = ...) -> tuple[R[L["b64"]], R[L["b64"]]]: ...
class _1693(Chain): trap: _1692; clamp: _1692; zero: _1692
class _1694(Chain): b8: _1687; b16: _1689; b32: _1691; b64: _1693
class _1695(Chain):
    def __call__(self, image: Coordinates, /, *, out: _b8_93 | None = ..., when: Guard | None = ...) -> tuple[R[L["b8"]], R[L["b8"]], R[L["b8"]], R[L["b8"]]]: ...
class _1696(Chain): trap: _1695; clamp: _1695; zero: _1695
class _1697(Chain):
    def __call__(self, image: Coordinates, /, *, out: _b16_95 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]], R[L["b16"]], R[L["b16"]]]: ...
class _1698(Chain): trap: _1697; clamp: _1697; zero: _1697
class _1699(Chain):
    def __call__(self, image: Coordinates, /, *, out: _b32_96 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _1700(Chain): trap: _1699; clamp: _1699; zero: _1699
class _1701(Chain): b8: _1696; b16: _1698; b32: _1700
class _1702(Chain):
    def __call__(self, image: Coordinates, /, *, out: _b8_103 | None = ..., when: Guard | None = ...) -> R[L["b8"]]: ...
class _1703(Chain): trap: _1702; clamp: _1702; zero: _1702
class _1704(Chain):
    def __call__(self, image: Coordinates, /, *, out: _b16_104 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1705(Chain): trap: _1704; clamp: _1704; zero: _1704
class _1706(Chain):
    def __call__(self, image: Coordinates, /, *, out: _b32_105 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1707(Chain): trap: _1706; clamp: _1706; zero: _1706
class _1708(Chain):
    def __call__(self, image: Coordinates, /, *, out: _b64_106 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _1709(Chain): trap: _1708; clamp: _1708; zero: _1708
class _1710(Chain): v2: _1694; v4: _1701; b8: _1703; b16: _1705; b32: _1707; b64: _1709
class _1711(Chain): ca: _1710; cg: _1710; cs: _1710; cv: _1710; v2: _1694; v4: _1701; b8: _1703; b16: _1705; b32: _1707; b64: _1709
class _1712(Chain): _1d: _1711; _2d: _1711; _3d: _1711; a1d: _1711; a2d: _1711
class _1713(Chain): b: _1712
class _1714(Chain):
    def __call__(self, surface: _address_168, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1715(Chain): b32: _1714
class _1716(Chain): width: _1715; height: _1715; depth: _1715; channel_data_type: _1715; channel_order: _1715; array_size: _1715; memory_layout: _1715
class _1717(Chain):
    def __call__(self, image: Coordinates, value: _u32_80, /, *, when: Guard | None = ...) -> None: ...
class _1718(Chain): trap: _1717; clamp: _1717; zero: _1717
class _1719(Chain):
    def __call__(self, image: Coordinates, value: _u64_81, /, *, when: Guard | None = ...) -> None: ...
class _1720(Chain): trap: _1719; clamp: _1719; zero: _1719
class _1721(Chain): u32: _1718; u64: _1720; s32: _1718
class _1722(Chain): _1d: _1721; _2d: _1721; _3d: _1721
class _1723(Chain): u32: _1718; u64: _1720; s32: _1718; s64: _1720
class _1724(Chain): _1d: _1723; _2d: _1723; _3d: _1723
class _1725(Chain):
    def __call__(self, image: Coordinates, value: _b32_88, /, *, when: Guard | None = ...) -> None: ...
class _1726(Chain): trap: _1725; clamp: _1725; zero: _1725
class _1727(Chain): b32: _1726
class _1728(Chain): _1d: _1727; _2d: _1727; _3d: _1727
class _1729(Chain): add: _1722; min: _1724; max: _1724; and_: _1728; or_: _1728
class _1730(Chain):
    def __call__(self, image: Coordinates, value: _b64_160, /, *, when: Guard | None = ...) -> None: ...
class _1731(Chain): trap: _1730; clamp: _1730; zero: _1730
class _1732(Chain): b32: _1726; b64: _1731
class _1733(Chain): _1d: _1732; _2d: _1732; _3d: _1732
class _1734(Chain): add: _1728; min: _1733; max: _1733; and_: _1728; or_: _1728
class _1735(Chain): b: _1729; p: _1734
class _1736(Chain):
    def __call__(self, image: Coordinates, value: _b8_148, /, *, when: Guard | None = ...) -> None: ...
class _1737(Chain): trap: _1736; clamp: _1736; zero: _1736
class _1738(Chain):
    def __call__(self, image: Coordinates, value: _b16_150, /, *, when: Guard | None = ...) -> None: ...
class _1739(Chain): trap: _1738; clamp: _1738; zero: _1738
class _1740(Chain):
    def __call__(self, image: Coordinates, value: _b32_151, /, *, when: Guard | None = ...) -> None: ...
class _1741(Chain): trap: _1740; clamp: _1740; zero: _1740
class _1742(Chain):
    def __call__(self, image: Coordinates, value: _b64_152, /, *, when: Guard | None = ...) -> None: ...
class _1743(Chain): trap: _1742; clamp: _1742; zero: _1742
class _1744(Chain): b8: _1737; b16: _1739; b32: _1741; b64: _1743
class _1745(Chain): b8: _1737; b16: _1739; b32: _1741
class _1746(Chain):
    def __call__(self, image: Coordinates, value: _b8_158, /, *, when: Guard | None = ...) -> None: ...
class _1747(Chain): trap: _1746; clamp: _1746; zero: _1746
class _1748(Chain):
    def __call__(self, image: Coordinates, value: _b16_159, /, *, when: Guard | None = ...) -> None: ...
class _1749(Chain): trap: _1748; clamp: _1748; zero: _1748
class _1750(Chain): v2: _1744; v4: _1745; b8: _1747; b16: _1749; b32: _1726; b64: _1731
class _1751(Chain): wb: _1750; cg: _1750; cs: _1750; wt: _1750; v2: _1744; v4: _1745; b8: _1747; b16: _1749; b32: _1726; b64: _1731
class _1752(Chain): _1d: _1751; _2d: _1751; _3d: _1751; a1d: _1751; a2d: _1751
class _1753(Chain): b32: _1741
class _1754(Chain): v2: _1753; v4: _1753; b32: _1726
class _1755(Chain): wb: _1754; cg: _1754; cs: _1754; wt: _1754; v2: _1753; v4: _1753; b32: _1726
class _1756(Chain): _1d: _1755; _2d: _1755; _3d: _1755; a1d: _1755; a2d: _1755
class _1757(Chain): b: _1752; p: _1756
class _1758(Chain):
    def __call__(self, a: _s32_3, width: _u32_55, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1759(Chain):
    def __call__(self, a: _s32_3, width: _u32_55, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1760(Chain): u32: _1758; s32: _1759
class _1761(Chain): clamp: _1760; wrap: _1760
class _1762(Chain): f32: _3; f16: _4; f16x2: _5; bf16: _8; bf16x2: _9
class _1763(Chain): approx: _1762
class _1764(Chain):
    def __call__(self, address: _address_58, columns: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _1765(Chain): b32: _1764
class _1766(Chain): shared__cta: _1765; b32: _1764
class _1767(Chain): aligned: _1766
class _1768(Chain): sync: _1767
class _1769(Chain): cta_group__1: _1768; cta_group__2: _1768
class _1770(Chain):
    def __call__(self, address: _u32_55, columns: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _1771(Chain): b32: _1770
class _1772(Chain): aligned: _1771
class _1773(Chain): sync: _1772
class _1774(Chain): cta_group__1: _1773; cta_group__2: _1773
class _1775(Chain): aligned: _156
class _1776(Chain): sync: _1775
class _1777(Chain): cta_group__1: _1776; cta_group__2: _1776
class _1778(Chain):
    def __call__(self, address: _address_169, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]]]: ...
class _1779(Chain): b32: _1778
class _1780(Chain): pack__16b: _1779; b32: _1778
class _1781(Chain):
    def __call__(self, address: _address_169, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _1782(Chain): b32: _1781
class _1783(Chain): pack__16b: _1782; b32: _1781
class _1784(Chain):
    def __call__(self, address: _address_169, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _1785(Chain): b32: _1784
class _1786(Chain): pack__16b: _1785; b32: _1784
class _1787(Chain):
    def __call__(self, address: _address_169, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], ...]: ...
class _1788(Chain): b32: _1787
class _1789(Chain): pack__16b: _1788; b32: _1787
class _1790(Chain): x1: _1780; x2: _1783; x4: _1786; x8: _1789; x16: _1789; x32: _1789; x64: _1789; x128: _1789
class _1791(Chain): x1: _1783; x2: _1786; x4: _1789; x8: _1789; x16: _1789; x32: _1789; x64: _1789
class _1792(Chain): x1: _1786; x2: _1789; x4: _1789; x8: _1789; x16: _1789; x32: _1789
class _1793(Chain):
    def __call__(self, address: _address_169, half_offset: _u32_22, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]]]: ...
class _1794(Chain): b32: _1793
class _1795(Chain): pack__16b: _1794; b32: _1793
class _1796(Chain):
    def __call__(self, address: _address_169, half_offset: _u32_22, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _1797(Chain): b32: _1796
class _1798(Chain): pack__16b: _1797; b32: _1796
class _1799(Chain):
    def __call__(self, address: _address_169, half_offset: _u32_22, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _1800(Chain): b32: _1799
class _1801(Chain): pack__16b: _1800; b32: _1799
class _1802(Chain):
    def __call__(self, address: _address_169, half_offset: _u32_22, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], ...]: ...
class _1803(Chain): b32: _1802
class _1804(Chain): pack__16b: _1803; b32: _1802
class _1805(Chain): x1: _1795; x2: _1798; x4: _1801; x8: _1804; x16: _1804; x32: _1804; x64: _1804; x128: _1804
class _1806(Chain): _16x64b: _1790; _16x128b: _1791; _16x256b: _1792; _32x32b: _1790; _16x32bx2: _1805
class _1807(Chain): aligned: _1806; _16x64b: _1790; _16x128b: _1791; _16x256b: _1792; _32x32b: _1790; _16x32bx2: _1805
class _1808(Chain):
    def __call__(self, reduced: _b32_18, address: _address_169, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _1809(Chain): f32: _1808
class _1810(Chain): NaN: _1809; f32: _1808
class _1811(Chain): abs: _1810; NaN: _1809; f32: _1808; u32: _1808; s32: _1808
class _1812(Chain): min: _1811; max: _1811
class _1813(Chain):
    def __call__(self, reduced: _b32_18, address: _address_169, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _1814(Chain): f32: _1813
class _1815(Chain): NaN: _1814; f32: _1813
class _1816(Chain): abs: _1815; NaN: _1814; f32: _1813; u32: _1813; s32: _1813
class _1817(Chain): min: _1816; max: _1816
class _1818(Chain):
    def __call__(self, reduced: _b32_18, address: _address_169, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], ...]: ...
class _1819(Chain): f32: _1818
class _1820(Chain): NaN: _1819; f32: _1818
class _1821(Chain): abs: _1820; NaN: _1819; f32: _1818; u32: _1818; s32: _1818
class _1822(Chain): min: _1821; max: _1821
class _1823(Chain): x2: _1812; x4: _1817; x8: _1822; x16: _1822; x32: _1822; x64: _1822; x128: _1822
class _1824(Chain):
    def __call__(self, reduced: _b32_18, address: _address_169, half_offset: _u32_22, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _1825(Chain): f32: _1824
class _1826(Chain): NaN: _1825; f32: _1824
class _1827(Chain): abs: _1826; NaN: _1825; f32: _1824; u32: _1824; s32: _1824
class _1828(Chain): min: _1827; max: _1827
class _1829(Chain):
    def __call__(self, reduced: _b32_18, address: _address_169, half_offset: _u32_22, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _1830(Chain): f32: _1829
class _1831(Chain): NaN: _1830; f32: _1829
class _1832(Chain): abs: _1831; NaN: _1830; f32: _1829; u32: _1829; s32: _1829
class _1833(Chain): min: _1832; max: _1832
class _1834(Chain):
    def __call__(self, reduced: _b32_18, address: _address_169, half_offset: _u32_22, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], ...]: ...
class _1835(Chain): f32: _1834
class _1836(Chain): NaN: _1835; f32: _1834
class _1837(Chain): abs: _1836; NaN: _1835; f32: _1834; u32: _1834; s32: _1834
class _1838(Chain): min: _1837; max: _1837
class _1839(Chain): x2: _1828; x4: _1833; x8: _1838; x16: _1838; x32: _1838; x64: _1838; x128: _1838
class _1840(Chain): _32x32b: _1823; _16x32bx2: _1839
class _1841(Chain): aligned: _1840; _32x32b: _1823; _16x32bx2: _1839
class _1842(Chain): sync: _1841
class _1843(Chain): sync: _1807; red: _1842
class _1844(Chain):
    def __call__(self, address: _address_169, a: _b32_112, /, *, when: Guard | None = ...) -> None: ...
class _1845(Chain): b32: _1844
class _1846(Chain): unpack__16b: _1845; b32: _1844
class _1847(Chain): x1: _1846; x2: _1846; x4: _1846; x8: _1846; x16: _1846; x32: _1846; x64: _1846; x128: _1846
class _1848(Chain): x1: _1846; x2: _1846; x4: _1846; x8: _1846; x16: _1846; x32: _1846; x64: _1846
class _1849(Chain): x1: _1846; x2: _1846; x4: _1846; x8: _1846; x16: _1846; x32: _1846
class _1850(Chain):
    def __call__(self, address: _address_169, half_offset: _u32_22, a: _b32_112, /, *, when: Guard | None = ...) -> None: ...
class _1851(Chain): b32: _1850
class _1852(Chain): unpack__16b: _1851; b32: _1850
class _1853(Chain): x1: _1852; x2: _1852; x4: _1852; x8: _1852; x16: _1852; x32: _1852; x64: _1852; x128: _1852
class _1854(Chain): _16x64b: _1847; _16x128b: _1848; _16x256b: _1849; _32x32b: _1847; _16x32bx2: _1853
class _1855(Chain): aligned: _1854; _16x64b: _1847; _16x128b: _1848; _16x256b: _1849; _32x32b: _1847; _16x32bx2: _1853
class _1856(Chain): sync: _1855
class _1857(Chain):
    def __call__(self, address: _address_169, descriptor: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1858(Chain):
    b6x16_p32: _1857; b4x16_p64: _1857
    def __call__(self, address: _address_169, descriptor: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1859(Chain):
    b8x16: _1858; b6x16_p32: _1857; b4x16_p64: _1857
    def __call__(self, address: _address_169, descriptor: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1860(Chain):
    warpx2__02_13: _1859; warpx2__01_23: _1859; warpx4: _1859; b8x16: _1858; b6x16_p32: _1857; b4x16_p64: _1857
    def __call__(self, address: _address_169, descriptor: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1861(Chain): _128x256b: _1860; _4x256b: _1860; _128x128b: _1860; _64x128b: _1860; _32x128b: _1860
class _1862(Chain): cta_group__1: _1861; cta_group__2: _1861
class _1863(Chain):
    def __call__(self, address: _address_169, /, *, when: Guard | None = ...) -> None: ...
class _1864(Chain): down: _1863
class _1865(Chain): cta_group__1: _1864; cta_group__2: _1864
class _1866(Chain):
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1867(Chain):
    collector__a__lastuse: _1866; collector__a__discard: _1866
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1868(Chain):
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
class _1869(Chain):
    ashift: _1867; collector__a__fill: _1868; collector__a__use: _1868; collector__a__lastuse: _1868; collector__a__discard: _1868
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
class _1870(Chain):
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1871(Chain):
    collector__a__lastuse: _1870; collector__a__discard: _1870
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1872(Chain):
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1873(Chain):
    ashift: _1871; collector__a__fill: _1872; collector__a__use: _1872; collector__a__lastuse: _1872; collector__a__discard: _1872
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1874(Chain):
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, scale_a: _address_170, scale_b: _address_170, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, scale_a: _address_170, scale_b: _address_170, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1875(Chain):
    collector__a__fill: _1874; collector__a__use: _1874; collector__a__lastuse: _1874; collector__a__discard: _1874
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, scale_a: _address_170, scale_b: _address_170, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, scale_a: _address_170, scale_b: _address_170, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1876(Chain):
    scale_vec__1X: _1875; block32: _1875; collector__a__fill: _1874; collector__a__use: _1874; collector__a__lastuse: _1874; collector__a__discard: _1874
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, scale_a: _address_170, scale_b: _address_170, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, scale_a: _address_170, scale_b: _address_170, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1877(Chain): block_scale: _1876
class _1878(Chain):
    scale_vec__2X: _1875; block32: _1875; collector__a__fill: _1874; collector__a__use: _1874; collector__a__lastuse: _1874; collector__a__discard: _1874
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, scale_a: _address_170, scale_b: _address_170, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, scale_a: _address_170, scale_b: _address_170, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1879(Chain): block_scale: _1878
class _1880(Chain): scale_vec__2X: _1875; scale_vec__4X: _1875; block16: _1875; block32: _1875
class _1881(Chain): block_scale: _1880
class _1882(Chain): kind__f16: _1869; kind__tf32: _1869; kind__f8f6f4: _1873; kind__i8: _1873; kind__mxf8f6f4: _1877; kind__mxf4: _1879; kind__mxf4nvf4: _1881
class _1883(Chain): cta_group__1: _1882; cta_group__2: _1882
class _1884(Chain):
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1885(Chain):
    collector__a__lastuse: _1884; collector__a__discard: _1884
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1886(Chain):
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
class _1887(Chain):
    ashift: _1885; collector__a__fill: _1886; collector__a__use: _1886; collector__a__lastuse: _1886; collector__a__discard: _1886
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
class _1888(Chain):
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1889(Chain):
    collector__a__lastuse: _1888; collector__a__discard: _1888
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1890(Chain):
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1891(Chain):
    ashift: _1889; collector__a__fill: _1890; collector__a__use: _1890; collector__a__lastuse: _1890; collector__a__discard: _1890
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, disabled_lanes: _b32_112, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1892(Chain):
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_55, scale_a: _address_170, scale_b: _address_170, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, scale_a: _address_170, scale_b: _address_170, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1893(Chain):
    collector__a__fill: _1892; collector__a__use: _1892; collector__a__lastuse: _1892; collector__a__discard: _1892
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_55, scale_a: _address_170, scale_b: _address_170, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, scale_a: _address_170, scale_b: _address_170, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1894(Chain):
    scale_vec__1X: _1893; block32: _1893; collector__a__fill: _1892; collector__a__use: _1892; collector__a__lastuse: _1892; collector__a__discard: _1892
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_55, scale_a: _address_170, scale_b: _address_170, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, scale_a: _address_170, scale_b: _address_170, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1895(Chain): block_scale: _1894
class _1896(Chain):
    scale_vec__2X: _1893; block32: _1893; collector__a__fill: _1892; collector__a__use: _1892; collector__a__lastuse: _1892; collector__a__discard: _1892
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_55, scale_a: _address_170, scale_b: _address_170, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, scale_a: _address_170, scale_b: _address_170, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1897(Chain): block_scale: _1896
class _1898(Chain): scale_vec__2X: _1893; scale_vec__4X: _1893; block16: _1893; block32: _1893
class _1899(Chain): block_scale: _1898
class _1900(Chain): kind__f16: _1887; kind__tf32: _1887; kind__f8f6f4: _1891; kind__i8: _1891; kind__mxf8f6f4: _1895; kind__mxf4: _1897; kind__mxf4nvf4: _1899
class _1901(Chain):
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, zero_columns: _s64_5, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, zero_columns: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1902(Chain):
    collector__b0__fill: _1901; collector__b0__use: _1901; collector__b0__lastuse: _1901; collector__b0__discard: _1901; collector__b1__fill: _1901; collector__b1__use: _1901; collector__b1__lastuse: _1901; collector__b1__discard: _1901; collector__b2__fill: _1901; collector__b2__use: _1901; collector__b2__lastuse: _1901; collector__b2__discard: _1901; collector__b3__fill: _1901; collector__b3__use: _1901; collector__b3__lastuse: _1901; collector__b3__discard: _1901
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, zero_columns: _s64_5, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, metadata: _address_170, descriptor: _u32_55, accumulate: _pred_24, zero_columns: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1903(Chain): kind__f16: _1902; kind__tf32: _1902; kind__f8f6f4: _1902; kind__i8: _1902
class _1904(Chain): cta_group__1: _1903
class _1905(Chain):
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, zero_columns: _s64_5, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, zero_columns: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1906(Chain):
    collector__b0__fill: _1905; collector__b0__use: _1905; collector__b0__lastuse: _1905; collector__b0__discard: _1905; collector__b1__fill: _1905; collector__b1__use: _1905; collector__b1__lastuse: _1905; collector__b1__discard: _1905; collector__b2__fill: _1905; collector__b2__use: _1905; collector__b2__lastuse: _1905; collector__b2__discard: _1905; collector__b3__fill: _1905; collector__b3__use: _1905; collector__b3__lastuse: _1905; collector__b3__discard: _1905
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, zero_columns: _s64_5, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_170, a: _address_170, b_descriptor: _s64_5, descriptor: _u32_55, accumulate: _pred_24, zero_columns: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1907(Chain): kind__f16: _1906; kind__tf32: _1906; kind__f8f6f4: _1906; kind__i8: _1906
class _1908(Chain): sp: _1904; cta_group__1: _1907
class _1909(Chain): sp: _1883; cta_group__1: _1900; cta_group__2: _1900; ws: _1908
class _1910(Chain):
    def __call__(self, mbarrier: _address_58, blocks: _bf16_19, /, *, when: Guard | None = ...) -> None: ...
class _1911(Chain): b64: _1910
class _1912(Chain): multicast__cluster: _1911; b64: _221
class _1913(Chain): shared__cluster: _1912; multicast__cluster: _1911; b64: _221
class _1914(Chain): mbarrier__arrive__one: _1913
class _1915(Chain): cta_group__1: _1914; cta_group__2: _1914
class _1916(Chain): alloc: _1769; dealloc: _1774; relinquish_alloc_permit: _1777; ld: _1843; st: _1856; wait__ld: _1776; wait__st: _1776; fence__before_thread_sync: _156; fence__after_thread_sync: _156; cp: _1862; shift: _1865; mma: _1909; commit: _1915
class _1917(Chain): b64: _1650
class _1918(Chain): b1024: _1917
class _1919(Chain):
    def __call__(self, address: _address_61, value: _b64_29, /, *, when: Guard | None = ...) -> None: ...
class _1920(Chain): b64: _1919
class _1921(Chain): b1024: _1920
class _1922(Chain): global_: _1918; shared__cta: _1921; b1024: _1917
class _1923(Chain):
    def __call__(self, address: _address_58, dimension: _u32_22, value: _b64_29, /, *, when: Guard | None = ...) -> None: ...
class _1924(Chain): b64: _1923
class _1925(Chain): b1024: _1924
class _1926(Chain):
    def __call__(self, address: _address_61, dimension: _u32_22, value: _b64_29, /, *, when: Guard | None = ...) -> None: ...
class _1927(Chain): b64: _1926
class _1928(Chain): b1024: _1927
class _1929(Chain): global_: _1925; shared__cta: _1928; b1024: _1924
class _1930(Chain): b32: _1649
class _1931(Chain): b1024: _1930
class _1932(Chain):
    def __call__(self, address: _address_61, value: _b32_27, /, *, when: Guard | None = ...) -> None: ...
class _1933(Chain): b32: _1932
class _1934(Chain): b1024: _1933
class _1935(Chain): global_: _1931; shared__cta: _1934; b1024: _1930
class _1936(Chain):
    def __call__(self, address: _address_58, dimension: _u32_22, value: _b32_27, /, *, when: Guard | None = ...) -> None: ...
class _1937(Chain): b32: _1936
class _1938(Chain): b1024: _1937
class _1939(Chain):
    def __call__(self, address: _address_61, dimension: _u32_22, value: _b32_27, /, *, when: Guard | None = ...) -> None: ...
class _1940(Chain): b32: _1939
class _1941(Chain): b1024: _1940
class _1942(Chain): global_: _1938; shared__cta: _1941; b1024: _1937
class _1943(Chain):
    def __call__(self, address: _address_58, value: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1944(Chain): b32: _1943
class _1945(Chain): b1024: _1944
class _1946(Chain):
    @overload
    def __call__(self, address: _address_61, value: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, address: _address_58, value: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1947(Chain): b32: _1946
class _1948(Chain): b1024: _1947
class _1949(Chain): global_: _1945; shared__cta: _1948; b1024: _1944
class _1950(Chain):
    def __call__(self, address: _address_61, value: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1951(Chain): b32: _1950
class _1952(Chain): b1024: _1951
class _1953(Chain): global_: _1945; shared__cta: _1952; b1024: _1944
class _1954(Chain): global_address: _1922; global_stride: _1929; rank: _1935; box_dim: _1942; global_dim: _1942; element_stride: _1942; elemtype: _1949; interleave_layout: _1953; swizzle_mode: _1949; swizzle_atomicity: _1953; fill_mode: _1953
class _1955(Chain): tile: _1954
class _1956(Chain):
    def __call__(self, destination: _address_58, source: _address_58, size: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1957(Chain): aligned: _1956
class _1958(Chain): sync: _1957
class _1959(Chain): cta: _1958; cluster: _1958; gpu: _1958; sys: _1958
class _1960(Chain): release: _1959
class _1961(Chain): tensormap__generic: _1960
class _1962(Chain): shared__cta: _1961
class _1963(Chain): global_: _1962
class _1964(Chain): replace: _1955; cp_fenceproxy: _1963
class _1965(Chain):
    def __call__(self, a: _f32_7, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1966(Chain):
    def __call__(self, a: _f64_13, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1967(Chain): f32: _1965; f64: _1966
class _1968(Chain): finite: _1967; infinite: _1967; number: _1967; notanumber: _1967; normal: _1967; subnormal: _1967
class _1969(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_114, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _1970(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_114, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, depth: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_114, depth: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _1971(Chain): s32: _1969; f32: _1970
class _1972(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_114, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _1973(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_114, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, depth: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_114, depth: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _1974(Chain): s32: _1972; f32: _1973
class _1975(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_114, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _1976(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_114, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, depth: _f32_7, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_114, depth: _f32_7, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _1977(Chain): s32: _1975; f32: _1976
class _1978(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_114, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _1979(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_114, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, depth: _f32_7, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_114, depth: _f32_7, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _1980(Chain): s32: _1978; f32: _1979
class _1981(Chain): u32: _1971; s32: _1974; f16: _1977; f32: _1980
class _1982(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_114, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _1983(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_114, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, depth: _f32_7, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_114, depth: _f32_7, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _1984(Chain): s32: _1982; f32: _1983
class _1985(Chain): f16x2: _1984
class _1986(Chain): v4: _1981; v2: _1985
class _1987(Chain): s32: _1969; f32: _1969
class _1988(Chain): s32: _1972; f32: _1972
class _1989(Chain): s32: _1975; f32: _1975
class _1990(Chain): s32: _1978; f32: _1978
class _1991(Chain): u32: _1987; s32: _1988; f16: _1989; f32: _1990
class _1992(Chain): s32: _1982; f32: _1982
class _1993(Chain): f16x2: _1992
class _1994(Chain): v4: _1991; v2: _1993
class _1995(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, depth: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _1996(Chain): f32: _1995
class _1997(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, depth: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _1998(Chain): f32: _1997
class _1999(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, depth: _f32_7, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _2000(Chain): f32: _1999
class _2001(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, depth: _f32_7, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _2002(Chain): f32: _2001
class _2003(Chain): u32: _1996; s32: _1998; f16: _2000; f32: _2002
class _2004(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, depth: _f32_7, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _2005(Chain): f32: _2004
class _2006(Chain): f16x2: _2005
class _2007(Chain): v4: _2003; v2: _2006
class _2008(Chain): s32: _1969
class _2009(Chain): s32: _1972
class _2010(Chain): s32: _1975
class _2011(Chain): s32: _1978
class _2012(Chain): u32: _2008; s32: _2009; f16: _2010; f32: _2011
class _2013(Chain): s32: _1982
class _2014(Chain): f16x2: _2013
class _2015(Chain): v4: _2012; v2: _2014
class _2016(Chain): _1d: _1986; _2d: _1986; _3d: _1994; a1d: _1986; a2d: _1986; cube: _2007; acube: _2007; _2dms: _2015; a2dms: _2015
class _2017(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _s32_3, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _s32_3, offsets: _s32_114, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _2018(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_114, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, depth: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_114, depth: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _2019(Chain): s32: _2017; f32: _2018
class _2020(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _s32_3, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _s32_3, offsets: _s32_114, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _2021(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_114, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, depth: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_114, depth: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _2022(Chain): s32: _2020; f32: _2021
class _2023(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _s32_3, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _s32_3, offsets: _s32_114, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _2024(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_114, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, depth: _f32_7, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_114, depth: _f32_7, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _2025(Chain): s32: _2023; f32: _2024
class _2026(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _s32_3, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _s32_3, offsets: _s32_114, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _2027(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_114, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, depth: _f32_7, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_114, depth: _f32_7, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _2028(Chain): s32: _2026; f32: _2027
class _2029(Chain): u32: _2019; s32: _2022; f16: _2025; f32: _2028
class _2030(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _s32_3, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _s32_3, offsets: _s32_114, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _2031(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_114, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, depth: _f32_7, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_114, depth: _f32_7, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _2032(Chain): s32: _2030; f32: _2031
class _2033(Chain): f16x2: _2032
class _2034(Chain): v4: _2029; v2: _2033
class _2035(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_114, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _2036(Chain): s32: _2017; f32: _2035
class _2037(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_114, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _2038(Chain): s32: _2020; f32: _2037
class _2039(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_114, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _2040(Chain): s32: _2023; f32: _2039
class _2041(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_114, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _2042(Chain): s32: _2026; f32: _2041
class _2043(Chain): u32: _2036; s32: _2038; f16: _2040; f32: _2042
class _2044(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_114, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _2045(Chain): s32: _2030; f32: _2044
class _2046(Chain): f16x2: _2045
class _2047(Chain): v4: _2043; v2: _2046
class _2048(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, depth: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _2049(Chain): f32: _2048
class _2050(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, depth: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _2051(Chain): f32: _2050
class _2052(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, depth: _f32_7, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _2053(Chain): f32: _2052
class _2054(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, depth: _f32_7, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _2055(Chain): f32: _2054
class _2056(Chain): u32: _2049; s32: _2051; f16: _2053; f32: _2055
class _2057(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, depth: _f32_7, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _2058(Chain): f32: _2057
class _2059(Chain): f16x2: _2058
class _2060(Chain): v4: _2056; v2: _2059
class _2061(Chain): _1d: _2034; _2d: _2034; _3d: _2047; a1d: _2034; a2d: _2034; cube: _2060; acube: _2060
class _2062(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, offsets: _s32_114, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _2063(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, offsets: _s32_114, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, depth: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, offsets: _s32_114, depth: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _2064(Chain): s32: _2062; f32: _2063
class _2065(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, offsets: _s32_114, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _2066(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, offsets: _s32_114, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, depth: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, offsets: _s32_114, depth: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _2067(Chain): s32: _2065; f32: _2066
class _2068(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, offsets: _s32_114, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _2069(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, offsets: _s32_114, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, depth: _f32_7, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, offsets: _s32_114, depth: _f32_7, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _2070(Chain): s32: _2068; f32: _2069
class _2071(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, offsets: _s32_114, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _2072(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, offsets: _s32_114, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, depth: _f32_7, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, offsets: _s32_114, depth: _f32_7, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _2073(Chain): s32: _2071; f32: _2072
class _2074(Chain): u32: _2064; s32: _2067; f16: _2070; f32: _2073
class _2075(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, offsets: _s32_114, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _2076(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, offsets: _s32_114, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, depth: _f32_7, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, offsets: _s32_114, depth: _f32_7, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _2077(Chain): s32: _2075; f32: _2076
class _2078(Chain): f16x2: _2077
class _2079(Chain): v4: _2074; v2: _2078
class _2080(Chain): s32: _2062; f32: _2062
class _2081(Chain): s32: _2065; f32: _2065
class _2082(Chain): s32: _2068; f32: _2068
class _2083(Chain): s32: _2071; f32: _2071
class _2084(Chain): u32: _2080; s32: _2081; f16: _2082; f32: _2083
class _2085(Chain): s32: _2075; f32: _2075
class _2086(Chain): f16x2: _2085
class _2087(Chain): v4: _2084; v2: _2086
class _2088(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, depth: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _2089(Chain): f32: _2088
class _2090(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, depth: _f32_7, /, *, out: _u32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _2091(Chain): f32: _2090
class _2092(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, depth: _f32_7, /, *, out: _f16_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _2093(Chain): f32: _2092
class _2094(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, depth: _f32_7, /, *, out: _f32_173 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _2095(Chain): f32: _2094
class _2096(Chain): u32: _2089; s32: _2091; f16: _2093; f32: _2095
class _2097(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_39, dy: _f32_39, depth: _f32_7, /, *, out: _f16x2_174 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _2098(Chain): f32: _2097
class _2099(Chain): f16x2: _2098
class _2100(Chain): v4: _2096; v2: _2099
class _2101(Chain): _1d: _2079; _2d: _2079; _3d: _2087; a1d: _2079; a2d: _2079; cube: _2100; acube: _2100
class _2102(Chain): base: _2016; level: _2061; grad: _2101; _1d: _1986; _2d: _1986; _3d: _1994; a1d: _1986; a2d: _1986; cube: _2007; acube: _2007; _2dms: _2015; a2dms: _2015
class _2103(Chain): f32: _1970
class _2104(Chain): f32: _1973
class _2105(Chain): f32: _1979
class _2106(Chain): u32: _2103; s32: _2104; f32: _2105
class _2107(Chain): v4: _2106
class _2108(Chain): u32: _1996; s32: _1998; f32: _2002
class _2109(Chain): v4: _2108
class _2110(Chain): _2d: _2107; a2d: _2107; cube: _2109; acube: _2109
class _2111(Chain): r: _2110; g: _2110; b: _2110; a: _2110
class _2112(Chain):
    def __call__(self, texture: _address_168, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _2113(Chain): b32: _2112
class _2114(Chain):
    def __call__(self, sampler: _address_168, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _2115(Chain): b32: _2114
class _2116(Chain):
    def __call__(self, texture: _address_168, level: _u32_55, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _2117(Chain): b32: _2116
class _2118(Chain): width: _2117; height: _2117; depth: _2117
class _2119(Chain): width: _2113; height: _2113; depth: _2113; channel_data_type: _2113; channel_order: _2113; array_size: _2113; normalized_coords: _2113; num_mipmap_levels: _2113; num_samples: _2113; filter_mode: _2115; addr_mode_0: _2115; addr_mode_1: _2115; addr_mode_2: _2115; force_unnormalized_coords: _2115; level: _2118
class _2120(Chain):
    add: _805; min: _805; max: _805
    @overload
    def __call__(self, a: _s32_3, b: _s32_3, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
    @overload
    def __call__(self, a: _s32_3, b: _s32_3, c: _s32_3, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _2121(Chain):
    sat: _2120; add: _805; min: _805; max: _805
    @overload
    def __call__(self, a: _s32_3, b: _s32_3, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
    @overload
    def __call__(self, a: _s32_3, b: _s32_3, c: _s32_3, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _2122(Chain): u32: _2121; s32: _2121
class _2123(Chain): u32: _2122; s32: _2122
class _2124(Chain): u32: _2123; s32: _2123
class _2125(Chain):
    def __call__(self, a: _u32_166, b: _u32_166, c: _u32_166, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _2126(Chain):
    add: _2125
    def __call__(self, a: _u32_166, b: _u32_166, c: _u32_166, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _2127(Chain):
    sat: _2126; add: _2125
    def __call__(self, a: _u32_166, b: _u32_166, c: _u32_166, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _2128(Chain): u32: _2127; s32: _2127
class _2129(Chain): u32: _2128; s32: _2128
class _2130(Chain): u32: _2129; s32: _2129
class _2131(Chain):
    def __call__(self, a: _u32_175, b: _u32_175, c: _u32_175, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _2132(Chain):
    shr7: _2131; shr15: _2131
    def __call__(self, a: _u32_175, b: _u32_175, c: _u32_175, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _2133(Chain):
    sat: _2132; shr7: _2131; shr15: _2131
    def __call__(self, a: _u32_175, b: _u32_175, c: _u32_175, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _2134(Chain):
    po: _2133; sat: _2132; shr7: _2131; shr15: _2131
    def __call__(self, a: _u32_175, b: _u32_175, c: _u32_175, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _2135(Chain): u32: _2134; s32: _2134
class _2136(Chain): u32: _2135; s32: _2135
class _2137(Chain): u32: _2136; s32: _2136
class _2138(Chain):
    def __call__(self, a: _pred_24, membermask: _u32_55, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _2139(Chain): pred: _2138
class _2140(Chain):
    def __call__(self, a: _pred_24, membermask: _u32_55, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _2141(Chain): b32: _2140
class _2142(Chain): all: _2139; any: _2139; uni: _2139; ballot: _2141
class _2143(Chain): pred: _1245
class _2144(Chain):
    def __call__(self, a: _pred_24, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _2145(Chain): b32: _2144
class _2146(Chain): sync: _2142; all: _2143; any: _2143; uni: _2143; ballot: _2145
class _2147(Chain):
    add: _564; min: _564; max: _564
    @overload
    def __call__(self, a: _s32_3, b: _s32_3, /, *, out: _u32_56 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
    @overload
    def __call__(self, a: _s32_3, b: _s32_3, c: _u32_55, /, *, out: _u32_56 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _2148(Chain): eq: _2147; ne: _2147; lt: _2147; le: _2147; gt: _2147; ge: _2147
class _2149(Chain): u32: _2148; s32: _2148
class _2150(Chain): u32: _2149; s32: _2149
class _2151(Chain):
    def __call__(self, a: _u32_166, b: _u32_166, c: _u32_176, /, *, out: _u32_56 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _2152(Chain):
    add: _2151
    def __call__(self, a: _u32_166, b: _u32_166, c: _u32_176, /, *, out: _u32_56 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _2153(Chain): eq: _2152; ne: _2152; lt: _2152; le: _2152; gt: _2152; ge: _2152
class _2154(Chain): u32: _2153; s32: _2153
class _2155(Chain): u32: _2154; s32: _2154
class _2156(Chain): clamp: _2120; wrap: _2120
class _2157(Chain): sat: _2156; clamp: _2120; wrap: _2120
class _2158(Chain): u32: _2157
class _2159(Chain): u32: _2158; s32: _2158
class _2160(Chain): u32: _2159; s32: _2159
class _2161(Chain):
    @overload
    def __call__(self, d: _f16x2_46, a_descriptor: _s64_5, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_a: _u32_22, transpose_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a_descriptor: _s64_5, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_a: _u32_22, transpose_b: _u32_22, /, *, out: _f16x2_46, when: Guard | None = ...) -> Any: ...
    @overload
    def __call__(self, d: _f16x2_46, a: _f16x2_47, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a: _f16x2_47, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_b: _u32_22, /, *, out: _f16x2_46, when: Guard | None = ...) -> Any: ...
class _2162(Chain): f16: _2161
class _2163(Chain): f16: _2162
class _2164(Chain):
    @overload
    def __call__(self, d: _f32_38, a_descriptor: _s64_5, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_a: _u32_22, transpose_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a_descriptor: _s64_5, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_a: _u32_22, transpose_b: _u32_22, /, *, out: _f32_38, when: Guard | None = ...) -> Any: ...
    @overload
    def __call__(self, d: _f32_38, a: _f16x2_47, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a: _f16x2_47, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_b: _u32_22, /, *, out: _f32_38, when: Guard | None = ...) -> Any: ...
class _2165(Chain): f16: _2164
class _2166(Chain): bf16: _2164
class _2167(Chain): f16: _2165; bf16: _2166
class _2168(Chain): f16: _2163; f32: _2167
class _2169(Chain):
    @overload
    def __call__(self, d: _f32_38, a_descriptor: _s64_5, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a_descriptor: _s64_5, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, out: _f32_38, when: Guard | None = ...) -> Any: ...
    @overload
    def __call__(self, d: _f32_38, a: _f16x2_47, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a: _f16x2_47, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, out: _f32_38, when: Guard | None = ...) -> Any: ...
class _2170(Chain): tf32: _2169
class _2171(Chain): tf32: _2170
class _2172(Chain): f32: _2171
class _2173(Chain):
    @overload
    def __call__(self, d: _f16x2_46, a_descriptor: _s64_5, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a_descriptor: _s64_5, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, out: _f16x2_46, when: Guard | None = ...) -> Any: ...
    @overload
    def __call__(self, d: _f16x2_46, a: _f16x2_47, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a: _f16x2_47, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, out: _f16x2_46, when: Guard | None = ...) -> Any: ...
class _2174(Chain): e4m3: _2173; e5m2: _2173
class _2175(Chain): e4m3: _2174; e5m2: _2174
class _2176(Chain): e4m3: _2169; e5m2: _2169
class _2177(Chain): e4m3: _2176; e5m2: _2176
class _2178(Chain):
    @overload
    def __call__(self, d: _s32_113, a_descriptor: _s64_5, b_descriptor: _s64_5, scale_d: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a_descriptor: _s64_5, b_descriptor: _s64_5, scale_d: _pred_24, /, *, out: _s32_113, when: Guard | None = ...) -> Any: ...
    @overload
    def __call__(self, d: _s32_113, a: _b32_112, b_descriptor: _s64_5, scale_d: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a: _b32_112, b_descriptor: _s64_5, scale_d: _pred_24, /, *, out: _s32_113, when: Guard | None = ...) -> Any: ...
class _2179(Chain): u8: _2178; s8: _2178
class _2180(Chain): u8: _2179; s8: _2179
class _2181(Chain): s32: _2180
class _2182(Chain): f16: _2175; f32: _2177; satfinite: _2181; s32: _2180
class _2183(Chain): f16: _2175; f32: _2177
class _2184(Chain): popc: _2178
class _2185(Chain): and_: _2184
class _2186(Chain): b1: _2185
class _2187(Chain): b1: _2186
class _2188(Chain): s32: _2187
class _2189(Chain): m64n8k16: _2168; m64n16k16: _2168; m64n24k16: _2168; m64n32k16: _2168; m64n40k16: _2168; m64n48k16: _2168; m64n56k16: _2168; m64n64k16: _2168; m64n72k16: _2168; m64n80k16: _2168; m64n88k16: _2168; m64n96k16: _2168; m64n104k16: _2168; m64n112k16: _2168; m64n120k16: _2168; m64n128k16: _2168; m64n136k16: _2168; m64n144k16: _2168; m64n152k16: _2168; m64n160k16: _2168; m64n168k16: _2168; m64n176k16: _2168; m64n184k16: _2168; m64n192k16: _2168; m64n200k16: _2168; m64n208k16: _2168; m64n216k16: _2168; m64n224k16: _2168; m64n232k16: _2168; m64n240k16: _2168; m64n248k16: _2168; m64n256k16: _2168; m64n8k8: _2172; m64n16k8: _2172; m64n24k8: _2172; m64n32k8: _2172; m64n40k8: _2172; m64n48k8: _2172; m64n56k8: _2172; m64n64k8: _2172; m64n72k8: _2172; m64n80k8: _2172; m64n88k8: _2172; m64n96k8: _2172; m64n104k8: _2172; m64n112k8: _2172; m64n120k8: _2172; m64n128k8: _2172; m64n136k8: _2172; m64n144k8: _2172; m64n152k8: _2172; m64n160k8: _2172; m64n168k8: _2172; m64n176k8: _2172; m64n184k8: _2172; m64n192k8: _2172; m64n200k8: _2172; m64n208k8: _2172; m64n216k8: _2172; m64n224k8: _2172; m64n232k8: _2172; m64n240k8: _2172; m64n248k8: _2172; m64n256k8: _2172; m64n8k32: _2182; m64n16k32: _2182; m64n24k32: _2182; m64n32k32: _2182; m64n40k32: _2183; m64n48k32: _2182; m64n56k32: _2183; m64n64k32: _2182; m64n72k32: _2183; m64n80k32: _2182; m64n88k32: _2183; m64n96k32: _2182; m64n104k32: _2183; m64n112k32: _2182; m64n120k32: _2183; m64n128k32: _2182; m64n136k32: _2183; m64n144k32: _2182; m64n152k32: _2183; m64n160k32: _2182; m64n168k32: _2183; m64n176k32: _2182; m64n184k32: _2183; m64n192k32: _2182; m64n200k32: _2183; m64n208k32: _2182; m64n216k32: _2183; m64n224k32: _2182; m64n232k32: _2183; m64n240k32: _2182; m64n248k32: _2183; m64n256k32: _2182; m64n8k256: _2188; m64n16k256: _2188; m64n24k256: _2188; m64n32k256: _2188; m64n48k256: _2188; m64n64k256: _2188; m64n80k256: _2188; m64n96k256: _2188; m64n112k256: _2188; m64n128k256: _2188; m64n144k256: _2188; m64n160k256: _2188; m64n176k256: _2188; m64n192k256: _2188; m64n208k256: _2188; m64n224k256: _2188; m64n240k256: _2188; m64n256k256: _2188
class _2190(Chain): aligned: _2189; m64n8k16: _2168; m64n16k16: _2168; m64n24k16: _2168; m64n32k16: _2168; m64n40k16: _2168; m64n48k16: _2168; m64n56k16: _2168; m64n64k16: _2168; m64n72k16: _2168; m64n80k16: _2168; m64n88k16: _2168; m64n96k16: _2168; m64n104k16: _2168; m64n112k16: _2168; m64n120k16: _2168; m64n128k16: _2168; m64n136k16: _2168; m64n144k16: _2168; m64n152k16: _2168; m64n160k16: _2168; m64n168k16: _2168; m64n176k16: _2168; m64n184k16: _2168; m64n192k16: _2168; m64n200k16: _2168; m64n208k16: _2168; m64n216k16: _2168; m64n224k16: _2168; m64n232k16: _2168; m64n240k16: _2168; m64n248k16: _2168; m64n256k16: _2168; m64n8k8: _2172; m64n16k8: _2172; m64n24k8: _2172; m64n32k8: _2172; m64n40k8: _2172; m64n48k8: _2172; m64n56k8: _2172; m64n64k8: _2172; m64n72k8: _2172; m64n80k8: _2172; m64n88k8: _2172; m64n96k8: _2172; m64n104k8: _2172; m64n112k8: _2172; m64n120k8: _2172; m64n128k8: _2172; m64n136k8: _2172; m64n144k8: _2172; m64n152k8: _2172; m64n160k8: _2172; m64n168k8: _2172; m64n176k8: _2172; m64n184k8: _2172; m64n192k8: _2172; m64n200k8: _2172; m64n208k8: _2172; m64n216k8: _2172; m64n224k8: _2172; m64n232k8: _2172; m64n240k8: _2172; m64n248k8: _2172; m64n256k8: _2172; m64n8k32: _2182; m64n16k32: _2182; m64n24k32: _2182; m64n32k32: _2182; m64n40k32: _2183; m64n48k32: _2182; m64n56k32: _2183; m64n64k32: _2182; m64n72k32: _2183; m64n80k32: _2182; m64n88k32: _2183; m64n96k32: _2182; m64n104k32: _2183; m64n112k32: _2182; m64n120k32: _2183; m64n128k32: _2182; m64n136k32: _2183; m64n144k32: _2182; m64n152k32: _2183; m64n160k32: _2182; m64n168k32: _2183; m64n176k32: _2182; m64n184k32: _2183; m64n192k32: _2182; m64n200k32: _2183; m64n208k32: _2182; m64n216k32: _2183; m64n224k32: _2182; m64n232k32: _2183; m64n240k32: _2182; m64n248k32: _2183; m64n256k32: _2182; m64n8k256: _2188; m64n16k256: _2188; m64n24k256: _2188; m64n32k256: _2188; m64n48k256: _2188; m64n64k256: _2188; m64n80k256: _2188; m64n96k256: _2188; m64n112k256: _2188; m64n128k256: _2188; m64n144k256: _2188; m64n160k256: _2188; m64n176k256: _2188; m64n192k256: _2188; m64n208k256: _2188; m64n224k256: _2188; m64n240k256: _2188; m64n256k256: _2188
class _2191(Chain):
    @overload
    def __call__(self, d: _f16x2_46, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_a: _u32_22, transpose_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_a: _u32_22, transpose_b: _u32_22, /, *, out: _f16x2_46, when: Guard | None = ...) -> Any: ...
    @overload
    def __call__(self, d: _f16x2_46, a: _f16x2_47, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a: _f16x2_47, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_b: _u32_22, /, *, out: _f16x2_46, when: Guard | None = ...) -> Any: ...
class _2192(Chain): f16: _2191
class _2193(Chain): f16: _2192
class _2194(Chain):
    @overload
    def __call__(self, d: _f32_38, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_a: _u32_22, transpose_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_a: _u32_22, transpose_b: _u32_22, /, *, out: _f32_38, when: Guard | None = ...) -> Any: ...
    @overload
    def __call__(self, d: _f32_38, a: _f16x2_47, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a: _f16x2_47, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_b: _u32_22, /, *, out: _f32_38, when: Guard | None = ...) -> Any: ...
class _2195(Chain): f16: _2194
class _2196(Chain): bf16: _2194
class _2197(Chain): f16: _2195; bf16: _2196
class _2198(Chain): f16: _2193; f32: _2197
class _2199(Chain):
    @overload
    def __call__(self, d: _f32_38, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, out: _f32_38, when: Guard | None = ...) -> Any: ...
    @overload
    def __call__(self, d: _f32_38, a: _f16x2_47, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a: _f16x2_47, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, out: _f32_38, when: Guard | None = ...) -> Any: ...
class _2200(Chain): tf32: _2199
class _2201(Chain): tf32: _2200
class _2202(Chain): f32: _2201
class _2203(Chain):
    @overload
    def __call__(self, d: _f16x2_46, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, out: _f16x2_46, when: Guard | None = ...) -> Any: ...
    @overload
    def __call__(self, d: _f16x2_46, a: _f16x2_47, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a: _f16x2_47, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, out: _f16x2_46, when: Guard | None = ...) -> Any: ...
class _2204(Chain): e4m3: _2203; e5m2: _2203
class _2205(Chain): e4m3: _2204; e5m2: _2204
class _2206(Chain): e4m3: _2199; e5m2: _2199
class _2207(Chain): e4m3: _2206; e5m2: _2206
class _2208(Chain):
    @overload
    def __call__(self, d: _s32_113, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, /, *, out: _s32_113, when: Guard | None = ...) -> Any: ...
    @overload
    def __call__(self, d: _s32_113, a: _b32_112, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a: _b32_112, b_descriptor: _s64_5, metadata: _b32_86, selector: _u32_22, scale_d: _pred_24, /, *, out: _s32_113, when: Guard | None = ...) -> Any: ...
class _2209(Chain): u8: _2208; s8: _2208
class _2210(Chain): u8: _2209; s8: _2209
class _2211(Chain): s32: _2210
class _2212(Chain): f16: _2205; f32: _2207; satfinite: _2211; s32: _2210
class _2213(Chain): f16: _2205; f32: _2207
class _2214(Chain): m64n8k32: _2198; m64n16k32: _2198; m64n24k32: _2198; m64n32k32: _2198; m64n40k32: _2198; m64n48k32: _2198; m64n56k32: _2198; m64n64k32: _2198; m64n72k32: _2198; m64n80k32: _2198; m64n88k32: _2198; m64n96k32: _2198; m64n104k32: _2198; m64n112k32: _2198; m64n120k32: _2198; m64n128k32: _2198; m64n136k32: _2198; m64n144k32: _2198; m64n152k32: _2198; m64n160k32: _2198; m64n168k32: _2198; m64n176k32: _2198; m64n184k32: _2198; m64n192k32: _2198; m64n200k32: _2198; m64n208k32: _2198; m64n216k32: _2198; m64n224k32: _2198; m64n232k32: _2198; m64n240k32: _2198; m64n248k32: _2198; m64n256k32: _2198; m64n8k16: _2202; m64n16k16: _2202; m64n24k16: _2202; m64n32k16: _2202; m64n40k16: _2202; m64n48k16: _2202; m64n56k16: _2202; m64n64k16: _2202; m64n72k16: _2202; m64n80k16: _2202; m64n88k16: _2202; m64n96k16: _2202; m64n104k16: _2202; m64n112k16: _2202; m64n120k16: _2202; m64n128k16: _2202; m64n136k16: _2202; m64n144k16: _2202; m64n152k16: _2202; m64n160k16: _2202; m64n168k16: _2202; m64n176k16: _2202; m64n184k16: _2202; m64n192k16: _2202; m64n200k16: _2202; m64n208k16: _2202; m64n216k16: _2202; m64n224k16: _2202; m64n232k16: _2202; m64n240k16: _2202; m64n248k16: _2202; m64n256k16: _2202; m64n8k64: _2212; m64n16k64: _2212; m64n24k64: _2212; m64n32k64: _2212; m64n40k64: _2213; m64n48k64: _2212; m64n56k64: _2213; m64n64k64: _2212; m64n72k64: _2213; m64n80k64: _2212; m64n88k64: _2213; m64n96k64: _2212; m64n104k64: _2213; m64n112k64: _2212; m64n120k64: _2213; m64n128k64: _2212; m64n136k64: _2213; m64n144k64: _2212; m64n152k64: _2213; m64n160k64: _2212; m64n168k64: _2213; m64n176k64: _2212; m64n184k64: _2213; m64n192k64: _2212; m64n200k64: _2213; m64n208k64: _2212; m64n216k64: _2213; m64n224k64: _2212; m64n232k64: _2213; m64n240k64: _2212; m64n248k64: _2213; m64n256k64: _2212
class _2215(Chain): aligned: _2214; m64n8k32: _2198; m64n16k32: _2198; m64n24k32: _2198; m64n32k32: _2198; m64n40k32: _2198; m64n48k32: _2198; m64n56k32: _2198; m64n64k32: _2198; m64n72k32: _2198; m64n80k32: _2198; m64n88k32: _2198; m64n96k32: _2198; m64n104k32: _2198; m64n112k32: _2198; m64n120k32: _2198; m64n128k32: _2198; m64n136k32: _2198; m64n144k32: _2198; m64n152k32: _2198; m64n160k32: _2198; m64n168k32: _2198; m64n176k32: _2198; m64n184k32: _2198; m64n192k32: _2198; m64n200k32: _2198; m64n208k32: _2198; m64n216k32: _2198; m64n224k32: _2198; m64n232k32: _2198; m64n240k32: _2198; m64n248k32: _2198; m64n256k32: _2198; m64n8k16: _2202; m64n16k16: _2202; m64n24k16: _2202; m64n32k16: _2202; m64n40k16: _2202; m64n48k16: _2202; m64n56k16: _2202; m64n64k16: _2202; m64n72k16: _2202; m64n80k16: _2202; m64n88k16: _2202; m64n96k16: _2202; m64n104k16: _2202; m64n112k16: _2202; m64n120k16: _2202; m64n128k16: _2202; m64n136k16: _2202; m64n144k16: _2202; m64n152k16: _2202; m64n160k16: _2202; m64n168k16: _2202; m64n176k16: _2202; m64n184k16: _2202; m64n192k16: _2202; m64n200k16: _2202; m64n208k16: _2202; m64n216k16: _2202; m64n224k16: _2202; m64n232k16: _2202; m64n240k16: _2202; m64n248k16: _2202; m64n256k16: _2202; m64n8k64: _2212; m64n16k64: _2212; m64n24k64: _2212; m64n32k64: _2212; m64n40k64: _2213; m64n48k64: _2212; m64n56k64: _2213; m64n64k64: _2212; m64n72k64: _2213; m64n80k64: _2212; m64n88k64: _2213; m64n96k64: _2212; m64n104k64: _2213; m64n112k64: _2212; m64n120k64: _2213; m64n128k64: _2212; m64n136k64: _2213; m64n144k64: _2212; m64n152k64: _2213; m64n160k64: _2212; m64n168k64: _2213; m64n176k64: _2212; m64n184k64: _2213; m64n192k64: _2212; m64n200k64: _2213; m64n208k64: _2212; m64n216k64: _2213; m64n224k64: _2212; m64n232k64: _2213; m64n240k64: _2212; m64n248k64: _2213; m64n256k64: _2212
class _2216(Chain): sync: _2215
class _2217(Chain): sync: _2190; sp: _2216
class _2218(Chain): sync: _157
class _2219(Chain):
    aligned: _220
    def __call__(self, pending: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _2220(Chain): sync: _2219
class _2221(Chain): mma_async: _2217; fence: _2218; commit_group: _2218; wait_group: _2220
class _2222(Chain):
    @overload
    def __call__(self, address: _address_58, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], ...]: ...
    @overload
    def __call__(self, address: _address_58, stride: _u32_55, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], ...]: ...
class _2223(Chain):
    @overload
    def __call__(self, address: _address_58, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, address: _address_58, stride: _u32_55, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]]]: ...
class _2224(Chain):
    @overload
    def __call__(self, address: _address_58, /, *, out: _bf16x2_50 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
    @overload
    def __call__(self, address: _address_58, stride: _u32_55, /, *, out: _bf16x2_50 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _2225(Chain): f16: _2222; s8: _2223; u8: _2223; bf16: _2224
class _2226(Chain):
    @overload
    def __call__(self, address: _address_61, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], ...]: ...
    @overload
    def __call__(self, address: _address_61, stride: _u32_55, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], ...]: ...
class _2227(Chain):
    @overload
    def __call__(self, address: _address_61, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, address: _address_61, stride: _u32_55, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]]]: ...
class _2228(Chain):
    @overload
    def __call__(self, address: _address_61, /, *, out: _bf16x2_50 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
    @overload
    def __call__(self, address: _address_61, stride: _u32_55, /, *, out: _bf16x2_50 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _2229(Chain): f16: _2226; s8: _2227; u8: _2227; bf16: _2228
class _2230(Chain): global_: _2225; shared: _2229; shared__cta: _2229; f16: _2222; s8: _2223; u8: _2223; bf16: _2224
class _2231(Chain):
    @overload
    def __call__(self, address: _address_58, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]]]: ...
    @overload
    def __call__(self, address: _address_58, stride: _u32_55, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]]]: ...
class _2232(Chain):
    @overload
    def __call__(self, address: _address_58, /, *, out: _bf16x2_50 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
    @overload
    def __call__(self, address: _address_58, stride: _u32_55, /, *, out: _bf16x2_50 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _2233(Chain): f16: _2222; s8: _2231; u8: _2231; bf16: _2232
class _2234(Chain):
    @overload
    def __call__(self, address: _address_61, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]]]: ...
    @overload
    def __call__(self, address: _address_61, stride: _u32_55, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]]]: ...
class _2235(Chain):
    @overload
    def __call__(self, address: _address_61, /, *, out: _bf16x2_50 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
    @overload
    def __call__(self, address: _address_61, stride: _u32_55, /, *, out: _bf16x2_50 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _2236(Chain): f16: _2226; s8: _2234; u8: _2234; bf16: _2235
class _2237(Chain): global_: _2233; shared: _2236; shared__cta: _2236; f16: _2222; s8: _2231; u8: _2231; bf16: _2232
class _2238(Chain):
    @overload
    def __call__(self, address: _address_58, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, address: _address_58, stride: _u32_55, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _2239(Chain):
    @overload
    def __call__(self, address: _address_58, /, *, out: _bf16x2_50 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], ...]: ...
    @overload
    def __call__(self, address: _address_58, stride: _u32_55, /, *, out: _bf16x2_50 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], ...]: ...
class _2240(Chain): f16: _2222; s8: _2238; u8: _2238; bf16: _2239
class _2241(Chain):
    @overload
    def __call__(self, address: _address_61, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, address: _address_61, stride: _u32_55, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _2242(Chain):
    @overload
    def __call__(self, address: _address_61, /, *, out: _bf16x2_50 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], ...]: ...
    @overload
    def __call__(self, address: _address_61, stride: _u32_55, /, *, out: _bf16x2_50 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], ...]: ...
class _2243(Chain): f16: _2226; s8: _2241; u8: _2241; bf16: _2242
class _2244(Chain): global_: _2240; shared: _2243; shared__cta: _2243; f16: _2222; s8: _2238; u8: _2238; bf16: _2239
class _2245(Chain): tf32: _2224
class _2246(Chain): tf32: _2228
class _2247(Chain): global_: _2245; shared: _2246; shared__cta: _2246; tf32: _2224
class _2248(Chain):
    @overload
    def __call__(self, address: _address_58, /, *, out: _f64_110 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]]]: ...
    @overload
    def __call__(self, address: _address_58, stride: _u32_55, /, *, out: _f64_110 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]]]: ...
class _2249(Chain): f64: _2248
class _2250(Chain):
    @overload
    def __call__(self, address: _address_61, /, *, out: _f64_110 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]]]: ...
    @overload
    def __call__(self, address: _address_61, stride: _u32_55, /, *, out: _f64_110 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]]]: ...
class _2251(Chain): f64: _2250
class _2252(Chain): global_: _2249; shared: _2251; shared__cta: _2251; f64: _2248
class _2253(Chain):
    @overload
    def __call__(self, address: _address_58, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]]]: ...
    @overload
    def __call__(self, address: _address_58, stride: _u32_55, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]]]: ...
class _2254(Chain): s4: _2253; u4: _2253
class _2255(Chain):
    @overload
    def __call__(self, address: _address_61, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]]]: ...
    @overload
    def __call__(self, address: _address_61, stride: _u32_55, /, *, out: _b32_59 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]]]: ...
class _2256(Chain): s4: _2255; u4: _2255
class _2257(Chain): global_: _2254; shared: _2256; shared__cta: _2256; s4: _2253; u4: _2253
class _2258(Chain): b1: _2253
class _2259(Chain): b1: _2255
class _2260(Chain): global_: _2258; shared: _2259; shared__cta: _2259; b1: _2253
class _2261(Chain): m16n16k16: _2230; m8n32k16: _2237; m32n8k16: _2244; m16n16k8: _2247; m8n8k4: _2252; m8n8k32: _2257; m8n8k128: _2260
class _2262(Chain): m16n16k16: _2230; m8n32k16: _2237; m32n8k16: _2244; m16n16k8: _2247; m8n8k4: _2252
class _2263(Chain): row: _2261; col: _2262
class _2264(Chain): aligned: _2263; row: _2261; col: _2262
class _2265(Chain): sync: _2264
class _2266(Chain): m16n16k16: _2230; m8n32k16: _2244; m32n8k16: _2237; m16n16k8: _2247; m8n8k4: _2252
class _2267(Chain): m16n16k16: _2230; m8n32k16: _2244; m32n8k16: _2237; m16n16k8: _2247; m8n8k4: _2252; m8n8k32: _2257; m8n8k128: _2260
class _2268(Chain): row: _2266; col: _2267
class _2269(Chain): aligned: _2268; row: _2266; col: _2267
class _2270(Chain): sync: _2269
class _2271(Chain):
    @overload
    def __call__(self, address: _address_58, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, address: _address_58, stride: _u32_55, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]]]: ...
class _2272(Chain):
    @overload
    def __call__(self, address: _address_58, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], ...]: ...
    @overload
    def __call__(self, address: _address_58, stride: _u32_55, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], ...]: ...
class _2273(Chain):
    @overload
    def __call__(self, address: _address_58, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], ...]: ...
    @overload
    def __call__(self, address: _address_58, stride: _u32_55, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], ...]: ...
class _2274(Chain): f16: _2271; f32: _2272; s32: _2273
class _2275(Chain):
    @overload
    def __call__(self, address: _address_61, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, address: _address_61, stride: _u32_55, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]]]: ...
class _2276(Chain):
    @overload
    def __call__(self, address: _address_61, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], ...]: ...
    @overload
    def __call__(self, address: _address_61, stride: _u32_55, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], ...]: ...
class _2277(Chain):
    @overload
    def __call__(self, address: _address_61, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], ...]: ...
    @overload
    def __call__(self, address: _address_61, stride: _u32_55, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], ...]: ...
class _2278(Chain): f16: _2275; f32: _2276; s32: _2277
class _2279(Chain): global_: _2274; shared: _2278; shared__cta: _2278; f16: _2271; f32: _2272; s32: _2273
class _2280(Chain): f32: _2272
class _2281(Chain): f32: _2276
class _2282(Chain): global_: _2280; shared: _2281; shared__cta: _2281; f32: _2272
class _2283(Chain):
    @overload
    def __call__(self, address: _address_58, /, *, out: _f64_110 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]], R[L["f64"]]]: ...
    @overload
    def __call__(self, address: _address_58, stride: _u32_55, /, *, out: _f64_110 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]], R[L["f64"]]]: ...
class _2284(Chain): f64: _2283
class _2285(Chain):
    @overload
    def __call__(self, address: _address_61, /, *, out: _f64_110 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]], R[L["f64"]]]: ...
    @overload
    def __call__(self, address: _address_61, stride: _u32_55, /, *, out: _f64_110 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]], R[L["f64"]]]: ...
class _2286(Chain): f64: _2285
class _2287(Chain): global_: _2284; shared: _2286; shared__cta: _2286; f64: _2283
class _2288(Chain):
    @overload
    def __call__(self, address: _address_58, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, address: _address_58, stride: _u32_55, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]]]: ...
class _2289(Chain): s32: _2288
class _2290(Chain):
    @overload
    def __call__(self, address: _address_61, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, address: _address_61, stride: _u32_55, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]]]: ...
class _2291(Chain): s32: _2290
class _2292(Chain): global_: _2289; shared: _2291; shared__cta: _2291; s32: _2288
class _2293(Chain): m16n16k16: _2279; m8n32k16: _2279; m32n8k16: _2279; m16n16k8: _2282; m8n8k4: _2287; m8n8k32: _2292; m8n8k128: _2292
class _2294(Chain): row: _2293; col: _2293
class _2295(Chain): aligned: _2294; row: _2293; col: _2293
class _2296(Chain): sync: _2295
class _2297(Chain): a: _2265; b: _2270; c: _2296
class _2298(Chain):
    @overload
    def __call__(self, address: _address_58, c: _f16x2_47, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, address: _address_58, c: _f16x2_47, stride: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _2299(Chain):
    @overload
    def __call__(self, address: _address_58, c: _f32_39, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, address: _address_58, c: _f32_39, stride: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _2300(Chain):
    @overload
    def __call__(self, address: _address_58, c: _s32_114, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, address: _address_58, c: _s32_114, stride: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _2301(Chain): f16: _2298; f32: _2299; s32: _2300
class _2302(Chain):
    @overload
    def __call__(self, address: _address_61, c: _f16x2_47, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, address: _address_61, c: _f16x2_47, stride: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _2303(Chain):
    @overload
    def __call__(self, address: _address_61, c: _f32_39, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, address: _address_61, c: _f32_39, stride: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _2304(Chain):
    @overload
    def __call__(self, address: _address_61, c: _s32_114, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, address: _address_61, c: _s32_114, stride: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _2305(Chain): f16: _2302; f32: _2303; s32: _2304
class _2306(Chain): global_: _2301; shared: _2305; shared__cta: _2305; f16: _2298; f32: _2299; s32: _2300
class _2307(Chain): f32: _2299
class _2308(Chain): f32: _2303
class _2309(Chain): global_: _2307; shared: _2308; shared__cta: _2308; f32: _2299
class _2310(Chain):
    @overload
    def __call__(self, address: _address_58, c: _f64_111, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, address: _address_58, c: _f64_111, stride: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _2311(Chain): f64: _2310
class _2312(Chain):
    @overload
    def __call__(self, address: _address_61, c: _f64_111, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, address: _address_61, c: _f64_111, stride: _u32_55, /, *, when: Guard | None = ...) -> None: ...
class _2313(Chain): f64: _2312
class _2314(Chain): global_: _2311; shared: _2313; shared__cta: _2313; f64: _2310
class _2315(Chain): s32: _2300
class _2316(Chain): s32: _2304
class _2317(Chain): global_: _2315; shared: _2316; shared__cta: _2316; s32: _2300
class _2318(Chain): m16n16k16: _2306; m8n32k16: _2306; m32n8k16: _2306; m16n16k8: _2309; m8n8k4: _2314; m8n8k32: _2317; m8n8k128: _2317
class _2319(Chain): row: _2318; col: _2318
class _2320(Chain): aligned: _2319; row: _2318; col: _2318
class _2321(Chain): sync: _2320
class _2322(Chain): d: _2321
class _2323(Chain):
    satfinite: _951
    def __call__(self, a: _f16x2_47, b: _f16x2_47, c: _f16x2_47, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]]]: ...
class _2324(Chain):
    def __call__(self, a: _f16x2_47, b: _f16x2_47, c: _f32_39, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]]]: ...
class _2325(Chain):
    satfinite: _2324
    def __call__(self, a: _f16x2_47, b: _f16x2_47, c: _f32_39, /, *, out: _f16x2_46 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]]]: ...
class _2326(Chain): f16: _2323; f32: _2325
class _2327(Chain):
    satfinite: _955
    def __call__(self, a: _f16x2_47, b: _f16x2_47, c: _f16x2_47, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], ...]: ...
class _2328(Chain):
    satfinite: _956
    def __call__(self, a: _f16x2_47, b: _f16x2_47, c: _f32_39, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], ...]: ...
class _2329(Chain):
    def __call__(self, a: _bf16x2_51, b: _bf16x2_51, c: _f32_39, /, *, out: _f32_38 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], ...]: ...
class _2330(Chain): f32: _2329
class _2331(Chain): bf16: _2330
class _2332(Chain): f16: _2327; f32: _2328; bf16: _2331
class _2333(Chain):
    def __call__(self, a: _s32_114, b: _s32_114, c: _s32_114, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], ...]: ...
class _2334(Chain):
    satfinite: _2333
    def __call__(self, a: _s32_114, b: _s32_114, c: _s32_114, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], ...]: ...
class _2335(Chain): s32: _2334
class _2336(Chain): s8: _2335
class _2337(Chain): u8: _2335
class _2338(Chain): s8: _2336; u8: _2337
class _2339(Chain): f16: _2326; f32: _2332; s32: _2338
class _2340(Chain): tf32: _2330
class _2341(Chain): tf32: _2340
class _2342(Chain): f32: _2341
class _2343(Chain): rn: _965; rz: _965; rm: _965; rp: _965; f64: _964
class _2344(Chain): m16n16k16: _2339; m8n32k16: _2339; m32n8k16: _2339; m16n16k8: _2342; m8n8k4: _2343
class _2345(Chain):
    def __call__(self, a: _s32_114, b: _s32_114, c: _s32_114, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]]]: ...
class _2346(Chain):
    satfinite: _2345
    def __call__(self, a: _s32_114, b: _s32_114, c: _s32_114, /, *, out: _s32_113 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]]]: ...
class _2347(Chain): s32: _2346
class _2348(Chain): s4: _2347
class _2349(Chain): u4: _2347
class _2350(Chain): s4: _2348; u4: _2349
class _2351(Chain): s32: _2350
class _2352(Chain): s32: _2345
class _2353(Chain): b1: _2352
class _2354(Chain): b1: _2353
class _2355(Chain): s32: _2354
class _2356(Chain): popc: _2355
class _2357(Chain): xor: _2356; and_: _2356
class _2358(Chain): m16n16k16: _2339; m8n32k16: _2339; m32n8k16: _2339; m16n16k8: _2342; m8n8k4: _2343; m8n8k32: _2351; m8n8k128: _2357
class _2359(Chain): row: _2344; col: _2358
class _2360(Chain): row: _2344; col: _2344
class _2361(Chain): row: _2359; col: _2360
class _2362(Chain): aligned: _2361; row: _2359; col: _2360
class _2363(Chain): sync: _2362
class _2364(Chain): load: _2297; store: _2322; mma: _2363

class Opcodes(Chains):
    abs: _10
    activemask: _12
    add: _40
    addc: _43
    alloca: _46
    and_: _51
    applypriority: _54
    atom: _138
    bar: _149
    barrier: _161
    bfe: _166
    bfi: _169
    bfind: _173
    bmsk: _176
    bra: _178
    brev: _181
    brkpt: _156
    brx: _184
    call: _186
    clusterlaunchcontrol: _204
    clz: _207
    cnot: _209
    copysign: _210
    cos: _213
    cp: _329
    createpolicy: _342
    cvt: _551
    cvta: _557
    discard: _560
    div: _563
    dp2a: _569
    dp4a: _568
    elect: _571
    ex2: _574
    exit: _156
    fence: _588
    fma: _614
    fns: _616
    getctarank: _620
    griddepcontrol: _621
    isspacep: _623
    istypep: _625
    ld: _757
    ldmatrix: _796
    ldu: _799
    lg2: _213
    lop3: _803
    mad: _820
    mad24: _823
    madc: _826
    mapa: _832
    match: _841
    max: _852
    mbarrier: _912
    membar: _914
    min: _852
    mma: _1128
    mov: _1162
    movmatrix: _1168
    mul: _1176
    mul24: _1178
    multimem: _1242
    nanosleep: _1244
    neg: _10
    not_: _1246
    or_: _51
    pmevent: _1248
    popc: _207
    prefetch: _1254
    prefetchu: _1255
    prmt: _1258
    rcp: _1262
    red: _1315
    redux: _1326
    rem: _41
    ret: _1327
    rsqrt: _1328
    sad: _810
    selp: _1340
    set: _1484
    setmaxnreg: _1489
    setp: _1522
    shf: _1526
    shfl: _1532
    shl: _1536
    shr: _1543
    sin: _213
    slct: _1575
    sqrt: _1577
    st: _1665
    stackrestore: _1668
    stacksave: _1671
    stmatrix: _1684
    sub: _1685
    subc: _43
    suld: _1713
    suq: _1716
    sured: _1735
    sust: _1757
    szext: _1761
    tanh: _1763
    tcgen05: _1916
    tensormap: _1964
    testp: _1968
    tex: _2102
    tld4: _2111
    trap: _156
    txq: _2119
    vabsdiff: _2124
    vabsdiff2: _2130
    vabsdiff4: _2130
    vadd: _2124
    vadd2: _2130
    vadd4: _2130
    vavrg2: _2130
    vavrg4: _2130
    vmad: _2137
    vmax: _2124
    vmax2: _2130
    vmax4: _2130
    vmin: _2124
    vmin2: _2130
    vmin4: _2130
    vote: _2146
    vset: _2150
    vset2: _2155
    vset4: _2155
    vshl: _2160
    vshr: _2160
    vsub: _2124
    vsub2: _2130
    vsub4: _2130
    wgmma: _2221
    wmma: _2364
    xor: _51
