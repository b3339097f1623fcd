"""`triton.tools.disasm`. The listings are nvdisasm's, which is in the `sass` extra."""

from __future__ import annotations

import re
import tempfile
from pathlib import Path

from ptxedsl.ptxas import disassemble


def extract(file_path: str, fun: str | None = None) -> str:
    """The machine code in a cubin file: that of one function, or all."""
    listing = disassemble(file_path)
    if fun is None:
        return listing
    found = re.search(rf"(?ms)^\.text\.{re.escape(fun)}:$.*?(?=^//-+ |\Z)", listing)
    if found is None:
        raise KeyError(f"{file_path} has no function {fun!r}")
    return found[0]


def get_sass(cubin_asm: bytes, fun: str | None = None) -> str:
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "module.cubin")).write_bytes(cubin_asm)
        return extract(str(path), fun)
