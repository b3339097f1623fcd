"""The NVIDIA driver's shared library, as a file."""

from __future__ import annotations

import ctypes
import os
import sys
import zlib

from ptxedsl.runtime.errors import DeviceError

_HEADER_BYTES = 4096  # these hold an ELF file's build ID, and a DLL's time stamp and checksum


def name() -> str:
    return "nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1"


def load() -> ctypes.CDLL | None:
    """None if it is not installed."""
    try:
        return ctypes.CDLL(name())
    except OSError as error:
        is_missing = isinstance(error, FileNotFoundError) or str(error).startswith(f"{name()}: cannot open")
        if is_missing or sys.platform not in ("linux", "win32"):
            return None
        raise DeviceError(f"the NVIDIA driver is installed but cannot be loaded: {error}") from None


def build() -> str:
    """Differs between two builds of the driver, though they be for one version of CUDA."""
    if (found := path()) is None:
        return ""
    with open(found, "rb") as file:
        return f"{zlib.crc32(file.read(_HEADER_BYTES)):08x}-{file.seek(0, os.SEEK_END)}"


def path() -> str | None:
    if (library := load()) is None:
        return None
    if sys.platform == "win32":
        text = ctypes.create_unicode_buffer(32_768)
        ctypes.windll.kernel32.GetModuleFileNameW(ctypes.c_void_p(library._handle), text, len(text))
        return text.value
    info = (ctypes.c_char_p * 4)()  # Dl_info, which starts with the path
    ctypes.CDLL(None).dladdr(library.cuInit, info)
    return os.fsdecode(info[0] or b"")
