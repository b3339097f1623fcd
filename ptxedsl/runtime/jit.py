"""PTX text to a loaded module, by the driver's own compiler."""

from __future__ import annotations

import ctypes
import functools
import re
from collections.abc import Callable
from typing import Any

import attrs

from ptxedsl.errors import PtxError
from ptxedsl.runtime import cache
from ptxedsl.runtime.driver import call, check, cuda
from ptxedsl.targets import Version, version_text

_LOG_BYTES = 16_384
_REFUSALS = {209, 218, 222, 500}  # no code for this GPU, invalid PTX, too new a version, unknown symbol
_TOO_NEW = 222
_LOGS: list[bytearray] = []  # a library is compiled again for each new context, and keeps its log's address


@attrs.frozen(eq=False, repr=False)
class Symbols:
    """Of a loaded module, by name."""

    kernel: Callable[[bytes], Any]  # the driver's handle
    variable: Callable[[bytes], Any]  # the address and the size


def newest_ptx(driver_version: int) -> Version:
    """The newest PTX that a driver takes, from its CUDA version as in 12080."""
    major, minor = driver_version // 1000, driver_version % 1000 // 10
    return major - 4, minor - (major == 12 and minor >= 6)


def load_cached(text: str, machine: str) -> Symbols:
    """As `load`, but from machine code that is kept on disk, where there can be any."""
    code = machine_code(text, machine)
    if code is None:
        return load(text)
    module = call("cuModuleLoadData", code)
    return Symbols(
        *(functools.partial(call, f"cuModuleGet{kind}", module) for kind in ("Function", "Global"))
    )


def machine_code(text: str, machine: str) -> bytes | None:
    """Only the linker hands it back, and that drops `setmaxnreg` with no more than a note."""
    if "setmaxnreg" in text:
        return None
    name = cache.key("cubin", text, machine)
    code = cache.read(name)
    if code is None:
        code = link(text)
        cache.write(name, code)
    return code


def load(text: str) -> Symbols:
    """Compile a module for the current context. Unlike `cuModuleLoadData`, it runs in parallel."""
    log = bytearray(_LOG_BYTES)
    count, names, values = _options(log)

    def checked(status: int, result: Any) -> Any:  # the driver may put off compiling to any of these calls
        _check(status, log, text)
        return result

    library = checked(*cuda.cuLibraryLoadData(text.encode() + b"\0", names, values, count, None, None, 0))
    _LOGS.append(log)
    return Symbols(
        lambda name: checked(*cuda.cuKernelGetFunction(checked(*cuda.cuLibraryGetKernel(library, name)))),
        functools.partial(call, "cuLibraryGetGlobal", library),
    )


def link(text: str) -> bytes:
    log, source = bytearray(_LOG_BYTES), text.encode() + b"\0"
    linker = call("cuLinkCreate", *_options(log))
    try:
        kind = cuda.CUjitInputType.CU_JIT_INPUT_PTX
        _check(
            cuda.cuLinkAddData(linker, kind, source, len(source), b"module.ptx", 0, None, None)[0], log, text
        )
        status, address, size = cuda.cuLinkComplete(linker)
        _check(status, log, text)
        return ctypes.string_at(int(address), size)
    finally:
        call("cuLinkDestroy", linker)


def _options(log: bytearray) -> tuple[int, list[Any], list[Any]]:
    option = cuda.CUjit_option
    chosen = {
        option.CU_JIT_ERROR_LOG_BUFFER: log,
        option.CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES: len(log),
        option.CU_JIT_GENERATE_LINE_INFO: 1,  # keeps `.loc`, so that profilers show the Python source
    }
    return len(chosen), list(chosen), list(chosen.values())


def _check(status: int, log: bytearray, text: str) -> None:
    said = log.partition(b"\0")[0].decode(errors="replace").strip()
    if status not in _REFUSALS and not (status and said):
        return check(status, "compiling PTX")
    report, source, first = (
        [f"the driver refused this PTX ({cuda.CUresult(status).name})"],
        text.split("\n"),
        None,
    )
    if status == _TOO_NEW:
        report.append(f"It takes .version {version_text(newest_ptx(call('cuDriverGetVersion')))} at most.")
    for remark in said.splitlines():
        report.append(remark)
        if (place := re.search(r"line (\d+)", remark)) and 0 < (line := int(place[1])) <= len(source):
            report.append(f"{line:6} | {source[line - 1].strip()}")
            first = first or line
    raise PtxError("\n".join(report), first)
