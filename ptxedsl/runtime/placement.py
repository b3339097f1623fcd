"""Putting a launch's arrays where a GPU can reach them, in order with their owners' other work."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np

from ptxedsl.errors import KernelFault
from ptxedsl.runtime import keepalive
from ptxedsl.runtime.backend import Launch, Operand
from ptxedsl.runtime.context import GpuContext
from ptxedsl.runtime.errors import DeviceError, LaunchError
from ptxedsl.runtime.frameworks.base import ArrayInfo
from ptxedsl.runtime.sessions import ALIGNMENT, NOT_CAPTURABLE, StagingSession
from ptxedsl.runtime.staging import Region, first_stream, host_bytes, is_pinned, regions, streams_of

Send = Callable[[list[int], int], None]  # launches, given each operand's address on the GPU, and the stream


def run(gpu: GpuContext, launch: Launch, send: Send, signals_host: Callable[[], bool]) -> None:
    """The kernel is left to run in the background only if one stream orders all of its arrays.

    `signals_host` says that it has accesses by which it could exchange flags with the host while it runs.
    """
    operands, chosen = launch.operands, launch.stream
    streams = streams_of(operands, gpu.gpu)
    on_host = regions([operand.array for operand in operands if operand.array.gpu is None])
    pinned = [region for region in on_host if all(map(is_pinned, region.arrays))] if streams else []
    copied = [region for region in on_host if region not in pinned] if pinned else on_host
    if chosen is not None:  # it stands in for the streams that are known, but cannot order the others
        streams = [chosen, None] if None in streams else [chosen]
    stream = first_stream(gpu, operands, streams)
    shifts: dict[ArrayInfo, int] = {}  # from an array's own address to where the GPU sees it
    for region in pinned:
        mapped = int(gpu.call("cuMemHostGetDevicePointer", region.low, 0))
        shifts |= dict.fromkeys(region.arrays, mapped - region.low)
    if not copied and streams in ([], [stream]):
        return _run_in_place(gpu, launch, send, stream, shifts, signals_host)
    with StagingSession(gpu, stream) as session:
        for other in streams:
            if (other or 0) != stream:
                if gpu.is_capturing(other or 0):
                    raise LaunchError(NOT_CAPTURABLE)
                gpu.wait_for(other or 0)
        _run_on_copies(session, operands, send, stream, shifts, copied)


def _run_in_place(
    gpu: GpuContext,
    launch: Launch,
    send: Send,
    stream: int,
    pinned: dict[ArrayInfo, int],
    signals_host: Callable[[], bool],
) -> None:
    arrays = [operand.array for operand in launch.operands]
    # torch and CuPy keep their own GPU memory safe for the work on their streams. Nobody does for the rest.
    unguarded = [each.owner for each in arrays if each in pinned or not each.framework.has_current_stream]
    is_captured = bool(unguarded) and gpu.is_capturing(stream)
    if is_captured:
        keepalive.hold_for_graph(gpu, stream, unguarded)
    elif (
        launch.stream is None and len(unguarded) == len(arrays) and gpu.capturing_stream() not in (0, stream)
    ):
        raise LaunchError("these arrays are on another stream than the CUDA graph that is being captured")
    send([each.address + pinned.get(each, 0) for each in arrays], stream)
    if is_captured or not pinned:
        return
    # The host expects results in its own memory to be there, unless it may have to answer the kernel first.
    if any(each.written and each.array in pinned for each in launch.operands) and not signals_host():
        gpu.wait_for(stream)
    else:
        keepalive.hold_for_stream(gpu, stream, [each.owner for each in pinned])


def _run_on_copies(
    session: StagingSession,
    operands: Sequence[Operand],
    send: Send,
    stream: int,
    shifts: dict[ArrayInfo, int],
    copied: Sequence[Region],
) -> None:
    written = [operand.array for operand in operands if operand.written]
    results = []
    for region, copy in zip(copied, _allocate_copies(session, copied), strict=True):
        shifts |= dict.fromkeys(region.arrays, copy - region.low)
        changing = [array for array in region.arrays if array in written]
        for part in [region] if changing == region.arrays else regions(changing):
            has_gaps = not any(array.writable and _fills(array, part) for array in part.arrays)
            before = host_bytes(part.low, part.size).copy() if has_gaps else None
            results.append((part, copy + part.low - region.low, before))
        session.upload(copy, region.low, region.size)
    send([operand.array.address + shifts.get(operand.array, 0) for operand in operands], stream)
    for part, copy, before in results:
        if before is None:
            session.download(part.low, copy, part.size)
            continue
        after = np.empty_like(before)
        session.download(after.ctypes.data, copy, part.size)
        session.wait()
        if any(array.writable for array in part.arrays):
            # The gaps in a view may belong to another thread, so only what changed goes back.
            np.copyto(host_bytes(part.low, part.size), after, where=after != before)
        elif not np.array_equal(after, before):
            name = next(operand.name for operand in operands if operand.array in part.arrays)
            raise KernelFault(f"the kernel wrote to {name}, and that array is read-only")


def _allocate_copies(session: StagingSession, copied: Sequence[Region]) -> list[int]:
    """Views of one allocation keep their distances, since a kernel may reach one from a pointer to another.

    What lies between them is not copied.
    """
    groups: list[list[Region]] = []
    for region in copied:
        if groups and any(
            each.framework.allocation_start(each) < groups[-1][-1].high for each in region.arrays
        ):
            groups[-1].append(region)
        else:
            groups.append([region])
    copies = []
    for group in groups:
        low, lead = group[0].low, group[0].low % ALIGNMENT  # the code was specialised on the host's alignment
        try:
            shift = session.allocate(lead + group[-1].high - low) + lead - low
        except DeviceError:  # as for two slices of a mapped file that is larger than the GPU
            if len(group) == 1:
                raise
            copies += [_allocate_copies(session, [region])[0] for region in group]
        else:
            for region in group:
                copies.append(region.low + shift)
    return copies


def _fills(array: ArrayInfo, region: Region) -> bool:
    return 0 not in array.strides and array.size * array.itemsize == region.size
