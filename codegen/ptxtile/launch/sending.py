"""The parts of generated code that pack a launch and hand it to the driver."""

from __future__ import annotations

import struct
from typing import Any, cast

from ptxedsl.runtime import OWN
from ptxedsl.runtime.backend import Launch
from ptxedsl.runtime.gpu import CONFIG_FORMAT, Gpu, GpuEntry
from ptxtile.ir.types import Element
from ptxtile.launch.compiled import CompiledKernel
from ptxtile.launch.dispatcher import Refer
from ptxtile.launch.parameters import is_packed_as_given, scalar_field
from ptxtile.launch.readers import Reader
from ptxtile.plan import Slot


def driver_names(compiled: CompiledKernel, gpu: Gpu) -> dict[str, Any]:
    """What generated code packs and sends a launch with."""
    entry = cast(GpuEntry, compiled.entry(gpu))
    layout = (CONFIG_FORMAT + compiled.parameters.format).replace("Q", "P")  # the same bytes, sooner
    return {
        "buffers": entry.buffers,
        "pack": struct.Struct(layout).pack_into,
        "send": gpu.launch_function,
        "handle": entry.handle,
        "send_in_context": entry.send,
    }


def config_expression(
    compiled: CompiledKernel, launch: Launch, reader: Reader, gpu: Gpu, refer: Refer
) -> str:
    """The fields between the grid and the parameters."""
    assert reader.stream is not None
    stream = reader.stream(refer, gpu.gpu)
    if launch.stream is not None:
        # A DeviceArray's stream is 0, but asking for it leaves a launch under capture to the general path.
        stream = f"({stream} or {launch.stream})" if reader is OWN.reader else str(launch.stream)
    block, attributes = cast(GpuEntry, compiled.entry(gpu)).fixed_config(launch)
    return f"{refer(block)}, {stream}, {refer(attributes)}"


def scalar_expression(slot: Slot, element: Element, value: str, refer: Refer) -> str:
    if slot.format in "fd" or is_packed_as_given(slot.format, element):
        return value
    return f"{refer(scalar_field)}({slot.format!r}, {refer(element)}, {value})"
