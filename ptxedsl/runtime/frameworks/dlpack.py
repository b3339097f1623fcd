"""Reading an array through DLPack."""

from __future__ import annotations

import ctypes
import struct
from typing import Any

from ptxedsl.runtime.backend import LEGACY_STREAM
from ptxedsl.runtime.errors import LaunchError
from ptxedsl.runtime.frameworks.base import ArrayInfo, Framework, row_major

MANAGED = 13
_HOST, _GPU = (1, 3), (2, MANAGED)  # device types: plain and pinned; CUDA and managed
_FAMILIES = {0: "int", 1: "uint", 2: "float", 4: "bfloat", 5: "complex"}
_NAMED = {6: "bool", 10: "float8_e4m3fn", 12: "float8_e5m2"}
_VERSIONED_HEADER = struct.Struct("IIPPQ")  # major, minor, context, deleter, flags
_TENSOR = struct.Struct("PiiiBBHPPQ")
_READ_ONLY, _COPIED = 1, 2

_capsule_name = ctypes.PYFUNCTYPE(ctypes.c_char_p, ctypes.py_object)(("PyCapsule_GetName", ctypes.pythonapi))
_capsule_pointer = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)


def read(array: Any, framework: Framework) -> ArrayInfo:
    device_type = array.__dlpack_device__()[0]
    if device_type not in _HOST + _GPU:
        raise LaunchError(f"DLPack device type {int(device_type)} is neither a CUDA GPU nor the host")
    stream = LEGACY_STREAM if device_type in _GPU else None
    try:
        capsule = array.__dlpack__(stream=stream, max_version=(1, 1))
    except TypeError:  # the protocol's way to find a producer older than version 1
        capsule = array.__dlpack__(stream=stream)
    # The capsule stays unconsumed, so that its own destructor releases the tensor.
    label = _capsule_name(capsule)
    at, flags = _capsule_pointer(capsule, label), 0
    if label == b"dltensor_versioned":
        major, *_, flags = _unpack(_VERSIONED_HEADER, at)
        if major != 1:
            raise LaunchError(f"this array speaks DLPack {major}, and only version 1 can be read")
        at += _VERSIONED_HEADER.size
    data, _, ordinal, rank, code, bits, lanes, shape_at, strides_at, offset = _unpack(_TENSOR, at)
    if lanes != 1 or bits % 8 or code not in _FAMILIES | _NAMED:
        raise LaunchError(f"DLPack type code {code} with {lanes}×{bits} bits is not supported")
    extents = struct.Struct(f"{rank}q")
    shape = _unpack(extents, shape_at)
    strides = _unpack(extents, strides_at) if strides_at else row_major(shape)
    name = _NAMED.get(code) or f"{_FAMILIES[code]}{bits}"
    gpu = ordinal if device_type in _GPU else None
    writable = not flags & (_READ_ONLY | _COPIED)  # what is written to a copy would be lost
    return ArrayInfo(data + offset, shape, strides, name, bits // 8, gpu, writable, framework, capsule)


def _unpack(layout: struct.Struct, address: int) -> tuple[int, ...]:
    return layout.unpack(ctypes.string_at(address, layout.size))
