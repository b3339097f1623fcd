"""The system calls that the driver supplies to kernels: printf, assert, malloc and free."""

from __future__ import annotations

import re
import struct
import sys
from collections.abc import Callable

import numpy as np

from ptxedsl.emulator import memory
from ptxedsl.emulator.addresses import rounded_up
from ptxedsl.emulator.steps import defined
from ptxedsl.emulator.threads import Threads
from ptxedsl.emulator.values import S32, S64, UNSIGNED, Values
from ptxedsl.spaces import Space

_CONVERSION = re.compile(r"%([-+ #0]*)(\*|\d*)(?:\.(\*|\d*))?(hh|h|ll|l|z|j|t|L)?([a-zA-Z%])")
_INTEGER_BITS = {"hh": 8, "h": 16, None: 32}


def _text(thread: Threads, address: int) -> str:
    (piece,) = memory.locate(thread, Space.GENERIC, np.array([address]), 1, "read")
    region, start = piece.region, int(piece.index[0])
    content = region.data[start : start + region.start + region.size - address]
    return bytes(content[: 1 << 16]).partition(b"\0")[0].decode(errors="replace")


class _Arguments:
    def __init__(self, thread: Threads, address: int) -> None:
        self.thread = thread
        self.address = address
        self.taken = 0

    def take(self, size: int) -> int:
        self.address = rounded_up(self.address, size) + size
        self.taken += 1
        (piece,) = memory.locate(self.thread, Space.GENERIC, np.array([self.address - size]), size, "read")
        return int(defined(self.thread, piece.peek(UNSIGNED[size]), "printf")[0, 0])

    def convert(self, conversion: re.Match[str]) -> str:
        flags, width, precision, length, letter = conversion.groups()
        if letter not in "diuoxXcspfFeEgGaA":
            return "%" if letter == "%" else conversion[0]
        width, precision = (str(_signed(self.take(4), 32)) if x == "*" else x for x in (width, precision))
        spec = f"%{flags}{width}" + (
            "" if precision is None or precision.startswith("-") else f".{precision}"
        )
        if letter in "fFeEgGaA":
            (number,) = struct.unpack("d", struct.pack("Q", self.take(8)))
            if letter in "aA":
                text = re.sub(r"\.?0*p", "p", number.hex())
                return f"%{flags}{width}s" % (text.upper() if letter == "A" else text)
            return f"{spec}{letter}" % float(number)
        if letter in "sp":
            address = self.take(8)
            text = f"{address:#x}" if letter == "p" else _text(self.thread, address) if address else "(null)"
            return (spec + "s") % text
        bits = _INTEGER_BITS.get(length, 64)
        value = self.take(max(bits // 8, 4)) % (1 << bits)
        if letter == "c":
            return (spec + "s") % chr(value & 0xFF)
        return (f"{spec}{letter}" % (_signed(value, bits) if letter in "di" else value)).replace("0o", "0")


def _signed(value: int, bits: int) -> int:
    return value - ((value >> (bits - 1)) << bits)


def _vprintf(threads: Threads, formats: Values, buffers: Values) -> Values:
    counts = np.zeros(threads.count, S32)
    for position, (format, buffer) in enumerate(zip(formats.tolist(), buffers.tolist(), strict=True)):
        arguments = _Arguments(threads.among(np.array([position])), buffer)
        sys.stdout.write(_CONVERSION.sub(arguments.convert, _text(arguments.thread, format)))
        counts[position] = arguments.taken
    return counts


def _assert_fail(
    threads: Threads, message: Values, file: Values, line: Values, function: Values, _: Values
) -> None:
    thread = threads.among(np.array([0]))
    condition, source, name = (_text(thread, int(address[0])) for address in (message, file, function))
    what = f": {condition}," if condition else ""
    raise threads.fault(0, f"assertion failed{what} at {source}:{line[0]} in {name}")


def _malloc(threads: Threads, sizes: Values) -> Values:
    launch, addresses = threads.batch.launch, np.zeros(threads.count, S64)
    for position, size in enumerate(sizes.tolist()):
        if region := launch.program.heap.allocate(size, launch.checks_definedness):
            addresses[position] = region.start
            launch.memory.add(region)
    return addresses


def _free(threads: Threads, addresses: Values) -> None:
    launch = threads.batch.launch
    for position, address in enumerate(addresses.tolist()):
        if address:
            region = launch.program.heap.free(address)
            if region is None:
                raise threads.fault(
                    position, f"free of {address:#x}, which malloc did not give or was freed before"
                )
            launch.memory.add(region)


BY_NAME: dict[str, Callable[..., Values]] = {
    "vprintf": _vprintf,
    "__assertfail": _assert_fail,
    "malloc": _malloc,
    "free": _free,
}
