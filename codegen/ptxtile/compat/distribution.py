"""Package metadata for the Triton that ptxtile stands in for."""

from __future__ import annotations

import importlib.metadata
from pathlib import Path
from typing import Any

from ptxtile.compat import triton


class TritonDistribution(importlib.metadata.Distribution):
    def read_text(self, filename: str) -> str | None:
        return f"Name: triton\nVersion: {triton.__version__}\n" if filename == "METADATA" else None

    def locate_file(self, path: Any) -> Path:
        return Path(path)
