"""Makes `import triton` give the facade, and `triton.language` the very module `ptxtile.language`."""

from __future__ import annotations

import importlib
import importlib.machinery
import importlib.util
import os
import sys
import types
from collections.abc import Iterator, Sequence
from typing import Any

from ptxtile.compat import triton
from ptxtile.compat.lazy import FACADE

_GLUON = "triton.experimental.gluon."


def install() -> None:
    sys.modules["triton"] = triton
    if any(isinstance(finder, _Finder) for finder in sys.meta_path):
        return
    for name in [name for name in sys.modules if name.startswith("triton.")]:
        del sys.modules[name]
    sys.meta_path.insert(0, _Finder())
    sys.path.insert(0, os.path.join(os.path.dirname(__file__), "shim"))


class _Finder:
    """Gives each module a second name. None is run twice, so each class exists once."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> importlib.machinery.ModuleSpec | None:
        if name.startswith(_GLUON) or (name.startswith("triton.") and importlib.util.find_spec(_ours(name))):
            return importlib.machinery.ModuleSpec(name, self)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: object) -> None:
        return None

    def exec_module(self, module: types.ModuleType) -> None:
        name = module.__name__
        if name.startswith(_GLUON):
            sys.modules[name] = sys.modules[_GLUON[:-1]].module(name)
        else:
            sys.modules[name] = importlib.import_module(_ours(name))

    def find_distributions(self, context: Any) -> Iterator[Any]:
        """So that `importlib.metadata.version("triton")` agrees with `triton.__version__`."""
        if context.name == "triton":
            from ptxtile.compat.distribution import TritonDistribution

            yield TritonDistribution()


def _ours(name: str) -> str:
    path = name.removeprefix("triton.")
    return f"ptxtile.{path}" if path.partition(".")[0] == "language" else f"{FACADE}.{path}"
