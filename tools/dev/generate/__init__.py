"""The stubs and the instruction reference. `python -m tools.dev.generate` writes them."""

from __future__ import annotations

from collections.abc import Callable

from . import libdevice, reference, stubs

FILES: dict[str, Callable[[], str]] = {
    "ptxedsl/opcodes.pyi": stubs.text,
    "docs/instructions.md": reference.text,
    "codegen/ptxtile/language/extra/libdevice/__init__.pyi": libdevice.text,
}
