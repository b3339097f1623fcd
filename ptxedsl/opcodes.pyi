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
_address_30: TypeAlias = R[L["b8", "b16", "b64", "u8", "u16", "u64", "s8", "s16", "s64"]] | Address | Variable | Element
_b32_31: TypeAlias = R[L["b32", "u32", "s32", "f32", "f16x2"]] | Part | Sink
_b64_32: TypeAlias = R[L["b64", "u64", "s64", "f64"]] | Part | Sink
_u32_33: TypeAlias = R[L["b32", "u32", "s32", "f16x2"]] | Part | Sink
_u64_34: TypeAlias = R[L["b64", "u64", "s64"]] | Part | Sink
_f32_35: TypeAlias = R[L["b32", "f32"]] | Part | Sink
_f64_36: TypeAlias = R[L["b64", "f64"]] | Part | Sink
_f32_37: TypeAlias = Sequence[R[L["b32", "f32"]] | Part | Sink] | VectorRegister
_f32_38: TypeAlias = Sequence[R[L["b32", "f32"]] | float | FloatLiteral | Part | Offset] | VectorRegister
_f16_39: TypeAlias = R[L["b16", "f16"]] | Part | Sink
_f16x2_40: TypeAlias = R[L["b32", "f16x2"]] | Part | Sink
_bf16_41: TypeAlias = R[L["b16"]] | Part | Sink
_bf16x2_42: TypeAlias = R[L["b32"]] | Part | Sink
_f16_43: TypeAlias = Sequence[R[L["b16", "f16"]] | Part | Sink] | VectorRegister
_f16_44: TypeAlias = Sequence[R[L["b16", "f16"]] | Part | Offset] | VectorRegister
_f16x2_45: TypeAlias = Sequence[R[L["b32", "f16x2"]] | Part | Sink] | VectorRegister
_f16x2_46: TypeAlias = Sequence[R[L["b32", "f16x2"]] | Part | Offset] | VectorRegister
_bf16_47: TypeAlias = Sequence[R[L["b16"]] | Part | Sink] | VectorRegister
_bf16_48: TypeAlias = Sequence[R[L["b16"]] | Part | Offset] | VectorRegister
_bf16x2_49: TypeAlias = Sequence[R[L["b32"]] | Part | Sink] | VectorRegister
_bf16x2_50: TypeAlias = Sequence[R[L["b32"]] | Part | Offset] | VectorRegister
_b128_51: TypeAlias = R[L["b128"]] | Part | Sink
_b128_52: TypeAlias = R[L["b128"]] | int | Part | Offset
_b16_53: TypeAlias = R[L["b16", "u16", "s16", "f16"]] | Part | Sink
_u32_54: TypeAlias = R[L["b32", "u32", "s32"]] | int | Part | Offset
_u32_55: TypeAlias = R[L["b32", "u32", "s32"]] | Part
_u64_56: TypeAlias = R[L["b32", "b64", "u32", "u64", "s32", "s64"]] | Part | Offset
_address_57: TypeAlias = R[L["b8", "b16", "b32", "b64", "u8", "u16", "u32", "u64", "s8", "s16", "s32", "s64"]] | Address | Variable | Element
_b32_58: TypeAlias = Sequence[R[L["b32", "u32", "s32", "f32", "f16x2"]] | Part | Sink] | VectorRegister
_pred_59: TypeAlias = R[L["pred"]] | Part | Not | Offset
_u16_60: TypeAlias = Sequence[R[L["b16", "u16", "s16"]] | int | Part | Offset] | VectorRegister
_address_61: TypeAlias = R[L["b8", "b16", "b32", "b64", "u8", "u16", "u32", "u64", "s8", "s16", "s32", "s64", "f16x2"]] | Address | Variable | Element
_u8_62: TypeAlias = R[L["b8", "b16", "b32", "b64", "b128", "u8", "u16", "u32", "u64", "s8", "s16", "s32", "s64", "f16x2"]] | Part
_u8_63: TypeAlias = R[L["b8", "b16", "b32", "b64", "b128", "u8", "u16", "u32", "u64", "s8", "s16", "s32", "s64", "f16x2"]] | int | Part | SpecialRegister | Offset
_u16_64: TypeAlias = R[L["b16", "b32", "b64", "b128", "u16", "u32", "u64", "s16", "s32", "s64", "f16x2"]] | int | Part | SpecialRegister | Offset
_u32_65: TypeAlias = R[L["b32", "b64", "b128", "u32", "u64", "s32", "s64", "f16x2"]] | int | Part | SpecialRegister | Offset
_u64_66: TypeAlias = R[L["b64", "b128", "u64", "s64"]] | int | Part | SpecialRegister | Offset
_u16_67: TypeAlias = R[L["b16", "b32", "b64", "b128", "u16", "u32", "u64", "s16", "s32", "s64", "f16x2"]] | Part
_u32_68: TypeAlias = R[L["b32", "b64", "b128", "u32", "u64", "s32", "s64", "f16x2"]] | Part
_u64_69: TypeAlias = R[L["b64", "b128", "u64", "s64"]] | Part
_f16_70: TypeAlias = R[L["b16", "b32", "b64", "b128", "f16"]] | Part
_f16_71: TypeAlias = R[L["b16", "b32", "b64", "b128", "f16"]] | Part | Offset
_f32_72: TypeAlias = R[L["b32", "b64", "b128", "f32"]] | Part
_f32_73: TypeAlias = R[L["b32", "b64", "b128", "f32"]] | float | FloatLiteral | Part | Offset
_f64_74: TypeAlias = R[L["b64", "b128", "f64"]] | Part
_f64_75: TypeAlias = R[L["b64", "b128", "f64"]] | float | FloatLiteral | Part | Offset
_u8_76: TypeAlias = R[L["b8", "b16", "b32", "b64", "b128", "u8", "u16", "u32", "u64", "s8", "s16", "s32", "s64", "f16x2"]] | int | Part | Offset
_u16_77: TypeAlias = R[L["b16", "b32", "b64", "b128", "u16", "u32", "u64", "s16", "s32", "s64", "f16x2"]] | int | Part | Offset
_u32_78: TypeAlias = R[L["b32", "b64", "b128", "u32", "u64", "s32", "s64", "f16x2"]] | int | Part | Offset
_u64_79: TypeAlias = R[L["b64", "b128", "u64", "s64"]] | int | Part | Offset
_u8_80: TypeAlias = R[L["b8", "u8", "s8"]] | int | Part | Offset
_f16x2_81: TypeAlias = R[L["b32", "b64", "b128", "f16x2"]] | Part
_e2m1x2_82: TypeAlias = R[L["b8"]] | Part | Offset
_e2m1x2_83: TypeAlias = R[L["b8"]] | Part
_b32_84: TypeAlias = R[L["b32", "u32", "s32", "f32", "f16x2"]] | Part | Offset
_u8_85: TypeAlias = R[L["b8", "u8", "s8"]] | Part
_b32_86: TypeAlias = R[L["b32", "b64", "b128", "u32", "u64", "s32", "s64", "f32", "f64", "f16x2"]] | int | float | FloatLiteral | Part | Offset
_u64_87: TypeAlias = R[L["b64", "u64", "s64"]] | int | Part | Variable | Element | Signature | Offset
_b32_88: TypeAlias = R[L["b32", "u32", "s32"]] | Part | Sink | Pair | tuple[Any, Any]
_u32_89: TypeAlias = R[L["b32", "u32", "s32", "f16x2"]] | int | Part | Variable | Element | Signature | Offset
_u64_90: TypeAlias = R[L["b32", "b64", "u32", "u64", "s32", "s64"]] | int | Part | Offset
_b8_91: TypeAlias = Sequence[R[L["b8", "b16", "b32", "b64", "b128", "u8", "u16", "u32", "u64", "s8", "s16", "s32", "s64", "f16", "f32", "f64", "f16x2"]] | Part | Sink] | VectorRegister
_u8_92: TypeAlias = Sequence[R[L["b8", "b16", "b32", "b64", "b128", "u8", "u16", "u32", "u64", "s8", "s16", "s32", "s64", "f16x2"]] | Part | Sink] | VectorRegister
_b16_93: TypeAlias = Sequence[R[L["b16", "b32", "b64", "b128", "u16", "u32", "u64", "s16", "s32", "s64", "f16", "f32", "f64", "f16x2"]] | Part | Sink] | VectorRegister
_b32_94: TypeAlias = Sequence[R[L["b32", "b64", "b128", "u32", "u64", "s32", "s64", "f32", "f64", "f16x2"]] | Part | Sink] | VectorRegister
_b64_95: TypeAlias = Sequence[R[L["b64", "b128", "u64", "s64", "f64"]] | Part | Sink] | VectorRegister
_u16_96: TypeAlias = Sequence[R[L["b16", "b32", "b64", "b128", "u16", "u32", "u64", "s16", "s32", "s64", "f16x2"]] | Part | Sink] | VectorRegister
_u32_97: TypeAlias = Sequence[R[L["b32", "b64", "b128", "u32", "u64", "s32", "s64", "f16x2"]] | Part | Sink] | VectorRegister
_u64_98: TypeAlias = Sequence[R[L["b64", "b128", "u64", "s64"]] | Part | Sink] | VectorRegister
_f32_99: TypeAlias = Sequence[R[L["b32", "b64", "b128", "f32"]] | Part | Sink] | VectorRegister
_f64_100: TypeAlias = Sequence[R[L["b64", "b128", "f64"]] | Part | Sink] | VectorRegister
_b8_101: TypeAlias = R[L["b8", "b16", "b32", "b64", "b128", "u8", "u16", "u32", "u64", "s8", "s16", "s32", "s64", "f16", "f32", "f64", "f16x2"]] | Part
_b16_102: TypeAlias = R[L["b16", "b32", "b64", "b128", "u16", "u32", "u64", "s16", "s32", "s64", "f16", "f32", "f64", "f16x2"]] | Part
_b32_103: TypeAlias = R[L["b32", "b64", "b128", "u32", "u64", "s32", "s64", "f32", "f64", "f16x2"]] | Part
_b64_104: TypeAlias = R[L["b64", "b128", "u64", "s64", "f64"]] | Part
_b128_105: TypeAlias = R[L["b128"]] | Part
_b32_106: TypeAlias = R[L["b32", "u32", "s32", "f32", "f16x2"]] | Part | Sink | Pair | tuple[Any, Any]
_b64_107: TypeAlias = Sink
_f64_108: TypeAlias = Sequence[R[L["b64", "f64"]] | Part | Sink] | VectorRegister
_f64_109: TypeAlias = Sequence[R[L["b64", "f64"]] | float | FloatLiteral | Part | Offset] | VectorRegister
_b32_110: TypeAlias = Sequence[R[L["b32", "u32", "s32", "f32", "f16x2"]] | int | Part | Offset] | VectorRegister
_s32_111: TypeAlias = Sequence[R[L["b32", "u32", "s32"]] | Part | Sink] | VectorRegister
_s32_112: TypeAlias = Sequence[R[L["b32", "u32", "s32"]] | int | Part | Offset] | VectorRegister
_f32_113: TypeAlias = Sequence[R[L["b32", "u32", "s32", "f32", "f16x2"]] | float | FloatLiteral | Part | Offset] | VectorRegister
_bf16x2_114: TypeAlias = Sequence[R[L["b32", "u32", "s32", "f32", "f16x2"]] | Part | Offset] | VectorRegister
_pred_115: TypeAlias = R[L["pred"]] | int | Part | Not | SpecialRegister | Variable | Element | Signature | Offset
_b16_116: TypeAlias = R[L["b16", "u16", "s16", "f16"]] | int | Part | SpecialRegister | Variable | Element | Signature | Offset
_b8_117: TypeAlias = Sequence[R[L["b8", "u8", "s8"]] | int | Part | Offset] | VectorRegister
_b8_118: TypeAlias = Sequence[R[L["b8", "u8", "s8"]] | Part | Sink] | VectorRegister
_b32_119: TypeAlias = R[L["b32", "u32", "s32", "f32", "f16x2"]] | int | float | FloatLiteral | Part | SpecialRegister | Variable | Element | Signature | Offset
_b16_120: TypeAlias = Sequence[R[L["b16", "u16", "s16", "f16"]] | int | Part | Offset] | VectorRegister
_b16_121: TypeAlias = Sequence[R[L["b16", "u16", "s16", "f16"]] | Part | Sink] | VectorRegister
_b64_122: TypeAlias = R[L["b64", "u64", "s64", "f64"]] | int | float | FloatLiteral | Part | SpecialRegister | Variable | Element | Signature | Offset
_b128_123: TypeAlias = R[L["b128"]] | int | Part | SpecialRegister | Variable | Element | Signature | Offset
_b64_124: TypeAlias = Sequence[R[L["b64", "u64", "s64", "f64"]] | int | Part | Offset] | VectorRegister
_b64_125: TypeAlias = Sequence[R[L["b64", "u64", "s64", "f64"]] | Part | Sink] | VectorRegister
_u16_126: TypeAlias = R[L["b16", "u16", "s16"]] | int | Part | SpecialRegister | Variable | Element | Signature | Offset
_u32_127: TypeAlias = R[L["b32", "u32", "s32", "f16x2"]] | int | Part | SpecialRegister | Variable | Element | Signature | Offset
_u64_128: TypeAlias = R[L["b64", "u64", "s64"]] | int | Part | SpecialRegister | Variable | Element | Signature | Offset
_f32_129: TypeAlias = R[L["b32", "f32"]] | float | FloatLiteral | Part | SpecialRegister | Variable | Element | Signature | Offset
_f64_130: TypeAlias = R[L["b64", "f64"]] | float | FloatLiteral | Part | SpecialRegister | Variable | Element | Signature | Offset
_b16_131: TypeAlias = Sequence[R[L["b16", "u16", "s16", "f16"]] | int | Part | SpecialRegister | Offset] | VectorRegister | SpecialRegister
_b32_132: TypeAlias = Sequence[R[L["b32", "u32", "s32", "f32", "f16x2"]] | int | float | FloatLiteral | Part | SpecialRegister | Offset] | VectorRegister | SpecialRegister
_b64_133: TypeAlias = Sequence[R[L["b64", "u64", "s64", "f64"]] | int | float | FloatLiteral | Part | SpecialRegister | Offset] | VectorRegister | SpecialRegister
_u16_134: TypeAlias = Sequence[R[L["b16", "u16", "s16"]] | Part | Sink] | VectorRegister
_u16_135: TypeAlias = Sequence[R[L["b16", "u16", "s16"]] | int | Part | SpecialRegister | Offset] | VectorRegister | SpecialRegister
_u32_136: TypeAlias = Sequence[R[L["b32", "u32", "s32", "f16x2"]] | Part | Sink] | VectorRegister
_u32_137: TypeAlias = Sequence[R[L["b32", "u32", "s32", "f16x2"]] | int | Part | SpecialRegister | Offset] | VectorRegister | SpecialRegister
_u64_138: TypeAlias = Sequence[R[L["b64", "u64", "s64"]] | Part | Sink] | VectorRegister
_u64_139: TypeAlias = Sequence[R[L["b64", "u64", "s64"]] | int | Part | SpecialRegister | Offset] | VectorRegister | SpecialRegister
_f32_140: TypeAlias = Sequence[R[L["b32", "f32"]] | float | FloatLiteral | Part | SpecialRegister | Offset] | VectorRegister | SpecialRegister
_f64_141: TypeAlias = Sequence[R[L["b64", "f64"]] | float | FloatLiteral | Part | SpecialRegister | Offset] | VectorRegister | SpecialRegister
_e5m2_142: TypeAlias = Sequence[R[L["b8"]] | Part | Sink] | VectorRegister
_e5m2_143: TypeAlias = Sequence[R[L["b8"]] | Part | Offset] | VectorRegister
_pred_144: TypeAlias = R[L["pred"]] | Part | Sink | Pair | tuple[Any, Any]
_b32_145: TypeAlias = R[L["b32", "u32", "s32", "f32", "f16x2"]] | Part | Pair | tuple[Any, Any]
_b8_146: TypeAlias = Sequence[R[L["b8", "b16", "b32", "b64", "b128", "u8", "u16", "u32", "u64", "s8", "s16", "s32", "s64", "f16", "f32", "f64", "f16x2"]] | int | Part | Offset] | VectorRegister
_u8_147: TypeAlias = Sequence[R[L["b8", "b16", "b32", "b64", "b128", "u8", "u16", "u32", "u64", "s8", "s16", "s32", "s64", "f16x2"]] | int | Part | Offset] | VectorRegister
_b16_148: TypeAlias = Sequence[R[L["b16", "b32", "b64", "b128", "u16", "u32", "u64", "s16", "s32", "s64", "f16", "f32", "f64", "f16x2"]] | int | Part | Offset] | VectorRegister
_b32_149: TypeAlias = Sequence[R[L["b32", "b64", "b128", "u32", "u64", "s32", "s64", "f32", "f64", "f16x2"]] | int | float | FloatLiteral | Part | Offset] | VectorRegister
_b64_150: TypeAlias = Sequence[R[L["b64", "b128", "u64", "s64", "f64"]] | int | float | FloatLiteral | Part | Offset] | VectorRegister
_u16_151: TypeAlias = Sequence[R[L["b16", "b32", "b64", "b128", "u16", "u32", "u64", "s16", "s32", "s64", "f16x2"]] | int | Part | Offset] | VectorRegister
_u32_152: TypeAlias = Sequence[R[L["b32", "b64", "b128", "u32", "u64", "s32", "s64", "f16x2"]] | int | Part | Offset] | VectorRegister
_u64_153: TypeAlias = Sequence[R[L["b64", "b128", "u64", "s64"]] | int | Part | Offset] | VectorRegister
_f32_154: TypeAlias = Sequence[R[L["b32", "b64", "b128", "f32"]] | float | FloatLiteral | Part | Offset] | VectorRegister
_f64_155: TypeAlias = Sequence[R[L["b64", "b128", "f64"]] | float | FloatLiteral | Part | Offset] | VectorRegister
_b8_156: TypeAlias = R[L["b8", "b16", "b32", "b64", "b128", "u8", "u16", "u32", "u64", "s8", "s16", "s32", "s64", "f16", "f32", "f64", "f16x2"]] | int | Part | Offset
_b16_157: TypeAlias = R[L["b16", "b32", "b64", "b128", "u16", "u32", "u64", "s16", "s32", "s64", "f16", "f32", "f64", "f16x2"]] | int | Part | Offset
_b64_158: TypeAlias = R[L["b64", "b128", "u64", "s64", "f64"]] | int | float | FloatLiteral | Part | Offset
_b32_159: TypeAlias = Sequence[R[L["b32", "u32", "s32", "f32", "f16x2"]] | int | float | FloatLiteral | Part | Offset] | VectorRegister
_u32_160: TypeAlias = Sequence[R[L["b32", "u32", "s32", "f16x2"]] | int | Part | Offset] | VectorRegister
_b64_161: TypeAlias = Sequence[R[L["b64", "u64", "s64", "f64"]] | int | float | FloatLiteral | Part | Offset] | VectorRegister
_u64_162: TypeAlias = Sequence[R[L["b64", "u64", "s64"]] | int | Part | Offset] | VectorRegister
_u64_163: TypeAlias = R[L["b64", "u32", "u64", "s32", "s64"]] | int | Part | Offset
_u32_164: TypeAlias = R[L["b32", "u32", "s32", "f16x2"]] | Part | Offset
_u64_165: TypeAlias = R[L["b64", "u64", "s64"]] | Part | Offset
_address_166: TypeAlias = R[L["b64", "u64", "s64"]] | Address | Variable
_address_167: TypeAlias = R[L["b32", "u32", "s32", "f16x2"]] | Address | Variable
_address_168: TypeAlias = R[L["b32"]] | Address | Variable
_u32_169: TypeAlias = Sequence[R[L["b32", "u32", "s32", "f16x2"]] | Part | Sink] | VectorRegister | Pair | tuple[Any, Any]
_f16_170: TypeAlias = Sequence[R[L["b16", "f16"]] | Part | Sink] | VectorRegister | Pair | tuple[Any, Any]
_f32_171: TypeAlias = Sequence[R[L["b32", "f32"]] | Part | Sink] | VectorRegister | Pair | tuple[Any, Any]
_f16x2_172: TypeAlias = Sequence[R[L["b32", "f16x2"]] | Part | Sink] | VectorRegister | Pair | tuple[Any, Any]
_u32_173: TypeAlias = R[L["b32", "u32", "s32", "f16x2"]] | int | Part | Minus | Offset
_u32_174: TypeAlias = R[L["b32", "u32", "s32"]] | Part | Offset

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
    def __call__(self, address: _address_30, b: _b32_27, policy: _s64_5, /, *, out: _b32_31 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _56(Chain):
    def __call__(self, address: _address_30, b: _b64_29, policy: _s64_5, /, *, out: _b64_32 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _57(Chain):
    def __call__(self, address: _address_30, b: _s32_3, policy: _s64_5, /, *, out: _u32_33 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _58(Chain):
    def __call__(self, address: _address_30, b: _s64_5, policy: _s64_5, /, *, out: _u64_34 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _59(Chain):
    def __call__(self, address: _address_30, b: _s32_3, policy: _s64_5, /, *, out: _u32_33 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _60(Chain):
    def __call__(self, address: _address_30, b: _s64_5, policy: _s64_5, /, *, out: _u64_34 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _61(Chain):
    def __call__(self, address: _address_30, b: _f32_7, policy: _s64_5, /, *, out: _f32_35 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _62(Chain):
    def __call__(self, address: _address_30, b: _f64_13, policy: _s64_5, /, *, out: _f64_36 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _63(Chain): b32: _55; b64: _56; u32: _57; u64: _58; s32: _59; s64: _60; f32: _61; f64: _62
class _64(Chain):
    def __call__(self, address: _address_30, b: _b32_27, /, *, out: _b32_31 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _65(Chain):
    def __call__(self, address: _address_30, b: _b64_29, /, *, out: _b64_32 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _66(Chain):
    def __call__(self, address: _address_30, b: _s32_3, /, *, out: _u32_33 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _67(Chain):
    def __call__(self, address: _address_30, b: _s64_5, /, *, out: _u64_34 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _68(Chain):
    def __call__(self, address: _address_30, b: _s32_3, /, *, out: _u32_33 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _69(Chain):
    def __call__(self, address: _address_30, b: _s64_5, /, *, out: _u64_34 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _70(Chain):
    def __call__(self, address: _address_30, b: _f32_7, /, *, out: _f32_35 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _71(Chain):
    def __call__(self, address: _address_30, b: _f64_13, /, *, out: _f64_36 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _72(Chain): L2__cache_hint: _63; b32: _64; b64: _65; u32: _66; u64: _67; s32: _68; s64: _69; f32: _70; f64: _71
class _73(Chain):
    def __call__(self, address: _address_30, b: _f32_38, policy: _s64_5, /, *, out: _f32_37 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]]]: ...
class _74(Chain): f32: _73
class _75(Chain):
    def __call__(self, address: _address_30, b: _f32_38, policy: _s64_5, /, *, out: _f32_37 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _76(Chain): f32: _75
class _77(Chain): b32: _55; b64: _56; u32: _57; u64: _58; s32: _59; s64: _60; f32: _61; f64: _62; v2: _74; v4: _76
class _78(Chain):
    def __call__(self, address: _address_30, b: _f16_9, policy: _s64_5, /, *, out: _f16_39 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _79(Chain):
    def __call__(self, address: _address_30, b: _f16x2_11, policy: _s64_5, /, *, out: _f16x2_40 | None = ..., when: Guard | None = ...) -> R[L["f16x2"]]: ...
class _80(Chain):
    def __call__(self, address: _address_30, b: _bf16_15, policy: _s64_5, /, *, out: _bf16_41 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _81(Chain):
    def __call__(self, address: _address_30, b: _bf16x2_17, policy: _s64_5, /, *, out: _bf16x2_42 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _82(Chain):
    def __call__(self, address: _address_30, b: _f16_44, policy: _s64_5, /, *, out: _f16_43 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]]]: ...
class _83(Chain):
    def __call__(self, address: _address_30, b: _f16x2_46, policy: _s64_5, /, *, out: _f16x2_45 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _84(Chain):
    def __call__(self, address: _address_30, b: _bf16_48, policy: _s64_5, /, *, out: _bf16_47 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]]]: ...
class _85(Chain):
    def __call__(self, address: _address_30, b: _bf16x2_50, policy: _s64_5, /, *, out: _bf16x2_49 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _86(Chain): f16: _82; f16x2: _83; bf16: _84; bf16x2: _85
class _87(Chain):
    def __call__(self, address: _address_30, b: _f16_44, policy: _s64_5, /, *, out: _f16_43 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _88(Chain):
    def __call__(self, address: _address_30, b: _f16x2_46, policy: _s64_5, /, *, out: _f16x2_45 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]]]: ...
class _89(Chain):
    def __call__(self, address: _address_30, b: _bf16_48, policy: _s64_5, /, *, out: _bf16_47 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]], R[L["b16"]], R[L["b16"]]]: ...
class _90(Chain):
    def __call__(self, address: _address_30, b: _bf16x2_50, policy: _s64_5, /, *, out: _bf16x2_49 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _91(Chain): f16: _87; f16x2: _88; bf16: _89; bf16x2: _90
class _92(Chain):
    def __call__(self, address: _address_30, b: _f16_44, policy: _s64_5, /, *, out: _f16_43 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], ...]: ...
class _93(Chain):
    def __call__(self, address: _address_30, b: _bf16_48, policy: _s64_5, /, *, out: _bf16_47 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], ...]: ...
class _94(Chain): f16: _92; bf16: _93
class _95(Chain): f16: _78; f16x2: _79; bf16: _80; bf16x2: _81; v2: _86; v4: _91; v8: _94
class _96(Chain):
    def __call__(self, address: _address_30, b: _f16_9, /, *, out: _f16_39 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _97(Chain):
    def __call__(self, address: _address_30, b: _f16x2_11, /, *, out: _f16x2_40 | None = ..., when: Guard | None = ...) -> R[L["f16x2"]]: ...
class _98(Chain):
    def __call__(self, address: _address_30, b: _bf16_15, /, *, out: _bf16_41 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _99(Chain):
    def __call__(self, address: _address_30, b: _bf16x2_17, /, *, out: _bf16x2_42 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _100(Chain):
    def __call__(self, address: _address_30, b: _f16_44, /, *, out: _f16_43 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]]]: ...
class _101(Chain):
    def __call__(self, address: _address_30, b: _f16x2_46, /, *, out: _f16x2_45 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _102(Chain):
    def __call__(self, address: _address_30, b: _bf16_48, /, *, out: _bf16_47 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]]]: ...
class _103(Chain):
    def __call__(self, address: _address_30, b: _bf16x2_50, /, *, out: _bf16x2_49 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _104(Chain): f16: _100; f16x2: _101; bf16: _102; bf16x2: _103
class _105(Chain):
    def __call__(self, address: _address_30, b: _f16_44, /, *, out: _f16_43 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _106(Chain):
    def __call__(self, address: _address_30, b: _f16x2_46, /, *, out: _f16x2_45 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]]]: ...
class _107(Chain):
    def __call__(self, address: _address_30, b: _bf16_48, /, *, out: _bf16_47 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]], R[L["b16"]], R[L["b16"]]]: ...
class _108(Chain):
    def __call__(self, address: _address_30, b: _bf16x2_50, /, *, out: _bf16x2_49 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _109(Chain): f16: _105; f16x2: _106; bf16: _107; bf16x2: _108
class _110(Chain):
    def __call__(self, address: _address_30, b: _f16_44, /, *, out: _f16_43 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], ...]: ...
class _111(Chain):
    def __call__(self, address: _address_30, b: _bf16_48, /, *, out: _bf16_47 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], ...]: ...
class _112(Chain): f16: _110; bf16: _111
class _113(Chain): L2__cache_hint: _95; f16: _96; f16x2: _97; bf16: _98; bf16x2: _99; v2: _104; v4: _109; v8: _112
class _114(Chain):
    def __call__(self, address: _address_30, b: _f32_38, /, *, out: _f32_37 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]]]: ...
class _115(Chain): f32: _114
class _116(Chain):
    def __call__(self, address: _address_30, b: _f32_38, /, *, out: _f32_37 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _117(Chain): f32: _116
class _118(Chain): L2__cache_hint: _77; b32: _64; b64: _65; u32: _66; u64: _67; s32: _68; s64: _69; f32: _70; f64: _71; noftz: _113; v2: _115; v4: _117
class _119(Chain): v2: _86; v4: _91; v8: _94
class _120(Chain): L2__cache_hint: _119; v2: _104; v4: _109; v8: _112
class _121(Chain): L2__cache_hint: _63; b32: _64; b64: _65; u32: _66; u64: _67; s32: _68; s64: _69; f32: _70; f64: _71; noftz: _120
class _122(Chain):
    def __call__(self, address: _address_30, b: _b128_52, policy: _s64_5, /, *, out: _b128_51 | None = ..., when: Guard | None = ...) -> R[L["b128"]]: ...
class _123(Chain): b32: _55; b64: _56; b128: _122
class _124(Chain):
    def __call__(self, address: _address_30, b: _b128_52, /, *, out: _b128_51 | None = ..., when: Guard | None = ...) -> R[L["b128"]]: ...
class _125(Chain): L2__cache_hint: _123; b32: _64; b64: _65; b128: _124
class _126(Chain):
    def __call__(self, address: _address_30, b: _b16_26, c: _b16_26, /, *, out: _b16_53 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _127(Chain):
    def __call__(self, address: _address_30, b: _b32_27, c: _b32_27, /, *, out: _b32_31 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _128(Chain):
    def __call__(self, address: _address_30, b: _b64_29, c: _b64_29, /, *, out: _b64_32 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _129(Chain):
    def __call__(self, address: _address_30, b: _b128_52, c: _b128_52, /, *, out: _b128_51 | None = ..., when: Guard | None = ...) -> R[L["b128"]]: ...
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
    def __call__(self, barrier: _u32_54, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, barrier: _u32_54, threads: _u32_54, /, *, when: Guard | None = ...) -> None: ...
class _140(Chain):
    def __call__(self, barrier: _u32_54, threads: _u32_54, /, *, when: Guard | None = ...) -> None: ...
class _141(Chain):
    @overload
    def __call__(self, barrier: _u32_54, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
    @overload
    def __call__(self, barrier: _u32_54, threads: _u32_54, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _142(Chain): u32: _141
class _143(Chain):
    @overload
    def __call__(self, barrier: _u32_54, c: _pred_24, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
    @overload
    def __call__(self, barrier: _u32_54, threads: _u32_54, c: _pred_24, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _144(Chain): pred: _143
class _145(Chain): popc: _142; and_: _144; or_: _144
class _146(Chain): sync: _139; arrive: _140; red: _145
class _147(Chain):
    def __call__(self, membermask: _u32_54, /, *, when: Guard | None = ...) -> None: ...
class _148(Chain): sync: _147
class _149(Chain): cta: _146; sync: _139; arrive: _140; red: _145; warp: _148
class _150(Chain):
    aligned: _139
    @overload
    def __call__(self, barrier: _u32_54, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, barrier: _u32_54, threads: _u32_54, /, *, when: Guard | None = ...) -> None: ...
class _151(Chain):
    aligned: _140
    def __call__(self, barrier: _u32_54, threads: _u32_54, /, *, when: Guard | None = ...) -> None: ...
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
    def __call__(self, a: _s32_3, position: _u32_54, length: _u32_54, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _163(Chain):
    def __call__(self, a: _s32_3, position: _u32_54, length: _u32_54, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _164(Chain):
    def __call__(self, a: _s64_5, position: _u32_54, length: _u32_54, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _165(Chain):
    def __call__(self, a: _s64_5, position: _u32_54, length: _u32_54, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _166(Chain): u32: _162; s32: _163; u64: _164; s64: _165
class _167(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, position: _u32_54, length: _u32_54, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _168(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, position: _u32_54, length: _u32_54, /, *, out: _b64_28 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _169(Chain): b32: _167; b64: _168
class _170(Chain):
    def __call__(self, a: _s32_3, /, *, out: _u32_55 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _171(Chain):
    def __call__(self, a: _s64_5, /, *, out: _u32_55 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _172(Chain): u32: _170; s32: _170; u64: _171; s64: _171
class _173(Chain): shiftamt: _172; u32: _170; s32: _170; u64: _171; s64: _171
class _174(Chain):
    def __call__(self, position: _u32_54, width: _u32_54, /, *, out: _u32_55 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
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
    def __call__(self, index: _u32_54, targets: TargetList, /, *, when: Guard | None = ...) -> None: ...
class _183(Chain):
    uni: _182
    def __call__(self, index: _u32_54, targets: TargetList, /, *, when: Guard | None = ...) -> None: ...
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
    def __call__(self, function: _u64_56, targets: CallPrototype | TargetList | Variable, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, results: Arguments | Sequence[Any], function: _u64_56, targets: CallPrototype | TargetList | Variable, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, function: _u64_56, arguments: Arguments | Sequence[Any], targets: CallPrototype | TargetList | Variable, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, results: Arguments | Sequence[Any], function: _u64_56, arguments: Arguments | Sequence[Any], targets: CallPrototype | TargetList | Variable, /, *, when: Guard | None = ...) -> None: ...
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
    def __call__(self, function: _u64_56, targets: CallPrototype | TargetList | Variable, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, results: Arguments | Sequence[Any], function: _u64_56, targets: CallPrototype | TargetList | Variable, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, function: _u64_56, arguments: Arguments | Sequence[Any], targets: CallPrototype | TargetList | Variable, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, results: Arguments | Sequence[Any], function: _u64_56, arguments: Arguments | Sequence[Any], targets: CallPrototype | TargetList | Variable, /, *, when: Guard | None = ...) -> None: ...
class _187(Chain):
    def __call__(self, response: _address_57, mbarrier: _address_57, /, *, when: Guard | None = ...) -> None: ...
class _188(Chain): b128: _187
class _189(Chain): multicast__cluster__all: _188; b128: _187
class _190(Chain): mbarrier__complete_tx__bytes: _189
class _191(Chain): shared__cta: _190; mbarrier__complete_tx__bytes: _189
class _192(Chain): async_: _191
class _193(Chain):
    def __call__(self, response: _b128_52, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _194(Chain): b128: _193
class _195(Chain): pred: _194
class _196(Chain):
    def __call__(self, response: _b128_52, /, *, out: _b32_58 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _197(Chain): b128: _196
class _198(Chain): b32: _197
class _199(Chain): v4: _198
class _200(Chain):
    def __call__(self, response: _b128_52, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _201(Chain): b128: _200
class _202(Chain): b32: _201
class _203(Chain): is_canceled: _195; get_first_ctaid: _199; get_first_ctaid__x: _202; get_first_ctaid__y: _202; get_first_ctaid__z: _202
class _204(Chain): try_cancel: _192; query_cancel: _203
class _205(Chain):
    def __call__(self, a: _b32_27, /, *, out: _u32_55 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _206(Chain):
    def __call__(self, a: _b64_29, /, *, out: _u32_55 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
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
    def __call__(self, destination: _address_57, source: _address_57, size: _u32_22, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, destination: _address_57, source: _address_57, size: _u32_22, valid: _u32_54, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, destination: _address_57, source: _address_57, size: _u32_22, ignore: _pred_59, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _215(Chain):
    L2__64B: _214; L2__128B: _214; L2__256B: _214
    @overload
    def __call__(self, destination: _address_57, source: _address_57, size: _u32_22, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, destination: _address_57, source: _address_57, size: _u32_22, valid: _u32_54, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, destination: _address_57, source: _address_57, size: _u32_22, ignore: _pred_59, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _216(Chain):
    @overload
    def __call__(self, destination: _address_57, source: _address_57, size: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, destination: _address_57, source: _address_57, size: _u32_22, valid: _u32_54, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, destination: _address_57, source: _address_57, size: _u32_22, ignore: _pred_59, /, *, when: Guard | None = ...) -> None: ...
class _217(Chain):
    L2__cache_hint: _215; L2__64B: _216; L2__128B: _216; L2__256B: _216
    @overload
    def __call__(self, destination: _address_57, source: _address_57, size: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, destination: _address_57, source: _address_57, size: _u32_22, valid: _u32_54, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, destination: _address_57, source: _address_57, size: _u32_22, ignore: _pred_59, /, *, when: Guard | None = ...) -> None: ...
class _218(Chain): global_: _217
class _219(Chain): shared: _218; shared__cta: _218
class _220(Chain):
    def __call__(self, pending: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _221(Chain):
    def __call__(self, mbarrier: _address_57, /, *, when: Guard | None = ...) -> None: ...
class _222(Chain): b64: _221
class _223(Chain): shared: _222; shared__cta: _222; b64: _221
class _224(Chain): noinc: _223; shared: _222; shared__cta: _222; b64: _221
class _225(Chain): arrive: _224
class _226(Chain):
    def __call__(self, destination: _address_57, source: _address_57, size: _u32_54, mbarrier: _address_57, blocks: _s16_1, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _227(Chain):
    L2__cache_hint: _226
    def __call__(self, destination: _address_57, source: _address_57, size: _u32_54, mbarrier: _address_57, blocks: _s16_1, /, *, when: Guard | None = ...) -> None: ...
class _228(Chain):
    def __call__(self, destination: _address_57, source: _address_57, size: _u32_54, mbarrier: _address_57, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _229(Chain):
    multicast__cluster: _227; L2__cache_hint: _228
    def __call__(self, destination: _address_57, source: _address_57, size: _u32_54, mbarrier: _address_57, /, *, when: Guard | None = ...) -> None: ...
class _230(Chain): mbarrier__complete_tx__bytes: _229
class _231(Chain): global_: _230
class _232(Chain):
    def __call__(self, destination: _address_57, source: _address_57, size: _u32_54, mbarrier: _address_57, /, *, when: Guard | None = ...) -> None: ...
class _233(Chain): mbarrier__complete_tx__bytes: _232
class _234(Chain): global_: _230; shared__cta: _233
class _235(Chain):
    def __call__(self, destination: _address_57, source: _address_57, size: _u32_54, policy: _s64_5, mask: _s16_1, /, *, when: Guard | None = ...) -> None: ...
class _236(Chain):
    cp_mask: _235
    def __call__(self, destination: _address_57, source: _address_57, size: _u32_54, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _237(Chain):
    def __call__(self, destination: _address_57, source: _address_57, size: _u32_54, mask: _s16_1, /, *, when: Guard | None = ...) -> None: ...
class _238(Chain):
    L2__cache_hint: _236; cp_mask: _237
    def __call__(self, destination: _address_57, source: _address_57, size: _u32_54, /, *, when: Guard | None = ...) -> None: ...
class _239(Chain): bulk_group: _238
class _240(Chain): shared__cta: _239
class _241(Chain):
    def __call__(self, source: _address_57, size: _u32_54, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _242(Chain):
    L2__cache_hint: _241
    def __call__(self, source: _address_57, size: _u32_54, /, *, when: Guard | None = ...) -> None: ...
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
    def __call__(self, tensor: Coordinates, im2col: _u16_60, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _253(Chain):
    L2__cache_hint: _252
    def __call__(self, tensor: Coordinates, im2col: _u16_60, /, *, when: Guard | None = ...) -> None: ...
class _254(Chain):
    tile: _245; im2col: _253; im2col__w: _253; im2col__w__128: _253; L2__cache_hint: _244
    def __call__(self, tensor: Coordinates, /, *, when: Guard | None = ...) -> None: ...
class _255(Chain): global_: _254
class _256(Chain): L2: _255
class _257(Chain): _1d: _248; _2d: _251; _3d: _256; _4d: _256; _5d: _256
class _258(Chain): L2: _243; tensor: _257
class _259(Chain):
    def __call__(self, destination: _address_61, tensor: Coordinates, mbarrier: _address_61, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _260(Chain):
    L2__cache_hint: _259
    def __call__(self, destination: _address_61, tensor: Coordinates, mbarrier: _address_61, /, *, when: Guard | None = ...) -> None: ...
class _261(Chain):
    cta_group__1: _260; cta_group__2: _260; L2__cache_hint: _259
    def __call__(self, destination: _address_61, tensor: Coordinates, mbarrier: _address_61, /, *, when: Guard | None = ...) -> None: ...
class _262(Chain): mbarrier__complete_tx__bytes: _261
class _263(Chain): tile: _262; mbarrier__complete_tx__bytes: _261
class _264(Chain): global_: _263
class _265(Chain):
    def __call__(self, destination: _address_61, tensor: Coordinates, mbarrier: _address_61, blocks: _s16_1, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _266(Chain):
    L2__cache_hint: _265
    def __call__(self, destination: _address_61, tensor: Coordinates, mbarrier: _address_61, blocks: _s16_1, /, *, when: Guard | None = ...) -> None: ...
class _267(Chain):
    cta_group__1: _266; cta_group__2: _266; L2__cache_hint: _265
    def __call__(self, destination: _address_61, tensor: Coordinates, mbarrier: _address_61, blocks: _s16_1, /, *, when: Guard | None = ...) -> None: ...
class _268(Chain):
    multicast__cluster: _267; cta_group__1: _260; cta_group__2: _260; L2__cache_hint: _259
    def __call__(self, destination: _address_61, tensor: Coordinates, mbarrier: _address_61, /, *, when: Guard | None = ...) -> None: ...
class _269(Chain): mbarrier__complete_tx__bytes: _268
class _270(Chain): tile: _269; mbarrier__complete_tx__bytes: _268
class _271(Chain): global_: _270
class _272(Chain):
    def __call__(self, tensor: Coordinates, source: _address_61, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _273(Chain):
    L2__cache_hint: _272
    def __call__(self, tensor: Coordinates, source: _address_61, /, *, when: Guard | None = ...) -> None: ...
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
    def __call__(self, destination: _address_61, tensor: Coordinates, mbarrier: _address_61, im2col: _u16_60, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _286(Chain):
    L2__cache_hint: _285
    def __call__(self, destination: _address_61, tensor: Coordinates, mbarrier: _address_61, im2col: _u16_60, /, *, when: Guard | None = ...) -> None: ...
class _287(Chain):
    cta_group__1: _286; cta_group__2: _286; L2__cache_hint: _285
    def __call__(self, destination: _address_61, tensor: Coordinates, mbarrier: _address_61, im2col: _u16_60, /, *, when: Guard | None = ...) -> None: ...
class _288(Chain): mbarrier__complete_tx__bytes: _287
class _289(Chain): tile: _262; im2col: _288; im2col__w: _288; im2col__w__128: _288; mbarrier__complete_tx__bytes: _261
class _290(Chain): global_: _289
class _291(Chain):
    def __call__(self, destination: _address_61, tensor: Coordinates, mbarrier: _address_61, im2col: _u16_60, blocks: _s16_1, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _292(Chain):
    L2__cache_hint: _291
    def __call__(self, destination: _address_61, tensor: Coordinates, mbarrier: _address_61, im2col: _u16_60, blocks: _s16_1, /, *, when: Guard | None = ...) -> None: ...
class _293(Chain):
    cta_group__1: _292; cta_group__2: _292; L2__cache_hint: _291
    def __call__(self, destination: _address_61, tensor: Coordinates, mbarrier: _address_61, im2col: _u16_60, blocks: _s16_1, /, *, when: Guard | None = ...) -> None: ...
class _294(Chain):
    multicast__cluster: _293; cta_group__1: _286; cta_group__2: _286; L2__cache_hint: _285
    def __call__(self, destination: _address_61, tensor: Coordinates, mbarrier: _address_61, im2col: _u16_60, /, *, when: Guard | None = ...) -> None: ...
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
    def __call__(self, destination: _address_57, source: _address_57, size: _u32_54, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _310(Chain): f16: _309; bf16: _309; b32: _309; u32: _309; s32: _309; b64: _309; u64: _309; s64: _309; f32: _309; f64: _309
class _311(Chain): noftz: _310; f16: _309; bf16: _309; b32: _309; u32: _309; s32: _309; b64: _309; u64: _309; s64: _309; f32: _309; f64: _309
class _312(Chain): and_: _311; or_: _311; xor: _311; add: _311; inc: _311; dec: _311; min: _311; max: _311
class _313(Chain):
    def __call__(self, destination: _address_57, source: _address_57, size: _u32_54, /, *, when: Guard | None = ...) -> None: ...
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
    def __call__(self, address: _address_57, primary_size: _u32_54, total_size: _u32_54, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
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
    def __call__(self, a: _u8_63, /, *, out: _u8_62 | None = ..., when: Guard | None = ...) -> R[L["u8"]]: ...
class _344(Chain):
    def __call__(self, a: _u16_64, /, *, out: _u8_62 | None = ..., when: Guard | None = ...) -> R[L["u8"]]: ...
class _345(Chain):
    def __call__(self, a: _u32_65, /, *, out: _u8_62 | None = ..., when: Guard | None = ...) -> R[L["u8"]]: ...
class _346(Chain):
    def __call__(self, a: _u64_66, /, *, out: _u8_62 | None = ..., when: Guard | None = ...) -> R[L["u8"]]: ...
class _347(Chain): u8: _343; s8: _343; u16: _344; u32: _345; u64: _346; s16: _344; s32: _345; s64: _346
class _348(Chain):
    def __call__(self, a: _u8_63, /, *, out: _u8_62 | None = ..., when: Guard | None = ...) -> R[L["s8"]]: ...
class _349(Chain):
    def __call__(self, a: _u16_64, /, *, out: _u8_62 | None = ..., when: Guard | None = ...) -> R[L["s8"]]: ...
class _350(Chain):
    def __call__(self, a: _u32_65, /, *, out: _u8_62 | None = ..., when: Guard | None = ...) -> R[L["s8"]]: ...
class _351(Chain):
    def __call__(self, a: _u64_66, /, *, out: _u8_62 | None = ..., when: Guard | None = ...) -> R[L["s8"]]: ...
class _352(Chain): u8: _348; s8: _348; u16: _349; u32: _350; u64: _351; s16: _349; s32: _350; s64: _351
class _353(Chain):
    def __call__(self, a: _u8_63, /, *, out: _u16_67 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _354(Chain):
    def __call__(self, a: _u16_64, /, *, out: _u16_67 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _355(Chain):
    def __call__(self, a: _u32_65, /, *, out: _u16_67 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _356(Chain):
    def __call__(self, a: _u64_66, /, *, out: _u16_67 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _357(Chain): u8: _353; s8: _353; u16: _354; u32: _355; u64: _356; s16: _354; s32: _355; s64: _356
class _358(Chain):
    def __call__(self, a: _u8_63, /, *, out: _u32_68 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _359(Chain):
    def __call__(self, a: _u16_64, /, *, out: _u32_68 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _360(Chain):
    def __call__(self, a: _u32_65, /, *, out: _u32_68 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _361(Chain):
    def __call__(self, a: _u64_66, /, *, out: _u32_68 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _362(Chain): u8: _358; s8: _358; u16: _359; u32: _360; u64: _361; s16: _359; s32: _360; s64: _361
class _363(Chain):
    def __call__(self, a: _u8_63, /, *, out: _u64_69 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _364(Chain):
    def __call__(self, a: _u16_64, /, *, out: _u64_69 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _365(Chain):
    def __call__(self, a: _u32_65, /, *, out: _u64_69 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _366(Chain):
    def __call__(self, a: _u64_66, /, *, out: _u64_69 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _367(Chain): u8: _363; s8: _363; u16: _364; u32: _365; u64: _366; s16: _364; s32: _365; s64: _366
class _368(Chain):
    def __call__(self, a: _u8_63, /, *, out: _u16_67 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _369(Chain):
    def __call__(self, a: _u16_64, /, *, out: _u16_67 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _370(Chain):
    def __call__(self, a: _u32_65, /, *, out: _u16_67 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _371(Chain):
    def __call__(self, a: _u64_66, /, *, out: _u16_67 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _372(Chain): u8: _368; s8: _368; u16: _369; u32: _370; u64: _371; s16: _369; s32: _370; s64: _371
class _373(Chain):
    def __call__(self, a: _u8_63, /, *, out: _u32_68 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _374(Chain):
    def __call__(self, a: _u16_64, /, *, out: _u32_68 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _375(Chain):
    def __call__(self, a: _u32_65, /, *, out: _u32_68 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _376(Chain):
    def __call__(self, a: _u64_66, /, *, out: _u32_68 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _377(Chain): u8: _373; s8: _373; u16: _374; u32: _375; u64: _376; s16: _374; s32: _375; s64: _376
class _378(Chain):
    def __call__(self, a: _u8_63, /, *, out: _u64_69 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _379(Chain):
    def __call__(self, a: _u16_64, /, *, out: _u64_69 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _380(Chain):
    def __call__(self, a: _u32_65, /, *, out: _u64_69 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _381(Chain):
    def __call__(self, a: _u64_66, /, *, out: _u64_69 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _382(Chain): u8: _378; s8: _378; u16: _379; u32: _380; u64: _381; s16: _379; s32: _380; s64: _381
class _383(Chain):
    def __call__(self, a: _f16_71, /, *, out: _f16_70 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _384(Chain): f16: _383
class _385(Chain):
    def __call__(self, a: _f32_73, /, *, out: _f32_72 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _386(Chain):
    def __call__(self, a: _f16_71, /, *, out: _f32_72 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _387(Chain): f32: _385; f16: _386
class _388(Chain):
    def __call__(self, a: _f64_75, /, *, out: _f64_74 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _389(Chain):
    def __call__(self, a: _f16_71, /, *, out: _f64_74 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _390(Chain):
    def __call__(self, a: _f32_73, /, *, out: _f64_74 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _391(Chain): f64: _388; f16: _389; f32: _390
class _392(Chain): u8: _347; s8: _352; u16: _357; u32: _362; u64: _367; s16: _372; s32: _377; s64: _382; f16: _384; f32: _387; f64: _391
class _393(Chain):
    def __call__(self, a: _f32_73, /, *, out: _f16_70 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _394(Chain): f32: _393
class _395(Chain):
    def __call__(self, a: _u8_76, /, *, out: _f32_72 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _396(Chain):
    def __call__(self, a: _u16_77, /, *, out: _f32_72 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _397(Chain):
    def __call__(self, a: _u32_78, /, *, out: _f32_72 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _398(Chain):
    def __call__(self, a: _u64_79, /, *, out: _f32_72 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _399(Chain):
    def __call__(self, a: _f64_75, /, *, out: _f32_72 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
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
    def __call__(self, a: _u8_76, /, *, out: _f16_70 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _408(Chain):
    def __call__(self, a: _u16_77, /, *, out: _f16_70 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _409(Chain):
    def __call__(self, a: _u32_78, /, *, out: _f16_70 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _410(Chain):
    def __call__(self, a: _u64_79, /, *, out: _f16_70 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _411(Chain):
    def __call__(self, a: _f64_75, /, *, out: _f16_70 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _412(Chain): u8: _407; s8: _407; u16: _408; u32: _409; u64: _410; s16: _408; s32: _409; s64: _410; f32: _393; f64: _411
class _413(Chain):
    def __call__(self, a: _u8_76, /, *, out: _f64_74 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _414(Chain):
    def __call__(self, a: _u16_77, /, *, out: _f64_74 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _415(Chain):
    def __call__(self, a: _u32_78, /, *, out: _f64_74 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _416(Chain):
    def __call__(self, a: _u64_79, /, *, out: _f64_74 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _417(Chain): u8: _413; s8: _413; u16: _414; u32: _415; u64: _416; s16: _414; s32: _415; s64: _416
class _418(Chain): f16: _412; f32: _400; f64: _417
class _419(Chain):
    def __call__(self, a: _bf16_15, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _420(Chain): u8: _407; s8: _407; u16: _408; u32: _409; u64: _410; s16: _408; s32: _409; s64: _410; bf16: _419; f32: _393; f64: _411
class _421(Chain):
    def __call__(self, a: _u8_80, /, *, out: _bf16_14 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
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
    def __call__(self, a: _f32_73, b: _f32_73, /, *, out: _f16x2_81 | None = ..., when: Guard | None = ...) -> R[L["f16x2"]]: ...
class _431(Chain): f32: _430
class _432(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, /, *, out: _bf16x2_16 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _433(Chain): f32: _432
class _434(Chain): f16: _394; bf16: _403; f16x2: _431; bf16x2: _433
class _435(Chain):
    def __call__(self, a: _bf16_15, /, *, out: _f16x2_10 | None = ..., when: Guard | None = ...) -> R[L["f16x2"]]: ...
class _436(Chain):
    def __call__(self, a: _e2m1x2_82, /, *, out: _f16x2_10 | None = ..., when: Guard | None = ...) -> R[L["f16x2"]]: ...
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
    def __call__(self, a: _f32_7, b: _f32_7, /, *, out: _e2m1x2_83 | None = ..., when: Guard | None = ...) -> R[L["b8"]]: ...
class _445(Chain):
    def __call__(self, a: _f16x2_11, /, *, out: _e2m1x2_83 | None = ..., when: Guard | None = ...) -> R[L["b8"]]: ...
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
    def __call__(self, a: _b32_84, /, *, out: _bf16_14 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _456(Chain): f32: _441; bf16x2: _455
class _457(Chain): f16: _394; bf16: _403; f16x2: _431; bf16x2: _433; relu: _454; tf32: _439; ue8m0x2: _456
class _458(Chain): ftz: _406; sat: _418; f16: _420; bf16: _427; f32: _405; f64: _429; relu: _453; satfinite: _457; f16x2: _431; bf16x2: _433; tf32: _439; ue8m0x2: _456
class _459(Chain): ftz: _406; sat: _418; f16: _420; bf16: _427; f32: _405; f64: _429
class _460(Chain): ue8m0x2: _456
class _461(Chain): ftz: _406; sat: _418; f16: _420; bf16: _427; f32: _405; f64: _429; satfinite: _460; ue8m0x2: _456
class _462(Chain):
    def __call__(self, a: _f32_73, /, *, out: _u8_62 | None = ..., when: Guard | None = ...) -> R[L["u8"]]: ...
class _463(Chain): f32: _462
class _464(Chain):
    def __call__(self, a: _f32_73, /, *, out: _u8_62 | None = ..., when: Guard | None = ...) -> R[L["s8"]]: ...
class _465(Chain): f32: _464
class _466(Chain):
    def __call__(self, a: _f32_73, /, *, out: _u16_67 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _467(Chain): f32: _466
class _468(Chain):
    def __call__(self, a: _f32_73, /, *, out: _u32_68 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _469(Chain): f32: _468
class _470(Chain):
    def __call__(self, a: _f32_73, /, *, out: _u64_69 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _471(Chain): f32: _470
class _472(Chain):
    def __call__(self, a: _f32_73, /, *, out: _u16_67 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _473(Chain): f32: _472
class _474(Chain):
    def __call__(self, a: _f32_73, /, *, out: _u32_68 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _475(Chain): f32: _474
class _476(Chain):
    def __call__(self, a: _f32_73, /, *, out: _u64_69 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _477(Chain): f32: _476
class _478(Chain): f32: _385
class _479(Chain): u8: _463; s8: _465; u16: _467; u32: _469; u64: _471; s16: _473; s32: _475; s64: _477; f32: _478
class _480(Chain): sat: _479; u8: _463; s8: _465; u16: _467; u32: _469; u64: _471; s16: _473; s32: _475; s64: _477; f32: _478
class _481(Chain):
    def __call__(self, a: _f16_71, /, *, out: _u8_62 | None = ..., when: Guard | None = ...) -> R[L["u8"]]: ...
class _482(Chain):
    def __call__(self, a: _f64_75, /, *, out: _u8_62 | None = ..., when: Guard | None = ...) -> R[L["u8"]]: ...
class _483(Chain): f16: _481; f32: _462; f64: _482
class _484(Chain):
    def __call__(self, a: _f16_71, /, *, out: _u8_62 | None = ..., when: Guard | None = ...) -> R[L["s8"]]: ...
class _485(Chain):
    def __call__(self, a: _f64_75, /, *, out: _u8_62 | None = ..., when: Guard | None = ...) -> R[L["s8"]]: ...
class _486(Chain): f16: _484; f32: _464; f64: _485
class _487(Chain):
    def __call__(self, a: _f16_71, /, *, out: _u16_67 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _488(Chain):
    def __call__(self, a: _f64_75, /, *, out: _u16_67 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _489(Chain): f16: _487; f32: _466; f64: _488
class _490(Chain):
    def __call__(self, a: _f16_71, /, *, out: _u32_68 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _491(Chain):
    def __call__(self, a: _f64_75, /, *, out: _u32_68 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _492(Chain): f16: _490; f32: _468; f64: _491
class _493(Chain):
    def __call__(self, a: _f16_71, /, *, out: _u64_69 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _494(Chain):
    def __call__(self, a: _f64_75, /, *, out: _u64_69 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _495(Chain): f16: _493; f32: _470; f64: _494
class _496(Chain):
    def __call__(self, a: _f16_71, /, *, out: _u16_67 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _497(Chain):
    def __call__(self, a: _f64_75, /, *, out: _u16_67 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _498(Chain): f16: _496; f32: _472; f64: _497
class _499(Chain):
    def __call__(self, a: _f16_71, /, *, out: _u32_68 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _500(Chain):
    def __call__(self, a: _f64_75, /, *, out: _u32_68 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _501(Chain): f16: _499; f32: _474; f64: _500
class _502(Chain):
    def __call__(self, a: _f16_71, /, *, out: _u64_69 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _503(Chain):
    def __call__(self, a: _f64_75, /, *, out: _u64_69 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _504(Chain): f16: _502; f32: _476; f64: _503
class _505(Chain): f64: _388
class _506(Chain): u8: _483; s8: _486; u16: _489; u32: _492; u64: _495; s16: _498; s32: _501; s64: _504; f16: _384; f32: _478; f64: _505
class _507(Chain):
    def __call__(self, a: _bf16_15, /, *, out: _u8_85 | None = ..., when: Guard | None = ...) -> R[L["u8"]]: ...
class _508(Chain): f16: _481; bf16: _507; f32: _462; f64: _482
class _509(Chain):
    def __call__(self, a: _bf16_15, /, *, out: _u8_85 | None = ..., when: Guard | None = ...) -> R[L["s8"]]: ...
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
    def __call__(self, a: _f32_73, b: _f32_73, random: _bf16x2_17, /, *, out: _f16x2_81 | None = ..., when: Guard | None = ...) -> R[L["f16x2"]]: ...
class _533(Chain): f32: _532
class _534(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, random: _bf16x2_17, /, *, out: _bf16x2_16 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _535(Chain): f32: _534
class _536(Chain):
    def __call__(self, a: _f32_38, random: _bf16x2_17, /, *, out: _bf16x2_16 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _537(Chain): f32: _536
class _538(Chain):
    def __call__(self, a: _f32_38, random: _bf16x2_17, /, *, out: _bf16_14 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _539(Chain): f32: _538
class _540(Chain): f16x2: _533; bf16x2: _535; e4m3x4: _537; e5m2x4: _537; e2m1x4: _539; e2m3x4: _537; e3m2x4: _537
class _541(Chain): satfinite: _540; f16x2: _533; bf16x2: _535
class _542(Chain): relu: _541; satfinite: _540; f16x2: _533; bf16x2: _535
class _543(Chain): satfinite: _454; tf32: _439
class _544(Chain):
    def __call__(self, a: _u32_78, b: _u32_78, /, *, out: _u32_68 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _545(Chain): s32: _544
class _546(Chain):
    def __call__(self, a: _u32_78, b: _u32_78, c: _b32_86, /, *, out: _u32_68 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _547(Chain): b32: _546
class _548(Chain): s32: _547
class _549(Chain): u16: _545; s16: _545; u8: _548; s8: _548; u4: _548; s4: _548; u2: _548; s2: _548
class _550(Chain): sat: _549
class _551(Chain): sat: _392; u8: _347; s8: _352; u16: _357; u32: _362; u64: _367; s16: _372; s32: _377; s64: _382; rn: _452; rz: _458; rm: _459; rp: _461; rni: _524; rzi: _524; rmi: _524; rpi: _524; ftz: _528; f16: _529; bf16: _530; f32: _527; f64: _531; rs: _542; rna: _543; pack: _550
class _552(Chain):
    def __call__(self, a: _u64_87, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _553(Chain): u64: _552
class _554(Chain):
    def __call__(self, a: _s64_5, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _555(Chain): u64: _554
class _556(Chain): const: _555; global_: _555; local: _555; shared: _555; shared__cta: _555; shared__cluster: _555; param: _555; param__entry: _555
class _557(Chain): const: _553; global_: _553; local: _553; shared: _553; shared__cta: _553; shared__cluster: _553; param: _553; param__entry: _553; to: _556
class _558(Chain): L2: _52
class _559(Chain): global_: _558; L2: _52
class _560(Chain): ftz: _36; f32: _27
class _561(Chain): ftz: _36; f32: _27; f64: _32
class _562(Chain): u16: _13; u32: _14; u64: _15; s16: _16; s32: _17; s64: _18; approx: _560; rn: _561; rz: _561; rm: _561; rp: _561; full: _560
class _563(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _u32_54, /, *, out: _u32_55 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _564(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _u32_54, /, *, out: _u32_55 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _565(Chain): u32: _563; s32: _564
class _566(Chain): u32: _564; s32: _564
class _567(Chain): u32: _565; s32: _566
class _568(Chain): lo: _567; hi: _567
class _569(Chain):
    def __call__(self, membermask: _u32_54, /, *, out: _b32_88 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["pred"]]]: ...
class _570(Chain): sync: _569
class _571(Chain): f32: _3; bf16: _8; bf16x2: _9
class _572(Chain): ftz: _571; f32: _3; f16: _4; f16x2: _5
class _573(Chain): approx: _572
class _574(Chain): cta: _156; cluster: _156; gpu: _156; sys: _156
class _575(Chain): cluster: _156
class _576(Chain): cta: _156; cluster: _156; gpu: _156; sys: _156; sync_restrict__shared__cluster: _575
class _577(Chain): cta: _156; cluster: _156; gpu: _156; sys: _156; sync_restrict__shared__cta: _575
class _578(Chain): release: _575
class _579(Chain):
    global_: _156; shared__cta: _156; shared__cluster: _156
    def __call__(self, /, *, when: Guard | None = ...) -> None: ...
class _580(Chain):
    def __call__(self, address: _address_57, size: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _581(Chain): cta: _580; cluster: _580; gpu: _580; sys: _580
class _582(Chain): release: _574; acquire: _581
class _583(Chain): sync_restrict__shared__cluster: _575
class _584(Chain): sync_restrict__shared__cta: _575
class _585(Chain): acquire: _583; release: _584
class _586(Chain): alias: _156; async_: _579; tensormap__generic: _582; async__generic: _585
class _587(Chain): sc: _574; acq_rel: _574; acquire: _576; release: _577; cta: _156; cluster: _156; gpu: _156; sys: _156; mbarrier_init: _578; proxy: _586
class _588(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, c: _f32_7, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _589(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, c: _f16_9, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _590(Chain):
    def __call__(self, a: _f16x2_11, b: _f16x2_11, c: _f16x2_11, /, *, out: _f16x2_10 | None = ..., when: Guard | None = ...) -> R[L["f16x2"]]: ...
class _591(Chain): f16: _589; f16x2: _590
class _592(Chain): f32: _588; relu: _591; f16: _589; f16x2: _590
class _593(Chain):
    def __call__(self, a: _f32x2_21, b: _f32x2_21, c: _f32x2_21, /, *, out: _f32x2_20 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _594(Chain): sat: _592; f32: _588; relu: _591; f16: _589; f16x2: _590; f32x2: _593
class _595(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, c: _f32_7, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _596(Chain):
    def __call__(self, a: _bf16_19, b: _bf16_19, c: _f32_7, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _597(Chain):
    f16: _595; bf16: _596
    def __call__(self, a: _f32_7, b: _f32_7, c: _f32_7, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _598(Chain): f32: _597; relu: _591; f16: _589; f16x2: _590
class _599(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, c: _f64_13, /, *, out: _f64_12 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _600(Chain): relu: _591; f16: _589; f16x2: _590
class _601(Chain): sat: _600; relu: _591; f16: _589; f16x2: _590
class _602(Chain):
    def __call__(self, a: _bf16_15, b: _bf16_15, c: _bf16_15, /, *, out: _bf16_14 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _603(Chain):
    def __call__(self, a: _bf16x2_17, b: _bf16x2_17, c: _bf16x2_17, /, *, out: _bf16x2_16 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _604(Chain): f16: _589; f16x2: _590; bf16: _602; bf16x2: _603
class _605(Chain): ftz: _601; sat: _600; relu: _604; f16: _589; f16x2: _590; bf16: _602; bf16x2: _603
class _606(Chain): ftz: _594; sat: _598; f32: _597; f64: _599; oob: _605; relu: _604; f16: _589; f16x2: _590; bf16: _602; bf16x2: _603; f32x2: _593
class _607(Chain): f32: _588
class _608(Chain): sat: _607; f32: _588; f32x2: _593
class _609(Chain): f32: _597
class _610(Chain): bf16: _602; bf16x2: _603
class _611(Chain): relu: _610; bf16: _602; bf16x2: _603
class _612(Chain): ftz: _608; sat: _609; f32: _597; f64: _599; oob: _611; relu: _610; bf16: _602; bf16x2: _603; f32x2: _593
class _613(Chain): rn: _606; rz: _612; rm: _612; rp: _612
class _614(Chain):
    def __call__(self, mask: _b32_27, base: _b32_27, offset: _b32_27, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _615(Chain): b32: _614
class _616(Chain):
    def __call__(self, a: _u32_89, /, *, out: _u32_55 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _617(Chain):
    def __call__(self, a: _u64_87, /, *, out: _u32_55 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _618(Chain): u32: _616; u64: _617; s32: _616; s64: _617
class _619(Chain): shared__cluster: _618; u32: _616; u64: _617; s32: _616; s64: _617
class _620(Chain): launch_dependents: _156; wait: _156
class _621(Chain):
    def __call__(self, a: _u64_90, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _622(Chain): const: _621; global_: _621; local: _621; shared: _621; shared__cta: _621; shared__cluster: _621; param: _621; param__entry: _621
class _623(Chain):
    def __call__(self, a: _s64_5, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _624(Chain): texref: _623; samplerref: _623; surfref: _623
class _625(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _b8_91 | None = ..., when: Guard | None = ...) -> tuple[R[L["b8"]], R[L["b8"]]]: ...
class _626(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _u8_92 | None = ..., when: Guard | None = ...) -> tuple[R[L["u8"]], R[L["u8"]]]: ...
class _627(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _u8_92 | None = ..., when: Guard | None = ...) -> tuple[R[L["s8"]], R[L["s8"]]]: ...
class _628(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _b16_93 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]]]: ...
class _629(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _b32_94 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _630(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _b64_95 | None = ..., when: Guard | None = ...) -> tuple[R[L["b64"]], R[L["b64"]]]: ...
class _631(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _u16_96 | None = ..., when: Guard | None = ...) -> tuple[R[L["u16"]], R[L["u16"]]]: ...
class _632(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _u32_97 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]]]: ...
class _633(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _u64_98 | None = ..., when: Guard | None = ...) -> tuple[R[L["u64"]], R[L["u64"]]]: ...
class _634(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _u16_96 | None = ..., when: Guard | None = ...) -> tuple[R[L["s16"]], R[L["s16"]]]: ...
class _635(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _u32_97 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]]]: ...
class _636(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _u64_98 | None = ..., when: Guard | None = ...) -> tuple[R[L["s64"]], R[L["s64"]]]: ...
class _637(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _f32_99 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]]]: ...
class _638(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _f64_100 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]], R[L["f64"]]]: ...
class _639(Chain): b8: _625; u8: _626; s8: _627; b16: _628; b32: _629; b64: _630; u16: _631; u32: _632; u64: _633; s16: _634; s32: _635; s64: _636; f32: _637; f64: _638
class _640(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _b8_91 | None = ..., when: Guard | None = ...) -> tuple[R[L["b8"]], R[L["b8"]], R[L["b8"]], R[L["b8"]]]: ...
class _641(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _u8_92 | None = ..., when: Guard | None = ...) -> tuple[R[L["u8"]], R[L["u8"]], R[L["u8"]], R[L["u8"]]]: ...
class _642(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _u8_92 | None = ..., when: Guard | None = ...) -> tuple[R[L["s8"]], R[L["s8"]], R[L["s8"]], R[L["s8"]]]: ...
class _643(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _b16_93 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]], R[L["b16"]], R[L["b16"]]]: ...
class _644(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _b32_94 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _645(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _b64_95 | None = ..., when: Guard | None = ...) -> tuple[R[L["b64"]], R[L["b64"]], R[L["b64"]], R[L["b64"]]]: ...
class _646(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _u16_96 | None = ..., when: Guard | None = ...) -> tuple[R[L["u16"]], R[L["u16"]], R[L["u16"]], R[L["u16"]]]: ...
class _647(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _u32_97 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _648(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _u64_98 | None = ..., when: Guard | None = ...) -> tuple[R[L["u64"]], R[L["u64"]], R[L["u64"]], R[L["u64"]]]: ...
class _649(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _u16_96 | None = ..., when: Guard | None = ...) -> tuple[R[L["s16"]], R[L["s16"]], R[L["s16"]], R[L["s16"]]]: ...
class _650(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _u32_97 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _651(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _u64_98 | None = ..., when: Guard | None = ...) -> tuple[R[L["s64"]], R[L["s64"]], R[L["s64"]], R[L["s64"]]]: ...
class _652(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _f32_99 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _653(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _f64_100 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]], R[L["f64"]], R[L["f64"]], R[L["f64"]]]: ...
class _654(Chain): b8: _640; u8: _641; s8: _642; b16: _643; b32: _644; b64: _645; u16: _646; u32: _647; u64: _648; s16: _649; s32: _650; s64: _651; f32: _652; f64: _653
class _655(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _b8_91 | None = ..., when: Guard | None = ...) -> tuple[R[L["b8"]], ...]: ...
class _656(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _u8_92 | None = ..., when: Guard | None = ...) -> tuple[R[L["u8"]], ...]: ...
class _657(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _u8_92 | None = ..., when: Guard | None = ...) -> tuple[R[L["s8"]], ...]: ...
class _658(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _b16_93 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], ...]: ...
class _659(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _b32_94 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], ...]: ...
class _660(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _b64_95 | None = ..., when: Guard | None = ...) -> tuple[R[L["b64"]], ...]: ...
class _661(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _u16_96 | None = ..., when: Guard | None = ...) -> tuple[R[L["u16"]], ...]: ...
class _662(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _u32_97 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], ...]: ...
class _663(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _u64_98 | None = ..., when: Guard | None = ...) -> tuple[R[L["u64"]], ...]: ...
class _664(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _u16_96 | None = ..., when: Guard | None = ...) -> tuple[R[L["s16"]], ...]: ...
class _665(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _u32_97 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], ...]: ...
class _666(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _u64_98 | None = ..., when: Guard | None = ...) -> tuple[R[L["s64"]], ...]: ...
class _667(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _f32_99 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], ...]: ...
class _668(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _f64_100 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]], ...]: ...
class _669(Chain): b8: _655; u8: _656; s8: _657; b16: _658; b32: _659; b64: _660; u16: _661; u32: _662; u64: _663; s16: _664; s32: _665; s64: _666; f32: _667; f64: _668
class _670(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _b8_101 | None = ..., when: Guard | None = ...) -> R[L["b8"]]: ...
class _671(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _u8_62 | None = ..., when: Guard | None = ...) -> R[L["u8"]]: ...
class _672(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _u8_62 | None = ..., when: Guard | None = ...) -> R[L["s8"]]: ...
class _673(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _b16_102 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _674(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _b32_103 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _675(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _b64_104 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _676(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _b128_105 | None = ..., when: Guard | None = ...) -> R[L["b128"]]: ...
class _677(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _u16_67 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _678(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _u32_68 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _679(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _u64_69 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _680(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _u16_67 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _681(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _u32_68 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _682(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _u64_69 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _683(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _f32_72 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _684(Chain):
    def __call__(self, address: _address_30, policy: _s64_5, /, *, out: _f64_74 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _685(Chain): v2: _639; v4: _654; v8: _669; b8: _670; u8: _671; s8: _672; b16: _673; b32: _674; b64: _675; b128: _676; u16: _677; u32: _678; u64: _679; s16: _680; s32: _681; s64: _682; f32: _683; f64: _684
class _686(Chain): L2__64B: _685; L2__128B: _685; L2__256B: _685; v2: _639; v4: _654; v8: _669; b8: _670; u8: _671; s8: _672; b16: _673; b32: _674; b64: _675; b128: _676; u16: _677; u32: _678; u64: _679; s16: _680; s32: _681; s64: _682; f32: _683; f64: _684
class _687(Chain):
    def __call__(self, address: _address_30, /, *, out: _b8_91 | None = ..., when: Guard | None = ...) -> tuple[R[L["b8"]], R[L["b8"]]]: ...
class _688(Chain):
    def __call__(self, address: _address_30, /, *, out: _u8_92 | None = ..., when: Guard | None = ...) -> tuple[R[L["u8"]], R[L["u8"]]]: ...
class _689(Chain):
    def __call__(self, address: _address_30, /, *, out: _u8_92 | None = ..., when: Guard | None = ...) -> tuple[R[L["s8"]], R[L["s8"]]]: ...
class _690(Chain):
    def __call__(self, address: _address_30, /, *, out: _b16_93 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]]]: ...
class _691(Chain):
    def __call__(self, address: _address_30, /, *, out: _b32_94 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _692(Chain):
    def __call__(self, address: _address_30, /, *, out: _b64_95 | None = ..., when: Guard | None = ...) -> tuple[R[L["b64"]], R[L["b64"]]]: ...
class _693(Chain):
    def __call__(self, address: _address_30, /, *, out: _u16_96 | None = ..., when: Guard | None = ...) -> tuple[R[L["u16"]], R[L["u16"]]]: ...
class _694(Chain):
    def __call__(self, address: _address_30, /, *, out: _u32_97 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]]]: ...
class _695(Chain):
    def __call__(self, address: _address_30, /, *, out: _u64_98 | None = ..., when: Guard | None = ...) -> tuple[R[L["u64"]], R[L["u64"]]]: ...
class _696(Chain):
    def __call__(self, address: _address_30, /, *, out: _u16_96 | None = ..., when: Guard | None = ...) -> tuple[R[L["s16"]], R[L["s16"]]]: ...
class _697(Chain):
    def __call__(self, address: _address_30, /, *, out: _u32_97 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]]]: ...
class _698(Chain):
    def __call__(self, address: _address_30, /, *, out: _u64_98 | None = ..., when: Guard | None = ...) -> tuple[R[L["s64"]], R[L["s64"]]]: ...
class _699(Chain):
    def __call__(self, address: _address_30, /, *, out: _f32_99 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]]]: ...
class _700(Chain):
    def __call__(self, address: _address_30, /, *, out: _f64_100 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]], R[L["f64"]]]: ...
class _701(Chain): b8: _687; u8: _688; s8: _689; b16: _690; b32: _691; b64: _692; u16: _693; u32: _694; u64: _695; s16: _696; s32: _697; s64: _698; f32: _699; f64: _700
class _702(Chain):
    def __call__(self, address: _address_30, /, *, out: _b8_91 | None = ..., when: Guard | None = ...) -> tuple[R[L["b8"]], R[L["b8"]], R[L["b8"]], R[L["b8"]]]: ...
class _703(Chain):
    def __call__(self, address: _address_30, /, *, out: _u8_92 | None = ..., when: Guard | None = ...) -> tuple[R[L["u8"]], R[L["u8"]], R[L["u8"]], R[L["u8"]]]: ...
class _704(Chain):
    def __call__(self, address: _address_30, /, *, out: _u8_92 | None = ..., when: Guard | None = ...) -> tuple[R[L["s8"]], R[L["s8"]], R[L["s8"]], R[L["s8"]]]: ...
class _705(Chain):
    def __call__(self, address: _address_30, /, *, out: _b16_93 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]], R[L["b16"]], R[L["b16"]]]: ...
class _706(Chain):
    def __call__(self, address: _address_30, /, *, out: _b32_94 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _707(Chain):
    def __call__(self, address: _address_30, /, *, out: _b64_95 | None = ..., when: Guard | None = ...) -> tuple[R[L["b64"]], R[L["b64"]], R[L["b64"]], R[L["b64"]]]: ...
class _708(Chain):
    def __call__(self, address: _address_30, /, *, out: _u16_96 | None = ..., when: Guard | None = ...) -> tuple[R[L["u16"]], R[L["u16"]], R[L["u16"]], R[L["u16"]]]: ...
class _709(Chain):
    def __call__(self, address: _address_30, /, *, out: _u32_97 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _710(Chain):
    def __call__(self, address: _address_30, /, *, out: _u64_98 | None = ..., when: Guard | None = ...) -> tuple[R[L["u64"]], R[L["u64"]], R[L["u64"]], R[L["u64"]]]: ...
class _711(Chain):
    def __call__(self, address: _address_30, /, *, out: _u16_96 | None = ..., when: Guard | None = ...) -> tuple[R[L["s16"]], R[L["s16"]], R[L["s16"]], R[L["s16"]]]: ...
class _712(Chain):
    def __call__(self, address: _address_30, /, *, out: _u32_97 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _713(Chain):
    def __call__(self, address: _address_30, /, *, out: _u64_98 | None = ..., when: Guard | None = ...) -> tuple[R[L["s64"]], R[L["s64"]], R[L["s64"]], R[L["s64"]]]: ...
class _714(Chain):
    def __call__(self, address: _address_30, /, *, out: _f32_99 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _715(Chain):
    def __call__(self, address: _address_30, /, *, out: _f64_100 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]], R[L["f64"]], R[L["f64"]], R[L["f64"]]]: ...
class _716(Chain): b8: _702; u8: _703; s8: _704; b16: _705; b32: _706; b64: _707; u16: _708; u32: _709; u64: _710; s16: _711; s32: _712; s64: _713; f32: _714; f64: _715
class _717(Chain):
    def __call__(self, address: _address_30, /, *, out: _b8_91 | None = ..., when: Guard | None = ...) -> tuple[R[L["b8"]], ...]: ...
class _718(Chain):
    def __call__(self, address: _address_30, /, *, out: _u8_92 | None = ..., when: Guard | None = ...) -> tuple[R[L["u8"]], ...]: ...
class _719(Chain):
    def __call__(self, address: _address_30, /, *, out: _u8_92 | None = ..., when: Guard | None = ...) -> tuple[R[L["s8"]], ...]: ...
class _720(Chain):
    def __call__(self, address: _address_30, /, *, out: _b16_93 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], ...]: ...
class _721(Chain):
    def __call__(self, address: _address_30, /, *, out: _b32_94 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], ...]: ...
class _722(Chain):
    def __call__(self, address: _address_30, /, *, out: _b64_95 | None = ..., when: Guard | None = ...) -> tuple[R[L["b64"]], ...]: ...
class _723(Chain):
    def __call__(self, address: _address_30, /, *, out: _u16_96 | None = ..., when: Guard | None = ...) -> tuple[R[L["u16"]], ...]: ...
class _724(Chain):
    def __call__(self, address: _address_30, /, *, out: _u32_97 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], ...]: ...
class _725(Chain):
    def __call__(self, address: _address_30, /, *, out: _u64_98 | None = ..., when: Guard | None = ...) -> tuple[R[L["u64"]], ...]: ...
class _726(Chain):
    def __call__(self, address: _address_30, /, *, out: _u16_96 | None = ..., when: Guard | None = ...) -> tuple[R[L["s16"]], ...]: ...
class _727(Chain):
    def __call__(self, address: _address_30, /, *, out: _u32_97 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], ...]: ...
class _728(Chain):
    def __call__(self, address: _address_30, /, *, out: _u64_98 | None = ..., when: Guard | None = ...) -> tuple[R[L["s64"]], ...]: ...
class _729(Chain):
    def __call__(self, address: _address_30, /, *, out: _f32_99 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], ...]: ...
class _730(Chain):
    def __call__(self, address: _address_30, /, *, out: _f64_100 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]], ...]: ...
class _731(Chain): b8: _717; u8: _718; s8: _719; b16: _720; b32: _721; b64: _722; u16: _723; u32: _724; u64: _725; s16: _726; s32: _727; s64: _728; f32: _729; f64: _730
class _732(Chain):
    def __call__(self, address: _address_30, /, *, out: _b8_101 | None = ..., when: Guard | None = ...) -> R[L["b8"]]: ...
class _733(Chain):
    def __call__(self, address: _address_30, /, *, out: _u8_62 | None = ..., when: Guard | None = ...) -> R[L["u8"]]: ...
class _734(Chain):
    def __call__(self, address: _address_30, /, *, out: _u8_62 | None = ..., when: Guard | None = ...) -> R[L["s8"]]: ...
class _735(Chain):
    def __call__(self, address: _address_30, /, *, out: _b16_102 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _736(Chain):
    def __call__(self, address: _address_30, /, *, out: _b32_103 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _737(Chain):
    def __call__(self, address: _address_30, /, *, out: _b64_104 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _738(Chain):
    def __call__(self, address: _address_30, /, *, out: _b128_105 | None = ..., when: Guard | None = ...) -> R[L["b128"]]: ...
class _739(Chain):
    def __call__(self, address: _address_30, /, *, out: _u16_67 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _740(Chain):
    def __call__(self, address: _address_30, /, *, out: _u32_68 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _741(Chain):
    def __call__(self, address: _address_30, /, *, out: _u64_69 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _742(Chain):
    def __call__(self, address: _address_30, /, *, out: _u16_67 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _743(Chain):
    def __call__(self, address: _address_30, /, *, out: _u32_68 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _744(Chain):
    def __call__(self, address: _address_30, /, *, out: _u64_69 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _745(Chain):
    def __call__(self, address: _address_30, /, *, out: _f32_72 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _746(Chain):
    def __call__(self, address: _address_30, /, *, out: _f64_74 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _747(Chain): v2: _701; v4: _716; v8: _731; b8: _732; u8: _733; s8: _734; b16: _735; b32: _736; b64: _737; b128: _738; u16: _739; u32: _740; u64: _741; s16: _742; s32: _743; s64: _744; f32: _745; f64: _746
class _748(Chain): L2__cache_hint: _686; L2__64B: _747; L2__128B: _747; L2__256B: _747; v2: _701; v4: _716; v8: _731; b8: _732; u8: _733; s8: _734; b16: _735; b32: _736; b64: _737; b128: _738; u16: _739; u32: _740; u64: _741; s16: _742; s32: _743; s64: _744; f32: _745; f64: _746
class _749(Chain): L2__evict_normal: _748; L2__evict_first: _748; L2__evict_last: _748; L2__cache_hint: _686; L2__64B: _747; L2__128B: _747; L2__256B: _747; v2: _701; v4: _716; v8: _731; b8: _732; u8: _733; s8: _734; b16: _735; b32: _736; b64: _737; b128: _738; u16: _739; u32: _740; u64: _741; s16: _742; s32: _743; s64: _744; f32: _745; f64: _746
class _750(Chain): L1__evict_normal: _749; L1__evict_unchanged: _749; L1__evict_first: _749; L1__evict_last: _749; L1__no_allocate: _749; L2__evict_normal: _748; L2__evict_first: _748; L2__evict_last: _748; L2__cache_hint: _686; L2__64B: _747; L2__128B: _747; L2__256B: _747; v2: _701; v4: _716; v8: _731; b8: _732; u8: _733; s8: _734; b16: _735; b32: _736; b64: _737; b128: _738; u16: _739; u32: _740; u64: _741; s16: _742; s32: _743; s64: _744; f32: _745; f64: _746
class _751(Chain): nc: _750; L1__evict_normal: _749; L1__evict_unchanged: _749; L1__evict_first: _749; L1__evict_last: _749; L1__no_allocate: _749; L2__evict_normal: _748; L2__evict_first: _748; L2__evict_last: _748; L2__cache_hint: _686; L2__64B: _747; L2__128B: _747; L2__256B: _747; v2: _701; v4: _716; v8: _731; b8: _732; u8: _733; s8: _734; b16: _735; b32: _736; b64: _737; b128: _738; u16: _739; u32: _740; u64: _741; s16: _742; s32: _743; s64: _744; f32: _745; f64: _746
class _752(Chain): ca: _751; cg: _751; cs: _751; lu: _751; cv: _751; nc: _750; L1__evict_normal: _749; L1__evict_unchanged: _749; L1__evict_first: _749; L1__evict_last: _749; L1__no_allocate: _749; L2__evict_normal: _748; L2__evict_first: _748; L2__evict_last: _748; L2__cache_hint: _686; L2__64B: _747; L2__128B: _747; L2__256B: _747; v2: _701; v4: _716; v8: _731; b8: _732; u8: _733; s8: _734; b16: _735; b32: _736; b64: _737; b128: _738; u16: _739; u32: _740; u64: _741; s16: _742; s32: _743; s64: _744; f32: _745; f64: _746
class _753(Chain): const: _752; global_: _752; local: _752; shared: _752; shared__cta: _752; shared__cluster: _752; param: _752; param__entry: _752; param__func: _752; ca: _751; cg: _751; cs: _751; lu: _751; cv: _751; nc: _750; L1__evict_normal: _749; L1__evict_unchanged: _749; L1__evict_first: _749; L1__evict_last: _749; L1__no_allocate: _749; L2__evict_normal: _748; L2__evict_first: _748; L2__evict_last: _748; L2__cache_hint: _686; L2__64B: _747; L2__128B: _747; L2__256B: _747; v2: _701; v4: _716; v8: _731; b8: _732; u8: _733; s8: _734; b16: _735; b32: _736; b64: _737; b128: _738; u16: _739; u32: _740; u64: _741; s16: _742; s32: _743; s64: _744; f32: _745; f64: _746
class _754(Chain): cta: _753; cluster: _753; gpu: _753; sys: _753; const: _752; global_: _752; local: _752; shared: _752; shared__cta: _752; shared__cluster: _752; param: _752; param__entry: _752; param__func: _752; ca: _751; cg: _751; cs: _751; lu: _751; cv: _751; nc: _750; L1__evict_normal: _749; L1__evict_unchanged: _749; L1__evict_first: _749; L1__evict_last: _749; L1__no_allocate: _749; L2__evict_normal: _748; L2__evict_first: _748; L2__evict_last: _748; L2__cache_hint: _686; L2__64B: _747; L2__128B: _747; L2__256B: _747; v2: _701; v4: _716; v8: _731; b8: _732; u8: _733; s8: _734; b16: _735; b32: _736; b64: _737; b128: _738; u16: _739; u32: _740; u64: _741; s16: _742; s32: _743; s64: _744; f32: _745; f64: _746
class _755(Chain): weak: _754; volatile: _754; relaxed: _754; acquire: _754; cta: _753; cluster: _753; gpu: _753; sys: _753; const: _752; global_: _752; local: _752; shared: _752; shared__cta: _752; shared__cluster: _752; param: _752; param__entry: _752; param__func: _752; ca: _751; cg: _751; cs: _751; lu: _751; cv: _751; nc: _750; L1__evict_normal: _749; L1__evict_unchanged: _749; L1__evict_first: _749; L1__evict_last: _749; L1__no_allocate: _749; L2__evict_normal: _748; L2__evict_first: _748; L2__evict_last: _748; L2__cache_hint: _686; L2__64B: _747; L2__128B: _747; L2__256B: _747; v2: _701; v4: _716; v8: _731; b8: _732; u8: _733; s8: _734; b16: _735; b32: _736; b64: _737; b128: _738; u16: _739; u32: _740; u64: _741; s16: _742; s32: _743; s64: _744; f32: _745; f64: _746
class _756(Chain): mmio: _755; weak: _754; volatile: _754; relaxed: _754; acquire: _754; cta: _753; cluster: _753; gpu: _753; sys: _753; const: _752; global_: _752; local: _752; shared: _752; shared__cta: _752; shared__cluster: _752; param: _752; param__entry: _752; param__func: _752; ca: _751; cg: _751; cs: _751; lu: _751; cv: _751; nc: _750; L1__evict_normal: _749; L1__evict_unchanged: _749; L1__evict_first: _749; L1__evict_last: _749; L1__no_allocate: _749; L2__evict_normal: _748; L2__evict_first: _748; L2__evict_last: _748; L2__cache_hint: _686; L2__64B: _747; L2__128B: _747; L2__256B: _747; v2: _701; v4: _716; v8: _731; b8: _732; u8: _733; s8: _734; b16: _735; b32: _736; b64: _737; b128: _738; u16: _739; u32: _740; u64: _741; s16: _742; s32: _743; s64: _744; f32: _745; f64: _746
class _757(Chain):
    def __call__(self, address: _address_57, /, *, out: _b32_58 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]]]: ...
class _758(Chain): b16: _757
class _759(Chain): shared: _758; shared__cta: _758; b16: _757
class _760(Chain): trans: _759; shared: _758; shared__cta: _758; b16: _757
class _761(Chain):
    def __call__(self, address: _address_57, /, *, out: _b32_58 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _762(Chain): b16: _761
class _763(Chain): shared: _762; shared__cta: _762; b16: _761
class _764(Chain): trans: _763; shared: _762; shared__cta: _762; b16: _761
class _765(Chain):
    def __call__(self, address: _address_57, /, *, out: _b32_58 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _766(Chain): b16: _765
class _767(Chain): shared: _766; shared__cta: _766; b16: _765
class _768(Chain): trans: _767; shared: _766; shared__cta: _766; b16: _765
class _769(Chain): x1: _760; x2: _764; x4: _768
class _770(Chain): b6x16_p32: _761; b4x16_p64: _761
class _771(Chain): b8: _761; b8x16: _770
class _772(Chain): shared: _771; shared__cta: _771; b8: _761; b8x16: _770
class _773(Chain): trans: _772
class _774(Chain): b6x16_p32: _765; b4x16_p64: _765
class _775(Chain): b8: _765; b8x16: _774
class _776(Chain): shared: _775; shared__cta: _775; b8: _765; b8x16: _774
class _777(Chain): trans: _776
class _778(Chain): x1: _773; x2: _777
class _779(Chain): b6x16_p32: _757; b4x16_p64: _757
class _780(Chain): b8x16: _779
class _781(Chain): shared: _780; shared__cta: _780; b8x16: _779
class _782(Chain): b8x16: _770
class _783(Chain): shared: _782; shared__cta: _782; b8x16: _770
class _784(Chain): b8x16: _774
class _785(Chain): shared: _784; shared__cta: _784; b8x16: _774
class _786(Chain): x1: _781; x2: _783; x4: _785
class _787(Chain): m8n8: _769; m16n16: _778; m8n16: _786
class _788(Chain): aligned: _787
class _789(Chain): sync: _788
class _790(Chain): b8: _702; u8: _703; s8: _704; b16: _705; b32: _706; u16: _708; u32: _709; s16: _711; s32: _712; f32: _714
class _791(Chain): v2: _701; v4: _790; b8: _732; u8: _733; s8: _734; b16: _735; b32: _736; b64: _737; b128: _738; u16: _739; u32: _740; u64: _741; s16: _742; s32: _743; s64: _744; f32: _745; f64: _746
class _792(Chain): global_: _791; v2: _701; v4: _790; b8: _732; u8: _733; s8: _734; b16: _735; b32: _736; b64: _737; b128: _738; u16: _739; u32: _740; u64: _741; s16: _742; s32: _743; s64: _744; f32: _745; f64: _746
class _793(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, c: _b32_27, table: _u32_22, /, *, out: _b32_31 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _794(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, c: _b32_27, table: _u32_22, q: _pred_24, /, *, out: _b32_106 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["pred"]]]: ...
class _795(Chain): b32: _794
class _796(Chain): b32: _793; and_: _795; or_: _795
class _797(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _s16_1, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _798(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _s32_3, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _799(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _s64_5, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _800(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _s16_1, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _801(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _s32_3, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _802(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _s64_5, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _803(Chain): u16: _797; u32: _798; u64: _799; s16: _800; s32: _801; s64: _802
class _804(Chain): u32: _798; s32: _801; u64: _799; s64: _802
class _805(Chain): sat: _803; u16: _797; u32: _798; u64: _799; s16: _800; s32: _801; s64: _802; cc: _804
class _806(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _s32_3, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _807(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _s64_5, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _808(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _s32_3, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _809(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _s64_5, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _810(Chain): u16: _806; u32: _807; s16: _808; s32: _809
class _811(Chain): sat: _607; f32: _588
class _812(Chain): ftz: _811; sat: _607; f32: _588; f64: _599
class _813(Chain): lo: _805; hi: _805; wide: _810; rn: _812; rz: _812; rm: _812; rp: _812; ftz: _811; sat: _607; f32: _588
class _814(Chain): u32: _798; s32: _801
class _815(Chain): sat: _814; u32: _798; s32: _801
class _816(Chain): lo: _815; hi: _815
class _817(Chain): sat: _803; u16: _797; u32: _798; u64: _799; s16: _800; s32: _801; s64: _802
class _818(Chain): cc: _817; sat: _803; u16: _797; u32: _798; u64: _799; s16: _800; s32: _801; s64: _802
class _819(Chain): lo: _818; hi: _818
class _820(Chain):
    def __call__(self, a: _u32_89, rank: _u32_54, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _821(Chain):
    def __call__(self, a: _u64_87, rank: _u32_54, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _822(Chain):
    def __call__(self, a: _u32_89, rank: _u32_54, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _823(Chain):
    def __call__(self, a: _u64_87, rank: _u32_54, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _824(Chain): u32: _820; u64: _821; s32: _822; s64: _823
class _825(Chain): shared__cluster: _824; u32: _820; u64: _821; s32: _822; s64: _823
class _826(Chain):
    def __call__(self, a: _b32_27, membermask: _u32_54, /, *, out: _u32_55 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _827(Chain):
    def __call__(self, a: _b64_29, membermask: _u32_54, /, *, out: _u32_55 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _828(Chain): b32: _826; b64: _827
class _829(Chain): sync: _828
class _830(Chain):
    def __call__(self, a: _b32_27, membermask: _u32_54, /, *, out: _b32_88 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _831(Chain):
    def __call__(self, a: _b64_29, membermask: _u32_54, /, *, out: _b32_88 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _832(Chain): b32: _830; b64: _831
class _833(Chain): sync: _832
class _834(Chain): any: _829; all: _833
class _835(Chain): u16: _13; u32: _14; u64: _15; s16: _16; s32: _17; s64: _18; u16x2: _25; s16x2: _25
class _836(Chain): abs: _28; f32: _27; f16: _22; f16x2: _23
class _837(Chain):
    @overload
    def __call__(self, a: _f32_7, b: _f32_7, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
    @overload
    def __call__(self, a: _f32_7, b: _f32_7, c: _f32_7, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _838(Chain): f32: _837; f16: _22; f16x2: _23
class _839(Chain): xorsign: _836; abs: _838; f32: _837; f16: _22; f16x2: _23
class _840(Chain): NaN: _839; xorsign: _836; abs: _838; f32: _837; f16: _22; f16x2: _23
class _841(Chain): f32: _27; f16: _22; f16x2: _23; bf16: _33; bf16x2: _34
class _842(Chain): abs: _841; f32: _27; f16: _22; f16x2: _23; bf16: _33; bf16x2: _34
class _843(Chain): f32: _837; f16: _22; f16x2: _23; bf16: _33; bf16x2: _34
class _844(Chain): xorsign: _842; abs: _843; f32: _837; f16: _22; f16x2: _23; bf16: _33; bf16x2: _34
class _845(Chain): relu: _835; u16: _13; u32: _14; u64: _15; s16: _16; s32: _17; s64: _18; u16x2: _25; s16x2: _25; ftz: _840; NaN: _844; xorsign: _842; abs: _843; f32: _837; f64: _32; f16: _22; f16x2: _23; bf16: _33; bf16x2: _34
class _846(Chain):
    def __call__(self, mbarrier: _address_30, count: _u32_54, /, *, when: Guard | None = ...) -> None: ...
class _847(Chain): b64: _846
class _848(Chain): shared: _847; shared__cta: _847; b64: _846
class _849(Chain):
    def __call__(self, mbarrier: _address_30, /, *, when: Guard | None = ...) -> None: ...
class _850(Chain): b64: _849
class _851(Chain): shared: _850; shared__cta: _850; b64: _849
class _852(Chain):
    def __call__(self, mbarrier: _address_30, bytes: _u32_54, /, *, when: Guard | None = ...) -> None: ...
class _853(Chain): b64: _852
class _854(Chain): shared: _853; shared__cta: _853; shared__cluster: _853; b64: _852
class _855(Chain): cta: _854; cluster: _854; shared: _853; shared__cta: _853; shared__cluster: _853; b64: _852
class _856(Chain): relaxed: _855; cta: _854; cluster: _854; shared: _853; shared__cta: _853; shared__cluster: _853; b64: _852
class _857(Chain):
    def __call__(self, mbarrier: _address_57, bytes: _u32_54, /, *, out: _u64_34 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _858(Chain): b64: _857
class _859(Chain):
    def __call__(self, mbarrier: _address_57, bytes: _u32_54, /, *, out: _b64_107 | None = ..., when: Guard | None = ...) -> None: ...
class _860(Chain): b64: _859
class _861(Chain):
    def __call__(self, mbarrier: _address_30, bytes: _u32_54, /, *, out: _u64_34 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _862(Chain): shared: _858; shared__cta: _858; shared__cluster: _860; b64: _861
class _863(Chain): cta: _862; cluster: _862
class _864(Chain): release: _863; relaxed: _863; shared: _858; shared__cta: _858; shared__cluster: _860; b64: _861
class _865(Chain):
    def __call__(self, mbarrier: _address_57, count: _u32_54, /, *, out: _u64_34 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _866(Chain): b64: _865
class _867(Chain):
    def __call__(self, mbarrier: _address_30, count: _u32_54, /, *, out: _u64_34 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _868(Chain): shared: _866; shared__cta: _866; b64: _867
class _869(Chain): cta: _868
class _870(Chain): release: _869; shared: _866; shared__cta: _866; b64: _867
class _871(Chain):
    @overload
    def __call__(self, mbarrier: _address_57, /, *, out: _u64_34 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
    @overload
    def __call__(self, mbarrier: _address_57, count: _u32_54, /, *, out: _u64_34 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _872(Chain): b64: _871
class _873(Chain):
    @overload
    def __call__(self, mbarrier: _address_57, /, *, out: _b64_107 | None = ..., when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, mbarrier: _address_57, count: _u32_54, /, *, out: _b64_107 | None = ..., when: Guard | None = ...) -> None: ...
class _874(Chain): b64: _873
class _875(Chain):
    @overload
    def __call__(self, mbarrier: _address_30, /, *, out: _u64_34 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
    @overload
    def __call__(self, mbarrier: _address_30, count: _u32_54, /, *, out: _u64_34 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _876(Chain): shared: _872; shared__cta: _872; shared__cluster: _874; b64: _875
class _877(Chain): cta: _876; cluster: _876
class _878(Chain): expect_tx: _864; noComplete: _870; release: _877; relaxed: _877; shared: _872; shared__cta: _872; shared__cluster: _874; b64: _875
class _879(Chain):
    def __call__(self, mbarrier: _address_57, parity: _u32_54, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _880(Chain): b64: _879
class _881(Chain):
    def __call__(self, mbarrier: _address_30, parity: _u32_54, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _882(Chain): shared: _880; shared__cta: _880; b64: _881
class _883(Chain): cta: _882; cluster: _882
class _884(Chain): acquire: _883; relaxed: _883; shared: _880; shared__cta: _880; b64: _881
class _885(Chain):
    def __call__(self, mbarrier: _address_57, state: _s64_5, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _886(Chain): b64: _885
class _887(Chain):
    def __call__(self, mbarrier: _address_30, state: _s64_5, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _888(Chain): shared: _886; shared__cta: _886; b64: _887
class _889(Chain): cta: _888; cluster: _888
class _890(Chain): parity: _884; acquire: _889; relaxed: _889; shared: _886; shared__cta: _886; b64: _887
class _891(Chain):
    @overload
    def __call__(self, mbarrier: _address_57, parity: _u32_54, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
    @overload
    def __call__(self, mbarrier: _address_57, parity: _u32_54, nanoseconds: _u32_54, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _892(Chain): b64: _891
class _893(Chain):
    @overload
    def __call__(self, mbarrier: _address_30, parity: _u32_54, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
    @overload
    def __call__(self, mbarrier: _address_30, parity: _u32_54, nanoseconds: _u32_54, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _894(Chain): shared: _892; shared__cta: _892; b64: _893
class _895(Chain): cta: _894; cluster: _894
class _896(Chain): acquire: _895; relaxed: _895; shared: _892; shared__cta: _892; b64: _893
class _897(Chain):
    @overload
    def __call__(self, mbarrier: _address_57, state: _s64_5, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
    @overload
    def __call__(self, mbarrier: _address_57, state: _s64_5, nanoseconds: _u32_54, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _898(Chain): b64: _897
class _899(Chain):
    @overload
    def __call__(self, mbarrier: _address_30, state: _s64_5, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
    @overload
    def __call__(self, mbarrier: _address_30, state: _s64_5, nanoseconds: _u32_54, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _900(Chain): shared: _898; shared__cta: _898; b64: _899
class _901(Chain): cta: _900; cluster: _900
class _902(Chain): parity: _896; acquire: _901; relaxed: _901; shared: _898; shared__cta: _898; b64: _899
class _903(Chain):
    def __call__(self, state: _s64_5, /, *, out: _u32_55 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _904(Chain): b64: _903
class _905(Chain): init: _848; inval: _851; expect_tx: _856; complete_tx: _856; arrive: _878; arrive_drop: _878; test_wait: _890; try_wait: _902; pending_count: _904
class _906(Chain): alias: _156
class _907(Chain): cta: _156; gl: _156; sys: _156; proxy: _906
class _908(Chain):
    def __call__(self, a: _f16x2_46, b: _f16x2_46, c: _f16x2_46, /, *, out: _f16x2_45 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _909(Chain): f16: _908
class _910(Chain): f16: _909
class _911(Chain): f16: _910
class _912(Chain):
    def __call__(self, a: _f16x2_46, b: _f16x2_46, c: _f32_38, /, *, out: _f32_37 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _913(Chain): f32: _912
class _914(Chain): f16: _913
class _915(Chain):
    def __call__(self, a: _bf16x2_50, b: _bf16x2_50, c: _f32_38, /, *, out: _f32_37 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _916(Chain): f32: _915
class _917(Chain): bf16: _916
class _918(Chain): tf32: _916
class _919(Chain): f16: _914; bf16: _917; tf32: _918
class _920(Chain):
    def __call__(self, a: _f64_109, b: _f64_109, c: _f64_109, /, *, out: _f64_108 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]], R[L["f64"]], R[L["f64"]], R[L["f64"]]]: ...
class _921(Chain): f64: _920
class _922(Chain): f64: _921
class _923(Chain): f64: _922
class _924(Chain): f64: _923
class _925(Chain): f16: _911; f32: _919; rn: _924; rz: _924; rm: _924; rp: _924; f64: _923
class _926(Chain): col: _925
class _927(Chain): row: _926
class _928(Chain):
    def __call__(self, a: _b32_110, b: _b32_110, c: _f16x2_46, /, *, out: _f16x2_45 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _929(Chain): f16: _928
class _930(Chain): e4m3: _929; e5m2: _929
class _931(Chain): f16: _910; e4m3: _930; e5m2: _930
class _932(Chain):
    def __call__(self, a: _b32_110, b: _b32_110, c: _f32_38, /, *, out: _f32_37 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _933(Chain): f32: _932
class _934(Chain): e4m3: _933; e5m2: _933
class _935(Chain): f16: _914; bf16: _917; e4m3: _934; e5m2: _934
class _936(Chain):
    def __call__(self, a: _b32_110, b: _b32_110, c: _s32_112, /, *, out: _s32_111 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _937(Chain): s32: _936
class _938(Chain): u8: _937; s8: _937
class _939(Chain): u8: _938; s8: _938
class _940(Chain): s32: _939
class _941(Chain): f16: _931; f32: _935; rn: _924; rz: _924; rm: _924; rp: _924; f64: _923; satfinite: _940; s32: _939
class _942(Chain): col: _941
class _943(Chain): row: _942
class _944(Chain):
    def __call__(self, a: _f16x2_46, b: _f16x2_46, c: _f16x2_46, /, *, out: _f16x2_45 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]]]: ...
class _945(Chain): f16: _944
class _946(Chain): f16: _945
class _947(Chain): f16: _946
class _948(Chain):
    def __call__(self, a: _f16x2_46, b: _f16x2_46, c: _f16x2_46, /, *, out: _f32_37 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], ...]: ...
class _949(Chain):
    def __call__(self, a: _f16x2_46, b: _f16x2_46, c: _f32_38, /, *, out: _f32_37 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], ...]: ...
class _950(Chain): f16: _948; f32: _949
class _951(Chain): f16: _950
class _952(Chain): f16: _951
class _953(Chain): f16: _947; f32: _952
class _954(Chain):
    def __call__(self, a: _f64_109, b: _f64_109, c: _f64_109, /, *, out: _f64_108 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]], R[L["f64"]]]: ...
class _955(Chain): f64: _954
class _956(Chain): f64: _955
class _957(Chain): f64: _956
class _958(Chain): f64: _957
class _959(Chain): f16: _947; f32: _952; rn: _958; rz: _958; rm: _958; rp: _958; f64: _957
class _960(Chain): row: _953; col: _959
class _961(Chain): row: _953; col: _953
class _962(Chain): row: _960; col: _961
class _963(Chain): tf32: _918
class _964(Chain): f32: _963; rn: _924; rz: _924; rm: _924; rp: _924; f64: _923
class _965(Chain): col: _964
class _966(Chain): row: _965
class _967(Chain): e4m3: _930; e5m2: _930
class _968(Chain): e4m3: _934; e5m2: _934
class _969(Chain): e4m3: _929; e5m2: _929; e3m2: _929; e2m3: _929; e2m1: _929
class _970(Chain): e4m3: _969; e5m2: _969; e3m2: _969; e2m3: _969; e2m1: _969
class _971(Chain): e4m3: _933; e5m2: _933; e3m2: _933; e2m3: _933; e2m1: _933
class _972(Chain): e4m3: _971; e5m2: _971; e3m2: _971; e2m3: _971; e2m1: _971
class _973(Chain): f16: _970; f32: _972
class _974(Chain):
    def __call__(self, a: _bf16x2_50, b: _bf16x2_50, c: _f32_38, scale_a: _b32_84, a_ids: _u16_60, scale_b: _b32_84, b_ids: _u16_60, /, *, out: _f32_37 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _975(Chain): ue8m0: _974
class _976(Chain): f32: _975
class _977(Chain): e4m3: _976; e5m2: _976; e3m2: _976; e2m3: _976; e2m1: _976
class _978(Chain): e4m3: _977; e5m2: _977; e3m2: _977; e2m3: _977; e2m1: _977
class _979(Chain): f32: _978
class _980(Chain): scale_vec__1X: _979; f32: _978
class _981(Chain): block_scale: _980
class _982(Chain): u4: _937; s4: _937
class _983(Chain): u8: _938; s8: _938; u4: _982; s4: _982
class _984(Chain): s32: _983
class _985(Chain): f16: _967; f32: _968; kind__f8f6f4: _973; kind__mxf8f6f4: _981; satfinite: _984; s32: _983
class _986(Chain): col: _985
class _987(Chain): row: _986
class _988(Chain): e2m1: _976
class _989(Chain): e2m1: _988
class _990(Chain): f32: _989
class _991(Chain): scale_vec__2X: _990; f32: _989
class _992(Chain): block_scale: _991
class _993(Chain): ue4m3: _974
class _994(Chain): f32: _993
class _995(Chain): e2m1: _994
class _996(Chain): e2m1: _995
class _997(Chain): f32: _996
class _998(Chain): scale_vec__2X: _990; scale_vec__4X: _997
class _999(Chain): block_scale: _998
class _1000(Chain): u4: _982; s4: _982
class _1001(Chain): s32: _1000
class _1002(Chain): kind__mxf4: _992; kind__mxf4nvf4: _999; satfinite: _1001; s32: _1000
class _1003(Chain): col: _1002
class _1004(Chain): row: _1003
class _1005(Chain):
    def __call__(self, a: _b32_110, b: _b32_110, c: _s32_112, /, *, out: _s32_111 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]]]: ...
class _1006(Chain): s32: _1005
class _1007(Chain): u8: _1006; s8: _1006
class _1008(Chain): u8: _1007; s8: _1007
class _1009(Chain): s32: _1008
class _1010(Chain): satfinite: _1009; s32: _1008
class _1011(Chain): col: _1010
class _1012(Chain): row: _1011
class _1013(Chain): u4: _1006; s4: _1006
class _1014(Chain): u4: _1013; s4: _1013
class _1015(Chain): s32: _1014
class _1016(Chain): satfinite: _1015; s32: _1014
class _1017(Chain): col: _1016
class _1018(Chain): row: _1017
class _1019(Chain): popc: _1005
class _1020(Chain): xor: _1019; and_: _1019
class _1021(Chain): s32: _1020
class _1022(Chain): b1: _1021
class _1023(Chain): b1: _1022
class _1024(Chain): s32: _1023
class _1025(Chain): col: _1024
class _1026(Chain): row: _1025
class _1027(Chain): popc: _936
class _1028(Chain): xor: _1027; and_: _1027
class _1029(Chain): s32: _1028
class _1030(Chain): b1: _1029
class _1031(Chain): b1: _1030
class _1032(Chain): s32: _1031
class _1033(Chain): col: _1032
class _1034(Chain): row: _1033
class _1035(Chain): m16n8k8: _927; m16n8k16: _943; m8n8k4: _962; m16n8k4: _966; m16n8k32: _987; m16n8k64: _1004; m8n8k16: _1012; m8n8k32: _1018; m8n8k128: _1026; m16n8k128: _1034; m16n8k256: _1034
class _1036(Chain): aligned: _1035
class _1037(Chain):
    def __call__(self, a: _f16x2_46, b: _f16x2_46, c: _f16x2_46, metadata: _b32_84, selector: _u32_22, /, *, out: _f16x2_45 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _1038(Chain): f16: _1037
class _1039(Chain): f16: _1038
class _1040(Chain): f16: _1039
class _1041(Chain):
    def __call__(self, a: _f16x2_46, b: _f16x2_46, c: _f32_113, metadata: _b32_84, selector: _u32_22, /, *, out: _b32_58 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _1042(Chain): f32: _1041
class _1043(Chain): f16: _1042
class _1044(Chain):
    def __call__(self, a: _bf16x2_114, b: _bf16x2_114, c: _f32_113, metadata: _b32_84, selector: _u32_22, /, *, out: _b32_58 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _1045(Chain): f32: _1044
class _1046(Chain): bf16: _1045
class _1047(Chain): tf32: _1045
class _1048(Chain): f16: _1043; bf16: _1046; tf32: _1047
class _1049(Chain): f16: _1040; f32: _1048
class _1050(Chain): col: _1049
class _1051(Chain): row: _1050
class _1052(Chain): f16: _1043; bf16: _1046
class _1053(Chain):
    def __call__(self, a: _b32_110, b: _b32_110, c: _s32_112, metadata: _b32_84, selector: _u32_22, /, *, out: _s32_111 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _1054(Chain): s32: _1053
class _1055(Chain): u8: _1054; s8: _1054
class _1056(Chain): u8: _1055; s8: _1055
class _1057(Chain): s32: _1056
class _1058(Chain): f16: _1040; f32: _1052; satfinite: _1057; s32: _1056
class _1059(Chain): col: _1058
class _1060(Chain): row: _1059
class _1061(Chain): tf32: _1047
class _1062(Chain): f32: _1061
class _1063(Chain): col: _1062
class _1064(Chain): row: _1063
class _1065(Chain):
    def __call__(self, a: _b32_110, b: _b32_110, c: _f32_38, metadata: _b32_84, selector: _u32_22, /, *, out: _f32_37 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _1066(Chain): f32: _1065
class _1067(Chain): e4m3: _1066; e5m2: _1066
class _1068(Chain): e4m3: _1067; e5m2: _1067
class _1069(Chain): u4: _1054; s4: _1054
class _1070(Chain): u8: _1055; s8: _1055; u4: _1069; s4: _1069
class _1071(Chain): s32: _1070
class _1072(Chain): f32: _1068; satfinite: _1071; s32: _1070
class _1073(Chain): col: _1072
class _1074(Chain): row: _1073
class _1075(Chain): u4: _1069; s4: _1069
class _1076(Chain): s32: _1075
class _1077(Chain): satfinite: _1076; s32: _1075
class _1078(Chain): col: _1077
class _1079(Chain): row: _1078
class _1080(Chain): m16n8k16: _1051; m16n8k32: _1060; m16n8k8: _1064; m16n8k64: _1074; m16n8k128: _1079
class _1081(Chain): aligned: _1080
class _1082(Chain): sync: _1081
class _1083(Chain):
    def __call__(self, a: _b32_110, b: _b32_110, c: _f16x2_46, metadata: _b32_84, selector: _u32_22, /, *, out: _f16x2_45 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _1084(Chain): f16: _1083
class _1085(Chain): e4m3: _1084; e5m2: _1084
class _1086(Chain): e4m3: _1085; e5m2: _1085
class _1087(Chain): e4m3: _1084; e5m2: _1084; e3m2: _1084; e2m3: _1084; e2m1: _1084
class _1088(Chain): e4m3: _1087; e5m2: _1087; e3m2: _1087; e2m3: _1087; e2m1: _1087
class _1089(Chain): e4m3: _1066; e5m2: _1066; e3m2: _1066; e2m3: _1066; e2m1: _1066
class _1090(Chain): e4m3: _1089; e5m2: _1089; e3m2: _1089; e2m3: _1089; e2m1: _1089
class _1091(Chain): f16: _1088; f32: _1090
class _1092(Chain):
    def __call__(self, a: _bf16x2_50, b: _bf16x2_50, c: _f32_38, metadata: _b32_84, selector: _u32_22, scale_a: _b32_84, a_ids: _u16_60, scale_b: _b32_84, b_ids: _u16_60, /, *, out: _f32_37 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _1093(Chain): ue8m0: _1092
class _1094(Chain): f32: _1093
class _1095(Chain): e4m3: _1094; e5m2: _1094; e3m2: _1094; e2m3: _1094; e2m1: _1094
class _1096(Chain): e4m3: _1095; e5m2: _1095; e3m2: _1095; e2m3: _1095; e2m1: _1095
class _1097(Chain): f32: _1096
class _1098(Chain): scale_vec__1X: _1097; f32: _1096
class _1099(Chain): block_scale: _1098
class _1100(Chain): f32: _1068; f16: _1086; kind__f8f6f4: _1091; kind__mxf8f6f4: _1099; satfinite: _1071; s32: _1070
class _1101(Chain): col: _1100
class _1102(Chain): row: _1101
class _1103(Chain): e2m1: _1094
class _1104(Chain): e2m1: _1103
class _1105(Chain): f32: _1104
class _1106(Chain): scale_vec__2X: _1105; f32: _1104
class _1107(Chain): block_scale: _1106
class _1108(Chain): ue4m3: _1092
class _1109(Chain): f32: _1108
class _1110(Chain): e2m1: _1109
class _1111(Chain): e2m1: _1110
class _1112(Chain): f32: _1111
class _1113(Chain): scale_vec__2X: _1105; scale_vec__4X: _1112
class _1114(Chain): block_scale: _1113
class _1115(Chain): kind__mxf4: _1107; kind__mxf4nvf4: _1114; satfinite: _1076; s32: _1075
class _1116(Chain): col: _1115
class _1117(Chain): row: _1116
class _1118(Chain): m16n8k16: _1051; m16n8k32: _1060; m16n8k8: _1064; m16n8k64: _1102; m16n8k128: _1117
class _1119(Chain): aligned: _1118
class _1120(Chain): sync: _1119
class _1121(Chain): sync: _1036; sp: _1082; sp__ordered_metadata: _1120
class _1122(Chain):
    def __call__(self, a: _pred_115, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1123(Chain):
    @overload
    def __call__(self, a: _b16_116, /, *, out: _b16_25 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
    @overload
    def __call__(self, a: _b8_117, /, *, out: _b16_25 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
    @overload
    def __call__(self, a: _b16_116, /, *, out: _b8_118 | None = ..., when: Guard | None = ...) -> tuple[R[L["b8"]], R[L["b8"]]]: ...
class _1124(Chain):
    @overload
    def __call__(self, a: _b32_119, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
    @overload
    def __call__(self, a: _b16_120, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
    @overload
    def __call__(self, a: _b8_117, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
    @overload
    def __call__(self, a: _b32_119, /, *, out: _b16_121 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]]]: ...
    @overload
    def __call__(self, a: _b32_119, /, *, out: _b8_118 | None = ..., when: Guard | None = ...) -> tuple[R[L["b8"]], R[L["b8"]], R[L["b8"]], R[L["b8"]]]: ...
class _1125(Chain):
    @overload
    def __call__(self, a: _b64_122, /, *, out: _b64_28 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
    @overload
    def __call__(self, a: _b32_110, /, *, out: _b64_28 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
    @overload
    def __call__(self, a: _b16_120, /, *, out: _b64_28 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
    @overload
    def __call__(self, a: _b64_122, /, *, out: _b32_58 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
    @overload
    def __call__(self, a: _b64_122, /, *, out: _b16_121 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]], R[L["b16"]], R[L["b16"]]]: ...
class _1126(Chain):
    @overload
    def __call__(self, a: _b128_123, /, *, out: _b128_105 | None = ..., when: Guard | None = ...) -> R[L["b128"]]: ...
    @overload
    def __call__(self, a: _b64_124, /, *, out: _b128_105 | None = ..., when: Guard | None = ...) -> R[L["b128"]]: ...
    @overload
    def __call__(self, a: _b32_110, /, *, out: _b128_105 | None = ..., when: Guard | None = ...) -> R[L["b128"]]: ...
    @overload
    def __call__(self, a: _b128_123, /, *, out: _b64_125 | None = ..., when: Guard | None = ...) -> tuple[R[L["b64"]], R[L["b64"]]]: ...
    @overload
    def __call__(self, a: _b128_123, /, *, out: _b32_58 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _1127(Chain):
    def __call__(self, a: _u16_126, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _1128(Chain):
    def __call__(self, a: _u32_127, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1129(Chain):
    def __call__(self, a: _u64_128, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _1130(Chain):
    def __call__(self, a: _u16_126, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _1131(Chain):
    def __call__(self, a: _u32_127, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1132(Chain):
    def __call__(self, a: _u64_128, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _1133(Chain):
    def __call__(self, a: _f32_129, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1134(Chain):
    def __call__(self, a: _f64_130, /, *, out: _f64_12 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _1135(Chain):
    def __call__(self, a: _b16_131, /, *, out: _b16_121 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]]]: ...
class _1136(Chain):
    def __call__(self, a: _b32_132, /, *, out: _b32_58 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _1137(Chain):
    def __call__(self, a: _b64_133, /, *, out: _b64_125 | None = ..., when: Guard | None = ...) -> tuple[R[L["b64"]], R[L["b64"]]]: ...
class _1138(Chain):
    def __call__(self, a: _u16_135, /, *, out: _u16_134 | None = ..., when: Guard | None = ...) -> tuple[R[L["u16"]], R[L["u16"]]]: ...
class _1139(Chain):
    def __call__(self, a: _u32_137, /, *, out: _u32_136 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]]]: ...
class _1140(Chain):
    def __call__(self, a: _u64_139, /, *, out: _u64_138 | None = ..., when: Guard | None = ...) -> tuple[R[L["u64"]], R[L["u64"]]]: ...
class _1141(Chain):
    def __call__(self, a: _u16_135, /, *, out: _u16_134 | None = ..., when: Guard | None = ...) -> tuple[R[L["s16"]], R[L["s16"]]]: ...
class _1142(Chain):
    def __call__(self, a: _u32_137, /, *, out: _u32_136 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]]]: ...
class _1143(Chain):
    def __call__(self, a: _u64_139, /, *, out: _u64_138 | None = ..., when: Guard | None = ...) -> tuple[R[L["s64"]], R[L["s64"]]]: ...
class _1144(Chain):
    def __call__(self, a: _f32_140, /, *, out: _f32_37 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]]]: ...
class _1145(Chain):
    def __call__(self, a: _f64_141, /, *, out: _f64_108 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]], R[L["f64"]]]: ...
class _1146(Chain): b16: _1135; b32: _1136; b64: _1137; u16: _1138; u32: _1139; u64: _1140; s16: _1141; s32: _1142; s64: _1143; f32: _1144; f64: _1145
class _1147(Chain):
    def __call__(self, a: _b16_131, /, *, out: _b16_121 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]], R[L["b16"]], R[L["b16"]]]: ...
class _1148(Chain):
    def __call__(self, a: _b32_132, /, *, out: _b32_58 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _1149(Chain):
    def __call__(self, a: _u16_135, /, *, out: _u16_134 | None = ..., when: Guard | None = ...) -> tuple[R[L["u16"]], R[L["u16"]], R[L["u16"]], R[L["u16"]]]: ...
class _1150(Chain):
    def __call__(self, a: _u32_137, /, *, out: _u32_136 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _1151(Chain):
    def __call__(self, a: _u16_135, /, *, out: _u16_134 | None = ..., when: Guard | None = ...) -> tuple[R[L["s16"]], R[L["s16"]], R[L["s16"]], R[L["s16"]]]: ...
class _1152(Chain):
    def __call__(self, a: _u32_137, /, *, out: _u32_136 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _1153(Chain):
    def __call__(self, a: _f32_140, /, *, out: _f32_37 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _1154(Chain): b16: _1147; b32: _1148; u16: _1149; u32: _1150; s16: _1151; s32: _1152; f32: _1153
class _1155(Chain): pred: _1122; b16: _1123; b32: _1124; b64: _1125; b128: _1126; u16: _1127; u32: _1128; u64: _1129; s16: _1130; s32: _1131; s64: _1132; f32: _1133; f64: _1134; v2: _1146; v4: _1154
class _1156(Chain):
    def __call__(self, a: _b32_84, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1157(Chain): b16: _1156
class _1158(Chain): trans: _1157
class _1159(Chain): m8n8: _1158
class _1160(Chain): aligned: _1159
class _1161(Chain): sync: _1160
class _1162(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1163(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _1164(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1165(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _1166(Chain): u16: _1162; u32: _1163; s16: _1164; s32: _1165
class _1167(Chain): ftz: _30; sat: _28; f32: _27; f64: _32; f16: _22; f16x2: _23; bf16: _33; bf16x2: _34; f32x2: _29
class _1168(Chain): ftz: _37; sat: _36; f32: _27; f64: _32; f32x2: _29
class _1169(Chain): lo: _41; hi: _41; wide: _1166; rn: _1167; rz: _1168; rm: _1168; rp: _1168; ftz: _30; sat: _28; f32: _27; f64: _32; f16: _22; f16x2: _23; bf16: _33; bf16x2: _34; f32x2: _29
class _1170(Chain): u32: _14; s32: _17
class _1171(Chain): lo: _1170; hi: _1170
class _1172(Chain):
    def __call__(self, address: _address_30, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1173(Chain):
    def __call__(self, address: _address_30, /, *, out: _b64_28 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _1174(Chain):
    def __call__(self, address: _address_30, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1175(Chain):
    def __call__(self, address: _address_30, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _1176(Chain):
    def __call__(self, address: _address_30, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1177(Chain):
    def __call__(self, address: _address_30, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _1178(Chain): b32: _1172; b64: _1173; u32: _1174; u64: _1175; s32: _1176; s64: _1177
class _1179(Chain):
    def __call__(self, address: _address_30, /, *, out: _f16_43 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]]]: ...
class _1180(Chain):
    def __call__(self, address: _address_30, /, *, out: _f16x2_45 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _1181(Chain):
    def __call__(self, address: _address_30, /, *, out: _bf16_47 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]]]: ...
class _1182(Chain):
    def __call__(self, address: _address_30, /, *, out: _bf16x2_49 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _1183(Chain):
    def __call__(self, address: _address_30, /, *, out: _f32_37 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]]]: ...
class _1184(Chain): f16: _1179; f16x2: _1180; bf16: _1181; bf16x2: _1182; f32: _1183; e5m2x2: _1181; e5m2x4: _1182; e4m3x2: _1181; e4m3x4: _1182
class _1185(Chain):
    def __call__(self, address: _address_30, /, *, out: _f16_43 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _1186(Chain):
    def __call__(self, address: _address_30, /, *, out: _f16x2_45 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]]]: ...
class _1187(Chain):
    def __call__(self, address: _address_30, /, *, out: _bf16_47 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]], R[L["b16"]], R[L["b16"]]]: ...
class _1188(Chain):
    def __call__(self, address: _address_30, /, *, out: _bf16x2_49 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _1189(Chain):
    def __call__(self, address: _address_30, /, *, out: _f32_37 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _1190(Chain):
    def __call__(self, address: _address_30, /, *, out: _e5m2_142 | None = ..., when: Guard | None = ...) -> tuple[R[L["b8"]], R[L["b8"]], R[L["b8"]], R[L["b8"]]]: ...
class _1191(Chain): f16: _1185; f16x2: _1186; bf16: _1187; bf16x2: _1188; f32: _1189; e5m2: _1190; e5m2x2: _1187; e5m2x4: _1188; e4m3: _1190; e4m3x2: _1187; e4m3x4: _1188
class _1192(Chain):
    def __call__(self, address: _address_30, /, *, out: _f16_43 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], ...]: ...
class _1193(Chain):
    def __call__(self, address: _address_30, /, *, out: _bf16_47 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], ...]: ...
class _1194(Chain):
    def __call__(self, address: _address_30, /, *, out: _e5m2_142 | None = ..., when: Guard | None = ...) -> tuple[R[L["b8"]], ...]: ...
class _1195(Chain): f16: _1192; bf16: _1193; e5m2: _1194; e5m2x2: _1193; e4m3: _1194; e4m3x2: _1193
class _1196(Chain):
    def __call__(self, address: _address_30, /, *, out: _f16x2_10 | None = ..., when: Guard | None = ...) -> R[L["f16x2"]]: ...
class _1197(Chain):
    def __call__(self, address: _address_30, /, *, out: _bf16x2_16 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1198(Chain):
    def __call__(self, address: _address_30, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1199(Chain):
    def __call__(self, address: _address_30, /, *, out: _f64_12 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _1200(Chain): v2: _1184; v4: _1191; v8: _1195; f16x2: _1196; bf16x2: _1197; f32: _1198; f64: _1199; e5m2x4: _1197; e4m3x4: _1197
class _1201(Chain): b32: _1172; b64: _1173; u32: _1174; u64: _1175; s32: _1176; s64: _1177; acc__f32: _1200; acc__f16: _1200; v2: _1184; v4: _1191; v8: _1195; f16x2: _1196; bf16x2: _1197; f32: _1198; f64: _1199; e5m2x4: _1197; e4m3x4: _1197
class _1202(Chain): and_: _1178; or_: _1178; xor: _1178; add: _1201; min: _1201; max: _1201
class _1203(Chain): global_: _1202; and_: _1178; or_: _1178; xor: _1178; add: _1201; min: _1201; max: _1201
class _1204(Chain): cta: _1203; cluster: _1203; gpu: _1203; sys: _1203; global_: _1202; and_: _1178; or_: _1178; xor: _1178; add: _1201; min: _1201; max: _1201
class _1205(Chain): weak: _1204; relaxed: _1204; acquire: _1204; cta: _1203; cluster: _1203; gpu: _1203; sys: _1203; global_: _1202; and_: _1178; or_: _1178; xor: _1178; add: _1201; min: _1201; max: _1201
class _1206(Chain):
    def __call__(self, address: _address_30, b: _f16_44, /, *, when: Guard | None = ...) -> None: ...
class _1207(Chain):
    def __call__(self, address: _address_30, b: _f16x2_46, /, *, when: Guard | None = ...) -> None: ...
class _1208(Chain):
    def __call__(self, address: _address_30, b: _bf16_48, /, *, when: Guard | None = ...) -> None: ...
class _1209(Chain):
    def __call__(self, address: _address_30, b: _bf16x2_50, /, *, when: Guard | None = ...) -> None: ...
class _1210(Chain):
    def __call__(self, address: _address_30, b: _f32_38, /, *, when: Guard | None = ...) -> None: ...
class _1211(Chain): f16: _1206; f16x2: _1207; bf16: _1208; bf16x2: _1209; f32: _1210; e5m2x2: _1208; e5m2x4: _1209; e4m3x2: _1208; e4m3x4: _1209
class _1212(Chain):
    def __call__(self, address: _address_30, b: _e5m2_143, /, *, when: Guard | None = ...) -> None: ...
class _1213(Chain): f16: _1206; f16x2: _1207; bf16: _1208; bf16x2: _1209; f32: _1210; e5m2: _1212; e5m2x2: _1208; e5m2x4: _1209; e4m3: _1212; e4m3x2: _1208; e4m3x4: _1209
class _1214(Chain): f16: _1206; bf16: _1208; e5m2: _1212; e5m2x2: _1208; e4m3: _1212; e4m3x2: _1208
class _1215(Chain):
    def __call__(self, address: _address_30, b: _f16x2_11, /, *, when: Guard | None = ...) -> None: ...
class _1216(Chain):
    def __call__(self, address: _address_30, b: _bf16x2_17, /, *, when: Guard | None = ...) -> None: ...
class _1217(Chain):
    def __call__(self, address: _address_30, b: _f32_7, /, *, when: Guard | None = ...) -> None: ...
class _1218(Chain):
    def __call__(self, address: _address_30, b: _f64_13, /, *, when: Guard | None = ...) -> None: ...
class _1219(Chain):
    def __call__(self, address: _address_30, b: _b32_27, /, *, when: Guard | None = ...) -> None: ...
class _1220(Chain):
    def __call__(self, address: _address_30, b: _b64_29, /, *, when: Guard | None = ...) -> None: ...
class _1221(Chain):
    def __call__(self, address: _address_30, b: _s32_3, /, *, when: Guard | None = ...) -> None: ...
class _1222(Chain):
    def __call__(self, address: _address_30, b: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1223(Chain): v2: _1211; v4: _1213; v8: _1214; f16x2: _1215; bf16x2: _1216; f32: _1217; f64: _1218; e5m2x4: _1216; e4m3x4: _1216; b32: _1219; b64: _1220; u32: _1221; u64: _1222; s32: _1221; s64: _1222
class _1224(Chain): global_: _1223; v2: _1211; v4: _1213; v8: _1214; f16x2: _1215; bf16x2: _1216; f32: _1217; f64: _1218; e5m2x4: _1216; e4m3x4: _1216; b32: _1219; b64: _1220; u32: _1221; u64: _1222; s32: _1221; s64: _1222
class _1225(Chain): cta: _1224; cluster: _1224; gpu: _1224; sys: _1224; global_: _1223; v2: _1211; v4: _1213; v8: _1214; f16x2: _1215; bf16x2: _1216; f32: _1217; f64: _1218; e5m2x4: _1216; e4m3x4: _1216; b32: _1219; b64: _1220; u32: _1221; u64: _1222; s32: _1221; s64: _1222
class _1226(Chain): weak: _1225; relaxed: _1225; release: _1225; cta: _1224; cluster: _1224; gpu: _1224; sys: _1224; global_: _1223; v2: _1211; v4: _1213; v8: _1214; f16x2: _1215; bf16x2: _1216; f32: _1217; f64: _1218; e5m2x4: _1216; e4m3x4: _1216; b32: _1219; b64: _1220; u32: _1221; u64: _1222; s32: _1221; s64: _1222
class _1227(Chain): b32: _1219; b64: _1220; u32: _1221; u64: _1222; s32: _1221; s64: _1222
class _1228(Chain): f16: _1206; f16x2: _1207; bf16: _1208; bf16x2: _1209; f32: _1210
class _1229(Chain): f16: _1206; bf16: _1208
class _1230(Chain): b32: _1219; b64: _1220; u32: _1221; u64: _1222; s32: _1221; s64: _1222; v2: _1228; v4: _1228; v8: _1229; f16x2: _1215; bf16x2: _1216; f32: _1217; f64: _1218
class _1231(Chain): and_: _1227; or_: _1227; xor: _1227; add: _1230; min: _1230; max: _1230
class _1232(Chain): global_: _1231; and_: _1227; or_: _1227; xor: _1227; add: _1230; min: _1230; max: _1230
class _1233(Chain): cta: _1232; cluster: _1232; gpu: _1232; sys: _1232; global_: _1231; and_: _1227; or_: _1227; xor: _1227; add: _1230; min: _1230; max: _1230
class _1234(Chain): relaxed: _1233; release: _1233; cta: _1232; cluster: _1232; gpu: _1232; sys: _1232; global_: _1231; and_: _1227; or_: _1227; xor: _1227; add: _1230; min: _1230; max: _1230
class _1235(Chain): ld_reduce: _1205; st: _1226; red: _1234
class _1236(Chain):
    def __call__(self, nanoseconds: _u32_54, /, *, when: Guard | None = ...) -> None: ...
class _1237(Chain): u32: _1236
class _1238(Chain):
    def __call__(self, a: _pred_24, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1239(Chain): pred: _1238; b16: _208; b32: _179; b64: _180
class _1240(Chain):
    def __call__(self, events: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1241(Chain):
    mask: _1240
    def __call__(self, event: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1242(Chain):
    def __call__(self, address: _address_30, /, *, when: Guard | None = ...) -> None: ...
class _1243(Chain): L1: _1242; L2: _1242; L2__evict_last: _1242; L2__evict_normal: _1242
class _1244(Chain): L1: _1242; L2: _1242
class _1245(Chain): tensormap: _1242
class _1246(Chain): global_: _1243; local: _1244; L1: _1242; L2: _1242; L2__evict_last: _1242; L2__evict_normal: _1242; const: _1245; param: _1245; tensormap: _1242
class _1247(Chain): L1: _1242
class _1248(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, c: _b32_27, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1249(Chain):
    f4e: _1248; b4e: _1248; rc8: _1248; ecl: _1248; ecr: _1248; rc16: _1248
    def __call__(self, a: _b32_27, b: _b32_27, c: _b32_27, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1250(Chain): b32: _1249
class _1251(Chain): f32: _3; f64: _7
class _1252(Chain): ftz: _1251; f32: _3
class _1253(Chain): ftz: _1251; f32: _3; f64: _7
class _1254(Chain): approx: _1252; rn: _1253; rz: _1253; rm: _1253; rp: _1253
class _1255(Chain):
    def __call__(self, address: _address_30, b: _b32_27, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1256(Chain):
    def __call__(self, address: _address_30, b: _b64_29, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1257(Chain):
    def __call__(self, address: _address_30, b: _s32_3, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1258(Chain):
    def __call__(self, address: _address_30, b: _s64_5, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1259(Chain):
    def __call__(self, address: _address_30, b: _f32_7, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1260(Chain):
    def __call__(self, address: _address_30, b: _f64_13, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1261(Chain): b32: _1255; b64: _1256; u32: _1257; u64: _1258; s32: _1257; s64: _1258; f32: _1259; f64: _1260
class _1262(Chain): L2__cache_hint: _1261; b32: _1219; b64: _1220; u32: _1221; u64: _1222; s32: _1221; s64: _1222; f32: _1217; f64: _1218
class _1263(Chain):
    def __call__(self, address: _address_30, b: _f32_38, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1264(Chain): f32: _1263
class _1265(Chain): b32: _1255; b64: _1256; u32: _1257; u64: _1258; s32: _1257; s64: _1258; f32: _1259; f64: _1260; v2: _1264; v4: _1264
class _1266(Chain):
    def __call__(self, address: _address_30, b: _f16_9, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1267(Chain):
    def __call__(self, address: _address_30, b: _f16x2_11, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1268(Chain):
    def __call__(self, address: _address_30, b: _bf16_15, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1269(Chain):
    def __call__(self, address: _address_30, b: _bf16x2_17, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1270(Chain):
    def __call__(self, address: _address_30, b: _f16_44, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1271(Chain):
    def __call__(self, address: _address_30, b: _f16x2_46, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1272(Chain):
    def __call__(self, address: _address_30, b: _bf16_48, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1273(Chain):
    def __call__(self, address: _address_30, b: _bf16x2_50, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1274(Chain): f16: _1270; f16x2: _1271; bf16: _1272; bf16x2: _1273
class _1275(Chain): f16: _1270; bf16: _1272
class _1276(Chain): f16: _1266; f16x2: _1267; bf16: _1268; bf16x2: _1269; v2: _1274; v4: _1274; v8: _1275
class _1277(Chain):
    def __call__(self, address: _address_30, b: _f16_9, /, *, when: Guard | None = ...) -> None: ...
class _1278(Chain):
    def __call__(self, address: _address_30, b: _bf16_15, /, *, when: Guard | None = ...) -> None: ...
class _1279(Chain): f16: _1206; f16x2: _1207; bf16: _1208; bf16x2: _1209
class _1280(Chain): L2__cache_hint: _1276; f16: _1277; f16x2: _1215; bf16: _1278; bf16x2: _1216; v2: _1279; v4: _1279; v8: _1229
class _1281(Chain): f32: _1210
class _1282(Chain): L2__cache_hint: _1265; b32: _1219; b64: _1220; u32: _1221; u64: _1222; s32: _1221; s64: _1222; f32: _1217; f64: _1218; noftz: _1280; v2: _1281; v4: _1281
class _1283(Chain): v2: _1274; v4: _1274; v8: _1275
class _1284(Chain): L2__cache_hint: _1283; v2: _1279; v4: _1279; v8: _1229
class _1285(Chain): L2__cache_hint: _1261; b32: _1219; b64: _1220; u32: _1221; u64: _1222; s32: _1221; s64: _1222; f32: _1217; f64: _1218; noftz: _1284
class _1286(Chain): and_: _1262; or_: _1262; xor: _1262; add: _1282; inc: _1262; dec: _1262; min: _1285; max: _1285
class _1287(Chain): f16: _1266; f16x2: _1267; bf16: _1268; bf16x2: _1269
class _1288(Chain): L2__cache_hint: _1287; f16: _1277; f16x2: _1215; bf16: _1278; bf16x2: _1216
class _1289(Chain): L2__cache_hint: _1261; b32: _1219; b64: _1220; u32: _1221; u64: _1222; s32: _1221; s64: _1222; f32: _1217; f64: _1218; noftz: _1288
class _1290(Chain): and_: _1262; or_: _1262; xor: _1262; add: _1289; inc: _1262; dec: _1262; min: _1262; max: _1262
class _1291(Chain): global_: _1286; shared: _1290; shared__cta: _1290; shared__cluster: _1290; and_: _1262; or_: _1262; xor: _1262; add: _1282; inc: _1262; dec: _1262; min: _1285; max: _1285
class _1292(Chain): cta: _1291; cluster: _1291; gpu: _1291; sys: _1291; global_: _1286; shared: _1290; shared__cta: _1290; shared__cluster: _1290; and_: _1262; or_: _1262; xor: _1262; add: _1282; inc: _1262; dec: _1262; min: _1285; max: _1285
class _1293(Chain):
    def __call__(self, address: _address_57, b: _b32_27, mbarrier: _address_57, /, *, when: Guard | None = ...) -> None: ...
class _1294(Chain):
    def __call__(self, address: _address_57, b: _s32_3, mbarrier: _address_57, /, *, when: Guard | None = ...) -> None: ...
class _1295(Chain):
    def __call__(self, address: _address_57, b: _s64_5, mbarrier: _address_57, /, *, when: Guard | None = ...) -> None: ...
class _1296(Chain): b32: _1293; u32: _1294; s32: _1294; u64: _1295
class _1297(Chain): and_: _1296; or_: _1296; xor: _1296; add: _1296; inc: _1296; dec: _1296; min: _1296; max: _1296
class _1298(Chain): mbarrier__complete_tx__bytes: _1297
class _1299(Chain): shared__cluster: _1298; mbarrier__complete_tx__bytes: _1297
class _1300(Chain): u32: _1221; s32: _1221; u64: _1222; s64: _1222
class _1301(Chain): add: _1300; min: _1300; max: _1300
class _1302(Chain): global_: _1301; add: _1300; min: _1300; max: _1300
class _1303(Chain): cluster: _1299; gpu: _1302; sys: _1302
class _1304(Chain): gpu: _1302; sys: _1302
class _1305(Chain): release: _1304; relaxed: _1304
class _1306(Chain): relaxed: _1303; mmio: _1305; release: _1304
class _1307(Chain): relaxed: _1292; release: _1292; cta: _1291; cluster: _1291; gpu: _1291; sys: _1291; global_: _1286; shared: _1290; shared__cta: _1290; shared__cluster: _1290; and_: _1262; or_: _1262; xor: _1262; add: _1282; inc: _1262; dec: _1262; min: _1285; max: _1285; async_: _1306
class _1308(Chain):
    def __call__(self, a: _u32_54, membermask: _u32_54, /, *, out: _u32_55 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1309(Chain):
    def __call__(self, a: _u32_54, membermask: _u32_54, /, *, out: _u32_55 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1310(Chain): u32: _1308; s32: _1309
class _1311(Chain):
    def __call__(self, a: _f32_7, membermask: _u32_54, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1312(Chain): f32: _1311
class _1313(Chain): NaN: _1312; f32: _1311
class _1314(Chain): u32: _1308; s32: _1309; abs: _1313; NaN: _1312; f32: _1311
class _1315(Chain):
    def __call__(self, a: _u32_54, membermask: _u32_54, /, *, out: _u32_55 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1316(Chain): b32: _1315
class _1317(Chain): add: _1310; min: _1314; max: _1314; and_: _1316; or_: _1316; xor: _1316
class _1318(Chain): sync: _1317
class _1319(Chain):
    uni: _156
    def __call__(self, /, *, when: Guard | None = ...) -> None: ...
class _1320(Chain): approx: _1253
class _1321(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, c: _pred_24, /, *, out: _b16_25 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1322(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, c: _pred_24, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1323(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, c: _pred_24, /, *, out: _b64_28 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _1324(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _pred_24, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _1325(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1326(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _pred_24, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _1327(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _pred_24, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _1328(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1329(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _pred_24, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _1330(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, c: _pred_24, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1331(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, c: _pred_24, /, *, out: _f64_12 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _1332(Chain): b16: _1321; b32: _1322; b64: _1323; u16: _1324; u32: _1325; u64: _1326; s16: _1327; s32: _1328; s64: _1329; f32: _1330; f64: _1331
class _1333(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1334(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1335(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1336(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1337(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1338(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1339(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1340(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1341(Chain):
    def __call__(self, a: _f16x2_11, b: _f16x2_11, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1342(Chain): b16: _1333; b32: _1334; b64: _1335; u16: _1336; u32: _1325; u64: _1337; s16: _1336; s32: _1325; s64: _1337; f32: _1338; f64: _1339; f16: _1340; f16x2: _1341
class _1343(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1344(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1345(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1346(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1347(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1348(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1349(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1350(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1351(Chain):
    def __call__(self, a: _f16x2_11, b: _f16x2_11, c: _pred_24, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1352(Chain): b16: _1343; b32: _1344; b64: _1345; u16: _1346; u32: _1328; u64: _1347; s16: _1346; s32: _1328; s64: _1347; f32: _1348; f64: _1349; f16: _1350; f16x2: _1351
class _1353(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, c: _pred_24, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1354(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, c: _pred_24, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1355(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, c: _pred_24, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1356(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _pred_24, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1357(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _pred_24, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1358(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _pred_24, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1359(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, c: _pred_24, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1360(Chain): b16: _1353; b32: _1354; b64: _1355; u16: _1356; u32: _1357; u64: _1358; s16: _1356; s32: _1357; s64: _1358; f32: _1330; f64: _1359
class _1361(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, c: _pred_24, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1362(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, c: _pred_24, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1363(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, c: _pred_24, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1364(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _pred_24, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1365(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _pred_24, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1366(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _pred_24, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1367(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, c: _pred_24, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1368(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, c: _pred_24, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1369(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, c: _pred_24, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1370(Chain): b16: _1361; b32: _1362; b64: _1363; u16: _1364; u32: _1365; u64: _1366; s16: _1364; s32: _1365; s64: _1366; f32: _1367; f64: _1368; f16: _1369
class _1371(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, c: _pred_59, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1372(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, c: _pred_59, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1373(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, c: _pred_59, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1374(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _pred_59, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1375(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _pred_59, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1376(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _pred_59, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1377(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, c: _pred_59, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1378(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, c: _pred_59, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1379(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, c: _pred_59, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1380(Chain): b16: _1371; b32: _1372; b64: _1373; u16: _1374; u32: _1375; u64: _1376; s16: _1374; s32: _1375; s64: _1376; f32: _1377; f64: _1378; f16: _1379
class _1381(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, c: _pred_24, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _1382(Chain): f16: _1381
class _1383(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, c: _pred_24, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _1384(Chain): f16: _1383
class _1385(Chain):
    def __call__(self, a: _f16x2_11, b: _f16x2_11, c: _pred_24, /, *, out: _f16x2_10 | None = ..., when: Guard | None = ...) -> R[L["f16x2"]]: ...
class _1386(Chain): f16x2: _1385
class _1387(Chain): u32: _1342; s32: _1352; f32: _1360; f16: _1370; bf16: _1380; u16: _1382; s16: _1384; f16x2: _1386
class _1388(Chain):
    def __call__(self, a: _bf16_15, b: _bf16_15, c: _pred_59, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1389(Chain):
    def __call__(self, a: _bf16x2_17, b: _bf16x2_17, c: _pred_59, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1390(Chain): b16: _1333; b32: _1334; b64: _1335; u16: _1336; u32: _1325; u64: _1337; s16: _1336; s32: _1325; s64: _1337; f32: _1338; f64: _1339; f16: _1340; bf16: _1388; f16x2: _1341; bf16x2: _1389
class _1391(Chain):
    def __call__(self, a: _bf16_15, b: _bf16_15, c: _pred_59, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1392(Chain):
    def __call__(self, a: _bf16x2_17, b: _bf16x2_17, c: _pred_59, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1393(Chain): b16: _1343; b32: _1344; b64: _1345; u16: _1346; u32: _1328; u64: _1347; s16: _1346; s32: _1328; s64: _1347; f32: _1348; f64: _1349; f16: _1350; bf16: _1391; f16x2: _1351; bf16x2: _1392
class _1394(Chain):
    def __call__(self, a: _bf16_15, b: _bf16_15, c: _pred_59, /, *, out: _bf16_14 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1395(Chain): b16: _1371; b32: _1372; b64: _1373; u16: _1374; u32: _1375; u64: _1376; s16: _1374; s32: _1375; s64: _1376; f32: _1377; f64: _1378; f16: _1379; bf16: _1394
class _1396(Chain):
    def __call__(self, a: _bf16_15, b: _bf16_15, c: _pred_59, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _1397(Chain): f16: _1381; bf16: _1396
class _1398(Chain):
    def __call__(self, a: _bf16_15, b: _bf16_15, c: _pred_59, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _1399(Chain): f16: _1383; bf16: _1398
class _1400(Chain):
    def __call__(self, a: _bf16x2_17, b: _bf16x2_17, c: _pred_59, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1401(Chain): bf16x2: _1400
class _1402(Chain): ftz: _1387; u32: _1390; s32: _1393; f32: _1360; f16: _1370; bf16: _1395; u16: _1397; s16: _1399; f16x2: _1386; bf16x2: _1401
class _1403(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1404(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1405(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1406(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1407(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1408(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1409(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1410(Chain):
    def __call__(self, a: _f16x2_11, b: _f16x2_11, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1411(Chain): b16: _1403; b32: _1404; b64: _1405; u16: _1162; u32: _14; u64: _1406; s16: _1162; s32: _14; s64: _1406; f32: _1407; f64: _1408; f16: _1409; f16x2: _1410
class _1412(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1413(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1414(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1415(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1416(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1417(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1418(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1419(Chain):
    def __call__(self, a: _f16x2_11, b: _f16x2_11, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1420(Chain): b16: _1412; b32: _1413; b64: _1414; u16: _1164; u32: _17; u64: _1415; s16: _1164; s32: _17; s64: _1415; f32: _1416; f64: _1417; f16: _1418; f16x2: _1419
class _1421(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1422(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1423(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1424(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1425(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1426(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1427(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1428(Chain): b16: _1421; b32: _1422; b64: _1423; u16: _1424; u32: _1425; u64: _1426; s16: _1424; s32: _1425; s64: _1426; f32: _27; f64: _1427
class _1429(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1430(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1431(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1432(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1433(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1434(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1435(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1436(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, /, *, out: _f16_8 | None = ..., when: Guard | None = ...) -> R[L["f16"]]: ...
class _1437(Chain): b16: _1429; b32: _1430; b64: _1431; u16: _1432; u32: _1433; u64: _1434; s16: _1432; s32: _1433; s64: _1434; f32: _1435; f64: _1436; f16: _22
class _1438(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1439(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1440(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1441(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1442(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1443(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1444(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1445(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1446(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1447(Chain): b16: _1438; b32: _1439; b64: _1440; u16: _1441; u32: _1442; u64: _1443; s16: _1441; s32: _1442; s64: _1443; f32: _1444; f64: _1445; f16: _1446
class _1448(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _1449(Chain): f16: _1448
class _1450(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _1451(Chain): f16: _1450
class _1452(Chain): f16x2: _23
class _1453(Chain): u32: _1411; s32: _1420; f32: _1428; f16: _1437; bf16: _1447; u16: _1449; s16: _1451; f16x2: _1452
class _1454(Chain):
    def __call__(self, a: _bf16_15, b: _bf16_15, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1455(Chain):
    def __call__(self, a: _bf16x2_17, b: _bf16x2_17, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1456(Chain): b16: _1403; b32: _1404; b64: _1405; u16: _1162; u32: _14; u64: _1406; s16: _1162; s32: _14; s64: _1406; f32: _1407; f64: _1408; f16: _1409; bf16: _1454; f16x2: _1410; bf16x2: _1455
class _1457(Chain):
    def __call__(self, a: _bf16_15, b: _bf16_15, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1458(Chain):
    def __call__(self, a: _bf16x2_17, b: _bf16x2_17, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1459(Chain): b16: _1412; b32: _1413; b64: _1414; u16: _1164; u32: _17; u64: _1415; s16: _1164; s32: _17; s64: _1415; f32: _1416; f64: _1417; f16: _1418; bf16: _1457; f16x2: _1419; bf16x2: _1458
class _1460(Chain): b16: _1438; b32: _1439; b64: _1440; u16: _1441; u32: _1442; u64: _1443; s16: _1441; s32: _1442; s64: _1443; f32: _1444; f64: _1445; f16: _1446; bf16: _33
class _1461(Chain):
    def __call__(self, a: _bf16_15, b: _bf16_15, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _1462(Chain): f16: _1448; bf16: _1461
class _1463(Chain):
    def __call__(self, a: _bf16_15, b: _bf16_15, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _1464(Chain): f16: _1450; bf16: _1463
class _1465(Chain):
    def __call__(self, a: _bf16x2_17, b: _bf16x2_17, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1466(Chain): bf16x2: _1465
class _1467(Chain): and_: _1402; or_: _1402; xor: _1402; ftz: _1453; u32: _1456; s32: _1459; f32: _1428; f16: _1437; bf16: _1460; u16: _1462; s16: _1464; f16x2: _1452; bf16x2: _1466
class _1468(Chain): b16: _1333; b32: _1334; b64: _1335; u16: _1336; u32: _1325; u64: _1337; s16: _1336; s32: _1325; s64: _1337; f32: _1338; f64: _1339
class _1469(Chain): b16: _1343; b32: _1344; b64: _1345; u16: _1346; u32: _1328; u64: _1347; s16: _1346; s32: _1328; s64: _1347; f32: _1348; f64: _1349
class _1470(Chain): u32: _1468; s32: _1469; f32: _1360; f16: _1370; bf16: _1380
class _1471(Chain): ftz: _1470; u32: _1468; s32: _1469; f32: _1360; f16: _1370; bf16: _1380
class _1472(Chain): b16: _1403; b32: _1404; b64: _1405; u16: _1162; u32: _14; u64: _1406; s16: _1162; s32: _14; s64: _1406; f32: _1407; f64: _1408
class _1473(Chain): b16: _1412; b32: _1413; b64: _1414; u16: _1164; u32: _17; u64: _1415; s16: _1164; s32: _17; s64: _1415; f32: _1416; f64: _1417
class _1474(Chain): u32: _1472; s32: _1473; f32: _1428; f16: _1437; bf16: _1447
class _1475(Chain): and_: _1471; or_: _1471; xor: _1471; ftz: _1474; u32: _1472; s32: _1473; f32: _1428; f16: _1437; bf16: _1447
class _1476(Chain): eq: _1467; ne: _1467; lt: _1467; le: _1467; gt: _1467; ge: _1467; lo: _1475; ls: _1475; hi: _1475; hs: _1475; equ: _1467; neu: _1467; ltu: _1467; leu: _1467; gtu: _1467; geu: _1467; num: _1467; nan: _1467
class _1477(Chain):
    def __call__(self, count: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1478(Chain): u32: _1477; s32: _1477
class _1479(Chain): aligned: _1478
class _1480(Chain): sync: _1479
class _1481(Chain): inc: _1480; dec: _1480
class _1482(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, c: _pred_24, /, *, out: _pred_144 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1483(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, c: _pred_24, /, *, out: _pred_144 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1484(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, c: _pred_24, /, *, out: _pred_144 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1485(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _pred_24, /, *, out: _pred_144 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1486(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _pred_24, /, *, out: _pred_144 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1487(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _pred_24, /, *, out: _pred_144 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1488(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, c: _pred_24, /, *, out: _pred_144 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1489(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, c: _pred_24, /, *, out: _pred_144 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1490(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, c: _pred_24, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1491(Chain):
    def __call__(self, a: _f16x2_11, b: _f16x2_11, c: _pred_24, /, *, out: _pred_144 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1492(Chain): b16: _1482; b32: _1483; b64: _1484; u16: _1485; u32: _1486; u64: _1487; s16: _1485; s32: _1486; s64: _1487; f32: _1488; f64: _1489; f16: _1490; f16x2: _1491
class _1493(Chain):
    def __call__(self, a: _bf16_15, b: _bf16_15, c: _pred_59, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1494(Chain):
    def __call__(self, a: _bf16x2_17, b: _bf16x2_17, c: _pred_59, /, *, out: _pred_144 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1495(Chain): ftz: _1492; b16: _1482; b32: _1483; b64: _1484; u16: _1485; u32: _1486; u64: _1487; s16: _1485; s32: _1486; s64: _1487; f32: _1488; f64: _1489; f16: _1490; bf16: _1493; f16x2: _1491; bf16x2: _1494
class _1496(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, /, *, out: _pred_144 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1497(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, /, *, out: _pred_144 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1498(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, /, *, out: _pred_144 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1499(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, /, *, out: _pred_144 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1500(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, /, *, out: _pred_144 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1501(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, /, *, out: _pred_144 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1502(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, /, *, out: _pred_144 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1503(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, /, *, out: _pred_144 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1504(Chain):
    def __call__(self, a: _f16_9, b: _f16_9, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1505(Chain):
    def __call__(self, a: _f16x2_11, b: _f16x2_11, /, *, out: _pred_144 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1506(Chain): b16: _1496; b32: _1497; b64: _1498; u16: _1499; u32: _1500; u64: _1501; s16: _1499; s32: _1500; s64: _1501; f32: _1502; f64: _1503; f16: _1504; f16x2: _1505
class _1507(Chain):
    def __call__(self, a: _bf16_15, b: _bf16_15, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1508(Chain):
    def __call__(self, a: _bf16x2_17, b: _bf16x2_17, /, *, out: _pred_144 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1509(Chain): and_: _1495; or_: _1495; xor: _1495; ftz: _1506; b16: _1496; b32: _1497; b64: _1498; u16: _1499; u32: _1500; u64: _1501; s16: _1499; s32: _1500; s64: _1501; f32: _1502; f64: _1503; f16: _1504; bf16: _1507; f16x2: _1505; bf16x2: _1508
class _1510(Chain): b16: _1482; b32: _1483; b64: _1484; u16: _1485; u32: _1486; u64: _1487; s16: _1485; s32: _1486; s64: _1487; f32: _1488; f64: _1489
class _1511(Chain): ftz: _1510; b16: _1482; b32: _1483; b64: _1484; u16: _1485; u32: _1486; u64: _1487; s16: _1485; s32: _1486; s64: _1487; f32: _1488; f64: _1489
class _1512(Chain): b16: _1496; b32: _1497; b64: _1498; u16: _1499; u32: _1500; u64: _1501; s16: _1499; s32: _1500; s64: _1501; f32: _1502; f64: _1503
class _1513(Chain): and_: _1511; or_: _1511; xor: _1511; ftz: _1512; b16: _1496; b32: _1497; b64: _1498; u16: _1499; u32: _1500; u64: _1501; s16: _1499; s32: _1500; s64: _1501; f32: _1502; f64: _1503
class _1514(Chain): eq: _1509; ne: _1509; lt: _1509; le: _1509; gt: _1509; ge: _1509; lo: _1513; ls: _1513; hi: _1513; hs: _1513; equ: _1509; neu: _1509; ltu: _1509; leu: _1509; gtu: _1509; geu: _1509; num: _1509; nan: _1509
class _1515(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, amount: _u32_54, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1516(Chain): b32: _1515
class _1517(Chain): clamp: _1516; wrap: _1516
class _1518(Chain): l: _1517; r: _1517
class _1519(Chain):
    def __call__(self, a: _b32_27, lane: _b32_27, bounds: _b32_27, membermask: _u32_54, /, *, out: _b32_145 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1520(Chain): b32: _1519
class _1521(Chain): up: _1520; down: _1520; bfly: _1520; idx: _1520
class _1522(Chain):
    def __call__(self, a: _b32_27, lane: _b32_27, bounds: _b32_27, /, *, out: _b32_145 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1523(Chain): b32: _1522
class _1524(Chain): sync: _1521; up: _1523; down: _1523; bfly: _1523; idx: _1523
class _1525(Chain):
    def __call__(self, a: _b16_26, amount: _u32_54, /, *, out: _b16_25 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1526(Chain):
    def __call__(self, a: _b32_27, amount: _u32_54, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1527(Chain):
    def __call__(self, a: _b64_29, amount: _u32_54, /, *, out: _b64_28 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _1528(Chain): b16: _1525; b32: _1526; b64: _1527
class _1529(Chain):
    def __call__(self, a: _s16_1, amount: _u32_54, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _1530(Chain):
    def __call__(self, a: _s32_3, amount: _u32_54, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1531(Chain):
    def __call__(self, a: _s64_5, amount: _u32_54, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _1532(Chain):
    def __call__(self, a: _s16_1, amount: _u32_54, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _1533(Chain):
    def __call__(self, a: _s32_3, amount: _u32_54, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1534(Chain):
    def __call__(self, a: _s64_5, amount: _u32_54, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _1535(Chain): b16: _1525; b32: _1526; b64: _1527; u16: _1529; u32: _1530; u64: _1531; s16: _1532; s32: _1533; s64: _1534
class _1536(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, c: _s32_3, /, *, out: _b16_25 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1537(Chain):
    def __call__(self, a: _b16_26, b: _b16_26, c: _f32_7, /, *, out: _b16_25 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1538(Chain): s32: _1536; f32: _1537
class _1539(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, c: _s32_3, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1540(Chain):
    def __call__(self, a: _b32_27, b: _b32_27, c: _f32_7, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1541(Chain): s32: _1539; f32: _1540
class _1542(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, c: _s32_3, /, *, out: _b64_28 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _1543(Chain):
    def __call__(self, a: _b64_29, b: _b64_29, c: _f32_7, /, *, out: _b64_28 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _1544(Chain): s32: _1542; f32: _1543
class _1545(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _s32_3, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _1546(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _f32_7, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["u16"]]: ...
class _1547(Chain): s32: _1545; f32: _1546
class _1548(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _f32_7, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1549(Chain): s32: _798; f32: _1548
class _1550(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _s32_3, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _1551(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _f32_7, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _1552(Chain): s32: _1550; f32: _1551
class _1553(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _s32_3, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _1554(Chain):
    def __call__(self, a: _s16_1, b: _s16_1, c: _f32_7, /, *, out: _s16_0 | None = ..., when: Guard | None = ...) -> R[L["s16"]]: ...
class _1555(Chain): s32: _1553; f32: _1554
class _1556(Chain):
    def __call__(self, a: _s32_3, b: _s32_3, c: _f32_7, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1557(Chain): s32: _801; f32: _1556
class _1558(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _s32_3, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _1559(Chain):
    def __call__(self, a: _s64_5, b: _s64_5, c: _f32_7, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["s64"]]: ...
class _1560(Chain): s32: _1558; f32: _1559
class _1561(Chain):
    def __call__(self, a: _f32_7, b: _f32_7, c: _s32_3, /, *, out: _f32_6 | None = ..., when: Guard | None = ...) -> R[L["f32"]]: ...
class _1562(Chain): s32: _1561; f32: _588
class _1563(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, c: _s32_3, /, *, out: _f64_12 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _1564(Chain):
    def __call__(self, a: _f64_13, b: _f64_13, c: _f32_7, /, *, out: _f64_12 | None = ..., when: Guard | None = ...) -> R[L["f64"]]: ...
class _1565(Chain): s32: _1563; f32: _1564
class _1566(Chain): b16: _1538; b32: _1541; b64: _1544; u16: _1547; u32: _1549; u64: _1552; s16: _1555; s32: _1557; s64: _1560; f32: _1562; f64: _1565
class _1567(Chain): ftz: _1566; b16: _1538; b32: _1541; b64: _1544; u16: _1547; u32: _1549; u64: _1552; s16: _1555; s32: _1557; s64: _1560; f32: _1562; f64: _1565
class _1568(Chain): ftz: _211; f32: _3; f64: _7
class _1569(Chain): approx: _212; rn: _1568; rz: _1568; rm: _1568; rp: _1568
class _1570(Chain):
    def __call__(self, address: _address_30, value: _b8_146, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1571(Chain):
    def __call__(self, address: _address_30, value: _u8_147, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1572(Chain):
    def __call__(self, address: _address_30, value: _b16_148, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1573(Chain):
    def __call__(self, address: _address_30, value: _b32_149, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1574(Chain):
    def __call__(self, address: _address_30, value: _b64_150, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1575(Chain):
    def __call__(self, address: _address_30, value: _u16_151, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1576(Chain):
    def __call__(self, address: _address_30, value: _u32_152, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1577(Chain):
    def __call__(self, address: _address_30, value: _u64_153, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1578(Chain):
    def __call__(self, address: _address_30, value: _f32_154, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1579(Chain):
    def __call__(self, address: _address_30, value: _f64_155, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1580(Chain): b8: _1570; u8: _1571; s8: _1571; b16: _1572; b32: _1573; b64: _1574; u16: _1575; u32: _1576; u64: _1577; s16: _1575; s32: _1576; s64: _1577; f32: _1578; f64: _1579
class _1581(Chain):
    def __call__(self, address: _address_30, value: _b8_156, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1582(Chain):
    def __call__(self, address: _address_30, value: _u8_76, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1583(Chain):
    def __call__(self, address: _address_30, value: _b16_157, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1584(Chain):
    def __call__(self, address: _address_30, value: _b32_86, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1585(Chain):
    def __call__(self, address: _address_30, value: _b64_158, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1586(Chain):
    def __call__(self, address: _address_30, value: _b128_52, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1587(Chain):
    def __call__(self, address: _address_30, value: _u16_77, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1588(Chain):
    def __call__(self, address: _address_30, value: _u32_78, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1589(Chain):
    def __call__(self, address: _address_30, value: _u64_79, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1590(Chain):
    def __call__(self, address: _address_30, value: _f32_73, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1591(Chain):
    def __call__(self, address: _address_30, value: _f64_75, policy: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1592(Chain): v2: _1580; v4: _1580; v8: _1580; b8: _1581; u8: _1582; s8: _1582; b16: _1583; b32: _1584; b64: _1585; b128: _1586; u16: _1587; u32: _1588; u64: _1589; s16: _1587; s32: _1588; s64: _1589; f32: _1590; f64: _1591
class _1593(Chain):
    def __call__(self, address: _address_30, value: _b8_146, /, *, when: Guard | None = ...) -> None: ...
class _1594(Chain):
    def __call__(self, address: _address_30, value: _u8_147, /, *, when: Guard | None = ...) -> None: ...
class _1595(Chain):
    def __call__(self, address: _address_30, value: _b16_148, /, *, when: Guard | None = ...) -> None: ...
class _1596(Chain):
    def __call__(self, address: _address_30, value: _b32_149, /, *, when: Guard | None = ...) -> None: ...
class _1597(Chain):
    def __call__(self, address: _address_30, value: _b64_150, /, *, when: Guard | None = ...) -> None: ...
class _1598(Chain):
    def __call__(self, address: _address_30, value: _u16_151, /, *, when: Guard | None = ...) -> None: ...
class _1599(Chain):
    def __call__(self, address: _address_30, value: _u32_152, /, *, when: Guard | None = ...) -> None: ...
class _1600(Chain):
    def __call__(self, address: _address_30, value: _u64_153, /, *, when: Guard | None = ...) -> None: ...
class _1601(Chain):
    def __call__(self, address: _address_30, value: _f32_154, /, *, when: Guard | None = ...) -> None: ...
class _1602(Chain):
    def __call__(self, address: _address_30, value: _f64_155, /, *, when: Guard | None = ...) -> None: ...
class _1603(Chain): b8: _1593; u8: _1594; s8: _1594; b16: _1595; b32: _1596; b64: _1597; u16: _1598; u32: _1599; u64: _1600; s16: _1598; s32: _1599; s64: _1600; f32: _1601; f64: _1602
class _1604(Chain):
    def __call__(self, address: _address_30, value: _b8_156, /, *, when: Guard | None = ...) -> None: ...
class _1605(Chain):
    def __call__(self, address: _address_30, value: _u8_76, /, *, when: Guard | None = ...) -> None: ...
class _1606(Chain):
    def __call__(self, address: _address_30, value: _b16_157, /, *, when: Guard | None = ...) -> None: ...
class _1607(Chain):
    def __call__(self, address: _address_30, value: _b32_86, /, *, when: Guard | None = ...) -> None: ...
class _1608(Chain):
    def __call__(self, address: _address_30, value: _b64_158, /, *, when: Guard | None = ...) -> None: ...
class _1609(Chain):
    def __call__(self, address: _address_30, value: _b128_52, /, *, when: Guard | None = ...) -> None: ...
class _1610(Chain):
    def __call__(self, address: _address_30, value: _u16_77, /, *, when: Guard | None = ...) -> None: ...
class _1611(Chain):
    def __call__(self, address: _address_30, value: _u32_78, /, *, when: Guard | None = ...) -> None: ...
class _1612(Chain):
    def __call__(self, address: _address_30, value: _u64_79, /, *, when: Guard | None = ...) -> None: ...
class _1613(Chain):
    def __call__(self, address: _address_30, value: _f32_73, /, *, when: Guard | None = ...) -> None: ...
class _1614(Chain):
    def __call__(self, address: _address_30, value: _f64_75, /, *, when: Guard | None = ...) -> None: ...
class _1615(Chain): L2__cache_hint: _1592; v2: _1603; v4: _1603; v8: _1603; b8: _1604; u8: _1605; s8: _1605; b16: _1606; b32: _1607; b64: _1608; b128: _1609; u16: _1610; u32: _1611; u64: _1612; s16: _1610; s32: _1611; s64: _1612; f32: _1613; f64: _1614
class _1616(Chain): L2__evict_normal: _1615; L2__evict_first: _1615; L2__evict_last: _1615; L2__cache_hint: _1592; v2: _1603; v4: _1603; v8: _1603; b8: _1604; u8: _1605; s8: _1605; b16: _1606; b32: _1607; b64: _1608; b128: _1609; u16: _1610; u32: _1611; u64: _1612; s16: _1610; s32: _1611; s64: _1612; f32: _1613; f64: _1614
class _1617(Chain): L1__evict_normal: _1616; L1__evict_unchanged: _1616; L1__evict_first: _1616; L1__evict_last: _1616; L1__no_allocate: _1616; L2__evict_normal: _1615; L2__evict_first: _1615; L2__evict_last: _1615; L2__cache_hint: _1592; v2: _1603; v4: _1603; v8: _1603; b8: _1604; u8: _1605; s8: _1605; b16: _1606; b32: _1607; b64: _1608; b128: _1609; u16: _1610; u32: _1611; u64: _1612; s16: _1610; s32: _1611; s64: _1612; f32: _1613; f64: _1614
class _1618(Chain): wb: _1617; cg: _1617; cs: _1617; wt: _1617; L1__evict_normal: _1616; L1__evict_unchanged: _1616; L1__evict_first: _1616; L1__evict_last: _1616; L1__no_allocate: _1616; L2__evict_normal: _1615; L2__evict_first: _1615; L2__evict_last: _1615; L2__cache_hint: _1592; v2: _1603; v4: _1603; v8: _1603; b8: _1604; u8: _1605; s8: _1605; b16: _1606; b32: _1607; b64: _1608; b128: _1609; u16: _1610; u32: _1611; u64: _1612; s16: _1610; s32: _1611; s64: _1612; f32: _1613; f64: _1614
class _1619(Chain): global_: _1618; local: _1618; shared: _1618; shared__cta: _1618; shared__cluster: _1618; param: _1618; param__func: _1618; wb: _1617; cg: _1617; cs: _1617; wt: _1617; L1__evict_normal: _1616; L1__evict_unchanged: _1616; L1__evict_first: _1616; L1__evict_last: _1616; L1__no_allocate: _1616; L2__evict_normal: _1615; L2__evict_first: _1615; L2__evict_last: _1615; L2__cache_hint: _1592; v2: _1603; v4: _1603; v8: _1603; b8: _1604; u8: _1605; s8: _1605; b16: _1606; b32: _1607; b64: _1608; b128: _1609; u16: _1610; u32: _1611; u64: _1612; s16: _1610; s32: _1611; s64: _1612; f32: _1613; f64: _1614
class _1620(Chain): cta: _1619; cluster: _1619; gpu: _1619; sys: _1619; global_: _1618; local: _1618; shared: _1618; shared__cta: _1618; shared__cluster: _1618; param: _1618; param__func: _1618; wb: _1617; cg: _1617; cs: _1617; wt: _1617; L1__evict_normal: _1616; L1__evict_unchanged: _1616; L1__evict_first: _1616; L1__evict_last: _1616; L1__no_allocate: _1616; L2__evict_normal: _1615; L2__evict_first: _1615; L2__evict_last: _1615; L2__cache_hint: _1592; v2: _1603; v4: _1603; v8: _1603; b8: _1604; u8: _1605; s8: _1605; b16: _1606; b32: _1607; b64: _1608; b128: _1609; u16: _1610; u32: _1611; u64: _1612; s16: _1610; s32: _1611; s64: _1612; f32: _1613; f64: _1614
class _1621(Chain): weak: _1620; volatile: _1620; relaxed: _1620; release: _1620; cta: _1619; cluster: _1619; gpu: _1619; sys: _1619; global_: _1618; local: _1618; shared: _1618; shared__cta: _1618; shared__cluster: _1618; param: _1618; param__func: _1618; wb: _1617; cg: _1617; cs: _1617; wt: _1617; L1__evict_normal: _1616; L1__evict_unchanged: _1616; L1__evict_first: _1616; L1__evict_last: _1616; L1__no_allocate: _1616; L2__evict_normal: _1615; L2__evict_first: _1615; L2__evict_last: _1615; L2__cache_hint: _1592; v2: _1603; v4: _1603; v8: _1603; b8: _1604; u8: _1605; s8: _1605; b16: _1606; b32: _1607; b64: _1608; b128: _1609; u16: _1610; u32: _1611; u64: _1612; s16: _1610; s32: _1611; s64: _1612; f32: _1613; f64: _1614
class _1622(Chain):
    def __call__(self, address: _address_57, value: _b32_159, mbarrier: _address_57, /, *, when: Guard | None = ...) -> None: ...
class _1623(Chain):
    def __call__(self, address: _address_57, value: _u32_160, mbarrier: _address_57, /, *, when: Guard | None = ...) -> None: ...
class _1624(Chain):
    def __call__(self, address: _address_57, value: _f32_38, mbarrier: _address_57, /, *, when: Guard | None = ...) -> None: ...
class _1625(Chain):
    def __call__(self, address: _address_57, value: _b64_161, mbarrier: _address_57, /, *, when: Guard | None = ...) -> None: ...
class _1626(Chain):
    def __call__(self, address: _address_57, value: _u64_162, mbarrier: _address_57, /, *, when: Guard | None = ...) -> None: ...
class _1627(Chain):
    def __call__(self, address: _address_57, value: _f64_109, mbarrier: _address_57, /, *, when: Guard | None = ...) -> None: ...
class _1628(Chain): b32: _1622; u32: _1623; s32: _1623; f32: _1624; b64: _1625; u64: _1626; s64: _1626; f64: _1627
class _1629(Chain): b32: _1622; u32: _1623; s32: _1623; f32: _1624
class _1630(Chain):
    def __call__(self, address: _address_57, value: _b32_27, mbarrier: _address_57, /, *, when: Guard | None = ...) -> None: ...
class _1631(Chain):
    def __call__(self, address: _address_57, value: _s32_3, mbarrier: _address_57, /, *, when: Guard | None = ...) -> None: ...
class _1632(Chain):
    def __call__(self, address: _address_57, value: _f32_7, mbarrier: _address_57, /, *, when: Guard | None = ...) -> None: ...
class _1633(Chain):
    def __call__(self, address: _address_57, value: _b64_29, mbarrier: _address_57, /, *, when: Guard | None = ...) -> None: ...
class _1634(Chain):
    def __call__(self, address: _address_57, value: _s64_5, mbarrier: _address_57, /, *, when: Guard | None = ...) -> None: ...
class _1635(Chain):
    def __call__(self, address: _address_57, value: _f64_13, mbarrier: _address_57, /, *, when: Guard | None = ...) -> None: ...
class _1636(Chain): v2: _1628; v4: _1629; b32: _1630; u32: _1631; s32: _1631; f32: _1632; b64: _1633; u64: _1634; s64: _1634; f64: _1635
class _1637(Chain): mbarrier__complete_tx__bytes: _1636
class _1638(Chain): shared: _1637; shared__cta: _1637; shared__cluster: _1637; mbarrier__complete_tx__bytes: _1636
class _1639(Chain):
    def __call__(self, address: _address_57, value: _u8_80, /, *, when: Guard | None = ...) -> None: ...
class _1640(Chain):
    def __call__(self, address: _address_57, value: _b16_26, /, *, when: Guard | None = ...) -> None: ...
class _1641(Chain):
    def __call__(self, address: _address_57, value: _b32_27, /, *, when: Guard | None = ...) -> None: ...
class _1642(Chain):
    def __call__(self, address: _address_57, value: _b64_29, /, *, when: Guard | None = ...) -> None: ...
class _1643(Chain):
    def __call__(self, address: _address_57, value: _s16_1, /, *, when: Guard | None = ...) -> None: ...
class _1644(Chain):
    def __call__(self, address: _address_57, value: _s32_3, /, *, when: Guard | None = ...) -> None: ...
class _1645(Chain):
    def __call__(self, address: _address_57, value: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1646(Chain):
    def __call__(self, address: _address_57, value: _f32_7, /, *, when: Guard | None = ...) -> None: ...
class _1647(Chain):
    def __call__(self, address: _address_57, value: _f64_13, /, *, when: Guard | None = ...) -> None: ...
class _1648(Chain): b8: _1639; u8: _1639; s8: _1639; b16: _1640; b32: _1641; b64: _1642; u16: _1643; u32: _1644; u64: _1645; s16: _1643; s32: _1644; s64: _1645; f32: _1646; f64: _1647
class _1649(Chain): global_: _1648; b8: _1639; u8: _1639; s8: _1639; b16: _1640; b32: _1641; b64: _1642; u16: _1643; u32: _1644; u64: _1645; s16: _1643; s32: _1644; s64: _1645; f32: _1646; f64: _1647
class _1650(Chain): cluster: _1638; shared: _1637; shared__cta: _1637; shared__cluster: _1637; mbarrier__complete_tx__bytes: _1636; gpu: _1649; sys: _1649; global_: _1648; b8: _1639; u8: _1639; s8: _1639; b16: _1640; b32: _1641; b64: _1642; u16: _1643; u32: _1644; u64: _1645; s16: _1643; s32: _1644; s64: _1645; f32: _1646; f64: _1647
class _1651(Chain): gpu: _1649; sys: _1649; global_: _1648; b8: _1639; u8: _1639; s8: _1639; b16: _1640; b32: _1641; b64: _1642; u16: _1643; u32: _1644; u64: _1645; s16: _1643; s32: _1644; s64: _1645; f32: _1646; f64: _1647
class _1652(Chain): weak: _1651; release: _1651; gpu: _1649; sys: _1649; global_: _1648; b8: _1639; u8: _1639; s8: _1639; b16: _1640; b32: _1641; b64: _1642; u16: _1643; u32: _1644; u64: _1645; s16: _1643; s32: _1644; s64: _1645; f32: _1646; f64: _1647
class _1653(Chain): weak: _1650; cluster: _1638; shared: _1637; shared__cta: _1637; shared__cluster: _1637; mbarrier__complete_tx__bytes: _1636; mmio: _1652; release: _1651; gpu: _1649; sys: _1649; global_: _1648; b8: _1639; u8: _1639; s8: _1639; b16: _1640; b32: _1641; b64: _1642; u16: _1643; u32: _1644; u64: _1645; s16: _1643; s32: _1644; s64: _1645; f32: _1646; f64: _1647
class _1654(Chain):
    def __call__(self, address: _address_57, size: _u64_163, value: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1655(Chain):
    shared__cta: _1654
    def __call__(self, address: _address_57, size: _u64_163, value: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1656(Chain):
    weak: _1655; shared__cta: _1654
    def __call__(self, address: _address_57, size: _u64_163, value: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1657(Chain): mmio: _1621; weak: _1620; volatile: _1620; relaxed: _1620; release: _1620; cta: _1619; cluster: _1619; gpu: _1619; sys: _1619; global_: _1618; local: _1618; shared: _1618; shared__cta: _1618; shared__cluster: _1618; param: _1618; param__func: _1618; wb: _1617; cg: _1617; cs: _1617; wt: _1617; L1__evict_normal: _1616; L1__evict_unchanged: _1616; L1__evict_first: _1616; L1__evict_last: _1616; L1__no_allocate: _1616; L2__evict_normal: _1615; L2__evict_first: _1615; L2__evict_last: _1615; L2__cache_hint: _1592; v2: _1603; v4: _1603; v8: _1603; b8: _1604; u8: _1605; s8: _1605; b16: _1606; b32: _1607; b64: _1608; b128: _1609; u16: _1610; u32: _1611; u64: _1612; s16: _1610; s32: _1611; s64: _1612; f32: _1613; f64: _1614; async_: _1653; bulk: _1656
class _1658(Chain):
    def __call__(self, a: _u32_164, /, *, when: Guard | None = ...) -> None: ...
class _1659(Chain):
    def __call__(self, a: _u64_165, /, *, when: Guard | None = ...) -> None: ...
class _1660(Chain): u32: _1658; u64: _1659
class _1661(Chain):
    def __call__(self, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1662(Chain):
    def __call__(self, /, *, out: _s64_4 | None = ..., when: Guard | None = ...) -> R[L["u64"]]: ...
class _1663(Chain): u32: _1661; u64: _1662
class _1664(Chain):
    def __call__(self, address: _address_57, a: _b32_110, /, *, when: Guard | None = ...) -> None: ...
class _1665(Chain): b16: _1664
class _1666(Chain): shared: _1665; shared__cta: _1665; b16: _1664
class _1667(Chain): trans: _1666; shared: _1665; shared__cta: _1665; b16: _1664
class _1668(Chain): x1: _1667; x2: _1667; x4: _1667
class _1669(Chain): b8: _1664
class _1670(Chain): shared: _1669; shared__cta: _1669; b8: _1664
class _1671(Chain): trans: _1670
class _1672(Chain): x1: _1671; x2: _1671; x4: _1671
class _1673(Chain): m8n8: _1668; m16n8: _1672
class _1674(Chain): aligned: _1673
class _1675(Chain): sync: _1674
class _1676(Chain): sat: _24; u16: _13; u32: _14; u64: _15; s16: _16; s32: _17; s64: _18; cc: _26; rn: _35; rz: _39; rm: _39; rp: _39; ftz: _30; f32: _21; f64: _32; f16: _22; f16x2: _23; bf16: _33; bf16x2: _34; f32x2: _29
class _1677(Chain):
    def __call__(self, image: Coordinates, /, *, out: _b8_91 | None = ..., when: Guard | None = ...) -> tuple[R[L["b8"]], R[L["b8"]]]: ...
class _1678(Chain): trap: _1677; clamp: _1677; zero: _1677
class _1679(Chain):
    def __call__(self, image: Coordinates, /, *, out: _b16_93 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]]]: ...
class _1680(Chain): trap: _1679; clamp: _1679; zero: _1679
class _1681(Chain):
    def __call__(self, image: Coordinates, /, *, out: _b32_94 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _1682(Chain): trap: _1681; clamp: _1681; zero: _1681
class _1683(Chain):
    def __call__(self, image: Coordinates, /, *, out: _b64_95 | None = ..., when: Guard | None = ...) -> tuple[R[L["b64"]], R[L["b64"]]]: ...
class _1684(Chain): trap: _1683; clamp: _1683; zero: _1683
class _1685(Chain): b8: _1678; b16: _1680; b32: _1682; b64: _1684
class _1686(Chain):
    def __call__(self, image: Coordinates, /, *, out: _b8_91 | None = ..., when: Guard | None = ...) -> tuple[R[L["b8"]], R[L["b8"]], R[L["b8"]], R[L["b8"]]]: ...
class _1687(Chain): trap: _1686; clamp: _1686; zero: _1686
class _1688(Chain):
    def __call__(self, image: Coordinates, /, *, out: _b16_93 | None = ..., when: Guard | None = ...) -> tuple[R[L["b16"]], R[L["b16"]], R[L["b16"]], R[L["b16"]]]: ...
class _1689(Chain): trap: _1688; clamp: _1688; zero: _1688
class _1690(Chain):
    def __call__(self, image: Coordinates, /, *, out: _b32_94 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _1691(Chain): trap: _1690; clamp: _1690; zero: _1690
class _1692(Chain): b8: _1687; b16: _1689; b32: _1691
class _1693(Chain):
    def __call__(self, image: Coordinates, /, *, out: _b8_101 | None = ..., when: Guard | None = ...) -> R[L["b8"]]: ...
class _1694(Chain): trap: _1693; clamp: _1693; zero: _1693
class _1695(Chain):
    def __call__(self, image: Coordinates, /, *, out: _b16_102 | None = ..., when: Guard | None = ...) -> R[L["b16"]]: ...
class _1696(Chain): trap: _1695; clamp: _1695; zero: _1695
class _1697(Chain):
    def __call__(self, image: Coordinates, /, *, out: _b32_103 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1698(Chain): trap: _1697; clamp: _1697; zero: _1697
class _1699(Chain):
    def __call__(self, image: Coordinates, /, *, out: _b64_104 | None = ..., when: Guard | None = ...) -> R[L["b64"]]: ...
class _1700(Chain): trap: _1699; clamp: _1699; zero: _1699
class _1701(Chain): v2: _1685; v4: _1692; b8: _1694; b16: _1696; b32: _1698; b64: _1700
class _1702(Chain): ca: _1701; cg: _1701; cs: _1701; cv: _1701; v2: _1685; v4: _1692; b8: _1694; b16: _1696; b32: _1698; b64: _1700
class _1703(Chain): _1d: _1702; _2d: _1702; _3d: _1702; a1d: _1702; a2d: _1702
class _1704(Chain): b: _1703
class _1705(Chain):
    def __call__(self, surface: _address_166, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _1706(Chain): b32: _1705
class _1707(Chain): width: _1706; height: _1706; depth: _1706; channel_data_type: _1706; channel_order: _1706; array_size: _1706; memory_layout: _1706
class _1708(Chain):
    def __call__(self, image: Coordinates, value: _u32_78, /, *, when: Guard | None = ...) -> None: ...
class _1709(Chain): trap: _1708; clamp: _1708; zero: _1708
class _1710(Chain):
    def __call__(self, image: Coordinates, value: _u64_79, /, *, when: Guard | None = ...) -> None: ...
class _1711(Chain): trap: _1710; clamp: _1710; zero: _1710
class _1712(Chain): u32: _1709; u64: _1711; s32: _1709
class _1713(Chain): _1d: _1712; _2d: _1712; _3d: _1712
class _1714(Chain): u32: _1709; u64: _1711; s32: _1709; s64: _1711
class _1715(Chain): _1d: _1714; _2d: _1714; _3d: _1714
class _1716(Chain):
    def __call__(self, image: Coordinates, value: _b32_86, /, *, when: Guard | None = ...) -> None: ...
class _1717(Chain): trap: _1716; clamp: _1716; zero: _1716
class _1718(Chain): b32: _1717
class _1719(Chain): _1d: _1718; _2d: _1718; _3d: _1718
class _1720(Chain): add: _1713; min: _1715; max: _1715; and_: _1719; or_: _1719
class _1721(Chain):
    def __call__(self, image: Coordinates, value: _b64_158, /, *, when: Guard | None = ...) -> None: ...
class _1722(Chain): trap: _1721; clamp: _1721; zero: _1721
class _1723(Chain): b32: _1717; b64: _1722
class _1724(Chain): _1d: _1723; _2d: _1723; _3d: _1723
class _1725(Chain): add: _1719; min: _1724; max: _1724; and_: _1719; or_: _1719
class _1726(Chain): b: _1720; p: _1725
class _1727(Chain):
    def __call__(self, image: Coordinates, value: _b8_146, /, *, when: Guard | None = ...) -> None: ...
class _1728(Chain): trap: _1727; clamp: _1727; zero: _1727
class _1729(Chain):
    def __call__(self, image: Coordinates, value: _b16_148, /, *, when: Guard | None = ...) -> None: ...
class _1730(Chain): trap: _1729; clamp: _1729; zero: _1729
class _1731(Chain):
    def __call__(self, image: Coordinates, value: _b32_149, /, *, when: Guard | None = ...) -> None: ...
class _1732(Chain): trap: _1731; clamp: _1731; zero: _1731
class _1733(Chain):
    def __call__(self, image: Coordinates, value: _b64_150, /, *, when: Guard | None = ...) -> None: ...
class _1734(Chain): trap: _1733; clamp: _1733; zero: _1733
class _1735(Chain): b8: _1728; b16: _1730; b32: _1732; b64: _1734
class _1736(Chain): b8: _1728; b16: _1730; b32: _1732
class _1737(Chain):
    def __call__(self, image: Coordinates, value: _b8_156, /, *, when: Guard | None = ...) -> None: ...
class _1738(Chain): trap: _1737; clamp: _1737; zero: _1737
class _1739(Chain):
    def __call__(self, image: Coordinates, value: _b16_157, /, *, when: Guard | None = ...) -> None: ...
class _1740(Chain): trap: _1739; clamp: _1739; zero: _1739
class _1741(Chain): v2: _1735; v4: _1736; b8: _1738; b16: _1740; b32: _1717; b64: _1722
class _1742(Chain): wb: _1741; cg: _1741; cs: _1741; wt: _1741; v2: _1735; v4: _1736; b8: _1738; b16: _1740; b32: _1717; b64: _1722
class _1743(Chain): _1d: _1742; _2d: _1742; _3d: _1742; a1d: _1742; a2d: _1742
class _1744(Chain): b32: _1732
class _1745(Chain): v2: _1744; v4: _1744; b32: _1717
class _1746(Chain): wb: _1745; cg: _1745; cs: _1745; wt: _1745; v2: _1744; v4: _1744; b32: _1717
class _1747(Chain): _1d: _1746; _2d: _1746; _3d: _1746; a1d: _1746; a2d: _1746
class _1748(Chain): b: _1743; p: _1747
class _1749(Chain):
    def __call__(self, a: _s32_3, width: _u32_54, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _1750(Chain):
    def __call__(self, a: _s32_3, width: _u32_54, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["s32"]]: ...
class _1751(Chain): u32: _1749; s32: _1750
class _1752(Chain): clamp: _1751; wrap: _1751
class _1753(Chain): f32: _3; f16: _4; f16x2: _5; bf16: _8; bf16x2: _9
class _1754(Chain): approx: _1753
class _1755(Chain):
    def __call__(self, address: _address_57, columns: _u32_54, /, *, when: Guard | None = ...) -> None: ...
class _1756(Chain): b32: _1755
class _1757(Chain): shared__cta: _1756; b32: _1755
class _1758(Chain): aligned: _1757
class _1759(Chain): sync: _1758
class _1760(Chain): cta_group__1: _1759; cta_group__2: _1759
class _1761(Chain):
    def __call__(self, address: _u32_54, columns: _u32_54, /, *, when: Guard | None = ...) -> None: ...
class _1762(Chain): b32: _1761
class _1763(Chain): aligned: _1762
class _1764(Chain): sync: _1763
class _1765(Chain): cta_group__1: _1764; cta_group__2: _1764
class _1766(Chain): aligned: _156
class _1767(Chain): sync: _1766
class _1768(Chain): cta_group__1: _1767; cta_group__2: _1767
class _1769(Chain):
    def __call__(self, address: _address_167, /, *, out: _b32_58 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]]]: ...
class _1770(Chain): b32: _1769
class _1771(Chain): pack__16b: _1770; b32: _1769
class _1772(Chain):
    def __call__(self, address: _address_167, /, *, out: _b32_58 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _1773(Chain): b32: _1772
class _1774(Chain): pack__16b: _1773; b32: _1772
class _1775(Chain):
    def __call__(self, address: _address_167, /, *, out: _b32_58 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _1776(Chain): b32: _1775
class _1777(Chain): pack__16b: _1776; b32: _1775
class _1778(Chain):
    def __call__(self, address: _address_167, /, *, out: _b32_58 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], ...]: ...
class _1779(Chain): b32: _1778
class _1780(Chain): pack__16b: _1779; b32: _1778
class _1781(Chain): x1: _1771; x2: _1774; x4: _1777; x8: _1780; x16: _1780; x32: _1780; x64: _1780; x128: _1780
class _1782(Chain): x1: _1774; x2: _1777; x4: _1780; x8: _1780; x16: _1780; x32: _1780; x64: _1780
class _1783(Chain): x1: _1777; x2: _1780; x4: _1780; x8: _1780; x16: _1780; x32: _1780
class _1784(Chain):
    def __call__(self, address: _address_167, half_offset: _u32_22, /, *, out: _b32_58 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]]]: ...
class _1785(Chain): b32: _1784
class _1786(Chain): pack__16b: _1785; b32: _1784
class _1787(Chain):
    def __call__(self, address: _address_167, half_offset: _u32_22, /, *, out: _b32_58 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _1788(Chain): b32: _1787
class _1789(Chain): pack__16b: _1788; b32: _1787
class _1790(Chain):
    def __call__(self, address: _address_167, half_offset: _u32_22, /, *, out: _b32_58 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _1791(Chain): b32: _1790
class _1792(Chain): pack__16b: _1791; b32: _1790
class _1793(Chain):
    def __call__(self, address: _address_167, half_offset: _u32_22, /, *, out: _b32_58 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], ...]: ...
class _1794(Chain): b32: _1793
class _1795(Chain): pack__16b: _1794; b32: _1793
class _1796(Chain): x1: _1786; x2: _1789; x4: _1792; x8: _1795; x16: _1795; x32: _1795; x64: _1795; x128: _1795
class _1797(Chain): _16x64b: _1781; _16x128b: _1782; _16x256b: _1783; _32x32b: _1781; _16x32bx2: _1796
class _1798(Chain): aligned: _1797; _16x64b: _1781; _16x128b: _1782; _16x256b: _1783; _32x32b: _1781; _16x32bx2: _1796
class _1799(Chain):
    def __call__(self, reduced: _b32_18, address: _address_167, /, *, out: _b32_58 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _1800(Chain): f32: _1799
class _1801(Chain): NaN: _1800; f32: _1799
class _1802(Chain): abs: _1801; NaN: _1800; f32: _1799; u32: _1799; s32: _1799
class _1803(Chain): min: _1802; max: _1802
class _1804(Chain):
    def __call__(self, reduced: _b32_18, address: _address_167, /, *, out: _b32_58 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _1805(Chain): f32: _1804
class _1806(Chain): NaN: _1805; f32: _1804
class _1807(Chain): abs: _1806; NaN: _1805; f32: _1804; u32: _1804; s32: _1804
class _1808(Chain): min: _1807; max: _1807
class _1809(Chain):
    def __call__(self, reduced: _b32_18, address: _address_167, /, *, out: _b32_58 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], ...]: ...
class _1810(Chain): f32: _1809
class _1811(Chain): NaN: _1810; f32: _1809
class _1812(Chain): abs: _1811; NaN: _1810; f32: _1809; u32: _1809; s32: _1809
class _1813(Chain): min: _1812; max: _1812
class _1814(Chain): x2: _1803; x4: _1808; x8: _1813; x16: _1813; x32: _1813; x64: _1813; x128: _1813
class _1815(Chain):
    def __call__(self, reduced: _b32_18, address: _address_167, half_offset: _u32_22, /, *, out: _b32_58 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _1816(Chain): f32: _1815
class _1817(Chain): NaN: _1816; f32: _1815
class _1818(Chain): abs: _1817; NaN: _1816; f32: _1815; u32: _1815; s32: _1815
class _1819(Chain): min: _1818; max: _1818
class _1820(Chain):
    def __call__(self, reduced: _b32_18, address: _address_167, half_offset: _u32_22, /, *, out: _b32_58 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _1821(Chain): f32: _1820
class _1822(Chain): NaN: _1821; f32: _1820
class _1823(Chain): abs: _1822; NaN: _1821; f32: _1820; u32: _1820; s32: _1820
class _1824(Chain): min: _1823; max: _1823
class _1825(Chain):
    def __call__(self, reduced: _b32_18, address: _address_167, half_offset: _u32_22, /, *, out: _b32_58 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], ...]: ...
class _1826(Chain): f32: _1825
class _1827(Chain): NaN: _1826; f32: _1825
class _1828(Chain): abs: _1827; NaN: _1826; f32: _1825; u32: _1825; s32: _1825
class _1829(Chain): min: _1828; max: _1828
class _1830(Chain): x2: _1819; x4: _1824; x8: _1829; x16: _1829; x32: _1829; x64: _1829; x128: _1829
class _1831(Chain): _32x32b: _1814; _16x32bx2: _1830
class _1832(Chain): aligned: _1831; _32x32b: _1814; _16x32bx2: _1830
class _1833(Chain): sync: _1832
class _1834(Chain): sync: _1798; red: _1833
class _1835(Chain):
    def __call__(self, address: _address_167, a: _b32_110, /, *, when: Guard | None = ...) -> None: ...
class _1836(Chain): b32: _1835
class _1837(Chain): unpack__16b: _1836; b32: _1835
class _1838(Chain): x1: _1837; x2: _1837; x4: _1837; x8: _1837; x16: _1837; x32: _1837; x64: _1837; x128: _1837
class _1839(Chain): x1: _1837; x2: _1837; x4: _1837; x8: _1837; x16: _1837; x32: _1837; x64: _1837
class _1840(Chain): x1: _1837; x2: _1837; x4: _1837; x8: _1837; x16: _1837; x32: _1837
class _1841(Chain):
    def __call__(self, address: _address_167, half_offset: _u32_22, a: _b32_110, /, *, when: Guard | None = ...) -> None: ...
class _1842(Chain): b32: _1841
class _1843(Chain): unpack__16b: _1842; b32: _1841
class _1844(Chain): x1: _1843; x2: _1843; x4: _1843; x8: _1843; x16: _1843; x32: _1843; x64: _1843; x128: _1843
class _1845(Chain): _16x64b: _1838; _16x128b: _1839; _16x256b: _1840; _32x32b: _1838; _16x32bx2: _1844
class _1846(Chain): aligned: _1845; _16x64b: _1838; _16x128b: _1839; _16x256b: _1840; _32x32b: _1838; _16x32bx2: _1844
class _1847(Chain): sync: _1846
class _1848(Chain):
    def __call__(self, address: _address_167, descriptor: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1849(Chain):
    b6x16_p32: _1848; b4x16_p64: _1848
    def __call__(self, address: _address_167, descriptor: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1850(Chain):
    b8x16: _1849; b6x16_p32: _1848; b4x16_p64: _1848
    def __call__(self, address: _address_167, descriptor: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1851(Chain):
    warpx2__02_13: _1850; warpx2__01_23: _1850; warpx4: _1850; b8x16: _1849; b6x16_p32: _1848; b4x16_p64: _1848
    def __call__(self, address: _address_167, descriptor: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1852(Chain): _128x256b: _1851; _4x256b: _1851; _128x128b: _1851; _64x128b: _1851; _32x128b: _1851
class _1853(Chain): cta_group__1: _1852; cta_group__2: _1852
class _1854(Chain):
    def __call__(self, address: _address_167, /, *, when: Guard | None = ...) -> None: ...
class _1855(Chain): down: _1854
class _1856(Chain): cta_group__1: _1855; cta_group__2: _1855
class _1857(Chain):
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, disabled_lanes: _b32_110, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, disabled_lanes: _b32_110, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1858(Chain):
    collector__a__lastuse: _1857; collector__a__discard: _1857
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, disabled_lanes: _b32_110, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, disabled_lanes: _b32_110, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1859(Chain):
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, disabled_lanes: _b32_110, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, disabled_lanes: _b32_110, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, disabled_lanes: _b32_110, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, disabled_lanes: _b32_110, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1860(Chain):
    ashift: _1858; collector__a__fill: _1859; collector__a__use: _1859; collector__a__lastuse: _1859; collector__a__discard: _1859
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, disabled_lanes: _b32_110, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, disabled_lanes: _b32_110, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, disabled_lanes: _b32_110, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, disabled_lanes: _b32_110, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1861(Chain):
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, disabled_lanes: _b32_110, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1862(Chain):
    collector__a__lastuse: _1861; collector__a__discard: _1861
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, disabled_lanes: _b32_110, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1863(Chain):
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, disabled_lanes: _b32_110, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, disabled_lanes: _b32_110, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1864(Chain):
    ashift: _1862; collector__a__fill: _1863; collector__a__use: _1863; collector__a__lastuse: _1863; collector__a__discard: _1863
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, disabled_lanes: _b32_110, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, disabled_lanes: _b32_110, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1865(Chain):
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, scale_a: _address_168, scale_b: _address_168, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, scale_a: _address_168, scale_b: _address_168, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1866(Chain):
    collector__a__fill: _1865; collector__a__use: _1865; collector__a__lastuse: _1865; collector__a__discard: _1865
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, scale_a: _address_168, scale_b: _address_168, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, scale_a: _address_168, scale_b: _address_168, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1867(Chain):
    scale_vec__1X: _1866; block32: _1866; collector__a__fill: _1865; collector__a__use: _1865; collector__a__lastuse: _1865; collector__a__discard: _1865
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, scale_a: _address_168, scale_b: _address_168, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, scale_a: _address_168, scale_b: _address_168, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1868(Chain): block_scale: _1867
class _1869(Chain):
    scale_vec__2X: _1866; block32: _1866; collector__a__fill: _1865; collector__a__use: _1865; collector__a__lastuse: _1865; collector__a__discard: _1865
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, scale_a: _address_168, scale_b: _address_168, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, scale_a: _address_168, scale_b: _address_168, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1870(Chain): block_scale: _1869
class _1871(Chain): scale_vec__2X: _1866; scale_vec__4X: _1866; block16: _1866; block32: _1866
class _1872(Chain): block_scale: _1871
class _1873(Chain): kind__f16: _1860; kind__tf32: _1860; kind__f8f6f4: _1864; kind__i8: _1864; kind__mxf8f6f4: _1868; kind__mxf4: _1870; kind__mxf4nvf4: _1872
class _1874(Chain): cta_group__1: _1873; cta_group__2: _1873
class _1875(Chain):
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, descriptor: _u32_54, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, descriptor: _u32_54, disabled_lanes: _b32_110, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, descriptor: _u32_54, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, descriptor: _u32_54, disabled_lanes: _b32_110, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1876(Chain):
    collector__a__lastuse: _1875; collector__a__discard: _1875
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, descriptor: _u32_54, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, descriptor: _u32_54, disabled_lanes: _b32_110, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, descriptor: _u32_54, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, descriptor: _u32_54, disabled_lanes: _b32_110, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1877(Chain):
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_54, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_54, disabled_lanes: _b32_110, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_54, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_54, disabled_lanes: _b32_110, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, descriptor: _u32_54, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, descriptor: _u32_54, disabled_lanes: _b32_110, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, descriptor: _u32_54, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, descriptor: _u32_54, disabled_lanes: _b32_110, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1878(Chain):
    ashift: _1876; collector__a__fill: _1877; collector__a__use: _1877; collector__a__lastuse: _1877; collector__a__discard: _1877
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_54, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_54, disabled_lanes: _b32_110, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_54, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_54, disabled_lanes: _b32_110, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, descriptor: _u32_54, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, descriptor: _u32_54, disabled_lanes: _b32_110, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, descriptor: _u32_54, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, descriptor: _u32_54, disabled_lanes: _b32_110, accumulate: _pred_24, scale_d: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1879(Chain):
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, descriptor: _u32_54, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, descriptor: _u32_54, disabled_lanes: _b32_110, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1880(Chain):
    collector__a__lastuse: _1879; collector__a__discard: _1879
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, descriptor: _u32_54, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, descriptor: _u32_54, disabled_lanes: _b32_110, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1881(Chain):
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_54, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_54, disabled_lanes: _b32_110, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, descriptor: _u32_54, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, descriptor: _u32_54, disabled_lanes: _b32_110, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1882(Chain):
    ashift: _1880; collector__a__fill: _1881; collector__a__use: _1881; collector__a__lastuse: _1881; collector__a__discard: _1881
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_54, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_54, disabled_lanes: _b32_110, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, descriptor: _u32_54, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, descriptor: _u32_54, disabled_lanes: _b32_110, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1883(Chain):
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_54, scale_a: _address_168, scale_b: _address_168, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, descriptor: _u32_54, scale_a: _address_168, scale_b: _address_168, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1884(Chain):
    collector__a__fill: _1883; collector__a__use: _1883; collector__a__lastuse: _1883; collector__a__discard: _1883
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_54, scale_a: _address_168, scale_b: _address_168, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, descriptor: _u32_54, scale_a: _address_168, scale_b: _address_168, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1885(Chain):
    scale_vec__1X: _1884; block32: _1884; collector__a__fill: _1883; collector__a__use: _1883; collector__a__lastuse: _1883; collector__a__discard: _1883
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_54, scale_a: _address_168, scale_b: _address_168, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, descriptor: _u32_54, scale_a: _address_168, scale_b: _address_168, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1886(Chain): block_scale: _1885
class _1887(Chain):
    scale_vec__2X: _1884; block32: _1884; collector__a__fill: _1883; collector__a__use: _1883; collector__a__lastuse: _1883; collector__a__discard: _1883
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_54, scale_a: _address_168, scale_b: _address_168, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, descriptor: _u32_54, scale_a: _address_168, scale_b: _address_168, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
class _1888(Chain): block_scale: _1887
class _1889(Chain): scale_vec__2X: _1884; scale_vec__4X: _1884; block16: _1884; block32: _1884
class _1890(Chain): block_scale: _1889
class _1891(Chain): kind__f16: _1878; kind__tf32: _1878; kind__f8f6f4: _1882; kind__i8: _1882; kind__mxf8f6f4: _1886; kind__mxf4: _1888; kind__mxf4nvf4: _1890
class _1892(Chain):
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, accumulate: _pred_24, zero_columns: _s64_5, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, accumulate: _pred_24, zero_columns: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1893(Chain):
    collector__b0__fill: _1892; collector__b0__use: _1892; collector__b0__lastuse: _1892; collector__b0__discard: _1892; collector__b1__fill: _1892; collector__b1__use: _1892; collector__b1__lastuse: _1892; collector__b1__discard: _1892; collector__b2__fill: _1892; collector__b2__use: _1892; collector__b2__lastuse: _1892; collector__b2__discard: _1892; collector__b3__fill: _1892; collector__b3__use: _1892; collector__b3__lastuse: _1892; collector__b3__discard: _1892
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, accumulate: _pred_24, zero_columns: _s64_5, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, metadata: _address_168, descriptor: _u32_54, accumulate: _pred_24, zero_columns: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1894(Chain): kind__f16: _1893; kind__tf32: _1893; kind__f8f6f4: _1893; kind__i8: _1893
class _1895(Chain): cta_group__1: _1894
class _1896(Chain):
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_54, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_54, accumulate: _pred_24, zero_columns: _s64_5, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, descriptor: _u32_54, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, descriptor: _u32_54, accumulate: _pred_24, zero_columns: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1897(Chain):
    collector__b0__fill: _1896; collector__b0__use: _1896; collector__b0__lastuse: _1896; collector__b0__discard: _1896; collector__b1__fill: _1896; collector__b1__use: _1896; collector__b1__lastuse: _1896; collector__b1__discard: _1896; collector__b2__fill: _1896; collector__b2__use: _1896; collector__b2__lastuse: _1896; collector__b2__discard: _1896; collector__b3__fill: _1896; collector__b3__use: _1896; collector__b3__lastuse: _1896; collector__b3__discard: _1896
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_54, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a_descriptor: _s64_5, b_descriptor: _s64_5, descriptor: _u32_54, accumulate: _pred_24, zero_columns: _s64_5, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, descriptor: _u32_54, accumulate: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, d: _address_168, a: _address_168, b_descriptor: _s64_5, descriptor: _u32_54, accumulate: _pred_24, zero_columns: _s64_5, /, *, when: Guard | None = ...) -> None: ...
class _1898(Chain): kind__f16: _1897; kind__tf32: _1897; kind__f8f6f4: _1897; kind__i8: _1897
class _1899(Chain): sp: _1895; cta_group__1: _1898
class _1900(Chain): sp: _1874; cta_group__1: _1891; cta_group__2: _1891; ws: _1899
class _1901(Chain):
    def __call__(self, mbarrier: _address_57, blocks: _bf16_19, /, *, when: Guard | None = ...) -> None: ...
class _1902(Chain): b64: _1901
class _1903(Chain): multicast__cluster: _1902; b64: _221
class _1904(Chain): shared__cluster: _1903; multicast__cluster: _1902; b64: _221
class _1905(Chain): mbarrier__arrive__one: _1904
class _1906(Chain): cta_group__1: _1905; cta_group__2: _1905
class _1907(Chain): alloc: _1760; dealloc: _1765; relinquish_alloc_permit: _1768; ld: _1834; st: _1847; wait__ld: _1767; wait__st: _1767; fence__before_thread_sync: _156; fence__after_thread_sync: _156; cp: _1853; shift: _1856; mma: _1900; commit: _1906
class _1908(Chain): b64: _1642
class _1909(Chain): b1024: _1908
class _1910(Chain): global_: _1909; shared__cta: _1909; b1024: _1908
class _1911(Chain):
    def __call__(self, address: _address_57, dimension: _u32_22, value: _b64_29, /, *, when: Guard | None = ...) -> None: ...
class _1912(Chain): b64: _1911
class _1913(Chain): b1024: _1912
class _1914(Chain): global_: _1913; shared__cta: _1913; b1024: _1912
class _1915(Chain): b32: _1641
class _1916(Chain): b1024: _1915
class _1917(Chain): global_: _1916; shared__cta: _1916; b1024: _1915
class _1918(Chain):
    def __call__(self, address: _address_57, dimension: _u32_22, value: _b32_27, /, *, when: Guard | None = ...) -> None: ...
class _1919(Chain): b32: _1918
class _1920(Chain): b1024: _1919
class _1921(Chain): global_: _1920; shared__cta: _1920; b1024: _1919
class _1922(Chain):
    def __call__(self, address: _address_57, value: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1923(Chain): b32: _1922
class _1924(Chain): b1024: _1923
class _1925(Chain): global_: _1924; shared__cta: _1924; b1024: _1923
class _1926(Chain): global_address: _1910; global_stride: _1914; rank: _1917; box_dim: _1921; global_dim: _1921; element_stride: _1921; elemtype: _1925; interleave_layout: _1925; swizzle_mode: _1925; swizzle_atomicity: _1925; fill_mode: _1925
class _1927(Chain): tile: _1926
class _1928(Chain):
    def __call__(self, destination: _address_57, source: _address_57, size: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _1929(Chain): aligned: _1928
class _1930(Chain): sync: _1929
class _1931(Chain): cta: _1930; cluster: _1930; gpu: _1930; sys: _1930
class _1932(Chain): release: _1931
class _1933(Chain): tensormap__generic: _1932
class _1934(Chain): shared__cta: _1933
class _1935(Chain): global_: _1934
class _1936(Chain): replace: _1927; cp_fenceproxy: _1935
class _1937(Chain):
    def __call__(self, a: _f32_7, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1938(Chain):
    def __call__(self, a: _f64_13, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _1939(Chain): f32: _1937; f64: _1938
class _1940(Chain): finite: _1939; infinite: _1939; number: _1939; notanumber: _1939; normal: _1939; subnormal: _1939
class _1941(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_112, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _1942(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_112, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, depth: _f32_7, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_112, depth: _f32_7, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _1943(Chain): s32: _1941; f32: _1942
class _1944(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_112, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _1945(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_112, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, depth: _f32_7, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_112, depth: _f32_7, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _1946(Chain): s32: _1944; f32: _1945
class _1947(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _f16_170 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_112, /, *, out: _f16_170 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _1948(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _f16_170 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_112, /, *, out: _f16_170 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, depth: _f32_7, /, *, out: _f16_170 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_112, depth: _f32_7, /, *, out: _f16_170 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _1949(Chain): s32: _1947; f32: _1948
class _1950(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _f32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_112, /, *, out: _f32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _1951(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _f32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_112, /, *, out: _f32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, depth: _f32_7, /, *, out: _f32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_112, depth: _f32_7, /, *, out: _f32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _1952(Chain): s32: _1950; f32: _1951
class _1953(Chain): u32: _1943; s32: _1946; f16: _1949; f32: _1952
class _1954(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _f16x2_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_112, /, *, out: _f16x2_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _1955(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _f16x2_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_112, /, *, out: _f16x2_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, depth: _f32_7, /, *, out: _f16x2_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, offsets: _s32_112, depth: _f32_7, /, *, out: _f16x2_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _1956(Chain): s32: _1954; f32: _1955
class _1957(Chain): f16x2: _1956
class _1958(Chain): v4: _1953; v2: _1957
class _1959(Chain): s32: _1941; f32: _1941
class _1960(Chain): s32: _1944; f32: _1944
class _1961(Chain): s32: _1947; f32: _1947
class _1962(Chain): s32: _1950; f32: _1950
class _1963(Chain): u32: _1959; s32: _1960; f16: _1961; f32: _1962
class _1964(Chain): s32: _1954; f32: _1954
class _1965(Chain): f16x2: _1964
class _1966(Chain): v4: _1963; v2: _1965
class _1967(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, depth: _f32_7, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _1968(Chain): f32: _1967
class _1969(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, depth: _f32_7, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _1970(Chain): f32: _1969
class _1971(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _f16_170 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, depth: _f32_7, /, *, out: _f16_170 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _1972(Chain): f32: _1971
class _1973(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _f32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, depth: _f32_7, /, *, out: _f32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _1974(Chain): f32: _1973
class _1975(Chain): u32: _1968; s32: _1970; f16: _1972; f32: _1974
class _1976(Chain):
    @overload
    def __call__(self, image: Coordinates, /, *, out: _f16x2_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, depth: _f32_7, /, *, out: _f16x2_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _1977(Chain): f32: _1976
class _1978(Chain): f16x2: _1977
class _1979(Chain): v4: _1975; v2: _1978
class _1980(Chain): s32: _1941
class _1981(Chain): s32: _1944
class _1982(Chain): s32: _1947
class _1983(Chain): s32: _1950
class _1984(Chain): u32: _1980; s32: _1981; f16: _1982; f32: _1983
class _1985(Chain): s32: _1954
class _1986(Chain): f16x2: _1985
class _1987(Chain): v4: _1984; v2: _1986
class _1988(Chain): _1d: _1958; _2d: _1958; _3d: _1966; a1d: _1958; a2d: _1958; cube: _1979; acube: _1979; _2dms: _1987; a2dms: _1987
class _1989(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _s32_3, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _s32_3, offsets: _s32_112, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _1990(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_112, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, depth: _f32_7, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_112, depth: _f32_7, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _1991(Chain): s32: _1989; f32: _1990
class _1992(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _s32_3, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _s32_3, offsets: _s32_112, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _1993(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_112, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, depth: _f32_7, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_112, depth: _f32_7, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _1994(Chain): s32: _1992; f32: _1993
class _1995(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _s32_3, /, *, out: _f16_170 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _s32_3, offsets: _s32_112, /, *, out: _f16_170 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _1996(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _f16_170 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_112, /, *, out: _f16_170 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, depth: _f32_7, /, *, out: _f16_170 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_112, depth: _f32_7, /, *, out: _f16_170 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _1997(Chain): s32: _1995; f32: _1996
class _1998(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _s32_3, /, *, out: _f32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _s32_3, offsets: _s32_112, /, *, out: _f32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _1999(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _f32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_112, /, *, out: _f32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, depth: _f32_7, /, *, out: _f32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_112, depth: _f32_7, /, *, out: _f32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _2000(Chain): s32: _1998; f32: _1999
class _2001(Chain): u32: _1991; s32: _1994; f16: _1997; f32: _2000
class _2002(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _s32_3, /, *, out: _f16x2_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _s32_3, offsets: _s32_112, /, *, out: _f16x2_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _2003(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _f16x2_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_112, /, *, out: _f16x2_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, depth: _f32_7, /, *, out: _f16x2_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_112, depth: _f32_7, /, *, out: _f16x2_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _2004(Chain): s32: _2002; f32: _2003
class _2005(Chain): f16x2: _2004
class _2006(Chain): v4: _2001; v2: _2005
class _2007(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_112, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _2008(Chain): s32: _1989; f32: _2007
class _2009(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_112, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _2010(Chain): s32: _1992; f32: _2009
class _2011(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _f16_170 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_112, /, *, out: _f16_170 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _2012(Chain): s32: _1995; f32: _2011
class _2013(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _f32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_112, /, *, out: _f32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _2014(Chain): s32: _1998; f32: _2013
class _2015(Chain): u32: _2008; s32: _2010; f16: _2012; f32: _2014
class _2016(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _f16x2_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, offsets: _s32_112, /, *, out: _f16x2_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _2017(Chain): s32: _2002; f32: _2016
class _2018(Chain): f16x2: _2017
class _2019(Chain): v4: _2015; v2: _2018
class _2020(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, depth: _f32_7, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _2021(Chain): f32: _2020
class _2022(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, depth: _f32_7, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _2023(Chain): f32: _2022
class _2024(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _f16_170 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, depth: _f32_7, /, *, out: _f16_170 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _2025(Chain): f32: _2024
class _2026(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _f32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, depth: _f32_7, /, *, out: _f32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _2027(Chain): f32: _2026
class _2028(Chain): u32: _2021; s32: _2023; f16: _2025; f32: _2027
class _2029(Chain):
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, /, *, out: _f16x2_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, level: _f32_7, depth: _f32_7, /, *, out: _f16x2_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _2030(Chain): f32: _2029
class _2031(Chain): f16x2: _2030
class _2032(Chain): v4: _2028; v2: _2031
class _2033(Chain): _1d: _2006; _2d: _2006; _3d: _2019; a1d: _2006; a2d: _2006; cube: _2032; acube: _2032
class _2034(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, offsets: _s32_112, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _2035(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, offsets: _s32_112, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, depth: _f32_7, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, offsets: _s32_112, depth: _f32_7, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _2036(Chain): s32: _2034; f32: _2035
class _2037(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, offsets: _s32_112, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _2038(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, offsets: _s32_112, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, depth: _f32_7, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, offsets: _s32_112, depth: _f32_7, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _2039(Chain): s32: _2037; f32: _2038
class _2040(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, /, *, out: _f16_170 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, offsets: _s32_112, /, *, out: _f16_170 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _2041(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, /, *, out: _f16_170 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, offsets: _s32_112, /, *, out: _f16_170 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, depth: _f32_7, /, *, out: _f16_170 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, offsets: _s32_112, depth: _f32_7, /, *, out: _f16_170 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _2042(Chain): s32: _2040; f32: _2041
class _2043(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, /, *, out: _f32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, offsets: _s32_112, /, *, out: _f32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _2044(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, /, *, out: _f32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, offsets: _s32_112, /, *, out: _f32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, depth: _f32_7, /, *, out: _f32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, offsets: _s32_112, depth: _f32_7, /, *, out: _f32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _2045(Chain): s32: _2043; f32: _2044
class _2046(Chain): u32: _2036; s32: _2039; f16: _2042; f32: _2045
class _2047(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, /, *, out: _f16x2_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, offsets: _s32_112, /, *, out: _f16x2_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _2048(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, /, *, out: _f16x2_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, offsets: _s32_112, /, *, out: _f16x2_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, depth: _f32_7, /, *, out: _f16x2_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, offsets: _s32_112, depth: _f32_7, /, *, out: _f16x2_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _2049(Chain): s32: _2047; f32: _2048
class _2050(Chain): f16x2: _2049
class _2051(Chain): v4: _2046; v2: _2050
class _2052(Chain): s32: _2034; f32: _2034
class _2053(Chain): s32: _2037; f32: _2037
class _2054(Chain): s32: _2040; f32: _2040
class _2055(Chain): s32: _2043; f32: _2043
class _2056(Chain): u32: _2052; s32: _2053; f16: _2054; f32: _2055
class _2057(Chain): s32: _2047; f32: _2047
class _2058(Chain): f16x2: _2057
class _2059(Chain): v4: _2056; v2: _2058
class _2060(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, depth: _f32_7, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _2061(Chain): f32: _2060
class _2062(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, depth: _f32_7, /, *, out: _u32_169 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]], R[L["s32"]], R[L["s32"]]]: ...
class _2063(Chain): f32: _2062
class _2064(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, /, *, out: _f16_170 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, depth: _f32_7, /, *, out: _f16_170 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16"]], R[L["f16"]], R[L["f16"]], R[L["f16"]]]: ...
class _2065(Chain): f32: _2064
class _2066(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, /, *, out: _f32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, depth: _f32_7, /, *, out: _f32_171 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], R[L["f32"]], R[L["f32"]], R[L["f32"]]]: ...
class _2067(Chain): f32: _2066
class _2068(Chain): u32: _2061; s32: _2063; f16: _2065; f32: _2067
class _2069(Chain):
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, /, *, out: _f16x2_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, image: Coordinates, dx: _f32_38, dy: _f32_38, depth: _f32_7, /, *, out: _f16x2_172 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]]]: ...
class _2070(Chain): f32: _2069
class _2071(Chain): f16x2: _2070
class _2072(Chain): v4: _2068; v2: _2071
class _2073(Chain): _1d: _2051; _2d: _2051; _3d: _2059; a1d: _2051; a2d: _2051; cube: _2072; acube: _2072
class _2074(Chain): base: _1988; level: _2033; grad: _2073; _1d: _1958; _2d: _1958; _3d: _1966; a1d: _1958; a2d: _1958; cube: _1979; acube: _1979; _2dms: _1987; a2dms: _1987
class _2075(Chain): f32: _1942
class _2076(Chain): f32: _1945
class _2077(Chain): f32: _1951
class _2078(Chain): u32: _2075; s32: _2076; f32: _2077
class _2079(Chain): v4: _2078
class _2080(Chain): u32: _1968; s32: _1970; f32: _1974
class _2081(Chain): v4: _2080
class _2082(Chain): _2d: _2079; a2d: _2079; cube: _2081; acube: _2081
class _2083(Chain): r: _2082; g: _2082; b: _2082; a: _2082
class _2084(Chain):
    def __call__(self, texture: _address_166, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _2085(Chain): b32: _2084
class _2086(Chain):
    def __call__(self, sampler: _address_166, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _2087(Chain): b32: _2086
class _2088(Chain):
    def __call__(self, texture: _address_166, level: _u32_54, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _2089(Chain): b32: _2088
class _2090(Chain): width: _2089; height: _2089; depth: _2089
class _2091(Chain): width: _2085; height: _2085; depth: _2085; channel_data_type: _2085; channel_order: _2085; array_size: _2085; normalized_coords: _2085; num_mipmap_levels: _2085; num_samples: _2085; filter_mode: _2087; addr_mode_0: _2087; addr_mode_1: _2087; addr_mode_2: _2087; force_unnormalized_coords: _2087; level: _2090
class _2092(Chain):
    add: _798; min: _798; max: _798
    @overload
    def __call__(self, a: _s32_3, b: _s32_3, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
    @overload
    def __call__(self, a: _s32_3, b: _s32_3, c: _s32_3, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _2093(Chain):
    sat: _2092; add: _798; min: _798; max: _798
    @overload
    def __call__(self, a: _s32_3, b: _s32_3, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
    @overload
    def __call__(self, a: _s32_3, b: _s32_3, c: _s32_3, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _2094(Chain): u32: _2093; s32: _2093
class _2095(Chain): u32: _2094; s32: _2094
class _2096(Chain): u32: _2095; s32: _2095
class _2097(Chain):
    def __call__(self, a: _u32_164, b: _u32_164, c: _u32_164, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _2098(Chain):
    add: _2097
    def __call__(self, a: _u32_164, b: _u32_164, c: _u32_164, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _2099(Chain):
    sat: _2098; add: _2097
    def __call__(self, a: _u32_164, b: _u32_164, c: _u32_164, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _2100(Chain): u32: _2099; s32: _2099
class _2101(Chain): u32: _2100; s32: _2100
class _2102(Chain): u32: _2101; s32: _2101
class _2103(Chain):
    def __call__(self, a: _u32_173, b: _u32_173, c: _u32_173, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _2104(Chain):
    shr7: _2103; shr15: _2103
    def __call__(self, a: _u32_173, b: _u32_173, c: _u32_173, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _2105(Chain):
    sat: _2104; shr7: _2103; shr15: _2103
    def __call__(self, a: _u32_173, b: _u32_173, c: _u32_173, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _2106(Chain):
    po: _2105; sat: _2104; shr7: _2103; shr15: _2103
    def __call__(self, a: _u32_173, b: _u32_173, c: _u32_173, /, *, out: _s32_2 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _2107(Chain): u32: _2106; s32: _2106
class _2108(Chain): u32: _2107; s32: _2107
class _2109(Chain): u32: _2108; s32: _2108
class _2110(Chain):
    def __call__(self, a: _pred_24, membermask: _u32_54, /, *, out: _pred_23 | None = ..., when: Guard | None = ...) -> R[L["pred"]]: ...
class _2111(Chain): pred: _2110
class _2112(Chain):
    def __call__(self, a: _pred_24, membermask: _u32_54, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _2113(Chain): b32: _2112
class _2114(Chain): all: _2111; any: _2111; uni: _2111; ballot: _2113
class _2115(Chain): pred: _1238
class _2116(Chain):
    def __call__(self, a: _pred_24, /, *, out: _b32_18 | None = ..., when: Guard | None = ...) -> R[L["b32"]]: ...
class _2117(Chain): b32: _2116
class _2118(Chain): sync: _2114; all: _2115; any: _2115; uni: _2115; ballot: _2117
class _2119(Chain):
    add: _563; min: _563; max: _563
    @overload
    def __call__(self, a: _s32_3, b: _s32_3, /, *, out: _u32_55 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
    @overload
    def __call__(self, a: _s32_3, b: _s32_3, c: _u32_54, /, *, out: _u32_55 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _2120(Chain): eq: _2119; ne: _2119; lt: _2119; le: _2119; gt: _2119; ge: _2119
class _2121(Chain): u32: _2120; s32: _2120
class _2122(Chain): u32: _2121; s32: _2121
class _2123(Chain):
    def __call__(self, a: _u32_164, b: _u32_164, c: _u32_174, /, *, out: _u32_55 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _2124(Chain):
    add: _2123
    def __call__(self, a: _u32_164, b: _u32_164, c: _u32_174, /, *, out: _u32_55 | None = ..., when: Guard | None = ...) -> R[L["u32"]]: ...
class _2125(Chain): eq: _2124; ne: _2124; lt: _2124; le: _2124; gt: _2124; ge: _2124
class _2126(Chain): u32: _2125; s32: _2125
class _2127(Chain): u32: _2126; s32: _2126
class _2128(Chain): clamp: _2092; wrap: _2092
class _2129(Chain): sat: _2128; clamp: _2092; wrap: _2092
class _2130(Chain): u32: _2129
class _2131(Chain): u32: _2130; s32: _2130
class _2132(Chain): u32: _2131; s32: _2131
class _2133(Chain):
    @overload
    def __call__(self, d: _f16x2_45, a_descriptor: _s64_5, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_a: _u32_22, transpose_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a_descriptor: _s64_5, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_a: _u32_22, transpose_b: _u32_22, /, *, out: _f16x2_45, when: Guard | None = ...) -> Any: ...
    @overload
    def __call__(self, d: _f16x2_45, a: _f16x2_46, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a: _f16x2_46, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_b: _u32_22, /, *, out: _f16x2_45, when: Guard | None = ...) -> Any: ...
class _2134(Chain): f16: _2133
class _2135(Chain): f16: _2134
class _2136(Chain):
    @overload
    def __call__(self, d: _f32_37, a_descriptor: _s64_5, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_a: _u32_22, transpose_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a_descriptor: _s64_5, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_a: _u32_22, transpose_b: _u32_22, /, *, out: _f32_37, when: Guard | None = ...) -> Any: ...
    @overload
    def __call__(self, d: _f32_37, a: _f16x2_46, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a: _f16x2_46, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_b: _u32_22, /, *, out: _f32_37, when: Guard | None = ...) -> Any: ...
class _2137(Chain): f16: _2136
class _2138(Chain): bf16: _2136
class _2139(Chain): f16: _2137; bf16: _2138
class _2140(Chain): f16: _2135; f32: _2139
class _2141(Chain):
    @overload
    def __call__(self, d: _f32_37, a_descriptor: _s64_5, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a_descriptor: _s64_5, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, out: _f32_37, when: Guard | None = ...) -> Any: ...
    @overload
    def __call__(self, d: _f32_37, a: _f16x2_46, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a: _f16x2_46, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, out: _f32_37, when: Guard | None = ...) -> Any: ...
class _2142(Chain): tf32: _2141
class _2143(Chain): tf32: _2142
class _2144(Chain): f32: _2143
class _2145(Chain):
    @overload
    def __call__(self, d: _f16x2_45, a_descriptor: _s64_5, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a_descriptor: _s64_5, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, out: _f16x2_45, when: Guard | None = ...) -> Any: ...
    @overload
    def __call__(self, d: _f16x2_45, a: _f16x2_46, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a: _f16x2_46, b_descriptor: _s64_5, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, out: _f16x2_45, when: Guard | None = ...) -> Any: ...
class _2146(Chain): e4m3: _2145; e5m2: _2145
class _2147(Chain): e4m3: _2146; e5m2: _2146
class _2148(Chain): e4m3: _2141; e5m2: _2141
class _2149(Chain): e4m3: _2148; e5m2: _2148
class _2150(Chain):
    @overload
    def __call__(self, d: _s32_111, a_descriptor: _s64_5, b_descriptor: _s64_5, scale_d: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a_descriptor: _s64_5, b_descriptor: _s64_5, scale_d: _pred_24, /, *, out: _s32_111, when: Guard | None = ...) -> Any: ...
    @overload
    def __call__(self, d: _s32_111, a: _b32_110, b_descriptor: _s64_5, scale_d: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a: _b32_110, b_descriptor: _s64_5, scale_d: _pred_24, /, *, out: _s32_111, when: Guard | None = ...) -> Any: ...
class _2151(Chain): u8: _2150; s8: _2150
class _2152(Chain): u8: _2151; s8: _2151
class _2153(Chain): s32: _2152
class _2154(Chain): f16: _2147; f32: _2149; satfinite: _2153; s32: _2152
class _2155(Chain): f16: _2147; f32: _2149
class _2156(Chain): popc: _2150
class _2157(Chain): and_: _2156
class _2158(Chain): b1: _2157
class _2159(Chain): b1: _2158
class _2160(Chain): s32: _2159
class _2161(Chain): m64n8k16: _2140; m64n16k16: _2140; m64n24k16: _2140; m64n32k16: _2140; m64n40k16: _2140; m64n48k16: _2140; m64n56k16: _2140; m64n64k16: _2140; m64n72k16: _2140; m64n80k16: _2140; m64n88k16: _2140; m64n96k16: _2140; m64n104k16: _2140; m64n112k16: _2140; m64n120k16: _2140; m64n128k16: _2140; m64n136k16: _2140; m64n144k16: _2140; m64n152k16: _2140; m64n160k16: _2140; m64n168k16: _2140; m64n176k16: _2140; m64n184k16: _2140; m64n192k16: _2140; m64n200k16: _2140; m64n208k16: _2140; m64n216k16: _2140; m64n224k16: _2140; m64n232k16: _2140; m64n240k16: _2140; m64n248k16: _2140; m64n256k16: _2140; m64n8k8: _2144; m64n16k8: _2144; m64n24k8: _2144; m64n32k8: _2144; m64n40k8: _2144; m64n48k8: _2144; m64n56k8: _2144; m64n64k8: _2144; m64n72k8: _2144; m64n80k8: _2144; m64n88k8: _2144; m64n96k8: _2144; m64n104k8: _2144; m64n112k8: _2144; m64n120k8: _2144; m64n128k8: _2144; m64n136k8: _2144; m64n144k8: _2144; m64n152k8: _2144; m64n160k8: _2144; m64n168k8: _2144; m64n176k8: _2144; m64n184k8: _2144; m64n192k8: _2144; m64n200k8: _2144; m64n208k8: _2144; m64n216k8: _2144; m64n224k8: _2144; m64n232k8: _2144; m64n240k8: _2144; m64n248k8: _2144; m64n256k8: _2144; m64n8k32: _2154; m64n16k32: _2154; m64n24k32: _2154; m64n32k32: _2154; m64n40k32: _2155; m64n48k32: _2154; m64n56k32: _2155; m64n64k32: _2154; m64n72k32: _2155; m64n80k32: _2154; m64n88k32: _2155; m64n96k32: _2154; m64n104k32: _2155; m64n112k32: _2154; m64n120k32: _2155; m64n128k32: _2154; m64n136k32: _2155; m64n144k32: _2154; m64n152k32: _2155; m64n160k32: _2154; m64n168k32: _2155; m64n176k32: _2154; m64n184k32: _2155; m64n192k32: _2154; m64n200k32: _2155; m64n208k32: _2154; m64n216k32: _2155; m64n224k32: _2154; m64n232k32: _2155; m64n240k32: _2154; m64n248k32: _2155; m64n256k32: _2154; m64n8k256: _2160; m64n16k256: _2160; m64n24k256: _2160; m64n32k256: _2160; m64n48k256: _2160; m64n64k256: _2160; m64n80k256: _2160; m64n96k256: _2160; m64n112k256: _2160; m64n128k256: _2160; m64n144k256: _2160; m64n160k256: _2160; m64n176k256: _2160; m64n192k256: _2160; m64n208k256: _2160; m64n224k256: _2160; m64n240k256: _2160; m64n256k256: _2160
class _2162(Chain): aligned: _2161; m64n8k16: _2140; m64n16k16: _2140; m64n24k16: _2140; m64n32k16: _2140; m64n40k16: _2140; m64n48k16: _2140; m64n56k16: _2140; m64n64k16: _2140; m64n72k16: _2140; m64n80k16: _2140; m64n88k16: _2140; m64n96k16: _2140; m64n104k16: _2140; m64n112k16: _2140; m64n120k16: _2140; m64n128k16: _2140; m64n136k16: _2140; m64n144k16: _2140; m64n152k16: _2140; m64n160k16: _2140; m64n168k16: _2140; m64n176k16: _2140; m64n184k16: _2140; m64n192k16: _2140; m64n200k16: _2140; m64n208k16: _2140; m64n216k16: _2140; m64n224k16: _2140; m64n232k16: _2140; m64n240k16: _2140; m64n248k16: _2140; m64n256k16: _2140; m64n8k8: _2144; m64n16k8: _2144; m64n24k8: _2144; m64n32k8: _2144; m64n40k8: _2144; m64n48k8: _2144; m64n56k8: _2144; m64n64k8: _2144; m64n72k8: _2144; m64n80k8: _2144; m64n88k8: _2144; m64n96k8: _2144; m64n104k8: _2144; m64n112k8: _2144; m64n120k8: _2144; m64n128k8: _2144; m64n136k8: _2144; m64n144k8: _2144; m64n152k8: _2144; m64n160k8: _2144; m64n168k8: _2144; m64n176k8: _2144; m64n184k8: _2144; m64n192k8: _2144; m64n200k8: _2144; m64n208k8: _2144; m64n216k8: _2144; m64n224k8: _2144; m64n232k8: _2144; m64n240k8: _2144; m64n248k8: _2144; m64n256k8: _2144; m64n8k32: _2154; m64n16k32: _2154; m64n24k32: _2154; m64n32k32: _2154; m64n40k32: _2155; m64n48k32: _2154; m64n56k32: _2155; m64n64k32: _2154; m64n72k32: _2155; m64n80k32: _2154; m64n88k32: _2155; m64n96k32: _2154; m64n104k32: _2155; m64n112k32: _2154; m64n120k32: _2155; m64n128k32: _2154; m64n136k32: _2155; m64n144k32: _2154; m64n152k32: _2155; m64n160k32: _2154; m64n168k32: _2155; m64n176k32: _2154; m64n184k32: _2155; m64n192k32: _2154; m64n200k32: _2155; m64n208k32: _2154; m64n216k32: _2155; m64n224k32: _2154; m64n232k32: _2155; m64n240k32: _2154; m64n248k32: _2155; m64n256k32: _2154; m64n8k256: _2160; m64n16k256: _2160; m64n24k256: _2160; m64n32k256: _2160; m64n48k256: _2160; m64n64k256: _2160; m64n80k256: _2160; m64n96k256: _2160; m64n112k256: _2160; m64n128k256: _2160; m64n144k256: _2160; m64n160k256: _2160; m64n176k256: _2160; m64n192k256: _2160; m64n208k256: _2160; m64n224k256: _2160; m64n240k256: _2160; m64n256k256: _2160
class _2163(Chain):
    @overload
    def __call__(self, d: _f16x2_45, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _b32_84, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_a: _u32_22, transpose_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _b32_84, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_a: _u32_22, transpose_b: _u32_22, /, *, out: _f16x2_45, when: Guard | None = ...) -> Any: ...
    @overload
    def __call__(self, d: _f16x2_45, a: _f16x2_46, b_descriptor: _s64_5, metadata: _b32_84, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a: _f16x2_46, b_descriptor: _s64_5, metadata: _b32_84, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_b: _u32_22, /, *, out: _f16x2_45, when: Guard | None = ...) -> Any: ...
class _2164(Chain): f16: _2163
class _2165(Chain): f16: _2164
class _2166(Chain):
    @overload
    def __call__(self, d: _f32_37, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _b32_84, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_a: _u32_22, transpose_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _b32_84, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_a: _u32_22, transpose_b: _u32_22, /, *, out: _f32_37, when: Guard | None = ...) -> Any: ...
    @overload
    def __call__(self, d: _f32_37, a: _f16x2_46, b_descriptor: _s64_5, metadata: _b32_84, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a: _f16x2_46, b_descriptor: _s64_5, metadata: _b32_84, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, transpose_b: _u32_22, /, *, out: _f32_37, when: Guard | None = ...) -> Any: ...
class _2167(Chain): f16: _2166
class _2168(Chain): bf16: _2166
class _2169(Chain): f16: _2167; bf16: _2168
class _2170(Chain): f16: _2165; f32: _2169
class _2171(Chain):
    @overload
    def __call__(self, d: _f32_37, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _b32_84, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _b32_84, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, out: _f32_37, when: Guard | None = ...) -> Any: ...
    @overload
    def __call__(self, d: _f32_37, a: _f16x2_46, b_descriptor: _s64_5, metadata: _b32_84, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a: _f16x2_46, b_descriptor: _s64_5, metadata: _b32_84, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, out: _f32_37, when: Guard | None = ...) -> Any: ...
class _2172(Chain): tf32: _2171
class _2173(Chain): tf32: _2172
class _2174(Chain): f32: _2173
class _2175(Chain):
    @overload
    def __call__(self, d: _f16x2_45, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _b32_84, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _b32_84, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, out: _f16x2_45, when: Guard | None = ...) -> Any: ...
    @overload
    def __call__(self, d: _f16x2_45, a: _f16x2_46, b_descriptor: _s64_5, metadata: _b32_84, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a: _f16x2_46, b_descriptor: _s64_5, metadata: _b32_84, selector: _u32_22, scale_d: _pred_24, scale_a: _u32_22, scale_b: _u32_22, /, *, out: _f16x2_45, when: Guard | None = ...) -> Any: ...
class _2176(Chain): e4m3: _2175; e5m2: _2175
class _2177(Chain): e4m3: _2176; e5m2: _2176
class _2178(Chain): e4m3: _2171; e5m2: _2171
class _2179(Chain): e4m3: _2178; e5m2: _2178
class _2180(Chain):
    @overload
    def __call__(self, d: _s32_111, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _b32_84, selector: _u32_22, scale_d: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a_descriptor: _s64_5, b_descriptor: _s64_5, metadata: _b32_84, selector: _u32_22, scale_d: _pred_24, /, *, out: _s32_111, when: Guard | None = ...) -> Any: ...
    @overload
    def __call__(self, d: _s32_111, a: _b32_110, b_descriptor: _s64_5, metadata: _b32_84, selector: _u32_22, scale_d: _pred_24, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, a: _b32_110, b_descriptor: _s64_5, metadata: _b32_84, selector: _u32_22, scale_d: _pred_24, /, *, out: _s32_111, when: Guard | None = ...) -> Any: ...
class _2181(Chain): u8: _2180; s8: _2180
class _2182(Chain): u8: _2181; s8: _2181
class _2183(Chain): s32: _2182
class _2184(Chain): f16: _2177; f32: _2179; satfinite: _2183; s32: _2182
class _2185(Chain): f16: _2177; f32: _2179
class _2186(Chain): m64n8k32: _2170; m64n16k32: _2170; m64n24k32: _2170; m64n32k32: _2170; m64n40k32: _2170; m64n48k32: _2170; m64n56k32: _2170; m64n64k32: _2170; m64n72k32: _2170; m64n80k32: _2170; m64n88k32: _2170; m64n96k32: _2170; m64n104k32: _2170; m64n112k32: _2170; m64n120k32: _2170; m64n128k32: _2170; m64n136k32: _2170; m64n144k32: _2170; m64n152k32: _2170; m64n160k32: _2170; m64n168k32: _2170; m64n176k32: _2170; m64n184k32: _2170; m64n192k32: _2170; m64n200k32: _2170; m64n208k32: _2170; m64n216k32: _2170; m64n224k32: _2170; m64n232k32: _2170; m64n240k32: _2170; m64n248k32: _2170; m64n256k32: _2170; m64n8k16: _2174; m64n16k16: _2174; m64n24k16: _2174; m64n32k16: _2174; m64n40k16: _2174; m64n48k16: _2174; m64n56k16: _2174; m64n64k16: _2174; m64n72k16: _2174; m64n80k16: _2174; m64n88k16: _2174; m64n96k16: _2174; m64n104k16: _2174; m64n112k16: _2174; m64n120k16: _2174; m64n128k16: _2174; m64n136k16: _2174; m64n144k16: _2174; m64n152k16: _2174; m64n160k16: _2174; m64n168k16: _2174; m64n176k16: _2174; m64n184k16: _2174; m64n192k16: _2174; m64n200k16: _2174; m64n208k16: _2174; m64n216k16: _2174; m64n224k16: _2174; m64n232k16: _2174; m64n240k16: _2174; m64n248k16: _2174; m64n256k16: _2174; m64n8k64: _2184; m64n16k64: _2184; m64n24k64: _2184; m64n32k64: _2184; m64n40k64: _2185; m64n48k64: _2184; m64n56k64: _2185; m64n64k64: _2184; m64n72k64: _2185; m64n80k64: _2184; m64n88k64: _2185; m64n96k64: _2184; m64n104k64: _2185; m64n112k64: _2184; m64n120k64: _2185; m64n128k64: _2184; m64n136k64: _2185; m64n144k64: _2184; m64n152k64: _2185; m64n160k64: _2184; m64n168k64: _2185; m64n176k64: _2184; m64n184k64: _2185; m64n192k64: _2184; m64n200k64: _2185; m64n208k64: _2184; m64n216k64: _2185; m64n224k64: _2184; m64n232k64: _2185; m64n240k64: _2184; m64n248k64: _2185; m64n256k64: _2184
class _2187(Chain): aligned: _2186; m64n8k32: _2170; m64n16k32: _2170; m64n24k32: _2170; m64n32k32: _2170; m64n40k32: _2170; m64n48k32: _2170; m64n56k32: _2170; m64n64k32: _2170; m64n72k32: _2170; m64n80k32: _2170; m64n88k32: _2170; m64n96k32: _2170; m64n104k32: _2170; m64n112k32: _2170; m64n120k32: _2170; m64n128k32: _2170; m64n136k32: _2170; m64n144k32: _2170; m64n152k32: _2170; m64n160k32: _2170; m64n168k32: _2170; m64n176k32: _2170; m64n184k32: _2170; m64n192k32: _2170; m64n200k32: _2170; m64n208k32: _2170; m64n216k32: _2170; m64n224k32: _2170; m64n232k32: _2170; m64n240k32: _2170; m64n248k32: _2170; m64n256k32: _2170; m64n8k16: _2174; m64n16k16: _2174; m64n24k16: _2174; m64n32k16: _2174; m64n40k16: _2174; m64n48k16: _2174; m64n56k16: _2174; m64n64k16: _2174; m64n72k16: _2174; m64n80k16: _2174; m64n88k16: _2174; m64n96k16: _2174; m64n104k16: _2174; m64n112k16: _2174; m64n120k16: _2174; m64n128k16: _2174; m64n136k16: _2174; m64n144k16: _2174; m64n152k16: _2174; m64n160k16: _2174; m64n168k16: _2174; m64n176k16: _2174; m64n184k16: _2174; m64n192k16: _2174; m64n200k16: _2174; m64n208k16: _2174; m64n216k16: _2174; m64n224k16: _2174; m64n232k16: _2174; m64n240k16: _2174; m64n248k16: _2174; m64n256k16: _2174; m64n8k64: _2184; m64n16k64: _2184; m64n24k64: _2184; m64n32k64: _2184; m64n40k64: _2185; m64n48k64: _2184; m64n56k64: _2185; m64n64k64: _2184; m64n72k64: _2185; m64n80k64: _2184; m64n88k64: _2185; m64n96k64: _2184; m64n104k64: _2185; m64n112k64: _2184; m64n120k64: _2185; m64n128k64: _2184; m64n136k64: _2185; m64n144k64: _2184; m64n152k64: _2185; m64n160k64: _2184; m64n168k64: _2185; m64n176k64: _2184; m64n184k64: _2185; m64n192k64: _2184; m64n200k64: _2185; m64n208k64: _2184; m64n216k64: _2185; m64n224k64: _2184; m64n232k64: _2185; m64n240k64: _2184; m64n248k64: _2185; m64n256k64: _2184
class _2188(Chain): sync: _2187
class _2189(Chain): sync: _2162; sp: _2188
class _2190(Chain): sync: _157
class _2191(Chain):
    aligned: _220
    def __call__(self, pending: _u32_22, /, *, when: Guard | None = ...) -> None: ...
class _2192(Chain): sync: _2191
class _2193(Chain): mma_async: _2189; fence: _2190; commit_group: _2190; wait_group: _2192
class _2194(Chain):
    @overload
    def __call__(self, address: _address_57, /, *, out: _f16x2_45 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], ...]: ...
    @overload
    def __call__(self, address: _address_57, stride: _u32_54, /, *, out: _f16x2_45 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], ...]: ...
class _2195(Chain):
    @overload
    def __call__(self, address: _address_57, /, *, out: _s32_111 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, address: _address_57, stride: _u32_54, /, *, out: _s32_111 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]]]: ...
class _2196(Chain):
    @overload
    def __call__(self, address: _address_57, /, *, out: _bf16x2_49 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
    @overload
    def __call__(self, address: _address_57, stride: _u32_54, /, *, out: _bf16x2_49 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]], R[L["b32"]], R[L["b32"]]]: ...
class _2197(Chain): f16: _2194; s8: _2195; u8: _2195; bf16: _2196
class _2198(Chain): global_: _2197; shared: _2197; shared__cta: _2197; f16: _2194; s8: _2195; u8: _2195; bf16: _2196
class _2199(Chain):
    @overload
    def __call__(self, address: _address_57, /, *, out: _s32_111 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]]]: ...
    @overload
    def __call__(self, address: _address_57, stride: _u32_54, /, *, out: _s32_111 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]]]: ...
class _2200(Chain):
    @overload
    def __call__(self, address: _address_57, /, *, out: _bf16x2_49 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
    @overload
    def __call__(self, address: _address_57, stride: _u32_54, /, *, out: _bf16x2_49 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], R[L["b32"]]]: ...
class _2201(Chain): f16: _2194; s8: _2199; u8: _2199; bf16: _2200
class _2202(Chain): global_: _2201; shared: _2201; shared__cta: _2201; f16: _2194; s8: _2199; u8: _2199; bf16: _2200
class _2203(Chain):
    @overload
    def __call__(self, address: _address_57, /, *, out: _s32_111 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
    @overload
    def __call__(self, address: _address_57, stride: _u32_54, /, *, out: _s32_111 | None = ..., when: Guard | None = ...) -> tuple[R[L["u32"]], R[L["u32"]], R[L["u32"]], R[L["u32"]]]: ...
class _2204(Chain):
    @overload
    def __call__(self, address: _address_57, /, *, out: _bf16x2_49 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], ...]: ...
    @overload
    def __call__(self, address: _address_57, stride: _u32_54, /, *, out: _bf16x2_49 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]], ...]: ...
class _2205(Chain): f16: _2194; s8: _2203; u8: _2203; bf16: _2204
class _2206(Chain): global_: _2205; shared: _2205; shared__cta: _2205; f16: _2194; s8: _2203; u8: _2203; bf16: _2204
class _2207(Chain): tf32: _2196
class _2208(Chain): global_: _2207; shared: _2207; shared__cta: _2207; tf32: _2196
class _2209(Chain):
    @overload
    def __call__(self, address: _address_57, /, *, out: _f64_108 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]]]: ...
    @overload
    def __call__(self, address: _address_57, stride: _u32_54, /, *, out: _f64_108 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]]]: ...
class _2210(Chain): f64: _2209
class _2211(Chain): global_: _2210; shared: _2210; shared__cta: _2210; f64: _2209
class _2212(Chain):
    @overload
    def __call__(self, address: _address_57, /, *, out: _b32_58 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]]]: ...
    @overload
    def __call__(self, address: _address_57, stride: _u32_54, /, *, out: _b32_58 | None = ..., when: Guard | None = ...) -> tuple[R[L["b32"]]]: ...
class _2213(Chain): s4: _2212; u4: _2212
class _2214(Chain): global_: _2213; shared: _2213; shared__cta: _2213; s4: _2212; u4: _2212
class _2215(Chain): b1: _2212
class _2216(Chain): global_: _2215; shared: _2215; shared__cta: _2215; b1: _2212
class _2217(Chain): m16n16k16: _2198; m8n32k16: _2202; m32n8k16: _2206; m16n16k8: _2208; m8n8k4: _2211; m8n8k32: _2214; m8n8k128: _2216
class _2218(Chain): m16n16k16: _2198; m8n32k16: _2202; m32n8k16: _2206; m16n16k8: _2208; m8n8k4: _2211
class _2219(Chain): row: _2217; col: _2218
class _2220(Chain): aligned: _2219; row: _2217; col: _2218
class _2221(Chain): sync: _2220
class _2222(Chain): m16n16k16: _2198; m8n32k16: _2206; m32n8k16: _2202; m16n16k8: _2208; m8n8k4: _2211
class _2223(Chain): m16n16k16: _2198; m8n32k16: _2206; m32n8k16: _2202; m16n16k8: _2208; m8n8k4: _2211; m8n8k32: _2214; m8n8k128: _2216
class _2224(Chain): row: _2222; col: _2223
class _2225(Chain): aligned: _2224; row: _2222; col: _2223
class _2226(Chain): sync: _2225
class _2227(Chain):
    @overload
    def __call__(self, address: _address_57, /, *, out: _f16x2_45 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]]]: ...
    @overload
    def __call__(self, address: _address_57, stride: _u32_54, /, *, out: _f16x2_45 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]]]: ...
class _2228(Chain):
    @overload
    def __call__(self, address: _address_57, /, *, out: _f32_37 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], ...]: ...
    @overload
    def __call__(self, address: _address_57, stride: _u32_54, /, *, out: _f32_37 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], ...]: ...
class _2229(Chain):
    @overload
    def __call__(self, address: _address_57, /, *, out: _s32_111 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], ...]: ...
    @overload
    def __call__(self, address: _address_57, stride: _u32_54, /, *, out: _s32_111 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], ...]: ...
class _2230(Chain): f16: _2227; f32: _2228; s32: _2229
class _2231(Chain): global_: _2230; shared: _2230; shared__cta: _2230; f16: _2227; f32: _2228; s32: _2229
class _2232(Chain): f32: _2228
class _2233(Chain): global_: _2232; shared: _2232; shared__cta: _2232; f32: _2228
class _2234(Chain):
    @overload
    def __call__(self, address: _address_57, /, *, out: _f64_108 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]], R[L["f64"]]]: ...
    @overload
    def __call__(self, address: _address_57, stride: _u32_54, /, *, out: _f64_108 | None = ..., when: Guard | None = ...) -> tuple[R[L["f64"]], R[L["f64"]]]: ...
class _2235(Chain): f64: _2234
class _2236(Chain): global_: _2235; shared: _2235; shared__cta: _2235; f64: _2234
class _2237(Chain):
    @overload
    def __call__(self, address: _address_57, /, *, out: _s32_111 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]]]: ...
    @overload
    def __call__(self, address: _address_57, stride: _u32_54, /, *, out: _s32_111 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]]]: ...
class _2238(Chain): s32: _2237
class _2239(Chain): global_: _2238; shared: _2238; shared__cta: _2238; s32: _2237
class _2240(Chain): m16n16k16: _2231; m8n32k16: _2231; m32n8k16: _2231; m16n16k8: _2233; m8n8k4: _2236; m8n8k32: _2239; m8n8k128: _2239
class _2241(Chain): row: _2240; col: _2240
class _2242(Chain): aligned: _2241; row: _2240; col: _2240
class _2243(Chain): sync: _2242
class _2244(Chain): a: _2221; b: _2226; c: _2243
class _2245(Chain):
    @overload
    def __call__(self, address: _address_57, c: _f16x2_46, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, address: _address_57, c: _f16x2_46, stride: _u32_54, /, *, when: Guard | None = ...) -> None: ...
class _2246(Chain):
    @overload
    def __call__(self, address: _address_57, c: _f32_38, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, address: _address_57, c: _f32_38, stride: _u32_54, /, *, when: Guard | None = ...) -> None: ...
class _2247(Chain):
    @overload
    def __call__(self, address: _address_57, c: _s32_112, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, address: _address_57, c: _s32_112, stride: _u32_54, /, *, when: Guard | None = ...) -> None: ...
class _2248(Chain): f16: _2245; f32: _2246; s32: _2247
class _2249(Chain): global_: _2248; shared: _2248; shared__cta: _2248; f16: _2245; f32: _2246; s32: _2247
class _2250(Chain): f32: _2246
class _2251(Chain): global_: _2250; shared: _2250; shared__cta: _2250; f32: _2246
class _2252(Chain):
    @overload
    def __call__(self, address: _address_57, c: _f64_109, /, *, when: Guard | None = ...) -> None: ...
    @overload
    def __call__(self, address: _address_57, c: _f64_109, stride: _u32_54, /, *, when: Guard | None = ...) -> None: ...
class _2253(Chain): f64: _2252
class _2254(Chain): global_: _2253; shared: _2253; shared__cta: _2253; f64: _2252
class _2255(Chain): s32: _2247
class _2256(Chain): global_: _2255; shared: _2255; shared__cta: _2255; s32: _2247
class _2257(Chain): m16n16k16: _2249; m8n32k16: _2249; m32n8k16: _2249; m16n16k8: _2251; m8n8k4: _2254; m8n8k32: _2256; m8n8k128: _2256
class _2258(Chain): row: _2257; col: _2257
class _2259(Chain): aligned: _2258; row: _2257; col: _2257
class _2260(Chain): sync: _2259
class _2261(Chain): d: _2260
class _2262(Chain):
    satfinite: _944
    def __call__(self, a: _f16x2_46, b: _f16x2_46, c: _f16x2_46, /, *, out: _f16x2_45 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]]]: ...
class _2263(Chain):
    def __call__(self, a: _f16x2_46, b: _f16x2_46, c: _f32_38, /, *, out: _f16x2_45 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]]]: ...
class _2264(Chain):
    satfinite: _2263
    def __call__(self, a: _f16x2_46, b: _f16x2_46, c: _f32_38, /, *, out: _f16x2_45 | None = ..., when: Guard | None = ...) -> tuple[R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]], R[L["f16x2"]]]: ...
class _2265(Chain): f16: _2262; f32: _2264
class _2266(Chain):
    satfinite: _948
    def __call__(self, a: _f16x2_46, b: _f16x2_46, c: _f16x2_46, /, *, out: _f32_37 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], ...]: ...
class _2267(Chain):
    satfinite: _949
    def __call__(self, a: _f16x2_46, b: _f16x2_46, c: _f32_38, /, *, out: _f32_37 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], ...]: ...
class _2268(Chain):
    def __call__(self, a: _bf16x2_50, b: _bf16x2_50, c: _f32_38, /, *, out: _f32_37 | None = ..., when: Guard | None = ...) -> tuple[R[L["f32"]], ...]: ...
class _2269(Chain): f32: _2268
class _2270(Chain): bf16: _2269
class _2271(Chain): f16: _2266; f32: _2267; bf16: _2270
class _2272(Chain):
    def __call__(self, a: _s32_112, b: _s32_112, c: _s32_112, /, *, out: _s32_111 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], ...]: ...
class _2273(Chain):
    satfinite: _2272
    def __call__(self, a: _s32_112, b: _s32_112, c: _s32_112, /, *, out: _s32_111 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], ...]: ...
class _2274(Chain): s32: _2273
class _2275(Chain): s8: _2274
class _2276(Chain): u8: _2274
class _2277(Chain): s8: _2275; u8: _2276
class _2278(Chain): f16: _2265; f32: _2271; s32: _2277
class _2279(Chain): tf32: _2269
class _2280(Chain): tf32: _2279
class _2281(Chain): f32: _2280
class _2282(Chain): rn: _958; rz: _958; rm: _958; rp: _958; f64: _957
class _2283(Chain): m16n16k16: _2278; m8n32k16: _2278; m32n8k16: _2278; m16n16k8: _2281; m8n8k4: _2282
class _2284(Chain):
    def __call__(self, a: _s32_112, b: _s32_112, c: _s32_112, /, *, out: _s32_111 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]]]: ...
class _2285(Chain):
    satfinite: _2284
    def __call__(self, a: _s32_112, b: _s32_112, c: _s32_112, /, *, out: _s32_111 | None = ..., when: Guard | None = ...) -> tuple[R[L["s32"]], R[L["s32"]]]: ...
class _2286(Chain): s32: _2285
class _2287(Chain): s4: _2286
class _2288(Chain): u4: _2286
class _2289(Chain): s4: _2287; u4: _2288
class _2290(Chain): s32: _2289
class _2291(Chain): s32: _2284
class _2292(Chain): b1: _2291
class _2293(Chain): b1: _2292
class _2294(Chain): s32: _2293
class _2295(Chain): popc: _2294
class _2296(Chain): xor: _2295; and_: _2295
class _2297(Chain): m16n16k16: _2278; m8n32k16: _2278; m32n8k16: _2278; m16n16k8: _2281; m8n8k4: _2282; m8n8k32: _2290; m8n8k128: _2296
class _2298(Chain): row: _2283; col: _2297
class _2299(Chain): row: _2283; col: _2283
class _2300(Chain): row: _2298; col: _2299
class _2301(Chain): aligned: _2300; row: _2298; col: _2299
class _2302(Chain): sync: _2301
class _2303(Chain): load: _2244; store: _2261; mma: _2302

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
    discard: _559
    div: _562
    dp2a: _568
    dp4a: _567
    elect: _570
    ex2: _573
    exit: _156
    fence: _587
    fma: _613
    fns: _615
    getctarank: _619
    griddepcontrol: _620
    isspacep: _622
    istypep: _624
    ld: _756
    ldmatrix: _789
    ldu: _792
    lg2: _213
    lop3: _796
    mad: _813
    mad24: _816
    madc: _819
    mapa: _825
    match: _834
    max: _845
    mbarrier: _905
    membar: _907
    min: _845
    mma: _1121
    mov: _1155
    movmatrix: _1161
    mul: _1169
    mul24: _1171
    multimem: _1235
    nanosleep: _1237
    neg: _10
    not_: _1239
    or_: _51
    pmevent: _1241
    popc: _207
    prefetch: _1246
    prefetchu: _1247
    prmt: _1250
    rcp: _1254
    red: _1307
    redux: _1318
    rem: _41
    ret: _1319
    rsqrt: _1320
    sad: _803
    selp: _1332
    set: _1476
    setmaxnreg: _1481
    setp: _1514
    shf: _1518
    shfl: _1524
    shl: _1528
    shr: _1535
    sin: _213
    slct: _1567
    sqrt: _1569
    st: _1657
    stackrestore: _1660
    stacksave: _1663
    stmatrix: _1675
    sub: _1676
    subc: _43
    suld: _1704
    suq: _1707
    sured: _1726
    sust: _1748
    szext: _1752
    tanh: _1754
    tcgen05: _1907
    tensormap: _1936
    testp: _1940
    tex: _2074
    tld4: _2083
    trap: _156
    txq: _2091
    vabsdiff: _2096
    vabsdiff2: _2102
    vabsdiff4: _2102
    vadd: _2096
    vadd2: _2102
    vadd4: _2102
    vavrg2: _2102
    vavrg4: _2102
    vmad: _2109
    vmax: _2096
    vmax2: _2102
    vmax4: _2102
    vmin: _2096
    vmin2: _2102
    vmin4: _2102
    vote: _2118
    vset: _2122
    vset2: _2127
    vset4: _2127
    vshl: _2132
    vshr: _2132
    vsub: _2096
    vsub2: _2102
    vsub4: _2102
    wgmma: _2193
    wmma: _2303
    xor: _51
