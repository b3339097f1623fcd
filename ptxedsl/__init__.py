"""PTX as typed Python objects: build it with `Kernel`, or read it with `parse`.

Each name is imported when it is first used, so a launch from the cache waits for none of the model.
"""

import importlib
from typing import TYPE_CHECKING

__all__ = [
    "SINK",
    "Address",
    "Coordinates",
    "DeviceFunction",
    "Element",
    "FloatLiteral",
    "Function",
    "Instruction",
    "Kernel",
    "KernelFault",
    "Label",
    "Location",
    "Module",
    "Offset",
    "Pair",
    "Part",
    "PtxError",
    "Register",
    "Space",
    "Target",
    "Type",
    "Variable",
    "b1",
    "b8",
    "b16",
    "b32",
    "b64",
    "b128",
    "bf16",
    "bf16x2",
    "e2m1",
    "e2m1x2",
    "e2m1x4",
    "e2m3",
    "e2m3x2",
    "e2m3x4",
    "e3m2",
    "e3m2x2",
    "e3m2x4",
    "e4m3",
    "e4m3x2",
    "e4m3x4",
    "e5m2",
    "e5m2x2",
    "e5m2x4",
    "f16",
    "f16x2",
    "f32",
    "f32x2",
    "f64",
    "kit",
    "parse",
    "pred",
    "s2",
    "s4",
    "s8",
    "s16",
    "s16x2",
    "s32",
    "s64",
    "samplerref",
    "special",
    "surfref",
    "targets",
    "texref",
    "tf32",
    "u2",
    "u4",
    "u8",
    "u16",
    "u16x2",
    "u32",
    "u64",
    "ue4m3",
    "ue8m0",
    "ue8m0x2",
]

if TYPE_CHECKING:
    from ptxedsl import kit, special, targets
    from ptxedsl.builder import DeviceFunction, Kernel
    from ptxedsl.errors import KernelFault, Location, PtxError
    from ptxedsl.instruction import Instruction
    from ptxedsl.module import Function, Module, parse
    from ptxedsl.operands import (
        SINK,
        Address,
        Coordinates,
        Element,
        FloatLiteral,
        Label,
        Offset,
        Pair,
        Part,
        Register,
        Variable,
    )
    from ptxedsl.spaces import Space
    from ptxedsl.targets import Target
    from ptxedsl.types import (
        Type,
        b1,
        b8,
        b16,
        b32,
        b64,
        b128,
        bf16,
        bf16x2,
        e2m1,
        e2m1x2,
        e2m1x4,
        e2m3,
        e2m3x2,
        e2m3x4,
        e3m2,
        e3m2x2,
        e3m2x4,
        e4m3,
        e4m3x2,
        e4m3x4,
        e5m2,
        e5m2x2,
        e5m2x4,
        f16,
        f16x2,
        f32,
        f32x2,
        f64,
        pred,
        s2,
        s4,
        s8,
        s16,
        s16x2,
        s32,
        s64,
        samplerref,
        surfref,
        texref,
        tf32,
        u2,
        u4,
        u8,
        u16,
        u16x2,
        u32,
        u64,
        ue4m3,
        ue8m0,
        ue8m0x2,
    )
else:
    _SUBMODULES = ("kit", "special", "targets", "types")
    _NAMES_BY_MODULE = {  # the rest are types
        "builder": "DeviceFunction Kernel",
        "errors": "KernelFault Location PtxError",
        "instruction": "Instruction",
        "module": "Function Module parse",
        "operands": "SINK Address Coordinates Element FloatLiteral Label Offset Pair Part Register Variable",
        "spaces": "Space",
        "targets": "Target",
    }

    def __getattr__(name):
        if name in _SUBMODULES:
            return importlib.import_module(f"ptxedsl.{name}")
        if name not in __all__:
            raise AttributeError(f"module 'ptxedsl' has no attribute {name!r}")
        home = next((module for module, names in _NAMES_BY_MODULE.items() if name in names.split()), "types")
        return globals().setdefault(name, getattr(importlib.import_module(f"ptxedsl.{home}"), name))

    def __dir__():
        return sorted({*globals(), *__all__})
