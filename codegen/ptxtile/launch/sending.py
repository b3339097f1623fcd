"""The parts of generated code that pack a launch and hand it to the driver."""

from __future__ import annotations

import struct
from collections.abc import Callable, Mapping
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
    return {
        "buffers": entry.buffers,
        "pack": _packer(CONFIG_FORMAT + compiled.parameters.format),
        "send": gpu.launch_function,
        "handle": entry.handle,
        "send_in_context": entry.send,
    }


def stream_expression(launch: Launch, reader: Reader, gpu: Gpu, refer: Refer) -> str:
    assert reader.stream is not None
    stream = reader.stream(refer, gpu.gpu)
    if launch.stream is None:
        return stream
    # A DeviceArray's stream is 0, but asking for it leaves a launch under capture to the general path.
    return f"({stream} or {launch.stream})" if reader is OWN.reader else str(launch.stream)


def config_expression(
    compiled: CompiledKernel, launch: Launch, reader: Reader, gpu: Gpu, refer: Refer
) -> str:
    """The fields between the grid and the parameters."""
    block, attributes = cast(GpuEntry, compiled.entry(gpu)).fixed_config(launch)
    return f"{refer(block)}, {stream_expression(launch, reader, gpu, refer)}, {refer(attributes)}"


def repacking(
    compiled: CompiledKernel, launch: Launch, gpu: Gpu, stream: str, slots: Mapping[int, str], refer: Refer
) -> str:
    """A statement that packs this launch again, with new values for its stream and for some of its slots.

    What lies between those is copied as one field.
    """
    block, attributes = cast(GpuEntry, compiled.entry(gpu)).fixed_config(launch)
    config = struct.pack(CONFIG_FORMAT, *launch.grid, block, 0, attributes)
    packed = config + launch.pack([operand.array.address for operand in launch.operands])
    changing = [(struct.calcsize(CONFIG_FORMAT.partition("Q")[0]), "Q", stream)] + [
        (len(config) + compiled.parameters.offsets[at], compiled.plan.slots[at].format, slots[at])
        for at in sorted(slots)
    ]
    layout, fields, end = "", [], 0
    for offset, code, value in [*changing, (len(packed), "", "")]:
        if offset > end:
            layout += f"{offset - end}s"
            fields.append(refer(packed[end:offset]))
        layout, end = layout + code, offset + struct.calcsize(code)
        fields.append(value)
    return f"{refer(_packer(layout))}(buffer, 0, {', '.join(fields)})"


def _packer(layout: str) -> Callable[..., None]:
    return struct.Struct(layout.replace("Q", "P")).pack_into  # the same bytes, sooner


def scalar_expression(slot: Slot, element: Element, value: str, refer: Refer) -> str:
    if slot.format in "fd" or is_packed_as_given(slot.format, element):
        return value
    return f"{refer(scalar_field)}({slot.format!r}, {refer(element)}, {value})"
