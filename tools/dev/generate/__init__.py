"""The files that are made from the instruction table. `python -m tools.dev.generate` writes them."""

from __future__ import annotations

from collections.abc import Callable

from . import reference, stubs

FILES: dict[str, Callable[[], str]] = {
    "ptxedsl/opcodes.pyi": stubs.text,
    "docs/instructions.md": reference.text,
}
