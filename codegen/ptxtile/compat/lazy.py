"""Packages that import their modules at first use, so that `import triton` stays quick."""

from __future__ import annotations

import importlib
import importlib.util
from collections.abc import Callable
from typing import Any

FACADE = "ptxtile.compat.triton"


def attributes(package: str, **homes: str) -> Callable[[str], Any]:
    """A package's `__getattr__`. It finds the package's modules, and each name in the one given for it."""

    def attribute(name: str) -> Any:
        if name in homes:
            return getattr(importlib.import_module(f"{package}.{homes[name]}"), name)
        if name.isidentifier() and importlib.util.find_spec(f"{package}.{name}"):
            return importlib.import_module(f"{package}.{name}")
        path = "triton" + package.removeprefix(FACADE)
        raise AttributeError(f"ptxtile lacks {path}.{name}, and stands in for Triton here")

    return attribute
